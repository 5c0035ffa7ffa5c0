# How the phrases of rules.yaml and play.yaml fit together. docs/languages.md describes the notation.
singular: 1

# After one, after several, after "you", and after "you and others". The last one given serves for the rest.
forms:
  is: is|are
  has: has|have
  does: does|do
  s: s|
  es: es|

contractions:
  'a\(n\) (?=[AEIOUÁÉÍÓÚaeiou])(?![Uu]n[ai]|[Uu]s[eu]|[Ee]u|[Oo]ne)': "an "
  'a\(n\)': a
  '\bthe ((?:two (?:nearest )?|apparent |seat |total |“[^”]*” )?\w+) of you\b': your \1
  '\bnumber of the ': "number of "

list:
  comma: "{0}, {1}"
  and: "{0} and {1}<joint>"
  or: "{0} or {1}"
  steps: "{0}, and {1}"
  semicolon: "{0}; {1}"
  brackets: "({0})"
  heading: "{0}:"
