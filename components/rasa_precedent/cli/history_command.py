"""`precedent history`."""

import json
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from difflib import get_close_matches
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rasa_precedent.cli.common import load_assistant, model_option, print_records
from rasa_precedent.core.dialogue import UNNAMED_SELLER, Dialogue, ids_by_seller
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.engine.project import read_settings
from rasa_precedent.engine.settings import PolicySettings
from rasa_precedent.importers.importing import import_dialogues
from rasa_precedent.importers.jsonl import read_dialogues, transcript_files
from rasa_precedent.store.database import Database
from rasa_precedent.store.feedback import Feedback
from rasa_precedent.store.history import History, HistoryEntry
from rasa_precedent.text.tokens import printable

if TYPE_CHECKING:
    from rasa_precedent.engine.assistant import Assistant

SHORTEST_TEXT = 2
_PATH = click.Path(exists=True, path_type=Path, allow_dash=True)


@click.group()
def command() -> None:
    """Change what the bot can quote, with no retraining. Running servers follow from their next step."""


@command.command()
@click.argument("files", nargs=-1, required=True, type=_PATH)
@click.option("--seller", help="The seller of dialogues that name none.  [default: default_seller]")
@model_option
def add(files: tuple[Path, ...], seller: str | None, model: Path | None) -> None:
    """Add the chats or written answers in FILES: transcripts, or anything that `precedent import` reads without flags.

    Personal values are replaced before anything is stored. Adding a seller's id again replaces that dialogue.
    """
    from rasa_precedent.privacy import Privacy

    settings = read_settings()
    dialogues = [replace(one, seller=one.seller or seller) for one in import_dialogues(files, ids_by_seller=True)]
    for dialogue in dialogues:
        settings.limits.check(dialogue)
    assistant = _trained(model)
    default = _default_seller(settings, assistant)
    history = History(Database(settings.store_url), default)
    known = {(entry.seller or default, entry.id) for entry in history.entries() if entry.dialogue}
    known.update(assistant.guards.dialogues() if assistant else ())
    history.add(dialogues, assistant.privacy if assistant else Privacy.fit(dialogues))
    for owner, ids in ids_by_seller(_leftover_parts(dialogues, known, default)).items():
        history.forget(ids, owner)

    sellers = Counter(dialogue.seller or default for dialogue in dialogues)
    listed = ", ".join(f"{printable(name)} ({count:,})" for name, count in sellers.most_common(10))
    replaced = len(known.intersection((dialogue.seller or default, dialogue.id) for dialogue in dialogues))
    click.echo(f"Added {_dialogues(len(dialogues))}: {listed}{', and more' * (len(sellers) > 10)}.", err=True)
    if replaced:
        click.echo(f"{replaced:,} of them replaced an earlier one with the same seller and id.", err=True)
    if assistant is None:
        click.echo("There is no model yet. `rasa train` will learn from them too.", err=True)


@command.command()
@click.argument("ids", nargs=-1)
@click.option("--dialogue", "--id", "more_ids", multiple=True, metavar="ID", help="This dialogue. May be repeated.")
@click.option("--seller", help="This seller's dialogues.")
@click.option("--text", help="Dialogues that contain this text, such as an e-mail address. It is not stored.")
@click.option(
    "--source",
    "sources",
    multiple=True,
    type=_PATH,
    help="Search this file too. Added chats are stored without personal values, so give the file they came from.",
)
@click.option("--dry-run", is_flag=True, help="Print the ids, and change nothing.")
@model_option
def forget(
    ids: tuple[str, ...],
    more_ids: tuple[str, ...],
    seller: str | None,
    text: str | None,
    sources: tuple[Path, ...],
    dry_run: bool,
    model: Path | None,
) -> None:
    """Stop quoting some dialogues at once, and leave them out of the next training. Prints their ids.

    With several of IDS, --seller and --text, a dialogue must match them all. An id that several sellers
    have needs --seller.
    """
    wanted = {*ids, *more_ids}
    if not wanted and seller is None and text is None:
        raise PrecedentError("Say what to forget: --dialogue ID, --seller SELLER or --text TEXT.")
    if text is not None and len(text.strip()) < SHORTEST_TEXT:
        raise PrecedentError(f"--text needs at least {SHORTEST_TEXT} characters: less would match nearly everything.")
    settings = read_settings()
    database = Database(settings.store_url)
    assistant = _trained(model)
    default = _default_seller(settings, assistant)
    history = History(database, default)
    entries = history.entries()

    # A model may hold dialogues whose transcripts have since been deleted.
    known = dict.fromkeys(assistant.guards.dialogues() if assistant else ())
    containing: set[tuple[str | None, str]] = set()
    for dialogue in chain(_transcripts(settings), (entry.dialogue for entry in entries if entry.dialogue)):
        known[dialogue.seller or default, dialogue.id] = None
        if text is not None and _contains(dialogue, text):
            containing.add((dialogue.seller or default, dialogue.id))
    # A source that names no seller may have been added for any, with `add --seller`.
    for dialogue in import_dialogues(sources, ids_by_seller=True) if sources else ():
        if dialogue.seller:
            known[dialogue.seller, dialogue.id] = None
        if text is not None and _contains(dialogue, text):
            containing.add((dialogue.seller, dialogue.id))
    _check_known(wanted - {entry.id for entry in entries}, seller, known)

    matching = [
        (owner, key)
        for owner, key in known
        if (not wanted or key in wanted)
        and seller in (None, owner)
        and (text is None or not containing.isdisjoint({(owner, key), (None, key)}))
    ]
    _check_unambiguous([pair for pair in matching if pair not in containing])
    if not matching and not wanted.intersection(entry.id for entry in entries if entry.dialogue is None):
        hint = " To search chats that `history add` took in, give their file with --source." if text and entries else ""
        raise PrecedentError(f"No dialogue matches, so nothing was forgotten.{hint}")
    if not dry_run:
        Feedback(database).forget([key for _, key in matching])
        for owner, own in ids_by_seller(matching).items():
            history.forget(own, owner)
    for _, key in matching:
        click.echo(printable(key))
    click.echo(f"Would forget {_dialogues(len(matching))}." if dry_run else _aftermath(len(matching)), err=True)


@command.command("list")
@click.option("--seller", help="Only this seller's dialogues.")
@click.option("--json", "as_json", is_flag=True, help="A JSON line for each dialogue.")
def list_(seller: str | None, as_json: bool) -> None:
    """List the dialogues that have been added or forgotten, oldest change first."""
    settings = read_settings()
    entries = History(Database(settings.store_url), _default_seller(settings, None)).entries()
    rows = [_row(entry) for entry in entries if seller in (None, entry.seller)]
    print_records(rows, as_json, "Nothing has been added or forgotten.")


def _leftover_parts(added: list[Dialogue], known: set[tuple[str, str]], default: str) -> set[tuple[str, str]]:
    """A long section of a help page is ID, ID-2 and so on. Once it has been shortened, the last of those must go."""
    written = {(one.seller or default, one.id) for one in added if one.written and one.id.startswith("answer-")}
    return {(owner, key) for owner, key in known - written if (owner, key.rpartition("-")[0]) in written}


def _trained(model: Path | None) -> "Assistant | None":
    return load_assistant(model, follow=False) if model or any(Path("models").glob("*.tar.gz")) else None


def _default_seller(settings: PolicySettings, assistant: "Assistant | None") -> str:
    return assistant.default_seller if assistant else settings.default_seller or UNNAMED_SELLER


def _transcripts(settings: PolicySettings) -> Iterator[Dialogue]:
    """A server may have the model and no transcripts."""
    present = [path for path in settings.transcripts if path.exists()]
    return (dialogue for file in (transcript_files(present) if present else ()) for dialogue in read_dialogues(file))


def _contains(dialogue: Dialogue, text: str) -> bool:
    parts = [dialogue.customer_name or "", dialogue.agent_name or ""]
    for turn in dialogue.turns:
        call = json.dumps([turn.args, turn.result], ensure_ascii=False, default=str) if turn.role == "api" else ""
        parts.append(turn.text or call)
    wanted = _searchable(text)
    return any(wanted in _searchable(part) for part in parts)


def _searchable(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def _check_known(ids: set[str], seller: str | None, known: Collection[tuple[str, str]]) -> None:
    if unknown := sorted(ids - {key for _, key in known}):
        raise PrecedentError(
            f'There is no dialogue "{printable(unknown[0])}" in the transcripts, the model or the store, '
            "so nothing was forgotten. Check the id, or find it with --text and --dry-run."
        )
    sellers = sorted({owner for owner, _ in known})
    if seller is not None and seller not in sellers:
        close = get_close_matches(seller, sellers, n=1)
        mend = f'Did you mean "{close[0]}"?' if close else f"The sellers are: {', '.join(sellers[:20])}."
        raise PrecedentError(f'There is no seller "{seller}", so nothing was forgotten. {mend}')


def _check_unambiguous(matching: list[tuple[str, str]]) -> None:
    for key, count in Counter(key for _, key in matching).most_common(1):
        if count > 1:
            sellers = ", ".join(sorted(printable(owner) for owner, other in matching if other == key)[:20])
            raise PrecedentError(
                f'Several sellers have a dialogue "{printable(key)}", so nothing was forgotten. '
                f"Say whose with --seller: {sellers}."
            )


def _aftermath(count: int) -> str:
    return (
        f"Forgot {_dialogues(count)}. The bot no longer quotes them, and the next `rasa train` leaves them out.\n"
        "Older model archives in models/, the training cache in .rasa/ and your transcript files still hold them: "
        "retrain, then delete those. A chat that this bot held itself also stays in Rasa's tracker store."
    )


def _dialogues(count: int) -> str:
    return f"{count:,} dialogue{'s' * (count != 1)}"


def _row(entry: HistoryEntry) -> dict[str, Any]:
    dialogue = entry.dialogue
    return {
        "id": entry.id,
        "state": entry.origin or "forgotten",
        "seller": entry.seller,
        "started_at": dialogue and dialogue.started_at and dialogue.started_at.isoformat(timespec="seconds"),
        "turns": dialogue and len(dialogue.turns),
    }
