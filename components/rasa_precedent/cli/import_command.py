"""`precedent import`."""

import codecs
import sys
from datetime import timezone, tzinfo
from pathlib import Path
from typing import Any

import click
from dateutil import tz

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.importers.exports.columns import CALL_COLUMNS, MESSAGE_COLUMNS
from rasa_precedent.importers.exports.message import ImportOptions
from rasa_precedent.importers.files import write_whole
from rasa_precedent.importers.importing import import_dialogues
from rasa_precedent.importers.jsonl import write_dialogues

_FILE = click.Path(dir_okay=False, path_type=Path)


def _columns(context: click.Context, option: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    purposes = [*MESSAGE_COLUMNS, *CALL_COLUMNS]
    chosen = {purpose.strip().lower(): name for purpose, _, name in (pair.partition("=") for pair in pairs)}
    if any(purpose not in purposes or not name for purpose, name in chosen.items()):
        raise click.BadParameter(f"write it like text=Body, with one of these before the =: {', '.join(purposes)}.")
    return chosen


def _zone(context: click.Context, option: click.Parameter, name: str | None) -> tzinfo:
    if zone := tz.gettz(name) if name else timezone.utc:
        return zone
    raise click.BadParameter(f'"{name}" is no time zone. Write it like Europe/Berlin or UTC+2.')


def _encoding(context: click.Context, option: click.Parameter, name: str | None) -> str | None:
    try:
        return name and codecs.lookup(name).name
    except LookupError:
        raise click.BadParameter(f'"{name}" is no encoding. Try cp1252, gb18030 or utf-16.') from None


@click.command("import")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("-o", "--output", type=_FILE, help="The transcripts to write (.jsonl or .jsonl.gz). Default: print them.")
@click.option("--seller", help="The seller of every dialogue, whatever the files say.")
@click.option("--column", "columns", multiple=True, metavar="WHAT=NAME", callback=_columns, help="Such as text=Body.")
@click.option(
    "--agent", "agents", multiple=True, metavar="SENDER", help="A sender who is an agent; * matches any text."
)
@click.option("--customer", "customers", multiple=True, metavar="SENDER", help="A sender who is a customer.")
@click.option("--ignore", "ignored", multiple=True, metavar="SENDER", help="A sender, or a visibility, to leave out.")
@click.option("--public", multiple=True, metavar="VALUE", help="A visibility with which the customer saw a message.")
@click.option("--keep-bots", is_flag=True, help="Keep bots' messages, as the agent's.")
@click.option("--sheet", help="Read only this sheet of a workbook.")
@click.option("--encoding", callback=_encoding, help="Of files that are not Unicode, such as cp1250.")
@click.option("--day-first/--month-first", default=None, help="How to read 01/02/2024.")
@click.option("--newest-first/--oldest-first", default=None, help="The order of rows that times do not settle.")
@click.option("--timezone", "zone", callback=_zone, metavar="ZONE", help="Of times that name none. Default: UTC.")
@click.option("--calls", "call_log", type=_FILE, help="A backend's log of calls, to join to the chats.")
@click.option("--declare", "declarations", type=_FILE, help="Calls to propose from what agents say (YAML).")
@click.option("--review", type=_FILE, help="Where proposed calls are listed. Default: beside --declare.")
def command(files: tuple[str, ...], output: Path | None, **flags: Any) -> None:
    """Turn helpdesk exports and spreadsheets into transcripts.

    Each FILE is CSV, TSV or Excel with one row a message, or with questions and answers; JSON from Zendesk,
    Intercom, Freshdesk, Gorgias, Chatwoot, Telegram or a Rasa tracker; mail as mbox or .eml; a WhatsApp chat; a log in
    OpenAI's or Anthropic's form; bAbI; transcripts; a folder of those; or a Rasa SQL tracker store, as a file or a URL.
    The format is recognised by the content.
    """
    options = ImportOptions(**flags)
    if options.review and not options.declarations:
        raise click.UsageError("--review needs --declare.")
    if output and output.resolve() in {Path(file).resolve() for file in files} | options.side_files:
        raise PrecedentError(f"{output} is also an input, and would be lost. Give -o another name.")
    dialogues = import_dialogues(files, options)
    if output is None or str(output) == "-":
        sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
        write_dialogues(dialogues, sys.stdout)
        return
    with write_whole(output) as file:
        write_dialogues(dialogues, file)
    click.echo(f"Wrote {output}.", err=True)
