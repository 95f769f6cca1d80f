"""The trained skip-connection network, on ONNX Runtime."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np

from rasa_precedent.models.belief.batches import Turns
from rasa_precedent.models.onnx_graph import OnnxGraph

LISTEN, REPLY, FIRST_CALL = 0, 1, 2
NEVER = -1e4
_READER, _TRACKER = "reader.onnx", "tracker.onnx"


@dataclass(frozen=True)
class Sizes:
    words: int
    sentence: int
    topics: int


class TurnVectors(NamedTuple):
    vectors: np.ndarray  # (turns, turn size)
    replies: np.ndarray  # (turns, belief size)
    tokens: np.ndarray  # (padded tokens, 2 * word size)


class Tracked(NamedTuple):
    """A row a dialogue."""

    states: np.ndarray
    contexts: np.ndarray
    steps: np.ndarray
    coming: np.ndarray
    carry: np.ndarray
    """All that passes from one turn to the next. Its size is fixed."""


@dataclass(frozen=True)
class CompiledNetwork:
    reader: OnnxGraph
    tracker: OnnxGraph

    def read(self, turns: Turns) -> TurnVectors:
        """Each turn by itself."""
        parts, start = [], 0
        for _, forms, lengths in turns.groups:
            rows, start = slice(start, start + len(forms)), start + len(forms)
            roles, sentences = turns.roles[rows], turns.sentences[rows]
            parts.append(
                self.reader(spelling=turns.spelling, forms=forms, lengths=lengths, roles=roles, sentences=sentences)
            )
        return TurnVectors(*map(np.concatenate, zip(*parts, strict=True)))

    def track(self, vectors: np.ndarray, before: Tracked | None) -> Tracked:
        """Each dialogue one turn on."""
        carry = before.carry if before else np.zeros((3, *vectors.shape), np.float32)
        return Tracked(*self.tracker(vectors=vectors, carry=carry))

    def save(self, folder: Path) -> None:
        self.reader.save(folder / _READER)
        self.tracker.save(folder / _TRACKER)

    @classmethod
    def load(cls, folder: Path) -> "CompiledNetwork | None":
        """None for a model of format 1, which has only the weights."""
        if not (folder / _READER).is_file():
            return None
        return cls(OnnxGraph.load(folder / _READER), OnnxGraph.load(folder / _TRACKER))
