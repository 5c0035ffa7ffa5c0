act:
  call: "{deed}{once?, una vez por partida}{only?, si {only}}. Para hacerlo, dilo ahora. Uno, dos, tres"
  call(card=yes): "dilo antes de que el jefe cuente hasta tres, como hace cada vez. Nadie puede fingirlo, así que demuestra {item?que tienes esta pieza|tu rol}, sin que enseñes nada"
  openly: "{deed}"
  say: "{who} dic{who~ir} si {what}"
  think: "{deed}{once?, una vez por partida}{only?, si {only}}. Decide ahora, sin moverte"
  slip: "{deed}. Esa elección se escribe en secreto en un papel. … Dobla el papel, pon tu nombre por fuera y déjalo a la vista en un extremo de la mesa. Nadie lo toca hasta el final de la partida"
  slip(who=everyone): "{deed}. Para que nadie se delate, todos escriben en secreto una elección así en un papel y la subrayan sin parar. Solo cuenta para {whose:para}. … Alto. Dobla tu papel, pon tu nombre por fuera y déjalo a la vista en un extremo de la mesa. Nadie lo toca hasta el final de la partida"
  slip(card=yes, who=W): "escribe tu elección en un papel. Queda doblado a la vista y se abre al final de la partida"
  write: "{who:stressed}: en secreto, {reply(what)}, y subráyalo sin parar. … Alto. Dobla el papel y déjalo delante de ti"
  write(who=everyone): "cada jugador: en secreto, {reply(what)}. Subráyalo sin parar, para que todos tarden lo mismo. … Alto. Dobla tu papel. {whose?Los papeles de {whose:de} van a un montón en el centro, y {el @boss_role} los mezcla|Déjalo delante de ti con el brazo estirado, al alcance de todos}"
  write(card=yes): "{who} respond{who~e} en un papel"
  write(card=yes, who=everyone): todos responden en un papel
  read: "{who} mir{who~a} los papeles de {whose:de} y dej{who~a} cada uno doblado justo donde estaba"
  read(whose=P:player): "{who} mir{who~a} el papel de {P:de} y lo dej{who~a} doblado justo donde estaba"
  read_mixed: "{who} tom{who~a} los papeles de {whose:de}, los mezcl{who~a}, los mir{who~a} a escondidas y dej{who~a} uno doblado en cada sitio"
  read_heap: "{who} mir{who~a} a escondidas los papeles del montón y los dej{who~a} otra vez doblados"
  tear_up: "todos: sin mirar, empujad con el antebrazo los papeles de este paso hacia el centro. {El @boss_role} los recoge a tientas y los tira"
  close_eyes: "cerrad todos los ojos y patalead en el suelo. No paréis, aunque os llamen"
  wake: "{who:stressed}: {who~abre|abrid|abre} los ojos{only?, pero solo si {only}}{once?, y solo una vez por partida}{out?, aunque estés fuera}"
  wake(who=P, card=yes): todos cierran los ojos y el guion despierta a {P:a}
  wake(who=you, card=yes): todos cierran los ojos y el guion te despierta
  sleep: "{who:stressed}: {who~cierra|cerrad|cierra} los ojos"
  look_round: miras alrededor de la mesa y recuerdas lo que ves
  open_eyes: "dejad de patalear y abrid todos los ojos"
  raise_thumbs: "{who:stressed}: sin abrir los ojos, {who~levanta|levantad|levanta} el pulgar"
  raise_thumbs(card=yes): "{who} levant{who~a} el pulgar"
  lower_thumbs: bajad todos el pulgar
  cover: "cada jugador: pon bajo tu taza {what?{load(what)}, si tienes|todo lo que tomaste}"
  cover(what=N:digits): "cada jugador: pon bajo tu taza {diamonds(N)}, o lo que tengas si es menos"
  cover(what=I:item): "cada jugador: pon bajo tu taza {I}, si lo tienes"
  cover(card=yes, who=W): cada jugador pone bajo una taza {what?{load(what)}|todo lo que tomó}
  take: "{who} tom{who~a} lo que hay bajo la taza de {whose:de}"
  give: "{who} dej{who~a} {load(what)} bajo la taza de {whose:de}"
  swap: "{who} intercambi{who~a} las tazas de {whose:de}, con todo lo que tapan y sin mirar"
  uncover: "cada jugador: sin abrir los ojos, guárdate lo que haya ahora bajo tu taza"
  uncover(deed=give(keep_roles=no, gift=no, what=N:digits)): "cada jugador: sin abrir los ojos, guárdate lo que haya ahora bajo tu taza{looter?. Si has ganado botín, tu rol es {looter}}{empty?. Si has perdido todo tu botín, tu rol es {empty}}"
  tap: "{who} toc{who~a} el hombro de {whose:de}. Eso significa: {deed}"
  coin: "{who} dej{who~a} la moneda {whose?delante de {whose:de}|en el centro de la mesa}"
  peek: "{who} mir{who~a} en la bolsa sin que nadie más lo vea"
  pack_bag: "la bolsa viaja dentro de la caja. Una vez que el primer jugador haya podido esconder una ficha en ella, solo {who:stressed} pued{who~e} tocarla, tras la tapa. Si el primer jugador no esconde ninguna, mete una moneda, para que la bolsa parezca igual. Cada jugador se queda la caja mientras cuenta despacio hasta diez"
  pack_bag(card=yes): la bolsa viaja dentro de la caja. Ábrela tras la tapa
  pack_spare: "{load(what)} viaja dentro de la caja, en un sobre cerrado. Solo {who:stressed} pued{who~e} tocar el sobre, tras la tapa. Cada jugador se queda la caja mientras cuenta despacio hasta diez"
  pack_spare(card=yes): "{load(what)} viaja dentro de la caja, en un sobre. Ábrelo tras la tapa y vuelve a cerrarlo"
  pose: en los papeles y con el pulgar, {who} respond{who~e} como si tuviera{who~|n|s} el rol {what}
  disguise: "en esta partida nadie enseña su ficha. Quien queda descubierto dice su rol sin mentir, pero {who} dice el rol por el que se hace pasar"
  disguise(card=yes): en esta partida nadie enseña su ficha. Si te descubren, di el rol por el que te haces pasar
  own_words: sigue el guion cuando se lea en voz alta

word:
  called_on: "{el @piece}"
  called_on(I:item): quien tiene {I}
  chosen: el jugador elegido
  spoke_up: alguien ha hablado
  signalled: se ha dejado la moneda
  decided: así lo has decidido
  reply: escribe en un papel {0}
  reply(X:role): escribe en un papel, en mayúsculas, {X}
  reply(X:team): escribe en un papel, en mayúsculas, {X}
  reply(X:player): escribe en un papel quién es {X:stressed}
  reply(X:yes_no): dibuja en un papel una cruz si {X}, y un círculo si no
  reply(seen_as(you)): escribe en un papel, en mayúsculas, tu rol, o aquel por el que tu carta dice que pasas

script:
  beforehand: antes de que la caja dé la vuelta
  how: "{el @boss_role} lee cada paso en voz alta cada vez que llega su momento, haya tomado alguien el rol o no. En cada «…», cuenta en silencio hasta veinte y nunca sigas antes. Quien lee es el único que no cierra los ojos, pero se acerca esta hoja hasta no ver nada más, y solo la baja si lo llaman. Sentaos juntos, para que nadie tenga que levantarse. Los eliminados cierran los ojos y escriben como los demás, pero no usan ningún poder. En estos pasos nadie puede mentir"
  in_turn: lee lo que hay entre estos corchetes una vez por jugador. Empieza con «Esto es solo para» y su nombre
  only_for: esto es solo para el jugador {seat}, contando hacia la izquierda desde {el @boss_role}
  at_hand: "ten a mano: {things}"
  slips: papelitos con bolígrafos que escriban igual
  cups: una taza opaca por jugador
  coin: una moneda que descansa sobre la caja entre pasos
  envelope: un sobre que quepa en la caja
  nothing_to_read: "aquí ninguna regla secreta necesita guion: las cartas dicen qué hacer"
  calls: "cuando un rol pueda intervenir, el jefe cuenta cada vez hasta tres en voz alta, y el juego espera. Si el paso va antes de una acusación, cuenta antes de señalar. Nadie puede intervenir de farol. Sáltate un poder que ya nadie pueda usar"
  in_order: "{El @boss_role} lee en voz alta cada paso del guion en el momento que este indica. Los de la vuelta de la caja van antes de la primera pregunta."
  only_in_the_mix: sáltate los pasos de los roles que no estén en la mezcla de hoy
  phone: "hace falta un teléfono. Abre la página para el teléfono, table.html, y toca «Que este teléfono arbitre». El teléfono viaja con la caja y luego lleva todas las reglas secretas, así que en esa partida no se lee ningún paso"
  card_phone: el teléfono te pregunta y te informa en privado
  title: Guion
  needs_nothing: no necesita nada más
  needs_script: necesita el guion
  needs_phone: necesita un teléfono
  at_the_table: "En la mesa: {steps}"
  means_suspects: "Es sospechoso todo jugador que no esté eliminado, salvo el jefe."
  means_revealed: "Un jugador queda descubierto cuando ha tenido que enseñar a todos lo que tomó."
  winning_team: "También en el equipo ganador: {roles}."
  labels: "El juego no trae ficha para: {roles}. Marca fichas que sobren con las pegatinas de tokens.pdf o con cinta. Marca también las demás, para que todas sean iguales al tacto."
