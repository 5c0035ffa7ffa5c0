# Model-translated.
players: Spieler, Spielern, Spielerzahl, Spieleranzahl, Spielende, Mitspieler, Personen
name: Name, Titel, Bezeichnung
mix: Mischung, Aufbau, Teile, Chips, Chip, Inhalt, Kiste, Zusammenstellung
notes: Notizen, Notiz, Bemerkungen, Bemerkung, Anmerkungen, Anmerkung, Kommentar, Kommentare, Hinweis, Hinweise, Beschreibung
total: Summe, Gesamt, Insgesamt
verdict: Urteil, Gründe
date: Datum, Tag, Abend
variant: Variante, Regeln
ending: Ende, Ergebnis, Ausgang
winners: Gewinner, Sieger
roles: Rollen, Rolle
moves: Züge, Spielzüge
options: Optionen
seat: Platz, Sitz
fillers: Anzahl, Zahl, der
leads: mit, für, bei
nobody: niemand, keiner
ditto: dito
