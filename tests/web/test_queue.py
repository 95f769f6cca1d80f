"""A conversation with an unanswered message stays in the queue until someone answers it."""

import time

import pytest

from rasa_precedent.store.handoffs import Handoffs, handoffs
from rasa_precedent.store.keys import Keys
from rasa_precedent.web import queue
from tests.support.desk import PERSON, SHIPPING, Agent, PageCustomer, Shop

CHARGED = "also I was charged twice, who can check that? I need a human"


def states(agent: Agent) -> list[tuple[str, bool]]:
    return [(row["state"], row["unanswered"]) for row in agent.queue()]


def in_hand(shop: Shop, mode: str = "auto") -> tuple[Agent, PageCustomer, str]:
    """A conversation that the agent has answered."""
    agent, customer = shop.agent(), shop.customer()
    agent.post("/desk/mode", mode=mode)
    customer.say(PERSON)
    path = agent.waiting()
    agent.do(path, "reply", text="How can I help?")
    assert states(agent) == [("mine", False)]
    return agent, customer, path


def run_out_handoffs(shop: Shop) -> None:
    with shop.database.write() as connection:
        connection.execute(handoffs.update().values(deadline=0))


def test_finish_is_refused_while_there_is_a_message_that_the_agent_has_not_seen(shop: Shop) -> None:
    agent, customer, path = in_hand(shop)
    heard = agent.open(path)["heard"]
    customer.say(CHARGED)
    assert agent.post(f"{path}/finish", heard=heard).status_code == 409
    agent.do(path, "reply", text="Goodbye!", heard=heard)
    assert states(agent) == [("mine", True)]
    agent.do(path, "finish", heard=heard + 1)
    assert states(agent) == []


@pytest.mark.parametrize("action", ["release", "finish"])
@pytest.mark.parametrize("mode", ["auto", "approved", "suggest"])
def test_a_question_that_the_bot_cannot_answer_stays_in_the_queue(shop: Shop, mode: str, action: str) -> None:
    agent, customer, path = in_hand(shop, mode)
    customer.say(CHARGED)
    agent.do(path, action)
    assert states(agent) == [("waiting", True)]


def test_the_bot_answers_an_open_question_when_it_gets_the_conversation_back(shop: Shop) -> None:
    agent, customer, path = in_hand(shop)
    customer.say(SHIPPING)
    agent.do(path, "release")
    assert "days" in customer.last_heard() and states(agent) == [("bot", False)]


def test_the_bots_answer_to_the_last_message_does_not_count_for_an_earlier_one(shop: Shop) -> None:
    agent, customer, path = in_hand(shop)
    customer.say("the lamp flickers")
    customer.say(SHIPPING)
    agent.do(path, "release")
    assert states(agent) == [("waiting", True)]


@pytest.mark.parametrize("mode", ["auto", "suggest"])
def test_a_waiting_customer_outlasts_the_handoff_until_answered(shop: Shop, mode: str) -> None:
    agent, customer = shop.agent(), shop.customer()
    agent.post("/desk/mode", mode=mode)
    customer.say(PERSON)
    run_out_handoffs(shop)
    assert [(row["state"], row["reason"]) for row in agent.queue()] == [("waiting", "unanswered")]
    assert customer.view()["waits_for"] == "agent"

    path = agent.waiting()
    agent.do(path, "reply", text="Sorry for the wait.")
    agent.do(path, "finish")
    assert (states(agent), customer.view()["waits_for"]) == ([], None)


def test_a_backlog_comes_after_live_customers_and_ends_with_its_conversations(shop: Shop, monkeypatch) -> None:
    monkeypatch.setattr(queue, "_MOST_BACKLOG", 2)
    agent = shop.agent()
    for _ in range(3):
        shop.customer().say(PERSON)
    run_out_handoffs(shop)
    shop.customer().say(PERSON)
    listed = agent.get("/desk/queue").json()
    assert [row["reason"] for row in listed["conversations"]] == ["person", "unanswered", "unanswered"]
    assert listed["unlisted"] == 1
    Handoffs(shop.database).expire(time.time() + 1)
    assert [row["reason"] for row in agent.queue() if row["state"] == "waiting"] == ["person"]


def test_a_revoked_agents_conversations_are_free_at_once(shop: Shop) -> None:
    agent, _, path = in_hand(shop)
    other = shop.agent()
    assert other.post(f"{path}/take").status_code == 409
    Keys(shop.database).revoke(agent.key)
    assert other.do(path, "take")["state"] == "mine"
