"""Questions and answers, on model-written shops."""

import json
from pathlib import Path

import click

from benchmarks.answers import asking, starting
from rasa_precedent import Assistant


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command(help="Asks the demo's MODEL fresh questions, also for new sellers with six chats each.")
@click.argument("model", type=click.Path(exists=True, path_type=Path))
@click.option("--half", type=click.Choice(["tune", "unread"]), default="tune", show_default=True)
def ask(model: Path, half: str) -> None:
    for name, figures in asking.measure(Assistant.load(model), half).items():
        click.echo(json.dumps({"asked": name, **figures}))


@main.command(help="Prints the ranker's starting weights for questions.")
def starting_weights() -> None:
    click.echo(json.dumps(starting.fit()))


if __name__ == "__main__":
    main()
