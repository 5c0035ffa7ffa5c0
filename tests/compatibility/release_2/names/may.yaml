mafiacfg: 1
id: names_of_may
extends: classic
roles:
  agent:
    rules:
      usual:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: usual
      first:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: first
      before:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: before
      after:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: after
      also:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: also
      accuser:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: accuser
      lap:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: lap
      laps:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: laps
      pool:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: pool
      spare:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: spare
      series:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: series
      points:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: points
      game:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: game
      games:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: games
      clock:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: clock
      time_up:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: time_up
      restore:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: restore
      revive:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: revive
      bring_back:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: bring_back
      saw:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: saw
      seen:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: seen
      looks_like:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: looks_like
      turn_to:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: turn_to
      next_seat:
        when: mistake
        do:
        - tell: boss
          that: {fact: me}
        may: next_seat
  godfather:
    rules:
      usual:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: usual
        targets: suspects - me
      first:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: first
        targets: suspects - me
      before:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: before
        targets: suspects - me
      after:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: after
        targets: suspects - me
      also:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: also
        targets: suspects - me
      accuser:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: accuser
        targets: suspects - me
      lap:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: lap
        targets: suspects - me
      laps:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: laps
        targets: suspects - me
      pool:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: pool
        targets: suspects - me
      spare:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: spare
        targets: suspects - me
      series:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: series
        targets: suspects - me
      points:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: points
        targets: suspects - me
      game:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: game
        targets: suspects - me
      games:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: games
        targets: suspects - me
      clock:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: clock
        targets: suspects - me
      time_up:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: time_up
        targets: suspects - me
      restore:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: restore
        targets: suspects - me
      revive:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: revive
        targets: suspects - me
      bring_back:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: bring_back
        targets: suspects - me
      saw:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: saw
        targets: suspects - me
      seen:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: seen
        targets: suspects - me
      looks_like:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: looks_like
        targets: suspects - me
      turn_to:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: turn_to
        targets: suspects - me
      next_seat:
        when: mistake
        do:
        - tell: boss
          that: {fact: target}
        may: next_seat
        targets: suspects - me
