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
    assert [reviews.clear("fernwood", "Postage is $5.") for _ in range(2)] == [True, False]
    assert [review.seller for review in reviews.all()] == ["kestrel"]
    assert latest_revision(database) == 5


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
