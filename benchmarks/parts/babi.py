"""Dialog bAbI Tasks 1 and 2 through `precedent init --policy retrieval`, `rasa train` and `precedent predict`."""

from collections.abc import Iterator

from benchmarks.harness.bench import Bench, points
from benchmarks.harness.tables import Table
from rasa_precedent.evaluation.metrics import score

SPLITS = {"test": "test", "test-oov": "OOV test"}
COLUMNS = ("step_accuracy", "dialogue_accuracy", "eqm")


def run(bench: Bench) -> Iterator[Table]:
    rows = []
    for corpus in bench.corpora or ("babi1", "babi2"):
        bot, _ = bench.bot(corpus, bench.file(corpus, "train"), "retrieval")
        for split, title in SPLITS.items():
            dialogues = bench.test(corpus, split)
            test = points(dialogues)
            lines, _ = bench.predict(f"{corpus}-{split}", bot / "models", test)
            figures = score([(point.gold, line) for point, line in zip(test, lines, strict=True)])
            # Two decimals, so that one wrong step does not round to 100.
            cells = {f"`{name}`": f"{figures[name]:g}" for name in COLUMNS}
            rows.append({"Task": f"{corpus[-1]}, {title}", "Dialogues": len(dialogues), **cells})
    yield Table("babi", rows)
