# Model-translated.
"yes": oui
"no": non
none: aucun
