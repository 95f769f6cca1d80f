import random

import pytest

from rasa_precedent.conversation.consent import read_answer

SHOWN = ["cancel order 48213 (e-mail address: ada@example.com)", "取消订单"]
YES = [
    "yes",
    "Yes!",
    "YESSS",
    "confrim",
    "yep, go ahead",
    "yes thanks",
    "ok thanks, go ahead",
    "sure, no problem",
    "yes, cancel it",
    "👍🏽",
    "ｙｅｓ",
]
YES += ["yes please cancel order 48213", "that's right", "是的，谢谢", "确认取消", "是的", "嗯嗯", "没问题"]
YES += ["yes, not a problem", "yes, I no longer want it", "Yes, I ordered it by mistake. Thanks for your help!"]
YES += ["go ahead with the cancellation", "please cancel it", "yes I want to cancel the order", "是的，我不想要了"]
YES += ["thats correct, ty", "all correct", "Yes, I'm afraid so", "是的，不好意思啊"]
DOUBTS = ["but", "if it's free", "?", "not", "wait", "48214", "the other one", "maybe", "tomorrow", "$500", "no", "🤔"]
DOUBTS += ["unless", "don't", "I think", "except", "吗", "不", "但是", "eve@example.com", "refund"]


@pytest.mark.parametrize("text", YES)
def test_a_clear_yes(text):
    assert read_answer(text, echoes=SHOWN) == "yes"


@pytest.mark.parametrize("text", ["no", "No thanks", "nooo", "wait, no", "don't cancel it", "👎", "不是", "不要取消"])
def test_a_clear_no(text):
    assert read_answer(text, echoes=SHOWN) == "no"


@pytest.mark.parametrize(
    "text", ["never mind", "ok, forget it", "never minnd then", "actually I've changed my mind", "算了吧", "还是不用了"]
)
def test_a_withdrawal(text):
    assert read_answer(text, echoes=SHOWN) == "withdraw"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "thanks",
        "ok thanks",
        "好的，谢谢你",
        "cancel",
        "yesterday",
        "你好",
        "您好",
        "对了",
        "it's fine",
        "five",
        "conform",
        "not sure",
        "not ok",
        "yeah right",
        "is it ok",
        "please proceed with my order",
        "go ahead with the order",
        "I confirm my order",
        "yes, continue with 48213",
        "yes I'd like the order",
        "yes I want it",
        "yes, I don't want it cancelled",
        "yes cancel the cancellation",
        "cancel that",
        "确认订单",
        "好的，继续发货",
    ],
)
def test_what_is_no_yes(text):
    assert read_answer(text, echoes=SHOWN) != "yes"


@pytest.mark.parametrize(
    ("shown", "yes", "unclear"),
    [
        ("cancel booking (name: Lee)", "yes, cancel the booking", "go ahead with the booking"),
        ("close account 7731", "yes close it", "continue with my account"),
        ("book appointment (day: Monday)", "yes, book the appointment", "yes, I no longer want it"),
        ("send order 48213 to 4 Oak Road", "yes, send it", "proceed with my order"),
        ("refund 59.00 for order 48213", "yes, I want my money back", "yes, cancel it"),
    ],
)
def test_the_calls_words_count_only_where_they_ask_for_the_deed(shown, yes, unclear):
    assert (read_answer(yes, echoes=[shown]), read_answer(unclear, echoes=[shown])) == ("yes", None)


def test_no_doubt_can_hide_among_yeses():
    rng = random.Random(0)
    for _ in range(3000):
        parts = [*rng.choices(YES, k=rng.randint(1, 3)), rng.choice(DOUBTS)]
        rng.shuffle(parts)
        text = rng.choice([" ", ", ", "\n", "... "]).join(parts)
        assert read_answer(text, echoes=SHOWN) != "yes", text


@pytest.mark.parametrize("text", ["Yes, book it", "yes, get them", "yes, send it"])
def test_other_words_for_carrying_it_out_are_harmless_unless_the_deed_takes_something_back(text):
    assert read_answer(text, echoes=["get ride (destination: 5 Alder Street)"]) == "yes"
    assert read_answer(text, echoes=SHOWN) is None
