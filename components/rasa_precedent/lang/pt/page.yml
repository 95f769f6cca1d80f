title: Chat de atendimento
support: Atendimento
connecting: Conectando…
status_bot: Assistente automático
status_waiting: Aguardando uma pessoa
status_agent: Uma pessoa está respondendo
welcome: Como podemos ajudar?
welcome_more: Escreva com as suas palavras. Você pode pedir para falar com uma pessoa a qualquer momento.
conversation: Conversa
messages: Mensagens
you: Você
assistant: Assistente
agent: Atendente
typing: Uma resposta está a caminho
placeholder: Escreva uma mensagem
your_message: Sua mensagem
send: Enviar
close: Fechar o chat
not_sent: Não enviada.
slow: Está demorando mais do que o normal.
send_again: Enviar de novo
remove: Remover
will_retry: Vamos continuar tentando.
offline: Não foi possível conectar ao chat.
trying_again: Tentando de novo…
too_long: Essa mensagem é longa demais.
too_many: São mensagens demais de uma só vez.
failed: Algo deu errado do nosso lado.
restart: Começar um novo chat
restart_question: Sair deste chat?
restart_call: Sua solicitação ainda está aberta. Em um novo chat, você não saberá o resultado.
restart_agent: Este chat está com a nossa equipe. Em um novo chat, você não verá a resposta.
restart_unsent: Uma mensagem ainda não foi enviada e seria perdida.
stay: Ficar aqui
leave: Sair
unavailable: O chat não está disponível agora. Tente de novo mais tarde.
expired: Este chat expirou. Entre de novo na loja ou continue como visitante.
as_guest: Continuar como visitante
open: Fale conosco
new_reply: nova resposta
