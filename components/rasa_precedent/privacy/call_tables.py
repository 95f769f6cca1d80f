"""A call as a table of fields and rows, which replies can quote."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, NamedTuple

from rasa_precedent.core.dialogue import Turn
from rasa_precedent.privacy.labels import field_kind, field_words
from rasa_precedent.privacy.patterns import number_key

MAX_CELLS = 2_000
"""Cells past this number are not quoted. A reply that has one is passed over, as with any other unknown value."""

_NUMBER = re.compile(r"[$£€¥￥₹]?(-?(?:0|[1-9]\d{0,11}(?:,\d{3}){0,3})(?:\.\d{1,12})?)")
_DATE = re.compile(r"(\d{4})-(\d\d)-(\d\d)(?:[T ]\d\d:\d\d\S*)?")
_TIME = re.compile(r"(?:\d{4}-\d\d-\d\d[T ])?([01]?\d|2[0-3]):([0-5]\d)(?::\d\d\S*)?")
_MONTHS = "January February March April May June July August September October November December"
_STATUS = frozenset(
    {"status", "state", "message", "result", "outcome", "confirmation", "level", "tier", "membership", "plan"}
    | {"value", "method", "team", "action", "eligible", "stage", "状态", "结果"}
)
_UNSAFE_IN_SLOT = re.compile(r"[⟦⟧@|=?\s]")


class Cell(NamedTuple):
    """One value of a call. `field` is its slot, such as `result:find_order.status`; `row` its place in a list."""

    field: str
    row: int | None
    text: str
    number: str | None
    path: str

    @property
    def is_status(self) -> bool:
        """Whether the rest of a reply is likely to depend on which value this has."""
        words = field_words(self.path)
        return not words or words[-1] in _STATUS or (words[-1] in ("type", "reason") and self.is_argument)

    @property
    def is_flag(self) -> bool:
        """Whether it is a yes or a no. Its text is then the word that a reply would use: `has_lift` gives "lift"."""
        return "?" in self.field

    @property
    def is_argument(self) -> bool:
        return self.field.startswith("arg:")


@dataclass(frozen=True)
class CallTable:
    """A call, and how far the conversation has got through the rows of its result."""

    name: str
    ok: bool
    cells: tuple[Cell, ...]
    by_place: Mapping[tuple[str, int | None], Cell]
    subject: Mapping[str, str]
    """The ids that the call was about, by label."""
    focus: int | None = None
    offered: tuple[int, ...] = ()

    @classmethod
    def of(cls, turn: Turn) -> "CallTable":
        name = _UNSAFE_IN_SLOT.sub("_", turn.name)[:60]
        source = "result" if turn.ok else "failure"
        cells = (*_cells(f"{source}:{name}", turn.result), *_cells(f"arg:{name}", turn.args))
        by_place = {(cell.field, cell.row): cell for cell in reversed(cells[:MAX_CELLS])}
        labelled = ((field_kind(cell.path), cell) for cell in cells if cell.is_argument)
        subject = {label: cell.text.lower() for (_, label), cell in labelled if label in ("order", "booking", "case")}
        return cls(turn.name, turn.ok, cells, by_place, subject)

    def continuing(self, earlier: "CallTable") -> "CallTable":
        """With the details of an earlier call that asked for the same thing, as a check does before a booking."""
        asked, before = ({c[:3] for c in r.cells if c.is_argument and not c.is_status} for r in (self, earlier))
        if asked != before or not (self.ok and earlier.ok) or any(cell.row is not None for cell in earlier.cells):
            return self
        if all(cell.is_status or cell.is_argument for cell in self.cells) and not asked.isdisjoint(before):
            details = {place: cell for place, cell in earlier.by_place.items() if not cell.is_status}
            return replace(self, by_place={**details, **self.by_place})
        return self

    def upcoming(self, field: str, step: int) -> int:
        """The row that is `step` places on among those not offered yet. Choices that were skipped come last."""
        last = max(self.offered, default=-1)
        if (field, last + step) in self.by_place:
            return last + step
        later = [row for row in range(last + 1, last + step) if (field, row) in self.by_place]
        skipped = [row for row in range(last) if row not in self.offered and not self.is_step(field, row)]
        return (later + skipped + [last + step] * step)[step - 1]

    def is_step(self, field: str, row: int) -> bool:
        """Whether a row is a sentence in a series, such as a direction, and not one choice among several."""
        return (field, row) in self.by_place and len(self.by_place[field, row].text.split()) > 4

    def row(self, field: str, which: str) -> Cell | None:
        """The cell that a slot means. `which` is empty, next, next2..., last, end, or a row's number from 1."""
        if not which and (field, None) in self.by_place:
            return self.by_place[field, None]
        if which.isdigit():
            row = int(which) - 1
            return self.by_place.get((field, row)) if row in self.offered else None
        if which in ("", "end"):
            row = self.focus or 0
        elif step := re.fullmatch(r"next(\d{0,3})|last", which):
            row = self.upcoming(field, int(step[1] or 1))
        else:
            return None
        return None if which in ("last", "end") and not self.is_last(field, row) else self.by_place.get((field, row))

    def is_last(self, field: str, row: int) -> bool:
        return (field, row + 1) not in self.by_place

    def after_offering(self, rows: list[int]) -> "CallTable":
        return replace(self, focus=rows[0], offered=tuple(dict.fromkeys((*self.offered, *rows))))


def as_number(text: str) -> str | None:
    """The key of a value that is a number and no more. An id with a leading zero is not."""
    number = _NUMBER.fullmatch(text)
    return number_key(number[1]) if number else None


def _cells(prefix: str, value: Any) -> Iterator[Cell]:
    for path, row, leaf in _leaves(value):
        text = str(leaf).strip()
        field = f"{prefix}.{_UNSAFE_IN_SLOT.sub('_', path)[:80]}" if path else prefix
        if text.lower() in ("true", "false"):
            topic = max(field_words(path.rpartition(".")[2]), key=len, default="")
            if len(topic) > 3 and not prefix.startswith("arg:"):
                yield Cell(f"{field}?{text.lower()}", row, topic, None, path)
        elif text:
            yield Cell(field, row, text, as_number(text), path)


def _leaves(value: Any) -> Iterator[tuple[str, int | None, Any]]:
    """The path, row and value of each plain value in some JSON, and the length of each list as `count`."""
    stack: list[tuple[str, int | None, Any]] = [("", None, value)]
    while stack:
        path, row, node = stack.pop()
        if isinstance(node, Mapping):
            # A key that is itself a value, such as an order's id, must not end up in a slot.
            keys = ["item" if re.search(r"\d{3}|@", str(key)) else str(key) for key in node]
            children = zip(keys, node.values(), strict=True)
            stack += reversed([(f"{path}.{key}" if path else key, row, child) for key, child in children])
        elif isinstance(node, list | tuple):
            if row is None:
                stack += reversed([(path, index, child) for index, child in enumerate(node)])
                yield f"{path}.count".lstrip("."), None, len(node)
            else:
                stack += reversed([(f"{path}.{index + 1}", row, child) for index, child in enumerate(node)])
        elif node is not None:
            yield path, row, node


def forms(cell: Cell) -> dict[str, str]:
    """The ways of writing a cell's value, by the name that a slot gives each. The plain one has the empty name."""
    text = cell.text
    if cell.number is not None:
        cents = cell.number.isdigit() and "cents" in field_words(cell.path)
        return {"": text, "cents": f"{int(cell.number) / 100:.2f}"} if cents else {"": text}
    plain = text.replace("_", " ") if re.fullmatch(r"[A-Za-z]+(?:_[A-Za-z]+)+", text) else text
    written = {"": plain.rstrip(".。") or plain}
    if text[0].isdigit():
        written |= _date_forms(text) | _time_forms(text)
    return written


def spellings(text: str) -> list[str]:
    """A text and the slight variations on it that need no form of their own: 5 pm, 5pm and 5:00 pm."""
    match = re.fullmatch(r"(\d\d?)(:\d\d)? ?([ap]m)", text)
    if not match:
        return [text]
    clocks = {match[1], f"{match[1]}:00"} if match[2] in (None, ":00") else {match[1] + match[2]}
    return [f"{clock}{gap}{match[3]}" for clock in sorted(clocks) for gap in (" ", "")]


def _date_forms(text: str) -> dict[str, str]:
    match = _DATE.fullmatch(text)
    try:
        day = date(*map(int, match.groups())) if match else None
    except ValueError:
        day = None
    if not day:
        return {}
    month = _MONTHS.split()[day.month - 1]
    nth = f"{day.day}{'th' if 10 < day.day < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(day.day % 10, 'th')}"
    return {
        "date": day.isoformat(),
        "month-day": f"{month} {day.day}",
        "month-nth": f"{month} {nth}",
        "day-month": f"{day.day} {month}",
        "nth-month": f"{nth} {month}",
        "nth-of-month": f"{nth} of {month}",
        "mon-day": f"{month[:3]} {day.day}",
        "day-mon": f"{day.day} {month[:3]}",
        "month-day-year": f"{month} {day.day}, {day.year}",
        "day-month-year": f"{day.day} {month} {day.year}",
        "月日": f"{day.month}月{day.day}日",
        "年月日": f"{day.year}年{day.month}月{day.day}日",
    }


def _time_forms(text: str) -> dict[str, str]:
    match = _TIME.fullmatch(text)
    if not match:
        return {}
    hour, minutes = int(match[1]), match[2]
    clock = f"{hour % 12 or 12}" + (f":{minutes}" if minutes != "00" else "")
    half = "pm" if hour >= 12 else "am"
    return {"24h": f"{hour}:{minutes}", "12h": f"{clock} {half}"}
