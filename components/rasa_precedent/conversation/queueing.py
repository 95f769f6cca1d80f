"""Several requests in one message. Each waits for its turn, and gets a confirmation of its own."""

from typing import Any

from rasa_precedent.conversation.calling import propose
from rasa_precedent.conversation.handover import hand_over
from rasa_precedent.conversation.moves import Move
from rasa_precedent.conversation.state import QueuedRequest
from rasa_precedent.conversation.step import Step
from rasa_precedent.core.dialogue import Turn
from rasa_precedent.core.request import Call
from rasa_precedent.engine import cues
from rasa_precedent.models.request.clause_intents import UNSERVED


def queue_further(step: Step) -> None:
    """The assistant reads a message as its first request. The others wait here."""
    parts = step.assistant.reader.parts(step.message)[1:]
    further = [QueuedRequest(name=part.name, words=part.text) for part in parts if part.name]
    step.state.queue += [request for request in further if request not in step.state.queue]


def queue_listed(step: Step, call: Call) -> None:
    """Puts the same deed for the rest of a list of orders next. The call itself waits no longer."""
    state, rule = step.state, step.settings.rule(call.name)
    texts = step.request_texts() if rule.deed else []
    listed = [
        QueuedRequest(name=call.name, args={**call.args, name: other})
        for name in rule.subject or ()
        for other in _listed_with(str(call.args.get(name)), texts)
    ]
    rest = [request for request in state.queue if request.words or request.call != Call(call.name, call.args)]
    state.queue = [request for request in listed if request not in rest] + rest


def take_next(step: Step) -> Move:
    state = step.state
    request = state.queue.pop(0)
    if request.name == UNSERVED:
        return hand_over(step, "no_call", "cannot_do", request=request.words.rstrip(" .!?。！？"))
    state.sums_from = step.end
    if not request.words:
        return propose(step, request.call)
    state.taken_up = step.end, request.words
    call = step.assistant.arguments(step.view().followed_by(Turn("customer", request.words)), request.name)
    call = Call(call.name, {**_contact(step, call.name), **call.args})
    queue_listed(step, call)
    return propose(step, call)


def _contact(step: Step, name: str) -> dict[str, Any]:
    """The e-mail address or phone number that the customer gave for an earlier request."""
    wanted = step.settings.rule(name).of_type("email", "phone")
    return {key: value for turn in step.view().turns for key, value in turn.args.items() if value and key in wanted}


def _listed_with(value: str, texts: list[str]) -> list[str]:
    """The rest of its list, unless the customer has singled the value out since, or left the choice open."""
    text = next((text for text in reversed(texts) if value in text), "")
    return cues.listed_with(value, text) if text.count(value) == 1 and not cues.has_choice(text) else []
