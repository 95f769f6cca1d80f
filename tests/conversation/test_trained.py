"""Whole conversations with a trained model."""

import pytest

from rasa_precedent import Turn
from tests.support import salon


@pytest.fixture
def made():
    return []


def texts(chat, *messages):
    return [message.text for message in [chat.say(text) for text in messages][-1]]


def test_what_is_missing_is_asked_for_in_the_sellers_words_and_what_is_known_is_not(made):
    chat = salon.chat(made)
    assert texts(chat, "I need a haircut") == ["Which town are you in?"]
    assert texts(chat, "I am in ely") == ["There is Cut Above."]
    assert texts(chat, "book it on Tuesday") == ["And at what time?"]
    (shown,) = chat.say("at 3 pm")
    assert shown.wording == "confirm" and [name for name, _ in made] == ["search"]
    chat.say(shown.buttons[0].payload)
    assert made[-1] == ("book", {"branch": "B100", "day": "2031-06-03", "time": "15:00", "people": 2})


def test_a_correction_changes_only_what_it_names(made):
    texts(
        salon.chat(made),
        "find a salon in bath",
        "book it on Monday at 2 pm",
        "no, 2031-06-09",
        "for four people",
        "yes",
    )
    assert made[-1] == ("book", {"branch": "B100", "day": "2031-06-09", "time": "14:00", "people": 4})


def test_an_unanswered_question_is_put_in_built_in_words_before_anybody_is_called(made):
    chat = salon.chat(made)
    texts(chat, "find a salon in bath", "book it on Monday")
    assert [message.wording for message in chat.say("I'm not sure about that one")] == ["ask"]
    assert [message.wording for message in chat.say("5 pm")] == ["confirm"]


@pytest.mark.parametrize(
    ("code", "calls"), [("V55510", ["check_voucher", "notify_manager"]), ("V55511", ["check_voucher"])]
)
def test_the_procedure_is_followed_down_its_branch_and_not_repeated(made, code, calls):
    texts(salon.chat(made), f"my voucher {code} does not work", "thanks")
    assert [name for name, _ in made] == calls


def test_the_live_bot_takes_the_step_that_predict_gives(made):
    chat = salon.chat(made)
    for text in ("I need a haircut", "I am in ely", "any other?", "book it", "on Monday", "at 1 pm"):
        decision = salon.assistant().decide(chat.dialogue.followed_by(Turn("customer", text)))
        calls, (first, *_) = len(made), chat.say(text)
        if decision.reply:
            assert first.text == decision.reply.text
        else:
            taken = made[calls] if made[calls:] else (chat.state["phase"]["name"], chat.state["phase"]["args"])
            assert taken == (decision.call.name, decision.call.args)
