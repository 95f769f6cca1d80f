"""`precedent predict`."""

import json
from pathlib import Path

import click

from rasa_precedent.cli.common import load_assistant, model_option
from rasa_precedent.core.errors import PrecedentError


@click.command("predict")
@model_option
@click.argument("file", type=click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path))
def command(model: Path | None, file: Path) -> None:
    """Print the next step for each unfinished dialogue in FILE (- for standard input).

    FILE has the format of transcripts, one dialogue so far on each line. Each line of the output has the best next
    step (a reply, a call or listen), up to five suggestions, a confidence, and whether the bot would hand over.
    No call is run.
    """
    from rasa_precedent.importers.jsonl import read_dialogues

    assistant = load_assistant(model)
    for dialogue in read_dialogues(file):
        try:
            decision = assistant.decide(dialogue)
        except PrecedentError as error:
            raise PrecedentError(f'{file}, dialogue "{dialogue.id}": {error}') from None
        click.echo(json.dumps(decision.to_json(dialogue.id), ensure_ascii=False))
