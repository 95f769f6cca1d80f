"""The belief state, live and in bulk."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from safetensors.numpy import load_file, save_file

from rasa_precedent.core.procedure import Outlook


@dataclass(frozen=True, eq=False)
class Belief:
    """What a featurizer believes after a turn."""

    vector: np.ndarray
    """The belief state, at length 1: what the index is searched by."""
    sentence: np.ndarray
    """The turn's sentence vector."""
    listen: float
    reply: float
    calls: dict[str, float]
    """With `listen` and `reply`, the probabilities of the next step."""
    coming: Mapping[str, float] = field(default_factory=dict)
    """For each call, the chance that it is the next one made, however far off."""
    outlook: Outlook = field(default_factory=Outlook)
    inner: Any = None
    """Whatever the featurizer needs to go on from here."""


class Trace(NamedTuple):
    """One whole dialogue, a row a turn."""

    states: np.ndarray
    """The belief state before each turn."""
    replies: np.ndarray
    """Each turn as an answer to a belief state, in the same space; zeros where the featurizer has no such view."""
    sentences: np.ndarray


@dataclass
class Traces:
    """The traces of many dialogues, in half precision."""

    ends: np.ndarray
    states: np.ndarray
    replies: np.ndarray
    sentence_rows: np.ndarray
    sentences: np.ndarray

    def __getitem__(self, number: int) -> Trace:
        rows = slice(self.ends[number - 1] if number else 0, self.ends[number])
        parts = self.states[rows], self.replies[rows], self.sentences[self.sentence_rows[rows]]
        return Trace(*(part.astype(np.float32) for part in parts))

    def __iter__(self) -> Iterator[Trace]:
        return map(self.__getitem__, range(len(self.ends)))

    def save(self, path: Path) -> None:
        save_file(vars(self), path)

    @classmethod
    def load(cls, path: Path) -> "Traces":
        return cls(**load_file(path))
