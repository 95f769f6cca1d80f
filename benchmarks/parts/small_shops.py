"""How quality grows with a shop's history, with the same defaults at each size."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.harness.bench import Bench, write
from benchmarks.harness.contest import Contest, on_corpus
from benchmarks.harness.tables import Table
from benchmarks.parts.conversations import endings
from rasa_precedent.core.dialogue import Dialogue

SIZES = (200, 500)
COLUMNS = ("eqm", "bleu")


def _train(bench: Bench, name: str, past: list[Dialogue]) -> Path:
    return bench.bot(name, write(past, bench.work / f"{name}.jsonl"))[0] / "models"


def run(bench: Bench) -> Iterator[Table]:
    past, test, rows = bench.past("abcd"), bench.test("abcd"), []
    Random(0).shuffle(past)
    shops = {f"abcd-{size}": past[:size] for size in bench.sizes or SIZES}
    contests = [Contest(bench, name, own, test, partial(_train, bench, name, own)) for name, own in shops.items()]
    for contest in contests if bench.sizes else [*contests, on_corpus(bench, "abcd")]:
        for name, figures in endings(contest, "abcd").items():
            rows.append({"Dialogues": len(contest.past), **contest.rows([name], COLUMNS)[0], **figures})
    yield Table("small-shops", rows, f"Each shop is a random draw from `abcd`, scored on {len(test)} test dialogues.")
