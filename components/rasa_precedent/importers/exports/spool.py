"""Gathering messages into conversations on disk, so that a file may be of any size and in any order."""

import json
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime, timezone
from functools import lru_cache
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple

from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.importers.exports.formats import Export
from rasa_precedent.importers.exports.markup import plain_text
from rasa_precedent.importers.exports.message import ImportOptions, text_of
from rasa_precedent.importers.exports.tally import Tally
from rasa_precedent.importers.exports.times import REAL_TIME, Clock
from rasa_precedent.importers.jsonl import LABELS

_REASONS = {"note": "private notes", "system": "system lines", "bot": "bots' messages"}
_REMEMBERED = 50_000

_SCHEMA = """
CREATE TABLE messages (scope, conversation, source, sender, content, time, other_time, position, name, header);
CREATE TABLE links (key PRIMARY KEY, parent) WITHOUT ROWID;
"""
# A reply whose parent is not in the file starts a thread, together with its siblings.
_FOLLOW_LINKS = """
CREATE INDEX children ON links (parent);
CREATE TABLE threads (key PRIMARY KEY, root, depth) WITHOUT ROWID;
WITH RECURSIVE tree (key, root, depth) AS (
    SELECT key, coalesce(parent, key), 0 FROM links WHERE parent IS NULL OR parent NOT IN (SELECT key FROM links)
    UNION ALL SELECT links.key, root, depth + 1 FROM links JOIN tree ON links.parent = tree.key
) INSERT INTO threads SELECT * FROM tree;
UPDATE messages SET (conversation, position) = (SELECT root, depth FROM threads WHERE key = conversation)
    WHERE rowid > {start} AND conversation IN (SELECT key FROM threads);
DROP TABLE threads; DROP INDEX children; DELETE FROM links;
"""
# Oldest conversation first; those with no time in the order of the file.
_GATHER = """
SELECT scope, conversation, source, sender, content, time, position, name, header FROM (
    SELECT *, rowid AS line, min(time) OVER chat AS start, min(rowid) OVER chat AS first
    FROM messages WINDOW chat AS (PARTITION BY scope, conversation)
) ORDER BY scope, coalesce(start, first), conversation, line
"""


class Thread(NamedTuple):
    """A dialogue, with the time of each turn where the export has it."""

    dialogue: Dialogue
    times: list[float | None]
    source: str


class _Line(NamedTuple):
    scope: int
    conversation: str
    source: int
    sender: str
    content: str
    time: float | None
    position: float | None
    name: str | None
    header: str | None


@dataclass
class _Direction:
    """Whether a file runs from new to old, which decides the order of messages that share a time."""

    within: int = 0
    across: int = 0
    tie: str | None = None
    last: float | None = None
    latest: dict[str, float] = field(default_factory=dict)

    def see(self, conversation: str, time: float, where: str) -> None:
        if (before := self.latest.get(conversation)) is not None:
            self.within += (time > before) - (time < before)
            self.tie = self.tie or (where if time == before else None)
        elif len(self.latest) > _REMEMBERED:
            self.latest.clear()
        if self.last is not None:
            self.across += (time > self.last) - (time < self.last)
        self.last = self.latest[conversation] = time

    def newest_first(self) -> bool:
        if not self.within and self.across < 0 and self.tie:
            raise PrecedentError(
                f"{self.tie}: the newest conversations come first, and the messages of each share one time, so "
                "their order is ambiguous. Say which way they run with --oldest-first or --newest-first."
            )
        return self.within < 0


class Spool:
    """A temporary SQLite database, which does the grouping and sorting."""

    def __init__(self, options: ImportOptions, tally: Tally) -> None:
        self.database = sqlite3.connect("", check_same_thread=False)
        self.database.executescript(_SCHEMA)
        self._options, self._tally = options, tally
        self._sources: list[tuple[str, bool]] = []

    def add(self, export: Export, name: str) -> None:
        clock, directions = Clock(self._options), (_Direction(), _Direction())
        start = self.database.execute("SELECT coalesce(max(rowid), 0) FROM messages").fetchone()[0]
        rows = self._rows(export, clock, directions)
        self.database.executemany("INSERT INTO messages VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)
        if clock.month_first:
            self.database.execute("UPDATE messages SET time = other_time WHERE rowid > ? AND other_time", [start])
        if self.database.execute("SELECT 1 FROM links").fetchone():
            self.database.executescript(_FOLLOW_LINKS.format(start=start))
        told = self._options.newest_first
        self._sources.append((name, directions[clock.month_first].newest_first() if told is None else told))

    def _rows(self, export: Export, clock: Clock, directions: tuple[_Direction, ...]) -> Iterator[tuple[Any, ...]]:
        source, tally = len(self._sources), self._tally
        scope = -1 if export.paged else source
        for message in export.messages:
            if message.key:
                self.database.execute(
                    "INSERT OR IGNORE INTO links VALUES (?, ?)", (message.key, message.parent or None)
                )
            sender = "agent" if message.sender == "bot" and self._options.keep_bots else message.sender
            if sender in _REASONS:
                tally.drop(_REASONS[sender])
                continue
            if sender == "nobody":
                tally.drop("messages with no sender", message.where)
                continue
            if message.call:
                content = message.call.key
            elif not (content := message.text if export.verbatim else plain_text(message.text)).strip():
                tally.drop("messages with no text")
                if not export.verbatim:
                    continue
            time, other = clock.read(message.time, message.where)
            if time is not None and message.position is None and not message.key:
                directions[0].see(message.conversation, time, message.where)
                directions[1].see(message.conversation, other or time, message.where)
            header = _packed(tuple((k, text_of(v)) for k, v in message.header.items())) if message.header else None
            name = message.name if isinstance(message.name, str) else None
            yield scope, message.conversation, source, sender, content, time, other, message.position, name, header

    def threads(self) -> Iterator[Thread]:
        for _, group in groupby(
            map(_Line._make, self.database.execute(_GATHER)), key=attrgetter("scope", "conversation")
        ):
            lines = list(group)
            sellers = [_unpacked(line.header).get("seller") for line in lines]
            if all(sellers) and len(set(sellers)) > 1:  # each shop numbers its chats from 1
                for seller in sorted(set(sellers), key=str):
                    yield self._thread([line for line, own in zip(lines, sellers, strict=True) if own == seller])
            else:
                yield self._thread(lines)

    def _thread(self, lines: list[_Line]) -> Thread:
        source, newest_first = self._sources[lines[0].source]
        lines = _in_order(_without_overlap(lines), newest_first)
        header: dict[str, Any] = {}
        for line in reversed(lines):
            if line.name and line.sender != "api" and "@" not in line.name and not line.name.isdigit():
                header[f"{line.sender}_name"] = line.name
        for line in reversed(lines):
            header |= _unpacked(line.header)
        lines = [line for line in lines if line.content.strip()] or lines[:1]
        times = [line.time if line.time and line.time > REAL_TIME else None for line in lines]
        if "started_at" in header:
            started = datetime.fromisoformat(header["started_at"])
        else:
            started = times[0] and datetime.fromtimestamp(times[0], timezone.utc)  # type: ignore[assignment]
        labels = {name: header.get(name) for name in LABELS} | {"seller": self._options.seller or header.get("seller")}
        turns = tuple(_turn(line) for line in lines if line.content.strip())
        identifier = header.get("id", lines[0].conversation)
        dialogue = Dialogue(identifier, turns, started_at=started, written="written" in header, **labels)
        return Thread(dialogue, times[: len(turns)], source)


@lru_cache(maxsize=1024)
def _packed(header: tuple[tuple[str, str], ...]) -> str:
    return json.dumps({name: value for name, value in header if value})


@lru_cache(maxsize=1024)
def _unpacked(header: str | None) -> dict[str, str]:
    return json.loads(header) if header else {}


def _turn(line: _Line) -> Turn:
    if line.sender == "api":
        return Turn(**json.loads(line.content))
    return Turn("customer" if line.sender == "customer" else "agent", line.content)


def _without_overlap(lines: list[_Line]) -> list[_Line]:
    """Pages of one export may both hold a message."""
    if lines[0].source == lines[-1].source:
        return lines
    first: dict[tuple[Any, ...], int] = {}
    return [
        line for line in lines if first.setdefault((line.sender, line.content, line.time), line.source) == line.source
    ]


def _in_order(lines: list[_Line], newest_first: bool) -> list[_Line]:
    """By time, then by the export's own numbering. A message with no time stays behind the one before it."""
    if newest_first:
        lines.reverse()
    if all(line.position is not None for line in lines):
        lines.sort(key=attrgetter("position"))
    time = next((line.time for line in lines if line.time is not None), None)
    if time is None:
        return lines
    timed = []
    for line in lines:
        time = time if line.time is None else line.time
        timed.append(line if line.time is not None else line._replace(time=time))
    return sorted(timed, key=attrgetter("time"))
