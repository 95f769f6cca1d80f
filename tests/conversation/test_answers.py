"""Questions as people ask them, at the demo shop."""

import re

import pytest

from rasa_precedent import Dialogue, Turn
from rasa_precedent.calls.backends import Backends
from rasa_precedent.conversation.chat import Chat
from rasa_precedent.store.database import Database
from rasa_precedent.store.handed_questions import HandedQuestions

AWAY = "Thank you for your e-mail. I am out of the office until 12 March, with limited access to e-mail."
TWO_MEANINGS = "Are returns free?"


@pytest.fixture
def database():
    return Database("sqlite://")


@pytest.fixture
def talk(demo_assistant, database):
    def start(seller="fernwood"):
        return Chat(demo_assistant, demo_assistant.settings, Backends({}), database, seller=seller)

    return start


@pytest.fixture
def careful(demo_assistant):
    demo_assistant.settings = demo_assistant.settings.copy(update={"wrong_answers": 0.01})


def text_of(messages):
    return " ".join(message.text for message in messages)


def is_unanswered(messages):
    return all(message.handoff or message.buttons for message in messages)


@pytest.mark.parametrize("question", ["is the wool mulesing-free?", "do you do alterations?"])
def test_a_question_with_no_answer_gets_a_choice_or_a_person(talk, question):
    chat = talk()
    (message,) = chat.say(question)
    assert message.handoff or (message.buttons and chat.say("no")[0].handoff == "unsure")


@pytest.mark.parametrize(
    ("message", "facts"),
    [
        ("what's the returns window? and is there a voucher?", ["30 days", "FERN10|Gift cards"]),
        ("how much is shipping and can you gift wrap it?", ["4.95", "Gift wrap is"]),
    ],
)
def test_two_questions_in_one_message_get_both_answers(talk, message, facts):
    chat = talk()
    said = chat.say(message)
    if said[-1].buttons:
        said += chat.say(said[-1].buttons[0].payload)
    assert [fact for fact in facts if re.search(fact, text_of(said))] == facts


def test_a_question_beside_a_request_gets_its_answer_before_the_confirmation(talk):
    answer, confirmation = talk().say("Do you sell gift cards? Also please cancel 48213, ada@example.com")
    assert "Gift cards" in answer.text
    assert "48213" in confirmation.text
    assert len(confirmation.buttons) == 2


def test_a_follow_up_is_read_with_the_question_before_it(talk):
    chat = talk()
    chat.say("do you ship abroad?")
    assert "$14" in text_of(chat.say("how much is that?"))
    chat = talk()
    chat.say("can I return things?")
    assert is_unanswered(chat.say("and for sale items?"))


def test_an_out_of_office_notice_gets_no_answer(talk):
    chat = talk()
    assert (chat.say(AWAY), chat.silence) == ([], "automatic_message")
    assert "$4.95" in text_of(chat.say("how much is postage?"))


def test_a_long_message_that_keeps_coming_gets_one_answer(talk):
    chat = talk()
    notice = "We have received your message and a member of our team will get back to you within two working days."
    assert [len(chat.say(notice)) > 0 for _ in range(3)] == [True, False, False]


def test_a_customer_who_is_out_of_the_office_can_still_cancel(talk):
    (confirmation,) = talk().say("I'm out of the office, so I will reply slowly. Cancel 48213, ada@example.com")
    assert "48213" in confirmation.text


def test_a_seller_with_no_history_hands_a_question_over(talk):
    assert [message.handoff for message in talk("nobody").say("how much is postage?")] == ["no_history"]


def test_predict_marks_a_choice_as_no_answer_sent(careful, demo_assistant):
    line = demo_assistant.decide(Dialogue("d", (Turn("customer", TWO_MEANINGS),), "fernwood")).to_json("d")
    assert line["handoff"]
    assert 2 <= len(line["choices"]) <= 3


@pytest.mark.parametrize("how", ["payload", "title", "number"])
def test_each_button_gets_its_own_answer(careful, talk, how):
    answers = set()
    for number in (0, 1):
        chat = talk()
        button = chat.say(TWO_MEANINGS)[0].buttons[number]
        (answer,) = chat.say(getattr(button, how, str(number + 1)))
        assert not is_unanswered([answer])
        answers.add("30 days" in answer.text)
    assert answers == {True, False}


def test_a_choice_that_was_passed_over_is_closed(careful, talk):
    chat = talk()
    button = chat.say(TWO_MEANINGS)[0].buttons[0]
    chat.say("hello")
    assert chat.say(button.payload)[0].wording == "old_button"


def test_a_new_question_after_a_choice_is_read_alone(talk):
    chat = talk()
    chat.say("do you do alterations?")
    assert "Gift cards" in text_of(chat.say("do you sell gift cards?"))


def test_a_question_is_a_gap_until_an_answer_is_picked(careful, talk, database):
    chat = talk()
    button = chat.say(TWO_MEANINGS)[0].buttons[0]
    assert [one.question for one in HandedQuestions(database).of("fernwood")] == [TWO_MEANINGS]
    chat.say(button.payload)
    assert HandedQuestions(database).of("fernwood") == []


def test_an_answer_that_two_customers_have_picked_is_sent_to_the_third(careful, talk):
    for _ in range(2):
        chat = talk()
        (picked,) = chat.say(chat.say(TWO_MEANINGS)[0].buttons[1].payload)
    assert text_of(talk().say(TWO_MEANINGS)) == picked.text


def test_suggestions_come_in_order_of_confidence_and_none_is_sure_where_a_call_is_next(demo_assistant):
    def confidences(text):
        decision = demo_assistant.decide(Dialogue("d", (Turn("customer", text),), "fernwood"))
        return [reply.confidence for reply in decision.suggestions]

    assert (usual := confidences("how much is postage?")) == sorted(usual, reverse=True)
    assert usual[0] > 0.8 > 0.2 > max(confidences("please cancel order 48214, ada@example.com"))
