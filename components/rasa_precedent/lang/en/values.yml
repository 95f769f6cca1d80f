# How numbers, money, dates and times are written. docs/languages.md explains the tables and the forms.

numerals: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
  eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18,
  nineteen: 19, twenty: 20, thirty: 30, forty: 40, fourty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80,
  ninety: 90, a couple: 2}
ordinals: {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10,
  eleventh: 11, twelfth: 12, thirteenth: 13, fourteenth: 14, fifteenth: 15, sixteenth: 16, seventeenth: 17,
  eighteenth: 18, nineteenth: 19, twentieth: 20, thirtieth: 30}
scales: {dozen: 12, a dozen: 12, hundred: 100, a hundred: 100, thousand: 1000, a thousand: 1000, a grand: 1000,
  lakh: 100000, million: 1000000, a million: 1000000, billion: 1000000000}
short_scales: {k: 1000, grand: 1000, bn: 1000000000}
ordinal_suffix: st|nd|rd|th
between_numerals: '[ -]'
after_scale: '[ -]|,? and '
scaled: k|m|bn|grand|hundred|thousand|lakh|million|billion

named_days: {today: today, later today: later_today, this morning: today, this afternoon: today, tonight: tonight,
  tonite: tonight, this evening: tonight, tomorrow: tomorrow, tommorow: tomorrow, tomorow: tomorrow, tmrw: tomorrow,
  day after tomorrow: day_after_tomorrow, yesterday: yesterday, last night: yesterday,
  day before yesterday: day_before_yesterday}
weekdays: {monday: 1, mon: 1, tuesday: 2, tues: 2, tue: 2, wednesday: 3, wed: 3, thursday: 4, thurs: 4, thur: 4, thu: 4,
  friday: 5, fri: 5, saturday: 6, sat: 6, sunday: 7, sun: 7}
months: {january: 1, jan: 1, february: 2, feb: 2, march: 3, mar: 3, april: 4, apr: 4, may: 5, june: 6, jun: 6, july: 7,
  jul: 7, august: 8, aug: 8, september: 9, sept: 9, sep: 9, october: 10, oct: 10, november: 11, nov: 11, december: 12,
  dec: 12}
shifts: {this: this, current: this, coming: this, this coming: this, upcoming: this, next: next, following: next,
  last: last, previous: last, past: last, this past: last}
units: {day: day, days: day, week: week, weeks: week, month: month, months: month}
seldom_dates: sat sun wed

named_times: {noon: noon, midday: noon, midnight: midnight}
quarters: {half past: 30, quarter past: 15, quarter after: 15, quarter to: -15, quarter till: -15, quarter of: -15}
halves: {am: am, a.m: am, a.m.: am, pm: pm, p.m: pm, p.m.: pm}
parts: {morning: morning, noon: noon, afternoon: afternoon, evening: evening, tonight: night, night: night,
  midnight: night}

part_before: '(?:<part> (?:at |around |by )?)?'
part_behind: '(?: ?<half>| (?:in the |at |this )?<part_after>)?'
oclock: ' ?o ?[''"`]? ?clock'
year: '(?:,? ?(?:of )?<year>)'
currency_code: usd|eur|gbp|cny|rmb|inr|cad|aud|jpy|chf
currency: '{{currency_code}}|(?:us )?dollars?|bucks?|euros?|pounds?|quid|yuan|yen|rupees?|credits'

forms:
  number:
    decimal_words: <number> point <tenths>
  money:
    currency_code: (?:{{currency_code}}|rs\.?) ?<number>
    currency_word:
      - <number>[ -]?{{currency}}
      - <number> {{currency}},? (?:and )?<hundredths> (?:cents?|pence)
    cents: <hundredths> ?(?:cents?|pence|¢)
  date:
    named_day: <named_day>
    weekday: <weekday>
    shifted_weekday: <shift> <weekday>
    weekday_of_week:
      - <weekday>,? (?:of |in )?(?:the )?<shift> week
      - <shift> week(?:'s|,)? (?:on )?<weekday>
    day_of_month:
      - <ordinal>
      - <day>,? (?:day )?(?:of |in )?(?:the )?<shift> month
      - <shift> month(?:'s|,)? (?:on )?(?:the )?<day>
    month_day:
      - <month>\.? ?(?:the )?<day>
      - <month>\.? ?(?:the )?<day>{{year}}
      - <day>[ -]?(?:day )?(?:of )?<month>
      - <day>[ -]?(?:day )?(?:of )?<month>[.-]?{{year}}
    from_now:
      - '(?:in|after) (?:an?|<number>(?: of)?) <unit>'
      - '(?:an?|<number>(?: of)?) <unit> (?:from (?:now|today)|later)'
    ago: '(?:an?|<number>(?: of)?) <unit> ago'
  time:
    named_time: <named_time>
    bare_hour: '{{part_before}}<hour>(?!:\S){{part_behind}}'
    hour_minute: '{{part_before}}<hour>:<minute>(?::<second>)?{{oclock}}?{{part_behind}}'
    oclock: '{{part_before}}<hour>{{oclock}}{{part_behind}}'
    spoken: '{{part_before}}<hour>[ -]<minute>{{part_behind}}'
    quarter: '{{part_before}}<quarter> <hour>{{oclock}}?{{part_behind}}'
    minutes_past: <minute> (?:minutes? )?past <hour>{{part_behind}}
    minutes_to: <minute> (?:minutes? )?to <hour>{{part_behind}}
