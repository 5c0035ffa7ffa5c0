# Model-translated.
unofficial: Aide de jeu non officielle. Il faut la boîte de Mafia de Cuba pour jouer.
author: par {author}
version: version {version}
reference: Règles et mise en place
tonight: La partie de ce soir
players: Joueurs
custom: Composition libre
custom_long: Composition libre, permise mais non standard
illegal: Interdite
misprint: Coquille
guess: "La composition voulue, selon nous :"
setup: Mise en place
setup_note: "{Le @boss_role} compte parmi les joueurs"
in_box: Dans la boîte
with_boss: Devant {le @boss_role}
aside: De côté
to_deal: Cartes à distribuer
drawn: "{count} de plus, tirées au hasard parmi les {cards} autres cartes"
rank: {A: As, J: V, Q: D, K: R}
drawn_chance: Chances d’être en jeu
stand_in: "Jeton à utiliser : {token}"
changing: Changer la composition
swap: "À la place d’un jeton {piece} :"
setting: "{name} : {value}"
odds: Probabilités de la donne
odds_note: Exactes, puis arrondies
exactly: exactement {count}
in_play: en jeu
percent: "{number}\_%"
decimal_point: ","
order_of_play: Déroulement
roles: Personnages
roles_and_items: Personnages et pièces
replaces: remplace {piece}
see_sheet: Les règles complètes sont sur la feuille.
level: Niveau
endings: Fin de la partie
scoring: Décompte des points
options: Options
table_rules: Règles de la table
rulings: Points de règle
rulings_note: "{mark} Décision de cette variante, et non de l’éditeur"
mixes: Compositions proposées
mix_name: Nom
pieces: Pièces
mix_pieces: Pièces, en plus {des @diamond.plural}
stickers: Autocollants des jetons
stickers_advice: >-
  Imprimez sur papier adhésif et découpez suivant les pointillés ({size} mm de diamètre). Collez un autocollant
  sur chaque jeton utilisé, pour que rien ne les distingue au toucher dans la boîte.
card_stickers: Autocollants des cartes
card_stickers_advice: >-
  Cette variante se joue avec des cartes, sans jetons. Collez chaque autocollant ({size} mm de diamètre) sur la
  face de sa carte, pour que personne n’ait à demander ce qu’elle signifie.
scale_advice: Imprimez à 100 %, sans « ajuster à la page ». Ces règles mesurent alors 10 cm et 2 pouces.
license: "licence de ce texte : {license}"
credit: Mafia de Cuba est un jeu de Philippe des Pallières et Loïc Lamy, édité par Lui-Même.
aid: Aide de jeu
contents: Sommaire
cards: Cartes
series: La série
series_advice: Une colonne par partie. Notez les points de chacun, et entourez ceux {du @boss_role}.
points: Points
place: Rang
score_sheet: Feuille de score
score_advice: Une colonne par partie. Notez ○ pour qui a joué et ● pour qui a gagné.
date: Date
mix: Composition
game: Partie
ending: Fin
games: Parties
wins: Victoires
box: Boîte à cigares
bag: Sac
spare: Jetons
setup_cards: Cartes de mise en place
role_cards: Cartes des personnages
suggested: Composition suggérée
suggestions: Compositions suggérées avec les nouveaux personnages
suggestions_note: Générées automatiquement, hors du tableau
for_players: "{counts} joueurs :"
in_place_of: "{new} à la place de {old}"
numbered_mix: Composition {number}
only_new: Ces pages ne contiennent que les nouveautés et les changements. Tout le reste suit les règles du jeu en boîte.
removed: "Cette variante se joue sans : {pieces}."
spare_advice: L’autocollant d’un nouveau personnage se colle sur n’importe quel jeton que votre composition n’utilise pas.
see_also: "Autres points de règle sous : {pieces}"
to_draw: Tirez-en {count} à l’aveugle
how_to_draw: Mélangez-les dans le sac. Une fois la réserve faite, glissez-en {count} dans la boîte sans regarder, et rangez le reste sans le voir.
pool: La pioche
pool_drawn: Dans la boîte, à l’aveugle
pool_certain: "d’office : {count}"
secret_mix: La composition secrète
about_secret_mix: >-
  {Le @boss_role} fait sa réserve avant qu’il y ait des jetons dans la boîte. Mettez-y ensuite les pièces prises
  d’office, s’il y en a. Mélangez le reste de la pioche dans le sac, et glissez des pièces dans la boîte sans regarder,
  jusqu’au nombre qu’indique la mise en place. Rangez les autres sans les voir.
draw_odds: Probabilités du tirage
path: Le trajet de la boîte
clock: Le chronomètre
in_game: "en jeu : {odds}"
is_drawn: en jeu
