"""Chatwoot's messages, from its API or its webhooks."""

from collections.abc import Iterator
from typing import Any

from rasa_precedent.importers.exports.documents import first_object, objects
from rasa_precedent.importers.exports.export_words import truth
from rasa_precedent.importers.exports.message import Message, Sender, dig, text_of
from rasa_precedent.importers.exports.record import ExportRecord
from rasa_precedent.importers.exports.senders import by_flag

# Numbers in the API, names in webhooks.
_TYPES: dict[str, Sender] = {
    **{"0": "customer", "1": "agent", "2": "system", "3": "bot"},
    **{"incoming": "customer", "outgoing": "agent", "activity": "system", "template": "bot"},
}
_FAILED = ("failed", "3")
_BOTS = ("agentbot", "agent_bot", "captain::assistant", "captain_assistant")


def recognises(value: dict[str, Any]) -> bool:
    message = first_object(value.get("messages")) or value
    is_webhook = text_of(value.get("event")).startswith(("conversation_", "message_", "contact_", "webwidget_"))
    return is_webhook or ("content" in message and text_of(message.get("message_type")).lower() in _TYPES)


def read(record: ExportRecord) -> Iterator[Message]:
    value = record.value
    if value.get("event", "message_created") not in ("message_created", "message_updated"):
        record.summary.drop("webhooks that bring no new message")
        return
    nested = "message_type" not in value
    for message in objects(value.get("messages")) if nested else [value]:
        identifier = message.get("conversation_id") or dig(message, "conversation", "id")
        identifier = identifier or dig(message, "conversation", "display_id") or (nested and value.get("id"))
        about = value if nested else message.get("conversation")
        subject = dig(message, "content_attributes", "email", "subject")
        yield Message(
            text_of(identifier or None) or (record.fallback_id if nested else record.file_id),
            _sender(message, record),
            text_of(message.get("content")),
            message.get("created_at"),
            record.where,
            dig(message, "sender", "name"),
            {"subject": subject or dig(about, "additional_attributes", "mail_subject")},
            id=message.get("id"),
        )


def _sender(message: dict[str, Any], record: ExportRecord) -> Sender:
    side = _TYPES.get(text_of(message.get("message_type")).lower(), "system")
    author = text_of(message.get("sender_type") or dig(message, "sender", "type")).lower()
    if truth(message.get("private")):
        return "note"
    if dig(message, "content_attributes", "deleted"):
        return "deleted"
    if text_of(message.get("status")) in _FAILED:
        return "failed"
    if side != "customer" and dig(message, "additional_attributes", "campaign_id"):
        return "campaign"
    if author in _BOTS or dig(message, "content_attributes", "automation_rule_id"):
        return "bot"
    return by_flag(record.options, dig(message, "sender", "name")) or side
