act:
  call: "{deed}{once?, einmal pro Spiel}{only?, falls {only}}{outcome?. Dann gilt: {outcome}}. Melde dich dafür jetzt{shows? und zeig{token? |, }{shows:acc}}. Eins, zwei, drei"
  call(card=yes): "melde dich, bevor der Boss bis drei gezählt hat{free?, auch wenn du {waits?der Beschuldigte oder }schon aufgedeckt bist}. Bluffen ist dabei verboten{hidden?, also beweist es{item?, dass du dieses Stück hast| deine Rolle}, aber du zeigst nichts vor}"
  openly: "{deed}"
  say: "{who} sag{who~t}, ob {what}"
  think: "{deed}{once?, einmal pro Spiel}{only?, falls {only}}. Entscheide jetzt, ohne dich zu bewegen"
  slip: "{deed}. Schreib diese Wahl hinter vorgehaltener Hand auf einen Zettel und merk sie dir. … {put_by(owner)}{early?, oder früher, wenn sein Verfasser sich meldet und seine Wahl beweisen muss}"
  slip(who=everyone): "{deed}. Damit niemand auffällt, schreibt jeder hinter vorgehaltener Hand eine solche Wahl auf einen Zettel und unterstreicht sie immer weiter. Sie zählt nur für {whose:acc}; merk sie dir. … Stopp. {put_by(owner)}{early?, oder früher, wenn sein Verfasser sich meldet und seine Wahl beweisen muss}"
  slip(card=yes, who=W): "schreib deine Wahl auf einen Zettel. Er bleibt gefaltet auf dem Tisch und wird am Spielende geöffnet"
  slip(card=yes, who=everyone, whose=W): wenn der Vorlesetext es sagt, schreibt jeder eine solche Wahl auf einen Zettel, und nur deine zählt
  write: "{hey(who)}: {reply(what)}{stash?. Die Rücklage zählt nicht}. Halte die Hand davor und unterstreich es, bis du „Stopp“ hörst. … Stopp. Falte deinen Zettel zweimal und {whose?wirf ihn in die Schüssel. Der Boss mischt die Zettel, ohne hinzusehen|leg ihn eine Armlänge vor dich}"
  write(card=yes): "{who} antwort{who~et} ehrlich auf einem Zettel"
  write(card=yes, who=everyone): alle antworten ehrlich auf einem Zettel
  write(card=yes, who=in_play): alle, die noch im Spiel sind, antworten ehrlich auf einem Zettel
  read: "{who} {who~liest|lesen|liest|lest} hinter vorgehaltener Hand die Zettel von {whose:dat} und leg{who~t} jeden gefaltet genau an seinen Platz zurück"
  read(whose=P:player): "{who} {who~liest|lesen|liest|lest} hinter vorgehaltener Hand den Zettel von {P:dat} und leg{who~t} ihn gefaltet genau an seinen Platz zurück"
  read_mixed: "{who} {who~nimmt} die Zettel von {whose:dat} und misch{who~t} sie, bis sie nicht mehr zu unterscheiden sind. Erst dann {who~liest|lesen|liest|lest} {who} sie heimlich und leg{who~t} an jeden Platz einen gefaltet zurück"
  read_heap: "{who} {who~liest|lesen|liest|lest} hinter vorgehaltener Hand die Zettel in der Schüssel, ohne diese zu verrücken, und leg{who~t} sie gefaltet zurück"
  tear_up: "{whose?der Boss: Nimm blind alle Zettel aus der Schüssel und lass sie unter deinen Stuhl fallen|{hey(who)}: Zerknüll blind den Zettel, der eine Armlänge vor dir liegt, und lass ihn unter deinen Stuhl fallen}"
  close_eyes: "schließt alle die Augen und legt die Hände in den Schoß. Bleibt sitzen, trampelt mit den Füßen und schaukelt vor und zurück, auch wenn ihr aufgerufen werdet"
  wake: "{who}: {who~Öffne|Öffnet|Öffne} die Augen{only?, aber nur, falls {only}}{once?, und nur einmal pro Spiel}{out?, auch wenn du ausgeschieden bist}"
  wake(who=P, card=yes): alle schließen die Augen, und der Vorlesetext weckt {P:acc}
  sleep: "{who}: {who~Setz dich|Setzt euch|Setz dich} hin wie vorher und {who~schließ|schließt|schließ} die Augen"
  look_round: du schaust in die Runde und merkst dir, was du siehst
  open_eyes: sitzt still und öffnet alle die Augen
  raise_thumbs: "{who}: Augen zu lassen und gut sichtbar einen Daumen heben"
  raise_thumbs(card=yes): mit geschlossenen Augen heb{who~t} {who} einen Daumen
  lower_thumbs: legt alle die Hände wieder in den Schoß
  cover: "jeder für sich: Leg blind {what?{load(what):acc}, soweit du welche hast,|alles, was du genommen hast,} unter deinen Becher. Heb den Becher auch an, wenn du nichts hast"
  cover(what=N:digits): "jeder für sich: Leg blind {diamonds(N):acc} unter deinen Becher, oder weniger, wenn du nicht so viele hast. Heb den Becher auch an, wenn du nichts hast"
  cover(what=I:item): "jeder für sich: Leg blind {I:acc} unter deinen Becher, falls du das hast. Heb den Becher in jedem Fall an"
  cover(card=yes, who=W): mit geschlossenen Augen legt jeder {what?{load(what):acc}|alles, was er genommen hat,} unter einen Becher
  take: "{who} {who~nimmt}, was unter dem Becher von {whose:dat} liegt"
  give: "{who} schieb{who~t} {load(what):acc} unter den Becher von {whose:dat}"
  swap: "{who} vertausch{who~t} die Becher von {whose:dat} durch Schieben, ohne sie anzuheben"
  uncover: "jeder für sich: Lass die Augen zu und steck ein, was jetzt unter deinem Becher liegt"
  uncover(deed=give(keep_roles=no, gift=no, what=N:digits)): "jeder für sich: Lass die Augen zu und steck ein, was jetzt unter deinem Becher liegt{looter?. Hast du Beute bekommen, ist deine Rolle {looter}, und du zeigst keinen Chip mehr}{empty?. Hast du deine ganze Beute verloren, ist deine Rolle {empty}}"
  tap: "{who} tipp{who~t} {whose:dat} zweimal von oben auf die Hand. Das heißt: {deed}"
  coin: "{who} {whose?leg{who~t} die Münze vor {whose:acc}|dreh{who~t} die Münze um, zum Zeichen, dass diese Regel gilt}"
  peek: "{who} schau{who~t} heimlich in den Beutel und leg{who~t} ihn genau so zurück, wie er lag"
  pack_bag: der Beutel wandert in der Kiste mit, und {who} {who~darf} ihn hinter dem Deckel öffnen. Niemand öffnet oder betastet ihn, wenn keine Regel es erlaubt. Jeder behält die Kiste, bis er langsam bis zwanzig gezählt hat. Ist die Kiste zurück, nimmt der Boss den Beutel ungeöffnet heraus
  pack_bag(card=yes): der Beutel wandert in der Kiste mit. Öffne ihn hinter dem Deckel
  pack_spare: "{load(what)} wandert in einem geschlossenen Umschlag in der Kiste mit, und {who} {who~darf} ihn hinter dem Deckel öffnen. Niemand sonst öffnet oder betastet ihn. Jeder behält die Kiste, bis er langsam bis zwanzig gezählt hat. Ist die Kiste zurück, nimmt der Boss den Umschlag ungeöffnet heraus"
  pack_spare(card=yes): "{load(what)} wandert in einem Umschlag in der Kiste mit. Öffne ihn hinter dem Deckel und schließ ihn wieder"
  pose: auf Zetteln und mit dem Daumen antwort{who~et} {who} wie die Rolle {what}
  disguise: "in diesem Spiel zeigt niemand seinen Chip. Wer aufgedeckt wird, nennt ehrlich seine Rolle, aber {who} nennt die vorgetäuschte Rolle"
  disguise(card=yes): in diesem Spiel zeigt niemand seinen Chip. Wirst du aufgedeckt, nenne die Rolle, für die man dich hält
  own_words: folge dem Vorlesetext
  hold_out: "jeder für sich: Streck eine Hand aus und leg sie nahe der Tischmitte ab"
  own_up: "{who}: {only?Falls {only}|Falls du im Spiel bist}, musst du dich jetzt melden{once?, außer du hast es schon getan}{shows?. Zeig dabei{token? |, }{shows:acc}}. Eins, zwei, drei"
  own_up(card=yes): "wenn deine Regel greift, {late?warte, bis der Beschuldigte seine Taschen geleert hat. Dann }musst du dich melden, bevor der Boss bis drei gezählt hat{shows?. Zeig dabei{token? |, }{shows:acc}}"

word:
  called_on: "[{der @piece}|{den @piece}|{dem @piece}]"
  called_on(I:item): "[der|den|dem] Spieler mit {I:dat}"
  chosen: "[der gewählte|den gewählten|dem gewählten] Spieler"
  spoke_up: sich im vorigen Schritt jemand gemeldet hat
  signalled: die Münze im vorigen Schritt bewegt oder umgedreht wurde
  decided: du dich dafür entschieden hast
  pockets: "was du genommen hast"
  reply: Schreib heimlich {0:acc} auf einen Zettel
  reply(X:role): Schreib heimlich {X:acc} in Großbuchstaben auf einen Zettel
  reply(X:team): Schreib heimlich {X:acc} in Großbuchstaben auf einen Zettel
  reply(X:player): Schreib heimlich auf einen Zettel, wer {X} ist
  reply(X:yes_no): Mal heimlich ein Kreuz auf einen Zettel, falls {X}, und sonst einen Kreis
  reply(seen_as(you)): Schreib heimlich deine Rolle in Großbuchstaben auf einen Zettel, oder die, für die man dich laut deiner Karte hält
  reply(X:number): Schreib heimlich {X:acc} als Zahl auf einen Zettel
  hey: "{0}"
  hey(everyone): jeder für sich
  hey(in_play): jeder, der noch im Spiel ist
  put_by: Falte deinen Zettel, schreib außen deinen Namen darauf und leg ihn zu den anderen auf einen Stapel, gut sichtbar an einer Tischecke. Jeder Zettel wird am Spielende geöffnet
  put_by(P): Falte deinen Zettel, schreib außen deinen Namen und „{P.0}“ darauf und leg ihn zu den anderen auf einen Stapel, gut sichtbar an einer Tischecke. Jeder Zettel wird am Spielende geöffnet

script:
  beforehand: bevor die Kiste herumgeht
  how: "der Boss{replaced?, anfangs {der @boss_role},| ({der @boss_role})} liest die Schritte der Reihe nach vor, sooft der Zeitpunkt in ihrer Überschrift kommt, ob jemand die Rolle genommen hat oder nicht. Er macht mit wie alle. Was in [eckigen Klammern] steht, wird nicht vorgelesen: Zähl still, eine Zahl pro Sekunde"
  in_turn: lies von hier bis „Nächster Spieler“ für jeden Spieler einmal vor, auch für dich. Beginne jedes Mal mit „Das gilt nur für“ und seinem Namen
  only_for: das gilt nur für Spieler {seat}, {vom @boss_role} aus nach links gezählt
  at_hand: "bereitlegen: {things}"
  nothing_to_read: "hier braucht keine geheime Regel einen Vorlesetext: Die Karten sagen, was zu tun ist"
  calls: "wo sich eine Rolle melden darf, wartet das Spiel, bis der Boss ihren Schritt gelesen und bis drei gezählt hat{several?; ist eine Beschuldigung vorbei, entfallen ihre übrigen Schritte}. Niemand darf sich zum Schein melden. Auch wer beschuldigt oder aufgedeckt ist, darf sich melden, wenn der Schritt nichts anderes sagt. Wer sich meldet, {picks?sagt, wen er wählt, und }tut, was seine Rolle sagt{shared?; melden sich mehrere, handeln sie reihum, beginnend links {vom @boss_role}}. Wird er dabei aufgedeckt, zeigt er, was er genommen hat, und kann nicht mehr beschuldigt werden; sonst geht das weiterhin"
  wait: "halt! Der Beschuldigte zeigt noch nichts"
  in_order: Ab hier liest der Boss jeden Schritt des Vorlesetexts vor, sooft der Zeitpunkt in dessen Überschrift kommt.
  only_in_the_mix: lass die Schritte der Rollen aus, die nicht in der heutigen Mischung sind
  phone: dafür braucht ihr ein Handy. Tippe auf der Handyseite auf „Dieses Handy leiten lassen“
  card_phone: das Handy fragt und informiert dich vertraulich
  title: Vorlesetext
  needs_nothing: braucht nichts weiter
  needs_call: "braucht Zählen bis drei"
  needs_script: braucht den Vorlesetext
  needs_phone: braucht ein Handy
  at_the_table: "Am Tisch: {steps}"
  means_suspects: "Verdächtig ist jeder Spieler, der nicht ausgeschieden ist, außer dem Boss."
  means_revealed: "Aufgedeckt ist, wer allen zeigen musste, was er genommen hat."
  winning_team: "Ebenfalls im Siegerteam: {roles}."
  labels: "Das Spiel hat keinen Chip für: {roles}. Nimm Chips, die diese Mischung übrig lässt, und beschrifte sie mit Aufklebern oder Klebeband. Beklebe auch die anderen, damit sich alle gleich anfühlen."
  honour: "sag vorher allen, dass in diesen Schritten niemand lügen darf{later?. Ausgeschiedene machen mit, nutzen aber keine Fähigkeit, wenn der Schritt es nicht sagt. Ein Schritt entfällt nur, wenn alle gesehen haben, dass ihn niemand mehr nutzen kann}"
  reader: "solange die Augen geschlossen sind, liest er mit abgerücktem Stuhl und dem Rücken zum Tisch. Braucht eine Zeile seine Hände, dreht er sich mit geschlossenen Augen um; er schaut nur hin, wenn sie ihn weckt"
  count: zähl bis {count}
  count(each=N): zähl für jeden Spieler bis {N}
  next_player: nächster Spieler
  only_for_boss: das gilt nur für {den @boss_role}
  stand_ins: "Das Spiel hat kein Teil für: {items}. Nimm etwas Kleines wie eine Perle und zeig es vorher allen."
  teach: Lies die Rollen vor dem Spiel vor. Die Rollenkarten bleiben für alle offen liegen, und niemand nimmt eine.
  heading: "{when}{condition?{joined? und|, falls} {condition}}"
  phone_for: "{pieces?eine Mischung mit einem davon braucht ein Handy als Spielleitung: {pieces}|dieses Spiel braucht ein Handy als Spielleitung}"
  phone_setup: "wer diesen Ausdruck gemacht hat, kann dir seine Handyseite schicken, als Link oder als Datei table.html. Öffne sie, wähle die Mischung, tippe auf „Dieses Handy leiten lassen“ und gib die Namen ein. Ohne Link genügt der Laptop des Autors: Wähle in mafiacfg Studio Play und dann „Handy weitergeben“"
  phone_play: das Handy wandert mit der Kiste, und jeder tippt an, was er genommen hat. Danach sagt es, wer es bekommt, und liegt sonst auf dem Tisch. Der Boss tippt jede Beschuldigung an, bevor der Beschuldigte etwas zeigt. Es spielt die Regeln aller Rollen; in dieser Partie gibt es also keine Zettel, keine geschlossenen Augen und kein Zählen bis drei
  no_phone: "ohne Handy nimm aus der Mischung: {pieces}{others?. Leg dafür hinein, was sie ersetzen ({others})}{steps?. Alles Folgende gilt nur für eine Partie ohne Handy}"
  phone_in_order: "Wenn ein Handy leitet, richte es jetzt ein. Es wandert mit der Kiste: siehe „Vorlesetext“."
  unless_refereed: "Am Tisch, wenn kein Handy leitet: {steps}"
  title_calls: Sich melden
  own_wins: "Prüft nach jedem Ende, auch nach einem Alleinsieg, ob diese nach ihrer eigenen Regel auch gewinnen: {pieces}."
  means_loot_of: "Die Beute eines Spielers ist die Anzahl der {@diamond.plural}, die er gestohlen hat und noch besitzt. Ein Chip ist keine Beute, und die Rücklage auch nicht."
  means_worth: "Jedes andere gestohlene Stück zählt mit seinem Wert dazu."
  means_wealth_of: Das Vermögen eines Spielers ist seine Beute und dazu alle {@diamond.plural}, die er als Boss zurück- oder geschenkt bekommen hat.
  means_cancelled_accusation: "Eine entfallene Beschuldigung ist kein Irrtum, und der Beschuldigte zeigt dafür nichts. Er kann erneut beschuldigt werden, außer er ist inzwischen aufgedeckt oder ausgeschieden."

thing:
  slips: einen Stapel gleicher kleiner Zettel und für jeden Spieler einen Stift, der wie die anderen schreibt
  bowl: eine tiefe Schüssel oder einen Hut
  cups: für jeden Spieler einen gleichen, undurchsichtigen Pappbecher
  coin: eine Münze
  napkin: eine Papierserviette für den Beutel
  envelope: für jedes Teil, das so mitwandert, einen Umschlag in Kistengröße mit einem Taschentuch als Polster

ready:
  other: ""
  tear_up: benutzte Zettel bleiben unter den Stühlen, und niemand liest sie
  bowl: die Schüssel steht in der Tischmitte
  cups: "jeder Becher steht umgedreht eine Armlänge vor seinem Spieler. Die Rücklage kommt nie unter einen Becher"
  coin: die Münze liegt mit dem Kopf nach oben in der Tischmitte, und der Boss legt sie so zurück, sobald ihr Schritt erledigt ist
  napkin: steck die Serviette zerknüllt in den Beutel, damit er mit und ohne Chip gleich aussieht. Außerhalb der Kiste liegt er geschlossen in der Tischmitte
  envelope: schreib auf jeden Umschlag, wofür er ist, und polstere ihn so, dass er voll und leer gleich aussieht
  close_eyes: "setzt euch an einen so kleinen Tisch, dass jeder im Sitzen hinüberreicht, aber keinen Nachbarn berührt. Bei geschlossenen Augen berührt ihr den Tisch nur, wenn eine Zeile es verlangt"
  tap: wer durch Antippen eine neue Rolle hat, nennt diese, wenn er aufgedeckt wird
  slips: schreibt auf dem Tisch; die andere Hand hält und verdeckt den Zettel

moment:
  other: ""
  box_returns: "„Wenn die Kiste zurückkehrt“ heißt: nachdem der Boss hineingesehen hat und vor seiner ersten Frage"
  before_accusation: ein Schritt vor einer Beschuldigung wird einmal je Beschuldigung gelesen, wenn der Boss sagt, dass er fast so weit ist. Danach darf er weiterfragen und zeigt dann auf jemanden
  accusation: "in diesem Spiel beschuldigt der Boss, indem er nur auf jemanden zeigt, und liest sofort jeden Schritt für diesen Zeitpunkt. Erst dann lässt er den Beschuldigten die Taschen leeren"
  reveal: ein Schritt für eine Beschuldigung, die gilt, wird gelesen, sobald der Beschuldigte seine Taschen geleert hat und bevor etwas daraus folgt
