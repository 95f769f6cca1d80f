import shutil
from collections.abc import Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Browser, Page, expect, sync_playwright

from rasa_precedent.engine.assistant import Assistant
from rasa_precedent.store.database import Database
from tests.support.desk import MemoryHost, Shop, serve
from tests.support.pages import Open


@pytest.fixture(scope="session")
def shared_assistant(demo_bot: Path) -> Assistant:
    return Assistant.load(demo_bot / "models")


@pytest.fixture
def host(shared_assistant: Assistant, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Iterator[MemoryHost]:
    """The demo bot with an empty store and a fresh backend. It forgets what each test teaches it."""
    monkeypatch.setenv("PRECEDENT_SCRATCH", str(tmp_path))
    yield MemoryHost(shared_assistant, Database(f"sqlite:///{tmp_path / 'store.db'}"))
    sources = {precedent.dialogue for precedent in shared_assistant.selector.precedents("fernwood")}
    shared_assistant.forget(source for source in sources if source.startswith(("desk-", "answer-")))
    shared_assistant.guards.follow_reviews([])


@pytest.fixture
def shop(host: MemoryHost) -> Iterator[Shop]:
    with serve(host) as url:
        yield Shop(url, host.database)


@pytest.fixture(scope="module")
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        names = ("chromium", "chromium-browser", "google-chrome", playwright.chromium.executable_path)
        program = next(filter(None, map(shutil.which, names)), None)
        if not program:
            pytest.skip("No Chromium is installed. Install the chromium package, or run `playwright install chromium`.")
        expect.set_options(timeout=30_000)
        yield playwright.chromium.launch(executable_path=program, args=["--disable-background-networking"])


@pytest.fixture
def open_page(browser: Browser) -> Iterator[Open]:
    """Opens a link in a new profile, or in a tab `beside` a page. An error or a breach of the content policy fails."""
    faults: list[str] = []

    def open_page(link: str, width: int = 1280, *, beside: Page | None = None) -> Page:
        context = beside.context if beside else browser.new_context(viewport={"width": width, "height": 800})
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.goto(link)
        return page

    yield open_page
    for context in browser.contexts:
        context.close()
    assert faults == []
