# Postal addresses. en/addresses.yml explains the keys.

word: '(?-i:[A-ZÀ-Ý][a-zß-ÿ''-]{1,24})'
house: \d{1,4}[a-z]?\b
town: ',? \d{4,5}-\d{3} {{word}}'
address:
  - |
    (?:rua|avenida|av\.|travessa|alameda|praça|estrada) (?:d[aeo]s? )?(?:{{word}}|[a-zà-ÿ]{3,20})
    (?: (?:d[aeo]s? )?{{word}}){0,2},? (?:n[º°o]\.? ?)?{{house}}(?:,? (?:apto?\.?|apartamento) ?\d{1,4})?{{town}}?

may_be_stated: ndereço|orada|oro [en]
stated: |
  (?:\b(?:[Mm]eu endereço|[Mm]inha morada) é:?|\b[Mm]oro (?:em|n[ao])) {1,2}
  ((?:[A-Z][a-z]|\d)[\w'-]{0,24}(?:,? [A-Z\d][\w'-]{0,24}){1,10})

breaks: '[,\n]|\S*\d\S*'
address_words: rua avenida travessa alameda praça estrada apto apartamento
