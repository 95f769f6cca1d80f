import json
from dataclasses import asdict

import pytest
from sacrebleu import corpus_bleu

from rasa_precedent.store.feedback import Feedback
from rasa_precedent.store.handoffs import Handoffs
from rasa_precedent.store.history import History
from rasa_precedent.web import online_bleu
from tests.support.desk import PERSON, Agent, MemoryHost, Shop
from tests.support.shop import wait_until

QUESTION = "do you offer gift wrapping for lamps?"
ANSWER = "We wrap any lamp in recycled paper if you tick the gift box at checkout."


def hand_over(shop: Shop, agent: Agent, text: str) -> str:
    agent.post("/desk/mode", mode="suggest")
    shop.customer().say(text)
    return agent.waiting()


def suggested(agent: Agent, text: str) -> list[str]:
    return agent.post("/suggest", turns=[{"role": "customer", "text": text}]).json()["suggestions"]


def test_a_finished_conversation_is_suggested_at_once_to_its_seller_alone(shop: Shop) -> None:
    agent = shop.agent()
    path = hand_over(shop, agent, QUESTION)
    agent.do(path, "reply", text=ANSWER)
    assert ANSWER not in suggested(agent, QUESTION)
    assert agent.do(path, "finish")["learnt"]
    assert ANSWER in suggested(agent, "can you gift wrap a lamp?")
    assert ANSWER not in suggested(shop.agent("kestrel"), QUESTION)


def test_only_an_agents_answers_are_learnt_and_without_personal_values(shop: Shop, host: MemoryHost) -> None:
    agent, alone, helped = shop.agent(), shop.customer(), shop.customer()
    alone.say("how long does shipping take?")
    assert not agent.do(f"/desk/conversations/{agent.queue()[0]['id']}", "finish")["learnt"]

    helped.say("how long does shipping take?")
    helped.say("I need a human for order 48213, I'm ada@example.com")
    path = agent.waiting()
    agent.do(path, "reply", text="I wrote to ada@example.com about 48213.", shown=["Is it order 48213?"], picked=0)
    # It is never finished at the desk.
    Handoffs(shop.database).release(Handoffs(shop.database).queue()[0].conversation_id)

    wait_until(History(shop.database).entries)
    (entry,) = History(shop.database).entries()
    (answer,) = Feedback(shop.database).replies("fernwood")
    kept = json.dumps([entry.dialogue.to_json(), asdict(answer)])
    assert "I wrote to" in kept and "48213" not in kept and "ada@" not in kept
    host.assistant.refresh()
    learnt = [one.template for one in host.assistant.selector.precedents("fernwood") if one.dialogue == entry.id]
    assert learnt == [answer.sent]


def test_new_terms_are_only_a_suggestion_until_approved(shop: Shop) -> None:
    agent, question = shop.agent(), "how long do I have to return something?"
    terms = "You can return anything within 90 days of delivery."
    path = hand_over(shop, agent, question)
    agent.do(path, "reply", text=terms)
    agent.do(path, "finish")

    held = [one for one in agent.open(hand_over(shop, agent, question))["suggestions"] if one["text"] == terms]
    assert held and held[0]["hold"]
    agent.post("/desk/mode", mode="auto")
    assert "90" not in json.dumps([reply["text"] for reply in shop.customer().say(question)["replies"]])

    pending = agent.post("/desk/replies/search", verdict="pending").json()["groups"]
    assert [reply["template"] for group in pending for reply in group["replies"]] == [terms]
    agent.post("/desk/replies", templates=[terms], verdict="approved")
    assert terms in [reply["text"] for reply in shop.customer().say(question)["replies"]]


def test_the_figures_count_what_happened(shop: Shop) -> None:
    agent = shop.agent()
    assert agent.get("/desk/figures").json()["online_bleu"] is None
    for text in ("hello", "how long does shipping take?", "what does shipping cost?", "I want to talk to a human"):
        shop.customer().say(text)
    path = agent.waiting()
    shown = ["we ship all orders within two days", "returns are free for thirty days"]
    sent = [(shown[1], 1), ("we ship all orders within three days", 0), ("one moment", None), ("thank you", None)]
    for text, picked in sent:
        agent.do(path, "reply", text=text, shown=shown, picked=picked)

    figures = agent.get("/desk/figures").json()
    assert (figures["conversations"], figures["share_automated"], figures["handoffs"]) == (4, 0.75, {"person": 1})
    assert (figures["replies"], figures["share_used"]) == ({"unchanged": 1, "edited": 1, "typed": 2}, 0.5)
    expected = corpus_bleu([shown[picked or 0] for _, picked in sent], [[text for text, _ in sent]])
    assert figures["online_bleu"] == pytest.approx(expected.score)
    assert agent.get("/desk/figures", days="soon").status_code == 400


@pytest.mark.parametrize("text", ["Thanks!", "您的订单已经取消了。"])
def test_an_unchanged_suggestion_scores_100_in_any_script(text: str) -> None:
    assert online_bleu.score([online_bleu.overlap(text, text)]) == pytest.approx(100)


def test_an_answer_is_filed_under_the_question_and_not_under_the_request_for_a_person(shop: Shop) -> None:
    agent, customer, later = shop.agent(), shop.customer(), shop.customer()
    customer.say(QUESTION)
    customer.say(PERSON)
    path = agent.waiting()
    agent.do(path, "reply", text=ANSWER)
    agent.do(path, "finish")
    assert ANSWER in suggested(agent, QUESTION) and ANSWER not in suggested(agent, PERSON)

    later.say(QUESTION)
    later.say(PERSON)
    assert ANSWER in [one["text"] for one in agent.open(agent.waiting())["suggestions"]]


def answered(shop: Shop, agent: Agent, *replies: str) -> dict:
    path = hand_over(shop, agent, QUESTION)
    for text in replies:
        agent.do(path, "reply", text=text)
    learning = agent.do(path, "finish")["learning"]
    agent.post("/desk/mode", mode="auto")
    return learning


def bot_says(shop: Shop) -> str:
    return " ".join(reply["text"] for reply in shop.customer().say(QUESTION)["replies"])


def test_a_reply_is_sent_alone_only_once_another_conversation_bears_it_out(shop: Shop) -> None:
    agent = shop.agent()
    learning = answered(shop, agent, f"Congratulations on your pregnancy! {ANSWER}")
    assert learning == {"sent": [], "suggested": [ANSWER], "waiting": [], "left_out": 1}
    assert ANSWER in suggested(agent, QUESTION) and "pregnancy" not in str(suggested(agent, QUESTION))
    assert [reply.sent for reply in Feedback(shop.database).replies("fernwood")] == [ANSWER]
    assert ANSWER not in bot_says(shop)

    agent.do(agent.waiting(), "finish")
    assert answered(shop, agent, ANSWER)["sent"] == [ANSWER]
    assert bot_says(shop) == ANSWER


def test_a_promise_to_come_back_is_not_sent_however_often_agents_made_it(shop: Shop) -> None:
    for _ in range(2):
        answered(shop, shop.agent(), "Let me ask my colleague, back in a minute.")
    assert "back in a minute" not in bot_says(shop)


def test_a_conversation_can_be_kept_out_of_learning(shop: Shop) -> None:
    agent = shop.agent()
    path = hand_over(shop, agent, QUESTION)
    assert not agent.do(path, "reply", text=ANSWER)["kept_out"]
    assert agent.do(path, "keep-out")["kept_out"]
    agent.do(path, "reply", text="Gift tags are free.")
    assert not agent.do(path, "finish")["learnt"]
    assert ANSWER not in suggested(agent, QUESTION)
    assert [entry.dialogue for entry in History(shop.database).entries()] == [None]
    assert [reply.sent for reply in Feedback(shop.database).replies("fernwood")] == [None, None]
