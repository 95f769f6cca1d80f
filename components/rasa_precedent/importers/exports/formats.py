"""Recognising a file's format by its content."""

import gzip
import json
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.importers.babi import looks_like_babi, read_babi
from rasa_precedent.importers.exports import chatwoot, intercom, openai, tracker, zendesk
from rasa_precedent.importers.exports.columns import MESSAGE_COLUMNS, Columns
from rasa_precedent.importers.exports.documents import first_object, is_list, objects, read_documents
from rasa_precedent.importers.exports.message import ImportOptions, Message, messages_of, text_of
from rasa_precedent.importers.exports.record import ExportRecord
from rasa_precedent.importers.exports.sheets import (
    WORKBOOK_STARTS,
    Fit,
    Sheet,
    encoding_of,
    text_sheet,
    workbook_sheets,
)
from rasa_precedent.importers.exports.table import read_table
from rasa_precedent.importers.exports.tally import Tally
from rasa_precedent.importers.files import open_bytes, open_text
from rasa_precedent.importers.jsonl import parse_dialogue

Placed = tuple[dict[str, Any], str]

_WRAPPERS = (
    *("conversations", "dialogues", "trackers", "tickets", "chats", "conversation", "calls"),
    *("payload", "data", "results", "records", "items", "rows"),
)
_KEYS_FROM = 1000
_SQLITE = b"SQLite format 3"


class Export(NamedTuple):
    format: str
    messages: Iterator[Message]
    verbatim: bool = False
    """Whether its text is clean already."""
    paged: bool = False
    """Whether a conversation may go on in another file."""


def _read_transcript(record: ExportRecord) -> Iterator[Message]:
    return messages_of(parse_dialogue(record.value, record.where), record.where, record.where)


_JSON_FORMATS: dict[str, tuple[Callable[[dict[str, Any]], bool], Callable[[ExportRecord], Iterator[Message]]]] = {
    "transcripts": (lambda value: "turns" in value and "speaker" not in first_object(value["turns"]), _read_transcript),
    "Rasa trackers": (tracker.recognises, tracker.read),
    "Intercom": (intercom.recognises, intercom.read),
    "Chatwoot": (chatwoot.recognises, chatwoot.read),
    "OpenAI-style messages": (openai.recognises, openai.read),
    "Zendesk": (zendesk.recognises, zendesk.read),
}


def open_export(path: Path, options: ImportOptions, tally: Tally) -> Export:
    start = _start(path)
    if start.startswith(_SQLITE):
        return open_store(f"sqlite:///{path}", str(path), options, tally)
    fit = Columns(MESSAGE_COLUMNS, options.columns).fit
    if start.startswith(WORKBOOK_STARTS):
        tables = (read_table(sheet, options, tally) for sheet in workbook_sheets(path, fit, options))
        return Export("a workbook", chain.from_iterable(tables))
    encoding = encoding_of(path, options, tally)
    head = _head(path, encoding)
    if _is_json(path, head):
        return _open_json(path, _objects(path, encoding), options, tally)
    if looks_like_babi(head):
        dialogues = (messages_of(dialogue, dialogue.id, str(path)) for dialogue in read_babi(path, encoding))
        return Export("bAbI", chain.from_iterable(dialogues), verbatim=True)
    return Export("a table", read_table(text_sheet(path, fit, encoding), options, tally))


def open_store(url: str, name: str, options: ImportOptions, tally: Tally) -> Export:
    records = (ExportRecord(value, where, where, options, tally) for value, where in tracker.stored_trackers(url, name))
    return Export("a Rasa tracker store", chain.from_iterable(map(tracker.read, records)))


def is_gzipped_store(path: Path) -> bool:
    with open_bytes(path) as stream:
        return isinstance(stream, gzip.GzipFile) and stream.read(len(_SQLITE)) == _SQLITE


def open_sheets(path: Path, fit: Fit, options: ImportOptions, tally: Tally) -> list[Sheet]:
    """Any file that is a table: delimited text, a workbook, or JSON with an object a row."""
    if _start(path).startswith(WORKBOOK_STARTS):
        return workbook_sheets(path, fit, options)
    encoding = encoding_of(path, options, tally)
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
    return next((name for name, (recognises, _) in _JSON_FORMATS.items() if recognises(value)), None)


def _objects(path: Path, encoding: str | None) -> Iterator[Placed]:
    for document, where in read_documents(path, encoding):
        yield from _unwrapped(document, where)


def _unwrapped(value: Any, where: str) -> Iterator[Placed]:
    """The objects inside the lists and envelopes that APIs put around them."""
    if is_list(value):
        first = first_object(value)
        if {"role", "content"} <= first.keys() and not {"conversation_id", "session_id", "chat_id"} & first.keys():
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


def _open_json(path: Path, placed: Iterator[Placed], options: ImportOptions, tally: Tally) -> Export:
    head = list(islice(placed, 20))
    name = next(filter(None, (_format_of(value) for value, _ in head)), None)
    if not head:
        return Export("JSON", iter(()))
    if name is None:
        return Export("a table", read_table(_as_sheet(path, _rows(path, chain(head, placed))), options, tally))
    recognises, read = _JSON_FORMATS[name]

    def messages() -> Iterator[Message]:
        for number, (value, where) in enumerate(chain(head, placed), 1):
            record = ExportRecord(value, where, f"{path.name.partition('.')[0]}-{number}", options, tally)
            if name == "transcripts" or recognises(value):
                yield from read(record)
            else:
                tally.drop(f"records that hold no conversation in the form of {name}", where)

    return Export(name, messages(), verbatim=name == "transcripts", paged=name == "Chatwoot")


def _rows(path: Path, placed: Iterable[Placed]) -> Iterator[dict[str, Any]]:
    """Messages in JSON of no known make: on their own, or listed in their conversation."""
    for number, (value, _) in enumerate(placed, 1):
        key = next((key for key in ("messages", "turns", "transcript", "comments") if is_list(value.get(key))), None)
        if key is None:
            yield value
            continue
        shared = {name: value[name] for name in ("seller", "product", "topic", "customer_name") if name in value}
        identifier = next((value[name] for name in value if name.lower().endswith("id") and name != key), None)
        identifier = value.get("conversation_id") or value.get("id") or identifier or f"{path.stem}-{number}"
        yield from ({"conversation_id": identifier, **shared, **message} for message in objects(value[key]))


def _as_sheet(path: Path, rows: Iterator[dict[str, Any]]) -> Sheet:
    flat = map(_flattened, rows)
    head = list(islice(flat, _KEYS_FROM))
    header = list(dict.fromkeys(key for row in head for key in row))
    cells = ([row.get(key, "") for key in header] for row in chain(head, flat))
    return Sheet(str(path), header, enumerate(cells, 1))


def _flattened(row: dict[str, Any]) -> dict[str, str]:
    """`{"author": {"type": "agent"}}` has the column `author.type`."""
    cells: dict[str, str] = {}
    for key, value in row.items():
        if key in ("author", "sender", "from", "user") and isinstance(value, dict):
            cells |= {f"{key}.{inner}": text_of(item) for inner, item in value.items()}
        else:
            cells[key] = (
                json.dumps(value, default=list) if is_list(value) or isinstance(value, dict) else text_of(value)
            )
    return cells
