import random
from pathlib import Path

import pytest

from benchmarks.new_sellers.asking import LANGUAGES, measure, sellers
from rasa_precedent import Assistant
from rasa_precedent.core.dialogue import Turn
from rasa_precedent.store.database import Database
from rasa_precedent.store.history import History
from tests.support.guarding import chat


@pytest.mark.parametrize("language", LANGUAGES)
def test_sellers_added_to_the_demo_get_their_own_facts_and_nobody_elses(demo_assistant, language):
    scores = measure(demo_assistant, "tuning-common", language, count=3)
    assert scores["own_fact"] >= {"en": 95, "zh": 85}[language]
    assert scores["foreign_fact"] == 0
    assert scores["unknown_handed_over"] >= 85


def test_chats_added_to_a_large_history_are_quoted_for_their_own_questions_only(demo_assistant):
    def decide(question):
        return demo_assistant.decide(chat(question, seller="fernwood"))

    news = {
        "have you got any hammocks": ("Do you sell hammocks?", "Hammocks arrive in May."),
        "do you do embroidered initials?": ("Can you embroider my initials?", "Embroidery is $9 a letter."),
        "can the packaging be recycled": ("Is your packaging recyclable?", "Our boxes are recycled card."),
    }
    plea, favour = "The postage seems rather steep, how much is it?", "Just this once, postage is on us."
    usual = decide("How much is postage?").reply.text
    database = Database("sqlite://")
    demo_assistant.follow(database)
    History(database).add(
        [chat(*pair, seller="fernwood") for pair in (*news.values(), (plea, favour))], demo_assistant.privacy
    )
    for asked, (_, answer) in news.items():
        assert (decide(asked).reply.text, decide(asked).handoff) == (answer, None)
    assert (decide(plea).reply.text, decide(plea).handoff) == (usual, None)
    assert {reply.text: reply.hold for reply in decide(plea).suggestions}[favour] == "concession"


def test_a_new_seller_finishes_its_answer_borrows_requests_and_hands_over_the_rest(demo_assistant):
    (seller,) = sellers("tuning-common", "en", 1, random.Random(0))
    wrap = ("Do you gift wrap?", "We wrap everything in linen.", Turn("agent", "It adds $7 to the order."))
    demo_assistant.add([*seller.chats, chat(*wrap, seller=seller.name)])

    def decide(*turns):
        return demo_assistant.decide(chat(*turns, seller=seller.name))

    asked = "can you wrap it as a present"
    assert decide(asked).reply.text == wrap[1]
    assert decide(asked, wrap[1]).reply.text == wrap[2].text
    assert decide(asked, *wrap[1:]).kind == "listen"
    request = decide("I want to cancel my order")
    assert (request.handoff, request.reply.source, "order" in request.reply.text) == (None, None, True)
    assert decide("Who won the football last night?").handoff == "no_history"


def test_a_seller_whose_chats_are_about_nothing_hands_a_question_over():
    assistant = Assistant.load(Path(__file__).parents[1] / "formats/model-1.tar.gz")
    assistant.add([chat("hello", "Hi there!", seller="quiet")])
    assert assistant.decide(chat("how long is the warranty?", seller="quiet")).handoff
