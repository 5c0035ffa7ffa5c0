# Model-translated.
word:
  name: "{0}"
  seat: el asiento {0}
  known: "{0} ({1})"
  diamonds: "{0} {@diamond.plural}<many>"
  diamonds(1): 1 {@diamond}
  token: la ficha de {0}
  pieces: "{0} {1.0}"
  pieces(N, role(plural=R)): "{N} {R}"
  pieces(N, item(plural=R)): "{N} {R}"
  pieces(1, role(R)): 1 {R}
  cards: "{count~la carta|las cartas} {0}"
  # The word that a designer gave a pick.
  purpose: para «{id(0)}»
  purpose(choose): ""
  purpose(vote): ""
  purpose(roll): ""
  picked: "{0}"
  picked(P:player): a {P:a}
  picked(and): a {0:a}

story:
  card: "{seat} recib{seat~ir} {card}"
  stash: la reserva es de {diamonds} {diamonds~{@diamond}|{@diamond.plural}}
  box: "{things?la caja contiene {things}|la caja está vacía}"
  pocket: "{seat} {things?|ya no }{seat~tiene} {things?ahora {things}|nada}"
  role: "{seat} {seat~es} {changed?ahora }{role}"
  team: "{seat} {team?pas{seat~a} al bando {team}|dej{seat~a} de tener bando}"
  jokers: "{boss} {boss~tiene} ahora {jokers} {jokers~{@joker}|{@joker.plural}}"
  boss: "{seat} tom{seat~a} el mando"
  end: la partida acaba en {ending}, {winners?con victoria para {winners:para}|y no gana nadie}
  stuck: nadie puede jugar, pero la partida no ha acabado
  turn: ""
  event: ""
  rule: ""
  nobody: ""
  forced: ""
  meeting: ""
  clash: ""
  tie: ""
  idle: la regla «{id(rule)}» de {seat:de} no surte efecto
  believes: "{seat} cre{seat~e} ser {role}"
  believes_team: "{seat} cre{seat~e} {team?pasar al bando {team}|no tener bando}"
  circle: las victorias de {seats:de} dependen unas de otras, así que no cuentan
  bag: "{things?la bolsa contiene {things}|la bolsa está vacía}"
  passed: en la vuelta {lap}, {seat} recib{seat~ir} la caja
  passed(lap=1): "{seat} recib{seat~ir} la caja"

move:
  other: "{who} jueg{who~a} «{id(word)}»{what?: {what:stressed}}"
  other(word=mislead): el árbitro sortea una respuesta inventada
  deal: ""
  draw: ""
  pass: ""
  pass(who=you): pasas
  stash: "{who} reserv{who~a} {what}"
  bag: "{who} escond{who~e} {what} en la bolsa"
  bag(what=none): "{who} no escond{who~e} nada en la bolsa"
  plant: "{who} met{who~e} {what} en la caja"
  hide: "{who} escond{who~e} {what}"
  keep: "{who} conserv{who~a} {who~su|su|tu} carta"
  take: "{who} {what?|no }tom{who~a} {what?{what}|nada}"
  accuse: "{who} acus{who~a} a {what:a}"
  accuse(what=you): "{who} te acusa"
  foul: el árbitro señala una infracción de {what:de}
  foul(what=you): el árbitro te señala una infracción
  choose: "{who} elig{who~e} {picked(what)} {purpose(word)}"
  choose(what=you): "{who} te elig{who~e} {purpose(word)}"
  offer: "{who} jueg{who~a} «{id(word)}»{what? sobre {what:para}}"
  offer(word=shoot): "{who} dispar{who~a}{what? contra {what:para}}"
  offer(word=lift, moves=yes): "{who} intent{who~a} birlar {@diamond.plural}{what? a {what:a}}"
  offer(word=object): "{who} objet{who~a}{what? contra {what:para}}"
  offer(word=steal): "{who} rob{who~a}{what? a {what:a}}"
  offer(word=step_in): "{who} intervien{who~e}{what? por {what:para}}"
  offer(word=investigate): "{who} investig{who~a}{what? a {what:a}}"
  offer(word=steal, what=you): "{who} te roba"
  offer(word=lift, moves=yes, what=you): "{who} intenta birlarte {@diamond.plural}"
  offer(word=investigate, what=you): "{who} te investig{who~a}"
  offer(word=act): "{who} us{who~a} un poder{what? sobre {what:para}}"
  offer(word=vouch): "{who} respond{who~e} por {what?{what:para}|el acusado}"
  vote: "{who} vot{who~a} {picked(what)} {purpose(word)}"
  vote(what=you): "{who} vot{who~a} por ti {purpose(word)}"
  roll: en el sorteo sal{what~ir} {what:stressed} {purpose(word)}
  roll(what=N:digits): sale un {N} {purpose(word)}
  take_from_bag: "{who} tom{who~a} {what} de la bolsa"
  put_back: "{who} dej{who~a} {what} de nuevo en la caja"
  draw_token: sale al azar {what}
  other(word=time_up): "se ha acabado el tiempo"
  offer(word=heal): "{who} cur{who~a}{what? a {what:a}}"
  offer(word=overrule): "{who} impugn{who~a} {what?a {what:a}|la acusación}"
  offer(word=denounce): "{who} denunci{who~a}{what? a {what:a}}"
  offer(word=blame): "{who} ech{who~a} la culpa{what? a {what:a}}"

label:
  other: "{id(word)}{what? {what}}"
  other(word=mislead): respuesta inventada {what}
  deal: repartir {what}
  draw: sacar {what}
  pass: pasar
  stash: reservar {what}
  bag: esconder {what} en la bolsa
  plant: meter {what} en la caja
  hide: esconder {what}
  keep: conservar tu carta
  take: "{what?tomar {what}|no tomar nada}"
  accuse: acusar a {what:a}
  foul: señalar una infracción de {what:de}
  choose: elegir {picked(what)}
  offer: usar el poder «{id(word)}»{what? sobre {what:para}}
  offer(aloud=A): "decir «¡{id(word):capital}!»{what? y señalar a {what:a}}"
  offer(word=shoot): disparar{what? contra {what:para}}
  offer(word=lift, moves=yes): "birlar {@diamond.plural}{what? a {what:a}}"
  offer(word=object): "objetar{what? contra {what:para}}"
  offer(word=steal): "robar{what? a {what:a}}"
  offer(word=step_in): intervenir{what? por {what:para}}
  offer(word=investigate): investigar{what? a {what:a}}
  offer(word=act): usar este poder{what? sobre {what:para}}
  offer(word=vouch): responder por {what?{what:para}|el acusado}
  vote: votar {picked(what)}
  roll: "{what}"
  take_from_bag: tomar {what} de la bolsa
  put_back: devolver {what}
  draw_token: sacar {what}
  other(word=time_up): "se ha acabado el tiempo"
  offer(word=heal): "curar{what? a {what:a}}"
  offer(word=overrule): "impugnar {what?a {what:a}|la acusación}"
  offer(word=denounce): "denunciar{what? a {what:a}}"
  offer(word=blame): "echar la culpa{what? a {what:a}}"

prompt:
  other: ¿Qué haces?
  deal: ¿Qué carta se reparte?
  draw: ¿Cuál es la carta sobrante?
  stash: ¿{Cuántos @diamond.plural} reservas?
  bag: ¿Escondes una ficha en la bolsa?
  spare: ¿Qué haces con la carta sobrante?
  take: ¿Qué tomas de la caja?
  accuse: ¿A quién acusas?
  offer: ¿Quieres {move}?
  choose: ¿Qué eliges{word? {purpose(word)}}?
  choose(type=player): ¿A quién eliges{word? {purpose(word)}}?
  choose(type=players): ¿A qué {count} jugadores eliges{word? {purpose(word)}}?
  choose(type=players, count=1): ¿A quién eliges{word? {purpose(word)}}?
  choose(type=number): ¿Qué número eliges{word? {purpose(word)}}?
  choose(type=role): ¿Qué rol eliges{word? {purpose(word)}}?
  vote: ¿Qué votas{word? {purpose(word)}}?
  vote(type=player): ¿A quién votas{word? {purpose(word)}}?
  chance: ¿Qué elige el azar{word? {purpose(word)}}?
  token: ¿Qué pieza sale?

reason:
  team: es del bando {0}, que gana en este final
  score: tiene la mejor puntuación, {0} punto{0~|s}
  wins_if: gana porque {0}
  wins_if(yes): el personaje «{role}» gana en cualquier final
  wins_if(yes, role=I:item): quien tiene {I} gana en cualquier final
  group: gana por ser {0~|uno de }{0}
  group(P:me): acaba la partida con la regla de {P:de}
  rule: gana por la regla que acabó la partida

claim:
  role: soy {0}
  box: "{first?la caja volvió con|cuando me llegó la caja, contenía} {0}"
  diamonds: "{roughly?más o menos }{diamonds(0)}"
  cards: "{0} carta{0~|s}"
  no_pieces: no había ninguna ficha en la caja
  told: he averiguado {0}
