"""Bringing the store's changes to a running assistant, and to the next training."""

import hashlib
import json
import threading
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Protocol

from rasa_precedent.core.dialogue import UNNAMED_SELLER, Dialogue, ids_by_seller
from rasa_precedent.guards.guards import Guards
from rasa_precedent.store.changes import latest_revision
from rasa_precedent.store.database import Database
from rasa_precedent.store.history import History
from rasa_precedent.store.reviews import Reviews


class Follower(Protocol):
    """What takes in the store's changes."""

    guards: Guards
    default_seller: str

    def add(self, dialogues: Iterable[Dialogue]) -> None: ...

    def forget(self, ids: Iterable[str], seller: str | None = None) -> None: ...


class Updates:
    """Follows one store on behalf of one assistant."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._revision = 0
        self._lock = threading.Lock()

    def apply(self, assistant: Follower) -> bool:
        """Applies what has changed since the last time, and says whether anything had. If not, it is one query."""
        with self._lock:
            revision = latest_revision(self._database)
            if revision == self._revision:
                return False
            # A store that was restored from a backup has gone back in time.
            after = self._revision if revision > self._revision else 0
            entries = History(self._database, assistant.default_seller).entries(after=after)
            for seller, ids in ids_by_seller((one.seller, one.id) for one in entries if not one.dialogue).items():
                assistant.forget(ids, seller)
            added = (replace(entry.dialogue, seller=entry.seller) for entry in entries if entry.dialogue)
            assistant.add([dialogue for dialogue in added if not assistant.guards.knows(dialogue)])
            assistant.guards.follow_reviews(Reviews(self._database).all(ended=True))
            self._revision = revision
            return True


def training_set(dialogues: Sequence[Dialogue], database: Database, default: str | None = None) -> list[Dialogue]:
    """The transcripts without what was forgotten, and with what was added. `default` is the default seller."""
    default = default or UNNAMED_SELLER
    entries = History(database, default).entries()
    masked = {(entry.seller, entry.id) for entry in entries}
    kept = [one for one in dialogues if masked.isdisjoint({(one.seller or default, one.id), (None, one.id)})]
    return kept + [entry.dialogue for entry in entries if entry.dialogue]


def fingerprint(database: Database) -> str:
    """Changes whenever `training_set` would. It does not create the store."""
    state = [(one.seller, one.id, one.dialogue and one.dialogue.stamp) for one in History(database).entries()]
    return hashlib.sha256(json.dumps(state).encode()).hexdigest()
