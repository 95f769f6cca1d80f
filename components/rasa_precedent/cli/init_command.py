"""`precedent init`."""

import shlex
from pathlib import Path
from typing import get_args

import click

from rasa_precedent.engine.project import read_settings
from rasa_precedent.lang import get_language
from rasa_precedent.plugin.scaffold import PolicyKind, write_project

NOTABLE_SHARE = 0.05
_NO_FOLDER = """\
{share:.0%} of the chats are in a language that Precedent has no words for ({code}). The bot learns its answers, and \
claims are guarded. These are missing:
  - Built-in sentences, buttons and the chat page are in English. Give your own sentences under `wording: {code}:`.
  - A typed yes is mostly not understood, so customers confirm with the button.
  - Requests for a person, and numbers and dates in words, are not recognised.
docs/languages.md says how to add a language."""


@click.command()
@click.argument("paths", metavar="DIR", nargs=-1, required=True)
@click.option(
    "--transcripts",
    metavar="PATH...",
    multiple=True,
    help="Your chats, FAQ or help pages: files or folders that `precedent import` reads.  [default: the demo shop]",
)
@click.option(
    "--policy",
    type=click.Choice(get_args(PolicyKind), case_sensitive=False),
    default="hybrid",
    show_default=True,
    help="retrieval replays past replies, chg writes every reply, and hybrid writes one where none fits.",
)
def command(paths: tuple[str, ...], transcripts: tuple[str, ...], policy: PolicyKind) -> None:
    """Write a Rasa project in DIR that `rasa train` accepts as it is.

    The calls in the transcripts are listed in config.yml, and each gets a function to fill in, in actions/calls.py.
    """
    if len(paths) > 1 and not transcripts:
        raise click.UsageError("Give one DIR. Transcripts go after --transcripts.")
    # An option takes one value, so the other transcripts arrive as arguments, before or after DIR.
    first, last = Path(paths[0]), Path(paths[-1])
    folder_is_last = first.is_file() or (any(first.glob("*")) and not last.exists())
    folder, *more = (paths[-1], *paths[:-1]) if folder_is_last else paths
    spoken = write_project(Path(folder), [*transcripts, *more], policy)
    calls = read_settings(Path(folder)).calls
    click.echo(f"Wrote {'a bot for your transcripts' if transcripts else 'the demo shop'} in {folder}.", err=True)
    if calls:
        click.echo(f"Calls: {', '.join(f'{name} ({rule.mode})' for name, rule in calls.items())}.", err=True)
    if without_id := [name for name, rule in calls.items() if rule.deed and rule.subject == []]:
        click.echo(
            f"No argument is an id in: {', '.join(without_id)}. A repeat of these is caught only within one customer "
            "or conversation. If an argument does name what one acts on, list it under `subject`.",
            err=True,
        )
    for code, count in spoken.most_common():
        if get_language(code).code != code and count >= NOTABLE_SHARE * spoken.total():
            click.echo(_NO_FOLDER.format(code=code, share=count / spoken.total()), err=True)
    if calls and transcripts:
        click.echo(
            "Check their modes and arguments in config.yml, and connect them to your backend in actions/calls.py.",
            err=True,
        )
    click.echo(f"Next: cd {shlex.quote(folder)} && rasa train && precedent chat", err=True)
