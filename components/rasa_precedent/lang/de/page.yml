title: Support-Chat
support: Support
connecting: Verbindung wird hergestellt…
status_bot: Automatischer Assistent
status_waiting: Warten auf eine Person
status_agent: Eine Person antwortet
welcome: Wie können wir helfen?
welcome_more: Schreiben Sie in Ihren eigenen Worten. Sie können jederzeit nach einer Person fragen.
conversation: Gespräch
messages: Nachrichten
you: Sie
assistant: Assistent
agent: Kundenservice
typing: Eine Antwort ist unterwegs
placeholder: Nachricht schreiben
your_message: Ihre Nachricht
send: Senden
close: Chat schließen
not_sent: Nicht gesendet.
slow: Das dauert länger als üblich.
send_again: Erneut senden
remove: Entfernen
will_retry: Wir versuchen es weiter.
offline: Der Chat ist nicht erreichbar.
trying_again: Neuer Versuch…
too_long: Diese Nachricht ist zu lang.
too_many: Das sind zu viele Nachrichten auf einmal.
failed: Bei uns ist etwas schiefgelaufen.
restart: Neuen Chat beginnen
restart_question: Diesen Chat verlassen?
restart_call: Ihre Anfrage ist noch offen. In einem neuen Chat erfahren Sie nicht, was daraus wird.
restart_agent: Dieser Chat liegt bei unserem Team. In einem neuen Chat sehen Sie die Antwort nicht.
restart_unsent: Eine Nachricht wurde noch nicht gesendet und ginge verloren.
stay: Hierbleiben
leave: Verlassen
unavailable: Der Chat ist gerade nicht verfügbar. Bitte versuchen Sie es später noch einmal.
expired: Dieser Chat ist abgelaufen. Melden Sie sich erneut im Shop an oder fahren Sie als Gast fort.
as_guest: Als Gast fortfahren
open: Mit uns chatten
new_reply: neue Antwort
