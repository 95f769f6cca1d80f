"""A bound amount is a ceiling, and sums are shown with their currency."""

import pytest

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.store.duplicates import same_value
from tests.support.scripted import ADA, BIG_REFUND, CALLS, REFUND, Shop, talk


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("refund only the shipping, 4.95, on 48213", "4.95"),
        ("refund 48213? I'd take 20 dollars back and keep it", "20.00"),
        ("refund me 15 on 48213", "15.00"),
        ("I paid $59 for 48213, but just refund ten dollars", "10.00"),
        ("refund 48213, I paid 59.00", "59.00"),
        ("refund 48213, size 12 is too small and it came on the 3rd", "59.00"),
    ],
)
def test_the_sum_that_was_asked_for_is_confirmed_and_paid(shop, chat, text, amount):
    (shown,) = chat.say(f"{text}, {ADA}")
    assert shown.wording == "confirm" and f"amount: ${amount}" in shown.text
    chat.say("yes")
    assert shop.done == [("refund", "48213", amount)]


@pytest.mark.parametrize(
    "text",
    [
        "refund half of 48213",
        "refund only the shipping on 48213",
        "refund 48213 minus $5",
        "refund $10 or $20 on 48213",
        "refund 20 euros on 48213",
        "refund 48213, I found it for $40 elsewhere",
        "refund $0.001 on 48213",
    ],
)
@pytest.mark.parametrize(("answer", "amount"), [("25", "25.00"), ("all of it", "59.00")])
def test_an_unclear_sum_is_asked_for(shop, chat, text, answer, amount):
    assert talk(chat, f"{text}, {ADA}") == ["how_much"]
    assert talk(chat, "yes") == ["how_much"]
    talk(chat, answer, "yes")
    assert shop.done == [("refund", "48213", amount)]


def test_the_sum_can_be_lowered_at_the_confirmation_and_holds_for_one_request(shop, chat):
    assert talk(chat, REFUND, "yes but only $20") == ["confirm"]
    talk(chat, "yes", "now refund 48214", "yes")
    assert shop.done == [("refund", "48213", "20.00"), ("refund", "48214", "34.50")]


def test_a_sum_in_an_earlier_question_is_not_taken(shop, chat):
    talk(chat, "is the postage free over $30?", REFUND, "yes")
    assert shop.done == [("refund", "48213", "59.00")]


@pytest.mark.parametrize(
    ("describe", "seller", "told"),
    [
        ("refund {amount} for order {order_id} ({email})", {}, "refund $349.00 for order 46880"),
        ("refund {amount} for {order_id}", {"currency": "{amount} kr"}, "refund 349.00 kr for 46880"),
        ("refund {amount} euros for {order_id}", {}, "refund 349.00 euros for 46880"),
    ],
)
def test_a_sum_is_told_once_and_with_its_currency(tmp_path, describe, seller, told):
    calls = {**CALLS, "refund_order": {**CALLS["refund_order"], "describe": describe, "show": "refund"}}
    shop = Shop(tmp_path, calls=calls, sellers={"fernwood": seller})
    shop.functions["refund_order"] = lambda amount: {"refund": amount}
    chat = shop.chat()
    talk(chat, BIG_REFUND, "yes")
    shop.ledger.approve(shop.ledger.waiting()[0].id, "agent")
    assert [message.text for message in chat.poll()] == [f"All done: I was able to {told}."]


def test_a_currency_must_show_where_the_figure_goes(tmp_path):
    with pytest.raises(PrecedentError, match="must show where the figure goes"):
        Shop(tmp_path, sellers={"fernwood": {"currency": "kr"}})


@pytest.mark.parametrize(("other", "equal"), [("59.00", True), ("59 dollars", True), ("€59", False)])
def test_sums_in_two_currencies_differ(other, equal):
    assert same_value("$59", other, "money") == equal
