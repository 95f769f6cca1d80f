"""Zendesk's Sunshine Conversations: a conversation's messages in version 2 or 1 of the API, and webhooks."""

import re
from collections.abc import Iterator
from typing import Any

from rasa_precedent.importers.exports.documents import first_object, objects
from rasa_precedent.importers.exports.message import Message, Sender, dig, text_of
from rasa_precedent.importers.exports.record import ExportRecord
from rasa_precedent.importers.exports.senders import by_flag

_SIDES: dict[str, Sender] = {"user": "customer", "business": "agent", "appUser": "customer", "appMaker": "agent"}
_BOT_SOURCES = ("zd:answerBot", "ultimate")
_CONVERSATION_IN_LINK = re.compile(r"/conversations/(\w+)/messages")


def recognises(value: dict[str, Any]) -> bool:
    message = first_object(value.get("messages")) or value
    is_webhook = text_of(first_object(value.get("events")).get("type")).startswith("conversation:")
    return is_webhook or ("received" in message and _side(message) is not None)


def _side(message: dict[str, Any]) -> Sender | None:
    return _SIDES.get(text_of(dig(message, "author", "type") or message.get("role")))


def read(record: ExportRecord) -> Iterator[Message]:
    value = record.value
    for event in objects(value.get("events")):
        if event.get("type") == "conversation:message" and isinstance(
            message := dig(event, "payload", "message"), dict
        ):
            yield _message(message, _named(event["payload"]) or record.fallback_id, record)
        else:
            record.summary.drop("webhooks that bring no new message")
    if "received" in value:
        yield _message(value, record.file_id, record)
    elif "messages" in value:
        link = _CONVERSATION_IN_LINK.search(str([value.get(key) for key in ("links", "next", "previous")]))
        identifier = _named(value) or text_of(value.get("id")) or (link and link[1])
        if not identifier and dig(value, "meta", "hasMore"):
            record.summary.count("Incomplete", "pages of messages that name no conversation", record.where)
        for message in objects(value["messages"]):
            yield _message(message, identifier or record.fallback_id, record)


def _named(value: dict[str, Any]) -> str:
    nested = dig(value, "conversation", "id") or dig(value, "conversation", "_id")
    return text_of(nested or value.get("conversationId") or value.get("conversation_id"))


def _message(message: dict[str, Any], identifier: str, record: ExportRecord) -> Message:
    name = dig(message, "author", "displayName") or message.get("name")
    sender = by_flag(record.options, name) or _side(message) or "system"
    if message.get("deleted"):
        sender = "deleted"
    elif sender == "agent" and (dig(message, "author", "subtypes") or dig(message, "source", "type") in _BOT_SOURCES):
        sender = "bot"
    content = message["content"] if isinstance(message.get("content"), dict) else message
    text = text_of(next(filter(None, map(content.get, ("text", "markdownText", "htmlText", "textFallback"))), None))
    # A customer's name changes when they sign in, and a conversation has only one customer.
    conversation = _named(message) or identifier
    key = message.get("id") or message.get("_id")
    author = conversation if sender == "customer" else None
    return Message(conversation, sender, text, message.get("received"), record.where, name, author=author, id=key)
