"""Adds sellers with six chats each to a MODEL, and asks them questions in other words."""

import json
from pathlib import Path

import click

from benchmarks.new_sellers.asking import LANGUAGES, WORDING, measure
from rasa_precedent.engine.assistant import Assistant


@click.command(help=__doc__)
@click.argument("model", type=click.Path(exists=True, path_type=Path))
@click.option("--sellers", default=20, show_default=True, help="For each language.")
@click.option(
    "--wording",
    type=click.Choice(sorted(path.stem for path in WORDING.iterdir())),
    default="held-out",
    show_default=True,
    help="With a tuning set, the misses are printed too.",
)
def main(model: Path, sellers: int, wording: str) -> None:
    for policy in ("hybrid", "chg") if Assistant.load(model).generator else ("hybrid",):
        for language in LANGUAGES:
            assistant = Assistant.load(model)
            # Both policies train the same networks, and differ in this one setting.
            assistant.settings = assistant.settings.copy(update={"always_generate": policy == "chg"})
            scores = measure(assistant, wording, language, count=sellers, show=wording.startswith("tuning"))
            click.echo(json.dumps({"policy": policy, "language": language, **scores}))


if __name__ == "__main__":
    main()
