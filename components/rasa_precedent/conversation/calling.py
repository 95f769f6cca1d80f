"""From a call that the customer seems to want to one that runs: questions, rules and the confirmation."""

import logging
import secrets
import string

from rasa_precedent.calls import rules
from rasa_precedent.conversation import consent as answers
from rasa_precedent.conversation import details
from rasa_precedent.conversation.handover import hand_over
from rasa_precedent.conversation.moves import Button, Move, Say
from rasa_precedent.conversation.outcomes import tell_entry
from rasa_precedent.conversation.state import Confirmation, Question, Wish
from rasa_precedent.conversation.step import MAX_MOVES, Step
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.store.duplicates import same_proof, same_values
from rasa_precedent.store.entry import Entry
from rasa_precedent.store.ledger import Duplicate, new_ticket
from rasa_precedent.text.values import number

logger = logging.getLogger(__name__)

MAX_REMINDERS = 3


def propose(step: Step, wish: Wish, *, confirmed: Confirmation | None = None) -> Move:
    """Takes a call as far as it may go. With `confirmed`, it runs if the rules still give just what was shown."""
    state, rule, customer = step.state, step.settings.rule(wish.name), step.situation.customer
    after_yes = answers.read_answer(step.message) == "yes"
    if state.aside is None:
        state.confirming = state.asking = state.asked = state.dropped = None
    if rule.mode == "off":
        return hand_over(step, "call_off", "off")
    if rules.needs_sign_in(rule, customer):
        return give_up(step, "sign_in")
    call = rules.with_customer(wish.call, rule, customer)
    wish = Wish.of(call)
    if lacking := missing(step, wish):
        return ask(step, Question(name=wish.name, args=wish.args, argument=lacking[0]))
    state.known = {name: value for name, value in wish.args.items() if not details.is_free_text(name, value)}
    receipts = step.receipts() if rule.earlier_calls else []
    if required := rules.unmet(call, rule, receipts):
        state.goal = state.goal or wish
        return propose(step, _required(step, required, wish))
    try:
        call = rules.with_results(call, rule, receipts)
    except PrecedentError as error:
        logger.error("%s", error)
        return hand_over(step, "failed_call", "failed", action=step.action(call))
    wish = Wish.of(call)
    if state.goal and state.goal.name == wish.name:
        state.goal = None
    if confirmed and same_values(confirmed.args, wish.args, rule):
        return _issue(step, wish, confirmed.ticket)
    if rule.mode == "auto" and not rules.needs_approval(call, rule):
        return _issue(step, wish, new_ticket())
    if step.ledger and (earlier := step.ledger.earlier(call, rule, step.context(), step.now)):
        return _repeated(step, wish, earlier)
    if excess := _excess(step, wish):
        return hold_to_record(step, wish, *excess)
    state.declined = None
    button = "".join(secrets.choice(string.ascii_lowercase) for _ in range(10))
    state.confirming = Confirmation(
        name=wish.name, args=wish.args, ticket=new_ticket(), button=button, first_shown=step.now, after_yes=after_yes
    )
    return _show(step, state.confirming, "confirm")


def missing(step: Step, wish: Wish) -> list[str]:
    """The arguments that the customer has yet to give."""
    rule = step.settings.rule(wish.name)
    return [name for name in rule.required if wish.args.get(name) is None and not rule.is_from_result(name)]


def ask(step: Step, question: Question) -> Say:
    if question.tries > MAX_REMINDERS:
        return hand_over(step, "missing_argument")
    step.state.confirming, step.state.asking = None, question
    return step.say("ask_again" if question.tries else "ask", argument=step.wording.label(question.argument))


def remind(step: Step, *, count: bool = True) -> Say:
    """Puts the open question again. A customer who keeps ignoring it is let go."""
    state = step.state
    if state.asking:
        return ask(step, state.asking.copy(update={"tries": state.asking.tries + 1}))
    assert state.confirming
    state.confirming.reminders += count
    if state.confirming.reminders > MAX_REMINDERS:
        return give_up(step, "declined")
    return _show(step, state.confirming, "confirm_again")


def hold_to_record(step: Step, wish: Wish, asked: str, value: str) -> Say:
    """For a customer who names another sum than the one that an argument is bound to."""
    state = step.state
    state.confirming, state.dropped, state.offer, state.sums_from = None, wish, (asked, value), step.end
    return step.say("too_much", asked=asked, value=value)


def give_up(step: Step, sentence: str) -> Say:
    step.drop_request()
    step.begin_at(step.end)
    return step.say(sentence)


def _show(step: Step, confirmation: Confirmation, sentence: str) -> Say:
    confirmation.position, confirmation.expires = step.end, step.now + step.settings.confirmation_timeout
    buttons = (
        Button(step.wording.sentence("yes"), answers.button_payload("yes", confirmation.button)),
        Button(step.wording.sentence("no"), answers.button_payload("no", confirmation.button)),
    )
    return step.say(sentence, buttons=buttons, action=step.wording.describe(confirmation.call))


def _required(step: Step, name: str, wish: Wish) -> Wish:
    """The call that must come first, about the same order."""
    signature = step.assistant.signatures.get(name)
    given = rules.earlier_arguments(name, wish.call, step.settings.rule(wish.name))
    if not signature:
        return Wish(name=name, args=given)
    args = {argument: value for argument, value in given.items() if argument in signature.args}
    if not set(signature.required) <= set(args):
        args = {**step.assistant.arguments(step.view(), name).args, **args}
    return Wish(name=name, args=args)


def _excess(step: Step, wish: Wish) -> tuple[str, str] | None:
    """A sum that the customer named above a bound amount, and that amount. They should not confirm it unawares."""
    said = [turn.text for turn in step.turns[step.state.sums_from :] if turn.role == "customer"]
    asked = max((value for text in said for value in details.sums(text)), default=None)
    rule = step.settings.rule(wish.name)
    for name in filter(rule.is_from_result, rule.of_type("money")):
        bound = number(wish.args.get(name))
        if asked is not None and bound is not None and asked > bound:
            return str(asked), str(wish.args[name])
    return None


def _issue(step: Step, wish: Wish, ticket: str) -> Move:
    state, rule = step.state, step.settings.rule(wish.name)
    if wish in state.tried or state.moves >= MAX_MOVES - 1:
        return hand_over(step, "repeating")
    state.tried.append(wish)
    wait = step.settings.approval_timeout if rules.needs_approval(wish.call, rule) else None
    if step.ledger:
        try:
            entry = step.ledger.issue(wish.call, rule, step.context(ticket), approval_seconds=wait, now=step.now)
        except Duplicate as duplicate:
            return _repeated(step, wish, duplicate.earlier)
        if entry.conversation_id != step.situation.conversation_id:
            return give_up(step, "nothing_open")
        if entry.stage == "settled":
            return tell_entry(step, entry, last=True)
    if wait is None:
        return step.run(wish, ticket)
    state.goal = None
    step.begin_at(step.end)
    return step.say("awaiting_approval", action=step.action(wish.call))


def _repeated(step: Step, wish: Wish, earlier: Entry) -> Say:
    state, situation = step.state, step.situation
    state.dropped, state.goal = wish, None
    here = earlier.conversation_id == situation.conversation_id
    proven = same_proof(wish.args, earlier.args, step.settings.rule(wish.name))
    if not (here or (earlier.customer and earlier.customer == situation.customer) or proven):
        return step.say("not_allowed")
    if here and earlier.stage == "waiting":
        return step.say("still_waiting", action=step.action(earlier.call))
    return step.say("duplicate" if earlier.status == "ok" else "duplicate_open")
