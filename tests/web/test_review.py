from typing import Any

from tests.support.desk import Agent, Shop

QUESTION = "how long does shipping take?"


def listed(agent: Agent, **asked: Any) -> list[list[dict[str, Any]]]:
    return [group["replies"] for group in agent.post("/desk/replies/search", **asked).json()["groups"]]


def answer(shop: Shop) -> str:
    return shop.customer().say(QUESTION)["replies"][0]["text"]


def test_replies_are_grouped_ordered_by_use_and_searched(shop: Shop) -> None:
    agent = shop.agent()
    groups = listed(agent)
    uses = [sum(reply["uses"] for reply in group) for group in groups]
    assert uses == sorted(uses, reverse=True) and any(len(group) > 1 for group in groups)
    assert not {group[0]["id"] for group in groups} & {group[0]["id"] for group in listed(agent, offset=len(groups))}
    found = [reply["template"].lower() for group in listed(agent, search="DAYS return") for reply in group]
    assert found and all("days" in template and "return" in template for template in found)
    assert listed(shop.agent("qingzhu"), search="return") == []


def test_a_verdict_applies_to_the_next_message(shop: Shop) -> None:
    agent, usual = shop.agent(), answer(shop)
    agent.post("/desk/replies", templates=[usual], verdict="reworded", rewording="Parcels are on their way quickly.")
    assert answer(shop) == "Parcels are on their way quickly."

    agent.post("/desk/replies", templates=[usual], verdict="blocked")
    assert answer(shop) not in (usual, "Parcels are on their way quickly.")
    assert [group[0]["template"] for group in listed(agent, verdict="blocked")] == [usual]
    assert listed(shop.agent("kestrel"), verdict="blocked") == []

    agent.post("/desk/replies", templates=[usual], verdict=None)
    assert answer(shop) == "Parcels are on their way quickly."
    agent.post("/desk/replies", templates=[usual], verdict=None)
    assert answer(shop) == usual
    refused = agent.post("/desk/replies", templates=[usual], verdict="reworded", rewording="It is ⟦card⟧.")
    assert refused.status_code == 400 and "⟦card⟧" in refused.json()["error"]


def test_in_the_mode_approved_the_bot_sends_approved_replies_only(shop: Shop) -> None:
    agent, usual = shop.agent(), answer(shop)
    agent.post("/desk/mode", mode="approved")
    assert agent.get("/desk/queue").json()["mode"] == "approved"
    assert shop.customer().say(QUESTION)["status"] == "waiting"
    agent.post("/desk/replies", templates=[usual], verdict="approved")
    assert answer(shop) == usual
