"""Rasa's SQL tracker store, made to outlast a restart of its database."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from rasa.core import tracker_store
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import Event
from rasa.shared.core.trackers import DialogueStateTracker
from sqlalchemy import func
from sqlalchemy.engine import make_url
from sqlalchemy.exc import DBAPIError, OperationalError
from sqlalchemy.orm import Session, sessionmaker

from rasa_precedent.core.call_rule import DAY
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.plugin import logs
from rasa_precedent.plugin.tracker_rows import TrackerRows
from rasa_precedent.store.sqlite_files import open_file

WAIT_SECONDS = 20.0
_POLL_SECONDS = 0.25
_CLEAN_SECONDS = 3600

T = TypeVar("T")


class SQLTrackerStore(tracker_store.SQLTrackerStore):
    """Takes the settings of Rasa's `type: SQL`, and uses its table. `keep_days` deletes quiet conversations.

    Rasa takes any fault in reading a tracker for a new conversation, even the one stale connection that a restart of
    PostgreSQL leaves behind. This store connects again, and waits a while for a database that is down.
    """

    def __init__(
        self, domain: Domain | None = None, *, keep_days: Any = None, db: str = "rasa.db", **settings: Any
    ) -> None:
        logs.keep_private()
        self.keep_seconds = None if keep_days is None else _days(keep_days) * DAY
        self._cleaned_at = 0.0
        url = make_url(self.get_db_url(settings.get("dialect", "sqlite"), settings.get("host"), db=db))
        on_disk = url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:")
        engine = open_file(url.set(database=str(Path(url.database).absolute()))) if on_disk else None
        super().__init__(domain, db=db, **settings)
        if engine:
            # Rasa's own opens the file anew for each statement, and has readers wait for writers.
            self.engine, self.sessionmaker = engine, sessionmaker(bind=engine)
        # Rasa logs a failed statement, whose parameters are what the customer wrote.
        self.engine.hide_parameters = True

    async def retrieve(self, sender_id: str) -> DialogueStateTracker | None:
        tracker = await _patiently(partial(super().retrieve, sender_id))
        if tracker:
            tracker.was_stored = True
        return tracker

    async def retrieve_full_tracker(self, conversation_id: str) -> DialogueStateTracker | None:
        return await _patiently(partial(super().retrieve_full_tracker, conversation_id))

    async def save(self, tracker: DialogueStateTracker) -> None:
        """Safe to repeat, since each attempt adds only the events that the table lacks."""
        await _patiently(partial(super().save, tracker))
        if self.keep_seconds and time.time() - self._cleaned_at > _CLEAN_SECONDS:
            with suppress(PrecedentError):  # The turn is saved, and the next hour brings another try.
                self.delete_quiet()

    def delete_quiet(self) -> None:
        if self.keep_seconds:
            self._cleaned_at = time.time()
            rows = TrackerRows(self.engine)
            rows.delete(rows.quiet(time.time() - self.keep_seconds))

    def _additional_events(self, session: Session, tracker: DialogueStateTracker) -> Iterator[Event]:
        """A tracker that began while the stored one could not be read is a new session, and not the old one's tail."""
        events = self.SQLEvent
        latest = session.query(func.max(events.timestamp)).filter(events.sender_id == tracker.sender_id).scalar()
        if latest is None and getattr(tracker, "was_stored", False):
            # It was erased during this turn, and saving it would bring all of it back.
            return iter(())
        if latest is None or (tracker.events and tracker.events[0].timestamp > latest):
            return iter(tracker.events)
        return super()._additional_events(session, tracker)


def unwrapped(store: tracker_store.TrackerStore) -> tracker_store.TrackerStore:
    """Without Rasa's wrappers, one of which would hide a store that is down behind one in memory."""
    while inner := vars(store).get("_tracker_store"):
        store = inner
    return store


def _days(value: Any) -> float:
    with suppress(TypeError, ValueError):
        if float(value) > 0:
            return float(value)
    raise PrecedentError(f'endpoints.yml: tracker_store, keep_days: "{value}" is not a number of days above 0.')


async def _patiently(attempt: Callable[[], Awaitable[T]]) -> T:
    deadline = time.monotonic() + WAIT_SECONDS
    while True:
        try:
            return await attempt()
        except DBAPIError as error:
            if not (isinstance(error, OperationalError) or error.connection_invalidated) or time.monotonic() > deadline:
                raise
        await asyncio.sleep(_POLL_SECONDS)
