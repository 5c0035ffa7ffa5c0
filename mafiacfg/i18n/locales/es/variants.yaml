# Model-translated. Nested by variant id, then by the keys of that variant's file.
core:
  name: Reglas básicas
  text: El robo, la investigación y los cuatro personajes comunes a todas las variantes.
  supplies:
    diamond:
      name: Diamante
      plural: Diamantes
      text: El botín. El jefe debe recuperar {@diamond.plural:todos los robados|robadas}.
    joker:
      name: Comodín
      plural: Comodines
      text: Queda delante del jefe, nunca en la caja. Entrega {@joker:uno} para salvarse de un error.
  settings:
    max_stash:
      name: Reserva máxima
      text: "{Cuántos @diamond.plural} puede guardarse {el @godfather} como máximo."
    driver_shares_solo_win:
      name: "{?{El @driver} comparte victorias en solitario|Victoria en solitario compartida}"
      text: >-
        {?Si {un @driver} gana también junto a quien gana en solitario.|Si una victoria en solitario puede
        compartirse.}
  teams:
    family: {name: La Familia}
    urchins: {name: La Calle}
  roles:
    godfather:
      name: Padrino
      plural: Padrinos
      text: Interroga a la mesa y acusa de uno en uno. Ganas si recuperas {todos los @diamond.plural robados|robadas}.
    thief:
      name: Ladrón
      plural: Ladrones
      text: >-
        Robaste {@diamond.plural}. Si te acusan, {@diamond.plural:devuélvelos|devuélvelas}: quedas eliminado. Si cae
        el jefe, gana {el @thief más rico|rica} aún en juego; {@thief.plural:los empatados|empatadas} comparten.
    loyal:
      name: Leal
      plural: Leales
      text: Ayuda {al @godfather} a dar con {los @thief.plural}. Ganas si recupera {todos sus @diamond.plural}.
    agent:
      name: Agente
      plural: Agentes
      text: Hazte pasar por {@thief}. Si te acusan, la partida acaba y ganas tú, sin {ningún otro @agent}.
  endings:
    recovered:
      name: "{@diamond.plural recuperados|recuperadas}"
      text: No falta {ningún @diamond robado|robada}. Gana {el @boss_role}, y con {@boss_role:él} la Familia.
    thieves_win:
      name: "{?{Los @thief.plural} escapan|La huida}"
      text: >-
        El jefe comete un error{? y no tiene {@joker}}. Gana {el @thief más rico|rica} aún en juego{?, con
        {todos los @urchin.plural}}.
    agent_wins:
      name: El arresto
      text: Se acusa a {un @agent}. Gana {ese @agent}{?; {ningún @joker} lo impide}.
  rulings:
    whom_to_accuse:
      text: El jefe no puede acusarse a sí mismo, ni a un jugador eliminado o ya descubierto.
    nobody_stole:
      text: Si nadie ha robado, {el @godfather} gana en cuanto vuelve la caja.
    out_never_wins:
      text: Un jugador eliminado no gana, sea cual sea su personaje.

classic:
  name: Mafia de Cuba
  text: El juego básico, de 5 a 12 jugadores{?, con {el @cleaner} como opción}.
  settings:
    cleaner_targets:
      name: Objetivos {del @cleaner}
      text: "{El @cleaner} gana si dispara a uno de estos personajes."
  roles:
    driver:
      name: Chófer
      plural: Chóferes
      text: Ganas si gana el jugador de tu derecha, el que te pasó la caja.
    cleaner:
      name: Sicario
      plural: Sicarios
      text: >-
        Ganas con {el @godfather}. Cuando acusan a otro, puedes dispararle antes de que vacíe los bolsillos: grita
        «¡Bang!» y muestra tu ficha. {?Si le das a un objetivo, ganas al instante. Si no, ambos quedan eliminados.
        Objetivos: {cleaner_targets}.|Ambos quedan eliminados.}
    urchin:
      name: Pilluelo
      plural: Pilluelos
      text: >-
        No tomaste ficha ni {@diamond.plural auténticos|auténticas}. Atrae las sospechas, pues ganas si ganan
        {los @thief.plural}.
  endings:
    cleaner_wins:
      name: Un tiro limpio
      text: "{El @cleaner} dispara a uno de sus objetivos y gana."
  legality:
    somebody_loyal:
      text: >-
        Sin {?{@loyal.plural} ni {@cleaner}|{@loyal.plural}|{@cleaner}}, {el @godfather} no tiene en quién confiar.
  order_of_play:
    stash:
      name: La reserva
      text: "{El @boss_role} se guarda en secreto hasta {max_stash} {@diamond.plural} y pasa la caja a su izquierda."
    bag:
      name: La bolsa
      text: El primer jugador puede meter en secreto una ficha de personaje en la bolsa. Queda fuera del juego.
    theft:
      name: El robo
      text: >-
        Por turnos, cada jugador toma en secreto una ficha, o bien {@diamond:uno} o más {@diamond.plural}. Solo el
        último, o quien reciba la caja vacía, puede no tomar nada; finge hacerlo.
    investigation:
      name: La investigación
      text: >-
        {El @boss_role} es el jefe. Mira la caja y pregunta lo que quiera, como «¿{Cuántos @diamond.plural} te
        llegaron?» o «¿Qué fichas pasaste?». Todos pueden mentir o callar, pero nadie muestra lo que tomó. Para
        acusar, el jefe señala a un jugador y dice «¡A ver esos bolsillos!». Nada más cuenta como acusación. Los
        eliminados guardan silencio.
    mistakes:
      name: Los errores
      text: >-
        Acusar a quien no es {@thief} es un error, salvo que su personaje diga otra cosa. {?El jefe le paga
        {un @joker} y la partida sigue. Si no tiene, queda eliminado.|El jefe queda entonces eliminado.}
    next_game:
      name: La siguiente partida
      text: Los ganadores eligen {al próximo|próxima @boss_role}.
  rulings:
    foul:
      text: >-
        Quien haya infringido la regla del robo queda eliminado en el acto. El jefe recibe sus {@diamond.plural}{?, no
        paga {@joker}} y no cuenta como acusación.
    driver_chain:
      text: "{Un @driver} también gana a través de {otro @driver} a su derecha."
    driver_agent:
      text: "{El @driver} comparte la victoria de {un @agent} a su derecha: {driver_shares_solo_win}."
    driver_cleaner:
      text: "{?{cleaner_targets:}{El @driver} comparte la victoria de {un @cleaner} a su derecha que acierte: {driver_shares_solo_win}.}"
    cleaner_accused:
      text: >-
        {El @cleaner} no puede disparar si {@cleaner:el acusado|acusada es él}. Ya
        {@cleaner:descubierto|descubierta}, aún puede disparar a otros.
    cleaner_thief:
      text: >-
        {Los @diamond.plural} de {un @thief abatido|abatida} van al jefe. Un disparo nunca es un error{? ni cuesta
        {un @joker}}.
    cleaner_agent:
      text: El disparo va primero, así que {un @agent abatido|abatida} no gana.

rebels:
  name: Rebeldes
  text: "{El @revolutionary} y {el @diamond_lover}, para partidas con fichas o con cartas."
  roles:
    diamond_lover:
      name: Cazafortunas
      plural: Cazafortunas
      text: >-
        Haz que te acusen. Ganas entonces con el más rico entre el jefe y {los @thief.plural} en juego. El jefe solo
        cuenta lo que recuperó él mismo. Si hay empate, eliges tú.
    revolutionary:
      name: Revolucionario
      plural: Revolucionarios
      text: >-
        Haz que te acusen y grita «¡Revolución!». Ganan entonces {todos los @revolutionary.plural}, con {el @thief}
        más pobre aún en juego{? y {todos los @urchin.plural}}.
  endings:
    lover_wins:
      name: La fuga
      text: >-
        Se acusa {al @diamond_lover}. Gana con el más rico entre el jefe y {los @thief.plural}{?; {ningún @joker} lo
        impide}.
    revolution:
      name: Revolución
      text: >-
        Se acusa a {un @revolutionary}. Ganan {todos los @revolutionary.plural}, con {el @thief} más pobre aún en
        juego{? y {todos los @urchin.plural}}{?; {ningún @joker} lo impide}.
  rulings:
    lover_loyal:
      text: Si {el @diamond_lover} gana con {el @godfather}, sus {@loyal.plural} no comparten la victoria.

revolucion:
  name: Revolución
  text: El juego básico con la expansión Revolución, de 5 a 12 jugadores.
  roles:
    traitor:
      name: Traidor
      plural: Traidores
      text: >-
        Si cae {el @godfather}, muestra tu ficha: eres el jefe y recibes la caja y su reserva. Recupera todo lo que
        falta y ganas. Si acusas a alguien de la Familia, se venga.
    minion:
      name: Esbirro
      plural: Esbirros
      text: Sirves {al @traitor} y solo ganas si toma el mando y recupera {los @diamond.plural}. Acusarte es un error.
    lawyer:
      name: Abogado corrupto
      plural: Abogados corruptos
      text: >-
        La primera acusación decide tu bando. Si acusan a alguien de la Familia, sigue oculto: ganas con
        {?{los @urchin.plural}|{los @thief.plural}}. A {un @thief}, sigue oculto: te unes a la Familia. A cualquier
        otro, muestra tu ficha en el acto: quedas eliminado.
    thief:
      text_with:
        traitor: >-
          Robaste {@diamond.plural}. Si te acusan, {@diamond.plural:devuélvelos|devuélvelas}: quedas eliminado. Si
          cae el jefe, gana {el @thief más rico|rica} aún en juego; {@thief.plural:los empatados|empatadas}
          comparten. Si {un @traitor} toma el mando, en cambio, la partida sigue.
    loyal:
      text_with:
        traitor: >-
          Ayuda {al @godfather} a dar con {los @thief.plural}. Ganas si recupera {todos sus @diamond.plural}.
          También ganas si {el @traitor}, como jefe, te acusa.
    urchin:
      text_with:
        diamond_lover: >-
          No tomaste ficha ni {@diamond.plural auténticos|auténticas}. Atrae las sospechas, pues ganas si ganan
          {los @thief.plural}. No compartes la victoria de {un @thief} con {el @diamond_lover}.
  items:
    fake_diamond:
      name: Diamante falso
      plural: Diamantes falsos
      text: >-
        {@fake_diamond:Tómalo|Tómala solo|sola}{? (eres {un @urchin})} o con
        {@diamond.plural auténticos|auténticas}, nunca con una ficha. No vale nada.
        {@fake_diamond:Guárdalo|Guárdala} aparte, en otro bolsillo: la primera vez que te acusen, muestra solo
        {el @fake_diamond}. No hay error, y pueden volver a acusarte.
  endings:
    traitor_wins:
      name: Un nuevo jefe
      text: >-
        {El @traitor}, como jefe, recupera {el último|última @diamond} que faltaba. Gana{?, con su {@minion} si
        {@minion:lo} tiene}.
    avenged:
      name: "{?{El @godfather vengado|vengada}|La venganza}"
      text: >-
        {El @traitor}, como jefe, acusa a alguien de la Familia. Gana ese jugador, con {el @thief más rico|rica} aún
        en juego{? y {todos los @urchin.plural}}.
    recovered:
      text_with:
        traitor: >-
          No falta {ningún @diamond robado|robada}. Gana {el @boss_role}, y con {@boss_role:él} la Familia. Si para
          entonces el jefe es {el @traitor}, gana {@traitor:él} en su lugar.
    thieves_win:
      text_with:
        traitor: >-
          El jefe comete un error{? y no tiene {@joker}}. Gana {el @thief más rico|rica} aún en juego{?, con
          {todos los @urchin.plural}}. Si {un @traitor} toma el mando, en cambio, la partida sigue.
  legality:
    minion_needs_traitor:
      text: "{?{El @minion} solo juega con {el @traitor}.|{El @minion} no puede jugar en esta variante.}"
    minion_needs_nine:
      text: "{El @minion} requiere al menos 9 jugadores."
    traitor_no_jokers:
      text: Con {el @traitor} no se usan {@joker.plural}.
    traitor_wants_minion:
      text: A partir de 9 jugadores, {el @traitor} debería tener a su {@minion}.
  rulings:
    cleaner_lover:
      text: "{Un @diamond_lover abatido|abatida} no gana."
    cleaner_revolutionary:
      text: "{Un @revolutionary abatido|abatida} no desata la revolución."
    cleaner_traitor:
      text: Si {el @traitor} acusa {al @cleaner}, {@cleaner:este} se venga{? como {un @loyal}}.
    cleaner_lawyer:
      text: La primera acusación decide el bando {del @lawyer} aunque {el @cleaner} dispare al acusado.
    cleaner_fake:
      text: "{El @fake_diamond} no detiene un disparo."
    traitor_accused:
      text: >-
        {El @traitor} toma el mando aunque {@traitor:el acusado|acusada sea él}. Si comete un error, ganan
        {los @thief.plural}, salvo que alguien de la Familia se vengue.
    traitor_lover:
      text: >-
        Como jefe, {el @traitor} puede ser la pareja {del @diamond_lover}. No cuenta la reserva ni lo que recuperó
        {el @godfather}.
    traitor_urchin:
      text: >-
        {Los @urchin.plural} comparten la venganza contra {el @traitor}, igual que
        {los @thief.plural más ricos|ricas} {@thief.plural:empatados|empatadas}.
    traitor_lawyer:
      text: "{Un @lawyer} que se unió a la Familia se venga si {el @traitor} {@lawyer:lo} acusa."
    minion_lover:
      text: "{El @minion} no comparte la victoria {del @traitor} con {el @diamond_lover}."
    lawyer_accused:
      text: >-
        Si es {@lawyer:el primer|primera acusado|acusada}, {el @lawyer queda eliminado|eliminada} y sigue siendo un
        error. Sin bando decidido, pierde.
    lawyer_thief:
      text: >-
        {El @lawyer} se une a la Familia a tiempo de ganar con ella, aunque {ese primer|primera @thief} fuera
        {@thief:el único|única}.
    lawyer_agent:
      text: Si el primer acusado es {un @agent}, {el @lawyer queda eliminado|eliminada} antes de que {el @agent} gane.
    lawyer_lover:
      text: >-
        Si {@diamond_lover:el primer|primera acusado|acusada} es {el @diamond_lover},
        {el @lawyer queda eliminado|eliminada} antes de que {@diamond_lover:él} gane.
    lawyer_revolutionary:
      text: "{Un @lawyer} del bando de {los @urchin.plural} gana también con la revolución."
    lawyer_fake:
      text: Acusar a quien aún esconde {el @fake_diamond}, haya disparo o no, no decide el bando {del @lawyer}.
    fake_thief:
      text: >-
        {Un @thief} que enseña {el @fake_diamond} conserva sus {@diamond.plural auténticos|auténticas} hasta que
        {@thief:lo} acusen de nuevo.
    fake_in_the_box:
      text: "{El @fake_diamond} no puede ir a la bolsa. Una caja que solo contiene {el @fake_diamond} no está vacía."
  mixes:
    chart_5a: {name: Tabla 5A}
    chart_5b: {name: Tabla 5B}
    chart_5c: {name: Tabla 5C}
    chart_6a: {name: Tabla 6A}
    chart_6b: {name: Tabla 6B}
    chart_6c: {name: Tabla 6C}
    chart_7a: {name: Tabla 7A}
    chart_7b: {name: Tabla 7B}
    chart_7c: {name: Tabla 7C}
    chart_8a: {name: Tabla 8A}
    chart_8b: {name: Tabla 8B}
    chart_8c: {name: Tabla 8C}
    chart_8d: {name: Tabla 8D}
    chart_9a: {name: Tabla 9A}
    chart_9b: {name: Tabla 9B}
    chart_9c: {name: Tabla 9C}
    chart_9d: {name: Tabla 9D}
    chart_10a: {name: Tabla 10A}
    chart_10b: {name: Tabla 10B}
    chart_10c:
      name: Tabla 10C
      text: Errata conocida, con una pieza de menos. Suponemos que se omitió {un @driver}.
    chart_10d: {name: Tabla 10D}
    chart_11a: {name: Tabla 11A}
    chart_11b: {name: Tabla 11B}
    chart_11c: {name: Tabla 11C}
    chart_11d: {name: Tabla 11D}
    chart_12a: {name: Tabla 12A}
    chart_12b:
      name: Tabla 12B
      text: Errata conocida, con una pieza de más. Suponemos que sobra {un @loyal}.
    chart_12c: {name: Tabla 12C}
    chart_12d: {name: Tabla 12D}
  order_of_play:
    mistakes:
      text_with:
        traitor: >-
          Acusar a quien no es {@thief} es un error, salvo que su personaje diga otra cosa. {?El jefe le paga
          {un @joker} y la partida sigue. Si no tiene, queda eliminado.|El jefe queda entonces eliminado.} Si
          {el @boss_role queda eliminado|eliminada}, {un @traitor} aún en juego toma el mando y la partida sigue.

dealt_roles:
  name: Personajes repartidos
  text: Una variante de aficionados, poco probada, en la que los personajes salen de las 13 picas de una baraja.
  roles:
    jack:
      name: Jota
      plural: Jotas
      text: Ganas si gana el jugador de tu derecha, salvo que el acusado seas tú.
  endings:
    thieves_win:
      text: >-
        {El @godfather} acusa {?a {un @loyal} o {al @jack}|a {un @loyal}|{al @jack}}. Gana {el @thief más rico|rica}
        aún en juego; {@thief.plural:los empatados|empatadas} comparten.
    agent_wins:
      text: Se acusa a {un @agent}. Gana {ese @agent}.
  order_of_play:
    deal:
      name: El reparto
      text: >-
        Toma las 13 picas de una baraja francesa. Aparta el As y baraja las demás. Saca tantas cartas como jugadores
        menos una, añade el As, baraja y da una a cada uno. Quien tenga el As lo muestra y es {el @boss_role}. Nadie
        más muestra su carta ni sus {@diamond.plural} hasta que lo acusen.
    stash:
      name: La reserva
      text: "{El @boss_role} se guarda en secreto hasta {max_stash} {@diamond.plural} y pasa la caja a su izquierda."
    spare_card:
      name: La carta sobrante
      text: El primer jugador toma la primera carta sobrante y, en secreto, la mete en la caja o la esconde.
    theft:
      name: El robo
      text: >-
        Por turnos y en secreto, cada jugador conserva su carta o la deja en la caja a cambio de {@diamond:uno} o
        más {@diamond.plural}. Tras el cambio es solo {un @thief}.
    box_returns:
      name: Vuelve la caja
      text: Vacía la caja y la reserva a la vista de todos. Cada carta, salvo una como mucho, indica {un @thief}.
    investigation:
      name: La investigación
      text: >-
        {El @boss_role} es el jefe. Pregunta lo que quiera y todos pueden mentir. Para acusar, señala a un jugador y
        dice «¡A ver esos bolsillos!». Ese jugador muestra su carta o sus {@diamond.plural}. Por cada
        {@thief atrapado|atrapada}, pon boca abajo una carta de la caja. Acusar a quien no es {@thief} acaba la
        partida.
  rulings:
    the_ten:
      text: El 10 es {un @loyal}, como las cartas del 2 al 9.
    jack_agent:
      text: "{El @jack} comparte la victoria de {un @agent} a su derecha: {driver_shares_solo_win}."
  settings:
    driver_shares_solo_win:
      name: "{El @jack} comparte victorias en solitario"
      text: Si {el @jack} gana también junto a quien gana en solitario.

accountant:
  name: El Contable
  roles:
    accountant:
      name: Contable
      plural: Contables
      text: >-
        Ganas con {el @godfather}. Acusarte {?no cuesta {un @joker}|no es un error}, y solo el jefe averigua {cuántos @thief.plural}
        quedan.
  text: Un secuaz al que conviene acusar.
  table_rules:
    the_audit: >-
      Cuando acusan {al @accountant}, todos responden sin mentir en un papel, y solo el jefe ve los papeles.
  rulings:
    cleaner_accountant:
      text: "{Un @accountant abatido|abatida} no le dice nada al jefe."
    traitor_accountant:
      text: Si {el @traitor}, ya al mando, acusa {al @accountant}, {@accountant:este} se venga y no dice nada.

big_family:
  name: Gran Familia
  text: Dos cajas básicas y 20 {@diamond.plural}, hasta 16 jugadores.
  rulings:
    two_cleaners:
      text: Si dos {@cleaner.plural} quieren disparar, lo hace el que recibió antes la caja.

bodyguard:
  name: El Guardaespaldas
  roles:
    bodyguard:
      name: Guardaespaldas
      plural: Guardaespaldas
      text: >-
        Ganas con {el @godfather}. Cuando el jefe vaya a caer, puedes mostrar tu ficha e interponerte: quedas
        eliminado en su lugar y aun así ganas con la Familia.
  text: Un secuaz que puede caer en lugar de su jefe.
  endings:
    thieves_win:
      text_with:
        bodyguard: >-
          El jefe comete un error{? y no tiene {@joker}}. Gana {el @thief más rico|rica} aún en juego{?, con
          {todos los @urchin.plural}}. Pero si {el @bodyguard} se interpone, la partida sigue.
  order_of_play:
    mistakes:
      text_with:
        bodyguard: >-
          Acusar a quien no es {@thief} es un error, salvo que su personaje diga otra cosa. {?El jefe le paga
          {un @joker} y la partida sigue. Si no tiene, queda eliminado.|El jefe queda entonces eliminado.} {El @bodyguard} puede caer en su lugar.
  rulings:
    out_never_wins:
      text_with:
        bodyguard: Un jugador eliminado no gana, salvo {un @bodyguard} que se interpuso.
    traitor_bodyguard:
      text: >-
        {El @bodyguard} puede interponerse antes de que {el @traitor} tome el mando, o más tarde por el nuevo jefe.

bookie:
  name: El Corredor de apuestas
  roles:
    bookie:
      name: Corredor de apuestas
      plural: Corredores de apuestas
      text: Cuando vuelva la caja, elige en secreto a otro jugador. Ganas si él gana.
  text: Un personaje que apuesta por otro jugador.
  table_rules:
    betting_slips: Cuando vuelve la caja, todos escriben un nombre en secreto, para que {el @bookie} no se delate.

deadline:
  name: La cuenta atrás
  settings:
    deadline:
      name: Acusaciones antes de que llegue la policía
  endings:
    police_arrive:
      name: Llega la policía
      text: >-
        Aún faltan {@diamond.plural} tras {deadline} acusaciones. {?Ganan {todos los @agent.plural}. Sin
        {@agent.plural} en juego, {los @thief.plural} escapan.|{Los @thief.plural} escapan.}
  text: La policía está en camino y {el @godfather} debe darse prisa.
  rules:
    police:
      text: El jefe tiene {deadline} acusaciones para recuperar {los @diamond.plural}.
  rulings:
    deadline_senator:
      text: Una acusación anulada por votación no cuenta para el plazo.

dealt_revolution:
  name: Revolución repartida
  text: >-
    Personajes repartidos, con las 13 picas de una baraja. El Rey es {un @revolutionary} y el 10
    {el @diamond_lover}.
  roles:
    revolutionary:
      text: Haz que te acusen y grita «¡Revolución!». Ganas entonces, con {el @thief} más pobre aún en juego.
  endings:
    revolution:
      text: Se acusa {al @revolutionary}. Gana, con {el @thief} más pobre aún en juego.
    lover_wins:
      text: Se acusa {al @diamond_lover}. Gana con el más rico entre {el @godfather} y {los @thief.plural}.

detective:
  name: El Detective
  roles:
    detective:
      name: Detective
      plural: Detectives
      text: >-
        Ganas con {el @godfather}. Una vez por partida, antes de una acusación, puedes mostrar tu ficha y elegir a
        un jugador en juego, que te revela solo a ti su personaje.
  text: Un secuaz que puede mirar en los bolsillos de un jugador.

fall_guy:
  name: El Chivo expiatorio
  roles:
    fall_guy:
      name: Chivo expiatorio
      plural: Chivos expiatorios
      text: Haz que te acusen. Si el jefe te paga {un @joker}, la partida acaba y ganas en solitario.
  endings:
    fall_guy_wins:
      name: Indemnizado
      text: "{El @fall_guy} recibe {un @joker} y gana."
  text: Un personaje que quiere las disculpas {del @godfather}.
  legality:
    fall_guy_needs_joker:
      text: "{El @fall_guy} requiere una mezcla con {un @joker}."
  order_of_play:
    mistakes:
      text_with:
        fall_guy: >-
          Acusar a quien no es {@thief} es un error, salvo que su personaje diga otra cosa. {?El jefe le paga
          {un @joker} y la partida sigue. Si no tiene, queda eliminado.|El jefe queda entonces eliminado.} Pagar {al @fall_guy} acaba la partida.

favor_points:
  name: Puntos de favor
  text: Cualquiera puede robar, y los puntos deciden la partida.
  roles:
    godfather:
      text: Atrapa a {tantos @thief.plural} como puedas. Cada {@thief:uno} te da un punto, aunque caigas.
    thief:
      text: >-
        Robaste {@diamond.plural}. Si te acusan, {@diamond.plural:devuélvelos|devuélvelas} y quedas eliminado. Sigue
        en juego, y rico, para puntuar.
    loyal:
      text: >-
        Acusarte es un error, salvo que también robaras {@diamond.plural}. Solo {los @diamond.plural} te dan puntos.
    agent:
      text: Acusarte acaba la partida. Puntúas si nunca te acusan, y más si eres el más rico de {esos @agent.plural}.
    urchin:
      text: No tomaste nada y no tienes nada que perder.
    cleaner:
      text: >-
        Cuando acusan a otro, puedes dispararle antes de que vacíe los bolsillos: grita «¡Bang!» y muestra tu ficha.
        {?Si le das a un objetivo, la partida acaba. Si no, ambos quedan eliminados. Objetivos:
        {cleaner_targets}.|Ambos quedan eliminados.}
  settings:
    cleaner_targets:
      text: La partida acaba si {el @cleaner} dispara a uno de estos personajes.
  rules:
    caught:
      text: >-
        Un acusado con {@diamond.plural queda atrapado|atrapada}, sea cual sea su ficha{?, salvo que sea
        {un @agent}}.
    empty_pockets:
      text: Quien queda eliminado da sus {@diamond.plural} al jefe.
  scoring:
    richest:
      text: El jugador más rico en juego, aparte {del @godfather}, suma 3 puntos.
    next:
      text: El segundo más rico suma 1 punto.
    hidden_agent:
      text: Cada {@agent} {@agent:al} que nunca acusaron suma 2 puntos.
    richest_agent:
      text: "{@agent:El más rico|rica} de {esos @agent.plural} suma 3 puntos más."
    catches:
      text: "{El @godfather} suma 1 punto por cada {@thief atrapado|atrapada}."
  endings:
    recovered:
      text: No falta {ningún @diamond robado|robada}. Gana quien tenga más puntos.
    thieves_win:
      text: El jefe comete un error{? y no tiene {@joker}}. Gana quien tenga más puntos.
    agent_wins:
      text: Se acusa a {un @agent}. Gana quien tenga más puntos.
    cleaner_wins:
      text: "{El @cleaner} dispara a uno de sus objetivos. Gana quien tenga más puntos."
  order_of_play:
    theft:
      text: >-
        Por turnos, cada jugador toma en secreto una ficha, {@diamond.plural} o ambas cosas. Solo el último, o quien
        reciba la caja vacía, puede no tomar nada. Quien tenga {@diamond.plural}{?, salvo {un @agent},} puede ser
        atrapado como {@thief}.
  rulings:
    nobody_stole:
      text: Si nadie ha robado, la partida acaba en cuanto vuelve la caja.
    out_never_wins:
      text: Un jugador eliminado no gana, salvo {el @godfather}.
    cleaner_agent:
      text: "{Un @agent abatido|abatida} cuenta como {@agent:acusado|acusada}, así que no puntúa por ocultarse."
    cleaner_diamonds:
      text: Ni {el @cleaner} ni su víctima cuentan como atrapados.

ruby:
  name: El Rubí
  items:
    ruby:
      name: Rubí
      plural: Rubíes
      text: >-
        {@ruby:Tómalo|Tómala solo|sola} o con {@diamond.plural} y serás {un @thief}. Vale 3 {@diamond.plural} y hay
        que {@ruby:recuperarlo|recuperarla}.
  text: Una cosa más en la caja, y que vale la pena robar.
  roles:
    urchin:
      text_with:
        ruby: >-
          No tomaste ficha, ni {@diamond.plural auténticos|auténticas}, ni {el @ruby}. Atrae las sospechas, pues
          ganas si ganan {los @thief.plural}.
  endings:
    recovered:
      text_with:
        ruby: >-
          No falta {ningún @diamond robado|robada}. Gana {el @boss_role}, y con {@boss_role:él} la Familia. Si
          robaron {el @ruby}, también debe haber vuelto.

small_pockets:
  name: Bolsillos pequeños
  settings:
    max_take:
      name: Botín máximo
      text: "{Cuántos @diamond.plural} puede tomar un jugador como máximo."
  text: Botines pequeños, sin bolsa y sin privilegio para el último.
  order_of_play:
    theft:
      text: >-
        Por turnos, cada jugador toma en secreto una ficha o hasta {max_take} {@diamond.plural}. Solo quien reciba
        la caja vacía no toma nada; finge hacerlo.

croupier:
  name: El Crupier
  roles:
    croupier:
      name: Crupier
      plural: Crupieres
      text: "Si te acusan, lanza una moneda. Cara: ganas en solitario. Cruz: quedas eliminado y {?no se paga {@joker}|no es un error}."
  endings:
    croupier_wins:
      name: La banca gana
      text: Se acusa {al @croupier} y su moneda sale cara. Gana.
  text: Un personaje que se lo juega todo a cara o cruz.
  rulings:
    croupier_cleaner:
      text: "{Un @croupier abatido|abatida} no lanza la moneda."
    lawyer_croupier:
      text: >-
        Si la primera acusación es contra {el @croupier}, {el @lawyer queda eliminado|eliminada} antes de lanzar la
        moneda.

forger:
  name: El Falsificador
  roles:
    forger:
      name: Falsificador
      plural: Falsificadores
      text: >-
        Al tomar esta ficha, cuela {el @glass_diamond} en la caja. Ganas si atrapan a {un @thief} con
        {@glass_diamond:él}.
  items:
    glass_diamond:
      name: Diamante de vidrio
      plural: Diamantes de vidrio
      text: >-
        No vale nada. Si tomas {@diamond.plural auténticos|auténticas} mientras está en la caja, debes
        {@glass_diamond:tomarlo|tomarla} también. Si luego te atrapan, {el @forger} gana, gane quien gane además.
  text: Un personaje que cuela {un @glass_diamond} y quiere que se {@glass_diamond:lo} encuentren a {un @thief}.
  rules:
    glass_sticks:
      text: >-
        Quien toma {@diamond.plural auténticos|auténticas} mientras {el @glass_diamond} está en la caja
        {@glass_diamond:lo} toma también.
  rulings:
    forger_glass:
      text: >-
        {El @glass_diamond} viaja en un sobre, para que {el @forger} pueda {@glass_diamond:dejarlo|dejarla} en la
        caja sin ser {@forger:visto|vista}. {Un @forger} en la bolsa no deja {@glass_diamond:ninguno|ninguna}.
    glass_thief:
      text: >-
        {Un @thief} {@thief:acusado|acusada o abatido|abatida queda atrapado|atrapada}. {El @glass_diamond} se
        muestra y sale del juego.
    glass_cleaner:
      text: "{El @glass_diamond} de {un @thief abatido|abatida} cuenta para {el @forger}."
    glass_lawyer:
      text: >-
        Si la primera acusación es contra {un @thief} con {el @glass_diamond}, {el @lawyer} se une a la Familia como
        siempre.
    glass_fake:
      text: >-
        {Un @thief} con {el @glass_diamond} y {el @fake_diamond} enseña las dos cosas en su primera acusación. Eso
        cuenta para {el @forger}, aunque aún no se atrape a nadie.

havana_nights:
  name: Noches de La Habana
  text: Cinco partidas hacen una velada, y los puntos deciden quién manda en la ciudad.
  series_points:
    a_win:
      text: >-
        {Un @godfather} que gana suma 3 puntos, y cualquier otro ganador, 2. El único ganador de una partida suma en
        cambio 4, aunque sea {el @godfather}.

informant:
  name: El Soplón
  roles:
    informant:
      name: Soplón
      plural: Soplones
      text: >-
        Ganas con {el @godfather}. Cuando vuelve la caja, te señalan a dos jugadores al azar, de los que exactamente
        uno es {@thief}.
  text: Un secuaz que recibe un soplo.
  rulings:
    informant_none:
      text: Ninguno de los dos es el jefe ni {el @informant}. Si no hay tal pareja, no averigua nada.

journalist:
  name: El Periodista
  roles:
    journalist:
      name: Periodista
      plural: Periodistas
      text: Cuando vuelva la caja, anota en secreto {cuántos @thief.plural} hay. Ganas si aciertas.
  text: Un personaje que gana contando a {los @thief.plural}.
  rulings:
    journalist_count:
      text: >-
        {El @journalist} cuenta {los @thief.plural} que hay al volver la caja, {@thief.plural:los} atrapen después o
        no.

meddler:
  name: El Entrometido
  roles:
    meddler:
      name: Entrometido
      plural: Entrometidos
      text: >-
        Cuando vuelva la caja, intercambia en secreto los bolsillos de otros dos jugadores, pero no los del jefe. No
        se les avisa. Ganas con {?{los @urchin.plural}|{los @thief.plural}}.
  text: Un personaje que deja a dos jugadores equivocados sobre quiénes son.
  rulings:
    meddler_pockets:
      text: >-
        Un jugador es lo que digan sus nuevos bolsillos, y se entera al ser descubierto. Hasta entonces juega el
        personaje que tomó, pero sus poderes no hacen nada.
    meddler_cleaner:
      text: >-
        {Un @cleaner} que perdió su ficha aún puede anunciar un disparo, y no pasa nada. Quien tiene ahora la ficha
        no puede disparar.
    meddler_bookie:
      text: >-
        {El @bookie} apuesta antes del intercambio. La apuesta no viaja con la ficha, así que quien la recibe no
        puede ganar.
    meddler_journalist:
      text: >-
        {El @journalist} cuenta antes del intercambio. El número no viaja con la ficha, así que quien la recibe no
        puede ganar.
    meddler_informant:
      text: "{El @informant} recibe el soplo antes del intercambio, que puede volverlo falso."
    meddler_traitor:
      text: >-
        Quien tiene la ficha {del @traitor} tras el intercambio toma el mando cuando cae el jefe, y solo entonces se
        entera.

neighbour:
  name: El Vecino
  roles:
    neighbour:
      name: Vecino
      plural: Vecinos
      text: >-
        Ganas con {el @godfather}. Antes de cada acusación salvo la primera, averiguas cuántos de tus dos vecinos
        más cercanos aún en juego son {@thief.plural}.
  text: Un secuaz que oye a través de las paredes.
  rulings:
    neighbour_boss:
      text: El jefe cuenta como vecino, y no es {@thief}.

pickpocket:
  name: El Carterista
  roles:
    pickpocket:
      name: Carterista
      plural: Carteristas
      text: >-
        Una vez por partida, entre acusaciones y mientras no estés descubierto, quítale en secreto hasta 2
        {@diamond.plural} a un jugador. Si consigues {@diamond:alguno|alguna}, eres {un @thief}. Es tu única forma
        de ganar.
  text: Un personaje que consigue sus {@diamond.plural} después del robo.
  rulings:
    pickpocket_thief:
      text: >-
        {Un @thief} que pierde su {último|última @diamond} {?es {un @urchin}|cambia de personaje}. Nota que faltan,
        pero no quién {@diamond.plural:los} tomó.
    pickpocket_detective:
      text: Antes de una acusación, primero mira {el @detective}. Después le toca {al @pickpocket}.
    pickpocket_neighbour:
      text: Tras una acusación, primero averigua su número {el @neighbour}. Después le toca {al @pickpocket}.

poisoner:
  name: El Envenenador
  roles:
    poisoner:
      name: Envenenador
      plural: Envenenadores
      text: >-
        Cuando vuelva la caja, elige en secreto a un jugador. Su poder no funciona, y él no lo sabe. Ganas con
        {?{los @urchin.plural}|{los @thief.plural}}.
  text: Un personaje que le quita el poder a otro.
  rulings:
    poisoner_powers:
      text: >-
        Un jugador envenenado puede intentar su poder, sin resultado; lo que se le diga puede ser falso. Sigue
        ganando como dice su carta, y {un @thief envenenado|envenenada es atrapado|atrapada} como siempre.
    poisoner_agent:
      text: Acusar a {un @agent envenenado|envenenada} es un simple error.
    poisoner_cleaner:
      text: >-
        {Un @cleaner envenenado|envenenada} que dispara queda {@cleaner:descubierto|descubierta}, y falla. La
        acusación sigue adelante.
    poisoner_accountant:
      text: Acusar a {un @accountant envenenado|envenenada} es un simple error.
    poisoner_bodyguard:
      text: >-
        {Un @bodyguard envenenado|envenenada} que se interpone queda {@bodyguard:descubierto|descubierta}, y el jefe
        cae igualmente.
    poisoner_bookie:
      text: La apuesta de {un @bookie envenenado|envenenada} cuenta como siempre.
    poisoner_croupier:
      text: Acusar a {un @croupier envenenado|envenenada} es un simple error, y no se lanza la moneda.
    poisoner_detective:
      text: >-
        {Un @detective envenenado|envenenada} muestra su ficha como siempre, pero puede que se le diga un personaje
        falso.
    poisoner_fall_guy:
      text: "{Un @fall_guy envenenado|envenenada} no gana al recibir {un @joker}, y la partida sigue."
    poisoner_informant:
      text: "{Un @informant envenenado|envenenada} recibe un soplo, que puede ser falso."
    poisoner_journalist:
      text: "{Un @journalist envenenado|envenenada} que acierta gana como siempre."
    poisoner_meddler:
      text: >-
        El veneno va antes del intercambio y se queda con el jugador, reciba los bolsillos que reciba.
        {Un @meddler envenenado|envenenada} no intercambia nada.
    poisoner_neighbour:
      text: El número que averigua {un @neighbour envenenado|envenenada} puede ser falso.
    poisoner_pickpocket:
      text: "{Un @pickpocket envenenado|envenenada} no consigue nada y no tiene otro intento."
    poisoner_senator:
      text: >-
        Si {un @senator envenenado|envenenada} pide una votación, se vota, pero la acusación se mantiene salga lo
        que salga.
    poisoner_traitor:
      text: >-
        Tomar el mando es un poder, así que {un @traitor envenenado|envenenada} no pasa a ser el jefe. Cuando el
        jefe cae, la partida termina como si nadie tuviera esa ficha.
    poisoner_lawyer:
      text: >-
        Tomar partido no es un poder. La primera acusación decide el bando de {un @lawyer envenenado|envenenada}
        como siempre.
    poisoner_lover:
      text: Acusar a {un @diamond_lover envenenado|envenenada} es un simple error.
    poisoner_revolutionary:
      text: Acusar a {un @revolutionary envenenado|envenenada} es un simple error.

santera:
  name: La Santera
  roles:
    santera:
      name: Santera
      plural: Santeras
      text: Al tomar esta ficha, mira en la bolsa. Ganas con {el @godfather}.
  text: Una secuaz que sabe qué se escondió en la bolsa.
  rulings:
    santera_bag:
      text: >-
        La bolsa viaja dentro de la caja, para que {el @santera} pueda mirarla sin ser {@santera:visto|vista}. Nadie
        más puede hacerlo.

senator:
  name: El Senador
  roles:
    senator:
      name: Senador
      plural: Senadores
      text: >-
        Ganas con {el @godfather}. Una vez por partida, somete a votación una acusación. Votan por turnos todos los
        que siguen en juego, salvo el jefe. Si la mayoría vota no, se anula.
  text: Un secuaz que puede someter a votación una acusación.
  rulings:
    senator_vote:
      text: >-
        El acusado también vota, y un empate mantiene la acusación. Tras una anulada, el jefe puede acusar a
        cualquiera, también al mismo jugador. {El @senator} no muestra su ficha.
    senator_cleaner:
      text: La votación va primero. Si se anula la acusación, {el @cleaner} no puede disparar.
    senator_lawyer:
      text: Una acusación anulada no decide el bando {del @lawyer}.

velvet_bag:
  name: La bolsa de terciopelo
  text: Un juego aparte. Gana favor, gástalo en robar a los demás y acaba con más que nadie.
  settings:
    rounds:
      name: Rondas
      text: Cuántas rondas dura una partida.
  supplies:
    diamond:
      text: Guarda {@diamond.plural:los tuyos|tuyas} en el bolsillo. El jugador más rico es quien más puntúa.
  roles:
    godfather:
      text: >-
        Tras cada ronda, registra a un jugador. Puntúas según quién acabe siendo el más rico, y por cada jugador
        que pilles.
    loyal:
      text: No tomaste ficha. Si adivinas, ganas 2 de favor en vez de 1.
    driver:
      name: Chófer
      plural: Chóferes
      text: Robas hasta 3 {@diamond.plural} cada vez, en vez de 2.
    cleaner:
      name: Sicario
      plural: Sicarios
      text: La primera vez que fueran a pillarte robando, {el @godfather} no encuentra nada.
    spy:
      name: Espía
      plural: Espías
      text: Sumas 2 puntos si nadie te desenmascara, y 3 más si acabas siendo el más rico.
  rules:
    earn:
      text: En cada ronda, el teléfono lleva la cuenta del favor de cada jugador y le dice en privado cuánto tiene.
    steal:
      text: Después, pregunta en secreto a cada jugador si roba, y mueve {los @diamond.plural} sin que nadie lo vea.
  endings:
    the_count:
      name: El recuento
      text: Tras {rounds} rondas, todos vacían los bolsillos. Gana quien tenga más puntos.
  scoring:
    richest:
      text: El jugador más rico, sin contar {al @godfather}, suma 3.
    next:
      text: El segundo más rico suma 1.
    hidden_spy:
      text: Cada {@spy} que no haya sido {@spy:desenmascarado|desenmascarada} suma 2.
    richest_spy:
      text: "{Un @spy} que sea {@spy:el más rico|rica} suma 3 más."
    godfather:
      text: "{El @godfather} suma 2{?, salvo que haya {un @spy} entre los más ricos}."
    catches:
      text: "{El @godfather} suma 1 por cada captura."
  order_of_play:
    stash:
      name: La reserva
      text: "{El @boss_role} se reserva en secreto hasta {max_stash} {@diamond.plural} y pasa la caja a su izquierda."
    theft:
      name: El reparto
      text: >-
        Por turnos, cada jugador toma en secreto hasta 3 {@diamond.plural}, y una ficha o ninguna. Todos empiezan
        con 1 de favor.
    earn:
      name: Ganar favor
      text: >-
        En cada ronda, cada jugador nombra por turnos a otro en voz alta, para desenmascararlo o para adivinar que
        es el más rico de los demás. {?Desenmascarar a {un @spy} da 3 de favor, y fallar cuesta 1.|Fallar cuesta 1
        de favor.} Adivinar da 1. El teléfono guarda en secreto el favor de cada uno.
    steal:
      name: Robar
      text: >-
        Después, por turnos, cada jugador puede gastar en secreto 2 de favor para robar hasta 2 {@diamond.plural} a
        otro.
    search:
      name: El registro
      text: >-
        {El @boss_role} cierra la ronda acusando a un jugador. Si ese jugador ha robado en esta ronda, lo pillan:
        pierde todo su favor y entrega {un @diamond} {al @boss_role}.
  rulings:
    whom_to_accuse:
      text: >-
        {El @godfather} puede volver a registrar al mismo jugador{?, pero no a
        {un @spy desenmascarado|desenmascarada}}.
    ties:
      text: Los empatados en el primer o el segundo puesto de riqueza puntúan todos por entero.

mystery_box:
  name: La caja misteriosa
  text: Mezcla todas las fichas y saca la mezcla a ciegas. No se le dice a nadie, ni siquiera {al @godfather}.
  rulings:
    what_the_box_shows:
      text: >-
        Cada jugador ve las fichas que le llegan, y {el @godfather} las que vuelven. Nadie mira las fichas que no
        salieron hasta que acabe la partida.

second_lap:
  name: La segunda vuelta
  text: De 4 a 6. La caja da dos vueltas, la segunda en sentido contrario.
  order_of_play:
    path:
      name: La segunda vuelta
      text: >-
        El último jugador se queda la caja, que vuelve por donde vino. {Un @thief} puede aumentar su botín, y quien
        tenga una ficha puede cambiarla por una de la caja. Los demás lo fingen. Solo entonces recibe la caja
        {el @boss_role}.
  rulings:
    swapped_token:
      text: Quien cambia de ficha tiene solo su nuevo papel. La ficha que devuelve se puede tomar otra vez.
    second_lap_driver:
      text: "{Un @driver} gana con el jugador de su derecha, que le pasó la caja en la primera vuelta."

counterfeiter:
  name: El Monedero Falso
  text: Un papel que deja una ficha de más en la caja, para que a nadie le salgan las cuentas.
  roles:
    counterfeiter:
      name: Monedero Falso
      plural: Monederos Falsos
      text: >-
        Al tomar esta ficha, echa en la caja una ficha de {@loyal} de repuesto. Ganas si el jefe comete un error con
        alguien que va después de ti.
  rulings:
    counterfeiter_spare:
      text: >-
        La ficha de repuesto vale como cualquier otra de {@loyal}. {Un @counterfeiter} en la bolsa no deja ninguna.
    counterfeiter_poisoner:
      text: "{Un @counterfeiter envenenado|envenenada} ya ha echado la ficha de repuesto, pero ningún error cuenta a su favor."
    counterfeiter_mistake:
      text: >-
        Después {del @counterfeiter} van los jugadores desde su izquierda hasta el último asiento. Un error cuenta
        aunque lo pague {un @joker}, y entonces {el @counterfeiter} gana, gane quien gane además.

judge:
  name: El Juez
  text: Un secuaz que deja que la mesa elija al acusado.
  roles:
    judge:
      name: Juez
      plural: Jueces
      text: >-
        Ganas con {el @godfather}. Una vez por partida, tras una acusación, pide una votación. Todos los que siguen
        en juego señalan por turnos a un jugador. El más señalado pasa a ser el acusado.
  rulings:
    judge_vote:
      text: >-
        El jefe y el acusado también votan, por cualquiera al que se pueda acusar. Un empate mantiene la acusación.
        Una acusación desviada cuenta una sola vez, y su primer blanco como no acusado. {El @judge} no muestra su
        ficha.
    judge_cleaner:
      text: La votación va primero. Después {el @cleaner} puede disparar a quien acabe acusado.
    judge_senator:
      text: "{El @judge} va primero. Después {el @senator} puede someter a votación la acusación, desviada o no."
    judge_lawyer:
      text: El jugador que acaba acusado decide el bando {del @lawyer}.
    poisoner_judge:
      text: Si {un @judge envenenado|envenenada} pide una votación, se celebra, pero la acusación se mantiene.

robber:
  name: El Atracador
  text: Un personaje que ocupa el lugar de otro jugador.
  roles:
    robber:
      name: Atracador
      plural: Atracadores
      text: >-
        Cuando vuelva la caja, intercambia en secreto los bolsillos con un jugador que no sea el jefe, y mira. Ahora
        eres lo que él era. Él no lo sabe. Quien tenga esta ficha gana con {el @godfather}.
  rulings:
    robber_pockets:
      text: >-
        El jugador robado se entera al quedar al descubierto. Hasta entonces juega el personaje que tomó, pero sus
        poderes no hacen nada. Ahora son de quien le robó, también los que actúan al volver la caja.
    robber_bookie:
      text: >-
        El intercambio va antes de la apuesta. Solo quien tenga entonces la ficha {del @bookie} puede ganar con
        ella.
    robber_journalist:
      text: >-
        El intercambio va antes del recuento. Solo quien tenga entonces la ficha {del @journalist} puede ganar con
        él.
    robber_informant:
      text: El intercambio va antes del soplo. Si han robado {al @informant}, su soplo puede ser falso.
    robber_meddler:
      text: >-
        {El @robber} intercambia primero. Después lo hace quien tenga la ficha {del @meddler}, que puede deshacerlo
        sin que se note.
    poisoner_robber:
      text: >-
        El veneno va antes del intercambio y se queda con el jugador. {Un @robber envenenado|envenenada} no
        intercambia nada.

patsy:
  name: El Pardillo
  text: Un secuaz con cara de culpable.
  roles:
    patsy:
      name: Pardillo
      plural: Pardillos
      text: >-
        Ganas con {el @godfather}. Ante cualquier mirada, soplo o recuento, pareces {un @thief}. Si te acusan, te
        muestras tal como eres.
  rulings:
    patsy_accountant:
      text: "{El @patsy} cuenta entre {los @thief.plural} cuyo número averigua el jefe."
    patsy_detective:
      text: >-
        {Al @detective} se le dice que {el @patsy} es {un @thief}, aunque una acusación haya mostrado lo contrario.
    patsy_informant:
      text: "{El @patsy} puede ser {el @thief} de un soplo, y nunca el otro jugador."
    patsy_neighbour:
      text: "{El @neighbour} cuenta {al @patsy} como {@thief}, esté o no al descubierto."
    patsy_journalist:
      text: Adivinar no es mirar, así que {el @journalist} no debe contar {al @patsy}.
    poisoner_patsy:
      text: "{Un @patsy envenenado|envenenada} sigue pareciendo {un @thief}."

doctor:
  name: El Médico
  text: Un secuaz que devuelve a un jugador a la partida.
  roles:
    doctor:
      name: Médico
      plural: Médicos
      text: >-
        Ganas con {el @godfather}. Una vez por partida, antes de una acusación, puedes mostrar tu ficha y devolver
        al juego a un jugador eliminado. Vuelve sin botín.
  rulings:
    doctor_back:
      text: >-
        Quien vuelve puede hablar y ganar de nuevo. Si estaba al descubierto, no se le puede acusar.{? {Un @thief}
        vuelve como {@urchin}.}
    doctor_cleaner:
      text: "{Un @cleaner} que vuelve puede disparar de nuevo."
    doctor_bodyguard:
      text: "{Un @bodyguard} que vuelve puede interponerse de nuevo."
    doctor_traitor:
      text: >-
        Si vuelve {el @godfather}, {el @traitor} sigue al mando y puede dirigirle una acusación, como a cualquiera
        de la Familia.
    doctor_lawyer:
      text: Si vuelve {el @lawyer}, la siguiente acusación decide su bando.
    doctor_detective:
      text: Antes de una acusación, primero actúa {el @doctor}. Después puede mirar {el @detective}.
    doctor_neighbour:
      text: Primero actúa {el @doctor}, así que quien vuelve cuenta para {el @neighbour}.
    doctor_pickpocket:
      text: Antes de una acusación, primero actúa {el @doctor}. Después le toca {al @pickpocket}.
    poisoner_doctor:
      text: "{Un @doctor envenenado|envenenada} muestra su ficha como siempre, pero nadie vuelve."
