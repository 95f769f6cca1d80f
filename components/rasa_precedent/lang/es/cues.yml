asks_to_undo: deshacer\w*|deshaz\w*|revertir\w*|reactivar\w*|no quería (?:hacerlo|cancelar\w*)
withdraws: |
  cambi(?:ado|é) de (?:idea|opinión)|olvíd[ae]lo|déj[ae]lo|da igual|me lo quedo|mejor no
  |no (?:lo |la )?(?:cancel|anul|reembols|hag)\w+|(?:ya )?no quiero (?:cancelar\w*|anular\w*|el reembolso)
means_another: otr[oa]|diferente|equivocad[oa]|segundo pedido|no (?:es )?es[et]e?
adds: también|además|ambos|los dos|^\W*(?:\w+\W+)?y
switches: en (?:vez|lugar)|mejor|en realidad|prefiero
insists: de todos modos|de todas formas|igualmente|otra vez|sí quiero|adelante
is_question: ^\W*(?:qué|cuándo|dónde|por qué|cómo|quién|cuál|cuánt[oa]s?)|¿\w*
is_pleasantry: gracias|adiós|hasta luego|eso es todo|ok|vale|genial|perfecto|entendido
acknowledges: ^\W*(?:ok|vale|bueno|de acuerdo)\W+(?:\w+\W+)?gracias|^\W*ah\W+vale\W*$
agrees: ^\W*(?:\w+\W+){0,2}(?:s[ií]|claro|vale|dale|ok|por favor|correcto|adelante|de acuerdo|perfecto)
stalls: un (?:momento|segundo|minuto)|esper[ae]|déj[ae]me (?:ver|mirar|buscar|pensar)|m+m|no estoy segur[oa]
asks_for_news: novedad(?:es)?|noticias?|aprobad[oa]|sigo esperando|^\W*hola(?=\?)
asks_for_outcome: '(?:ha funcionado|funcionó|se (?:hizo|ha hecho|procesó)|ya está(?: hecho)?)(?=\?)|^\W*(?:\w+\W+){0,2}novedad(?:es)?\W*$'
asks_how_long: 'cuánto (?:tiempo )?tarda(?:rá)?(?: eso)?\W*$'
is_unfinished: ^[a-záéíóúñ -]{0,40}\b(?:es|el|mi|y)[\s:.…]*$
asks_why: por qué|motivo|razón
wants_part: |
  parte|parcial\w*|mitad|tercio|\d ?%|por ciento|la diferencia|{{subtracts}}|no todo|s[oó]lo (?:el |los )?(?:envío|gastos|uno)
  |gastos de envío
subtracts: menos|excepto|salvo|descont\w+|cada un[oa]
wants_all: todo|completo|entero|íntegro|total
paid: '(?:pagué|pagado|costó|cuesta|cobraron|precio|era)(?: (?:de|es|fue|unos))*'
before_sum: me|solo|sólo|quiero|acepto|reembolso de|devuélv[ae]me|reembóls[ae]me
after_sum: de|del|por|para|gracias
currencies: {$: dólar|peso, €: euro, £: libra}
joins_ids: \by\b|\bpedido\b
common_terms: pedido cambiar el la de
email: 'correo(?: electrónico)?|e-?mail'
farewell: adiós|hasta (?:luego|pronto)|buen día|de nada|un placer|con gusto
offers_contact: escr[ií]b|contact|llam|llám|teléfono|correo
