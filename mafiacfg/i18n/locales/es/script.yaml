act:
  call: "{deed}{once?, una vez por partida}{only?, si {only}}{outcome?. En ese caso, {outcome}}. Para hacerlo, dilo ahora{shows? y enseña {shows}}. Uno, dos, tres"
  call(card=yes): "dilo antes de que el jefe cuente hasta tres{free?, aunque {waits?seas el acusado o }ya estés al descubierto}. Nadie puede fingirlo{hidden?, así que demuestra {item?que tienes esta pieza|tu rol}, pero no enseñas nada}"
  openly: "{deed}"
  say: "{who} dic{who~ir} si {what}"
  think: "{deed}{once?, una vez por partida}{only?, si {only}}. Decide ahora, sin moverte"
  slip: "{deed}. Escribe esa elección en un papel, tapándolo con la mano, y recuérdala. … {put_by(owner)}{early?, o antes si su autor interviene y debe demostrar lo que eligió}"
  slip(who=everyone): "{deed}. Para que nadie se delate, todos escriben una elección así en un papel, tapándolo con la mano, y la subrayan sin parar. Solo cuenta para {whose:para}, que debe recordarla. … Alto. {put_by(owner)}{early?, o antes si su autor interviene y debe demostrar lo que eligió}"
  slip(card=yes, who=W): "escribe tu elección en un papel. Queda doblado a la vista y se abre al final de la partida"
  slip(card=yes, who=everyone, whose=W): cuando lo diga el guion, todos escriben una elección así en un papel, y solo cuenta la tuya
  write: "{hey(who)}: tapando con la mano, {reply(what)}{stash?. La reserva no cuenta}. Subráyalo hasta que oigas «alto». … Alto. Dobla tu papel dos veces y {whose?échalo al cuenco. El jefe remueve los papeles sin mirar|déjalo delante de ti con el brazo estirado}"
  write(card=yes): "{who} respond{who~e} la verdad en un papel"
  write(card=yes, who=everyone): todos responden la verdad en un papel
  write(card=yes, who=in_play): todos los que siguen en juego responden la verdad en un papel
  read: "{who} le{who~e} los papeles de {whose:de}, tapándolos con la mano, y dej{who~a} cada uno doblado justo donde estaba"
  read(whose=P:player): "{who} le{who~e} el papel de {P:de}, tapándolo con la mano, y lo dej{who~a} doblado justo donde estaba"
  read_mixed: "{who} tom{who~a} los papeles de {whose:de} y los mezcl{who~a} hasta no saber cuál es cuál. Solo entonces los le{who~e} a escondidas y dej{who~a} uno doblado en cada sitio"
  read_heap: sin mover el cuenco, {who} le{who~e} sus papeles, tapándolos con la mano, y los devuelv{who~e} doblados
  tear_up: "{whose?el jefe: a tientas, saca todos los papeles del cuenco y déjalos caer bajo tu silla|{hey(who)}: a tientas, arruga el papel que tienes delante, a un brazo de distancia, y déjalo caer bajo tu silla}"
  close_eyes: "cerrad todos los ojos y poned las manos en el regazo. Sin levantaros, patalead y balanceaos adelante y atrás, y no paréis aunque os llamen"
  wake: "{who:stressed}: {who~abre|abrid|abre} los ojos{only?, pero solo si {only}}{once?, y solo una vez por partida}{out?, aunque estés fuera}"
  wake(who=P, card=yes): todos cierran los ojos y el guion despierta a {P:a}
  wake(who=you, card=yes): todos cierran los ojos y el guion te despierta
  sleep: "{who:stressed}: {who~siéntate|sentaos|siéntate} como antes y {who~cierra|cerrad|cierra} los ojos"
  look_round: miras alrededor de la mesa y recuerdas lo que ves
  open_eyes: quedaos quietos y abrid todos los ojos
  raise_thumbs: "{who:stressed}: sin abrir los ojos, {who~levanta|levantad|levanta} el pulgar bien a la vista"
  raise_thumbs(card=yes): con los ojos cerrados, {who} levant{who~a} el pulgar
  lower_thumbs: volved a poner todos las manos en el regazo
  cover: "cada jugador: a tientas, pon bajo tu vaso {what?{load(what)}, si tienes|todo lo que tomaste}. Levanta el vaso aunque no tengas nada"
  cover(what=N:digits): "cada jugador: a tientas, pon bajo tu vaso {diamonds(N)}, o lo que tengas si es menos. Levanta el vaso aunque no tengas nada"
  cover(what=I:item): "cada jugador: a tientas, pon bajo tu vaso {I}, si lo tienes. Levanta el vaso aunque no lo tengas"
  cover(card=yes, who=W): con los ojos cerrados, cada jugador pone bajo un vaso {what?{load(what)}|todo lo que tomó}
  take: "{who} tom{who~a} lo que hay bajo el vaso de {whose:de}"
  give: "{who} dej{who~a} {load(what)} bajo el vaso de {whose:de}"
  swap: "{who} intercambi{who~a} los vasos de {whose:de}, deslizándolos sin levantarlos"
  uncover: "cada jugador: sin abrir los ojos, guárdate lo que haya ahora bajo tu vaso"
  uncover(deed=give(keep_roles=no, gift=no, what=N:digits)): "cada jugador: sin abrir los ojos, guárdate lo que haya ahora bajo tu vaso{looter?. Si has ganado botín, tu rol es {looter}, y ya no enseñas la ficha que tengas}{empty?. Si has perdido todo tu botín, tu rol es {empty}}"
  tap: "{who} toc{who~a} dos veces, desde arriba, la mano de {whose:de}. Eso significa: {deed}"
  coin: "{who} {whose?dej{who~a} la moneda delante de {whose:de}|volte{who~a} la moneda, como señal de que esta regla se aplica}"
  peek: "{who} mir{who~a} a escondidas en la bolsa y la dej{who~a} tal como estaba"
  pack_bag: la bolsa viaja dentro de la caja, y {who:stressed} pued{who~e} abrirla tras la tapa. Nadie la abre ni la palpa si una regla no se lo permite. Cada jugador se queda la caja mientras cuenta despacio hasta veinte. Cuando vuelve la caja, el jefe saca la bolsa sin abrirla
  pack_bag(card=yes): la bolsa viaja dentro de la caja. Ábrela tras la tapa
  pack_spare: "{load(what)} viaja dentro de la caja, en un sobre cerrado, y {who:stressed} pued{who~e} abrirlo tras la tapa. Nadie más lo abre ni lo palpa. Cada jugador se queda la caja mientras cuenta despacio hasta veinte. Cuando vuelve la caja, el jefe saca el sobre sin abrirlo"
  pack_spare(card=yes): "{load(what)} viaja dentro de la caja, en un sobre. Ábrelo tras la tapa y vuelve a cerrarlo"
  pose: en los papeles y con el pulgar, {who} respond{who~e} como si tuviera{who~|n|s} el rol {what}
  disguise: "en esta partida nadie enseña su ficha. Quien queda descubierto dice su rol sin mentir, pero {who} dice el rol por el que se hace pasar"
  disguise(card=yes): en esta partida nadie enseña su ficha. Si te descubren, di el rol por el que te haces pasar
  own_words: sigue el guion cuando se lea en voz alta
  hold_out: "cada jugador: estira una mano y apóyala cerca del centro de la mesa"
  own_up: "{who:stressed}: {only?si {only}|si estás en la partida}, tienes que decirlo ahora{shows? y enseñar {shows}}{once?, salvo que ya lo hayas hecho}. Uno, dos, tres"
  own_up(card=yes): "cuando se aplique tu regla, {late?espera a que el acusado vacíe los bolsillos. Entonces }tienes que decirlo{shows? y enseñar {shows}} antes de que el jefe cuente hasta tres"

word:
  called_on: "{el @piece}"
  called_on(I:item): quien tiene {I}
  chosen: el jugador elegido
  spoke_up: alguien ha intervenido en el paso anterior
  signalled: la moneda se ha movido o volteado en el paso anterior
  decided: así lo has decidido
  pockets: "lo que tomaste"
  reply: escribe en un papel {0}
  reply(X:role): escribe en un papel, en mayúsculas, {X}
  reply(X:team): escribe en un papel, en mayúsculas, {X}
  reply(X:player): escribe en un papel quién es {X:stressed}
  reply(X:yes_no): dibuja en un papel una cruz si {X}, y un círculo si no
  reply(seen_as(you)): escribe en un papel, en mayúsculas, tu rol, o aquel por el que tu carta dice que pasas
  reply(X:number): escribe en un papel, en cifras, {X}
  hey: "{0:stressed}"
  hey(everyone): cada jugador
  hey(in_play): cada jugador que siga en juego
  put_by: Dobla tu papel, pon tu nombre por fuera y ponlo en un montón con los demás, a la vista en una esquina de la mesa. Cada papel se abre al final de la partida
  put_by(P): Dobla tu papel, pon por fuera tu nombre y «{P.0}», y ponlo en un montón con los demás, a la vista en una esquina de la mesa. Cada papel se abre al final de la partida

script:
  beforehand: antes de que la caja dé la vuelta
  how: "el jefe{replaced?, que al principio es {el @boss_role},| ({el @boss_role})} lee los pasos en voz alta y por orden cada vez que llega el momento de su título, haya tomado alguien el rol o no. Participa como los demás. Lo que va entre [corchetes] no se lee en voz alta: cuenta en silencio, un número por segundo"
  in_turn: lee desde aquí hasta «Siguiente jugador» una vez por jugador, tú incluido. Empieza cada vez con «Esto es solo para» y su nombre
  only_for: esto es solo para el jugador {seat}, contando hacia la izquierda desde {el @boss_role}
  at_hand: "ten a mano: {things}"
  nothing_to_read: "aquí ninguna regla secreta necesita guion: las cartas dicen qué hacer"
  calls: "cuando un rol pueda intervenir, el juego espera a que el jefe lea su paso y cuente hasta tres{several?; si una acusación ya ha terminado, se salta sus demás pasos}. Nadie puede intervenir de farol. Ser el acusado o estar al descubierto no lo impide, salvo que el paso lo diga. Quien interviene {picks?dice a quién elige y }hace lo que dice su rol{shared?; si son varios, actúan por turno, desde la izquierda {del @boss_role}}. Si así queda al descubierto, enseña lo que tomó y ya no se le puede acusar; si no, todavía se puede"
  wait: "¡Un momento! El acusado todavía no enseña nada"
  in_order: A partir de aquí, el jefe lee en voz alta cada paso del guion cada vez que llega el momento de su título.
  only_in_the_mix: sáltate los pasos de los roles que no estén en la mezcla de hoy
  phone: hace falta un teléfono. Toca «Que este teléfono arbitre» en la página para el teléfono
  card_phone: el teléfono te pregunta y te informa en privado
  title: Guion
  needs_nothing: no necesita nada más
  needs_call: "necesita contar hasta tres"
  needs_script: necesita el guion
  needs_phone: necesita un teléfono
  at_the_table: "En la mesa: {steps}"
  means_suspects: "Es sospechoso todo jugador que no esté eliminado, salvo el jefe."
  means_revealed: "Un jugador queda descubierto cuando ha tenido que enseñar a todos lo que tomó."
  winning_team: "También en el equipo ganador: {roles}."
  labels: "El juego no trae ficha para: {roles}. Toma fichas que sobren en esta mezcla y márcalas con pegatinas o cinta. Marca también las demás, para que todas sean iguales al tacto."
  honour: "di antes a todos que en estos pasos nadie puede mentir{later?. Los eliminados participan, pero no usan ningún poder salvo que el paso lo diga. Un paso solo se salta cuando todos han visto que ya nadie puede usarlo}"
  reader: "con los ojos de todos cerrados, lee con la silla apartada y de espaldas a la mesa. Si una línea necesita sus manos, se vuelve con los ojos cerrados; solo mira si la línea lo despierta"
  count: cuenta hasta {count}
  count(each=N): cuenta hasta {N} por cada jugador
  next_player: siguiente jugador
  only_for_boss: esto es solo para {el @boss_role}
  stand_ins: "El juego no trae pieza para: {items}. Usa algo pequeño, como un abalorio, y enséñaselo antes a todos."
  teach: Lee los roles en voz alta antes de la partida. Las cartas de rol quedan boca arriba para todos, y nadie toma ninguna.
  heading: "{when}{condition?{joined? y|, si} {condition}}"
  phone_for: "{pieces?una mezcla con alguno de estos necesita un teléfono como árbitro: {pieces}|este juego necesita un teléfono como árbitro}"
  phone_setup: "quien hizo esta impresión puede enviarte su página para el teléfono, como enlace o como el archivo table.html. Ábrela, elige la mezcla, toca «Que este teléfono arbitre» y escribe los nombres. Si no tienes enlace, sirve el portátil de quien la diseñó: en mafiacfg Studio, elige Play y luego «Pasar el teléfono»"
  phone_play: el teléfono viaja con la caja, y cada jugador toca lo que ha tomado. Después dice a quién pasárselo, y el resto del tiempo queda en la mesa. El jefe toca en él cada acusación antes de que el acusado enseñe nada. Lleva las reglas de todos los roles, así que en esa partida no hay papeles, ojos cerrados ni cuentas hasta tres
  no_phone: "si no hay teléfono, saca de la mezcla: {pieces}{others?. Pon lo que cada uno sustituye ({others})}{steps?. Todo lo que sigue es solo para una partida sin teléfono}"
  phone_in_order: "Si arbitra un teléfono, prepáralo ahora. Viaja con la caja: mira «Guion»."
  unless_refereed: "En la mesa, si no arbitra un teléfono: {steps}"
  title_calls: Intervenir
  own_wins: "Tras cualquier final, aunque alguien gane en solitario, mira si también ganan, por su propia regla: {pieces}."
  means_loot_of: "El botín de un jugador es el número de {@diamond.plural} que ha robado y aún tiene. Una ficha no es botín, y la reserva tampoco."
  means_worth: "Cualquier otra pieza robada suma su valor."
  means_wealth_of: La riqueza de un jugador es su botín, más {los @diamond.plural} que recuperó como jefe o recibió de regalo.
  means_cancelled_accusation: "Una acusación anulada no es un error, y el acusado no enseña nada por ella. Se le puede volver a acusar, salvo que ya esté al descubierto o eliminado."

thing:
  slips: un montón de papelitos iguales y, para cada jugador, un bolígrafo que escriba como los demás
  bowl: un cuenco hondo o un sombrero
  cups: un vaso de cartón opaco por jugador, todos iguales
  coin: una moneda
  napkin: una servilleta de papel para la bolsa
  envelope: un sobre que quepa en la caja, con un pañuelo de papel de relleno, por cada pieza que viaje en uno

ready:
  other: ""
  tear_up: los papeles usados se quedan bajo las sillas, y nadie los lee
  bowl: el cuenco va en el centro de la mesa
  cups: "cada vaso va boca abajo delante de su jugador, a un brazo de distancia. La reserva nunca va bajo un vaso"
  coin: la moneda queda de cara en el centro de la mesa, y el jefe la vuelve a dejar así una vez resuelto su paso
  napkin: mete la servilleta arrugada en la bolsa, para que parezca igual con ficha o sin ella. Fuera de la caja, la bolsa queda cerrada en el centro de la mesa
  envelope: escribe en cada sobre para qué es, y rellénalo para que parezca igual lleno o vacío
  close_eyes: "sentaos a una mesa tan pequeña que todos lleguen al otro lado sin levantarse, pero sin tocar a un vecino. Con los ojos cerrados, no toquéis la mesa salvo que una línea lo pida"
  tap: quien cambia de rol por un toque dice su nuevo rol cuando queda descubierto
  slips: escribe sobre la mesa, y con la otra mano sujeta y tapa el papel

moment:
  other: ""
  box_returns: "«Cuando vuelve la caja» es después de que el jefe haya mirado dentro y antes de su primera pregunta"
  before_accusation: un paso previo a una acusación se lee una vez por acusación, cuando el jefe dice que está casi listo. Después puede seguir preguntando, y luego señala
  accusation: "en esta partida el jefe acusa con solo señalar, y lee enseguida cada paso de ese momento. Solo entonces manda al acusado vaciar los bolsillos"
  reveal: un paso para cuando una acusación sigue adelante se lee cuando el acusado ya ha vaciado los bolsillos y antes de que tenga consecuencias
