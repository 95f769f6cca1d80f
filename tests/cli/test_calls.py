import json
import subprocess
import sys
from pathlib import Path

import pytest

from rasa_precedent.store.ledger import Ledger
from tests.support.scripted import BIG_REFUND, CANCEL, Shop, talk

ACTIONS = """
from pathlib import Path
from rasa_precedent.calls import call

@call
def refund_order(order_id: str, amount: float):
    Path("refunded").write_text(f"{order_id} {amount}")
"""


@pytest.fixture
def shop(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PRECEDENT_STORE", raising=False)
    Path("config.yml").write_text("policies:\n- name: rasa_precedent.HybridPolicy\n  store: sqlite:///store.db\n")
    Path("actions").mkdir()
    Path("actions/shop.py").write_text(ACTIONS)
    return Shop(tmp_path, handoff={"agents": "always"})


def precedent(*args):
    return subprocess.run([Path(sys.executable).with_name("precedent"), *args], capture_output=True, text=True)


def test_approve_runs_the_call_once_and_the_customer_is_told(shop):
    chat = shop.chat()
    talk(chat, BIG_REFUND, "yes")
    lines = [json.loads(line) for line in precedent("calls", "--json").stdout.splitlines()]
    assert [(line["name"], line["status"]) for line in lines] == [("find_order", "ok"), ("refund_order", "pending")]
    assert precedent("calls", "approve", "2", "--set", "amount=300", "--agent", "first").returncode == 0
    assert Path("refunded").read_text() == "46880 300.0"
    again = precedent("calls", "reject", "2")
    assert (again.returncode, again.stderr) == (
        1,
        "Error: Call 2 is not waiting for an agent: it was approved by first.\n",
    )
    assert talk(chat, "any news?") == ["done"]


def test_an_unknown_call_is_settled_and_its_handoff_released(shop):
    shop.functions["cancel_order"] = lambda: 1 / 0
    chat = shop.chat(conversation_id="c\x1b[2J")
    talk(chat, CANCEL, "yes")
    assert "failed_call" in (table := precedent("handoffs").stdout) and "\x1b" not in table
    assert precedent("calls", "settle", "1", "ok").returncode == 0
    assert precedent("handoffs", "release", "1").returncode == 0
    assert Ledger(shop.database).numbered(1).status == "ok"
    assert talk(chat, "what is the postage?") == ["done", "Postage is $4."]


def test_a_bad_amount_leaves_the_call_waiting_and_the_rest_can_be_paid_once(shop):
    talk(shop.chat(), BIG_REFUND, "yes")
    refused = precedent("calls", "approve", "2", "--set", "amount=3000")
    assert refused.returncode == 1 and "349.00 at most" in refused.stderr
    assert precedent("calls", "approve", "2", "--set", "amount=100").returncode == 0
    assert [precedent("calls", "pay-rest", "2").returncode for _ in range(2)] == [0, 1]
    assert Path("refunded").read_text() == "46880 249.0"
    assert "amount was 349.00" in (table := precedent("calls").stdout) and "rest of call 2" in table
