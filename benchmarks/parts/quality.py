"""Precedent and the retrieval peers on each corpus of chats between people."""

from collections.abc import Iterator

from benchmarks.harness.bench import Bench
from benchmarks.harness.contest import on_corpus
from benchmarks.harness.tables import Table

SYSTEMS = ("bm25", "best-simple", "model6", "model7", "model8", "retrieval", "chg", "precedent")
COLUMNS = ("eqm", "api_name", "api_precision", "bleu", "rouge_l", "usable_at_5", "distinct_2", "turn_taking")
LEAKS = ("stray_names", "stray_ids", "foreign_facts", "placeholders", "leaky_suggestions")


def run(bench: Bench) -> Iterator[Table]:
    for corpus in bench.corpora or ("abcd", "star", "airlines"):
        contest = on_corpus(bench, corpus)
        systems = contest.chosen(SYSTEMS)
        note = f"{len(contest.past):,} training and {len(contest.test):,} test dialogues."
        yield Table(f"quality-{corpus}", contest.rows(systems, COLUMNS), note)
        yield Table(f"leaks-{corpus}", contest.rows([s for s in systems if not s.startswith("model")], LEAKS))
