# Model-translated.
singular: 0 1

forms:
  est: est|sont|êtes
  a: a|ont|avez
  peut: peut|peuvent|pouvez
  e: e|ent|ez
  it: it|issent|issez
  ient: ient|iennent|enez
  end: end|ennent|enez

contractions:
  '(à récupérer)\) \(': '\1 ; '
  '(le joueur (?:choisi|désigné|éliminé|qui a la boîte))((?:(?!joueur).)*?)\1': \1\2ce joueur
  '\bà (droite|gauche) de vous\b': à votre \1
  '\bl[ea] (\w+(?: apparent| totale| de siège| « [^»]* »)?) de vous\b': votre \1
  '\bles (règles|rôles|deux voisins(?: en jeu)?) de vous\b': vos \1
  '\bnombre de (?:tous )?les ': "nombre de "
  '\bde le\b': du
  '\bde les\b': des
  '\bà le\b': au
  '\bà les\b': aux
  '\b(de|ne|que) (?=[aeiouàâéèêîôAEIOUÀÂÉÈÊÎÔ])': \1’
  '\b(d|n|qu)e’': \1’
  " ([:;?»])": "\_\\1"
  "« ": "«\_"

list:
  comma: "{0}, {1}"
  and: "{0} et {1}<joint>"
  or: "{0} ou {1}"
  steps: "{0} et {1}"
  semicolon: "{0} ; {1}"
  brackets: "({0})"
  heading: "{0} :"
