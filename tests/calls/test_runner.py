import asyncio
import json
import threading
from datetime import date
from decimal import Decimal
from typing import Literal

import pytest

from rasa_precedent.calls import CallContext, Failure, Receipt, call, functions
from rasa_precedent.calls.backends import Backends
from rasa_precedent.calls.runner import Runner
from rasa_precedent.core.call_rule import CallRule
from rasa_precedent.core.decision import Call
from rasa_precedent.store.database import Database, StoreError
from rasa_precedent.text.values import number
from tests.support.loopback import json_server


def prepare(function, args, **rule):
    runner = Runner(Backends({"refund": function} if function else {}), Database("sqlite://"))
    runner.ledger.issue(Call("refund", args), CallRule(**rule), CallContext("fernwood", "key-1", "c-1", "ada"))
    return runner


def run(function, args, **rule):
    return asyncio.run(prepare(function, args, **rule).run("key-1"))


def test_arguments_are_converted_by_their_hints_and_the_context_cannot_be_set():
    async def refund(order_id: str, amount: Decimal, count: int, seller: str, context: CallContext, day: date | None):
        return {"got": [order_id, amount, count, seller, context.idempotency_key, context.customer, day]}

    args = {"order_id": "0042", "amount": "$1,059.00", "count": "2", "day": "2026-03-01", "seller": "x", "more": 1}
    receipt = run(refund, args)
    assert receipt.result == {"got": ["0042", "1059.00", 2, "fernwood", "key-1", "ada", "2026-03-01"]}
    assert Receipt.from_json(json.loads(json.dumps(receipt.to_json()))) == receipt


@pytest.mark.parametrize("args", [{"count": "2.5"}, {"count": "two"}, {}, {"count": 1, "size": "XXL"}])
def test_an_argument_that_does_not_fit_is_refused_before_the_function_runs(args):
    def refund(count: int, size: Literal["S", "M"] = "S"):
        raise AssertionError

    assert run(refund, args).status == "refused"


@pytest.mark.parametrize(
    ("text", "value"),
    [("59", "59"), ("59,90 €", "59.90"), ("1.200,50", "1200.50"), ("５９元", "59"), ("5k", None), ("1e9", None)],
)
def test_numbers_as_people_write_them(text, value):
    assert number(text) == (value and Decimal(value))


@pytest.mark.parametrize(
    ("error", "mode", "status"),
    [
        (Failure("down"), "confirm", "failed"),
        (KeyError("ada"), "confirm", "unknown"),
        (KeyError("ada"), "auto", "failed"),
    ],
)
def test_an_error_is_unknown_where_money_may_have_moved(error, mode, status, caplog):
    def refund():
        raise error

    receipt = run(refund, {}, mode=mode)
    assert (receipt.status, receipt.reason, receipt.to_turn().ok) == (status, "", False)
    assert "ada" not in caplog.text


def test_a_call_without_a_backend_fails():
    assert run(None, {}).status == "failed"


def test_a_ticket_runs_once_and_only_in_its_conversation():
    ran = []
    runner = prepare(lambda: ran.append(1), {})

    async def present():
        assert (await runner.run("key-1", "c-2")).status == "failed"
        assert (await runner.run("forged")).status == "failed"
        await asyncio.gather(*(runner.run("key-1", "c-1") for _ in range(5)))
        return await runner.run("key-1")

    assert (asyncio.run(present()).status, ran) == ("ok", [1])


def test_a_timeout_is_unknown_until_the_answer_comes_late():
    release = threading.Event()
    runner = prepare(release.wait, {}, timeout=0.05)

    async def wait():
        receipt = await runner.run("key-1")
        runner.ledger.mark_told(runner.ledger.get("key-1"))
        release.set()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})
        return receipt

    assert asyncio.run(wait()).status == "unknown"
    assert [entry.status for entry in runner.ledger.untold()] == ["ok"]


@pytest.mark.parametrize("write", ["claim", "finish"])
def test_a_call_and_its_answer_are_kept_until_the_store_is_back(monkeypatch, write):
    runner = prepare(lambda: {"refund": "59.00"}, {})

    def down(*args, **options):
        monkeypatch.undo()
        raise StoreError("The store cannot be used.")

    monkeypatch.setattr(runner.ledger, write, down)
    assert asyncio.run(runner.run("key-1")).result == runner.ledger.get("key-1").result == {"refund": "59.00"}


@pytest.mark.parametrize(
    ("status", "answer", "outcome"),
    [
        (200, b'{"refund": "59.00"}', ("ok", {"refund": "59.00"}, "")),
        (200, b'{"ok": true, "result": [1]}', ("ok", [1], "")),
        (204, b"", ("ok", None, "")),
        (200, b'{"ok": false, "reason": "Too late."}', ("refused", None, "Too late.")),
        (409, b'{"error": "Too late."}', ("refused", None, "Too late.")),
        (401, b'{"error": "Bad token."}', ("failed", None, "")),
        (404, b"<html>", ("failed", None, "")),
        (200, b"<html>", ("unknown", None, "")),
        (502, b"", ("unknown", None, "")),
    ],
)
def test_an_http_backend(status, answer, outcome):
    with json_server(status, answer) as (url, requests):
        receipt = run(None, {"order_id": "48213"}, url=url)
    assert (receipt.status, receipt.result, receipt.reason) == outcome
    headers, body = requests.get_nowait()
    assert (headers["Idempotency-Key"], body["seller"], body["args"]) == ("key-1", "fernwood", {"order_id": "48213"})
    assert requests.empty()


def test_the_decorator_registers_a_function_under_either_name(monkeypatch):
    monkeypatch.setattr(functions, "REGISTERED", {})
    call(run)
    call(name="offer-refund")(prepare)
    assert {"run": run, "offer-refund": prepare} == functions.REGISTERED
