# Model-translated.
"yes": sí
"no": "no"
none: ninguno
