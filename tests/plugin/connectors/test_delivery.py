import asyncio

import pytest
from rasa.core.channels.channel import CollectingOutputChannel, InputChannel, OutputChannel

from rasa_precedent.plugin import domain_names as names
from rasa_precedent.plugin.connectors.connector import Connector
from rasa_precedent.plugin.connectors.delivery import Delivery
from rasa_precedent.store.database import Database
from rasa_precedent.store.outbox import Outbox

BUTTONS = [{"title": "Yes, please", "payload": "a"}, {"title": "No", "payload": "b"}]


class Narrow(Connector):
    characters, characters_beside_buttons, title_characters = 60, 40, 5


class TextOnly(OutputChannel):
    def __init__(self, refuses=()):
        self.texts, self.refuses = [], refuses

    async def send_text_message(self, recipient_id, text, **_):
        if text in self.refuses:
            raise ConnectionError(text)
        self.texts.append(text)


@pytest.fixture
def outbox():
    return Outbox(Database("sqlite://"))


def deliver(output, outbox, text, buttons=None, response=names.CONFIRM):
    message = {"text": text, "buttons": buttons, "utter_action": response}
    asyncio.run(Delivery(Narrow(InputChannel()), output, outbox).send_response("c", message))
    return output


def send_held(output, outbox):
    asyncio.run(Delivery(Narrow(InputChannel()), output, outbox).send_held("c", outbox.held("c")))
    return output


def test_the_buttons_are_on_the_last_part_within_their_own_limits(outbox):
    first, last = deliver(
        CollectingOutputChannel(), outbox, "This is a long question. Shall I go on with it?", BUTTONS
    ).messages
    assert first == {"recipient_id": "c", "text": "This is a long question."}
    assert (last["text"], last["buttons"]) == (
        "Shall I go on with it?",
        [{"title": "Yes,…", "payload": "a"}, BUTTONS[1]],
    )


def test_numbered_choices_count_towards_the_limit(outbox):
    assert deliver(TextOnly(), outbox, "It is paid. Shall I go on?", BUTTONS).texts == [
        "It is paid.",
        "Shall I go on?\n1. Yes, please\n2. No",
    ]


def test_the_host_bots_responses_go_out_as_rasa_sends_them(outbox):
    texts = deliver(TextOnly(), outbox, "x" * 100, BUTTONS, "utter_ask_size").texts
    assert texts == ["x" * 100, "1: Yes, please (a)", "2: No (b)"]


def test_nothing_overtakes_a_refused_part_and_nothing_is_sent_twice(outbox, caplog):
    assert deliver(TextOnly(refuses=["private"]), outbox, "one\n\nprivate\n\nthree").texts == ["one"]
    assert "ConnectionError" in caplog.text and "private" not in caplog.text
    assert [send_held(TextOnly(), outbox).texts for _ in range(2)] == [["private", "three"], []]


def test_what_is_refused_again_is_kept_and_holds_up_nothing_else(outbox):
    deliver(None, outbox, "one")
    deliver(None, outbox, "two")
    assert send_held(TextOnly(refuses=["one"]), outbox).texts == ["two"]
    assert [held.message["text"] for held in outbox.held("c")] == ["one"]


def test_a_message_kept_in_the_earlier_form_is_delivered(outbox):
    outbox.hold("c", old := {"recipient_id": "c", "text": "Hello."})
    assert send_held(CollectingOutputChannel(), outbox).messages == [old]
