from random import Random

from rasa_precedent.engine.training.intent_examples import _retold
from rasa_precedent.lang import get_language
from rasa_precedent.models.request.clause_intents import STANCES

ASKED = ["can you please book a table for two at eight", "for two people at eight tonight", "please book it"]


def test_only_a_detailed_request_is_retold_and_never_as_a_request():
    retold = dict(_retold(get_language("en"), ASKED, Random(0)))
    assert retold and set(retold.values()) <= set(STANCES)
    assert all("a table for two at eight" in text and "please" not in text for text in retold)


def test_a_language_with_no_frames_retells_nothing():
    assert not list(_retold(get_language("zh"), ASKED, Random(0)))
