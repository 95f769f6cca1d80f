"""How quality grows with a shop's history, with the same defaults at each size."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.harness.bench import Bench, write
from benchmarks.harness.contest import Contest
from benchmarks.harness.tables import Table
from rasa_precedent.transcripts.dialogue import Dialogue

SIZES = (50, 200, 1500)
COLUMNS = ("eqm", "api_precision", "bleu", "rouge_l", "usable_at_5", "distinct_2")


def _train(bench: Bench, name: str, past: list[Dialogue]) -> Path:
    return bench.bot(name, write(past, bench.work / f"{name}.jsonl"))[0] / "models"


def run(bench: Bench) -> Iterator[Table]:
    past, test, rows = bench.past("abcd"), bench.test("abcd"), []
    Random(0).shuffle(past)
    for size in bench.sizes or SIZES:
        name, own = f"abcd-{size}", past[:size]
        contest = Contest(bench, name, own, test, partial(_train, bench, name, own))
        systems = contest.chosen(["bm25", "best-simple", "precedent"])
        rows += [{"Dialogues": len(own), **row} for row in contest.rows(systems, COLUMNS)]
    yield Table("small-shops", rows, f"Each shop is a random draw from `abcd`, scored on {len(test)} test dialogues.")
