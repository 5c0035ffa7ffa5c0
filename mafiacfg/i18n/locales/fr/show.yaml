# Model-translated.
author: de {author}
version: version {version}
license: sous la licence {license}
box: Dans la boîte
aside: À part, pour qu’une règle le donne
deck: Les cartes
deck_for: Les cartes, les mêmes à {players} joueurs qu’à tout autre nombre
setup: Mise en place
setup_for: Mise en place pour {players} joueurs
players: Joueurs
pieces: Personnages et objets
replaces: "Remplace : {piece}."
token: "Se joue avec le jeton : {piece}."
endings: Fins de partie
series: La série
scoring: Décompte des points
options: Options
conditions: Conditions sur les compositions
note: conseil
table_rules: Règles de table
mixes: Compositions nommées
mix_for: "{mix}, pour {players}"
played: Ce que joue le moteur
no_rules: Cette pièce n’a pas de règle propre.
rulings: Précisions

meetings: Qui rencontre qui
first: Passe en premier
second: Rencontre
outcome: La seconde règle
ruling: Précision
lacking: aucune
another: "{piece} (un autre)"
replaces_it: n’a pas lieu
can_stop_it: peut ne pas avoir lieu
puts_out_it: n’a plus de joueur
precedes_it: vient ensuite
sets_off_it: est déclenchée
turns_off_it: est désactivée
how_replaces: La règle de {first} passe en premier, et celle de {second} n’a alors pas lieu.
how_can_stop: La règle de {first} passe en premier, et peut empêcher celle de {second}.
how_puts_out: La règle de {first} peut éliminer un joueur qui a {second}. Il ne peut alors ni agir ni gagner.
how_precedes: La règle de {first} passe en premier, et celle de {second} vient ensuite.
how_sets_off: La règle de {first} déclenche celle de {second}.
how_turns_off: La règle de {first} désactive celle de {second}.
how_leans: "{first} et {second} peuvent gagner chacun grâce à l’autre. Si chacun ne dépend que de l’autre, aucun ne gagne."
how_shares: "{first} peut gagner aussi quand {second} gagne seul."
how_depends: La victoire de {first} dépend de ce que la règle de {second} peut changer.
how_forfeits: La règle de {first} élimine son propre joueur, et un joueur éliminé ne gagne pas.
leans_it: dépend de l’autre
shares_it: vaut aussi dans une victoire en solitaire
depends_it: peut changer
forfeits_it: est perdue
named: "« {piece} »"
or: ou
winner: La victoire de
win: Cette victoire
needless: inutile
settled: Les règles générales en décident, aucune précision n’est donc nécessaire.
ruled: "Précision : {text}"
unruled: "Aucune précision ne le dit. Ajoutez-en une sous `rulings` : {entry}"
game: "Une partie qui le montre :"
no_meetings: Aucune partie trouvée où les règles de deux pièces se rencontrent.
incomplete: "La recherche n’est pas complète : d’autres pièces peuvent se rencontrer. `prove` avec un --budget plus grand va plus loin."
drawn: Dans la boîte, à l’aveugle
certain: D’office dans la boîte
pool_for: La pioche pour {players} joueurs, dont {drawn} vont dans la boîte à l’aveugle
