"""What is learned about intents, on a shop that is not the demo."""

import pytest

from rasa_precedent import Assistant, Turn
from rasa_precedent.engine.deed_evidence import DeedEvidence
from tests.support import salon

SEARCH = Turn("api", name="search", args={"town": "Bath"})
OFFERED = ("find a salon in bath", SEARCH, salon.agent("There is Cut Above."))


def wanting(*turns, assistant=None):
    return DeedEvidence((assistant or salon.assistant()).reader, salon.live(*turns).turns)


@pytest.mark.parametrize("text", ["book it on Monday at 2 pm", "please book that one"])
def test_a_request_is_evidence(text):
    assert wanting(*OFFERED, text).allows("book")


@pytest.mark.parametrize(
    "text", ["did you book it already?", "what happens if I book", "don't book yet", "email me the receipt for Monday"]
)
def test_a_question_a_refusal_or_another_request_is_none(text):
    assert not wanting(*OFFERED, text).allows("book")


def test_a_request_holds_while_its_details_come():
    assert wanting(*OFFERED, "book it", salon.agent("On which day?"), "Monday").allows("book")


def test_a_request_that_this_shop_has_no_call_for_goes_to_a_person():
    chat = salon.chat([])
    chat.say("email me the receipt for order 70412")
    assert chat.handoff == "no_call"


def test_a_saved_model_wants_the_same(tmp_path):
    salon.assistant().save(tmp_path)
    assert Assistant.load(tmp_path).reader.scores("book it") == pytest.approx(
        salon.assistant().reader.scores("book it")
    )
