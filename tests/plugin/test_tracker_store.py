import asyncio

from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, SessionStarted, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_precedent.plugin.tracker_store import SQLTrackerStore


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
