# Model-translated.
language: Deutsch
choose_language: Sprache
mix: Die Mischung
draw: Auslosen
choose_mix: Mischung wählen
table_row: Übliche Mischung
own_mix: Deine Mischung
lacking: Vorhandenes Material
lacking_advice: Entferne den Haken bei jedem Teil, das heute fehlt.
token: "{piece} {number} von {count}"
simple: Nur Rollen auslosen, die für die erste Partie taugen
assemble: Mischung von Hand ändern
fewer: 1 {piece} weniger
more: 1 {piece} mehr
standard: Standardmischung
drawn: "Ausgelost: {pieces}."
drawn_custom: Dieses Material ergibt keine Standardmischung, daher wurde eine eigene ausgelost.
no_draw: Aus diesem Material ließ sich für diese Spielerzahl keine zulässige Mischung auslosen.
make_standard: "So wird sie Standard:"
make_custom: "So wird sie zulässig:"
packing: Was wohin kommt
no_script: Diese Vorschau führt die Seite nicht aus und zeigt daher nur die Regeln. Öffne die Datei im Browser, um Mischungen auszulosen und zu prüfen.
with_piece: "{piece} im Spiel: {text}"
