# Model-translated. Nested by variant id, then by the keys of that variant's file.
core:
  name: Reglas básicas
  text: El robo, la investigación y los cuatro personajes comunes a todas las variantes.
  supplies:
    diamond:
      name: Diamante
      plural: Diamantes
      text: El botín. El jefe debe recuperar todos los robados.
    joker:
      name: Comodín
      plural: Comodines
      text: Queda delante del jefe, nunca en la caja. Entrega uno para salvarse de un error.
  settings:
    max_stash:
      name: Reserva máxima
      text: Cuántos diamantes puede guardarse el Padrino como máximo.
    driver_shares_solo_win:
      name: El Chófer comparte victorias en solitario
      text: Si un Chófer gana también junto a quien gana en solitario.
  teams:
    family: {name: La Familia}
    urchins: {name: La Calle}
  roles:
    godfather:
      name: Padrino
      plural: Padrinos
      text: Interroga a la mesa y acusa de uno en uno. Ganas si recuperas todos los diamantes robados.
    thief:
      name: Ladrón
      plural: Ladrones
      text: >-
        Robaste diamantes. Si te acusan, devuélvelos: quedas eliminado.
        Si cae el jefe, gana el Ladrón más rico aún en juego; los empatados comparten.
    loyal:
      name: Leal
      plural: Leales
      text: Ayuda al Padrino a dar con los Ladrones. Ganas si recupera todos sus diamantes.
    agent:
      name: Agente
      plural: Agentes
      text: Hazte pasar por Ladrón. Si te acusan, la partida acaba y ganas tú, sin ningún otro Agente.
  endings:
    recovered:
      name: Diamantes recuperados
      text: No falta ningún diamante robado. Gana el Padrino, y con él la Familia.
    thieves_win:
      name: Los Ladrones escapan
      text: El jefe comete un error y no tiene Comodín. Gana el Ladrón más rico aún en juego, con todos los Pilluelos.
    agent_wins:
      name: El arresto
      text: Se acusa a un Agente. Gana ese Agente; ningún Comodín lo impide.
  rulings:
    whom_to_accuse:
      text: El jefe no puede acusarse a sí mismo, ni a un jugador eliminado o ya descubierto.
    nobody_stole:
      text: Si nadie ha robado, el Padrino gana en cuanto vuelve la caja.
    out_never_wins:
      text: Un jugador eliminado no gana, sea cual sea su personaje.

classic:
  name: Mafia de Cuba
  text: El juego básico, de 5 a 12 jugadores, con el Sicario como opción.
  settings:
    cleaner_targets:
      name: Objetivos del Sicario
      text: El Sicario gana si dispara a uno de estos personajes.
  roles:
    driver:
      name: Chófer
      plural: Chóferes
      text: Ganas si gana el jugador de tu derecha, el que te pasó la caja.
    cleaner:
      name: Sicario
      plural: Sicarios
      text: >-
        Ganas con el Padrino. Cuando acusan a otro, puedes dispararle antes de que vacíe los bolsillos: grita
        «¡Bang!» y muestra tu ficha. Si le das a un objetivo, ganas al instante. Si no, ambos quedan eliminados.
        Objetivos: {cleaner_targets}.
    urchin:
      name: Pilluelo
      plural: Pilluelos
      text: No tomaste ficha ni diamantes auténticos. Atrae las sospechas, pues ganas si ganan los Ladrones.
  endings:
    cleaner_wins:
      name: Un tiro limpio
      text: El Sicario dispara a uno de sus objetivos y gana.
  legality:
    somebody_loyal:
      text: Sin Leales ni Sicario, el Padrino no tiene en quién confiar.
  order_of_play:
    stash:
      name: La reserva
      text: El Padrino se guarda en secreto hasta {max_stash} diamantes y pasa la caja a su izquierda.
    bag:
      name: La bolsa
      text: El primer jugador puede meter en secreto una ficha de personaje en la bolsa. Queda fuera del juego.
    theft:
      name: El robo
      text: >-
        Por turnos, cada jugador toma en secreto una ficha, o bien uno o más diamantes. Solo el último, o quien
        reciba la caja vacía, puede no tomar nada; finge hacerlo.
    investigation:
      name: La investigación
      text: >-
        El Padrino es el jefe. Mira la caja y pregunta lo que quiera, como «¿Cuántos diamantes te llegaron?» o
        «¿Qué fichas pasaste?». Todos pueden mentir o callar, pero nadie muestra lo que tomó. Para acusar, el
        jefe señala a un jugador y dice «¡A ver esos bolsillos!». Nada más cuenta como acusación. Los eliminados
        guardan silencio.
    mistakes:
      name: Los errores
      text: >-
        Acusar a quien no es Ladrón es un error, salvo que su personaje diga otra cosa. El jefe le paga un
        Comodín y la partida sigue. Si no tiene, queda eliminado.
    next_game:
      name: La siguiente partida
      text: Los ganadores eligen al próximo Padrino.
  rulings:
    foul:
      text: >-
        Quien haya infringido la regla del robo queda eliminado en el acto. El jefe recibe sus diamantes, no
        paga Comodín y no cuenta como acusación.
    driver_chain:
      text: Un Chófer también gana a través de otro Chófer a su derecha.
    driver_agent:
      text: "El Chófer comparte la victoria de un Agente a su derecha: {driver_shares_solo_win}."
    driver_cleaner:
      text: "El Chófer comparte la victoria de un Sicario a su derecha que acierte: {driver_shares_solo_win}."
    cleaner_accused:
      text: El Sicario no puede disparar si el acusado es él. Ya descubierto, aún puede disparar a otros.
    cleaner_thief:
      text: Los diamantes de un Ladrón abatido van al jefe. Un disparo nunca es un error ni cuesta un Comodín.
    cleaner_agent:
      text: El disparo va primero, así que un Agente abatido no gana.

rebels:
  name: Rebeldes
  text: El Revolucionario y la Cazafortunas, para partidas con fichas o con cartas.
  roles:
    diamond_lover:
      name: Cazafortunas
      plural: Cazafortunas
      text: >-
        Haz que te acusen. Ganas entonces con el más rico entre el jefe y los Ladrones en juego.
        El jefe solo cuenta lo que recuperó él mismo. Si hay empate, eliges tú.
    revolutionary:
      name: Revolucionario
      plural: Revolucionarios
      text: >-
        Haz que te acusen y grita «¡Revolución!». Ganan entonces todos los Revolucionarios, con el Ladrón más
        pobre aún en juego y todos los Pilluelos.
  endings:
    lover_wins:
      name: La fuga
      text: Se acusa a la Cazafortunas. Gana con el más rico entre el jefe y los Ladrones; ningún Comodín lo impide.
    revolution:
      name: Revolución
      text: >-
        Se acusa a un Revolucionario. Ganan todos los Revolucionarios, con el Ladrón más pobre aún en juego y
        todos los Pilluelos; ningún Comodín lo impide.
  rulings:
    lover_loyal:
      text: Si la Cazafortunas gana con el Padrino, sus Leales no comparten la victoria.

revolucion:
  name: Revolución
  text: El juego básico con la expansión Revolución, de 5 a 12 jugadores.
  roles:
    traitor:
      name: Traidor
      plural: Traidores
      text: >-
        Si cae el Padrino, muestra tu ficha: eres el jefe y recibes la caja y su reserva. Recupera todo lo que
        falta y ganas. Si acusas a alguien de la Familia, se venga.
    minion:
      name: Esbirro
      plural: Esbirros
      text: Sirves al Traidor y solo ganas si toma el mando y recupera los diamantes. Acusarte es un error.
    lawyer:
      name: Abogado corrupto
      plural: Abogados corruptos
      text: >-
        La primera acusación decide tu bando. Si acusan a alguien de la Familia, sigue oculto: ganas con los
        Pilluelos. A un Ladrón, sigue oculto: te unes a la Familia. A cualquier otro, muestra tu ficha en el
        acto: quedas eliminado.
    thief:
      text_with:
        traitor: >-
          Robaste diamantes. Si te acusan, devuélvelos: quedas eliminado. Si cae el jefe, gana el Ladrón más
          rico aún en juego; los empatados comparten. Si un Traidor toma el mando, en cambio, la partida sigue.
    loyal:
      text_with:
        traitor: >-
          Ayuda al Padrino a dar con los Ladrones. Ganas si recupera todos sus diamantes. También ganas si el
          Traidor, como jefe, te acusa.
    urchin:
      text_with:
        diamond_lover: >-
          No tomaste ficha ni diamantes auténticos. Atrae las sospechas, pues ganas si ganan los Ladrones. No
          compartes la victoria de un Ladrón con la Cazafortunas.
  items:
    fake_diamond:
      name: Diamante falso
      plural: Diamantes falsos
      text: >-
        Tómalo solo (eres un Pilluelo) o con diamantes auténticos, nunca con una ficha. No vale nada. Guárdalo
        aparte, en otro bolsillo: la primera vez que te acusen, muestra solo el falso. No hay error, y pueden
        volver a acusarte.
  endings:
    traitor_wins:
      name: Un nuevo jefe
      text: El Traidor, como jefe, recupera el último diamante que faltaba. Gana, con su Esbirro si lo tiene.
    avenged:
      name: El Padrino vengado
      text: >-
        El Traidor, como jefe, acusa a alguien de la Familia. Gana ese jugador, con el Ladrón más rico aún en
        juego y todos los Pilluelos.
    recovered:
      text_with:
        traitor: >-
          No falta ningún diamante robado. Gana el Padrino, y con él la Familia. Si para entonces el jefe es el
          Traidor, gana él en su lugar.
    thieves_win:
      text_with:
        traitor: >-
          El jefe comete un error y no tiene Comodín. Gana el Ladrón más rico aún en juego, con todos los
          Pilluelos. Si un Traidor toma el mando, en cambio, la partida sigue.
  legality:
    minion_needs_traitor:
      text: El Esbirro solo juega con el Traidor.
    minion_needs_nine:
      text: El Esbirro requiere al menos 9 jugadores.
    traitor_no_jokers:
      text: Con el Traidor no se usan Comodines.
    traitor_wants_minion:
      text: A partir de 9 jugadores, el Traidor debería tener a su Esbirro.
  rulings:
    cleaner_lover:
      text: Una Cazafortunas abatida no gana.
    cleaner_revolutionary:
      text: Un Revolucionario abatido no desata la revolución.
    cleaner_traitor:
      text: Si el Traidor acusa al Sicario, este se venga como un Leal.
    cleaner_lawyer:
      text: La primera acusación decide el bando del Abogado aunque el Sicario dispare al acusado.
    cleaner_fake:
      text: El Diamante falso no detiene un disparo.
    traitor_accused:
      text: >-
        El Traidor toma el mando aunque el acusado sea él. Si comete un error, ganan los Ladrones, salvo que
        alguien de la Familia se vengue.
    traitor_lover:
      text: >-
        Como jefe, el Traidor puede ser la pareja de la Cazafortunas. No cuenta la reserva ni lo que recuperó
        el Padrino.
    traitor_urchin:
      text: Los Pilluelos comparten la venganza contra el Traidor, igual que los Ladrones más ricos empatados.
    traitor_lawyer:
      text: Un Abogado que se unió a la Familia se venga si el Traidor lo acusa.
    minion_lover:
      text: El Esbirro no comparte la victoria del Traidor con la Cazafortunas.
    lawyer_accused:
      text: Si es el primer acusado, el Abogado queda eliminado y sigue siendo un error. Sin bando decidido, pierde.
    lawyer_thief:
      text: El Abogado se une a la Familia a tiempo de ganar con ella, aunque ese primer Ladrón fuera el único.
    lawyer_agent:
      text: Si el primer acusado es un Agente, el Abogado queda eliminado antes de que el Agente gane.
    lawyer_lover:
      text: Si la primera acusada es la Cazafortunas, el Abogado queda eliminado antes de que ella gane.
    lawyer_revolutionary:
      text: Un Abogado del bando de los Pilluelos gana también con la revolución.
    lawyer_fake:
      text: Acusar a quien aún esconde el Diamante falso, haya disparo o no, no decide el bando del Abogado.
    fake_thief:
      text: Un Ladrón que enseña el falso conserva sus diamantes auténticos hasta que lo acusen de nuevo.
    fake_in_the_box:
      text: El Diamante falso no puede ir a la bolsa. Una caja que solo contiene el falso no está vacía.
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
      text: Errata conocida, con una pieza de menos. Suponemos que se omitió un Chófer.
    chart_10d: {name: Tabla 10D}
    chart_11a: {name: Tabla 11A}
    chart_11b: {name: Tabla 11B}
    chart_11c: {name: Tabla 11C}
    chart_11d: {name: Tabla 11D}
    chart_12a: {name: Tabla 12A}
    chart_12b:
      name: Tabla 12B
      text: Errata conocida, con una pieza de más. Suponemos que sobra un Leal.
    chart_12c: {name: Tabla 12C}
    chart_12d: {name: Tabla 12D}
  order_of_play:
    mistakes:
      text_with:
        traitor: >-
          Acusar a quien no es Ladrón es un error, salvo que su personaje diga otra cosa. El jefe le paga un
          Comodín y la partida sigue. Si no tiene, queda eliminado. Si el Padrino queda eliminado, un Traidor
          aún en juego toma el mando y la partida sigue.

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
      text: El Padrino acusa a un Leal o a la Jota. Gana el Ladrón más rico aún en juego; los empatados comparten.
    agent_wins:
      text: Se acusa a un Agente. Gana ese Agente.
  order_of_play:
    deal:
      name: El reparto
      text: >-
        Toma las 13 picas de una baraja francesa. Aparta el As y baraja las demás. Saca tantas cartas como
        jugadores menos una, añade el As, baraja y da una a cada uno. Quien tenga el As lo muestra y es el
        Padrino. Nadie más muestra su carta ni sus diamantes hasta que lo acusen.
    stash:
      name: La reserva
      text: El Padrino se guarda en secreto hasta {max_stash} diamantes y pasa la caja a su izquierda.
    spare_card:
      name: La carta sobrante
      text: El primer jugador toma la primera carta sobrante y, en secreto, la mete en la caja o la esconde.
    theft:
      name: El robo
      text: >-
        Por turnos y en secreto, cada jugador conserva su carta o la deja en la caja a cambio de uno o más
        diamantes. Tras el cambio es solo un Ladrón.
    box_returns:
      name: Vuelve la caja
      text: Vacía la caja y la reserva a la vista de todos. Cada carta, salvo una como mucho, indica un Ladrón.
    investigation:
      name: La investigación
      text: >-
        El Padrino es el jefe. Pregunta lo que quiera y todos pueden mentir. Para acusar, señala a un jugador y
        dice «¡A ver esos bolsillos!». Ese jugador muestra su carta o sus diamantes. Por cada Ladrón atrapado,
        pon boca abajo una carta de la caja. Acusar a quien no es Ladrón acaba la partida.
  rulings:
    the_ten:
      text: El 10 es un Leal, como las cartas del 2 al 9.
    jack_agent:
      text: "La Jota comparte la victoria de un Agente a su derecha: {driver_shares_solo_win}."
  settings:
    driver_shares_solo_win:
      name: La Jota comparte victorias en solitario
      text: Si la Jota gana también junto a quien gana en solitario.

accountant:
  name: El Contable
  roles:
    accountant:
      name: Contable
      plural: Contables
      text: Ganas con el Padrino. Acusarte no cuesta un Comodín, y solo el jefe averigua cuántos Ladrones quedan.
  text: Un secuaz al que conviene acusar.
  table_rules:
    the_audit: >-
      Cuando acusan al Contable, todos cierran los ojos. Cada Ladrón en juego pone una moneda en una taza, y
      solo el jefe mira dentro.
  rulings:
    cleaner_accountant:
      text: Un Contable abatido no le dice nada al jefe.

big_family:
  name: Gran Familia
  text: Dos cajas básicas y 20 diamantes, hasta 16 jugadores.
  rulings:
    two_cleaners:
      text: Si dos Sicarios quieren disparar, lo hace el que recibió antes la caja.

bodyguard:
  name: El Guardaespaldas
  roles:
    bodyguard:
      name: Guardaespaldas
      plural: Guardaespaldas
      text: >-
        Ganas con el Padrino. Cuando el jefe vaya a caer, puedes mostrar tu ficha e interponerte: quedas
        eliminado en su lugar y aun así ganas con la Familia.
  text: Un secuaz que puede caer en lugar de su jefe.
  endings:
    thieves_win:
      text_with:
        bodyguard: >-
          El jefe comete un error y no tiene Comodín. Gana el Ladrón más rico aún en juego, con todos los
          Pilluelos. Pero si el Guardaespaldas se interpone, la partida sigue.
  order_of_play:
    mistakes:
      text_with:
        bodyguard: >-
          Acusar a quien no es Ladrón es un error, salvo que su personaje diga otra cosa. El jefe le paga un
          Comodín y la partida sigue. Si no tiene, queda eliminado. El Guardaespaldas puede caer en su lugar.
  rulings:
    out_never_wins:
      text_with:
        bodyguard: Un jugador eliminado no gana, salvo un Guardaespaldas que se interpuso.

bookie:
  name: El Corredor de apuestas
  roles:
    bookie:
      name: Corredor de apuestas
      plural: Corredores de apuestas
      text: Cuando vuelva la caja, elige en secreto a otro jugador. Ganas si él gana.
  text: Un personaje que apuesta por otro jugador.
  table_rules:
    betting_slips: Cuando vuelve la caja, todos escriben un nombre en secreto, para que el Corredor no se delate.

deadline:
  name: La cuenta atrás
  settings:
    deadline:
      name: Acusaciones antes de que llegue la policía
  endings:
    police_arrive:
      name: Llega la policía
      text: >-
        Aún faltan diamantes tras {deadline} acusaciones. Ganan todos los Agentes. Sin Agentes en juego, los
        Ladrones escapan.
  text: La policía está en camino y el Padrino debe darse prisa.
  rules:
    police:
      text: El jefe tiene {deadline} acusaciones para recuperar los diamantes.

dealt_revolution:
  name: Revolución repartida
  text: Personajes repartidos, con las 13 picas de una baraja. El Rey es un Revolucionario y el 10 la Cazafortunas.
  roles:
    revolutionary:
      text: Haz que te acusen y grita «¡Revolución!». Ganas entonces, con el Ladrón más pobre aún en juego.
  endings:
    revolution:
      text: Se acusa al Revolucionario. Gana, con el Ladrón más pobre aún en juego.
    lover_wins:
      text: Se acusa a la Cazafortunas. Gana con el más rico entre el Padrino y los Ladrones.

detective:
  name: El Detective
  roles:
    detective:
      name: Detective
      plural: Detectives
      text: >-
        Ganas con el Padrino. Una vez por partida, antes de una acusación, puedes mostrar tu ficha y elegir a un
        jugador en juego, que te revela solo a ti su personaje.
  text: Un secuaz que puede mirar en los bolsillos de un jugador.

fall_guy:
  name: El Chivo expiatorio
  roles:
    fall_guy:
      name: Chivo expiatorio
      plural: Chivos expiatorios
      text: Haz que te acusen. Si el jefe te paga un Comodín, la partida acaba y ganas en solitario.
  endings:
    fall_guy_wins:
      name: Indemnizado
      text: El Chivo expiatorio recibe un Comodín y gana.
  text: Un personaje que quiere las disculpas del Padrino.
  legality:
    fall_guy_needs_joker:
      text: El Chivo expiatorio requiere una mezcla con un Comodín.
  order_of_play:
    mistakes:
      text_with:
        fall_guy: >-
          Acusar a quien no es Ladrón es un error, salvo que su personaje diga otra cosa. El jefe le paga un
          Comodín y la partida sigue. Si no tiene, queda eliminado. Pagar al Chivo expiatorio acaba la partida.

favor_points:
  name: Puntos de favor
  text: Cualquiera puede robar, y los puntos deciden la partida.
  roles:
    godfather:
      text: Atrapa a tantos Ladrones como puedas. Cada uno te da un punto, aunque caigas.
    thief:
      text: Robaste diamantes. Si te acusan, devuélvelos y quedas eliminado. Sigue en juego, y rico, para puntuar.
    loyal:
      text: Acusarte es un error, salvo que también robaras diamantes. Solo los diamantes te dan puntos.
    agent:
      text: Acusarte acaba la partida. Puntúas si nunca te acusan, y más si eres el más rico de esos Agentes.
    urchin:
      text: No tomaste nada y no tienes nada que perder.
    cleaner:
      text: >-
        Cuando acusan a otro, puedes dispararle antes de que vacíe los bolsillos: grita «¡Bang!» y muestra tu
        ficha. Si le das a un objetivo, la partida acaba. Si no, ambos quedan eliminados. Objetivos:
        {cleaner_targets}.
  settings:
    cleaner_targets:
      text: La partida acaba si el Sicario dispara a uno de estos personajes.
  rules:
    caught:
      text: Un acusado con diamantes queda atrapado, sea cual sea su ficha, salvo que sea un Agente.
    empty_pockets:
      text: Quien queda eliminado da sus diamantes al jefe.
  scoring:
    richest:
      text: El jugador más rico en juego, aparte del Padrino, suma 3 puntos.
    next:
      text: El segundo más rico suma 1 punto.
    hidden_agent:
      text: Cada Agente al que nunca acusaron suma 2 puntos.
    richest_agent:
      text: El más rico de esos Agentes suma 3 puntos más.
    catches:
      text: El Padrino suma 1 punto por cada Ladrón atrapado.
  endings:
    recovered:
      text: No falta ningún diamante robado. Gana quien tenga más puntos.
    thieves_win:
      text: El jefe comete un error y no tiene Comodín. Gana quien tenga más puntos.
    agent_wins:
      text: Se acusa a un Agente. Gana quien tenga más puntos.
    cleaner_wins:
      text: El Sicario dispara a uno de sus objetivos. Gana quien tenga más puntos.
  order_of_play:
    theft:
      text: >-
        Por turnos, cada jugador toma en secreto una ficha, diamantes o ambas cosas. Solo el último, o quien
        reciba la caja vacía, puede no tomar nada. Quien tenga diamantes, salvo un Agente, puede ser atrapado
        como Ladrón.
  rulings:
    nobody_stole:
      text: Si nadie ha robado, la partida acaba en cuanto vuelve la caja.
    out_never_wins:
      text: Un jugador eliminado no gana, salvo el Padrino.
    cleaner_agent:
      text: Un Agente abatido cuenta como acusado, así que no puntúa por ocultarse.
    cleaner_diamonds:
      text: Ni el Sicario ni su víctima cuentan como atrapados.

ruby:
  name: El Rubí
  items:
    ruby:
      name: Rubí
      plural: Rubíes
      text: Tómalo solo o con diamantes y serás un Ladrón. Vale 3 diamantes y hay que recuperarlo.
  text: Una cosa más en la caja, y que vale la pena robar.
  roles:
    urchin:
      text_with:
        ruby: >-
          No tomaste ficha, ni diamantes auténticos, ni el Rubí. Atrae las sospechas, pues ganas si ganan los
          Ladrones.
  endings:
    recovered:
      text_with:
        ruby: >-
          No falta ningún diamante robado. Gana el Padrino, y con él la Familia. Si robaron el Rubí, también
          debe haber vuelto.

small_pockets:
  name: Bolsillos pequeños
  settings:
    max_take:
      name: Botín máximo
      text: Cuántos diamantes puede tomar un jugador como máximo.
  text: Botines pequeños, sin bolsa y sin privilegio para el último.
  order_of_play:
    theft:
      text: >-
        Por turnos, cada jugador toma en secreto una ficha o hasta {max_take} diamantes. Solo quien reciba la
        caja vacía no toma nada; finge hacerlo.

croupier:
  name: El Crupier
  roles:
    croupier:
      name: Crupier
      plural: Crupieres
      text: "Si te acusan, lanza una moneda. Cara: ganas en solitario. Cruz: quedas eliminado y no se paga Comodín."
  endings:
    croupier_wins:
      name: La banca gana
      text: Se acusa al Crupier y su moneda sale cara. Gana.
  text: Un personaje que se lo juega todo a cara o cruz.
  rulings:
    croupier_cleaner:
      text: Un Crupier abatido no lanza la moneda.

forger:
  name: El Falsificador
  roles:
    forger:
      name: Falsificador
      plural: Falsificadores
      text: Al tomar esta ficha, cuela el Diamante de vidrio en la caja. Ganas si atrapan a un Ladrón con él.
  items:
    glass_diamond:
      name: Diamante de vidrio
      plural: Diamantes de vidrio
      text: >-
        No vale nada. Si tomas diamantes auténticos mientras está en la caja, debes tomarlo también. Si luego te
        atrapan, el Falsificador gana, gane quien gane además.
  text: Un personaje que cuela un diamante de vidrio y quiere que se lo encuentren a un Ladrón.
  rules:
    glass_sticks:
      text: Quien toma diamantes auténticos mientras el Diamante de vidrio está en la caja lo toma también.
  rulings:
    forger_glass:
      text: >-
        Guarda el Diamante de vidrio con la ficha del Falsificador, para que pueda dejarlo en la caja sin ser
        visto. Un Falsificador en la bolsa no deja ninguno.
    glass_thief:
      text: Un Ladrón acusado o abatido queda atrapado. El Diamante de vidrio se muestra y sale del juego.
    glass_cleaner:
      text: El Diamante de vidrio de un Ladrón abatido cuenta para el Falsificador.

informant:
  name: El Soplón
  roles:
    informant:
      name: Soplón
      plural: Soplones
      text: >-
        Ganas con el Padrino. Cuando vuelve la caja, te señalan a dos jugadores al azar, de los que exactamente
        uno es Ladrón.
  text: Un secuaz que recibe un soplo.
  rulings:
    informant_none:
      text: Ninguno de los dos es el jefe ni el Soplón. Si no hay tal pareja, no averigua nada.

journalist:
  name: El Periodista
  roles:
    journalist:
      name: Periodista
      plural: Periodistas
      text: Cuando vuelva la caja, anota en secreto cuántos Ladrones hay. Ganas si aciertas.
  text: Un personaje que gana contando a los Ladrones.
  rulings:
    journalist_count:
      text: El Periodista cuenta los Ladrones que hay al volver la caja, los atrapen después o no.

meddler:
  name: El Entrometido
  roles:
    meddler:
      name: Entrometido
      plural: Entrometidos
      text: >-
        Cuando vuelva la caja, intercambia en secreto los bolsillos de otros dos jugadores, pero no los del
        jefe. No se les avisa. Ganas con los Pilluelos.
  text: Un personaje que deja a dos jugadores equivocados sobre quiénes son.
  rulings:
    meddler_pockets:
      text: >-
        Un jugador es lo que digan sus nuevos bolsillos, y se entera al ser descubierto. Hasta entonces juega el
        personaje que tomó, pero sus poderes no hacen nada.
    meddler_cleaner:
      text: >-
        Un Sicario que perdió su ficha aún puede anunciar un disparo, y no pasa nada. Quien tiene ahora
        la ficha no puede disparar.

neighbour:
  name: El Vecino
  roles:
    neighbour:
      name: Vecino
      plural: Vecinos
      text: >-
        Ganas con el Padrino. Tras cada acusación, averiguas cuántos de tus dos vecinos más cercanos aún en
        juego son Ladrones.
  text: Un secuaz que oye a través de las paredes.
  rulings:
    neighbour_boss:
      text: El jefe cuenta como vecino, y no es Ladrón.

pickpocket:
  name: El Carterista
  roles:
    pickpocket:
      name: Carterista
      plural: Carteristas
      text: >-
        Una vez por partida, entre acusaciones y mientras no estés descubierto, quítale en secreto hasta 2
        diamantes a un jugador. Si consigues alguno, eres un Ladrón. Es tu única forma de ganar.
  text: Un personaje que consigue sus diamantes después del robo.
  rulings:
    pickpocket_thief:
      text: Un Ladrón que pierde su último diamante es un Pilluelo. Nota que faltan, pero no quién los tomó.

poisoner:
  name: El Envenenador
  roles:
    poisoner:
      name: Envenenador
      plural: Envenenadores
      text: >-
        Cuando vuelva la caja, elige en secreto a un jugador. Su poder no funciona, y él no lo sabe. Ganas con
        los Pilluelos.
  text: Un personaje que le quita el poder a otro.
  rulings:
    poisoner_powers:
      text: >-
        Un jugador envenenado puede intentar su poder, sin resultado; lo que se le diga puede ser falso. Sigue
        ganando como dice su carta, y un Ladrón envenenado es atrapado como siempre.
    poisoner_agent:
      text: Acusar a un Agente envenenado es un simple error.
    poisoner_cleaner:
      text: Un Sicario envenenado que dispara queda descubierto, y falla. La acusación sigue adelante.

santera:
  name: La Santera
  roles:
    santera:
      name: Santera
      plural: Santeras
      text: Al tomar esta ficha, mira en la bolsa. Ganas con el Padrino.
  text: Una secuaz que sabe qué se escondió en la bolsa.
  rulings:
    santera_bag:
      text: >-
        La bolsa viaja dentro de la caja, para que la Santera pueda mirarla sin ser vista. Nadie más puede
        hacerlo.

senator:
  name: El Senador
  roles:
    senator:
      name: Senador
      plural: Senadores
      text: >-
        Ganas con el Padrino. Una vez por partida, somete a votación una acusación. Votan por turnos todos los
        que siguen en juego, salvo el jefe. Si la mayoría vota no, se anula.
  text: Un secuaz que puede someter a votación una acusación.
  rulings:
    senator_vote:
      text: >-
        El acusado también vota, y un empate mantiene la acusación. Tras una anulada, el jefe puede acusar a
        cualquiera, también al mismo jugador. El Senador no muestra su ficha.
    senator_cleaner:
      text: La votación va primero. Si se anula la acusación, el Sicario no puede disparar.

velvet_bag:
  name: La bolsa de terciopelo
  text: Un juego aparte. Gana favor, gástalo en robar a los demás y acaba con más que nadie.
  settings:
    rounds:
      name: Rondas
      text: Cuántas rondas dura una partida.
  supplies:
    diamond:
      text: Guarda los tuyos en el bolsillo. El jugador más rico es quien más puntúa.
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
      text: Robas hasta 3 diamantes cada vez, en vez de 2.
    cleaner:
      name: Sicario
      plural: Sicarios
      text: La primera vez que fueran a pillarte robando, el Padrino no encuentra nada.
    spy:
      name: Espía
      plural: Espías
      text: Sumas 2 puntos si nadie te desenmascara, y 3 más si acabas siendo el más rico.
  rules:
    earn:
      text: En cada ronda, lleva la cuenta del favor de cada jugador y dile en privado cuánto tiene.
    steal:
      text: Después, pregunta en secreto a cada jugador si roba, y mueve los diamantes sin que nadie lo vea.
  endings:
    the_count:
      name: El recuento
      text: Tras {rounds} rondas, todos vacían los bolsillos. Gana quien tenga más puntos.
  scoring:
    richest:
      text: El jugador más rico, sin contar al Padrino, suma 3.
    next:
      text: El segundo más rico suma 1.
    hidden_spy:
      text: Cada Espía que no haya sido desenmascarado suma 2.
    richest_spy:
      text: Un Espía que sea el más rico suma 3 más.
    godfather:
      text: El Padrino suma 2, salvo que haya un Espía entre los más ricos.
    catches:
      text: El Padrino suma 1 por cada captura.
  order_of_play:
    stash:
      name: La reserva
      text: El Padrino se reserva en secreto hasta {max_stash} diamantes y pasa la caja a su izquierda.
    theft:
      name: El reparto
      text: >-
        Por turnos, cada jugador toma en secreto hasta 3 diamantes, y una ficha o ninguna. Todos empiezan con 1
        de favor.
    earn:
      name: Ganar favor
      text: >-
        En cada ronda, cada jugador nombra por turnos a otro en voz alta, para desenmascararlo o para adivinar
        que es el más rico de los demás. Desenmascarar a un Espía da 3 de favor, y fallar cuesta 1. Adivinar da
        1. El árbitro guarda en secreto el favor de cada uno.
    steal:
      name: Robar
      text: >-
        Después, por turnos, cada jugador puede gastar en secreto 2 de favor para robar hasta 2 diamantes a
        otro.
    search:
      name: El registro
      text: >-
        El Padrino cierra la ronda acusando a un jugador. Si ese jugador ha robado en esta ronda, lo pillan:
        pierde todo su favor y entrega un diamante al Padrino.
  rulings:
    whom_to_accuse:
      text: El Padrino puede volver a registrar al mismo jugador, pero no a un Espía desenmascarado.
    ties:
      text: Los empatados en el primer o el segundo puesto de riqueza puntúan todos por entero.
