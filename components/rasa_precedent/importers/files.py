"""Opening the files that people bring, and writing ours whole or not at all."""

import gzip
import io
import json
import os
import shutil
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TextIO

from rasa_precedent.core.errors import PrecedentError

LONGEST_MESSAGE = 4_000_000
"""Characters of one message, cell or JSON string as it is exported, markup and quoted mail included."""
LONGEST_RECORD = 64_000_000
"""Characters of one line of JSON Lines, and of one mail with its attachments."""

_GZIP = b"\x1f\x8b"


@contextmanager
def open_bytes(path: Path) -> Iterator[io.BufferedReader]:
    """A file's content, unpacked if it is gzipped. `-` is standard input."""
    try:
        with ExitStack() as stack:
            stream: Any = sys.stdin.buffer if str(path) == "-" else stack.enter_context(path.open("rb"))
            stream = stream if hasattr(stream, "peek") else io.BufferedReader(stream)
            if stream.peek(2).startswith(_GZIP):
                stream = stack.enter_context(gzip.open(stream))
            yield stream
    except FileNotFoundError:
        raise PrecedentError(f"{path}: there is no such file or folder. Check the path.") from None
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise PrecedentError(f"{path}: the gzip file is damaged or cut short ({error}). Copy it again.") from None
    except (PermissionError, IsADirectoryError, NotADirectoryError) as error:
        raise PrecedentError(f"{path}: it cannot be read ({error.strerror}).") from None


@contextmanager
def open_text(path: Path, encoding: str | None = None, *, newline: str | None = None) -> Iterator[TextIO]:
    """A file's text: in `encoding`, or else in whichever form of Unicode it starts in."""
    with open_bytes(path) as stream:
        text = io.TextIOWrapper(stream, encoding or json.detect_encoding(stream.peek(4)[:4]), newline=newline)
        try:
            yield text
        except UnicodeDecodeError as error:
            raise PrecedentError(
                f"{path}{_line_of(error, path)}: the text is not {error.encoding.upper()}. Save the file as UTF-8, "
                "or convert it with `precedent import --encoding NAME`."
            ) from None
        finally:
            text.detach()


def too_long(where: object, what: str = "a message", limit: int = LONGEST_MESSAGE) -> PrecedentError:
    return PrecedentError(f"{where}: {what} is longer than the limit of {limit:,} characters. Shorten it or remove it.")


def text_lines(path: Path, encoding: str | None, limit: int) -> Iterator[str]:
    """A file's lines. One that is longer than `limit` is refused before it fills the memory."""
    with open_text(path, encoding) as text:
        for number, line in enumerate(iter(partial(text.readline, limit + 1), ""), 1):
            if len(line) > limit:
                raise too_long(f"{path}, line {number}", "the line", limit)
            yield line


def _line_of(error: UnicodeDecodeError, path: Path) -> str:
    if error.encoding == "utf-8" and path.is_file():
        with open_bytes(path) as lines:
            for number, line in enumerate(iter(partial(lines.readline, LONGEST_RECORD), b""), 1):
                if line.decode(errors="ignore").encode() != line:
                    return f", line {number}"
    return ""


@contextmanager
def write_whole(path: Path) -> Iterator[TextIO]:
    """Writes beside `path`, and takes its place only once the block has finished. A `.gz` name is gzipped.

    A file that is there already keeps its permissions, and a link to it stays a link.
    """
    try:
        if path.exists() and not path.is_file():  # a device or a pipe must not be replaced
            with path.open("w", encoding="utf-8") as device:
                yield device
            return
        target = path.resolve()
        draft = target.with_name(f".{target.name}.{os.getpid()}.part")
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with (gzip.open if path.suffix == ".gz" else open)(draft, "wt", encoding="utf-8", newline="") as text:
                if target.exists():
                    shutil.copymode(target, draft)
                yield text
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise PrecedentError(f"{path}: it cannot be written ({error.strerror}).") from None
