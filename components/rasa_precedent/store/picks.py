"""Which of the offered answers customers picked, with their questions de-identified."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Column, Float, Integer, String, Table, Text, select

from rasa_precedent.store.database import Database, metadata

MOST_READ = 30

picks = Table(
    "precedent_picks",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("seller", String(255), nullable=False, index=True),
    Column("conversation_id", String(255), nullable=False, index=True),
    Column("question", Text, nullable=False),
    Column("answer", String(64), nullable=False),
    Column("time", Float(53), nullable=False),
)


class Pick(NamedTuple):
    conversation_id: str
    question: str
    answer: str
    """The id of its reply."""


class Picks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def note(self, seller: str, pick: Pick, now: float) -> None:
        row = pick._replace(question=pick.question.replace("\0", ""))._asdict()
        with self._database.write() as connection:
            connection.execute(picks.insert().values(**row, seller=seller, time=now))

    def of(self, seller: str, answers: Collection[str]) -> list[Pick]:
        """The latest picks of those answers."""
        query = select(*(picks.c[name] for name in Pick._fields)).filter_by(seller=seller)
        query = query.where(picks.c.answer.in_(answers)).order_by(picks.c.id.desc()).limit(MOST_READ)
        with self._database.read() as connection:
            return list(map(Pick._make, connection.execute(query)))

    def expire(self, before: float) -> None:
        with self._database.write() as connection:
            connection.execute(picks.delete().where(picks.c.time < before))
