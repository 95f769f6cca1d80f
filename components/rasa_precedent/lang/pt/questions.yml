opening: |
  ^\W*(?:(?:e|olá|oi)\W+)*(?:quando|onde|como|quant[oa]s?|qual|posso|vocês têm)
joint: |
  (?:[,;] ?(?:e )?| e )(?=(?:quando|onde|como|quant[oa]s?|qual|posso|vocês)\b)
refers_back: |
  ^\W*e|isso|esse|essa
automatic: |
  resposta automática|mensagem automática|fora do escritório.{0,160}(?:regresso|retorno|urgente)
