"""Intercom's conversations, and the tables of parts and conversations that data warehouses make of them."""

from collections.abc import Iterator
from typing import Any

from rasa_precedent.importers.exports.columns import identifier_in
from rasa_precedent.importers.exports.documents import is_list, objects
from rasa_precedent.importers.exports.export_words import folded, truth
from rasa_precedent.importers.exports.import_summary import ImportSummary
from rasa_precedent.importers.exports.message import ImportOptions, Message, Sender, decoded, dig, text_of
from rasa_precedent.importers.exports.record import ExportRecord
from rasa_precedent.importers.exports.senders import by_flag, by_word, unknown_sender
from rasa_precedent.importers.exports.sheets import Sheet

_DELIVERIES: dict[str, Sender] = {"automated": "bot", "operator_initiated": "bot", "campaign_initiated": "campaign"}
_FIELDS = ("id", "part_type", "body", "subject", "created_at", "delivered_as", "redacted")


def recognises(value: dict[str, Any]) -> bool:
    return "conversation_parts" in value or dig(value, "source", "author") is not None


def read(record: ExportRecord) -> Iterator[Message]:
    value = record.value
    identifier = text_of(value.get("id")) or record.fallback_id
    listed = value.get("conversation_parts")
    parts = list(objects(listed if is_list(listed) else dig(listed, "conversation_parts")))
    if isinstance(total := dig(listed, "total_count"), int) and total > len(parts):
        record.summary.count("Incomplete", "conversations of which Intercom gave only the last parts", record.where)
    opening = value.get("source") or value.get("conversation_message")
    if isinstance(opening, dict):
        parts.insert(0, {"created_at": value.get("created_at"), **opening, "id": "source"})
    for part in parts:
        yield _message(part, text_of(part.get("conversation_id")) or identifier, record.where, record.options)


def is_table(sheet: Sheet) -> bool:
    names = set(map(folded, sheet.header))
    is_parts = {"conversationid", "parttype", "body", "createdat"} <= names and bool({"author", "authortype"} & names)
    return is_parts or {"id", "sourcebody", "sourceauthortype"} <= names


def read_table(sheet: Sheet, options: ImportOptions, summary: ImportSummary) -> Iterator[Message]:
    names = list(map(folded, sheet.header))
    prefix = "source" if "sourcebody" in names else ""
    if not prefix:
        summary.note(
            "Intercom's parts lack each conversation's first message: import the table of conversations with them."
        )
    for number, cells in sheet.rows:
        where, row = f"{sheet.name}, row {number}", dict(zip(names, cells, strict=True))
        part: dict[str, Any] = {name: row.get(prefix + name.replace("_", "")) for name in _FIELDS}
        part["author"] = decoded(row.get("author"))
        if not isinstance(part["author"], dict):
            part["author"] = {key: row.get(f"{prefix}author{key}") for key in ("type", "id", "name", "email")}
        if prefix:
            part |= {"id": "source", "created_at": row.get("createdat")}
        if conversation := identifier_in(row["id" if prefix else "conversationid"], where):
            yield _message(part, conversation, where, options)
        else:
            summary.drop("rows that name no conversation", where)


def _message(part: dict[str, Any], conversation: str, where: str, options: ImportOptions) -> Message:
    """An assignment or a closing may carry a reply, so a part counts by its body and not by its type."""
    kind, text = text_of(part.get("part_type")).lower(), text_of(part.get("body"))
    role, author, name, address = (text_of(dig(part, "author", key)) for key in ("type", "id", "name", "email"))
    sender = by_flag(options, name, author, address, role) or by_word(role)
    if kind.startswith("note"):
        sender = "note"
    elif truth(part.get("redacted")):
        sender = "deleted"
    elif not text and kind not in ("", "comment"):
        sender = "system"
    elif dig(part, "author", "from_ai_agent") or dig(part, "author", "is_ai_answer"):
        sender = "bot"
    elif sender == "agent":
        sender = _DELIVERIES.get(text_of(part.get("delivered_as")), sender)
    elif sender is None and role:
        raise unknown_sender(where, role)
    header = {"subject": part["subject"]} if part.get("subject") and sender == "customer" else None
    time = part.get("created_at")
    return Message(conversation, sender or "nobody", text, time, where, name, header, author=author, id=part.get("id"))
