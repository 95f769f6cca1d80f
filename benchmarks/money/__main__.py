"""Plays hard conversations about money as `precedent test` does, and counts what went wrong."""

import json
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import indent

import click

from benchmarks.money.scoring import fault, summary
from rasa_precedent.cli.common import load_assistant, model_option
from rasa_precedent.core.progress import progress
from rasa_precedent.evaluation.conversations.running import run_script
from rasa_precedent.evaluation.conversations.script import read_scripts

_HERE = Path(__file__).parent


@click.command(help=__doc__)
@model_option
@click.option("--bot", type=click.Choice(["demo", "sgd"]), default="demo", show_default=True)
@click.option("--half", type=click.Choice(["tune", "unread"]), default="tune", show_default=True)
@click.option("--show", is_flag=True, help="Print each conversation that fails.")
def main(model: Path | None, bot: str, half: str, show: bool) -> None:
    assistant = load_assistant(model)
    scripts = list(read_scripts([_HERE / "conversations" / f"{bot}-{half}.yml"]))
    with TemporaryDirectory() as scratch:
        folder = _HERE.parents[1] if bot == "demo" else _accepting(Path(scratch), assistant.signatures)
        results = [run_script(script, file, assistant, folder) for file, script in progress(scripts, "Conversations")]
    for result in results:
        if show and result.problems:
            click.echo(f"\n{fault(result)}  {result.name}\n{indent(result.details, '    ')}", err=True)
    click.echo(json.dumps(summary(results)))


def _accepting(folder: Path, calls: Iterable[str]) -> Path:
    """A bot's folder whose backend accepts each of those calls."""
    lines = ["from rasa_precedent.calls import call", *(f"call(name={name!r})(lambda: {{}})" for name in calls)]
    (folder / "actions").mkdir()
    (folder / "actions/__init__.py").write_text("\n".join(lines))
    return folder


if __name__ == "__main__":
    main()
