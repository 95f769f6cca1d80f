from typing import Any

import pytest

from rasa_precedent.engine.built_in import BUILT_IN
from rasa_precedent.guards.seller import slots_of
from rasa_precedent.store.reviews import Reviews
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
    assert "days" in found[0] and "return" in found[0]
    assert not set(found) & {reply["template"].lower() for group in listed(shop.agent("qingzhu")) for reply in group}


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


@pytest.mark.parametrize(
    ("search", "words"), [("coupon", "FERN10"), ("discount", "FERN10"), ("return policy", "30 days")]
)
def test_an_answer_is_found_by_its_meaning_and_shows_a_question(shop: Shop, search: str, words: str) -> None:
    groups = shop.agent().post("/desk/replies/search", search=search).json()["groups"]
    assert len(groups) < 10 and any(words in group["template"] and group["question"] for group in groups[:2])


def test_rows_that_differ_by_a_name_are_one_answer_with_one_verdict(shop: Shop) -> None:
    agent = shop.agent()
    group = next(group for group in listed(agent) if len({"⟦name⟧" in reply["template"] for reply in group}) == 2)
    agent.post("/desk/replies", templates=[group[-1]["template"]], verdict="approved")
    assert [[reply["id"] for reply in one] for one in listed(agent, verdict="approved")] == [[r["id"] for r in group]]


def test_a_verdict_on_a_wording_that_the_history_no_longer_has_is_still_listed(shop: Shop) -> None:
    usual = answer(shop)
    Reviews(shop.database).reword("fernwood", f"⟦name⟧, {usual}", "Soon.")
    (group,) = listed(shop.agent(), verdict="reworded")
    assert usual in [reply["template"] for reply in group] and answer(shop) == "Soon."


def test_reports_of_different_calls_are_reviewed_apart(shop: Shop) -> None:
    for group in listed(shop.agent()):
        assert all(slots_of(group[0]["template"]) <= slots_of(reply["template"]) for reply in group)


def test_a_rewording_covers_a_wording_that_quotes_a_call(shop: Shop) -> None:
    agent, usual = shop.agent(), answer(shop)
    agent.post("/desk/replies", templates=[usual], verdict="reworded", rewording=usual.replace("$12", "$18"))
    (express,) = [group for group in listed(agent, search="$12") if "$12" in group[0]["template"]]
    assert len(express) > 1 and all("$18" in reply["rewording"] for reply in express)


def test_approving_all_erases_no_rewording_and_lifts_no_block(shop: Shop) -> None:
    agent = shop.agent()
    first, second, third = (group[0]["template"] for group in listed(agent, search="days")[:3])
    agent.post("/desk/replies", templates=[first], verdict="reworded", rewording="Soon.")
    agent.post("/desk/replies", templates=[second], verdict="blocked")
    assert agent.post("/desk/replies", templates=[first, second, third], verdict="approved").json() == {"reviewed": 1}
    states = {
        group[0]["template"]: (group[0]["verdict"], group[0]["rewording"]) for group in listed(agent, search="days")
    }
    assert [states[one] for one in (first, second, third)] == [
        ("reworded", "Soon."),
        ("blocked", None),
        ("approved", None),
    ]


def test_undo_brings_an_answer_back_after_agents_have_sent_its_rewording(shop: Shop) -> None:
    agent, usual = shop.agent(), answer(shop)
    reworded = usual.replace("$12", "$18")
    agent.post("/desk/replies", templates=[usual], verdict="reworded", rewording=reworded)
    agent.post("/desk/mode", mode="suggest")
    for _ in range(2):
        shop.customer().say(QUESTION)
        path = agent.waiting()
        agent.do(path, "reply", text=reworded)
        assert agent.do(path, "finish")["learnt"]
    agent.post("/desk/mode", mode="auto")
    assert answer(shop) == reworded != usual and len(listed(agent, verdict="reworded")) == 1
    agent.post("/desk/replies", templates=[usual], verdict=None)
    assert answer(shop) == usual and not [group for group in listed(agent) if "$18" in group[0]["template"]]


def test_every_built_in_sentence_is_listed(shop: Shop) -> None:
    agent = shop.agent()
    pages = (agent.post("/desk/replies/search", verdict="built_in", offset=at).json()["groups"] for at in (0, 30, 60))
    assert [group["built_in"] for page in pages for group in page] == list(BUILT_IN["en"])
