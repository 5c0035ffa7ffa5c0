variant: classic
date: 2026-04-02
players: [Ana, Bea, Ciro, Dora, Eva]
ending: thieves_win
winners: [Dora]
---
variant: ../variants/cafe.yaml
players: [Ana, Bea, Ciro, Dora, Eva, Flor, Gil, Hugo]
mix: thursday
winners: [0, 2, 3]
---
variant: revolucion
players: [Ana, Bea, Ciro, Dora, Eva]
mix: {lawyer: 1, fake_diamond: 1}
moves: [stash 2, take 4 fake_diamond, take lawyer, take 3, take nothing, accuse Bea, accuse Bea, accuse Dora]
