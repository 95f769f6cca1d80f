"""Between answering and a person: the customer picks among the likeliest answers."""

from collections import Counter

from rasa_precedent.conversation import consent
from rasa_precedent.conversation.handover import hand_over
from rasa_precedent.conversation.moves import Button, Move, Say
from rasa_precedent.conversation.state import OfferedAnswer, OpenChoice
from rasa_precedent.conversation.step import Step
from rasa_precedent.core.decision import Decision, Offer, Reply
from rasa_precedent.engine import cues
from rasa_precedent.engine.gaps import handed_question
from rasa_precedent.store.database import Database
from rasa_precedent.store.handed_questions import HandedQuestions
from rasa_precedent.store.picks import Pick, Picks
from rasa_precedent.store.reviews import reply_id
from rasa_precedent.text.content_words import plain

MOST_BUTTONS = 3
SAME_QUESTION, BORNE_OUT = 0.85, 2
"""An answer goes out unasked once it leads by so many picks among questions as near as that."""


def offer(step: Step, decision: Decision) -> Move | None:
    """Puts the decision's offers to the customer. None where there are none, or the message was itself a pick."""
    offers = [one for one in decision.offers if not one.reply or _may_send(step, one.reply)]
    if not offers or step.picked or step.turn.moves:
        return None
    if decision.handoff == "off_topic" and cues.is_fragment(step.message):
        return None
    question = handed_question(step.view(), step.assistant.privacy)
    if reply := _usual_pick(step, question, offers):
        return step.reply(reply)
    if question and (database := _database(step)):
        # It is a gap unless the customer picks an answer.
        HandedQuestions(database).note(step.seller, step.situation.conversation_id, question, step.now)
    answers = [
        OfferedAnswer(
            button=consent.new_button(), question=one.question, template=one.reply.template if one.reply else None
        )
        for one in offers
    ]
    step.state.choice = OpenChoice(answers=answers, question=question, asked=step.position)
    buttons = [Button(one.question, f"confirm:{one.button}") for one in answers]
    buttons.append(Button(step.wording.sentence("none_of_these"), f"decline:{answers[0].button}"))
    return step.say("choose" if len(answers) > 1 else "choose_one", buttons=tuple(buttons[:MOST_BUTTONS]))


def take_pick(step: Step, choice: OpenChoice) -> Move | None:
    """For the message after the buttons. A pick then reads as the question on its button."""
    step.state.choice, text = None, step.message
    pressed = consent.read_button(text)
    answer = pressed[0] if pressed else consent.read_answer(text)
    if pressed and pressed[1] not in [one.button for one in choice.answers]:
        return None
    picked = next((own for number, own in enumerate(choice.answers, 1) if _is_picked(own, number, text)), None)
    if not picked and answer == "yes" and len(choice.answers) == 1 and not cues.is_pleasantry(text):
        picked = choice.answers[0]
    if not picked:
        declined = answer in ("no", "withdraw") or plain(text) == plain(step.wording.sentence("none_of_these"))
        # A few more words may explain the question, and are read with it.
        explains = cues.is_fragment(text) and not (declined or cues.is_idle(text) or cues.identifiers(text))
        if not explains:
            step.state.labels.passed_on.append(choice.asked)
        if not declined:
            return None
        step.settle_message()
        return hand_over(step, "unsure")
    step.state.labels.notices.append(choice.asked)
    step.read_as(picked.question)
    conversation, database = step.situation.conversation_id, _database(step)
    if choice.question and database:
        HandedQuestions(database).withdraw(conversation, choice.question)
    if picked.template is None:
        return None
    if choice.question and database:
        pick = Pick(conversation, choice.question, _answer_id(step, picked.template))
        Picks(database).note(step.seller, pick, step.now)
    # It passes the guards again, as the seller may have blocked it meanwhile.
    wordings = step.assistant.selector.answers(step.seller).wordings(picked.template)
    replies = step.assistant.suggest(step.view(), set(wordings).__contains__)
    reply = next((reply for reply in replies if _may_send(step, reply)), None)
    step.turn.finished = reply is not None
    return step.reply(reply) if reply else None


def tell_aside(step: Step, decision: Decision) -> Say | None:
    """The next answer to a further question in the message. The assistant goes on as if it had not been said."""
    said = [turn.text for turn in step.turns[step.position + 1 :]]
    aside = next((one for one in decision.asides if one.text not in said and _may_send(step, one)), None)
    if aside is None or step.turn.moves:
        return None
    step.state.labels.notices.append(step.end)
    step.state.turn = step.turn
    return Say(aside.text, (), step.state.to_json(), reply=aside)


def _database(step: Step) -> Database | None:
    return step.services.handoffs.database if step.services.handoffs else None


def _is_picked(offered: OfferedAnswer, number: int, text: str) -> bool:
    pressed = consent.read_button(text)
    return pressed == ("yes", offered.button) if pressed else plain(text) in (str(number), plain(offered.question))


def _may_send(step: Step, reply: Reply) -> bool:
    return not reply.hold and (reply.approved or step.mode != "approved")


def _answer_id(step: Step, template: str) -> str:
    return reply_id(step.assistant.selector.answers(step.seller).leader(template))


def _usual_pick(step: Step, question: str | None, offers: list[Offer]) -> Reply | None:
    """The offer that other customers have picked for the same question."""
    replies = {_answer_id(step, one.reply.template): one.reply for one in offers if one.reply}
    if not (question and replies and (database := _database(step))):
        return None
    vector = step.assistant.sentences.vector
    earlier = Picks(database).of(step.seller, list(replies))
    alike = {
        one.conversation_id: one.answer for one in earlier if vector(one.question) @ vector(question) >= SAME_QUESTION
    }
    for answer, count in Counter(alike.values()).most_common(1):
        if count - (len(alike) - count) >= BORNE_OUT:
            return replies[answer]
    return None
