"""Stock Rasa logs a crashed action as a success. The customer must never read that it worked."""

import socket
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import pytest

from rasa_precedent.plugin.servers import Server, Servers
from tests.support.bots import Customer
from tests.support.shop import CRASHING, HANGING, SLOW, ask_for_refund, wait_until

UNSURE = "our system gave no answer"


@contextmanager
def restarted_afterwards(server: Server, servers: Servers) -> Iterator[None]:
    try:
        yield
    finally:
        server.stop()
        server.start(servers.folder)
        server.wait()


def ask_again(live_bot: Servers, order: str) -> None:
    customer = Customer(live_bot)
    customer.say(f"I would like a refund for order {order}, my email is ada@example.com")
    customer.say("yes")


def test_with_the_action_server_stopped_the_refund_fails_and_can_be_asked_for_again(shop, customer, live_bot):
    order = shop.new_order()
    ask_for_refund(customer, order)
    with restarted_afterwards(live_bot.actions, live_bot):
        live_bot.actions.stop()
        assert customer.say("yes").startswith("Sorry, something went wrong on our side and I could not refund")
    assert (shop.statuses(order), shop.order(order).refunded) == (["failed"], 0)

    ask_again(live_bot, order)
    assert (shop.statuses(order), shop.attempts(order)) == (["failed", "ok"], 1)


@pytest.mark.parametrize("fault", [CRASHING, HANGING], ids=["crashing", "timing out"])
def test_a_backend_that_does_not_answer_is_unknown_and_not_retried(shop, customer, live_bot, fault):
    order = shop.new_order(fault)
    ask_for_refund(customer, order)

    assert UNSURE in customer.say("yes")

    ask_again(live_bot, order)
    assert (shop.statuses(order), shop.attempts(order), shop.order(order).refunded) == (["unknown"], 1, 0)


def test_the_action_server_waits_for_a_rasa_that_is_busy_after_connecting(live_bot):
    with socket.create_connection(("127.0.0.1", live_bot.actions.port)) as connection:
        time.sleep(8)  # The stock server closes it after 5 to 7.5 seconds.
        connection.sendall(b"GET /health HTTP/1.1\r\nHost: actions\r\n\r\n")
        assert connection.recv(100).startswith(b"HTTP/1.1 200")


def test_killing_the_action_server_in_mid_call(shop, customer, live_bot):
    order = shop.new_order(HANGING)
    ask_for_refund(customer, order)
    with restarted_afterwards(live_bot.actions, live_bot), ThreadPoolExecutor(1) as pool:
        answer = pool.submit(customer.say, "yes")
        wait_until(lambda: shop.attempts(order))
        live_bot.actions.process.kill()
        assert UNSURE in answer.result()

    customer.say("yes")
    ask_again(live_bot, order)
    assert (shop.statuses(order), shop.attempts(order)) == (["unknown"], 1)


def test_killing_rasa_in_mid_call(shop, customer, live_bot):
    order, other_order, other = shop.new_order(SLOW), shop.new_order(), Customer(live_bot)
    ask_for_refund(customer, order)
    ask_for_refund(other, other_order)
    with restarted_afterwards(live_bot.rasa, live_bot), ThreadPoolExecutor(1) as pool:
        answer = pool.submit(customer.say, "yes")
        wait_until(lambda: shop.attempts(order))
        live_bot.rasa.process.kill()
        assert isinstance(answer.exception(), httpx.TransportError)

    # The turn was never saved, so the tracker still shows the confirmation as open.
    assert "59.00" in customer.say("yes")
    ask_again(live_bot, order)
    assert (shop.statuses(order), shop.attempts(order), shop.order(order).refunded) == (["ok"], 1, 5900)

    # A new process rebuilds any conversation from its tracker.
    other.say("yes")
    assert shop.statuses(other_order) == ["ok"]
