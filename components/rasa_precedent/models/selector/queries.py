"""What the index is asked, live and for every reply of a past dialogue."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from rasa_precedent.core.belief import Trace
from rasa_precedent.core.dialogue import Turn
from rasa_precedent.core.precedent import Precedent
from rasa_precedent.core.vectors import unit
from rasa_precedent.privacy import Scrubbed

LONGEST_BURST = 6


@dataclass(frozen=True, eq=False)
class CustomerQuestion:
    """The customer's latest run of messages, and how far the seller's side has got with it."""

    vector: np.ndarray
    parts: tuple[np.ndarray, ...] = ()
    """The messages' sentence vectors, weighted, while more may follow."""
    answered: int = 0

    def after(self, turn: Turn, sentence: np.ndarray) -> "CustomerQuestion":
        if turn.role == "customer" and turn.act:
            return self
        if turn.role != "customer":
            return CustomerQuestion(self.vector, (), self.answered + (turn.role == "agent"))
        # In "hi" / "my parcel is late", the longer message says more.
        parts = (*self.parts[1 - LONGEST_BURST :], sentence * min(len(turn.text.encode()), 120) ** 0.5)
        return CustomerQuestion(unit(np.sum(parts, axis=0)), parts)


class Query(NamedTuple):
    seller: str
    state: np.ndarray
    question: CustomerQuestion
    product: str | None = None
    without: str | None = None
    """A dialogue to leave out."""
    until: float | None = None
    """Leaves out dialogues that started later."""
    topics: Mapping[str, float] = MappingProxyType({})
    """The chance of each topic, where the dialogue's kind of request has been worked out."""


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
        question = question.after(turn, trace.sentences[position])
    yield from answered()
