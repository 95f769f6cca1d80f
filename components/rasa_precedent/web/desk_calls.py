"""The routes by which an agent makes, approves and rejects a conversation's calls."""

from collections.abc import Iterator
from contextlib import contextmanager

from rasa_precedent.calls.agent_calls import AgentCalls
from rasa_precedent.core.decision import Call
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.store.chats import ChatRecord
from rasa_precedent.store.database import StoreError
from rasa_precedent.store.entry import Entry
from rasa_precedent.store.leases import lease
from rasa_precedent.web import advice, cards, desk
from rasa_precedent.web.access import Answer, Refused, Visit, agent_name
from rasa_precedent.web.bodies import CallName, CallOutcome, CallVerdict


async def fill_in_call(visit: Visit) -> Answer:
    """The card of a call that the agent chose, with its arguments as the conversation stands."""
    name = _known_call(visit, visit.body(CallName).name)
    return cards.chosen(visit.bot, await visit.host.read(desk.find_chat(visit)), name)


async def settle_call(visit: Visit) -> Answer:
    """Approves, corrects or rejects a call that waits in the ledger, or one that was only predicted."""
    body, chat = visit.body(CallVerdict), desk.find_chat(visit)
    visit.check_length(body.reason, *map(str, (body.args or {}).values()))
    async with lease(visit.bot.database, chat.id):
        desk.refuse_rival(visit, chat)
        if body.id is not None:
            _settle_waiting(visit, _entry(visit, chat, body.id), body)
            await _wake(visit, chat)
        elif body.approved:
            await _make_call(visit, chat, body)
        else:
            visit.chats.change(chat, dismissed=desk.offer(await visit.host.read(chat), _known_call(visit, body.name)))
    return await desk.get_conversation(visit)


async def record_outcome(visit: Visit) -> Answer:
    """What the agent has found out about a call to which the backend gave no answer."""
    body, chat = visit.body(CallOutcome), desk.find_chat(visit)
    async with lease(visit.bot.database, chat.id):
        desk.refuse_rival(visit, chat)
        with _as_conflict():
            visit.ledger.settle(_entry(visit, chat, body.id).id, body.outcome, visit.agent, seller=visit.seller)
        await _wake(visit, chat)
    return await desk.get_conversation(visit)


def _settle_waiting(visit: Visit, entry: Entry, verdict: CallVerdict) -> None:
    if entry.agent:
        decided = "rejected" if entry.cause == "rejected" else "approved"
        raise Refused(409, f"{agent_name(entry.agent)} has already {decided} this call. Your decision changed nothing.")
    with _as_conflict():
        if verdict.approved:
            calls = AgentCalls(visit.ledger, visit.bot.settings.rule)
            calls.approve(entry.id, visit.agent, verdict.args, seller=visit.seller)
        else:
            visit.ledger.reject(entry.id, visit.agent, verdict.reason, seller=visit.seller)


async def _make_call(visit: Visit, chat: ChatRecord, verdict: CallVerdict) -> None:
    call = _complete_call(visit, verdict)
    transcript = await desk.take_turn(visit, chat, verdict.seen)
    with _as_conflict():
        # What runs is exactly what the agent saw on the card.
        entry = visit.bot.conductor.start_call(
            transcript.situation, call, visit.agent, corrections=call.args, rest_of=verdict.rest_of
        )
    await _wake(visit, chat)
    if entry.rule.deed and visit.ledger.numbered(entry.id).status == "ok":
        await desk.note_answered(visit, chat, transcript.heard if verdict.heard is None else verdict.heard)


async def _wake(visit: Visit, chat: ChatRecord) -> None:
    await visit.host.wake(chat)
    visit.chats.advance(chat)


@contextmanager
def _as_conflict() -> Iterator[None]:
    """For what the ledger or a call's rule refuses."""
    try:
        yield
    except (Refused, StoreError):
        raise
    except PrecedentError as error:
        raise Refused(409, str(error)) from None


def _entry(visit: Visit, chat: ChatRecord, id: int) -> Entry:
    entries = visit.ledger.entries(seller=visit.seller, conversation_id=chat.conversation_id)
    entry = next((entry for entry in entries if entry.id == id), None)
    if entry is None:
        raise Refused(404, f"This conversation has no call {id}.")
    return entry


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
    if missing := [name for name in cards.required(visit.bot, call.name) if call.args.get(name) in (None, "")]:
        raise Refused(400, f'{call.name} needs "{missing[0]}".')
    return call
