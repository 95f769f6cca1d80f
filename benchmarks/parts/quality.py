"""Precedent and the retrieval peers on each corpus of chats between people."""

from collections.abc import Iterator

from benchmarks.harness.bench import Bench
from benchmarks.harness.contest import on_corpus
from benchmarks.harness.tables import Table

SYSTEMS = ("bm25", "best-simple", "retrieval", "precedent")
COLUMNS = ("eqm", "bleu", "usable_at_5", "stray_names", "foreign_facts", "leaky_suggestions")


def run(bench: Bench) -> Iterator[Table]:
    rows, sizes = [], []
    for corpus in bench.corpora or ("abcd", "sgd", "star", "airlines"):
        contest = on_corpus(bench, corpus)
        rows += [{"Corpus": f"`{corpus}`", **row} for row in contest.rows(contest.chosen(SYSTEMS), COLUMNS)]
        sizes.append(f"`{corpus}` {len(contest.past):,} and {len(contest.test):,}")
    yield Table("quality", rows, f"Training and test dialogues: {', '.join(sizes)}.")
