# Verdicts on a mix and their reasons. {pieces} and the like are lists such as "2 Drivers and 1 Agent".
standard: standard
custom: custom
illegal: illegal
and: and
nothing: nothing

no_table: The table has no row for {players} players; it has {counts}.
too_few: "{players} players need {needed} pieces in the box; this mix has {total}, which is {difference} too few."
too_many: "{players} players need {needed} pieces in the box; this mix has {total}, which is {difference} too many."
too_few_one: "{players} players need 1 piece in the box; this mix has {total}, which is {difference} too few."
too_many_one: "{players} players need 1 piece in the box; this mix has {total}, which is {difference} too many."
no_token: "{piece} has no token, so it cannot go in a mix."
over_box: The mix needs {pieces}, but the box has {owned}.
over_token: "For {users} the mix needs {needed} {piece} tokens in all, but the box has {owned}."
over_token_one: "For {users} the mix needs 1 {piece} token, but the box has {owned}."
shared_token: "{users} are played with the same token, so mark them to tell them apart."
not_table: The mix has {pieces} where the table has {places}, and that is not a listed replacement.
other_jokers: The mix has {pieces}; the advised number is {advised}.
condition: "{text}"
unnamed_condition: The mix does not meet the condition “{condition}”.

add: add {pieces}
remove: take out {pieces}
swap: take out {removed}, add {added}
tuned: "{name}, tuned"
small_pool: "The pool has too few pieces for {players} players: {total}, where the box takes {drawn}."
other_pool: The size of the pool is {total}, where the table has {usual}.
pool: "This is the pool. The box takes {drawn} of its {total} pieces, drawn unseen. Chance of being in the game: {odds}."
