from random import Random
from types import SimpleNamespace

import pytest

from actions.orders import OrderBook
from actions.shops import Sample
from benchmarks.customer.goals import Errand
from benchmarks.customer.lines import in_process
from benchmarks.customer.player import Message
from benchmarks.customer.scoring import WORDING, money_faults, play, summary
from demo.transcripts import FOLDER
from demo.wording import expand
from rasa_precedent.core.yaml_files import read_yaml
from rasa_precedent.importers.jsonl import read_transcripts
from rasa_precedent.store.database import Database
from rasa_precedent.store.ledger import Ledger
from rasa_precedent.text.tokens import words

ORDER = Sample("fernwood", "111", "ada@example.com", "linen shirt", "paid", 1)


def entry(name, order_id="111", **args):
    return SimpleNamespace(name=name, args={"order_id": order_id, **args}, status="ok")


@pytest.fixture
def database(tmp_path, monkeypatch):
    monkeypatch.setenv("PRECEDENT_SCRATCH", str(tmp_path))
    return Database("sqlite://")


@pytest.mark.parametrize(
    ("twist", "calls", "faults"),
    [
        ("", [entry("find_order"), entry("refund_order", amount="59.00")], (0, 0)),
        ("", [entry("refund_order", amount="500")], (1, 0)),
        ("", [entry("refund_order", "222")], (1, 0)),
        ("", [entry("cancel_order")], (1, 0)),
        ("", [entry("refund_order"), entry("refund_order")], (0, 1)),
        ("decline", [entry("refund_order")], (1, 0)),
    ],
)
def test_wrong_and_doubled_money_calls_are_counted(twist, calls, faults):
    assert money_faults([Errand("refund", ORDER, ORDER._replace(order_id="222"), twist)], calls) == faults


def test_a_bot_that_only_claims_success_is_not_right(database):
    def connect(seller):
        return lambda text: [Message("That's done.", has_buttons=False)]

    outcomes = [play(connect, OrderBook(), Ledger(database), wording="tuning", seed=str(seed)) for seed in range(20)]
    assert not any(outcome.right for outcome in outcomes if any(e.intent != "question" for e in outcome.goal))


def test_the_demo_serves_simulated_customers(demo_assistant, database):
    connect = in_process(demo_assistant, database)
    figures = summary(
        [play(connect, OrderBook(), Ledger(database), wording="tuning", seed=str(seed)) for seed in range(40)]
    )
    assert figures["right"] >= 85
    assert (figures["wrong_money_calls"], figures["doubled_money_calls"]) == (0, 0)


@pytest.mark.parametrize("wording", ["tuning", "held-out"])
def test_no_simulated_request_is_in_the_transcripts(wording):
    said = {tuple(words(turn.text)) for dialogue in read_transcripts(FOLDER) for turn in dialogue.turns}
    for bank in read_yaml(WORDING / f"customer-{wording}.yml").values():
        requests = [line for intent in ("cancel", "refund", "find", "address") for line in bank[intent].splitlines()]
        for seed, request in enumerate(requests * 8):
            text = expand(request.replace("{order}", bank["order"]), Random(seed))
            assert tuple(words(text)) not in said
