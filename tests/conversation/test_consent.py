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
    ],
)
def test_what_is_no_yes(text):
    assert read_answer(text, echoes=SHOWN) != "yes"


def test_no_doubt_can_hide_among_yeses():
    rng = random.Random(0)
    for _ in range(3000):
        parts = [*rng.choices(YES, k=rng.randint(1, 3)), rng.choice(DOUBTS)]
        rng.shuffle(parts)
        text = rng.choice([" ", ", ", "\n", "... "]).join(parts)
        assert read_answer(text, echoes=SHOWN) != "yes", text
