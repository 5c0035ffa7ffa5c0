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
cards: Karten
your_role: Deine Rolle
your_card: "Deine Karte: {card}"
cast: Die Rollen in diesem Spiel
story: Was bisher geschah
whole_story: Die ganze Geschichte, mit allen Geheimnissen
fouls: Einen Regelverstoß ahnden
about_stash: Du behältst sie heimlich, damit niemand weiß, mit wie vielen die Kiste losging.
about_bag: Einen Chip im Beutel kann niemand nehmen. Deinen Anteil nimmst du danach.
no_bag: Nichts verstecken
undo: Rückgängig
new_game: Neues Spiel
leave: Tisch verlassen
language: Sprache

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
idle: Nichts zu entscheiden. Tippe auf {name}.
why_idle: Das ändert nichts. Alle tippen, damit niemand merkt, wer eine geheime Wahl hatte. Lass dir Zeit.
news: Merk dir das
no_news: Nichts Neues
hide: Verdecken und weitergeben
look_again: Noch einmal in die Taschen sehen

# The end
stuck: Niemand kann ziehen, aber das Spiel ist nicht zu Ende.
you_win: Du gewinnst!
you_lose: Du verlierst.
winners: Wer gewinnt, und warum
no_winner: Niemand gewinnt
points: "Punkte:"
again: Noch einmal spielen
print: Karten drucken
save_example: Als Beispiel speichern
save_result: Ergebnis herunterladen
