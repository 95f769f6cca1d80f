"""What a seller has said about its replies: approved, reworded or blocked."""

import hashlib
import time

from sqlalchemy import Column, Float, String, Table, Text, select

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.core.reply_review import Review
from rasa_precedent.store.changes import next_revision
from rasa_precedent.store.database import Database, metadata
from rasa_precedent.text.tokens import SLOT, words

MAX_CHARACTERS = 10_000

reviews = Table(
    "precedent_reviews",
    metadata,
    Column("seller", String(255), primary_key=True),
    Column("reply", String(16), primary_key=True),
    Column("template", Text, nullable=False),
    Column("verdict", String(16), nullable=False),
    Column("wording", Text),
    Column("time", Float(53), nullable=False),
)


def reply_id(template: str) -> str:
    """A short name for a reply that is the same in every training, whatever its case and punctuation."""
    plain = " ".join(words(template)) or template.strip()
    return hashlib.blake2b(plain.encode(errors="replace"), digest_size=6).hexdigest()


class Reviews:
    """One verdict for each seller and reply; a later one replaces it. Running servers obey it from their next step."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def approve(self, seller: str, template: str) -> None:
        self._put(Review(seller, template, "approved"))

    def block(self, seller: str, template: str) -> None:
        """Nobody is shown that reply again, nor any text that contains it. It may be any phrase."""
        self._put(Review(seller, template, "blocked"))

    def reword(self, seller: str, template: str, wording: str) -> None:
        """The wording may use the reply's own placeholders, and `⟦name⟧`."""
        known = {"name", *SLOT.findall(template)}
        if unknown := [slot for slot in SLOT.findall(wording) if slot not in known]:
            choices = ", ".join(f"⟦{slot}⟧" for slot in sorted(known))
            raise PrecedentError(f"The new wording has ⟦{unknown[0]}⟧, which this reply cannot fill. Use {choices}.")
        if {"⟦", "⟧"} & set(SLOT.sub("", wording)):
            raise PrecedentError("The new wording has a placeholder that is not closed. Write it like ⟦name⟧.")
        self._put(Review(seller, template, "reworded", _checked(wording, "new wording").strip()))

    def clear(self, seller: str, template: str) -> bool:
        """Takes a verdict back, and says whether there was one."""
        with self._database.write() as connection:
            next_revision(connection)
            row = (reviews.c.seller == seller) & (reviews.c.reply == reply_id(template))
            return bool(connection.execute(reviews.delete().where(row)).rowcount)

    def all(self) -> list[Review]:
        """Every seller's verdicts, oldest first. It does not create the store."""
        if not self._database.exists:
            return []
        with self._database.read() as connection:
            rows = connection.execute(select(reviews).order_by(reviews.c.time))
            return [Review(row.seller, row.template, row.verdict, row.wording, row.time) for row in rows]

    def of(self, seller: str) -> dict[str, Review]:
        """One seller's verdicts, by `reply_id`."""
        return {reply_id(review.template): review for review in self.all() if review.seller == seller}

    def _put(self, review: Review) -> None:
        key = {"seller": review.seller, "reply": reply_id(_checked(review.template, "reply"))}
        with self._database.write() as connection:
            next_revision(connection)
            connection.execute(reviews.delete().filter_by(**key))
            connection.execute(
                reviews.insert().values(
                    **key, template=review.template, verdict=review.verdict, wording=review.wording, time=time.time()
                )
            )


def _checked(text: str, what: str) -> str:
    if not text.strip():
        raise PrecedentError(f"The {what} is empty. Give its text.")
    if len(text) > MAX_CHARACTERS:
        raise PrecedentError(f"The {what} has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}.")
    return text.replace("\0", "")
