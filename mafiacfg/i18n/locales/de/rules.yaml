# Model-translated. No phrase needs the gender of a name, except those that spell the name out.
# A condition has its verb last, as after "wenn". A step is a main clause, so it follows a colon.
word:
  "yes": ja
  "no": nein
  none: nichts
  you: "[du|dich|dir]<you>"
  me: "[dieser|diesen|diesem] Spieler"
  holder: "[die|die|der] Figur „{0}“"
  holder(I:item): "[der|den|dem] Spieler mit {I:dat}"
  role: "{0}"
  roles: "{0}"
  item: "[der|den|dem] Gegenstand „{0}“"
  item("Falscher Diamant"): "[der Falsche Diamant|den Falschen Diamanten|dem Falschen Diamanten]"
  team: "„{0}“"
  whole_team: "[das|das|dem] Team {0}"
  ending_named: "„{0}“"
  mix: "[die|die|der] Anzahl „{0.0}“ in der Mischung"
  option: "[die|die|der] Option „{0}“"
  one_of: "[einer|einen|einem] von {0:dat}"
  one_of(everyone): "[ein beliebiger|einen beliebigen|einem beliebigen] Spieler"
  one_of(except(everyone, :me)): "[ein anderer|einen anderen|einem anderen] Spieler"
  one_of(except(suspects, :me)): "[ein anderer Verdächtiger|einen anderen Verdächtigen|einem anderen Verdächtigen]"
  one_of(except(in_play, :me)): "[ein anderer|einen anderen|einem anderen] Spieler im Spiel"
  one_of(richest(G)): "[der Reichste|den Reichsten|dem Reichsten] unter {G:dat} (bei Gleichstand einen davon)"
  one_of(poorest(G)): "[der Ärmste|den Ärmsten|dem Ärmsten] unter {G:dat} (bei Gleichstand einen davon)"
  one_of(suspects): "[ein Verdächtiger|einen Verdächtigen|einem Verdächtigen]"
  one_of(in_play): "[ein|einen|einem] Spieler im Spiel"
  fact: "{0:acc}"
  fact(X:yes_no): ", ob {X},"
  fact(X:player): ", wer {X} {X~ist},"
  fact(X:players): ", wer {X} {X~ist},"

  memory: "[die|die|der] Notiz „{name}“{who? von {who:dat}}"
  memory(type=player): "[der|den|dem] {who?für {who:acc} }als „{name}“ [notierte|notierten] Spieler"
  memory(type=players): "[die|die|den] {who?für {who:acc} }als „{name}“ notierten [Spieler|Spieler|Spielern]"
  memory(type=number): "[die|die|der] Zahl „{name}“{who? von {who:dat}}"
  memory(type=yes_no): die Marke „{name}“ {not?nicht }gesetzt ist
  memory(type=yes_no, who=P): "{P} die Marke „{name}“ {not?nicht }{P~hat}"
  memory(type=player, source=choose): "[der|den|dem] von {by:dat} [gewählte|gewählten] Spieler"
  option(type=number): "[die|die|der] Zahl „{0}“"
  option(type=yes_no): die Option „{0}“ {not?nicht }gilt

  players: "[die|die|der] Spielerzahl"
  nobody: "[niemand|niemanden|niemandem]"
  boss: "[der|den|dem] Boss"
  accused: "[der Beschuldigte|den Beschuldigten|dem Beschuldigten]"
  offender: "[der|den|dem] Regelbrecher"
  victim: "[der Ausgeschiedene|den Ausgeschiedenen|dem Ausgeschiedenen]"
  target: "[der genannte|den genannten|dem genannten] Spieler"
  everyone: "[alle Spieler|alle Spieler|allen Spielern]"
  in_play: "[die Spieler|die Spieler|den Spielern] im Spiel"
  suspects: "[die|die|den] Verdächtigen"
  revealed: "[die|die|den] aufgedeckten [Spieler|Spieler|Spielern]"
  ever_accused: "[die|die|den] bisher Beschuldigten"
  winners: "[die Sieger|die Sieger|den Siegern]"
  ending: "[das|das|dem] Spielende"
  jokers: "[die|die|der] Zahl der übrigen Joker"
  stash: "[die|die|der] Rücklage"
  stolen: "[die gesamte|die gesamte|der gesamten] Beute"
  missing: "[die noch fehlende|die noch fehlende|der noch fehlenden] Beute"
  accusations: "[die|die|der] Zahl der Beschuldigungen"
  box_diamonds: "[die|die|der] Zahl der Diamanten in der Kiste"
  box_empty: die Kiste {not?nicht }leer ist
  last_seat: die Kiste {not?nicht }beim letzten Spieler ist

  role_of: "[die|die|der] Rolle von {0:dat}"
  seen_as: "[die scheinbare|die scheinbare|der scheinbaren] Rolle von {0:dat}"
  team_of: "[das|das|dem] Team von {0:dat}"
  wealth_of: "[das|das|dem] Vermögen von {0:dat}"
  loot_of: "[die|die|der] Beute von {0:dat}"
  right_of: "[der|den|dem] Spieler rechts von {0:dat}"
  left_of: "[der|den|dem] Spieler links von {0:dat}"
  seat_of: "[die|die|der] Platznummer von {0:dat}"
  is_revealed: "{0} {not?nicht }aufgedeckt {0~ist}"
  is_in_play: "{0} {not?ausgeschieden|im Spiel} {0~ist}"
  is_solo: "{0} {not?kein|ein} Alleinsieg ist"

  all_of_role: "[die Spieler|die Spieler|den Spielern] im Spiel mit {0:dat}"
  all_of_role(role(R)): "[die Spieler|die Spieler|den Spielern] im Spiel mit der Rolle {R}"
  all_of_role(role("Dieb")): "[die Diebe|die Diebe|den Dieben] im Spiel"
  all_of_role(role("Agent")): "[die|die|den] Agenten im Spiel"
  all_of_role(role("Getreuer")): "[die|die|den] Getreuen im Spiel"
  all_of_roles: "[die Spieler|die Spieler|den Spielern] im Spiel mit einer Rolle aus {0:dat}"
  all_of_roles(roles(R)): "[die Spieler|die Spieler|den Spielern] im Spiel mit der Rolle {R}"
  all_of_team: "[die Spieler|die Spieler|den Spielern] im Spiel aus {0:dat}"
  all_of_team(team(T)): "[die Spieler|die Spieler|den Spielern] im Spiel aus dem Team „{T}“"
  holders: "[die Spieler|die Spieler|den Spielern] im Spiel mit {0:dat}"
  holds: "{0} {1:acc} {not?nicht }{0~hat}"
  richest: "[der Reichste|den Reichsten|dem Reichsten] unter {0:dat}<one>"
  richest(all_of_role(role("Dieb"))): "[der reichste|den reichsten|dem reichsten] Dieb im Spiel<one>"
  poorest: "[der Ärmste|den Ärmsten|dem Ärmsten] unter {0:dat}<one>"
  poorest(all_of_role(role("Dieb"))): "[der ärmste|den ärmsten|dem ärmsten] Dieb im Spiel<one>"
  count: "[die|die|der] Anzahl an {0:dat}"
  count(G:player): "[die|die|der] Zahl der Spieler unter {G:dat}"
  count(union): "[die|die|der] Zahl der Spieler unter {0:dat}"
  total_wealth: "[das|das|dem] Gesamtvermögen von {0:dat}"
  both: "[diejenigen|diejenigen|denjenigen] unter {0:dat}, die zu {1:dat} gehören,"
  first: "[der Erste|den Ersten|dem Ersten] in Sitzreihenfolge unter {0:dat}"
  min: "[das|das|dem] Minimum aus {0:dat} und {1:dat}"
  max: "[das|das|dem] Maximum aus {0:dat} und {1:dat}"

  add: "{0:same} plus {1:same}"
  subtract: "{0:same} minus {1:same}"
  multiply: "{0:same} mal {1:same}"
  union: "{0:same} und {1:same}<joint>"
  except: "{0:same} außer {1:dat}"
  except(suspects, :me): "[die|die|den] anderen Verdächtigen"
  except(everyone, :me): "[die|die|den] anderen [Spieler|Spieler|Spielern]"
  except(in_play, :me): "[die|die|den] anderen [Spieler|Spieler|Spielern] im Spiel"
  if: "{1:same}, falls {0}, und sonst {2:same}"
  not: es nicht stimmt, dass {0},
  and: "{0} und {1}"
  or: "{0} oder {1}"
  less: "{0} {not?mindestens|kleiner als} {1} ist"
  at_most: "{0} {not?größer als|höchstens} {1} ist"
  more: "{0} {not?höchstens|größer als} {1} ist"
  more(jokers, 0): der Boss {not?keinen|einen} Joker hat
  more(missing, 0): "{not?keine|noch} Beute fehlt"
  more(loot_of(P), 0): "{P} {not?keine }Beute {P~hat}"
  more(mix(R), 0): die Mischung „{R.0}“ {not?nicht }enthält
  more(count(all_of_role(role(R))), 0): "{not?niemand|jemand} im Spiel {R} ist"
  at_least: "{0} {not?kleiner als|mindestens} {1} ist"
  at_least(players, N): "{not?weniger als|mindestens} {N} Personen spielen"
  among: "{0} {not?nicht }zu {1:dat} gehör{0~t}"
  among(G:players, H): "{G} {not?nicht }{G~|alle }zu {H:dat} gehör{G~t}"
  among(P:player, winners): "{P} {not?nicht }gewinn{P~t}"
  role_in: "{0} {not?nicht }in {1:dat} steht"
  role_in(X, roles(R)): "{X} {not?nicht }{R} ist"
  equal: "{0} {not?nicht }{1} {0~ist}"
  equal(A:yes_no, B): es {not?nicht }gleichermaßen stimmt, dass {A} und dass {B},
  equal(A:players, B): "{A} {not?nicht }mit {B:dat} übereinstimm{A~t}"
  equal(A, P:me): "{P} {not?nicht }{A} {P~ist}"
  equal(A, nobody): es {A:acc} {not?|nicht }gibt
  equal(role_of(P), role(R)): "{P} {not?nicht }{R} {P~ist}"
  equal(seen_as(P), role(R)): "{P} {not?nicht }als {R} erschein{P~t}"
  equal(team_of(P), team(T)): "{P} {not?nicht }zum Team „{T}“ gehör{P~t}"
  equal(team_of(P), none): "{P} {not?ein|kein} Team {P~hat}"
  equal(ending, ending_named(E)): das Spiel {not?nicht }mit „{E}“ endet
  equal(jokers, 0): der Boss {not?einen|keinen} Joker hat
  equal(missing, 0): "{not?noch|keine} Beute fehlt"
  equal(loot_of(P), 0): "{P} {not?|keine }Beute {P~hat}"
  equal(mix(R), 0): die Mischung „{R.0}“ {not?|nicht }enthält
  equal(count(all_of_role(role(R))), 0): "{not?jemand|niemand} im Spiel {R} ist"

effect:
  if: "falls {condition}: {then}{otherwise?; sonst: {otherwise}}"
  end: das Spiel endet mit {ending}, einem Sieg für {winners:acc}{ending.winners? und {ending.winners:acc}}
  end(winners=nobody): das Spiel endet mit {ending}{ending.winners?, einem Sieg für {ending.winners:acc}}
  eliminate: "{who} scheid{who~et} aus"
  reveal: "{who} {who~wird} aufgedeckt"
  recover: der Boss erhält die Beute von {who:dat} zurück
  discard: "{who} zeig{who~t} und verlier{who~t} {item:acc}"
  tell: "{who} {who~erfährt} vertraulich {facts}"
  choose: "{by} wähl{by~t} {secret?heimlich }{one_of(candidates):acc}, der dann {slot} ist"
  choose(slot=memory(source=choose)): "{by} wähl{by~t} {secret?heimlich }{one_of(candidates):acc}"

  set: "{slot} ist nun {value}"
  set(slot=boss): "{value} {value~wird} der Boss"
  set(slot=role_of(P), value=role(R)): "{P} {P~ist} nun {R}"
  set(slot=team_of(P), value=team(T)): "{P} gehör{P~t} nun zum Team „{T}“"
  set(slot=team_of(P), value=none): "{P} {P~hat} kein Team mehr"
  set(slot=X, value=add(X, N)): "{X} steigt um {N:acc}"
  set(slot=X, value=subtract(X, N)): "{X} sinkt um {N:acc}"
  set(slot=jokers, value=add(jokers, N)): der Boss erhält {N} Joker dazu
  set(slot=jokers, value=subtract(jokers, N)): der Boss zahlt {N} Joker
  set(slot=memory(type=player)): "{value} {value~wird} {slot.who?für {slot.who:acc} }als „{slot.name}“ notiert"
  set(slot=memory(type=players)): "{value} {value~wird} {slot.who?für {slot.who:acc} }als „{slot.name}“ notiert"
  set(slot=memory(type=yes_no)): die Marke „{slot.name}“{slot.who? von {slot.who:dat}} hält fest, ob {value}
  set(slot=memory(type=yes_no), value=yes): die Marke „{slot.name}“ wird gesetzt
  set(slot=memory(type=yes_no, who=P), value=yes): "{P} {P~erhält} die Marke „{slot.name}“"
  set(slot=memory(type=yes_no), value=no): die Marke „{slot.name}“{slot.who? von {slot.who:dat}} wird entfernt

  cause: es folgt der Schritt „{event}“
  cause(event=reveal): die Beschuldigung gilt
  cause(event=mistake): es zählt als Irrtum
  cause(event=joker_paid): der Joker gleicht den Irrtum aus
  cause(event=boss_falls): der Boss stürzt
  cause(event=all_recovered): die ganze Beute gilt als zurückgeholt
  cause(event=shot): der Beschuldigte wird getroffen

when:
  other: beim Schritt „{id}“
  box_returns: wenn die Kiste zurückkehrt
  settled: immer wenn wieder Ruhe einkehrt
  before_accusation: vor einer Beschuldigung
  accusation: sobald der Boss jemanden beschuldigt
  accusation(accused=P): sobald {P} beschuldigt {P~wird}
  accusation(not_accused=:me): sobald ein anderer Spieler beschuldigt wird
  foul: wenn ein Regelverstoß geahndet wird
  foul(offender=P): wenn {P} eines Regelverstoßes überführt {P~wird}
  eliminated: wenn ein Spieler ausscheidet
  eliminated(victim=P): wenn {P} ausscheid{P~et}
  game_ends: kurz bevor das Spiel endet
  reveal: wenn eine Beschuldigung gilt
  reveal(accused=P): wenn {P} beschuldigt {P~wird}
  reveal(not_accused=:me): wenn ein anderer Spieler beschuldigt wird
  mistake: wenn der Boss sich irrt
  mistake(accused=P): wenn {P} irrtümlich beschuldigt {P~wird}
  joker_paid: wenn der Boss einen Joker gezahlt hat
  joker_paid(accused=P): wenn der Boss {P:acc} beschuldigt und dafür einen Joker zahlt
  boss_falls: wenn der Boss zu stürzen droht
  all_recovered: wenn die ganze Beute zurück ist
  shot: wenn auf den Beschuldigten geschossen wird
  shot(accused=P): wenn auf {P:acc} geschossen wird

instead:
  other: das ersetzt den üblichen Ablauf
  accusation: die Beschuldigung hat keine weiteren Folgen
  reveal: es ist kein Irrtum
  mistake: der Irrtum kostet den Boss nichts weiter
  boss_falls: das Spiel geht weiter
  all_recovered: das Spiel geht weiter

rule:
  opening: "{once?einmal pro Spiel, }{when}{if?{and? und|, falls} {if}}{out?, auch nach dem Ausscheiden}: {steps}"
  offer: "{who} {who~darf} {secret?heimlich }{move}"
  accepted: "in diesem Fall: {0}"
  next: "danach: {0}"
  otherwise: "sonst: {0}"
  anyway: "in jedem Fall: {0}"
  nothing: es geschieht nichts
  usual: "{0} (`{id}`), normalerweise"

fact:
  team: "{0} gehör{0~t} zum Team {1}{endings?, das bei {endings} gewinnt}"
  ending: "{0} ist ein Sieg für {1:acc}"
  wins_if: "{0} gewinn{0~t}, wenn {1}"
  wins_if(P, yes): "{P} gewinn{P~t} bei jedem Spielende"
  wins_when_out: "{0} {0~kann} auch ausgeschieden gewinnen, wenn {1}"
  wins_when_out(P, yes): "{P} {P~kann} auch ausgeschieden gewinnen"
  wealth: das Vermögen von {0:dat} zählt {1} mehr
  passes_for: beim Aufdecken erschein{0~t} {0} als {1}
  take_if: diesen Chip darf man nur nehmen, wenn {1}
  diamonds_with_token: zu diesem Chip darf man bis zu {1} Diamanten nehmen
  memory: zu Beginn ist {0} {1}
  memory(M:yes_no, yes): zu Beginn gilt, dass {M}
  worth: "{0} ist {1} Diamanten wert"
  worth(I, 0): "{I} ist nichts wert"
  extra: jede Mischung enthält {0} davon zusätzlich
  won_on_points: wer die meisten Punkte hat, gewinnt
  won_by: ein Sieg für {0:acc}
  score: "Punkte für {who:acc}: {points}"
  illegal: "{applies?wenn {applies}, ist eine Mischung|eine Mischung ist} nur zulässig, wenn {require}"
  custom: "{applies?wenn {applies}, ist eine Mischung|eine Mischung ist} nur Standard, wenn {require}"
  note: "{applies?wenn {applies}, ist eine Mischung|eine Mischung ist} besser, wenn {require}"
