"""From a call that the customer seems to want to one that runs: questions, rules and the confirmation."""

import logging

from rasa_precedent.calls import rules
from rasa_precedent.conversation.amounts import bound_amount, wanted_amount
from rasa_precedent.conversation.consent import new_button, read_answer
from rasa_precedent.conversation.handover import hand_over
from rasa_precedent.conversation.moves import Move, Say
from rasa_precedent.conversation.outcomes import tell_entry
from rasa_precedent.conversation.phases import (
    Asked,
    AwaitingApproval,
    Collecting,
    Confirming,
    Halted,
    PendingCall,
    Started,
    Stopped,
)
from rasa_precedent.conversation.state import QueuedRequest
from rasa_precedent.conversation.step import MAX_MOVES, Step
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.core.request import Call
from rasa_precedent.store.duplicates import same_proof, same_values
from rasa_precedent.store.entry import Entry
from rasa_precedent.store.ledger import Duplicate, new_ticket
from rasa_precedent.text.values import number

logger = logging.getLogger(__name__)

MAX_REMINDERS = 3


def propose(step: Step, call: Call, *, confirmed: Confirming | None = None, goal: Call | None = None) -> Move:
    """Takes a call as far as it may go. With `confirmed`, it runs if the rules still give just what was shown."""
    rule, customer = step.settings.rule(call.name), step.situation.customer
    if rule.mode == "off":
        return hand_over(step, "call_off", "off")
    if rules.needs_sign_in(rule, customer):
        return give_up(step, "sign_in")
    call = rules.with_customer(call, rule, customer)
    if lacking := [name for name in rule.required if call.args.get(name) is None and not rule.is_from_result(name)]:
        return ask(step, call, lacking[0])
    receipts = step.receipts() if rule.earlier_calls else []
    if required := rules.unmet(call, rule, receipts):
        return propose(step, _required(step, required, call), goal=goal or call)
    try:
        call = rules.with_results(call, rule, receipts)
    except PrecedentError as error:
        logger.error("%s", error)
        return hand_over(step, "failed_call", "failed", action=step.action(call))
    call, unclear = _as_asked(step, call)
    if confirmed and not unclear and same_values(confirmed.args, call.args, rule):
        return _issue(step, call, confirmed.ticket, None)
    if rule.mode == "auto" and not rules.needs_approval(call, rule):
        return _issue(step, call, new_ticket(), goal)
    if step.ledger and (earlier := step.ledger.earlier(call, rule, step.context(), step.now)):
        return _repeated(step, call, earlier)
    if unclear:
        return hold_to_record(step, call, *unclear)
    if goal:
        step.state.queue.insert(0, QueuedRequest(name=goal.name, args=dict(goal.args)))
    return _show(
        step,
        Confirming(
            name=call.name,
            args=dict(call.args),
            ticket=new_ticket(),
            button=new_button(),
            first_shown=step.now,
            after_yes=read_answer(step.message) == "yes",
            after_deed=(step.position, {"role": "customer", "act": "yes"}) in step.state.labels.protocol,
        ),
        "confirm",
    )


def ask(step: Step, call: Call, argument: str, tries: int = 0) -> Say:
    """Asks for an argument in built-in words."""
    if tries > MAX_REMINDERS:
        return hand_over(step, "missing_argument")
    args = {name: value for name, value in call.args.items() if name != argument}
    step.apply(Asked(Collecting(name=call.name, args=args, argument=argument, position=step.end, tries=tries)))
    about, label = Call(call.name, {**args, argument: None}), step.wording.label(argument)
    return step.say("ask_again" if tries else "ask", act="ask", about=about, argument=label)


def remind(step: Step, *, count: bool = True) -> Say:
    """Puts the open built-in question again. A customer who keeps ignoring it is let go."""
    phase = step.phase
    if isinstance(phase, Collecting) and phase.argument:
        return ask(step, phase.call, phase.argument, phase.tries + 1)
    assert isinstance(phase, Confirming)
    if phase.reminders + count > MAX_REMINDERS:
        return give_up(step, "declined")
    return _show(step, phase.copy(update={"reminders": phase.reminders + count}), "confirm_again")


def hold_to_record(step: Step, call: Call, asked: str, value: str) -> Say:
    """For a customer who names a sum above the one that an argument is bound to, or no clear one."""
    step.apply(Halted(Stopped(name=call.name, args=dict(call.args), offer=(asked, value))))
    step.state.sums_from = step.end
    money = step.wording.money
    return step.say("too_much" if asked else "how_much", asked=money(asked), value=money(value))


def give_up(step: Step, sentence: str) -> Say:
    step.drop_request()
    step.state.sums_from = step.end
    return step.say(sentence, act="dropped")


def _show(step: Step, shown: Confirming, sentence: str) -> Say:
    step.apply(
        Asked(shown.copy(update={"position": step.end, "expires": step.now + step.settings.confirmation_timeout}))
    )
    buttons = step.buttons(shown.button, "yes", "no")
    return step.say(
        sentence, buttons=buttons, act="confirm", about=shown.call, action=step.wording.describe(shown.call)
    )


def _required(step: Step, name: str, call: Call) -> Call:
    """The call that must come first, about the same order."""
    signature = step.assistant.signatures.get(name)
    given = rules.earlier_arguments(name, call, step.settings.rule(call.name))
    if not signature:
        return Call(name, given)
    args = {argument: value for argument, value in given.items() if argument in signature.args}
    if not set(signature.required) <= set(args):
        args = {**step.assistant.arguments(step.view(), name).args, **args}
    return Call(name, args)


def _as_asked(step: Step, call: Call) -> tuple[Call, tuple[str, str] | None]:
    """The call with a bound amount lowered to the sum that was asked for.

    Where that is too much or not clear, also that sum and the bound one. Nobody should confirm either unawares.
    """
    name = bound_amount(step, call)
    if not name or (ceiling := number(call.args[name])) is None:
        return call, None
    wanted = wanted_amount(step, call, ceiling)
    if wanted is None or wanted > ceiling or not rules.is_payable(wanted, call.args[name]):
        return call, (str(wanted) if wanted and wanted > ceiling else "", str(call.args[name]))
    lowered = {name: rules.written_like(call.args[name], wanted)} if wanted < ceiling else {}
    return Call(call.name, {**call.args, **lowered}), None


def _issue(step: Step, call: Call, ticket: str, goal: Call | None) -> Move:
    rule = step.settings.rule(call.name)
    if PendingCall.of(call) in step.turn.tried or step.turn.moves >= MAX_MOVES - 1:
        return hand_over(step, "repeating")
    step.turn.tried.append(PendingCall.of(call))
    wait = step.settings.approval_timeout if rules.needs_approval(call, rule) else None
    if step.ledger:
        try:
            entry = step.ledger.issue(call, rule, step.context(ticket), approval_seconds=wait, now=step.now)
        except Duplicate as duplicate:
            return _repeated(step, call, duplicate.earlier)
        if entry.conversation_id != step.situation.conversation_id:
            return give_up(step, "nothing_open")
        if entry.stage == "settled":
            step.drop_request()
            return tell_entry(step, entry, last=True)
    if wait is None:
        return step.run(call, ticket, consent=rule.mode != "auto", goal=goal and PendingCall.of(goal))
    step.apply(Started(AwaitingApproval(name=call.name, args=dict(call.args), ticket=ticket), consent=True))
    step.state.sums_from = step.end
    return step.say("awaiting_approval", act="dropped", action=step.action(call))


def _repeated(step: Step, call: Call, earlier: Entry) -> Say:
    situation = step.situation
    step.apply(Halted(Stopped(name=call.name, args=dict(call.args))))
    here = earlier.conversation_id == situation.conversation_id
    proven = same_proof(call.args, earlier.args, step.settings.rule(earlier.name))
    if not (here or (earlier.customer and earlier.customer == situation.customer) or proven):
        return step.say("not_allowed", act="dropped")
    if earlier.name != call.name:
        return step.say("held", act="dropped", action=step.action(earlier.call))
    if here and earlier.stage == "waiting":
        return step.say("still_waiting", act="dropped", action=step.action(earlier.call))
    return step.say("duplicate" if earlier.status == "ok" else "duplicate_open", act="dropped")
