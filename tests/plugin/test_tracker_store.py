import asyncio
import stat
import time

import pytest
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, SessionStarted, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.plugin.tracker_store import SQLTrackerStore
from tests.support.postgres import restore


def begun(*texts):
    events = [ActionExecuted("action_session_start"), SessionStarted(), *map(UserUttered, texts)]
    return DialogueStateTracker.from_events("c", events)


def said(reading):
    return [event.text for event in asyncio.run(reading).events if isinstance(event, UserUttered)]


def test_a_tracker_is_continued_and_one_begun_afresh_is_a_new_session(tmp_path):
    store = SQLTrackerStore(Domain.empty(), host=f"sqlite:///{tmp_path}/trackers.db")
    asyncio.run(store.save(begun("refund 1")))
    tracker = asyncio.run(store.retrieve("c"))
    tracker.update(UserUttered("ada@example.com"))
    for _ in range(2):
        asyncio.run(store.save(tracker))
    assert said(store.retrieve("c")) == ["refund 1", "ada@example.com"]

    asyncio.run(store.save(begun("refund 2")))

    assert said(store.retrieve("c")) == ["refund 2"]
    assert said(store.retrieve_full_tracker("c")) == ["refund 1", "ada@example.com", "refund 2"]


def test_its_file_is_private_and_its_folder_is_made(tmp_path):
    asyncio.run(SQLTrackerStore(Domain.empty(), db=f"{tmp_path}/new/trackers.db").save(begun("hello")))
    assert {stat.S_IMODE(file.stat().st_mode) for file in (tmp_path / "new").iterdir()} == {0o600}


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_only_with_keep_days_are_quiet_conversations_deleted(kind, tmp_path, request):
    url = f"sqlite:///{tmp_path}/trackers.db"
    if kind == "postgresql":
        restore(url := request.getfixturevalue("postgres_url"))
    store = SQLTrackerStore(Domain.empty(), host=url)
    for name, days_ago in (("quiet", [5, 3]), ("back", [5, 1])):
        events = [UserUttered("hello", timestamp=time.time() - days * 86400) for days in days_ago]
        asyncio.run(store.save(DialogueStateTracker.from_events(name, events)))
    assert sorted(asyncio.run(store.keys())) == ["back", "quiet"]

    asyncio.run(SQLTrackerStore(Domain.empty(), host=url, keep_days="2").save(begun("hello")))

    assert sorted(asyncio.run(store.keys())) == ["back", "c"]
    assert said(store.retrieve("back")) == ["hello", "hello"]


@pytest.mark.parametrize("days", [0, -1, "a month", [30]])
def test_keep_days_must_be_a_number_of_days(days):
    with pytest.raises(PrecedentError, match="tracker_store, keep_days"):
        SQLTrackerStore(Domain.empty(), db=":memory:", keep_days=days)
