import multiprocessing
import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from rasa_precedent.calls import CallContext
from rasa_precedent.core.call_rule import CallRule
from rasa_precedent.core.decision import Call
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.store.database import Database
from rasa_precedent.store.ledger import Duplicate, Ledger, new_ticket

REFUND = Call("refund_order", {"order_id": "AB-42", "amount": "59.00"})
SCHEMAS = {
    "refund_order": {"subject": "order_id", "args": {"order_id": "id", "amount": "money"}},
    "change_address": {"subject": "order_id", "moves_money": False},
    "offer-refund": {"subject": [], "args": {"amount": "money"}},
}


@pytest.fixture
def ledger(database):
    return Ledger(database)


def issue(ledger, call=REFUND, *, seller="fernwood", conversation=None, rule=None, **options):
    context = CallContext(seller, new_ticket(), conversation or new_ticket())
    return ledger.issue(call, rule or CallRule(**SCHEMAS[call.name]), context, **options)


def make(ledger, call=REFUND, status="ok", **options):
    entry = issue(ledger, call, **options)
    ledger.claim(entry.ticket)
    return ledger.finish(entry.ticket, status)


@pytest.mark.parametrize("status", ["ok", "unknown"])
def test_money_moves_once_for_an_order_however_it_is_written(ledger, status):
    make(ledger, status=status)
    with pytest.raises(Duplicate):
        issue(ledger, Call("refund_order", {"order_id": "#ab-42 ", "amount": "10", "reason": "late"}))
    assert len(ledger.entries()) == 1
    issue(ledger, seller="kestrel")


def test_the_rest_can_follow_only_the_latest_payment_and_only_if_that_succeeded(ledger):
    first = make(ledger)
    second = make(ledger, status="unknown", rest_of=first.id)
    assert (first.rest_of, second.rest_of) == (None, first.id)
    for earlier in (first, second):
        with pytest.raises(Duplicate):
            issue(ledger, rest_of=earlier.id)


@pytest.mark.parametrize("status", ["refused", "failed"])
def test_a_call_that_changed_nothing_can_be_tried_again(ledger, status):
    make(ledger, status=status)
    assert make(ledger).status == "ok"


def test_an_address_can_be_changed_and_changed_back_but_not_repeated(ledger):
    for address in ("A", "B", "A"):
        make(ledger, Call("change_address", {"order_id": "1", "address": address}))
    with pytest.raises(Duplicate):
        issue(ledger, Call("change_address", {"order_id": "1", "address": "a"}))


def test_a_call_that_names_no_order_does_not_block_other_customers(ledger):
    call = Call("offer-refund", {"amount": "50"})
    make(ledger, call, conversation="first")
    make(ledger, call, conversation="second")
    with pytest.raises(Duplicate):
        issue(ledger, call, conversation="first")


def test_a_success_is_forgotten_after_once_for_and_an_unknown_never(ledger):
    later = {"rule": CallRule(once_for=60), "now": time.time() + 61}
    make(ledger)
    ledger.claim(issue(ledger, **later).ticket)
    with pytest.raises(Duplicate, match="unknown"):
        issue(ledger, rule=CallRule(once_for=60), now=time.time() + 9999)


def test_calls_that_a_killed_process_left_behind_are_settled_by_the_clock(ledger):
    ledger.claim(issue(ledger).ticket)
    unstarted = issue(ledger, seller="kestrel")
    ledger.expire(time.time() + 121)
    assert [entry.status for entry in ledger.entries()] == ["unknown", "failed"]
    assert ledger.claim(unstarted.ticket) is None


def test_an_agent_sees_and_settles_only_their_sellers_calls(ledger):
    entry = issue(ledger, approval_seconds=60)
    assert ledger.claim(entry.ticket) is None
    with pytest.raises(PrecedentError, match="no call 1"):
        ledger.approve(entry.id, "agent", seller="kestrel")


def test_a_correction_cannot_turn_a_call_into_a_duplicate(ledger):
    make(ledger)
    entry = issue(ledger, Call("refund_order", {"order_id": "7", "amount": "1"}), approval_seconds=60)
    with pytest.raises(Duplicate):
        ledger.approve(entry.id, "agent", args={"order_id": "AB-42"})


@pytest.mark.parametrize("seed", range(3))
def test_of_rivals_over_a_waiting_call_exactly_one_wins(ledger, seed):
    entry = issue(ledger, approval_seconds=60)

    def decide(verb):
        with suppress(PrecedentError):
            return verb(entry.id, "agent")

    with ThreadPoolExecutor(6) as pool:
        outcomes = list(pool.map(decide, random.Random(seed).choices([ledger.approve, ledger.reject], k=6)))
    assert len([outcome for outcome in outcomes if outcome]) == 1


def refund_all(url, seed):
    ledger, won = Ledger(Database(url)), []
    for order in random.Random(seed).sample(range(12), 12):
        with suppress(Duplicate):
            issue(ledger, Call("refund_order", {"order_id": str(order)}))
        won += [entry.args["order_id"] for entry in ledger.entries(status="pending") if ledger.claim(entry.ticket)]
    return won


def test_processes_that_race_for_the_same_orders_run_each_once(url):
    with multiprocessing.get_context("spawn").Pool(3) as pool:
        jobs = [(url, seed) for seed in range(3)]
        won = pool.starmap(refund_all, jobs)
    assert sorted(int(order) for orders in won for order in orders) == list(range(12))
