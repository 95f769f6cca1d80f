opening: |
  ^\W*(?:(?:y|hola)\W+)*(?:qué|cuándo|dónde|cómo|cuánt[oa]s?|cuál|puedo|tienen|hay)
joint: |
  (?:[,;] ?(?:y )?| y )(?=¿|(?:qué|cuándo|dónde|cómo|cuánt[oa]s?|cuál|puedo|tienen|hay)\b)
refers_back: |
  ^\W*y|eso|ese|esa
automatic: |
  respuesta automática|mensaje automático|fuera de la oficina.{0,160}(?:regreso|vuelta|urgente)
