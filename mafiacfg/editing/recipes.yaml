# Each piece here is a recipe, which the Studio copies like any piece of its library. menus/wording.yaml says
# what each is offered as. The texts are model-translated.
mafiacfg: 1
id: recipes
extends: builtin:revolucion

roles:
  ally:
    name: {en: Consigliere, es: Consejero, fr: Conseiller, de: Berater}
    plural: {es: Consejeros, fr: Conseillers, de: Berater}
    text:
      en: Help {the @godfather} find {the @thief.plural}. You win when all the stolen {@diamond.plural} are back.
      es: Ayuda {al @godfather} a dar con {los @thief.plural}. Ganas si recupera todos sus {@diamond.plural}.
      fr: Aidez {le @godfather} à trouver {les @thief.plural}. Vous gagnez quand tout le butin est récupéré.
      de: Hilf {dem @godfather}, {die @thief.plural} zu finden. Du gewinnst, wenn die ganze Beute zurück ist.
    replaces: loyal
    team: family
  martyr:
    name: {en: Show-off, es: Fanfarrón, fr: Frimeur, de: Angeber}
    plural: {es: Fanfarrones, fr: Frimeurs, de: Angeber}
    text:
      en: Get yourself accused. The game then ends, and you win.
      es: Consigue que te acusen. Entonces la partida termina y ganas.
      fr: Faites-vous accuser. La partie se termine alors, et vous gagnez.
      de: Lass dich beschuldigen. Dann endet die Partie, und du gewinnst.
    icon: fall_guy
    replaces: agent
    if_accused: [reveal: me, {end: limelight, winners: me}]
  looker:
    name: {en: Private Eye, es: Sabueso, fr: Limier, de: Schnüffler}
    plural: {es: Sabuesos, fr: Limiers, de: Schnüffler}
    text:
      en: >-
        You win with {the @godfather}. Once a game, before an accusation, you may show your token and look at
        another player’s role.
      es: >-
        Ganas con {el @godfather}. Una vez por partida, antes de una acusación, puedes mostrar tu ficha y mirar el
        personaje de otro jugador.
      fr: >-
        Vous gagnez avec {le @godfather}. Une fois par partie, avant une accusation, vous pouvez montrer votre
        jeton et regarder le personnage d’un autre joueur.
      de: >-
        Du gewinnst mit {dem @godfather}. Einmal pro Partie darfst du vor einer Beschuldigung deinen Chip zeigen
        und dir die Rolle eines anderen Spielers ansehen.
    icon: detective
    replaces: loyal
    team: family
    rules:
      looks:
        when: before_accusation
        once: yes
        may: investigate
        targets: suspects - me
        do: [reveal: me, {tell: me, that: {role: target.seen_as}}]
  stealer:
    name: {en: Light Fingers, es: Ratero, fr: Chapardeur, de: Langfinger}
    plural: {es: Rateros, fr: Chapardeurs, de: Langfinger}
    text:
      en: >-
        Once a game, while you are not revealed, secretly steal up to 2 {@diamond.plural} from a player. If you
        get any, you are {a @thief}. Until then you win with {the @urchin.plural}.
      es: >-
        Una vez por partida, mientras no estés descubierto, róbale en secreto hasta 2 {@diamond.plural} a un
        jugador. Si consigues {@diamond:alguno|alguna}, eres {un @thief}. Hasta entonces ganas con {los
        @urchin.plural}.
      fr: >-
        Une fois par partie, tant que vous n’êtes pas révélé, volez en secret jusqu’à 2 {@diamond.plural} à un
        joueur. Si vous en obtenez, vous êtes {un @thief}. D’ici là, vous gagnez avec {les @urchin.plural}.
      de: >-
        Einmal pro Partie darfst du, solange du nicht aufgedeckt bist, einem Spieler heimlich bis zu 2
        {@diamond.plural} stehlen. Bekommst du welche, bist du {ein @thief}. Bis dahin gewinnst du mit {den
        @urchin.plural}.
    icon: pickpocket
    replaces: driver
    team: urchins
    rules:
      steals:
        when: before_accusation
        if: not me.revealed
        once: yes
        may: steal
        targets: suspects - me
        secret: yes
        do: [{give: 2, from: target, to: me, secret: yes}]
  gambler:
    name: {en: Gambler, es: Apostador, fr: Parieur, de: Zocker}
    plural: {es: Apostadores, fr: Parieurs, de: Zocker}
    text:
      en: When the box comes back, secretly pick another player. You win if that player wins.
      es: Cuando vuelva la caja, elige en secreto a otro jugador. Ganas si ese jugador gana.
      fr: Au retour de la boîte, choisissez en secret un autre joueur. Vous gagnez si ce joueur gagne.
      de: Ist die Kiste zurück, wähle heimlich einen anderen Spieler. Du gewinnst, wenn dieser Spieler gewinnt.
    icon: bookie
    replaces: driver
    memory: {stake: nobody}
    wins_if: me.stake in winners
    rules:
      bets:
        when: box_returns
        do: [{choose: me.stake, from: everyone - me, move: bet_on, secret: yes}]
  protector:
    name: {en: Alibi, es: Coartada, fr: Alibi, de: Alibi}
    plural: {es: Coartadas, fr: Alibis, de: Alibis}
    text:
      en: >-
        You win with {the @urchin.plural}. Once a game, when another player is accused, you may show your token
        and vouch for them. The accusation is cancelled.
      es: >-
        Ganas con {los @urchin.plural}. Una vez por partida, cuando acusen a otro jugador, puedes mostrar tu ficha
        y responder por él. La acusación se anula.
      fr: >-
        Vous gagnez avec {les @urchin.plural}. Une fois par partie, quand un autre joueur est accusé, vous pouvez
        montrer votre jeton et répondre de lui. L’accusation est annulée.
      de: >-
        Du gewinnst mit {den @urchin.plural}. Einmal pro Partie darfst du deinen Chip zeigen und für einen anderen
        bürgen, der beschuldigt wird. Die Beschuldigung verfällt.
    icon: lawyer
    replaces: driver
    team: urchins
    rules:
      vouches:
        when: accusation
        if: accused != me
        once: yes
        may: vouch
        priority: 10
        do: [reveal: me, cancel: accusation]
  saviour:
    name: {en: Stand-in, es: Doble, fr: Doublure, de: Ersatzmann}
    plural: {es: Dobles, fr: Doublures, de: Ersatzmänner}
    text:
      en: >-
        You win with {the @godfather}, even when out. When the boss would fall, you may show your token and go out
        in his place.
      es: >-
        Ganas con {el @godfather}, aunque estés eliminado. Cuando el jefe vaya a caer, puedes mostrar tu ficha y
        quedar eliminado en su lugar.
      fr: >-
        Vous gagnez avec {le @godfather}, même éliminé. Quand le chef va tomber, vous pouvez montrer votre jeton
        et être éliminé à sa place.
      de: >-
        Du gewinnst mit {dem @godfather}, auch wenn du ausgeschieden bist. Würde der Boss stürzen, darfst du
        deinen Chip zeigen und an seiner Stelle ausscheiden.
    icon: bodyguard
    replaces: loyal
    team: family
    wins_when_out: yes
    rules:
      steps_in: {instead_of: boss_falls, may: step_in, priority: 10, do: [reveal: me, eliminate: me]}
  counter:
    name: {en: Lookout, es: Vigía, fr: Guetteur, de: Späher}
    plural: {es: Vigías, fr: Guetteurs, de: Späher}
    text:
      en: You win with {the @godfather}. When the box comes back, you learn how many {@thief.plural} there are.
      es: Ganas con {el @godfather}. Cuando vuelva la caja, sabrás {cuántos @thief.plural} hay.
      fr: >-
        Vous gagnez avec {le @godfather}. Au retour de la boîte, vous apprenez combien il y a {de @thief.plural}.
      de: Du gewinnst mit {dem @godfather}. Ist die Kiste zurück, erfährst du, wie viele {@thief.plural} es gibt.
    icon: informant
    replaces: loyal
    team: family
    rules:
      counts:
        when: box_returns
        do: [{tell: me, that: {thieves: count(all(thief))}}]
  snitch:
    name: {en: Snitch, es: Chivato, fr: Mouchard, de: Verpfeifer}
    plural: {es: Chivatos, fr: Mouchards, de: Verpfeifer}
    text:
      en: If you are accused, point at another player. If that is {a @thief}, you win. If not, you are out.
      es: Si te acusan, señala a otro jugador. Si es {un @thief}, ganas. Si no, quedas eliminado.
      fr: >-
        Si l’on vous accuse, désignez un autre joueur. Si c’est {un @thief}, vous gagnez. Sinon, vous êtes
        éliminé.
      de: >-
        Wirst du beschuldigt, zeig auf einen anderen Spieler. Ist das {ein @thief}, gewinnst du. Sonst scheidest
        du aus.
    icon: journalist
    replaces: driver
    memory: {suspect: nobody}
    if_accused:
      - reveal: me
      - {choose: me.suspect, from: suspects - me, move: point_at}
      - if: me.suspect.role == thief
        then: [{end: tip_off, winners: me}]
        else: [eliminate: me]
  survivor:
    name: {en: Wallflower, es: Tímido, fr: Timide, de: Mauerblümchen}
    plural: {es: Tímidos, fr: Timides, de: Mauerblümchen}
    text:
      en: Keep out of trouble. You win if you are never accused, whoever else wins.
      es: No te metas en líos. Ganas si nunca te acusan, gane quien gane.
      fr: Évitez les ennuis. Vous gagnez si l’on ne vous accuse jamais, quels que soient les autres gagnants.
      de: Halte dich aus allem heraus. Du gewinnst, wenn du nie beschuldigt wirst, egal wer sonst gewinnt.
    icon: neighbour
    replaces: driver
    wins_if: not (me in ever_accused)
  avenger:
    name: {en: Hothead, es: Exaltado, fr: Enragé, de: Hitzkopf}
    plural: {es: Exaltados, fr: Enragés, de: Hitzköpfe}
    text:
      en: >-
        You win with {the @godfather}, even when out. If you are accused, pick another player. You are both out,
        and the boss gets back that player’s {@diamond.plural}.
      es: >-
        Ganas con {el @godfather}, aunque estés eliminado. Si te acusan, elige a otro jugador. Ambos quedáis
        eliminados, y el jefe recupera {los @diamond.plural} de ese jugador.
      fr: >-
        Vous gagnez avec {le @godfather}, même éliminé. Si l’on vous accuse, choisissez un autre joueur. Vous êtes
        éliminés tous les deux, et le chef récupère {les @diamond.plural} de ce joueur.
      de: >-
        Du gewinnst mit {dem @godfather}, auch wenn du ausgeschieden bist. Wirst du beschuldigt, wähle einen
        anderen Spieler. Ihr scheidet beide aus, und der Boss bekommt dessen {@diamond.plural} zurück.
    replaces: loyal
    team: family
    wins_when_out: yes
    memory: {grudge: nobody}
    if_accused:
      - {choose: me.grudge, from: suspects - me, move: point_at}
      - reveal: me + me.grudge
      - recover: me.grudge
      - eliminate: me + me.grudge
  lucky:
    name: {en: Daredevil, es: Temerario, fr: Casse-cou, de: Draufgänger}
    plural: {es: Temerarios, fr: Casse-cou, de: Draufgänger}
    text:
      en: If you are accused, roll a die. On a 4 or more you win. Otherwise you are out.
      es: Si te acusan, tira un dado. Con un 4 o más, ganas. Si no, quedas eliminado.
      fr: Si l’on vous accuse, lancez un dé. Sur un 4 ou plus, vous gagnez. Sinon, vous êtes éliminé.
      de: Wirst du beschuldigt, würfle. Mit einer 4 oder mehr gewinnst du. Sonst scheidest du aus.
    icon: croupier
    replaces: agent
    memory: {die: 0}
    if_accused:
      - reveal: me
      - {roll: me.die, from: 1, to: 6}
      - if: me.die >= 4
        then: [{end: lucky_roll, winners: me}]
        else: [eliminate: me]
  blocker:
    name: {en: Bartender, es: Cantinero, fr: Barman, de: Barkeeper}
    plural: {es: Cantineros, fr: Barmans, de: Barkeeper}
    text:
      en: >-
        You win with {the @urchin.plural}. When the box comes back, secretly pick a player, whose power then does
        nothing.
      es: >-
        Ganas con {los @urchin.plural}. Cuando vuelva la caja, elige en secreto a un jugador, cuyo poder deja de
        funcionar.
      fr: >-
        Vous gagnez avec {les @urchin.plural}. Au retour de la boîte, choisissez en secret un joueur, dont le
        pouvoir n’a alors plus d’effet.
      de: >-
        Du gewinnst mit {den @urchin.plural}. Ist die Kiste zurück, wähle heimlich einen Spieler, dessen Fähigkeit
        dann nicht mehr wirkt.
    icon: poisoner
    replaces: driver
    team: urchins
    memory: {guest: nobody}
    rules:
      pours:
        when: box_returns
        priority: 10
        do: [{choose: me.guest, from: suspects - me, move: drug, secret: yes}, silence: me.guest]
  double:
    name: {en: Mole, es: Topo, fr: Taupe, de: Maulwurf}
    plural: {es: Topos, fr: Taupes, de: Maulwürfe}
    text:
      en: You win with {the @urchin.plural}. When you are revealed or looked at, you pass for {a @loyal}.
      es: Ganas con {los @urchin.plural}. Si te descubren o te miran, pasas por {un @loyal}.
      fr: >-
        Vous gagnez avec {les @urchin.plural}. Quand on vous révèle ou vous regarde, vous passez pour {un @loyal}.
      de: >-
        Du gewinnst mit {den @urchin.plural}. Wirst du aufgedeckt oder angesehen, hält man dich für {einen
        @loyal}.
    icon: spy
    replaces: loyal
    team: urchins
    passes_for: loyal
  deflector:
    name: {en: Smooth Talker, es: Embaucador, fr: Baratineur, de: Schönredner}
    plural: {es: Embaucadores, fr: Baratineurs, de: Schönredner}
    text:
      en: >-
        You win with {the @urchin.plural}. If you are accused, you may show your token and pass the blame to another
        player, who is accused instead.
      es: >-
        Ganas con {los @urchin.plural}. Si te acusan, puedes mostrar tu ficha y echar la culpa a otro jugador, que
        pasa a ser el acusado.
      fr: >-
        Vous gagnez avec {les @urchin.plural}. Si l’on vous accuse, vous pouvez montrer votre jeton et rejeter la
        faute sur un autre joueur, qui devient l’accusé.
      de: >-
        Du gewinnst mit {den @urchin.plural}. Wirst du beschuldigt, darfst du deinen Chip zeigen und die Schuld auf
        einen anderen schieben, der stattdessen beschuldigt wird.
    icon: judge
    replaces: driver
    team: urchins
    rules:
      blames:
        when: accusation
        if: accused == me
        may: blame
        targets: accusable - me
        priority: 20
        do: [reveal: me, redirect: target]
  vigilante:
    name: {en: Vigilante, es: Justiciero, fr: Justicier, de: Hilfssheriff}
    plural: {es: Justicieros, fr: Justiciers, de: Hilfssheriffs}
    text:
      en: >-
        You win with {the @godfather}. Once a game, you may show your token and accuse a player yourself. If that is
        a mistake, you are out and the boss pays nothing.
      es: >-
        Ganas con {el @godfather}. Una vez por partida, puedes mostrar tu ficha y acusar tú a un jugador. Si es un
        error, quedas eliminado y el jefe no paga nada.
      fr: >-
        Vous gagnez avec {le @godfather}. Une fois par partie, vous pouvez montrer votre jeton et accuser vous-même
        un joueur. En cas d’erreur, vous êtes éliminé et le chef ne paie rien.
      de: >-
        Du gewinnst mit {dem @godfather}. Einmal pro Partie darfst du deinen Chip zeigen und selbst jemanden
        beschuldigen. Ist das ein Irrtum, scheidest du aus, und der Boss zahlt nichts.
    icon: star
    replaces: loyal
    team: family
    rules:
      denounces:
        when: before_accusation
        once: yes
        may: denounce
        targets: accusable - me
        do: [reveal: me, accuse: target]
      pays: {instead_of: mistake, if: accuser == me, do: [reveal: accused, eliminate: me]}
  swapper:
    name: {en: Impostor, es: Impostor, fr: Imposteur, de: Hochstapler}
    plural: {es: Impostores, fr: Imposteurs, de: Hochstapler}
    text:
      en: >-
        When the box comes back, secretly swap pockets with a player, who does not know. Whoever has this token wins
        with {the @urchin.plural}.
      es: >-
        Cuando vuelva la caja, intercambia en secreto los bolsillos con un jugador, que no lo sabe. Quien tenga esta
        ficha gana con {los @urchin.plural}.
      fr: >-
        Au retour de la boîte, échangez en secret vos poches avec un joueur, qui l’ignore. Celui qui a ce jeton
        gagne avec {les @urchin.plural}.
      de: >-
        Ist die Kiste zurück, tausche heimlich den Tascheninhalt mit einem Spieler, der nichts davon weiß. Wer
        diesen Chip hat, gewinnt mit {den @urchin.plural}.
    icon: robber
    replaces: driver
    team: urchins
    memory: {dupe: nobody}
    rules:
      swaps:
        when: box_returns
        do:
          - {choose: me.dupe, from: suspects - me, move: swap, secret: yes}
          - {swap: me + me.dupe, unseen: yes, except_by: me}
  healer:
    name: {en: Medic, es: Sanitario, fr: Infirmier, de: Sanitäter}
    plural: {es: Sanitarios, fr: Infirmiers, de: Sanitäter}
    text:
      en: >-
        You win with {the @urchin.plural}. Once a game, before an accusation, you may bring back a player who is
        out.
      es: >-
        Ganas con {los @urchin.plural}. Una vez por partida, antes de una acusación, puedes devolver al juego a un
        jugador eliminado.
      fr: >-
        Vous gagnez avec {les @urchin.plural}. Une fois par partie, avant une accusation, vous pouvez ramener un
        joueur éliminé.
      de: >-
        Du gewinnst mit {den @urchin.plural}. Einmal pro Partie darfst du vor einer Beschuldigung einen
        Ausgeschiedenen zurückholen.
    icon: doctor
    replaces: driver
    team: urchins
    rules:
      heals: {when: before_accusation, once: yes, may: heal, targets: everyone - in_play, do: [revive: target]}
  lookalike:
    name: {en: Choirboy, es: Monaguillo, fr: Enfant de chœur, de: Chorknabe}
    plural: {es: Monaguillos, fr: Enfants de chœur, de: Chorknaben}
    text:
      en: >-
        You win with {the @urchin.plural}. To any look, you show as {a @loyal}. When accused, you show as yourself.
      es: >-
        Ganas con {los @urchin.plural}. Ante cualquier mirada, pareces {un @loyal}. Si te acusan, te muestras tal
        como eres.
      fr: >-
        Vous gagnez avec {les @urchin.plural}. À qui vous regarde, vous passez pour {un @loyal}. Si l’on vous
        accuse, vous montrez qui vous êtes.
      de: >-
        Du gewinnst mit {den @urchin.plural}. Wer nachsieht, hält dich für {einen @loyal}. Wirst du beschuldigt,
        zeigst du, wer du bist.
    icon: patsy
    replaces: driver
    team: urchins
    seen_as: loyal
  forecaster:
    name: {en: Fortune Teller, es: Adivino, fr: Devin, de: Wahrsager}
    plural: {es: Adivinos, fr: Devins, de: Wahrsager}
    text:
      en: When the box comes back, secretly write down how the game will end. You win if you are right.
      es: Cuando vuelva la caja, apunta en secreto cómo acabará la partida. Ganas si aciertas.
      fr: Au retour de la boîte, notez en secret comment la partie finira. Vous gagnez si vous avez raison.
      de: Ist die Kiste zurück, notiere heimlich, wie die Partie endet. Du gewinnst, wenn du recht hast.
    icon: moon
    replaces: driver
    memory: {forecast: recovered}
    wins_if: ending == me.forecast
    rules:
      predicts:
        when: box_returns
        do: [{choose: me.forecast, move: predict, secret: yes}]
  impostor:
    name: {en: Impostor, es: Impostor, fr: Imposteur, de: Hochstapler}
    plural: {es: Impostores, fr: Imposteurs, de: Hochstapler}
    text:
      en: In the box, your token looks like that of {a @loyal}. You win with {the @urchin.plural}.
      es: En la caja, tu ficha parece la de {un @loyal}. Ganas con {los @urchin.plural}.
      fr: Dans la boîte, votre jeton ressemble à un jeton {@loyal}. Vous gagnez avec {les @urchin.plural}.
      de: In der Kiste sieht dein Chip aus wie der Chip „{@loyal}“. Du gewinnst mit {den @urchin.plural}.
    icon: counterfeiter
    replaces: loyal
    team: urchins
    in_box_as: loyal
  blank:
    name: {en: Stranger, es: Forastero, fr: Inconnu, de: Fremder}
    plural: {es: Forasteros, fr: Inconnus, de: Fremde}
    replaces: driver

items:
  jewel:
    name: {en: Emerald, es: Esmeralda, fr: Émeraude, de: Smaragd}
    plural: {es: Esmeraldas, fr: Émeraudes, de: Smaragde}
    text:
      en: It is worth 3 {@diamond.plural}, and must be recovered like them.
      es: Vale 3 {@diamond.plural}, y también hay que recuperar esta pieza.
      fr: Cette pièce vaut 3 {@diamond.plural}, et doit aussi être récupérée.
      de: Dieses Stück ist 3 {@diamond.plural} wert und muss ebenfalls zurückgeholt werden.
    icon: ruby
    colour: "#2f6b3a"
    worth: 3
    extra: 1
  shield:
    name: {en: False papers, es: Papeles falsos, fr: Faux papiers, de: Falsche Papiere}
    plural: {es: Papeles falsos, fr: Faux papiers, de: Falsche Papiere}
    text:
      en: The first time you are accused, show only this and give it up. That is no mistake.
      es: La primera vez que te acusen, muestra solo esto y entrégalo. No es un error.
      fr: La première fois que l’on vous accuse, ne montrez que ceci et rendez-le. Ce n’est pas une erreur.
      de: Wirst du zum ersten Mal beschuldigt, zeig nur dies und gib es ab. Das ist kein Irrtum.
    icon: forger
    replaces: driver
    rules:
      shown: {instead_of: reveal, if: accused == me, priority: 10, do: [discard: shield]}
  keepsake:
    name: {en: Keepsake, es: Recuerdo, fr: Souvenir, de: Andenken}
    plural: {es: Recuerdos, fr: Souvenirs, de: Andenken}
    extra: 1

goes_before:
  traitor.is_avenged: [avenger.if_accused]
  fake_diamond.decoy: [shield.shown]
  healer.heals: [looker.looks, stealer.steals, vigilante.denounces]
  looker.looks: [stealer.steals, vigilante.denounces]
  stealer.steals: [vigilante.denounces]
  swapper.swaps: [counter.counts, forecaster.predicts, gambler.bets]

never_silenced: {lawyer.takes_sides: yes}

endings:
  limelight:
    name: {en: In the limelight, es: En el candelero, fr: Sous les projecteurs, de: Im Rampenlicht}
    solo: yes
  tip_off:
    name: {en: The tip-off, es: El soplo, fr: Le tuyau, de: Der Tipp}
    solo: yes
  lucky_roll:
    name: {en: A lucky roll, es: Una tirada con suerte, fr: Un coup de chance, de: Ein Glückswurf}
    solo: yes

rulings:
  martyr_shot:
    between: [martyr, cleaner]
    text:
      en: The shot comes first, so a player who is shot does not win by being accused.
      es: El disparo va primero, así que un jugador abatido no gana por ser acusado.
      fr: Le tir passe en premier, donc un joueur abattu ne gagne pas en étant accusé.
      de: Der Schuss kommt zuerst. Wer erschossen wird, gewinnt nicht durch die Beschuldigung.
  protector_shot:
    between: [protector, cleaner]
    text:
      en: Vouching comes first, and then nobody can shoot.
      es: Responder por alguien va primero, y entonces nadie puede disparar.
      fr: On répond de quelqu’un en premier, et personne ne peut alors tirer.
      de: Das Bürgen kommt zuerst, und dann kann niemand schießen.
  snitch_shot:
    between: [snitch, cleaner]
    text:
      en: The shot comes first, so a player who is shot points at nobody.
      es: El disparo va primero, así que un jugador abatido no señala a nadie.
      fr: Le tir passe en premier, donc un joueur abattu ne désigne personne.
      de: Der Schuss kommt zuerst. Wer erschossen wird, zeigt auf niemanden.
  avenger_shot:
    between: [avenger, cleaner]
    text:
      en: The shot comes first, so a player who is shot takes nobody along.
      es: El disparo va primero, así que un jugador abatido no arrastra a nadie.
      fr: Le tir passe en premier, donc un joueur abattu n’entraîne personne.
      de: Der Schuss kommt zuerst. Wer erschossen wird, reißt niemanden mit.
  lucky_shot:
    between: [lucky, cleaner]
    text:
      en: The shot comes first, so a player who is shot rolls no die.
      es: El disparo va primero, así que un jugador abatido no tira el dado.
      fr: Le tir passe en premier, donc un joueur abattu ne lance pas de dé.
      de: Der Schuss kommt zuerst. Wer erschossen wird, würfelt nicht.
  deflector_shot:
    between: [deflector, cleaner]
    text:
      en: The blame is passed first. A shot then hits whoever is accused in the end.
      es: Primero se echa la culpa. Un disparo alcanza después a quien acabe acusado.
      fr: La faute est rejetée en premier. Un tir touche ensuite celui qui est finalement accusé.
      de: Zuerst wird die Schuld weitergeschoben. Ein Schuss trifft dann den, der am Ende beschuldigt ist.
  vigilante_shot:
    between: [vigilante, cleaner]
    text:
      en: A shot may follow any accusation, whoever makes it.
      es: Se puede disparar tras cualquier acusación, la haga quien la haga.
      fr: Un tir peut suivre toute accusation, quel qu’en soit l’auteur.
      de: Auf jede Beschuldigung darf ein Schuss folgen, egal von wem sie kommt.
  shield_shot:
    between: [shield, cleaner]
    text:
      en: It does not stop a shot.
      es: No detiene un disparo.
      fr: Cela n’arrête pas un tir.
      de: Das hält keinen Schuss auf.
  shield_loot:
    between: [shield, thief]
    text:
      en: Whoever shows it keeps his {@diamond.plural} until he is accused again.
      es: Quien lo muestra conserva sus {@diamond.plural} hasta que vuelvan a acusarlo.
      fr: Celui qui le montre garde ses {@diamond.plural} jusqu’à ce qu’on l’accuse de nouveau.
      de: Wer es zeigt, behält seine {@diamond.plural}, bis er erneut beschuldigt wird.
