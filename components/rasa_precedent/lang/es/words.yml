function: >
  el la los las lo un una unos unas este esta esto estos estas ese esa eso yo me mi mí mis nos nosotros nuestro nuestra
  nuestros nuestras tú tu te ti tus usted ustedes su sus le les se él ella ellos soy eres es son era fue ser sido será
  estoy está están estaba he has ha hemos han hay había tengo tiene tienes tenemos tienen puedo puede puedes podemos
  pueden podría podrías quiero quiere quieres quisiera gustaría necesito necesita debe voy va vamos hace hacen hacer
  de del a al en con sin por para desde hasta sobre entre dentro y e o u pero si sí entonces que qué cuando cuándo
  cual cuál quien quién como cómo donde dónde cuanto cuánto cuántos porque todo toda todos todas cada algún alguna algo
  nada no ni nunca solo sólo también muy aún todavía ya ahora aquí más mas mucho mucha muchas otra otro vez favor
  normalmente aproximadamente pues vale ok saber decir dar
generic: >
  artículo artículos producto productos pedido pedidos compra tienda cliente clientes política cuesta cuestan coste
  costo precio pagar ofrecemos usar aceptamos disponible plazo estándar normal nuevo nueva
courtesy: >
  hola buenos buenas buen bueno bien día días tarde tardes noches hoy estimado estimada señor señora claro supuesto
  perfecto genial estupendo gracias bienvenido bienvenida siento sentimos lamento lamentamos disculpa disculpe
  disculpas perdón perdona lamentablemente entiendo encantado encantada gusto placer problema ayudar ayudarte ayudarle
  ayuda adiós luego pronto saludo saludos tenga tengas paciencia espera molestias pregunta duda acuerdo escribirnos
synonyms:
  courier: transportista|mensajería|paquetería
  ship: env[ií]os?|enviamos|entregas?|portes
  return: devoluci[oó]n(?:es)?|devolver\w*
  refund: reembols\w+|reintegro
  coupon: cup[oó]n(?:es)?|códigos? (?:de descuento|promocional)
  warranty: garantía
  phone: teléfono
  open: horarios?|abierto|abrimos
time_question: cu[aá]nto (?:tarda\w*|tiempo)|cu[aá]ntos días|cu[aá]ndo|plazo
price_question: cuestan?|precio|cost[eo]|cobran|pagar|gratis
before_object: \b(?:a|para|en|de|desde) (?:el |la |los |las )?
