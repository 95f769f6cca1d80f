"""Telling the customer what became of a call. Only a receipt that says `ok` leads to words of success."""

from collections.abc import Mapping

from rasa_precedent.calls.agent_calls import paid_amounts
from rasa_precedent.conversation.handover import hand_over
from rasa_precedent.conversation.moves import Move, Say
from rasa_precedent.conversation.phases import (
    AwaitingApproval,
    Confirming,
    Dropped,
    PendingCall,
    Reporting,
    Returned,
    Running,
    Told,
)
from rasa_precedent.conversation.step import Step
from rasa_precedent.core.decision import Call
from rasa_precedent.core.receipt import Receipt
from rasa_precedent.store.duplicates import same_values
from rasa_precedent.store.entry import Entry
from rasa_precedent.text.values import canonical, same

_SENTENCE_FOR_CAUSE = {"rejected": "rejected", "withdrawn": "withdrawn", "expired": "approval_expired"}
_MAX_NEWS = 3


def receive(step: Step, running: Running) -> Move | None:
    """Takes in the outcome of the call that was just run. None where the conversation simply goes on."""
    entry = None
    if step.ledger:
        entry = step.ledger.get(running.ticket)
        if entry and entry.conversation_id != step.situation.conversation_id:
            entry = None
        # A late call in the hands of another process, such as the agent's own, will be news when it ends.
        if entry and entry.status == "pending" and not (running.late and entry.stage == "running"):
            entry = step.ledger.write_off(running.ticket)
        receipt = entry.receipt if entry else Receipt(running.name, running.args, "failed")
    else:
        receipt = _claimed(step, running)
    step.apply(Returned(receipt.status == "ok"))
    _record(step, receipt, running.position, refusal=not running.late)
    if receipt.status == "pending":
        return None
    if entry and running.late and not _is_agents_look_up(entry):
        return tell_entry(step, entry, recorded=True)
    if entry and step.ledger:
        step.ledger.mark_told(entry)
    if running.late:
        return None
    if receipt.status == "ok":
        if step.is_deed(running.name):
            _note_done(step, running.call)
        return None
    action = step.action((running.goal or running).call)
    if receipt.status == "refused":
        return step.say("refused", action=action, reason=step.wording.reason(receipt.reason))
    # A look-up that timed out has changed nothing, whatever became of it.
    unsure = receipt.status == "unknown" and step.is_deed(running.name)
    return hand_over(step, "failed_call", "unknown" if unsure else "failed", action=action)


def tell_news(step: Step) -> Move | None:
    """Runs a call that an agent has approved, or tells an outcome that came between messages."""
    if step.turn.moves >= _MAX_NEWS:
        return None
    phase = step.phase
    answered = step.ledger.get(phase.ticket) if isinstance(phase, Confirming) and step.ledger else None
    if answered:
        # The yes was taken, by another worker or by a server that died before it saved the conversation.
        step.drop_request()
    for entry in [answered] if answered else step.open_entries:
        # A ticket works once, so this either starts the call or waits for it.
        if (entry.stage == "ready" and entry.agent) or (answered and entry.stage in ("ready", "running")):
            return step.run(entry.call, entry.ticket, consent=False, late=True)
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
    step.turn.finished |= last
    if isinstance(step.phase, AwaitingApproval) and step.phase.ticket == entry.ticket:
        step.apply(Dropped())
    call = _fit_to_tell(step, entry)
    action = step.wording.describe(call, in_full=False, with_sums=bool(entry.agent and paid_amounts(entry)))
    changes = [
        step.wording.sentence(
            "corrected",
            argument=step.wording.label(name),
            asked=step.wording.value(call.name, name, asked),
            value=step.wording.value(call.name, name, call.args[name]),
        )
        for name, asked in (entry.asked or {}).items()
    ]
    if entry.status != "ok":
        name = _SENTENCE_FOR_CAUSE.get(entry.cause, entry.status)
        return step.tell(name, *changes, action=action, reason=step.wording.reason(entry.receipt.reason))
    if not recorded:
        _record(step, entry.receipt, step.end)
    _note_done(step, entry.call)
    return step.tell("done", *changes, _details(step, entry.receipt), action=action)


def tell_owed(step: Step, owed: Reporting, *, last: bool = True, otherwise: str = "no_reply") -> Say:
    """For a call that succeeded, where the model has nothing that can be sent. `otherwise` is a reason to hand over."""
    step.apply(Told())
    found = next((receipt for receipt in reversed(step.receipts()) if receipt.name == owed.name), None)
    details = _details(step, found) if found else ""
    if step.is_deed(owed.name):
        return (step.say if last else step.tell)("done", details, action=step.action(owed.call))
    if not found or not details:
        return hand_over(step, otherwise)
    about = {name: found.args[name] for name in step.settings.rule(owed.name).of_type("id") if name in found.args}
    return step.say("details", details=step.wording.facts({**about, **_shown(step, found)}))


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


def _note_done(step: Step, call: Call) -> None:
    step.state.done, step.state.done_at, step.state.sums_from = PendingCall.of(call), step.end, step.end


def _shown(step: Step, receipt: Receipt) -> dict[str, object]:
    """A result may hold fields that are not for customers, so only those that agents quote are shown."""
    show = step.settings.rule(receipt.name).show
    allowed = step.habits.quoted if show is None else {f"{receipt.name}.{name}" for name in show}
    first = receipt.result[0] if isinstance(receipt.result, list) and receipt.result else receipt.result
    fields = first if isinstance(first, Mapping) else {}
    return {
        name: step.wording.money(value) if f"{receipt.name}.{name}" in step.habits.priced else value
        for name, value in fields.items()
        if f"{receipt.name}.{name}" in allowed
        and name not in receipt.args
        and not any(same(value, own) for own in receipt.args.values())
        and isinstance(value, str | int | float)
        and value != ""
    }


def _details(step: Step, receipt: Receipt) -> str:
    shown = _shown(step, receipt)
    return step.wording.sentence("details", details=step.wording.facts(shown)) if shown else ""


def _claimed(step: Step, running: Running) -> Receipt:
    """Under `rasa test` the story says what ran. No receipt, or one for another call, is a failure."""
    for turn in step.turns[running.position :]:
        if (
            turn.role == "api"
            and turn.name == running.name
            and same_values(turn.args, running.args, step.settings.rule(running.name))
        ):
            return Receipt.from_turn(turn)
    return Receipt(running.name, running.args, "failed")


def _record(step: Step, receipt: Receipt, position: int, *, refusal: bool = False) -> None:
    """Makes the view hold the call just as the ledger has it, whatever did or did not reach the dialogue."""
    labels = step.state.labels
    true_turn = receipt.to_turn() if receipt.status == "ok" or (refusal and receipt.status == "refused") else None
    for at in range(position, step.end):
        if step.turns[at] == true_turn:
            true_turn = None
        elif step.turns[at].role == "api":
            labels.notices.append(at)
    if true_turn:
        # A message that has yet to be answered stays the last thing in the view.
        labels.receipts.append((step.position if step.turn.unread else step.end, true_turn.to_json()))
