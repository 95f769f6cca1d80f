"""What several commands share."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from tabulate import tabulate

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.engine.model_files import newest
from rasa_precedent.text.tokens import printable

if TYPE_CHECKING:
    from rasa_precedent.engine.assistant import Assistant
    from rasa_precedent.store.database import Database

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


def seller_options(function: Callable[..., Any]) -> Callable[..., Any]:
    return model_option(click.option("--seller", help="Whose.  [default: the default seller]")(function))


def open_seller(model: Path | None, seller: str | None) -> tuple["Assistant", "Database", str]:
    """The model, the store and the name of a seller that has a history, settings or handoffs."""
    from rasa_precedent.engine.project import read_settings
    from rasa_precedent.store.database import Database
    from rasa_precedent.store.handoffs import Handoffs

    assistant, settings = load_assistant(model), read_settings()
    database, known = Database(settings.store_url), [*assistant.sellers, assistant.default_seller, *settings.sellers]
    if seller and seller not in known and not Handoffs(database).all(seller):
        sellers = ", ".join(list(dict.fromkeys(known))[:20])
        raise PrecedentError(f'The seller "{seller}" has no history. The sellers are: {sellers}.')
    return assistant, database, seller or assistant.default_seller


def one_line(text: str) -> str:
    return printable(" ".join(text.split()))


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
