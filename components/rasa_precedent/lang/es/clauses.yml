clause_end: ' (?=pero |así que |¿)'
condition: si|cuando|en cuanto|una vez|siempre que|hasta que|antes de|después de|a menos que|en caso de
asks: ^(?:¿|(?:y )?(?:qué|cuál|dónde|cómo|cuándo|quién|algo más))\w*
requests: |
  (?:ind[ií](?:ca|que)|env[ií][ae]|facil[ií]t[ae]|conf[ií]rm[ae]|p[aá]s[ae]|d[ií]ga|di|da|de)(?:me|nos)
  |necesit(?:o|amos|aré|aría)
purpose: para (?:\w+ ?){1,5}$
has_verb: es|son|está|están|ha|he|hemos|tiene|puede|puedes|no
feeling: siento|sentimos|lament\w+|disculp\w+|perd[oó]n\w*|gracias|alegr\w+|encantad[oa]|espero|placer|entiendo|ayudar\w*
embedded: que (?:\w+ ){0,3}(?:es|son|está|ha|no)
policy: (?:envi|acept|cobr|reembols|entreg|cambi)amos|(?:ofrec|vend|devolv)emos|garantía|descuentos?|en stock|agotad[oa]s?
ended: descatalogad[oa]|caducad[oa]|dejado de
restricts: solo|sólo|excepto|salvo|pero
verdict: ^\W*(?:sí|no(?=\W*$)|me temo que no|lamentablemente no)
agrees: ^\W*(?:claro|por supuesto|desde luego)
exception: (?:por|solo) esta vez|(?:una|como) excepción|excepcional(?:mente)?|(?:como|de) cortesía|gesto comercial
favour: (?:puedes? )?qued[aá]r?[ts]e(?:l[oa])|(?:por|de) nuestra cuenta|(?:te|le) regal\w+|como compensación
personal: para (?:ti|usted)|(?:tu|su|este) pedido|(?:te|le) (?:doy|hago|he)
change: a partir de (?:hoy|ahora)|ya no|ahora (?:es|son|cuesta|tarda)|ha cambiado
dangles: (?:el|la|los|las|un|una|y|o|pero|de|tu|su|si|porque|que)[.!?]*$
refers_back: ^(?:eso|esto|ese|esa|entonces)
telling: antes|después|desde|hasta|más|menos|todos|cada|siempre
