import json

import pytest

from rasa_precedent import Assistant, Turn
from tests.support import salon
from tests.support.tiny import agent

FOUND = ("find a salon in york", Turn("api", name="search", args={"town": "york"}, result=salon.rows("york")))
OFFERED = (*FOUND, agent("There is Cut Above."))


def request(*turns, name="book"):
    return salon.assistant().deliberate(salon.live(*turns)).plan.request(name)


@pytest.mark.parametrize(("said", "day"), [("on Wednesday", "2031-06-04"), ("on the 5th", "2031-06-05")])
def test_dates_count_from_the_start_and_values_take_the_backends_form(said, day):
    args = request(*OFFERED, f"book it {said} at 4 pm for three people").call.args
    assert args == {"branch": "B100", "day": day, "time": "16:00", "people": 3}


def test_a_default_is_supplied_and_nothing_else_is_guessed():
    found = request(*OFFERED, "book it")
    assert found.missing == ("day", "time")
    assert (found.arguments["people"].value, found.arguments["people"].source) == (2, None)


def test_the_row_that_was_offered_last_gives_a_field_that_nobody_said():
    found = request(*OFFERED, "any other?", agent("There is Fringe Works."), "book it on Monday at 2 pm")
    assert (found.arguments["branch"].value, found.arguments["branch"].source) == ("B101", 4)


def test_each_value_has_its_source_and_a_later_one_corrects_it():
    confirm = Turn("agent", name="book", act="confirm", by="bot")
    found = request(*OFFERED, "book it on Monday at 2 pm", confirm, "no, 17:00")
    assert [found.arguments[name][::2] for name in ("day", "time")] == [("2031-06-02", 3), ("17:00", 5)]
    assert found.arguments["time"].certainty > 0.5


def test_a_message_that_answers_nothing_gives_no_value():
    assert request("I need a haircut", agent("Which town are you in?"), "I don't know", name="search").missing == (
        "town",
    )


def test_replies_are_known_by_what_they_ask_for():
    asked = salon.assistant().featurizer.asked
    assert asked("Which day suits you?", "book")["day"] > 0.5 > asked("Which day suits you?", "book")["time"]
    assert max(asked("See you there.", "book").values()) < 0.5


def test_a_procedure_shows_its_order_and_what_it_branches_on():
    procedures = {procedure.kind: procedure for procedure in salon.assistant().featurizer.procedures}
    (search,) = procedures["booking"].steps
    assert (search.call, [step.call for step in search.then]) == ("search", ["book"])
    (check,) = procedures["voucher"].steps
    assert {step.call: step.when for step in check.then} == {
        "notify_manager": ("state=lapsed",),
        None: ("state=valid",),
    }


def test_the_model_keeps_no_customers_value_and_decides_alike_once_loaded(tmp_path):
    salon.assistant().save(tmp_path)
    kept = json.dumps(
        [json.loads(path.read_text()) for path in (tmp_path / "featurizer/request").glob("*.json")]
    ).lower()
    codes = [turn.args["code"].lower() for own in salon.dialogues() for turn in own.turns if "code" in turn.args]
    assert [code for code in codes if code in kept] == []
    dialogue = salon.live(*OFFERED, "book it on Friday at 1 pm")
    assert Assistant.load(tmp_path).decide(dialogue) == salon.assistant().decide(dialogue)


@pytest.mark.parametrize(("said", "day"), [("on August 5th", "2031-08-05"), ("on the 5th of July", "2031-07-05")])
def test_a_part_of_a_date_is_no_date_though_the_transcripts_have_only_such_parts(said, day):
    assert request(*OFFERED, f"book it {said} at 4 pm").call.args.get("day", day) == day
