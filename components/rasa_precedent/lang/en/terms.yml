# How a seller's terms are stated. text/values.py finds the numbers, sums and times that these stand beside.

# Before a sum.
threshold: \b(?:over|above|under|below|least|more than|less than) ?
# Before a value that no longer holds.
former: |
  (?:\b(?:instead of|rather than|(?:up|down) from|used to (?:be|cost|take)|previously|formerly|no longer|not|was)
  |\bfrom(?= \S+(?: \w+)? to [$€£]?\d)(?<=ed from)) ?

# After a number.
percent: ' ?(?:%|percent\b)'
range: ' ?(?:-|–|~|to|or) ?'
period_gap: '[ -]?(?:(?:working|business|calendar) )?'
periods:
  min: '{{period_gap}}min(?:ute)?s?\b'
  hour: '{{period_gap}}hours?\b'
  day: '{{period_gap}}days?\b'
  week: '{{period_gap}}weeks?\b'
  month: '{{period_gap}}months?\b'
  year: '{{period_gap}}years?\b'

named_period: (?:same|next)[ -]day
weekday: (?:mon|tues|wednes|thurs|fri|satur|sun|week)days?
free: |
  (?<!feel )(?<!toll[ -])(?<![a-z]-)free(?! to)|no (?:extra |additional )?(?:charge|cost|fee)|complimentary
  |costs? (?:you )?nothing
