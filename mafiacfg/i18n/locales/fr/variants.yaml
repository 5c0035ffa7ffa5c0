# Model-translated. Nested by variant id, then by the keys of that variant's file.
core:
  name: Règles de base
  text: Le vol, l’enquête et les quatre personnages communs à toutes les variantes.
  supplies:
    diamond:
      name: Diamant
      plural: Diamants
      text: Le butin. Le chef doit récupérer {@diamond.plural:tous ceux qui ont été volés|volées}.
    joker:
      name: Joker
      plural: Jokers
      text: Reste devant le chef, jamais dans la boîte. Il en donne {@joker:un} pour survivre à une erreur.
  settings:
    max_stash:
      name: Réserve maximale
      text: Le nombre {de @diamond.plural} que {le @godfather} peut garder, au plus.
    driver_shares_solo_win:
      name: "{?{Le @driver} partage une victoire en solo|Victoire en solo partagée}"
      text: >-
        {?Indique si {un @driver} gagne aussi à côté d’un joueur qui gagne seul.|Indique si une victoire en solo
        peut se partager.}
  teams:
    family: {name: La Famille}
    urchins: {name: La Rue}
  roles:
    godfather:
      name: Parrain
      plural: Parrains
      text: >-
        Interrogez la table et accusez un joueur à la fois. Vous gagnez si vous récupérez
        {tous les @diamond.plural volés|volées}.
    thief:
      name: Voleur
      plural: Voleurs
      text: >-
        Vous avez pris {des @diamond.plural}. Accusé, vous les rendez et êtes éliminé. Si le chef tombe,
        {le @thief le plus riche} encore en jeu gagne, ex æquo compris.
    loyal:
      name: Fidèle
      plural: Fidèles
      text: >-
        Aidez {le @godfather} à trouver {les @thief.plural}. Vous gagnez {@godfather:s’il} récupère {tous ses
        @diamond.plural}.
    agent:
      name: Agent
      plural: Agents
      text: Passez pour {un @thief}. Si l’on vous accuse, la partie s’arrête et vous gagnez, sans autre {@agent}.
  endings:
    recovered:
      name: "{@diamond.plural retrouvés|retrouvées}"
      text: Il ne manque plus {aucun @diamond volé|volée}. {Le @boss_role} gagne, et la Famille avec {@boss_role:lui}.
    thieves_win:
      name: "{?{Les @thief.plural} s’échappent|La fuite}"
      text: >-
        Le chef se trompe{? et n’a pas {de @joker}}. {Le @thief le plus riche} encore en jeu gagne{?, avec
        {les @urchin.plural}}.
    agent_wins:
      name: L’arrestation
      text: "{Un @agent est accusé|accusée}. {Ce @agent} gagne{? ; {aucun @joker} ne l’empêche}."
  rulings:
    whom_to_accuse:
      text: Le chef ne peut accuser ni lui-même, ni un joueur éliminé ou déjà révélé.
    nobody_stole:
      text: Si personne n’a volé, {le @godfather} gagne dès le retour de la boîte.
    out_never_wins:
      text: Un joueur éliminé ne gagne pas, quel que soit son personnage.

classic:
  name: Mafia de Cuba
  text: Le jeu de base, de 5 à 12 joueurs{?, avec {le @cleaner} en option}.
  settings:
    cleaner_targets:
      name: Cibles {du @cleaner}
      text: "{Le @cleaner} gagne {@cleaner:s’il} abat l’un de ces personnages."
  roles:
    driver:
      name: Chauffeur
      plural: Chauffeurs
      text: Vous gagnez si votre voisin de droite gagne. C’est lui qui vous a passé la boîte.
    cleaner:
      name: Nettoyeur
      plural: Nettoyeurs
      text: >-
        Vous gagnez avec {le @godfather}. Quand un autre est accusé, vous pouvez tirer avant qu’il vide ses poches :
        criez « Bang ! » et montrez votre jeton. {?Si c’est une cible, vous gagnez aussitôt. Sinon, vous êtes
        éliminés tous deux. Cibles : {cleaner_targets}.|Vous êtes alors éliminés tous deux.}
    urchin:
      name: Enfant des rues
      plural: Enfants des rues
      text: >-
        Vous n’avez pris ni jeton ni {vrai|vraie @diamond}. Attirez les soupçons, car vous gagnez avec
        {les @thief.plural}.
  endings:
    cleaner_wins:
      name: Un travail propre
      text: "{Le @cleaner} abat l’une de ses cibles et gagne."
  legality:
    somebody_loyal:
      text: Sans {?{@loyal} ni {@cleaner}|{@loyal}|{@cleaner}}, {le @godfather} ne peut se fier à personne.
  order_of_play:
    stash:
      name: La réserve
      text: "{Le @boss_role} garde en secret jusqu’à {max_stash} {@diamond.plural}, puis passe la boîte à sa gauche."
    bag:
      name: Le sac
      text: Le premier joueur peut glisser en secret un jeton de personnage dans le sac. Il est hors jeu.
    theft:
      name: Le vol
      text: >-
        À son tour, chacun prend en secret soit un jeton, soit {@diamond:un} ou plusieurs {@diamond.plural}. Seul le
        dernier, ou qui trouve la boîte vide, peut ne rien prendre ; il fait semblant.
    investigation:
      name: L’enquête
      text: >-
        {Le @boss_role} est le chef. {@boss_role:Il} regarde dans la boîte et pose ses questions, comme « Combien
        {de @diamond.plural as-tu reçus|reçues} ? » ou « Quels jetons as-tu laissés ? » Chacun peut mentir ou se taire,
        mais nul ne montre ce qu’il a pris. Pour accuser, le chef désigne un joueur et dit « Retourne tes poches ! »
        Rien d’autre ne vaut accusation. Les éliminés gardent le silence.
    mistakes:
      name: Les erreurs
      text: >-
        Accuser un autre qu’{un @thief} est une erreur, sauf si son personnage dit le contraire. {?Le chef lui donne
        {un @joker} et la partie continue. S’il n’en a pas, il est éliminé.|Le chef est alors éliminé.}
    next_game:
      name: La partie suivante
      text: Les gagnants choisissent {le prochain|prochaine @boss_role}.
  rulings:
    foul:
      text: >-
        Qui a enfreint la règle du vol est aussitôt éliminé. Le chef reçoit ses {@diamond.plural}{? sans donner
        {de @joker}}, et cela ne compte pas comme une accusation.
    driver_chain:
      text: "{Un @driver} gagne aussi grâce à {un second|seconde @driver} à sa droite."
    driver_agent:
      text: "{Un @driver} partage la victoire d’{un @agent} à sa droite : {driver_shares_solo_win}."
    driver_cleaner:
      text: >-
        {?{cleaner_targets:}{Un @driver} partage la victoire d’{un @cleaner} à sa droite qui abat une cible : {driver_shares_solo_win}.}
    cleaner_accused:
      text: >-
        {Le @cleaner} ne peut pas tirer {@cleaner:s’il est l’accusé|l’accusée}. Une fois
        {@cleaner:révélé|révélée, il} peut encore tirer sur les autres.
    cleaner_thief:
      text: >-
        {Les @diamond.plural} d’{un @thief abattu|abattue} vont au chef. Un tir n’est jamais une erreur{? et ne coûte
        pas {de @joker}}.
    cleaner_agent:
      text: "Le tir passe en premier : {un @agent abattu|abattue} ne gagne pas."

rebels:
  name: Rebelles
  text: "{Le @revolutionary} et {le @diamond_lover}, pour jouer avec des jetons ou des cartes."
  roles:
    diamond_lover:
      name: Croqueuse de diamants
      plural: Croqueuses de diamants
      text: >-
        Faites-vous accuser. Vous gagnez alors avec le plus riche parmi le chef et {les @thief.plural} en jeu. Le
        chef ne compte que ce qu’il a récupéré lui-même. À égalité, vous choisissez.
    revolutionary:
      name: Révolutionnaire
      plural: Révolutionnaires
      text: >-
        Faites-vous accuser et criez « Révolution ! » {Tous les @revolutionary.plural} gagnent alors, avec
        {le @thief le plus pauvre} encore en jeu{? et {les @urchin.plural}}.
  endings:
    lover_wins:
      name: La fugue
      text: >-
        {Le @diamond_lover est accusé|accusée}. {@diamond_lover:Il} gagne avec le plus riche parmi le chef et
        {les @thief.plural}{? ; {aucun @joker} ne l’empêche}.
    revolution:
      name: Révolution
      text: >-
        {Un @revolutionary est accusé|accusée}. {Tous les @revolutionary.plural} gagnent, avec
        {le @thief le plus pauvre} encore en jeu{? et {les @urchin.plural}}{? ; {aucun @joker} ne l’empêche}.
  rulings:
    lover_loyal:
      text: Si {le @diamond_lover} gagne avec {le @godfather}, {les @loyal.plural} ne partagent pas cette victoire.

revolucion:
  name: Revolución
  text: Le jeu de base avec l’extension Revolución, de 5 à 12 joueurs.
  roles:
    traitor:
      name: Traître
      plural: Traîtres
      text: >-
        Si {le @godfather} tombe, montrez votre jeton : vous devenez le chef et recevez la boîte et sa réserve.
        Récupérez tout ce qui manque pour gagner. Si vous accusez un membre de la Famille, il se venge.
    minion:
      name: Sbire
      plural: Sbires
      text: >-
        Vous servez {le @traitor} et ne gagnez que {@traitor:s’il} prend le pouvoir et récupère
        {les @diamond.plural}. Vous accuser est une erreur.
    lawyer:
      name: Avocat véreux
      plural: Avocats véreux
      text: >-
        Le premier accusé fixe votre camp. Un membre de la Famille : restez caché, vous gagnez avec
        {?{les @urchin.plural}|{les @thief.plural}}. {Un @thief} : restez caché, vous rejoignez la Famille. Tout
        autre : montrez aussitôt votre jeton, vous êtes éliminé.
    thief:
      text_with:
        traitor: >-
          Vous avez pris {des @diamond.plural}. Accusé, vous les rendez et êtes éliminé. Si le chef tombe,
          {le @thief le plus riche} encore en jeu gagne, ex æquo compris. Si {un @traitor} prend le pouvoir, en
          revanche, la partie continue.
    loyal:
      text_with:
        traitor: >-
          Aidez {le @godfather} à trouver {les @thief.plural}. Vous gagnez {@godfather:s’il} récupère {tous ses
          @diamond.plural}. Vous gagnez aussi si {le @traitor}, {@traitor:devenu|devenue} chef, vous accuse.
    urchin:
      text_with:
        diamond_lover: >-
          Vous n’avez pris ni jeton ni {vrai|vraie @diamond}. Attirez les soupçons, car vous gagnez avec
          {les @thief.plural}. Vous ne partagez pas la victoire d’{un @thief} avec {le @diamond_lover}.
  items:
    fake_diamond:
      name: Faux diamant
      plural: Faux diamants
      text: >-
        {@fake_diamond:Prenez-le|Prenez-la seul|seule}{? (vous êtes {@urchin})} ou avec de
        {vrais|vraies @diamond.plural}, jamais avec un jeton. {@fake_diamond:Il} ne vaut rien.
        {@fake_diamond:Gardez-le|Gardez-la} à part, dans une autre poche : accusé une première fois, ne montrez que
        {le @fake_diamond}. Ce n’est pas une erreur, et l’on peut vous accuser de nouveau.
  endings:
    traitor_wins:
      name: Un nouveau chef
      text: >-
        {Le @traitor}, {@traitor:devenu|devenue} chef, récupère {le dernier|dernière @diamond manquant|manquante}.
        {@traitor:Il} gagne{?, avec {son @minion} {@traitor:s’il} en a {@minion:un}}.
    avenged:
      name: "{?{Le @godfather vengé|vengée}|La vengeance}"
      text: >-
        {Le @traitor}, {@traitor:devenu|devenue} chef, accuse un membre de la Famille. Ce joueur gagne, avec
        {le @thief le plus riche} encore en jeu{? et {les @urchin.plural}}.
    recovered:
      text_with:
        traitor: >-
          Il ne manque plus {aucun @diamond volé|volée}. {Le @boss_role} gagne, et la Famille avec {@boss_role:lui}.
          Si {le @traitor} est alors le chef, c’est {@traitor:lui} qui gagne à leur place.
    thieves_win:
      text_with:
        traitor: >-
          Le chef se trompe{? et n’a pas {de @joker}}. {Le @thief le plus riche} encore en jeu gagne{?, avec
          {les @urchin.plural}}. Si {un @traitor} prend le pouvoir, en revanche, la partie continue.
  legality:
    minion_needs_traitor:
      text: >-
        {?{Le @minion} ne se joue qu’avec {le @traitor}.|{Le @minion} ne peut pas être joué dans cette variante.}
    minion_needs_nine:
      text: "{Le @minion} demande au moins 9 joueurs."
    traitor_no_jokers:
      text: Avec {le @traitor}, on joue sans {@joker}.
    traitor_wants_minion:
      text: À partir de 9 joueurs, {le @traitor} devrait avoir {son @minion}.
  rulings:
    cleaner_lover:
      text: "{Un @diamond_lover abattu|abattue} ne gagne pas."
    cleaner_revolutionary:
      text: "{Un @revolutionary abattu|abattue} ne déclenche pas la révolution."
    cleaner_traitor:
      text: Si {le @traitor} accuse {le @cleaner}, {@cleaner:celui-ci|celle-ci} se venge{? comme {un @loyal}}.
    cleaner_lawyer:
      text: La première accusation fixe le camp {du @lawyer}, même si {le @cleaner} abat l’accusé.
    cleaner_fake:
      text: "{Le @fake_diamond} ne protège pas d’un tir."
    traitor_accused:
      text: >-
        {Le @traitor} prend le pouvoir même {@traitor:s’il est l’accusé|l’accusée}. {@traitor:S’il} se trompe à son
        tour, {les @thief.plural} gagnent, sauf si un membre de la Famille se venge.
    traitor_lover:
      text: >-
        {@traitor:Devenu|Devenue} chef, {le @traitor} peut être le partenaire {du @diamond_lover}. {@traitor:Il} ne
        compte ni la réserve ni ce que {le @godfather} a récupéré.
    traitor_urchin:
      text: >-
        {Les @urchin.plural} partagent la vengeance contre {le @traitor}, comme {les @thief.plural} les plus riches
        ex æquo.
    traitor_lawyer:
      text: "{Un @lawyer} qui a rejoint la Famille se venge si {le @traitor} l’accuse."
    minion_lover:
      text: "{Le @minion} ne partage pas la victoire {du @traitor} avec {le @diamond_lover}."
    lawyer_accused:
      text: >-
        {@lawyer:Accusé|Accusée le premier|première}, {le @lawyer est éliminé|éliminée}, et cela reste une erreur.
        Si son camp n’est jamais fixé, {@lawyer:il} perd.
    lawyer_thief:
      text: >-
        {Le @lawyer} rejoint la Famille à temps pour gagner avec elle, même si {ce premier|première @thief} était
        {@thief:le seul|seule}.
    lawyer_agent:
      text: >-
        Si {un @agent est accusé|accusée} {@agent:le premier|première}, {le @lawyer est éliminé|éliminée} avant que
        {le @agent} ne gagne.
    lawyer_lover:
      text: >-
        Si {le @diamond_lover est accusé|accusée} {@diamond_lover:le premier|première},
        {le @lawyer est éliminé|éliminée} avant qu’{@diamond_lover:il} ne gagne.
    lawyer_revolutionary:
      text: "{Un @lawyer} du camp {des @urchin.plural} gagne aussi avec la révolution."
    lawyer_fake:
      text: Accuser un joueur qui cache encore {le @fake_diamond}, abattu ou non, ne fixe pas le camp {du @lawyer}.
    fake_thief:
      text: >-
        {Un @thief} qui montre {le @fake_diamond} garde ses {vrais|vraies @diamond.plural} jusqu’à une nouvelle
        accusation.
    fake_in_the_box:
      text: >-
        {Le @fake_diamond} ne peut pas aller dans le sac. Une boîte qui ne contient que {le @fake_diamond} n’est pas
        vide.
  mixes:
    chart_5a: {name: Tableau 5A}
    chart_5b: {name: Tableau 5B}
    chart_5c: {name: Tableau 5C}
    chart_6a: {name: Tableau 6A}
    chart_6b: {name: Tableau 6B}
    chart_6c: {name: Tableau 6C}
    chart_7a: {name: Tableau 7A}
    chart_7b: {name: Tableau 7B}
    chart_7c: {name: Tableau 7C}
    chart_8a: {name: Tableau 8A}
    chart_8b: {name: Tableau 8B}
    chart_8c: {name: Tableau 8C}
    chart_8d: {name: Tableau 8D}
    chart_9a: {name: Tableau 9A}
    chart_9b: {name: Tableau 9B}
    chart_9c: {name: Tableau 9C}
    chart_9d: {name: Tableau 9D}
    chart_10a: {name: Tableau 10A}
    chart_10b: {name: Tableau 10B}
    chart_10c:
      name: Tableau 10C
      text: Coquille connue, avec une pièce en moins. Selon nous, {un @driver} a été oublié.
    chart_10d: {name: Tableau 10D}
    chart_11a: {name: Tableau 11A}
    chart_11b: {name: Tableau 11B}
    chart_11c: {name: Tableau 11C}
    chart_11d: {name: Tableau 11D}
    chart_12a: {name: Tableau 12A}
    chart_12b:
      name: Tableau 12B
      text: Coquille connue, avec une pièce en trop. Selon nous, il y a {un @loyal} de trop.
    chart_12c: {name: Tableau 12C}
    chart_12d: {name: Tableau 12D}
  order_of_play:
    mistakes:
      text_with:
        traitor: >-
          Accuser un autre qu’{un @thief} est une erreur, sauf si son personnage dit le contraire. {?Le chef lui donne
          {un @joker} et la partie continue. S’il n’en a pas, il est éliminé.|Le chef est alors éliminé.} Quand
          {le @boss_role est éliminé|éliminée}, {un @traitor} encore en jeu devient le chef et la partie continue.

dealt_roles:
  name: Rôles distribués
  text: Une variante de fans, peu testée, où les personnages viennent des 13 piques d’un jeu de cartes.
  roles:
    jack:
      name: Valet
      plural: Valets
      text: Vous gagnez si votre voisin de droite gagne, sauf si c’est vous l’accusé.
  endings:
    thieves_win:
      text: >-
        {Le @godfather} accuse {?{un @loyal} ou {le @jack}|{un @loyal}|{le @jack}}. {Le @thief le plus riche} encore
        en jeu gagne, ex æquo compris.
    agent_wins:
      text: "{Un @agent est accusé|accusée}. {Ce @agent} gagne."
  order_of_play:
    deal:
      name: La donne
      text: >-
        Prenez les 13 piques d’un jeu de 52 cartes. Écartez l’As et battez les autres. Tirez une carte de moins
        qu’il n’y a de joueurs, ajoutez l’As, battez et donnez-en une à chacun. Qui a l’As le montre et devient
        {le @boss_role}. Nul autre ne montre sa carte ou ses {@diamond.plural} avant d’être accusé.
    stash:
      name: La réserve
      text: "{Le @boss_role} garde en secret jusqu’à {max_stash} {@diamond.plural}, puis passe la boîte à sa gauche."
    spare_card:
      name: La carte en trop
      text: Le premier joueur prend la carte du dessus du talon et, en secret, la met dans la boîte ou la cache.
    theft:
      name: Le vol
      text: >-
        À son tour et en secret, chacun garde sa carte ou la laisse dans la boîte contre {@diamond:un} ou plusieurs
        {@diamond.plural}. Après l’échange, il n’est plus qu’{un @thief}.
    box_returns:
      name: Le retour de la boîte
      text: Videz la boîte et la réserve devant tous. Chaque carte, sauf une au plus, signale {un @thief}.
    investigation:
      name: L’enquête
      text: >-
        {Le @boss_role} est le chef. {@boss_role:Il} pose ses questions et chacun peut mentir. Pour accuser,
        {@boss_role:il} désigne un joueur et dit « Retourne tes poches ! » Ce joueur montre sa carte ou ses
        {@diamond.plural}. Pour chaque {@thief pris|prise}, retournez une carte de la boîte face cachée. Accuser un
        autre qu’{un @thief} met fin à la partie.
  rulings:
    the_ten:
      text: Le 10 est {un @loyal}, comme les cartes du 2 au 9.
    jack_agent:
      text: "{Le @jack} partage la victoire d’{un @agent} à sa droite : {driver_shares_solo_win}."
  settings:
    driver_shares_solo_win:
      name: "{Le @jack} partage une victoire en solo"
      text: Indique si {le @jack} gagne aussi à côté d’un joueur qui gagne seul.

accountant:
  name: Le Comptable
  roles:
    accountant:
      name: Comptable
      plural: Comptables
      text: >-
        Vous gagnez avec {le @godfather}. Vous {?accuser ne coûte pas {de @joker}|accuser n’est pas une erreur}, et le chef seul apprend combien il
        reste {de @thief.plural}.
  text: Un homme de main qu’il est rentable d’accuser.
  table_rules:
    the_audit: >-
      Quand {le @accountant est accusé|accusée}, chacun répond sans mentir sur un papier, et seul le chef voit les papiers.
  rulings:
    cleaner_accountant:
      text: "{Un @accountant abattu|abattue} n’apprend rien au chef."
    traitor_accountant:
      text: >-
        Si {le @traitor}, une fois chef, accuse {le @accountant}, {@accountant:celui-ci|celle-ci} se venge et ne dit
        rien.

big_family:
  name: Grande Famille
  text: Deux boîtes de base et 20 {@diamond.plural}, jusqu’à 16 joueurs.
  rulings:
    two_cleaners:
      text: Si deux {@cleaner.plural} veulent tirer, c’est celui qui a eu la boîte le premier qui tire.

bodyguard:
  name: Le Garde du corps
  roles:
    bodyguard:
      name: Garde du corps
      plural: Gardes du corps
      text: >-
        Vous gagnez avec {le @godfather}. Quand le chef va tomber, vous pouvez montrer votre jeton et vous
        interposer : vous êtes éliminé à sa place, et gagnez quand même avec la Famille.
  text: Un homme de main qui peut tomber à la place de son chef.
  endings:
    thieves_win:
      text_with:
        bodyguard: >-
          Le chef se trompe{? et n’a pas {de @joker}}. {Le @thief le plus riche} encore en jeu gagne{?, avec
          {les @urchin.plural}}. Mais si {le @bodyguard} s’interpose, la partie continue.
  order_of_play:
    mistakes:
      text_with:
        bodyguard: >-
          Accuser un autre qu’{un @thief} est une erreur, sauf si son personnage dit le contraire. {?Le chef lui donne
          {un @joker} et la partie continue. S’il n’en a pas, il est éliminé.|Le chef est alors éliminé.} {Le @bodyguard} peut être
          {@bodyguard:éliminé|éliminée} à sa place.
  rulings:
    out_never_wins:
      text_with:
        bodyguard: Un joueur éliminé ne gagne pas, sauf {un @bodyguard} qui s’est {@bodyguard:interposé|interposée}.
    traitor_bodyguard:
      text: >-
        {Le @bodyguard} peut s’interposer avant que {le @traitor} ne prenne le pouvoir, ou plus tard pour le nouveau
        chef.

bookie:
  name: Le Bookmaker
  roles:
    bookie:
      name: Bookmaker
      plural: Bookmakers
      text: Au retour de la boîte, choisissez en secret un autre joueur. Vous gagnez s’il gagne.
  text: Un personnage qui parie sur un autre joueur.
  table_rules:
    betting_slips: Au retour de la boîte, chacun écrit un nom en secret, pour que {le @bookie} ne se trahisse pas.

deadline:
  name: Le compte à rebours
  settings:
    deadline:
      name: Accusations avant l’arrivée de la police
  endings:
    police_arrive:
      name: La police arrive
      text: >-
        Il manque encore {des @diamond.plural} après {deadline} accusations. {?{Tous les @agent.plural} gagnent.
        Sans {@agent} en jeu, {les @thief.plural} s’échappent.|{Les @thief.plural} s’échappent.}
  text: La police arrive, et {le @godfather} doit faire vite.
  rules:
    police:
      text: Le chef a {deadline} accusations pour récupérer {les @diamond.plural}.
  rulings:
    deadline_senator:
      text: Une accusation annulée par un vote n’entre pas dans le compte à rebours.

dealt_revolution:
  name: Révolution distribuée
  text: >-
    Rôles distribués, avec les 13 piques d’un jeu de cartes. Le Roi est {un @revolutionary} et le 10
    {le @diamond_lover}.
  roles:
    revolutionary:
      text: >-
        Faites-vous accuser et criez « Révolution ! » Vous gagnez alors, avec {le @thief le plus pauvre} encore en
        jeu.
  endings:
    revolution:
      text: >-
        {Le @revolutionary est accusé|accusée}. {@revolutionary:Il} gagne, avec {le @thief le plus pauvre} encore en
        jeu.
    lover_wins:
      text: >-
        {Le @diamond_lover est accusé|accusée}. {@diamond_lover:Il} gagne avec le plus riche parmi {le @godfather}
        et {les @thief.plural}.

detective:
  name: Le Détective
  roles:
    detective:
      name: Détective
      plural: Détectives
      text: >-
        Vous gagnez avec {le @godfather}. Une fois par partie, avant une accusation, vous pouvez montrer votre jeton
        et choisir un joueur en jeu, qui révèle son personnage à vous seul.
  text: Un homme de main qui peut fouiller les poches d’un joueur.

fall_guy:
  name: Le Bouc émissaire
  roles:
    fall_guy:
      name: Bouc émissaire
      plural: Boucs émissaires
      text: Faites-vous accuser. Si le chef vous donne {un @joker}, la partie s’arrête et vous gagnez seul.
  endings:
    fall_guy_wins:
      name: Dédommagé
      text: "{Le @fall_guy} reçoit {un @joker} et gagne."
  text: Un personnage qui veut les excuses {du @godfather}.
  legality:
    fall_guy_needs_joker:
      text: "{Le @fall_guy} demande une composition avec {un @joker}."
  order_of_play:
    mistakes:
      text_with:
        fall_guy: >-
          Accuser un autre qu’{un @thief} est une erreur, sauf si son personnage dit le contraire. {?Le chef lui donne
          {un @joker} et la partie continue. S’il n’en a pas, il est éliminé.|Le chef est alors éliminé.} Donner {un @joker} {au @fall_guy} met
          fin à la partie.

favor_points:
  name: Points de faveur
  text: Tout le monde peut voler, et les points décident de la partie.
  roles:
    godfather:
      text: >-
        Attrapez le plus {de @thief.plural} possible. {@thief:Chacun|Chacune} vous rapporte un point, même si vous
        tombez.
    thief:
      text: >-
        Vous avez pris {des @diamond.plural}. Accusé, vous les rendez et êtes éliminé. Restez en jeu, et riche, pour
        marquer.
    loyal:
      text: >-
        Vous accuser est une erreur, sauf si vous avez aussi pris {des @diamond.plural}.
        {@diamond.plural:Seuls|Seules} {les @diamond.plural} vous rapportent des points.
    agent:
      text: >-
        Vous accuser met fin à la partie. Vous marquez si l’on ne vous accuse jamais, et davantage si vous êtes le
        plus riche de ces {@agent.plural}.
    urchin:
      text: Vous n’avez rien pris, et n’avez rien à perdre.
    cleaner:
      text: >-
        Quand un autre est accusé, vous pouvez tirer avant qu’il vide ses poches : criez « Bang ! » et montrez votre
        jeton. {?Si c’est une cible, la partie s’arrête. Sinon, vous êtes éliminés tous deux. Cibles :
        {cleaner_targets}.|Vous êtes alors éliminés tous deux.}
  settings:
    cleaner_targets:
      text: La partie s’arrête si {le @cleaner} abat l’un de ces personnages.
  rules:
    caught:
      text: >-
        Un accusé qui a {des @diamond.plural est pris|prise}, quel que soit son jeton{?, sauf si c’est {un @agent}}.
    empty_pockets:
      text: Qui est éliminé donne ses {@diamond.plural} au chef.
  scoring:
    richest:
      text: Le joueur en jeu le plus riche, hors {@godfather}, marque 3 points.
    next:
      text: Le deuxième plus riche marque 1 point.
    hidden_agent:
      text: Chaque {@agent jamais accusé|accusée} marque 2 points.
    richest_agent:
      text: "{@agent:Le} plus riche de ces {@agent.plural} marque 3 points de plus."
    catches:
      text: "{Le @godfather} marque 1 point par {@thief pris|prise}."
  endings:
    recovered:
      text: Il ne manque plus {aucun @diamond volé|volée}. Le meilleur score gagne.
    thieves_win:
      text: Le chef se trompe{? et n’a pas {de @joker}}. Le meilleur score gagne.
    agent_wins:
      text: "{Un @agent est accusé|accusée}. Le meilleur score gagne."
    cleaner_wins:
      text: "{Le @cleaner} abat l’une de ses cibles. Le meilleur score gagne."
  order_of_play:
    theft:
      text: >-
        À son tour, chacun prend en secret un jeton, {des @diamond.plural}, ou les deux. Seul le dernier, ou qui
        trouve la boîte vide, peut ne rien prendre. Qui a {des @diamond.plural}{?, sauf {un @agent},} peut être pris
        comme {@thief}.
  rulings:
    nobody_stole:
      text: Si personne n’a volé, la partie s’arrête dès le retour de la boîte.
    out_never_wins:
      text: Un joueur éliminé ne gagne pas, sauf {le @godfather}.
    cleaner_agent:
      text: >-
        {Un @agent abattu|abattue} compte comme {@agent:accusé|accusée} : {@agent:il} ne marque rien pour être
        {@agent:resté|restée caché|cachée}.
    cleaner_diamonds:
      text: Ni {le @cleaner} ni sa victime ne comptent comme pris.

ruby:
  name: Le Rubis
  items:
    ruby:
      name: Rubis
      plural: Rubis
      text: >-
        {@ruby:Prenez-le|Prenez-la seul|seule} ou avec {des @diamond.plural}, et vous êtes {un @thief}. {@ruby:Il}
        vaut 3 {@diamond.plural} et doit être {@ruby:récupéré|récupérée}.
  text: Une chose de plus dans la boîte, et qui vaut d’être volée.
  roles:
    urchin:
      text_with:
        ruby: >-
          Vous n’avez pris ni jeton, ni {vrai|vraie @diamond}, ni {le @ruby}. Attirez les soupçons, car vous gagnez
          avec {les @thief.plural}.
  endings:
    recovered:
      text_with:
        ruby: >-
          Il ne manque plus {aucun @diamond volé|volée}. {Le @boss_role} gagne, et la Famille avec {@boss_role:lui}.
          {Un @ruby volé|volée} doit être {@ruby:revenu|revenue lui} aussi.

small_pockets:
  name: Petites poches
  settings:
    max_take:
      name: Prise maximale
      text: Le nombre {de @diamond.plural} qu’un joueur peut prendre, au plus.
  text: De petites prises, pas de sac, et pas de passe-droit pour le dernier.
  order_of_play:
    theft:
      text: >-
        À son tour, chacun prend en secret soit un jeton, soit jusqu’à {max_take} {@diamond.plural}. Seul qui trouve
        la boîte vide ne prend rien ; il fait semblant.

croupier:
  name: Le Croupier
  roles:
    croupier:
      name: Croupier
      plural: Croupiers
      text: >-
        Si l’on vous accuse, lancez une pièce. Face, vous gagnez seul. Pile, vous êtes éliminé, et {?{aucun @joker}
        n’est donné|ce n’est pas une erreur}.
  endings:
    croupier_wins:
      name: La banque gagne
      text: "{Le @croupier est accusé|accusée}, et sa pièce tombe sur face. {@croupier:Il} gagne."
  text: Un personnage qui joue tout à pile ou face.
  rulings:
    croupier_cleaner:
      text: "{Un @croupier abattu|abattue} ne lance pas de pièce."
    lawyer_croupier:
      text: >-
        Si la première accusation vise {le @croupier}, {le @lawyer est éliminé|éliminée} avant que la pièce soit
        lancée.

forger:
  name: Le Faussaire
  roles:
    forger:
      name: Faussaire
      plural: Faussaires
      text: >-
        En prenant ce jeton, glissez {le @glass_diamond} dans la boîte. Vous gagnez si {un @thief est pris|prise}
        avec.
  items:
    glass_diamond:
      name: Diamant de verre
      plural: Diamants de verre
      text: >-
        {@glass_diamond:Il} ne vaut rien. Si vous prenez de {vrais|vraies @diamond.plural} alors
        qu’{@glass_diamond:il} est dans la boîte, vous devez {@glass_diamond:le} prendre aussi. Si vous êtes ensuite
        pris, {le @forger} gagne, quels que soient les autres gagnants.
  text: Un personnage qui glisse {un @glass_diamond}, et veut qu’on {@glass_diamond:le} trouve sur {un @thief}.
  rules:
    glass_sticks:
      text: >-
        Qui prend de {vrais|vraies @diamond.plural} alors que {le @glass_diamond} est dans la boîte
        {@glass_diamond:le} prend aussi.
  rulings:
    forger_glass:
      text: >-
        {Le @glass_diamond} voyage dans une enveloppe, pour que {le @forger} puisse {@glass_diamond:le}
        laisser dans la boîte sans être {@forger:vu|vue}. {Un @forger} {@forger:mis|mise} dans le sac n’en laisse
        pas.
    glass_thief:
      text: >-
        {Un @thief accusé|accusée} ou {@thief:abattu|abattue est pris|prise}. {Le @glass_diamond} est
        {@glass_diamond:montré|montrée}, puis quitte le jeu.
    glass_cleaner:
      text: >-
        {Le @glass_diamond} {@glass_diamond:trouvé|trouvée} sur {un @thief abattu|abattue} compte pour {le @forger}.
    glass_lawyer:
      text: >-
        Si la première accusation vise {un @thief} qui a {le @glass_diamond}, {le @lawyer} rejoint la Famille comme
        d’habitude.
    glass_fake:
      text: >-
        {Un @thief} qui a {le @glass_diamond} et {le @fake_diamond} montre les deux à sa première accusation. Cela
        compte pour {le @forger}, bien que personne ne soit encore pris.

havana_nights:
  name: Nuits de La Havane
  text: Cinq parties font une soirée, et les points décident qui règne sur la ville.
  series_points:
    a_win:
      text: >-
        {Un @godfather} qui gagne marque 3 points, et tout autre gagnant 2. Le seul gagnant d’une partie en marque 4 à
        la place, même s’il est {le @godfather}.

informant:
  name: L’Indic
  roles:
    informant:
      name: Indic
      plural: Indics
      text: >-
        Vous gagnez avec {le @godfather}. Au retour de la boîte, on vous désigne deux joueurs tirés au sort, dont un
        seul est {un @thief}.
  text: Un homme de main qui reçoit un tuyau.
  rulings:
    informant_none:
      text: >-
        Aucun des deux n’est le chef ni {le @informant}. S’il n’y a pas de telle paire, {@informant:il} n’apprend
        rien.

journalist:
  name: Le Journaliste
  roles:
    journalist:
      name: Journaliste
      plural: Journalistes
      text: Au retour de la boîte, notez en secret le nombre {de @thief.plural}. Vous gagnez si vous avez raison.
  text: Un personnage qui gagne en comptant {les @thief.plural}.
  rulings:
    journalist_count:
      text: >-
        {Le @journalist} compte {les @thief.plural} au retour de la boîte,
        qu’{@thief.plural:ils|elles soient pris|prises} ensuite ou non.

meddler:
  name: Le Trublion
  roles:
    meddler:
      name: Trublion
      plural: Trublions
      text: >-
        Au retour de la boîte, échangez en secret les poches de deux autres joueurs, mais pas celles du chef. Ils
        n’en savent rien. Vous gagnez avec {?{les @urchin.plural}|{les @thief.plural}}.
  text: Un personnage qui trompe deux joueurs sur ce qu’ils sont.
  rulings:
    meddler_pockets:
      text: >-
        Un joueur est ce que ses nouvelles poches font de lui, et l’apprend quand il est révélé. D’ici là, il
        joue le personnage qu’il a pris, mais ses pouvoirs sont sans effet.
    meddler_cleaner:
      text: >-
        {Un @cleaner} qui a perdu son jeton peut encore annoncer un tir, et rien ne se passe. Le nouveau détenteur
        ne peut pas tirer.
    meddler_bookie:
      text: >-
        {Le @bookie} parie avant l’échange. Le pari ne suit pas le jeton : celui qui le reçoit ne peut donc pas
        gagner.
    meddler_journalist:
      text: >-
        {Le @journalist} compte avant l’échange. Le nombre ne suit pas le jeton : celui qui le reçoit ne peut donc
        pas gagner.
    meddler_informant:
      text: "{Le @informant} reçoit son tuyau avant l’échange, qui peut le rendre faux."
    meddler_traitor:
      text: >-
        Celui qui a le jeton {du @traitor} après l’échange prend le pouvoir quand le chef tombe, et ne l’apprend
        qu’alors.

neighbour:
  name: Le Voisin
  roles:
    neighbour:
      name: Voisin
      plural: Voisins
      text: >-
        Vous gagnez avec {le @godfather}. Avant chaque accusation sauf la première, vous apprenez combien de vos
        deux plus proches voisins encore en jeu sont {des @thief.plural}.
  text: Un homme de main qui entend à travers les murs.
  rulings:
    neighbour_boss:
      text: Le chef compte comme un voisin, et n’est pas {un @thief}.

pickpocket:
  name: Le Pickpocket
  roles:
    pickpocket:
      name: Pickpocket
      plural: Pickpockets
      text: >-
        Une fois par partie, entre deux accusations et tant que vous n’êtes pas révélé, subtilisez en secret jusqu’à
        2 {@diamond.plural} à un joueur. Si vous en obtenez, vous êtes {un @thief}. C’est votre seule façon de
        gagner.
  text: Un personnage qui se procure ses {@diamond.plural} après le vol.
  rulings:
    pickpocket_thief:
      text: >-
        {Un @thief} qui perd {son dernier|dernière @diamond} {?est {un @urchin}|change de personnage}. {@thief:Il}
        voit qu’{@diamond.plural:ils|elles} ont disparu, mais pas qui les a {@diamond.plural:pris|prises}.
    pickpocket_detective:
      text: Avant une accusation, {le @detective} enquête d’abord. Vient ensuite le tour {du @pickpocket}.
    pickpocket_neighbour:
      text: >-
        Après une accusation, {le @neighbour} apprend d’abord son nombre. Vient ensuite le tour {du @pickpocket}.

poisoner:
  name: L’Empoisonneur
  roles:
    poisoner:
      name: Empoisonneur
      plural: Empoisonneurs
      text: >-
        Au retour de la boîte, choisissez un joueur en secret. Son pouvoir est sans effet, et il l’ignore. Vous
        gagnez avec {?{les @urchin.plural}|{les @thief.plural}}.
  text: Un personnage qui prive un autre de son pouvoir.
  rulings:
    poisoner_powers:
      text: >-
        Un joueur empoisonné peut tenter son pouvoir, sans résultat ; ce qu’on lui dit peut être faux. Il gagne
        toujours comme l’indique sa carte, et {un @thief empoisonné|empoisonnée est pris|prise} comme d’habitude.
    poisoner_agent:
      text: Accuser {un @agent empoisonné|empoisonnée} est une simple erreur.
    poisoner_cleaner:
      text: >-
        {Un @cleaner empoisonné|empoisonnée} qui tire est {@cleaner:révélé|révélée}, et rate. L’accusation suit son
        cours.
    poisoner_accountant:
      text: Accuser {un @accountant empoisonné|empoisonnée} est une simple erreur.
    poisoner_bodyguard:
      text: >-
        {Un @bodyguard empoisonné|empoisonnée} qui s’interpose est {@bodyguard:révélé|révélée}, et le chef tombe
        quand même.
    poisoner_bookie:
      text: Le pari d’{un @bookie empoisonné|empoisonnée} compte comme d’habitude.
    poisoner_croupier:
      text: Accuser {un @croupier empoisonné|empoisonnée} est une simple erreur, et la pièce n’est pas lancée.
    poisoner_detective:
      text: >-
        {Un @detective empoisonné|empoisonnée} montre son jeton comme d’habitude, mais le personnage qu’on lui
        indique peut être faux.
    poisoner_fall_guy:
      text: "{Un @fall_guy empoisonné|empoisonnée} ne gagne pas en recevant {un @joker}, et la partie continue."
    poisoner_informant:
      text: "{Un @informant empoisonné|empoisonnée} reçoit un tuyau, qui peut être faux."
    poisoner_journalist:
      text: "{Un @journalist empoisonné|empoisonnée} qui compte juste gagne comme d’habitude."
    poisoner_meddler:
      text: >-
        Le poison précède l’échange et reste sur le joueur, quelles que soient ses nouvelles poches.
        {Un @meddler empoisonné|empoisonnée} n’échange rien.
    poisoner_neighbour:
      text: Le nombre qu’apprend {un @neighbour empoisonné|empoisonnée} peut être faux.
    poisoner_pickpocket:
      text: "{Un @pickpocket empoisonné|empoisonnée} n’obtient rien, et n’a pas de second essai."
    poisoner_senator:
      text: >-
        Si {un @senator empoisonné|empoisonnée} demande un vote, il a lieu, mais l’accusation est maintenue quel que
        soit le résultat.
    poisoner_traitor:
      text: >-
        Prendre la place du chef est un pouvoir : {un @traitor empoisonné|empoisonnée} ne la prend donc pas. Quand
        le chef tombe, la partie se termine comme si personne n’avait ce jeton.
    poisoner_lawyer:
      text: >-
        Prendre parti n’est pas un pouvoir. La première accusation fixe le camp
        d’{un @lawyer empoisonné|empoisonnée} comme d’habitude.
    poisoner_lover:
      text: Accuser {un @diamond_lover empoisonné|empoisonnée} est une simple erreur.
    poisoner_revolutionary:
      text: Accuser {un @revolutionary empoisonné|empoisonnée} est une simple erreur.

santera:
  name: La Santera
  roles:
    santera:
      name: Santera
      plural: Santeras
      text: En prenant ce jeton, regardez dans le sac. Vous gagnez avec {le @godfather}.
  text: Une alliée {du @godfather} qui sait ce qui a été caché dans le sac.
  rulings:
    santera_bag:
      text: >-
        Le sac circule dans la boîte, pour que {le @santera} puisse y regarder sans être {@santera:vu|vue}. Nul
        autre n’en a le droit.

senator:
  name: Le Sénateur
  roles:
    senator:
      name: Sénateur
      plural: Sénateurs
      text: >-
        Vous gagnez avec {le @godfather}. Une fois par partie, soumettez une accusation au vote. Tous les joueurs en
        jeu, sauf le chef, votent à tour de rôle. Si le non l’emporte, elle est annulée.
  text: Un homme de main qui peut soumettre une accusation au vote.
  rulings:
    senator_vote:
      text: >-
        L’accusé vote aussi, et une égalité maintient l’accusation. Après une annulation, le chef peut accuser qui
        il veut, même ce joueur. {Le @senator} ne montre pas son jeton.
    senator_cleaner:
      text: Le vote passe en premier. Si l’accusation est annulée, {le @cleaner} ne peut pas tirer.
    senator_lawyer:
      text: Une accusation annulée ne fixe pas le camp {du @lawyer}.

velvet_bag:
  name: Le Sac de velours
  text: Un jeu à part entière. Gagnez de la faveur, dépensez-la pour voler les autres et finissez le plus riche.
  settings:
    rounds:
      name: Manches
      text: Le nombre de manches d’une partie.
  supplies:
    diamond:
      text: Gardez les vôtres en poche. Le joueur le plus riche marque le plus.
  roles:
    godfather:
      text: >-
        Après chaque manche, fouillez un joueur. Vous marquez selon qui finit le plus riche, et pour chaque
        joueur que vous prenez.
    loyal:
      text: Vous n’avez pas pris de jeton. Deviner juste vous rapporte 2 faveurs au lieu de 1.
    driver:
      name: Chauffeur
      plural: Chauffeurs
      text: Vous volez jusqu’à 3 {@diamond.plural} à la fois, au lieu de 2.
    cleaner:
      name: Nettoyeur
      plural: Nettoyeurs
      text: La première fois que vous devriez être pris à voler, {le @godfather} ne trouve rien.
    spy:
      name: Espion
      plural: Espions
      text: Vous marquez 2 points si personne ne vous démasque, et 3 de plus si vous finissez le plus riche.
  rules:
    earn:
      text: À chaque manche, le téléphone compte la faveur de chaque joueur, et dit à chacun en privé combien il en a.
    steal:
      text: Puis il demande en secret à chaque joueur s’il vole, et déplace {les @diamond.plural} à l’abri des regards.
  endings:
    the_count:
      name: Le décompte
      text: Après {rounds} manches, chacun vide ses poches. Le meilleur score l’emporte.
  scoring:
    richest:
      text: Le joueur le plus riche, hors {@godfather}, marque 3 points.
    next:
      text: Le deuxième plus riche marque 1 point.
    hidden_spy:
      text: Chaque {@spy jamais démasqué|démasquée} marque 2 points.
    richest_spy:
      text: "{Un @spy} qui est {@spy:le} plus riche marque 3 points de plus."
    godfather:
      text: "{Le @godfather} marque 2 points{?, sauf si {un @spy} est parmi les plus riches}."
    catches:
      text: "{Le @godfather} marque 1 point par prise."
  order_of_play:
    stash:
      name: La réserve
      text: "{Le @boss_role} garde en secret jusqu’à {max_stash} {@diamond.plural}, puis passe la boîte à sa gauche."
    theft:
      name: Le partage
      text: >-
        À tour de rôle, chacun prend en secret jusqu’à 3 {@diamond.plural}, et un jeton ou aucun. Chacun commence
        avec 1 faveur.
    earn:
      name: Gagner de la faveur
      text: >-
        À chaque manche, chacun à son tour nomme un autre joueur à voix haute, pour le démasquer ou pour deviner
        qu’il est le plus riche des autres. {?Démasquer {un @spy} rapporte 3 faveurs, et un échec en coûte 1.|Un
        échec coûte 1 faveur.} Deviner juste en rapporte 1. Le téléphone tient secrète la faveur de chacun.
    steal:
      name: Voler
      text: >-
        Puis chacun à son tour peut dépenser en secret 2 faveurs pour voler jusqu’à 2 {@diamond.plural} à un autre.
    search:
      name: La fouille
      text: >-
        {Le @boss_role} termine la manche en accusant un joueur. Si ce joueur a volé pendant la manche, il est
        pris : il perd toute sa faveur et remet {un @diamond} {au @boss_role}.
  rulings:
    whom_to_accuse:
      text: "{Le @godfather} peut fouiller de nouveau le même joueur{?, mais pas {un @spy démasqué|démasquée}}."
    ties:
      text: Les ex æquo à la première ou à la deuxième place marquent chacun tous les points.

mystery_box:
  name: La Boîte mystère
  text: Mélangez tous les jetons et tirez la composition à l’aveugle. On ne la dit à personne, pas même {au @godfather}.
  rulings:
    what_the_box_shows:
      text: >-
        Chaque joueur voit les jetons qui lui parviennent, et {le @godfather} ceux qui reviennent. Personne ne regarde
        les jetons non tirés avant la fin de la partie.

second_lap:
  name: Le Second Tour
  text: De 4 à 6. La boîte fait deux tours, le second en sens inverse.
  order_of_play:
    path:
      name: Le second tour
      text: >-
        Le dernier joueur garde la boîte, qui repart par où elle est venue. {Un @thief} peut grossir son butin, et qui a
        un jeton peut l’échanger contre un jeton de la boîte. Les autres font semblant. Alors seulement
        {le @boss_role} reçoit la boîte.
  rulings:
    swapped_token:
      text: Qui échange son jeton n’a plus que son nouveau rôle. Le jeton qu’il remet peut être repris.
    second_lap_driver:
      text: "{Un @driver} gagne avec le joueur à sa droite, qui lui a passé la boîte au premier tour."

counterfeiter:
  name: Le Faux-Monnayeur
  text: Un personnage qui laisse un jeton de plus dans la boîte, pour fausser tous les comptes.
  roles:
    counterfeiter:
      name: Faux-Monnayeur
      plural: Faux-Monnayeurs
      text: >-
        En prenant ce jeton, glissez dans la boîte un jeton {@loyal} de rechange. Vous gagnez si le chef commet une
        erreur sur quelqu’un après vous.
  rulings:
    counterfeiter_spare:
      text: >-
        Le jeton de rechange vaut tout autre jeton {@loyal}. {Un @counterfeiter} {@counterfeiter:mis|mise} dans le sac
        n’en laisse pas.
    counterfeiter_poisoner:
      text: "{Un @counterfeiter empoisonné|empoisonnée} a déjà glissé le jeton de rechange, mais aucune erreur ne compte en sa faveur."
    counterfeiter_mistake:
      text: >-
        Les joueurs après {le @counterfeiter} vont de sa gauche au dernier siège. Une erreur compte même si
        {un @joker} la paie, et {@counterfeiter:il} gagne alors, quels que soient les autres gagnants.

judge:
  name: Le Juge
  text: Un homme de main qui laisse la table choisir l’accusé.
  roles:
    judge:
      name: Juge
      plural: Juges
      text: >-
        Vous gagnez avec {le @godfather}. Une fois par partie, après une accusation, demandez un vote. Tous les
        joueurs en jeu désignent quelqu’un à tour de rôle. Le plus désigné devient l’accusé.
  rulings:
    judge_vote:
      text: >-
        Le chef et l’accusé votent aussi, pour tout joueur que l’on peut accuser. Une égalité maintient
        l’accusation. Une accusation détournée ne compte qu’une fois, et sa première cible n’a jamais été accusée.
        {Le @judge} ne montre pas son jeton.
    judge_cleaner:
      text: Le vote passe en premier. {Le @cleaner} peut ensuite tirer sur celui qui est finalement accusé.
    judge_senator:
      text: >-
        {Le @judge} passe en premier. {Le @senator} peut ensuite soumettre au vote l’accusation, détournée ou non.
    judge_lawyer:
      text: Le joueur finalement accusé fixe le camp {du @lawyer}.
    poisoner_judge:
      text: Si {un @judge empoisonné|empoisonnée} demande un vote, il a lieu, mais l’accusation est maintenue.

robber:
  name: Le Brigand
  text: Un personnage qui prend la place d’un autre joueur.
  roles:
    robber:
      name: Brigand
      plural: Brigands
      text: >-
        Au retour de la boîte, échangez en secret vos poches avec un joueur autre que le chef, et regardez. Vous
        êtes désormais ce qu’il était. Il l’ignore. Celui qui a ce jeton gagne avec {le @godfather}.
  rulings:
    robber_pockets:
      text: >-
        Le joueur dépouillé l’apprend quand il est révélé. D’ici là, il joue le personnage qu’il a pris, mais ses
        pouvoirs sont sans effet. Ils sont à celui qui l’a dépouillé, même ceux qui agissent au retour de la boîte.
    robber_bookie:
      text: L’échange précède le pari. Seul celui qui a alors le jeton {du @bookie} peut le gagner.
    robber_journalist:
      text: L’échange précède le décompte. Seul celui qui a alors le jeton {du @journalist} peut gagner ainsi.
    robber_informant:
      text: L’échange précède le tuyau. Si l’on a dépouillé {le @informant}, son tuyau peut être faux.
    robber_meddler:
      text: >-
        {Le @robber} échange en premier. Vient ensuite celui qui a le jeton {du @meddler}, qui peut tout défaire à
        l’insu de tous.
    poisoner_robber:
      text: >-
        Le poison précède l’échange et reste sur le joueur. {Un @robber empoisonné|empoisonnée} n’échange rien.

patsy:
  name: Le Pigeon
  text: Un homme de main qui a l’air coupable.
  roles:
    patsy:
      name: Pigeon
      plural: Pigeons
      text: >-
        Vous gagnez avec {le @godfather}. Pour tout regard, tuyau ou décompte, vous passez pour {un @thief}. Si l’on
        vous accuse, vous montrez qui vous êtes.
  rulings:
    patsy_accountant:
      text: "{Le @patsy} compte parmi {les @thief.plural} dont le chef apprend le nombre."
    patsy_detective:
      text: >-
        {Le @detective} apprend que {le @patsy} est {un @thief}, même si une accusation a montré le contraire.
    patsy_informant:
      text: "{Le @patsy} peut être {le @thief} d’un tuyau, et jamais l’autre joueur."
    patsy_neighbour:
      text: "{Le @neighbour} compte {le @patsy} comme {un @thief}, même à découvert."
    patsy_journalist:
      text: "Deviner n’est pas regarder : {le @journalist} ne doit donc pas compter {le @patsy}."
    poisoner_patsy:
      text: "{Un @patsy empoisonné|empoisonnée} passe toujours pour {un @thief}."

doctor:
  name: Le Docteur
  text: Un homme de main qui ramène un joueur dans la partie.
  roles:
    doctor:
      name: Docteur
      plural: Docteurs
      text: >-
        Vous gagnez avec {le @godfather}. Une fois par partie, avant une accusation, vous pouvez montrer votre jeton
        et ramener un joueur éliminé. Il n’a pas de butin.
  rulings:
    doctor_back:
      text: >-
        Celui qui revient peut de nouveau parler et gagner. S’il a été révélé, on ne peut pas l’accuser.{? {Un
        @thief} revient comme {@urchin}.}
    doctor_cleaner:
      text: "{Un @cleaner} qui revient peut tirer de nouveau."
    doctor_bodyguard:
      text: "{Un @bodyguard} qui revient peut s’interposer de nouveau."
    doctor_traitor:
      text: >-
        Si {le @godfather} revient, {le @traitor} reste le chef et peut l’accuser, comme tout membre de la Famille.
    doctor_lawyer:
      text: Si {le @lawyer} revient, l’accusation suivante fixe son camp.
    doctor_detective:
      text: Avant une accusation, {le @doctor} agit en premier. {Le @detective} peut ensuite regarder.
    doctor_neighbour:
      text: "{Le @doctor} agit en premier : celui qui revient compte donc pour {le @neighbour}."
    doctor_pickpocket:
      text: Avant une accusation, {le @doctor} agit en premier. Vient ensuite le tour {du @pickpocket}.
    poisoner_doctor:
      text: "{Un @doctor empoisonné|empoisonnée} montre son jeton comme d’habitude, mais personne ne revient."
