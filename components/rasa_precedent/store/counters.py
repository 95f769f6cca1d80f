"""Numbers that every worker adds to: requests in the present minute, and the totals behind the metrics."""

from collections.abc import Mapping

from sqlalchemy import Column, Float, String, Table, select

from rasa_precedent.store.database import Database, metadata

counters = Table(
    "precedent_counters",
    metadata,
    Column("name", String(255), primary_key=True),
    Column("value", Float(53), nullable=False),
    Column("expires_at", Float(53), index=True),
)


class Counters:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, amounts: Mapping[str, float], *, expires_at: float | None = None) -> dict[str, float]:
        """Adds to each counter, and returns what they now hold."""
        with self._database.write() as connection:
            query = select(counters.c.name, counters.c.value).where(counters.c.name.in_(list(amounts)))
            before = dict(connection.execute(query).all())
            totals = {name: before.get(name, 0) + amount for name, amount in amounts.items()}
            for name, total in totals.items():
                if name in before:
                    connection.execute(counters.update().where(counters.c.name == name).values(value=total))
                else:
                    connection.execute(counters.insert().values(name=name, value=total, expires_at=expires_at))
        return totals

    def lasting(self) -> dict[str, float]:
        """The counters that never expire."""
        query = select(counters.c.name, counters.c.value).where(counters.c.expires_at.is_(None))
        with self._database.read() as connection:
            return dict(connection.execute(query).all())

    def expire(self, now: float) -> None:
        with self._database.write() as connection:
            connection.execute(counters.delete().where(counters.c.expires_at < now))
