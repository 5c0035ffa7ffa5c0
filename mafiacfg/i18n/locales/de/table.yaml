# What players see at the Studio's table, besides the stories and questions of play.yaml. Model-translated.
table: Der Tisch
you: "{name} (du)"
player: Spieler {number}
boss: der Boss
out: ist ausgeschieden
chance: Der Zufall
box: Die Kiste
box_seen: Die Kiste, zuletzt gesehen
stash: Rücklage
recovered: Zurück
gift: ein Geschenk, keine Beute
cards: Karten
your_role: Deine Rolle
your_card: "Deine Karte: {card}"
cast: Die Rollen in diesem Spiel
story: Was bisher geschah
whole_story: Die ganze Geschichte, mit allen Geheimnissen
fouls: Einen Regelverstoß ahnden
clock: Restzeit
clock_pause: Pause
time_up: Zeit beenden
about_stash: Du behältst sie heimlich, damit niemand weiß, mit wie vielen die Kiste losging.
about_bag: Einen Chip im Beutel kann niemand nehmen. Deinen Anteil nimmst du danach.
no_bag: Nichts verstecken
undo: Rückgängig
close: Schließen
opening: Die Kiste wird geöffnet …
first_visit: Der erste Besuch dauert einen Moment. Danach geht es auch offline.
dead_link: Dieser Link lässt sich nicht öffnen
new_game: Neues Spiel
leave: Tisch verlassen
language: Sprache

# Before the game
play: Spielen
back_to_game: Zurück zum Spiel
how_to_play: Wie gespielt wird
mode_bots: Gegen Bots
about_bots: Nimm einen Platz ein. Befrage die anderen und erzähle deine Geschichte.
mode_all: Alle Plätze
about_all: Mach jeden Zug selbst, bei offenen Taschen.
mode_phone: Handy weitergeben
about_phone: Am echten Tisch. Das Handy ist der Spielleiter.
players: Spieler
your_seat: Dein Platz
about_seat: Platz 1 bekommt die Kiste zuerst und kann jeden Chip nehmen.
who_plays: Wer spielt, im Uhrzeigersinn
same_name: Zwei Spieler heißen {name}. Gib einem von ihnen einen Buchstaben dazu.
in_the_box: In der Kiste
standard: Standard
custom: Eigene
illegal: Unzulässig
change_mix: Mischung ändern
fewer: eins weniger
more: eins mehr
table_row: Die übliche Mischung
suggested_with: Vorschlag mit {pieces}
to_try: "Zum Ausprobieren: {pieces}"
start: Spiel beginnen
put_away: Das angefangene Spiel wurde weggeräumt.
bad_link: Die Spielerzahl oder die Mischung des Links passt nicht zu diesem Spiel.

# Questioning
talk: Was sie sagen
question: Befragen
question_all: Alle befragen
question_first: Du kannst die Spieler vorher befragen. Manche werden lügen.
keeps_quiet: schweigt
nothing_to_add: Es gibt nichts hinzuzufügen.
claims: "Behauptet: {role}"
really: "in Wahrheit: {role}"
tell: Erzähle deine Geschichte
truth: Das ist die Wahrheit. Ändere, worüber du lügen willst.
i_am: Meine Rolle
box_held: In der Kiste, als ich sie bekam
say: Sagen
share_news: Sagen, was du erfahren hast
about_to_accuse: "{name} wird gleich beschuldigen"
have_your_say: Du kannst vorher etwas sagen. Die Bots hören zu.
go_on: Beschuldigung anhören

# One phone round a real table
pass_to: Gib das Handy an
look_away: Niemand sonst darf hinsehen.
i_have_it: Ich bin {name}
for_your_eyes: nur für dich
idle: Nichts zu entscheiden. Wem traust du am wenigsten?
why_idle: Deine Antwort ändert nichts. Alle wählen, damit niemand merkt, wer eine geheime Wahl hatte.
wait: Alle behalten das Handy, bis der Balken voll ist.
how_to_call: Wer das will, sagt es laut und tippt auf seinen Namen.
call_in_order: Wollen es mehrere, gilt diese Reihenfolge.
nobody: Niemand tut es
how_to_claim: Schirm den Bildschirm beim Tippen ab. Hast du diese Fähigkeit nicht, passiert nichts, als hättest du gepasst.
came_to_nothing: Nichts passiert.
news: Merk dir das
no_news: Nichts Neues
hide: Verdecken und weitergeben
look_again: Noch einmal in die Taschen sehen

# Beside the real box
has_box: Wir spielen mit der echten Kiste
about_has_box: Das Handy wandert mit der Kiste, und jeder tippt an, was er genommen hat. Ohne Kiste ersetzt das Handy sie.
is_the_box: In diesem Spiel ersetzt das Handy die Kiste.
pass_box_to: Gib Kiste und Handy an
do_and_tap: Tu es an der echten Kiste und tippe dann hier dasselbe an.
follow_with_box: Steht hier, dass etwas in die Kiste kommt oder sie verlässt, tu das auch.
count: Was ist in der Kiste?
count_pieces: "Markiere alles, was du siehst:"
count_diamonds: "Tippe dann auf die Anzahl ({diamonds}):"
doubt_take: Das kann nicht stimmen. Entweder erlauben es die Regeln nicht, oder jemand hat sich vorher vertippt. Prüfe es und tippe noch einmal.
doubt_count: "Das kann nicht stimmen: Es passt nicht zu dem, was die Spieler angetippt haben. Zähl noch einmal."
recount: "Ich bin sicher: Alle tippen noch einmal"
trust_taps: "Die Eingaben stimmen: weiterspielen"
recounting: Die Zahlen können nicht stimmen, darum geht nur das Handy noch einmal herum. Behalte, was du genommen hast, und tippe es erneut an. Niemand erfährt, wer sich vertippt hat.
pockets_change: In diesem Spiel können sich Taschen heimlich ändern. Es gilt, was das Handy über einen Spieler sagt, nicht was er zeigt.

# The end
stuck: Niemand kann ziehen, aber das Spiel ist nicht zu Ende.
you_win: Du gewinnst!
you_lose: Du verlierst.
winners: Wer gewinnt, und warum
no_winner: Niemand gewinnt
points: "Punkte:"
again: Noch einmal spielen
next_game: "Nächstes Spiel ({role}: {name})"
reseat: Spieler oder Mischung ändern
print: Karten drucken
game_number: Partie {number} der Serie
game_of: Partie {number} von {games}
this_game: Diese Partie
in_all: Punkte
set_for_game: "In dieser Partie gilt für {option}: {value}"
series_won: "Die Serie geht an {names}."
next_series: Neue Serie beginnen
end_series: Diese Serie hier beenden
series_put_away: Die Serie und ihre Punkte sind weggeräumt.
save_example: Als Beispiel speichern
save_result: Ergebnis herunterladen

# While the rules are being designed
cannot_go_on: Der Entwurf wurde geändert, und das Spiel kann nicht weitergehen.
rules_changed: Die Regeln haben sich geändert
all_kept: Dieses Spiel begann vor der letzten Änderung des Entwurfs. Alle Züge sind weiter erlaubt, also kann es mit den neuen Regeln weitergehen.
some_kept: Dieses Spiel begann vor der letzten Änderung des Entwurfs. Die neuen Regeln erlauben nur {kept} seiner {made} Züge. Von dort kann es weitergehen.
start_anew: Ein neues Spiel beginnen
with_new_rules: Mit den neuen Regeln weiterspielen
back_to_own: Zurück zu deinem Spiel
next_move: "Nächster Zug: {move}"
to_the_end: Bis zum Ende (noch {count})
stray: Einen anderen Zug probieren
last_move: Das war der letzte Zug.
strayed: Du hast dieses Spiel verlassen. „Rückgängig“ führt dorthin zurück.
to_rule: Zur Regel
to_test: Zurück zu Test
accept_example: Das neue Ergebnis übernehmen
watch_example: Ansehen
remove_example: Das Beispiel entfernen
example_saved: Als Beispiel gespeichert. Endet dieses Spiel nach einer Regeländerung anders, erfährst du es.
example_accepted: Das Beispiel erwartet jetzt das neue Ergebnis.
example_removed: Das Beispiel wurde entfernt.
