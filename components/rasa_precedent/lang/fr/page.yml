title: Chat d'assistance
support: Assistance
connecting: Connexion…
status_bot: Assistant automatique
status_waiting: En attente d'un conseiller
status_agent: Un conseiller vous répond
welcome: Comment pouvons-nous vous aider ?
welcome_more: Écrivez avec vos propres mots. Vous pouvez demander un conseiller à tout moment.
conversation: Conversation
messages: Messages
you: Vous
assistant: Assistant
agent: Conseiller
typing: Une réponse arrive
placeholder: Écrivez un message
your_message: Votre message
send: Envoyer
close: Fermer le chat
not_sent: Non envoyé.
slow: Cela prend plus de temps que d'habitude.
send_again: Renvoyer
remove: Supprimer
will_retry: Nous continuons d'essayer.
offline: Le chat est injoignable.
trying_again: Nouvel essai…
too_long: Ce message est trop long.
too_many: Cela fait trop de messages à la fois.
failed: Un problème est survenu de notre côté.
restart: Commencer un nouveau chat
restart_question: Quitter ce chat ?
restart_call: Votre demande est encore en cours. Dans un nouveau chat, vous n'en connaîtrez pas la suite.
restart_agent: Ce chat est entre les mains de notre équipe. Dans un nouveau chat, vous ne verrez pas sa réponse.
restart_unsent: Un message n'a pas encore été envoyé et serait perdu.
stay: Rester ici
leave: Quitter
unavailable: Le chat est indisponible pour le moment. Veuillez réessayer plus tard.
expired: Ce chat a expiré. Reconnectez-vous à la boutique ou continuez en tant qu'invité.
as_guest: Continuer en tant qu'invité
open: Discutez avec nous
new_reply: nouvelle réponse
