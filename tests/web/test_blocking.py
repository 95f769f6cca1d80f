import pytest

from tests.support.desk import Shop


@pytest.mark.parametrize(("question", "phrase"), [("do you ship to Germany?", "Canada"), ("any offers?", "FERN10")])
def test_a_blocked_answer_means_a_handoff_and_never_the_next_nearest(shop: Shop, question: str, phrase: str) -> None:
    agent, customer = shop.agent(), shop.customer()
    assert phrase in agent.post("/suggest", turns=[{"role": "customer", "text": question}]).json()["next"]["text"]
    agent.post("/desk/replies", templates=[phrase], verdict="blocked")
    view = customer.say(question)
    assert (view["status"], len(view["replies"])) == ("waiting", 1)
    assert agent.open(agent.waiting())["reason"] == "blocked"
    assert shop.customer().say("how long do I have to return something?")["status"] == "bot"
