# Model-translated.
author: von {author}
version: Version {version}
license: unter der Lizenz {license}
box: In der Kiste
aside: Beiseitegelegt, bis eine Regel es vergibt
deck: Die Karten
deck_for: Die Karten, für {players} Spieler dieselben wie für jede Zahl
setup: Aufbau
setup_for: Aufbau für {players} Spieler
players: Spieler
pieces: Rollen und Gegenstände
replaces: "Ersetzt: {piece}."
token: "Gespielt mit dem Chip: {piece}."
endings: Spielenden
series: Die Serie
scoring: Wertung
options: Optionen
conditions: Bedingungen für Mischungen
note: Hinweis
table_rules: Tischregeln
mixes: Benannte Mischungen
mix_for: "{mix}, für {players}"
played: Was die Engine spielt
no_rules: Es gibt keine eigenen Regeln.
rulings: Regelauslegungen

meetings: Wer trifft auf wen
first: Zuerst
second: Trifft auf
outcome: Die zweite Regel
ruling: Regelauslegung
lacking: noch keine
another: "{piece} (ein weiteres Mal)"
replaces_it: entfällt
can_stop_it: kann entfallen
puts_out_it: hat keinen Spieler mehr
precedes_it: folgt danach
sets_off_it: wird ausgelöst
turns_off_it: wird abgeschaltet
how_replaces: Die Regel von {first} kommt zuerst, und die von {second} entfällt dann.
how_can_stop: Die Regel von {first} kommt zuerst und kann die von {second} verhindern.
how_puts_out: Die Regel von {first} kann einen Spieler mit {second} ausscheiden lassen. Er kann dann weder handeln noch gewinnen.
how_precedes: Die Regel von {first} kommt zuerst, und die von {second} folgt danach.
how_sets_off: Die Regel von {first} löst die von {second} aus.
how_turns_off: Die Regel von {first} schaltet die von {second} ab.
how_leans: "{first} und {second} können jeweils durch den anderen gewinnen. Hängt jeder nur vom anderen ab, gewinnt keiner."
how_shares: "{first} kann mitgewinnen, wenn {second} allein gewinnt."
how_depends: Der Sieg von {first} hängt von etwas ab, das die Regel von {second} ändern kann.
how_forfeits: Die Regel von {first} lässt den eigenen Spieler ausscheiden, und wer ausscheidet, gewinnt nicht.
leans_it: hängt vom anderen ab
shares_it: gilt auch bei einem Alleinsieg
depends_it: kann sich ändern
forfeits_it: geht verloren
named: "„{piece}“"
or: oder
winner: Der Sieg von
win: Dieser Sieg
needless: nicht nötig
settled: Das klären die allgemeinen Regeln, eine Regelauslegung ist nicht nötig.
ruled: "Regelauslegung: {text}"
unruled: "Keine Regelauslegung sagt das. Ergänze eine unter `rulings`: {entry}"
game: "Eine Partie, die es zeigt:"
no_meetings: Es wurde keine Partie gefunden, in der die Regeln zweier Teile aufeinandertreffen.
incomplete: Die Suche ist nicht vollständig, es können also weitere Teile aufeinandertreffen. `prove` mit größerem --budget sucht weiter.
drawn: Kommen ungesehen in die Kiste
certain: Sicher in der Kiste
pool_for: Der Lostopf für {players} Spieler, aus dem {drawn} ungesehen in die Kiste kommen
