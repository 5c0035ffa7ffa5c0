# Model-translated.
singular: 1
cases: nom acc dat

forms:
  ist: ist|sind|bist|seid
  hat: hat|haben|hast|habt
  wird: wird|werden|wirst|werdet
  darf: darf|dürfen|darfst|dürft
  kann: kann|können|kannst|könnt
  nimmt: nimmt|nehmen|nimmst|nehmt
  gibt: gibt|geben|gibst|gebt
  erhält: erhält|erhalten|erhältst|erhaltet
  erfährt: erfährt|erfahren|erfährst|erfahrt
  t: t|en|st|t
  et: et|en|est|et

contractions:
  '(zurückholen muss)\) \(': '\1; '
  '^((?:immer wenn|wenn|sobald) (?:(?! oder )[^,])*), falls ': '\1 und '
  # After an opening, the verb of a step comes first. One that is not listed here stays behind a colon.
  '^((?:vor|beim|zu|nach|am) [^,]*), <invert>': '\1 <invert>'
  '<invert>(?!falls|für)([^,:;()<]+?) ((?:wirst|wird|werde[nt]|bist|ist|sind|seid|hast|hat|habt|haben|gilt|darf|dürf|kann|könn|nimm|nehm|gib|geb|erhält|erhalt|erfähr|erfahr|ende|scheide|zeig|verlier|gehör|steig|sink|zahl|zähl|hält|folg|gleich|stürz|ergib|komm|entfäll|wähl|bestimm|stimm|geh|tausch|tritt|tret|glaub|gewinn|bleib|geschieh|koste|ersetz)(?:e?s?t|e?n)?)\b': '\2 \1'
  ',? ?<invert>(?=\ufdd1)': " "
  '<invert>': "gilt: "
  '\bdie ((?:scheinbare |vermeintliche |beiden (?:nächsten )?)?\w+(?: „[^“]*“)?) von dir\b': deine \1
  '\bder Chip von dir\b': dein Chip
  '\bder ((?:scheinbaren |vermeintlichen )?\w+(?: „[^“]*“)?) von dir\b': deiner \1
  '\bden (beiden (?:nächsten )?Nachbarn) von dir\b': deinen \1
  '\bdas (\w+) von dir\b': dein \1
  '\bdem (\w+) von dir\b': deinem \1
  # After these nouns, "von" gives way to the genitive where that is easy to form.
  '(Nachbarn|Rollen?|Beute|[Vv]ermögen|Team|Platznummer|Regeln?) von (?![^,]* und dir)': '\1 <genitive>'
  '<genitive>der ': "der "
  '<genitive>dem Boss\b': des Bosses
  '<genitive>d(e|iese)m ((?:von dir )?(?:\w+en )?)(Spieler|Regelbrecher)\b': d\1s \2\3s
  '<genitive>dem (\w+en)\b': des \1
  '<genitive>': "von "
  '((?:gewählte|genannte)n? Spieler(?:(?!Spieler).)*?) der (?:gewählte|genannte) Spieler': \1 dieser Spieler
  '\bvon dem\b': vom
  '\bzu dem\b': zum
  '\bbis zu der\b': bis zur
  '\bin dem\b': im
  '\bAnzahl an (?:den|allen) ': "Anzahl an "
  '(\bund|;),': \1
  ' ,': ","
  ',(?=[,:;)]|$)': ""
  ': d(u|er|ie|as|eine?|ieser)\b': ': D\1'
  ': für\b': ": Für"
  ': jeder\b': ": Jeder"
  ': es\b': ": Es"
  ': falls\b': ": Falls"

list:
  comma: "{0:same}, {1:same}"
  and: "{0:same} und {1:same}<joint>"
  or: "{0:same} oder {1:same}"
  steps: "{0}, und {1}"
  semicolon: "{0}; {1}"
  brackets: "({0})"
  heading: "{0}:"
