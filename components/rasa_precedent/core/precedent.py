"""What the index holds, and what a search finds."""

from dataclasses import dataclass
from typing import NamedTuple

WITHHELD = "⟦private:reply⟧"
"""The template of a reply that waits for an agent's approval. It keeps the reply's row, and is never filled."""


@dataclass(frozen=True, slots=True)
class Precedent:
    """One past reply and what led to it. All its text is de-identified."""

    dialogue: str
    position: int
    seller: str
    question: str
    """The customer's latest run of messages; empty where the agent opened."""
    answers: tuple[str, ...]
    """The templates of every reply to that question, in order."""
    answer: int
    """Which of them this one is."""
    product: str | None = None
    topic: str | None = None
    time: float | None = None
    """When the dialogue started, in seconds since the epoch."""
    confirms: bool = False
    """Whether it put a call to that customer. The bot does so in its own words, which show just what will run."""
    written: bool = False
    """Whether it is one of the shop's written answers."""

    @property
    def template(self) -> str:
        return self.answers[self.answer]


class Neighbour(NamedTuple):
    """A precedent near the live belief state."""

    precedent: Precedent
    weight: float
    """Its share of the vote. The weights of one search add up to 1."""
    likeness: float
    """The cosine between its question and the live one."""
