# Model-translated. The English file explains the keys.
capitals: "yes"  # every noun starts with one
article: '(der|die|das) '
feminine: '^die |^(?!der |das ).*((?<!rub)(?<!ass)(?<!ous)(?<!lad)(?<!lek)(?<!e)in|frau|dame|mutter|schwester|tochter|ung|[hk]eit|witwe|hexe|wache|nonne|tante|geliebte|tte|ppe|magd|hand|münze|perle|karte|marke)($| (von|der|des) )'
neuter: '^das |^(?!der ).*(kind|chen|lein|opfer|phantom|monster|genie|auge|gold|stück|juwel)($| (von|der|des) )'

singular:
  der: die|das
  den: die|das
  dem: der|dem
  des: der|des
  am: an der|am
  beim: bei der|beim
  vom: von der|vom
  zum: zur|zum
  ein: eine|ein
  einen: eine|ein
  einem: einer|einem
  eines: einer|eines
  kein: keine|kein
  keinen: keine|kein
  keinem: keiner|keinem
  dieser: diese|dieses
  diesen: diese|dieses
  jeder: jede|jedes
  jeden: jede|jedes
  er: sie|es
  ihn: sie|es
  ihm: ihr|ihm

# The words that ask for each form of a name. `weak` is the nominative after a definite article.
forms:
  singular:
    weak: der dieser jeder
    acc: den einen keinen diesen jeden seinen ihren
    dat: dem am beim vom zum einem keinem diesem jedem seinem ihrem
    gen: des eines keines dieses jedes seines ihres
  plural:
    weak: die der alle keine diese dieser seine ihre
    dat: den allen keinen diesen seinen ihren

spelling:
  # The tag moves to the noun of a name such as "Mann der Tat".
  '(@.*?)( (?:von|vom|der|des|mit|ohne|im|in|aus) .*)(<.*>)': \1\3\2
  # Adjectives, and nouns that are declined like them.
  '@(?!(?:Mutter|Vater|Pater|Bruder|Schwester|Tante|Meister|Mister|Killer|Madame|Pate) )(\w+?)e[rs]?(?= \w+<.* own>)': '@\1<e>'
  '\b(Getreu|Geliebt|Verbündet|Vertraut|Unbekannt|Fremd|Alt|\w*[Bb]eamt|Gefangen|Verwandt|\w+ig|\w+iert|Reisend|Vorsitzend)e[rs]?(?=<.* own>)': \1<e>
  '<e>(?=.*<(m acc|. dat|. gen|p weak))': en
  '<e>(?=.*<m nom)': er
  '^(?!.*\b(?:[Dd]as|[Dd]ieses|[Jj]edes) )(.*)<e>(?=.*<n (nom|acc))': \1es
  '<e>': e
  # Weak nouns, the genitive, and the dative plural.
  '(?<=e)(?=<m (acc|dat|gen) own)': "n"
  '([ae]nt|(?<!e)ist|[dkm]at|[Pk]i?rat|graf|andit|[Hh]eld|[Nn]arr|Prinz|oph)(?=<m (acc|dat|gen))': \1en
  '([Nn]achbar|Bauer|[Hh]err)(?=<m (acc|dat|gen))': \1n
  '([sßxz]|[Dd]ieb|[Kk]ind|[Mm]ann)(?=<[mn] gen)': \1e
  '(?:(?<![er]n)|(?<=chen))(?=<[mn] gen)': s
  '(?<![nsaioy])(?=<p dat own)': "n"
