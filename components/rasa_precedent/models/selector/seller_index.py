"""One seller's part of the index."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

import numpy as np

from rasa_precedent.core.precedent import Precedent

EVERY_ROW = slice(None)
ID_SLOT = "⟦id"


@dataclass(frozen=True, eq=False)
class SellerIndex:
    """Precedents with their vectors. It never changes: an update makes a new one."""

    precedents: tuple[Precedent, ...]
    states: np.ndarray  # (precedents, belief size)
    questions: np.ndarray  # (distinct questions, sentence size)
    question_rows: np.ndarray  # (precedents,)

    @classmethod
    def joined(cls, indexes: Sequence["SellerIndex"]) -> "SellerIndex":
        offsets = np.cumsum([0, *(len(index.questions) for index in indexes)])
        return cls(
            tuple(precedent for index in indexes for precedent in index.precedents),
            np.concatenate([index.states for index in indexes]),
            np.concatenate([index.questions for index in indexes]),
            np.concatenate([index.question_rows + offset for index, offset in zip(indexes, offsets, strict=False)]),
        )

    def marks(self, keep: Callable[[Precedent], bool]) -> np.ndarray:
        return np.fromiter(map(keep, self.precedents), bool, len(self.precedents))

    def where(self, kept: np.ndarray) -> "SellerIndex":
        questions, rows = np.unique(self.question_rows[kept], return_inverse=True)
        return SellerIndex(tuple(compress(self.precedents, kept)), self.states[kept], self.questions[questions], rows)

    def likeness(self, question: np.ndarray, rows: slice | np.ndarray = EVERY_ROW) -> np.ndarray:
        """The cosine between a question and that of each of those precedents."""
        if rows is EVERY_ROW:
            return (self.questions @ question)[self.question_rows]
        return self.questions[self.question_rows[rows]] @ question

    @cached_property
    def numbers(self) -> np.ndarray:
        return np.arange(len(self.precedents))

    @cached_property
    def by_dialogue(self) -> dict[str, list[int]]:
        rows: dict[str, list[int]] = {}
        for row, precedent in enumerate(self.precedents):
            rows.setdefault(precedent.dialogue, []).append(row)
        return rows

    @cached_property
    def products(self) -> np.ndarray:
        return np.array([precedent.product for precedent in self.precedents], object)

    def of_topics(self, chances: Mapping[str, float], rows: slice | np.ndarray) -> np.ndarray:
        """For each of those precedents, the chance of its dialogue's topic."""
        names, numbers = self._topics
        return np.array([chances.get(name, 0.0) for name in names], np.float32)[numbers[rows]]

    @cached_property
    def _topics(self) -> tuple[np.ndarray, np.ndarray]:
        return np.unique([precedent.topic or " " for precedent in self.precedents], return_inverse=True)

    @cached_property
    def answers(self) -> np.ndarray:
        """How many replies to the same question came before each."""
        return np.array([precedent.answer for precedent in self.precedents], np.int32)

    @cached_property
    def lateness(self) -> np.ndarray:
        """How far into its dialogue each was said."""
        return np.log1p([precedent.position for precedent in self.precedents]).astype(np.float32)

    @cached_property
    def gave_id(self) -> np.ndarray:
        return self.marks(lambda precedent: ID_SLOT in precedent.question)

    @cached_property
    def written(self) -> np.ndarray:
        return self.marks(lambda precedent: precedent.written)

    @cached_property
    def chats(self) -> int:
        """How many of its dialogues are not written answers."""
        return sum(not self.precedents[rows[0]].written for rows in self.by_dialogue.values())

    @cached_property
    def times(self) -> np.ndarray:
        """Minus infinity where unknown, which makes those the oldest."""
        return np.array([-np.inf if precedent.time is None else precedent.time for precedent in self.precedents])

    @cached_property
    def recency(self) -> np.ndarray:
        """From 0 for the oldest to nearly 1 for the newest."""
        return (np.searchsorted(np.sort(self.times), self.times) / max(len(self.times), 1)).astype(np.float32)


class IndexBuilder:
    """One seller's new precedents, on their way to an index.

    Vectors are rounded to half precision as in the archive, so a loaded model decides exactly as the trained one did.
    """

    def __init__(self) -> None:
        self._precedents: list[Precedent] = []
        self._states, self._questions = bytearray(), bytearray()
        self._rows: dict[str, int] = {}

    def add(self, precedent: Precedent, state: np.ndarray, question: np.ndarray) -> None:
        self._precedents.append(precedent)
        self._states += state.astype(np.float16).tobytes()
        if precedent.question not in self._rows:
            self._rows[precedent.question] = len(self._rows)
            self._questions += question.astype(np.float16).tobytes()

    def index(self) -> SellerIndex:
        states, questions = (
            np.frombuffer(vectors, np.float16).reshape(len(owners), -1).astype(np.float32)
            for vectors, owners in ((self._states, self._precedents), (self._questions, self._rows))
        )
        rows = np.array([self._rows[precedent.question] for precedent in self._precedents])
        return SellerIndex(tuple(self._precedents), states, questions, rows)
