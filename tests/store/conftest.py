from collections.abc import Iterator

import pytest

from rasa_precedent.store.database import Database
from tests.support.postgres import restore


@pytest.fixture(params=["sqlite", "postgresql"])
def url(request, tmp_path) -> str:
    """An empty store of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/new/store.db"
    address = request.getfixturevalue("postgres_url")
    restore(address)
    return address


@pytest.fixture
def database(url) -> Iterator[Database]:
    database = Database(url)
    yield database
    database.close()
