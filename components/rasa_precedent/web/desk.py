"""What an agent sees of one conversation, and how they take it, answer it and leave it."""

import time
from dataclasses import asdict
from typing import Any

from rasa_precedent.store.changes import latest_revision
from rasa_precedent.store.chats import ChatRecord
from rasa_precedent.store.keys import digest
from rasa_precedent.store.leases import lease
from rasa_precedent.web import advice, cards, learning
from rasa_precedent.web.access import Answer, Refused, Visit, agent_name
from rasa_precedent.web.bodies import AgentReply, Finish, Typed
from rasa_precedent.web.host import Transcript
from rasa_precedent.web.queue import QueueStatus, needs, open_calls, standing


async def get_conversation(visit: Visit) -> dict[str, Any] | None:
    """Suggestions are worked out only when something has changed since the caller's `revision`."""
    chat = find_chat(visit)
    transcript = await visit.host.read(chat)
    name = chat.conversation_id
    entries, unanswered = open_calls(visit, name), visit.handoffs.unanswered(visit.seller, name)
    stands = _standing(visit, chat, needs(unanswered, entries).get(name))
    messages = len(transcript.messages), sum(message.held for message in transcript.messages)
    parts = (messages, stands, [(one.id, one.status) for one in entries], unanswered, chat.dismissed)
    revision = digest(repr((*parts, latest_revision(visit.bot.database))))[:12]
    if visit.request.args.get("revision") == revision:
        return None

    suggestions, predicted = advice.advise(visit.bot, transcript)
    calls = [cards.of_entry(entry) for entry in entries]
    # While the bot has the conversation, it makes its own calls.
    if predicted and not entries and stands.state != "bot" and chat.dismissed != offer(transcript, predicted["name"]):
        calls.append(predicted)
    return {
        "id": chat.id,
        "revision": revision,
        **asdict(stands),
        "unanswered": bool(unanswered),
        "kept_out": learning.is_kept_out(visit.bot, chat, transcript),
        "customer": chat.customer,
        "product": chat.product,
        "channel": transcript.channel,
        "messages": transcript.to_json(calls=True),
        "seen": transcript.answers,
        "heard": transcript.heard,
        "suggestions": suggestions,
        "calls": calls,
        "call_names": advice.call_names(visit.bot),
    }


async def narrow(visit: Visit) -> Answer:
    typed = visit.body(Typed).typed
    visit.check_length(typed)
    return {"suggestions": advice.narrowed(visit.bot, await visit.host.read(find_chat(visit)), typed)}


async def take(visit: Visit) -> Answer:
    _take(visit, find_chat(visit))
    return await get_conversation(visit)


async def release(visit: Visit) -> Answer:
    """Gives the conversation back to the bot, which answers the customer if they had the last word."""
    chat = find_chat(visit)
    _give_back(visit, chat)
    return await _wind_up(visit, chat)


async def finish(visit: Visit) -> Answer:
    """As `release`, and the conversation leaves the list. Only with `heard` can a message be left unanswered."""
    body, chat = visit.body(Finish), find_chat(visit)
    async with lease(visit.bot.database, chat.id):
        transcript = await visit.host.read(chat)
        _check_seen(transcript, body.seen)
        if body.heard not in (None, transcript.heard):
            raise Refused(409, "The customer has just written again. Read that first.")
        _give_back(visit, chat)
        if body.heard is not None:
            await note_answered(visit, chat, body.heard)
    view = await _wind_up(visit, chat)
    visit.chats.advance(chat, preview="")
    return view


async def keep_out(visit: Visit) -> Answer:
    """Nothing is learnt from this conversation, however it ends."""
    chat = find_chat(visit)
    refuse_rival(visit, chat)
    learning.keep_out(visit.bot, chat, await visit.host.read(chat))
    return await get_conversation(visit)


async def reply(visit: Visit) -> Answer:
    """Sends the agent's message. It takes the conversation over if the agent had not."""
    body, chat = visit.body(AgentReply), find_chat(visit)
    visit.check_length(body.text, *body.shown)
    async with lease(visit.bot.database, chat.id):
        transcript = await take_turn(visit, chat, body.seen)
        await visit.host.say(chat, body.text, agent_name(visit.agent))
        await note_answered(visit, chat, transcript.heard if body.heard is None else body.heard)
        visit.chats.advance(chat, unlearnt=True)
    learning.record(visit.bot, chat, transcript, body)
    return await get_conversation(visit)


def find_chat(visit: Visit) -> ChatRecord:
    chat = visit.chats.get(visit.request.match_info["id"], visit.seller)
    if chat is None:
        raise Refused(404, "There is no such conversation.")
    return chat


def offer(transcript: Transcript, name: str) -> str:
    """Names a predicted call until the customer next writes."""
    return f"{transcript.heard} {name}"


def refuse_rival(visit: Visit, chat: ChatRecord) -> None:
    if _standing(visit, chat, None).state == "taken":
        raise _taken()


async def take_turn(visit: Visit, chat: ChatRecord, seen: int | None) -> Transcript:
    """Makes sure that this agent, and nobody before, answers the conversation as it stands."""
    transcript = await visit.host.read(chat)
    _check_seen(transcript, seen)
    _take(visit, chat)
    return transcript


async def note_answered(visit: Visit, chat: ChatRecord, heard: int) -> None:
    """The customer's first `heard` messages have been dealt with. A later one is still unanswered."""
    # In this order, because a message from another channel does not wait for the lease.
    visit.handoffs.note_answered(chat.conversation_id)
    if (await visit.host.read(chat)).heard > heard:
        visit.handoffs.note_unanswered(chat.conversation_id, time.time())


async def _wind_up(visit: Visit, chat: ChatRecord) -> Answer:
    learnt = await learning.learn(visit.host, visit.bot, chat)
    async with lease(visit.bot.database, chat.id):
        await _let_bot_answer(visit, chat)
    return {**(await get_conversation(visit) or {}), "learnt": any(learnt[:3]), "learning": learnt._asdict()}


async def _let_bot_answer(visit: Visit, chat: ChatRecord) -> None:
    """The bot answers the latest message only, so an earlier one that is open keeps the conversation in the queue."""
    name = chat.conversation_id
    since = visit.handoffs.unanswered(visit.seller, name).get(name)
    before, handoff = await visit.host.read(chat), visit.handoffs.latest(name)
    if since is None or not before.messages or before.messages[-1].role != "customer":
        return
    await visit.host.wake(chat)
    visit.chats.advance(chat)
    answered = (await visit.host.read(chat)).answers > before.answers and visit.handoffs.latest(name) == handoff
    if answered and all(message.time <= since for message in before.messages if message.role == "customer"):
        await note_answered(visit, chat, before.heard)


def _check_seen(transcript: Transcript, seen: int | None) -> None:
    if seen not in (None, transcript.answers):
        raise Refused(409, "The customer has just been answered. Read that first, then try again.")


def _standing(visit: Visit, chat: ChatRecord, need: str | None) -> QueueStatus:
    return standing(visit.agent, visit.handoffs.latest(chat.conversation_id), visit.handoffs.agents(visit.seller), need)


def _give_back(visit: Visit, chat: ChatRecord) -> None:
    if not visit.handoffs.release(chat.conversation_id, seller=visit.seller, agent=visit.agent):
        refuse_rival(visit, chat)


def _take(visit: Visit, chat: ChatRecord) -> None:
    if not visit.handoffs.take(chat.conversation_id, visit.seller, visit.agent):
        raise _taken()


def _taken() -> Refused:
    return Refused(409, "Another agent has this conversation.")
