import random
from collections import Counter

import pytest

from rasa_precedent.models.selector.answer_groups import AnswerGroups
from rasa_precedent.text.sentence_vectors.encoder import SentenceEncoder


@pytest.fixture(scope="module")
def sentences():
    return SentenceEncoder.named("sentence-transformers/all-MiniLM-L6-v2", ["what is the price of the hat"])


def grouped(sentences, *templates):
    return AnswerGroups.empty(sentences.size).updated(Counter(templates), sentences.encode)


@pytest.mark.parametrize(
    "pair",
    [
        ("Express delivery is $12.", "For $12 we can send it by express delivery."),
        ("You have 30 days to return it.", "Returns are accepted within 30 days."),
        ("Gift cards never expire.", "⟦name⟧, our gift cards never expire!"),
    ],
)
def test_replies_that_say_the_same_are_one_answer(sentences, pair):
    assert list(grouped(sentences, *pair).wordings(pair[1])) == list(pair)


@pytest.mark.parametrize(
    "pair",
    [
        ("Yes, we ship to Canada.", "No, we do not ship to Canada."),
        ("You have 30 days to return it.", "You have 14 days to return it."),
        ("Yes, we ship to Canada.", "Yes, we ship to Mexico."),
        ("The shop is open on Sundays.", "The shop is closed on Sundays."),
        ("Express delivery is $12.", "Gift wrap is $12."),
        ("See shop.example/returns for that.", "See shop.example/refunds for that."),
    ],
)
def test_replies_whose_facts_or_polarity_differ_are_kept_apart(sentences, pair):
    assert len(grouped(sentences, *pair).by_leader) == 2


def test_replies_with_one_link_have_one_destination_unless_every_reply_has_it(sentences):
    replies = ["Sorry! Write to us: shop.example/dm", "Our team can look, at shop.example/dm", "We open at 9."]
    assert len(set(grouped(sentences, *replies).destinations)) == 2
    assert len(set(grouped(sentences, *(f"{reply} shop.example/home" for reply in replies)).destinations)) == 2


def test_through_any_additions_and_removals_an_answer_has_one_value_and_all_its_wordings(sentences):
    chance, frames = random.Random(0), ["Postage is ${}.", "postage is ${}!", "The postage is ${}."]
    values = {frame.format(value): value for frame in frames for value in range(3, 9)}
    groups = AnswerGroups.empty(sentences.size)
    for _ in range(20):
        templates = chance.sample(list(values), chance.randint(1, len(values)))
        groups = groups.updated(Counter(templates), sentences.encode)
        for template in templates:
            assert set(groups.wordings(template)) == {own for own in templates if values[own] == values[template]}
