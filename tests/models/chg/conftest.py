import pytest

from rasa_precedent.models.threads import one_thread
from tests.support import generating


@pytest.fixture
def generator():
    return generating.generator()


@pytest.fixture(autouse=True)
def _as_when_serving():
    with one_thread():
        yield
