# How a reference to a piece, such as `{an @agent}`, is put in words. Keys in quotes are regular expressions.

# The definite article with which a name may start. A reference leaves it out.
article: 'the '

# The names that are feminine, or neuter, unless the piece gives its `gender`.
feminine: '(mother|woman|lady|queen|girl|sister|widow|wife|daughter|(?<!n)ess|\b(madame?|witch|nun|aunt|donna))($| of )'

# Each word, as written for a masculine name, with its feminine and its neuter form.
# A plural has its own list, under `plural`.
singular:
  he: she|it
  him: her|it
  his: her|its
  himself: herself|itself

# A language with cases lists under `forms` the words that ask for each: see the German file.

# Replacements, applied in order to a line such as `an @Agent<m nom own>`. That is the words before the name, the
# name, and a tag. The tag has `m`, `f`, `n` or `p` for a plural, the form, and `own` if the name is in this language.
spelling:
  '\b([Aa])n (?=@)': '\1 '
  '\b([Aa]) (?=@(?:[AEFHILMNORSX][A-Z]|(?i:(?!un[ai]|us[eu]|eu|one)[aeiouáéíóú]|heir|hon[eo]|hour)))': '\1n '
