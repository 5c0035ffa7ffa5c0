# Model-translated. The English file explains the keys.
article: "(le |la |les |l[’'])"
feminine: "^la |^(?!le |capitaine)(l[’'])?(\\w*(euse|trice|ière|enne|esse|ette|onne|aine|ée|[ae]nte|ure|tion)|femme|dame|veuve|fille|mère|sœur|reine|taupe|balance|ombre|pièce|perle|carte|pierre|bague|émeraude)\\b"

singular:
  le: la
  du: de la
  au: à la
  un: une
  ce: cette
  son: sa
  aucun: aucune
  il: elle
  s’il: si elle
  d’un: d’une
  qu’un: qu’une
  lui: elle
plural:
  tous: toutes
  ceux: celles

spelling:
  '(?<=@)(?=(?i:[aeiouàâéèêîôœ]|h(?:omm|érit|ôt|uiss|orlog|ypno|abit)))': <vowel>
  '\b([Ll]|[Dd]|[Qq]u)[ea] @<vowel>': \1’@
  '\bdu @<vowel>': de l’@
  '\bau @<vowel>': à l’@
  '\b([Cc]e) @<vowel>': \1t @
  '\b([Ss])a @<vowel>': \1on @
