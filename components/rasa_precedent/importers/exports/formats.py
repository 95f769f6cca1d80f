"""Recognising a file's format by its content."""

import gzip
import json
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.importers.babi import looks_like_babi, read_babi
from rasa_precedent.importers.exports.columns import MESSAGE_COLUMNS, Columns
from rasa_precedent.importers.exports.documents import first_object, is_list, objects, read_documents
from rasa_precedent.importers.exports.import_summary import ImportSummary
from rasa_precedent.importers.exports.message import Export, ImportOptions, Message, messages_of, text_of
from rasa_precedent.importers.exports.readers import (
    answer_sheet,
    chatwoot,
    freshdesk,
    gorgias,
    help_page,
    intercom,
    mail,
    model_log,
    sunshine,
    table,
    telegram,
    tracker,
    whatsapp,
    zendesk,
)
from rasa_precedent.importers.exports.record import ExportRecord
from rasa_precedent.importers.exports.sheets import (
    WORKBOOK_STARTS,
    Fit,
    Sheet,
    encoding_of,
    text_sheet,
    workbook_sheets,
)
from rasa_precedent.importers.files import open_bytes, open_text
from rasa_precedent.importers.jsonl import parse_dialogue

Placed = tuple[dict[str, Any], str]

_WRAPPERS = (
    *(
        "conversations",
        "dialogues",
        "trackers",
        "tickets",
        "chats",
        "conversation",
        "ticket",
        "helpdesk_ticket",
        "calls",
    ),
    *("payload", "data", "results", "records", "items", "rows"),
)
_KEYS_FROM = 1000
_SQLITE = b"SQLite format 3"
_UNREAD = {
    "%PDF": "a PDF. Export the chats as JSON or CSV",
    "!BDN": "an Outlook data file. Save the mails as mbox or .eml",
}


class _JsonFormat(NamedTuple):
    recognises: Callable[[dict[str, Any]], bool]
    read: Callable[[ExportRecord], Iterator[Message]]
    paged: bool = True
    """Whether a conversation may go on in another file."""
    endless: bool = False


def _is_transcript(value: dict[str, Any]) -> bool:
    return "turns" in value and "speaker" not in first_object(value["turns"])


def _read_transcript(record: ExportRecord) -> Iterator[Message]:
    return messages_of(parse_dialogue(record.value, record.where), record.where, record.where)


# The first that recognises a record reads the file.
_JSON_FORMATS = {
    "transcripts": _JsonFormat(_is_transcript, _read_transcript, paged=False),
    "Rasa trackers": _JsonFormat(tracker.recognises, tracker.read, paged=False),
    "Intercom": _JsonFormat(intercom.recognises, intercom.read),
    "Chatwoot": _JsonFormat(chatwoot.recognises, chatwoot.read),
    "Sunshine Conversations": _JsonFormat(sunshine.recognises, sunshine.read, endless=True),
    "a language model's log": _JsonFormat(model_log.recognises, model_log.read, paged=False),
    "Telegram": _JsonFormat(telegram.recognises, telegram.read, endless=True),
    "Gorgias": _JsonFormat(gorgias.recognises, gorgias.read),
    "Freshdesk": _JsonFormat(freshdesk.recognises, freshdesk.read),
    "Zendesk": _JsonFormat(zendesk.recognises, zendesk.read),
}


def open_export(path: Path, options: ImportOptions, summary: ImportSummary) -> Export:
    start = _start(path)
    if start.startswith(_SQLITE):
        return open_store(f"sqlite:///{path}", str(path), options, summary)
    fit = Columns(MESSAGE_COLUMNS, options.columns).fit
    if start.startswith(WORKBOOK_STARTS):
        tables = [_open_table(sheet, options, summary) for sheet in workbook_sheets(path, fit, options, summary)]
        return Export("a workbook", chain.from_iterable(each.messages for each in tables), tables[0].scope)
    for sign, what in _UNREAD.items():
        if start.lstrip(b"\xef\xbb\xbf \r\n").startswith(sign.encode()):
            raise PrecedentError(f"{path}: this layout is not read, since it is {what}.")
    encoding = encoding_of(path, options, summary)
    head = _head(path, encoding)
    if help_page.recognises(path, head):
        return Export("a help page", help_page.read(path, encoding, options, summary))
    if head.startswith("<"):
        raise PrecedentError(f"{path}: this layout is not read, since it is XML. Export the chats as JSON or CSV.")
    if _is_json(path, head):
        return _open_json(path, _objects(path, encoding), options, summary)
    if mail.recognises(head):
        return Export("mail", mail.read(path, encoding, options), scope="mail")
    if whatsapp.recognises(head):
        return Export("a WhatsApp chat", whatsapp.read(path, encoding, options), scope="WhatsApp", endless=True)
    if looks_like_babi(head):
        dialogues = (messages_of(dialogue, dialogue.id, str(path)) for dialogue in read_babi(path, encoding))
        return Export("bAbI", chain.from_iterable(dialogues))
    return _open_table(text_sheet(path, fit, encoding), options, summary)


def _open_table(sheet: Sheet, options: ImportOptions, summary: ImportSummary) -> Export:
    if intercom.is_table(sheet) and not options.columns:
        return Export("a table from Intercom", intercom.read_table(sheet, options, summary), scope="Intercom")
    if answer_sheet.recognises(sheet, options):
        return Export("questions and answers", answer_sheet.read(sheet, options, summary))
    return table.read(sheet, options, summary)


def open_store(url: str, name: str, options: ImportOptions, summary: ImportSummary) -> Export:
    stored = enumerate(tracker.stored_trackers(url, name), 1)
    records = (ExportRecord(value, where, Path("tracker"), n, options, summary) for n, (value, where) in stored)
    return Export("a Rasa tracker store", chain.from_iterable(map(tracker.read, records)))


def is_gzipped_store(path: Path) -> bool:
    with open_bytes(path) as stream:
        return isinstance(stream, gzip.GzipFile) and stream.read(len(_SQLITE)) == _SQLITE


def open_sheets(path: Path, fit: Fit, options: ImportOptions, summary: ImportSummary) -> list[Sheet]:
    """Any file that is a table: delimited text, a workbook, or JSON with an object a row."""
    if _start(path).startswith(WORKBOOK_STARTS):
        return workbook_sheets(path, fit, options, summary)
    encoding = encoding_of(path, options, summary)
    if _is_json(path, _head(path, encoding)):
        return [_as_sheet(path, (value for value, _ in _objects(path, encoding)))]
    return [text_sheet(path, fit, encoding)]


def _start(path: Path) -> bytes:
    with open_bytes(path) as stream:
        return stream.read(16)


def _head(path: Path, encoding: str | None) -> str:
    with open_text(path, encoding) as text:
        return text.read(2**14).lstrip("\ufeff \t\n")


def _is_json(path: Path, head: str) -> bool:
    if head and {".json", ".jsonl", ".ndjson"} & set(map(str.lower, path.suffixes[-2:])):
        return True
    return head.startswith("{") or (head.startswith("[") and head[1:].lstrip()[:1] in "{[]")


def _format_of(value: dict[str, Any]) -> str | None:
    return next((name for name, form in _JSON_FORMATS.items() if form.recognises(value)), None)


def _objects(path: Path, encoding: str | None) -> Iterator[Placed]:
    for document, where in read_documents(path, encoding):
        yield from _unwrapped(document, where)


def _unwrapped(value: Any, where: str) -> Iterator[Placed]:
    """The objects inside the lists and envelopes that APIs put around them."""
    if is_list(value):
        if model_log.is_log(value):
            yield {"messages": list(value)}, where
            return
        for number, item in enumerate(value, 1):
            yield from _unwrapped(item, f"{where}, item {number}")
    elif not isinstance(value, dict):
        raise PrecedentError(f"{where}: a conversation or a message must be a JSON object. Remove this value.")
    elif (key := next((key for key in _WRAPPERS if _wraps(value, key)), None)) and not _format_of(value):
        yield from _unwrapped(value[key], where)
    else:
        yield value, where


def _wraps(value: dict[str, Any], key: str) -> bool:
    # A row of a log may have `data` or `payload` too, beside its name or its text.
    is_row = bool({"name", "text", "content", "message", "action", "call"} & value.keys())
    return key in value and not is_row and (is_list(value[key]) or isinstance(value[key], dict))


def _open_json(path: Path, placed: Iterator[Placed], options: ImportOptions, summary: ImportSummary) -> Export:
    head = list(islice(placed, 20))
    name = next(filter(None, (_format_of(value) for value, _ in head)), None)
    if not head:
        return Export("JSON", iter(()))
    if name is None:
        return _open_table(_as_sheet(path, _rows(path, chain(head, placed))), options, summary)
    recognises, read, paged, endless = _JSON_FORMATS[name]

    def messages() -> Iterator[Message]:
        for number, (value, where) in enumerate(chain(head, placed), 1):
            record = ExportRecord(value, where, path, number, options, summary)
            if name == "transcripts" or recognises(value):
                yield from read(record)
            else:
                summary.drop(f"records that hold no conversation in the form of {name}", where)

    return Export(name, messages(), name if paged else None, endless)


def _rows(path: Path, placed: Iterable[Placed]) -> Iterator[dict[str, Any]]:
    """Messages in JSON of no known make: on their own, or listed in their conversation."""
    for number, (value, _) in enumerate(placed, 1):
        key = next((key for key in ("messages", "turns", "transcript", "comments") if is_list(value.get(key))), None)
        if key is None:
            yield value
            continue
        shared = {
            name: value[name] for name in ("seller", "product", "topic", "customer_name", "subject") if name in value
        }
        identifier = next((value[name] for name in value if name.lower().endswith("id") and name != key), None)
        identifier = value.get("conversation_id") or value.get("id") or identifier or f"{path.stem}-{number}"
        yield from ({"conversation_id": identifier, **shared, **message} for message in objects(value[key]))


def _as_sheet(path: Path, rows: Iterator[dict[str, Any]]) -> Sheet:
    nested: set[str] = set()
    flat = (_flattened(row, nested) for row in rows)
    head = list(islice(flat, _KEYS_FROM))
    header = list(dict.fromkeys(key for row in head for key in row))
    cells = ([row.get(key, "") for key in header] for row in chain(head, flat))
    return Sheet(str(path), header, enumerate(cells, 1), nested)


def _flattened(row: dict[str, Any], nested: set[str]) -> dict[str, str]:
    """`{"author": {"type": "agent"}}` has the column `author.type`."""
    cells: dict[str, str] = {}
    for key, value in row.items():
        if key in ("author", "sender", "from", "user", "via", "content") and isinstance(value, dict):
            cells |= _flattened({f"{key}.{inner}": item for inner, item in value.items()}, nested)
        elif is_list(value) or isinstance(value, dict):
            cells[key] = json.dumps(value, default=list)
            nested.add(key)
        else:
            cells[key] = text_of(value)
    return cells
