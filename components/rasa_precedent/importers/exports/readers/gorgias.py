"""Gorgias's messages, on their own or in their ticket."""

from collections.abc import Iterator
from typing import Any

from rasa_precedent.importers.exports.documents import first_object, objects
from rasa_precedent.importers.exports.export_words import truth
from rasa_precedent.importers.exports.markup import body_of
from rasa_precedent.importers.exports.message import Message, Sender, dig, text_of
from rasa_precedent.importers.exports.record import ExportRecord
from rasa_precedent.importers.exports.senders import by_flag, by_word

_BODIES = frozenset({"stripped_text", "body_text", "body_html"})


def recognises(value: dict[str, Any]) -> bool:
    message = first_object(value.get("messages")) or value
    return "from_agent" in message and ("messages_count" in value or not _BODIES.isdisjoint(message))


def read(record: ExportRecord) -> Iterator[Message]:
    value = record.value
    ticket = value if _BODIES.isdisjoint(value) else {}
    identifier = text_of(ticket.get("id")) or (record.fallback_id if ticket else record.file_id)
    if ticket:  # its messages may be in another file
        yield Message(identifier, "unknown", header={"subject": ticket.get("subject")})
    for message in objects(ticket.get("messages")) if ticket else [value]:
        body = message.get(record.options.columns.get("text", "stripped_text"))
        text = text_of(body or body_of(message.get("body_html"), message.get("body_text")))
        yield Message(
            text_of(message.get("ticket_id")) or identifier,
            _sender(message, ticket, record),
            text,
            message.get("created_datetime") or message.get("sent_datetime"),
            record.where,
            dig(message, "sender", "name"),
            {"subject": ticket.get("subject") or message.get("subject")},
            author=text_of(dig(message, "sender", "id")),
            id=message.get("id"),
        )


def _sender(message: dict[str, Any], ticket: dict[str, Any], record: ExportRecord) -> Sender:
    if message.get("deleted_datetime") or ticket.get("trashed_datetime") or truth(ticket.get("spam")):
        return "deleted"
    if truth(message.get("public")) is False or "internal-note" in (
        message.get("channel"),
        dig(message, "source", "type"),
    ):
        return "note"
    if message.get("failed_datetime") and not message.get("sent_datetime"):
        return "failed"
    person = [dig(message, "sender", key) for key in ("id", "name", "email")]
    if not truth(message.get("from_agent")):
        return by_flag(record.options, *person) or "customer"
    if dig(message, "meta", "campaign_id"):
        return "campaign"
    if message.get("rule_id") or message.get("via") == "rule" or by_word(text_of(person[1])) == "bot":
        return "bot"
    return by_flag(record.options, *person) or "agent"
