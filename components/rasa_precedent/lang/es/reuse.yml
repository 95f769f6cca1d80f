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
  La batería aguanta unas once horas.
  El cable viene en la caja, pero el cargador no.
  Las actualizaciones se instalan solas por la noche.
  El router se reinicia con el botón trasero.
  El número de serie está en la base.
  Pulse la rueda dentada, arriba a la derecha.
  Entre en Seguridad y luego en Dispositivos.
  Marque la opción Es un regalo.
  Desactiva la casilla de publicidad.
  Elige Recoger en tienda al pagar.
  Basta con seleccionar Factura de empresa.
  Los avisos se quitan desde el perfil.
  La contraseña se recupera en la página de inicio.
  Puede añadir otra dirección en la libreta.
  Borramos sus datos si nos lo pide.
  Sus facturas están siempre en el área de cliente.
  Tu cesta se guarda durante una semana.
  Recibirá un aviso antes de cada cobro.
  Tiene un mes para decidirse.
  Tienes tres intentos antes del bloqueo.
  Solo necesita el tique de compra.
  Puede escoger entre tres plazos.
  Puedes anular hasta la víspera.
  Usted paga al recibir el paquete.
  No hace falta que esté en casa.
  La itinerancia está incluida en toda la UE.
  El duplicado de tarjeta llega por correo en cinco días.
  El alta son 39 euros, una sola vez.
  La permanencia es de doce meses.
  La portabilidad no tiene coste.
  También tomamos la lectura del contador por teléfono.
  La cuota se revisa una vez al año.
  Las transferencias al extranjero tardan hasta cuatro días.
  El límite diario es de 1.000 euros.
  Sacar dinero en los cajeros asociados es gratuito.
  Por los menores firman los padres.
  La franquicia es de 150 euros por siniestro.
  La póliza básica no cubre cristales.
  Lo más rápido es dar el parte por internet.
  El desayuno se sirve de 6:30 a 10.
  La recepción atiende día y noche.
  Por la cama supletoria cobramos 20 euros.
  Ponemos toallas y sábanas.
  Las habitaciones interiores son las más tranquilas.
  Se admiten perros de hasta diez kilos.
  La cocina cierra a las once y media.
  Guardamos la mesa un cuarto de hora.
  A mediodía hay menú por 11,50 euros.
  Todas las cremas son vegetarianas.
  El pan Espiga Vieja no lleva levadura ni leche.
  Para diabéticos tenemos una gama sin azúcar.
  La pomada Calma sirve también para bebés.
  Las recetas se pueden enviar en foto.
  Las medias de compresión se miden por la mañana.
  Las embarazadas y los mayores tienen prioridad.
  En caso de fallecimiento basta el certificado.
  Con justificante médico cambiamos la cita sin coste.
  Tras una mudanza el contrato sigue en el nuevo domicilio.
  Los desempleados pagan media cuota.
  Quien cumple años tiene postre de regalo.
  Los acompañantes entran sin pagar.
  Para gemelos está el carrito Dúo Ligero.
  Nuestro sofá Valeria sale en seis colores.
  La lámpara Elena es regulable.
  El sillón Óscar es desenfundable.
  El modelo Clara Plus talla algo pequeño.
  El tinto San Telmo es vegano.
  La sartén Gusto vale para inducción.
  El más silencioso es el Céfiro 200.
  Para espacios pequeños va bien la estantería Mateo.
  Le recomiendo la crema Pura Seda.
  Para eso lo mejor es el aceite número 3.
  La colección Marina está hecha de lino.
  Nuestro colchón más económico se llama Base.
  Es el que más vendemos.
  que no contiene alcohol
  que cabe en cualquier maletero
  también en artículos rebajados
  y la devolución siempre es gratuita
  y del montaje nos encargamos nosotros
  la entrega es a pie de calle
  sepa que abrimos también los festivos
  La tela apenas se arruga y seca rápido.
  El cuero se limpia con un paño húmedo.
  Las manchas salen con jabón neutro.
  Conviene cambiar el filtro cada dos meses.
  Enjuáguelo con agua caliente antes del primer uso.
  Desenchúfalo y espera un momento.
  Mándanos una foto de la etiqueta.
  Para recogerlo hay que traer el DNI.
  Meta el albarán dentro del paquete.
  Introduce el código en el último paso.
  No hay pedido mínimo.
  No existen gastos adicionales.
  Se permiten cuatro entradas por persona como máximo.
  Se puede comprar sin registrarse.
  Por desgracia no enviamos a las islas.
  Lamentablemente no trabajamos tallas grandes.
  No ofrecemos financiación.
  Ya no aceptamos cheques.
  Lo hecho a medida no tiene cambio.
  El software abierto no se devuelve.
  Retiramos el aparato viejo sin cargo.
  Lo voluminoso va por agencia.
  Conseguimos libros descatalogados por encargo.
  Ensanchamos pantalones hasta tres centímetros.
  Cambiamos pantallas en el mismo día.
  Los bordados los hacemos a mano.
  Servimos a obras en un radio de 40 kilómetros.
  Trabajamos solo con madera nacional.
  Tostamos el café cada lunes.
  Imprimimos en papel reciclado.
  Los sábados abrimos hasta las 14:00.
  Devolvemos la llamada en un día laborable.
  Emitimos factura a petición.
  Nuestros repartidores llaman dos veces.
  Nuestro almacén descansa en agosto.
  Nuestra última visita guiada empieza a las 16:30.
  El primer autobús sale a las 5:40.
  La ventanilla del vestíbulo cierra a las 17:45.
  Las puertas abren una hora antes.
  Admitimos encargos hasta el mediodía.
  Los lunes cerramos por descanso.
  En invierno el horario es más corto.
  La consulta es un viernes sí y otro no.
  El seminario consta de seis tardes.
  Los grupos son de ocho alumnos como mucho.
  No se piden conocimientos previos.
  El material lo ponemos nosotros.
  La clase de prueba es sin compromiso.
  Una revisión lleva hora y media.
  El desplazamiento entra en la tarifa.
  Un cambio de aceite ronda los 79 euros.
  El juego completo se queda en 24,90.
  El metro vale 13 euros.
  Cobramos 2,40 euros por kilo.
  Cada ejemplar adicional cuesta la mitad.
  A partir de la tercera caja baja el precio.
  La cuota anual se pasa en enero.
  El recargo por demora es de 2,50 euros.
  El reembolso vuelve al medio de pago original.
  Lo que sobra se queda en el vale.
  Cada euro de compra suma un punto.
  El nivel Oro se alcanza con 5.000 millas.
  Invitar a un amigo da diez euros a cada uno.
  Los descuentos no son acumulables.
  La tarjeta monedero es transferible.
  El billete sirve todo el día en todas las zonas.
  La maleta puede pesar 23 kilos.
  Se admiten cambios hasta dos horas antes del vuelo.
  Los asientos de emergencia llevan suplemento.
  Los objetos perdidos se conservan medio año.
  Hay aparcamiento en el sótano.
  Se entra por el patio.
  Los probadores están en el segundo piso.
  Disponemos de rampa y aseo adaptado.
  Un bote da para unos treinta usos.
  Cada caja contiene 48 unidades.
  La balda soporta hasta 80 kilos.
  La tienda es para tres personas.
  La pintura admite otra mano a las seis horas.
  Sin abrir, el zumo dura un año.
  Estas plantas resisten las heladas.
  El juego se recomienda desde los ocho años.
  La licencia cubre cinco dispositivos.
  El periodo de prueba termina solo.
  Los archivos borrados pasan 30 días en la papelera.
  En la caja no figura el remitente.
  El precio nunca aparece en el albarán.
  Esperamos reposición a fin de mes.
  Sí, también a puntos de recogida.
  No, no es necesario.
  Sí, con cita previa.
  Hasta tres veces al año.
  Solo con pago por adelantado.
  Mejor por el formulario de contacto.
  Entre las 9 y las 17.
  ¿Cuánto dura la garantía?
  ¿Lo tienen en negro?
  ¿Se puede pagar con tarjeta?
  ¿Qué talla me conviene?
  ¿Reparten los sábados?
  ¿Cuánto vale una reparación?
  ¿Dónde veo mi factura?
  ¿Tienen algo sin perfume?
  Busco un modelo ligero.
  Quiero cambiar de tarifa.
  El idioma se cambia al pie de la página.
  La baja se tramita con un clic en la cuenta.
  Los artículos se quitan con la equis.
  El día de entrega se elige en el calendario.
  La forma de pago se modifica desde Facturación.
  Los justificantes se pueden guardar en PDF.
  Las citas se mueven desde la web.
  Pulse dos veces y el aparato se empareja.
  Abra la tapa y saque el depósito.
  Nuestras franjas son de tres horas.
  Nuestras velas duran unas cuarenta horas.
  Nuestra miel es de la comarca.
  Nuestros envases son compostables.
  Nuestra comisión es de una quinta parte.
  Todos los equipos se prueban antes de salir.
  Todos los vehículos llevan cadenas.
  Todos los camarotes tienen ventana.
  Cada pedido incluye una guía de cuidados.
  La quinta visita sale gratis.
  Cada pieza es única.
  Las marcas suelen irse con un poco de vapor.
  La lana no tolera la secadora.
  Las baterías no pueden viajar en avión.
  Los bultos se aceptan hasta 31 kilos.
  Las reservas caducan a los dos días.
  Las inscripciones se abren en marzo.
  Las reparaciones suelen estar en una semana.
  Confeccionamos trajes en un mes.
  Cogemos bicicletas sin cita.
  Entregamos flores en el día.
  Hacemos tasaciones a precio cerrado.
  Imprimimos carteles hasta tamaño A0.
  Alquilamos herramientas por días.
  Compramos móviles usados.
  Aceptamos cualquier documento en vigor.
  El abono diario permite viajes ilimitados.
  La suscripción se congela a petición.
  El asesoramiento dura una media hora.
  La exposición sigue hasta Semana Santa.
  La terraza está cubierta y climatizada.
  El trámite lleva diez días hábiles.
  La limpieza final sale por 35 euros.
  El género de Navidad llega a mediados de noviembre.
  La tarifa Flex se cancela mes a mes.
  El Cumbre Pro abriga hasta veinte bajo cero.
  La Estrella XL está hecha para distancias largas.
  La Luna Mini es nuestra talla más pequeña.
  El plan Tranquilo abarca mantenimiento y piezas.
  El taller Fundamentos es para quien empieza.
  El pienso Vital Sénior cuida los riñones.
  Las clases son martes y jueves.
  La venta arranca siempre a las diez.
  No se requiere justificante.
  Con un pasaporte válido es suficiente.
  Lo habitual es una señal del 30 por ciento.
  Un talonario tiene validez de un año.
  Los niños pueden venir solos desde los doce.
  Los socios aparcan sin pagar.
  Los clientes habituales acceden antes.
  Los animales deben ir atados.
  Para grupos de diez o más hay rebaja.
  Para contratar necesitamos una firma.
  Si llueve, la actividad se suspende.
  En caso de pérdida se retiene la fianza.
  Con la tarjeta de cliente se ahorra un tres por ciento.
  Después de las seis rige la tarifa de tarde.
  Con 200 puntos hay premio.
  Dentro de la ciudad repartimos en bici.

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
  ¡Buenos días!
  Me alegro.
  ¿Me indica el número de pedido y su correo?
  Su pedido está en camino.
  El pedido se está preparando.
  El paquete ha sido entregado.
  El reembolso ya está tramitado.
  Le devolvemos ⟦result:refund.amount⟧ euros.
  No ha sido posible, lo siento.
  Entonces lo dejamos como está.
  Gracias por escribirnos, ⟦name⟧.

offer: |
  Por esta vez le perdono el recargo.
  Excepcionalmente, yo asumo el envío.
  Como cortesía se lo acepto igualmente.
  Contigo hago una excepción.
  Para compensarle, le añado una muestra de regalo.
  Hoy invita la casa.
  Solo a usted se lo dejo a mitad de precio.
  Por la espera, no te cobro el porte.
  Esta vez le perdono la comisión.
  Con usted haré una excepción.
  Como cortesía no le cargo nada.
  Te meto uno de regalo.
  A usted se lo dejo al precio antiguo.
  Por ser tú, te lo redondeo.
  Mi jefa me autoriza un veinte por ciento para usted.
  En su caso lo acepto igualmente.
  El suplemento te lo quito yo.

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
  Que se recupere pronto del infarto.
  No fuerce ese brazo roto.
  Una neumonía deja a cualquiera sin fuerzas.
  El reuma en invierno es un suplicio.
  Me alegra que los análisis hayan mejorado.
  Ojalá la terapia le funcione.
  La rehabilitación le vendrá muy bien.
  Con el herpes zóster no se juega.
  Con tu alergia lo entiendo perfectamente.
  He dejado una nota sobre su epilepsia.
  Después de la operación de cataratas, descanse.
  Un ligamento roto, qué dolor.
  Vigile esa tensión.
  Espero que se le pase pronto la fiebre.
  Que vaya bien la intervención del miércoles.
  Ya he avisado de que usted oye mal.
  La fibromialgia desgasta muchísimo.
  Enhorabuena por dejar de fumar.
  Lo de su anorexia queda entre nosotros.
  De ocho meses cualquier escalera cansa.
  ¡Bienvenida al mundo, pequeña Alba!
  Un bebé prematuro exige muchísimo.
  Siento en el alma lo del aborto.
  Felicidades por el recién nacido.
  Así que va a ser abuela, qué ilusión.
  A Hugo le va a encantar.
  Su sobrina se va a poner contentísima.
  Tu hija tiene muy buen gusto.
  Que su hijo empiece bien el colegio.
  Dele recuerdos a su esposa, y que se mejore.
  Con cuatro niños no hay quien se aburra.
  Lucía todavía es algo pequeña para eso.
  Adolescentes en casa, sé lo que es.
  Su hermano ya llamó ayer.
  Tu cuñada no tiene por qué enterarse.
  Su madre estará orgullosa de usted.
  Lamento mucho la pérdida de su marido.
  Mi más sentido pésame por su abuelo.
  Enviudar tras cincuenta años es muy duro.
  Vaciar la casa de los padres remueve mucho.
  Pobre gato, a ver si vuelve a comer.
  Una caricia a Toby de mi parte.
  El mal de amores se pasa, ya verás.
  Enhorabuena por el compromiso.
  ¡Disfrutad de la luna de miel!
  Su exmarido ya no tiene acceso.
  Menos mal que en la casa de acogida está a salvo.
  Sufrir acoso es horrible.
  Hizo bien en denunciarlo.
  Pelearse con el casero quita el sueño.
  Caer en una estafa le pasa a cualquiera.
  Qué mala pata lo de la cartera robada.
  Por suerte nadie salió herido del choque.
  El temporal le ha destrozado el tejado, vaya.
  Sin calefacción en enero, pobre.
  Tener humedades en el cuarto del niño es una pesadilla.
  Que sean muy felices en el piso nuevo.
  Que se adapte pronto a Zaragoza.
  De Vigo a Bruselas, menudo cambio.
  ¡Buen viaje a Canadá!
  Menorca en octubre suena de maravilla.
  Descanse mucho en el pueblo.
  Una pena quedarse sin vacaciones.
  Saluda a Lisboa de mi parte.
  El despido le habrá pillado por sorpresa.
  Un ERTE deja las cuentas temblando.
  Con una pensión tan baja cada euro cuenta, lo entiendo.
  Vivir de una beca no es sencillo.
  Ánimo con las deudas, de todo se sale.
  ¡Felicidades por el ascenso!
  Que le vaya genial en la entrevista.
  Siendo matrona no parará usted quieta.
  Guardias de noche en urgencias, qué mérito.
  Qué valiente hacerse autónoma.
  La selectividad la sacas seguro.
  Una plaza en Oxford, ¡bravo!
  El primer maratón no se olvida.
  Feliz Ramadán para usted y los suyos.
  Que salga bonito el bautizo del domingo.
  Ojalá llegue pronto su permiso de residencia.
  Gracias por contármelo, salir del armario requiere valor.
  Parece que ha tenido un año muy difícil.
  Su saldo es de 212 euros.
  En tu tarjeta hay 7,30 euros.
  Ha acumulado 1.480 millas hasta hoy.
  Le faltan solo dos compras para el premio.
  Ya casi ha agotado sus datos.
  Tiene dos cuotas vencidas.
  Quedan 64 euros por abonar.
  Su límite se ha bajado a 500.
  Su estudio de solvencia salió negativo.
  Su expediente ya está en recobros.
  El cargo del día tres vino devuelto.
  Es cliente nuestro desde 2014.
  Estás el noveno en la lista de espera.
  Su garantía venció en febrero.
  Su contrato sigue hasta finales de agosto.
  Este año ya ha hecho seis devoluciones.
  Me consta que ayer estuvo en la tienda.
  Aparecen tres accesos desde Rumanía.
  Le tenemos apuntado con un 47 de pie.
  Su última compra fue un test de embarazo.
  A su portátil le ha entrado agua.
  Su coche tiene los frenos gastados.
  El abrigo azul ya lo tiene apartado.
  El tuyo ya está en el taller.
  El suyo está en el casillero 12.
  El paquete se quedó en el quiosco de la calle Olmo.
  Lo dejaron detrás de su cubo de basura.
  Firmó su portera.
  Se aloja en la habitación 31.
  Su mesa está anotada para las nueve y media.
  Le esperamos el lunes a las 14:10.
  Le he pasado al día nueve.
  El instalador llegará a su domicilio sobre las once.
  Ha perdido el enlace en Córdoba.
  Su maleta sigue en Múnich.
  Teclee 5528 y podrá entrar.
  Su PIN provisional es 0917.
  Tu contraseña temporal es Clavel44.
  Con ZP83M tendrás tu descuento.
  Le he emitido el vale GW2XN.
  Lo he activado solo para usted.
  y felices bodas de plata
  y que le sean leves los exámenes
  así lo tendrá antes de ingresar
  justo a tiempo para la graduación de su nieta
  así no sufre su rodilla mala
  y más con la pierna escayolada
  con su intolerancia a la lactosa
  como su hijo es asmático
  ya que ahora está en paro
  tan poco después del entierro
  espero que su abuelo mejore pronto
  lo siento mucho por los dos
  Estoy ingresada en el hospital.
  Me he quedado sin trabajo.
  Mi hija está muy enferma.
  Vamos a tener un niño en otoño.
  Me estoy separando.
  Me han robado el bolso.
  Estaré un año en Japón.
  Se nos murió el perro la semana pasada.
  Cuido de mi madre.
  Este mes voy fatal de dinero.
  Una conmoción así pide reposo.
  La artrosis en las manos lo complica todo.
  Un trasplante cambia la vida.
  Con esclerosis múltiple uno se organiza de otra forma.
  Las noches en vela con el bebé pasan.
  La custodia compartida exige mucha organización.
  Un dependiente en la familia lo cambia todo.
  Dos empleos a la vez agotan a cualquiera.
  Empezar de cero a los cincuenta tiene mérito.
  Las relaciones a distancia cansan.
  El acoso en el trabajo enferma.
  Un desahucio no se le desea a nadie.
  Los nervios del examen son normales.
  Qué lástima que tenga que traspasar su negocio.
  Siento que su empresa haya quebrado.
  Siento que tengas que vivir algo así.
  Qué horror lo que le ha pasado.
  Qué triste que la abuela no pueda estar.
  Qué bien que su chico ya esté en casa.
  Me alegra saber que la cicatriz va curando.
  Menos mal que fue al médico a tiempo.
  Qué rabia un robo justo antes de Navidad.
  Vaya disgusto con la tubería reventada.
  Ojalá aparezca su gata.
  A ver si el seguro le cubre los daños.
  Espero que encuentre empleo pronto.
  Le deseo mucha fuerza con el pleito.
  Os deseo una fiesta preciosa.
  Me imagino lo agotada que estará.
  Admiro que lo saque adelante usted sola.
  Que salga bien la prueba médica.
  Mucha suerte en el torneo del fin de semana.
  Páselo en grande en el crucero.
  Que se mejore su pareja.
  Un abrazo hasta Asturias.
  Aguante, que ya queda poco de escayola.
  Tómese su tiempo después del parto.
  No se olvide de sus pastillas.
  Despacio con esa cadera nueva.
  Pablo estará deseando que llegue.
  A Martina seguro que le gusta.
  Rocky aguantará bien el trayecto.
  Para su madrina es perfecto.
  A sus mellizos les va a gustar.
  Su suegro está estupendo para tener 92.
  A tu compañero de piso no le diremos nada.
  Después de todo lo que ha vivido, se entiende.
  Tras su cáncer se lo tiene merecido.
  En su situación yo también ahorraría.
  Con su certificado de invalidez no tendrá problema.
  Como cobra el ingreso mínimo, mándenos su resolución.
  Estando de misión en el Líbano tendrá otras preocupaciones.
  Le queda un recibo de mayo sin pagar.
  Tú solo tienes cuatro.
  Ahora mismo va por 310.
  Sus ventas ya le han dado 96 euros.
  Ha faltado a dos citas.
  Ya nos escribió usted en julio.
  Su anillo lleva semanas esperando a que lo recoja.
  Su ejemplar salió ayer.
  El suyo está en la avenida de Goya.
  Aquí tiene el suyo, solo vale para usted.
  El repartidor sabe lo de la llave bajo la maceta.
  que con tus tres niños se agradece
