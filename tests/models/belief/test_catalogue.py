from collections import Counter

import pytest
from rasa_precedent.models.belief.catalogue import Catalogue, Use, squash

from rasa_precedent.models.belief.typos import Typos


def learn(*uses):
    return Catalogue.learn(Counter(use.call for use in uses), uses, Catalogue())


def use(dialogue, value, *, copied=False, personal=False):
    return Use(dialogue, "book", "what", value, copied, personal)


@pytest.mark.parametrize(("first", "second"), [("7PM", "7 pm"), ("59.00", "59"), ("St. Ives", "st ives")])
def test_spellings_of_one_value_squash_alike(first, second):
    assert squash(first) == squash(second)


def test_a_decimal_point_tells_amounts_apart():
    assert squash("59.50") != squash("5950")


def test_known_values_are_those_that_agents_supply_for_several_customers():
    uses = [use(1, "Gold"), use(2, "gold"), use(3, "Gold"), use(4, "once"), use(5, "said", copied=True)]
    assert learn(*uses, use(6, "said", copied=True)).values == ["Gold"]


def test_a_personal_value_is_never_known():
    assert learn(use(1, "Dana", personal=True), use(2, "Dana"), use(3, "x"), use(4, "x")).values == ["x"]


def test_further_training_keeps_every_number():
    first = learn(use(1, "a"), use(2, "a"))
    later = [Use(n, "pay", "how", "card", False, False) for n in range(2)]
    grown = Catalogue.learn(Counter(pay=2), later, first)
    assert (grown.calls, grown.values, grown.args) == (["book", "pay"], ["a", "card"], ["what", "how"])


def test_typos_are_mended_and_words_and_ids_are_left():
    typos = Typos(["refund", "order", "show"])
    text = "Refnud my ordr, snow or not: refnud@example.com ordr-7"
    assert typos.text(text) == "refund my order, snow or not: refnud@example.com ordr-7"
