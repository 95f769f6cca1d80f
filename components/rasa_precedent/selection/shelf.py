"""One seller's part of the index."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress

import numpy as np

from rasa_precedent.selection.precedent import Precedent


@dataclass(frozen=True, eq=False)
class Shelf:
    """Precedents with their vectors. It never changes: an update makes a new one."""

    precedents: tuple[Precedent, ...]
    states: np.ndarray  # (precedents, belief size)
    questions: np.ndarray  # (distinct questions, sentence size)
    question_rows: np.ndarray  # (precedents,)

    @classmethod
    def joined(cls, shelves: Sequence["Shelf"]) -> "Shelf":
        offsets = np.cumsum([0, *(len(shelf.questions) for shelf in shelves)])
        return cls(
            tuple(precedent for shelf in shelves for precedent in shelf.precedents),
            np.concatenate([shelf.states for shelf in shelves]),
            np.concatenate([shelf.questions for shelf in shelves]),
            np.concatenate([shelf.question_rows + offset for shelf, offset in zip(shelves, offsets, strict=False)]),
        )

    def where(self, keep: Callable[[Precedent], bool]) -> "Shelf":
        kept = np.fromiter(map(keep, self.precedents), bool, len(self.precedents))
        questions, rows = np.unique(self.question_rows[kept], return_inverse=True)
        return Shelf(tuple(compress(self.precedents, kept)), self.states[kept], self.questions[questions], rows)

    @cached_property
    def by_dialogue(self) -> dict[str, list[int]]:
        return _positions(precedent.dialogue for precedent in self.precedents)

    @cached_property
    def by_product(self) -> dict[str, list[int]]:
        return _positions(precedent.product for precedent in self.precedents)

    @cached_property
    def answers(self) -> np.ndarray:
        """How many replies to the same question came before each."""
        return np.array([precedent.answer for precedent in self.precedents], np.int32)

    @cached_property
    def times(self) -> np.ndarray:
        """Minus infinity where unknown, which makes those the oldest."""
        return np.array([-np.inf if precedent.time is None else precedent.time for precedent in self.precedents])

    @cached_property
    def recency(self) -> np.ndarray:
        """From 0 for the oldest to nearly 1 for the newest."""
        return (np.searchsorted(np.sort(self.times), self.times) / max(len(self.times), 1)).astype(np.float32)


def _positions(keys: Iterable[str | None]) -> dict[str, list[int]]:
    positions: dict[str, list[int]] = {}
    for position, key in enumerate(keys):
        if key is not None:
            positions.setdefault(key, []).append(position)
    return positions
