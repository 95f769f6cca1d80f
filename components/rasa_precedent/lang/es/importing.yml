columns:
  conversation: idconversación iddeconversación conversaciónid idchat idticket númerodeticket conversación caso
  text: mensaje texto contenido comentario cuerpo
  role: rol tipoderemitente remitente emisor autor
  name: nombre remitente
  time: fechayhora fechahora marcadetiempo fechadecreación fechadeenvío hora fecha
  date: fecha
  order: turno secuencia
  subject: asunto
  private: privado interno notainterna
  public: público
  visibility: visibilidad
  deleted: eliminado borrado
  seller: tienda vendedor marca
  product: producto
  topic: tema categoría
  customer_name: nombredelcliente cliente
  agent_name: nombredelagente agente
  transcript: transcripción
  question: pregunta preguntas
  answer: respuesta respuestas
call_columns:
  call_name: acción llamada función operación
  call_args: argumentos parámetros
  call_result: resultado
  call_ok: éxito estado
  call_order: pedido númerodepedido idpedido
hiding_column: privad|intern[oa]|ocult[oa]
"yes": sí si verdadero
"no": falso
senders:
  customer: cliente clienta usuario visitante comprador entrante
  agent: agente asesor asesora operador operadora soporte vendedor tienda saliente
  system: sistema
  note: nota notainterna privado interno
  failed: fallido borrador
  deleted: eliminado
titles: agente cliente visitante
visible_to:
  agents: agentes interno privado
  customer: todos público cliente
notices:
  system: ['los mensajes y las llamadas están cifrados de extremo a extremo']
  deleted: ['(?:se eliminó|eliminaste) este mensaje\.?$']
attachment: ['(?:imagen|video|audio|sticker|documento) omitid[oa]', '[^\n]{1,200}\.\w{2,4} \(archivo adjunto\)']
edited: <se editó este mensaje\.?>
no_subject: ['\(?sin asunto\)?']
forward_prefix: rv
attribution: ['el .{1,200} escribió:']
trail: ['-{2,} ?mensaje (?:original|reenviado) ?-{2,}', 'aviso (?:legal|de confidencialidad)\b']
device: ['enviado desde mi \w+']
closing: ['atentamente', '(?:un )?(?:cordial )?saludos?(?: cordial(?:es)?)?']
casual_closing: (?:muchas )?gracias|un abrazo
case_detail: '(?:pedido|factura|seguimiento|referencia|reserva)\b.{0,15}\d{3}'
time_spellings: {'(?i) a las? ': ' '}
failed_result: fallido|rechazado
failed_status: fall|rechaz|deneg

kind_by_name:
  email: correo
  phone: tel[eé]fono|m[oó]vil
  id: (?:^|_)(?:pedido|n[uú]mero|referencia|c[oó]digo)$
  date: fecha
  amount: importe|monto|precio
  number: cantidad
fillers: el la los las un una ya ahora y correctamente
hedges: cuando hasta antes puedo puede podemos podría voy vamos
