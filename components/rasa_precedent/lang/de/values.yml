numerals: {null: 0, eins: 1, ein: 1, eine: 1, zwei: 2, zwo: 2, drei: 3, vier: 4, fünf: 5, sechs: 6, sieben: 7, acht: 8,
  neun: 9, zehn: 10, elf: 11, zwölf: 12, dreizehn: 13, vierzehn: 14, fünfzehn: 15, sechzehn: 16, siebzehn: 17,
  achtzehn: 18, neunzehn: 19, zwanzig: 20, dreißig: 30, vierzig: 40, fünfzig: 50, sechzig: 60, siebzig: 70, achtzig: 80,
  neunzig: 90, einundzwanzig: 21, zweiundzwanzig: 22, dreiundzwanzig: 23, vierundzwanzig: 24, fünfundzwanzig: 25,
  sechsundzwanzig: 26, siebenundzwanzig: 27, achtundzwanzig: 28, neunundzwanzig: 29, einunddreißig: 31,
  zweiunddreißig: 32, dreiunddreißig: 33, vierunddreißig: 34, fünfunddreißig: 35, sechsunddreißig: 36,
  siebenunddreißig: 37, achtunddreißig: 38, neununddreißig: 39, einundvierzig: 41, zweiundvierzig: 42,
  dreiundvierzig: 43, vierundvierzig: 44, fünfundvierzig: 45, sechsundvierzig: 46, siebenundvierzig: 47,
  achtundvierzig: 48, neunundvierzig: 49, einundfünfzig: 51, zweiundfünfzig: 52, dreiundfünfzig: 53, vierundfünfzig: 54,
  fünfundfünfzig: 55, sechsundfünfzig: 56, siebenundfünfzig: 57, achtundfünfzig: 58, neunundfünfzig: 59,
  einundsechzig: 61, zweiundsechzig: 62, dreiundsechzig: 63, vierundsechzig: 64, fünfundsechzig: 65,
  sechsundsechzig: 66, siebenundsechzig: 67, achtundsechzig: 68, neunundsechzig: 69, einundsiebzig: 71,
  zweiundsiebzig: 72, dreiundsiebzig: 73, vierundsiebzig: 74, fünfundsiebzig: 75, sechsundsiebzig: 76,
  siebenundsiebzig: 77, achtundsiebzig: 78, neunundsiebzig: 79, einundachtzig: 81, zweiundachtzig: 82,
  dreiundachtzig: 83, vierundachtzig: 84, fünfundachtzig: 85, sechsundachtzig: 86, siebenundachtzig: 87,
  achtundachtzig: 88, neunundachtzig: 89, einundneunzig: 91, zweiundneunzig: 92, dreiundneunzig: 93, vierundneunzig: 94,
  fünfundneunzig: 95, sechsundneunzig: 96, siebenundneunzig: 97, achtundneunzig: 98, neunundneunzig: 99}
ordinals: {erste: 1, ersten: 1, zweite: 2, zweiten: 2, dritte: 3, dritten: 3, vierte: 4, vierten: 4, fünfte: 5,
  fünften: 5, sechste: 6, sechsten: 6, siebte: 7, siebten: 7, achte: 8, achten: 8, neunte: 9, neunten: 9, zehnte: 10,
  zehnten: 10}
scales: {hundert: 100, tausend: 1000, million: 1000000, millionen: 1000000}
# Number words run together, as in "zweihundertelf".
compounds: true
not_numerals: eine?(?! (?:euro|cent|uhr|person|stück|million))|achten?(?= (?:sie|auf|darauf))
between_numerals: ' '
after_scale: ' (?:und )?'
thousands_marks: .
scaled: hundert|tausend|mio|million(?:en)?

named_days: {heute: today, heute abend: tonight, morgen: tomorrow, übermorgen: day_after_tomorrow, gestern: yesterday,
  vorgestern: day_before_yesterday}
weekdays: {montag: 1, dienstag: 2, mittwoch: 3, donnerstag: 4, freitag: 5, samstag: 6, sonnabend: 6, sonntag: 7}
months: {januar: 1, jänner: 1, februar: 2, märz: 3, april: 4, mai: 5, juni: 6, juli: 7, august: 8, september: 9,
  oktober: 10, november: 11, dezember: 12}
shifts: {diesen: this, diese: this, dieser: this, diesem: this, dieses: this, kommenden: this, nächsten: next,
  nächste: next, nächster: next, kommende: next, letzten: last, letzte: last, letzter: last, vergangenen: last,
  vorigen: last}
units: {tag: day, tage: day, tagen: day, woche: week, wochen: week, monat: month, monate: month, monaten: month}
day_first: true

named_times: {mitternacht: midnight}
quarters: {halb: -30, viertel nach: 15, viertel vor: -15, dreiviertel: -15}
parts: {morgens: morning, früh: morning, vormittags: morning, vormittag: morning, mittags: noon, mittag: noon,
  nachmittags: afternoon, nachmittag: afternoon, abends: evening, abend: evening, nachts: night, nacht: night}

part_before: '(?:<part> (?:um |gegen )?)?'
part_behind: '(?: (?:am |in der )?<part_after>)?'
currency: euros?|franken|dollar|pfund
count: (?:eine[mr]|<number>)

forms:
  number:
    decimal_words: <number> komma <tenths>
  money:
    currency_word:
      - <number> ?{{currency}}
      - <number>,- ?(?:€|{{currency}})
      - '<number> {{currency}} (?:und )?<hundredths>(?: cent)?(?=\W*$|(?<=cent))'
    cents: <hundredths> ?(?:cent|ct)
  date:
    named_day: (?<!guten )(?<!am )(?<!heute )<named_day>
    weekday: <weekday>
    shifted_weekday: <shift> <weekday>
    weekday_of_week:
      - <weekday>,? <shift> woche
      - <shift> woche,? (?:am )?<weekday>
    day_of_month:
      - (?<=am )<day>\.(?! ?\S*\d)
      - <day>\.? <shift> monats
    month_day:
      - <day>\.? ?<month>
      - <day>\.? ?<month> <year>
    from_now: in {{count}} <unit>
    ago: vor {{count}} <unit>
  time:
    named_time: <named_time>
    oclock: '{{part_before}}<hour> ?uhr(?: <minute>)?{{part_behind}}'
    hour_minute: '{{part_before}}<hour>:<minute>(?: ?uhr)?{{part_behind}}'
    bare_hour: '{{part_before}}<hour>(?!:\S)(?: ?uhr)?{{part_behind}}'
    quarter: '{{part_before}}<quarter> <hour>{{part_behind}}'
