"""Telegram Desktop's JSON export, of one chat or of the whole account."""

from collections.abc import Iterator
from typing import Any

from rasa_precedent.importers.exports.documents import first_object, is_list, objects
from rasa_precedent.importers.exports.markup import link_target
from rasa_precedent.importers.exports.message import Message, Sender, dig, text_of
from rasa_precedent.importers.exports.record import ExportRecord
from rasa_precedent.importers.exports.senders import by_flag

_PRIVATE = ("personal_chat", "bot_chat")


def recognises(value: dict[str, Any]) -> bool:
    first = first_object(value.get("messages"))
    is_chat = first.get("type") in ("message", "service") and "date" in first and ("from" in first or "actor" in first)
    return is_chat or (value.get("type") in _PRIVATE and "messages" in value) or is_list(dig(value, "chats", "list"))


def read(record: ExportRecord) -> Iterator[Message]:
    value = record.value
    owner = text_of(dig(value, "personal_information", "user_id"))
    if owner and not (record.options.agents or record.options.customers):
        record.summary.note(f"{record.file}: the account that made the export was taken for the agent.")
    else:
        owner = ""
    for chat in [value] if "messages" in value else objects(dig(value, "chats", "list")):
        if chat.get("type", _PRIVATE[0]) not in _PRIVATE:
            record.summary.drop("Telegram groups and channels, which are not one customer's chat")
            continue
        identifier = text_of(chat.get("id")) or record.fallback_id
        for message in objects(chat.get("messages")):
            name, author = message.get("from"), text_of(message.get("from_id"))
            number = author.removeprefix("user")
            side: Sender = "unknown" if not owner else "agent" if number == owner else "customer"
            sender = "system" if message.get("type") == "service" else by_flag(record.options, name, author, number)
            time, where = message.get("date_unixtime") or message.get("date"), record.where
            text = _text(message.get("text"))
            yield Message(identifier, sender or side, text, time, where, name, author=author, id=message.get("id"))


def _text(text: Any) -> str:
    """Formatted text is a list of strings and entities."""
    if not isinstance(text, list):
        return text_of(text)
    pieces = []
    for part in text:
        if not isinstance(part, dict):
            pieces.append(str(part))
        elif part.get("type") != "blockquote":
            label = str(part.get("text", ""))
            pieces += [label, link_target(label, text_of(part.get("href")))]
    return "".join(pieces)
