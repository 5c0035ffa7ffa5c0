# Model-translated.
unofficial: Inoffizielle Spielhilfe. Zum Spielen wird das Spiel Mafia de Cuba benötigt.
author: von {author}
version: Version {version}
reference: Regeln und Aufbau
tonight: Die heutige Partie
players: Spieler
custom: Eigene Mischung
custom_long: Eigene Mischung, erlaubt, aber nicht Standard
illegal: Unzulässig
misprint: Druckfehler
guess: "Vermutlich war diese Mischung gemeint:"
setup: Aufbau
setup_note: "{Der @boss_role} zählt als Spieler"
in_box: In die Kiste
with_boss: Behält {der @boss_role}
aside: Beiseitelegen
to_deal: Karten austeilen
drawn: "{count} weitere, zufällig aus den übrigen {cards} Karten"
rank: {A: A, J: B, Q: D, K: K}
drawn_chance: Chance, im Spiel zu sein
stand_in: "Chip dafür: {token}"
changing: Die Mischung ändern
swap: "Statt 1 × {piece}:"
setting: "{name}: {value}"
odds: Chancen beim Austeilen
odds_note: Exakt und gerundet
exactly: genau {count}
in_play: ist dabei
percent: "{number}\_%"
decimal_point: ","
order_of_play: Spielablauf
roles: Rollen
roles_and_items: Rollen und Spielmaterial
replaces: "ersetzt: {piece}"
see_sheet: Die vollständigen Regeln stehen auf dem Blatt.
level: Stufe
endings: Spielende
scoring: Wertung
options: Optionen
table_rules: Tischregeln
rulings: Regelfragen
rulings_note: "{mark} Auslegung dieser Variante, nicht des Verlags"
mixes: Benannte Mischungen
mix_name: Mischung
pieces: Material
mix_pieces: Material, zusätzlich zu {den @diamond.plural}
stickers: Aufkleber für die Chips
stickers_advice: >-
  Auf Klebepapier drucken und an den gestrichelten Linien ausschneiden ({size} mm Durchmesser). Jeden Chip
  bekleben, der mitspielt, damit sich in der Kiste alle gleich anfühlen.
card_stickers: Aufkleber für die Karten
card_stickers_advice: >-
  Diese Variante nutzt Karten statt Chips. Jeden Aufkleber ({size} mm Durchmesser) auf die Vorderseite seiner
  Spielkarte kleben, damit niemand fragen muss, was sie bedeutet.
scale_advice: Mit 100 % drucken, nicht „an Seite anpassen“. Dann messen diese Lineale genau 10 cm und 2 Zoll.
license: "Lizenz dieses Textes: {license}"
credit: Mafia de Cuba ist ein Spiel von Philippe des Pallières und Loïc Lamy, erschienen bei Lui-Même.
aid: Spielübersicht
contents: Inhalt
cards: Karten
series: Die Serie
series_advice: Eine Spalte pro Partie. Tragt die Punkte ein und kreist die {des @boss_role} ein.
points: Punkte
place: Platz
score_sheet: Wertungsblatt
score_advice: Eine Spalte pro Partie. Wer mitspielt, bekommt ○, wer gewinnt, ●.
date: Datum
mix: Mischung
game: Partie
ending: Spielende
games: Partien
wins: Siege
box: Zigarrenkiste
bag: Beutel
spare: Chips
setup_cards: Aufbaukarten
role_cards: Rollenkarten
suggested: Vorgeschlagene Mischung
suggestions: Vorgeschlagene Mischungen mit den neuen Rollen
suggestions_note: Automatisch erstellt, nicht Teil der Tabelle
for_players: "{counts} Spieler:"
in_place_of: "{new} statt {old}"
numbered_mix: Mischung {number}
only_new: Diese Seiten enthalten nur, was neu oder geändert ist. Alles andere gilt wie in den Regeln des Spiels.
removed: "In dieser Variante nicht dabei: {pieces}."
spare_advice: Der Aufkleber einer neuen Rolle kommt auf einen Chip, der in der Mischung übrig bleibt.
see_also: "Weitere Regelfragen unter: {pieces}"
to_draw: Davon {count} ungesehen ziehen
how_to_draw: Mischt sie im Beutel. Nach der Rücklage, gebt {count} blind in die Kiste und legt den Rest ungesehen weg.
pool: Der Lostopf
pool_drawn: Kommen ungesehen in die Kiste
pool_certain: "sicher: {count}"
secret_mix: Die geheime Mischung
about_secret_mix: >-
  {Der @boss_role} bildet die Rücklage, bevor ein Chip in der Kiste liegt. Legt dann die sicheren Teile hinein, falls
  es welche gibt. Mischt den Rest des Lostopfs im Beutel und gebt daraus blind Teile in die Kiste, bis sie so viele
  enthält, wie der Aufbau sagt. Legt die übrigen ungesehen weg.
draw_odds: Chancen beim Ziehen
path: Der Weg der Kiste
clock: Die Uhr
in_game: "im Spiel: {odds}"
is_drawn: ist dabei
