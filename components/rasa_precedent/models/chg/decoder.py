"""The trained network on ONNX Runtime."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import numpy as np

from rasa_precedent.models.chg.prompt_batches import Batch
from rasa_precedent.models.onnx_graph import OnnxGraph

ENCODED = ("context", "visible", "summary", "word_states", "word_priors", "marks_before")
"""What the encoder hands to every step."""


class Encoding(NamedTuple):
    """One prompt, as the network has read it."""

    by_question: np.ndarray  # (pairs,) αC
    by_answer: np.ndarray  # (pairs, answers) αS
    inner: Any


class NextWord(NamedTuple):
    """The two terms of equation 8 for the next word of each of some replies."""

    generating: np.ndarray  # (replies, vocabulary)
    copying: np.ndarray  # (replies, words of the prompt)
    progress: Sequence[np.ndarray]
    """What is kept of the words so far. Each array has a row a reply."""


class Decoder(Protocol):
    def encode(self, batch: Batch) -> Encoding: ...

    def step(self, encoding: Encoding, ids: np.ndarray, marks: np.ndarray, progress: Sequence[np.ndarray]) -> NextWord:
        """After one more word of each reply. The first step has no progress."""


@dataclass(frozen=True)
class CompiledDecoder:
    """A text is read once, a prompt is encoded once, and each further word of all replies is one call."""

    reader: OnnxGraph
    encoder: OnnxGraph
    stepper: OnnxGraph

    def encode(self, batch: Batch) -> Encoding:
        for utterance in batch.utterances:
            if utterance.states is None:
                (utterance.states,) = self.reader(ids=utterance.ids)
        states = np.concatenate([own.states for own in batch.utterances if own.states is not None])
        by_question, by_answer, *encoded = self.encoder(states=states, **batch.arrays)
        inner = dict(zip(ENCODED, [*encoded, batch.marks_before], strict=True))
        return Encoding(np.exp(by_question[0]), np.exp(by_answer[0]), inner)

    def step(self, encoding: Encoding, ids: np.ndarray, marks: np.ndarray, progress: Sequence[np.ndarray]) -> NextWord:
        inner = encoding.inner
        keys, runs = progress or (inner["context"][:, :, :, :0], np.zeros_like(inner["word_priors"]))
        generating, copying, *kept = self.stepper(ids=ids, marks=marks, keys=keys, runs=runs, **inner)
        return NextWord(generating, copying, kept)

    def save(self, folder: Path) -> None:
        for field in fields(self):
            getattr(self, field.name).save(folder / f"{field.name}.onnx")

    @classmethod
    def load(cls, folder: Path) -> "CompiledDecoder | None":
        """None for a model of format 1, which has only the weights."""
        files = [folder / f"{field.name}.onnx" for field in fields(cls)]
        return cls(*map(OnnxGraph.load, files)) if files[0].is_file() else None
