# The words of the customer's page and of the widget. Those that another language leaves out stay English.
title: Support chat
support: Support
connecting: Connecting…
status_bot: Automated assistant
status_waiting: Waiting for a person
status_agent: A person is answering
welcome: How can we help?
welcome_more: Write in your own words. You can ask for a person at any time.
conversation: Conversation
messages: Messages
you: You
assistant: Assistant
agent: Agent
typing: A reply is on its way
placeholder: Write a message
your_message: Your message
send: Send
close: Close the chat

# A message that has not arrived, and why.
not_sent: Not sent.
slow: This is taking longer than usual.
send_again: Send again
remove: Remove
will_retry: We will keep trying.
offline: The chat cannot be reached.
trying_again: Trying again…
too_long: That message is too long.
too_many: That is too many messages at once.
failed: Something went wrong on our side.

restart: Start a new chat
restart_question: Leave this chat?
restart_call: Your request is still open. In a new chat you will not hear what becomes of it.
restart_agent: This chat is with our team. In a new chat you will not see their reply.
restart_unsent: A message has not been sent yet, and would be lost.
stay: Stay here
leave: Leave it

unavailable: The chat is not available right now. Please try again later.
expired: This chat has expired. Sign in to the shop again, or go on as a guest.
as_guest: Go on as a guest

# The widget's button.
open: Chat with us
new_reply: new reply
