import random

import pytest

from rasa_precedent import Assistant, Dialogue, train
from rasa_precedent.core.options import Options
from rasa_precedent.core.prompt import Draft
from tests.support import tiny

WORDS = [
    "thanks",
    "hello",
    "sorry",
    "sure",
    "great",
    "welcome",
    "please",
    "lovely",
    "okay",
    "certainly",
    "gladly",
    "indeed",
]


class Parrot:
    """Writes the nearest reply, and so is never better than retrieval."""

    Settings = Options
    trained = 0

    def __init__(self, settings):
        self.settings = settings

    def train(self, examples, held_back, previous):
        Parrot.trained += 1

    def write(self, prompt):
        return [Draft(near.precedent.template, 0.5) for near in prompt.neighbours[:1]]

    def save(self, folder):
        pass

    def load(self, folder):
        pass


def chatty(count, replies):
    draw = random.Random(0)
    said = (
        [(tiny.customer("hi"), tiny.agent(" ".join(draw.sample(WORDS, 4)))) for _ in range(replies)]
        for _ in range(count)
    )
    return [Dialogue(f"d{number}", sum(pairs, ()), "alder") for number, pairs in enumerate(said)]


@pytest.fixture
def trained(caplog, monkeypatch, tmp_path):
    monkeypatch.setattr(Parrot, "trained", 0)

    def run(dialogues, **settings):
        with caplog.at_level("INFO", "rasa_precedent"):
            train(dialogues, tiny.settings(2, generator=f"{__name__}.Parrot", **settings)).save(tmp_path)
        return Assistant.load(tmp_path)

    return run


def test_no_generator_is_trained_for_agents_who_repeat_themselves(trained, caplog):
    assistant = trained(tiny.dialogues(40))
    assert (assistant.generator, Parrot.trained) == (None, 0)
    assert "100% of the replies repeat another word for word" in caplog.text
    assert assistant.decide(tiny.chat("how much is postage")).suggestions


def test_none_is_trained_where_nothing_could_show_its_worth(trained, caplog):
    assert (trained(chatty(10, 1)).generator, Parrot.trained) == (None, 0)
    assert "too few dialogues" in caplog.text


def test_one_that_gains_nothing_is_left_out(trained, caplog):
    assert (trained(chatty(30, 8)).generator, Parrot.trained) == (None, 1)
    assert "no better replies than retrieval" in caplog.text


def test_chg_policy_always_has_one(trained):
    assert trained(tiny.dialogues(20), always_generate=True).generator
    assert Parrot.trained == 1
