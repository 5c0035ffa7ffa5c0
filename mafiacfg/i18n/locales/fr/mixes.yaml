# Model-translated.
standard: standard
custom: libre
illegal: interdite
and: et
nothing: rien

no_table: Le tableau n’a pas de ligne pour {players} joueurs ; il prévoit {counts}.
too_few: "À {players} joueurs, il faut {needed} pièces dans la boîte ; cette composition en a {total}, soit {difference} en moins."
too_many: "À {players} joueurs, il faut {needed} pièces dans la boîte ; cette composition en a {total}, soit {difference} de trop."
too_few_one: "À {players} joueurs, il faut 1 pièce dans la boîte ; cette composition en a {total}, soit {difference} en moins."
too_many_one: "À {players} joueurs, il faut 1 pièce dans la boîte ; cette composition en a {total}, soit {difference} de trop."
no_token: "{piece} n’a pas de jeton et ne peut donc pas entrer dans une composition."
over_box: La composition demande {pieces}, mais il y en a {owned}.
over_token: "Pour {users}, il faut en tout {needed} jetons {piece}, mais il y en a {owned}."
over_token_one: "Pour {users}, il faut 1 jeton {piece}, mais il y en a {owned}."
shared_token: "{users} se jouent avec le même jeton : marquez-les pour les distinguer."
not_table: La composition a {pieces} là où le tableau indique {places}, et ce remplacement n’est pas prévu.
other_jokers: La composition a {pieces} ; le nombre conseillé est {advised}.
condition: "{text}"
unnamed_condition: La composition ne remplit pas la condition « {condition} ».

add: ajoutez {pieces}
remove: retirez {pieces}
swap: retirez {removed}, ajoutez {added}
tuned: "{name}, version ajustée"
small_pool: "La pioche a trop peu de pièces pour {players} joueurs : {total}, alors que la boîte en reçoit {drawn}."
other_pool: La taille de la pioche est de {total}, là où le tableau indique {usual}.
pool: "Ceci est la pioche. La boîte reçoit {drawn} de ses {total} pièces, tirées à l’aveugle. Chances d’être en jeu : {odds}."
