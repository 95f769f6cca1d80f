"""Freshdesk's tickets with their conversations, from its API or an account's export."""

from collections.abc import Iterator
from typing import Any

from rasa_precedent.importers.exports.documents import objects
from rasa_precedent.importers.exports.export_words import truth
from rasa_precedent.importers.exports.message import Message, Sender, dig, text_of
from rasa_precedent.importers.exports.record import ExportRecord
from rasa_precedent.importers.exports.senders import by_flag

_TICKET_KEYS = frozenset({"description_text", "description_html", "conversations", "responder_id", "fr_due_by"})
_OUTBOUND_MAIL = "10"  # a ticket's source
_SOURCES: dict[str, Sender] = {"6": "system", "8": "note"}  # a survey's feedback; a mail forwarded to a third party
_EMBEDDED = 10


def recognises(value: dict[str, Any]) -> bool:
    return _is_entry(value) or ("requester_id" in value and not _TICKET_KEYS.isdisjoint(value))


def _is_entry(value: dict[str, Any]) -> bool:
    return {"incoming", "ticket_id", "user_id"} <= value.keys() and ("body" in value or "body_text" in value)


def read(record: ExportRecord) -> Iterator[Message]:
    """The HTML is read where there is any, since Freshdesk's plain text has lost its line breaks."""
    value = record.value
    if _is_entry(value):
        yield _message(value, text_of(value["ticket_id"]), {}, record)
        return
    identifier = text_of(value.get("display_id") or value.get("id")) or record.fallback_id
    entries = list(objects(value.get("conversations") or value.get("notes")))
    if len(entries) == _EMBEDDED and "conversations" in value:
        record.summary.count("Incomplete", "tickets with just the ten conversations that Freshdesk embeds", identifier)
    description = value.get("description_html") or value.get("description") or value.get("description_text")
    if description is None:
        record.summary.count("Incomplete", "tickets without their description, which is the first message", identifier)
    opening = {"id": "description", "body": description, "created_at": value.get("created_at"), "incoming": False}
    if text_of(value.get("source")) != _OUTBOUND_MAIL:
        name = dig(value, "requester", "name") or value.get("requester_name")
        opening |= {"incoming": True, "user_id": value["requester_id"], "name": name}
    for entry in [opening, *entries]:
        yield _message(entry, identifier, value, record)


def _message(entry: dict[str, Any], identifier: str, ticket: dict[str, Any], record: ExportRecord) -> Message:
    author = text_of(entry.get("user_id"))
    is_customer = truth(entry.get("incoming")) or author == text_of(ticket.get("requester_id") or "none")
    if author and author == text_of(ticket.get("responder_id")):  # an agent who answers from their own mailbox
        is_customer = False
    sender = by_flag(record.options, author, entry.get("from_email")) or ("customer" if is_customer else "agent")
    if any(map(truth, (entry.get("deleted"), ticket.get("deleted"), ticket.get("spam")))):
        sender = "deleted"
    elif truth(entry.get("private")):
        sender = "note"
    elif entry.get("automation_id") or truth(entry.get("auto_response")):
        sender = "bot"
    sender = _SOURCES.get(text_of(entry.get("source")), sender)
    text = text_of(entry.get("body_html") or entry.get("body") or entry.get("body_text"))
    header, time = {"subject": ticket.get("subject")}, entry.get("created_at")
    return Message(
        identifier, sender, text, time, record.where, entry.get("name"), header, author=author, id=entry.get("id")
    )
