"""Details that the customer gave to a host bot's forms and slots, which are not asked for again."""

from collections.abc import Mapping

from rasa_precedent.conversation.step import Step
from rasa_precedent.core.decision import Decision
from rasa_precedent.engine import cues
from rasa_precedent.guards.stalls import asks_for_details
from rasa_precedent.text.values import name_words, parse

_TOLD_BY_FORM = ("email", "phone")


def recall(step: Step, decision: Decision) -> bool:
    """Answers the question that the bot would ask with one of the host's details. Each is offered once."""
    request, reply, recalled = decision.request, decision.reply, step.state.labels.recalled
    if not (request and reply and (reply.asks or asks_for_details(reply.template))) or cues.means_another(step.message):
        return False
    used = {value for *_, value in recalled}
    details = {slot: value for slot, value in step.situation.details.items() if value not in used}
    for argument in request.missing:
        if value := detail_for(argument, step.settings.rule(request.name).type_of(argument), details):
            recalled.append((step.end, request.name, argument, value))
            return True
    return False


def detail_for(argument: str, kind: str, details: Mapping[str, str]) -> str | None:
    """The value of the slot with that name, or else the only one of that type that can be meant.

    An id must be in a slot that begins as its argument does: `order_number` is an `order_id`, and `zip_code` is not.
    """
    wanted = name_words(argument)
    named = {value for slot, value in details.items() if name_words(slot) == wanted}
    alike = {
        value
        for slot, value in details.items()
        if (kind in _TOLD_BY_FORM or (kind == "id" and name_words(slot)[:1] == wanted[:1])) and _is(kind, value)
    }
    return next((found.pop() for found in (named, alike) if len(found) == 1), None)


def _is(kind: str, value: str) -> bool:
    return cues.identifiers_of(kind, value) == [value] if kind == "id" else parse(value, kind) is not None
