"""What several commands share."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from rasa_precedent.assistant import Assistant

model_option = click.option(
    "--model",
    "-m",
    type=click.Path(path_type=Path),
    help="A model archive.  [default: the newest in models/]",
)


def load_assistant(model: Path | None, *, follow: bool = True) -> "Assistant":
    """The model; with `follow`, as a server in this folder would have it, with the store's history and reviews."""
    from rasa_precedent.archive import newest, open_model

    assistant = open_model(model or newest())
    if follow:
        from rasa_precedent.project import read_settings
        from rasa_precedent.store.database import Database

        settings = read_settings() if Path("config.yml").is_file() else assistant.settings
        assistant.follow(Database(settings.store_url))
    return assistant
