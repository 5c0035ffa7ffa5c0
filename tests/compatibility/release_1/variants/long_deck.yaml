mafiacfg: 1
id: long_deck
extends: [dealt_roles, rebels]

deck: {9: revolutionary, 10: diamond_lover}
theft: {box_shown_on_return: no}
options: {driver_shares_solo_win: no}

roles:
  jack:
    text: "Ours: you win with the player on your left."
    wins_if: me.left in winners
events:
  mistake: [reveal: accused, cause: boss_falls]
order_of_play:
  deal: {text: "Ours: deal as usual."}
rulings:
  the_ten: {text: "Ours: the 10 is the Diamond Lover."}
