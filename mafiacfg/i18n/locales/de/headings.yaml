# Model-translated.
players: Spieler, Spielern, Spielerzahl, Spieleranzahl, Spielende, Mitspieler, Personen, Spielerin, Spielerinnen, Spieler:innen, Teilnehmer, Teilnehmende, Wer hat gespielt, Wer hat mitgespielt, Spielername
name: Name, Namen, Titel, Bezeichnung
mix: Mischung, Aufbau, Teile, Chips, Chip, Inhalt, Kiste, Zusammenstellung
notes: Notizen, Notiz, Bemerkungen, Bemerkung, Anmerkungen, Anmerkung, Kommentar, Kommentare, Hinweis, Hinweise, Beschreibung
total: Summe, Gesamt, Insgesamt, Zwischensumme, Gesamtergebnis, Durchschnitt, Mittelwert
verdict: Urteil, Gründe
date: Datum, Spieldatum
day: Tag, Abend, Spieltag, Zeitstempel
game: Spiel, Partie, Runde, Tisch
variant: Variante, Regeln
ending: Ende, Ergebnis, Ausgang, Spielausgang
winners: Gewinner, Sieger, Gewinnerin, Gewinner:innen, Siegerin, gewonnen, Sieg, Wer hat gewonnen
roles: Rollen, Rolle, Charakter
series: Serie, Kampagne
points: Punkte, Pkt
moves: Züge, Spielzüge
options: Optionen
forename: Vorname
surname: Nachname, Familienname
seat: Platz, Sitz
fillers: Anzahl, Zahl, der
leads: mit, für, bei
without: ohne, außer, exkl
nobody: niemand, keiner, leer
ditto: dito
ands: und, u.
ticked: wahr, ja, J
unticked: falsch, nein
won: gewonnen, gewinnt, Gewinner, Gewinnerin, Sieg, Sieger, Siegerin, G, S
lost: verloren, verliert, Verlierer, Verliererin, Niederlage, N
guest: Gast, Gäste
unknown: unbekannt, abgebrochen, ausgefallen
usual: Standard, normal, üblich
