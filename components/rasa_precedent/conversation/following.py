"""Carrying out the assistant's decisions, one by one, until the turn is the customer's again."""

from rasa_precedent.conversation import consent
from rasa_precedent.conversation.calling import ask, give_up, propose, remind
from rasa_precedent.conversation.choosing import offer, tell_aside
from rasa_precedent.conversation.handover import hand_over
from rasa_precedent.conversation.hearing import calls_off
from rasa_precedent.conversation.moves import Move
from rasa_precedent.conversation.outcomes import tell_owed
from rasa_precedent.conversation.phases import (
    Asked,
    AwaitingApproval,
    Collecting,
    Confirming,
    Dropped,
    PendingCall,
    Preparing,
    Reporting,
    Stopped,
    Told,
    open_question,
)
from rasa_precedent.conversation.queueing import queue_listed, take_next
from rasa_precedent.conversation.recalling import recall
from rasa_precedent.conversation.standing import still_waiting, waiting_call
from rasa_precedent.conversation.state import QueuedRequest
from rasa_precedent.conversation.step import MAX_MOVES, Step
from rasa_precedent.core.decision import Call, Decision, Reply
from rasa_precedent.engine import cues
from rasa_precedent.engine.filing import matter_of
from rasa_precedent.guards.stalls import asks_for_details
from rasa_precedent.store.duplicates import same_subject, shared_values_agree

_DOUBTS = ("unsure", "no_reply", "off_topic", "repeating", "blocked")
"""Reasons for a handoff that may come from a burst or a change of subject, rather than from the request."""


def advance(step: Step) -> Move:
    phase, turn = step.phase, step.turn
    if isinstance(phase, Preparing):
        return propose(step, phase.call)
    # Two moves are kept back, for an outcome and for an open question.
    last_moves = turn.moves >= MAX_MOVES - 2
    if isinstance(phase, Reporting) and (turn.finished or (last_moves and step.is_deed(phase.name))):
        return tell_owed(step, phase)
    if turn.finished or (last_moves and turn.spoke):
        return _close(step)
    owes_word = not turn.spoke or (isinstance(phase, Reporting) and step.is_deed(phase.name))
    decision = step.decide(
        must_act=owes_word, without=list(step.assistant.signatures) if last_moves else _ruled_out(step)
    )
    if recall(step, decision):
        return advance(step)
    if aside := tell_aside(step, decision):
        return aside
    if isinstance(phase, Reporting):
        return _after_call(step, phase, decision)
    if isinstance(phase, Confirming | Collecting) and not turn.moves and not _revises(step, phase, decision):
        if isinstance(phase, Confirming) and decision.call and cues.is_question(step.message):
            # A question that changes nothing about the call wants an answer.
            decision = step.decide(must_act=owes_word, without=[*_ruled_out(step), phase.name])
        if calls_off(step) and not cues.asks_why(getattr(phase, "question", None) or ""):
            return _leave(step, phase)
        agrees = consent.opening(step.message) == "yes" and not cues.is_question(step.message)
        if isinstance(phase, Confirming) and agrees and not step.names_other_deed(phase.name):
            step.settle_message()
            return remind(step)
        heading = decision.request.name if decision.request else None
        if (
            isinstance(phase, Collecting)
            and phase.tries
            and heading != phase.name
            and not cues.is_question(step.message)
        ):
            # The customer has no answer, and the assistant has moved on.
            step.apply(Dropped())
    elif isinstance(phase, Collecting) and decision.request and phase.argument in decision.request.arguments:
        step.apply(Dropped())
    return _carry_out(step, decision)


def _ruled_out(step: Step) -> list[str]:
    """The calls that the phase does not allow."""
    phase, text = step.phase, step.message
    deeds, question = list(filter(step.is_deed, step.assistant.signatures)), open_question(step.phase)
    if isinstance(phase, Reporting) and step.is_deed(phase.name):
        return deeds
    if isinstance(question, Confirming) and not cues.switches(text):
        # A side question that is mistaken for a request must not put another call behind the customer's next yes.
        return [
            name for name in deeds if name != question.name and (cues.is_question(text) or not step.names_call(name))
        ]
    if isinstance(phase, Stopped) and not (step.names_call(phase.name) or cues.insists(text) or _may_correct(step)):
        return [phase.name]
    return [step.turn.called_off] if step.turn.called_off else []


def _may_correct(step: Step) -> bool:
    return bool(cues.identifiers(step.message)) or not (cues.is_question(step.message) or cues.is_idle(step.message))


def _revises(step: Step, phase: Confirming | Collecting, decision: Decision) -> bool:
    """Whether the decision is the call in hand with other values, or with one of them in doubt."""
    request = decision.request
    if not request or request.name != phase.name or not (decision.call or (decision.reply and decision.reply.asks)):
        return False
    return _differs(step, phase, request.call)


def _differs(step: Step, phase: Confirming | Collecting, call: Call) -> bool:
    rule, args = step.settings.rule(phase.name), call.args
    own = {name: value for name, value in phase.args.items() if name not in rule.bind}
    gained = any(name not in phase.args for name in args if name not in rule.bind)
    return gained or not (own.keys() <= args.keys() and shared_values_agree(own, args, rule))


def _leave(step: Step, phase: Confirming | Collecting) -> Move:
    """The customer has called the request off and said more, which may be a question or another request."""
    text, sentence = step.message, "declined" if isinstance(phase, Confirming) else "dropped"
    if cues.asks_to_undo(text) and not (cues.switches(text) or cues.is_question(text)):
        # "Cancel the refund" has the words of two calls, and asks for neither.
        return give_up(step, sentence)
    step.drop_request()
    step.turn.called_off = phase.name or "*"
    return step.tell(sentence, act="dropped")


def _carry_out(step: Step, decision: Decision) -> Move:
    text, call = step.message, decision.call
    if step.turn.called_off and not (
        cues.is_question(text) or (call and (step.names_call(call.name) or cues.switches(text)))
    ):
        return _close(step)
    if decision.handoff:
        return (None if _built_in_question(step) else offer(step, decision)) or _stuck(step, decision.handoff)
    if call:
        return _call(step, call)
    if decision.kind == "listen":
        return _close(step)
    if not decision.reply:
        return _stuck(step, "no_reply")
    if reason := _unsendable(step, decision.reply):
        return _stuck(step, reason)
    answers = cues.is_question(text) or asks_for_details(decision.reply.template) or not step.follows_built_in
    if not (answers or step.turn.moves) and isinstance(step.phase, AwaitingApproval) and (entry := waiting_call(step)):
        # The seller's words for "never mind" would sound as if the request were gone.
        return still_waiting(step, entry)
    return _reply(step, decision.reply, decision)


def _after_call(step: Step, owed: Reporting, decision: Decision) -> Move:
    """The step after a successful call. The customer hears its outcome, if need be in built-in words."""
    deed, reply = step.is_deed(owed.name), decision.reply
    # Doubt between several ways to word the same outcome is no reason to hand over.
    sendable = reply and decision.handoff in (None, "unsure") and not _unsendable(step, reply)
    # A backend may answer a deed with a result that says no. The seller's words for that take the place of "done".
    turned_down = deed and reply and not decision.handoff and cues.denies(reply.template)
    if reply and sendable and (turned_down or reply.claims or cues.quotes(reply.template)):
        step.apply(Told())
        return _reply(step, reply, decision)
    if deed:
        return tell_owed(step, owed, last=bool(decision.handoff))
    if decision.handoff and not decision.call and not step.turn.spoke:
        return tell_owed(step, owed, otherwise=decision.handoff)
    step.apply(Told())
    return _carry_out(step, decision)


def _call(step: Step, call: Call) -> Move:
    state, phase, text = step.state, step.phase, step.message
    if _waits_for_answer(step):
        return _close(step)
    if PendingCall.of(call) in step.turn.tried:
        return _stuck(step, "repeating")
    if (
        isinstance(phase, Stopped)
        and call.name in step.settings.rule(phase.name).earlier_calls
        and not cues.is_question(text)
    ):
        # What corrects a required call holds for the call that requires it too.
        call = Call(phase.name, {name: call.args.get(name, value) for name, value in phase.args.items()})
    if isinstance(phase, Confirming) and step.is_deed(call.name):
        rule, same = step.settings.rule(call.name), call.name == phase.name
        if same and not _differs(step, phase, call):
            return _close(step)
        another = not same or (rule.subject and not same_subject(call.args, phase.args, rule))
        if another and cues.adds(text) and not cues.switches(text) and consent.opening(text) != "no":
            state.queue.insert(0, QueuedRequest(name=call.name, args=dict(call.args)))
            step.settle_message()
            return remind(step, count=False)
    queue_listed(step, call)
    return propose(step, call)


def _waits_for_answer(step: Step) -> bool:
    return isinstance(step.phase, Collecting) and step.phase.position > step.position


def _reply(step: Step, reply: Reply, decision: Decision) -> Move:
    phase, call = step.phase, decision.request.call if decision.request else Call("")
    if reply.built_in:
        again = isinstance(phase, Collecting) and phase.argument == reply.asks[0]
        if again or (_waits_for_answer(step) and step.turn.spoke):
            return _close(step)
        return ask(step, call, reply.asks[0], tries=reply.built_in == "ask_again")
    if not asks_for_details(reply.template):
        # A learned question stays open across a side question, and no longer.
        if isinstance(phase, Collecting) and not (phase.argument or step.turn.spoke or cues.is_question(step.message)):
            step.apply(Dropped())
        return step.reply(reply)
    if _built_in_question(step) and (
        not call.name or call.name == getattr(phase, "name", None) or isinstance(phase, Confirming)
    ):
        return _stuck(step, "no_reply")
    if isinstance(phase, Collecting) and reply.template == phase.question and _is_burst(step, phase):
        return _close(step)
    step.apply(Asked(Collecting(name=call.name, args=dict(call.args), question=reply.template, position=step.end)))
    return step.reply(reply)


def _is_burst(step: Step, question: Collecting) -> bool:
    """Whether the message is one more fragment after a question that was only just put, and still stands."""
    since = step.turns[question.position + 1 :]
    return len(since) <= 2 and all(turn.role == "customer" and cues.is_fragment(turn.text) for turn in since)


def _built_in_question(step: Step) -> bool:
    phase = step.phase
    return isinstance(phase, Confirming) or (isinstance(phase, Collecting) and phase.argument is not None)


def _unsendable(step: Step, reply: Reply) -> str | None:
    if step.mode == "approved" and not (reply.approved or reply.built_in):
        return "not_approved"
    if reply.hold:
        return "needs_agent"
    said = (turn.text for turn in step.turns[step.position + 1 :])
    return "repeating" if reply.text in said else None


def _stuck(step: Step, reason: str) -> Move:
    """Hands over, unless the message has been answered, or more of it may be on its way."""
    phase, text = step.phase, step.message
    if reason == "promise":
        return hand_over(step, "broken_promise", "broken_promise")
    if reason in ("person", "missing_argument", "unsure_deed", "no_call") and not isinstance(phase, Confirming):
        return hand_over(step, reason)
    if step.turn.spoke and (reason in _DOUBTS or step.turn.tried or isinstance(phase, Confirming)):
        return _close(step)
    if _built_in_question(step):
        if not step.turn.moves:
            step.settle_message()
        return step.say("cannot_answer") if cues.is_question(text) else _close(step)
    unanswerable = reason == "no_history" or (
        reason == "repeating" and not (step.turn.moves or isinstance(phase, Collecting))
    )
    if unanswerable and (cues.is_pleasantry(text) or not step.position) and not matter_of(text):
        # A shop that has only written answers has no greeting of its own, and no words for "thanks".
        step.settle_message()
        return step.say("welcome" if cues.is_pleasantry(text) else "start")
    if reason in _DOUBTS and reason not in ("repeating", "blocked") and cues.is_fragment(text) and not step.turn.moves:
        if cues.is_pleasantry(text):
            step.settle_message()
            return _close(step) if isinstance(phase, Collecting) else step.say("welcome")
        if isinstance(phase, Collecting) and _is_burst(step, phase):
            return _close(step)
        if step.position - 1 not in step.state.labels.notices and (reason != "off_topic" or cues.length(text) <= 2):
            return step.say("say_more")
    return hand_over(step, reason)


def _close(step: Step) -> Move:
    """Ends the turn: with the question that a side question interrupted, or with the next call of a list."""
    if isinstance(step.phase, Reporting):
        step.apply(Told())
    phase = step.phase
    if _built_in_question(step) and getattr(phase, "position", 0) < step.position and not _was_told_to_wait(step):
        return remind(step)
    waits = isinstance(phase, Confirming | Collecting) or (isinstance(phase, Stopped) and phase.offer)
    if step.state.queue and not waits and step.turn.moves < MAX_MOVES - 1:
        step.turn.finished = False
        return take_next(step)
    if step.turn.spoke:
        return step.listen()
    return step.listen("more_expected") if isinstance(phase, Collecting) else hand_over(step, "no_reply")


def _was_told_to_wait(step: Step) -> bool:
    return step.turns[-1].text == step.wording.sentence("take_your_time")
