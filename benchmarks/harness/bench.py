"""One run's data, options and working folder."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from shutil import rmtree
from typing import Any, NamedTuple

import click
from ruamel.yaml import YAML

from benchmarks.harness.costs import Cost, measure
from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.engine.matching import Json
from rasa_precedent.evaluation.metrics import steps
from rasa_precedent.importers.jsonl import read_transcripts, write_dialogues

CORPORA = {
    "babi1": "babi/task1-",
    "babi2": "babi/task2-",
    "abcd": "abcd/",
    "sgd": "sgd/",
    "star": "star/",
    "airlines": "airlines/",
    "faq": "faq/",
}
SCORED = {"star": 200}
"""How many test dialogues count, where not all do."""


class Point(NamedTuple):
    """A step at which the seller's side had to decide, and what it did."""

    so_far: Dialogue
    gold: Json


def points(dialogues: Iterable[Dialogue]) -> list[Point]:
    return [
        Point(Dialogue(f"{d.id}#{position}", d.turns[:position], d.seller, d.product, started_at=d.started_at), gold)
        for d in dialogues
        for position, gold in steps(d)
    ]


def write(dialogues: Iterable[Dialogue], path: Path) -> Path:
    with path.open("w", encoding="utf-8") as file:
        write_dialogues(dialogues, file)
    return path


@dataclass(frozen=True)
class Bench:
    """The fields are the options of `python -m benchmarks`."""

    data: Path | None
    work: Path
    corpora: Sequence[str] = ()
    systems: Sequence[str] = ()
    sizes: Sequence[int] = ()
    models: Mapping[str, Path] = field(default_factory=dict)
    first: int | None = None
    epochs: int | None = None
    steps: int | None = None

    def file(self, corpus: str, split: str) -> Path:
        path = (self.data or Path()).resolve() / f"{CORPORA[corpus]}{split}.jsonl.gz"
        if not path.is_file():
            raise click.ClickException(f"{path} is missing. Set PRECEDENT_DATA to the folder that has the corpora.")
        return path

    def past(self, corpus: str) -> list[Dialogue]:
        return read_transcripts(self.file(corpus, "train"))

    def test(self, corpus: str, split: str = "test") -> list[Dialogue]:
        return read_transcripts(self.file(corpus, split))[: self.first or SCORED.get(corpus)]

    def kept(self, name: str, compute: Callable[[], Any]) -> Any:
        """A result as JSON. It stays in the working folder, so that an interrupted run can go on from there."""
        path = self.work / f"{name}.json"
        if not path.exists():
            click.echo(f"Measuring {name}", err=True)
            path.write_text(json.dumps(compute()))
        return json.loads(path.read_text())

    def bot(
        self, name: str, transcripts: Path | None, policy: str = "hybrid", *, lean: bool = False
    ) -> tuple[Path, Cost]:
        """A bot as `precedent init` and `rasa train` leave it, and what the training cost. None is the demo shop.

        A `lean` one is set up for many dialogues.
        """
        folder = self.work / (f"{name}-{self.steps}-{policy}" if lean else f"{name}-{policy}")

        def train() -> Cost:
            rmtree(folder, ignore_errors=True)
            own = ("--transcripts", transcripts) if transcripts else ()
            measure("precedent", "init", folder, "--policy", policy, *own)
            if lean:
                self._make_lean(folder / "config.yml")
            return measure("rasa", "train", "--quiet", cwd=folder)

        return folder, Cost(*self.kept(f"{folder.name}-training", train))

    def _make_lean(self, path: Path) -> None:
        yaml, budget = YAML(), {"max_steps": self.steps} if self.steps else {}
        config = yaml.load(path)
        policy = config["policies"][-1]
        policy["featurizer"][0].update({"pretrained": None, **budget})
        policy.get("generator", {}).update(budget)
        yaml.dump(config, path)

    @property
    def lean_note(self) -> str:
        return "with `pretrained: null`" + (f" and `max_steps: {self.steps}`." if self.steps else ".")

    def model(self, corpus: str, policy: str = "hybrid") -> Path:
        """The one that was given, as CORPUS or for another policy as CORPUS-POLICY, or else a bot with the defaults."""
        given = self.models.get(corpus if policy == "hybrid" else f"{corpus}-{policy}")
        return given or self.bot(corpus, None if corpus == "demo" else self.file(corpus, "train"), policy)[0] / "models"

    def predict(self, name: str, model: Path, test: Sequence[Point]) -> tuple[list[Json], Cost]:
        """The lines that `precedent predict` prints, and what it cost."""
        name = f"{name}-{len(test)}"
        answers = self.work / f"{name}-predictions.jsonl"

        def run() -> Cost:
            asked = write((point.so_far for point in test), self.work / f"{name}-asked.jsonl")
            return measure("precedent", "predict", "--model", model.resolve(), asked, cwd=self.work, output=answers)

        cost = Cost(*self.kept(f"{name}-predicting", run))
        with answers.open(encoding="utf-8") as lines:
            return [json.loads(line) for line in lines], cost
