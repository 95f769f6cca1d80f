import pytest

from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.engine.filing import filed, matter_of
from rasa_precedent.text.sentence_vectors.encoder import SentenceEncoder

QUESTION, ANSWER = "C: do you do alterations?", "A: We take up hems for $12."
WOOL, WOOL_ANSWER = "C: is the wool organic?", "A: All our wool is organic."
PERSON = "C: I want a person"


def refiled(lines):
    turns = (
        Turn("customer" if line[0] == "C" else "agent", line[3:], by="bot" if line[0] == "B" else None)
        for line in lines
    )
    dialogue = filed(
        Dialogue("1", tuple(turns)), lambda turn: turn.role == "agent" and not turn.by, SentenceEncoder({})
    )
    return [f"{'B' if turn.by else turn.role[0].upper()}: {turn.text}" for turn in dialogue.turns]


@pytest.mark.parametrize(
    ("message", "matter"),
    [
        ("I want a person", ""),
        ("that's not what I asked, get me a human", ""),
        ("hello?", ""),
        ("ok thanks", ""),
        ("转人工", ""),
        ("my throw is pilling, I want to talk to a human", "my throw is pilling"),
        ("can I talk to a human about alterations?", "can I talk to a human about alterations?"),
        ("48213", "48213"),
    ],
)
def test_the_matter_of_a_message(message, matter):
    assert matter_of(message) == matter


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([QUESTION, PERSON, ANSWER], [QUESTION, ANSWER]),
        ([QUESTION, "B: Exchanges are free.", PERSON, "C: hello?", ANSWER], [QUESTION, ANSWER]),
        ([QUESTION, PERSON, "A: Hello!", "C: hi", ANSWER], [QUESTION, "A: Hello!", ANSWER]),
        (
            [QUESTION, WOOL, WOOL_ANSWER, "A: Alterations cost $12."],
            [QUESTION, "A: Alterations cost $12.", WOOL, WOOL_ANSWER],
        ),
        ([QUESTION, WOOL, WOOL_ANSWER, PERSON, ANSWER], [WOOL, WOOL_ANSWER, QUESTION, ANSWER]),
    ],
)
def test_an_answer_follows_its_question(lines, expected):
    assert refiled(lines) == expected


@pytest.mark.parametrize(
    "lines",
    [
        [PERSON, "A: Hello, how can I help?", QUESTION, ANSWER, "C: thanks", "A: You're welcome!"],
        [WOOL, "B: All our wool is organic.", QUESTION, ANSWER],
        [QUESTION, "A: Is it a pair of trousers?", "C: yes", ANSWER],
    ],
)
def test_a_conversation_in_order_stays_as_it_is(lines):
    assert refiled(lines) == lines
