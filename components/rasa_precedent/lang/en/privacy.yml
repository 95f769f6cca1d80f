# For telling personal values from other figures, and for quoting a call in a reply.

# After these a figure is a quantity, and after `article` a short code is a product.
measure: |
  (?:st|nd|rd|th|s|x|k|[kmc]?m|[km]?g|lbs?|oz|ml|l|[kmgt]b|[kmg]?hz|[kw]|v|mah|ft|in|hrs?|h|mins?|yrs?|yo|pcs?|mph
  |(?:sec|second|minute|hour|day|week|month|year|night|inch|inche|metre|meter|kilometer|gram|pound|thread|word)s?
  |percent|degrees|feet|characters|digits?|business|working)\b|[%°]
article: \b(?:the|our|an?|new) (?:[a-z]{2,} )?\Z
# Two capitals before a number are an airline's in a text about `flying`, unless they are one of these.
flying: fl[yi]|flt|plane|airport|board|delay|depart|land|crew|gate
not_airlines: ID OK NO TO AT IS OF IN ON MY US UK EU
# A run of digits that is a phone number with no label, and the regions in which toll-free numbers are looked up.
bare_phone: 0[1-9]\d{9}
phone_regions: US AU GB
# A time with one letter, as in "530p". Its case counts, since 12A is a seat.
short_time: '[0-2]?\d(?:(?:[.]?[0-5]\d)?(?-i:[ap])|:[0-5]\d[ap])\b'
# To save time, the forms of values.yml are tried only on a text in lower case that has one of these or a currency sign.
may_have_sum: '(?<![a-z])(?:{{values.currency}}|rs|cents?|pence)(?![a-z])|¢'
may_have_date_or_time: |
  \d:\d|\d ?[ap]\.?m|(?<![a-z])(?:jan|feb|mar(?:ch)?(?![a-z])|apr|may(?![a-z])|ju[nl]|aug|sep|oct|nov|dec)
# What two spellings of one date differ by.
date_filler: '(?<=\d)(?:st|nd|rd|th)\b|\b(?:of|the) '

# The row of a result that a customer picks.
option: ' (?:one|option|of)\b'
picks: {1: '\bfirst{{option}}', 2: '\bsecond{{option}}', 3: '\bthird{{option}}', 4: '\bfourth{{option}}',
  5: '\bfifth{{option}}', last: '\blast{{option}}'}
# After this a status is quoted whichever it is.
introduces_status: ':|status is'
# A denial before this does not reach a word after it.
ends_denial: '\b(?:and|but)\b|[,.]'
# "a" becomes "an" before a quote that starts with one of these characters.
indefinite: [a, an, aeioAEIO8]

# The ways in which a reply may write a call's date or time. Templates keep their names, so never rename one.
months: [January, February, March, April, May, June, July, August, September, October, November, December]
day_suffixes: {1: st, 2: nd, 3: rd, 21: st, 22: nd, 23: rd, 31: st, other: th}
date_forms:
  month-day: '{month} {day}'
  month-nth: '{month} {nth}'
  day-month: '{day} {month}'
  nth-month: '{nth} {month}'
  nth-of-month: '{nth} of {month}'
  mon-day: '{month:.3} {day}'
  day-mon: '{day} {month:.3}'
  month-day-year: '{month} {day}, {year}'
  day-month-year: '{day} {month} {year}'
halves: [am, pm]
