"""Rasa's SQL tracker store, made to outlast a restart of its database."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from typing import Any, TypeVar

from rasa.core import tracker_store
from rasa.shared.core.events import Event
from rasa.shared.core.trackers import DialogueStateTracker
from sqlalchemy import func
from sqlalchemy.exc import DBAPIError, OperationalError
from sqlalchemy.orm import Session

WAIT_SECONDS = 20.0
_POLL_SECONDS = 0.25

T = TypeVar("T")


class SQLTrackerStore(tracker_store.SQLTrackerStore):
    """Takes the settings of Rasa's `type: SQL`, and uses its table.

    Rasa takes any fault in reading a tracker for a new conversation, even the one stale connection that a restart of
    PostgreSQL leaves behind. This store connects again, and waits a while for a database that is down.
    """

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Rasa logs a failed statement, whose parameters are what the customer wrote.
        self.engine.hide_parameters = True

    async def retrieve(self, sender_id: str) -> DialogueStateTracker | None:
        return await _patiently(partial(super().retrieve, sender_id))

    async def retrieve_full_tracker(self, conversation_id: str) -> DialogueStateTracker | None:
        return await _patiently(partial(super().retrieve_full_tracker, conversation_id))

    async def save(self, tracker: DialogueStateTracker) -> None:
        """Safe to repeat, since each attempt adds only the events that the table lacks."""
        await _patiently(partial(super().save, tracker))

    def _additional_events(self, session: Session, tracker: DialogueStateTracker) -> Iterator[Event]:
        """A tracker that began while the stored one could not be read is a new session, and not the old one's tail."""
        events = self.SQLEvent
        latest = session.query(func.max(events.timestamp)).filter(events.sender_id == tracker.sender_id).scalar()
        if latest is None or (tracker.events and tracker.events[0].timestamp > latest):
            return iter(tracker.events)
        return super()._additional_events(session, tracker)


async def _patiently(attempt: Callable[[], Awaitable[T]]) -> T:
    deadline = time.monotonic() + WAIT_SECONDS
    while True:
        try:
            return await attempt()
        except DBAPIError as error:
            if not (isinstance(error, OperationalError) or error.connection_invalidated) or time.monotonic() > deadline:
                raise
        await asyncio.sleep(_POLL_SECONDS)
