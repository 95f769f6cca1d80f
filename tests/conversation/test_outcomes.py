import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from rasa_precedent.conversation.moves import Run
from rasa_precedent.core.decision import Call
from rasa_precedent.core.dialogue import Turn
from rasa_precedent.core.errors import PrecedentError
from tests.support.scripted import ADA, BIG_REFUND, CANCEL, POSTAGE, Shop, names, talk


def confirm_without_running(chat):
    chat.say(CANCEL)
    chat.dialogue = chat.dialogue.followed_by(Turn("customer", "yes"))
    move = chat.conductor.next(replace(chat.situation, received_at=None))
    assert isinstance(move, Run)
    return move


def waiting_refund(shop):
    chat = shop.chat()
    assert talk(chat, BIG_REFUND, "yes") == ["awaiting_approval"]
    (entry,) = shop.ledger.waiting()
    assert (entry.status, shop.done) == ("pending", [])
    return chat, entry


def test_with_the_action_server_down_the_call_is_failed_and_its_ticket_dead(shop, chat):
    move = confirm_without_running(chat)
    chat.state = move.state
    assert names(chat.poll()) == ["failed"]
    assert asyncio.run(chat.runner.run(move.ticket)).status == "failed"
    assert (shop.lines(), shop.done) == ([("cancel_order", "failed")], [])
    talk(chat, CANCEL, "yes")
    assert shop.done == [("cancel", "48213")]


def test_with_the_action_server_killed_the_call_is_unknown_until_an_agent_settles_it(shop, chat):
    move = confirm_without_running(chat)
    entry = shop.ledger.claim(move.ticket)
    chat.state = move.state
    assert names(chat.poll()) == ["unknown"]
    assert talk(shop.chat(), CANCEL) == ["duplicate_open"]
    shop.ledger.settle(entry.id, "failed", "agent")
    assert names(chat.poll()) == ["failed"]
    assert talk(shop.chat(), CANCEL) == ["confirm"]


def test_a_receipt_that_was_lost_is_read_from_the_ledger(shop, chat):
    move = confirm_without_running(chat)
    asyncio.run(chat.runner.run(move.ticket))
    chat.state = move.state
    assert names(chat.poll()) == ["Order 48213 is cancelled, all done."]


def test_a_receipt_that_the_ledger_does_not_bear_out_is_no_success(shop, chat):
    move = confirm_without_running(chat)
    chat.state = move.state
    chat.dialogue = chat.dialogue.followed_by(Turn("api", name="cancel_order", args=move.call.args, result={}))
    assert names(chat.poll()) == ["failed"]


@pytest.mark.parametrize("next_message", ["yes", "no"])
def test_after_rasa_dies_in_mid_call_the_customer_hears_the_truth(shop, chat, next_message):
    move = confirm_without_running(chat)
    asyncio.run(chat.runner.run(move.ticket))
    chat.dialogue = chat.dialogue.before(len(chat.dialogue.turns) - 1)
    assert talk(chat, next_message) == ["done"]
    assert shop.done == [("cancel", "48213")]


def test_a_backend_that_crashes_is_never_reported_as_a_success(shop, chat):
    shop.functions["cancel_order"] = lambda order_id: 1 / 0
    assert talk(chat, CANCEL, "yes") == ["unknown"]
    assert (chat.handoff, shop.lines()) == ("failed_call", [("cancel_order", "unknown")])


def test_workers_that_all_get_the_same_yes_run_one_call(shop, chat):
    chat.say(CANCEL)
    copies = [shop.chat(conversation_id=chat.id) for _ in range(6)]
    barrier = threading.Barrier(len(copies))

    def deliver(copy):
        copy.dialogue, copy.state = chat.dialogue, chat.state
        barrier.wait()
        copy.say("yes")

    with ThreadPoolExecutor(len(copies)) as pool:
        list(pool.map(deliver, copies))
    assert (shop.done, shop.lines()) == ([("cancel", "48213")], [("cancel_order", "ok")])


def test_an_approved_call_runs_and_the_customer_is_told_once(shop):
    chat, entry = waiting_refund(shop)
    assert talk(chat, "any news?") == ["still_waiting"]
    assert talk(chat, "what is the postage?") == [POSTAGE]
    shop.ledger.approve(entry.id, "agent", args={"amount": "300.00"})
    assert [entry.conversation_id for entry in shop.ledger.untold()] == [chat.id]
    assert names(chat.poll()) == ["done"]
    assert (chat.poll(), shop.ledger.untold(), shop.done) == ([], [], [("refund", "46880", "300.00")])


def test_a_decision_reaches_the_customer_in_a_later_session(shop):
    chat, entry = waiting_refund(shop)
    chat.restart()
    shop.ledger.reject(entry.id, "agent", "it has been worn")
    told, answer = chat.say("what is the postage?")
    assert told.text == "An agent has declined your request to refund order 46880. It has been worn."
    assert answer.text == POSTAGE


def test_a_waiting_call_expires(shop):
    chat, entry = waiting_refund(shop)
    shop.skew = 24 * 3600 + 1
    assert talk(chat, "any news?") == ["approval_expired"]
    with pytest.raises(PrecedentError, match="has expired"):
        shop.ledger.approve(entry.id, "agent")


@pytest.mark.parametrize("withdrawal", ["never mind", "I changed my mind about the refund", "don't refund it", "算了"])
def test_a_waiting_call_can_be_withdrawn(shop, withdrawal):
    chat, entry = waiting_refund(shop)
    assert talk(chat, withdrawal) == ["withdrawn"]
    with pytest.raises(PrecedentError, match="was withdrawn"):
        shop.ledger.approve(entry.id, "agent")


def test_approve_mode_waits_whatever_the_amount(tmp_path):
    shop = Shop(tmp_path, calls={"cancel_order": "approve"})
    assert talk(shop.chat(), CANCEL, "yes", "yes") == ["still_waiting"]
    assert (shop.lines(), shop.done) == ([("cancel_order", "pending")], [])


def test_an_agents_call_obeys_the_rules_and_runs_during_a_handoff(shop, chat):
    chat.say("hi")
    shop.handoffs.take(chat.id, "fernwood", "agent")
    order = {"order_id": "46880", "email": ADA}
    refund = Call("refund_order", {**order, "amount": "500"})
    with pytest.raises(PrecedentError, match="needs a successful find_order"):
        chat.conductor.start_call(chat.situation, refund, "agent")
    chat.conductor.start_call(chat.situation, Call("find_order", order), "agent")
    assert chat.poll() == []
    chat.conductor.start_call(chat.situation, refund, "agent")
    with pytest.raises(PrecedentError, match="is the same refund_order"):
        chat.conductor.start_call(chat.situation, refund, "another agent")
    assert names(chat.poll()) == ["done"]
    assert shop.done == [("refund", "46880", "349.00")]
