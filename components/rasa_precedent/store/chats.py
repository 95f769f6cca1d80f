"""Which live conversations each seller has, and who may continue them. What was said stays in Rasa's trackers."""

import secrets
import time
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    Float,
    Index,
    Integer,
    String,
    Table,
    Text,
    bindparam,
    exists,
    func,
    select,
    true,
)

from rasa_precedent.store.database import Database, metadata
from rasa_precedent.store.handoffs import handoffs
from rasa_precedent.store.keys import digest
from rasa_precedent.store.ledger import calls

chats = Table(
    "precedent_chats",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("conversation_id", Text, nullable=False, unique=True),
    Column("seller", String(255), nullable=False),
    Column("token_digest", String(64), unique=True),
    Column("customer", Text),
    Column("product", Text),
    Column("preview", Text, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("dismissed", Text, nullable=False),
    Column("unlearnt", Boolean, nullable=False, index=True),
    Column("started_at", Float(53)),
    Column("active_at", Float(53), nullable=False),
    Index("precedent_chats_active", "seller", "active_at"),
    Index("precedent_chats_started", "seller", "started_at"),
)

_ACTIVE_SECONDS = 60

# Built once, since every message waits for them.
_NAMED = chats.c.conversation_id == bindparam("named")
_OF_CONVERSATION, _DELETE, _INSERT = select(chats).where(_NAMED), chats.delete().where(_NAMED), chats.insert()


@dataclass(frozen=True)
class ChatRecord:
    """A conversation has three unrelated names: Rasa's, the desk's, and the token that the customer's page holds."""

    id: str
    """Its name at the desk."""
    conversation_id: str
    """Its name in Rasa, the ledger and the handoffs. No browser is told it."""
    seller: str
    token_digest: str | None = None
    """None where it came through another channel."""
    customer: str | None = None
    product: str | None = None
    preview: str = ""
    """The customer's latest words, de-identified. Empty once the conversation is finished or has gone quiet."""
    revision: int = 0
    """Goes up with each change to the transcript, so that a poll need not read the tracker."""
    dismissed: str = ""
    """The predicted call that an agent last rejected."""
    unlearnt: bool = False
    """Whether it has an agent's answer that is not yet in the history."""
    started_at: float | None = None
    """When the customer first wrote."""
    active_at: float = 0.0


class Chats:
    def __init__(self, database: Database) -> None:
        self._database = database

    def open(self, seller: str, *, customer: str | None = None, product: str | None = None) -> tuple[ChatRecord, str]:
        """A new conversation for the customer's page, and the token that continues it."""
        token = secrets.token_urlsafe(32)
        conversation_id = f"precedent-{secrets.token_hex(24)}"
        chat = ChatRecord(_new_id(), conversation_id, seller, digest(token), customer, product, active_at=time.time())
        with self._database.write() as connection:
            connection.execute(_INSERT, vars(chat))
        return chat, token

    def note(self, conversation_id: str, seller: str) -> ChatRecord:
        """The record of a conversation on any channel, made if there is none or its client has changed seller."""
        known = self.of_conversation(conversation_id)
        if known and (known.seller == seller or known.token_digest):
            return known
        now, named = time.time(), {"named": conversation_id}
        with self._database.write() as connection:
            if row := connection.execute(_OF_CONVERSATION, named).first():
                if row.seller == seller:
                    return ChatRecord(**row._mapping)
                connection.execute(_DELETE, named)
            chat = ChatRecord(_new_id(), conversation_id, seller, started_at=now, active_at=now)
            connection.execute(_INSERT, vars(chat))
        return chat

    def heard(self, conversation_id: str, seller: str, now: float) -> None:
        """Notes a customer's message on any channel. The time is kept to the minute, so most messages only read."""
        chat = self.note(conversation_id, seller)
        if now - chat.active_at > _ACTIVE_SECONDS:
            self.change(chat, active_at=now)

    def of_conversation(self, conversation_id: str) -> ChatRecord | None:
        with self._database.read() as connection:
            row = connection.execute(_OF_CONVERSATION, {"named": conversation_id}).first()
        return row and ChatRecord(**row._mapping)

    def of_token(self, token: str, seller: str) -> ChatRecord | None:
        return next(iter(self._find(chats.c.token_digest == digest(token), chats.c.seller == seller)), None)

    def get(self, id: str, seller: str) -> ChatRecord | None:
        return next(iter(self._find(chats.c.id == id, chats.c.seller == seller)), None)

    def among(self, conversation_ids: Collection[str]) -> dict[str, ChatRecord]:
        return {chat.conversation_id: chat for chat in self._find(chats.c.conversation_id.in_(list(conversation_ids)))}

    def active(self, seller: str, since: float, limit: int) -> list[ChatRecord]:
        """Unfinished conversations, the latest first."""
        return self._find(chats.c.seller == seller, chats.c.active_at >= since, chats.c.preview != "", limit=limit)

    def unlearnt(self) -> list[ChatRecord]:
        return self._find(chats.c.unlearnt == true())

    def change(self, chat: ChatRecord, **values: Any) -> None:
        with self._database.write() as connection:
            connection.execute(chats.update().where(chats.c.id == chat.id).values(**values))

    def advance(self, chat: ChatRecord, **values: Any) -> None:
        """Notes that the transcript has grown."""
        now = time.time()
        started_at = func.coalesce(chats.c.started_at, now)
        self.change(chat, revision=chats.c.revision + 1, active_at=now, started_at=started_at, **values)

    def automated(self, seller: str, since: float) -> tuple[int, int]:
        """Of the conversations with a message since then, how many needed no agent in that time, and all of them."""
        in_period = (chats.c.seller == seller, chats.c.started_at.is_not(None), chats.c.active_at >= since)
        active = select(func.count()).select_from(chats).where(*in_period)
        handed_over = exists().where(
            handoffs.c.conversation_id == chats.c.conversation_id,
            (handoffs.c.opened_at >= since) | (handoffs.c.agent.is_not(None) & (handoffs.c.deadline >= since)),
        )
        settled = exists().where(
            calls.c.conversation_id == chats.c.conversation_id,
            calls.c.deadline >= since,
            calls.c.agent.is_not(None) | (calls.c.stage == "waiting") | (calls.c.cause == "expired"),
        )
        with self._database.read() as connection:
            return connection.scalar(active.where(~handed_over, ~settled)), connection.scalar(active)

    def expire(self, before: float) -> None:
        """Conversations that have been quiet since then keep only what the figures need, and their tokens stop."""
        quiet = chats.c.active_at < before
        with self._database.write() as connection:
            connection.execute(chats.delete().where(quiet, chats.c.started_at.is_(None)))
            connection.execute(
                chats.update()
                .where(quiet, chats.c.token_digest.is_not(None) | (chats.c.preview != ""))
                .values(token_digest=None, customer=None, preview="")
            )

    def _find(self, *conditions: Any, limit: int | None = None) -> list[ChatRecord]:
        query = select(chats).where(*conditions).order_by(chats.c.active_at.desc()).limit(limit)
        with self._database.read() as connection:
            return [ChatRecord(**row._mapping) for row in connection.execute(query)]


def _new_id() -> str:
    return secrets.token_hex(8)
