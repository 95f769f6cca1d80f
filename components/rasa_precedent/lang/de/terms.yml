threshold: '\b(?:ab|über|unter|mindestens|mehr als|weniger als)(?: einem \w+ von)? ?'
former: '\b(?:statt|anstatt|früher|bisher|nicht mehr|nicht) ?'
percent: ' ?(?:%|prozent\b)'
range: ' ?(?:-|–|bis|oder) ?'
periods:
  min: '[ -]?minuten?\b'
  hour: '[ -]?stunden?\b'
  day: '[ -]?(?:werk|arbeits|kalender)?tag(?:en?)?\b'
  week: '[ -]?wochen?\b'
  month: '[ -]?monat(?:en?)?\b'
  year: '[ -]?jahr(?:en?)?\b'
named_period: (?:selben|gleichen|nächsten) (?:werk)?tag
weekday: (?:mon|diens|donners|frei|sams|sonn)tags?|mittwochs?
free: (?:versand)?kosten(?:los|frei)\w*|gratis|umsonst|portofrei|ohne aufpreis
