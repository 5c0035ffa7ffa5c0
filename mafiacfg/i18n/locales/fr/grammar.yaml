# Model-translated.
singular: 0 1
cases: subject stressed

forms:
  est: est|sont|es|êtes
  a: a|ont|as|avez
  peut: peut|peuvent|peux|pouvez
  e: e|ent|es|ez
  it: it|issent|is|issez
  ient: ient|iennent|iens|enez
  end: end|ennent|ends|enez
  oit: oit|oivent|ois|evez

contractions:
  '\bà (droite|gauche) de toi\b': à ta \1
  '\ble (\w+(?: apparent| de siège| « [^»]* »)?) de toi\b': ton \1
  '\bla (\w+(?: « [^»]* »)?) de toi\b': ta \1
  '\bnombre de (?:tous )?les ': "nombre de "
  '\bde le\b': du
  '\bde les\b': des
  '\bà le\b': au
  '\bà les\b': aux
  '\b(de|ne|te|que) (?=[aeiouàâéèêîôAEIOUÀÂÉÈÊÎÔ])': \1’
  '\b(d|n|t|qu)e’': \1’
  " ([:;?»])": "\_\\1"
  "« ": "«\_"

list:
  comma: "{0:stressed}, {1:stressed}"
  and: "{0:stressed} et {1:stressed}<joint>"
  or: "{0:stressed} ou {1:stressed}"
  steps: "{0} et {1}"
  semicolon: "{0} ; {1}"
  brackets: "({0})"
  heading: "{0} :"
