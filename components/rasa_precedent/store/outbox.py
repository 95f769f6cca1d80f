"""Messages for customers who cannot be written to until they write again, as on stock REST."""

import time
from collections.abc import Mapping
from typing import Any, NamedTuple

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

_HELD = select(outbox.c.id, outbox.c.message).where(outbox.c.conversation_id == bindparam("id")).order_by(outbox.c.id)


class Held(NamedTuple):
    id: int
    message: dict[str, Any]


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    def hold(self, conversation_id: str, message: Mapping[str, Any]) -> None:
        row = {"conversation_id": conversation_id, "message": message, "time": time.time()}
        with self._database.write() as connection:
            connection.execute(outbox.insert(), row)

    def held(self, conversation_id: str) -> list[Held]:
        """Oldest first. Each stays until it is removed, so that none is lost if it cannot be sent after all."""
        if not self._database.exists:
            return []
        with self._database.read() as connection:
            return [Held(*row) for row in connection.execute(_HELD, {"id": conversation_id})]

    def remove(self, held: Held) -> None:
        with self._database.write() as connection:
            connection.execute(outbox.delete().where(outbox.c.id == held.id))

    def expire(self, before: float) -> None:
        with self._database.write() as connection:
            connection.execute(outbox.delete().where(outbox.c.time < before))
