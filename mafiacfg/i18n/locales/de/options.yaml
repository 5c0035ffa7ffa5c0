# Model-translated.
"yes": ja
"no": nein
none: keine
