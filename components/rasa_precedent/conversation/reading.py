"""What a new message means for the request in hand. The model sees only what is not settled here."""

from itertools import pairwise
from typing import Any

from rasa_precedent.calls.values import canonical, is_amount, is_identifier
from rasa_precedent.conversation import answers, cues, details
from rasa_precedent.conversation.calling import ask, give_up, missing, propose, remind
from rasa_precedent.conversation.handover import hand_over
from rasa_precedent.conversation.moves import Move
from rasa_precedent.conversation.outcomes import tell_entry
from rasa_precedent.conversation.state import Confirmation, Question, Wish
from rasa_precedent.conversation.step import Step
from rasa_precedent.text import UNSPACED, words
from rasa_precedent.transcripts.dialogue import Dialogue

_REDELIVERY_SECONDS = 0.5
_RECENT_TURNS = 4


def read(step: Step) -> Move | None:
    state = step.state
    dropped, offered, state.dropped, state.offered = state.dropped, state.offered, None, False
    if state.confirming:
        return _answer_confirmation(step, state.confirming)
    if answers.read_button(step.message):
        step.hide_message()
        just_done = state.done and step.position - state.done_at <= _RECENT_TURNS
        return step.say("duplicate" if just_done and step.message.startswith("confirm") else "old_button")
    if state.asking:
        return _answer_question(step, state.asking)
    if dropped:
        if offered and answers.read_answer(step.message) == "yes":
            step.hide_message()
            return propose(step, dropped)
        if move := _correct(step, dropped):
            return move
        step.begin_at(step.position)
    return _unprompted(step)


def concerns_request(step: Step) -> bool:
    """Whether a message is about a call of ours, though no question of ours is open."""
    state, text = step.state, step.message
    if answers.read_button(text) or (
        state.dropped and (state.offered or details.corrections(state.dropped.args, text))
    ):
        return True
    if step.open_entries and (answers.read_answer(text) or _wants_out(text)):
        return True
    return bool(state.done and cues.asks_to_undo(text))


def _answer_confirmation(step: Step, shown: Confirmation) -> Move | None:
    state, text = step.state, step.message
    pressed = answers.read_button(text)
    answer = pressed[0] if pressed else _typed_answer(step, shown)
    if answer:
        step.hide_message()
    if step.now > shown.expires:
        if answer:
            return give_up(step, "expired" if answer == "yes" else "declined")
        step.drop_request()
        step.begin_at(step.position)
        return _unprompted(step)
    if pressed and pressed[1] != shown.button:
        state.aside = step.position
        return step.say("old_button")
    if answer == "yes":
        if not pressed and not _saw(step, shown):
            return remind(step, count=False)
        return propose(step, shown, confirmed=shown)
    if answer:
        if answer == "withdraw":
            state.queue = []
        state.confirming, state.dropped, state.goal = None, state.goal or shown.changed({}), None
        return step.say("declined")
    if move := _correct(step, shown):
        return move
    if answers.mentions_withdrawal(text) or answers.opening(text) == "no":
        return _leave(step, "declined")
    if answers.opening(text) == "yes" and not cues.is_question(text) and not _names_other_call(step, shown):
        step.hide_message()
        return remind(step)
    return _put_aside(step)


def _typed_answer(step: Step, shown: Confirmation) -> answers.Answer | None:
    wording, typed = step.wording, words(step.message)
    for answer in ("yes", "no"):
        if typed and typed == words(wording.sentence(answer)) and not cues.is_question(step.message):
            return answer
    return answers.read_answer(step.message, echoes=[wording.describe(shown.call), wording.label(shown.name)])


def _saw(step: Step, shown: Confirmation) -> bool:
    """Whether a typed yes can be about this confirmation: it was the last thing said, and said in time."""
    received = step.situation.received_at
    if step.position != shown.position + 1:
        return False
    if received is not None:
        return received >= shown.first_shown
    return not shown.after_yes or step.now - shown.first_shown > _REDELIVERY_SECONDS


def _answer_question(step: Step, question: Question) -> Move | None:
    text = step.message
    if answers.read_answer(text) in ("no", "withdraw"):
        step.hide_message()
        return give_up(step, "dropped")
    wanted = dict.fromkeys([question.argument, *missing(step, question)])
    found = {name: value for name in wanted if (value := details.answer(name, text))}
    if not cues.is_question(text) or details.values(text):
        found = {**_pointed_at(step, question, list(wanted)), **found}
    if not found and answers.mentions_withdrawal(text):
        return _leave(step, "dropped")
    plain = words(text) and not (cues.is_question(text) or cues.is_pleasantry(text) or answers.read_answer(text))
    if not found and plain and details.is_free_text(question.argument) and not _wants_person(step):
        found = {question.argument: text.strip()}
    if not found:
        return _put_aside(step)
    if question.wrong and question.argument in found:
        _rewrite(
            step, question.changed({question.argument: question.wrong}), {question.argument: found[question.argument]}
        )
    wish = question.changed(found)
    wish = wish.changed(details.corrections(wish.args, text) if question.argument not in found else {})
    if step.state.goal:
        goal = step.state.goal
        step.state.goal = goal.changed({name: value for name, value in found.items() if name in goal.args})
    return propose(step, wish)


def _pointed_at(step: Step, wish: Wish, arguments: list[str]) -> dict[str, Any]:
    """The values that the model finds for those arguments in the latest message."""
    if not arguments or wish.name not in step.assistant.signatures:
        return {}
    args = step.assistant.arguments(step.view(), wish.name).args
    said = canonical(step.message)
    return {
        name: args[name]
        for name in arguments
        if args.get(name) is not None
        and canonical(args[name]) in said
        and canonical(args[name]) not in map(canonical, wish.args.values())
        and details.fits(name, args[name])
    }


def _correct(step: Step, wish: Wish) -> Move | None:
    """The same call with other values, where the message gives some or says that one is wrong."""
    state, text, rule = step.state, step.message, step.settings.rule(wish.name)
    if _names_other_call(step, wish) or (
        cues.is_question(text)
        and answers.opening(text) is None
        and not cues.means_another(text)
        and len(words(text)) > 6
    ):
        return None
    free = [name for name, value in wish.args.items() if details.is_free_text(name, value) and name not in rule.bind]
    changes = {} if cues.is_question(text) else _pointed_at(step, wish, free)
    changes |= details.corrections({**wish.args, **changes}, text)
    if state.confirming and cues.adds(text) and any(map(is_identifier, changes)) and answers.opening(text) != "no":
        state.queue.append(wish.changed(changes))
        step.skip(step.position)
        return remind(step, count=False)
    if changes:
        _rewrite(step, wish, changes)
        return propose(step, wish.changed(changes))
    argument = _argument_named(step, wish) if cues.means_another(text) and not cues.is_question(text) else None
    if not argument:
        return None
    step.skip(step.position)
    args = {name: value for name, value in wish.args.items() if name != argument}
    return ask(step, Question(name=wish.name, args=args, argument=argument, wrong=str(wish.args[argument])))


def _rewrite(step: Step, wish: Wish, changes: dict[str, Any]) -> None:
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
    if state.goal:
        state.goal = state.goal.changed({name: value for name, value in changes.items() if name in state.goal.args})
    state.queue = [other for other in state.queue if other != wish.changed(changes)]


def _argument_named(step: Step, wish: Wish) -> str | None:
    """Which argument "the other order" or "wrong e-mail" is about. "The other one" is the order."""
    said = set(words(step.message.replace("e-mail", "email")))
    free = [name for name in wish.args if "." not in step.settings.rule(wish.name).bind.get(name, "")]
    scores = {name: len(said & {*words(name), *words(step.wording.label(name))}) for name in free}
    if "email" in said or "邮" in said:
        scores |= {name: 9 for name in free if details.wants_email(name)}
    best = max(scores, key=lambda name: (scores[name], not details.wants_email(name)), default=None)
    return best if best and scores[best] else next(filter(is_identifier, free), None)


def _names_other_call(step: Step, wish: Wish) -> bool:
    said = _terms(step.message)
    own = _terms(f"{wish.name} {step.wording.label(wish.name)} {step.wording.describe(wish.call)}")
    others = (name for name in step.assistant.signatures if step.settings.rule(name).mode != "auto")
    return any((said - own) & _terms(f"{name} {step.wording.label(name)}") - {"change", "update"} for name in others)


def names_call(step: Step, name: str) -> bool:
    return bool(_terms(step.message) & _terms(f"{name} {step.wording.label(name)}") - {"order", "订单"})


def _terms(text: str) -> set[str]:
    """Words, and pairs of characters in scripts without spaces."""
    parts = words(text)
    pairs = {left + right for left, right in pairwise(parts) if UNSPACED.match(left) and UNSPACED.match(right)}
    return pairs | {part for part in parts if not UNSPACED.match(part)}


def _leave(step: Step, sentence: str) -> Move | None:
    """The customer has called the request off, and said more, which may be a new request."""
    state = step.state
    left = state.confirming or state.asking
    step.drop_request()
    step.begin_at(step.position)
    goes_on = cues.is_question(step.message) or (left and _names_other_call(step, left)) or _wants_person(step)
    return None if goes_on else give_up(step, sentence)


def _put_aside(step: Step) -> Move | None:
    """A side question is answered by itself, and the open question is then put again."""
    if (
        not words(step.message)
        or answers.read_answer(step.message)
        or (cues.is_fragment(step.message) and cues.is_pleasantry(step.message))
    ):
        step.skip(step.position)
        return remind(step)
    step.state.aside = step.position
    return None


def _wants_person(step: Step) -> bool:
    alone = Dialogue(step.situation.conversation_id, (step.turns[step.position],), step.seller)
    return step.assistant.guards.handoff(alone, "listen", None) == "person"


def _wants_out(text: str) -> bool:
    return answers.mentions_withdrawal(text) or cues.asks_to_undo(text)


def _unprompted(step: Step) -> Move | None:
    """A message while no built-in question is open."""
    state, text = step.state, step.message
    waiting = [entry for entry in step.open_entries if entry.stage == "waiting"]
    latest = waiting[-1].call if waiting else state.done and state.done.call
    answer = answers.read_answer(text, echoes=[step.wording.describe(latest)] if latest else [])
    after_built_in = step.position - 1 in state.hidden or step.position == 0
    if waiting and step.ledger and not state.asked:
        if (_wants_out(text) and not cues.is_question(text)) or (answer == "no" and after_built_in):
            step.begin_at(step.end)
            named = [entry for entry in waiting if set(details.values(text)) & set(map(str, entry.args.values()))]
            entry = step.ledger.withdraw((named or waiting)[-1].ticket)
            if entry.stage == "settled":
                return tell_entry(step, entry, last=True)
            return step.say("cannot_undo")
        if answer == "yes" or cues.asks_for_news(text):
            step.hide_message()
            return step.say("still_waiting", action=step.action(waiting[-1].call))
    if state.spoke and (cues.asks_for_news(text) or cues.is_fragment(text)) and not details.values(text):
        # The news that has just been told is the answer.
        step.hide_message()
        return step.listen()
    just_done = state.done and step.position - state.done_at <= _RECENT_TURNS and not state.asked
    if state.done and (cues.asks_to_undo(text) or (just_done and cues.regrets(text))):
        return hand_over(step, "undo", "cannot_undo")
    if state.asked and answer == "withdraw" and not cues.asks_why(state.asked):
        step.hide_message()
        return give_up(step, "dropped")
    if answer == "yes" and not cues.is_pleasantry(text):
        previous = next((turn.text for turn in reversed(step.turns[: step.position]) if turn.role == "customer"), "")
        if just_done and (answers.read_button(previous) or answers.read_answer(previous) == "yes"):
            # A second copy of the yes that ran the call.
            step.hide_message()
            state.done_at = step.end
            return step.say("already_done")
        if after_built_in:
            step.hide_message()
            return step.say("nothing_open")
    if answer in ("no", "withdraw") and after_built_in:
        step.hide_message()
        return give_up(step, "dropped")
    if not words(text):
        step.hide_message()
        return step.say("say_more")
    if state.asked and answers.opening(text) == "withdraw" and not cues.asks_why(state.asked):
        return _leave(step, "dropped")
    return None
