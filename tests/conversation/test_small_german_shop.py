"""A shop with 60 chats, nearly all about orders, and 40 written answers."""

import pytest

from benchmarks.languages.shop import LanguageShop, backends
from rasa_precedent import read_transcripts, train
from rasa_precedent.conversation.chat import Chat
from rasa_precedent.engine.project import read_settings
from rasa_precedent.store.database import Database


@pytest.fixture(scope="module")
def assistant(tmp_path_factory):
    bot = tmp_path_factory.mktemp("german") / "bot"
    LanguageShop("de").write_project(bot, "retrieval")
    return train(read_transcripts(bot / "data/transcripts"), read_settings(bot))


@pytest.fixture
def chat(assistant, tmp_path):
    return Chat(assistant, assistant.settings, backends(["43662"]), Database(f"sqlite:///{tmp_path}/store.db"))


@pytest.fixture
def say(chat):
    return lambda text: " ".join(said.text for said in chat.say(text))


def test_a_greeting_is_not_taken_for_a_farewell(say):
    assert "helfen" in say("Hallo")


def test_a_written_answer_is_not_drowned_by_the_usual_question_for_the_order(say):
    assert "Hinter der Gärtnerei" in say("Wo kann ich bei euch parken?")
    assert "Bestellnummer" not in say("Kann ich meine Schere bei euch schleifen lassen?")


def test_a_typed_yes_cancels(say, chat):
    assert "Soll ich die Bestellung stornieren" in say("Bitte Bestellung 43662 stornieren, E-Mail anke12@example.com")
    say("Ja, bitte")
    assert [turn.ok for turn in chat.dialogue.turns if turn.role == "api" and turn.name == "cancel_order"] == [True]
