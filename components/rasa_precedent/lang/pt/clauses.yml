clause_end: ' (?=mas )'
condition: ^se|caso|quando|assim que|desde que|até que|antes de|depois (?:de|que)|após|a menos que
asks: ^(?:(?:e|então|olá|claro) )*(?:qual|quais|como posso|onde|em que|o que|poderia|pode me|você poderia|mais alguma|algo mais)
requests: me (?:informe|envie|passe|diga|confirme|mande)|(?:informe|envie|diga|indique)-(?:me|nos)|precis(?:o|amos|ar) d[eoa]
purpose: para (?:\w+ ?){1,5}$
has_verb: é|são|está|estão|foi|tem|temos|pode|vai|não
feeling: sinto|lament\w+|desculp\w+|obrigad[oa]|agradec\w+|agradeço|feliz|espero|prazer|entendo|ajudar
embedded: que (?:\w+ ){0,3}(?:é|são|está|foi|não)
policy: (?:envi|aceit|cobr|reembols|entreg|troc)amos|(?:oferec|vend|devolv)emos|garantia|descontos?|em estoque|esgotad[oa]s?
ended: descontinuad[oa]|expirad[oa]|expirou|deixamos de
restricts: só|apenas|somente|exceto|mas
verdict: ^\W*(?:sim|não(?=\W*$)|infelizmente não)
agrees: ^\W*(?:claro|com certeza|sem dúvida)
exception: só (?:desta|dessa) vez|uma exceção|excepcionalmente|(?:como|de) cortesia
favour: pode ficar com|por nossa conta|de brinde|como compensação
personal: (?:para|pra) (?:você|si)|(?:seu|este) pedido|(?:vou|posso) (?:te|lhe)
change: a partir de (?:hoje|agora)|não \w+ mais|já não|agora (?:é|são|custa|leva)|mudou
dangles: (?:o|a|os|as|um|uma|e|ou|mas|de|seu|sua|se|porque|que)[.!?]*$
refers_back: ^(?:isso|isto|ele|ela|eles|elas|senão)
telling: antes|depois|após|desde|até|acima|abaixo|todos|cada|sempre
