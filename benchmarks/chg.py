"""The CHG paper's Tables 4 and 6: python -m benchmarks.chg CORPUS [--unseen SELLER] [--steps N] [--model NAME]...

CORPUS is a folder with train, dev and test transcripts. Retrieval is trained once, and gives every model the same
history. Replies are compared as templates, with slots in place of personal values.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from benchmarks.chg_models import MODELS, replies
from rasa_precedent import PolicySettings, read_transcripts, train
from rasa_precedent.evaluation.metrics import score
from rasa_precedent.lessons import Lessons
from rasa_precedent.text import SLOT, words

FEATURIZER = {"name": "rasa_precedent.SkipConnectionFeaturizer", "max_steps": 800}
COLUMNS = {
    "rouge_1": "ROUGE-1",
    "rouge_2": "ROUGE-2",
    "rouge_l": "ROUGE-L",
    "bleu": "BLEU",
    "distinct_1": "Distinct-1",
    "distinct_2": "Distinct-2",
}


def scores(written: Sequence[str], sent: Sequence[str]) -> list[float]:
    """The figures under `COLUMNS`, as `precedent evaluate` computes them. A slot counts as one word."""

    def turn(template: str) -> dict[str, str]:
        return {"role": "agent", "text": SLOT.sub(lambda slot: "".join(words(slot[1])), template)}

    figures = score(
        [(turn(truth), {"id": "", "next": turn(reply)}) for reply, truth in zip(written, sent, strict=True)]
    )
    return [figures[name] for name in COLUMNS]


def lessons(corpus: Path, unseen: str | None, most: int) -> tuple[Lessons, Lessons, Lessons]:
    """Those to train on, to stop by and to test on. An unseen seller's history is added only after training."""
    past, dev, test = (read_transcripts(corpus / f"{split}.jsonl.gz") for split in ("train", "dev", "test"))
    past = past[:: math.ceil(len(past) / most)]
    taught = [dialogue for dialogue in past if dialogue.seller != unseen]
    assistant = train(taught, PolicySettings.checked({"featurizer": FEATURIZER}, "benchmark"))
    assistant.add(dialogue for dialogue in past if dialogue.seller == unseen)
    dev = [dialogue for dialogue in dev if dialogue.seller != unseen]
    test = [dialogue for dialogue in test if unseen in (None, dialogue.seller)]
    # A live dialogue has no topic.
    test = [replace(dialogue, topic=None) for dialogue in test]
    return Lessons.of(assistant, taught), Lessons.of(assistant, dev), Lessons.of(assistant, test)


def row(cells: Sequence[object]) -> str:
    return "| " + " | ".join(f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in cells) + " |"


@click.command(help=__doc__)
@click.argument("corpus", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--unseen", metavar="SELLER", help="Train without this seller, and test on it alone.")
@click.option("--steps", default=3500, show_default=True, help="The budget of every model.")
@click.option("--dialogues", default=7000, show_default=True, help="Thin the training set out to at most this many.")
@click.option("--first", type=int, metavar="N", help="Score only the first N replies of the test split.")
@click.option("--model", "names", multiple=True, type=click.Choice(list(MODELS)), help="[default: all]")
def main(
    corpus: Path, unseen: str | None, steps: int, dialogues: int, first: int | None, names: tuple[str, ...]
) -> None:
    taught, held_back, test = lessons(corpus, unseen, dialogues)
    test = test[:first]
    sent = [lesson.template for lesson in test]
    click.echo(row(["Model", *COLUMNS.values()]))
    click.echo(row(["---"] * (1 + len(COLUMNS))))
    for name in names or MODELS:
        for label, written in replies(name, taught, held_back, test, steps).items():
            click.echo(row([label, *scores(written, sent)]))


if __name__ == "__main__":
    main()
