import random

import numpy as np
import pytest

from rasa_precedent import Dialogue, Turn, train
from rasa_precedent.core.precedent import Precedent
from rasa_precedent.models.selector.queries import ReplyStage
from rasa_precedent.models.selector.ranker import Ranker, telling_chats, trust
from rasa_precedent.models.selector.seller_index import IndexBuilder
from tests.support import tiny

LETTERS = "abcdefghijklmnopqrstuvwxyz"


def shop(seed, answers=30):
    """Each answer has words of its own. A question has some of those, some of its neighbour's, and some noise."""
    chance = random.Random(seed)
    words = [["".join(chance.choices(LETTERS, k=7)) for _ in range(6)] for _ in range(answers + 16)]

    def chat(number, name):
        own, other = chance.sample(words[number], chance.randint(1, 3)), chance.choice(words[:answers])
        question = " ".join([*own, *chance.sample(other, chance.randint(0, 2))]) + "?"
        return Dialogue(name, (Turn("customer", question), Turn("agent", f"The fee is ${number + 10}.")), "shop")

    past = [chat(number % answers, f"past-{number}") for number in range(10 * answers)]
    return past, [chat(chance.randrange(answers + 16), f"new-{number}") for number in range(600)]


@pytest.fixture(scope="module")
def asked():
    past, new = shop(0)
    assistant = train(past, tiny.settings(5))
    decisions = [assistant.decide(dialogue.before(1), suggest=False) for dialogue in new]
    right = [bool(own.reply and own.reply.text == one.turns[1].text) for own, one in zip(decisions, new, strict=True)]
    return decisions, np.array(right)


def test_about_the_stated_share_of_answers_is_wrong_though_a_third_of_the_questions_have_none(asked):
    decisions, right = asked
    sent = np.array([decision.handoff is None for decision in decisions])
    assert sent.mean() > 0.1
    assert 1 - right[sent].mean() < 0.2


def test_confidence_is_the_chance_of_being_right(asked):
    decisions, right = asked
    confidence = np.array([decision.confidence for decision in decisions])
    for band in (confidence < 0.4, confidence >= 0.4):
        assert confidence[band].mean() == pytest.approx(right[band].mean(), abs=0.12)


def test_a_stricter_rate_never_lowers_the_threshold():
    chance = np.random.default_rng(0)
    for count in (0, 3, 500):
        ranker = Ranker(spread=np.column_stack([chance.random(count), np.ones(count)]))
        thresholds = [ranker.least_confidence(wrong, 200) for wrong in (0.01, 0.05, 0.15, 0.4, 1)]
        assert thresholds == sorted(thresholds, reverse=True)
        assert thresholds[0] > 0.95


def test_written_answers_hold_the_weights_for_questions_near_their_start():
    def chats(stage, written):
        builder = IndexBuilder()
        for number in range(60 + written):
            past = Precedent(str(number), 1, "shop", f"question {number}", ("Yes.",), 0, written=number >= 60)
            builder.add(past, np.zeros(1), np.ones(1))
        return telling_chats(builder.index(), stage)

    assert chats(ReplyStage.QUESTION, 0) == chats(ReplyStage.CONTEXT, 40) == 60
    assert trust(chats(ReplyStage.QUESTION, 40)) == pytest.approx(0.25)
