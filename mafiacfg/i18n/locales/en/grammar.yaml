# How the phrases of rules.yaml and play.yaml are picked and put together.
#
# A key is the name of a word, effect, event or move. It may go on with a pattern, and the most exact pattern
# that fits is used. Only the bare keys are needed: a language has as many patterns as make it read well.
#
#   equal(role_of(P), R)   arguments in order; a word in capitals stands for anything, and is a slot
#   give(target=P:me)      an argument by name; after the colon, a type, `digits`, or `me` for a rule's holder
#   item("Fake diamond")   one name, whose gender and cases the phrase can then spell out
#
# A phrase holds words and slots. The slots of a word are {0} and {1}, and those of an effect are its fields.
#
#   {who} {slot.name}      a slot, and a part of one
#   {who~is} {0~a|b}       the form that agrees with a slot, from `forms` or written out
#   {secret?a|b}           a if the slot is given or says yes, else b; a condition with {not?a|b} can be negated
#   {one_of(among)}        the slot as the argument of another phrase under `word`
#   {who:dat}              the slot in one of the `cases`; `same` is the case that this phrase was asked for
#   {word:capital}         the slot with a capital
#   [der|den|dem]          the form for the case that this phrase was asked for
#   <one> <many> <you>     at the end, what agrees with the phrase; <joint> is many, or "you and others"

# The numbers that take the singular. A language with cases also lists them: `cases: nom acc dat`.
singular: 1

# After one, after several, after "you", and after "you and others". The last one given serves for the rest.
forms:
  is: is|are
  has: has|have
  does: does|do
  s: s|
  es: es|

# Regular expressions and their replacements, applied in order to finished sentences, but not inside names.
contractions:
  '(need not recover)\) \(': '\1; '
  '\b(the player (?:you pick|you name|put out|with the box))\b((?:(?!player).)*?)\1': \1\2that player
  '\b((if|when) [^,]* or) \2 ': '\1 '
  'a\(n\) (?=[AEIOUÁÉÍÓÚaeiou])(?![Uu]n[ai]|[Uu]s[eu]|[Ee]u|[Oo]ne)': "an "
  'a\(n\)': a
  '\bthe ((?:two (?:nearest )?|apparent |seat |total |“[^”]*” )?\w+) of you\b': your \1
  '(?<!seat )\bnumber of the ': "number of "

list:
  comma: "{0}, {1}"
  and: "{0} and {1}<joint>"
  or: "{0} or {1}"
  steps: "{0}, and {1}"
  semicolon: "{0}; {1}"
  brackets: "({0})"
  heading: "{0}:"
