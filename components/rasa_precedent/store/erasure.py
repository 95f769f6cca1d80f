"""Erasing conversations from the store: one customer's, or all that have been quiet for long enough."""

import re
import time
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Table, func, select
from sqlalchemy.engine import Connection

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.store import ledger_erasure
from rasa_precedent.store.chats import chats
from rasa_precedent.store.data_subject import DataSubject
from rasa_precedent.store.database import Database
from rasa_precedent.store.entry import Entry
from rasa_precedent.store.erased_values import ERASED, erased_name
from rasa_precedent.store.feedback import Feedback
from rasa_precedent.store.handed_questions import handed_questions
from rasa_precedent.store.handoffs import handoffs
from rasa_precedent.store.ledger import Ledger, calls, catch_up, entries_where
from rasa_precedent.store.outbox import outbox
from rasa_precedent.store.picks import picks

_BATCH = 200
"""Conversations in one transaction, during which customers wait."""
_DESK_DIALOGUE = re.compile(r"(desk-[0-9a-f]+)(?:-\d+)?")
_LAST_ACTIVE = (chats.c.active_at, calls.c.created_at, handoffs.c.opened_at, outbox.c.time)


@dataclass(frozen=True)
class Erasure:
    """Rows that the figures count, or that money depends on, stay without their personal values."""

    database: Database
    rules: ledger_erasure.Rules

    def conversations_of(self, subject: DataSubject) -> set[str]:
        """Those that the store can tie to the customer. What was said in them is in Rasa's trackers."""
        searched = {
            chats: (chats.c.customer, chats.c.preview, chats.c.dismissed),
            calls: (calls.c.customer, calls.c.args, calls.c.asked, calls.c.result, calls.c.reason),
            outbox: (None, outbox.c.message),
            handoffs: (None,),
            handed_questions: (None, handed_questions.c.question),
            picks: (None, picks.c.question),
        }
        found = set()
        with self.database.read() as connection:
            for table, columns in searched.items():
                query = select(table.c.conversation_id, *columns).where(_is_whole(table))
                for conversation, customer, *contents in connection.execute(query):
                    if subject.has_id(conversation, customer) or subject.is_in(*contents):
                        found.add(conversation)
        return found

    def quiet(self, since: float) -> set[str]:
        """The conversations in which nothing has happened since then, and no call is open."""
        latest: dict[str, float] = defaultdict(float)
        with self.database.read() as connection:
            for column in _LAST_ACTIVE:
                name = column.table.c.conversation_id
                query = select(name, func.max(column)).where(_is_whole(column.table)).group_by(name)
                for conversation, when in connection.execute(query):
                    latest[conversation] = max(latest[conversation], when)
        return {conversation for conversation, when in latest.items() if when < since} - self.busy().keys()

    def busy(self) -> dict[str, Entry]:
        """The conversations with a call that is open, and that call."""
        entries = [entry for status in ("pending", "unknown") for entry in Ledger(self.database).entries(status=status)]
        return {entry.conversation_id: entry for entry in entries if ledger_erasure.is_open(entry)}

    def sellers(self, conversations: Collection[str]) -> dict[str, str]:
        with self.database.read() as connection:
            return {
                row.conversation_id: row.seller
                for table in (handoffs, calls, chats)
                for row in _rows(connection, table, conversations)
            }

    def desk_dialogues(self, conversations: Collection[str]) -> "DeskDialogues":
        with self.database.read() as connection:
            return DeskDialogues({f"desk-{chat.id}" for chat in _rows(connection, chats, conversations)})

    def count(self, conversations: Collection[str]) -> Mapping[Table, int]:
        """How many rows `erase` would change."""
        with self.database.read() as connection:
            tables = (chats, calls, handoffs, outbox)
            return Counter(table for table in tables for _ in _rows(connection, table, conversations))

    def check_settled(self, conversations: Collection[str]) -> None:
        for conversation, entry in self.busy().items():
            if conversation in conversations:
                raise _unsettled(entry)

    def erase(self, conversations: Collection[str]) -> None:
        """Also drops the digests of earlier erasures that no longer block a duplicate."""
        Feedback(self.database).forget(self.desk_dialogues(conversations))
        for batch in _batches(conversations):
            with self.database.write() as connection:
                catch_up(connection)
                for conversation in batch:
                    self._erase(connection, conversation)
        with self.database.write() as connection:
            ledger_erasure.drop_spent_digests(connection, self.rules, time.time())
        self.database.purge()

    def _erase(self, connection: Connection, conversation: str) -> None:
        name, now = erased_name(), time.time()
        for entry in entries_where(connection, calls.c.conversation_id == conversation):
            if ledger_erasure.is_open(entry):
                raise _unsettled(entry)
            ledger_erasure.blank(connection, entry, name, self.rules, now)
        connection.execute(
            chats.update()
            .filter_by(conversation_id=conversation)
            .values(conversation_id=name, token_digest=None, customer=None, product=None)
            .values(preview="", dismissed="", unlearnt=False)
        )
        own_handoffs = handoffs.update().filter_by(conversation_id=conversation)
        connection.execute(own_handoffs.where(handoffs.c.status != "released").values(status="expired"))
        connection.execute(own_handoffs.values(conversation_id=name, unanswered_since=None))
        for table in (outbox, handed_questions, picks):
            connection.execute(table.delete().filter_by(conversation_id=conversation))


@dataclass(frozen=True)
class DeskDialogues:
    """The ids under which the desk may have added some conversations to the history, one for each session."""

    first_sessions: Collection[str]

    def __contains__(self, dialogue_id: object) -> bool:
        match = _DESK_DIALOGUE.fullmatch(str(dialogue_id))
        return bool(match and match[1] in self.first_sessions)


def _is_whole(table: Table) -> Any:
    return ~table.c.conversation_id.startswith(ERASED)


def _batches(conversations: Collection[str]) -> Iterator[list[str]]:
    names = sorted(conversations)
    return (names[start : start + _BATCH] for start in range(0, len(names), _BATCH))


def _rows(connection: Connection, table: Table, conversations: Collection[str]) -> Iterator[Any]:
    for batch in _batches(conversations):
        yield from connection.execute(select(table).where(table.c.conversation_id.in_(batch)))


def _unsettled(entry: Entry) -> PrecedentError:
    mend = "Wait until it has ended"
    if entry.stage == "waiting":
        mend = f"Run `precedent calls approve {entry.id}` or `precedent calls reject {entry.id}`"
    elif entry.status == "unknown":
        mend = f"Find out whether it ran, and say so with `precedent calls settle {entry.id}`"
    return PrecedentError(
        f"Call {entry.id}, {entry.name}, is {entry.status}, and needs its values. {mend}, then erase."
    )
