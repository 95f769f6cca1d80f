import pytest

from rasa_precedent.core.precedent import Neighbour, Precedent
from rasa_precedent.models.selector.agreement import Ranking
from rasa_precedent.models.selector.diversity import absorbing_walk, coverage

VOTES = {
    "Purple is back in stock.": 0.22,
    "May I have your order number?": 0.2,
    "May I have your order number, please?": 0.19,
    "May I please have your order number?": 0.18,
    "One of our vans broke down.": 0.21,
}


def ranking(votes=VOTES):
    return Ranking([Neighbour(Precedent(t, 0, "s", "", (t,), 0), weight, 0) for t, weight in votes.items()])


def test_the_reply_that_most_neighbours_agree_with_beats_the_nearest():
    assert "order number" in ranking().candidates[0].precedent.template


def test_a_unanimous_vote_has_full_agreement():
    assert ranking({"Yes.": 1.0}).candidates[0].agreement == pytest.approx(1)


@pytest.mark.parametrize("order", [absorbing_walk, coverage])
def test_suggestions_do_not_repeat_the_first_in_other_words(order):
    own, shown = ranking(), []
    order(own, 0, lambda number: shown.append(own.candidates[number].precedent.template) or True, 2)
    assert set(shown) == {"Purple is back in stock.", "One of our vans broke down."}


@pytest.mark.parametrize("order", [absorbing_walk, coverage])
def test_each_candidate_is_offered_once_when_all_are_stopped(order):
    offered = []
    order(ranking(), None, lambda number: offered.append(number) or False, 5)
    assert sorted(offered) == [0, 1, 2, 3, 4]


def test_of_two_wordings_with_the_same_words_the_one_in_the_neighbours_order_wins():
    votes = {"e d c b a": 0.21, "a b c d e": 0.2, "a x b x c x d x e": 0.195, "a y b y c y d y e": 0.195}
    assert ranking(votes).candidates[0].precedent.template == "a b c d e"
