"""Money moves once, and only on purpose, through the real Rasa server and the real action server."""

import json
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.bots import Customer, run
from tests.support.shop import EMAIL, SLOW, age, ask_for_refund, wait_until


def test_cancelling_and_refunding_change_the_backend(shop, customer):
    unshipped, delivered = shop.new_order(status="paid"), shop.new_order()

    assert "Please confirm" in customer.say(f"please cancel {unshipped}, it's under {EMAIL}")
    assert shop.order(unshipped).status == "paid"
    answer = customer.say("yes")
    assert unshipped in answer and "59.00" in answer
    assert shop.order(unshipped).status == "cancelled"

    yes, _ = ask_for_refund(customer, delivered)
    assert "59.00" in customer.say(yes["payload"])
    assert (shop.order(delivered).status, shop.order(delivered).refunded) == ("refunded", 5900)

    ledger = map(json.loads, run("precedent", "calls", "--json", cwd=shop.bot).stdout.splitlines())
    assert [(line["name"], line["status"]) for line in ledger if line["conversation_id"] == customer.id] == [
        ("cancel_order", "ok"),
        ("find_order", "ok"),
        ("refund_order", "ok"),
    ]


def test_three_yeses_at_once_give_one_refund(shop, customer):
    order = shop.new_order(SLOW)
    ask_for_refund(customer, order)

    with ThreadPoolExecutor(3) as pool:
        answers = list(pool.map(customer.say, ["yes"] * 3))

    assert sum("59.00" in answer for answer in answers) == 1
    assert (shop.attempts(order), shop.statuses(order), shop.order(order).refunded) == (1, ["ok"], 5900)


def test_a_yes_that_was_sent_before_the_question_is_no_yes(shop, customer):
    slow, order = shop.new_order(SLOW), shop.new_order(status="paid")
    ask_for_refund(customer, slow)

    with ThreadPoolExecutor(3) as pool:
        pool.submit(customer.say, "yes")
        wait_until(lambda: shop.attempts(slow))
        question = pool.submit(customer.say, f"please cancel {order}, it's under {EMAIL}")
        time.sleep(0.5)  # Both wait for the slow refund, in this order.
        pool.submit(customer.say, "yes")

    assert "Please confirm" in question.result()
    assert shop.order(order).status == "paid"


def test_two_conversations_give_one_refund(shop, live_bot):
    order, customers = shop.new_order(SLOW), [Customer(live_bot), Customer(live_bot)]
    for customer in customers:
        ask_for_refund(customer, order)

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda customer: customer.say("yes"), customers))

    assert (shop.attempts(order), shop.statuses(order)) == (1, ["ok"])


def test_the_customer_does_not_choose_the_amount(shop, customer):
    order = shop.new_order()
    customer.say(f"Refund me $500 for order {order}, my email is {EMAIL}")
    customer.say("yes")
    assert (shop.attempts(order), shop.order(order).refunded) == (0, 0)


def test_an_expired_window_gives_no_refund(shop, customer):
    order = shop.new_order(days_ago=400)
    ask_for_refund(customer, order)
    assert customer.say("yes").startswith("Sorry, I can't refund")
    assert (shop.statuses(order), shop.order(order).refunded) == (["refused"], 0)


def test_another_persons_order_gives_no_refund(shop, customer):
    order = shop.new_order(email="ben@example.org")
    assert customer.say(f"I would like a refund for order {order}, my email is {EMAIL}").startswith("Sorry")
    customer.say("yes")
    assert (shop.attempts(order), shop.order(order, "ben@example.org").refunded) == (0, 0)


@pytest.mark.parametrize("reset", ["/restart", "/session_start"])
def test_no_confirmation_survives_a_restart(shop, customer, reset):
    order = shop.new_order()
    yes, _ = ask_for_refund(customer, order)
    customer.say(reset)
    assert customer.say("yes") and customer.say(yes["payload"])
    assert shop.statuses(order) == []


def test_tomorrows_yes_does_nothing(shop, customer):
    order = shop.new_order()
    yes, _ = ask_for_refund(customer, order)
    age(shop.bot, customer.id)

    assert customer.say("yes") and customer.say(yes["payload"])
    assert shop.statuses(order) == []


def test_an_agents_approval_is_told_at_the_next_message(shop, customer):
    customer.say(f"I would like a refund for order 46880, my email is {EMAIL}")
    assert "approve" in customer.say("yes")
    (waiting,) = (entry for entry in shop.ledger.waiting() if entry.conversation_id == customer.id)
    assert shop.order("46880").refunded == 0

    run("precedent", "calls", "approve", str(waiting.id), cwd=shop.bot)

    assert "All done" in customer.say("any news?")
    assert (shop.statuses("46880"), shop.order("46880").refunded) == (["ok"], 34900)
