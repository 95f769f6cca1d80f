"""The questions that the bot handed over, de-identified, until a manager answers or dismisses them."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Column, Float, Integer, String, Table, Text, select

from rasa_precedent.store.database import Database, metadata

MOST_READ = 2000

handed_questions = Table(
    "precedent_handed_questions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("seller", String(255), nullable=False, index=True),
    Column("conversation_id", String(255), nullable=False, index=True),
    Column("question", Text, nullable=False),
    Column("time", Float(53), nullable=False),
    # An id that a page still shows must never come to mean another question.
    sqlite_autoincrement=True,
)


class HandedQuestion(NamedTuple):
    id: int
    conversation_id: str
    question: str


class HandedQuestions:
    def __init__(self, database: Database) -> None:
        self._database = database

    def note(self, seller: str, conversation_id: str, question: str, now: float) -> None:
        """A question counts once in a conversation."""
        row = {"seller": seller, "conversation_id": conversation_id, "question": question.replace("\0", "")}
        with self._database.write() as connection:
            if not connection.execute(select(handed_questions.c.id).filter_by(**row)).first():
                connection.execute(handed_questions.insert().values(**row, time=now))

    def of(self, seller: str) -> list[HandedQuestion]:
        """The latest, oldest first. It does not create the store."""
        if not self._database.exists:
            return []
        query = select(*(handed_questions.c[name] for name in HandedQuestion._fields)).filter_by(seller=seller)
        with self._database.read() as connection:
            rows = connection.execute(query.order_by(handed_questions.c.id.desc()).limit(MOST_READ))
            return sorted(map(HandedQuestion._make, rows))

    def withdraw(self, conversation_id: str, question: str) -> None:
        """For one that has found its answer after all."""
        with self._database.write() as connection:
            row = {"conversation_id": conversation_id, "question": question.replace("\0", "")}
            connection.execute(handed_questions.delete().filter_by(**row))

    def close(self, seller: str, ids: Collection[int]) -> None:
        with self._database.write() as connection:
            connection.execute(handed_questions.delete().filter_by(seller=seller).where(handed_questions.c.id.in_(ids)))

    def expire(self, before: float) -> None:
        with self._database.write() as connection:
            connection.execute(handed_questions.delete().where(handed_questions.c.time < before))
