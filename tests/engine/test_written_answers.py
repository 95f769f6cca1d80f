"""Bots made from a model-written FAQ alone, and verdicts across a retraining."""

from dataclasses import replace

import pytest

from rasa_precedent import train
from rasa_precedent.calls.backends import Backends
from rasa_precedent.conversation.chat import Chat
from rasa_precedent.engine.review_list import ReviewList
from rasa_precedent.engine.updates import training_set
from rasa_precedent.evaluation.evaluation import Model, evaluate
from rasa_precedent.evaluation.report import page
from rasa_precedent.importers.importing import import_dialogues
from rasa_precedent.store.database import Database
from rasa_precedent.store.reviews import Reviews
from tests.support import tiny
from tests.support.exports import saved
from tests.support.guarding import chat

FAQ = {
    "How long does delivery take?": "Delivery takes 3 to 5 working days from the day your order was shipped.",
    "How do I return something?": "Write to ada.returns@example.com within 30 days. I'll look into it.",
    "Do you have a discount code?": "Use WELCOME10 for 10% off your first order.",
}
FILES = {
    "faq.csv": "question,answer\n" + "".join(f'"{question}","{answer}"\n' for question, answer in FAQ.items()),
    "faq.md": "# FAQ\n\n" + "".join(f"## {question}\n\n{answer}\n\n" for question, answer in FAQ.items()),
}


def conversation(assistant, database):
    return Chat(assistant, assistant.settings, Backends({}), database)


def said(live, text):
    return [(message.text, message.handoff) for message in live.say(text)]


@pytest.mark.parametrize("name", FILES)
def test_three_written_answers_make_a_bot(tmp_path, name):
    assistant = train(list(import_dialogues([saved(tmp_path, name, FILES[name])])), tiny.settings(20))
    live = conversation(assistant, Database("sqlite://"))
    assert said(live, "hello") == [("Hello! How can I help you?", None)]
    for question, answer in FAQ.items():
        assert said(live, question.lower()) == [(answer, None)]
    assert said(live, "thanks!") == [("I'm here if you need anything else.", None)]
    (unknown,) = live.say("which breed of sheep gives your wool?")
    assert unknown.handoff or said(live, "no")[0][1]
    live.say("do I pay to return something late?")
    assert said(live, "thanks!") == [("I'm here if you need anything else.", None)]


@pytest.fixture(scope="module")
def chats():
    postage = ["Postage is $4 on every parcel.", "Postage is $4 on every parcel, Ada."]
    return [
        *(chat("how much is postage?", postage[day % 2], day=day, customer_name="Ada") for day in range(6)),
        *(chat("any discount code?", "Use ALDER10 at checkout.", day=day) for day in range(3)),
        *(chat("how long do I have to return it?", "You can return it within 30 days.", day=day) for day in range(3)),
    ]


def test_verdicts_and_their_undo_outlive_a_retraining(chats):
    database = Database("sqlite://")

    def trained(dialogues):
        assistant = train(training_set(dialogues, database), tiny.settings(20))
        assistant.follow(database)
        return assistant

    def judge(*verdict):
        assert ReviewList(assistant, Reviews(database), "shop", assistant.settings).judge(*verdict)

    assistant = trained(chats)
    judge("Postage is $4 on every parcel.", "reworded", "Postage is $6.")
    judge("Postage is $4 on every parcel.", "blocked")
    judge("Use ALDER10 at checkout.", "blocked")

    assistant = trained([*chats, chat("any discount code?", "Just type ALDER10 in!")])
    assert said(conversation(assistant, database), "any discount code?")[0][1] == "blocked"
    assert said(conversation(assistant, database), "how much is postage?")[0][1] == "blocked"
    judge("Postage is $4 on every parcel.", None)
    assert said(conversation(assistant, database), "how much is postage?") == [("Postage is $6.", None)]


def test_a_written_answer_outranks_older_chats_and_the_report_lists_the_conflict(chats):
    written = chat("Returns", "You can return <b>anything</b> within 60 days.", written=True)
    assistant = train([*chats, written], tiny.settings(20))
    asked = "how long do I have to return it?"
    assert said(conversation(assistant, Database("sqlite://")), asked) == [(written.turns[1].text, None)]

    evaluation = evaluate(Model("tiny", assistant), [replace(chats[0], id="new")], "a test")
    (conflict,) = evaluation.figures["conflicts"]
    old, new = conflict["old"], conflict["new"]
    assert (old["text"], old["times"], old["last_given"]) == ("You can return it within 30 days.", 3, "2026-01-03")
    assert (new["text"], new["written"]) == (written.turns[1].text, True)
    assert "You can return &lt;b&gt;anything" in page(evaluation)
