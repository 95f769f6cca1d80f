"""Every system's predictions and scores on one training and one test set."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import click
import numpy as np

from benchmarks.harness.bench import Bench, Point, points
from benchmarks.harness.leaks import Leaks
from benchmarks.peers import dense, lexical, seq2seq
from benchmarks.peers.replay import Replay
from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.engine.assistant import Assistant
from rasa_precedent.engine.matching import Json
from rasa_precedent.evaluation.metrics import score

SYSTEMS = {
    "bm25": "BM25",
    "best-simple": "Best simple",
    "model4": "Model 4: skip connection",
    "model6": "Model 6: word vectors",
    "model7": "Model 7: sentence vectors",
    "model8": "Model 8: discounted sentence vectors",
    "model9": "Model 9: encoder state",
    "model10": "Model 10: decoder state",
    "model11": "Model 11: network's calls, Model 10's replies",
    "retrieval": "Precedent, retrieval alone",
    "chg": "Precedent, `CHGPolicy`",
    "precedent": "**Precedent**",
}


@dataclass
class Contest:
    bench: Bench
    name: str
    past: Sequence[Dialogue]
    test: Sequence[Dialogue]
    model: Callable[[], Path]
    """Asked only where a system needs it, since it may have to be trained."""

    def chosen(self, usual: Sequence[str]) -> Sequence[str]:
        if unknown := [system for system in self.bench.systems if system not in SYSTEMS]:
            raise click.UsageError(f"There is no system {unknown[0]}. Choose among {', '.join(SYSTEMS)}.")
        return self.bench.systems or usual

    def scores(self, system: str) -> Mapping[str, float]:
        def compute() -> dict[str, float]:
            lines = self._lines(system)
            pairs = [(point.gold, line) for point, line in zip(self._points, lines, strict=True)]
            return score(pairs) | self._leaks.score(self._points, lines)

        return self.bench.kept(f"{self._key(system)}-scores", compute)

    def rows(self, systems: Sequence[str], columns: Sequence[str]) -> list[dict[str, object]]:
        """A column that no system has a figure for is left out."""
        scores = {system: self.scores(system) for system in systems}
        columns = [column for column in columns if any(column in own for own in scores.values())]
        return [{"System": SYSTEMS[s], **{f"`{c}`": own.get(c) for c in columns}} for s, own in scores.items()]

    def _key(self, system: str) -> str:
        budget = f"-{self.bench.steps}" if system == "model4" else ""
        return f"{self.name}-{len(self.test)}-{system}{budget}"

    def _lines(self, system: str) -> list[Json]:
        makers = {
            "bm25": lambda: lexical.bm25(self._replay),
            "best-simple": lambda: lexical.best_simple(self._replay),
            "model4": lambda: seq2seq.predict(
                seq2seq.VARIANTS[4], self.past, self.test, self.bench.steps or seq2seq.STEPS
            ),
            "model6": lambda: self._closest(dense.word_states(self._replay)),
            "model7": lambda: self._closest(dense.sentence_states(self._replay, self._sentences)),
            "model8": lambda: self._closest(dense.sentence_states(self._replay, self._sentences, dense.DISCOUNT)),
            "model9": lambda: self._closest(self._beliefs.of("encoder")),
            "model10": lambda: self._closest(self._beliefs.of("decoder")),
            "model11": lambda: list(map(_best_of_both, self._lines("precedent"), self._lines("model10"))),
            "retrieval": lambda: self._decided(generating=False),
            "chg": lambda: self._decided(generating=True),
            "precedent": lambda: self.bench.predict(self.name, self.model(), self._points)[0],
        }
        return self.bench.kept(self._key(system), makers[system])

    def _decided(self, *, generating: bool) -> list[Json]:
        """With every reply generated, or with none."""
        assistant = Assistant.load(self.bench.model(self.name, "chg") if generating else self.model())
        if not generating:
            assistant.generator = None
        return [assistant.decide(point.so_far).to_json(point.so_far.id) for point in self._points]

    def _closest(self, states: np.ndarray) -> list[Json]:
        return dense.closest(self._replay, states)

    @cached_property
    def _points(self) -> list[Point]:
        return points(self.test)

    @cached_property
    def _replay(self) -> Replay:
        return Replay(self.past, self.test)

    @cached_property
    def _leaks(self) -> Leaks:
        return Leaks(self.past)

    @cached_property
    def _sentences(self) -> np.ndarray:
        return dense.sentence_vectors(self._replay)

    @cached_property
    def _beliefs(self) -> dense.BeliefStates:
        return dense.BeliefStates(self._replay, self.model())


def on_corpus(bench: Bench, corpus: str) -> Contest:
    return Contest(bench, corpus, bench.past(corpus), bench.test(corpus), lambda: bench.model(corpus))


def _best_of_both(network: Json, neighbour: Json) -> Json:
    return {**neighbour, "next": network["next"]} if network["next"]["role"] == "api" else neighbour
