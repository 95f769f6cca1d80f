from concurrent.futures import ThreadPoolExecutor

import pytest

from rasa_precedent.core.call_rule import CallRule
from rasa_precedent.store import handoffs
from rasa_precedent.store.ledger import Ledger
from tests.support.desk import PERSON, Agent, MemoryHost, Shop

ORDER = {"order_id": "48213", "email": "ada@example.com"}


def test_a_handoff_is_answered_and_given_back(shop: Shop) -> None:
    agent, customer = shop.agent(name="Support"), shop.customer()
    assert customer.say(PERSON)["status"] == "waiting"
    assert customer.say("it is about 48213, under ada@example.com")["replies"] == []

    (row,) = agent.queue()
    assert (row["state"], row["reason"]) == ("waiting", "person")
    assert "it is about" in row["preview"] and "48213" not in row["preview"] and "ada@" not in row["preview"]
    path = agent.waiting()
    view = agent.open(path)
    # The next step is a look-up, and no reply fits.
    assert view["suggestions"] == []
    assert agent.get(path, revision=view["revision"]).status_code == 204

    assert agent.do(path, "reply", text="Let me look.", seen=view["seen"])["state"] == "mine"
    seen = customer.view()
    assert (seen["status"], seen["messages"][-1]["text"], seen["messages"][-1]["name"]) == (
        "agent",
        "Let me look.",
        "Support",
    )

    assert agent.do(path, "release")["state"] == "bot"
    assert customer.say("how long does shipping take?")["replies"]
    agent.do(path, "take")
    assert customer.say("and returns?")["replies"] == []
    agent.do(path, "finish")
    assert agent.queue() == []


def test_another_sellers_agent_sees_and_changes_nothing(shop: Shop) -> None:
    agent, other = shop.agent(), shop.agent("kestrel")
    shop.customer().say(PERSON)
    path = agent.waiting()
    assert other.queue() == []
    assert other.get(path).status_code == 404
    bodies = {"reply": {"text": "hi"}, "calls": {"approved": True, "id": 1}, "arguments": {"name": "find_order"}}
    for action in ("take", "release", "finish", "suggestions", *bodies):
        assert other.post(f"{path}/{action}", **bodies.get(action, {})).status_code == 404
    assert other.get("/desk/figures").json()["handoffs"] == {}


def test_a_new_sellers_agent_is_shown_no_other_sellers_chat_as_a_source(shop: Shop) -> None:
    agent = shop.agent("newcomer")
    agent.post("/desk/mode", mode="suggest")
    shop.customer("newcomer").say("hello")
    assert {suggestion["source"] for suggestion in agent.open(agent.waiting())["suggestions"]} == {None}


def test_of_two_agents_only_one_answers(shop: Shop, monkeypatch: pytest.MonkeyPatch) -> None:
    first, customer = shop.agent(), shop.customer()
    second = Agent(shop.http, first.key)
    second.headers["Precedent-Seat"] = "another tab"
    customer.say(PERSON)
    path = first.waiting()
    seen = first.open(path)["seen"]

    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda agent: agent.post(f"{path}/reply", text="Hi", seen=seen), [first, second] * 2))
    assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]
    assert [message["role"] for message in customer.view()["messages"]].count("agent") == 1

    loser = first if first.open(path)["state"] == "taken" else second
    assert [loser.post(f"{path}/{action}").status_code for action in ("take", "release", "finish")] == [409] * 3
    monkeypatch.setattr(handoffs, "PRESENCE_SECONDS", 0)
    assert loser.do(path, "take")["state"] == "mine"


def test_a_question_gets_five_suggestions_in_order_of_confidence(shop: Shop) -> None:
    agent, customer = shop.agent(), shop.customer()
    customer.say(PERSON)
    customer.say("how much is postage?")
    suggestions = agent.open(agent.waiting())["suggestions"]
    assert len({suggestion["text"] for suggestion in suggestions if suggestion["source"]}) == 5
    confidences = [suggestion["confidence"] for suggestion in suggestions]
    assert confidences == sorted(confidences, reverse=True)
    assert "$4.95" in suggestions[0]["text"]


def test_suggestions_narrow_to_the_typed_words(shop: Shop) -> None:
    agent = shop.agent()
    shop.customer().say(PERSON)
    path = agent.waiting()
    found = agent.do(path, "suggestions", typed="Return within da")["suggestions"]
    assert found and all(word in one["text"].lower() for one in found for word in ("return", "within", "days"))
    assert agent.do(path, "suggestions", typed="zebra crossing")["suggestions"] == []


def test_a_predicted_call_can_be_rejected_or_corrected_and_runs_once(shop: Shop) -> None:
    agent, customer, ledger = shop.agent(), shop.customer(), Ledger(shop.database)
    agent.post("/desk/mode", mode="suggest")
    assert customer.say("please cancel order 48213, it's under ada@example.com")["status"] == "waiting"
    path = agent.waiting()
    (card,) = agent.open(path)["calls"]
    assert (card["id"], card["args"]) == (None, ORDER)
    assert agent.do(path, "calls", name=card["name"], approved=False)["calls"] == []
    assert ledger.entries() == []

    card = agent.do(path, "arguments", name="cancel_order")
    corrected = {"name": "cancel_order", "args": {**card["args"], "order_id": "48214"}, "approved": True}
    view = agent.do(path, "calls", **corrected)
    assert [(one["name"], one["ok"]) for one in view["messages"] if one["role"] == "api"] == [("cancel_order", True)]
    assert agent.post(f"{path}/calls", **corrected).status_code == 409
    assert [(entry.args["order_id"], entry.status) for entry in ledger.entries()] == [("48214", "ok")]

    refused = [("drop_tables", {}, 400), ("cancel_order", {}, 400), ("refund_order", {**ORDER, "amount": "9"}, 409)]
    for name, args, status in refused:
        assert agent.post(f"{path}/calls", name=name, args=args, approved=True).status_code == status


@pytest.mark.parametrize(("approved", "status"), [(True, "ok"), (False, "refused")])
def test_of_two_agents_only_one_settles_a_waiting_call(shop: Shop, approved: bool, status: str) -> None:
    agents, customer = [shop.agent(), shop.agent()], shop.customer()
    customer.say("I want a refund for order 46880, my email is ada@example.com")
    heard = len(customer.say("yes")["messages"])
    assert agents[0].queue()[0]["reason"] == "approval"
    path = agents[0].waiting()
    (card,) = agents[0].open(path)["calls"]

    with ThreadPoolExecutor() as pool:
        answers = list(pool.map(lambda agent: agent.post(f"{path}/calls", id=card["id"], approved=approved), agents))
    assert sorted(answer.status_code for answer in answers) == [200, 409]
    assert [entry.status for entry in Ledger(shop.database).entries() if entry.name == "refund_order"] == [status]
    assert len(customer.view()["messages"]) > heard


def test_a_waiting_call_that_has_been_switched_off_can_only_be_rejected(shop: Shop, host: MemoryHost) -> None:
    agent, customer = shop.agent(), shop.customer()
    customer.say("I want a refund for order 46880, my email is ada@example.com")
    customer.say("yes")
    path = agent.waiting()
    (card,) = agent.open(path)["calls"]
    host.settings = host.settings.copy(update={"calls": {"refund_order": CallRule(mode="off")}})

    assert agent.post(f"{path}/calls", id=card["id"], approved=True).status_code == 409
    agent.do(path, "calls", id=card["id"], approved=False)
    assert Ledger(shop.database).numbered(card["id"]).status == "refused"
