# Model-translated.
word:
  name: "{0}"
  seat: Platz {0}
  known: "{0} ({1})"
  diamonds: "{0} {@diamond.plural}<many>"
  diamonds(1): "[{ein @diamond}|{einen @diamond}|{einem @diamond}]"
  token: "[der|den|dem] Chip „{0}“"
  pieces: "{0} × {1.0}"
  cards: "{count~die Karte|die Karten} {0}"
  # The word that a designer gave a pick.
  purpose: bei „{id(0)}“
  purpose(choose): ""
  purpose(vote): ""
  purpose(roll): ""

story:
  card: "{seat} {seat~erhält} {card:acc}"
  stash: die Rücklage beträgt {diamonds} {diamonds~{@diamond.acc}|{@diamond.plural}}
  box: "{things?die Kiste enthält {things:acc}|die Kiste ist leer}"
  pocket: "{seat} {seat~hat} {things?jetzt {things:acc}|nichts mehr}"
  role: "{seat} {seat~ist} {changed?nun }{role}"
  team: "{seat} {team?gehör{seat~t} nun zum Team {team}|{seat~hat} kein Team mehr}"
  jokers: "{boss} {boss~hat} jetzt {jokers} {jokers~{@joker}|{@joker.plural}}"
  boss: "{seat} {seat~ist} nun der Boss"
  end: das Spiel endet mit {ending}, {winners?einem Sieg für {winners:acc}|und niemand gewinnt}
  stuck: niemand kann ziehen, aber das Spiel ist nicht zu Ende
  turn: ""
  event: ""
  rule: ""
  nobody: ""
  forced: ""
  meeting: ""
  clash: ""
  tie: ""
  idle: die Regel „{id(rule)}“ von {seat:dat} bleibt ohne Wirkung
  believes: "{seat} glaub{seat~t}, {role} zu sein"
  believes_team: "{seat} glaub{seat~t}, {team?zum Team {team} zu gehören|kein Team mehr zu haben}"
  circle: die Siege von {seats:dat} hängen voneinander ab und zählen daher nicht
  bag: "{things?der Beutel enthält {things:acc}|der Beutel ist leer}"
  passed: in Runde {lap} geht die Kiste an {seat:acc}
  passed(lap=1): die Kiste geht an {seat:acc}

move:
  other: "{who} spiel{who~t} „{id(word)}“{what?: {what}}"
  other(word=mislead): die Spielleitung lost eine erfundene Antwort aus
  deal: ""
  draw: ""
  pass: ""
  pass(who=you): du passt
  stash: "{who} {who~behält|behalten|behältst} {what:acc} als Rücklage"
  bag: "{who} steck{who~t} {what:acc} in den Beutel"
  bag(what=none): "{who} steck{who~t} nichts in den Beutel"
  plant: "{who} leg{who~t} {what:acc} in die Kiste"
  hide: "{who} versteck{who~t} {what:acc}"
  keep: "{who} {who~behält|behalten|behältst} die eigene Karte"
  take: "{who} {who~nimmt} {what?{what:acc}|nichts}"
  accuse: "{who} beschuldig{who~t} {what:acc}"
  foul: die Spielleitung ahndet einen Regelverstoß von {what:dat}
  choose: "{who} wähl{who~t} {what:acc} {purpose(word)}"
  offer: "{who} spiel{who~t} „{id(word)}“{what? auf {what:acc}}"
  offer(word=shoot): "{who} {who~schießt|schießen|schießt}{what? auf {what:acc}}"
  offer(word=lift, moves=yes): "{who} versuch{who~t}, {what?{what:dat} }{@diamond.plural} zu stibitzen"
  offer(word=object): "{who} erheb{who~t} {what?gegen {what:acc} }Einspruch"
  offer(word=steal): "{who} {what?be}{who~stiehlt|stehlen|stiehlst}{what? {what:acc}}"
  offer(word=step_in): "{who} spring{who~t} {what?für {what:acc} }ein"
  offer(word=investigate): "{who} ermittel{who~t}{what? gegen {what:acc}}"
  offer(word=act): "{who} nutz{who~t|en|t} eine Fähigkeit{what? gegen {what:acc}}"
  offer(word=vouch): "{who} bürg{who~t} für {what?{what:acc}|den Beschuldigten}"
  vote: "{who} stimm{who~t} für {what:acc} {purpose(word)}"
  vote(what=A:yes_no): "{who} stimm{who~t} mit {A} {purpose(word)}"
  roll: das Los fällt auf {what:acc} {purpose(word)}
  roll(what=N:digits): es fällt eine {N} {purpose(word)}
  take_from_bag: "{who} {who~nimmt} {what:acc} aus dem Beutel"
  put_back: "{who} leg{who~t} {what:acc} in die Kiste zurück"
  draw_token: das Los fällt auf {what:acc}
  other(word=time_up): "die Zeit ist abgelaufen"
  offer(word=heal): "{who} heil{who~t}{what? {what:acc}}"
  offer(word=overrule): "{who} leg{who~t} {what?gegen {what:acc} }ein Veto ein"
  offer(word=denounce): "{who} verpetz{who~t}{what? {what:acc}}"
  offer(word=blame): "{who} schieb{who~t} die Schuld {what?auf {what:acc}|weiter}"

label:
  other: "{id(word)}{what? {what}}"
  other(word=mislead): erfundene Antwort {what}
  deal: "{what:acc} austeilen"
  draw: "{what:acc} ziehen"
  pass: passen
  stash: "{what:acc} als Rücklage behalten"
  bag: "{what:acc} in den Beutel stecken"
  plant: "{what:acc} in die Kiste legen"
  hide: "{what:acc} verstecken"
  keep: deine Karte behalten
  take: "{what?{what:acc}|nichts} nehmen"
  accuse: "{what:acc} beschuldigen"
  foul: Regelverstoß von {what:dat} ahnden
  choose: "{what:acc} wählen"
  offer: die Fähigkeit „{id(word)}“ {what?gegen {what:acc} }einsetzen
  offer(aloud=A): "„{id(word):capital}!“ rufen{what? und auf {what:acc} zeigen}"
  offer(word=shoot): "{what?auf {what:acc} }schießen"
  offer(word=lift, moves=yes): "{what?{what:dat} }{@diamond.plural} stibitzen"
  offer(word=object): "{what?gegen {what:acc} }Einspruch erheben"
  offer(word=steal): "{what?{what:acc} be}stehlen"
  offer(word=step_in): "{what?für {what:acc} }einspringen"
  offer(word=investigate): "{what?gegen {what:acc} }ermitteln"
  offer(word=act): diese Fähigkeit {what?gegen {what:acc} }einsetzen
  offer(word=vouch): für {what?{what:acc}|den Beschuldigten} bürgen
  vote: für {what:acc} stimmen
  vote(what=A:yes_no): mit {A} stimmen
  roll: "{what}"
  take_from_bag: "{what:acc} aus dem Beutel nehmen"
  put_back: "{what:acc} zurücklegen"
  draw_token: "{what:acc} ziehen"
  other(word=time_up): "die Zeit ist abgelaufen"
  offer(word=heal): "{what?{what:acc} }heilen"
  offer(word=overrule): "{what?gegen {what:acc} }ein Veto einlegen"
  offer(word=denounce): "{what?{what:acc} }verpetzen"
  offer(word=blame): "die Schuld {what?auf {what:acc} |weiter}schieben"

prompt:
  other: was tust du?
  deal: welche Karte wird ausgeteilt?
  draw: welche Karte ist die Restkarte?
  stash: wie viele {@diamond.plural} behältst du als Rücklage?
  bag: steckst du einen Chip in den Beutel?
  spare: was tust du mit der Restkarte?
  take: was nimmst du aus der Kiste?
  accuse: wen beschuldigst du?
  offer: möchtest du {move}?
  choose: was wählst du{word? {purpose(word)}}?
  choose(type=player): wen wählst du{word? {purpose(word)}}?
  choose(type=players): welche {count} Spieler wählst du{word? {purpose(word)}}?
  choose(type=players, count=1): wen wählst du{word? {purpose(word)}}?
  choose(type=number): welche Zahl wählst du{word? {purpose(word)}}?
  choose(type=role): welche Rolle wählst du{word? {purpose(word)}}?
  vote: wie stimmst du ab{word? {purpose(word)}}?
  vote(type=player): für wen stimmst du{word? {purpose(word)}}?
  chance: was ergibt das Los{word? {purpose(word)}}?
  token: welches Teil wird gezogen?

reason:
  team: gehört zum Team {0}, das bei diesem Spielende gewinnt
  score: hat das beste Ergebnis, {0} Punkt{0~|e}
  wins_if: gewinnt, weil {0}
  wins_if(yes): die Figur „{role}“ gewinnt bei jedem Spielende
  wins_if(yes, role=I:item): wer {I:acc} hat, gewinnt bei jedem Spielende
  group: der Sieg geht an {0:acc}
  group(P:me): beendet das Spiel durch die Regel von {P:dat}
  rule: gewinnt durch die Regel, die das Spiel beendet hat

claim:
  role: ich bin {0}
  box: "{first?als die Kiste zurückkam|als ich die Kiste bekam}, enthielt sie {0:acc}"
  diamonds: "{roughly?etwa }{diamonds(0):same}"
  cards: "{0} Karte{0~|n}"
  no_pieces: in der Kiste lag kein Chip
  told: ich erfuhr {0}
