import pytest

from rasa_precedent.core.precedent import Neighbour
from rasa_precedent.core.prompt import Prompt
from rasa_precedent.models.chg.generator_settings import CHGSettings
from rasa_precedent.models.chg.pairs import PairHistory
from tests.support.history import precedent


def test_a_repeated_wording_pools_its_votes_and_takes_one_place():
    neighbours = [
        Neighbour(precedent("post?", "Two days.", dialogue="a"), 0.4, 0.9),
        Neighbour(precedent("delivery?", "A week.", dialogue="b"), 0.3, 0.8),
        Neighbour(precedent("shipping?", "A week.", dialogue="c"), 0.3, 0.7),
    ]
    pairs = PairHistory(CHGSettings()).pairs(Prompt("shop", [], neighbours))
    assert [(pair.dialogue, pair.votes) for pair in pairs] == [
        ("b", pytest.approx((0.6,))),
        ("a", pytest.approx((0.4,))),
    ]


def test_a_long_run_of_answers_keeps_the_one_that_was_found():
    found = Neighbour(precedent("post?", "One.", "Two.", "Three.", "Four.", answer=3), 1.0, 0.9)
    [pair] = PairHistory(CHGSettings(answers=2)).pairs(Prompt("shop", [], [found]))
    assert (pair.answers, pair.votes) == (("Three.", "Four."), (0.0, 1.0))


PAST = (
    precedent("q", "old", dialogue="old", product="coat", topic="size", time=1.0),
    precedent("q", "new", dialogue="new", product="coat", topic="size", time=3.0),
    precedent("q2", "new too", dialogue="new", product="coat", topic="size", time=3.0),
    precedent("q", "older", dialogue="older", product="coat", topic="size", time=0.5),
    precedent("q", "hat", dialogue="hat", product="hat", topic="size", time=4.0),
    precedent("q", "refund", dialogue="refund", product="coat", topic="refund", time=4.0),
    precedent("q", "itself", dialogue="itself", product="coat", topic="size", time=5.0),
    precedent("q", "future", dialogue="future", product="coat", topic="size", time=6.0),
)


def whole(history, neighbours=(), precedents=PAST, **header):
    prompt = Prompt("shop", [], neighbours, dialogue="itself", time=5.0, precedents=precedents, **header)
    return [pair.answers[0] for pair in history.pairs(prompt)]


@pytest.fixture
def history():
    return PairHistory(CHGSettings(history="dialogues", dialogues=2))


def test_whole_dialogues_are_the_latest_earlier_ones_with_the_same_product_and_topic(history):
    assert whole(history, product="coat", topic="size") == ["new", "new too", "old"]


def test_a_live_dialogue_takes_the_topic_of_its_nearest_neighbour(history):
    assert whole(history, [Neighbour(PAST[5], 1.0, 1.0)], product="coat") == ["refund"]


def test_a_new_product_falls_back_on_the_topic(history):
    assert whole(history, product="scarf", topic="size") == ["hat", "new", "new too"]


def test_whole_dialogues_follow_a_change_of_history(history):
    whole(history, product="coat", topic="size")
    assert whole(history, precedents=PAST[3:], product="coat", topic="size") == ["older"]
