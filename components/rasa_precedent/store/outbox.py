"""Messages for customers whose channel cannot be written to until they write again, as with stock REST."""

import time
from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import JSON, Column, Float, Integer, Table, Text, bindparam, select

from rasa_precedent.store.database import Database, metadata

outbox = Table(
    "precedent_outbox",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("conversation_id", Text, nullable=False, index=True),
    Column("message", JSON, nullable=False),
    Column("time", Float(53), nullable=False),
)

_HELD = select(outbox.c.message).where(outbox.c.conversation_id == bindparam("id")).order_by(outbox.c.id)


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    def hold(self, conversation_id: str, messages: Sequence[Mapping[str, Any]]) -> None:
        if messages:
            rows = [{"conversation_id": conversation_id, "message": one, "time": time.time()} for one in messages]
            with self._database.write() as connection:
                connection.execute(outbox.insert(), rows)

    def take(self, conversation_id: str) -> list[dict[str, Any]]:
        """Removes and returns what is held, oldest first. Usually nothing is, and then nothing is locked."""
        if not self._database.exists:
            return []
        with self._database.read() as connection:
            if connection.execute(_HELD, {"id": conversation_id}).first() is None:
                return []
        with self._database.write() as connection:
            messages = list(connection.scalars(_HELD, {"id": conversation_id}))
            connection.execute(outbox.delete().where(outbox.c.conversation_id == conversation_id))
        return messages

    def expire(self, before: float) -> None:
        with self._database.write() as connection:
            connection.execute(outbox.delete().where(outbox.c.time < before))
