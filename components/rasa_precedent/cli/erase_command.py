"""`precedent erase`."""

import time
from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from rasa_precedent.cli.common import model_option
from rasa_precedent.cli.erasing import Holdings
from rasa_precedent.core.call_rule import DAY
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.store.chats import chats
from rasa_precedent.store.data_subject import DataSubject
from rasa_precedent.store.handoffs import handoffs
from rasa_precedent.store.ledger import calls
from rasa_precedent.store.outbox import outbox
from rasa_precedent.text.tokens import printable

_MOST_LISTED = 20
_FILE = click.Path(exists=True, path_type=Path)


@click.command()
@click.argument("values", nargs=-1)
@click.option("--seller", help="Only what this seller has of them.")
@click.option("--exact", is_flag=True, help="VALUES are ids of signed-in customers or conversations. Search no text.")
@click.option("--source", "sources", multiple=True, type=_FILE, help="Search this export or transcript file too.")
@click.option(
    "--older-than",
    "days",
    type=click.FloatRange(0, min_open=True),
    metavar="DAYS",
    help="In place of a customer: every conversation that has been quiet for so long.",
)
@click.option("--endpoints", type=_FILE, help="The file that names the tracker store.  [default: endpoints.yml]")
@click.option("--dry-run", is_flag=True, help="Say what would be erased, and change nothing.")
@click.option("--yes", "-y", is_flag=True, help="Do not ask first.")
@model_option
def command(
    values: tuple[str, ...],
    seller: str | None,
    exact: bool,
    sources: tuple[Path, ...],
    days: float | None,
    endpoints: Path | None,
    dry_run: bool,
    yes: bool,
    model: Path | None,
) -> None:
    """Remove a customer from all that the bot keeps, and say what is left. It cannot be undone.

    VALUES are the customer's e-mail addresses, phone numbers and ids. Every conversation and dialogue that has one of
    them is erased whole. Running servers follow at once.
    """
    if days and (values or seller or exact or sources):
        raise PrecedentError("--older-than is for all customers and sellers. Give it alone, or leave it out.")
    subject = None if days else DataSubject(values, exact=exact)
    held = Holdings(endpoints or Path("endpoints.yml"), model)
    if seller is not None:
        held.check_seller(seller)
    if subject:
        held.find_customer(subject, seller, sources)
    else:
        held.find_quiet(time.time() - (days or 0) * DAY)
    held.erasure.check_settled(held.conversations)

    erased, kept, left = list(_erased(held)), list(_kept(held)), list(_left(held, customer=bool(subject)))
    if erased and not (dry_run or yes):
        click.echo(_section("This would erase", erased), err=True)
        click.confirm("It cannot be undone. Go on?", abort=True, err=True)
    if not dry_run:
        held.erase()
    titles = ("Would erase", "Would keep") if dry_run else ("Erased", "Kept")
    for title, lines in zip((*titles, "Left for you"), (erased, kept, left), strict=True):
        if lines:
            click.echo(_section(title, lines))
    if not erased and not days:
        raise PrecedentError("The bot keeps nothing under those values, so nothing was erased.")


def _erased(held: Holdings) -> Iterator[str]:
    rows = held.erasure.count(held.conversations)
    if held.tracked:
        yield f"{_count(len(held.tracked), 'conversation')} in {held.trackers}: {_listed(held.tracked)}."
    if rows[chats] or rows[handoffs]:
        yield (
            f"The personal details of {_count(rows[chats], 'conversation')} and {_count(rows[handoffs], 'handoff')} "
            "in the store, with their tokens, handed-over questions and the texts of the desk's feedback."
        )
    if rows[calls]:
        yield f"The personal values and results of {_count(rows[calls], 'call')} in the ledger."
    if rows[outbox]:
        yield f"{_count(rows[outbox], 'message')} that waited in the outbox."
    if held.dialogues:
        ids = _listed(key for _, key in held.dialogues)
        yield f"{_count(len(held.dialogues), 'dialogue')} of the history, to be neither quoted nor trained on: {ids}."
    if held.reviews:
        yield f"{_count(len(held.reviews), 'review')} of replies to this customer."
    if held.caches:
        yield f"Precedent's part of the training cache in {held.caches[0].parent}."


def _kept(held: Holdings) -> Iterator[str]:
    rows = held.erasure.count(held.conversations)
    if rows[calls]:
        yield (
            "Each call's name, time, status, amounts, agent and idempotency key, as the record of what was done. "
            "A deed also keeps a digest of what it acted on, for as long as that blocks its duplicate."
        )
    if rows[chats] or rows[handoffs]:
        yield "The sellers and times of conversations, handoffs' reasons and feedback's counts, for the figures."
    if held.dialogues:
        yield "The ids of those dialogues, so that they stay out of the history."
    if held.blocks:
        yield f"The text of {_count(len(held.blocks), 'block')}, so that it stays blocked: see `precedent replies`."


def _left(held: Holdings, *, customer: bool) -> Iterator[str]:
    if held.other_tracker_store:
        known = f" These are among them: {_listed(held.conversations, None)}." if held.conversations else ""
        kind = printable(held.other_tracker_store)
        yield f'Delete the conversations from your tracker store: the type "{kind}" cannot be searched.{known}'
    if not customer:
        return
    for file, ids in held.files.items():
        yield f"Your own file {file} still has, word for word: {_listed(ids, None)}. Delete them there."
    if (held.dialogues or held.files) and held.archives:
        yield (
            "A model that was trained on those dialogues holds their de-identified text, and its networks have learnt "
            f"from them. Run `rasa train` without --finetune, then delete: {_listed(map(str, held.archives))}."
        )
    if held.unread_transcripts:
        missing = _listed(map(str, held.unread_transcripts))
        yield f"The transcripts in {missing} are not here. Give them with --source, to search what the model learnt."
    if unsearchable := held.history.unsearchable():
        yield (
            f"An earlier release added {_count(unsearchable, 'dialogue')} with stand-ins, which cannot be searched. "
            "Give the files that they came from with --source."
        )
    yield "Backups, your backend, and whatever got a handoff's webhook or Rasa's events have copies of their own."


def _section(title: str, lines: Iterable[str]) -> str:
    return "\n".join([f"{title}:", *(f"- {line}" for line in lines)])


def _count(number: int, one: str) -> str:
    return f"{number:,} {one}{'s' * (number != 1)}"


def _listed(names: Iterable[str], most: int | None = _MOST_LISTED) -> str:
    ordered = sorted(map(printable, names))
    return ", ".join(ordered[:most]) + (f", and {len(ordered) - most:,} more" if most and len(ordered) > most else "")
