"""What an agent said about one customer does not reach the next, and what they said about the shop does."""

import json
from dataclasses import replace

import pytest

from rasa_precedent import Assistant
from rasa_precedent.engine.review_list import ReviewList
from rasa_precedent.guards import holds
from rasa_precedent.store.database import Database
from rasa_precedent.store.history import History
from rasa_precedent.store.reviews import Reviews
from tests.support.planting import chat

KNEE = "Sorry to hear about your knee operation."
COLLECTED = "Returns can be collected from home for $3."
ASKED = "> I had a knee operation. Can returns be collected?"


@pytest.fixture(scope="module")
def assistant(demo_bot):
    return Assistant.load(demo_bot / "models")


@pytest.fixture
def shop(assistant, request):
    return NewShop(assistant, request.node.name)


class NewShop:
    def __init__(self, assistant, seller):
        self.assistant, self.seller, self.database = assistant, seller, Database("sqlite://")
        assistant.follow(self.database)

    def add(self, *turns, id="chat", **header):
        History(self.database).add([chat(*turns, id=id, seller=self.seller, **header)], self.assistant.privacy)

    def shown(self, question="Can returns be collected?"):
        decision = self.assistant.decide(chat(f"> {question.removeprefix('> ')}", seller=self.seller))
        return {reply.text: reply.hold for reply in decision.suggestions if reply.source}

    def review(self):
        return ReviewList(self.assistant, Reviews(self.database), self.seller, self.assistant.completed)


@pytest.mark.parametrize(
    ("question", "personal", "general"),
    [
        (ASKED, KNEE, COLLECTED),
        (
            "> How do I change my name?",
            "Good luck with the divorce.",
            "You can change the account name under Settings.",
        ),
        ("> Do gift cards expire?", "You still have 41 on yours.", "Gift cards never expire."),
        ("> Can I use a code twice?", "I've made you a new one, ZK4TW.", "Codes are one to a customer."),
        ("> When is the deadline?", "The deadline for your booking is 4pm.", ""),
        ("> Do you gift wrap?", "My colleague Zorblax will call you.", "Gift wrapping is $2 an item."),
        ("> Was kostet die Abholung?", "Alles Gute für Ihre Knieoperation.", "Die Abholung kostet 3 Euro."),
        ("> ¿Caducan las tarjetas?", "En la suya quedan 41 euros.", "Las tarjetas regalo no caducan."),
        ("> Combien coûte un retour ?", "Bon courage pour votre divorce.", "Les retours coûtent 3 euros."),
        ("> Quanto custa o frete?", "Parabéns pela sua gravidez!", "O frete custa 3 euros."),
        ("> 可以上门取件吗？", "祝您膝盖手术顺利。", "上门取件每单3元。"),
        ("> Ile kosztuje zwrot?", "Przykro mi z powodu operacji kolana.", ""),
    ],
)
@pytest.mark.parametrize("first", [True, False])
def test_only_the_general_sentence_is_reused(shop, question, personal, general, first):
    shop.add(question, f"{personal} {general}" if first else f"{general} {personal}")
    assert list(shop.shown(question)) == [general] * bool(general)


@pytest.mark.parametrize(
    "fact", ["Express delivery costs $17.43.", "We open at 7:30am on Saturdays.", "The Harper desk comes in oak."]
)
def test_a_fact_said_once_to_a_known_customer_survives(shop, fact):
    shop.add("> I'm ada@example.com, order 48213. One question on your range.", fact)
    assert list(shop.shown("One question on your range.")) == [fact]


@pytest.mark.parametrize(
    ("reply", "kept"),
    [
        ("Returns are free for 60 days, and good luck with your divorce!", ["Returns are free for 60 days."]),
        ("Because your husband is in hospital, returns are free for 60 days.", []),
        ("Your husband is in hospital. So returns are free for 60 days.", []),
        ("Hello there. Your husband's parcel is at the hospital.", []),
    ],
)
def test_what_is_left_must_be_true_and_an_answer_without_the_rest(shop, reply, kept):
    shop.add("> Are returns free?", reply)
    assert list(shop.shown("Are returns free?")) == kept


def test_a_personal_message_before_the_answer_does_not_take_its_place(shop):
    shop.add(ASKED, KNEE, COLLECTED)
    assert shop.shown() == {COLLECTED: None}


def test_a_written_answer_is_general_as_it_stands(shop):
    shop.add("> A relative has died", "We are sorry for your loss.", written=True)
    assert list(shop.shown("A relative has died")) == ["We are sorry for your loss."]


def test_a_one_off_offer_is_suggested_as_one(shop):
    shop.add("> Der Versand ist zu teuer", "Ausnahmsweise übernehme ich den Versand.")
    assert shop.shown("Der Versand ist zu teuer") == {"Ausnahmsweise übernehme ich den Versand.": holds.CONCESSION}


def test_only_different_customers_bear_a_sentence_out(shop):
    def told(emails):
        chats = [chat(f"> {email}", ASKED, f"{KNEE} {COLLECTED}", seller=shop.seller) for email in emails]
        shop.assistant.add(replace(one, id=str(number)) for number, one in enumerate(chats))
        return KNEE in "".join(shop.shown())

    assert not told(["ada@example.com"] * 3)
    assert told(["ada@example.com", "ben@example.com", "cy@example.com"])
    shop.assistant.forget(["2"], shop.seller)
    assert list(shop.shown()) == [COLLECTED]


def test_a_doubtful_sentence_waits_for_approval(shop):
    question, answer = "Ile kosztuje zwrot?", "Zwrot kosztuje 3 euro."
    shop.add(f"> {question}", answer)
    assert shop.shown(question) == {}
    assert [row.text for row in shop.review().search(state="pending")] == [answer]
    shop.review().judge(answer, "approved")
    assert shop.shown(question) == {answer: None}
    shop.review().judge(answer, None)
    assert shop.shown(question) == {}


def test_neither_the_review_page_nor_the_generator_gets_what_is_personal(shop):
    shop.add(ASKED, f"{KNEE} {COLLECTED}")
    review = shop.review()
    page = json.dumps([review.describe(row) for row in review.answers])
    assert COLLECTED in page and "Can returns be collected?" in page and "knee" not in page
    prompt = shop.assistant.prompt(chat("> Can returns be collected?", seller=shop.seller))
    assert [precedent.answers for precedent in prompt.precedents] == [(COLLECTED,)]


def test_a_model_with_no_judge_is_judged_when_it_is_opened(assistant, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    with monkeypatch.context() as before:
        before.setattr(assistant.guards, "judge", None)
        assistant.add([chat(ASKED, f"{KNEE} {COLLECTED}", seller="older")])
    assistant.save(tmp_path / "model")
    (tmp_path / "model/privacy/judge.safetensors").unlink()
    for _ in ("judged", "from the cache"):
        assert [one.template for one in Assistant.load(tmp_path / "model").selector.precedents("older")] == [COLLECTED]


@pytest.mark.parametrize(
    ("question", "general"),
    [
        ("How long does delivery take?", True),
        ("Do you sell hammocks?", True),
        ("运费是多少？", True),
        ("My wife is in hospital, can I pay later?", False),
        ("Where is order ⟦id⟧?", False),
        ("", False),
    ],
)
def test_which_questions_may_be_shown(assistant, question, general):
    assert assistant.privacy.is_general_question(question) == general


def test_no_stand_in_is_left_to_be_taken_for_a_fact(assistant):
    told = chat(
        "> I live at 12 Mill Lane, Ely", "> my address is Rose Cottage, Wendlebury", "We deliver to Wendlebury."
    )
    for _ in range(20):
        template = assistant.privacy.scrub(assistant.privacy.pseudonymise(told)).texts[-1]
        assert template in ("", "We deliver to ⟦private:address⟧.", "We deliver to ⟦private:name⟧.")
