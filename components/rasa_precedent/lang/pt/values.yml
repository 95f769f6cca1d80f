numerals: {zero: 0, um: 1, uma: 1, dois: 2, duas: 2, três: 3, quatro: 4, cinco: 5, seis: 6, sete: 7, oito: 8, nove: 9,
  dez: 10, onze: 11, doze: 12, treze: 13, catorze: 14, quatorze: 14, quinze: 15, dezesseis: 16, dezasseis: 16,
  dezessete: 17, dezassete: 17, dezoito: 18, dezenove: 19, dezanove: 19, vinte: 20, trinta: 30, quarenta: 40,
  cinquenta: 50, sessenta: 60, setenta: 70, oitenta: 80, noventa: 90}
ordinals: {primeiro: 1, primeira: 1, segundo: 2, terceiro: 3, terceira: 3}
scales: {cem: 100, cento: 100, duzentos: 200, trezentos: 300, quatrocentos: 400, quinhentos: 500, seiscentos: 600,
  setecentos: 700, oitocentos: 800, novecentos: 900, mil: 1000, milhão: 1000000, milhões: 1000000}
not_numerals: (?<!ta e )(?<!vinte e )uma?(?! (?:euro|real|hora|pessoa|unidade|milhão))|(?<=por )cento
ordinal_suffix: \.?[ºª]
between_numerals: ' | e '
after_scale: ' (?:e )?'
thousands_marks: .
scaled: mil|milhão|milhões

named_days: {hoje: today, hoje à noite: tonight, esta noite: tonight, amanhã: tomorrow, amanha: tomorrow,
  depois de amanhã: day_after_tomorrow, ontem: yesterday, anteontem: day_before_yesterday}
weekdays: {segunda-feira: 1, segunda: 1, terça-feira: 2, terça: 2, quarta-feira: 3, quarta: 3, quinta-feira: 4,
  quinta: 4, sexta-feira: 5, sexta: 5, sábado: 6, sabado: 6, domingo: 7}
months: {janeiro: 1, fevereiro: 2, março: 3, abril: 4, maio: 5, junho: 6, julho: 7, agosto: 8, setembro: 9, outubro: 10,
  novembro: 11, dezembro: 12}
shifts: {este: this, esta: this, neste: this, nesta: this, próximo: next, próxima: next, que vem: next, passado: last,
  passada: last, último: last, última: last}
units: {dia: day, dias: day, semana: week, semanas: week, mês: month, meses: month}
day_first: true

named_times: {meio-dia: noon, meia-noite: midnight}
quarters: {e meia: 30, e um quarto: 15}
parts: {manhã: morning, madrugada: morning, tarde: afternoon, noite: night}

part_behind: '(?: (?:da|de|à) <part_after>)?'
hours: ' ?h(?:oras?|s)?'
currency: reais|real|euros?|dólar(?:es)?|brl
count: (?:uma?|<number>)

forms:
  number:
    decimal_words: <number> vírgula <tenths>
  money:
    currency_code: (?:r\$|brl) ?<number>
    currency_word:
      - <number> ?{{currency}}
      - '<number> {{currency}} e <hundredths>(?: (?:centavos|cêntimos))?'
    cents: <hundredths> (?:centavos?|cêntimos?)
  date:
    named_day: <named_day>
    weekday: <weekday>(?! via| vez)
    shifted_weekday:
      - <shift> <weekday>
      - <weekday> <shift>
    weekday_of_week:
      - <weekday> da <shift> semana
      - <weekday> da semana <shift>
    day_of_month:
      - (?<!bom )dia <day>(?! de )
      - <day> do <shift> mês
    month_day:
      - <day> (?:de )?<month>
      - <day> (?:de )?<month> (?:de )?<year>
    from_now: (?:em|daqui a|dentro de) {{count}} <unit>
    ago:
      - há {{count}} <unit>
      - '{{count}} <unit> atrás'
  time:
    named_time: <named_time>
    oclock:
      - (?<!em )(?<!até )<hour> ?h(?:<minute>)?{{part_behind}}
      - (?<=às )<hour>(?![:.,h]\S| e ){{hours}}?{{part_behind}}
      - <hour>{{hours}}? da <part_after>
    hour_minute: <hour>:<minute>{{part_behind}}
    quarter: <hour>{{hours}}? <quarter>{{part_behind}}
