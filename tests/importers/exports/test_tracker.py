import asyncio

from sqlalchemy.engine import make_url

from tests.support.exports import imported, script
from tests.support.postgres import postgres


def test_what_rasa_itself_stored_in_postgresql():
    from rasa.core.tracker_store import SQLTrackerStore
    from rasa.shared.core.events import ActionExecuted, BotUttered, SessionStarted, UserUttered
    from rasa.shared.core.trackers import DialogueStateTracker

    with postgres() as url:
        address = make_url(url)
        place = {"host": address.host, "port": address.port, "db": address.database}
        store = SQLTrackerStore(dialect="postgresql", username=address.username, password=address.password, **place)
        for name in ("007", "008"):
            events = [SessionStarted(), UserUttered(f"I am {name}"), ActionExecuted("utter_hi"), BotUttered("Hi.")]
            asyncio.run(store.save(DialogueStateTracker.from_events(name, events)))
        assert script(imported(url)) == {name: [f"C: I am {name}", "A: Hi."] for name in ("007", "008")}
