"""What agents were shown, what they picked and what they sent."""

import time
from collections.abc import Container, Sequence
from dataclasses import asdict, dataclass
from typing import Literal, get_args

from sqlalchemy import JSON, Column, Float, Index, Integer, String, Table, Text, select

from rasa_precedent.store.database import Database, metadata

Origin = Literal["unchanged", "edited", "typed"]
ORIGINS = get_args(Origin)

feedback = Table(
    "precedent_feedback",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("seller", String(255), nullable=False),
    Column("dialogue", Text, nullable=False, index=True),
    Column("shown", JSON, nullable=False),
    Column("picked", Integer),
    Column("sent", Text),
    Column("origin", String(16), nullable=False),
    Column("overlap", JSON, nullable=False),
    Column("time", Float(53), nullable=False),
    Index("precedent_feedback_period", "seller", "time"),
)


@dataclass(frozen=True)
class SentReply:
    """One reply from the desk. Its texts are templates, or None where one could not be de-identified."""

    seller: str
    dialogue: str
    """The id that its conversation has in the history."""
    shown: Sequence[str | None]
    picked: int | None
    """Its position in `shown`."""
    sent: str | None
    origin: Origin
    overlap: Sequence[int]
    """BLEU's counts for the suggestion against what was sent. They add up over replies."""


class Feedback:
    def __init__(self, database: Database) -> None:
        self._database = database

    def record(self, reply: SentReply) -> None:
        with self._database.write() as connection:
            connection.execute(feedback.insert().values(**asdict(reply), time=time.time()))

    def forget(self, dialogues: Container[str]) -> None:
        """Drops the texts of those dialogues' replies, and keeps their numbers."""
        with self._database.write() as connection:
            known = connection.scalars(select(feedback.c.dialogue).distinct()).all()
            for dialogue in filter(dialogues.__contains__, known):
                connection.execute(feedback.update().where(feedback.c.dialogue == dialogue).values(shown=[], sent=None))

    def replies(self, seller: str, since: float = 0) -> list[SentReply]:
        """Oldest first."""
        columns = [column for column in feedback.c if column.name not in ("id", "time")]
        query = select(*columns).where(feedback.c.seller == seller, feedback.c.time >= since).order_by(feedback.c.id)
        with self._database.read() as connection:
            return [SentReply(**row._mapping) for row in connection.execute(query)]
