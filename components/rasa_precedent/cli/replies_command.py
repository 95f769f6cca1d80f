"""`precedent replies`."""

import json
import re
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from rasa_precedent.cli.common import load_assistant, model_option
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.engine.project import read_settings
from rasa_precedent.store.database import Database
from rasa_precedent.store.feedback import Feedback
from rasa_precedent.store.reviews import Reviews, reply_id
from rasa_precedent.text.tokens import printable

_ID = re.compile(r"[0-9a-f]{12}")


class SellerReplies:
    """One seller's replies and reviews, in the bot that the current folder holds."""

    def __init__(self, model: Path | None, seller: str | None) -> None:
        from rasa_precedent.engine.review_list import ReviewList

        assistant = load_assistant(model)
        self.seller = seller or assistant.default_seller
        if self.seller not in assistant.sellers:
            known = ", ".join(assistant.sellers[:20])
            raise PrecedentError(f'The seller "{self.seller}" has no history. The sellers are: {known}.')
        self.database = Database(read_settings().store_url)
        self.reviews = Reviews(self.database)
        self.listing = ReviewList(assistant, self.reviews, self.seller)

    def template(self, reply: str, *, phrase: bool = False) -> str:
        """The reply with that id or that text. With `phrase`, any other text stands for itself."""
        if listed := self.listing.replies.get(reply) or self.listing.replies.get(reply_id(reply)):
            return listed.template
        if phrase and not _ID.fullmatch(reply):
            return reply
        raise PrecedentError(f'{self.seller} has no reply "{reply}". `precedent replies list` gives their ids.')

    def tell(self, verb: str, template: str) -> None:
        click.echo(f"{verb} for {self.seller}: {_one_line(template)}", err=True)


def _seller_options(function: Callable[..., Any]) -> Callable[..., Any]:
    return model_option(click.option("--seller", help="Whose replies.  [default: the default seller]")(function))


@click.group(invoke_without_command=True)
@click.pass_context
def command(context: click.Context) -> None:
    """Browse, approve, reword and block a seller's replies.

    A REPLY is an id from `list`, or the reply's text. Running servers obey a change from their next message, and it
    outlives retraining.
    """
    if context.invoked_subcommand is None:
        context.invoke(list_replies)


@command.command("list")
@_seller_options
@click.argument("search", nargs=-1)
@click.option("--only", type=click.Choice(["unreviewed", "pending", "approved", "reworded", "blocked"]))
@click.option("--json", "as_json", is_flag=True, help="A JSON line for each reply.")
def list_replies(
    model: Path | None, seller: str | None, search: tuple[str, ...] | None, only: str | None, as_json: bool
) -> None:
    """Show the replies that have the words of SEARCH, grouped by meaning, most used first.

    `pending` ones came from the desk, change the seller's terms, and wait for approval.
    """
    groups = SellerReplies(model, seller).listing.group(" ".join(search or ()), only)
    if not groups:
        click.echo("No reply matches.", err=True)
    for number, group in enumerate(groups, 1):
        for reply in group:
            state = reply.verdict or ("pending" if reply.pending else "")
            line = f"{reply.id} {reply.uses:>6}  {state:<8}  {_one_line(reply.rewording or reply.template)}"
            click.echo(json.dumps({"group": number, **asdict(reply)}, ensure_ascii=False) if as_json else line)
        if not as_json and number < len(groups):
            click.echo()


@command.command()
@_seller_options
@click.argument("replies", metavar="REPLY...", nargs=-1, required=True)
def approve(model: Path | None, seller: str | None, replies: tuple[str, ...]) -> None:
    """Let the bot send these, in the mode `approved` too."""
    own = SellerReplies(model, seller)
    for template in [own.template(reply) for reply in replies]:
        own.reviews.approve(own.seller, template)
        own.tell("Approved", template)


@command.command()
@_seller_options
@click.argument("reply")
@click.argument("wording")
def reword(model: Path | None, seller: str | None, reply: str, wording: str) -> None:
    """Say WORDING wherever REPLY would have been said."""
    own = SellerReplies(model, seller)
    own.reviews.reword(own.seller, own.template(reply), wording)
    own.tell("Reworded", wording)


@command.command()
@_seller_options
@click.argument("replies", metavar="REPLY...", nargs=-1, required=True)
def block(model: Path | None, seller: str | None, replies: tuple[str, ...]) -> None:
    """Never send, suggest or generate these. Any phrase will do, and blocks every reply that has it."""
    own = SellerReplies(model, seller)
    for template in [own.template(reply, phrase=True) for reply in replies]:
        own.reviews.block(own.seller, template)
        own.tell("Blocked", template)


@command.command()
@_seller_options
@click.argument("replies", metavar="REPLY...", nargs=-1, required=True)
def undo(model: Path | None, seller: str | None, replies: tuple[str, ...]) -> None:
    """Take back an approval, a rewording or a block."""
    own = SellerReplies(model, seller)
    for template in [own.template(reply) for reply in replies]:
        own.tell("Undone" if own.reviews.undo(own.seller, template) else "There was no review", template)


@command.command()
@_seller_options
def sent(model: Path | None, seller: str | None) -> None:
    """Print what agents were shown, picked and sent at the desk, de-identified, as JSON lines."""
    own = SellerReplies(model, seller)
    for reply in Feedback(own.database).replies(own.seller):
        fields = {name: value for name, value in asdict(reply).items() if name != "overlap"}
        click.echo(json.dumps(fields, ensure_ascii=False))


def _one_line(text: str) -> str:
    return printable(" ".join(text.split()))
