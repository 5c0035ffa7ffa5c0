# Model-translated.
word:
  name: "{0}"
  seat: le siège {0}
  known: "{0} ({1})"
  diamonds: "{0} {@diamond.plural}<many>"
  diamonds(1): 1 {@diamond}
  diamonds(0): 0 {@diamond}
  token: le jeton {0}
  pieces: "{0} {1.0}"
  pieces(N, role(plural=R)): "{N} {R}"
  pieces(N, item(plural=R)): "{N} {R}"
  pieces(1, role(R)): 1 {R}
  cards: "{count~la carte|les cartes} {0}"
  # The word that a designer gave a pick.
  purpose: pour « {id(0)} »
  purpose(choose): ""
  purpose(vote): ""
  purpose(roll): ""

story:
  card: "{seat} {seat~reçoit|reçoivent|recevez} {card}"
  stash: la réserve est de {diamonds} {diamonds~{@diamond}|{@diamond.plural}}
  box: "{things?la boîte contient {things}|la boîte est vide}"
  pocket: "{seat} {things?|ne }{seat~a} {things?maintenant {things}|plus rien}"
  role: "{seat} {seat~est} {changed?désormais }{role}"
  team: "{seat} {team?pass{seat~e} dans le camp {team}|ne {seat~a} plus de camp}"
  jokers: "{boss} {boss~a} maintenant {jokers} {jokers~{@joker}|{@joker.plural}}"
  boss: "{seat} pr{seat~end} les commandes"
  end: la partie finit par {ending}, {winners?une victoire pour {winners}|et personne ne gagne}
  stuck: personne ne peut jouer, mais la partie n’est pas finie
  turn: ""
  event: ""
  rule: ""
  nobody: ""
  forced: ""
  meeting: ""
  clash: ""
  tie: ""
  idle: la règle « {id(rule)} » de {seat} reste sans effet
  believes: "{seat} pens{seat~e} être {role}"
  believes_team: "{seat} pens{seat~e} {team?passer dans le camp {team}|ne plus avoir de camp}"
  circle: les victoires de {seats} dépendent les unes des autres, et ne comptent donc pas
  bag: "{things?le sac contient {things}|le sac est vide}"
  passed: au tour {lap}, la boîte passe à {seat}
  passed(lap=1): la boîte passe à {seat}

move:
  other: "{who} jou{who~e} « {id(word)} »{what? : {what}}"
  other(word=mislead): l’arbitre tire au sort une réponse inventée
  deal: ""
  draw: ""
  pass: ""
  pass(who=you): vous passez
  stash: "{who} gard{who~e} {what} en réserve"
  bag: "{who} cach{who~e} {what} dans le sac"
  bag(what=none): "{who} ne cach{who~e} rien dans le sac"
  plant: "{who} gliss{who~e} {what} dans la boîte"
  hide: "{who} cach{who~e} {what}"
  keep: "{who} gard{who~e} {who~sa|leur|votre} carte"
  take: "{who} {what?|ne }pr{who~end} {what?{what}|rien}"
  accuse: "{who} accus{who~e} {what}"
  accuse(what=you): "{who} vous accuse"
  foul: l’arbitre signale une faute contre {what}
  choose: "{who} chois{who~it} {what} {purpose(word)}"
  choose(what=you): "{who} vous chois{who~it} {purpose(word)}"
  offer: "{who} jou{who~e} « {id(word)} »{what? sur {what}}"
  offer(word=shoot): "{who} tir{who~e}{what? sur {what}}"
  offer(word=lift, moves=yes): "{who} tent{who~e} de subtiliser des {@diamond.plural}{what? à {what}}"
  offer(word=object): "{who} protest{who~e}{what? contre {what}}"
  offer(word=steal): "{who} {what?détrouss{who~e} {what}|vol{who~e}}"
  offer(word=steal, what=you): "{who} vous détrousse"
  offer(word=step_in): "{who} interv{who~ient}{what? pour {what}}"
  offer(word=investigate): "{who} enquêt{who~e}{what? sur {what}}"
  offer(word=act): "{who} utilis{who~e} un pouvoir{what? sur {what}}"
  offer(word=vouch): "{who} {who~répond|répondent|répondez} de {what?{what}|l’accusé}"
  vote: "{who} vot{who~e} pour {what} {purpose(word)}"
  vote(who=you, what=you): vous votez pour vous-même {purpose(word)}
  vote(what=A:yes_no): "{who} vot{who~e} {A} {purpose(word)}"
  roll: le sort tombe sur {what} {purpose(word)}
  roll(what=N:digits): le tirage donne {N} {purpose(word)}
  take_from_bag: "{who} pr{who~end} {what} dans le sac"
  put_back: "{who} repos{who~e} {what} dans la boîte"
  draw_token: le sort désigne {what}
  other(word=time_up): "le temps est écoulé"
  offer(word=heal): "{who} soign{who~e}{what? {what}}"
  offer(word=overrule): "{who} contest{who~e} {what?{what}|l’accusation}"
  offer(word=denounce): "{who} dénonc{who~e}{what? {what}}"
  offer(word=blame): "{who} rej{who~ette|ettent|etez} la faute{what? sur {what}}"

label:
  other: "{id(word)}{what? {what}}"
  other(word=mislead): réponse inventée {what}
  deal: distribuer {what}
  draw: tirer {what}
  pass: passer
  stash: garder {what} en réserve
  bag: cacher {what} dans le sac
  plant: glisser {what} dans la boîte
  hide: cacher {what}
  keep: garder votre carte
  take: "{what?prendre {what}|ne rien prendre}"
  accuse: accuser {what}
  foul: signaler une faute contre {what}
  choose: choisir {what}
  offer: utiliser le pouvoir « {id(word)} »{what? sur {what}}
  offer(aloud=A): "annoncer « {id(word):capital}\_! »{what? en désignant {what}}"
  offer(word=shoot): tirer{what? sur {what}}
  offer(word=lift, moves=yes): "subtiliser des {@diamond.plural}{what? à {what}}"
  offer(word=object): "protester{what? contre {what}}"
  offer(word=steal): "{what?détrousser {what}|voler}"
  offer(word=step_in): intervenir{what? pour {what}}
  offer(word=investigate): enquêter{what? sur {what}}
  offer(word=act): utiliser ce pouvoir{what? sur {what}}
  offer(word=vouch): répondre de {what?{what}|l’accusé}
  vote: voter pour {what}
  vote(what=A:yes_no): voter {A}
  roll: "{what}"
  take_from_bag: prendre {what} dans le sac
  put_back: remettre {what}
  draw_token: tirer {what}
  other(word=time_up): "le temps est écoulé"
  offer(word=heal): "soigner{what? {what}}"
  offer(word=overrule): "contester {what?{what}|l’accusation}"
  offer(word=denounce): "dénoncer{what? {what}}"
  offer(word=blame): "rejeter la faute{what? sur {what}}"

prompt:
  other: que faites-vous ?
  deal: quelle carte est distribuée ?
  draw: quelle est la carte en trop ?
  stash: combien de {@diamond.plural} gardez-vous en réserve ?
  bag: cachez-vous un jeton dans le sac ?
  spare: que faites-vous de la carte en trop ?
  take: que prenez-vous dans la boîte ?
  accuse: qui accusez-vous ?
  offer: voulez-vous {move} ?
  choose: quel est votre choix{word? {purpose(word)}} ?
  choose(type=player): qui choisissez-vous{word? {purpose(word)}} ?
  choose(type=players): quels sont les {count} joueurs que vous choisissez{word? {purpose(word)}} ?
  choose(type=players, count=1): qui choisissez-vous{word? {purpose(word)}} ?
  choose(type=number): quel nombre choisissez-vous{word? {purpose(word)}} ?
  choose(type=role): quel rôle choisissez-vous{word? {purpose(word)}} ?
  vote: que votez-vous{word? {purpose(word)}} ?
  vote(type=player): pour qui votez-vous{word? {purpose(word)}} ?
  chance: que donne le tirage{word? {purpose(word)}} ?
  token: quelle pièce est tirée ?

reason:
  team: est du camp {0}, qui gagne dans cette fin
  score: a le meilleur score, {0} point{0~|s}
  wins_if: gagne parce que {0}
  wins_if(yes): le personnage « {role} » gagne quelle que soit la fin
  wins_if(yes, role=I:item): le joueur qui a {I} gagne quelle que soit la fin
  group: la victoire revient à {0}
  group(P:me): met fin à la partie par la règle de {P}
  rule: gagne par la règle qui a mis fin à la partie

claim:
  role: je suis {0}
  box: "{first?la boîte est revenue avec|quand j’ai reçu la boîte, elle contenait} {0}"
  diamonds: "{roughly?environ }{diamonds(0)}"
  cards: "{0} carte{0~|s}"
  no_pieces: il n’y avait aucun jeton dans la boîte
  told: j’ai appris {0}
