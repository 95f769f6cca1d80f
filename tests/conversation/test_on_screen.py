"""A typed yes counts only for the confirmation that was on the customer's screen."""

import pytest

from tests.support.scripted import CANCEL


@pytest.mark.parametrize("on_screen", ["", "/greet", "confirm:aaaaaaaaaa"])
@pytest.mark.parametrize("answer", ["yes", "ok"])
def test_a_yes_typed_before_the_confirmation_was_showing_gets_it_again(shop, chat, answer, on_screen):
    chat.say(CANCEL, on_screen="")
    (again,) = chat.say(answer, on_screen=on_screen)
    assert "48213" in again.text and shop.done == []

    chat.say(answer, on_screen=again.buttons[0].payload)
    assert shop.done == [("cancel", "48213")]


def test_a_yes_typed_under_one_confirmation_does_not_answer_the_next(shop, chat):
    (first,) = chat.say(CANCEL)
    chat.say("sorry, I meant 48214", on_screen=first.buttons[0].payload)
    (again,) = chat.say("yes", on_screen=first.buttons[0].payload)
    assert "48214" in again.text and again.buttons and shop.done == []


def test_a_no_counts_whatever_was_showing(shop, chat):
    (asked,) = chat.say(CANCEL)
    assert [message.wording for message in chat.say("no", on_screen="")] == ["declined"]
    chat.say(asked.buttons[0].payload)
    assert shop.done == []


def test_a_button_names_its_own_confirmation(shop, chat):
    (asked,) = chat.say(CANCEL)
    chat.say(asked.buttons[0].payload, on_screen="")
    assert shop.done == [("cancel", "48213")]
