"""What a new message means for the request in hand. The model sees only what is not settled here."""

from rasa_precedent.conversation import consent as answers
from rasa_precedent.conversation import cues, details
from rasa_precedent.conversation.calling import give_up, hold_to_record, missing, propose, remind
from rasa_precedent.conversation.correcting import correct, pass_on, pointed_at, rewrite
from rasa_precedent.conversation.handover import hand_over
from rasa_precedent.conversation.moves import Move
from rasa_precedent.conversation.outcomes import tell_entry
from rasa_precedent.conversation.state import Confirmation, Question, Wish
from rasa_precedent.conversation.step import Step
from rasa_precedent.guards.requests import asks_for_person
from rasa_precedent.store.entry import Entry
from rasa_precedent.text.tokens import TOKEN, words
from rasa_precedent.text.values import number

_REDELIVERY_SECONDS = 0.5
_REDELIVERIES = 2
_RECENT_TURNS = 4


def read(step: Step) -> Move | None:
    """The move that the message calls for, or None where the model is to answer it."""
    state, text = step.state, step.message
    offer, state.offer = state.offer, None
    if (state.confirming or state.asking or state.dropped) and asks_for_person(text):
        return hand_over(step, "person")
    if state.confirming:
        return _answer_confirmation(step, state.confirming)
    if pressed := answers.read_button(text):
        step.hide_message()
        if pressed != ("yes", state.pressed):
            return step.say("old_button")
        return _waiting_call(step, "yes") or step.say("already_done" if _just_done(step) else "old_button")
    if state.asking:
        return _answer_question(step, state.asking)
    if state.dropped:
        if offer and (move := _answer_offer(step, state.dropped, *offer)):
            return move
        if move := correct(step, state.dropped):
            return move
    move = _unprompted(step)
    if not move and state.dropped:
        # Answered by itself, so that the model does not take up the dropped request again.
        state.aside = step.position
    return move


def concerns_request(step: Step) -> bool:
    """Whether a message is about a call of ours, though no question of ours is open."""
    state, text = step.state, step.message
    if answers.read_button(text) or state.offer or (state.dropped and details.corrections(state.dropped.args, text)):
        return True
    if step.open_entries and (answers.read_answer(text) or cues.withdraws(text) or cues.asks_for_news(text)):
        return True
    return bool(state.done or step.open_entries) and cues.asks_to_undo(text)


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
            return remind(step)
        state.pressed = shown.button
        return propose(step, shown, confirmed=shown)
    if answer:
        if answer == "withdraw":
            state.queue = []
        state.confirming, state.dropped, state.goal = None, state.goal or Wish.of(shown.call), None
        state.declined = Wish.of(shown.call)
        return step.say("declined")
    if move := correct(step, shown):
        return move
    opening = answers.opening(text)
    if opening in ("no", "withdraw") or (
        (cues.withdraws(text) or cues.asks_to_undo(text)) and not cues.is_question(text)
    ):
        return _leave(step, shown, "declined")
    if opening == "yes" and not cues.is_question(text) and not step.names_other_call(shown.name):
        step.hide_message()
        return remind(step)
    return _put_aside(step)


def _typed_answer(step: Step, shown: Confirmation) -> answers.Answer | None:
    """The titles of the buttons count too, which serves languages that are not built in."""
    wording, typed = step.wording, step.message.casefold().strip(" \n.!。！")
    if typed == wording.sentence("yes").casefold():
        return "yes"
    if typed == wording.sentence("no").casefold() or (typed in ("cancel", "取消") and not step.names_call(shown.name)):
        return "no"
    return answers.read_answer(step.message, echoes=[wording.describe(shown.call), wording.label(shown.name)])


def _saw(step: Step, shown: Confirmation) -> bool:
    """Whether a typed yes can be about this confirmation: it was the last thing said, and said in time."""
    received, on_screen = step.situation.received_at, step.situation.on_screen
    if step.position != shown.position + 1:
        return False
    if on_screen is not None and answers.read_button(on_screen) not in (("yes", shown.button), ("no", shown.button)):
        return False
    # After a side question, "ok, thanks" may be for its answer.
    before = shown.position - 1
    if shown.reminders and step.turns[before].role == "agent" and cues.acknowledges(step.message):
        return False
    if received is not None:
        return received >= shown.first_shown
    too_quick = step.now - shown.first_shown < _REDELIVERY_SECONDS
    return not (shown.after_yes and too_quick and shown.reminders < _REDELIVERIES)


def _answer_offer(step: Step, wish: Wish, asked: str, value: str) -> Move | None:
    """Someone who asked for more than they can have must name the real amount. A bare yes may be to their own."""
    text = step.message
    if number(value) in map(number, TOKEN.findall(text) + details.sums(text)) and answers.opening(text) != "no":
        step.skip(step.position)
        step.state.sums_from = step.end
        return propose(step, wish)
    if answers.read_answer(text) == "yes":
        step.hide_message()
        return hold_to_record(step, wish, asked, value)
    return None


def _answer_question(step: Step, question: Question) -> Move | None:
    text = step.message
    if answers.read_answer(text) in ("no", "withdraw"):
        step.hide_message()
        return give_up(step, "dropped")
    wanted = list(dict.fromkeys([question.argument, *missing(step, question)]))
    found = {name: value for name in wanted if (value := details.answer(name, text))}
    if not cues.is_question(text) or details.values(text):
        found = {**pointed_at(step, question, wanted), **found}
    if not found and (cues.withdraws(text) or answers.opening(text) == "withdraw"):
        return _leave(step, question, "dropped")
    plain = not (cues.is_question(text) or _says_nothing(text) or answers.opening(text) == "no")
    if not found and plain and details.is_free_text(question.argument):
        found = {question.argument: text.strip()}
    if not found:
        return _put_aside(step)
    if question.wrong and question.argument in found:
        rewrite(
            step, question.changed({question.argument: question.wrong}), {question.argument: found[question.argument]}
        )
    pass_on(step, found)
    return propose(step, question.changed(found))


def _leave(step: Step, wish: Wish, sentence: str) -> Move:
    """The customer has called the request off and said more, which may be a question or another request."""
    text = step.message
    step.state.declined = Wish.of(wish.call)
    if cues.asks_to_undo(text) and not (cues.switches(text) or cues.is_question(text)):
        # "Cancel the refund" has the words of two calls, and asks for neither.
        return give_up(step, sentence)
    step.drop_request()
    step.begin_at(step.position)
    step.state.tried.append(step.state.declined)
    step.state.left = True
    return step.tell(sentence)


def _put_aside(step: Step) -> Move | None:
    """A side question is answered by itself, and the open question is then put again."""
    if _says_nothing(step.message):
        step.skip(step.position)
        stalls = cues.stalls(step.message)
        return step.say("take_your_time") if stalls and step.state.asking else remind(step, count=not stalls)
    if step.state.asking and cues.is_unfinished(step.message):
        return step.listen()
    step.state.aside = step.position
    return None


def _says_nothing(text: str) -> bool:
    idle = (cues.is_pleasantry(text) and cues.is_fragment(text)) or (cues.stalls(text) and cues.length(text) <= 6)
    return not words(text) or bool(answers.read_answer(text)) or (idle and not cues.is_question(text))


def _unprompted(step: Step) -> Move | None:
    """A message while no built-in question is open."""
    state, text = step.state, step.message
    answer = answers.read_answer(text, echoes=[step.wording.describe(state.done.call)] if state.done else [])
    if state.spoke and (cues.asks_for_news(text) or _says_nothing(text)):
        # The news that has just been told is the answer.
        step.hide_message()
        return step.listen()
    if not state.asked and (move := _waiting_call(step, answer)):
        return move
    if state.done and _regrets(step, state.done):
        return hand_over(step, "undo", "cannot_undo")
    if state.asked and not cues.asks_why(state.asked) and answers.opening(text) == "withdraw":
        return give_up(step, "dropped") if answer else _leave(step, Wish(name=""), "dropped")
    if step.just_asked and cues.is_unfinished(text):
        return step.listen()
    if not words(text):
        step.hide_message()
        return step.say("welcome" if answer == "yes" and step.position else "say_more")
    if answer == "yes" and not cues.is_pleasantry(text):
        previous = next((turn.text for turn in reversed(step.turns[: step.position]) if turn.role == "customer"), "")
        if _just_done(step) and (previous == text or answers.read_button(previous)):
            # A second copy of the yes that ran the call.
            step.hide_message()
            state.done_at = step.end
            return step.say("already_done")
        if _follows_built_in(step):
            step.hide_message()
            return step.say("nothing_open")
    if answer in ("no", "withdraw") and _follows_built_in(step):
        step.hide_message()
        return give_up(step, "dropped")
    return None


def _waiting_call(step: Step, answer: answers.Answer | None) -> Move | None:
    """Withdraws a call that waits for an agent, or says that it still does."""
    text = step.message
    waiting = [entry for entry in step.open_entries if entry.stage == "waiting"]
    if not waiting or not step.ledger:
        return None
    entry = next((entry for entry in waiting if _names_entry(text, entry)), waiting[-1])
    if details.corrections(entry.args, text):
        return None
    # After "anything else?", a bare no is about that.
    declines = answer in ("no", "withdraw") and _follows_built_in(step) and not cues.is_pleasantry(text)
    if declines or cues.asks_to_undo(text) or (cues.withdraws(text) and not cues.is_question(text)):
        step.begin_at(step.end)
        entry = step.ledger.withdraw(entry.ticket)
        return tell_entry(step, entry, last=True) if entry.stage == "settled" else step.say("cannot_undo")
    if cues.asks_for_news(text) or (_follows_built_in(step) and (answer == "yes" or cues.asks_how_long(text))):
        step.hide_message()
        return step.say("still_waiting", action=step.action(entry.call))
    return None


def _names_entry(text: str, entry: Entry) -> bool:
    return not set(details.values(text)).isdisjoint(map(str, entry.args.values()))


def _regrets(step: Step, done: Wish) -> bool:
    """Whether the customer wants that call undone, rather than another made."""
    text = step.message
    if details.corrections(done.args, text) or step.names_other_call(done.name) or cues.means_another(text):
        return cues.asks_to_undo(text) and not details.corrections(done.args, text)
    return cues.asks_to_undo(text) or (_just_done(step) and cues.withdraws(text))


def _just_done(step: Step) -> bool:
    state = step.state
    return bool(state.done) and step.position - state.done_at <= _RECENT_TURNS and not (state.asked or state.dropped)


def _follows_built_in(step: Step) -> bool:
    return step.position == 0 or step.position - 1 in step.state.hidden
