import pytest
from rasa.core.channels.channel import UserMessage
from rasa.core.channels.telegram import TelegramInput
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActiveLoop, BotUttered
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_precedent.plugin import domain_names as names
from rasa_precedent.plugin.connectors.connector import NonMessage
from rasa_precedent.plugin.connectors.non_messages import is_for_host
from rasa_precedent.plugin.connectors.reception import chosen_payload
from rasa_precedent.plugin.connectors.vendors import Telegram, connector_of
from rasa_precedent.plugin.identity import Identity, sealed


def asked(name, when, response=names.CONFIRM):
    buttons = [{"title": answer, "payload": f"{answer} to {name}"} for answer in ("yes", "no")]
    return BotUttered("Shall I?", {"buttons": buttons}, {"utter_action": response}, when)


def after(*events):
    return DialogueStateTracker.from_events("c", list(events))


@pytest.mark.parametrize(
    ("text", "payload"),
    [("1", "yes to a"), ("１", "yes to a"), ("1\ufe0f\u20e3", "yes to a"), ("2)", "no to a")]
    + [(text, None) for text in ("3", "11", "1 moment", "1?", ".1", "-1", "", None)],
)
def test_only_a_bare_number_of_a_choice_is_one(text, payload):
    assert chosen_payload(text, after(asked("a", 10)), typed_at=11) == payload


def test_a_number_answers_what_had_been_asked_when_it_came():
    tracker = after(asked("a", 10), BotUttered("Done.", timestamp=20), asked("b", 30), asked("c", 40, "utter_hosts"))
    answers = [chosen_payload("1", tracker, when) for when in (5, 15, 25, 35, 45)]
    assert answers == [None, "yes to a", None, "yes to b", None]


@pytest.mark.parametrize(
    ("kind", "text", "form", "intents", "expected"),
    [
        ("attachment", "https://files.example/1", "photo_form", [], True),
        ("attachment", "https://files.example/1", None, [], False),
        ("attachment", "/locationData{'Latitude': 1}", None, ["locationData"], True),
        ("start", "/start offer", None, ["start"], True),
        ("start", "/start", None, [], False),
        ("edit", "/start", "photo_form", ["start"], False),
    ],
)
def test_the_host_bot_gets_what_it_can_use_but_no_edit(kind, text, form, intents, expected):
    domain = Domain.from_dict({"intents": intents})
    assert is_for_host(UserMessage(text), NonMessage(kind), after(ActiveLoop(form)), domain) == expected


def test_a_subclass_of_a_stock_channel_is_that_channel_and_chooses_the_seller():
    class Own(TelegramInput):
        def get_metadata(self, request):
            return Identity(seller="kestrel").metadata()

    channel = Own("1:test", "shop_bot", "")
    assert isinstance(connector_of(channel), Telegram)
    assert Identity().after(sealed(channel.get_metadata(None)), trust_metadata=False).seller == "kestrel"
