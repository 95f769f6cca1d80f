"""A call as a table of fields and rows, which replies can quote."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date, time
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from rasa_precedent.core.call_schema import CallSchema, has_id_form
from rasa_precedent.core.dialogue import Turn
from rasa_precedent.lang import get_language, languages
from rasa_precedent.privacy.labels import field_words
from rasa_precedent.privacy.patterns import number_key, without_sign
from rasa_precedent.privacy.profile import Scope
from rasa_precedent.text.values import parse

MAX_CELLS = 2_000
"""Cells past this number are not quoted. A reply that has one is passed over, as with any other unknown value."""

_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,11}(?:,\d{3}){0,3})(?:\.\d{1,12})?")
_STAMP = re.compile(r"(\d{4}-\d\d-\d\d)?(?:(?:^|[T ])(\d\d?:\d\d)(?::\d\d\S*|(?<=.{16})\S+)?)?")
"""A date, a time or both, as a backend writes them."""
_HALVES = get_language(None).get("privacy.halves")
SECRETS = (("card", ""), ("id", "password"))
_KINDS = {"email": "email", "phone": "phone", "money": "amount", "id": "id"}
_UNKNOWN_CALL = CallSchema()
_UNSAFE_IN_SLOT = re.compile(r"[⟦⟧@|=?\s]")


class Cell(NamedTuple):
    """One value of a call. `field` is its slot, such as `result:find_order.status`; `row` its place in a list."""

    field: str
    row: int | None
    text: str
    number: str | None
    path: str
    kind: tuple[str, str] = ("", "")
    """The kind of personal value that it holds, if any, and its label."""
    is_status: bool = False
    """Whether the rest of a reply is likely to depend on which value this has."""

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
    """The ids that the call was about, by their slots."""
    is_deed: bool
    focus: int | None = None
    offered: tuple[int, ...] = ()

    @classmethod
    def of(cls, turn: Turn, scope: Scope, told: Callable[[Cell], tuple[str, str]] = lambda _: ("", "")) -> "CallTable":
        """`told` gives the kind and label of a value, where this conversation has shown them."""
        schema = scope.schema.get(turn.name, _UNKNOWN_CALL)

        def typed(cell: Cell) -> Cell:
            kind = _kind(cell, schema, scope.profile.fields.get(cell.field, ("", "")), told(cell))
            return cell._replace(kind=kind, is_status=_is_status(cell, kind, schema, scope.profile.statuses))

        name = _UNSAFE_IN_SLOT.sub("_", turn.name)[:60]
        source = "result" if turn.ok else "failure"
        given = list(map(typed, _cells(f"arg:{name}", turn.args)))
        cells = (*map(typed, _cells(f"{source}:{name}", turn.result)), *given)
        by_place = {(cell.field, cell.row): cell for cell in reversed(cells[:MAX_CELLS])}
        about = [cell for cell in given if cell.path in (schema.subject or ())]
        about = about or [cell for cell in given if cell.kind[1] in ("order", "booking", "case")]
        about = about or [cell for cell in given if schema.subject is None and has_id_form(cell.text)][:1]
        subject = {":".join(filter(None, cell.kind)): cell.text.lower() for cell in about}
        return cls(turn.name, turn.ok, cells, by_place, subject, schema.deed)

    def continuing(self, earlier: "CallTable") -> "CallTable":
        """With the details of an earlier call that asked for the same thing, as a check does before a booking."""
        asked, before = ({c[:3] for c in r.cells if c.is_argument and not c.is_status} for r in (self, earlier))
        if asked != before or not (self.ok and earlier.ok) or any(cell.row is not None for cell in earlier.cells):
            return self
        if all(cell.is_status or cell.is_argument for cell in self.cells) and not asked.isdisjoint(before):
            details = {place: cell for place, cell in earlier.by_place.items() if not cell.is_status}
            return replace(self, by_place={**details, **self.by_place})
        return self

    def without_status(self) -> "CallTable":
        return replace(self, by_place={place: cell for place, cell in self.by_place.items() if not cell.is_status})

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


@lru_cache(4096)
def as_number(text: str) -> str | None:
    """The key of a value that is a number and no more. An id with a leading zero is not."""
    number = _NUMBER.fullmatch(without_sign(text))
    return number_key(Decimal(number[0].replace(",", ""))) if number else None


def _kind(cell: Cell, schema: CallSchema, learnt: tuple[str, str], told: tuple[str, str]) -> tuple[str, str]:
    """An argument's type in the schema decides. Past conversations and this one say what a text or a result is."""
    shown = told if told in SECRETS or not learnt[0] or (told[0] == learnt[0] and not learnt[1]) else learnt
    typed = _KINDS.get(schema.type_of(cell.path)) if cell.is_argument else None
    fits = shown in SECRETS or (typed == "id" and shown[0] not in ("", "amount"))
    return shown if not typed or fits else (typed, "")


def _is_status(cell: Cell, kind: tuple[str, str], schema: CallSchema, learnt: Mapping[str, bool]) -> bool:
    """A bare result and a yes or no always are. A field that past calls seldom had goes by its schema or its form."""
    if not cell.path or cell.is_flag:
        return True
    if kind[0] or cell.number is not None or cell.field.startswith("failure:"):
        return False
    if cell.field in learnt:
        return learnt[cell.field]
    if cell.is_argument:
        return cell.path in schema.args and bool(schema.args[cell.path].values)
    return not cell.text.istitle() and not any(map(str.isdigit, cell.text))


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
        cents = cell.number.isdigit() and len(cell.number) > 2 and cell.kind[0] in ("", "amount")
        return {"": text, "cents": f"{int(cell.number) / 100:.2f}"} if cents else {"": text}
    plain = text.replace("_", " ") if re.fullmatch(r"[A-Za-z]+(?:_[A-Za-z]+)+", text) else text
    written = {"": plain.rstrip(".。") or plain}
    if text[0].isdigit():
        written |= _date_and_time_forms(text)
    return written


def spellings(text: str) -> list[str]:
    """A text and the slight variations on it that need no form of their own: 5 pm, 5pm and 5:00 pm."""
    match = re.fullmatch(rf"(\d\d?)(:\d\d)? ?({'|'.join(_HALVES)})", text)
    if not match:
        return [text]
    clocks = {match[1], f"{match[1]}:00"} if match[2] in (None, ":00") else {match[1] + match[2]}
    return [f"{clock}{gap}{match[3]}" for clock in sorted(clocks) for gap in (" ", "")]


@lru_cache(4096)
def _date_and_time_forms(text: str) -> dict[str, str]:
    match = _STAMP.fullmatch(text)
    day, moment = (parse(match[1], "date"), parse(match[2], "time")) if match else (None, None)
    written: dict[str, str] = {}
    if isinstance(day, date):
        written["date"] = day.isoformat()
        for language in languages():
            months, suffixes = language.get("privacy.months"), language.get("privacy.day_suffixes", {})
            nth = f"{day.day}{suffixes.get(str(day.day), suffixes.get('other', ''))}"
            fields = {"year": day.year, "month": months[day.month - 1] if months else day.month, "day": day.day}
            for name, form in language.get("privacy.date_forms", {}).items():
                written[name] = form.format(**fields, nth=nth)
    if isinstance(moment, time):
        clock = f"{moment.hour % 12 or 12}" + (f":{moment:%M}" if moment.minute else "")
        written |= {"24h": f"{moment.hour}:{moment:%M}", "12h": f"{clock} {_HALVES[moment.hour >= 12]}"}
    return written
