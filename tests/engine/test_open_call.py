import pytest

from rasa_precedent import Turn
from rasa_precedent.core.call_rule import CallRule
from rasa_precedent.core.request import Request
from rasa_precedent.engine.open_call import OpenCall, open_call, revised

RULE = CallRule(args={"arrive": "date", "leave": "date", "guests": "number", "note": "optional text"})
STAY = {"arrive": "2031-06-02", "leave": "2031-06-05", "guests": "2"}
CONFIRM = Turn("agent", name="book", args=STAY, act="confirm")


def after(message, asks=""):
    args = {name: value for name, value in STAY.items() if name != asks}
    return revised(OpenCall("book", args, asks, True), RULE, message, Request("book"), bool)


@pytest.mark.parametrize(
    ("message", "changes"),
    [("no, 3", {"guests": "3"}), ("no, 2031-06-03, 2031-06-08", {"arrive": "2031-06-03", "leave": "2031-06-08"})],
)
def test_a_value_goes_to_the_argument_of_its_type(message, changes):
    assert after(message) == STAY | changes


def test_a_value_that_suits_two_arguments_has_both_asked_for():
    assert after("no, 2031-06-04") == {"guests": "2"}
    assert after("2031-06-04", asks="leave") == STAY | {"leave": "2031-06-04"}


@pytest.mark.parametrize("message", ["is breakfast served before 9?", "I don't know", "thanks", "no, 2"])
def test_a_question_or_an_evasion_gives_no_value(message):
    assert after(message) is None and after(message, asks="note") is None


def test_a_call_is_open_until_the_bot_says_something_else():
    message, dropped = Turn("customer", "3"), Turn("agent", act="dropped")
    assert open_call([CONFIRM, message]) == ("book", STAY, "", True)
    assert not open_call([CONFIRM, Turn("customer", act="no"), dropped, message]).waits
    assert open_call([CONFIRM, message, Turn("agent", "Breakfast is at 8."), message]) is None
