"""What each command costs from start to end, on a small bot and on a large one."""

from collections.abc import Iterator

from benchmarks.harness.bench import Bench, points, write
from benchmarks.harness.costs import Cost, measure
from benchmarks.harness.tables import Table

STORIES = 20


def costs(bench: Bench, corpus: str) -> dict[str, Cost]:
    """With a model given, only the commands that need no bot folder."""
    dialogues, found = bench.test(corpus), {}
    if (model := bench.models.get(corpus)) is None:
        policy = "retrieval" if corpus.startswith("babi") else "hybrid"
        bot, found[f"`rasa train`, {policy}"] = bench.bot(corpus, bench.file(corpus, "train"), policy)
        model = bot / "models"
        measure("precedent", "stories", write(dialogues[:STORIES], bot / "some.jsonl"), "-o", "tests", cwd=bot)
        found[f"`rasa test core`, {STORIES} stories"] = measure(
            "rasa", "test", "core", "--no-plot", "-s", "tests", cwd=bot
        )
    test = points(dialogues)
    found["`precedent predict`, 1 line: loading"] = bench.predict(corpus, model, test[:1])[1]
    name = f"{corpus}-test" if corpus.startswith("babi") else corpus
    found[f"`precedent predict`, {len(test):,} lines"] = bench.predict(name, model, test)[1]
    return found


def _row(bot: str, command: str, cost: Cost) -> dict[str, object]:
    return {"Bot": bot, "Command": command, "CPU-s": cost.seconds, "Peak MB": cost.megabytes}


def run(bench: Bench) -> Iterator[Table]:
    # Its peak would be that of this process, from which it is forked.
    rows = [_row("", "`precedent --help`", measure("precedent", "--help")) | {"Peak MB": None}]
    for corpus in bench.corpora or ("babi2", "abcd"):
        measured = bench.kept(f"interfaces-{corpus}", lambda corpus=corpus: costs(bench, corpus))
        rows += [_row(f"`{corpus}`", command, Cost(*cost)) for command, cost in measured.items()]
    yield Table("interfaces", rows)
