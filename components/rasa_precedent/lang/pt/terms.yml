threshold: '\b(?:a partir de|acima de|abaixo de|mais de|menos de|pelo menos) ?'
former: '\b(?:em vez de|ao invés de|antes era) ?'
percent: ' ?(?:%|por cento\b)'
range: ' ?(?:-|–|a|ou|e) ?'
periods:
  min: ' ?minutos?\b'
  hour: ' ?horas?\b'
  day: ' ?dias?\b'
  week: ' ?semanas?\b'
  month: ' ?(?:mês|meses)\b'
  year: ' ?anos?\b'
named_period: mesmo dia|dia seguinte
weekday: (?:segunda|terça|quarta|quinta|sexta)s?(?:-feiras?)?|sábados?|domingos?
free: grátis|gratuit[oa]s?|sem custos?|de graça
