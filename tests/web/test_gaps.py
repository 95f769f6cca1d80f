from typing import Any

from rasa_precedent.store.handed_questions import HandedQuestions
from tests.support.desk import PERSON, Agent, Shop

ALTERATIONS = ["do you do alterations?", "could I get alterations on a dress?", "is there an alterations service?"]
ANSWER = "Our tailor takes up hems and sleeves for $12."


def gaps(agent: Agent) -> list[dict[str, Any]]:
    return agent.get("/desk/gaps").json()["gaps"]


def texts(gap: dict[str, Any]) -> list[str]:
    return [question["text"] for question in gap["questions"]]


def ask_for_a_person(shop: Shop, *questions: str) -> None:
    for question in questions:
        customer = shop.customer()
        customer.say(question)
        customer.say(PERSON)


def test_one_answer_for_the_largest_group_reaches_the_next_customer(shop: Shop) -> None:
    agent = shop.agent()
    ask_for_a_person(shop, "are your sheep shorn humanely?", *ALTERATIONS)
    largest, other = gaps(agent)
    assert (largest["times"], sorted(texts(largest)), other["times"]) == (3, sorted(ALTERATIONS), 1)

    ids = [key for question in largest["questions"] for key in question["ids"]]
    assert shop.agent("kestrel").post("/desk/gaps/answer", ids=ids, answer=ANSWER).status_code == 400
    assert agent.post("/desk/gaps/answer", ids=ids, answer=" ").status_code == 400
    assert agent.post("/desk/gaps/answer", ids=ids, answer=ANSWER).json() == {"sent": True}
    agent.post("/desk/mode", mode="approved")
    view = shop.customer().say("do you offer alterations on trousers?")
    assert ([reply["text"] for reply in view["replies"]], view["status"]) == ([ANSWER], "bot")
    assert [gap["id"] for gap in gaps(agent)] == [other["id"]]


def test_questions_are_kept_without_personal_values_and_for_their_seller_alone(shop: Shop) -> None:
    agent = shop.agent()
    agent.post("/desk/mode", mode="suggest")
    for text in ("Hi, my name is Ada. Do you do alterations?", "where is 48213? I'm ada@example.com", PERSON, "hello"):
        shop.customer().say(text)
    (kept,) = HandedQuestions(shop.database).of("fernwood")
    assert "alterations" in kept.question and "Ada" not in kept.question
    shop.agent("kestrel").post("/desk/gaps/dismiss", ids=[kept.id])
    assert (len(gaps(agent)), gaps(shop.agent("kestrel"))) == (1, [])
    agent.post("/desk/gaps/dismiss", ids=[kept.id])
    assert gaps(agent) == []


def test_an_agents_answer_is_the_draft_and_a_blocked_answer_is_no_gap(shop: Shop) -> None:
    agent = shop.agent()
    ask_for_a_person(shop, ALTERATIONS[0])
    path = agent.waiting()
    agent.do(path, "reply", text=ANSWER)
    agent.do(path, "finish")
    agent.post("/desk/replies", templates=["FERN10"], verdict="blocked")
    assert shop.customer().say("any offers?")["status"] == "waiting"
    assert [gap["agent_said"] for gap in gaps(agent)] == [ANSWER]
