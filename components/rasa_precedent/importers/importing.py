"""Reading dialogues from files of any supported format."""

import logging
import re
import shutil
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.importers.exports.assembly import Thread
from rasa_precedent.importers.exports.doubts import watched
from rasa_precedent.importers.exports.formats import is_gzipped_store, open_export, open_store
from rasa_precedent.importers.exports.import_summary import ImportSummary
from rasa_precedent.importers.exports.message import ImportOptions
from rasa_precedent.importers.exports.readers.help_page import HTML, MARKDOWN, suffix_of
from rasa_precedent.importers.exports.spool import Spool
from rasa_precedent.importers.files import open_bytes
from rasa_precedent.importers.joining.call_log import CallLog
from rasa_precedent.importers.jsonl import files_under, flaw

logger = logging.getLogger(__name__)

_URL = re.compile(r"[a-z][\w+]+://")
_CREDENTIALS = re.compile(r"(?<=://).*@|\?.*")
_ABOUT = re.compile(r"(readme|licen[cs]e|notice)\.(txt|md)|.*\.review\.csv", re.IGNORECASE)
_SUFFIXES = (
    *(".jsonl", ".ndjson", ".json", ".csv", ".tsv", ".txt", ".mbox", ".eml"),
    *(".xlsx", ".xlsm", ".xls", ".ods", ".db", ".sqlite"),
)
_PAGES = MARKDOWN + HTML


def import_dialogues(
    sources: Iterable[Path | str], options: ImportOptions | None = None, *, ids_by_seller: bool = False
) -> Iterator[Dialogue]:
    """The dialogues in which both sides take part, from files, folders and the URLs of Rasa's tracker stores.

    Every source is read, and any fault in it raised, before the first dialogue. What was kept and dropped is logged
    after the last. With `ids_by_seller` two sellers can keep the same id, which a file of transcripts does not allow.
    """
    options, summary = options or ImportOptions(), ImportSummary()
    spool = Spool(options, summary)
    with closing(spool.database):
        try:
            for source in sources:
                _read(str(source), spool, options, summary)
            spool.finish()
            if options.call_log:
                threads = CallLog(options.call_log, spool.database, options, summary).join(spool)
            else:
                threads = spool.threads()
            dialogues = _distinct(watched(threads, options, summary), spool.database, summary, ids_by_seller)
            if options.declarations and options.review_file:
                # What finds values in a text takes memory that a plain import does not need.
                from rasa_precedent.importers.joining.review_sheet import with_declared_calls

                dialogues = with_declared_calls(dialogues, options.declarations, options.review_file, summary)
            for dialogue in dialogues:
                summary.keep(dialogue)
                yield dialogue
        except sqlite3.OperationalError as error:
            raise PrecedentError(
                f"The messages could not be sorted on disk ({error}). Set TMPDIR to a folder with more room."
            ) from None
        except MemoryError:
            raise PrecedentError("One conversation or workbook does not fit in memory. Split the export.") from None
    if not summary.dialogues:
        raise PrecedentError(
            f"No dialogue has both a customer and an agent. Check the columns and the senders.\n{summary}"
        )
    logger.info(summary)


def _read(source: str, spool: Spool, options: ImportOptions, summary: ImportSummary) -> None:
    if _URL.match(source):
        name = _CREDENTIALS.sub("", source)
        spool.add(open_store(source, name, options, summary), name)
        summary.sources.append(f"{name} as a Rasa tracker store")
        return
    given = Path(source)
    files = files_under(given)
    paths = files if files == [given] else _worth_reading(files, options, summary)
    if not paths:
        raise PrecedentError(f"{source}: the folder holds no file that ends in {', '.join(_SUFFIXES + _PAGES)}.")
    for path in paths:
        with _rereadable(path) as file:
            export = open_export(file, options, summary)
            spool.add(export, path.name.partition(".")[0])
        summary.sources.append(f"{path} as {export.format}")


def _worth_reading(files: list[Path], options: ImportOptions, summary: ImportSummary) -> list[Path]:
    """Of a folder's files. Its pages count only where it holds no chats, beside which they may be attachments."""
    files = [path for path in files if path.resolve() not in options.side_files and not _ABOUT.fullmatch(path.name)]
    # A browser saves a page's pictures and scripts in a folder beside it.
    assets = {path.with_name(f"{path.stem}_files") for path in files if suffix_of(path) in HTML}
    files = [path for path in files if assets.isdisjoint(path.parents)]
    # Apple Mail's export is a folder with a file that is just called mbox.
    chats = [path for path in files if f".{path.name}".lower().removesuffix(".gz").endswith(_SUFFIXES)]
    pages = [path for path in files if suffix_of(path) in _PAGES]
    for path in sorted(set(files) - set(chats or pages)):
        why = "pages beside other files: name them to have them read" if path in pages else None
        summary.count("Passed over", why or "files of a kind that is not read", str(path))
    return chats or pages


@contextmanager
def _rereadable(path: Path) -> Iterator[Path]:
    """Recognising a format takes more than one look, which a pipe does not allow, and SQLite needs a plain file."""
    if path.is_file() and not is_gzipped_store(path):
        yield path
        return
    with TemporaryDirectory() as folder, open_bytes(path) as pipe:
        with (copy := Path(folder, "input")).open("wb") as file:
            shutil.copyfileobj(pipe, file)
        yield copy


def _distinct(
    threads: Iterable[Thread], database: sqlite3.Connection, summary: ImportSummary, by_seller: bool
) -> Iterator[Dialogue]:
    """Drops what teaches nothing or came twice, and renames a different dialogue whose id is taken."""
    database.execute("CREATE TABLE seen (scope, id, content, PRIMARY KEY (scope, id)) WITHOUT ROWID")
    for dialogue, _, source, _ in threads:
        if reason := flaw(dialogue):
            summary.drop(f"{reason} dialogues")
            continue
        content = zlib.crc32("\0".join([dialogue.seller or "", *(t.text or t.key for t in dialogue.turns)]).encode())
        scope, name, attempt = (dialogue.seller or "") if by_seller else "", dialogue.id, 0
        while seen := database.execute("SELECT content FROM seen WHERE scope = ? AND id = ?", [scope, name]).fetchone():
            if seen[0] == content:
                summary.drop("dialogues that came twice")
                break
            attempt += 1
            name = f"{dialogue.seller or source}/{dialogue.id}" + (f"/{content:08x}" if attempt > 1 else "")
        else:
            database.execute("INSERT INTO seen VALUES (?, ?, ?)", (scope, name, content))
            if attempt:
                summary.count("Renamed", "dialogues whose id belonged to another", name)
            yield replace(dialogue, id=name) if attempt else dialogue
