"""Calls as the desk shows them to an agent."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from rasa_precedent.calls.agent_calls import AgentCalls, paid_amounts
from rasa_precedent.core.call_context import CallContext
from rasa_precedent.core.decision import Call
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.guards.limits import TooLarge
from rasa_precedent.store.entry import Entry
from rasa_precedent.store.ledger import Ledger
from rasa_precedent.web.host import Bot, Transcript


def of_entry(entry: Entry) -> dict[str, Any]:
    """The card of a call that waits for approval, or whose outcome is unknown."""
    given = [name for name, value in entry.args.items() if value is not None]
    card = {**_card(entry.name, entry.args, given), "id": entry.id}
    return card | {"unknown": True, "idempotency_key": entry.ticket} if entry.status == "unknown" else card


def chosen(bot: Bot, transcript: Transcript, name: str) -> dict[str, Any]:
    """The card of a call with the arguments that the conversation and the call's rule give it."""
    call, problem = Call(name), None
    with suppress(TooLarge):
        call = bot.assistant.arguments(bot.conductor.view(transcript.situation), name)
    try:
        call = bot.conductor.bound(transcript.situation, call)
    except PrecedentError as error:
        problem = str(error)
    args = {**dict.fromkeys(bot.assistant.signatures[name].args), **call.args}
    # A backend may read no amount as all of it, so one that the card shows cannot just be cleared.
    amounts = [amount for amount in bot.assistant.schema[name].of_type("money") if args.get(amount) is not None]
    card = {**_card(name, args, dict.fromkeys([*required(bot, name), *amounts])), "problem": problem}
    return card if problem else card | _as_rest(bot, transcript, call, card)


def required(bot: Bot, name: str) -> list[str]:
    """A bound argument counts too: left out, it would be filled in with a value that the agent has not seen."""
    rule = bot.assistant.schema[name]
    wanted = {*rule.required, *bot.settings.rule(name).bind}
    return [argument for argument in bot.assistant.signatures[name].args if argument in wanted]


def _as_rest(bot: Bot, transcript: Transcript, call: Call, card: Mapping[str, Any]) -> dict[str, Any]:
    """Where money has been paid for the same thing already, what makes the card one for the rest."""
    ledger, situation = Ledger(bot.database), transcript.situation
    context = CallContext(situation.dialogue.seller or "", "", situation.conversation_id, situation.customer)
    payment = ledger.earlier(call, bot.assistant.schema[call.name], context, situation.now)
    if not payment or not (paid := paid_amounts(payment)):
        return {}
    try:
        rest = AgentCalls(ledger, bot.settings.rule).rest(payment)
    except PrecedentError as error:
        return {"problem": str(error)}
    if any(amount <= 0 for amount in rest.values()):
        return {"problem": "This has been paid in full."}
    return {
        "args": {**card["args"], **{name: str(rest[name]) if name in rest else None for name in paid}},
        "required": list(dict.fromkeys([*card["required"], *paid])),
        "rest_of": payment.id,
        "paid": [str(amount) for one in ledger.like(payment) for amount in paid_amounts(one).values()],
    }


def _card(name: str, args: Mapping[str, Any], required: Iterable[str]) -> dict[str, Any]:
    """`id` is that of a call in the ledger. `problem` says why the call cannot run as things stand."""
    return {"id": None, "name": name, "args": dict(args), "required": list(required), "problem": None}
