mafiacfg: 1
id: names_of_role_memory
extends: classic
roles:
  agent:
    memory: {usual: 3, first: 3, before: 3, after: 3, also: 3, accuse: 3, accuser: 3, lap: 3, laps: 3, pool: 3,
      spare: 3, series: 3, points: 3, game: 3, games: 3, clock: 3, time_up: 3, restore: 3, revive: 3, bring_back: 3,
      saw: 3, seen: 3, looks_like: 3, turn_to: 3, next_seat: 3}
    rules:
      counts_usual:
        when: mistake
        do:
        - set: {me.usual: me.usual + 1}
      tells_usual:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.usual + me.right.usual}
      counts_first:
        when: mistake
        do:
        - set: {me.first: me.first + 1}
      tells_first:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.first + me.right.first}
      counts_before:
        when: mistake
        do:
        - set: {me.before: me.before + 1}
      tells_before:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.before + me.right.before}
      counts_after:
        when: mistake
        do:
        - set: {me.after: me.after + 1}
      tells_after:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.after + me.right.after}
      counts_also:
        when: mistake
        do:
        - set: {me.also: me.also + 1}
      tells_also:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.also + me.right.also}
      counts_accuse:
        when: mistake
        do:
        - set: {me.accuse: me.accuse + 1}
      tells_accuse:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.accuse + me.right.accuse}
      counts_accuser:
        when: mistake
        do:
        - set: {me.accuser: me.accuser + 1}
      tells_accuser:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.accuser + me.right.accuser}
      counts_lap:
        when: mistake
        do:
        - set: {me.lap: me.lap + 1}
      tells_lap:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.lap + me.right.lap}
      counts_laps:
        when: mistake
        do:
        - set: {me.laps: me.laps + 1}
      tells_laps:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.laps + me.right.laps}
      counts_pool:
        when: mistake
        do:
        - set: {me.pool: me.pool + 1}
      tells_pool:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.pool + me.right.pool}
      counts_spare:
        when: mistake
        do:
        - set: {me.spare: me.spare + 1}
      tells_spare:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.spare + me.right.spare}
      counts_series:
        when: mistake
        do:
        - set: {me.series: me.series + 1}
      tells_series:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.series + me.right.series}
      counts_points:
        when: mistake
        do:
        - set: {me.points: me.points + 1}
      tells_points:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.points + me.right.points}
      counts_game:
        when: mistake
        do:
        - set: {me.game: me.game + 1}
      tells_game:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.game + me.right.game}
      counts_games:
        when: mistake
        do:
        - set: {me.games: me.games + 1}
      tells_games:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.games + me.right.games}
      counts_clock:
        when: mistake
        do:
        - set: {me.clock: me.clock + 1}
      tells_clock:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.clock + me.right.clock}
      counts_time_up:
        when: mistake
        do:
        - set: {me.time_up: me.time_up + 1}
      tells_time_up:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.time_up + me.right.time_up}
      counts_restore:
        when: mistake
        do:
        - set: {me.restore: me.restore + 1}
      tells_restore:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.restore + me.right.restore}
      counts_revive:
        when: mistake
        do:
        - set: {me.revive: me.revive + 1}
      tells_revive:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.revive + me.right.revive}
      counts_bring_back:
        when: mistake
        do:
        - set: {me.bring_back: me.bring_back + 1}
      tells_bring_back:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.bring_back + me.right.bring_back}
      counts_saw:
        when: mistake
        do:
        - set: {me.saw: me.saw + 1}
      tells_saw:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.saw + me.right.saw}
      counts_seen:
        when: mistake
        do:
        - set: {me.seen: me.seen + 1}
      tells_seen:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.seen + me.right.seen}
      counts_looks_like:
        when: mistake
        do:
        - set: {me.looks_like: me.looks_like + 1}
      tells_looks_like:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.looks_like + me.right.looks_like}
      counts_turn_to:
        when: mistake
        do:
        - set: {me.turn_to: me.turn_to + 1}
      tells_turn_to:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.turn_to + me.right.turn_to}
      counts_next_seat:
        when: mistake
        do:
        - set: {me.next_seat: me.next_seat + 1}
      tells_next_seat:
        when: before_accusation
        do:
        - tell: boss
          that: {fact: me.next_seat + me.right.next_seat}
