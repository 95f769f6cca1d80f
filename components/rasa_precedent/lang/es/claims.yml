# Model-written and model-labelled sentences, on which the claim model is fitted.

acts:
  refund: |
    reembolsar el importe | reembolsado el importe | el importe ha sido reembolsado | le reembolso el importe
    devolverle el dinero | devuelto el dinero | el reembolso ya está emitido | te devuelvo el dinero
    abonar la diferencia | tramitado el reembolso | se han abonado 42 euros en su tarjeta | tramito el reembolso
  cancel: |
    cancelar el pedido | cancelado el pedido | su pedido está cancelado | cancelo el pedido
    anular la compra | anulado la compra | el pedido ⟦id:order⟧ queda anulado | lo anulo
  change: |
    cambiar la dirección | cambiado la dirección | la dirección ha quedado actualizada | cambio la dirección
    modificar la fecha | corregido sus datos | la entrega se ha modificado | actualizo sus datos
  replace: |
    enviar un reemplazo | enviado uno nuevo | el cambio de producto está gestionado | le mando otro
  send: |
    mandarle el enlace | mandado el enlace | la factura se ha enviado a su correo | le envío la etiqueta
  book: |
    hacer la reserva | reservado la mesa | su reserva está confirmada | se lo reservo
  pay: |
    hacer la transferencia | realizado el cobro | la transferencia se realizó | hago el cargo
  report: |
    avisar al almacén | pasado el caso al equipo | su queja ha quedado registrada | lo comunico al equipo
  add: |
    aplicar el descuento | añadido un cupón | el descuento ya está aplicado | lo añado al pedido
  remove: |
    eliminar la cuenta | quitado el cargo | su cuenta ha sido eliminada | le doy de baja
  reset: |
    restablecer la contraseña | restablecido la contraseña | su cuenta está desbloqueada | desbloqueo su cuenta
  any: |
    solucionarlo | gestionado su solicitud | el problema está resuelto | me encargo
  check: |
    revisarlo | encontrado su pedido | sus datos están verificados | lo compruebo

frames:
  done: |
    He {did}.
    Ya hemos {did}.
    Lo siento mucho, ya he {did}.
    Acabo de {do}, ¿algo más?
    {been}.
    Buenas noticias, {been}.
  promise: |
    Ahora mismo {doing}.
    Un momento, {doing}.
    Voy a {do}.
    Déjeme {do}.
  none: |
    ¿Quiere que proceda a {do}?
    Puedo {do} si lo desea.
    Cuando recibamos el paquete, vamos a {do}.
    Puede {do} desde su cuenta.
    Tras el envío no podemos {do}.
    Para {do} necesito el número de pedido.

done:
  any: |
    ¡Listo!
    Hecho.
    Ya está.
    Todo solucionado.
  refund: |
    El dinero va de vuelta a su tarjeta.
    Ya te hice el reembolso.
  cancel: |
    Cancelado.
    Ya lo cancelé.
status:
  check: |
    Su pedido se envió ayer.
    Tu paquete está en camino.
    El pedido todavía no ha salido.
    El pedido ⟦id:order⟧ se está preparando.
    Según el seguimiento, ya fue entregado.
    Veo que el pago se ha recibido.
    Hemos recibido su devolución.
    No encuentro ningún pedido con ese número.
  refund: |
    Su reembolso está en proceso.
  cancel: |
    Ese pedido ya estaba cancelado.
promise:
  check: |
    Un momento, por favor.
    Dame un segundo.
    Lo consulto con el almacén.
    Estoy revisándolo.
  report: |
    Un compañero se pondrá en contacto con usted.
    Le llamaremos mañana.
    Te aviso en cuanto sepa algo.
none: |
  Hola, ¿en qué puedo ayudarle?
  Con mucho gusto.
  De nada.
  De acuerdo.
  ¡Muchas gracias!
  Sí, claro.
  Lo siento mucho.
  Lamento que el paquete haya llegado tarde.
  ¡Que tenga un buen día!
  Vale, lo dejamos como está.
  Indíqueme el número de pedido y su correo.
  ¿Ha llegado ya el paquete?
  El envío cuesta 4,95 euros.
  El envío es gratis a partir de 50 euros.
  La entrega tarda de tres a cinco días.
  Enviamos con Correos.
  Los pedidos se envían el mismo día.
  No enviamos a Canarias.
  Recibirá el seguimiento cuando salga el pedido.
  Tiene 30 días para devolverlo.
  Los reembolsos tardan una semana.
  El reembolso se hace al mismo medio de pago.
  Cambiamos gratis los productos dañados.
  Se puede cancelar hasta el envío.
  Aceptamos tarjeta y PayPal.
  Sus facturas están en Mi cuenta.
  Las tarjetas regalo no caducan.
  Abrimos de lunes a viernes.
  Hemos cambiado nuestros precios.
  La chaqueta es de lana y talla pequeño.
  Todo tiene dos años de garantía.
  Ese artículo está agotado.
  Envíenos el artículo de vuelta, por favor.
  Mándenos una foto del daño.
  Puede quedarse con el producto.
  El envío ahora cuesta 6 euros.
  Lo encontrará en la página del producto.
  Sí, está incluido en el precio.
  Le recomendamos la talla grande.
  Suele llegar en dos días.
  Entiendo.
