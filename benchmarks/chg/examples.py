"""The examples that every model shares, small enough to take to another machine."""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np

from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.core.precedent import Neighbour, Precedent
from rasa_precedent.core.prompt import TrainingExample

FEATURIZER = {"name": "rasa_precedent.SkipConnectionFeaturizer", "max_steps": 800}


class Packed(Sequence[TrainingExample]):
    """Examples whose neighbours are held as numbers. Bytes, unlike arrays, unpickle under any release of NumPy."""

    def __init__(self, examples: Iterable[TrainingExample]) -> None:
        numbers: dict[Precedent, int] = {}
        self._rows = [
            (
                TrainingExample(replace(prompt, neighbours=()), template),
                np.int32([numbers.setdefault(near.precedent, len(numbers)) for near in prompt.neighbours]).tobytes(),
                np.float16([(near.weight, near.likeness) for near in prompt.neighbours]).tobytes(),
            )
            for prompt, template in examples
        ]
        self._precedents = list(numbers)

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, index: Any) -> Any:
        (prompt, template), numbers, votes = self._rows[index]
        found = zip(
            np.frombuffer(numbers, np.int32).tolist(),
            np.frombuffer(votes, np.float16).reshape(-1, 2).tolist(),
            strict=True,
        )
        return TrainingExample(
            replace(prompt, neighbours=[Neighbour(self._precedents[n], *vote) for n, vote in found]), template
        )


class Splits(NamedTuple):
    taught: Packed
    held_back: Packed
    test: Packed


def prepare(corpus: Path, unseen: Collection[str], most: int, retrieval: Path | None) -> Splits:
    """Trains retrieval, which picks each example's history. Unseen sellers' history is added only afterwards."""
    from rasa_precedent import Assistant, PolicySettings, train
    from rasa_precedent.engine.training.examples import TrainingExamples

    past, dev, test = splits(corpus)
    taught = [dialogue for dialogue in past if dialogue.seller not in unseen]
    taught = taught[:: math.ceil(len(taught) / most)]
    if retrieval:
        assistant = Assistant.load(retrieval)
    else:
        assistant = train(taught, PolicySettings.checked({"featurizer": FEATURIZER}, "benchmark"))
    assistant.add(dialogue for dialogue in past if dialogue.seller in unseen)
    dev = [dialogue for dialogue in dev if dialogue.seller not in unseen]
    # A live dialogue has no topic.
    test = [replace(dialogue, topic=None) for dialogue in test if not unseen or dialogue.seller in unseen]
    return Splits(*(Packed(TrainingExamples.of(assistant, split)) for split in (taught, dev, test)))


def splits(corpus: Path) -> list[list[Dialogue]]:
    """Train, dev and test. A plain folder of transcripts is dealt out by id, seven to one to two."""
    from rasa_precedent import read_transcripts

    if (corpus / "test.jsonl.gz").is_file():
        return [read_transcripts(corpus / f"{split}.jsonl.gz") for split in ("train", "dev", "test")]
    dialogues = read_transcripts(corpus)
    return [[own for own in dialogues if crc32(own.id.encode()) % 10 in lots] for lots in (range(7), (7,), (8, 9))]
