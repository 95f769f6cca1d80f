"""Intercom's conversations."""

from collections.abc import Iterator
from typing import Any

from rasa_precedent.importers.exports.documents import is_list, objects
from rasa_precedent.importers.exports.message import Message, Sender, dig, text_of
from rasa_precedent.importers.exports.record import ExportRecord
from rasa_precedent.importers.exports.senders import by_flag, by_word


def recognises(value: dict[str, Any]) -> bool:
    return "conversation_parts" in value or dig(value, "source", "author") is not None


def read(record: ExportRecord) -> Iterator[Message]:
    """An assignment or a closing may carry a reply, so a part counts by its body and not by its type."""
    value = record.value
    identifier = text_of(value.get("id")) or record.fallback_id
    listed = value.get("conversation_parts")
    parts = list(objects(listed if is_list(listed) else dig(listed, "conversation_parts")))
    if isinstance(total := dig(listed, "total_count"), int) and total > len(parts):
        record.tally.count("Incomplete", "conversations of which Intercom gave only the last parts", record.where)
    opening = value.get("source") or value.get("conversation_message")
    if isinstance(opening, dict):
        parts.insert(0, {"created_at": value.get("created_at"), **opening})
    for part in parts:
        kind, name = text_of(part.get("part_type")).lower(), dig(part, "author", "name")
        author = text_of(dig(part, "author", "type")).lower()
        sender: Sender = by_flag(record.options, name, dig(part, "author", "id")) or by_word(author) or "system"
        if kind.startswith("note"):
            sender = "note"
        elif not part.get("body") and kind not in ("", "comment"):
            sender = "system"
        elif dig(part, "author", "from_ai_agent") or (sender == "agent" and part.get("delivered_as") == "automated"):
            sender = "bot"
        text = "" if part.get("redacted") else text_of(part.get("body"))
        yield Message(identifier, sender, text, part.get("created_at"), record.where, name)
