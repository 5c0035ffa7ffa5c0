act:
  call: "{deed}{once?, une fois par partie}{only?, si {only}}{outcome?. Dans ce cas, {outcome}}. Pour le faire, dites-le maintenant{shows? et montrez {shows}}. Un, deux, trois"
  call(card=yes): "annoncez-le avant que le chef ait compté jusqu’à trois{free?, même si vous êtes {waits?l’accusé ou }déjà à découvert}. Le bluff est interdit{hidden? : cela prouve {item?que vous avez cet objet|votre rôle}, mais vous ne montrez rien}"
  openly: "{deed}"
  say: "{who} {who~dit|disent|dites} si {what}"
  think: "{deed}{once?, une fois par partie}{only?, si {only}}. Décidez maintenant, sans bouger"
  slip: "{deed}. Écrivez ce choix sur un papier, à l’abri de votre main, et retenez-le. … {put_by(owner)}{early?, ou plus tôt si son auteur se manifeste et doit prouver son choix}"
  slip(who=everyone): "{deed}. Pour que personne ne se trahisse, chacun écrit un tel choix sur un papier, à l’abri de sa main, et le souligne sans s’arrêter. Il ne compte que pour {whose}, qui doit le retenir. … Stop. {put_by(owner)}{early?, ou plus tôt si son auteur se manifeste et doit prouver son choix}"
  slip(card=yes, who=W): "écrivez votre choix sur un papier. Il reste plié, en vue, et on l’ouvre à la fin de la partie"
  slip(card=yes, who=everyone, whose=W): quand le script le dit, chacun écrit un tel choix sur un papier, et seul le vôtre compte
  write: "{hey(who)} : à l’abri de votre main, {reply(what)}{stash?. La réserve ne compte pas}. Soulignez jusqu’au mot « stop ». … Stop. Pliez votre papier en quatre et {whose?mettez-le dans le saladier. Le chef remue les papiers sans regarder|posez-le à bout de bras devant vous}"
  write(card=yes): "{who} {who~répond|répondent|répondez} sans mentir sur un papier"
  write(card=yes, who=everyone): chacun répond sans mentir sur un papier
  write(card=yes, who=in_play): tous ceux qui sont encore en jeu répondent sans mentir sur un papier
  read: "{who} regard{who~e} les papiers de {whose}, à l’abri d’une main, et les repos{who~e} pliés, chacun à sa place exacte"
  read(whose=P:player): "{who} regard{who~e} le papier de {P}, à l’abri d’une main, et le repos{who~e} plié, à sa place exacte"
  read_mixed: "{who} pr{who~end} les papiers de {whose} et les mélang{who~e} jusqu’à ne plus les distinguer. Alors seulement, {who} les regard{who~e} en cachette et en repos{who~e} un, plié, à chaque place"
  read_heap: sans déplacer le saladier, {who} en regard{who~e} les papiers, à l’abri d’une main, et les y repos{who~e} pliés
  tear_up: "{whose?le chef : à tâtons, sortez tous les papiers du saladier et laissez-les tomber sous votre chaise|{hey(who)} : à tâtons, froissez le papier posé à bout de bras devant vous et laissez-le tomber sous votre chaise}"
  close_eyes: "fermez tous les yeux et posez les mains sur les genoux. Sans vous lever, tapez des pieds et balancez-vous d’avant en arrière, même si l’on vous appelle"
  wake: "{who} : ouvrez les yeux{only?, mais seulement si {only}}{once?, et une seule fois par partie}{out?, même si vous êtes hors jeu}"
  wake(who=P, card=yes): tous ferment les yeux et le script réveille {P}
  wake(who=you, card=yes): tous ferment les yeux et le script vous réveille
  sleep: "{who} : rasseyez-vous comme avant et fermez les yeux"
  look_round: vous regardez autour de la table et retenez ce que vous voyez
  open_eyes: ne bougez plus et ouvrez tous les yeux
  raise_thumbs: "{who} : gardez les yeux fermés et levez le pouce bien en vue"
  raise_thumbs(card=yes): les yeux fermés, {who} {who~lève|lèvent|levez} le pouce
  lower_thumbs: reposez tous les mains sur les genoux
  cover: "tout le monde : à tâtons, mettez sous votre gobelet {what?{load(what)}, si vous en avez|tout ce que vous avez pris}. Soulevez le gobelet même si vous n’avez rien"
  cover(what=N:digits): "tout le monde : à tâtons, mettez sous votre gobelet {diamonds(N)}, ou ce que vous avez si c’est moins. Soulevez le gobelet même si vous n’avez rien"
  cover(what=I:item): "tout le monde : à tâtons, mettez sous votre gobelet {I}, si vous l’avez. Soulevez le gobelet dans tous les cas"
  cover(card=yes, who=W): les yeux fermés, chacun met sous un gobelet {what?{load(what)}|tout ce qu’il a pris}
  take: "{who} pr{who~end} ce qui est sous le gobelet de {whose}"
  give: "{who} gliss{who~e} {load(what)} sous le gobelet de {whose}"
  swap: "{who} échang{who~e} les gobelets de {whose} en les faisant glisser, sans les soulever"
  uncover: "tout le monde : gardez les yeux fermés et empochez ce qui est maintenant sous votre gobelet"
  uncover(deed=give(keep_roles=no, gift=no, what=N:digits)): "tout le monde : gardez les yeux fermés et empochez ce qui est maintenant sous votre gobelet{looter?. Si vous avez gagné du butin, votre rôle est {looter}, et vous ne montrez plus votre jeton}{empty?. Si vous avez perdu tout votre butin, votre rôle est {empty}}"
  tap: "{who} touch{who~e} deux fois, par-dessus, la main de {whose}. Cela veut dire : {deed}"
  coin: "{who} {whose?pos{who~e} la pièce de monnaie devant {whose}|retourn{who~e} la pièce de monnaie, pour signaler que cette règle s’applique}"
  peek: "{who} regard{who~e} en cachette dans le sac et le repos{who~e} tel qu’il était"
  pack_bag: le sac voyage dans la boîte, et {who} {who~peut} l’ouvrir derrière le couvercle. Personne ne l’ouvre ni ne le tâte sans qu’une règle le permette. Chacun garde la boîte le temps de compter lentement jusqu’à vingt. Au retour de la boîte, le chef en sort le sac sans l’ouvrir
  pack_bag(card=yes): le sac voyage dans la boîte. Ouvrez-le derrière le couvercle
  pack_spare: "{load(what)} voyage dans la boîte, dans une enveloppe fermée, et {who} {who~peut} l’ouvrir derrière le couvercle. Personne d’autre ne l’ouvre ni ne la tâte. Chacun garde la boîte le temps de compter lentement jusqu’à vingt. Au retour de la boîte, le chef en sort l’enveloppe sans l’ouvrir"
  pack_spare(card=yes): "{load(what)} voyage dans la boîte, dans une enveloppe. Ouvrez-la derrière le couvercle, puis refermez-la"
  pose: sur les papiers et avec le pouce, {who} {who~répond|répondent|répondez} comme le ferait le rôle {what}
  disguise: "dans cette partie, personne ne montre son jeton. Un joueur révélé dit son rôle sans mentir, mais {who} dit le rôle sous lequel on le connaît"
  disguise(card=yes): dans cette partie, personne ne montre son jeton. Si l’on vous révèle, dites le rôle pour lequel vous passez
  own_words: suivez le script quand on le lit à voix haute
  hold_out: "tout le monde : tendez une main et posez-la près du milieu de la table"
  own_up: "{who} : {only?si {only}|si vous êtes dans la partie}, vous devez le dire maintenant{shows? et montrer {shows}}{once?, sauf si vous l’avez déjà fait}. Un, deux, trois"
  own_up(card=yes): "quand votre règle s’applique, {late?attendez que l’accusé ait vidé ses poches. Ensuite, }vous devez le dire{shows? et montrer {shows}} avant que le chef ait compté jusqu’à trois"

word:
  called_on: "{le @piece}"
  called_on(I:item): le joueur qui a {I}
  chosen: le joueur choisi
  spoke_up: quelqu’un s’est manifesté à l’étape précédente
  signalled: la pièce de monnaie a été déplacée ou retournée à l’étape précédente
  decided: vous l’avez décidé
  pockets: "ce que vous avez pris"
  reply: écrivez sur un papier {0}
  reply(X:role): écrivez sur un papier, en majuscules, {X}
  reply(X:team): écrivez sur un papier, en majuscules, {X}
  reply(X:player): écrivez sur un papier qui est {X}
  reply(X:yes_no): dessinez sur un papier une croix si {X}, et un rond sinon
  reply(seen_as(you)): écrivez sur un papier, en majuscules, votre rôle, ou celui pour lequel votre carte dit que vous passez
  reply(X:number): écrivez sur un papier, en chiffres, {X}
  hey: "{0}"
  hey(everyone): tout le monde
  hey(in_play): tous ceux qui sont encore en jeu
  put_by: Pliez votre papier, écrivez votre nom dessus et mettez-le en pile avec les autres, en vue à un coin de la table. On ouvre chaque papier à la fin de la partie
  put_by(P): Pliez votre papier, écrivez dessus votre nom et « {P.0} », et mettez-le en pile avec les autres, en vue à un coin de la table. On ouvre chaque papier à la fin de la partie

script:
  beforehand: avant que la boîte circule
  how: "le chef{replaced?, qui est d’abord {le @boss_role},| ({le @boss_role})} lit les étapes à voix haute, dans l’ordre, chaque fois que vient le moment de leur titre, que quelqu’un ait pris le rôle ou non. Il participe comme les autres. Ce qui est entre [crochets] ne se lit pas à voix haute : comptez en silence, un nombre par seconde"
  in_turn: lisez d’ici à « Joueur suivant » une fois pour chaque joueur, vous compris. Commencez chaque fois par « Ceci est seulement pour » et son nom
  only_for: ceci est seulement pour le joueur {seat}, en comptant vers la gauche depuis {le @boss_role}
  at_hand: "à prévoir : {things}"
  nothing_to_read: "ici, aucune règle secrète ne demande de script : les cartes disent quoi faire"
  calls: "quand un rôle peut se manifester, le jeu attend que le chef ait lu son étape et compté jusqu’à trois{several? ; si une accusation est terminée, il en saute les autres étapes}. Personne ne peut se manifester pour bluffer. Être l’accusé ou à découvert n’empêche rien, sauf si l’étape le dit. Celui qui se manifeste {picks?dit qui il choisit et }fait ce que dit son rôle{shared? ; s’ils sont plusieurs, ils agissent tour à tour, depuis la gauche {du @boss_role}}. Si cela dévoile son rôle, il montre ce qu’il a pris et ne peut plus être accusé ; sinon, il peut encore l’être"
  wait: "attendez ! L’accusé ne montre encore rien"
  in_order: À partir d’ici, le chef lit à voix haute chaque étape du script chaque fois que vient le moment de son titre.
  only_in_the_mix: sautez les étapes des rôles qui ne sont pas dans la composition du soir
  phone: il faut un téléphone. Touchez « Laisser ce téléphone arbitrer » sur la page pour téléphone
  card_phone: le téléphone vous interroge et vous informe en privé
  title: Script
  needs_nothing: rien à prévoir
  needs_call: "en comptant jusqu’à trois"
  needs_script: avec le script
  needs_phone: avec un téléphone
  at_the_table: "À table : {steps}"
  means_suspects: "Est suspect tout joueur qui n’est pas éliminé, sauf le chef."
  means_revealed: "Un joueur est démasqué dès qu’il a dû montrer à tous ce qu’il a pris."
  winning_team: "Aussi dans l’équipe gagnante : {roles}."
  labels: "Le jeu n’a pas de jeton pour : {roles}. Prenez des jetons que cette composition n’utilise pas et marquez-les avec des autocollants ou du ruban adhésif. Marquez aussi les autres, pour que tous soient pareils au toucher."
  honour: "dites d’abord à tous que personne ne peut mentir dans ces étapes{later?. Les joueurs éliminés y participent, mais n’utilisent aucun pouvoir, sauf si l’étape le dit. Ne sautez une étape que si tous ont vu que plus personne ne peut s’en servir}"
  reader: "quand les yeux sont fermés, il lit dos à la table, sa chaise reculée. Si une ligne demande ses mains, il se retourne les yeux fermés ; il ne regarde que si elle le réveille"
  count: comptez jusqu’à {count}
  count(each=N): comptez jusqu’à {N} par joueur
  next_player: joueur suivant
  only_for_boss: ceci est seulement pour {le @boss_role}
  stand_ins: "Le jeu n’a pas de pièce pour : {items}. Prenez un petit objet, comme une perle, et montrez-le d’abord à tous."
  teach: Lisez les rôles à voix haute avant la partie. Les cartes de rôle restent face visible pour tous, et personne n’en prend.
  heading: "{when}{condition?{joined? et|,} si {condition}}"
  phone_for: "{pieces?une composition avec l’un de ceux-ci demande un téléphone comme arbitre : {pieces}|ce jeu demande un téléphone comme arbitre}"
  phone_setup: "la personne qui a fait cette impression peut vous envoyer sa page pour téléphone, en lien ou comme fichier table.html. Ouvrez-la, choisissez la composition, touchez « Laisser ce téléphone arbitrer » et tapez les noms. Sans lien, l’ordinateur de l’auteur suffit : dans mafiacfg Studio, choisissez Play, puis « Passer le téléphone »"
  phone_play: "le téléphone voyage avec la boîte, et chacun y indique ce qu’il a pris. Ensuite, il dit à qui le passer, et reste sinon sur la table. Le chef y indique chaque accusation avant que l’accusé montre quoi que ce soit. Il joue les règles de tous les rôles : cette partie se fait sans papiers, sans yeux fermés et sans compter jusqu’à trois"
  no_phone: "sans téléphone, retirez de la composition : {pieces}{others?. Remettez ce que chacun remplace ({others})}{steps?. Tout ce qui suit ne vaut que pour une partie sans téléphone}"
  phone_in_order: "Si un téléphone arbitre, préparez-le maintenant. Il voyage avec la boîte : voir « Script »."
  unless_refereed: "À table, si aucun téléphone n’arbitre : {steps}"
  title_calls: Se manifester
  own_wins: "Après toute fin, même une victoire en solitaire, voyez si ceux-ci gagnent aussi, par leur propre règle : {pieces}."
  means_loot_of: "Le butin d’un joueur est le nombre de {@diamond.plural} qu’il a volés et détient encore. Un jeton n’est pas du butin, et la réserve non plus."
  means_worth: "Toute autre pièce volée y ajoute sa valeur."
  means_wealth_of: La richesse d’un joueur est son butin, plus {les @diamond.plural} qu’il a récupérés comme chef ou reçus en cadeau.
  means_cancelled_accusation: "Une accusation annulée n’est pas une erreur, et ne fait rien montrer à l’accusé. Il peut être accusé de nouveau, sauf s’il est alors à découvert ou éliminé."

thing:
  slips: une pile de petits papiers identiques et, pour chaque joueur, un stylo qui écrit comme les autres
  bowl: un saladier profond ou un chapeau
  cups: un gobelet en carton opaque par joueur, tous pareils
  coin: une pièce de monnaie
  napkin: une serviette en papier pour le sac
  envelope: une enveloppe qui tient dans la boîte, avec un mouchoir pour la rembourrer, par pièce qui voyage ainsi

ready:
  other: ""
  tear_up: les papiers utilisés restent sous les chaises, et personne ne les lit
  bowl: le saladier est au milieu de la table
  cups: "chaque gobelet est retourné devant son joueur, à bout de bras. La réserve ne va jamais sous un gobelet"
  coin: la pièce de monnaie est au milieu de la table, côté face, et le chef la remet ainsi une fois son étape réglée
  napkin: froissez la serviette dans le sac, pour qu’il ait le même aspect avec ou sans jeton. Hors de la boîte, il reste fermé au milieu de la table
  envelope: écrivez sur chaque enveloppe à quoi elle sert, et rembourrez-la pour qu’elle ait le même aspect pleine ou vide
  close_eyes: "asseyez-vous à une table assez petite pour en atteindre l’autre bord sans vous lever, mais sans toucher un voisin. Les yeux fermés, ne touchez la table que si une ligne le demande"
  tap: un joueur dont le rôle a changé par un contact dit son nouveau rôle quand il est révélé
  slips: écrivez sur la table, l’autre main tenant et cachant le papier

moment:
  other: ""
  box_returns: "« Quand la boîte revient », c’est après que le chef a regardé dedans, et avant sa première question"
  before_accusation: une étape qui précède une accusation se lit une fois par accusation, quand le chef dit qu’il est presque prêt. Il peut encore poser des questions, puis il désigne quelqu’un
  accusation: "dans cette partie, le chef accuse simplement en désignant quelqu’un, et lit aussitôt chaque étape de ce moment. Alors seulement, il dit à l’accusé de vider ses poches"
  reveal: une étape prévue quand une accusation suit son cours se lit une fois que l’accusé a vidé ses poches, et avant toute conséquence
