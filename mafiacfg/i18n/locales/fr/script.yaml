act:
  call: "{deed}{once?, une fois par partie}{only?, si {only}}. Pour le faire, dites-le maintenant. Un, deux, trois"
  call(card=yes): "annoncez-le avant que le chef ait compté jusqu’à trois, ce qu’il fait chaque fois. Le bluff est interdit : cela prouve {item?que vous avez cet objet|votre rôle}, sans rien montrer"
  openly: "{deed}"
  say: "{who} {who~dit|disent|dites} si {what}"
  think: "{deed}{once?, une fois par partie}{only?, si {only}}. Décidez maintenant, sans bouger"
  slip: "{deed}. Ce choix est écrit en secret sur un papier. … Pliez le papier, écrivez votre nom dessus et laissez-le en vue à un bout de la table. Personne n’y touche avant la fin de la partie"
  slip(who=everyone): "{deed}. Pour que personne ne se trahisse, chacun écrit en secret un tel choix sur un papier et le souligne sans s’arrêter. Il ne compte que pour {whose}. … Stop. Pliez votre papier, écrivez votre nom dessus et laissez-le en vue à un bout de la table. Personne n’y touche avant la fin de la partie"
  slip(card=yes, who=W): "écrivez votre choix sur un papier. Il reste plié, en vue, et on l’ouvre à la fin de la partie"
  write: "{who} : en secret, {reply(what)}, puis soulignez sans vous arrêter. … Stop. Pliez le papier et posez-le devant vous"
  write(who=everyone): "tout le monde : en secret, {reply(what)}. Soulignez sans vous arrêter, pour que tous écrivent aussi longtemps. … Stop. Pliez votre papier. {whose?Les papiers de {whose} vont en tas au milieu, et {le @boss_role} les mélange|Posez-le à bout de bras devant vous, à la portée de tous}"
  write(card=yes): "{who} {who~répond|répondent|répondez} sur un papier"
  write(card=yes, who=everyone): chacun répond sur un papier
  read: "{who} regard{who~e} les papiers de {whose} et les repos{who~e} pliés, chacun à sa place exacte"
  read(whose=P:player): "{who} regard{who~e} le papier de {P} et le repos{who~e} plié, à sa place exacte"
  read_mixed: "{who} pr{who~end} les papiers de {whose}, les mélang{who~e}, les regard{who~e} en cachette et en repos{who~e} un, plié, à chaque place"
  read_heap: "{who} regard{who~e} en cachette les papiers du tas et les repos{who~e} pliés"
  tear_up: "tout le monde, sans regarder, poussez de l’avant-bras les papiers de cette étape vers le milieu. {Le @boss_role} les ramasse à tâtons et les jette"
  close_eyes: "fermez tous les yeux et tapez des pieds. Continuez même si l’on vous appelle"
  wake: "{who} : ouvrez les yeux{only?, mais seulement si {only}}{once?, et une seule fois par partie}{out?, même si vous êtes hors jeu}"
  wake(who=P, card=yes): tous ferment les yeux et le script réveille {P}
  wake(who=you, card=yes): tous ferment les yeux et le script vous réveille
  sleep: "{who} : fermez les yeux"
  look_round: vous regardez autour de la table et retenez ce que vous voyez
  open_eyes: "arrêtez de taper des pieds et ouvrez tous les yeux"
  raise_thumbs: "{who} : gardez les yeux fermés et levez le pouce"
  raise_thumbs(card=yes): "{who} {who~lève|lèvent|levez} le pouce"
  lower_thumbs: baissez tous le pouce
  cover: "tout le monde : mettez sous votre tasse {what?{load(what)}, si vous en avez|tout ce que vous avez pris}"
  cover(what=N:digits): "tout le monde : mettez sous votre tasse {diamonds(N)}, ou ce que vous avez si c’est moins"
  cover(what=I:item): "tout le monde : mettez sous votre tasse {I}, si vous l’avez"
  cover(card=yes, who=W): chacun met sous une tasse {what?{load(what)}|tout ce qu’il a pris}
  take: "{who} pr{who~end} ce qui est sous la tasse de {whose}"
  give: "{who} gliss{who~e} {load(what)} sous la tasse de {whose}"
  swap: "{who} échang{who~e} les tasses de {whose}, avec tout ce qu’elles cachent et sans regarder"
  uncover: "tout le monde : gardez les yeux fermés et empochez ce qui est maintenant sous votre tasse"
  uncover(deed=give(keep_roles=no, gift=no, what=N:digits)): "tout le monde : gardez les yeux fermés et empochez ce qui est maintenant sous votre tasse{looter?. Si vous avez gagné du butin, votre rôle est {looter}}{empty?. Si vous avez perdu tout votre butin, votre rôle est {empty}}"
  tap: "{who} touch{who~e} l’épaule de {whose}. Cela veut dire : {deed}"
  coin: "{who} pos{who~e} la pièce de monnaie {whose?devant {whose}|au milieu de la table}"
  peek: "{who} regard{who~e} dans le sac, à l’abri des regards"
  pack_bag: "le sac voyage dans la boîte. Une fois que le premier joueur a pu y cacher un jeton, personne n’y touche, sauf {who}, derrière le couvercle. Si le premier joueur n’en cache aucun, il y met une pièce de monnaie, pour que le sac ait le même aspect. Chacun garde la boîte le temps de compter lentement jusqu’à dix"
  pack_bag(card=yes): le sac voyage dans la boîte. Ouvrez-le derrière le couvercle
  pack_spare: "{load(what)} voyage dans la boîte, dans une enveloppe fermée. Personne ne touche à l’enveloppe, sauf {who}, derrière le couvercle. Chacun garde la boîte le temps de compter lentement jusqu’à dix"
  pack_spare(card=yes): "{load(what)} voyage dans la boîte, dans une enveloppe. Ouvrez-la derrière le couvercle, puis refermez-la"
  pose: sur les papiers et avec le pouce, {who} {who~répond|répondent|répondez} comme le ferait le rôle {what}
  disguise: "dans cette partie, personne ne montre son jeton. Un joueur révélé dit son rôle sans mentir, mais {who} dit le rôle sous lequel on le connaît"
  disguise(card=yes): dans cette partie, personne ne montre son jeton. Si l’on vous révèle, dites le rôle pour lequel vous passez
  own_words: suivez le script quand on le lit à voix haute

word:
  called_on: "{le @piece}"
  called_on(I:item): le joueur qui a {I}
  chosen: le joueur choisi
  spoke_up: quelqu’un s’est manifesté
  signalled: la pièce de monnaie a été posée
  decided: vous l’avez décidé
  reply: écrivez sur un papier {0}
  reply(X:role): écrivez sur un papier, en majuscules, {X}
  reply(X:team): écrivez sur un papier, en majuscules, {X}
  reply(X:player): écrivez sur un papier qui est {X}
  reply(X:yes_no): dessinez sur un papier une croix si {X}, et un rond sinon
  reply(seen_as(you)): écrivez sur un papier, en majuscules, votre rôle, ou celui pour lequel votre carte dit que vous passez

script:
  beforehand: avant que la boîte circule
  how: "{le @boss_role} lit chaque étape à voix haute chaque fois que son moment vient, que quelqu’un ait pris le rôle ou non. À chaque « … », comptez en silence jusqu’à vingt, sans jamais reprendre plus tôt. Seul le lecteur ne ferme pas les yeux, mais il tient cette page si près qu’il ne voit rien d’autre, et ne la baisse que si on l’appelle. Serrez-vous, pour que personne n’ait à se lever. Les joueurs éliminés ferment les yeux et écrivent comme les autres, mais n’utilisent aucun pouvoir. Personne ne peut mentir dans ces étapes"
  in_turn: lisez ce qui est entre ces crochets une fois pour chaque joueur. Commencez par « Ceci est seulement pour » et son nom
  only_for: ceci est seulement pour le joueur {seat}, en comptant vers la gauche depuis {le @boss_role}
  at_hand: "à prévoir : {things}"
  slips: des petits papiers avec des stylos identiques
  cups: une tasse opaque par joueur
  coin: une pièce de monnaie qui reste sur la boîte entre les étapes
  envelope: une enveloppe qui tient dans la boîte
  nothing_to_read: "ici, aucune règle secrète ne demande de script : les cartes disent quoi faire"
  calls: "quand un rôle peut se manifester, le chef compte chaque fois jusqu’à trois à voix haute, et le jeu attend. Si l’étape précède une accusation, il compte avant de désigner quelqu’un. Personne ne peut se manifester pour bluffer. Sautez un pouvoir que plus personne ne peut utiliser"
  in_order: "{Le @boss_role} lit à voix haute chaque étape du script au moment qu’elle indique. Celles du retour de la boîte précèdent la première question."
  only_in_the_mix: sautez les étapes des rôles qui ne sont pas dans la composition du soir
  phone: "il faut un téléphone. Ouvrez la page pour téléphone, table.html, et touchez « Laisser ce téléphone arbitrer ». Le téléphone voyage avec la boîte, puis joue toutes les règles secrètes : on ne lit alors aucune étape"
  card_phone: le téléphone vous interroge et vous informe en privé
  title: Script
  needs_nothing: rien à prévoir
  needs_script: avec le script
  needs_phone: avec un téléphone
  at_the_table: "À table : {steps}"
  means_suspects: "Est suspect tout joueur qui n’est pas éliminé, sauf le chef."
  means_revealed: "Un joueur est démasqué dès qu’il a dû montrer à tous ce qu’il a pris."
  winning_team: "Aussi dans l’équipe gagnante : {roles}."
  labels: "Le jeu n’a pas de jeton pour : {roles}. Marquez des jetons inutilisés avec les autocollants de tokens.pdf ou du ruban adhésif. Marquez aussi les autres, pour que tous soient pareils au toucher."
