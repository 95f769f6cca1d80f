"""What the conductor leaves in the store, so that the desk drops no customer."""

import time

import pytest

from rasa_precedent.core.call_rule import DAY
from rasa_precedent.store.chats import Chats
from tests.support.scripted import POSTAGE, Shop, names, talk


def with_agent(shop):
    """A conversation that an agent has, in which nothing is left to answer."""
    chat = shop.chat()
    chat.say("hi")
    shop.handoffs.take(chat.id, "fernwood", "agent")
    shop.handoffs.note_answered(chat.id)
    return chat


def test_a_message_that_is_handed_over_is_unanswered_after_the_handoff_has_ended(shop, chat):
    chat.say("a human, please")
    shop.handoffs.release(chat.id)
    assert talk(chat, "what is the postage?") == [POSTAGE]
    assert list(shop.handoffs.unanswered("fernwood")) == [chat.id]


def test_a_message_that_the_bot_leaves_to_an_agent_is_unanswered(shop):
    chat = with_agent(shop)
    assert (chat.poll(), shop.handoffs.unanswered("fernwood")) == ([], {})
    assert chat.say("also I was charged twice") == []
    assert list(shop.handoffs.unanswered("fernwood")) == [chat.id]


@pytest.mark.parametrize(("mode", "answers"), [("auto", [POSTAGE]), ("suggest", [])])
def test_a_question_that_is_open_when_the_conversation_is_given_back_is_answered_once(tmp_path, mode, answers):
    shop = Shop(tmp_path, sellers={"fernwood": mode})
    chat = with_agent(shop)
    assert talk(chat, "what is the postage?") == []
    shop.handoffs.release(chat.id)
    assert (names(chat.poll()), chat.poll()) == (answers, [])


@pytest.mark.parametrize("new_session", [True, False])
def test_a_customer_who_returns_after_ten_days_counts_in_that_week(shop, chat, new_session):
    chat.say("a human, please")
    shop.skew = 10 * DAY
    week = time.time() + 3 * DAY
    assert Chats(shop.database).automated("fernwood", week) == (0, 0)
    if new_session:
        chat.restart()
    chat.say("what is the postage?")
    assert Chats(shop.database).automated("fernwood", week) == (1, 1)
    assert Chats(shop.database).automated("fernwood", 0) == (0, 1)
