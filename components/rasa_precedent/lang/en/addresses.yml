# Postal addresses, in any case but where a pattern says otherwise. Bound every repeat, so that the time stays linear.

# The second group are everyday words too, so they need a capital, or nothing but the rest of an address after them.
street: |
  (?:street|st|avenue|ave|road|rd|drive|dr|lane|ln|boulevard|blvd|ct|pl|terrace|crescent|highway|hwy|parkway
  |pkwy|gardens|grove|mews|alley|plaza|quay|wharf)\b
  |(?=(?-i:[A-Z])|\w+(?:,|\.?\s*$|(?: [a-z,]+){1,4} \d{5}))
  (?:court|place|close|square|circle|trail|way|row|walk|hill|loop)\b
not_place: |
  the|a|an|on|in|at|to|of|for|from|and|or|is|was|my|your|our|this|that|more|each|per|with|by|so|we|i|you|it
  |has|have|are|will|can|too|very|all|one|way|no|not|but|[ap]m
  |(?:minute|min|hour|hr|day|week|month|year|mile|block|seat|time)s?
  |[gtm]b|hard|flash|usb|phone|tel|mobile|order|e-?mail|address|please|thanks
place: (?!{{not_place}}\b)[a-z0-9\u00c0-\u024f][\w\u00c0-\u024f'.-]{0,24}
postcode: (?-i:[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}|[A-Z]\d[A-Z] \d[A-Z]\d)\b
town: (?-i:[A-Z][a-z\u00c0-\u024f]{2,20}\b)
unit: '(?:apt|apartment|flat|unit|suite|ste|floor)\.? ?#?\d{1,5}[a-z]?\b'
house: (?:(?:apt|flat|unit|studio|psc|h\.? ?no)\.? )?\d{1,6}(?:/\d{1,4})?[a-z]?
end: |
  (?:\.?,? {1,2}(?:{{unit}}|#\d{1,5}))?
  (?:(?:\.?,?\s{1,2}{{place}}){0,4}?,?\s{1,2}(?:\d{5}(?:-\d{4})?\b|{{postcode}})
  |(?:(?:,| in) {{town}}(?: {{town}})?){1,2}(?:,? (?-i:[A-Z]{2})\b)?)?

# An address that starts a word. It is sought only in a text with a digit.
address:
  - '{{house}}(?:,?\s{1,2}{{place}}){2,10}?,?\s{1,2}(?:{{postcode}}|(?-i:[A-Z]{2}),? \d{5}(?:-\d{4})?\b)'
  - '{{house}}(?:,\s{{town}}(?: {{town}}){0,2}){2,4}[ -]\d{6}\b'
  - '(?:{{unit}},? )?\d{1,6}[a-z]?,? (?:{{place}} ){1,3}{{street}}{{end}}'
  - 'p\.? ?o\.? box \d{1,6}{{end}}'

# What is said to be an address, which is the one group. It minds its case, and is sought only after `may_be_stated`.
may_be_stated: ddress| live | to \d
stated: |
  (?:(?<!mail )(?<!MAIL )(?<!web )(?<!IP )[Aa]ddress(?: is:?|:)|\bI live at
  |\b(?:ship|deliver|send)(?: it| them)? to(?= \d{1,5} [A-Z])) {1,2}
  ((?:[A-Z][a-z]|\d)[\w'-]{0,24}(?:,? (?!I\b)[A-Z\d][\w'-]{0,24}){1,10})

# What parts an address into its street and its town, which a reply may give alone.
breaks: '[,\n]|\b(?:apt|flat|unit|suite)\b|\S*\d\S*'
# The words that a stand-in for an address keeps.
address_words: >
  street st avenue ave road rd drive dr lane ln boulevard blvd court ct place pl terrace close crescent square way
  circle apt apartment flat unit suite floor po box in

# How a whole address is told from the words around it, as a call's argument.
introduced: '(?:to|at|use|address(?: is)?|new|old|instead|here):?\s*\Z'
not_house: '(?:order|number|no\.?|ref|id|#):? ?\Z'
units: flat unit apt apartment room suite box
links: of upon de la le du del van der
shortened: st rd ave blvd dr ln ct pl apt ste
# Words that may have a capital, and are no part of one.
ends: orders?|cancel|refund|track|e-?mail|phone|tel|thanks?|thx|cheers|regards|best|kind|sincerely|sorry|asap|instead|plz
