# Model-translated.
language: Deutsch
choose_language: Sprache
mix: Die Mischung
draw: Auslosen
choose_mix: Mischung wählen
table_row: Übliche Mischung
own_mix: Deine Mischung
lacking: Vorhandenes Material
lacking_advice: Entferne den Haken bei jedem Teil, das fehlt. Dieses Gerät merkt es sich.
token: "{piece} {number} von {count}"
simple: Nur Rollen vorschlagen, die für die erste Partie taugen
assemble: Mischung von Hand ändern
fewer: 1 {piece} weniger
more: 1 {piece} mehr
standard: Standardmischung
drawn: "Ausgelost: {pieces}."
drawn_custom: Dieses Material ergibt keine Standardmischung, daher wurde eine eigene ausgelost.
no_draw: Aus diesem Material ließ sich für diese Spielerzahl keine zulässige Mischung auslosen.
make_standard: "So wird sie Standard:"
make_custom: "So wird sie zulässig (eigene Mischung):"
packing: Was wohin kommt
no_script: >-
  Diese Vorschau führt keine Skripte aus und kann daher keine Mischungen auslosen oder prüfen. Ein iPhone führt
  sie in keiner Datei aus. Bitte den Absender um einen Link: Er kann die Variante aus mafiacfg Studio teilen
  oder diese Datei auf eine Website stellen. Du kannst auch mit dieser Seite spielen, wie sie ist, oder sie
  drucken.
with_piece: "{piece} im Spiel: {text}"
only_draw: "Wieder ausgelost, denn es gibt keine andere: {pieces}."
no_simple_draw: Mit dem Haken bei „erste Partie“ lässt sich nichts auslosen. Entferne ihn.
tick_is_cause: Eine Standardmischung gibt es nur ohne den Haken bei „erste Partie“.
play_with: "Nur {pieces} verwenden (eigene Mischung):"
mix_with: Mit {pieces}
new: neu
news: "Neu in dieser Variante: {pieces}"
undo: Zurück
remembered: "Auf diesem Gerät gemerkt: {things}."
last_setup: dein letzter Aufbau
lacked: "nicht vorhanden: {pieces}"
simple_only: Haken bei „erste Partie“
other_count: "Von {before} auf {players} Spieler: {changes}."
link_box_used: "Im Link fehlt: {pieces}. Dieses Gerät merkt sich das nicht."
link_box_left: Der Link wurde für eine Kiste mit anderen Teilen erstellt. Deine bleiben, wie sie sind.
unread: "Ein Teil des Links passt nicht zu dieser Seite und wurde ausgelassen: {parts}"
share: Teilen
close: Schließen
scan: Scanne diesen QR-Code, um den Aufbau auf einem anderen Handy zu öffnen.
scan_file: >-
  Diese Seite ist eine Datei: Ihr Link gilt nur auf diesem Gerät, und der QR-Code enthält den Aufbau als Text.
  Für einen Link, der überall gilt, stelle die Datei auf eine Website.
too_long: Dieser Link ist zu lang für einen QR-Code. Kopiere ihn.
in_words: "{title}, {players} Spieler. {pieces}"
copy_link: Link kopieren
copy_words: Als Text kopieren
copied: Kopiert.
copy_by_hand: Kopiere den markierten Text von Hand.
script_advice: Spielt jeden Schritt, sooft er an der Reihe ist, ob jemand die Rolle genommen hat oder nicht. Legt das Handy auf den Tisch. Ausgeschiedene schließen die Augen und schreiben wie alle anderen, nutzen aber keine Fähigkeit. In diesen Schritten darf niemand lügen.
read_aloud: Vorlesen
no_voice: Dieser Browser hat keine Stimme für diese Sprache. Der Boss liest den Text vor und hält sich dabei das Handy vors Gesicht.
pause: Pause
repeat: Noch mal
next_line: Weiter
stop: Stopp
referee: Ein Handy als Spielleiter
about_referee: Das Handy wandert mit der Kiste und übernimmt alle geheimen Regeln, damit niemand aussetzen muss.
let_referee: Dieses Handy leiten lassen
studio: Die Adresse eines mafiacfg Studios
about_studio: Der Spielleiter läuft im Studio, und diese Seite übergibt ihm Spiel und Mischung. Frag den Absender der Seite nach der Adresse; dieses Gerät merkt sie sich. Gibt es keine, starte „mafiacfg studio“ auf einem Laptop, öffne diese Seite dort und füge die angezeigte Adresse ein.
