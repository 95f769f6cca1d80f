"""What an agent sees of one conversation, and can do in it."""

from dataclasses import asdict
from typing import Any

from rasa_precedent.calls.agent_calls import AgentCalls
from rasa_precedent.core.decision import Call
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.store.changes import latest_revision
from rasa_precedent.store.chats import ChatRecord
from rasa_precedent.store.database import StoreError
from rasa_precedent.store.entry import Entry
from rasa_precedent.store.keys import digest
from rasa_precedent.store.leases import lease
from rasa_precedent.web import advice, learning
from rasa_precedent.web.access import Answer, Refused, Visit, agent_name
from rasa_precedent.web.bodies import AgentReply, CallName, CallVerdict, Typed
from rasa_precedent.web.host import Transcript
from rasa_precedent.web.queue import QueueStatus, standing


async def get_conversation(visit: Visit) -> dict[str, Any] | None:
    """Suggestions are worked out only when something has changed since the caller's `revision`."""
    chat = _chat(visit)
    transcript = await visit.host.read(chat)
    waiting = visit.ledger.waiting(visit.seller, chat.conversation_id)
    stands = _standing(visit, chat, waiting)
    parts = (len(transcript.messages), stands, [entry.id for entry in waiting], chat.dismissed)
    revision = digest(repr((*parts, latest_revision(visit.bot.database))))[:12]
    if visit.request.args.get("revision") == revision:
        return None

    suggestions, predicted = advice.advise(visit.bot, transcript)
    cards = [advice.card(entry.call, tuple(entry.args), id=entry.id) for entry in waiting]
    # While the bot has the conversation, it makes its own calls.
    if predicted and not waiting and stands.state != "bot" and chat.dismissed != _offer(transcript, predicted["name"]):
        cards.append(predicted)
    return {
        "id": chat.id,
        "revision": revision,
        **asdict(stands),
        "customer": chat.customer,
        "product": chat.product,
        "channel": transcript.channel,
        "messages": transcript.to_json(calls=True),
        "seen": transcript.answers,
        "suggestions": suggestions,
        "calls": cards,
        "call_names": advice.call_names(visit.bot),
    }


async def narrow(visit: Visit) -> Answer:
    typed = visit.body(Typed).typed
    visit.check_length(typed)
    return {"suggestions": advice.narrowed(visit.bot, await visit.host.read(_chat(visit)), typed)}


async def fill_in_call(visit: Visit) -> Answer:
    """The card of a call that the agent chose, with its arguments as the conversation stands."""
    name = _known_call(visit, visit.body(CallName).name)
    return advice.chosen(visit.bot, await visit.host.read(_chat(visit)), name)


async def take(visit: Visit) -> Answer:
    _take(visit, _chat(visit))
    return await get_conversation(visit)


async def release(visit: Visit) -> Answer:
    """Gives the conversation back to the bot."""
    chat = _chat(visit)
    if not visit.handoffs.release(chat.conversation_id, seller=visit.seller, agent=visit.agent):
        _refuse_rival(visit, chat)
    learnt = await learning.learn(visit.host, visit.bot, chat)
    return {**(await get_conversation(visit) or {}), "learnt": learnt}


async def finish(visit: Visit) -> Answer:
    """As `release`, and the conversation leaves the list until the customer writes again."""
    view = await release(visit)
    visit.chats.change(_chat(visit), preview="")
    return view


async def reply(visit: Visit) -> Answer:
    """Sends the agent's message. It takes the conversation over if the agent had not."""
    body, chat = visit.body(AgentReply), _chat(visit)
    visit.check_length(body.text, *body.shown)
    async with lease(visit.bot.database, chat.id):
        transcript = await _take_turn(visit, chat, body.seen)
        await visit.host.say(chat, body.text, agent_name(visit.agent))
        visit.chats.advance(chat, unlearnt=True)
    learning.record(visit.bot, chat, transcript, body)
    return await get_conversation(visit)


async def settle_call(visit: Visit) -> Answer:
    """Approves, corrects or rejects a call that waits in the ledger, or one that was only predicted."""
    body, chat = visit.body(CallVerdict), _chat(visit)
    async with lease(visit.bot.database, chat.id):
        _refuse_rival(visit, chat)
        try:
            if body.id is not None:
                _settle_waiting(visit, chat, body.id, body)
            elif body.approved:
                call = _complete_call(visit, body)
                transcript = await _take_turn(visit, chat, body.seen)
                # What runs is exactly what the agent saw on the card.
                visit.bot.conductor.start_call(transcript.situation, call, visit.agent, corrections=call.args)
            else:
                visit.chats.change(chat, dismissed=_offer(await visit.host.read(chat), _known_call(visit, body.name)))
                return await get_conversation(visit)
        except (Refused, StoreError):
            raise
        except PrecedentError as error:
            raise Refused(409, str(error)) from None
        await visit.host.wake(chat)
        visit.chats.advance(chat)
    return await get_conversation(visit)


def _settle_waiting(visit: Visit, chat: ChatRecord, id: int, verdict: CallVerdict) -> None:
    entries = visit.ledger.entries(seller=visit.seller, conversation_id=chat.conversation_id)
    entry = next((entry for entry in entries if entry.id == id), None)
    if entry is None:
        raise Refused(404, f"This conversation has no call {id}.")
    if not verdict.approved:
        visit.ledger.reject(id, visit.agent, seller=visit.seller)
    else:
        AgentCalls(visit.ledger, visit.bot.settings.rule).approve(id, visit.agent, verdict.args, seller=visit.seller)


def _chat(visit: Visit) -> ChatRecord:
    chat = visit.chats.get(visit.request.match_info["id"], visit.seller)
    if chat is None:
        raise Refused(404, "There is no such conversation.")
    return chat


def _known_call(visit: Visit, name: str) -> str:
    names = advice.call_names(visit.bot)
    if name not in names:
        raise Refused(400, f'"{name[:100]}" is not a call that can run. The calls are: {", ".join(names)}.')
    return name


def _complete_call(visit: Visit, verdict: CallVerdict) -> Call:
    call = Call(_known_call(visit, verdict.name), verdict.args or {})
    signature = visit.bot.assistant.signatures[call.name]
    if strange := sorted(set(call.args) - set(signature.args)):
        raise Refused(400, f'{call.name} has no argument "{strange[0][:100]}". It has: {", ".join(signature.args)}.')
    if missing := [name for name in signature.required if call.args.get(name) in (None, "")]:
        raise Refused(400, f'{call.name} needs "{missing[0]}".')
    return call


def _offer(transcript: Transcript, name: str) -> str:
    """Names a predicted call until the customer next writes."""
    return f"{sum(message.role == 'customer' for message in transcript.messages)} {name}"


def _standing(visit: Visit, chat: ChatRecord, waiting: list[Entry]) -> QueueStatus:
    handoff = visit.handoffs.latest(chat.conversation_id)
    return standing(visit.agent, handoff, visit.handoffs.agents(visit.seller), awaits_approval=bool(waiting))


def _refuse_rival(visit: Visit, chat: ChatRecord) -> None:
    if _standing(visit, chat, []).state == "taken":
        raise _taken()


def _take(visit: Visit, chat: ChatRecord) -> None:
    if not visit.handoffs.take(chat.conversation_id, visit.seller, visit.agent):
        raise _taken()


def _taken() -> Refused:
    return Refused(409, "Another agent has this conversation.")


async def _take_turn(visit: Visit, chat: ChatRecord, seen: int | None) -> Transcript:
    """Makes sure that this agent, and nobody before, answers the conversation as it stands."""
    transcript = await visit.host.read(chat)
    if seen not in (None, transcript.answers):
        raise Refused(409, "The customer has just been answered. Read that first, then send again.")
    _take(visit, chat)
    return transcript
