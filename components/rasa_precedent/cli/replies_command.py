"""`precedent replies`."""

import json
import re
from dataclasses import asdict
from pathlib import Path
from typing import get_args

import click

from rasa_precedent.cli.common import one_line, open_seller, seller_options
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.core.reply_review import Verdict
from rasa_precedent.engine.project import read_settings
from rasa_precedent.engine.review_list import ReviewList, State
from rasa_precedent.store.feedback import Feedback
from rasa_precedent.store.reviews import Reviews, reply_id

_ID = re.compile(r"[0-9a-f]{12}")
_REMARKS = {"blocked_by": "Blocked by: ", "replaced_by": "Replaced by: ", "note": ""}


class SellerAnswers:
    """One seller's answers and reviews, in the bot that the current folder holds."""

    def __init__(self, model: Path | None, seller: str | None) -> None:
        self._assistant, self._database, self._seller = open_seller(model, seller)

    def listing(self) -> ReviewList:
        return ReviewList(self._assistant, Reviews(self._database), self._seller, read_settings())

    def judge(self, replies: tuple[str, ...], verdict: Verdict | None, wording: str = "") -> None:
        """Each of `replies` is an id or a text. For a block, any other text stands for itself."""
        before = self.listing()
        for reply in replies:
            if not (row := before.find(reply)) and (verdict != "blocked" or _ID.fullmatch(reply)):
                raise PrecedentError(
                    f'{self._seller} has no reply "{reply}". `precedent replies list` gives their ids.'
                )
            if row and row.built_in:
                raise PrecedentError(
                    f'That is the built-in sentence "{row.built_in}". Change it under `wording` in config.yml.'
                )
        for reply in {before.find(reply) or reply: reply for reply in replies}.values():
            changed = before.judge(reply, verdict, wording)
            after = self.listing()
            row = after.find(reply)
            done = (verdict or "undone").capitalize() if changed else f"Left {(row and row.verdict) or 'unreviewed'}"
            click.echo(f"{done} for {self._seller}: {one_line(row.text if row else reply)}", err=True)
            for remark in _remarks(after.describe(row)) if row else ():
                click.echo(remark, err=True)


def _remarks(answer: dict[str, object]) -> list[str]:
    return [label + one_line(str(answer[name])) for name, label in _REMARKS.items() if answer[name]]


@click.group(invoke_without_command=True)
@click.pass_context
def command(context: click.Context) -> None:
    """Browse, approve, reword and block a seller's answers.

    A REPLY is an id from `list`, or the reply's text. A verdict covers all the wordings of its answer. Running servers
    obey it from their next message, and it outlives retraining.
    """
    if context.invoked_subcommand is None:
        context.invoke(list_replies)


@command.command("list")
@seller_options
@click.argument("search", nargs=-1)
@click.option("--only", type=click.Choice(get_args(State)))
@click.option("--json", "as_json", is_flag=True, help="A JSON line for each wording.")
def list_replies(
    model: Path | None, seller: str | None, search: tuple[str, ...] | None, only: State | None, as_json: bool
) -> None:
    """Show the answers that have the words of SEARCH or its meaning, or else all of them, most used first.

    `pending` ones came from the desk, and wait for approval.
    """
    listing = SellerAnswers(model, seller).listing()
    rows = listing.search(" ".join(search or ()), only)
    if not rows:
        click.echo("No answer matches.", err=True)
    for number, row in enumerate(rows, 1):
        answer = listing.describe(row)
        if as_json:
            for template in row.templates:
                wording = {"id": reply_id(template), "template": template, "uses": row.uses[template]}
                click.echo(json.dumps({"group": number, **answer, **wording}, ensure_ascii=False))
            continue
        state = "built in" if row.built_in else "pending" if row.pending else row.verdict or ""
        click.echo(f"{row.id} {answer['uses']:>6}  {state:<8}  {one_line(row.text)}")
        asked = [f"Asked: {one_line(answer['question'])}"] if answer["question"] else []
        for line in (*asked, *_remarks(answer), *(f"Also: {one_line(other)}" for other in row.templates[1:])):
            click.echo(f"{'':33}{line}")


@command.command()
@seller_options
@click.argument("replies", metavar="REPLY...", nargs=-1, required=True)
def approve(model: Path | None, seller: str | None, replies: tuple[str, ...]) -> None:
    """Let the bot send these, in the mode `approved` too. One that is reworded or blocked stays so."""
    SellerAnswers(model, seller).judge(replies, "approved")


@command.command()
@seller_options
@click.argument("reply")
@click.argument("wording")
def reword(model: Path | None, seller: str | None, reply: str, wording: str) -> None:
    """Say WORDING wherever REPLY would have been said."""
    SellerAnswers(model, seller).judge((reply,), "reworded", wording)


@command.command()
@seller_options
@click.argument("replies", metavar="REPLY...", nargs=-1, required=True)
def block(model: Path | None, seller: str | None, replies: tuple[str, ...]) -> None:
    """Hand over instead of saying these. Any phrase will do, and blocks every reply that has it."""
    SellerAnswers(model, seller).judge(replies, "blocked")


@command.command()
@seller_options
@click.argument("replies", metavar="REPLY...", nargs=-1, required=True)
def undo(model: Path | None, seller: str | None, replies: tuple[str, ...]) -> None:
    """Take back the latest verdict on these, so that the one before holds again."""
    SellerAnswers(model, seller).judge(replies, None)


@command.command()
@seller_options
def sent(model: Path | None, seller: str | None) -> None:
    """Print what agents were shown, picked and sent at the desk, de-identified, as JSON lines."""
    _, database, name = open_seller(model, seller)
    for reply in Feedback(database).replies(name):
        fields = {name: value for name, value in asdict(reply).items() if name != "overlap"}
        click.echo(json.dumps(fields, ensure_ascii=False))
