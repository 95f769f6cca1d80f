"""The CHG paper's Tables 4 and 6.

CORPUS is a folder with train, dev and test transcripts, or a bot's data/transcripts. Retrieval is trained once, and
gives every model the same history. Replies are compared as templates, with slots in place of personal values.
"""

import gzip
import json
import pickle
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import click

from benchmarks.chg.examples import prepare
from benchmarks.chg.models import COLUMNS, MODELS, measure


def row(cells: Sequence[object]) -> str:
    return "| " + " | ".join(f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in cells) + " |"


@click.command(help=__doc__)
@click.argument("corpus", type=click.Path(file_okay=False, path_type=Path))
@click.option("--work", required=True, type=click.Path(file_okay=False, path_type=Path), help="Keep results here.")
@click.option("--unseen", multiple=True, metavar="SELLER", help="Train without such sellers, and test on them alone.")
@click.option("--retrieval", type=click.Path(exists=True, path_type=Path), help="A model of the corpus's train split.")
@click.option("--steps", default=6000, show_default=True, help="The budget of every model.")
@click.option("--dialogues", default=7000, show_default=True, help="Thin the training set out to at most this many.")
@click.option("--model", "names", multiple=True, type=click.Choice(list(MODELS)), help="[default: all]")
@click.option("--jobs", default=1, show_default=True, help="How many models to train at once.")
def main(
    corpus: Path,
    work: Path,
    unseen: tuple[str, ...],
    retrieval: Path | None,
    steps: int,
    dialogues: int,
    names: tuple[str, ...],
    jobs: int,
) -> None:
    if unseen and retrieval:
        raise click.UsageError("That model has seen every seller. Leave out --retrieval or --unseen.")
    examples = work / f"{corpus.name}-{'-'.join(unseen) or 'all'}-{dialogues}.pickle.gz"
    if not examples.exists():
        work.mkdir(parents=True, exist_ok=True)
        examples.write_bytes(gzip.compress(pickle.dumps(prepare(corpus, unseen, dialogues, retrieval)), 3))
    click.echo(row(["Model", *COLUMNS.values()]))
    click.echo(row(["---"] * (1 + len(COLUMNS))))
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        for kept in pool.map(partial(measure, examples, steps), names or MODELS):
            for label, figures in json.loads(kept.read_text("utf-8")).items():
                click.echo(row([label, *figures]))


if __name__ == "__main__":
    main()
