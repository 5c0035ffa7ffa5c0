# Model-translated. Names come in the nominative, so no sentence makes them an object.
standard: Standard
custom: eigene
illegal: unzulässig
and: und
nothing: nichts

no_table: Die Tabelle hat keine Zeile für {players} Spieler, nur für {counts}.
too_few: "Bei {players} Spielern gehören {needed} Teile in die Kiste; diese Mischung hat {total}, also {difference} zu wenig."
too_many: "Bei {players} Spielern gehören {needed} Teile in die Kiste; diese Mischung hat {total}, also {difference} zu viel."
too_few_one: "Bei {players} Spielern gehört 1 Teil in die Kiste; diese Mischung hat {total}, also {difference} zu wenig."
too_many_one: "Bei {players} Spielern gehört 1 Teil in die Kiste; diese Mischung hat {total}, also {difference} zu viel."
no_token: "{piece} hat keinen Chip und kann daher in keiner Mischung vorkommen."
over_box: "Benötigt: {pieces}. Vorhanden: {owned}."
over_token: "Für {users} braucht es zusammen {needed} Chips „{piece}“. Vorhanden: {owned}."
over_token_one: "Für {users} braucht es 1 Chip „{piece}“. Vorhanden: {owned}."
shared_token: "{users} werden mit dem gleichen Chip gespielt; markiert sie zur Unterscheidung."
not_table: "In der Mischung: {pieces}. Laut Tabelle: {places}. Dieser Tausch ist nicht vorgesehen."
other_jokers: "In der Mischung: {pieces}. Empfohlen: {advised}."
condition: "{text}"
unnamed_condition: Die Mischung erfüllt die Bedingung „{condition}“ nicht.

add: "{pieces} hinein"
remove: "{pieces} heraus"
swap: "{removed} heraus, {added} hinein"
tuned: "{name}, abgestimmt"
small_pool: "Der Lostopf hat für {players} Spieler zu wenige Teile: {total}, in die Kiste gehören aber {drawn}."
other_pool: "Teile im Lostopf: {total}. Laut Tabelle: {usual}."
pool: "Dies ist der Lostopf. {drawn} seiner {total} Teile kommen ungesehen in die Kiste. Chance, im Spiel zu sein: {odds}."
