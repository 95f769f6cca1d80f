"""Messages about a call that waits for an agent, or whose outcome is open."""

import pytest

from rasa_precedent.core.decision import Call
from rasa_precedent.core.errors import PrecedentError
from tests.support.scripted import ADA, BIG_REFUND, CANCEL, POSTAGE, REFUND, reply, talk

WAITING = [("find_order", "ok"), ("refund_order", "pending")]


@pytest.fixture
def waiting(chat):
    talk(chat, BIG_REFUND, "yes")
    return chat


@pytest.mark.parametrize(
    "text",
    [
        "ok I'll keep waiting",
        "thanks, I'll keep an eye out",
        "No problem, I'll leave it with you",
        "don't withdraw it",
        "I haven't changed my mind",
        "all right then, such is life",
        "好的，那我等着",
        "did it work?",
    ],
)
def test_patience_withdraws_nothing(shop, waiting, text):
    shop.assistant.override = lambda dialogue: reply("No problem, we'll leave it as it is.")
    assert talk(waiting, text) == ["still_waiting"]
    assert shop.lines() == WAITING


@pytest.mark.parametrize(
    "text", ["please withdraw my request", "cancel the refund, I'll keep the coat", "我不退了，衣服留着"]
)
def test_a_clear_withdrawal_needs_no_question(waiting, text):
    assert talk(waiting, text) == ["withdrawn"]


@pytest.mark.parametrize(
    "text",
    [
        "no",
        "leave it",
        "I'll keep it",
        "can I withdraw it later?",
        "withdraw it if it takes long",
        "never mind, I'll wait",
    ],
)
@pytest.mark.parametrize(("answer", "told"), [("yes", "withdrawn"), ("no", "still_waiting"), ("ok", "still_waiting")])
def test_a_doubtful_withdrawal_is_asked_about(shop, waiting, text, answer, told):
    assert talk(waiting, text) == ["confirm_withdrawal"]
    assert shop.lines() == WAITING
    assert talk(waiting, answer) == [told]


def test_the_question_has_buttons_and_holds_for_one_message(shop, waiting):
    (first,) = waiting.say("leave it")
    assert talk(waiting, "what is the postage?") == [POSTAGE]
    assert talk(waiting, first.buttons[0].payload) == ["old_button"]
    (second,) = waiting.say("leave it")
    assert shop.lines() == WAITING
    assert talk(waiting, second.buttons[0].payload) == ["withdrawn"]


def test_an_unknown_outcome_holds_the_order_until_it_is_settled(shop):
    shop.functions["refund_order"] = lambda order_id: 1 / 0
    chat = shop.chat()
    assert talk(chat, REFUND, "yes") == ["unknown"]
    assert talk(chat, "cancel 48213 then") == ["held"]
    assert talk(shop.chat(), CANCEL) == ["held"]
    assert talk(shop.chat(), "cancel 48213 eve@example.com") == ["not_allowed"]
    assert [talk(chat, text) for text in ("Did it work?", "any news?")] == [["unknown"], ["unknown"]]
    assert talk(shop.chat(), f"cancel 48214 {ADA}") == ["confirm"]
    assert talk(shop.chat(), f"move 48213 to 12 Elm Street, {ADA}") == ["confirm"]
    shop.ledger.settle(shop.ledger.entries()[-1].id, "failed", "agent")
    assert talk(shop.chat(), CANCEL) == ["confirm"]


def test_a_waiting_call_holds_the_order_for_an_earlier_confirmation_and_for_agents(shop, chat):
    other = shop.chat()
    other.say(f"cancel 46880 {ADA}")
    talk(chat, BIG_REFUND, "yes")
    assert talk(other, "yes") == ["held"]
    with pytest.raises(PrecedentError, match="is a refund_order on the same subject"):
        chat.conductor.start_call(chat.situation, Call("cancel_order", {"order_id": "46880", "email": ADA}), "agent")
    assert shop.done == []


@pytest.mark.parametrize(("order", "told"), [("48213", "done"), ("48231", "refused")])
def test_did_it_work_is_answered_from_the_ledger(chat, order, told):
    assert talk(chat, f"cancel {order} {ADA}", "yes", "did that go through?") == [told]
