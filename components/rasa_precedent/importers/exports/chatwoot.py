"""Chatwoot's messages, from its API or its webhooks."""

from collections.abc import Iterator
from typing import Any

from rasa_precedent.importers.exports.documents import first_object, objects
from rasa_precedent.importers.exports.message import Message, Sender, dig, text_of, truth
from rasa_precedent.importers.exports.record import ExportRecord
from rasa_precedent.importers.exports.senders import by_flag

# Numbers in the API, names in webhooks.
_TYPES: dict[str, Sender] = {
    **{"0": "customer", "1": "agent", "2": "system", "3": "bot"},
    **{"incoming": "customer", "outgoing": "agent", "activity": "system", "template": "bot"},
}
_BOTS = ("agentbot", "agent_bot", "captain::assistant", "captain_assistant")


def recognises(value: dict[str, Any]) -> bool:
    message = first_object(value.get("messages")) or value
    is_webhook = text_of(value.get("event")).startswith(("conversation_", "message_", "contact_", "webwidget_"))
    return is_webhook or ("content" in message and text_of(message.get("message_type")).lower() in _TYPES)


def read(record: ExportRecord) -> Iterator[Message]:
    value = record.value
    if value.get("event", "message_created") != "message_created":
        record.tally.drop("webhooks that bring no new message")
        return
    nested = "message_type" not in value
    for message in objects(value.get("messages")) if nested else [value]:
        identifier = message.get("conversation_id") or dig(message, "conversation", "id")
        identifier = identifier or dig(message, "conversation", "display_id") or (nested and value.get("id"))
        name = dig(message, "sender", "name")
        sender = by_flag(record.options, name) or _TYPES.get(text_of(message.get("message_type")).lower(), "system")
        author = text_of(message.get("sender_type") or dig(message, "sender", "type")).lower()
        if truth(message.get("private")):
            sender = "note"
        elif author in _BOTS or dig(message, "content_attributes", "automation_rule_id"):
            sender = "bot"
        text = "" if dig(message, "content_attributes", "deleted") else text_of(message.get("content"))
        time = message.get("created_at")
        yield Message(text_of(identifier or None) or record.fallback_id, sender, text, time, record.where, name)
