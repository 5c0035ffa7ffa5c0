# Model-translated. The English file explains the keys.
article: '(el|la|los|las) '
feminine: '^las? |^(?!(el|los|espía|policía|guardia|guía|vigía|pirata|cura|papa|ninja|poeta|fantasma|camarada|colega)\b|\w*(ista|cida|crata|pata)\b)(\w*(a|triz|[cs]ión|dad)|mujer|madre|llave)\b'

singular:
  el: la
  al: a la
  del: de la
  un: una
  ese: esa
  este: esta
  otro: otra
  algún: alguna
  ningún: ninguna
  él: ella
  lo: la
  uno: una
plural:
  los: las
  todos: todas
  esos: esas
  otros: otras
  cuántos: cuántas
  tantos: tantas
