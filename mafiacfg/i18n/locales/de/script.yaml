act:
  call: "{deed}{once?, einmal pro Spiel}{only?, falls {only}}. Melde dich dafür jetzt. Eins, zwei, drei"
  call(card=yes): "melde dich, bevor der Boss bis drei gezählt hat; er zählt jedes Mal. Bluffen ist dabei verboten, also beweist es{item?, dass du dieses Stück hast| deine Rolle}, ohne dass du etwas zeigst"
  openly: "{deed}"
  say: "{who} sag{who~t}, ob {what}"
  think: "{deed}{once?, einmal pro Spiel}{only?, falls {only}}. Entscheide jetzt, ohne dich zu bewegen"
  slip: "{deed}. Diese Wahl wird heimlich auf einen Zettel geschrieben. … Falte den Zettel, schreib außen deinen Namen darauf und lass ihn gut sichtbar an einem Tischende liegen. Bis zum Spielende fasst ihn niemand an"
  slip(who=everyone): "{deed}. Damit niemand auffällt, schreibt jeder heimlich eine solche Wahl auf einen Zettel und unterstreicht sie immer weiter. Sie zählt nur für {whose:acc}. … Stopp. Falte deinen Zettel, schreib außen deinen Namen darauf und lass ihn gut sichtbar an einem Tischende liegen. Bis zum Spielende fasst ihn niemand an"
  slip(card=yes, who=W): "schreib deine Wahl auf einen Zettel. Er bleibt gefaltet auf dem Tisch und wird am Spielende geöffnet"
  write: "{who}: {reply(what)}, und unterstreich es immer weiter. … Stopp. Falte den Zettel und leg ihn vor dich"
  write(who=everyone): "jeder für sich: {reply(what)}. Unterstreich es immer weiter, damit alle gleich lange schreiben. … Stopp. Falte deinen Zettel. {whose?Die Zettel von {whose:dat} kommen auf einen Haufen in der Mitte, und {der @boss_role} mischt sie|Leg ihn eine Armlänge vor dich, sodass alle ihn erreichen}"
  write(card=yes): "{who} antwort{who~et} auf einem Zettel"
  write(card=yes, who=everyone): alle antworten auf einem Zettel
  read: "{who} {who~sieht sich|sehen sich|siehst dir|seht euch} die Zettel von {whose:dat} an und leg{who~t} jeden gefaltet genau an seinen Platz zurück"
  read(whose=P:player): "{who} {who~sieht sich|sehen sich|siehst dir|seht euch} den Zettel von {P:dat} an und leg{who~t} ihn gefaltet genau an seinen Platz zurück"
  read_mixed: "{who} {who~nimmt} die Zettel von {whose:dat}, misch{who~t} sie, {who~liest|lesen|liest|lest} sie heimlich und leg{who~t} an jeden Platz einen gefaltet zurück"
  read_heap: "{who} {who~liest|lesen|liest|lest} heimlich die Zettel des Haufens und leg{who~t} sie gefaltet zurück"
  tear_up: "alle: schiebt die Zettel dieses Schritts mit dem Unterarm in die Mitte, ohne hinzusehen. {Der @boss_role} sammelt sie blind ein und wirft sie weg"
  close_eyes: "schließt alle die Augen und trampelt mit den Füßen. Trampelt weiter, auch wenn ihr aufgerufen werdet"
  wake: "{who}: {who~Öffne|Öffnet|Öffne} die Augen{only?, aber nur, falls {only}}{once?, und nur einmal pro Spiel}{out?, auch wenn du ausgeschieden bist}"
  wake(who=P, card=yes): alle schließen die Augen, und der Vorlesetext weckt {P:acc}
  sleep: "{who}: {who~Schließ|Schließt|Schließ} die Augen"
  look_round: du schaust in die Runde und merkst dir, was du siehst
  open_eyes: "hört auf zu trampeln und öffnet alle die Augen"
  raise_thumbs: "{who}: Augen zu lassen und einen Daumen heben"
  raise_thumbs(card=yes): "{who} heb{who~t} einen Daumen"
  lower_thumbs: alle Daumen runter
  cover: "jeder für sich: Leg {what?{load(what):acc}, soweit du welche hast,|alles, was du genommen hast,} unter deine Tasse"
  cover(what=N:digits): "jeder für sich: Leg {diamonds(N):acc} unter deine Tasse, oder weniger, wenn du nicht so viele hast"
  cover(what=I:item): "jeder für sich: Leg {I:acc} unter deine Tasse, falls du das hast"
  cover(card=yes, who=W): jeder legt {what?{load(what):acc}|alles, was er genommen hat,} unter eine Tasse
  take: "{who} {who~nimmt}, was unter der Tasse von {whose:dat} liegt"
  give: "{who} schieb{who~t} {load(what):acc} unter die Tasse von {whose:dat}"
  swap: "{who} vertausch{who~t} die Tassen von {whose:dat}, mit allem darunter und ohne nachzusehen"
  uncover: "jeder für sich: Lass die Augen zu und steck ein, was jetzt unter deiner Tasse liegt"
  uncover(deed=give(keep_roles=no, gift=no, what=N:digits)): "jeder für sich: Lass die Augen zu und steck ein, was jetzt unter deiner Tasse liegt{looter?. Hast du Beute bekommen, ist deine Rolle {looter}}{empty?. Hast du deine ganze Beute verloren, ist deine Rolle {empty}}"
  tap: "{who} tipp{who~t} {whose:dat} auf die Schulter. Das heißt: {deed}"
  coin: "{who} leg{who~t} die Münze {whose?vor {whose:acc}|in die Tischmitte}"
  peek: "{who} schau{who~t} in den Beutel, ohne dass andere hineinsehen"
  pack_bag: "der Beutel wandert in der Kiste mit. Nachdem der erste Spieler einen Chip darin verstecken konnte, {who~darf} ihn nur {who} anfassen, hinter dem Deckel. Versteckt der erste Spieler keinen, legt er eine Münze hinein, damit der Beutel gleich aussieht. Jeder behält die Kiste, bis er langsam bis zehn gezählt hat"
  pack_bag(card=yes): der Beutel wandert in der Kiste mit. Öffne ihn hinter dem Deckel
  pack_spare: "{load(what)} wandert in einem geschlossenen Umschlag in der Kiste mit. Nur {who} {who~darf} den Umschlag anfassen, hinter dem Deckel. Jeder behält die Kiste, bis er langsam bis zehn gezählt hat"
  pack_spare(card=yes): "{load(what)} wandert in einem Umschlag in der Kiste mit. Öffne ihn hinter dem Deckel und schließ ihn wieder"
  pose: auf Zetteln und mit dem Daumen antwort{who~et} {who} wie die Rolle {what}
  disguise: "in diesem Spiel zeigt niemand seinen Chip. Wer aufgedeckt wird, nennt ehrlich seine Rolle, aber {who} nennt die vorgetäuschte Rolle"
  disguise(card=yes): in diesem Spiel zeigt niemand seinen Chip. Wirst du aufgedeckt, nenne die Rolle, für die man dich hält
  own_words: folge dem Vorlesetext

word:
  called_on: "[{der @piece}|{den @piece}|{dem @piece}]"
  called_on(I:item): "[der|den|dem] Spieler mit {I:dat}"
  chosen: "[der gewählte|den gewählten|dem gewählten] Spieler"
  spoke_up: sich jemand gemeldet hat
  signalled: die Münze gelegt wurde
  decided: du dich dafür entschieden hast
  reply: Schreib heimlich {0:acc} auf einen Zettel
  reply(X:role): Schreib heimlich {X:acc} in Großbuchstaben auf einen Zettel
  reply(X:team): Schreib heimlich {X:acc} in Großbuchstaben auf einen Zettel
  reply(X:player): Schreib heimlich auf einen Zettel, wer {X} ist
  reply(X:yes_no): Mal heimlich ein Kreuz auf einen Zettel, falls {X}, und sonst einen Kreis
  reply(seen_as(you)): Schreib heimlich deine Rolle in Großbuchstaben auf einen Zettel, oder die, für die man dich laut deiner Karte hält

script:
  beforehand: bevor die Kiste herumgeht
  how: "{der @boss_role} liest jeden Schritt vor, sooft er an der Reihe ist, ob jemand die Rolle genommen hat oder nicht. Bei „…“ zähl still bis zwanzig und lies nie früher weiter. Nur wer vorliest, schließt die Augen nicht, hält dieses Blatt aber so nah, dass er sonst nichts sieht, und senkt es nur, wenn er aufgerufen wird. Rückt zusammen, damit niemand aufstehen muss. Ausgeschiedene schließen die Augen und schreiben wie alle anderen, nutzen aber keine Fähigkeit. In diesen Schritten darf niemand lügen"
  in_turn: lies alles in diesen Klammern für jeden Spieler einmal vor. Beginne mit „Das gilt nur für“ und seinem Namen
  only_for: das gilt nur für Spieler {seat}, {vom @boss_role} aus nach links gezählt
  at_hand: "bereitlegen: {things}"
  slips: Zettel mit gleichen Stiften
  cups: eine undurchsichtige Tasse für jeden Spieler
  coin: eine Münze auf der Kiste
  envelope: einen Umschlag in Kistengröße
  nothing_to_read: "hier braucht keine geheime Regel einen Vorlesetext: Die Karten sagen, was zu tun ist"
  calls: "wo sich eine Rolle melden darf, zählt der Boss jedes Mal laut bis drei, und das Spiel wartet. Liegt der Schritt vor einer Beschuldigung, zählt er, bevor er auf jemanden zeigt. Niemand darf sich zum Schein melden. Lass eine Fähigkeit aus, die niemand mehr nutzen kann"
  in_order: "{Der @boss_role} liest jeden Schritt des Vorlesetexts zu dem Zeitpunkt vor, der dort steht. Die Schritte zur Rückkehr der Kiste kommen vor der ersten Frage."
  only_in_the_mix: lass die Schritte der Rollen aus, die nicht in der heutigen Mischung sind
  phone: "dafür braucht ihr ein Handy. Öffne die Handyseite, table.html, und tippe auf „Dieses Handy leiten lassen“. Das Handy wandert mit der Kiste und übernimmt dann alle geheimen Regeln. In dieser Partie wird also nichts vorgelesen"
  card_phone: das Handy fragt und informiert dich vertraulich
  title: Vorlesetext
  needs_nothing: braucht nichts weiter
  needs_script: braucht den Vorlesetext
  needs_phone: braucht ein Handy
  at_the_table: "Am Tisch: {steps}"
  means_suspects: "Verdächtig ist jeder Spieler, der nicht ausgeschieden ist, außer dem Boss."
  means_revealed: "Aufgedeckt ist, wer allen zeigen musste, was er genommen hat."
  winning_team: "Ebenfalls im Siegerteam: {roles}."
  labels: "Das Spiel hat keinen Chip für: {roles}. Beklebe übrige Chips mit den Aufklebern aus tokens.pdf oder mit beschriftetem Klebeband. Beklebe auch die anderen, damit sich alle gleich anfühlen."
