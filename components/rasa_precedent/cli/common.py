"""What several commands share."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from tabulate import tabulate

from rasa_precedent.engine.model_files import newest
from rasa_precedent.text.tokens import printable

if TYPE_CHECKING:
    from rasa_precedent.engine.assistant import Assistant

model_option = click.option(
    "--model",
    "-m",
    type=click.Path(path_type=Path),
    help="A model archive.  [default: the newest in models/]",
)


def load_assistant(model: Path | None, *, follow: bool = True) -> "Assistant":
    """The model; with `follow`, as a server in this folder would have it, with the store's history and reviews."""
    model = model or newest()

    from rasa_precedent.engine.assistant import Assistant
    from rasa_precedent.models.threads import keep_to_one_thread

    assistant = Assistant.load(model)
    keep_to_one_thread()
    if follow:
        from rasa_precedent.engine.project import read_settings
        from rasa_precedent.store.database import Database

        settings = read_settings() if Path("config.yml").is_file() else assistant.settings
        assistant.follow(Database(settings.store_url))
    return assistant


def print_records(records: list[dict[str, Any]], as_json: bool, when_empty: str) -> None:
    """JSON lines, or a table in which what customers typed cannot steer the terminal."""
    if as_json:
        for record in records:
            click.echo(json.dumps(record, ensure_ascii=False))
    elif records:
        rows = [{name: printable(value) for name, value in record.items()} for record in records]
        click.echo(tabulate(rows, headers="keys", disable_numparse=True))
    else:
        click.echo(when_empty, err=True)
