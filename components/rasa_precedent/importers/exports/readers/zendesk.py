"""Zendesk's tickets with their comments, its comments and users on their own, and its conversation log."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from rasa_precedent.importers.exports.chat_transcript import is_chat_transcript
from rasa_precedent.importers.exports.documents import first_object, is_list, objects
from rasa_precedent.importers.exports.export_words import truth
from rasa_precedent.importers.exports.markup import body_of
from rasa_precedent.importers.exports.message import Message, Sender, dig, text_of
from rasa_precedent.importers.exports.record import ExportRecord
from rasa_precedent.importers.exports.senders import by_flag, by_word

Users = Mapping[str, tuple[Any, Any]]
"""The role and the name for each id."""

_SYSTEM_USER = "-1"
_AUTOMATIC = ("rule", "system", 8, "merge", "trigger", "automation")  # values of via.channel and via.source.rel
_CHATS = ("chat_transcript", "chat", "native_messaging")
_STAFF = ("agent", "admin")
_TICKET_IN_LINK = re.compile(r"/tickets/(\d+)/")


def recognises(value: dict[str, Any]) -> bool:
    ticket = value.get("ticket") or first_object(value.get("tickets")) or value
    return (
        "author_id" in first_object(value.get("comments"))
        or (isinstance(ticket, dict) and bool({"requester_id", "requester"} & ticket.keys()) and "comments" in ticket)
        or (isinstance(ticket, dict) and "requester_id" in ticket and "author_id" not in ticket)
        or "author" in first_object(value.get("events"))
        or _is_comment(value)
        or _is_user(value)
        or ("role" in first_object(value.get("users")) and sum(map(is_list, value.values())) == 1)
    )


def _is_comment(value: dict[str, Any]) -> bool:
    return {"author_id", "public"} <= value.keys() and (
        value.get("type") == "Comment" or bool({"via", "audit_id", "html_body"} & value.keys())
    )


def _is_user(value: dict[str, Any]) -> bool:
    return value.get("role") in (*_STAFF, "end-user") and bool({"ticket_restriction", "iana_time_zone"} & value.keys())


def read(record: ExportRecord) -> Iterator[Message]:
    value = record.value
    listed = [value] if _is_user(value) else objects(value.get("users"))
    users = {text_of(user.get("id")): (user.get("role"), user.get("name")) for user in listed}
    if staff := " ".join(identifier for identifier, (role, _) in users.items() if role in _STAFF):
        yield Message("", "unknown", header={"staff": staff})
    if _is_comment(value):
        yield from _comments({"requester_id": value.get("requester_id")}, [value], users, record, record.file_id)
    elif is_list(value.get("tickets")):
        # Comments may be in their tickets, or in a list beside them.
        count = 0
        for count, ticket in enumerate(objects(value["tickets"]), 1):
            yield from _ticket(ticket, users, record, f"{record.fallback_id} {count}")
        only = first_object(value["tickets"]) if count == 1 else {}
        yield from _comments({}, objects(value.get("comments")), users, record, _id(only) or record.fallback_id)
    elif not _is_user(value):
        ticket = {**value, **value["ticket"]} if isinstance(value.get("ticket"), dict) else value
        pages = _TICKET_IN_LINK.search(str([value.get(key) for key in ("next_page", "previous_page", "links")]))
        yield from _ticket(ticket, users, record, pages[1] if pages else record.fallback_id)


def _id(ticket: dict[str, Any]) -> str:
    return text_of(ticket.get("ticket_id") or ticket.get("id"))


def _ticket(ticket: dict[str, Any], users: Users, record: ExportRecord, fallback: str) -> Iterator[Message]:
    identifier = _id(ticket) or fallback
    yield from _log(ticket, record, identifier)
    if "comments" in ticket:
        yield from _comments(ticket, objects(ticket["comments"]), users, record, identifier)
    elif _id(ticket) and "events" not in ticket:
        record.summary.note(f"{record.file} has tickets without their comments, which another file must bring.")
        yield Message(identifier, "unknown", header=_header(ticket, users))


def _person(ticket: dict[str, Any], side: str) -> str:
    return text_of(ticket.get(f"{side}_id") or dig(ticket, side, "id"))


def _ids(ticket: dict[str, Any], *keys: str) -> list[str]:
    people = (person for key in keys if isinstance(ticket.get(key), list) for person in ticket[key])
    return [text_of(person.get("id") if isinstance(person, dict) else person) for person in people]


def _header(ticket: dict[str, Any], users: Users) -> dict[str, Any]:
    """A follower is always an agent. Whoever is copied in may be on either side."""
    requester = _person(ticket, "requester")
    embedded = [*map(ticket.get, ("requester", "submitter")), *objects(ticket.get("collaborator"))]
    staff = [text_of(person.get("id")) for person in objects(embedded) if person.get("role") in _STAFF]
    return {
        **{name: ticket.get(name) for name in ("product", "topic", "subject")},
        "seller": ticket.get("seller") or dig(ticket, "brand", "name"),
        "customer_name": dig(ticket, "requester", "name") or users.get(requester, (None, None))[1],
        "requester": requester,
        "staff": " ".join([_person(ticket, "assignee"), *_ids(ticket, "follower_ids"), *staff]),
        "copied": " ".join(_ids(ticket, "collaborator_ids", "email_cc_ids", "collaborator")),
    }


def _comments(
    ticket: dict[str, Any], comments: Iterable[dict[str, Any]], users: Users, record: ExportRecord, identifier: str
) -> Iterator[Message]:
    header = _header(ticket, users)
    people = {text_of(dig(ticket, side, "id")): dig(ticket, side, "name") for side in ("requester", "assignee")}
    for number, comment in enumerate(comments, 1):
        author = text_of(comment.get("author_id"))
        role, name = users.get(author) or (
            comment.get("author_role") or dig(comment, "author", "role"),
            dig(comment, "author", "name"),
        )
        name = name or people.get(author)
        text = text_of(body_of(comment.get("html_body"), comment.get("plain_body"), comment.get("body")))
        sender = "deleted" if ticket.get("status") == "deleted" else _left_out(comment, author, text)
        if not sender:
            address = dig(comment, "via", "source", "from", "address")
            sender = by_flag(record.options, author, name, address) or (role and by_word(str(role))) or "unknown"
        conversation, time = text_of(comment.get("ticket_id")) or identifier, comment.get("created_at")
        key = comment.get("id") or (time and f"{number} {author}" if "comments" in ticket else None)
        yield Message(conversation, sender, text, time, record.where, name, header, author=author, id=key)


def _left_out(comment: dict[str, Any], author: str, text: str) -> Sender | None:
    channel = dig(comment, "via", "channel")
    # Whether a chat's transcript is public is a setting of the account. The customer saw the chat either way.
    if channel == "chat_transcript" or (channel in _CHATS and is_chat_transcript(text)):
        return "chat"
    if truth(comment.get("public")) is False:
        return "note"
    if (
        author == _SYSTEM_USER
        or channel in _AUTOMATIC
        or (channel and dig(comment, "via", "source", "rel") in _AUTOMATIC)
    ):
        return "system"
    return None


def _log(ticket: dict[str, Any], record: ExportRecord, identifier: str) -> Iterator[Message]:
    for event in objects(ticket.get("events")):
        name = dig(event, "author", "display_name") or dig(event, "author", "name")
        sender = by_flag(record.options, name) or by_word(text_of(dig(event, "author", "type"))) or "system"
        if truth(dig(event, "metadata", "public")) is False:
            sender = "note"
        text = text_of(dig(event, "content", "text") or dig(event, "content", "body"))
        conversation, header = text_of(event.get("ticket_id")) or identifier, {"subject": ticket.get("subject")}
        yield Message(
            conversation, sender, text, event.get("created_at"), record.where, name, header, id=event.get("id")
        )
