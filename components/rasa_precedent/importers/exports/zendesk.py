"""Zendesk's tickets with their comments, and its conversation log."""

from collections.abc import Iterable, Iterator
from typing import Any

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.importers.exports.documents import first_object, is_list, objects
from rasa_precedent.importers.exports.message import Message, Sender, dig, text_of, truth
from rasa_precedent.importers.exports.record import ExportRecord
from rasa_precedent.importers.exports.senders import by_flag, by_word

_SYSTEM_USER = "-1"
_AUTOMATIC = ("rule", "system")


def recognises(value: dict[str, Any]) -> bool:
    ticket = value.get("ticket") or first_object(value.get("tickets")) or value
    return (
        "author_id" in first_object(value.get("comments"))
        or (isinstance(ticket, dict) and bool({"requester_id", "requester"} & ticket.keys()) and "comments" in ticket)
        or (isinstance(ticket, dict) and "requester_id" in ticket and "author_id" not in ticket)
        or "author" in first_object(value.get("events"))
    )


def read(record: ExportRecord) -> Iterator[Message]:
    value = record.value
    users = {text_of(user.get("id")): (user.get("role"), user.get("name")) for user in objects(value.get("users"))}
    if not is_list(value.get("tickets")):
        ticket = {**value, **value["ticket"]} if isinstance(value.get("ticket"), dict) else value
        yield from _log(ticket, record)
        yield from _comments(ticket, objects(ticket.get("comments")), users, record)
        return
    # Comments may be in their tickets, or in a list beside them.
    tickets = {}
    for ticket in objects(value["tickets"]):
        yield from _log(ticket, record)
        yield from _comments(ticket, objects(ticket.get("comments")), users, record)
        if "comments" in value:
            tickets[text_of(ticket.get("id"))] = {"id": ticket.get("id"), "requester_id": _requester(ticket)}
    for comment in objects(value.get("comments")):
        only = next(iter(tickets.values())) if len(tickets) == 1 else {}
        yield from _comments(tickets.get(text_of(comment.get("ticket_id")), only), [comment], users, record)


def _requester(ticket: dict[str, Any]) -> str:
    return text_of(ticket.get("requester_id") or dig(ticket, "requester", "id"))


def _identifier(ticket: dict[str, Any], entry: dict[str, Any], record: ExportRecord) -> str:
    return text_of(entry.get("ticket_id") or ticket.get("ticket_id") or ticket.get("id")) or record.fallback_id


def _comments(
    ticket: dict[str, Any], comments: Iterable[dict[str, Any]], users: dict[str, tuple[Any, Any]], record: ExportRecord
) -> Iterator[Message]:
    requester = _requester(ticket)
    copied = [*(ticket.get("collaborator_ids") or ()), *(ticket.get("email_cc_ids") or ())]
    customers = {requester, *map(text_of, copied)} - {text_of(ticket.get("assignee_id"))} | {requester}
    people = {text_of(dig(ticket, side, "id")): dig(ticket, side, "name") for side in ("requester", "assignee")}
    header = {name: ticket.get(name) for name in ("seller", "product", "topic")}
    header["seller"] = header["seller"] or dig(ticket, "brand", "name")
    for comment in comments:
        author = text_of(comment.get("author_id"))
        role, name = users.get(author) or (dig(comment, "author", "role"), dig(comment, "author", "name"))
        name = name or people.get(author)
        sender: Sender | None = by_flag(record.options, author, name)
        if truth(comment.get("public")) is False:
            sender = "note"
        elif author == _SYSTEM_USER or dig(comment, "via", "channel") in _AUTOMATIC:
            sender = "system"
        elif sender is None:
            sender = "customer" if author == requester else by_word(text_of(role))
        if sender is None and requester:
            sender = "customer" if author in customers else "agent"
        elif sender is None and (record.options.agents or record.options.customers):
            sender = "customer" if record.options.agents else "agent"
        elif sender is None:
            raise PrecedentError(
                f'{record.where}: comments have no role, and there is no "requester_id" or "users" to tell it by. '
                "Export each ticket with its comments, or give the agents' author ids with --agent ID."
            )
        text = text_of(comment.get("plain_body") or comment.get("body") or comment.get("html_body"))
        time = comment.get("created_at")
        yield Message(_identifier(ticket, comment, record), sender, text, time, record.where, name, header)


def _log(ticket: dict[str, Any], record: ExportRecord) -> Iterator[Message]:
    for event in objects(ticket.get("events")):
        name = dig(event, "author", "display_name") or dig(event, "author", "name")
        sender = by_flag(record.options, name) or by_word(text_of(dig(event, "author", "type"))) or "system"
        if truth(dig(event, "metadata", "public")) is False:
            sender = "note"
        text = text_of(dig(event, "content", "text") or dig(event, "content", "body"))
        yield Message(_identifier(ticket, event, record), sender, text, event.get("created_at"), record.where, name)
