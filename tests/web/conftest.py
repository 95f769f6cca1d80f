from collections.abc import Iterator
from pathlib import Path

import pytest

from rasa_precedent.engine.assistant import Assistant
from rasa_precedent.engine.project import read_settings
from rasa_precedent.plugin.servers import Servers
from rasa_precedent.store.database import Database
from rasa_precedent.store.handoffs import presence
from rasa_precedent.store.history import History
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


@pytest.fixture
def live_shop(live_bot: Servers) -> Iterator[Shop]:
    """The channel in real Rasa. Other tests share that server, so it keeps no agent and nothing that it learnt."""
    database = Database(read_settings(live_bot.folder).store_url)
    yield Shop(live_bot.rasa.url, database)
    with database.write() as connection:
        connection.execute(presence.delete())
    History(database).forget(entry.id for entry in History(database).entries() if entry.origin == "desk")
