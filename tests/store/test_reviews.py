import pytest

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.store.changes import latest_revision
from rasa_precedent.store.database import Database
from rasa_precedent.store.reviews import Reviews, reply_id


def test_a_seller_has_one_verdict_on_a_reply_however_it_is_punctuated(database):
    reviews = Reviews(database)
    reviews.approve("fernwood", "Postage is $5.")
    reviews.reword("fernwood", "postage is $5!", "Hi ⟦name⟧, postage is $6.")
    reviews.block("kestrel", "Postage is $5.")
    assert {key: (review.verdict, review.wording) for key, review in reviews.of("fernwood").items()} == {
        reply_id("Postage is $5."): ("reworded", "Hi ⟦name⟧, postage is $6.")
    }
    assert [reviews.undo("fernwood", "Postage is $5.") for _ in range(3)] == [True, True, False]
    assert [review.seller for review in reviews.all()] == ["kestrel"]
    assert latest_revision(database) == 6


def verdicts(reviews):
    return {review.template: (review.verdict, review.wording, review.time) for review in reviews.all()}


def test_each_undo_restores_what_was_there_before(database):
    reviews, states = Reviews(database), []
    for step in (
        lambda: reviews.approve("shop", "A"),
        lambda: reviews.reword("shop", "A", "B", also=["A, again"]),
        lambda: reviews.reword("shop", "A", "C", also=["A, again"]),
        lambda: reviews.block("shop", "A", also=["A, again", "A once more"]),
    ):
        states.append(verdicts(reviews))
        step()
        step()
    for before in reversed(states):
        assert reviews.undo("shop", "A", also=["A, again", "A once more"])
        assert verdicts(reviews) == before
    assert {(review.wording, bool(review.ended)) for review in reviews.all(ended=True)} == {("B", True), ("C", True)}


def test_an_erased_rewording_is_gone_even_from_under_a_block(database):
    reviews = Reviews(database)
    reviews.reword("shop", "A", "B")
    reviews.block("shop", "A")
    reviews.erase(reviews.all(ended=True)[0])
    assert [review.verdict for review in reviews.all(ended=True)] == ["blocked"]


def test_approving_erases_no_rewording_and_lifts_no_block(database):
    reviews = Reviews(database)
    reviews.reword("shop", "A", "B")
    reviews.block("shop", "C")
    before = verdicts(reviews)
    reviews.approve("shop", "A", also=["C", "D"])
    assert verdicts(reviews)["D"][0] == "approved"
    reviews.undo("shop", "A", also=["C", "D"])
    assert verdicts(reviews) == before


@pytest.mark.parametrize(
    ("wording", "message"),
    [
        (" ", "is empty"),
        ("See ⟦email⟧", "cannot fill. Use ⟦id:order⟧, ⟦name⟧"),
        ("⟦name", "not closed"),
        ("x" * 10_001, "limit"),
    ],
)
def test_a_wording_that_could_not_be_sent_is_refused(wording, message):
    with pytest.raises(PrecedentError, match=message):
        Reviews(Database("sqlite://")).reword("shop", "Order ⟦id:order⟧ is on its way.", wording)
