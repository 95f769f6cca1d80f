# Model-written. The English file explains the keys.
requests:
  cancel: |
    cancela {id}
    quiero cancelar {id}
    pueden anular {id}
    hay que cancelar {id}
    ya no quiero el pedido
    quisiera anular mi compra
    por favor cancelen {id}
    solicito la cancelación de {id}
    ¿todavía puedo cancelar {id}
    no me envíen {id}
    me arrepentí de {id}
    necesito cancelar un pedido
  refund: |
    quiero el reembolso de {id}
    devuélvanme el dinero
    reembolsa {id}
    quiero que me devuelvan {sum}
    solicito un reembolso
    quiero devolver {id}
    ¿me pueden reembolsar {id}
    necesito la devolución del importe
  address: |
    cambia la dirección de {id}
    envía {id} a {address}
    mi nueva dirección es {address}
  track: |
    dónde está {id}
    cuándo llega mi pedido
    ya se envió {id}
    cómo va {id}
unserved: |
  quiero {id} en otro color
  necesito una talla más en {id}
  quiero cambiar {id} por otro
  envíenme un reemplazo
  añade otro artículo a {id}
  cambia la cantidad de {id}
  necesito la factura de {id}
  envuelvan {id} para regalo
  pasa {id} a envío urgente
  elimina mi cuenta
  llámenme
  quiero un cupón
asks: |
  se canceló {id}
  ya está cancelado mi pedido
  me han reembolsado {id}
  qué pasa si cancelo
  cuesta algo cancelar
  cuánto tarda un reembolso
  por qué se canceló {id}
  quizá lo cancele más tarde
keeps: |
  no canceles {id}
  deja {id} como está
  me quedo con {id}
  no quiero un reembolso
  que {id} siga adelante
remarks: |
  gracias
  buenos días
  es sobre {id}
  el número es {id}
  fue un error
  lo pedí ayer
frames:
  wishes: ["{do}", "quiero {do}", "puede {do}"]
  asks: ["qué pasa al {do}", "cuánto se tarda en {do}", "debería {do}"]
  keeps: ["no quiero {do}", "no hace falta {do}"]

joints: y luego|y(?= [a-záéíóú]{2})|pero|además|porque|aunque
in_list: y|también|ambos|pedidos?|número|por favor|gracias
disowns: en (?:vez|lugar) del?
corrects: quería decir|perdón|me equivoqué|mejor dicho
refers_back: lo|eso|el pedido|\w+[aáeé]rlo
other_labels: (?:código postal|teléfono|móvil|tarjeta|factura|seguimiento|cliente|cupón|artículo)(?:\W+(?:número|es))*
