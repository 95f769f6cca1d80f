numerals: {cero: 0, uno: 1, un: 1, una: 1, dos: 2, tres: 3, cuatro: 4, cinco: 5, seis: 6, siete: 7, ocho: 8, nueve: 9,
  diez: 10, once: 11, doce: 12, trece: 13, catorce: 14, quince: 15, dieciséis: 16, diecisiete: 17, dieciocho: 18,
  diecinueve: 19, veinte: 20, veintiuno: 21, veintiún: 21, veintidós: 22, veintitrés: 23, veinticuatro: 24,
  veinticinco: 25, veintiséis: 26, veintisiete: 27, veintiocho: 28, veintinueve: 29, treinta: 30, cuarenta: 40,
  cincuenta: 50, sesenta: 60, setenta: 70, ochenta: 80, noventa: 90}
ordinals: {primero: 1, primer: 1, primera: 1, segundo: 2, segunda: 2, tercero: 3, tercer: 3, tercera: 3}
scales: {cien: 100, ciento: 100, doscientos: 200, trescientos: 300, cuatrocientos: 400, quinientos: 500,
  seiscientos: 600, setecientos: 700, ochocientos: 800, novecientos: 900, mil: 1000, millón: 1000000, millones: 1000000}
not_numerals: (?<!la )una?(?! (?:euro|peso|dólar|persona|unidad|millón))|(?<=por )ciento
ordinal_suffix: \.?[ºª]
between_numerals: ' | y '
after_scale: ' '
thousands_marks: .
scaled: mil|millón|millones

named_days: {hoy: today, esta mañana: today, esta tarde: today, esta noche: tonight, mañana: tomorrow,
  pasado mañana: day_after_tomorrow, ayer: yesterday, anoche: yesterday, anteayer: day_before_yesterday}
weekdays: {lunes: 1, martes: 2, miércoles: 3, miercoles: 3, jueves: 4, viernes: 5, sábado: 6, sabado: 6, domingo: 7}
months: {enero: 1, febrero: 2, marzo: 3, abril: 4, mayo: 5, junio: 6, julio: 7, agosto: 8, septiembre: 9, setiembre: 9,
  octubre: 10, noviembre: 11, diciembre: 12}
shifts: {este: this, esta: this, próximo: next, próxima: next, proximo: next, que viene: next, pasado: last,
  pasada: last}
units: {día: day, días: day, dias: day, semana: week, semanas: week, mes: month, meses: month}
day_first: true

named_times: {mediodía: noon, medianoche: midnight}
quarters: {y media: 30, y cuarto: 15, menos cuarto: -15}
parts: {mañana: morning, madrugada: morning, tarde: afternoon, noche: night}

part_behind: '(?: (?:de|por) la <part_after>)?'
currency: euros?|pesos?|dólar(?:es)?|soles|libras?|mxn|ars|cop|clp
count: (?:una?|<number>)

forms:
  number:
    decimal_words: <number> coma <tenths>
  money:
    currency_word:
      - <number> ?{{currency}}
      - '<number> {{currency}} (?:con|y) <hundredths>(?: (?:céntimos|centavos))?'
    cents: <hundredths> (?:céntimos?|centavos?)
  date:
    named_day: (?<!la )<named_day>
    weekday: <weekday>
    shifted_weekday:
      - <shift> <weekday>
      - <weekday> <shift>
    weekday_of_week:
      - <weekday> de (?:la )?<shift> semana
      - <weekday> de la semana <shift>
    day_of_month:
      - el día <day>(?! de )
      - <day> del? <shift> mes
    month_day:
      - <day> (?:de )?<month>
      - <day> (?:de )?<month> (?:del? )?<year>
    from_now: (?:en|dentro de) {{count}} <unit>
    ago: hace {{count}} <unit>
  time:
    named_time: <named_time>
    oclock:
      - '(?<=las )<hour>(?![:.,]\S| y | menos )(?: ?h| horas| en punto)?{{part_behind}}'
      - '<hour>(?: en punto| de la <part_after>)'
    hour_minute: '<hour>:<minute>(?: ?h| horas)?{{part_behind}}'
    quarter: <hour> <quarter>{{part_behind}}
