numerals: {zéro: 0, un: 1, une: 1, deux: 2, trois: 3, quatre: 4, cinq: 5, six: 6, sept: 7, huit: 8, neuf: 9, dix: 10,
  onze: 11, douze: 12, treize: 13, quatorze: 14, quinze: 15, seize: 16, dix-sept: 17, dix-huit: 18, dix-neuf: 19,
  vingt: 20, trente: 30, quarante: 40, cinquante: 50, soixante: 60, septante: 70, huitante: 80, quatre-vingts: 80,
  quatre-vingt: 80, nonante: 90, soixante et onze: 71, soixante-dix: 70, soixante-onze: 71, soixante-douze: 72,
  soixante-treize: 73, soixante-quatorze: 74, soixante-quinze: 75, soixante-seize: 76, soixante-dix-sept: 77,
  soixante-dix-huit: 78, soixante-dix-neuf: 79, quatre-vingt-dix: 90, quatre-vingt-onze: 91, quatre-vingt-douze: 92,
  quatre-vingt-treize: 93, quatre-vingt-quatorze: 94, quatre-vingt-quinze: 95, quatre-vingt-seize: 96,
  quatre-vingt-dix-sept: 97, quatre-vingt-dix-huit: 98, quatre-vingt-dix-neuf: 99}
ordinals: {premier: 1, première: 1, deuxième: 2, troisième: 3}
scales: {cent: 100, cents: 100, mille: 1000, million: 1000000, millions: 1000000}
not_numerals: (?<!te et )(?<!vingt et )(?<!-)une?(?! (?:euro|heure|personne|million))|(?<=pour )cent|(?<=état )neuf
ordinal_suffix: er|ère|ème|e
between_numerals: '[ -]|[ -]et[ -]'
after_scale: '[ -]'
thousands_marks: '. '
scaled: mille|millions?

named_days: {aujourd'hui: today, ce matin: today, cet après-midi: today, ce soir: tonight, demain: tomorrow,
  après-demain: day_after_tomorrow, hier: yesterday, avant-hier: day_before_yesterday}
weekdays: {lundi: 1, mardi: 2, mercredi: 3, jeudi: 4, vendredi: 5, samedi: 6, dimanche: 7}
months: {janvier: 1, février: 2, fevrier: 2, mars: 3, avril: 4, mai: 5, juin: 6, juillet: 7, août: 8, aout: 8,
  septembre: 9, octobre: 10, novembre: 11, décembre: 12, decembre: 12}
shifts: {ce: this, cette: this, prochain: next, prochaine: next, dernier: last, dernière: last}
units: {jour: day, jours: day, semaine: week, semaines: week, mois: month}
day_first: true

named_times: {midi: noon, minuit: midnight}
quarters: {et demie: 30, et quart: 15, moins le quart: -15}
parts: {matin: morning, après-midi: afternoon, soir: evening, nuit: night}

part_behind: "(?: (?:du |de l'|de la )<part_after>)?"
hours: ' ?h(?:eures?)?'
currency: euros?|francs?|dollars?|livres sterling
count: (?:une?|<number>)

forms:
  number:
    decimal_words: <number> virgule <tenths>
  money:
    currency_word:
      - <number> ?{{currency}}
      - '<number> {{currency}} (?:et )?<hundredths>(?: centimes)?(?=\W*$|(?<=centimes))'
    cents: <hundredths> centimes?
  date:
    named_day: <named_day>
    weekday: <weekday>
    shifted_weekday:
      - <shift> <weekday>
      - <weekday> <shift>
    weekday_of_week: <weekday> de la semaine <shift>
    day_of_month: <day> du mois <shift>
    month_day:
      - <day> <month>
      - <day> <month> <year>
    from_now: dans {{count}} <unit>
    ago: il y a {{count}} <unit>
  time:
    named_time: (?<!après-)<named_time>
    oclock: '(?<!sous )(?<!en )(?<!dans )(?<!les )<hour>{{hours}}(?: ?<minute>)?{{part_behind}}'
    quarter: <hour>{{hours}} <quarter>{{part_behind}}
