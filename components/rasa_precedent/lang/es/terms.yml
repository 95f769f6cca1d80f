threshold: '\b(?:a partir de|más de|menos de|superiores? a|inferiores? a|al menos) ?'
former: '\b(?:en (?:vez|lugar) de|antes era|ya no) ?'
percent: ' ?(?:%|por ciento\b)'
range: ' ?(?:-|–|a|o|y) ?'
periods:
  min: ' ?minutos?\b'
  hour: ' ?horas?\b'
  day: ' ?d[ií]as?\b'
  week: ' ?semanas?\b'
  month: ' ?mes(?:es)?\b'
  year: ' ?años?\b'
named_period: mismo día|día siguiente
weekday: lunes|martes|miércoles|jueves|viernes|sábados?|domingos?
free: gratis|gratuit[oa]s?|sin (?:cost[eo]|cargo)
