"""The values of a JSON or JSON Lines file, however large."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

import ijson

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.importers.files import LONGEST_MESSAGE, open_text, too_long
from rasa_precedent.importers.jsonl import decode_json, json_lines

LOADED_WHOLE = 2**23
"""Characters. A longer document's lists are read from the file each time that they are needed."""
_QUOTE = re.compile(r'[^\\]"')


class StreamedList:
    """A list of a large document."""

    def __init__(self, path: Path, encoding: str | None, prefix: str) -> None:
        self._path, self._encoding, self._prefix = path, encoding, prefix

    def __iter__(self) -> Iterator[Any]:
        with _utf8(self._path, self._encoding) as stream:
            yield from ijson.items(stream, f"{self._prefix}.item".lstrip("."), use_float=True)


def is_list(value: Any) -> bool:
    return isinstance(value, list | StreamedList)


def objects(value: Any) -> Iterable[dict[str, Any]]:
    """The objects of a list; none where it is missing."""
    return (item for item in value if isinstance(item, dict)) if is_list(value) else ()


def first_object(value: Any) -> dict[str, Any]:
    return next(iter(objects(value)), {})


def read_documents(path: Path, encoding: str | None) -> Iterator[tuple[Any, str]]:
    """Each line of JSON Lines, or the one value of a JSON file, with its place for messages."""
    with open_text(path, encoding) as text:
        head = text.read(LOADED_WHOLE).lstrip("\ufeff")
        whole = not text.read(1)
    first, _, rest = head.lstrip().partition("\n")
    # A first line that is broken, before one that is whole, is still JSON Lines.
    second = rest.lstrip().partition("\n")[0]
    if rest.strip() and (_is_json(first) or (first.startswith('{"') and second.startswith('{"') and _is_json(second))):
        yield from json_lines(path, encoding)
    elif whole:
        try:
            yield decode_json(head), str(path)
        except json.JSONDecodeError as error:
            raise PrecedentError(
                f"{path}, line {error.lineno}: this is not valid JSON ({error.msg.removesuffix(' at')} at column "
                f"{error.colno}). Mend it, or export the file again."
            ) from None
        except (RecursionError, ValueError):
            raise PrecedentError(f"{path}: the JSON is nested too deeply, or a number is too long.") from None
    elif first.startswith("["):
        yield StreamedList(path, encoding, ""), str(path)
    else:
        yield _outline(path, encoding), str(path)


def _is_json(line: str) -> bool:
    try:
        return isinstance(json.loads(line, strict=False), dict | list)
    except (ValueError, RecursionError):
        return False


def _outline(path: Path, encoding: str | None) -> dict[str, Any]:
    """A large object, with its lists left in the file."""
    parents: dict[str, dict[str, Any]] = {"": {}}
    with _utf8(path, encoding) as stream:
        events = ijson.parse(stream, use_float=True)
        for prefix, event, value in events:
            if not prefix or event in ("map_key", "end_map"):
                continue
            parent, _, key = prefix.rpartition(".")
            if event == "start_map":
                value = parents[prefix] = {}
            elif event == "start_array":
                value = StreamedList(path, encoding, prefix)
                next(None for inner, event, _ in events if event == "end_array" and inner == prefix)
            parents.get(parent, {})[key] = value
    return parents[""]


class _Encoded:
    """Text as the UTF-8 bytes that ijson reads. It would spend minutes on a huge string, so that is refused here."""

    def __init__(self, text: TextIO, path: Path) -> None:
        self._text, self._path = text, path
        self._unbroken = 0

    def read(self, size: int) -> bytes:
        piece = self._text.read(size)
        self._unbroken = 0 if _QUOTE.search(piece) else self._unbroken + len(piece)
        if self._unbroken > LONGEST_MESSAGE:
            raise too_long(self._path, "a value")
        return piece.encode()


@contextmanager
def _utf8(path: Path, encoding: str | None) -> Iterator[_Encoded]:
    with open_text(path, encoding) as text:
        try:
            yield _Encoded(text, path)
        except ijson.JSONError as error:
            cause = str(error).splitlines()[0]
            raise PrecedentError(f"{path}: this is not valid JSON ({cause}). Export the file again.") from None
