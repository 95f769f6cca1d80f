import pytest

from rasa_precedent.models.chg.generator import CHGGenerator
from rasa_precedent.models.chg.generator_settings import CHGSettings
from rasa_precedent.models.threads import one_thread
from tests.support.history import examples


@pytest.fixture(scope="session")
def generator():
    """A generator that has seen four questions, all in English."""
    trained = CHGGenerator(CHGSettings(hidden_size=32, embedding_size=32, batch_size=16))
    trained.train(examples(300), examples(32, seed=1))
    return trained


@pytest.fixture(autouse=True)
def _as_when_serving():
    with one_thread():
        yield
