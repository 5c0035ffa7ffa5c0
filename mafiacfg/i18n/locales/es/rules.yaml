# Model-translated. No phrase needs the gender of a name, except those that spell the name out.
word:
  "yes": sí
  "no": "no"
  none: ninguno
  you: "[|tú|ti]<you>"
  your_target: el jugador que señales
  own_item: esta pieza
  own_token: "tu ficha"
  me: este jugador
  it: ese jugador
  holder: el personaje «{0}»
  holder(I:item): quien tiene {I}
  role: "{0}"
  roles: "{0}"
  item: el objeto «{0}»
  item("Diamante falso"): el Diamante falso
  item("Diamante de vidrio"): el Diamante de vidrio
  item("Rubí"): el Rubí
  team: "«{0}»"
  whole_team: el bando {0}
  ending_named: "«{0}»"
  mix: el número de {0.plural?{0.plural}|piezas «{0.0}»} en la mezcla
  option: la opción «{0}»
  id: "{0}"
  id(heads): cara
  id(tails): cruz
  id(unmask): desenmascarar
  id(guess): adivinar
  id(flip): lanzar
  id(bet): apostar
  id(swap): intercambiar
  id(poison): envenenar
  id(rob): robar
  id(predict): predecir
  id(name): nombrar
  id(try): intentar
  id(favour): favor
  id(catches): capturas
  id(has_stolen): ha robado
  id(caught_stealing): robo descubierto
  id(hero): héroe
  id(guilty): culpable
  id(innocent): inocente
  id(was_right): acierto
  id(glass_found): vidrio hallado
  id(caught): capturas
  id(bet_on): apostar
  id(point_at): señalar
  id(drug): drogar
  id(has_fooled): ha engañado
  one_of: uno de {0:de}
  one_of(everyone): cualquier jugador
  one_of(except(everyone, :me)): otro jugador
  one_of(except(suspects, :me)): "otro jugador en juego (salvo el jefe)"
  one_of(except(in_play, :me)): otro jugador en juego
  one_of(richest(G)): el más rico entre {G:stressed} (uno solo, si hay empate)
  one_of(poorest(G)): el más pobre entre {G:stressed} (uno solo, si hay empate)
  one_of(suspects): "un jugador en juego (salvo el jefe)"
  one_of(in_play): un jugador en juego
  one_of(where(G, not(is_revealed(it)))): "{one_of(G)} que no esté al descubierto"
  one_of(where(G, not(equal(role_of(it), role(R))))): "{one_of(G)} que no sea {R}"
  one_of(where(G, equal(role_of(it), role(R)))): "{one_of(G)} que sea {R}"
  one_of(where(G, more(loot_of(it), 0))): "{one_of(G)} que tenga botín"
  one_of(except(G, H)): "{one_of(G)}, salvo {H:stressed}"
  one_of(all_of_role(role(R))): un jugador en juego que sea {R}
  one_of(revealed): un jugador ya descubierto
  one_of(union(left_of(:me), right_of(:me))): un vecino
  fact: "{0}"
  fact(tokens_at(X:place)): qué fichas hay en {X}
  fact(count(all_of_role(role(plural=R)))): cuántos jugadores en juego son {R}
  fact(count(where(G, equal(role_of(it), role(plural=R))))): cuántos de {G:de} son {R}
  fact(seen_as(P)): qué rol parec{P~e} tener {P}
  bare_fact: "«{id(name)}» ({0:stressed})"
  fact(union): quiénes son {0:stressed}, pero no quién es quién
  fact(X:yes_no): si {X}
  fact(X:player): quién {X~es} {X:stressed}
  fact(X:players): "{X~quién|quiénes} {X~es} {X:stressed}"
  fact(stash): de cuánto es la reserva
  fact(loot_of(P)): cuánto botín {P~tiene} {P}
  fact(count(both(all_of_role(role(plural=R)), G))): cuántos de {G:de} son {R} en juego

  memory: lo anotado como «{id(name)}»{who? para {who:para}}
  memory(type=player): el jugador «{id(name)}»{who? de {who:de}}
  memory(type=players): los jugadores anotados como «{id(name)}»{who? para {who:para}}
  memory(type=player, who=:me): el jugador «{id(name)}»
  memory(type=players, who=:me): los jugadores anotados como «{id(name)}»
  memory(type=number): el contador «{id(name)}»{who? de {who:de}}
  memory(type=yes_no): la marca «{id(name)}» {not?no }está puesta
  memory(type=yes_no, who=P): "{P} {not?no }{P~tiene} la marca «{id(name)}»"
  memory(source=choose, by=you, type=player): el jugador que elijas
  memory(source=choose, by=you, type=players): los jugadores que elijas
  memory(source=choose, by=you, type=number): el número que elijas
  memory(source=choose, by=you, type=answer): tu respuesta
  option(type=number): el valor de la opción «{0}»
  option(type=yes_no): la opción «{0}» está {not?desactivada|activada}

  players: el número de jugadores
  nobody: nadie
  boss: el jefe
  accused: el acusado
  offender: el infractor
  victim: el eliminado
  target: el jugador señalado
  everyone: todos los jugadores
  in_play: los jugadores en juego
  suspects: los sospechosos
  revealed: los jugadores descubiertos
  protected: los jugadores protegidos
  ever_accused: los jugadores ya acusados
  winners: los ganadores
  ending: el final
  jokers: el número de {@joker.plural} restantes
  stash: la reserva
  stolen: el valor de todo lo robado
  missing: el valor que aún falta
  accusations: el número de acusaciones
  cancelled_accusations: el número de acusaciones anuladas
  subtract(accusations, cancelled_accusations): el número de acusaciones no anuladas
  box_diamonds: el número de {@diamond.plural} en la caja
  box_empty: la caja {not?no }está vacía
  last_seat: el último jugador {not?no }tiene la caja

  role_of: el rol de {0:de}
  seen_as: el rol aparente de {0:de}
  team_of: el bando de {0:de}
  wealth_of: la riqueza de {0:de}
  loot_of: el botín de {0:de}
  right_of: el jugador a la derecha de {0:de}
  left_of: el jugador a la izquierda de {0:de}
  seat_of: el número de asiento de {0:de}
  is_revealed: "{0} {not?no }{0~está} al descubierto"
  is_in_play: "{0} {0~está} {not?fuera|en juego}"
  is_solo: "{0} {not?no }es una victoria en solitario"

  all_of_role: los jugadores en juego que tienen {0}
  all_of_role(role(R)): los jugadores en juego con el rol {R}
  all_of_role(role("Ladrón")): los Ladrones en juego
  all_of_role(role("Agente")): los Agentes en juego
  all_of_role(role("Leal")): los Leales en juego
  all_of_role(role("Espía")): los Espías en juego
  all_of_roles: los jugadores en juego cuyo rol figura en {0}
  all_of_roles(roles(R)): los jugadores en juego con el rol {R}
  all_of_team: los jugadores en juego de {0}
  all_of_team(team(T)): los jugadores en juego del bando «{T}»
  holders: los jugadores en juego que tienen {0}
  holds: "{0} {not?no }{0~tiene} {1}"
  richest: el más rico entre {0:stressed}<one>
  richest(all_of_role(role("Ladrón"))): el Ladrón más rico en juego<one>
  poorest: el más pobre entre {0:stressed}<one>
  poorest(all_of_role(role("Ladrón"))): el Ladrón más pobre en juego<one>
  count: el número de {0:de}
  count(G:player): el número de jugadores entre {G:stressed}
  count(union): el número de jugadores entre {0:stressed}
  total_wealth: la riqueza total de {0:de}
  both: los que están tanto entre {0:stressed} como entre {1:stressed}
  both(G, in_play): "{G:same} que siguen en juego"
  both(G:player, in_play): "{G:same} (si sigue en juego)<one>"
  both(A, richest(G)): el más rico entre {G:stressed} (si está entre {A:stressed})<one>
  first: el primero, por orden de asiento, de {0:de}
  first(richest(G)): "{0:same} (si hay empate, el primero por orden de asiento)"
  first(poorest(G)): "{0:same} (si hay empate, el primero por orden de asiento)"
  min: el menor entre {0} y {1}
  max: el mayor entre {0} y {1}

  add: "{0} más {1}"
  subtract: "{0} menos {1}"
  multiply: "{0} por {1}"
  union: "[{0:stressed} y {1:stressed}|{0:stressed} y {1:stressed}|{0:a} y a {1:a}|{0:de} y de {1:de}|{0:para} y para {1:para}]<joint>"
  except: "{0:same} salvo {1:stressed}"
  except(suspects, :me): los demás sospechosos
  except(everyone, :me): los demás jugadores
  except(in_play, :me): los demás jugadores en juego
  if: "[{1:stressed}|{1:same}] si {0}, y si no, {2:stressed}"
  if(C, A:digits, B:digits): "{B} ({A} si {C})"
  not: no es cierto que {0}
  and: "{0} y {1}"
  or: "{0} o {1}"
  less: "{0} es {not?al menos|menor que} {1}"
  at_most: "{0} es {not?mayor que|como mucho} {1}"
  more: "{0} es {not?como mucho|mayor que} {1}"
  more(jokers, 0): el jefe {not?no tiene {ningún @joker}|tiene {algún @joker}}
  more(missing, 0): "{not?no falta nada|falta parte} del botín"
  more(loot_of(P), 0): "{P} {not?no }{P~tiene} botín"
  more(mix(R), 0): la mezcla {not?no }incluye «{R.0}»
  more(count(all_of_role(role(R))), 0): "{not?nadie|alguien} en juego es {R}"
  more(count(G), 0): "{not?no hay nadie|hay alguien} entre {G:stressed}"
  more(accusations, 0): "{not?aún no ha habido ninguna|ya ha habido alguna} acusación"
  more(count(where(G, C)), 0): hay {one_of(0.0)}
  more(seat_of(P), seat_of(Q)): "{P} {not?no }{P~está} después de {Q:de}"
  at_least: "{0} es {not?menor que|al menos} {1}"
  at_least(players, N): hay {not?menos de|al menos} {N} jugadores
  at_least(accusations, N:digits): el jefe ha hecho {not?menos de|al menos} {N} acusaci{N~ón|ones}
  among: "{0} {not?no }{0~está} entre {1:stressed}"
  among(G:players, H): "{G} {not?no }{G~está} {G~|todos }entre {H:stressed}"
  among(P:player, winners): "{P} {not?no }gan{P~a}"
  among(P:player, suspects): "{P} {not?no }{P~está} bajo sospecha"
  among(P:player, richest(G)): "{P} {not?no }{P~tiene} la mayor riqueza entre {G:stressed}"
  among(P:player, poorest(G)): "{P} {not?no }{P~tiene} la menor riqueza entre {G:stressed}"
  among(P:player, ever_accused): "{P} {not?nunca }{P~ha} recibido una acusación"
  role_in: "{0} {not?no }figura en {1}"
  role_in(X, roles(R)): "{X} {not?no }es {R}"
  role_in(role(R), roles_of(G)): el rol {R} {not?no }está entre los de {G:de}
  role_in(role_of(P), roles(R)): "{P} {not?no }{P~es} {R}"
  equal: "{0} {not?no }{0~es} {1:stressed}"
  equal(A:yes_no, B): "{not?no }es igual de cierto que {A} y que {B}"
  equal(A:players, B): "{A} {not?no }coincid{A~ir} con {B:stressed}"
  equal(A, P:me): "{P} {not?no }{P~es} {A}"
  equal(A, nobody): "{A} {not?es alguien|no es nadie}"
  equal(role_of(P), role(R)): "{P} {not?no }{P~es} {R}"
  equal(seen_as(P), role(R)): "{P} {not?no }aparent{P~a} ser {R}"
  equal(team_of(P), team(T)): "{P} {not?no }{P~es} del bando «{T}»"
  equal(team_of(P), none): "{P} {not?|no }{P~tiene} bando"
  equal(ending, ending_named(E)): la partida {not?no }acaba en «{E}»
  equal(jokers, 0): el jefe {not?tiene {algún @joker}|no tiene {ningún @joker}}
  equal(missing, 0): "{not?falta parte|no falta nada} del botín"
  equal(loot_of(P), 0): "{P} {not?|no }{P~tiene} botín"
  equal(mix(R), 0): la mezcla {not?|no }incluye «{R.0}»
  equal(count(all_of_role(role(R))), 0): "{not?alguien|nadie} en juego es {R}"
  equal(count(both(G, H)), N:digits): "{not?no }hay exactamente {N} de {G:de} {within(H)}"
  equal(count(both(G, H)), 0): "{not?alguno|ninguno} de {G:de} está {within(H)}"
  equal(ending, memory(source=choose, by=you)): la partida {not?no }acaba como predijiste
  at_least(count(both(G, H)), N:digits): hay {not?menos de|al menos} {N} de {G:de} {within(H)}
  at_least(loot_of(P), N:digits): "{P} {P~tiene} un botín de {not?menos de|al menos} {N}"
  within: entre {0:stressed}
  within(in_play): aún en juego
  equal(memory(source=set, who=none), nobody): "{not?alguien|nadie} cuenta como «{id(0.name)}»"

  each: cada uno de {0:de}<one>
  each(suspects): cada sospechoso<one>
  each(in_play): cada jugador en juego<one>
  each(everyone): cada jugador<one>
  where: "{0:same} (cada uno solo si {1})"
  where(G, equal(role_of(it), role(R))): los jugadores con el rol {R} entre {G:stressed}
  where(G, equal(role_of(it), role("Ladrón"))): los Ladrones entre {G:stressed}
  where(G, not(equal(role_of(it), role(R)))): "{G:same} que no tienen el rol {R}"
  where(G, more(loot_of(it), 0)): "{G:same} que tienen botín"
  where(G, not(is_revealed(it))): "{G:same} que no están al descubierto"
  highest: aquellos de {0:de} para quienes {1} es mayor
  lowest: aquellos de {0:de} para quienes {1} es menor
  total: la suma, entre {0:stressed}, de {1}
  divide: "{0} entre {1} (redondeando hacia abajo)"
  remainder: el resto de dividir {0} entre {1}
  equal(remainder(N, 2), 0): "{N} {N~es} un número {not?impar|par}"
  equal(remainder(N, 2), 1): "{N} {N~es} un número {not?par|impar}"
  roles_of: los roles de {0:de}<many>
  count_roles: el número de {0}
  first_role: el primer rol entre {0}
  believes: el rol que {0} cre{0~e} tener
  right_in_play: el primer jugador en juego a la derecha de {0:de}
  left_in_play: el primer jugador en juego a la izquierda de {0:de}
  union(left_of(P), right_of(P)): los dos vecinos de {P:de}
  union(left_in_play(P), right_in_play(P)): los dos vecinos en juego de {P:de}
  is_silenced: las reglas de {0:de} {not?no }están anuladas

  taker: el jugador que tiene la caja
  box: la caja
  bag: la bolsa
  aside: el material apartado
  stash_place: la reserva
  diamonds_at: el número de {@diamond.plural} en {0}
  diamonds_at(P:player): el número de {@diamond.plural} que {P~tiene} {P}
  tokens_at: las fichas de {0}<many>
  tokens_at(P:player): la ficha de {P:de}
  lies_at: "{1} {not?no }está en {0}"
  lies_at(P:player, I): "{P} {not?no }{P~tiene} {I}"
  into: a {0:a}
  into(aside): fuera del juego
  recast: ""
  recast(N:number): (ganar o perder botín puede cambiar un rol)
  recast(N:digits): (ganar o perder botín puede cambiar un rol)
  no_recast: "(nadie cambia de rol)"
  gifted: "(como regalo, que no hay que recuperar)"
  load: "{0}"
  load(N:number): "{tantos @diamond.plural} como {N}<many>"
  load(N:digits): hasta {diamonds(N)}<many>
  load(1): 1 {@diamond}
  load(R:role): la ficha de {R}
  load(role(R)): una ficha de {R}
  load(if(C, A:digits, B:digits)): hasta {diamonds(B)} ({A} si {C})<many>

  answer: "«{id(0)}»"
  answers: "{0}"
  pick: "{one_of(among)}"
  pick(type=player): a {one_of(among):a}
  pick(type=players): a {count} de {among:de}
  pick(type=players, count=1): a {one_of(among):a}
  pick(type=number): un número de {among} a {to}
  pick(type=yes_no): sí o no
  pick(among=answers): "{among}"
  pick(among=roles): un rol ({among})
  weighted: (cada uno con tantos votos como {0})
  weighted(1): ""
  kept: (que será {0})
  kept(memory): (se anota como «{id(0.name)}»)
  kept(memory(source=S)): ""
  kept(memory(source=choose, by=none)): (se anota como «{id(0.name)}»)
  kept(memory(type=player, source=none)): como jugador «{id(0.name)}»
  kept(memory(type=player, source=choose, by=none)): como jugador «{id(0.name)}»
  called: "(jugada llamada «{id(0)}»)"
  backing: (los que votaron por el resultado se anotan como «{id(0.name)}»)
  backing(memory(source=S)): ""
  memory(source=choose, by=P): la respuesta elegida por {P:para}
  memory(source=choose, by=P, type=player): el jugador elegido por {P:para}
  memory(source=choose, by=me, type=player): el jugador elegido
  memory(source=choose, by=me, type=answer): la respuesta elegida
  memory(source=choose, by=P, type=players): los jugadores elegidos por {P:para}
  memory(source=choose, by=P, type=number): el número elegido por {P:para}
  memory(source=choose, by=P, type=role): el rol elegido por {P:para}
  memory(source=choose, by=P, type=yes_no): "{P} {not?no }{P~ha} dicho que sí"
  memory(source=roll, type=answer): el resultado
  memory(source=roll, type=player): el jugador sorteado
  memory(source=roll, type=players): los jugadores sorteados
  memory(source=roll, type=number): el número obtenido
  memory(source=roll, type=role): el rol sorteado
  memory(source=roll, type=yes_no): el azar dice que {not?no|sí}
  memory(source=vote, type=T): el resultado de la votación
  memory(source=vote, type=player): el jugador más votado
  memory(source=vote, type=yes_no): "{not?no }gana el sí"
  memory(source=majority, type=players): los que votaron por el resultado
  lap: el número de la vuelta
  equal(lap, N:digits): "{not?no }es la vuelta {N}"
  more(count_roles(tokens_at(P:player)), 0): "{P} {not?no }{P~tiene} ficha"
  more(wealth_of(P), wealth_of(Q)): "{P} {not?no }{P~tiene} más riqueza que {Q:stressed}"
  yet_to_take: los jugadores que aún no han recibido la caja
  next_taker: el siguiente jugador en recibir la caja
  took_role: lo último que se tomó {not?no }dio el papel de {0}
  took_item: "{0} {not?no }estaba entre lo último que se tomó"
  saw_tokens: las fichas de la caja vistas por {0:stressed}<many>
  saw_diamonds: el número de {@diamond.plural} que había en la caja al verla {0}
  accuser: "el acusador"
  accusable: "los jugadores acusables"
  one_of(except(accusable, :me)): otro jugador al que se pueda acusar
  one_of(accusable): "un jugador acusable"
  except(everyone, in_play): "los jugadores eliminados"
  one_of(except(everyone, in_play)): "un jugador eliminado"
  teams: "{0}"
  endings: "{0}"
  pick(type=team): "un bando{among? ({among})}"
  pick(type=ending): "un final{among? ({among})}"
  memory(source=choose, by=P, type=team): "el bando elegido por {P:para}"
  memory(source=choose, by=P, type=ending): "el final elegido por {P:para}"
  memory(source=roll, type=team): "el bando sorteado"
  memory(source=roll, type=ending): "el final sorteado"
  noticing: "(solo lo not{0~a} {0:stressed})"
  minutes: "tantos minutos como {0}"
  minutes(N:digits): "{N} minuto{N~|s}"
  seconds: "tantos segundos como {0}"
  seconds(N:digits): "{N} segundo{N~|s}"

  # A series
  game_number: el número de esta partida
  equal(game_number, N:digits): esta {not?no }es la partida {N}
  first_boss: "{el @boss_role}"
  leaders: los jugadores en cabeza
  among(P:player, leaders): "{P} {not?no }{P~está} en cabeza"
  points_of: la puntuación de {0:de} en la serie
  games_won: el número de victorias de {0:de}
  games_led: el número de partidas dirigidas por {0:stressed}
  score_of: la puntuación de {0:de} en esta partida
  highest(G, points_of(it)): el jugador con más puntos entre {G:stressed}<one>
  highest(highest(everyone, points_of(it)), games_won(it)): el jugador con más puntos y, si hay empate, con más victorias<one>
  lowest(G, points_of(it)): el jugador con menos puntos entre {G:stressed}<one>
  lowest(winners, points_of(it)): el ganador con menos puntos<one>
  lowest(everyone, points_of(it)): el jugador con menos puntos<one>
  lowest(everyone, games_led(it)): el jugador que ha dirigido menos partidas<one>
  both(winners, P:player): "{P:same} (en caso de victoria)<one>"
  except(everyone, winners): los perdedores

effect:
  if: "si {condition}, {then}{otherwise?; si no, {otherwise}}"
  end: la partida acaba en {ending}, con victoria para {winners:para}{ending.winners? y para {ending.winners:para}}
  end(winners=nobody): la partida acaba en {ending}{ending.winners?, con victoria para {ending.winners:para}}
  end(winners=you, ending=ending_named(winners=none)): ganas de inmediato
  end(winners=nobody, ending=ending_named(winners=you)): ganas de inmediato
  eliminate: "{who} qued{who~a} fuera"
  reveal: "{who} qued{who~a} al descubierto"
  reveal(who=you, token=T): "enseñas {T}"
  reveal(who=you): enseñas tu rol
  reveal(who=union(P, you)): "{P:stressed} y tú enseñáis vuestros roles"
  recover: el jefe recupera el botín de {who:de}
  discard: "{who} enseñ{who~a} y descart{who~a} {item}"
  tell(who=everyone): se anuncia {facts}
  tell: "{who} averigu{who~a} en privado {facts}"
  tell(who=G:players, facts=fact(G)): "{G} {G~se reconoce|se reconocen|te reconoces|os reconocéis} en privado"

  set: "{slot} pasa a ser {value:stressed}{unseen?, sin que nadie lo note}"
  set(slot=boss): "{value} pas{value~a} a ser el jefe"
  set(slot=role_of(P), value=role(R)): "{P} pas{P~a} a ser {R}{unseen? sin saberlo}"
  set(slot=team_of(P), value=team(T)): "{P} pas{P~a} al bando «{T}»{unseen? sin saberlo}"
  set(slot=team_of(P), value=none): "{P} dej{P~a} de tener bando{unseen? sin saberlo}"
  set(slot=X, value=add(X, N)): "{X} aumenta en {N}"
  set(slot=X, value=subtract(X, N)): "{X} disminuye en {N}"
  set(slot=jokers, value=add(jokers, N)): el jefe recibe {N} {N~{@joker}|{@joker.plural}} más
  set(slot=jokers, value=subtract(jokers, N)): el jefe paga {N} {N~{@joker}|{@joker.plural}}
  set(slot=memory(type=player)): "{value} cuent{value~a} como «{id(slot.name)}»{slot.who? para {slot.who:para}}"
  set(slot=memory(type=players)): "{value} cuent{value~a} como «{id(slot.name)}»{slot.who? para {slot.who:para}}"
  set(slot=memory(type=yes_no)): la marca «{id(slot.name)}»{slot.who? de {slot.who:de}} recuerda si {value}
  set(slot=memory(type=yes_no), value=yes): se pone la marca «{id(slot.name)}»
  set(slot=memory(type=yes_no, who=P), value=yes): "{P} recib{P~ir} la marca «{id(slot.name)}»"
  set(slot=memory(type=yes_no), value=no): se quita la marca «{id(slot.name)}»{slot.who? de {slot.who:de}}
  set(slot=memory(type=yes_no, who=P)): "{P} recib{P~ir} la marca «{id(slot.name)}» si {value}, y si no, la pierd{P~e}"
  set(slot=memory(type=yes_no, who=P), value=no): "{P} pierd{P~e} la marca «{id(slot.name)}»"

  cause: sigue el paso «{id(event.id)}»
  cause(event=reveal): la acusación sigue adelante
  cause(event=mistake): cuenta como un error
  cause(event=joker_paid): "{el @joker} salda el error"
  cause(event=boss_falls): el jefe cae
  cause(event=all_recovered): todo el botín se da por recuperado
  cause(event=caught): pillan robando al acusado
  cause(event=nothing_found): el registro no da fruto
  cause(event=shot): el acusado recibe el disparo
  cause(event=settled): vuelve la calma
  cause(event=foul): cuenta como una infracción

  for: para {each(who)}, {body}
  cancel: lo que suele ocurrir {event} se anula{secret? en secreto}
  cancel(event=accusation): la acusación se anula{secret? en secreto}{uncounted? y cuenta como no hecha}
  cancel(event=reveal): la acusación acaba anulándose{secret? en secreto}
  cancel(event=mistake): el error se anula{secret? en secreto}
  cancel(event=shot): el disparo se anula{secret? en secreto}
  choose: "{by} elig{by~e} {secret?en secreto }{candidates} {move?{called(move)}} {kept(slot)}"
  roll: se elige al azar {secret?y en secreto }{candidates} {move?{called(move)}} {kept(slot)}
  roll(sides=N): se tira {secret?en secreto }un dado de {N} caras {move?{called(move)}} {kept(slot)}
  roll(candidates=pick(among=1, to=6)): se tira {secret?en secreto }un dado {move?{called(move)}} {kept(slot)}
  roll(candidates=pick(among=answers(or(answer(heads), answer(tails))))): se lanza {secret?en secreto }una moneda {move?{called(move)}} {kept(slot)}
  vote: "{by} vot{by~a} {secret?en secreto }{candidates} {move?{called(move)}} {kept(slot)} {weighted(weight)}{tie_by? (si hay empate, la elección entre lo empatado queda en manos de {tie_by:de})}{tie? (si hay empate, cuenta como {tie:stressed})}{majority? {backing(majority)}}"
  give: "{load(what)} pas{load(what)~a} {secret?en secreto }de {source:de} {into(target)}{unseen?, sin que nadie lo note} {gift?{gifted(what)} }{keep_roles?{no_recast(what)}|{recast(what)}}"
  give(target=P:me): "{P} tom{P~a} {secret?en secreto }{load(what)} de {source:de}{unseen?, sin que nadie lo note} {gift?{gifted(what)} }{keep_roles?{no_recast(what)}|{recast(what)}}"
  give(source=P:me): "{P} pas{P~a} {secret?en secreto }{load(what)} {into(target)}{unseen?, sin que nadie lo note} {gift?{gifted(what)} }{keep_roles?{no_recast(what)}|{recast(what)}}"
  give(source=aside, target=box, keep_roles=no, onlookers=none): se {load(what)~añade|añaden} {secret?en secreto }{load(what)} a la caja{unseen?, sin que nadie lo note}
  swap: "{who} intercambi{who~a} {secret?en secreto }los bolsillos{unseen? sin saberlo}"
  silence: "{rule?la regla «{id(rule)}» de {who:de} se anula|las reglas de {who:de} se anulan} en secreto{until? (esto acaba {until})}"
  silence(rule=none): "{who} pierd{who~e} {who~sus|sus|tus|vuestros} poderes sin saberlo{until? (esto acaba {until})}"
  protect: "{who} qued{who~a} a salvo de acusaciones{until? (esto acaba {until})}"
  protect(until=accusation): "{who} qued{who~a} a salvo de la próxima acusación"
  set(slot=believes(P), value=role(R)): "{P} cre{P~e} ser {R}"
  set(slot=next_taker): "{value} recib{value~ir} la caja a continuación"
  accuse: "{by} acus{by~a} a {who:a}"
  accuse(who=you): "{by} te acus{by~a}"
  redirect: "la acusación pasa a {who:a}"
  set(slot=seen_as(P), value=role(R)): "ante cualquier mirada, {P} aparent{P~a} ahora ser {R}"
  set(slot=X, value=max(subtract(X, N), 0)): "{X} disminuye en {N}, sin bajar de 0"
  revive: "{who} vuelv{who~e} al juego"
  swap(onlookers=G): "{who} intercambi{who~a} los bolsillos {noticing(G)}"
  swap(who=union(P, you)): intercambias {secret?en secreto }los bolsillos con {P:stressed}{unseen? sin que ninguno lo sepa}
  swap(who=union(P, you), onlookers=G): intercambias los bolsillos con {P:stressed} {noticing(G)}
  give(onlookers=G, unseen=yes): "{load(what)} pas{load(what)~a} de {source:de} {into(target)} {noticing(G)} {gift?{gifted(what)} }{keep_roles?{no_recast(what)}|{recast(what)}}"

story:
  revealed: "{seat} qued{seat~a} al descubierto{known?|: {seat~es} {role}}"
  recovered: "{boss} recuper{boss~a} {worth} {worth~{@diamond}|{@diamond.plural}}"
  discarded: "{seat} enseñ{seat~a} y descart{seat~a} {item}"
  eliminated: "{seat} qued{seat~a} fuera"
  told: "{witnesses} averigu{witnesses~a} en privado {facts}"
  told(facts=facts(public=yes)): se anuncia {facts}
  facts: "{0}"
  fact(bare_fact(name=N), V): "«{id(N)}»: {V:stressed}"
  fact: "{0}: {1:stressed}"
  gave: "{things?pas{things~a} {things}|no pasa nada} de {source:de} {into(target)}"
  gifted: "{seat} recib{seat~e} de regalo {things}"
  swapped: "{seats} intercambi{seats~a} los bolsillos"
  voted: "{tally?votos: {tally}. Resultado|resultado de la votación}: {result:stressed}"
  votes: "{1} para {0:para}"
  votes(known(P), N): "{N} para {P}"
  votes(A:yes_no, N): "{N} para el {A}"
  cancelled: el paso «{id(event.id)}» se anula
  cancelled(event=accusation): la acusación se anula
  cancelled(event=reveal): la acusación se anula
  silenced: "{rule?la regla «{id(rule)}» de {seats:de} se anula|las reglas de {seats:de} se anulan}"
  protected: "{seats} qued{seats~a} a salvo de acusaciones{until? (esto acaba {until})}"
  accused: "{accuser} acus{accuser~a} a {seat:a}"
  accused(seat=you): "{accuser} te acusa"
  redirected: "la acusación pasa a {seat:a}"
  revived: "{seat} vuelv{seat~e} al juego"

when:
  other: en el paso «{id(id)}»
  box_returns: cuando vuelve la caja
  settled: cada vez que vuelve la calma
  before_accusation: antes de una acusación
  before_accusation(given=more(accusations, 0)): antes de cada acusación salvo la primera
  accusation: en cuanto el jefe acusa
  accusation(accused=P): en cuanto acusan a {P:a}
  accusation(accused=you): en cuanto te acusan
  accusation(not_accused=:me): en cuanto acusan a otro jugador
  foul: cuando se señala una infracción
  foul(offender=P): si se señala una infracción de {P:de}
  foul(offender=you): si te señalan una infracción
  eliminated: cuando un jugador queda fuera
  eliminated(victim=P): si {P} qued{P~a} fuera
  game_ends: cuando la partida va a acabar
  reveal: cuando una acusación sigue adelante
  reveal(accused=P): si acusan a {P:a}
  reveal(accused=you): si te acusan
  reveal(not_accused=:me): si acusan a otro jugador
  mistake: cuando el jefe comete un error
  mistake(accused=P): si acusan por error a {P:a}
  mistake(accused=you): si te acusan por error
  joker_paid: cuando el jefe ha pagado {un @joker}
  joker_paid(accused=P): si el jefe paga {un @joker} por acusar a {P:a}
  joker_paid(accused=you): si el jefe paga {un @joker} por acusarte
  boss_falls: cuando el jefe va a caer
  all_recovered: cuando se ha recuperado todo el botín
  caught: cuando pillan robando al acusado
  caught(accused=P): si pillan robando a {P:a}
  caught(accused=you): si te pillan robando
  nothing_found: cuando un registro no da fruto
  shot: cuando disparan al acusado
  shot(accused=P): si disparan a {P:a}
  shot(accused=you): si te disparan
  box_arrives: cuando un jugador recibe la caja
  box_arrives(taker=P): cuando {P} recib{P~ir} la caja
  takes: cuando un jugador ha tomado su parte
  takes(taker=P): cuando {P} {P~ha} tomado {P~su|su|tu} parte
  box_leaves: cuando un jugador pasa la caja
  box_leaves(taker=P): cuando {P} pas{P~a} la caja
  lap_begins: cuando la caja va a dar una vuelta
  time_up: "cuando se acaba el tiempo"

instead:
  other: esto sustituye a lo que pasaría normalmente{usual? ({usual})}
  caught: no pillan a nadie
  accusation: la acusación no tiene más consecuencias
  reveal: no cuenta como error
  reveal(hidden=yes): "no pasa nada más: el acusado no queda descubierto, y no cuenta como error"
  reveal(hidden=yes, accused=you): tu rol sigue en secreto; no cuenta como error
  mistake: el error no le cuesta nada más al jefe
  boss_falls: la partida continúa
  all_recovered: la partida continúa

rule:
  offer: "{who} pued{who~e}{secret?, en secreto,} {move}"
  accepted: en ese caso, {0}
  next: después, {0}
  otherwise: si no, {0}
  displacing: "{0} (esto prevalece sobre {1?{1:stressed}|otros roles})"
  futile: "este paso nunca puede hacer nada: {0}"
  never: esta regla nunca puede aplicarse
  anyway: en cualquier caso, {0}
  nothing: no pasa nada
  usual: "{0} (`{id}`), normalmente"
  opening: "{once?una vez por partida{shared? y jugador}, }{when}{each?, para {each}}{condition?{joined? y|, si} {condition}}{out?, incluso estando fuera}{powerless?, incluso sin poderes}{by_looks?, según las apariencias}{long?:|,} {steps}"
  first_case: se aplica el primero de estos casos que se cumpla
  case: si {condition}, {steps}
  last_case: en cualquier otro caso, {0}
  wins_if: "{who} ganar{who~á|án|ás} al final, gane quien gane"
  wins_if(condition=C): "{who} ganar{who~á|án|ás} al final si en ese momento {C}"
  wins_when_out: "{who} podr{who~á|án|ás} ganar incluso estando fuera{condition?, si en ese momento {condition}}"

series:
  games: tras tantas partidas como {0}
  games(N:digits): tras {N} partida{N~|s}
  games(players): tras tantas partidas como jugadores haya
  target: cuando alguien tiene tantos puntos como {0}
  target(N:digits): cuando alguien tiene {N} punto{N~|s}
  ends_if: tras una partida si {0}
  ends: una serie termina {0}
  won: "{by?es una victoria para {by:para}|la gana quien tenga entonces más puntos; si hay empate, la comparten}"
  next_boss: la siguiente partida la dirig{0~ir} {0:stressed}
  next_boss(everyone): la siguiente partida la dirige el jugador a la izquierda {del @boss_role}
  tie: si hay empate, es el primero de ellos a la izquierda {del @boss_role}; si nadie lo cumple, el siguiente jugador a la izquierda
  option: antes de cada partida, {0} pasa a ser {1}
  option(option(type=yes_no), V): "{0} solo en una partida en la que {V}"

fact:
  team: "{0} {0~es} del bando {1}{endings?, que gana en {endings}}"
  team(you, T): eres del bando {T}{endings? y ganas si la partida acaba en {endings}}
  team(you, T, boss=yes): ganas con {el @boss_role}
  team(you, T, like=R): ganas en los mismos casos que {holder(R)}
  ending: si la partida acaba en {0}, la victoria es para {1:para}
  wins_if: "{0} gan{0~a} si {1}"
  wins_if(P, yes): "{P} gan{P~a} en cualquier final"
  wins_if(you, C, at_end=yes): ganas si, al acabar la partida, {C}
  wins_when_out: "{0} pued{0~e} ganar incluso estando fuera, si {1}"
  wins_when_out(P, yes): "{P} pued{P~e} ganar incluso estando fuera"
  wealth: a la riqueza de {0:de} se le suma {1}
  passes_for: al quedar al descubierto, {0} aparent{0~a} ser {1}
  take_if: solo se puede tomar esta ficha si {1}
  take_item_if: solo se puede tomar esta pieza si {0}
  only_with_diamonds: esta pieza solo se puede tomar junto con {@diamond.plural}
  diamonds_with_token: con esta ficha se puede tomar hasta {1} {1~{@diamond}|{@diamond.plural}}
  memory: al principio, {0} es {1:stressed}
  memory(M:yes_no, yes): al principio, {M}
  worth: "{0} vale {1} {1~{@diamond}|{@diamond.plural}}"
  worth(I, 0): "{I} no vale nada"
  extra: se {0~añade|añaden} {0} a la caja, además de las piezas habituales
  won_on_points: gana quien tenga más puntos
  won_by: victoria para {0:para}
  brought: "lo provoca una regla de {0?{0:de}|la mesa}{1?, con victoria para {1:para}}"
  score: "puntos para {who:para}: {points}"
  illegal: "{applies?si {applies}, }una mezcla solo es legal si {require}"
  custom: "{applies?si {applies}, }una mezcla solo es estándar si {require}"
  note: "{applies?si {applies}, }una mezcla funciona mejor si {require}"
  aside: al principio hay {0} fuera de la caja
  in_box_as: en la caja, esta ficha parece la de {0}
  laps: la caja da tantas vueltas como {0}
  laps(N:digits): la caja da {N} vueltas
  backwards: la caja se pasa hacia la derecha si {0}
  backwards(yes): la caja se pasa hacia la derecha
  first_player: cada vuelta empieza por {0}
  skip_if: la caja se salta a un jugador si {0}
  may_add: en una vuelta posterior, un jugador puede tomar más botín si {0}
  may_add(yes): en una vuelta posterior, un jugador puede tomar más botín, y entonces devuelve la ficha que no pueda ir con él
  may_swap: en una vuelta posterior, un jugador puede devolver lo que tomó y tomar una ficha si {0}
  may_swap(yes): en una vuelta posterior, un jugador puede devolver lo que tomó y tomar una ficha
  may_put_back: en una vuelta posterior, un jugador puede devolver {@diamond.plural} en vez de tomar algo si {0}
  may_put_back(yes): en una vuelta posterior, un jugador puede devolver {@diamond.plural} en vez de tomar algo
  may_take_from_bag: un jugador puede mirar en la bolsa y tomar de allí su ficha si {0}
  may_take_from_bag(yes): un jugador puede mirar en la bolsa y tomar de allí su ficha
  seen_as: quien mire el rol de {0:de} verá «{1}»
  clock: "{each?para cada acusación|desde que vuelve la caja}, el jefe tiene {0}"
  wins_by: "{0} gan{0~a} si lo dice una regla de {1?{holder(1):de}|la mesa}"
  wins_by(P, I:item): "{0} gan{0~a} si lo dicen las reglas de {I:de}"
