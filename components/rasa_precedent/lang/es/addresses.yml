# Postal addresses. en/addresses.yml explains the keys.

word: '(?-i:[A-ZÀ-Ý][a-zß-ÿ''-]{1,24})'
house: \d{1,4}[a-z]?\b
town: ',? \d{5} {{word}}'
address:
  - |
    (?:calle|c/|avenida|avda\.|paseo|plaza|camino|carretera) ?(?:de |del |la |las |los ){0,2}
    (?:{{word}}|[a-zà-ÿ]{3,20})(?: (?:de |del )?{{word}}){0,2},? (?:n[º°o]\.? ?)?{{house}}(?:,? \d{1,2}[ºª°] ?[a-z]?\b)?{{town}}?

may_be_stated: irección|ivo en
stated: |
  (?:\b[Mm]i dirección es:?|\b[Vv]ivo en) {1,2}
  ((?:[A-Z][a-z]|\d)[\w'-]{0,24}(?:,? [A-Z\d][\w'-]{0,24}){1,10})

breaks: '[,\n]|\S*\d\S*'
address_words: calle avenida avda paseo plaza camino carretera
