# getaway.yaml
mafiacfg: 1
id: getaway
extends: classic
roles:
  agent:
    text: Get yourself accused, and you win.
    text_with:
      driver: Get yourself accused, and you win. So does a Driver on your left.
