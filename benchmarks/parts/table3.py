"""The hybrid paper's Table 3, on abcd in place of its private corpus."""

from collections.abc import Iterator

from benchmarks.harness.bench import Bench
from benchmarks.harness.contest import SYSTEMS, on_corpus
from benchmarks.harness.tables import Table
from benchmarks.peers import seq2seq

COLUMNS = ("bleu", "api_precision", "api_recall", "api_accuracy", "eqm")


def run(bench: Bench) -> Iterator[Table]:
    contest = on_corpus(bench, "abcd")
    systems = contest.chosen([system for system in SYSTEMS if system.startswith("model")])
    note = f"Model 4 had {bench.steps or seq2seq.STEPS:,} batches of {seq2seq.BATCH} dialogues."
    yield Table("table3", contest.rows(systems, COLUMNS), note if "model4" in systems else "")
