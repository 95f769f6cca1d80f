"""Gathering messages into conversations on disk, so that a file may be of any size and in any order."""

import json
import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, islice
from operator import itemgetter
from typing import Any

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.importers.exports.assembly import Assembler, Line, Origin, Thread
from rasa_precedent.importers.exports.cleaning import cleaned
from rasa_precedent.importers.exports.import_summary import ImportSummary
from rasa_precedent.importers.exports.message import Export, ImportOptions, text_of
from rasa_precedent.importers.exports.senders import (
    SenderRoles,
    likely_agents,
    unknown_agents,
    unknown_sender,
    unnamed_side,
)
from rasa_precedent.importers.exports.times import TimeReader

_REMEMBERED = 50_000
_HINT_FROM = 5000  # conversations

_SCHEMA = """
CREATE TABLE messages (
    scope, conversation, source, sender, content, time, position, name, header, author, identity, other_time
);
CREATE TABLE links (scope, key, parent, customer, PRIMARY KEY (scope, key)) WITHOUT ROWID;
"""
# A reply whose parent is in no file starts a thread, together with its siblings.
_FOLLOW_LINKS = """
CREATE INDEX children ON links (scope, parent);
CREATE TABLE threads (scope, key, root, depth, PRIMARY KEY (scope, key)) WITHOUT ROWID;
WITH RECURSIVE tree (scope, key, root, customer, depth) AS (
    SELECT scope, key, coalesce(parent, key), customer, 0 FROM links AS reply
    WHERE NOT EXISTS (SELECT 1 FROM links WHERE scope = reply.scope AND key = reply.parent)
    UNION ALL SELECT links.scope, links.key, root, coalesce(links.customer, tree.customer), depth + 1
    FROM tree JOIN links ON links.scope = tree.scope AND links.parent = tree.key
) INSERT INTO threads SELECT scope, key, root || char(10) || coalesce(customer, ''), depth FROM tree;
UPDATE messages SET (conversation, position) = (
    SELECT root, depth FROM threads WHERE scope = messages.scope AND key = conversation
) WHERE EXISTS (SELECT 1 FROM threads WHERE scope = messages.scope AND key = conversation);
"""
# Oldest conversation first; those with no time in the order of the file.
_ORDER = """
CREATE INDEX by_conversation_id ON messages (scope, conversation);
CREATE TABLE conversations AS SELECT scope, conversation FROM messages GROUP BY scope, conversation
    ORDER BY scope, coalesce(min(time), min(rowid)), conversation;
"""
_GATHER = """
SELECT conversations.rowid, conversation, source, sender, content, time, position, name, header, author, identity
FROM conversations CROSS JOIN messages USING (scope, conversation) ORDER BY conversations.rowid, messages.rowid
"""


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

    def __init__(self, options: ImportOptions, summary: ImportSummary) -> None:
        self.database = sqlite3.connect("", check_same_thread=False)
        self.database.executescript(_SCHEMA)
        self._options, self._summary = options, summary
        self._roles = SenderRoles(options)
        self._origins: list[Origin] = []
        self._scopes: dict[str, int] = {}
        self._first_unknown: tuple[str, str] | None = None

    def add(self, export: Export, name: str) -> None:
        time_reader, directions = TimeReader(self._options), (_Direction(), _Direction())
        start = self.database.execute("SELECT coalesce(max(rowid), 0) FROM messages").fetchone()[0]
        rows = self._rows(export, time_reader, directions)
        self.database.executemany("INSERT INTO messages VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)
        if month_first := time_reader.month_first:
            self.database.execute("UPDATE messages SET time = other_time WHERE rowid > ? AND other_time", [start])
        told = self._options.newest_first
        newest_first = directions[month_first].newest_first() if told is None else told
        self._origins.append(Origin(name, newest_first, export.endless))

    def _rows(
        self, export: Export, time_reader: TimeReader, directions: tuple[_Direction, ...]
    ) -> Iterator[tuple[Any, ...]]:
        source = len(self._origins)
        scope = self._scopes.setdefault(export.scope, source) if export.scope else source
        given, header, packed = None, {}, None
        for message in export.messages:
            conversation, where = message.conversation, message.where
            if message.header != given:
                given = message.header
                header = {name: text for name, value in (given or {}).items() if (text := text_of(value))}
                packed = json.dumps(header) if header else None
            if "requester" in header or "staff" in header:
                self._roles.see(message.author, header)
            if message.link:
                self.database.execute(
                    "INSERT OR IGNORE INTO links VALUES (?, ?, ?, ?)", (scope, conversation, *message.link)
                )
            sender, content = cleaned(message, self._options, self._summary)
            name = message.name if isinstance(message.name, str) else None
            if sender == "unknown" and content and "requester" not in header:
                self._first_unknown = self._first_unknown or (where, message.author or name or "")
            # A message that is left out still has its ticket's subject, and still replaces an earlier copy of itself.
            if not content and not (conversation and (packed or message.id)):
                continue
            time, other = time_reader.read(message.time, where) if sender else (None, None)
            if time is not None and message.position is None and not message.link:
                directions[0].see(conversation, time, where)
                directions[1].see(conversation, other or time, where)
            identity = f"{message.id} {message.time}" if message.id else None
            line = (source, sender, content, time, message.position, name, packed, message.author, identity)
            yield scope, conversation, *line, other

    def finish(self) -> None:
        """Joins what the files hold, and refuses them if a sender has no side."""
        if self.database.execute("SELECT 1 FROM links").fetchone():
            self.database.executescript(_FOLLOW_LINKS)
        self.database.executescript(_ORDER)
        if self._first_unknown and not unnamed_side(self._options):
            assembler = Assembler(self._origins, self._roles, self._options, ImportSummary())
            unsettled = filter(None, map(assembler.unsettled_senders, self._conversations()))
            if senders := list(islice(unsettled, _HINT_FROM)):
                agents = likely_agents(senders)
                raise unknown_sender(*self._first_unknown, agents) if agents else unknown_agents(*self._first_unknown)

    def threads(self, *, counted: bool = True) -> Iterator[Thread]:
        assembler = Assembler(self._origins, self._roles, self._options, self._summary if counted else ImportSummary())
        for lines in self._conversations():
            yield from assembler.threads(lines)

    def _conversations(self) -> Iterator[list[Line]]:
        for _, rows in groupby(self.database.execute(_GATHER), key=itemgetter(0)):
            yield [Line(*row[1:]) for row in rows]
