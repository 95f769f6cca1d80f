"""The hybrid paper's Table 2: what each way of carrying the dialogue is worth on bAbI."""

from collections.abc import Iterator
from functools import partial

from benchmarks.harness.bench import Bench, points
from benchmarks.harness.tables import Table
from benchmarks.peers import seq2seq
from rasa_precedent.evaluation.metrics import score

COLUMNS = ("bleu", "api_precision", "api_accuracy", "eqm")


def run(bench: Bench) -> Iterator[Table]:
    corpora, steps = bench.corpora or ("babi1", "babi2"), bench.steps or seq2seq.STEPS
    past, test = ([d for corpus in corpora for d in read(corpus)] for read in (bench.past, bench.test))
    # In bAbI's own files the agent's side answers every line, so listening is not a step.
    gold = [point.gold for point in points(test) if point.gold["role"] != "listen"]
    rows = []
    for model, variant in (*seq2seq.VARIANTS.items(), ("4-plain", seq2seq.PLAIN_4)):
        name = f"{'-'.join(corpora)}-{len(test)}-model{model}-{steps}"
        lines = bench.kept(name, partial(seq2seq.predict, variant, past, test, steps, listening=False))
        figures = score(list(zip(gold, lines, strict=True)))
        rows.append({"Model": model, "Design": variant.description, **{f"`{c}`": figures.get(c) for c in COLUMNS}})
    note = f"Each model had {steps:,} batches of {seq2seq.BATCH} dialogues, and was scored on {len(test):,} dialogues."
    yield Table("table2", rows, note)
