"""What the retrieval peers share: they replay, word for word, the steps of the seller's nearest past dialogues."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

import numpy as np
from scipy import sparse

from benchmarks.harness.bench import points
from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.core.vectors import top
from rasa_precedent.engine.matching import Json

NEIGHBOURS = 50
BATCH = 128

Search = Callable[[np.ndarray], np.ndarray]
"""From the numbers of some steps to their scores: (steps, indexed steps)."""
Index = Callable[[np.ndarray], Search]
"""Indexes the steps with those numbers."""
Choose = Callable[[Sequence[Json], np.ndarray], tuple[Json, list[str]]]
"""From the neighbours' steps and their scores, best first, to one step and ranked replies."""


def wording(turn: Turn) -> str:
    if turn.role != "api":
        return turn.text
    result = [] if turn.result is None else [json.dumps(turn.result, ensure_ascii=False)]
    return " ".join([turn.name, *map(str, turn.args.values()), *result])


def nearest(steps: Sequence[Json], _scores: np.ndarray) -> tuple[Json, list[str]]:
    return steps[0], list(dict.fromkeys(step["text"] for step in steps if step["role"] == "agent"))


class Replay:
    """The steps and the turns of past and test dialogues, numbered together with the past ones first."""

    def __init__(self, past: Sequence[Dialogue], test: Sequence[Dialogue]) -> None:
        self.past, self.test, self.dialogues = past, test, [*past, *test]
        own = [points([dialogue]) for dialogue in self.dialogues]
        self.points = [point for steps in own for point in steps]
        self.turns = [turn for dialogue in self.dialogues for turn in dialogue.turns]
        self.past_points = sum(map(len, own[: len(past)]))
        self.past_turns = sum(len(dialogue.turns) for dialogue in past)
        starts = np.cumsum([0, *(len(dialogue.turns) for dialogue in self.dialogues[:-1])])
        self.positions = np.array([len(point.so_far.turns) for point in self.points])
        self.next_turns = np.repeat(starts, list(map(len, own))) + self.positions

    @cached_property
    def texts(self) -> list[str]:
        return list(map(wording, self.turns))

    def history(self, weight: Callable[[np.ndarray], np.ndarray]) -> sparse.csr_matrix:
        """(steps, turns): each step's weight on the turns before it, given their age. The latest has age 0."""
        rows = np.repeat(np.arange(len(self.points)), self.positions)
        ages = np.concatenate([np.arange(position) for position in self.positions])
        entries = weight(ages).astype(np.float32), (rows, self.next_turns[rows] - 1 - ages)
        matrix = sparse.csr_matrix(entries, shape=(len(self.points), len(self.turns)))
        matrix.eliminate_zeros()
        return matrix

    def predict(self, index: Index, choose: Choose = nearest) -> list[Json]:
        """For each test step, a line as `precedent predict` prints it."""
        lines = {}
        for indexed, asked in self.by_seller():
            search = index(indexed)
            for start in range(0, len(asked), BATCH):
                batch = asked[start : start + BATCH]
                for number, scores in zip(batch, search(batch), strict=True):
                    best = top(scores, NEIGHBOURS)
                    step, replies = choose([self.points[n].gold for n in indexed[best]], scores[best])
                    lines[number] = {"id": self.points[number].so_far.id, "next": step, "suggestions": replies[:5]}
        return [lines[number] for number in range(self.past_points, len(self.points))]

    def by_seller(self) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        sellers = defaultdict(list)
        for number, point in enumerate(self.points):
            sellers[point.so_far.seller].append(number)
        for numbers in map(np.array, sellers.values()):
            indexed, asked = numbers[numbers < self.past_points], numbers[numbers >= self.past_points]
            if len(asked):
                yield indexed if len(indexed) else np.arange(self.past_points), asked
