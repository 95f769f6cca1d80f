"""The rows of CSV, TSV and Excel files, under whichever line is their header."""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Callable, Container, Iterator, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Literal, NamedTuple

import charset_normalizer
from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.importers.exports.import_summary import ImportSummary
from rasa_precedent.importers.exports.message import ImportOptions, text_of
from rasa_precedent.importers.files import LONGEST_MESSAGE, open_bytes, text_lines, too_long

Row = tuple[int, list[str]]
Fit = Callable[[Sequence[str]], int]
"""How many wanted columns a row would name, were it the header."""

WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_HEADER_WITHIN = 50
_LARGEST_WORKBOOK = 600_000_000  # bytes, unpacked
_ENCODING_WITHIN = 2**27  # bytes
# Left to choose among every encoding, the detector takes short Western files for Central European ones.
_ENCODINGS = ["cp1252", "gb18030", "cp1251", "cp932", "cp949"]
_ADJACENT_HIGH_BYTES = re.compile(rb"[\x80-\xff]{4}")


class Sheet(NamedTuple):
    name: str
    header: list[str]
    rows: Iterator[Row]
    """Each has as many cells as the header, and at least one that is not empty."""
    nested: Container[str] = ()
    """The columns that have held a JSON list or object so far."""


def encoding_of(path: Path, options: ImportOptions, summary: ImportSummary) -> str | None:
    """The encoding of a file that is not Unicode."""
    if options.encoding:
        return "utf-8-sig" if options.encoding.lower() in ("utf-8", "utf8") else options.encoding
    with open_bytes(path) as lines:
        if b"\0" in (start := lines.peek(4)[:4]) or start[:2] in (b"\xff\xfe", b"\xfe\xff", b"\xef\xbb"):
            return None
        pieces = iter(
            lambda: lines.read(2**12) + lines.readline(2**20) if lines.tell() < _ENCODING_WITHIN else b"", b""
        )
        sample = b"".join(islice((piece for piece in pieces if not piece.isascii()), 16))
    text = sample.decode(errors="replace")
    if 2 * text.count("\ufffd") <= len(text) - len(text.encode("ascii", "ignore")):
        return None
    # Western text has its accents one or two at a time, and they are too few for the detector to go by.
    candidates = _ENCODINGS if _ADJACENT_HIGH_BYTES.search(sample) else _ENCODINGS[:1]
    foreign = b"\n".join(line for line in sample.splitlines() if not line.isascii())
    match = charset_normalizer.from_bytes(foreign, cp_isolation=candidates, threshold=1).best()
    if match:
        summary.note(f"{path} is not UTF-8, and was read as {match.encoding}. If letters look wrong, give --encoding.")
    return match.encoding if match else None


def workbook_sheets(path: Path, fit: Fit, options: ImportOptions, summary: ImportSummary) -> list[Sheet]:
    """The sheets whose header fits best: a workbook may have one for each month, beside notes and charts."""
    try:
        book = CalamineWorkbook.from_filelike(_workbook_bytes(path))
        names = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        if options.sheet and options.sheet not in book.sheet_names:
            raise PrecedentError(f'{path} has no sheet "{options.sheet}". It has: {", ".join(book.sheet_names)}.')
        sheets = []
        for name in [options.sheet] if options.sheet else names:
            cells = book.get_sheet_by_name(name)
            rows = ((number, list(map(text_of, row))) for number, row in enumerate(cells.iter_rows(), 1))
            if cells.height:
                sheets.append(_under_header(f'{path}, sheet "{name}"' if len(names) > 1 else str(path), rows, fit))
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise PrecedentError(
            f"{path}: this is not a workbook that can be read ({error}). "
            "Save it again as .xlsx or CSV, with no password; unpack a zip archive first."
        ) from None
    if not sheets:
        raise PrecedentError(f"{path}: the workbook is empty.")
    best = max(fit(sheet.header) for sheet in sheets)
    for sheet in sheets:
        if fit(sheet.header) < min(best, 3):
            summary.note(f"Passed over {sheet.name}, which lacks the columns. --sheet reads it alone.")
    return [sheet for sheet in sheets if fit(sheet.header) >= min(best, 3)]


def _workbook_bytes(path: Path) -> io.BytesIO:
    """A workbook is unpacked in memory, so its size is checked first."""
    with open_bytes(path) as file:
        content = io.BytesIO(file.read(_LARGEST_WORKBOOK + 1))
    archive = zipfile.ZipFile(content) if zipfile.is_zipfile(content) else None
    size = sum(part.file_size for part in archive.infolist()) if archive else content.seek(0, io.SEEK_END)
    if size > _LARGEST_WORKBOOK:
        raise PrecedentError(
            f"{path}: the workbook unpacks to more than the limit of {_LARGEST_WORKBOOK // 10**6} MB. "
            "Save it as CSV, which may be of any size."
        )
    if archive and (part := archive.testzip()):  # an archive may understate its sizes
        raise zipfile.BadZipFile(f"{part} is damaged")
    content.seek(0)
    return content


def text_sheet(path: Path, fit: Fit, encoding: str | None) -> Sheet:
    """A delimited file, split at whichever separator makes a header of one of its first lines."""
    csv.field_size_limit(LONGEST_MESSAGE)
    head = list(islice(_lines(path, encoding), _HEADER_WITHIN))

    def merit(separator: str) -> tuple[int, int]:
        rows = [next(csv.reader([line[:10_000]], delimiter=separator, skipinitialspace=True), []) for line in head]
        return max(map(fit, rows), default=0), sorted(map(len, rows or [[]]))[len(rows) // 2]

    separator = max(",;\t|", key=merit)
    quoted = separator != "\t" or _is_quoted(path, encoding)
    return _under_header(str(path), _split(path, encoding, separator, quoted), fit)


def _lines(path: Path, encoding: str | None) -> Iterator[str]:
    for line in text_lines(path, encoding, LONGEST_MESSAGE):
        yield line.rstrip(" \n").lstrip("\ufeff").replace("\0", "") + "\n"


def _is_quoted(path: Path, encoding: str | None) -> bool:
    """Excel quotes the cells of a TSV; in a database's dump a quote is part of the message."""
    try:
        return all(True for _ in _split(path, encoding, "\t", quoted=True))
    except PrecedentError:
        return False


def _split(path: Path, encoding: str | None, separator: str, quoted: bool) -> Iterator[Row]:
    quoting: Literal[0, 3] = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
    rows = csv.reader(_lines(path, encoding), delimiter=separator, quoting=quoting, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, row in enumerate(rows, 1):
            yield number, [cell.strip() for cell in row]
    except csv.Error as error:
        if "field limit" in str(error):
            raise too_long(
                f"{path}, row {number + 1}", "a cell, or what follows a quote that is never closed,"
            ) from None
        raise PrecedentError(
            f"{path}, row {number + 1}: a quote is out of place or never closed ({error}). "
            'Put quotes around the whole cell, and write each quote inside it twice: "say ""hello""".'
        ) from None


def _under_header(name: str, rows: Iterator[Row], fit: Fit) -> Sheet:
    head = list(islice((row for row in rows if any(row[1])), _HEADER_WITHIN))
    if not head:
        raise PrecedentError(f"{name}: the file is empty.")
    at = max(range(len(head)), key=lambda index: fit(head[index][1]))
    if fit(head[at][1]) < 2:
        at = max(range(len(head)), key=lambda index: sum(map(bool, head[index][1])))
    header = head[at][1]
    return Sheet(name, header, _even(name, header, chain(head[at + 1 :], rows)))


def _even(name: str, header: list[str], rows: Iterator[Row]) -> Iterator[Row]:
    width = len(header)
    for number, cells in rows:
        if len(cells) != width:
            if any(cells[width:]):
                raise PrecedentError(
                    f"{name}, row {number}: it has {len(cells)} cells, but the header has {width}. "
                    "Put quotes around a message that has the separator in it."
                )
            cells = (cells + [""] * width)[:width]
        if any(cells) and cells != header:
            yield number, cells
