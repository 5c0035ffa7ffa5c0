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
      text: Interrogez la table et accusez un joueur à la fois. Vous gagnez si tous les diamants volés reviennent.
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
        Vous gagnez avec le Parrain. Quand un autre est accusé, vous pouvez tirer avant qu’il vide ses poches.
        Si c’est une cible ({cleaner_targets}), vous gagnez aussitôt. Sinon, vous êtes éliminés tous deux.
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
        Le Parrain est le chef. Il regarde dans la boîte et pose ses questions. Chacun peut mentir ou se taire. Il accuse un
        joueur à la fois, qui vide ses poches. Les éliminés gardent le silence.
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
        Faites-vous accuser. Tous les Révolutionnaires gagnent alors, avec le Voleur le plus pauvre encore en jeu
        et les Enfants des rues.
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
        Si le Parrain tombe, vous devenez le chef et poursuivez l’enquête.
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
        Le premier accusé fixe votre camp. Un membre de la Famille : vous gagnez avec les Enfants des rues.
        Un Voleur : vous rejoignez la Famille. Tout autre : vous êtes éliminé.
  items:
    fake_diamond:
      name: Faux diamant
      plural: Faux diamants
      text: >-
        Prenez-le seul ou avec de vrais diamants, jamais avec un jeton. Il ne vaut rien. Accusé une première
        fois, ne montrez que le Faux : ce n’est pas une erreur, et l’on peut vous accuser de nouveau.
  endings:
    traitor_wins:
      name: Un nouveau chef
      text: Le Traître, devenu chef, récupère le dernier diamant manquant. Il gagne, et son Sbire avec lui.
    avenged:
      name: Le Parrain vengé
      text: >-
        Le Traître, devenu chef, accuse un membre de la Famille. Ce joueur gagne, avec le Voleur le plus riche
        encore en jeu et les Enfants des rues.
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
      text: Le Traître prend le pouvoir même s’il est l’accusé. S’il se trompe à son tour, les Voleurs gagnent.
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

dealt_roles:
  name: Rôles distribués
  text: Une variante de fans, peu testée, où les personnages viennent des 13 piques d’un jeu de cartes.
  roles:
    jack:
      name: Valet
      plural: Valets
      text: Vous êtes le Chauffeur. Vous gagnez si votre voisin de droite gagne, sauf si c’est vous l’accusé.
  endings:
    thieves_win:
      text: Le Parrain accuse un Fidèle ou le Valet. Le Voleur le plus riche encore en jeu gagne, ex æquo compris.
    agent_wins:
      text: Un Agent est accusé. Cet Agent gagne.
  order_of_play:
    deal:
      name: La donne
      text: >-
        Écartez l’As et battez les autres piques. Tirez une carte de moins qu’il n’y a de joueurs, ajoutez l’As,
        battez et donnez-en une à chacun. Qui a l’As le montre et devient le Parrain.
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
        Le Parrain est le chef. Il pose ses questions et chacun peut mentir. Il accuse un joueur à la fois. Pour chaque Voleur
        pris, retournez une carte de la boîte face cachée. Sa première erreur met fin à la partie.
  rulings:
    the_ten:
      text: Le 10 est un Fidèle, comme les cartes du 2 au 9.
    jack_agent:
      text: "Le Valet partage la victoire d’un Agent à sa droite : {driver_shares_solo_win}."
