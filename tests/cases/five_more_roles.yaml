mafiacfg: 1
id: my_revolucion
name: My Revolución
extends: revolucion

roles:
  bartender:
    name: Bartender
    replaces: driver
    team: family
    if_accused:
      - reveal: me
      - if: boss not in me.right
        then:
          - recover: me.right
          - eliminate: me.right
  nun:
    name: Nun
    replaces: driver
    team: family
    rules:
      on_before_accusation:
        when: before_accusation
        once: yes
        may: act
        targets: suspects - me
        do:
          - recover: target
          - protect: target
  heckler:
    name: Heckler
    replaces: driver
    team: urchins
    also_if_accused:
      - if: count(me.left_in_play + me.right_in_play - boss) > 1
        then:
          - swap: me.left_in_play + me.right_in_play - boss
  gravedigger:
    name: Gravedigger
    replaces: driver
    team: urchins
    rules:
      on_mistake:
        when: mistake
        do:
          - revive: me.left
  decoy:
    name: Decoy
    replaces: driver
    team: urchins
    rules:
      on_accusation:
        when: accusation
        do:
          - redirect: me.left

goes_before:
  traitor.is_avenged: [bartender.if_accused]
  lawyer.takes_sides: [heckler.also_if_accused]

rulings:
  decoy_cleaner:
    between: [decoy, cleaner]
    text: Resolve them in the order shown on the sheet.
  lawyer_heckler:
    between: [lawyer, heckler]
    text: Resolve them in the order shown on the sheet.
  lawyer_bartender:
    between: [lawyer, bartender]
    text: Resolve them in the order shown on the sheet.
  traitor_bartender:
    between: [traitor, bartender]
    text: Resolve them in the order shown on the sheet.
  cleaner_bartender:
    between: [cleaner, bartender]
    text: Resolve them in the order shown on the sheet.
