"""What the index is asked, live and for every reply of a past dialogue."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import IntEnum

import numpy as np

from rasa_precedent.core.belief import Trace
from rasa_precedent.core.dialogue import Turn
from rasa_precedent.core.precedent import Precedent
from rasa_precedent.core.vectors import unit
from rasa_precedent.privacy import Scrubbed
from rasa_precedent.text.content_words import content_words

LONGEST_BURST = 6
LONGEST_TEXT = 1000


class ReplyStage(IntEnum):
    """Where a reply stands. Each stage has a ranking of its own."""

    QUESTION = 0
    """It answers a message that needs no context."""
    CONTEXT = 1
    """It answers a later message."""
    CONTINUED = 2
    """It follows a call or another reply."""


@dataclass(frozen=True, eq=False)
class CustomerQuestion:
    """The customer's latest run of messages, and how far the seller's side has got with it."""

    vector: np.ndarray
    parts: tuple[np.ndarray, ...] = ()
    """The messages' sentence vectors, weighted, while more may follow."""
    answered: int = 0
    text: str = ""
    first: bool = True
    """Whether only greetings came before it."""

    @classmethod
    def alone(cls, text: str, vector: np.ndarray) -> "CustomerQuestion":
        return cls(vector, (vector,), text=text)

    def after(self, turn: Turn, sentence: np.ndarray, text: str) -> "CustomerQuestion":
        """`text` is the turn's, de-identified."""
        if turn.role == "customer" and turn.act:
            return self
        if turn.role != "customer":
            first = self.first and turn.role == "agent" and not content_words(self.text, generic=True)
            return CustomerQuestion(self.vector, (), self.answered + (turn.role == "agent"), self.text, first)
        # In "hi" / "my parcel is late", the longer message says more.
        parts = (*self.parts[1 - LONGEST_BURST :], sentence * min(len(turn.text.encode()), 120) ** 0.5)
        text = f"{self.text[-LONGEST_TEXT:]} {text}" if self.parts else text
        return CustomerQuestion(unit(np.sum(parts, axis=0)), parts, 0, text, self.first)

    @property
    def stage(self) -> ReplyStage:
        if not self.parts:
            return ReplyStage.CONTINUED
        return ReplyStage.QUESTION if self.first else ReplyStage.CONTEXT


@dataclass(frozen=True, eq=False)
class Query:
    seller: str
    state: np.ndarray
    question: CustomerQuestion
    product: str | None = None
    without: str | None = None
    """A dialogue to leave out."""
    until: float | None = None
    """Leaves out dialogues that started later."""
    topics: Mapping[str, float] = field(default_factory=dict)
    """The chance of each topic, where the dialogue's kind of request has been worked out."""
    borrowing: bool = True
    """Whether a seller with little history may get what other sellers say."""
    for_answer: bool = False
    """Whether replies that only put the question off, such as "please tell us more", are passed over."""


def past_replies(scrubbed: Scrubbed, trace: Trace) -> Iterator[tuple[Precedent, Query]]:
    """Each usable reply of a dialogue, with the query that a live bot would have made for it."""
    dialogue, turns = scrubbed.dialogue, scrubbed.dialogue.turns
    seller, time = dialogue.seller or "", dialogue.started_at.timestamp() if dialogue.started_at else None
    question, asked = CustomerQuestion(np.zeros(trace.sentences.shape[1], np.float32)), list[str]()
    pending: list[tuple[int, CustomerQuestion]] = []

    def answered() -> Iterator[tuple[Precedent, Query]]:
        text, answers = " ".join(asked[-LONGEST_BURST:]), tuple(scrubbed.texts[position] for position, _ in pending)
        for number, (position, own) in enumerate(pending):
            yield (
                Precedent(
                    dialogue.id,
                    position,
                    seller,
                    text,
                    answers,
                    number,
                    dialogue.product,
                    dialogue.topic,
                    time,
                    turns[position].act == "confirm",
                    dialogue.written,
                ),
                Query(seller, trace.states[position], own, dialogue.product, dialogue.id, time),
            )

    for position, turn in enumerate(turns):
        if turn.role == "customer":
            if not question.parts:
                yield from answered()
                asked, pending = [], []
            asked.append(scrubbed.texts[position])
        elif turn.role == "agent" and scrubbed.usable[position] and scrubbed.texts[position].strip():
            pending.append((position, question))
        question = question.after(turn, trace.sentences[position], scrubbed.texts[position])
    yield from answered()
