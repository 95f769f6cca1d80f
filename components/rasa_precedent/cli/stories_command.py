"""`precedent stories`."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

import click

from rasa_precedent.cli.common import load_assistant, model_option
from rasa_precedent.conversation.conductor import Conductor
from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.engine.project import read_settings
from rasa_precedent.importers.files import write_whole
from rasa_precedent.importers.importing import import_dialogues
from rasa_precedent.plugin.story_writing import Story, as_answered, as_said, write_stories


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option(
    "-o",
    "--out",
    metavar="DIR",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder for the stories: test_NAME.yml for each FILE.",
)
@click.option("--pin", is_flag=True, help="Expect what the model answers now, in place of what the agent said.")
@click.option("--any-wording", is_flag=True, help="Check when the bot replies and its calls, but not its words.")
@click.option("--seller", help="Put the dialogues to this seller, in place of their own.")
@click.option("--limit", metavar="N", type=click.IntRange(1), help="Write only the first N dialogues of each FILE.")
@model_option
def command(
    files: tuple[Path, ...],
    out: Path,
    pin: bool,
    any_wording: bool,
    seller: str | None,
    limit: int | None,
    model: Path | None,
) -> None:
    """Write transcripts, exports or bAbI files as stories for `rasa test`.

    The stories check each reply's text and each call's arguments, and answer a confirmation with yes. To run them:

    \b
        rasa test core --stories DIR --fail-on-prediction-errors
    """
    if pin and any_wording:
        raise click.UsageError("Choose one of --pin and --any-wording.")
    settings = read_settings()
    story: Callable[[Dialogue], Story] = partial(as_said, settings=settings, any_wording=any_wording)
    if pin:
        assistant = load_assistant(model)
        story = partial(as_answered, conductor=Conductor(assistant, assistant.settings, None))
    written: set[Path] = set()
    for file in files:
        # `rasa test` passes over a file whose name does not start so.
        name = "test_" + re.sub(r"(\.\w+)?(\.gz)?$", "", file.resolve().name, count=1).removeprefix("test_")
        while (target := out / f"{name}.yml") in written:
            name += "_"
        written.add(target)
        dialogues = (replace(dialogue, seller=seller or dialogue.seller) for dialogue in import_dialogues([file]))
        with write_whole(target) as text:
            if not (count := write_stories(map(story, islice(dialogues, limit)), text)):
                raise PrecedentError(f"{file}: no customer's message in it has an answer, so there is nothing to test.")
        click.echo(f"Wrote {count:,} {'story' if count == 1 else 'stories'} to {target}.", err=True)
