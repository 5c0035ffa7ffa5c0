# Model-translated. No phrase needs the gender of a name, except those that spell the name out.
# A condition has its verb last, as after "wenn". A step is a main clause, which <invert> turns round.
word:
  "yes": Ja
  "no": Nein
  none: nichts
  you: "[du|dich|dir]<you>"
  your_target: "[der genannte|den genannten|dem genannten] Spieler"
  own_item: "[dieses Stück|dieses Stück|diesem Stück]"
  own_token: "[dein|deinen|deinem] Chip"
  me: "[dieser|diesen|diesem] Spieler"
  it: "[der jeweilige|den jeweiligen|dem jeweiligen] Spieler"
  holder: "[die|die|der] Figur „{0}“"
  holder(I:item): "[der|den|dem] Spieler mit {I:dat}"
  role: "{0}"
  roles: "{0}"
  item: "[der|den|dem] Gegenstand „{0}“"
  item("Falscher Diamant"): "[der Falsche Diamant|den Falschen Diamanten|dem Falschen Diamanten]"
  item("Glasdiamant"): "[der Glasdiamant|den Glasdiamanten|dem Glasdiamanten]"
  item("Rubin"): "[der|den|dem] Rubin"
  team: "„{0}“"
  whole_team: "[das|das|dem] Team {0}"
  ending_named: "„{0}“"
  mix: "[die|die|der] Anzahl „{0.0}“ in der Mischung"
  option: "[die|die|der] Option „{0}“"
  id: "{0}"
  id(heads): Kopf
  id(tails): Zahl
  id(unmask): enttarnen
  id(guess): raten
  id(flip): werfen
  id(bet): wetten
  id(swap): tauschen
  id(poison): vergiften
  id(rob): rauben
  id(predict): vorhersagen
  id(name): benennen
  id(try): versuchen
  id(favour): Gunst
  id(catches): Ertappte
  id(has_stolen): hat gestohlen
  id(caught_stealing): beim Stehlen ertappt
  id(hero): Held
  id(guilty): schuldig
  id(innocent): unschuldig
  id(was_right): richtig getippt
  id(glass_found): Glas gefunden
  id(caught): Ertappte
  id(bet_on): wetten
  id(point_at): zeigen
  id(drug): betäuben
  id(has_fooled): hat getäuscht
  one_of: "[einer|einen|einem] von {0:dat}"
  one_of(everyone): "[ein beliebiger|einen beliebigen|einem beliebigen] Spieler"
  one_of(except(everyone, :me)): "[ein anderer|einen anderen|einem anderen] Spieler"
  one_of(except(suspects, :me)): "[ein anderer|einen anderen|einem anderen] Spieler im Spiel (außer dem Boss)"
  one_of(except(in_play, :me)): "[ein anderer|einen anderen|einem anderen] Spieler im Spiel"
  one_of(richest(G)): "[der Reichste|den Reichsten|dem Reichsten] unter {G:dat} (bei Gleichstand einen davon)"
  one_of(poorest(G)): "[der Ärmste|den Ärmsten|dem Ärmsten] unter {G:dat} (bei Gleichstand einen davon)"
  one_of(suspects): "[ein|einen|einem] Spieler im Spiel (außer dem Boss)"
  one_of(in_play): "[ein|einen|einem] Spieler im Spiel"
  one_of(where(G, not(is_revealed(it)))): "{one_of(G):same}, der nicht aufgedeckt ist,"
  one_of(where(G, not(equal(role_of(it), role(R))))): "{one_of(G):same}, der nicht {R} ist,"
  one_of(where(G, equal(role_of(it), role(R)))): "{one_of(G):same}, der {R} ist,"
  one_of(where(G, more(loot_of(it), 0))): "{one_of(G):same} mit Beute"
  one_of(except(G, H)): "{one_of(G):same} außer {H:dat}"
  one_of(all_of_role(role(R))): "[ein|einen|einem] Spieler im Spiel, der {R} ist,"
  one_of(revealed): "[ein aufgedeckter|einen aufgedeckten|einem aufgedeckten] Spieler"
  one_of(union(left_of(:me), right_of(:me))): "[ein Nachbar|einen Nachbarn|einem Nachbarn]"
  fact: "{0:acc}"
  fact(tokens_at(X:place)): ", welche Chips in {X:dat} liegen,"
  fact(count(all_of_role(role(plural=R)))): ", wie viele {R} im Spiel sind,"
  fact(count(where(G, equal(role_of(it), role(plural=R))))): ", wie viele {R} unter {G:dat} sind,"
  fact(seen_as(P)): ", welche Rolle {P} zu haben schein{P~t},"
  bare_fact: "„{id(name)}“ ({0})"
  fact(union): ", wer {0} sind, aber nicht, wer welcher ist,"
  fact(X:yes_no): ", ob {X},"
  fact(X:player): ", wer {X} {X~ist},"
  fact(X:players): ", wer {X} {X~ist},"
  fact(stash): ", wie groß die Rücklage ist,"
  fact(loot_of(P)): ", wie viel Beute {P} {P~hat},"
  fact(count(both(all_of_role(role(plural=R)), G))): ", wie viele {R} im Spiel unter {G:dat} sind,"

  memory: "[die|die|der] Notiz „{id(name)}“{who? von {who:dat}}"
  memory(type=player): "[der|den|dem] Spieler „{id(name)}“{who? von {who:dat}}"
  memory(type=players): "[die|die|den] {who?für {who:acc} }als „{id(name)}“ notierten [Spieler|Spieler|Spielern]"
  memory(type=player, who=:me): "[der|den|dem] Spieler „{id(name)}“"
  memory(type=players, who=:me): "[die|die|den] als „{id(name)}“ notierten [Spieler|Spieler|Spielern]"
  memory(type=number): "[die|die|der] Zahl „{id(name)}“{who? von {who:dat}}"
  memory(type=yes_no): die Marke „{id(name)}“ {not?nicht }gesetzt ist
  memory(type=yes_no, who=P): "{P} die Marke „{id(name)}“ {not?nicht }{P~hat}"
  memory(source=choose, by=you, type=player): "[der gewählte|den gewählten|dem gewählten] Spieler"
  memory(source=choose, by=you, type=players): "[die|die|den] gewählten [Spieler|Spieler|Spielern]"
  memory(source=choose, by=you, type=number): "[die gewählte|die gewählte|der gewählten] Zahl"
  memory(source=choose, by=you, type=answer): "[deine|deine|deiner] Antwort"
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
  protected: "[die|die|den] geschützten [Spieler|Spieler|Spielern]"
  ever_accused: "[die|die|den] bisher Beschuldigten"
  winners: "[die Sieger|die Sieger|den Siegern]"
  ending: "[das|das|dem] Spielende"
  jokers: "[die|die|der] Zahl {der übrigen @joker.plural}"
  stash: "[die|die|der] Rücklage"
  stolen: "[die gesamte|die gesamte|der gesamten] Beute"
  missing: "[die noch fehlende|die noch fehlende|der noch fehlenden] Beute"
  accusations: "[die|die|der] Zahl der Beschuldigungen"
  cancelled_accusations: "[die|die|der] Zahl der entfallenen Beschuldigungen"
  subtract(accusations, cancelled_accusations): "[die|die|der] Zahl der nicht entfallenen Beschuldigungen"
  box_diamonds: "[die|die|der] Zahl {der @diamond.plural} in der Kiste"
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
  all_of_role(role("Spion")): "[die Spione|die Spione|den Spionen] im Spiel"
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
  both(G, in_play): "{G:same}, soweit noch im Spiel,"
  both(G:player, in_play): "{G:same} (falls noch im Spiel)<one>"
  both(A, richest(G)): "{richest(G):same} (falls er zu {A:dat} gehört)<one>"
  first: "[der Erste|den Ersten|dem Ersten] in Sitzreihenfolge unter {0:dat}"
  first(richest(G)): "{0:same} (bei Gleichstand zählt die Sitzreihenfolge)"
  first(poorest(G)): "{0:same} (bei Gleichstand zählt die Sitzreihenfolge)"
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
  if(C, A:digits, B:digits): "{B} ({A}, falls {C})"
  not: es nicht stimmt, dass {0},
  and: "{0} und {1}"
  or: "{0} oder {1}"
  less: "{0} {not?mindestens|kleiner als} {1} ist"
  at_most: "{0} {not?größer als|höchstens} {1} ist"
  more: "{0} {not?höchstens|größer als} {1} ist"
  more(jokers, 0): der Boss {not?{keinen @joker}|{einen @joker}} hat
  more(missing, 0): "{not?keine|noch} Beute fehlt"
  more(loot_of(P), 0): "{P} {not?keine }Beute {P~hat}"
  more(mix(R), 0): die Mischung „{R.0}“ {not?nicht }enthält
  more(count(all_of_role(role(R))), 0): "{not?niemand|jemand} im Spiel {R} ist"
  more(count(G), 0): es unter {G:dat} {not?niemanden|jemanden} gibt
  more(accusations, 0): es {not?noch keine|schon eine} Beschuldigung gab
  more(count(where(G, C)), 0): es {one_of(0.0):acc} gibt
  more(seat_of(P), seat_of(Q)): "{P} {not?nicht }hinter {Q:dat} sitz{P~t|en|t}"
  at_least: "{0} {not?kleiner als|mindestens} {1} ist"
  at_least(players, N): "{not?weniger als|mindestens} {N} Personen spielen"
  at_least(accusations, N:digits): es {not?weniger als|mindestens} {N} Beschuldigung{N~|en} gab
  among: "{0} {not?nicht }zu {1:dat} gehör{0~t}"
  among(G:players, H): "{G} {not?nicht }{G~|alle }zu {H:dat} gehör{G~t}"
  among(P:player, winners): "{P} {not?nicht }gewinn{P~t}"
  among(P:player, suspects): "{P} {not?nicht }verdächtig {P~ist}"
  among(P:player, richest(G)): "{P} {not?nicht }das größte Vermögen unter {G:dat} {P~hat}"
  among(P:player, poorest(G)): "{P} {not?nicht }das kleinste Vermögen unter {G:dat} {P~hat}"
  among(P:player, ever_accused): "{P} {not?nie|schon} beschuldigt worden {P~ist}"
  role_in: "{0} {not?nicht }unter {1:dat} ist"
  role_in(X, option): "{X} {not?nicht }in {1:dat} steht"
  role_in(X, roles(R)): "{X} {not?nicht }{R} ist"
  role_in(role(R), roles_of(G)): die Rolle {R} bei {G:dat} {not?nicht }vorkommt
  role_in(role_of(P), roles(R)): "{P} {not?nicht }{R} {P~ist}"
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
  equal(jokers, 0): der Boss {not?{einen @joker}|{keinen @joker}} hat
  equal(missing, 0): "{not?noch|keine} Beute fehlt"
  equal(loot_of(P), 0): "{P} {not?|keine }Beute {P~hat}"
  equal(mix(R), 0): die Mischung „{R.0}“ {not?|nicht }enthält
  equal(count(all_of_role(role(R))), 0): "{not?jemand|niemand} im Spiel {R} ist"
  equal(count(both(G, H)), N:digits): "{not?nicht }genau {N} von {G:dat} {within(H)} {N~ist}"
  equal(count(both(G, H)), 0): "{not?jemand|niemand} von {G:dat} {within(H)} ist"
  equal(ending, memory(source=choose, by=you)): das Spiel {not?nicht }so endet, wie du getippt hast,
  at_least(count(both(G, H)), N:digits): "{not?weniger als|mindestens} {N} von {G:dat} {within(H)} {N~ist}"
  at_least(loot_of(P), N:digits): "{P} Beute im Wert von {not?weniger als|mindestens} {N} {P~hat}"
  within: unter {0:dat}
  within(in_play): noch im Spiel
  equal(memory(source=set, who=none), nobody): "{not?jemand|niemand} als „{id(0.name)}“ notiert ist"

  each: "[jeder|jeden|jedem] von {0:dat}<one>"
  each(suspects): "[jeder Verdächtige|jeden Verdächtigen|jedem Verdächtigen]<one>"
  each(in_play): "[jeder|jeden|jedem] Spieler im Spiel<one>"
  each(everyone): "[jeder|jeden|jedem] Spieler<one>"
  where: "{0:same} (jeweils nur, wenn {1})"
  where(G, equal(role_of(it), role(R))): "[die Spieler|die Spieler|den Spielern] mit der Rolle {R} unter {G:dat}"
  where(G, equal(role_of(it), role("Dieb"))): "[die Diebe|die Diebe|den Dieben] unter {G:dat}"
  where(G, not(equal(role_of(it), role(R)))): "{G:same} ohne die Rolle {R}"
  where(G, more(loot_of(it), 0)): "{G:same} mit Beute"
  where(G, not(is_revealed(it))): "{G:same}, die nicht aufgedeckt sind,"
  highest: "[diejenigen|diejenigen|denjenigen] unter {0:dat}, bei denen {1} am größten ist,"
  lowest: "[diejenigen|diejenigen|denjenigen] unter {0:dat}, bei denen {1} am kleinsten ist,"
  total: "[die|die|der] Summe aus {1:dat} über {0:acc}"
  divide: "{0:same} geteilt durch {1:acc} (abgerundet)"
  remainder: "[der|den|dem] Rest von {0:dat} geteilt durch {1:acc}"
  equal(remainder(N, 2), 0): "{N} eine {not?ungerade|gerade} Zahl {N~ist}"
  equal(remainder(N, 2), 1): "{N} eine {not?gerade|ungerade} Zahl {N~ist}"
  roles_of: "[die|die|den] Rollen von {0:dat}<many>"
  count_roles: "[die|die|der] Anzahl an {0:dat}"
  first_role: "[die erste|die erste|der ersten] Rolle aus {0:dat}"
  believes: "[die vermeintliche|die vermeintliche|der vermeintlichen] Rolle von {0:dat}"
  right_in_play: "[der nächste|den nächsten|dem nächsten] Spieler im Spiel rechts von {0:dat}"
  left_in_play: "[der nächste|den nächsten|dem nächsten] Spieler im Spiel links von {0:dat}"
  union(left_of(P), right_of(P)): "[die|die|den] beiden Nachbarn von {P:dat}"
  union(left_in_play(P), right_in_play(P)): "[die|die|den] beiden nächsten Nachbarn von {P:dat} im Spiel"
  is_silenced: die Regeln von {0:dat} {not?nicht }außer Kraft sind

  taker: "[der|den|dem] Spieler mit der Kiste"
  box: "[die|die|der] Kiste"
  bag: "[der|den|dem] Beutel"
  aside: "[der|den|dem] Vorrat"
  stash_place: "[die|die|der] Rücklage"
  diamonds_at: "[die|die|der] Zahl {der @diamond.plural} in {0:dat}"
  diamonds_at(P:player): "[die|die|der] Zahl {der @diamond.plural} bei {P:dat}"
  tokens_at: "[die|die|den] Chips in {0:dat}<many>"
  tokens_at(P:player): "[der|den|dem] Chip von {P:dat}"
  lies_at: "{1} {not?nicht }in {0:dat} liegt"
  lies_at(P:player, I): "{P} {I:acc} {not?nicht }{P~hat}"
  out_of: aus {0:dat}
  out_of(P:player): von {P:dat}
  into: in {0:acc}
  into(P:player): an {P:acc}
  into(aside): aus dem Spiel
  recast: ""
  recast(N:number): (gewonnene oder verlorene Beute kann eine Rolle ändern)
  recast(N:digits): (gewonnene oder verlorene Beute kann eine Rolle ändern)
  no_recast: "(niemandes Rolle ändert sich)"
  gifted: "(als Geschenk, das der Boss nicht zurückholen muss)"
  load: "{0:same}"
  load(N:number): so viele {@diamond.plural}, wie {N} beträgt,<many>
  load(N:digits): bis zu {N} {@diamond.plural}<many>
  load(1): "{diamonds(0):same}"
  load(R:role): "[der|den|dem] Chip zu {R:dat}"
  load(role(R)): "[ein|einen|einem] Chip „{R}“"
  load(if(C, A:digits, B:digits)): bis zu {B} {@diamond.plural} ({A}, falls {C})<many>

  answer: "„{id(0)}“"
  answers: "{0}"
  pick: "{one_of(among):acc}"
  pick(type=role): eine Rolle aus {among:dat}
  pick(type=players): "{count} von {among:dat}"
  pick(type=players, count=1): "{one_of(among):acc}"
  pick(type=number): eine Zahl von {among:dat} bis zu {to:dat}
  pick(type=number, to=N:digits): eine Zahl von {among:dat} bis {N}
  pick(type=yes_no): Ja oder Nein
  pick(among=answers): "{among}"
  pick(type=role, among=roles): eine Rolle ({among})
  ballot: für {0}
  ballot(pick(type=yes_no)): mit {0}
  weighted: (je mit so vielen Stimmen, wie {0} beträgt)
  weighted(1): ""
  kept: (das ist dann {0})
  kept(memory): (notiert als „{id(0.name)}“)
  kept(memory(source=S)): ""
  kept(memory(source=choose, by=none)): (notiert als „{id(0.name)}“)
  kept(memory(type=player, source=none)): als Spieler „{id(0.name)}“
  kept(memory(type=player, source=choose, by=none)): als Spieler „{id(0.name)}“
  called: "(Zug „{id(0)}“)"
  backing: (wer für das Ergebnis gestimmt hat, wird als „{id(0.name)}“ notiert)
  backing(memory(source=S)): ""
  memory(source=choose, by=P): "[die|die|der] von {P:dat} [gewählte|gewählte|gewählten] Antwort"
  memory(source=choose, by=P, type=player): "[der|den|dem] von {P:dat} [gewählte|gewählten] Spieler"
  memory(source=choose, by=me, type=player): "[der gewählte|den gewählten|dem gewählten] Spieler"
  memory(source=choose, by=me, type=answer): "[die gewählte|die gewählte|der gewählten] Antwort"
  memory(source=choose, by=P, type=players): "[die|die|den] von {P:dat} gewählten [Spieler|Spieler|Spielern]"
  memory(source=choose, by=P, type=number): "[die|die|der] von {P:dat} [gewählte|gewählte|gewählten] Zahl"
  memory(source=choose, by=P, type=role): "[die|die|der] von {P:dat} [gewählte|gewählte|gewählten] Rolle"
  memory(source=choose, by=P, type=yes_no): "{P} {not?nicht }Ja gesagt {P~hat}"
  memory(source=roll, type=answer): "[das|das|dem] Ergebnis"
  memory(source=roll, type=player): "[der ausgeloste|den ausgelosten|dem ausgelosten] Spieler"
  memory(source=roll, type=players): "[die|die|den] ausgelosten [Spieler|Spieler|Spielern]"
  memory(source=roll, type=number): "[die gewürfelte|die gewürfelte|der gewürfelten] Zahl"
  memory(source=roll, type=role): "[die ausgeloste|die ausgeloste|der ausgelosten] Rolle"
  memory(source=roll, type=yes_no): das Los {not?Nein|Ja} sagt
  memory(source=vote, type=T): "[das|das|dem] Ergebnis der Abstimmung"
  memory(source=vote, type=player): "[der|den|dem] Spieler mit den meisten Stimmen"
  memory(source=vote, type=yes_no): die Abstimmung {not?nicht }mit Ja endet
  memory(source=majority, type=players): "[diejenigen|diejenigen|denjenigen], die für das Ergebnis gestimmt haben,"
  lap: "[die|die|der] Nummer der Runde"
  equal(lap, N:digits): "{not?nicht }Runde {N} läuft"
  more(count_roles(tokens_at(P:player)), 0): "{P} {not?keinen|einen} Chip {P~hat}"
  more(wealth_of(P), wealth_of(Q)): "{P} {not?nicht }reicher {P~ist} als {Q}"
  yet_to_take: "[die|die|den] [Spieler|Spieler|Spielern], die die Kiste noch erhalten"
  next_taker: "[der nächste|den nächsten|dem nächsten] Empfänger der Kiste"
  took_role: der letzte Griff {not?nicht }die Rolle {0} ergab
  took_item: "{0} {not?nicht }zuletzt genommen wurde"
  saw_tokens: "[die|die|den] von {0:dat} in der Kiste gesehenen Chips<many>"
  saw_diamonds: "[die|die|der] von {0:dat} in der Kiste gesehene[||n] Zahl {der @diamond.plural}"
  accuser: "[der Ankläger|den Ankläger|dem Ankläger]"
  accusable: "[die|die|den] anklagbaren [Spieler|Spieler|Spielern]"
  one_of(except(accusable, :me)): "[ein anderer anklagbarer|einen anderen anklagbaren|einem anderen anklagbaren] Spieler"
  one_of(accusable): "[ein anklagbarer|einen anklagbaren|einem anklagbaren] Spieler"
  except(everyone, in_play): "[die|die|den] Ausgeschiedenen"
  one_of(except(everyone, in_play)): "[ein Ausgeschiedener|einen Ausgeschiedenen|einem Ausgeschiedenen]"
  teams: "{0}"
  endings: "{0}"
  pick(type=team): "[ein|ein|einem] Team{among? ({among})}"
  pick(type=ending): "[ein|ein|einem] Spielende{among? ({among})}"
  memory(source=choose, by=P, type=team): "[das|das|dem] von {P:dat} [gewählte|gewählte|gewählten] Team"
  memory(source=choose, by=P, type=ending): "[das|das|dem] von {P:dat} [gewählte|gewählte|gewählten] Spielende"
  memory(source=roll, type=team): "[das ausgeloste|das ausgeloste|dem ausgelosten] Team"
  memory(source=roll, type=ending): "[das ausgeloste|das ausgeloste|dem ausgelosten] Spielende"
  noticing: "(nur {0} bemerk{0~t} es)"
  minutes: "so viele Minuten wie {0}"
  minutes(N:digits): "{N} Minute{N~|n}"
  seconds: "so viele Sekunden wie {0}"
  seconds(N:digits): "{N} Sekunde{N~|n}"

  # A series
  game_number: "[die|die|der] Nummer dieser Partie"
  equal(game_number, N:digits): dies {not?nicht }Partie {N} ist
  first_boss: "[{der @boss_role}|{den @boss_role}|{dem @boss_role}]"
  leaders: "[die|die|den] Führenden"
  among(P:player, leaders): "{P} {not?nicht }in Führung lieg{P~t}"
  points_of: "[der|den|dem] Punktestand von {0:dat}"
  games_won: "[die|die|der] Zahl der Siege von {0:dat}"
  games_led: "[die|die|der] Zahl der von {0:dat} geleiteten Partien"
  score_of: "[die|die|der] Punktzahl von {0:dat} in dieser Partie"
  highest(G, points_of(it)): "[der|den|dem] Spieler mit den meisten Punkten unter {G:dat}<one>"
  highest(highest(everyone, points_of(it)), games_won(it)): "[der|den|dem] Spieler mit den meisten Punkten, bei Gleichstand mit den meisten Siegen<one>"
  lowest(G, points_of(it)): "[der|den|dem] Spieler mit den wenigsten Punkten unter {G:dat}<one>"
  lowest(winners, points_of(it)): "[der|den|dem] Sieger mit den wenigsten Punkten<one>"
  lowest(everyone, points_of(it)): "[der|den|dem] Spieler mit den wenigsten Punkten<one>"
  lowest(everyone, games_led(it)): "[der|den|dem] Spieler mit den wenigsten geleiteten Partien<one>"
  both(winners, P:player): "{P:same} (bei einem Sieg)<one>"
  except(everyone, winners): "[die Verlierer|die Verlierer|den Verlierern]"

effect:
  if: falls {condition}, <invert>{then}{otherwise?; sonst <invert>{otherwise}}
  end: das Spiel endet mit {ending}, einem Sieg für {winners:acc}{ending.winners? und {ending.winners:acc}}
  end(winners=nobody): das Spiel endet mit {ending}{ending.winners?, einem Sieg für {ending.winners:acc}}
  end(winners=you, ending=ending_named(winners=none)): du gewinnst sofort
  end(winners=nobody, ending=ending_named(winners=you)): du gewinnst sofort
  eliminate: "{who} scheid{who~et} aus"
  eliminate(who=union(P, you)): ihr scheidet aus, du und {P},
  reveal: "{who} {who~wird} aufgedeckt"
  reveal(who=you, token=T): "du zeigst {T:acc}"
  reveal(who=you): du zeigst deine Rolle
  reveal(who=union(P, you)): ihr zeigt eure Rollen, du und {P},
  recover: der Boss erhält die Beute von {who:dat} zurück
  discard: "{who} zeig{who~t} {item:acc} und {who~gibt} das Stück ab"
  discard(item=own_item): "{who} zeig{who~t} {item:acc} und {who~gibt} es ab"
  tell(who=everyone): alle erfahren {facts}
  tell: "{who} {who~erfährt} vertraulich {facts}"
  tell(who=G:players, facts=fact(G)): "{G} {G~erfährt} vertraulich voneinander"

  set: "{slot} ist nun {value}{unseen? (unbemerkt)}"
  set(slot=boss): "{value} {value~wird} der Boss"
  set(slot=role_of(P), value=role(R)): "{P} {P~ist} nun {R}{unseen?, ohne es zu wissen}"
  set(slot=team_of(P), value=team(T)): "{P} gehör{P~t} nun zum Team „{T}“{unseen?, ohne es zu wissen}"
  set(slot=team_of(P), value=none): "{P} {P~hat} kein Team mehr{unseen?, ohne es zu wissen}"
  set(slot=X, value=add(X, N)): "{X} steigt um {N:acc}"
  set(slot=X, value=subtract(X, N)): "{X} sinkt um {N:acc}"
  set(slot=jokers, value=add(jokers, N)): der Boss erhält {N} {N~{@joker}|{@joker.plural}} dazu
  set(slot=jokers, value=subtract(jokers, N)): der Boss zahlt {N} {N~{@joker}|{@joker.plural}}
  set(slot=memory(type=player)): "{value} {value~wird} {slot.who?für {slot.who:acc} }als „{id(slot.name)}“ notiert"
  set(slot=memory(type=players)): "{value} {value~wird} {slot.who?für {slot.who:acc} }als „{id(slot.name)}“ notiert"
  set(slot=memory(type=yes_no)): die Marke „{id(slot.name)}“{slot.who? von {slot.who:dat}} hält fest, ob {value}
  set(slot=memory(type=yes_no), value=yes): die Marke „{id(slot.name)}“ wird gesetzt
  set(slot=memory(type=yes_no, who=P), value=yes): "{P} {P~erhält} die Marke „{id(slot.name)}“"
  set(slot=memory(type=yes_no), value=no): die Marke „{id(slot.name)}“{slot.who? von {slot.who:dat}} wird entfernt
  set(slot=memory(type=yes_no, who=P)): "{P} {P~erhält} die Marke „{id(slot.name)}“, wenn {value}, und verlier{P~t} sie sonst"
  set(slot=memory(type=yes_no, who=P), value=no): "{P} verlier{P~t} die Marke „{id(slot.name)}“"

  cause: der Schritt „{id(event.id)}“ folgt
  cause(event=reveal): die Beschuldigung gilt
  cause(event=mistake): es zählt als Irrtum
  cause(event=joker_paid): "{der @joker} gleicht den Irrtum aus"
  cause(event=boss_falls): der Boss stürzt
  cause(event=all_recovered): die ganze Beute gilt als zurückgeholt
  cause(event=caught): der Beschuldigte wird beim Stehlen ertappt
  cause(event=nothing_found): die Durchsuchung ergibt nichts
  cause(event=shot): der Beschuldigte wird getroffen
  cause(event=settled): das Spiel kommt zur Ruhe
  cause(event=foul): es zählt als Regelverstoß

  for: "für {each(who):acc}: {body}"
  cancel: das Übliche entfällt{secret? unbemerkt} ({event})
  cancel(event=accusation): die Beschuldigung entfällt{secret? unbemerkt}{uncounted? und zählt nicht}
  cancel(event=reveal): die Beschuldigung entfällt{secret? unbemerkt} doch noch
  cancel(event=mistake): der Irrtum entfällt{secret? unbemerkt}
  cancel(event=shot): der Schuss entfällt{secret? unbemerkt}
  choose: "{by} wähl{by~t} {secret?heimlich }{candidates} {move?{called(move)}} {kept(slot)}"
  roll: das Los bestimmt {secret?verdeckt }{candidates} {move?{called(move)}} {kept(slot)}
  roll(sides=N): ein Würfel mit {N} Seiten wird {secret?verdeckt }geworfen {move?{called(move)}} {kept(slot)}
  roll(candidates=pick(among=1, to=6)): ein Würfel wird {secret?verdeckt }geworfen {move?{called(move)}} {kept(slot)}
  roll(candidates=pick(among=answers(or(answer(heads), answer(tails))))): eine Münze wird {secret?verdeckt }geworfen {move?{called(move)}} {kept(slot)}
  vote: "{by} stimm{by~t} {secret?geheim }{ballot(candidates)} {move?{called(move)}} {kept(slot)} {weighted(weight)}{tie_by? (bei Gleichstand liegt die Stichwahl bei {tie_by:dat})}{tie? (bei Gleichstand gilt {tie})}{majority? {backing(majority)}}"
  give: "{load(what)} geh{load(what)~t} {secret?heimlich }{unseen?unbemerkt }{out_of(source)} {into(target)} {gift?{gifted(what)} }{keep_roles?{no_recast(what)}|{recast(what)}}"
  give(target=P:me): "{P} {P~nimmt} {secret?heimlich }{unseen?unbemerkt }{load(what):acc} {out_of(source)} {gift?{gifted(what)} }{keep_roles?{no_recast(what)}|{recast(what)}}"
  give(source=P:me): "{P} {P~gibt} {secret?heimlich }{unseen?unbemerkt }{load(what):acc} {into(target)} {gift?{gifted(what)} }{keep_roles?{no_recast(what)}|{recast(what)}}"
  give(source=aside, target=box, keep_roles=no, onlookers=none): "{load(what)} komm{load(what)~t} {secret?heimlich }{unseen?unbemerkt }in die Kiste"
  swap: "{who} tausch{who~t} {secret?heimlich }{unseen?unwissentlich }den Tascheninhalt"
  silence: "{rule?die Regel „{id(rule)}“ von {who:dat} tritt|die Regeln von {who:dat} treten} unbemerkt außer Kraft{until? (Ende: {until})}"
  silence(rule=none): "{who} verlier{who~t} unbemerkt alle Fähigkeiten{until? (Ende: {until})}"
  protect: "{who} {who~kann} nicht beschuldigt werden{until? (Ende: {until})}"
  protect(until=accusation): "{who} {who~ist} vor der nächsten Beschuldigung sicher"
  set(slot=believes(P), value=role(R)): "{P} glaub{P~t}, {R} zu sein"
  set(slot=next_taker): die Kiste geht als Nächstes an {value:acc}
  accuse: "{by} beschuldig{by~t} {who:acc}"
  redirect: "stattdessen {who~wird} {who} beschuldigt"
  set(slot=seen_as(P), value=role(R)): "bei jedem Nachsehen erschein{P~t} {P} nun als {R}"
  set(slot=X, value=max(subtract(X, N), 0)): "{X} sinkt um {N:acc}, aber nicht unter 0"
  revive: "{who} {who~ist} wieder im Spiel"
  swap(onlookers=G): "{who} tausch{who~t} den Tascheninhalt {noticing(G)}"
  swap(who=union(P, you)): du tauschst {secret?heimlich }{unseen?unwissentlich }den Tascheninhalt mit {P:dat}
  swap(who=union(P, you), onlookers=G): du tauschst den Tascheninhalt mit {P:dat} {noticing(G)}
  give(onlookers=G, unseen=yes): "{load(what)} geh{load(what)~t} {out_of(source)} {into(target)} {noticing(G)} {gift?{gifted(what)} }{keep_roles?{no_recast(what)}|{recast(what)}}"

story:
  revealed: "{seat} {seat~wird} {known?|als {role} }aufgedeckt"
  recovered: "{boss} {boss~erhält} {worth} {worth~{@diamond.acc}|{@diamond.plural}} zurück"
  discarded: "{seat} zeig{seat~t} und verlier{seat~t} {item:acc}"
  eliminated: "{seat} scheid{seat~et} aus"
  told: "{witnesses} {witnesses~erfährt} vertraulich {facts}"
  told(facts=facts(public=yes)): alle erfahren {facts}
  facts: "{0}"
  fact(bare_fact(name=N), V): "„{id(N)}“: {V}"
  fact: "{0}: {1}"
  gave: "{things?{things} geh{things~t}|nichts geht} {out_of(source)} {into(target)}"
  gifted: "{seat} {seat~erhält} {diamonds} {diamonds~{@diamond.acc}|{@diamond.plural}} geschenkt"
  swapped: "{seats} tausch{seats~t} den Tascheninhalt"
  voted: "{tally?Stimmen: {tally}. Ergebnis|Ergebnis der Abstimmung}: {result}"
  votes: "{1} für {0:acc}"
  votes(known(P), N): "{N} für {P}"
  cancelled: der Schritt „{id(event.id)}“ entfällt
  cancelled(event=accusation): die Beschuldigung entfällt
  cancelled(event=reveal): die Beschuldigung entfällt
  silenced: "{rule?die Regel „{id(rule)}“ von {seats:dat} tritt|die Regeln von {seats:dat} treten} außer Kraft"
  protected: "{seats} {seats~kann} nicht beschuldigt werden{until? (Ende: {until})}"
  accused: "{accuser} beschuldig{accuser~t} {seat:acc}"
  redirected: "stattdessen {seat~wird} {seat} beschuldigt"
  revived: "{seat} {seat~ist} wieder im Spiel"

when:
  other: beim Schritt „{id(id)}“
  box_returns: wenn die Kiste zurückkehrt
  settled: immer wenn wieder Ruhe einkehrt
  before_accusation: vor einer Beschuldigung
  before_accusation(given=more(accusations, 0)): vor jeder Beschuldigung außer der ersten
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
  joker_paid: wenn der Boss {einen @joker} gezahlt hat
  joker_paid(accused=P): wenn der Boss {P:acc} beschuldigt und dafür {einen @joker} zahlt
  boss_falls: wenn der Boss zu stürzen droht
  all_recovered: wenn die ganze Beute zurück ist
  caught: wenn der Beschuldigte beim Stehlen ertappt wird
  caught(accused=P): wenn {P} beim Stehlen ertappt {P~wird}
  nothing_found: wenn eine Durchsuchung nichts ergibt
  shot: wenn auf den Beschuldigten geschossen wird
  shot(accused=P): wenn auf {P:acc} geschossen wird
  box_arrives: wenn ein Spieler die Kiste erhält
  box_arrives(taker=P): wenn {P} die Kiste {P~erhält}
  takes: wenn ein Spieler in die Kiste gegriffen hat
  takes(taker=P): wenn {P} in die Kiste gegriffen {P~hat}
  box_leaves: wenn ein Spieler die Kiste weitergibt
  box_leaves(taker=P): wenn {P} die Kiste weiter{P~gibt}
  lap_begins: wenn die Kiste eine Runde beginnt
  time_up: "wenn die Zeit abgelaufen ist"

instead:
  other: das ersetzt den üblichen Ablauf{usual? ({usual})}
  caught: niemand wird ertappt
  accusation: die Beschuldigung hat keine weiteren Folgen
  reveal: das zählt nicht als Irrtum
  reveal(hidden=yes): "mehr geschieht nicht: Der Beschuldigte wird nicht aufgedeckt, und das zählt nicht als Irrtum"
  reveal(hidden=yes, accused=you): deine Rolle bleibt geheim; das zählt nicht als Irrtum
  mistake: der Irrtum kostet den Boss nichts weiter
  boss_falls: das Spiel geht weiter
  all_recovered: das Spiel geht weiter

rule:
  offer: "{who} {who~darf} {secret?heimlich }{move}"
  accepted: dann <invert>{0}
  next: danach <invert>{0}
  otherwise: sonst <invert>{0}
  displacing: "{0} (das hat Vorrang vor {1?{1:dat}|anderen Rollen})"
  futile: "dieser Schritt kann nie etwas bewirken: {0}"
  never: diese Regel kann nie greifen
  anyway: in jedem Fall <invert>{0}
  nothing: nichts geschieht
  usual: "{0} (`{id}`), normalerweise"
  opening: "{once?einmal pro Spiel{shared? und Spieler}, }{when}{each?, für {each:acc}}{condition?{joined? und|, falls} {condition}}{out?, auch nach dem Ausscheiden}{powerless?, auch ohne Fähigkeiten}{by_looks?, dem Anschein nach}, <invert>{steps}"
  first_case: der erste passende dieser Fälle tritt ein
  case: falls {condition}, <invert>{steps}
  last_case: in jedem anderen Fall <invert>{0}
  wins_if: "{who} gewinn{who~t} am Ende, wer auch sonst gewinnt"
  wins_if(condition=C): "{who} gewinn{who~t} am Ende, falls jetzt {C}"
  wins_when_out: "{who} {who~kann} auch ausgeschieden noch gewinnen{condition?, falls jetzt {condition}}"

series:
  games: nach so vielen Partien wie {0}
  games(N:digits): nach {N} Partie{N~|n}
  games(players): nach so vielen Partien, wie es Spieler gibt
  target: bei so vielen Punkten eines Spielers wie {0}
  target(N:digits): bei {N} Punkt{N~|en} eines Spielers
  ends_if: nach einer Partie, wenn {0}
  ends: eine Serie endet {0}
  won: "{by?sie ist ein Sieg für {by:acc}|wer dann die meisten Punkte hat, gewinnt sie; bei Gleichstand gewinnen mehrere}"
  next_boss: die nächste Partie wird von {0:dat} geleitet
  next_boss(everyone): die nächste Partie leitet der Spieler links von {dem @boss_role}
  tie: bei Gleichstand ist es der Erste von ihnen links von {dem @boss_role}; trifft es auf niemanden zu, der nächste Spieler links
  option: vor jeder Partie wird {0} auf {1:acc} gesetzt
  option(option(type=yes_no), V): die Option „{0.0}“ gilt nur in einer Partie, in der {V}

fact:
  team: "{0} gehör{0~t} zum Team {1}{endings?, das bei {endings} gewinnt}"
  team(you, T): du gehörst zum Team {T}{endings? und gewinnst, wenn das Spiel mit {endings} endet}
  team(you, T, boss=yes): du gewinnst mit {dem @boss_role}
  team(you, T, like=R): du gewinnst in denselben Fällen wie {holder(R)}
  ending: endet das Spiel mit {0}, geht der Sieg an {1:acc}
  wins_if: "{0} gewinn{0~t}, wenn {1}"
  wins_if(P, yes): "{P} gewinn{P~t} bei jedem Spielende"
  wins_if(you, C, at_end=yes): du gewinnst, wenn am Spielende {C}
  wins_when_out: "{0} {0~kann} auch ausgeschieden gewinnen, wenn {1}"
  wins_when_out(P, yes): "{P} {P~kann} auch ausgeschieden gewinnen"
  wealth: das Vermögen von {0:dat} zählt {1} mehr
  passes_for: beim Aufdecken erschein{0~t} {0} als {1}
  take_if: diesen Chip darf man nur nehmen, wenn {1}
  take_item_if: dieses Stück darf man nur nehmen, wenn {0}
  only_with_diamonds: dieses Stück darf man nur nehmen, wenn man auch {@diamond.plural} nimmt
  diamonds_with_token: zu diesem Chip darf man bis zu {1} {1~{@diamond.dat}|{@diamond.plural.dat}} nehmen
  memory: zu Beginn ist {0} {1}
  memory(M:yes_no, yes): zu Beginn gilt, dass {M}
  worth: "{0} ist {1} {1~{@diamond.acc}|{@diamond.plural}} wert"
  worth(I, 0): "{I} ist nichts wert"
  extra: "{0} davon komm{0~t} zusätzlich zu den üblichen Stücken in die Kiste"
  won_on_points: wer die meisten Punkte hat, gewinnt
  won_by: ein Sieg für {0:acc}
  brought: "dazu führt eine {0?Regel von {0:dat}|allgemeine Regel}{1?, mit einem Sieg für {1:acc}}"
  score: "Punkte für {who:acc}: {points}"
  illegal: "{applies?wenn {applies}, ist eine Mischung|eine Mischung ist} nur zulässig, wenn {require}"
  custom: "{applies?wenn {applies}, ist eine Mischung|eine Mischung ist} nur Standard, wenn {require}"
  note: "{applies?wenn {applies}, ist eine Mischung|eine Mischung ist} besser, wenn {require}"
  aside: zu Beginn lieg{0~t} {0} davon außerhalb der Kiste
  in_box_as: in der Kiste sieht dieser Chip aus wie der Chip „{0}“
  laps: die Zahl der Runden der Kiste ist {0}
  laps(N:digits): die Kiste macht {N} Runden
  backwards: die Kiste geht nach rechts, wenn {0}
  backwards(yes): die Kiste geht nach rechts
  first_player: jede Runde beginnt bei {0:dat}
  skip_if: die Kiste überspringt einen Spieler, wenn {0}
  may_add: in einer späteren Runde darf ein Spieler mehr Beute nehmen, wenn {0}
  may_add(yes): in einer späteren Runde darf ein Spieler mehr Beute nehmen und legt dann einen Chip zurück, der nicht dazu passt
  may_swap: in einer späteren Runde darf ein Spieler das Genommene zurücklegen und einen Chip nehmen, wenn {0}
  may_swap(yes): in einer späteren Runde darf ein Spieler das Genommene zurücklegen und einen Chip nehmen
  may_put_back: in einer späteren Runde darf ein Spieler {@diamond.plural} zurücklegen, statt etwas zu nehmen, wenn {0}
  may_put_back(yes): in einer späteren Runde darf ein Spieler {@diamond.plural} zurücklegen, statt etwas zu nehmen
  may_take_from_bag: ein Spieler darf in den Beutel sehen und seinen Chip von dort nehmen, wenn {0}
  may_take_from_bag(yes): ein Spieler darf in den Beutel sehen und seinen Chip von dort nehmen
  seen_as: wer die Rolle von {0:dat} ansieht, sieht „{1}“
  clock: "{each?für jede Beschuldigung|ab der Rückkehr der Kiste} hat der Boss {0} Zeit"
  wins_by: "{0} gewinn{0~t}, wenn eine {1?Regel von {holder(1):dat}|allgemeine Regel} es sagt"
  wins_by(P, I:item): "{0} gewinn{0~t}, wenn die Regeln von {I:dat} es sagen"
