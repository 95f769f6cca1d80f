import pytest

from rasa_precedent import Turn
from rasa_precedent.core.call_rule import CallRule
from rasa_precedent.core.request import ArgumentValue, Request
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


TABLE = {"city": "Leeds", "place": "Limon"}


def after_table(message, args=TABLE, asks="", **tracked):
    request = Request("book", {name: ArgumentValue(value, 0.9, 1) for name, value in tracked.items()})
    return revised(
        OpenCall("book", args, asks, True), CallRule(args=dict.fromkeys(TABLE, "text")), message, request, bool
    )


def test_a_bare_name_is_taken_whole():
    assert after_table("No, Limon Rotisserie") == TABLE | {"place": "Limon Rotisserie"}
    assert after_table("Mister Jiu's", {"city": "Leeds"}, "place", place="Mister")["place"] == "Mister Jiu's"
    assert after_table("In York", {"place": "Limon"}, "city", city="York")["city"] == "York"


def test_a_name_that_suits_two_arguments_has_both_asked_for():
    assert after_table("No, Great Clips") == {}
    assert after_table("No, Great Clips", {"place": "Limon"}) == {"place": "Great Clips"}
    assert after_table("Many Thanks") is None


def test_an_answer_is_taken_from_the_argument_that_held_it_by_mistake():
    assert after_table("Pacific Catch", {"city": "Pacific Catch"}, "place") == {"place": "Pacific Catch"}


def test_the_tracker_does_not_guess_which_of_two_dates_a_bare_one_replaces():
    guess = Request("book", {"arrive": ArgumentValue("2031-06-04", 0.9, 1)})
    assert revised(OpenCall("book", STAY, "", True), RULE, "no, 2031-06-04", guess, bool) == {"guests": "2"}
