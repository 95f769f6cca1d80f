import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from rasa_precedent.store import handoffs as module
from rasa_precedent.store.handoffs import Handoffs


@pytest.fixture
def handoffs(database):
    return Handoffs(database, timeout=600)


def test_exactly_one_agent_takes_a_conversation(handoffs):
    handoffs.open("c", "fernwood", "person")
    agents = [f"agent {number}" for number in range(6)]
    with ThreadPoolExecutor(6) as pool:
        won = list(pool.map(lambda agent: handoffs.take("c", "fernwood", agent), agents))
    assert sum(won) == 1
    assert [handoffs.take("c", "fernwood", agent) for agent in agents] == won
    assert not handoffs.release("c", agent=agents[won.index(False)])
    assert handoffs.release("c", agent=agents[won.index(True)])
    assert handoffs.queue() == []


def test_a_conversation_can_be_taken_or_released_from_an_agent_who_has_left(handoffs, monkeypatch):
    handoffs.take("c", "fernwood", "first")
    monkeypatch.setattr(module, "PRESENCE_SECONDS", -1)
    assert handoffs.take("c", "fernwood", "second")
    assert handoffs.release("c", agent="first")


def test_another_seller_can_neither_see_take_nor_release(handoffs):
    handoffs.open("c", "fernwood", "person")
    assert handoffs.queue("kestrel") == []
    assert not handoffs.take("c", "kestrel", "agent")
    assert not handoffs.release("c", seller="kestrel")


def test_a_conversation_is_queued_once_and_every_reason_is_counted(handoffs):
    handoffs.open("c", "fernwood", "unsure", attended=False)
    handoffs.open("c", "fernwood", "person")
    handoffs.open("c", "fernwood", "off_topic")
    assert [handoff.reason for handoff in handoffs.queue()] == ["person"]
    assert handoffs.counts("fernwood") == {"unsure": 1, "person": 1}
    assert handoffs.latest("c", time.time() + 601).status == "expired"
