"""`precedent gaps`."""

import json
from pathlib import Path

import click

from rasa_precedent.cli.common import one_line, open_seller, seller_options
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.engine.gaps import Gaps, QuestionGroup

_QUESTIONS_SHOWN = 5


@click.group(invoke_without_command=True)
@click.pass_context
def command(context: click.Context) -> None:
    """See which questions were handed over, and write answers to them.

    Running servers give an answer from their next message, and it outlives retraining.
    """
    if context.invoked_subcommand is None:
        context.invoke(list_gaps)


@command.command("list")
@seller_options
@click.option("--json", "as_json", is_flag=True, help="A JSON line for each group, with all its questions.")
def list_gaps(model: Path | None, seller: str | None, as_json: bool) -> None:
    """Show the questions that were handed over, de-identified and grouped by meaning, the largest group first."""
    groups = Gaps(*open_seller(model, seller)).groups()
    if not groups:
        click.echo("No question is waiting for an answer.", err=True)
    for group in groups:
        first, *others = group.questions
        if as_json:
            record = {"id": group.id, "times": group.times, "questions": list(group.questions)}
            click.echo(json.dumps(record, ensure_ascii=False))
            continue
        click.echo(f"{group.id:<6} {group.times:>4}x  {one_line(first)}")
        for question in others[: _QUESTIONS_SHOWN - 1]:
            click.echo(f"{'':14}{one_line(question)}")
        if len(others) >= _QUESTIONS_SHOWN:
            click.echo(f"{'':14}and {len(others) - _QUESTIONS_SHOWN + 1} more")


@command.command()
@seller_options
@click.argument("group", type=int)
@click.argument("text")
def answer(model: Path | None, seller: str | None, group: int, text: str) -> None:
    """Make TEXT the written answer to the questions of GROUP, an id from `list`."""
    gaps = Gaps(*open_seller(model, seller))
    if gaps.answer(text, _find(gaps, group).ids):
        click.echo("Saved. The next customer who asks gets this answer.", err=True)
    else:
        click.echo(
            "Saved, but the bot would not send it yet. `precedent replies list --only written` shows it.", err=True
        )


@command.command()
@seller_options
@click.argument("groups", metavar="GROUP...", type=int, nargs=-1, required=True)
def dismiss(model: Path | None, seller: str | None, groups: tuple[int, ...]) -> None:
    """Take groups off the list, with no answer."""
    gaps = Gaps(*open_seller(model, seller))
    gaps.dismiss([key for group in groups for key in _find(gaps, group).ids])
    click.echo("Dismissed.", err=True)


def _find(gaps: Gaps, key: int) -> QuestionGroup:
    if found := next((group for group in gaps.groups() if key in group.ids), None):
        return found
    raise PrecedentError(f"There is no group {key}. `precedent gaps list` gives their ids.")
