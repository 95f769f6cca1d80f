"""A small generator, for tests of models that training gave none."""

from functools import cache

from rasa_precedent.models.chg.generator import CHGGenerator
from rasa_precedent.models.chg.generator_settings import CHGSettings
from tests.support.history import examples

SIZES = {"hidden_size": 32, "embedding_size": 32, "batch_size": 16}


@cache
def generator():
    """It has seen four questions, all in English. Shared, so not to be changed."""
    trained = CHGGenerator(CHGSettings(**SIZES))
    trained.train(examples(300), examples(32, seed=1))
    return trained
