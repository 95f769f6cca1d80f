"""What an agent may do with a call, and what the customer then hears."""

import pytest

from rasa_precedent.calls.agent_calls import AgentCalls
from rasa_precedent.core.decision import Call
from rasa_precedent.core.errors import PrecedentError
from tests.support.scripted import ADA, BIG_REFUND, CALLS, Shop, talk

ORDER = {"order_id": "46880", "email": ADA}
OTHERS = {"order_id": "48214", "email": "ben@example.com"}
REFUND = Call("refund_order", ORDER)


@pytest.fixture
def calls(shop):
    return AgentCalls(shop.ledger, shop.settings.rule)


@pytest.fixture
def waiting(shop, chat):
    """The id of a refund of 349.00 that waits for an agent."""
    talk(chat, BIG_REFUND, "yes")
    return shop.ledger.waiting()[0].id


def heard(chat):
    return " ".join(message.text for message in chat.poll())


@pytest.mark.parametrize("amount", ["3000", "349.01", "300,00,0x", "30O", " ", "", None, "0", "-5", "1.005", True, [1]])
def test_a_bad_amount_leaves_the_call_waiting(shop, chat, calls, waiting, amount):
    with pytest.raises(PrecedentError, match='"amount"'):
        calls.approve(waiting, "agent", {"amount": amount})
    assert (heard(chat), shop.done, [entry.id for entry in shop.ledger.waiting()]) == ("", [], [waiting])


@pytest.mark.parametrize("amount", ["100", "$100", "100,00", 100, 100.0])
def test_the_customer_hears_that_the_amount_was_changed(shop, chat, calls, waiting, amount):
    calls.approve(waiting, "agent", {**ORDER, "amount": amount})
    told = heard(chat)
    assert "changed" in told and "349.00" in told and "100.00" in told
    assert shop.done == [("refund", "46880", "100.00")]
    assert shop.ledger.numbered(waiting).asked == {"amount": "349.00"}


def test_the_same_amount_in_another_form_is_no_change(shop, chat, calls, waiting):
    calls.approve(waiting, "agent", {"amount": "349"})
    assert "changed" not in heard(chat) and shop.done == [("refund", "46880", "349.00")]


def test_the_customer_hears_why_a_call_was_rejected(shop, chat, waiting):
    shop.ledger.reject(waiting, "agent", "The coat has been worn.")
    assert "The coat has been worn." in heard(chat)


def test_another_order_must_be_looked_up_and_its_address_is_not_told(shop, chat, calls, waiting):
    shop.functions["find_order"] = lambda order_id, email: {"total": shop.totals[order_id]}
    shop.functions["refund_order"] = lambda order_id, amount: shop.done.append((order_id, amount))
    with pytest.raises(PrecedentError, match="needs a successful find_order"):
        calls.approve(waiting, "agent", {**OTHERS, "amount": "10"})

    chat.conductor.start_call(chat.situation, Call("find_order", OTHERS), "agent")
    assert heard(chat) == ""
    with pytest.raises(PrecedentError, match=r"34\.50 at most"):
        calls.approve(waiting, "agent", OTHERS)
    calls.approve(waiting, "agent", {**OTHERS, "amount": "10"})
    told = heard(chat)
    assert "48214" in told and "ben@" not in told and shop.done == [("48214", "10.00")]


def test_the_signed_in_customer_cannot_be_swapped(tmp_path):
    shop = Shop(tmp_path, calls={**CALLS, "cancel_order": {"mode": "approve", "bind": {"email": "customer"}}})
    talk(shop.chat(customer=ADA), "please cancel 48213", "yes")
    with pytest.raises(PrecedentError, match="signed in"):
        AgentCalls(shop.ledger, shop.settings.rule).approve(1, "agent", OTHERS)


def test_an_agents_own_call_cannot_pass_the_bound_amount(chat):
    chat.say(f"where is 46880? {ADA}")
    with pytest.raises(PrecedentError, match=r"349\.00 at most"):
        chat.conductor.start_call(chat.situation, REFUND, "agent", corrections={"amount": "500"})


@pytest.mark.parametrize("same_chat", [True, False])
def test_the_rest_is_paid_only_on_purpose_and_never_past_what_was_owed(shop, chat, calls, waiting, same_chat):
    calls.approve(waiting, "agent", {"amount": "100"})
    chat.poll()
    if not same_chat:
        chat = shop.chat()
        chat.say(f"where is 46880? {ADA}")

    def pay(rest_of, **corrections):
        return chat.conductor.start_call(chat.situation, REFUND, "agent", corrections=corrections, rest_of=rest_of)

    with pytest.raises(PrecedentError, match="is the same"):
        pay(None, amount="49")
    with pytest.raises(PrecedentError, match=r"249\.00 at most"):
        pay(waiting, amount="250")
    second = pay(waiting, amount="49")
    assert "49.00" in heard(chat)
    with pytest.raises(PrecedentError, match="is the same"):
        pay(waiting, amount="49")
    third = pay(second.id)
    chat.poll()
    with pytest.raises(PrecedentError, match="Nothing is left"):
        pay(third.id, amount="1")

    assert [amount for *_, amount in shop.done] == ["100.00", "49.00", "200.00"]
    assert (second.rest_of, third.rest_of, third.agent) == (waiting, second.id, "agent")
