"""Changing the call in hand when the customer gives another value, or says that one is wrong."""

from typing import Any

from rasa_precedent.conversation import consent as answers
from rasa_precedent.conversation import cues, details
from rasa_precedent.conversation.calling import ask, hold_to_record, propose, remind
from rasa_precedent.conversation.details import is_amount, is_identifier
from rasa_precedent.conversation.moves import Move
from rasa_precedent.conversation.state import Question, Wish
from rasa_precedent.conversation.step import Step
from rasa_precedent.text.tokens import words
from rasa_precedent.text.values import canonical


def correct(step: Step, wish: Wish) -> Move | None:
    """The same call with other values, or None where the message is about something else."""
    state, text = step.state, step.message
    if not _may_correct(step, wish):
        return None
    rule = step.settings.rule(wish.name)
    bound = rule.bind
    free = [name for name, value in wish.args.items() if details.is_free_text(name, value) and name not in bound]
    changes = {name: value for name in free if (value := details.retyped(str(wish.args[name]), text))}
    changes |= pointed_at(step, wish, free)
    changes |= details.corrections({**wish.args, **changes}, text)
    if state.confirming and cues.adds(text) and any(map(is_identifier, changes)) and answers.opening(text) != "no":
        state.queue.append(wish.changed(changes))
        step.skip(step.position)
        return remind(step, count=False)
    if len(changes) == 1 and rule.type_of(name := next(iter(changes))) == "money" and name in bound:
        step.skip(step.position)
        return hold_to_record(step, wish, changes[name], str(wish.args[name]))
    if changes:
        rewrite(step, wish, changes)
        return propose(step, wish.changed(changes))
    argument = _argument_named(step, wish) if cues.means_another(text) and not cues.withdraws(text) else None
    if not argument:
        return None
    step.skip(step.position)
    args = {name: value for name, value in wish.args.items() if name != argument}
    return ask(step, Question(name=wish.name, args=args, argument=argument, wrong=str(wish.args[argument])))


def pointed_at(step: Step, wish: Wish, arguments: list[str]) -> dict[str, Any]:
    """The new values that the model finds for those arguments in the latest message."""
    if not arguments:
        return {}
    args = step.assistant.arguments(step.view(), wish.name).args
    said, old = canonical(step.message), set(map(canonical, wish.args.values()))
    return {
        name: args[name]
        for name in arguments
        if details.fits(name, args.get(name)) and canonical(args[name]) in said and canonical(args[name]) not in old
    }


def rewrite(step: Step, wish: Wish, changes: dict[str, Any]) -> None:
    """Shows the assistant the request as if it had been typed right the first time."""
    state = step.state
    swapped = {str(wish.args[name]): str(value) for name, value in changes.items() if not is_amount(name)}
    state.swaps += [(step.position, old, new) for old, new in swapped.items()]
    stale = False
    for at, turn in enumerate(step.turns[state.start :], state.start):
        stale |= turn.role == "api" and any(str(value) in swapped for value in turn.args.values())
        if stale and turn.role != "customer":
            state.skipped.append(at)
    step.skip(step.position)
    state.queue = [other for other in state.queue if other != wish.changed(changes)]
    pass_on(step, changes)


def pass_on(step: Step, changes: dict[str, Any]) -> None:
    """What is given for a required call holds for the call that requires it too."""
    if goal := step.state.goal:
        step.state.goal = goal.changed({name: value for name, value in changes.items() if name in goal.args})


def _may_correct(step: Step, wish: Wish) -> bool:
    text = step.message
    if step.names_other_call(wish.name):
        return False
    if cues.length(text) == 0 or cues.offers_instead(text):
        return True
    if cues.is_question(text):
        return step.names_call(wish.name) and bool(details.values(text))
    # While a confirmation is open a new value is most likely about it. Later, the message has to say so.
    return bool(step.state.confirming) or cues.corrects(text) or step.names_call(wish.name) or _only_labels(step, wish)


def _only_labels(step: Step, wish: Wish) -> bool:
    """True for "order 48214"."""
    labels = " ".join(f"{name} {step.wording.label(name)}" for name in wish.args)
    return set(words(step.message)) <= set(words(" ".join([labels, *details.values(step.message), "the my please"])))


def _argument_named(step: Step, wish: Wish) -> str | None:
    """Which argument "the other order" or "wrong e-mail" is about. "The other one" is the order."""
    said = set(words(step.message.lower().replace("e-mail", "email")))
    free = [name for name in wish.args if "." not in step.settings.rule(wish.name).bind.get(name, "")]
    if not said.isdisjoint(("email", "mail", "邮")):
        return next(filter(details.wants_email, free), None)
    free = [name for name in free if not details.wants_email(name)]
    named = [name for name in free if not said.isdisjoint(words(f"{name} {step.wording.label(name)}"))]
    # "The address on the order is wrong" is about the address.
    return min(named, key=is_identifier, default=next(filter(is_identifier, free), None))
