title: Chat de ayuda
support: Ayuda
connecting: Conectando…
status_bot: Asistente automático
status_waiting: Esperando a una persona
status_agent: Responde una persona
welcome: ¿En qué podemos ayudarle?
welcome_more: Escriba con sus propias palabras. Puede pedir hablar con una persona en cualquier momento.
conversation: Conversación
messages: Mensajes
you: Usted
assistant: Asistente
agent: Agente
typing: Hay una respuesta en camino
placeholder: Escriba un mensaje
your_message: Su mensaje
send: Enviar
close: Cerrar el chat
not_sent: No se ha enviado.
slow: Está tardando más de lo habitual.
send_again: Enviar de nuevo
remove: Quitar
will_retry: Seguiremos intentándolo.
offline: No se puede conectar con el chat.
trying_again: Intentándolo de nuevo…
too_long: Ese mensaje es demasiado largo.
too_many: Son demasiados mensajes a la vez.
failed: Algo ha fallado por nuestra parte.
restart: Empezar un chat nuevo
restart_question: ¿Salir de este chat?
restart_call: Su solicitud sigue abierta. En un chat nuevo no sabrá cómo termina.
restart_agent: Este chat está con nuestro equipo. En un chat nuevo no verá su respuesta.
restart_unsent: Hay un mensaje sin enviar, que se perdería.
stay: Quedarme
leave: Salir
unavailable: El chat no está disponible ahora. Inténtelo más tarde.
expired: Este chat ha caducado. Inicie sesión de nuevo en la tienda o continúe como invitado.
as_guest: Continuar como invitado
open: Chatee con nosotros
new_reply: respuesta nueva
