# Postal addresses. en/addresses.yml explains the keys.

word: '(?-i:[A-ZÀ-Ý][a-zß-ÿ''-]{1,24})'
house: \d{1,4}[a-z]?\b
town: ',? \d{4,5} {{word}}'
address:
  - |
    (?:{{word}}(?:er|e) |{{word}}-){0,2}[a-zA-ZäöüÄÖÜß-]{0,24}(?:stra
    (?:ß|ss)e|str\.|straat|allee|gasse) ?{{house}}{{town}}?
  - |
    (?:{{word}}er |(?=(?-i:[A-ZÄÖÜ]))[a-zäöüÄÖÜß-]{3,24})(?:weg|damm|ufer|(?<!sitz)(?<!park)
    (?<!stell)platz) {{house}}{{town}}?

may_be_stated: '[Aa]dresse|nschrift|wohne'
stated: |
  (?:(?<![Mm]ail-)(?:\b[Aa]dresse|Lieferadresse|Anschrift) (?:ist|lautet):?|\b[Ii]ch wohne) {1,2}
  ((?:[A-Z][a-z]|\d)[\w'-]{0,24}(?:,? [A-Z\d][\w'-]{0,24}){1,10})

breaks: '[,\n]|\S*\d\S*'
address_words: straße strasse str weg gasse allee platz damm ufer
