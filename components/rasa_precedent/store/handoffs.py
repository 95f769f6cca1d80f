"""Which conversations are with an agent, and which agents are there."""

import time
from dataclasses import asdict, dataclass
from datetime import datetime, timezone
from typing import Any, Literal

from sqlalchemy import Column, Float, Index, Integer, String, Table, bindparam, func, select
from sqlalchemy.engine import Connection

from rasa_precedent.store.database import Database, metadata

HandoffStatus = Literal["waiting", "taken", "unattended", "released", "expired"]

PRESENCE_SECONDS = 60
"""How long an agent counts as there after a heartbeat."""
UNATTENDED_SECONDS = 24 * 3600
"""How long a conversation that found no agent stays in the queue."""

handoffs = Table(
    "precedent_handoffs",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("conversation_id", String(255), nullable=False, index=True),
    Column("seller", String(255), nullable=False),
    Column("reason", String(64), nullable=False),
    Column("status", String(16), nullable=False),
    Column("agent", String(255)),
    Column("opened_at", Float(53), nullable=False),
    Column("timeout", Float(53), nullable=False),
    Column("deadline", Float(53), nullable=False),
    Column("unanswered_since", Float(53), index=True),
    Index("precedent_handoffs_queue", "status", "deadline"),
)

presence = Table(
    "precedent_presence",
    metadata,
    Column("seller", String(255), primary_key=True),
    Column("agent", String(255), primary_key=True),
    Column("seen_at", Float(53), nullable=False),
)

_QUEUED = ("waiting", "taken", "unattended")
_LATEST = select(handoffs).where(handoffs.c.conversation_id == bindparam("id")).order_by(handoffs.c.id.desc()).limit(1)


@dataclass(frozen=True)
class Handoff:
    """`waiting` and `taken` keep the bot silent. With `unattended` no agent was there, and the bot carries on."""

    id: int
    conversation_id: str
    seller: str
    reason: str
    status: HandoffStatus
    agent: str | None
    opened_at: float
    timeout: float
    deadline: float
    unanswered_since: float | None = None
    """Since when a message that was left to an agent has had no answer. This outlasts the handoff itself."""

    @property
    def silences(self) -> bool:
        return self.status in ("waiting", "taken")

    def to_json(self) -> dict[str, Any]:
        opened = datetime.fromtimestamp(self.opened_at, timezone.utc).isoformat(timespec="seconds")
        hidden = ("timeout", "deadline", "unanswered_since")
        shown = {name: value for name, value in asdict(self).items() if name not in hidden}
        return {**shown, "opened_at": opened}


class Handoffs:
    """`timeout` is the time limit of the handoffs that are opened or taken through this object."""

    def __init__(self, database: Database, timeout: float = 1800) -> None:
        self.database = database
        self.timeout = timeout

    def open(
        self, conversation_id: str, seller: str, reason: str, *, attended: bool = True, now: float | None = None
    ) -> Handoff:
        """A conversation is in the queue once: a handoff that holds it stays, and an unattended one gives way."""
        now = time.time() if now is None else now
        with self.database.write() as connection:
            latest = _latest(connection, conversation_id, now)
            if latest and latest.silences:
                return latest
            if latest and latest.status == "unattended":
                _change(connection, latest, status="expired")
            status: HandoffStatus = "waiting" if attended else "unattended"
            return self._insert(connection, conversation_id, seller, reason, status, now, unanswered_since=now)

    def take(self, conversation_id: str, seller: str, agent: str) -> bool:
        """Gives the conversation to one agent, whether or not the bot had handed it over.

        It can be taken from another agent only once that agent has left the desk. Its time limit starts again.
        """
        now = time.time()
        with self.database.write() as connection:
            latest = _latest(connection, conversation_id, now)
            if not latest or latest.status not in _QUEUED:
                latest = self._insert(connection, conversation_id, seller, "taken_over", "waiting", now)
            if latest.seller != seller or _rival_holds(connection, latest, agent, now):
                return False
            _change(connection, latest, status="taken", agent=agent, deadline=now + latest.timeout)
            _note_presence(connection, seller, agent, now)
            return True

    def release(self, conversation_id: str, *, seller: str | None = None, agent: str | None = None) -> bool:
        """Gives the conversation back to the bot. With `agent`, not if another agent at the desk holds it."""
        now = time.time()
        with self.database.write() as connection:
            latest = _latest(connection, conversation_id, now)
            if not latest or latest.status not in _QUEUED or seller not in (None, latest.seller):
                return False
            if agent and _rival_holds(connection, latest, agent, now):
                return False
            _change(connection, latest, status="released")
            return True

    def abandon(self, handoff: Handoff) -> None:
        """Lets the bot answer again, because no agent could be told of the handoff."""
        with self.database.write() as connection:
            untaken = handoffs.update().where(handoffs.c.id == handoff.id, handoffs.c.status == "waiting")
            connection.execute(untaken.values(status="unattended", deadline=time.time() + UNATTENDED_SECONDS))

    def note_unanswered(self, conversation_id: str, now: float) -> None:
        """For a message that the bot has left to the agent."""
        with self.database.write() as connection:
            latest = _latest(connection, conversation_id, now)
            if latest and latest.unanswered_since is None:
                _change(connection, latest, unanswered_since=now)

    def note_answered(self, conversation_id: str) -> None:
        self._stop_waiting(handoffs.c.conversation_id == conversation_id)

    def unanswered(self, seller: str, conversation_id: str | None = None) -> dict[str, float]:
        """The conversations with a message that nobody has answered, and since when, the longest wait first."""
        since = func.min(handoffs.c.unanswered_since)
        query = select(handoffs.c.conversation_id, since).where(
            handoffs.c.seller == seller, handoffs.c.unanswered_since.is_not(None)
        )
        if conversation_id is not None:
            query = query.where(handoffs.c.conversation_id == conversation_id)
        with self.database.read() as connection:
            return dict(connection.execute(query.group_by(handoffs.c.conversation_id).order_by(since)).all())

    def expire(self, before: float) -> None:
        """Gives up on messages from before then, whose conversations can no longer be continued."""
        self._stop_waiting(handoffs.c.unanswered_since < before)

    def latest(self, conversation_id: str, now: float | None = None) -> Handoff | None:
        """The conversation's last handoff, whatever became of it."""
        if not self.database.exists:
            return None
        with self.database.read() as connection:
            return _latest(connection, conversation_id, time.time() if now is None else now)

    def current(self, conversation_id: str) -> Handoff | None:
        """The handoff that keeps the bot silent."""
        latest = self.latest(conversation_id)
        return latest if latest and latest.silences else None

    def queue(self, seller: str | None = None) -> list[Handoff]:
        """The conversations that want an agent or have one, oldest first."""
        return self._list(seller, handoffs.c.status.in_(_QUEUED), handoffs.c.deadline > time.time())

    def all(self, seller: str | None = None) -> list[Handoff]:
        return self._list(seller)

    def counts(self, seller: str, since: float = 0) -> dict[str, int]:
        """How many handoffs had each reason."""
        query = select(handoffs.c.reason, func.count()).where(
            handoffs.c.seller == seller, handoffs.c.opened_at >= since
        )
        with self.database.read() as connection:
            return dict(connection.execute(query.group_by(handoffs.c.reason)).all())

    def present(self, seller: str, agent: str) -> None:
        """An open desk's heartbeat."""
        with self.database.write() as connection:
            _note_presence(connection, seller, agent, time.time())

    def leave(self, seller: str, agent: str) -> None:
        """Frees the agent's conversations for others, with no wait for the heartbeat to run out."""
        with self.database.write() as connection:
            connection.execute(presence.delete().where(presence.c.seller == seller, presence.c.agent == agent))

    def agents(self, seller: str, now: float | None = None) -> list[str]:
        """Who is at this seller's desk."""
        with self.database.read() as connection:
            return _present(connection, seller, time.time() if now is None else now)

    def _stop_waiting(self, condition: Any) -> None:
        with self.database.write() as connection:
            connection.execute(handoffs.update().where(condition).values(unanswered_since=None))

    def _list(self, seller: str | None, *conditions: Any) -> list[Handoff]:
        if not self.database.exists:
            return []
        query = select(handoffs).where(*conditions).order_by(handoffs.c.id)
        with self.database.read() as connection:
            rows = connection.execute(query if seller is None else query.where(handoffs.c.seller == seller))
            return [_handoff(row, time.time()) for row in rows]

    def _insert(
        self,
        connection: Connection,
        conversation_id: str,
        seller: str,
        reason: str,
        status: HandoffStatus,
        now: float,
        *,
        unanswered_since: float | None = None,
    ) -> Handoff:
        values: dict[str, Any] = {
            "conversation_id": conversation_id,
            "seller": seller,
            "reason": reason,
            "status": status,
            "agent": None,
            "opened_at": now,
            "unanswered_since": unanswered_since,
            "timeout": self.timeout,
            "deadline": now + (UNATTENDED_SECONDS if status == "unattended" else self.timeout),
        }
        return Handoff(id=connection.execute(handoffs.insert().values(values)).inserted_primary_key[0], **values)


def _handoff(row: Any, now: float) -> Handoff:
    """Expiry is read from the clock, so nothing has to run for a handoff to end."""
    lapsed = row.status in _QUEUED and row.deadline <= now
    return Handoff(**{**row._mapping, "status": "expired" if lapsed else row.status})


def _latest(connection: Connection, conversation_id: str, now: float) -> Handoff | None:
    row = connection.execute(_LATEST, {"id": conversation_id}).first()
    return _handoff(row, now) if row else None


def _change(connection: Connection, handoff: Handoff, **changes: Any) -> None:
    connection.execute(handoffs.update().where(handoffs.c.id == handoff.id).values(**changes))


def _present(connection: Connection, seller: str, now: float) -> list[str]:
    query = select(presence.c.agent).where(presence.c.seller == seller, presence.c.seen_at > now - PRESENCE_SECONDS)
    return list(connection.scalars(query.order_by(presence.c.agent)))


def _rival_holds(connection: Connection, handoff: Handoff, agent: str, now: float) -> bool:
    return handoff.agent not in (None, agent) and handoff.agent in _present(connection, handoff.seller, now)


def _note_presence(connection: Connection, seller: str, agent: str, now: float) -> None:
    connection.execute(presence.delete().where(presence.c.seller == seller, presence.c.agent == agent))
    connection.execute(presence.insert().values(seller=seller, agent=agent, seen_at=now))
