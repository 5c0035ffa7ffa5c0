# Model-translated.
singular: 1
# As a subject, "tú" is left out. The last three follow the preposition that names them.
cases: subject stressed a de para

forms:
  es: es|son|eres|sois
  está: está|están|estás|estáis
  tiene: tiene|tienen|tienes|tenéis
  ha: ha|han|has|habéis
  a: a|an|as|áis
  e: e|en|es|éis
  ir: e|en|es|ís

contractions:
  '(hay que recuperar)\) \(': '\1; '
  '(el jugador que (?:elijas|señales|tiene la caja))((?:(?!jugador).)*?)\1': \1\2ese jugador
  '\ba el\b': al
  '\ba la (derecha|izquierda) de ti\b': a tu \1
  '\b(?:el|la) (\w+(?: aparente| total| de asiento| «[^»]*»)?) de ti\b': tu \1
  '\bl[oa]s (reglas|roles|dos vecinos(?: en juego)?) de ti\b': tus \1
  '\bnúmero de l[oa]s ': "número de "
  '\bde el\b': del
  '\by (?=[Ii]|[Hh]i[^aeo])': "e "
  '\bo (?=[Oo]|[Hh]o)': "u "

list:
  comma: "[{0:stressed}, {1:stressed}|{0:stressed}, {1:stressed}|{0:a}, a {1:a}|{0:de}, de {1:de}|{0:para}, para {1:para}]"
  and: "[{0:stressed} y {1:stressed}|{0:stressed} y {1:stressed}|{0:a} y a {1:a}|{0:de} y de {1:de}|{0:para} y para {1:para}]<joint>"
  or: "{0:same} o {1:same}"
  steps: "{0} y {1}"
  semicolon: "{0}; {1}"
  brackets: "({0})"
  heading: "{0}:"
