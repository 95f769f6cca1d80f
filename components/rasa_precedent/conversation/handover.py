"""Handing a conversation to an agent, and staying out of it until it comes back."""

from dataclasses import replace
from typing import Any

from rasa_precedent.conversation.moves import Move, Say
from rasa_precedent.conversation.step import Step
from rasa_precedent.conversation.webhook import announce


def hand_over(step: Step, reason: str, first: str | None = None, **fields: Any) -> Say:
    """Records the handoff and tells the customer, after the built-in sentence `first` if there is one."""
    state, handoffs, settings = step.state, step.stage.handoffs, step.settings.handoff
    attended = _agent_is_there(step)
    if handoffs:
        handoff = handoffs.open(step.situation.conversation_id, step.seller, reason, attended=attended, now=step.now)
        attended = handoff.silences
        if settings.webhook:
            announce(settings.webhook, handoff, step.situation, handoffs)
    step.drop_request()
    state.aside = state.owed = None
    state.handed_over, state.prompts = attended, 0
    if attended:
        name, more = "handoff", []
    else:
        # The bot carries on, and should not stumble over the same message again.
        step.skip(max(step.position, 0))
        contact = step.settings.seller(step.seller).contact or step.habits.contact
        name, more = "no_agent", [step.wording.sentence("contact" if contact else "no_contact", contact=contact)]
        if step.mode != "suggest":
            more.append(step.wording.sentence("carry_on"))
    said = step.say(first, step.wording.sentence(name), *more, **fields) if first else step.say(name, *more)
    return replace(said, handoff=reason)


def hold_back(step: Step) -> Move | None:
    """Listens while an agent has the conversation. None once the bot may answer."""
    state, handoffs = step.state, step.stage.handoffs
    latest = handoffs and handoffs.latest(step.situation.conversation_id, step.now)
    if (latest and latest.silences) or (state.handed_over and not handoffs):
        step.drop_request()
        state.handed_over, state.aside = True, None
        if handoffs and state.unread:
            handoffs.note_unanswered(step.situation.conversation_id, step.now)
        return step.listen()
    left_open = state.handed_over and not state.unread and 0 <= step.position == step.end - 1
    if left_open and latest and latest.status == "released" and step.mode != "suggest":
        # It has been given back, and the customer had the last word.
        state.handed_over, state.unread, state.idle = False, True, False
        step.begin_at(max((at + 1 for at, turn in enumerate(step.turns) if turn.role != "customer"), default=0))
    if state.handed_over and state.unread:
        state.handed_over, state.dropped = False, None
        step.begin_at(step.position)
        if latest and latest.status != "released" and not latest.agent:
            return step.tell("handoff_expired")
    return None


def _agent_is_there(step: Step) -> bool:
    settings, handoffs = step.settings.handoff, step.stage.handoffs
    if settings.agents != "auto":
        return settings.agents == "always"
    return bool(settings.webhook or (handoffs and handoffs.agents(step.seller, step.now)))
