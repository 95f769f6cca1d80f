"""Messages about a call that the ledger has already: asking after it, and taking it back while it waits."""

from rasa_precedent.conversation import consent
from rasa_precedent.conversation.amounts import sums
from rasa_precedent.conversation.moves import Move, Say
from rasa_precedent.conversation.outcomes import tell_entry
from rasa_precedent.conversation.phases import PendingCall
from rasa_precedent.conversation.state import WithdrawalQuestion
from rasa_precedent.conversation.step import Step
from rasa_precedent.engine import cues
from rasa_precedent.store.entry import Entry
from rasa_precedent.text.values import canonical


def waiting_call(step: Step) -> Entry | None:
    """The call that waits for an agent, and that the message may be about."""
    return _meant(step, [entry for entry in step.open_entries if entry.stage == "waiting"])


def about_waiting(step: Step) -> Move | None:
    """Withdraws a call that waits for an agent, asks whether to, or says that it still waits."""
    text, entry = step.message, waiting_call(step)
    if not entry:
        return None
    reading, answer = consent.read_withdrawal(text, echoes=step.echoes(entry.call)), consent.read_answer(text)
    is_sole = sum(own.stage == "waiting" for own in step.open_entries) == 1 or bool(cues.identifiers(text))
    # After the answer to a side question, "never mind" may be about that.
    if reading == "clear" and is_sole and (step.follows_built_in or step.names_call(entry.name)):
        return _withdraw(step, entry)
    hints = cues.asks_to_undo(text) or cues.withdraws(text) or (answer == "no" and step.follows_built_in)
    if reading in ("clear", "unclear") or (hints and not reading and not cues.is_pleasantry(text)):
        step.settle_message()
        step.state.withdrawing = question = WithdrawalQuestion(
            ticket=entry.ticket, button=consent.new_button(), position=step.end
        )
        buttons = step.buttons(question.button, "withdraw", "keep_waiting")
        return step.say("confirm_withdrawal", buttons=buttons, action=step.action(entry.call))
    waits = reading == "patience" and not cues.is_question(text) and not step.names_other_deed(entry.name)
    asks = cues.asks_for_news(text) or cues.asks_for_outcome(text)
    if waits or asks or (step.follows_built_in and (answer == "yes" or cues.asks_how_long(text))):
        return still_waiting(step, entry)
    return None


def answer_withdrawal(step: Step, question: WithdrawalQuestion) -> Move | None:
    """The answer to "shall I withdraw it?". The question holds for one message."""
    step.state.withdrawing = None
    entry = next((own for own in step.open_entries if (own.ticket, own.stage) == (question.ticket, "waiting")), None)
    pressed = consent.read_button(step.message)
    if not entry or (pressed and pressed[1] != question.button):
        return None
    if pressed:
        answer: str | None = pressed[0]
    elif step.position == question.position + 1 and step.had_on_screen(question.button):
        answer = "yes" if step.is_title("withdraw") else consent.read_answer_to_withdrawal(step.message)
    else:
        return None
    if answer == "yes":
        return _withdraw(step, entry)
    return still_waiting(step, entry) if answer == "no" or step.is_title("keep_waiting") else None


def still_waiting(step: Step, entry: Entry) -> Say:
    step.settle_message()
    return step.say("still_waiting", action=step.action(entry.call))


def outcome_asked_for(step: Step) -> Entry | None:
    """The deed that "did it work?" is about."""
    text = step.message
    if not step.ledger or not (cues.asks_for_outcome(text) or cues.asks_for_news(text)):
        return None
    made = step.ledger.entries(seller=step.seller, conversation_id=step.situation.conversation_id)
    entry = _meant(step, [own for own in made if own.rule.deed])
    if not entry or entry.stage != "settled" or step.names_other_deed(entry.name):
        return None
    # Once a deed is settled, "any news on my parcel?" wants a look-up, and so may any question after one.
    is_latest = entry is made[-1] or step.names_call(entry.name)
    return entry if entry.status == "unknown" or (cues.asks_for_outcome(text) and is_latest) else None


def has_other_ids(step: Step, call: PendingCall | Entry) -> bool:
    """Whether the message has an id or an e-mail address that the call has not."""
    own = canonical(" ".join(map(str, call.args.values())))
    figures = {one.text for one in sums(step.message)}
    return any(canonical(value) not in own for value in cues.identifiers(step.message) if value not in figures)


def _meant(step: Step, entries: list[Entry]) -> Entry | None:
    """The latest that the message names, or else that its ids allow."""
    allowed = [entry for entry in reversed(entries) if not has_other_ids(step, entry)]
    return next((entry for entry in allowed if step.names_call(entry.name)), next(iter(allowed), None))


def _withdraw(step: Step, entry: Entry) -> Say:
    assert step.ledger
    step.settle_message()
    entry = step.ledger.withdraw(entry.ticket)
    return tell_entry(step, entry, last=True) if entry.stage == "settled" else step.say("cannot_undo")
