# Model-translated. Nested by variant id, then by the keys of that variant's file.
core:
  name: Règles de base
  text: Le vol, l’enquête et les quatre personnages communs à toutes les variantes.
  supplies:
    diamond:
      name: Diamant
      plural: Diamants
      text: Le butin. Le chef doit récupérer tous ceux qui ont été volés.
    joker:
      name: Joker
      plural: Jokers
      text: Reste devant le chef, jamais dans la boîte. Il en donne un pour survivre à une erreur.
  settings:
    max_stash:
      name: Réserve maximale
      text: Le nombre de diamants que le Parrain peut garder, au plus.
    driver_shares_solo_win:
      name: Le Chauffeur partage une victoire en solo
      text: Indique si un Chauffeur gagne aussi à côté d’un joueur qui gagne seul.
  teams:
    family: {name: La Famille}
    urchins: {name: La Rue}
  roles:
    godfather:
      name: Parrain
      plural: Parrains
      text: Interrogez la table et accusez un joueur à la fois. Vous gagnez si vous récupérez tous les diamants volés.
    thief:
      name: Voleur
      plural: Voleurs
      text: >-
        Vous avez pris des diamants. Accusé, vous les rendez et êtes éliminé.
        Si le chef tombe, le Voleur le plus riche encore en jeu gagne, ex æquo compris.
    loyal:
      name: Fidèle
      plural: Fidèles
      text: Aidez le Parrain à trouver les Voleurs. Vous gagnez s’il récupère tous ses diamants.
    agent:
      name: Agent
      plural: Agents
      text: Passez pour un Voleur. Si l’on vous accuse, la partie s’arrête et vous gagnez, sans autre Agent.
  endings:
    recovered:
      name: Diamants retrouvés
      text: Il ne manque plus aucun diamant volé. Le Parrain gagne, et la Famille avec lui.
    thieves_win:
      name: Les Voleurs s’échappent
      text: Le chef se trompe et n’a pas de Joker. Le Voleur le plus riche encore en jeu gagne, avec les Enfants des rues.
    agent_wins:
      name: L’arrestation
      text: Un Agent est accusé. Cet Agent gagne ; aucun Joker ne l’empêche.
  rulings:
    whom_to_accuse:
      text: Le chef ne peut accuser ni lui-même, ni un joueur éliminé ou déjà révélé.
    nobody_stole:
      text: Si personne n’a volé, le Parrain gagne dès le retour de la boîte.
    out_never_wins:
      text: Un joueur éliminé ne gagne pas, quel que soit son personnage.

classic:
  name: Mafia de Cuba
  text: Le jeu de base, de 5 à 12 joueurs, avec le Nettoyeur en option.
  settings:
    cleaner_targets:
      name: Cibles du Nettoyeur
      text: Le Nettoyeur gagne s’il abat l’un de ces personnages.
  roles:
    driver:
      name: Chauffeur
      plural: Chauffeurs
      text: Vous gagnez si votre voisin de droite gagne. C’est lui qui vous a passé la boîte.
    cleaner:
      name: Nettoyeur
      plural: Nettoyeurs
      text: >-
        Vous gagnez avec le Parrain. Quand un autre est accusé, vous pouvez tirer avant qu’il vide ses poches :
        criez « Bang ! » et montrez votre jeton. Si c’est une cible, vous gagnez aussitôt. Sinon, vous êtes
        éliminés tous deux. Cibles : {cleaner_targets}.
    urchin:
      name: Enfant des rues
      plural: Enfants des rues
      text: Vous n’avez pris ni jeton ni vrai diamant. Attirez les soupçons, car vous gagnez avec les Voleurs.
  endings:
    cleaner_wins:
      name: Un travail propre
      text: Le Nettoyeur abat l’une de ses cibles et gagne.
  legality:
    somebody_loyal:
      text: Sans Fidèle ni Nettoyeur, le Parrain ne peut se fier à personne.
  order_of_play:
    stash:
      name: La réserve
      text: Le Parrain garde en secret jusqu’à {max_stash} diamants, puis passe la boîte à sa gauche.
    bag:
      name: Le sac
      text: Le premier joueur peut glisser en secret un jeton de personnage dans le sac. Il est hors jeu.
    theft:
      name: Le vol
      text: >-
        À son tour, chacun prend en secret soit un jeton, soit un ou plusieurs diamants. Seul le dernier, ou qui
        trouve la boîte vide, peut ne rien prendre ; il fait semblant.
    investigation:
      name: L’enquête
      text: >-
        Le Parrain est le chef. Il regarde dans la boîte et pose ses questions, comme « Combien de diamants
        as-tu reçus ? » ou « Quels jetons as-tu laissés ? » Chacun peut mentir ou se taire, mais nul ne montre
        ce qu’il a pris. Pour accuser, le chef désigne un joueur et dit « Retourne tes poches ! » Rien d’autre
        ne vaut accusation. Les éliminés gardent le silence.
    mistakes:
      name: Les erreurs
      text: >-
        Accuser un autre qu’un Voleur est une erreur, sauf si son personnage dit le contraire. Le chef lui donne
        un Joker et la partie continue. S’il n’en a pas, il est éliminé.
    next_game:
      name: La partie suivante
      text: Les gagnants choisissent le prochain Parrain.
  rulings:
    foul:
      text: >-
        Qui a enfreint la règle du vol est aussitôt éliminé. Le chef reçoit ses diamants sans donner de Joker,
        et cela ne compte pas comme une accusation.
    driver_chain:
      text: Un Chauffeur gagne aussi grâce à un second Chauffeur à sa droite.
    driver_agent:
      text: "Un Chauffeur partage la victoire d’un Agent à sa droite : {driver_shares_solo_win}."
    driver_cleaner:
      text: "Un Chauffeur partage la victoire d’un Nettoyeur à sa droite qui abat une cible : {driver_shares_solo_win}."
    cleaner_accused:
      text: Le Nettoyeur ne peut pas tirer s’il est l’accusé. Une fois révélé, il peut encore tirer sur les autres.
    cleaner_thief:
      text: Les diamants d’un Voleur abattu vont au chef. Un tir n’est jamais une erreur et ne coûte pas de Joker.
    cleaner_agent:
      text: "Le tir passe en premier : un Agent abattu ne gagne pas."

rebels:
  name: Rebelles
  text: Le Révolutionnaire et la Croqueuse de diamants, pour jouer avec des jetons ou des cartes.
  roles:
    diamond_lover:
      name: Croqueuse de diamants
      plural: Croqueuses de diamants
      text: >-
        Faites-vous accuser. Vous gagnez alors avec le plus riche parmi le chef et les Voleurs en jeu.
        Le chef ne compte que ce qu’il a récupéré lui-même. À égalité, vous choisissez.
    revolutionary:
      name: Révolutionnaire
      plural: Révolutionnaires
      text: >-
        Faites-vous accuser et criez « Révolution ! » Tous les Révolutionnaires gagnent alors, avec le Voleur le
        plus pauvre encore en jeu et les Enfants des rues.
  endings:
    lover_wins:
      name: La fugue
      text: La Croqueuse est accusée. Elle gagne avec le plus riche parmi le chef et les Voleurs ; aucun Joker ne l’empêche.
    revolution:
      name: Révolution
      text: >-
        Un Révolutionnaire est accusé. Tous les Révolutionnaires gagnent, avec le Voleur le plus pauvre encore en
        jeu et les Enfants des rues ; aucun Joker ne l’empêche.
  rulings:
    lover_loyal:
      text: Si la Croqueuse gagne avec le Parrain, les Fidèles ne partagent pas cette victoire.

revolucion:
  name: Revolución
  text: Le jeu de base avec l’extension Revolución, de 5 à 12 joueurs.
  roles:
    traitor:
      name: Traître
      plural: Traîtres
      text: >-
        Si le Parrain tombe, montrez votre jeton : vous devenez le chef et recevez la boîte et sa réserve.
        Récupérez tout ce qui manque pour gagner. Si vous accusez un membre de la Famille, il se venge.
    minion:
      name: Sbire
      plural: Sbires
      text: >-
        Vous servez le Traître et ne gagnez que s’il prend le pouvoir et récupère les diamants. Vous accuser
        est une erreur.
    lawyer:
      name: Avocat véreux
      plural: Avocats véreux
      text: >-
        Le premier accusé fixe votre camp. Un membre de la Famille : restez caché, vous gagnez avec les Enfants
        des rues. Un Voleur : restez caché, vous rejoignez la Famille. Tout autre : montrez aussitôt votre
        jeton, vous êtes éliminé.
    thief:
      text_with:
        traitor: >-
          Vous avez pris des diamants. Accusé, vous les rendez et êtes éliminé. Si le chef tombe, le Voleur le
          plus riche encore en jeu gagne, ex æquo compris. Si un Traître prend le pouvoir, en revanche, la
          partie continue.
    loyal:
      text_with:
        traitor: >-
          Aidez le Parrain à trouver les Voleurs. Vous gagnez s’il récupère tous ses diamants. Vous gagnez aussi
          si le Traître, devenu chef, vous accuse.
    urchin:
      text_with:
        diamond_lover: >-
          Vous n’avez pris ni jeton ni vrai diamant. Attirez les soupçons, car vous gagnez avec les Voleurs.
          Vous ne partagez pas la victoire d’un Voleur avec la Croqueuse.
  items:
    fake_diamond:
      name: Faux diamant
      plural: Faux diamants
      text: >-
        Prenez-le seul (vous êtes Enfant des rues) ou avec de vrais diamants, jamais avec un jeton. Il ne vaut
        rien. Gardez-le à part, dans une autre poche : accusé une première fois, ne montrez que lui. Ce n’est
        pas une erreur, et l’on peut vous accuser de nouveau.
  endings:
    traitor_wins:
      name: Un nouveau chef
      text: Le Traître, devenu chef, récupère le dernier diamant manquant. Il gagne, avec son Sbire s’il en a un.
    avenged:
      name: Le Parrain vengé
      text: >-
        Le Traître, devenu chef, accuse un membre de la Famille. Ce joueur gagne, avec le Voleur le plus riche
        encore en jeu et les Enfants des rues.
    recovered:
      text_with:
        traitor: >-
          Il ne manque plus aucun diamant volé. Le Parrain gagne, et la Famille avec lui. Si le Traître est
          alors le chef, c’est lui qui gagne à leur place.
    thieves_win:
      text_with:
        traitor: >-
          Le chef se trompe et n’a pas de Joker. Le Voleur le plus riche encore en jeu gagne, avec les Enfants
          des rues. Si un Traître prend le pouvoir, en revanche, la partie continue.
  legality:
    minion_needs_traitor:
      text: Le Sbire ne se joue qu’avec le Traître.
    minion_needs_nine:
      text: Le Sbire demande au moins 9 joueurs.
    traitor_no_jokers:
      text: Avec le Traître, on joue sans Joker.
    traitor_wants_minion:
      text: À partir de 9 joueurs, le Traître devrait avoir son Sbire.
  rulings:
    cleaner_lover:
      text: Une Croqueuse abattue ne gagne pas.
    cleaner_revolutionary:
      text: Un Révolutionnaire abattu ne déclenche pas la révolution.
    cleaner_traitor:
      text: Si le Traître accuse le Nettoyeur, celui-ci se venge comme un Fidèle.
    cleaner_lawyer:
      text: La première accusation fixe le camp de l’Avocat, même si le Nettoyeur abat l’accusé.
    cleaner_fake:
      text: Le Faux diamant ne protège pas d’un tir.
    traitor_accused:
      text: >-
        Le Traître prend le pouvoir même s’il est l’accusé. S’il se trompe à son tour, les Voleurs gagnent, sauf
        si un membre de la Famille se venge.
    traitor_lover:
      text: >-
        Devenu chef, le Traître peut être le partenaire de la Croqueuse. Il ne compte ni la réserve ni ce que le
        Parrain a récupéré.
    traitor_urchin:
      text: Les Enfants des rues partagent la vengeance contre le Traître, comme les Voleurs les plus riches ex æquo.
    traitor_lawyer:
      text: Un Avocat qui a rejoint la Famille se venge si le Traître l’accuse.
    minion_lover:
      text: Le Sbire ne partage pas la victoire du Traître avec la Croqueuse.
    lawyer_accused:
      text: Accusé le premier, l’Avocat est éliminé, et cela reste une erreur. Si son camp n’est jamais fixé, il perd.
    lawyer_thief:
      text: L’Avocat rejoint la Famille à temps pour gagner avec elle, même si ce premier Voleur était le seul.
    lawyer_agent:
      text: Si un Agent est accusé le premier, l’Avocat est éliminé avant que l’Agent ne gagne.
    lawyer_lover:
      text: Si la Croqueuse est accusée la première, l’Avocat est éliminé avant qu’elle ne gagne.
    lawyer_revolutionary:
      text: Un Avocat du camp des Enfants des rues gagne aussi avec la révolution.
    lawyer_fake:
      text: Accuser un joueur qui cache encore le Faux diamant, abattu ou non, ne fixe pas le camp de l’Avocat.
    fake_thief:
      text: Un Voleur qui montre le faux garde ses vrais diamants jusqu’à une nouvelle accusation.
    fake_in_the_box:
      text: Le Faux diamant ne peut pas aller dans le sac. Une boîte qui ne contient que lui n’est pas vide.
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
      text: Coquille connue, avec une pièce en moins. Selon nous, un Chauffeur a été oublié.
    chart_10d: {name: Tableau 10D}
    chart_11a: {name: Tableau 11A}
    chart_11b: {name: Tableau 11B}
    chart_11c: {name: Tableau 11C}
    chart_11d: {name: Tableau 11D}
    chart_12a: {name: Tableau 12A}
    chart_12b:
      name: Tableau 12B
      text: Coquille connue, avec une pièce en trop. Selon nous, il y a un Fidèle de trop.
    chart_12c: {name: Tableau 12C}
    chart_12d: {name: Tableau 12D}
  order_of_play:
    mistakes:
      text_with:
        traitor: >-
          Accuser un autre qu’un Voleur est une erreur, sauf si son personnage dit le contraire. Le chef lui
          donne un Joker et la partie continue. S’il n’en a pas, il est éliminé. Quand le Parrain est éliminé,
          un Traître encore en jeu devient le chef et la partie continue.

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
      text: Le Parrain accuse un Fidèle ou le Valet. Le Voleur le plus riche encore en jeu gagne, ex æquo compris.
    agent_wins:
      text: Un Agent est accusé. Cet Agent gagne.
  order_of_play:
    deal:
      name: La donne
      text: >-
        Prenez les 13 piques d’un jeu de 52 cartes. Écartez l’As et battez les autres. Tirez une carte de moins
        qu’il n’y a de joueurs, ajoutez l’As, battez et donnez-en une à chacun. Qui a l’As le montre et devient
        le Parrain. Nul autre ne montre sa carte ou ses diamants avant d’être accusé.
    stash:
      name: La réserve
      text: Le Parrain garde en secret jusqu’à {max_stash} diamants, puis passe la boîte à sa gauche.
    spare_card:
      name: La carte en trop
      text: Le premier joueur prend la carte du dessus du talon et, en secret, la met dans la boîte ou la cache.
    theft:
      name: Le vol
      text: >-
        À son tour et en secret, chacun garde sa carte ou la laisse dans la boîte contre un ou plusieurs
        diamants. Après l’échange, il n’est plus qu’un Voleur.
    box_returns:
      name: Le retour de la boîte
      text: Videz la boîte et la réserve devant tous. Chaque carte, sauf une au plus, signale un Voleur.
    investigation:
      name: L’enquête
      text: >-
        Le Parrain est le chef. Il pose ses questions et chacun peut mentir. Pour accuser, il désigne un joueur
        et dit « Retourne tes poches ! » Ce joueur montre sa carte ou ses diamants. Pour chaque Voleur pris,
        retournez une carte de la boîte face cachée. Accuser un autre qu’un Voleur met fin à la partie.
  rulings:
    the_ten:
      text: Le 10 est un Fidèle, comme les cartes du 2 au 9.
    jack_agent:
      text: "Le Valet partage la victoire d’un Agent à sa droite : {driver_shares_solo_win}."
  settings:
    driver_shares_solo_win:
      name: Le Valet partage une victoire en solo
      text: Indique si le Valet gagne aussi à côté d’un joueur qui gagne seul.

accountant:
  name: Le Comptable
  roles:
    accountant:
      name: Comptable
      plural: Comptables
      text: >-
        Vous gagnez avec le Parrain. Vous accuser ne coûte pas de Joker, et le chef seul apprend combien il
        reste de Voleurs.
  text: Un homme de main qu’il est rentable d’accuser.
  table_rules:
    the_audit: >-
      Quand le Comptable est accusé, tous ferment les yeux. Chaque Voleur en jeu met une pièce de monnaie dans
      une tasse, où seul le chef regarde.
  rulings:
    cleaner_accountant:
      text: Un Comptable abattu n’apprend rien au chef.

big_family:
  name: Grande Famille
  text: Deux boîtes de base et 20 diamants, jusqu’à 16 joueurs.
  rulings:
    two_cleaners:
      text: Si deux Nettoyeurs veulent tirer, c’est celui qui a eu la boîte le premier qui tire.

bodyguard:
  name: Le Garde du corps
  roles:
    bodyguard:
      name: Garde du corps
      plural: Gardes du corps
      text: >-
        Vous gagnez avec le Parrain. Quand le chef va tomber, vous pouvez montrer votre jeton et vous
        interposer : vous êtes éliminé à sa place, et gagnez quand même avec la Famille.
  text: Un homme de main qui peut tomber à la place de son chef.
  endings:
    thieves_win:
      text_with:
        bodyguard: >-
          Le chef se trompe et n’a pas de Joker. Le Voleur le plus riche encore en jeu gagne, avec les Enfants
          des rues. Mais si le Garde du corps s’interpose, la partie continue.
  order_of_play:
    mistakes:
      text_with:
        bodyguard: >-
          Accuser un autre qu’un Voleur est une erreur, sauf si son personnage dit le contraire. Le chef lui
          donne un Joker et la partie continue. S’il n’en a pas, il est éliminé. Le Garde du corps peut être
          éliminé à sa place.
  rulings:
    out_never_wins:
      text_with:
        bodyguard: Un joueur éliminé ne gagne pas, sauf un Garde du corps qui s’est interposé.

bookie:
  name: Le Bookmaker
  roles:
    bookie:
      name: Bookmaker
      plural: Bookmakers
      text: Au retour de la boîte, choisissez en secret un autre joueur. Vous gagnez s’il gagne.
  text: Un personnage qui parie sur un autre joueur.
  table_rules:
    betting_slips: Au retour de la boîte, chacun écrit un nom en secret, pour que le Bookmaker ne se trahisse pas.

deadline:
  name: Le compte à rebours
  settings:
    deadline:
      name: Accusations avant l’arrivée de la police
  endings:
    police_arrive:
      name: La police arrive
      text: >-
        Il manque encore des diamants après {deadline} accusations. Tous les Agents gagnent. Sans Agent en jeu,
        les Voleurs s’échappent.
  text: La police arrive, et le Parrain doit faire vite.
  rules:
    police:
      text: Le chef a {deadline} accusations pour récupérer les diamants.

dealt_revolution:
  name: Révolution distribuée
  text: >-
    Rôles distribués, avec les 13 piques d’un jeu de cartes. Le Roi est un Révolutionnaire et le 10 la Croqueuse
    de diamants.
  roles:
    revolutionary:
      text: >-
        Faites-vous accuser et criez « Révolution ! » Vous gagnez alors, avec le Voleur le plus pauvre encore en
        jeu.
  endings:
    revolution:
      text: Le Révolutionnaire est accusé. Il gagne, avec le Voleur le plus pauvre encore en jeu.
    lover_wins:
      text: La Croqueuse est accusée. Elle gagne avec le plus riche parmi le Parrain et les Voleurs.

detective:
  name: Le Détective
  roles:
    detective:
      name: Détective
      plural: Détectives
      text: >-
        Vous gagnez avec le Parrain. Une fois par partie, avant une accusation, vous pouvez montrer votre jeton
        et choisir un joueur en jeu, qui révèle son personnage à vous seul.
  text: Un homme de main qui peut fouiller les poches d’un joueur.

fall_guy:
  name: Le Bouc émissaire
  roles:
    fall_guy:
      name: Bouc émissaire
      plural: Boucs émissaires
      text: Faites-vous accuser. Si le chef vous donne un Joker, la partie s’arrête et vous gagnez seul.
  endings:
    fall_guy_wins:
      name: Dédommagé
      text: Le Bouc émissaire reçoit un Joker et gagne.
  text: Un personnage qui veut les excuses du Parrain.
  legality:
    fall_guy_needs_joker:
      text: Le Bouc émissaire demande une composition avec un Joker.
  order_of_play:
    mistakes:
      text_with:
        fall_guy: >-
          Accuser un autre qu’un Voleur est une erreur, sauf si son personnage dit le contraire. Le chef lui
          donne un Joker et la partie continue. S’il n’en a pas, il est éliminé. Donner un Joker au Bouc
          émissaire met fin à la partie.

favor_points:
  name: Points de faveur
  text: Tout le monde peut voler, et les points décident de la partie.
  roles:
    godfather:
      text: Attrapez le plus de Voleurs possible. Chacun vous rapporte un point, même si vous tombez.
    thief:
      text: >-
        Vous avez pris des diamants. Accusé, vous les rendez et êtes éliminé. Restez en jeu, et riche, pour
        marquer.
    loyal:
      text: >-
        Vous accuser est une erreur, sauf si vous avez aussi pris des diamants. Seuls les diamants vous
        rapportent des points.
    agent:
      text: >-
        Vous accuser met fin à la partie. Vous marquez si l’on ne vous accuse jamais, et davantage si vous êtes
        le plus riche de ces Agents.
    urchin:
      text: Vous n’avez rien pris, et n’avez rien à perdre.
    cleaner:
      text: >-
        Quand un autre est accusé, vous pouvez tirer avant qu’il vide ses poches : criez « Bang ! » et montrez
        votre jeton. Si c’est une cible, la partie s’arrête. Sinon, vous êtes éliminés tous deux. Cibles :
        {cleaner_targets}.
  settings:
    cleaner_targets:
      text: La partie s’arrête si le Nettoyeur abat l’un de ces personnages.
  rules:
    caught:
      text: Un accusé qui a des diamants est pris, quel que soit son jeton, sauf si c’est un Agent.
    empty_pockets:
      text: Qui est éliminé donne ses diamants au chef.
  scoring:
    richest:
      text: Le joueur en jeu le plus riche, hors Parrain, marque 3 points.
    next:
      text: Le deuxième plus riche marque 1 point.
    hidden_agent:
      text: Chaque Agent jamais accusé marque 2 points.
    richest_agent:
      text: Le plus riche de ces Agents marque 3 points de plus.
    catches:
      text: Le Parrain marque 1 point par Voleur pris.
  endings:
    recovered:
      text: Il ne manque plus aucun diamant volé. Le meilleur score gagne.
    thieves_win:
      text: Le chef se trompe et n’a pas de Joker. Le meilleur score gagne.
    agent_wins:
      text: Un Agent est accusé. Le meilleur score gagne.
    cleaner_wins:
      text: Le Nettoyeur abat l’une de ses cibles. Le meilleur score gagne.
  order_of_play:
    theft:
      text: >-
        À son tour, chacun prend en secret un jeton, des diamants, ou les deux. Seul le dernier, ou qui trouve
        la boîte vide, peut ne rien prendre. Qui a des diamants, sauf un Agent, peut être pris comme Voleur.
  rulings:
    nobody_stole:
      text: Si personne n’a volé, la partie s’arrête dès le retour de la boîte.
    out_never_wins:
      text: Un joueur éliminé ne gagne pas, sauf le Parrain.
    cleaner_agent:
      text: "Un Agent abattu compte comme accusé : il ne marque rien pour être resté caché."
    cleaner_diamonds:
      text: Ni le Nettoyeur ni sa victime ne comptent comme pris.

ruby:
  name: Le Rubis
  items:
    ruby:
      name: Rubis
      plural: Rubis
      text: Prenez-le seul ou avec des diamants, et vous êtes un Voleur. Il vaut 3 diamants et doit être récupéré.
  text: Une chose de plus dans la boîte, et qui vaut d’être volée.
  roles:
    urchin:
      text_with:
        ruby: >-
          Vous n’avez pris ni jeton, ni vrai diamant, ni le Rubis. Attirez les soupçons, car vous gagnez avec
          les Voleurs.
  endings:
    recovered:
      text_with:
        ruby: >-
          Il ne manque plus aucun diamant volé. Le Parrain gagne, et la Famille avec lui. Un Rubis volé doit
          être revenu lui aussi.

small_pockets:
  name: Petites poches
  settings:
    max_take:
      name: Prise maximale
      text: Le nombre de diamants qu’un joueur peut prendre, au plus.
  text: De petites prises, pas de sac, et pas de passe-droit pour le dernier.
  order_of_play:
    theft:
      text: >-
        À son tour, chacun prend en secret soit un jeton, soit jusqu’à {max_take} diamants. Seul qui trouve la
        boîte vide ne prend rien ; il fait semblant.

croupier:
  name: Le Croupier
  roles:
    croupier:
      name: Croupier
      plural: Croupiers
      text: >-
        Si l’on vous accuse, lancez une pièce. Face, vous gagnez seul. Pile, vous êtes éliminé, et aucun Joker
        n’est donné.
  endings:
    croupier_wins:
      name: La banque gagne
      text: Le Croupier est accusé, et sa pièce tombe sur face. Il gagne.
  text: Un personnage qui joue tout à pile ou face.
  rulings:
    croupier_cleaner:
      text: Un Croupier abattu ne lance pas de pièce.

forger:
  name: Le Faussaire
  roles:
    forger:
      name: Faussaire
      plural: Faussaires
      text: En prenant ce jeton, glissez le Diamant de verre dans la boîte. Vous gagnez si un Voleur est pris avec.
  items:
    glass_diamond:
      name: Diamant de verre
      plural: Diamants de verre
      text: >-
        Il ne vaut rien. Si vous prenez de vrais diamants alors qu’il est dans la boîte, vous devez le prendre
        aussi. Si vous êtes ensuite pris, le Faussaire gagne, quels que soient les autres gagnants.
  text: Un personnage qui glisse un diamant de verre, et veut qu’on le trouve sur un Voleur.
  rules:
    glass_sticks:
      text: Qui prend de vrais diamants alors que le Diamant de verre est dans la boîte le prend aussi.
  rulings:
    forger_glass:
      text: >-
        Gardez le Diamant de verre avec le jeton du Faussaire, pour qu’il puisse le laisser dans la boîte sans
        être vu. Un Faussaire mis dans le sac n’en laisse pas.
    glass_thief:
      text: Un Voleur accusé ou abattu est pris. Le Diamant de verre est montré, puis quitte le jeu.
    glass_cleaner:
      text: Le Diamant de verre trouvé sur un Voleur abattu compte pour le Faussaire.

informant:
  name: L’Indic
  roles:
    informant:
      name: Indic
      plural: Indics
      text: >-
        Vous gagnez avec le Parrain. Au retour de la boîte, on vous désigne deux joueurs tirés au sort, dont un
        seul est un Voleur.
  text: Un homme de main qui reçoit un tuyau.
  rulings:
    informant_none:
      text: Aucun des deux n’est le chef ni l’Indic. S’il n’y a pas de telle paire, il n’apprend rien.

journalist:
  name: Le Journaliste
  roles:
    journalist:
      name: Journaliste
      plural: Journalistes
      text: Au retour de la boîte, notez en secret le nombre de Voleurs. Vous gagnez si vous avez raison.
  text: Un personnage qui gagne en comptant les Voleurs.
  rulings:
    journalist_count:
      text: Le Journaliste compte les Voleurs au retour de la boîte, qu’ils soient pris ensuite ou non.

meddler:
  name: Le Trublion
  roles:
    meddler:
      name: Trublion
      plural: Trublions
      text: >-
        Au retour de la boîte, échangez en secret les poches de deux autres joueurs, mais pas celles du chef.
        Ils n’en savent rien. Vous gagnez avec les Enfants des rues.
  text: Un personnage qui trompe deux joueurs sur ce qu’ils sont.
  rulings:
    meddler_pockets:
      text: >-
        Un joueur est ce que ses nouvelles poches font de lui, et l’apprend quand il est révélé. D’ici là, il
        joue le personnage qu’il a pris, mais ses pouvoirs sont sans effet.
    meddler_cleaner:
      text: >-
        Un Nettoyeur qui a perdu son jeton peut encore annoncer un tir, et rien ne se passe. Le nouveau
        détenteur ne peut pas tirer.

neighbour:
  name: Le Voisin
  roles:
    neighbour:
      name: Voisin
      plural: Voisins
      text: >-
        Vous gagnez avec le Parrain. Après chaque accusation, vous apprenez combien de vos deux plus proches
        voisins encore en jeu sont des Voleurs.
  text: Un homme de main qui entend à travers les murs.
  rulings:
    neighbour_boss:
      text: Le chef compte comme un voisin, et n’est pas un Voleur.

pickpocket:
  name: Le Pickpocket
  roles:
    pickpocket:
      name: Pickpocket
      plural: Pickpockets
      text: >-
        Une fois par partie, entre deux accusations et tant que vous n’êtes pas révélé, subtilisez en secret
        jusqu’à 2 diamants à un joueur. Si vous en obtenez, vous êtes un Voleur. C’est votre seule façon de
        gagner.
  text: Un personnage qui se procure ses diamants après le vol.
  rulings:
    pickpocket_thief:
      text: >-
        Un Voleur qui perd son dernier diamant est un Enfant des rues. Il voit qu’ils ont disparu, mais pas qui
        les a pris.

poisoner:
  name: L’Empoisonneur
  roles:
    poisoner:
      name: Empoisonneur
      plural: Empoisonneurs
      text: >-
        Au retour de la boîte, choisissez un joueur en secret. Son pouvoir est sans effet, et il l’ignore. Vous
        gagnez avec les Enfants des rues.
  text: Un personnage qui prive un autre de son pouvoir.
  rulings:
    poisoner_powers:
      text: >-
        Un joueur empoisonné peut tenter son pouvoir, sans résultat ; ce qu’on lui dit peut être faux. Il gagne
        toujours comme l’indique sa carte, et un Voleur empoisonné est pris comme d’habitude.
    poisoner_agent:
      text: Accuser un Agent empoisonné est une simple erreur.
    poisoner_cleaner:
      text: Un Nettoyeur empoisonné qui tire est révélé, et rate. L’accusation suit son cours.

santera:
  name: La Santera
  roles:
    santera:
      name: Santera
      plural: Santeras
      text: En prenant ce jeton, regardez dans le sac. Vous gagnez avec le Parrain.
  text: Une alliée du Parrain qui sait ce qui a été caché dans le sac.
  rulings:
    santera_bag:
      text: >-
        Le sac circule dans la boîte, pour que la Santera puisse y regarder sans être vue. Nul autre n’en a le
        droit.

senator:
  name: Le Sénateur
  roles:
    senator:
      name: Sénateur
      plural: Sénateurs
      text: >-
        Vous gagnez avec le Parrain. Une fois par partie, soumettez une accusation au vote. Tous les joueurs en
        jeu, sauf le chef, votent à tour de rôle. Si le non l’emporte, elle est annulée.
  text: Un homme de main qui peut soumettre une accusation au vote.
  rulings:
    senator_vote:
      text: >-
        L’accusé vote aussi, et une égalité maintient l’accusation. Après une annulation, le chef peut accuser
        qui il veut, même ce joueur. Le Sénateur ne montre pas son jeton.
    senator_cleaner:
      text: Le vote passe en premier. Si l’accusation est annulée, le Nettoyeur ne peut pas tirer.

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
      text: Vous volez jusqu’à 3 diamants à la fois, au lieu de 2.
    cleaner:
      name: Nettoyeur
      plural: Nettoyeurs
      text: La première fois que vous devriez être pris à voler, le Parrain ne trouve rien.
    spy:
      name: Espion
      plural: Espions
      text: Vous marquez 2 points si personne ne vous démasque, et 3 de plus si vous finissez le plus riche.
  rules:
    earn:
      text: À chaque manche, tenez le compte de la faveur de chaque joueur, et dites à chacun en privé combien il en a.
    steal:
      text: Puis demandez en secret à chaque joueur s’il vole, et déplacez les diamants à l’abri des regards.
  endings:
    the_count:
      name: Le décompte
      text: Après {rounds} manches, chacun vide ses poches. Le meilleur score l’emporte.
  scoring:
    richest:
      text: Le joueur le plus riche, hors Parrain, marque 3 points.
    next:
      text: Le deuxième plus riche marque 1 point.
    hidden_spy:
      text: Chaque Espion jamais démasqué marque 2 points.
    richest_spy:
      text: Un Espion qui est le plus riche marque 3 points de plus.
    godfather:
      text: Le Parrain marque 2 points, sauf si un Espion est parmi les plus riches.
    catches:
      text: Le Parrain marque 1 point par prise.
  order_of_play:
    stash:
      name: La réserve
      text: Le Parrain garde en secret jusqu’à {max_stash} diamants, puis passe la boîte à sa gauche.
    theft:
      name: Le partage
      text: >-
        À tour de rôle, chacun prend en secret jusqu’à 3 diamants, et un jeton ou aucun. Chacun commence avec 1
        faveur.
    earn:
      name: Gagner de la faveur
      text: >-
        À chaque manche, chacun à son tour nomme un autre joueur à voix haute, pour le démasquer ou pour deviner
        qu’il est le plus riche des autres. Démasquer un Espion rapporte 3 faveurs, et un échec en coûte 1.
        Deviner juste en rapporte 1. L’arbitre tient secrète la faveur de chacun.
    steal:
      name: Voler
      text: Puis chacun à son tour peut dépenser en secret 2 faveurs pour voler jusqu’à 2 diamants à un autre.
    search:
      name: La fouille
      text: >-
        Le Parrain termine la manche en accusant un joueur. Si ce joueur a volé pendant la manche, il est pris :
        il perd toute sa faveur et remet un diamant au Parrain.
  rulings:
    whom_to_accuse:
      text: Le Parrain peut fouiller de nouveau le même joueur, mais pas un Espion démasqué.
    ties:
      text: Les ex æquo à la première ou à la deuxième place marquent chacun tous les points.
