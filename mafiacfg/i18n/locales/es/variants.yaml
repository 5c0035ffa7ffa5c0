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
        Ganas con el Padrino. Cuando acusan a otro, puedes dispararle antes de que vacíe los bolsillos.
        Si es un objetivo ({cleaner_targets}), ganas al instante. Si no, ambos quedan eliminados.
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
        El Padrino es el jefe. Mira la caja y pregunta lo que quiera. Todos pueden mentir o callar. Acusa de uno en uno, y
        el acusado vacía los bolsillos. Los eliminados guardan silencio.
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
        Haz que te acusen. Ganan entonces todos los Revolucionarios, con el Ladrón más pobre aún en juego y
        todos los Pilluelos.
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
        Si cae el Padrino, pasas a ser el jefe y sigues con la investigación.
        Recupera todo lo que falta y ganas. Si acusas a alguien de la Familia, se venga.
    minion:
      name: Esbirro
      plural: Esbirros
      text: Sirves al Traidor y solo ganas si toma el mando y recupera los diamantes. Acusarte es un error.
    lawyer:
      name: Abogado corrupto
      plural: Abogados corruptos
      text: >-
        La primera acusación decide tu bando. Si acusan a alguien de la Familia, ganas con los Pilluelos.
        A un Ladrón: te unes a la Familia. A cualquier otro: quedas eliminado.
  items:
    fake_diamond:
      name: Diamante falso
      plural: Diamantes falsos
      text: >-
        Tómalo solo o con diamantes auténticos, nunca con una ficha. No vale nada. La primera vez que te
        acusen, muestra solo el falso: no hay error, y pueden volver a acusarte.
  endings:
    traitor_wins:
      name: Un nuevo jefe
      text: El Traidor, como jefe, recupera el último diamante que faltaba. Gana, y con él su Esbirro.
    avenged:
      name: El Padrino vengado
      text: >-
        El Traidor, como jefe, acusa a alguien de la Familia. Gana ese jugador, con el Ladrón más rico aún en
        juego y todos los Pilluelos.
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
      text: El Traidor toma el mando aunque el acusado sea él. Si comete un error, ganan los Ladrones.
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

dealt_roles:
  name: Personajes repartidos
  text: Una variante de aficionados, poco probada, en la que los personajes salen de las 13 picas de una baraja.
  roles:
    jack:
      name: Jota
      plural: Jotas
      text: Eres el Chófer. Ganas si gana el jugador de tu derecha, salvo que el acusado seas tú.
  endings:
    thieves_win:
      text: El Padrino acusa a un Leal o a la Jota. Gana el Ladrón más rico aún en juego; los empatados comparten.
    agent_wins:
      text: Se acusa a un Agente. Gana ese Agente.
  order_of_play:
    deal:
      name: El reparto
      text: >-
        Aparta el As y baraja las demás picas. Saca tantas cartas como jugadores menos una, añade el As, baraja y
        da una a cada uno. Quien tenga el As lo muestra y es el Padrino.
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
        El Padrino es el jefe. Pregunta lo que quiera y todos pueden mentir. Acusa de uno en uno. Por cada Ladrón atrapado,
        pon boca abajo una carta de la caja. Su primer error acaba la partida.
  rulings:
    the_ten:
      text: El 10 es un Leal, como las cartas del 2 al 9.
    jack_agent:
      text: "La Jota comparte la victoria de un Agente a su derecha: {driver_shares_solo_win}."
