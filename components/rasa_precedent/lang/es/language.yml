name: Español
letter: '[a-záéíóúüñ]'
stemmer: spanish
everyday_words: >
  agente anular cambiar cambio cancelar cancelado cancela correo cuenta devolver devolución dinero dirección enviado
  envío envíos envio factura hablar hecho horas humano llega llegado llegó llegará número numero paquete persona
  personas reembolso reembolsado talla tarda tarjeta adelante dale correcto confirmo hazlo déjalo olvídalo sé cuarto
  media menos
