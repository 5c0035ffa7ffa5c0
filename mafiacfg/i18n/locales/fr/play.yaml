# Model-translated.
word:
  name: "{0}"
  seat: le siège {0}
  known: "{0} ({1})"
  diamonds: "{0} diamant{0~|s}"
  token: le jeton {0}
  pieces: "{0} {1.0}"
  pieces(N, role(plural=R)): "{N} {R}"
  pieces(N, item(plural=R)): "{N} {R}"
  pieces(1, role(R)): 1 {R}
  cards: "{count~la carte|les cartes} {0}"
  quoted: "« {0} »"

story:
  card: "{seat} reç{seat~oit} {card}"
  stash: la réserve est de {diamonds} diamant{diamonds~|s}
  box: "{things?la boîte contient {things}|la boîte est vide}"
  pocket: "{seat} {things?|ne }{seat~a} {things?maintenant {things}|plus rien}"
  role: "{seat} {seat~est} {changed?désormais }{role}"
  team: "{seat} {team?pass{seat~e} dans le camp {team}|ne {seat~a} plus de camp}"
  revealed: "{seat} dévoil{seat~e} {seat~son|leur|ton} rôle{known?| : {role}}"
  recovered: "{boss} récupèr{boss~e} {worth} diamant{worth~|s}"
  discarded: "{seat} montr{seat~e} et défauss{seat~e} {item}"
  eliminated: "{seat} quitt{seat~e} la partie"
  jokers: "{boss} {boss~a} maintenant {jokers} Joker{jokers~|s}"
  boss: "{seat} pr{seat~end} les commandes"
  told: "{witnesses} appr{witnesses~end} en privé {facts}"
  fact: "{0} : {1:stressed}"
  end: la partie finit par {ending}, {winners?une victoire pour {winners:stressed}|et personne ne gagne}
  stuck: personne ne peut jouer, mais la partie n’est pas finie

move:
  other: "{who} jou{who~e} « {word} »{what? : {what:stressed}}"
  deal: ""
  draw: ""
  pass: ""
  pass(who=you): tu passes
  stash: "{who} gard{who~e} {what} en réserve"
  bag: "{who} cach{who~e} {what} dans le sac"
  plant: "{who} gliss{who~e} {what} dans la boîte"
  hide: "{who} cach{who~e} {what}"
  keep: "{who} gard{who~e} {who~sa|leur|ta} carte"
  take: "{who} {what?|ne }pr{who~end} {what?{what}|rien}"
  accuse: "{who} accus{who~e} {what}"
  accuse(what=you): "{who} t’accuse"
  foul: l’arbitre signale une faute contre {what:stressed}
  choose: "{who} chois{who~it} {what}"
  choose(what=you): "{who} te chois{who~it}"
  offer: "{who} jou{who~e} « {word} »{what? sur {what:stressed}}"
  offer(word=shoot): "{who} tir{who~e}{what? sur {what:stressed}}"
  offer(word=step_in): "{who} interv{who~ient}{what? pour {what:stressed}}"
  offer(word=investigate): "{who} enquêt{who~e}{what? sur {what:stressed}}"

label:
  other: "{word}{what? {what}}"
  deal: distribuer {what}
  draw: tirer {what}
  pass: passer
  stash: garder {what} en réserve
  bag: cacher {what} dans le sac
  plant: glisser {what} dans la boîte
  hide: cacher {what}
  keep: garder ta carte
  take: "{what?prendre {what}|ne rien prendre}"
  accuse: accuser {what}
  foul: signaler une faute contre {what}
  choose: choisir {what}
  offer: jouer « {word} »{what? sur {what:stressed}}
  offer(word=shoot): tirer{what? sur {what:stressed}}
  offer(word=step_in): intervenir{what? pour {what:stressed}}
  offer(word=investigate): enquêter{what? sur {what:stressed}}

prompt:
  other: que fais-tu ?
  deal: quelle carte est distribuée ?
  draw: quelle est la carte en trop ?
  stash: combien de diamants gardes-tu en réserve ?
  bag: caches-tu un jeton dans le sac ?
  spare: que fais-tu de la carte en trop ?
  take: que prends-tu dans la boîte ?
  accuse: qui accuses-tu ?
  offer: veux-tu {move} ?
  choose: quel est ton choix ?

reason:
  team: est du camp {0}, qui gagne dans cette fin
  score: a le meilleur score, {0} point{0~|s}
  wins_if: gagne parce que {0}
  wins_if(yes): le personnage « {role} » gagne quelle que soit la fin
  group: la victoire revient à {0:stressed}
  group(P:me): met fin à la partie par la règle de {P:stressed}
  rule: gagne par la règle qui a mis fin à la partie
