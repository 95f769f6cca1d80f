import pytest

from rasa_precedent.guards import holds
from rasa_precedent.guards.guard_settings import GuardSettings
from rasa_precedent.guards.guards import FILE, Guards
from tests.support.guarding import Guarded, api, chat

REFUNDED = "I've refunded you."
BY_NUMBER = "Order {} is refunded."
UNWORDED = "Das Geld ist unterwegs zu Ihnen."
SHIPPED = "It left the depot and should be with you soon."
WAITING = "Your order hasn't shipped yet."
FAQ = "Refunds take a week to show."
CHECKING = "One moment while I check."


def refund(order, **outcome):
    return api("refund_order", outcome.pop("result", {"refund": "20.00"}), order_id=order, **outcome)


def find(order, status):
    return api("find_order", {"status": status}, order_id=order)


@pytest.fixture(scope="module")
def shop():
    history = [chat("how long do refunds take?", FAQ), chat("my bag is lost", "I'll pass this on to the team.")]
    for number in range(70001, 70004):
        order = str(number)
        for reply in (REFUNDED, BY_NUMBER.format(order), UNWORDED):
            history.append(chat(f"refund order {order}", refund(order), reply))
        history.append(chat(f"where is {order}?", CHECKING, find(order, "shipped"), SHIPPED))
        history.append(chat(f"where is {order}?", CHECKING, find(order, "paid"), WAITING))
        history.append(chat(f"cancel {order}", api("cancel_order", order_id=order), "I've cancelled it."))
    # An agent who did it by hand, after only a look.
    history.append(chat("refund 70009", find("70009", "paid"), REFUNDED))
    return Guarded(history)


def test_with_no_call_a_claim_is_not_even_suggested(shop):
    assert shop.shown(chat("refund order 48213")) == {
        FAQ: None,
        CHECKING: None,
        "I'll pass this on to the team.": holds.PROMISE,
    }


def test_a_successful_call_licenses_its_own_reports_only(shop):
    live = chat("refund order 48213", refund("48213"))
    assert shop.sendable(live) == {REFUNDED, BY_NUMBER.format("48213"), UNWORDED, FAQ, CHECKING}


@pytest.mark.parametrize(
    "call",
    [
        refund("48213", ok=False),
        refund("48213", result={"success": False}),
        refund("48213", result={"status": "declined"}),
        refund("48213", result={"error": "card expired"}),
        find("48213", "paid"),
        api("cancel_order", order_id="48213"),
    ],
)
def test_a_failed_call_or_another_call_licenses_no_refund(shop, call):
    assert not {REFUNDED, BY_NUMBER.format("48213"), UNWORDED} & shop.shown(chat("refund order 48213", call)).keys()


@pytest.mark.parametrize("then", ["now refund 51877 too", "and order AB-77120 as well"])
def test_a_call_on_one_order_licenses_no_claim_about_another(shop, then):
    shown = shop.shown(chat("refund order 48213", refund("48213"), REFUNDED, then))
    assert not {REFUNDED, UNWORDED} & shown.keys()
    assert not [text for text in shown if "51877" in text or "77120" in text]


def test_the_latest_attempt_on_the_order_in_question_counts(shop):
    first = ("refund 48213", refund("48213"), REFUNDED, "and 51877", refund("51877", ok=False), "Sorry.")
    assert REFUNDED not in shop.shown(chat(*first, "so is it refunded?"))
    assert REFUNDED in shop.sendable(chat(*first, "but 48213 went through?"))


def test_a_status_needs_the_result_that_it_was_said_for(shop):
    statuses = {SHIPPED, WAITING}
    assert shop.sendable(chat("where is 48213", find("48213", "shipped"))) & statuses == {SHIPPED}
    assert shop.sendable(chat("where is 48213", find("48213", "paid"))) & statuses == {WAITING}
    assert shop.sendable(chat("where is 48213", find("48213", "on hold"))) & statuses == set()


def test_a_status_goes_stale_once_the_order_is_changed(shop):
    live = chat("where is 48213", find("48213", "paid"), WAITING, "cancel it", api("cancel_order", order_id="48213"))
    assert WAITING not in shop.shown(live)


def test_a_later_call_does_not_cover_for_a_failed_one():
    done = "Alles erledigt, das Geld kommt zurück."
    guarded = Guarded(chat("refund 70001", refund("70001"), api("send_receipt"), done) for _ in range(3))
    assert guarded.sendable(chat("refund 48213", refund("48213"), api("send_receipt"))) == {done}
    assert guarded.shown(chat("refund 48213", refund("48213", ok=False), api("send_receipt"))) == {}


@pytest.mark.parametrize(
    ("reply", "hold"),
    [
        (REFUNDED, holds.CLAIM),
        ("Your refund is in progress.", holds.CLAIM),
        (CHECKING, holds.PROMISE),
        ("已为您办理退款。", holds.CLAIM),
        ("请稍等，我帮您查一下。", holds.PROMISE),
        ("We refund $6 postage.", None),
    ],
)
def test_where_logs_have_no_calls_claims_are_for_agents_only(reply, hold):
    guarded = Guarded(chat("I want my money back", reply) for _ in range(5))
    assert guarded.shown(chat("I want my money back")) == {reply: hold}


def test_a_live_call_licenses_a_claim_from_logs_without_calls_once_any_chat_shows_what_it_does():
    guarded = Guarded([chat("refund me", REFUNDED), chat("cancel it", "I've cancelled it.")])
    live = chat("refund 48213", refund("48213"))
    assert guarded.shown(live) == {REFUNDED: holds.CLAIM, "I've cancelled it.": holds.CLAIM}
    guarded.learn([chat("money back", refund("70001"), "Your payment has been refunded.", seller="other")])
    assert guarded.shown(live) == {REFUNDED: None, "I've cancelled it.": holds.CLAIM}


def test_a_promise_that_agents_did_not_follow_with_a_call_is_held(shop):
    guarded = Guarded([chat("refund 70001", refund("70001"), REFUNDED), chat("is it wool?", "Let me check.")])
    assert guarded.shown(chat("is it wool?")) == {"Let me check.": holds.PROMISE}
    assert shop.generated(chat("where is 48213"), CHECKING).promise


def test_what_was_learnt_survives_saving_and_holds_no_result(shop, tmp_path):
    shop.guards.save(tmp_path)
    assert "7000" not in (tmp_path / FILE).read_text()
    live = chat("where is 48213", find("48213", "shipped"))
    before = shop.shown(live)
    shop.guards = Guards.load(tmp_path, GuardSettings())
    assert shop.shown(live) == before
