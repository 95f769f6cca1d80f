"""Serving many sellers from one model."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from benchmarks.harness.bench import Bench, points, write
from benchmarks.harness.tables import Table
from benchmarks.parts.scale import enlarged

SELLERS = 1000


def run(bench: Bench) -> Iterator[Table]:
    draw, rows = Random(0), []
    past, test = bench.past("airlines"), bench.test("airlines")
    size = next(iter(bench.sizes), len(past))
    for count in (1, SELLERS):
        # A few large sellers and many small ones, each with at least one dialogue.
        names = [f"seller{number}" for number in range(count)]
        owners = names + draw.choices(names, [1 / rank for rank in range(1, count + 1)], k=max(size - count, 0))
        dealt = (replace(d, seller=owner) for d, owner in zip(enlarged(past, size), owners, strict=False))
        name = f"sellers-{count}-{size}"
        bot, training = bench.bot(name, write(dealt, bench.work / "sellers.jsonl"), "retrieval", lean=True)
        asked = points(replace(dialogue, seller=draw.choice(names)) for dialogue in test)
        loading, serving = (bench.predict(name, bot / "models", lines)[1] for lines in (asked[:1], asked))
        rows.append(
            {
                "Sellers": count,
                "`rasa train`, CPU-s": training.seconds,
                "`precedent predict`, first line, CPU-s": loading.seconds,
                "Each further line, CPU-ms": 1000 * (serving.seconds - loading.seconds) / (len(asked) - 1),
                "Its peak MB": serving.megabytes,
            }
        )
    note = f"{size:,} dialogues of `airlines`, dealt out by Zipf's law. Every seller is asked equally often."
    yield Table("sellers", rows, f"{note} Retrieval, {bench.lean_note}")
