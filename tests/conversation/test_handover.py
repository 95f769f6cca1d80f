import threading
from dataclasses import replace

import pytest

from rasa_precedent.conversation import webhook
from rasa_precedent.store.modes import Modes
from tests.support.loopback import json_server
from tests.support.scripted import CANCEL, POSTAGE, Shop, names, reply, talk

QUESTION = "what is the postage?"


def test_with_no_agent_there_the_bot_says_so_and_carries_on(shop, chat):
    (told,) = chat.say("get me a human")
    assert told.text == (
        "That needs a person, and no agent is available right now. You can reach us at help@fernwood.example. "
        "I can still help with other questions."
    )
    assert [(handoff.reason, handoff.status) for handoff in shop.handoffs.queue()] == [("person", "unattended")]
    assert talk(chat, QUESTION) == [POSTAGE]


def test_a_handoff_is_told_once_and_the_bot_is_silent_until_released(shop, chat):
    shop.handoffs.present("fernwood", "agent")
    assert talk(chat, "who won the cup last year?") == ["handoff"]
    assert [handoff.reason for handoff in shop.handoffs.queue("fernwood")] == ["off_topic"]
    assert talk(chat, QUESTION) == []
    chat.restart()
    assert talk(chat, QUESTION) == []
    assert shop.handoffs.release(chat.id)
    assert talk(chat, QUESTION) == [POSTAGE]


def test_another_sellers_agent_does_not_count(shop, chat):
    shop.handoffs.present("kestrel", "agent")
    assert talk(chat, "get me a human") == ["no_agent"]


def test_the_bot_returns_after_the_time_limit(tmp_path):
    shop = Shop(tmp_path, handoff={"agents": "always", "timeout": 60})
    chat = shop.chat()
    chat.say("get me a human")
    shop.skew = 61
    assert talk(chat, QUESTION) == ["handoff_expired", POSTAGE]


def test_taking_over_ends_an_open_confirmation(shop, chat):
    chat.say(CANCEL)
    shop.handoffs.take(chat.id, "fernwood", "agent")
    assert talk(chat, "yes") == []
    shop.handoffs.release(chat.id)
    chat.say("yes")
    assert shop.done == []


def test_a_request_for_a_person_wins_over_an_open_question(chat):
    assert talk(chat, CANCEL, "I want a human") == ["no_agent"]
    assert talk(chat, "move 48213 ada@example.com", "I want a human") == ["no_agent"]


def test_a_promise_that_nothing_follows_is_owned_up_to(shop, chat):
    shop.assistant.override = lambda dialogue: len(dialogue.turns) == 1 and reply("One moment while I check.")
    assert talk(chat, "could you check something for me?") == ["One moment while I check.", "broken_promise"]
    assert chat.handoff == "broken_promise"


def test_an_answer_that_has_not_helped_is_not_given_again(shop, chat):
    again = replace(reply(POSTAGE), handoff="repeating")
    shop.assistant.override = lambda dialogue: len(dialogue.turns) == 3 and again
    assert talk(chat, "postage", "postage") == ["no_agent"]
    assert chat.handoff == "repeating"


def test_the_webhook_gets_the_reason_and_the_transcript(tmp_path, monkeypatch):
    monkeypatch.setenv("PRECEDENT_WEBHOOK_TOKEN", "secret")
    with json_server() as (url, requests):
        assert talk(Shop(tmp_path, handoff={"webhook": url}).chat(), "hi", "a human please") == ["handoff"]
        headers, body = requests.get(timeout=30)
    assert (headers["Authorization"], body["reason"], body["seller"]) == ("Bearer secret", "person", "fernwood")
    assert [turn["text"] for turn in body["transcript"]["turns"]] == ["hi", "Hello!", "a human please"]


def test_a_webhook_that_keeps_failing_does_not_leave_the_customer_in_silence(tmp_path, monkeypatch):
    monkeypatch.setattr(webhook, "PAUSES", (0, 0))
    with json_server(500) as (url, requests):
        chat = Shop(tmp_path, handoff={"webhook": url}).chat()
        chat.say("a human please")
        for thread in threading.enumerate():
            if thread.name == "precedent-webhook":
                thread.join()
    assert requests.qsize() == 2
    assert talk(chat, QUESTION) == ["handoff_expired", POSTAGE]


def test_in_suggest_mode_the_model_sends_nothing(tmp_path):
    shop = Shop(tmp_path, sellers={"fernwood": "suggest"})
    shop.handoffs.present("fernwood", "agent")
    chat = shop.chat()
    assert [names(chat.say(text)) for text in (QUESTION, CANCEL)] == [["handoff"], []]
    assert [turn.text for turn in chat.conductor.view(chat.situation).turns] == [QUESTION, CANCEL]
    assert talk(shop.chat(seller="kestrel"), QUESTION) == [POSTAGE]


@pytest.mark.parametrize(("approved", "told"), [(True, POSTAGE), (False, "no_agent")])
def test_the_desk_can_limit_a_seller_to_approved_replies(shop, chat, approved, told):
    Modes(shop.database, shop.settings.seller_mode).set("fernwood", "approved")
    shop.assistant.override = lambda dialogue: len(dialogue.turns) == 1 and reply(POSTAGE, approved=approved)
    assert talk(chat, QUESTION) == [told]
