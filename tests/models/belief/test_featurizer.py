import numpy as np
import pytest

from rasa_precedent import Turn
from tests.support import tiny
from tests.support.tiny import agent, chat


@pytest.mark.parametrize("order", ["AB-0042x", "00731", "Zq-77120B"])
def test_an_unseen_id_is_copied_as_written(order):
    call = tiny.assistant().decide(chat(f"please cancel {order}, my mail is Ada.L+shop@example.com")).call
    assert (call.name, call.args) == ("cancel", {"order": order, "email": "Ada.L+shop@example.com"})


def test_arguments_come_from_several_turns():
    dialogue = chat("please cancel 48213", agent("Which e-mail address?"), "ada@example.com")
    assert tiny.assistant().decide(dialogue).call.args == {"order": "48213", "email": "ada@example.com"}


def test_an_unseen_word_is_copied_and_a_number_keeps_its_type():
    assert tiny.assistant().decide(chat("quote 3 boxes to oban please")).call.args == {"town": "oban", "boxes": 3}


def test_a_known_value_is_given_though_nobody_wrote_it():
    call = tiny.assistant().decide(chat("quote 2 boxes to york please, it is urgent")).call
    assert call.args == {"town": "york", "boxes": 2, "speed": "EXPRESS"}


def test_an_argument_that_nobody_gave_is_missing():
    call = tiny.assistant().arguments(chat("please cancel 48213"), "cancel")
    assert (call.args, call.missing) == ({"order": "48213"}, ("email",))


def test_signatures_tell_required_arguments_from_optional_ones():
    assert tiny.assistant().signatures["quote"] == (("town", "boxes", "speed"), ("town", "boxes"))


def test_advancing_turn_by_turn_gives_the_states_of_the_index():
    assistant = tiny.assistant()
    for dialogue in tiny.dialogues(12):
        trace = assistant.featurizer.trace([assistant.privacy.scrub(dialogue)], assistant.privacy)[0]
        belief, memory = assistant.featurizer.start(), assistant.privacy.memory(dialogue)
        for turn, state in zip(dialogue.turns, trace.states, strict=True):
            np.testing.assert_allclose(belief.vector, state, atol=5e-3)
            memory = memory.read(turn)
            belief = assistant.featurizer.advance(belief, turn, memory)


def test_an_id_at_the_end_of_a_long_message_is_found():
    text = "well, " * 250 + "please cancel 48213, my mail is ada@example.com"
    assert tiny.assistant().arguments(chat(text), "cancel").args["order"] == "48213"


@pytest.mark.parametrize("result", [None, [], {"a": [[{"b": None}]]}, "⟦x", 7, [{"row": n} for n in range(500)]])
def test_any_result_can_be_read(result):
    decision = tiny.assistant().decide(chat("hello", Turn("api", name="unheard_of", result=result)))
    assert 0 <= decision.confidence <= 1
