"""What a seller has said about its replies: approved, reworded or blocked."""

import hashlib
import time
from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import Boolean, Column, Float, Integer, String, Table, Text, select
from sqlalchemy.engine import Connection

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.core.reply_review import Review, Verdict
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

past_reviews = Table(
    "precedent_past_reviews",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("seller", String(255), nullable=False),
    Column("reply", String(16), nullable=False, index=True),
    Column("template", Text, nullable=False),
    Column("verdict", String(16), nullable=False),
    Column("wording", Text),
    Column("time", Float(53), nullable=False),
    Column("ended", Float(53), nullable=False),
    # Otherwise it was replaced, and undoing the later one brings it back.
    Column("undone", Boolean, nullable=False),
)


def reply_id(template: str) -> str:
    """A short name for a reply that is the same in every training, whatever its case and punctuation."""
    plain = " ".join(words(template)) or template.strip()
    return hashlib.blake2b(plain.encode(errors="replace"), digest_size=6).hexdigest()


class Reviews:
    """Each seller's verdicts. A later one covers the earlier until it is undone. Servers obey from their next step.

    `also` are the reply's other wordings, which get the same verdict in the same step.
    """

    def __init__(self, database: Database) -> None:
        self._database = database

    def approve(self, seller: str, template: str, *, also: Iterable[str] = ()) -> None:
        """It lifts no block and erases no rewording: a reply that has a verdict keeps it."""
        self._put(seller, [template, *also], "approved")

    def block(self, seller: str, template: str, *, also: Iterable[str] = ()) -> None:
        """Nobody is shown that reply again, nor any text that contains it. It may be any phrase."""
        self._put(seller, [template, *also], "blocked")

    def reword(self, seller: str, template: str, wording: str, *, also: Iterable[str] = ()) -> None:
        """The wording may use the reply's own placeholders, and `⟦name⟧`."""
        known = {"name", *SLOT.findall(template)}
        if unknown := [slot for slot in SLOT.findall(wording) if slot not in known]:
            choices = ", ".join(f"⟦{slot}⟧" for slot in sorted(known))
            raise PrecedentError(f"The new wording has ⟦{unknown[0]}⟧, which this reply cannot fill. Use {choices}.")
        if {"⟦", "⟧"} & set(SLOT.sub("", wording)):
            raise PrecedentError("The new wording has a placeholder that is not closed. Write it like ⟦name⟧.")
        self._put(seller, [template, *also], "reworded", checked(wording, "new wording").strip())

    def undo(self, seller: str, template: str, *, also: Iterable[str] = ()) -> bool:
        """Takes the latest verdict back, so that the one before holds again. Says whether there was one."""
        with self._database.write() as connection:
            rows = _current(connection, seller, [template, *also]).values()
            latest = max((row.time for row in rows), default=None)
            for row in (row for row in rows if row.time == latest):
                key = {"seller": seller, "reply": row.reply}
                replaced = select(past_reviews).filter_by(**key, undone=False).order_by(past_reviews.c.id.desc())
                before = connection.execute(replaced.limit(1)).first()
                _end(connection, row, undone=True)
                if before:
                    connection.execute(past_reviews.delete().filter_by(id=before.id))
                    connection.execute(reviews.insert().values({c.name: getattr(before, c.name) for c in reviews.c}))
            next_revision(connection)
        return latest is not None

    def erase(self, review: Review) -> None:
        """Deletes a verdict, present or past, with all the earlier ones on its reply. It cannot be undone."""
        with self._database.write() as connection:
            for table in (past_reviews,) if review.ended else (past_reviews, reviews):
                connection.execute(table.delete().filter_by(seller=review.seller, reply=reply_id(review.template)))
            next_revision(connection)

    def all(self, *, ended: bool = False) -> list[Review]:
        """Every seller's verdicts, oldest first; with `ended`, past ones too. It does not create the store."""
        if not self._database.exists:
            return []
        with self._database.read() as connection:
            rows = list(connection.execute(select(reviews)))
            if ended:
                rows += connection.execute(select(past_reviews))
        found = (Review(r.seller, r.template, r.verdict, r.wording, r.time, r._mapping.get("ended")) for r in rows)
        return sorted(found, key=lambda review: (review.time, review.template))

    def of(self, seller: str) -> dict[str, Review]:
        """One seller's verdicts, by `reply_id`."""
        return {reply_id(review.template): review for review in self.all() if review.seller == seller}

    def _put(self, seller: str, templates: Sequence[str], verdict: Verdict, wording: str | None = None) -> None:
        spellings = {reply_id(checked(template, "reply")): template for template in reversed(templates)}
        with self._database.write() as connection:
            current = _current(connection, seller, templates)
            if verdict == "approved":
                spellings, current = {key: text for key, text in spellings.items() if key not in current}, {}
            # The same verdict again, as from a double click, is no second step to undo.
            if [(row.verdict, row.wording) for row in current.values()] == [(verdict, wording)] * len(spellings):
                return
            for row in current.values():
                _end(connection, row, undone=False)
            common = {"seller": seller, "verdict": verdict, "wording": wording, "time": time.time()}
            connection.execute(reviews.insert(), [{**common, "reply": k, "template": t} for k, t in spellings.items()])
            next_revision(connection)


def _current(connection: Connection, seller: str, templates: Iterable[str]) -> dict[str, Any]:
    wanted = set(map(reply_id, templates))
    rows = connection.execute(select(reviews).filter_by(seller=seller))
    return {row.reply: row for row in rows if row.reply in wanted}


def _end(connection: Connection, row: Any, *, undone: bool) -> None:
    connection.execute(reviews.delete().filter_by(seller=row.seller, reply=row.reply))
    if row.wording or not undone:
        connection.execute(past_reviews.insert().values(**row._mapping, ended=time.time(), undone=undone))


def checked(text: str, what: str) -> str:
    if not text.strip():
        raise PrecedentError(f"The {what} is empty. Give its text.")
    if len(text) > MAX_CHARACTERS:
        raise PrecedentError(f"The {what} has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}.")
    return text.replace("\0", "")
