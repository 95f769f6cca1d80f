"""Dialogues added or forgotten since the transcripts were written."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timezone
from typing import TYPE_CHECKING, Any, Literal

from sqlalchemy import Column, Index, Integer, String, Table, Text, func, select
from sqlalchemy.engine import Connection

from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.importers.jsonl import parse_dialogue
from rasa_precedent.store.changes import next_revision
from rasa_precedent.store.data_subject import DataSubject, value_digests
from rasa_precedent.store.database import Database, metadata

if TYPE_CHECKING:
    from rasa_precedent.privacy import Privacy

Origin = Literal["added", "desk"]

history = Table(
    "precedent_history",
    metadata,
    Column("id", Text, nullable=False),
    # Empty for a dialogue that names no seller. Null where the id is forgotten for every seller.
    Column("seller", Text),
    Column("revision", Integer, nullable=False, index=True),
    # The rest is null once the dialogue is forgotten.
    Column("origin", String(16)),
    Column("dialogue", Text),
    Column("unchecked", Text),
    Column("value_digests", Text),
    Index("precedent_history_key", "id", "seller", unique=True),
)

_BATCH = 500


@dataclass(frozen=True)
class HistoryEntry:
    """What the store knows of one seller's id. A forgotten one has no dialogue."""

    id: str
    seller: str | None = None
    """None where the id is forgotten for every seller."""
    dialogue: Dialogue | None = None
    origin: Origin | None = None


class History:
    """The stored part of the sellers' history. It outlives retraining, and holds stand-ins for personal values.

    An id belongs to a seller. `default_seller` is the one whose dialogues name none.
    """

    def __init__(self, database: Database, default_seller: str | None = None) -> None:
        self._database = database
        self._default_seller = default_seller or ""

    def add(
        self,
        dialogues: Iterable[Dialogue],
        privacy: "Privacy",
        *,
        origin: Origin = "added",
        unchecked: Mapping[str, Iterable[int]] | None = None,
        customer: str | None = None,
    ) -> int:
        """Stores the dialogues, all or none, and returns how many. An id that the seller has is replaced.

        A dialogue with no time gets the present. `unchecked` gives, by id, the positions of the bot's own replies.
        The desk cannot bring a forgotten dialogue back. `customer` is who had signed in, for erasure to find.
        """
        latest = {self._key(dialogue): dialogue for dialogue in dialogues}
        before = self._find([dialogue.id for dialogue in latest.values() if dialogue.started_at is None])
        now = datetime.now(timezone.utc)
        rows = []
        for key, dialogue in latest.items():
            safe = privacy.pseudonymise(dialogue)
            started = dialogue.started_at or _first_added(safe, before.get(key), privacy) or now
            text = json.dumps(replace(safe, started_at=started).to_json(), default=str)
            positions = json.dumps(sorted((unchecked or {}).get(dialogue.id, ())))
            row = {
                "id": dialogue.id,
                "seller": dialogue.seller or "",
                "value_digests": value_digests(dialogue, customer),
            }
            rows.append({**row, "origin": origin, "dialogue": text, "unchecked": positions})
        if not rows:
            return 0
        with self._database.write() as connection:
            if origin == "desk":
                stored = _rows(connection, [row["id"] for row in rows])
                forgotten = {(row.seller, row.id) for row in stored if row.dialogue is None}
                rows = [row for row in rows if forgotten.isdisjoint({(row["seller"], row["id"]), (None, row["id"])})]
            self._replace(connection, rows)
        return len(rows)

    def forget(self, ids: Iterable[str], seller: str | None = None) -> int:
        """Masks those dialogues of one seller or of all, wherever they came from, and erases what they say."""
        rows = [{"id": key, "seller": seller} for key in dict.fromkeys(ids)]
        if rows:
            with self._database.write() as connection:
                self._replace(connection, rows)
            self._database.purge()
        return len(rows)

    def is_forgotten(self, dialogue: str, seller: str) -> bool:
        with self._database.read() as connection:
            return any(row.dialogue is None and row.seller in (seller, None) for row in _rows(connection, [dialogue]))

    def entries(self, *, after: int = 0) -> list[HistoryEntry]:
        """What has changed since that revision, oldest first. It does not create the store."""
        if not self._database.exists:
            return []
        order = history.c.revision, history.c.id, history.c.seller
        query = select(history).where(history.c.revision > after).order_by(*order)
        with self._database.read() as connection:
            return [self._entry(row) for row in connection.execute(query)]

    def about(self, subject: DataSubject) -> list[tuple[str, str]]:
        """The seller and id of each stored dialogue that had one of the customer's values."""
        query = select(history).where(history.c.dialogue.is_not(None))
        with self._database.read() as connection:
            return [
                (row.seller or self._default_seller, row.id)
                for row in connection.execute(query)
                if subject.is_among(row.value_digests or "", row.id) or subject.is_in(row.id, json.loads(row.dialogue))
            ]

    def unsearchable(self) -> int:
        """How many dialogues an earlier release stored with stand-ins alone, so that `about` cannot find them."""
        query = select(func.count()).where(history.c.dialogue.is_not(None), history.c.value_digests.is_(None))
        with self._database.read() as connection:
            return connection.scalar(query)

    def _key(self, dialogue: Dialogue) -> tuple[str, str]:
        return dialogue.seller or self._default_seller, dialogue.id

    def _find(self, ids: Sequence[str]) -> dict[tuple[str, str], Dialogue]:
        if not (ids and self._database.exists):
            return {}
        with self._database.read() as connection:
            entries = map(self._entry, _rows(connection, ids))
            return {self._key(entry.dialogue): entry.dialogue for entry in entries if entry.dialogue}

    def _replace(self, connection: Connection, rows: Sequence[Mapping[str, Any]]) -> None:
        revision = next_revision(connection)
        by_seller = defaultdict(list)
        for row in rows:
            by_seller[row["seller"]].append({**row, "revision": revision})
        for seller, own in by_seller.items():
            names = ["", self._default_seller] if seller in ("", self._default_seller) else [seller]
            replaced = history.delete() if seller is None else history.delete().where(history.c.seller.in_(names))
            for start in range(0, len(own), _BATCH):
                batch = own[start : start + _BATCH]
                connection.execute(replaced.where(history.c.id.in_([row["id"] for row in batch])))
                connection.execute(history.insert(), batch)

    def _entry(self, row: Any) -> HistoryEntry:
        seller = self._default_seller if row.seller == "" else row.seller
        if row.dialogue is None:
            return HistoryEntry(row.id, seller)
        dialogue = parse_dialogue(json.loads(row.dialogue), f"{self._database}, dialogue {row.id}")
        unchecked = set(json.loads(row.unchecked))
        human: Literal["desk"] | None = "desk" if row.origin == "desk" else None
        turns = tuple(
            replace(turn, by="bot" if position in unchecked else human) if turn.role == "agent" else turn
            for position, turn in enumerate(dialogue.turns)
        )
        stamp = hashlib.sha256(f"{row.origin} {row.unchecked} {row.dialogue}".encode()).hexdigest()[:16]
        return HistoryEntry(row.id, seller, replace(dialogue, turns=turns, stamp=stamp), row.origin)


def _first_added(dialogue: Dialogue, stored: Dialogue | None, privacy: "Privacy") -> datetime | None:
    """Adding the same file twice must not make its old terms the newest."""
    return stored.started_at if stored and privacy.scrub(stored).texts == privacy.scrub(dialogue).texts else None


def _rows(connection: Connection, ids: Sequence[str]) -> Iterator[Any]:
    for start in range(0, len(ids), _BATCH):
        yield from connection.execute(select(history).where(history.c.id.in_(ids[start : start + _BATCH])))
