mafiacfg: 1
id: noche
name: Noche de ron
language: es
extends: [classic, croupier, informant]
roles:
  cleaner: null
  cantinero:
    name: Cantinero
    plural: Cantineros
    text: "Ours: si te acusan, la mesa vota si el Padrino gana un Comodín."
    replaces: loyal
    team: family
    memory: {si: no}
    if_accused:
      - reveal: me
      - {vote: me.si, by: suspects}
      - {if: me.si, then: [{set: {jokers: jokers + 1}}]}
table:
  6: {Cantinero: 1, agent: 1, driver: 1}
