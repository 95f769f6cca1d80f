"""Telling the customer what became of a call. Only a receipt that says `ok` leads to words of success."""

from collections.abc import Mapping

from rasa_precedent.calls.agent_calls import paid_amounts
from rasa_precedent.conversation.details import is_identifier
from rasa_precedent.conversation.handover import hand_over
from rasa_precedent.conversation.moves import Move, Say
from rasa_precedent.conversation.state import Running, Wish
from rasa_precedent.conversation.step import Step
from rasa_precedent.core.decision import Call
from rasa_precedent.core.receipt import Receipt
from rasa_precedent.store.duplicates import same_values
from rasa_precedent.store.entry import Entry
from rasa_precedent.text.values import canonical

_SENTENCE_FOR_CAUSE = {"rejected": "rejected", "withdrawn": "withdrawn", "expired": "approval_expired"}
_MAX_NEWS = 3


def receive(step: Step, running: Running) -> Move | None:
    """Takes in the outcome of the call that was just run. None where the conversation simply goes on."""
    state = step.state
    state.running = None
    entry = None
    if step.ledger:
        entry = step.ledger.get(running.ticket)
        if entry and entry.conversation_id != step.situation.conversation_id:
            entry = None
        # It is in the hands of another process, such as the agent's own, and will be news when it ends.
        if entry and running.late and entry.stage == "running":
            _record(step, entry.receipt, running.position)
            return None
        if entry and entry.status == "pending":
            entry = step.ledger.write_off(running.ticket)
        receipt = entry.receipt if entry else Receipt(running.name, running.args, "failed")
    else:
        receipt = _claimed(step, running)
    _record(step, receipt, running.position)
    if entry and running.late and not _is_agents_look_up(entry):
        return tell_entry(step, entry, recorded=True)
    if entry and step.ledger:
        step.ledger.mark_told(entry)
    if running.late:
        return None
    wish = Wish.of(running.call)
    if receipt.status == "ok":
        state.owed = None if state.goal and state.aside is None else wish
        if step.changes_something(wish.name):
            _note_done(step, wish)
        return None
    if state.goal and state.aside is None:
        wish, state.goal = state.goal, None
    action = step.action(wish.call)
    if receipt.status == "refused":
        if state.aside is None:
            state.dropped = wish
        return step.say("refused", action=action, reason=step.wording.reason(receipt.reason))
    # A look-up that timed out has changed nothing, whatever became of it.
    unsure = receipt.status == "unknown" and step.changes_something(running.name)
    return hand_over(step, "failed_call", "unknown" if unsure else "failed", action=action)


def tell_news(step: Step) -> Move | None:
    """Runs a call that an agent has approved, or tells an outcome that came between messages."""
    if step.state.moves >= _MAX_NEWS:
        return None
    confirming = step.state.confirming
    answered = step.ledger.get(confirming.ticket) if confirming and step.ledger else None
    for entry in [answered] if answered else step.open_entries:
        if entry.stage == "ready" and entry.agent:
            return step.run(Wish.of(entry.call), entry.ticket, late=True)
        if answered:
            # The yes was taken, by another worker or by a server that died before it saved the conversation.
            step.drop_request()
            if entry.stage in ("ready", "running"):
                # The ticket works once, so this either starts the call or waits for it.
                return step.run(Wish.of(entry.call), entry.ticket, late=True)
        if entry.stage == "settled" and step.ledger and _is_agents_look_up(entry):
            step.ledger.mark_told(entry)
            _record(step, entry.receipt, step.end)
        elif entry.stage == "settled":
            return tell_entry(step, entry)
    return None


def tell_entry(step: Step, entry: Entry, *, last: bool = False, recorded: bool = False) -> Say:
    """Says an outcome in built-in words, since the dialogue may long have moved on. With `last`, the turn ends."""
    assert step.ledger
    step.ledger.mark_told(entry)
    step.state.finished |= last
    call = _fit_to_tell(step, entry)
    action = step.wording.describe(call, in_full=bool(entry.agent and paid_amounts(entry)))
    changes = [
        step.wording.sentence("corrected", argument=step.wording.label(name), asked=asked, value=call.args[name])
        for name, asked in (entry.asked or {}).items()
    ]
    if entry.status != "ok":
        name = _SENTENCE_FOR_CAUSE.get(entry.cause, entry.status)
        return step.tell(name, *changes, action=action, reason=step.wording.reason(entry.receipt.reason))
    if not recorded:
        _record(step, entry.receipt, step.end)
    _note_done(step, Wish.of(entry.call))
    if not step.state.confirming and not step.state.asking and not step.state.asked:
        step.begin_at(step.position if step.state.unread else step.end)
        step.state.skipped += range(step.position + 1, step.end)
    return step.tell("done", *changes, _details(step, entry.receipt), action=action)


def tell_owed(step: Step, wish: Wish, *, last: bool = True) -> Say:
    """For a call that succeeded, where the model has nothing that can be sent."""
    step.state.owed = None
    found = next((receipt for receipt in reversed(step.receipts()) if receipt.name == wish.name), None)
    details = _details(step, found) if found else ""
    if step.changes_something(wish.name):
        return (step.say if last else step.tell)("done", details, action=step.action(wish.call))
    if not found or not details:
        return hand_over(step, "no_reply")
    about = {name: value for name, value in found.args.items() if is_identifier(name)}
    return step.say("details", details=step.wording.listing({**about, **_shown(step, found)}))


def _fit_to_tell(step: Step, entry: Entry) -> Call:
    """The call without an e-mail address or phone number that only an agent gave: it may be another customer's."""
    if not entry.agent:
        return entry.call
    given = canonical(" ".join([entry.customer or "", *(turn.text for turn in step.turns if turn.role == "customer")]))
    personal = step.settings.rule(entry.name).of_type("email", "phone")
    hidden = [name for name in personal if entry.args.get(name) and canonical(entry.args[name]) not in given]
    return Call(entry.name, {**entry.args, **dict.fromkeys(hidden, "***")})


def _is_agents_look_up(entry: Entry) -> bool:
    return entry.rule.mode == "auto" and not entry.rule.limit


def _note_done(step: Step, wish: Wish) -> None:
    step.state.done, step.state.done_at, step.state.sums_from = wish, step.end, step.end


def _shown(step: Step, receipt: Receipt) -> dict[str, object]:
    """A result may hold fields that are not for customers, so only those that agents quote are shown."""
    show = step.settings.rule(receipt.name).show
    allowed = step.habits.quoted if show is None else {f"{receipt.name}.{name}" for name in show}
    fields = receipt.result if isinstance(receipt.result, Mapping) else {}
    return {
        name: value
        for name, value in fields.items()
        if f"{receipt.name}.{name}" in allowed
        and name not in receipt.args
        and isinstance(value, str | int | float)
        and value != ""
    }


def _details(step: Step, receipt: Receipt) -> str:
    shown = _shown(step, receipt)
    return step.wording.sentence("details", details=step.wording.listing(shown)) if shown else ""


def _claimed(step: Step, running: Running) -> Receipt:
    """In a rehearsal the story says what ran. No receipt, or one for another call, is a failure."""
    for turn in step.turns[running.position :]:
        if (
            turn.role == "api"
            and turn.name == running.name
            and same_values(turn.args, running.args, step.settings.rule(running.name))
        ):
            return Receipt.from_turn(turn)
    return Receipt(running.name, running.args, "failed")


def _record(step: Step, receipt: Receipt, position: int) -> None:
    """Makes the view hold the call exactly if it succeeded, whatever did or did not reach the dialogue."""
    true_turn = receipt.to_turn() if receipt.status == "ok" else None
    for at in range(position, step.end):
        if step.turns[at] == true_turn:
            true_turn = None
        elif step.turns[at].role == "api":
            step.state.hidden.append(at)
    if true_turn:
        # A message that has yet to be answered stays the last thing in the view.
        step.state.inserted.append((step.position if step.state.unread else step.end, true_turn.to_json()))
