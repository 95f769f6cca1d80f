from collections.abc import Iterator
from pathlib import Path

import pytest

from rasa_precedent.engine.assistant import Assistant
from rasa_precedent.store.database import Database
from tests.support.desk import MemoryHost, Shop, serve


@pytest.fixture(scope="session")
def shared_assistant(demo_bot: Path) -> Assistant:
    return Assistant.load(demo_bot / "models")


@pytest.fixture
def host(shared_assistant: Assistant, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[MemoryHost]:
    """The demo bot with an empty store and a fresh backend. It forgets what each test teaches it."""
    monkeypatch.setenv("PRECEDENT_SCRATCH", str(tmp_path))
    yield MemoryHost(shared_assistant, Database(f"sqlite:///{tmp_path / 'store.db'}"))
    sources = {precedent.dialogue for precedent in shared_assistant.selector.precedents("fernwood")}
    shared_assistant.forget(source for source in sources if source.startswith("desk-"))
    shared_assistant.guards.follow_reviews([])


@pytest.fixture
def shop(host: MemoryHost) -> Iterator[Shop]:
    with serve(host) as url:
        yield Shop(url, host.database)
