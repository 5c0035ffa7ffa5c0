# yaml-language-server: $schema=../../schemas/variant.schema.json
mafiacfg: 1
id: doctor
name: The Doctor
text: A henchman who brings a player back.
license: MIT
extends: classic

roles:
  doctor:
    name: Doctor
    text: >-
      You win with {the @godfather}. Once a game, before an accusation, you may show your token and bring back a
      player who is out. He has no loot.
    replaces: loyal
    team: family
    rules:
      heals:
        when: before_accusation
        once: yes
        may: heal
        targets: everyone - in_play
        do: [reveal: me, recover: target, revive: target]

goes_before:  # in a variant that has these roles too
  doctor.heals: [detective.investigates, neighbour.listens, pickpocket.lifts]

rulings:
  doctor_back:
    between: [doctor]
    text: >-
      A player who comes back may talk and win again. If he was revealed, he cannot be accused.{? {A @thief} comes
      back as {a @urchin}.}
  doctor_cleaner:
    between: [doctor, cleaner]
    text: "{A @cleaner} who comes back may shoot again."
  doctor_bodyguard:
    between: [doctor, bodyguard]
    text: "{A @bodyguard} who comes back may step in again."
  doctor_traitor:
    between: [doctor, traitor]
    text: >-
      If {the @godfather} comes back, {the @traitor} stays the boss and may accuse {@godfather:him}, as one of the
      Family.
  doctor_lawyer:
    between: [doctor, lawyer]
    text: If {the @lawyer} comes back, the next accusation picks {@lawyer:his} side.
  doctor_detective:
    between: [doctor, detective]
    text: Before an accusation, {the @doctor} acts first. Then {the @detective} may look.
  doctor_neighbour:
    between: [doctor, neighbour]
    text: "{The @doctor} acts first, so a player who comes back counts for {the @neighbour}."
  doctor_pickpocket:
    between: [doctor, pickpocket]
    text: Before an accusation, {the @doctor} acts first. Then it is the turn of {the @pickpocket}.
  poisoner_doctor:
    between: [poisoner, doctor]
    text: A poisoned {@doctor} is revealed as usual, but nobody comes back.

examples:
  a_caught_thief_comes_back_as_an_urchin:
    players: 5
    mix: {doctor: 1, agent: 1}
    moves: [stash 0, take doctor, take 2, take 3, take nothing, accuse 2, heal 2, accuse 4]
    knows: {2: {role: urchin, diamonds: 0}}
    ending: thieves_win
    winners: [2, 3, 4]
  the_cleaner_comes_back_and_wins:
    players: 6
    mix: {doctor: 1, cleaner: 1, agent: 1}
    moves: [stash 0, take doctor, take cleaner, take 3, take 2, take agent, accuse 3, shoot, heal 2, accuse 4]
    ending: recovered
    winners: [0, 1, 2]
