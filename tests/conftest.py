"""The demo shop, trained once and shared by every test, and how the tests are shared between two processes."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

import hypothesis
import pytest
from filelock import FileLock

import rasa_precedent
from rasa_precedent.engine.archive import MANIFEST
from rasa_precedent.engine.model_files import newest
from rasa_precedent.engine.project import read_settings
from rasa_precedent.plugin.servers import QUIET, Servers, free_port
from rasa_precedent.store.database import Database
from rasa_precedent.store.handoffs import presence
from rasa_precedent.store.history import History
from tests.support.bots import ROOT, copy_bot, run
from tests.support.desk import Shop
from tests.support.postgres import postgres

os.environ.update(QUIET)
hypothesis.settings.register_profile("untimed", deadline=None, suppress_health_check=[hypothesis.HealthCheck.too_slow])
hypothesis.settings.load_profile("untimed")

SERVED = ("tests/live/", "tests/web/", "tests/plugin/test_babi.py")
"""One of two processes trains the demo and runs these. The other runs the rest, and needs the demo last."""


def pytest_make_parametrize_id(val: object, argname: str) -> str | None:
    """Both processes must find the same names, and the bytes of an archive hold the time."""
    return argname if isinstance(val, bytes) else None


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """Each process gets the same tests in the same order every time, so that no result depends on chance."""
    files = {item.path for item in items if "demo_bot" in item.fixturenames}
    items.sort(key=lambda item: item.path in files)
    for item in items:
        item.add_marker(pytest.mark.xdist_group("served" if item.nodeid.startswith(SERVED) else "rest"))
        if "demo_bot" in item.fixturenames:
            item.add_marker("demo")


@pytest.fixture(scope="session")
def demo_bot(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The demo project after one real `rasa train`. Copy it with `copy_bot` before changing anything.

    `PRECEDENT_TEST_BOT` names a demo project that is trained already, to run a few tests without the wait.
    """
    if not (trained := os.environ.get("PRECEDENT_TEST_BOT")):
        own = tmp_path_factory.getbasetemp()
        shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
        trained = shared / "trained-demo"
        with FileLock(shared / "demo.lock"):
            if not trained.exists():
                run("precedent", "init", trained, cwd=shared)
                run("rasa", "train", cwd=trained)
        assert any(trained.glob("models/*.tar.gz")), "The demo's training failed in the other process."
    return copy_bot(Path(trained), tmp_path_factory.mktemp("demo") / "bot")


@pytest.fixture(scope="session")
def demo_model(demo_bot: Path, tmp_path_factory: pytest.TempPathFactory) -> Path:
    """Unpacked, which makes it quicker to load."""
    folder = tmp_path_factory.mktemp("model")
    run("tar", "-xzf", newest(demo_bot / "models"), cwd=folder)
    return next(folder.rglob(MANIFEST)).parent


@pytest.fixture
def demo_assistant(demo_model: Path) -> "rasa_precedent.Assistant":
    return rasa_precedent.Assistant.load(demo_model)


@pytest.fixture(scope="session")
def live_bot(demo_bot: Path, tmp_path_factory: pytest.TempPathFactory) -> Iterator[Servers]:
    """Real servers on a copy of the demo: `.folder`, `.rasa.url` and `.actions.url`.

    `tests/support/faults.py` can make the backend misbehave.
    """
    bot = copy_bot(demo_bot, tmp_path_factory.mktemp("live") / "bot")
    shutil.copy(ROOT / "tests/support/faults.py", bot / "actions")
    with (bot / "credentials.yml").open("a") as credentials:
        credentials.write("\nsocketio: {session_persistence: true}\n")
    with Servers(bot, free_port()) as servers:
        yield servers


@pytest.fixture
def live_shop(live_bot: Servers) -> Iterator[Shop]:
    """The channel in real Rasa. Other tests share that server, so it keeps no agent and nothing that it learnt."""
    database = Database(read_settings(live_bot.folder).store_url)
    yield Shop(live_bot.rasa.url, database)
    with database.write() as connection:
        connection.execute(presence.delete())
    History(database).forget(entry.id for entry in History(database).entries() if entry.origin == "desk")


@pytest.fixture(scope="session")
def corpora() -> Path:
    """The folder of public corpora, which are not part of the repository."""
    folder = os.environ.get("PRECEDENT_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("PRECEDENT_DATA does not name a folder of corpora")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def postgres_url() -> Iterator[str]:
    with postgres() as url:
        yield url
