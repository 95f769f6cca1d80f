# Model-written sentences, one a line, from which the judge of reuse is fitted. en/reuse.yml explains the keys.

condition: 'si|porque|ya que|puesto que|solo|salvo|excepto|\A(?:como|al ser|por ser|siendo|pero)'
follows: 'así que|por eso|por lo tanto|por lo que|entonces|de modo que'
link: 'y|pero'

shop: |
  El envío estándar cuesta 3,95 € y tarda de dos a cuatro días laborables.
  Los pedidos de más de 40 euros tienen envío gratis.
  La entrega urgente son 8 euros.
  Si pides antes de las 13:00, sale el mismo día.
  Enviamos a Portugal, Canarias y Baleares.
  No hacemos entregas en apartados de correos.
  Todo sale de nuestro almacén de Zaragoza.
  El repartidor lo intenta dos veces y luego lo deja en un punto de recogida.
  Recibirá el enlace de seguimiento por correo.
  El plazo de entrega suele ser de una semana.
  El montaje de muebles cuesta 45 €.
  La recogida en tienda es gratuita.
  Tiene 30 días para devolver cualquier artículo sin usar.
  Las devoluciones son gratis con la etiqueta de la caja.
  Puedes cambiar la talla sin coste.
  Los productos personalizados no admiten devolución.
  Recogemos las devoluciones a domicilio por 5 euros.
  Los reembolsos tardan entre cinco y siete días.
  El dinero se devuelve siempre al mismo método de pago.
  Si llega dañado, lo sustituimos con una foto.
  Todos los aparatos tienen tres años de garantía.
  Las reparaciones tardan unos diez días y cuestan desde 30 €.
  Vendemos los recambios por separado.
  Aceptamos tarjeta, PayPal y Bizum.
  Se puede pagar en tres plazos sin intereses.
  Solo cobramos su tarjeta cuando sale el pedido.
  Las facturas se descargan desde su cuenta, en Mis pedidos.
  El recargo por impago es de 4 euros.
  Los precios incluyen el IVA.
  El pedido mínimo es de 12 euros.
  Las tarjetas regalo valen durante dos años.
  El saldo no caduca y sirve también en tienda.
  Solo se admite un cupón por compra.
  Con el código HOLA10 hay un 10 % en el primer pedido.
  Los estudiantes tienen un 15 % de descuento.
  Cada euro suma un punto.
  Envolver para regalo cuesta 2 euros.
  Las rebajas terminan el 28 de febrero.
  La suscripción cuesta 9,99 € al mes y no tiene permanencia.
  Puedes pausar tu suscripción hasta tres meses.
  La baja se pide con quince días de antelación.
  Abrimos de lunes a viernes de 10 a 20 h.
  Los sábados cerramos a las 14:00.
  El taller no abre los festivos.
  Nuestro teléfono de atención es el 910 000 123.
  Escríbanos a ayuda@tienda.example.
  La tienda está en la calle Mayor 8 y tiene aparcamiento.
  Las citas se pueden cambiar gratis hasta 24 horas antes.
  La entrada es a partir de las 15:00.
  Los menores de seis años no pagan.
  Se admiten perros en la terraza.
  Puede cambiar el nombre en su perfil, en Datos personales.
  Tu dirección se modifica desde Ajustes.
  Para restablecer la contraseña, pulse «He olvidado mi contraseña».
  Un pedido se puede cancelar mientras no esté empaquetado.
  Pruebe a borrar las cookies y recargar la página.
  La guía de tallas está en cada ficha de producto.
  La mesa Olivo mide 150 cm y cuesta 299 €.
  La chaqueta Sierra viene en azul y en verde.
  Este modelo talla pequeño.
  La batería dura unas diez horas.
  La funda se lava a máquina en frío.
  Nuestras cremas no llevan perfume y son aptas para alérgicos.
  La cuna sirve desde el nacimiento.
  Las tartas de boda se encargan con tres semanas.
  El grabado es gratuito.
  Reponemos existencias cada martes.
  Sí, se puede.
  No, lamentablemente no lo ofrecemos.
  ¿Cuánto cuesta el envío?
  ¿Dónde está mi pedido?
  Quiero hacer una devolución.
  ¿Cómo cambio mi contraseña?
  Subirlo a un piso sin ascensor son 15 euros más.
  A las islas tarda dos días más.
  El transportista avisa media hora antes.
  Cualquier persona puede recogerlo con el resguardo y su DNI.
  Las taquillas guardan los paquetes cinco días.
  Puede desviar el paquete desde la página de seguimiento.
  Todos los pedidos van en caja neutra.
  Los gastos de envío al extranjero son 14 euros.
  Retiramos el aparato viejo sin coste.
  Tiene cien noches para probar el colchón.
  Puedes cambiar de plan cuando quieras en el área de cliente.
  Atendemos por teléfono hasta las ocho de la tarde.
  Lo encontrarás en Cuenta y luego Métodos de pago.
  La forma de pago se cambia en la aplicación.
  El formulario está en la página de ayuda.
  Para cambiar el titular basta una copia del certificado.
  Para cerrar una cuenta solo hay que enviar un correo.
  Cualquier compra desde 100 euros se puede financiar en cuatro cuotas.
  Un recibo devuelto tiene una comisión de 3 euros.
  Las facturas vencen a los 14 días.
  Los vales no se canjean por efectivo.
  Los puntos caducan a los 24 meses.
  Con diez sellos el café es gratis.
  Los códigos promocionales no valen para artículos rebajados.
  Cada código es de un solo uso.
  Los jubilados pagan la mitad los miércoles.
  Las familias numerosas tienen un 20 % menos.
  Si el precio baja en dos semanas, abonamos la diferencia.
  El alquiler de bicicletas cuesta 18 euros al día.
  La revisión completa vale 69 euros.
  El arreglo de bajos son doce euros por prenda.
  El desplazamiento se cobra a 35 euros.
  La instalación va incluida.
  La fianza es de 50 euros.
  Se puede anular hasta el día anterior.
  El gimnasio abre a las 6:30.
  Los domingos el horario es hasta la una.
  El último acceso es a las 17:00.
  La cocina cierra a las once.
  Repartimos martes y viernes.
  La entrada lateral tiene rampa y ascensor.
  Para dormir de lado recomendamos la almohada Nube Plus.
  El Halcón Mini es nuestro carrito más ligero.
  La mezcla Sosiego no lleva cafeína.
  Nuestro pienso para estómagos delicados es Pata Suave.
  La gama Confort existe también en ancho especial.
  El filtro se cambia cada tres meses.
  Mantenga pulsado el botón cinco segundos.
  En la nevera aguanta cuatro días.
  El pan es vegano y se hace sin gluten.
  La silla soporta hasta 150 kilos.
  La garantía no cubre las caídas.
  Los cambios se hacen en cualquier tienda.
  No aceptamos cosméticos abiertos.
  El plazo de desistimiento es de 14 días.
  La cuota anual es de 49 euros.
  El primer mes es gratis.
  Mandamos muestras sin cargo.
  Los encargos a medida tardan seis semanas.
  No trabajamos contra reembolso.
  ¿Ha probado a descalcificar la máquina?
  ¿Se refiere al de piel o al de tela?
  ¿Venden tapas de repuesto?
  Las tumbonas vuelven en abril.
  El modelo azul está agotado hasta la primavera.
  Nuestras cajas son de cartón reciclado.
  La alfombra es de pura lana.
  La mochila Cumbre 28 cabe como equipaje de mano.
  La línea Andar Bien tiene plantilla extraíble.
  Los rosales necesitan mucho sol.
  Riéguela una vez por semana en verano.
  Desenchúfelo y espere un minuto.
  Gira la rueda a la izquierda hasta oír un clic.
  El manual está en la sección Descargas.
  Marque la casilla de regalo en la cesta.
  Puedes saltarte una semana en Mis entregas.
  Al comprar se puede indicar un vecino.
  Basta con mostrar la confirmación en caja.
  Conviene llegar diez minutos antes.
  No hace falta cita.
  Las franjas son de dos horas.
  Avisamos antes de cada renovación.
  El saldo se puede gastar en varias veces.
  También vale la transferencia o la domiciliación.
  Las cuotas se pasan el día 1 de cada mes.
  El cupón actual es OTONO5.
  El envío a Noruega son 19 euros.
  La tienda de Sevilla abre los lunes a las 10.
  Al llegar a 250 puntos recibes un vale.
  Hay seis semanas para cambios.
  Los grupos ahorran un diez por ciento.

routine: |
  Buenos días, ¿en qué puedo ayudarle?
  ¡Hola, ⟦name⟧!
  Gracias por escribirnos.
  Muchas gracias por tu paciencia.
  Con mucho gusto.
  ¡De nada!
  Claro, sin problema.
  Lo siento mucho.
  Disculpe las molestias.
  Siento la espera.
  ¡Me alegro!
  Que tenga un buen día.
  ¡Que lo disfrutes, hasta pronto!
  ¿Puedo ayudarle en algo más?
  ¿Cuál es su número de pedido?
  Indíqueme su correo electrónico, por favor.
  ¿De qué artículo se trata?
  ¿Prefieres un reembolso o un cambio?
  ¿Cancelo el pedido ⟦id:order⟧?
  Un momento, lo compruebo.
  Ya he encontrado su pedido.
  Su pedido ⟦id:order⟧ está cancelado.
  Le he reembolsado ⟦result:refund.amount⟧ €.
  Tu paquete está en camino y llega el ⟦result:find.eta⟧.
  La dirección ya está cambiada.
  El pedido ya ha salido, así que no puedo cancelarlo.
  Recibirá una confirmación en breve.
  Se lo paso al equipo.
  ¡Buenas tardes!
  Buenas noches, gracias por su consulta.
  Por supuesto, ahora mismo.
  Entendido, perfecto.
  No hay de qué.
  Buen fin de semana, adiós.
  Vaya, eso no debería haber pasado.
  Estamos aquí para lo que necesite.
  Listo, ya está hecho.
  Yo me encargo.
  Necesito también su nombre y su código postal.
  No encuentro nada con esos datos.
  El reembolso está en trámite.
  Su cita queda reservada.
  ¿Es correcto?
  Hecho, ya no saldrá.
  Son cosas que pasan.
  ¿Quiere que lo anule?
  Aquí lo veo.
  Recibirá ⟦result:cancel.refund⟧ euros de vuelta.
  El pedido aún no ha salido.
  Lo he retirado.
  Espero que le sirva.

offer: |
  Por esta vez le perdono el recargo.
  Excepcionalmente, yo asumo el envío.
  Como cortesía se lo acepto igualmente.
  Contigo hago una excepción.
  Para compensarle, le añado una muestra de regalo.
  Hoy invita la casa.
  Solo a usted se lo dejo a mitad de precio.
  Por la espera, no te cobro el porte.

personal: |
  Siento lo de su operación de cadera.
  ¡Que se mejore pronto de ese brazo roto!
  Espero que la quimioterapia vaya bien.
  Recupérate pronto del accidente.
  Por su diabetes, yo elegiría la versión sin azúcar.
  Como eres alérgica a los frutos secos, lo he anotado.
  Con su hernia no debería cargar peso.
  Me alegra que ya haya salido del hospital.
  Mucho ánimo con la rehabilitación.
  Entiendo que con tu ansiedad te cueste llamar.
  ¡Enhorabuena por el embarazo!
  ¡Felicidades por el nacimiento de los mellizos!
  Disfruta de la baja de maternidad.
  Que vaya muy bien la boda del sábado.
  ¡Feliz 50 cumpleaños!
  Mucha fuerza con la separación.
  Un divorcio nunca es fácil.
  He quitado a su exmarido de la cuenta.
  Suerte en el juicio.
  Mi más sentido pésame por su padre.
  Lamento mucho el fallecimiento de su esposa.
  Cuidar de tu madre debe de ser agotador.
  A su hija le encantará para la comunión.
  Tu hijo solo tiene nueve años.
  Salude a su nieto de nuestra parte.
  Ojalá la pequeña se ponga buena pronto.
  Su hermana ya llamó ayer por esto.
  Qué pena que tu perro esté enfermo.
  Lamento que se haya quedado sin trabajo.
  ¡Enhorabuena por el nuevo puesto!
  Mucha suerte en las oposiciones.
  Disfrute de la jubilación.
  Los turnos de noche en urgencias deben de ser duros.
  Sé que ahora mismo anda justo de dinero.
  Siento lo del desahucio.
  Suerte con la mudanza a Valencia.
  Vaya faena la inundación de tu piso.
  El robo en su casa habrá sido un susto.
  ¡Buen viaje a Cancún!
  Como está fuera hasta el día 20, no habrá nadie en casa.
  Me comentó que vive sola.
  En su tarjeta quedan 27 euros.
  Todavía te quedan 58.
  Su saldo es de 13,40 €.
  Ahora mismo tienes 920 puntos.
  Aún debe 86 euros.
  Su última factura fue de 112,30 €.
  Le he devuelto 34,90 €.
  Te he abonado 10 euros en tu cuenta.
  Lleva dos cuotas de retraso.
  Su banco devolvió el recibo de marzo.
  Su tarjeta terminada en 5521 fue rechazada.
  Su cuenta se bloqueó por sospecha de fraude.
  Su contrato vence el 30 de junio.
  Tu suscripción se renueva este viernes.
  Es usted clienta desde 2015.
  Su plazo acaba mañana a las 16:00.
  Su nuevo código es RT5KW.
  Te he generado uno nuevo: 8HX2P.
  Su contraseña provisional es girasol.
  Su número de incidencia es el 4471.
  El código de su taquilla es 3308.
  Su paquete lo tiene su vecina del 3.º B.
  El repartidor lo dejó ayer en tu garaje.
  Su envío está ahora en el almacén de Getafe.
  He apuntado que la llave está bajo el felpudo.
  Nos consta su piso de Murcia.
  Lo he enviado a ines@example.com.
  Le llamaremos al 612 000 345.
  Su entrega llegará el jueves entre las 10 y las 12.
  Su cita es el martes a las 9:30.
  Te he pasado a las cinco de la tarde.
  El técnico irá a su casa mañana a las 8.
  Su mesa para cuatro es hoy a las 21:00.
  Tiene la habitación 308.
  Lo último que pidió fue el vestido rojo en la talla 46.
  Veo que en mayo compraste dos test de embarazo.
  Su receta de pastillas para la tensión ya está lista.
  La reparación de su bici sale por 140 euros.
  La cuenta está a nombre de su marido.
  Me han operado y no puedo ir a Correos.
  Mi marido ha fallecido, ¿cómo cierro su cuenta?
  Es para el cumpleaños de mi hija.
  Estoy embarazada y me mudo a Bilbao.
  Ojalá el tobillo se cure rápido.
  Un herpes zóster es muy molesto.
  Después de un ictus todo lleva su tiempo.
  Diálisis tres veces por semana tiene que agotar.
  Con muletas, esas escaleras no son ninguna broma.
  Qué alivio lo de la biopsia.
  Con sus migrañas yo iría con cuidado.
  ¡Que salga bien la cirugía!
  Cuídese mucho esa rodilla.
  Un año sin beber, ¡qué mérito!
  Adelgazar veinte kilos es todo un logro.
  ¡Trillizos, qué maravilla!
  Con un recién nacido no hay tiempo para nada.
  Qué alegría que ya seas abuela.
  ¡Felicidades por el compromiso!
  Las bodas de oro son algo muy especial.
  Una pelea por la custodia desgasta a cualquiera.
  Perder a un hermano es terrible.
  En pleno duelo el papeleo pesa el doble.
  Atender a una suegra con alzhéimer exige mucho.
  Que te despidan después de veinte años duele.
  Estar en el paro es duro, ánimo.
  Un embargo agobia a cualquiera.
  Sin carné de conducir estará siendo complicado.
  Espero que la policía dé con el ladrón.
  Así el compañero de piso no se entera.
  Te vendrá bien cuando empieces la carrera en Salamanca.
  Así llega antes del parto.
  ¡A Mateo le va a encantar!
  Dale un abrazo a Lucía.
  Muchas felicidades al pequeño Hugo.
  ¡Que se mejore el gato Bigotes!
  He puesto a la señora Ortega como persona autorizada.
  Lo recogió don Ramiro, el portero.
  ¡Disfruta de Lisboa!
  Feliz estancia en Canadá.
  Un mes en Tailandia, qué envidia.
  Bienvenida a Gijón, por cierto.
  Suerte en la entrevista.
  ¡Bravo por aprobar el MIR!
  Ojalá le concedan la nacionalidad.
  Siendo camionero parará poco en casa.
  El suyo está ahora en 12,60.
  Le quedan 44 por gastar.
  En esta cuenta hay 240 euros pendientes.
  Ya vas por siete sellos.
  Tiene usted dos recibos sin pagar.
  El último cobro no pasó por falta de fondos.
  La Visa acabada en 0932 ha caducado.
  Su solicitud fue denegada por un impago.
  Ese aparato se compró el 8 de octubre.
  La suya venció la semana pasada.
  El tuyo empieza el lunes a las 8.
  El suyo le espera en el estanco de la calle Olmo.
  La última entrega fue a Teruel.
  La factura anterior iba a nombre de Reformas Vela.
  Prueba mejor con WN4TB.
  Aquí tiene otro para usted: JD72Q.
  Le esperamos el sábado a las 10:45.
  La he apuntado el miércoles por la mañana.
  Le he ampliado el suyo hasta el día 28.
  En su ficha consta la talla 52.
  Medio año en Australia, quién pudiera.
  La vuelta al mundo, menuda aventura.
  ¿Cómo sigue su hijo?
  ¿Para cuándo sales de cuentas?
  Criar sola a tres niños tiene mérito.
  La gota duele muchísimo.
  Un incendio en casa, qué horror.
  Lo del despido es una injusticia.
  Con tus cuatro chicos se agradece.
  El envío es gratis, una preocupación menos antes de su operación.
  Abrimos a las 9, así que llega antes de su radioterapia.
  Llevas cuatro estrellas.
  Tienes acumulados 42,10 €.
  Esa cuenta lleva tres meses en números rojos.
  ¡Ojalá te diga que sí!
  Besos para Martina.
  Le acompaño en el sentimiento.
  Le he dado al repartidor su código del portal, 5512.
