"""Handing a conversation to an agent, and staying out of it until it comes back."""

from dataclasses import replace
from typing import Any

from rasa_precedent.conversation.moves import Move, Say
from rasa_precedent.conversation.phases import HandedOver, Idle, Transferred
from rasa_precedent.conversation.step import Step
from rasa_precedent.conversation.view import labelled
from rasa_precedent.conversation.webhook import announce
from rasa_precedent.engine.gaps import NO_GAP, handed_question
from rasa_precedent.store.database import Database
from rasa_precedent.store.handed_questions import HandedQuestions


def hand_over(step: Step, reason: str, first: str | None = None, **fields: Any) -> Say:
    """Records the handoff and tells the customer, after the built-in sentence `first` if there is one."""
    handoffs, settings = step.services.handoffs, step.settings.handoff
    attended = _agent_is_there(step)
    if handoffs:
        handoff = handoffs.open(step.situation.conversation_id, step.seller, reason, attended=attended, now=step.now)
        attended = handoff.silences
        if settings.webhook:
            announce(settings.webhook, handoff, step.situation, handoffs)
        _note_gap(step, reason, handoffs.database)
    was_open = not isinstance(step.phase, Idle)
    step.drop_request()
    if not step.turn.moves or step.turn.unread:
        # Whoever answers it, the bot should not stumble over the same message again.
        step.state.labels.passed_on.append(step.position)
    fields["act"] = "dropped" if was_open or step.turn.moves else None
    if attended:
        step.apply(Transferred(to_agent=True))
        name, more = "handoff", []
    else:
        contact = step.settings.seller(step.seller).contact or step.habits.contact
        name, more = "no_agent", [step.wording.sentence("contact" if contact else "no_contact", contact=contact)]
        if step.mode != "suggest":
            more.append(step.wording.sentence("carry_on"))
    said = step.say(first, step.wording.sentence(name), *more, **fields) if first else step.say(name, *more, **fields)
    return replace(said, handoff=reason)


def hold_back(step: Step) -> Move | None:
    """Listens while an agent has the conversation. None once the bot may answer."""
    turn, handoffs, labels = step.turn, step.services.handoffs, step.state.labels
    latest = handoffs and handoffs.latest(step.situation.conversation_id, step.now)
    handed_over = isinstance(step.phase, HandedOver)
    if (latest and latest.silences) or (handed_over and not handoffs):
        step.drop_request()
        step.apply(Transferred(to_agent=True))
        if turn.unread:
            labels.passed_on.append(step.position)
            if handoffs:
                handoffs.note_unanswered(step.situation.conversation_id, step.now)
        return step.listen("handed_over")
    left_open = handed_over and not turn.unread and 0 <= step.position == step.end - 1
    if left_open and latest and latest.status == "released" and step.mode != "suggest":
        # It has been given back, and the customer had the last word.
        turn.unread, turn.woken = True, False
        answered = max((at for at, own in enumerate(step.turns) if own.role != "customer"), default=-1)
        labels.passed_on = [at for at in labels.passed_on if at <= answered]
    if handed_over and turn.unread:
        step.apply(Transferred(to_agent=False))
        if latest and latest.status != "released" and not latest.agent:
            return step.tell("handoff_expired")
    return None


def _note_gap(step: Step, reason: str, database: Database) -> None:
    dialogue = labelled(step.dialogue, step.state.labels, for_agent=True)
    if reason not in NO_GAP and (question := handed_question(dialogue, step.assistant.privacy)):
        HandedQuestions(database).note(step.seller, step.situation.conversation_id, question, step.now)


def _agent_is_there(step: Step) -> bool:
    settings, handoffs = step.settings.handoff, step.services.handoffs
    if settings.agents != "auto":
        return settings.agents == "always"
    return bool(settings.webhook or (handoffs and handoffs.agents(step.seller, step.now)))
