"""Runs Precedent and its peers on the same data, and rewrites the tables in docs/benchmarks.md."""

import os
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from benchmarks.harness.bench import CORPORA, Bench
from benchmarks.harness.costs import ROOT, hardware
from benchmarks.harness.tables import place

PARTS = {
    "conversations": "Whole conversations against recorded customers, beside a peer",
    "babi": "Dialog bAbI Tasks 1 and 2, test and OOV, through the real commands",
    "quality": "Precedent and the retrieval peers on each corpus",
    "right-answers": "Answers right and wrong on faq, beside logistic regression and DIET",
    "table2": "The hybrid paper's Table 2: Models 1-4 on bAbI",
    "table3": "Its Table 3: Models 4 and 6-11 on abcd",
    "small-shops": "Conversations and single steps with 200 and 500 dialogues",
    "index": "An exact product, a ball tree and usearch",
    "toy": "The demo shop beside the bot that `rasa init` writes",
    "speed": "Training and serving beside TEDPolicy",
    "latency": "Long dialogues and generated replies",
    "interfaces": "Each command, on a small and a large input",
    "scale": "Training on up to 160,000 dialogues",
    "sellers": "Serving 1,000 sellers",
}
SCRIPTS = {
    "-m benchmarks.answers": "Fresh questions to the demo's sellers, and to new ones",
    "-m benchmarks.babi_stories": "bAbI as stories for `rasa test`",
    "-m benchmarks.chg": "The CHG paper's tables",
    "-m benchmarks.customer": "Simulated customers at the demo shop",
    "-m benchmarks.customer.off_topic": "Off-topic messages",
    "-m benchmarks.desk": "What five suggestions cost",
    "-m benchmarks.guards": "What the guards cost",
    "-m benchmarks.importing": "Importing large exports",
    "-m benchmarks.languages": "A German and an Italian shop",
    "-m benchmarks.load": "Many conversations on two workers",
    "-m benchmarks.load_memory": "Memory over many messages",
    "-m benchmarks.money": "Hard conversations about money",
    "-m benchmarks.new_sellers": "Sellers added after training",
    "-m benchmarks.privacy": "What templates keep and cost",
    "-m benchmarks.reuse": "What is personal and what is general in a reply",
}
REPEATED = {"corpora": "--corpus", "systems": "--system", "sizes": "--size"}


def _listing(title: str, entries: dict[str, str]) -> str:
    width = max(map(len, entries)) + 2
    return f"\b\n{title}\n" + "\n".join(f"  {name:<{width}}{about}" for name, about in entries.items())


def _models(_context: click.Context, _option: click.Parameter, values: tuple[str, ...]) -> dict[str, Path]:
    models = {corpus: Path(path) for corpus, _, path in (value.partition("=") for value in values)}
    known = [f"{corpus}{policy}" for corpus in (*CORPORA, "demo") for policy in ("", "-chg")]
    if not all(corpus in known and path.name and path.exists() for corpus, path in models.items()):
        raise click.BadParameter("give a corpus and a model that exists, such as abcd=bot/models.")
    return models


def command_line(part: str, bench: Bench) -> str:
    """What gives the same tables again."""
    words = [f"{flag} {value}" for name, flag in REPEATED.items() for value in getattr(bench, name)]
    words += [f"--{name} {value}" for name in ("first", "epochs", "steps") if (value := getattr(bench, name))]
    words += [f"--model {corpus}=MODEL" for corpus in bench.models]
    return " ".join(["python -m benchmarks", part, *words])


@click.command(
    help=f"{__doc__} With no PART it runs them all, which takes hours.",
    epilog=f"{_listing('Parts:', PARTS)}\n\n{_listing('Run by themselves, with python:', SCRIPTS)}",
)
@click.argument("parts", metavar="[PART]...", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--data", type=click.Path(path_type=Path), envvar="PRECEDENT_DATA", show_envvar=True, help="The corpora.")
@click.option("--corpus", "corpora", multiple=True, type=click.Choice(list(CORPORA)), help="Only this corpus.")
@click.option("--system", "systems", multiple=True, metavar="NAME", help="Only this row, such as bm25 or model8.")
@click.option("--size", "sizes", multiple=True, type=click.IntRange(1), help="Only this many dialogues or states.")
@click.option("--model", "models", multiple=True, metavar="CORPUS=MODEL", callback=_models, help="Use, not train.")
@click.option("--first", type=click.IntRange(1), help="Score only the first N test dialogues.")
@click.option("--epochs", type=click.IntRange(1), help="Of TEDPolicy.  [default: 20]")
@click.option("--steps", type=click.IntRange(1), help="The training budget in table2, table3, scale and sellers.")
@click.option("--work", type=click.Path(file_okay=False, path_type=Path), help="Keep results here, and reuse them.")
@click.option("--write/--no-write", default=True, help="Rewrite the docs, or only print the tables.")
def main(parts: tuple[str, ...], work: Path | None, write: bool, **options: Any) -> None:
    # CPU times then compare: a second thread spins while it waits, and counts as work.
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    page = ROOT / "docs/benchmarks.md"
    with TemporaryDirectory(prefix="precedent-bench-") as scratch:
        bench = Bench(work=(work or Path(scratch)).resolve(), **options)
        bench.work.mkdir(parents=True, exist_ok=True)
        for part in parts or PARTS:
            for table in import_module(f"benchmarks.parts.{part.replace('-', '_')}").run(bench):
                text = table.markdown(command_line(part, bench), hardware())
                click.echo(f"{text}\n")
                if write:
                    page.write_text(place(page.read_text("utf-8"), table.name, text), "utf-8")


if __name__ == "__main__":
    main()
