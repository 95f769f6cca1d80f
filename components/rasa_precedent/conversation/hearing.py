"""What a new message means in the phase that it arrives in. The assistant answers what is not settled here."""

from rasa_precedent.conversation import consent
from rasa_precedent.conversation.amounts import bound_amount, sums
from rasa_precedent.conversation.calling import ask, give_up, hold_to_record, propose, remind
from rasa_precedent.conversation.choosing import take_pick
from rasa_precedent.conversation.handover import hand_over
from rasa_precedent.conversation.moves import Move
from rasa_precedent.conversation.outcomes import tell_entry
from rasa_precedent.conversation.phases import Collecting, Confirming, Halted, PendingCall, Stopped
from rasa_precedent.conversation.standing import (
    about_waiting,
    answer_withdrawal,
    has_other_ids,
    outcome_asked_for,
    still_waiting,
    waiting_call,
)
from rasa_precedent.conversation.step import Step
from rasa_precedent.engine import cues
from rasa_precedent.engine.message_clauses import clauses
from rasa_precedent.guards.requests import asks_for_person
from rasa_precedent.lang import joined_pattern, joined_words
from rasa_precedent.models.request.clause_intents import KEEPS
from rasa_precedent.text.tokens import folded, words
from rasa_precedent.text.values import find_values, number

_REDELIVERY_SECONDS = 0.5
_READING_SECONDS = 1.5
"""Nobody reads and answers a confirmation faster."""
_REDELIVERIES = 2
_RECENT_TURNS = 4
_NOTICE_WORDS = 12


def hear(step: Step) -> Move | None:
    """The move that the message calls for, or None where the assistant is to answer it."""
    if _is_automatic(step):
        step.settle_message()
        return step.listen("automatic_message")
    if step.state.choice and (move := take_pick(step, step.state.choice)):
        return move
    phase, text = step.phase, step.message
    if isinstance(phase, Confirming | Collecting | Stopped) and asks_for_person(text):
        return hand_over(step, "person")
    if step.state.withdrawing and (move := answer_withdrawal(step, step.state.withdrawing)):
        return move
    if isinstance(phase, Confirming):
        return _answer_confirmation(step, phase)
    if pressed := consent.read_button(text):
        again = pressed == ("yes", step.state.pressed)
        if again and (entry := waiting_call(step)):
            return still_waiting(step, entry)
        step.settle_message()
        return step.say("already_done" if again and _just_done(step) else "old_button")
    if isinstance(phase, Collecting):
        return _answer_question(step, phase)
    if isinstance(phase, Stopped) and phase.offer and (move := _answer_offer(step, phase, *phase.offer)):
        return move
    return _unprompted(step)


def _is_automatic(step: Step) -> bool:
    """Whether it says that a machine sent it, or is a long message that has come word for word before."""
    text, handoffs = step.message, step.services.handoffs
    if cues.is_question(text) or asks_for_person(text):
        return False
    if cues.is_automatic(text):
        return not any(value.kind == "id" for value in find_values(text))
    earlier = (turn.text for turn in step.turns[: step.position] if turn.role == "customer")
    repeated = cues.length(text) >= _NOTICE_WORDS and not cues.identifiers_of("id", text) and text in earlier
    if repeated and handoffs:
        # It may be a person after all, so agents get to see it.
        handoffs.open(step.situation.conversation_id, step.seller, "repeating", attended=False, now=step.now)
    return repeated


def concerns_request(step: Step) -> bool:
    """Whether a message is about a call of ours, though no question of ours is open."""
    phase, text = step.phase, step.message
    if (
        step.state.choice
        or consent.read_button(text)
        or (isinstance(phase, Stopped) and (phase.offer or has_other_ids(step, phase)))
    ):
        return True
    if step.state.withdrawing or outcome_asked_for(step):
        return True
    asks = cues.asks_for_news(text) or cues.asks_for_outcome(text)
    if step.open_entries and (
        consent.read_answer(text) or consent.read_withdrawal(text) or cues.withdraws(text) or asks
    ):
        return True
    return bool(step.state.done or step.open_entries) and cues.asks_to_undo(text)


def _answer_confirmation(step: Step, shown: Confirming) -> Move | None:
    text = step.message
    pressed = consent.read_button(text)
    answer = pressed[0] if pressed else _typed_answer(step, shown)
    if step.now > shown.expires:
        if answer:
            step.settle_message("no")
            return give_up(step, "expired" if answer == "yes" else "declined")
        step.drop_request()
        return _unprompted(step)
    if pressed and pressed[1] != shown.button:
        step.settle_message()
        return step.say("old_button")
    if answer == "yes":
        if not pressed and not _saw(step, shown):
            step.settle_message()
            return remind(step)
        step.settle_message("yes")
        step.state.pressed = shown.button
        return propose(step, shown.call, confirmed=shown)
    if answer:
        step.settle_message("no")
        if answer == "withdraw":
            step.state.queue = []
        step.apply(Halted(Stopped(name=shown.name, args=shown.args)))
        return step.say("declined", act="dropped")
    if _changes_amount(step, shown):
        step.settle_message()
        return propose(step, shown.call)
    if _says_nothing(text) and consent.opening(text) != "no":
        step.settle_message()
        return remind(step, count=not cues.stalls(text))
    says_more = cues.identifiers(text) or cues.withdraws(text) or cues.is_question(text)
    if cues.means_another(text) and not says_more and (argument := _argument_meant(step, shown)):
        step.settle_message()
        return ask(step, shown.call, argument)
    return None


def _changes_amount(step: Step, shown: Confirming) -> bool:
    """Whether the message asks for another sum than the bound one that is shown, and for nothing else."""
    text, name = step.message, bound_amount(step, shown.call)
    if not name or has_other_ids(step, shown) or (cues.is_question(text) and not step.names_call(shown.name)):
        return False
    other = any(one.value != number(shown.args[name]) for one in sums(text))
    return other or cues.wants_part(text) or (cues.wants_all(text) and consent.opening(text) == "no")


def calls_off(step: Step) -> bool:
    """Whether a message that is more than a bare answer, and corrects nothing, turns the open request down."""
    text, opening = step.message, consent.opening(step.message)
    if opening == "withdraw" or (opening == "no" and isinstance(step.phase, Confirming)):
        return True
    return (cues.withdraws(text) or cues.asks_to_undo(text) or _keeps(step)) and not cues.is_question(text)


def _keeps(step: Step) -> bool:
    """Whether the message wants left as it is what a confirmation is about."""
    phase, text = step.phase, step.message
    if not isinstance(phase, Confirming) or has_other_ids(step, phase) or cues.means_another(text):
        return False
    intents = {step.assistant.reader.intent(clause)[0] for clause in clauses(text)}
    return consent.opening(text) != "yes" and phase.name not in intents and KEEPS in intents


def _typed_answer(step: Step, shown: Confirming) -> consent.Answer | None:
    if step.is_title("yes"):
        return "yes"
    cancels = "".join(words(step.message)) in joined_words("consent.cancel")
    if step.is_title("no") or (cancels and not step.names_call(shown.name)):
        return "no"
    text = step.message
    # "Stop, forget the transfer" and "on second thought, no" correct nothing, though they hold a name and a number.
    values = find_values(joined_pattern("cues.withdraws").sub(" ", folded(text)))
    says_more = values or cues.is_question(text) or cues.switches(text) or step.names_other_deed(shown.name)
    stops = consent.opening(text) == "no" and cues.withdraws(text) and not (says_more or cues.means_another(text))
    return consent.read_answer(text, echoes=step.echoes(shown.call)) or ("no" if stops else None)


def _saw(step: Step, shown: Confirming) -> bool:
    """Whether a typed yes can be about this confirmation: it was the last thing said, and said in time."""
    received, on_screen = step.situation.received_at, step.situation.on_screen
    if step.position != shown.position + 1:
        return False
    if not step.had_on_screen(shown.button):
        return False
    # After a side question, "ok, thanks" may be for its answer.
    if shown.reminders and step.turns[shown.position - 1].role == "agent" and cues.acknowledges(step.message):
        return False
    waited = (step.now if received is None else received) - shown.first_shown
    if shown.reminders < _REDELIVERIES and on_screen is None:
        if shown.after_deed:
            return waited >= _READING_SECONDS
        if shown.after_yes and received is None:
            return waited >= _REDELIVERY_SECONDS
    return received is None or waited >= 0


def _argument_meant(step: Step, shown: Confirming) -> str | None:
    """Which argument "the other order" or "wrong e-mail" is about. "The other one" is the call's subject."""
    rule, said = step.settings.rule(shown.name), set(words(step.message))
    free = [name for name in shown.args if not rule.is_from_result(name)]
    if cues.names_email(step.message):
        return next((name for name in free if rule.type_of(name) == "email"), None)
    labels = {name: words(f"{name} {step.wording.label(name)}") for name in free if rule.type_of(name) != "email"}
    subject = [name for name in rule.subject or () if name in free]
    # "The address on the order is wrong" is about the address.
    named = sorted((name for name in labels if not said.isdisjoint(labels[name])), key=subject.__contains__)
    return next(iter(named or subject), None)


def _answer_offer(step: Step, stopped: Stopped, asked: str, value: str) -> Move | None:
    """Someone who asked for too much, or for no clear sum, must name one. A bare yes may be to their own."""
    text = step.message
    names_sum = any(sums(text)) or (cues.wants_all(text) and not asked)
    if names_sum and not has_other_ids(step, stopped) and not (consent.opening(text) == "no" and asked):
        step.settle_message()
        return propose(step, stopped.call)
    if cues.wants_part(text):
        return hand_over(step, "missing_argument")
    if consent.read_answer(text) == "yes":
        step.settle_message()
        return hold_to_record(step, stopped.call, asked, value)
    step.apply(Halted(stopped.copy(update={"offer": None})))
    return None


def _answer_question(step: Step, question: Collecting) -> Move | None:
    text, answer = step.message, consent.read_answer(step.message)
    rule, argument = step.settings.rule(question.name), question.argument
    yes_or_no = argument in rule.args and (rule.type_of(argument) == "boolean" or rule.args[argument].values)
    if (answer == "withdraw" and not cues.asks_why(question.question or "")) or (
        answer == "no" and argument and not yes_or_no
    ):
        step.settle_message("no")
        return give_up(step, "dropped")
    if cues.is_unfinished(text) and all(turn.role == "customer" for turn in step.turns[question.position + 1 :]):
        return step.listen("more_expected")
    if argument and not (answer and yes_or_no) and _says_nothing(text):
        step.settle_message()
        return step.say("take_your_time") if cues.stalls(text) else remind(step)
    return None if argument else _unprompted(step)


def _says_nothing(text: str) -> bool:
    return cues.is_idle(text) or bool(consent.read_answer(text))


def _unprompted(step: Step) -> Move | None:
    """A message while no built-in question is open."""
    state, text = step.state, step.message
    answer = consent.read_answer(
        text, echoes=step.echoes(state.done.call) if state.done and consent.opening(text) else []
    )
    if step.turn.spoke and (cues.asks_for_news(text) or cues.asks_for_outcome(text) or _says_nothing(text)):
        # The news that has just been told is the answer.
        step.settle_message()
        return step.listen()
    if not isinstance(step.phase, Collecting):
        if move := about_waiting(step):
            return move
        if entry := outcome_asked_for(step):
            step.settle_message()
            return tell_entry(step, entry, last=True, recorded=True)
    if isinstance(step.phase, Stopped) and answer == "yes" and cues.insists(text) and step.follows_built_in:
        step.settle_message()
        return propose(step, step.phase.call)
    if state.done and _regrets(step, state.done):
        return hand_over(step, "undo", "cannot_undo")
    if not words(text):
        step.settle_message()
        return step.say("welcome" if answer == "yes" and step.position else "say_more")
    if answer == "yes" and not cues.is_pleasantry(text):
        previous = next((turn.text for turn in reversed(step.turns[: step.position]) if turn.role == "customer"), "")
        if _just_done(step) and (previous == text or consent.read_button(previous)):
            # A second copy of the yes that ran the call.
            step.settle_message()
            state.done_at = step.end
            return step.say("already_done")
        if step.follows_built_in:
            step.settle_message()
            return step.say("nothing_open")
    if answer in ("no", "withdraw") and step.follows_built_in:
        step.settle_message()
        return give_up(step, "dropped")
    return None


def _regrets(step: Step, done: PendingCall) -> bool:
    """Whether the customer wants that call undone, rather than another made."""
    text = step.message
    if has_other_ids(step, done):
        return False
    another = step.names_other_deed(done.name) or cues.means_another(text)
    return cues.asks_to_undo(text) or (not another and _just_done(step) and cues.withdraws(text))


def _just_done(step: Step) -> bool:
    state = step.state
    is_open = isinstance(step.phase, Collecting | Stopped)
    return bool(state.done) and step.position - state.done_at <= _RECENT_TURNS and not is_open
