# Model-translated.
standard: estándar
custom: propia
illegal: no válida
and: "y"
nothing: nada

no_table: La tabla no tiene fila para {players} jugadores; tiene {counts}.
too_few: "Con {players} jugadores van {needed} piezas en la caja; esta mezcla tiene {total}, es decir, {difference} de menos."
too_many: "Con {players} jugadores van {needed} piezas en la caja; esta mezcla tiene {total}, es decir, {difference} de más."
too_few_one: "Con {players} jugadores va 1 pieza en la caja; esta mezcla tiene {total}, es decir, {difference} de menos."
too_many_one: "Con {players} jugadores va 1 pieza en la caja; esta mezcla tiene {total}, es decir, {difference} de más."
no_token: "{piece} no tiene ficha, así que no puede ir en una mezcla."
over_box: La mezcla necesita {pieces}, pero hay {owned}.
over_token: "Para {users} hacen falta {needed} fichas de {piece} en total, pero hay {owned}."
over_token_one: "Para {users} hace falta 1 ficha de {piece}, pero hay {owned}."
shared_token: "{users} se juegan con la misma ficha, así que márcalas para distinguirlas."
not_table: La mezcla tiene {pieces} donde la tabla pone {places}, y esa sustitución no está prevista.
other_jokers: La mezcla tiene {pieces}; el número recomendado es {advised}.
condition: "{text}"
unnamed_condition: La mezcla no cumple la condición «{condition}».

add: añade {pieces}
remove: quita {pieces}
swap: quita {removed}, añade {added}
tuned: "{name}, versión ajustada"
small_pool: "El montón tiene muy pocas piezas para {players} jugadores: {total}, y en la caja van {drawn}."
other_pool: El tamaño del montón es {total}, y el de la tabla es {usual}.
pool: "Este es el montón. A la caja van {drawn} de sus {total} piezas, sacadas sin mirar. Probabilidad de estar en juego: {odds}."
