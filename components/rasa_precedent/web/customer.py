"""The routes of the customer's page. They give out what was said, and never a suggestion, a source or a call."""

import time
from typing import Any

from rasa_precedent.conversation.moves import Situation
from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.store.chats import ChatRecord
from rasa_precedent.store.leases import lease
from rasa_precedent.web.access import Answer, Refused, Visit
from rasa_precedent.web.bodies import CustomerMessage, NewConversation
from rasa_precedent.web.host import IncomingMessage, Transcript
from rasa_precedent.web.learning import preview


async def get_chat(visit: Visit) -> Answer:
    """The conversation so far, unless it is still as the caller last saw it."""
    token = visit.request.headers.get("Precedent-Conversation")
    if not token:
        return {**_shop(visit), "revision": -1, "status": "bot", "waits_for": None, "messages": []}
    chat = _chat(visit, token)
    asked = visit.request.args
    if (asked.get("revision"), asked.get("status")) == (str(chat.revision), _status(visit, chat)):
        return None
    visit.count_address()
    return _view(visit, chat, await visit.host.read(chat))


async def post_chat(visit: Visit) -> Answer:
    """Takes a message, and answers once the bot has. Without a conversation it opens one."""
    visit.count_address()
    body = visit.body(CustomerMessage)
    visit.check_length(body.text or "", body.on_screen or "")
    if body.conversation:
        chat, token = _chat(visit, body.conversation), body.conversation
    else:
        chat, token = visit.chats.open(visit.seller, product=body.product or None)
    visit.count(f"chat {chat.id}", visit.settings.conversation_requests_per_minute)

    received_at = time.time()
    async with lease(visit.bot.database, chat.id):
        before = after = await visit.host.read(chat)
        resent = body.id is not None and any(message.id == body.id for message in before.messages)
        if body.text and not resent:
            await visit.host.hear(chat, IncomingMessage(body.text, body.id, received_at, body.on_screen))
            visit.chats.advance(chat)
            # Read after the revision, so that the answer never claims a revision newer than its messages.
            chat = _chat(visit, token)
            after = await visit.host.read(chat)
            visit.chats.change(chat, preview=preview(visit.bot, after))
    replies = [message.to_json() for message in after.messages[len(before.messages) :] if message.role == "bot"]
    return {"conversation": token, "replies": replies, **_view(visit, chat, after)}


async def open_conversation(visit: Visit) -> Answer:
    """For the shop's own server: a conversation whose customer it has signed in."""
    body = visit.body(NewConversation)
    _, token = visit.chats.open(visit.seller, customer=body.customer, product=body.product or None)
    return {"conversation": token}


def _chat(visit: Visit, token: str) -> ChatRecord:
    chat = visit.chats.of_token(token, visit.seller)
    if chat is None:
        raise Refused(404, "That conversation is unknown, or has expired. Start a new one.")
    return chat


def _status(visit: Visit, chat: ChatRecord) -> str:
    handoff = visit.handoffs.current(chat.conversation_id)
    return "bot" if handoff is None else "agent" if handoff.status == "taken" else "waiting"


def _waits_for(visit: Visit, chat: ChatRecord) -> str | None:
    """What the customer would not hear of if they left this conversation."""
    name = chat.conversation_id
    if any(entry.status == "pending" for entry in visit.ledger.open_in(name, time.time())):
        return "call"
    return "agent" if visit.handoffs.current(name) or visit.handoffs.unanswered(visit.seller, name) else None


def _shop(visit: Visit) -> dict[str, str]:
    unspoken = Situation("", Dialogue("", (), visit.seller))
    return {"seller": visit.seller, "language": visit.bot.conductor.wording(unspoken).language}


def _view(visit: Visit, chat: ChatRecord, transcript: Transcript) -> dict[str, Any]:
    return {
        **_shop(visit),
        "revision": chat.revision,
        "waits_for": _waits_for(visit, chat),
        "status": _status(visit, chat),
        "messages": transcript.to_json(calls=False),
    }
