# Postal addresses. en/addresses.yml explains the keys.

word: '(?-i:[A-ZÀ-Ý][a-zß-ÿ''-]{1,24})'
town: ',? \d{5} {{word}}'
address:
  - |
    \d{1,4}(?: ?(?:bis|ter))?,? (?:rue|chemin|allée|impasse|route|quai|cours
    (?= (?-i:[A-Z]))) (?:de |du |des |la |[ld]['’]){0,2}[a-zà-ÿÀ-Ý][a-zà-ÿ-]{1,24}(?: {{word}}){0,2}{{town}}?
  - |
    \d{1,4}(?: ?(?:bis|ter))?,? (?:avenue|boulevard|place) (?:de |du |des |la |[ld]['’]){0,2}{{word}}
    (?: {{word}}){0,2}{{town}}

may_be_stated: adresse|habite
stated: |
  (?:\b[Mm]on adresse est ?:?|\b[Jj]['’]habite(?: au| à)?) {1,2}
  ((?:[A-Z][a-z]|\d)[\w'-]{0,24}(?:,? [A-Z\d][\w'-]{0,24}){1,10})

breaks: '[,\n]|\S*\d\S*'
address_words: rue chemin allée impasse route quai cours bis ter
