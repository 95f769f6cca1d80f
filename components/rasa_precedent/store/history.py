"""Dialogues added or forgotten since the transcripts were written."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timezone
from typing import TYPE_CHECKING, Any, Literal

from sqlalchemy import Column, Integer, String, Table, Text, select
from sqlalchemy.engine import Connection

from rasa_precedent.store.changes import next_revision
from rasa_precedent.store.database import Database, metadata
from rasa_precedent.transcripts.dialogue import Dialogue
from rasa_precedent.transcripts.jsonl import parse_dialogue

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
class Entry:
    """What the store knows of one id. A forgotten one has no dialogue."""

    id: str
    revision: int
    dialogue: Dialogue | None = None
    origin: Origin | None = None


class History:
    """The stored part of the sellers' history. It outlives retraining, and holds no real personal value."""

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
        """Stores the dialogues with stand-ins for personal values, all or none, and returns how many.

        A known id is replaced, even a forgotten one. A dialogue with no time gets the present. `unchecked` gives,
        by id, the positions of the bot's own replies. New terms in a dialogue from the desk are held for review.
        """
        now = datetime.now(timezone.utc)
        rows = {}
        for dialogue in dialogues:
            safe = replace(privacy.pseudonymise(dialogue), started_at=dialogue.started_at or now)
            rows[dialogue.id] = {
                "id": dialogue.id,
                "origin": origin,
                "dialogue": json.dumps(safe.to_json(), default=str),
                "unchecked": json.dumps(sorted((unchecked or {}).get(dialogue.id, ()))),
            }
        self._put(list(rows.values()))
        return len(rows)

    def forget(self, ids: Iterable[str]) -> int:
        """Masks those dialogues, wherever they came from, and keeps nothing of them but the id."""
        rows = [{"id": dialogue_id} for dialogue_id in dict.fromkeys(ids)]
        self._put(rows)
        self._database.purge()
        return len(rows)

    def entries(self, *, after: int = 0) -> list[Entry]:
        """What has changed since that revision, oldest first. It does not create the store."""
        if not self._database.exists:
            return []
        query = select(history).where(history.c.revision > after).order_by(history.c.revision, history.c.id)
        with self._database.read() as connection:
            return [self._entry(row) for row in connection.execute(query)]

    def _entry(self, row: Any) -> Entry:
        if row.dialogue is None:
            return Entry(row.id, row.revision)
        dialogue = parse_dialogue(json.loads(row.dialogue), f"{self._database}, dialogue {row.id}")
        if row.origin == "desk" or row.unchecked != "[]":
            unchecked = set(json.loads(row.unchecked))
            human: Literal["desk"] | None = "desk" if row.origin == "desk" else None
            turns = (
                replace(turn, by="bot" if position in unchecked else human) if turn.role == "agent" else turn
                for position, turn in enumerate(dialogue.turns)
            )
            dialogue = replace(dialogue, turns=tuple(turns))
        stamp = hashlib.sha256(f"{row.origin} {row.unchecked} {row.dialogue}".encode()).hexdigest()[:16]
        return Entry(row.id, row.revision, replace(dialogue, stamp=stamp), row.origin)

    def _put(self, rows: Sequence[Mapping[str, Any]]) -> None:
        if not rows:
            return
        with self._database.write() as connection:
            revision = next_revision(connection)
            for batch in _batches(rows):
                _replace(connection, [{**row, "revision": revision} for row in batch])


def _batches(rows: Sequence[Mapping[str, Any]]) -> Iterator[Sequence[Mapping[str, Any]]]:
    return (rows[start : start + _BATCH] for start in range(0, len(rows), _BATCH))


def _replace(connection: Connection, rows: Sequence[Mapping[str, Any]]) -> None:
    connection.execute(history.delete().where(history.c.id.in_([row["id"] for row in rows])))
    connection.execute(history.insert(), rows)
