"""Dialogues added or forgotten since the transcripts were written."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timezone
from typing import TYPE_CHECKING, Any, Literal

from sqlalchemy import Column, Integer, String, Table, Text, select
from sqlalchemy.engine import Connection

from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.importers.jsonl import parse_dialogue
from rasa_precedent.store.changes import next_revision
from rasa_precedent.store.database import Database, metadata

if TYPE_CHECKING:
    from rasa_precedent.privacy import Privacy

Origin = Literal["added", "desk"]

history = Table(
    "precedent_history",
    metadata,
    Column("id", Text, primary_key=True),
    Column("revision", Integer, nullable=False, index=True),
    # The rest is null once the dialogue is forgotten.
    Column("origin", String(16)),
    Column("dialogue", Text),
    Column("unchecked", Text),
)

_BATCH = 500


@dataclass(frozen=True)
class HistoryEntry:
    """What the store knows of one id. A forgotten one has no dialogue."""

    id: str
    dialogue: Dialogue | None = None
    origin: Origin | None = None


class History:
    """The stored part of the sellers' history. It outlives retraining, and holds stand-ins for personal values."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def add(
        self,
        dialogues: Iterable[Dialogue],
        privacy: "Privacy",
        *,
        origin: Origin = "added",
        unchecked: Mapping[str, Iterable[int]] | None = None,
    ) -> int:
        """Stores the dialogues, all or none, and returns how many. A known id is replaced.

        A dialogue with no time gets the present. `unchecked` gives, by id, the positions of the bot's own replies.
        The desk cannot bring a forgotten dialogue back.
        """
        latest = {dialogue.id: dialogue for dialogue in dialogues}
        before = self._find([key for key, dialogue in latest.items() if dialogue.started_at is None])
        now = datetime.now(timezone.utc)
        rows = []
        for key, dialogue in latest.items():
            safe = privacy.pseudonymise(dialogue)
            started = dialogue.started_at or _first_added(safe, before.get(key), privacy) or now
            text = json.dumps(replace(safe, started_at=started).to_json(), default=str)
            positions = json.dumps(sorted((unchecked or {}).get(key, ())))
            rows.append({"id": key, "origin": origin, "dialogue": text, "unchecked": positions})
        if not rows:
            return 0
        with self._database.write() as connection:
            if origin == "desk":
                forgotten = {row.id for row in _rows(connection, list(latest)) if row.dialogue is None}
                rows = [row for row in rows if row["id"] not in forgotten]
            _replace(connection, rows)
        return len(rows)

    def forget(self, ids: Iterable[str]) -> int:
        """Masks those dialogues, wherever they came from, and keeps nothing of them but the id."""
        rows = [{"id": key} for key in dict.fromkeys(ids)]
        if rows:
            with self._database.write() as connection:
                _replace(connection, rows)
            self._database.purge()
        return len(rows)

    def entries(self, *, after: int = 0) -> list[HistoryEntry]:
        """What has changed since that revision, oldest first. It does not create the store."""
        if not self._database.exists:
            return []
        query = select(history).where(history.c.revision > after).order_by(history.c.revision, history.c.id)
        with self._database.read() as connection:
            return [self._entry(row) for row in connection.execute(query)]

    def _find(self, ids: Sequence[str]) -> dict[str, Dialogue | None]:
        if not (ids and self._database.exists):
            return {}
        with self._database.read() as connection:
            return {row.id: self._entry(row).dialogue for row in _rows(connection, ids)}

    def _entry(self, row: Any) -> HistoryEntry:
        if row.dialogue is None:
            return HistoryEntry(row.id)
        dialogue = parse_dialogue(json.loads(row.dialogue), f"{self._database}, dialogue {row.id}")
        unchecked = set(json.loads(row.unchecked))
        human: Literal["desk"] | None = "desk" if row.origin == "desk" else None
        turns = tuple(
            replace(turn, by="bot" if position in unchecked else human) if turn.role == "agent" else turn
            for position, turn in enumerate(dialogue.turns)
        )
        stamp = hashlib.sha256(f"{row.origin} {row.unchecked} {row.dialogue}".encode()).hexdigest()[:16]
        return HistoryEntry(row.id, replace(dialogue, turns=turns, stamp=stamp), row.origin)


def _first_added(dialogue: Dialogue, stored: Dialogue | None, privacy: "Privacy") -> datetime | None:
    """Adding the same file twice must not make its old terms the newest."""
    return stored.started_at if stored and privacy.scrub(stored).texts == privacy.scrub(dialogue).texts else None


def _rows(connection: Connection, ids: Sequence[str]) -> Iterator[Any]:
    for start in range(0, len(ids), _BATCH):
        yield from connection.execute(select(history).where(history.c.id.in_(ids[start : start + _BATCH])))


def _replace(connection: Connection, rows: Sequence[Mapping[str, Any]]) -> None:
    revision = next_revision(connection)
    for start in range(0, len(rows), _BATCH):
        batch = [{**row, "revision": revision} for row in rows[start : start + _BATCH]]
        connection.execute(history.delete().where(history.c.id.in_([row["id"] for row in batch])))
        connection.execute(history.insert(), batch)
