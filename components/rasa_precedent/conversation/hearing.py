"""What a new message means in the phase that it arrives in. The assistant answers what is not settled here."""

from rasa_precedent.conversation import consent
from rasa_precedent.conversation.calling import ask, bound_amounts, give_up, hold_to_record, propose, remind, sums
from rasa_precedent.conversation.handover import hand_over
from rasa_precedent.conversation.moves import Move
from rasa_precedent.conversation.outcomes import tell_entry
from rasa_precedent.conversation.phases import AwaitingApproval, Collecting, Confirming, Halted, PendingCall, Stopped
from rasa_precedent.conversation.step import Step
from rasa_precedent.engine import cues
from rasa_precedent.guards.requests import asks_for_person
from rasa_precedent.lang import joined_words
from rasa_precedent.store.entry import Entry
from rasa_precedent.text.tokens import TOKEN, words
from rasa_precedent.text.values import canonical, number

_REDELIVERY_SECONDS = 0.5
_REDELIVERIES = 2
_RECENT_TURNS = 4


def hear(step: Step) -> Move | None:
    """The move that the message calls for, or None where the assistant is to answer it."""
    phase, text = step.phase, step.message
    if isinstance(phase, Confirming | Collecting | Stopped) and asks_for_person(text):
        return hand_over(step, "person")
    if isinstance(phase, Confirming):
        return _answer_confirmation(step, phase)
    if pressed := consent.read_button(text):
        step.settle_message()
        if pressed != ("yes", step.state.pressed):
            return step.say("old_button")
        return _waiting_call(step, "yes") or step.say("already_done" if _just_done(step) else "old_button")
    if isinstance(phase, Collecting):
        return _answer_question(step, phase)
    if isinstance(phase, Stopped) and phase.offer and (move := _answer_offer(step, phase, *phase.offer)):
        return move
    return _unprompted(step)


def concerns_request(step: Step) -> bool:
    """Whether a message is about a call of ours, though no question of ours is open."""
    phase, text = step.phase, step.message
    if consent.read_button(text) or (isinstance(phase, Stopped) and (phase.offer or _has_other_ids(step, phase))):
        return True
    if step.open_entries and (consent.read_answer(text) or cues.withdraws(text) or cues.asks_for_news(text)):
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
    for amount in bound_amounts(step, shown.call):
        if other := next((value for value in sums(text) if value != number(amount)), None):
            return hold_to_record(step, shown.call, str(other), amount)
    if _says_nothing(text) and consent.opening(text) != "no":
        step.settle_message()
        return remind(step, count=not cues.stalls(text))
    says_more = cues.identifiers(text) or cues.withdraws(text) or cues.is_question(text)
    if cues.means_another(text) and not says_more and (argument := _argument_meant(step, shown)):
        step.settle_message()
        return ask(step, shown.call, argument)
    return None


def calls_off(step: Step) -> bool:
    """Whether a message that is more than a bare answer, and corrects nothing, turns the open request down."""
    text, opening = step.message, consent.opening(step.message)
    if opening == "withdraw" or (opening == "no" and isinstance(step.phase, Confirming)):
        return True
    return (cues.withdraws(text) or cues.asks_to_undo(text)) and not cues.is_question(text)


def _typed_answer(step: Step, shown: Confirming) -> consent.Answer | None:
    """The titles of the buttons count too, which serves languages that are not built in."""
    wording, typed = step.wording, step.message.casefold().strip(" \n.!。！")
    if typed == wording.sentence("yes").casefold():
        return "yes"
    cancels = typed in joined_words("consent.cancel") and not step.names_call(shown.name)
    if cancels or typed == wording.sentence("no").casefold():
        return "no"
    return consent.read_answer(step.message, echoes=[wording.describe(shown.call), wording.label(shown.name)])


def _saw(step: Step, shown: Confirming) -> bool:
    """Whether a typed yes can be about this confirmation: it was the last thing said, and said in time."""
    received, on_screen = step.situation.received_at, step.situation.on_screen
    if step.position != shown.position + 1:
        return False
    if on_screen is not None and consent.read_button(on_screen) not in (("yes", shown.button), ("no", shown.button)):
        return False
    # After a side question, "ok, thanks" may be for its answer.
    if shown.reminders and step.turns[shown.position - 1].role == "agent" and cues.acknowledges(step.message):
        return False
    if received is not None:
        return received >= shown.first_shown
    too_quick = step.now - shown.first_shown < _REDELIVERY_SECONDS
    return not (shown.after_yes and too_quick and shown.reminders < _REDELIVERIES)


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
    """Someone who asked for more than they can have must name the real amount. A bare yes may be to their own."""
    text = step.message
    if number(value) in map(number, [*TOKEN.findall(text), *sums(text)]) and consent.opening(text) != "no":
        step.settle_message()
        step.state.sums_from = step.end
        return propose(step, stopped.call)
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
    answer = consent.read_answer(text, echoes=[step.wording.describe(state.done.call)] if state.done else [])
    if step.turn.spoke and (cues.asks_for_news(text) or _says_nothing(text)):
        # The news that has just been told is the answer.
        step.settle_message()
        return step.listen()
    if not isinstance(step.phase, Collecting) and (move := _waiting_call(step, answer)):
        return move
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
        if _follows_built_in(step):
            step.settle_message()
            return step.say("nothing_open")
    if answer in ("no", "withdraw") and _follows_built_in(step):
        step.settle_message()
        return give_up(step, "dropped")
    return None


def _waiting_call(step: Step, answer: consent.Answer | None) -> Move | None:
    """Withdraws a call that waits for an agent, or says that it still does."""
    text = step.message
    waiting = [entry for entry in step.open_entries if entry.stage == "waiting"]
    if not waiting or not step.ledger:
        return None
    entry = next(
        (entry for entry in waiting if cues.identifiers(text) and not _has_other_ids(step, entry)), waiting[-1]
    )
    if _has_other_ids(step, entry):
        return None
    # After "anything else?", a bare no is about that.
    is_last_word = isinstance(step.phase, AwaitingApproval | Stopped) and _follows_built_in(step)
    declines = answer in ("no", "withdraw") and is_last_word and not cues.is_pleasantry(text)
    if declines or cues.asks_to_undo(text) or (cues.withdraws(text) and not cues.is_question(text)):
        step.settle_message()
        entry = step.ledger.withdraw(entry.ticket)
        return tell_entry(step, entry, last=True) if entry.stage == "settled" else step.say("cannot_undo")
    if cues.asks_for_news(text) or (_follows_built_in(step) and (answer == "yes" or cues.asks_how_long(text))):
        step.settle_message()
        return step.say("still_waiting", action=step.action(entry.call))
    return None


def _has_other_ids(step: Step, call: PendingCall | Entry) -> bool:
    """Whether the message has an id or an e-mail address that the call has not."""
    own = canonical(" ".join(map(str, call.args.values())))
    return any(canonical(value) not in own for value in cues.identifiers(step.message))


def _regrets(step: Step, done: PendingCall) -> bool:
    """Whether the customer wants that call undone, rather than another made."""
    text = step.message
    if _has_other_ids(step, done):
        return False
    another = step.names_other_deed(done.name) or cues.means_another(text)
    return cues.asks_to_undo(text) or (not another and _just_done(step) and cues.withdraws(text))


def _just_done(step: Step) -> bool:
    state = step.state
    is_open = isinstance(step.phase, Collecting | Stopped)
    return bool(state.done) and step.position - state.done_at <= _RECENT_TURNS and not is_open


def _follows_built_in(step: Step) -> bool:
    labels, before = step.state.labels, step.position - 1
    return before < 0 or before in labels.notices or any(at == before for at, _ in labels.protocol)
