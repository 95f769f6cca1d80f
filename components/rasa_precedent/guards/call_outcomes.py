"""What came of a call, in a form that can be compared between dialogues and holds no personal value."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any, Literal, NamedTuple
from zlib import crc32

from rasa_precedent.core.dialogue import Turn
from rasa_precedent.lang import joined_pattern
from rasa_precedent.text.content_words import plain
from rasa_precedent.text.values import number

Ending = Literal["ok", "empty", "failed"]

ARGUMENT = "args."
MAX_FIELDS, MAX_DEPTH, MAX_CHARACTERS = 40, 3, 200

_FAILURE = joined_pattern("calls.failure")
_FIELD = re.compile(r"[^\W\d]+(?:[. -][^\W\d]+)*")


class Outcome(NamedTuple):
    name: str
    ending: Ending
    fields: Mapping[str, int]
    """Sixteen bits of each short value: enough to tell "paid" from "shipped", and too few to give a value away."""


def outcome_of(turn: Turn, personal: frozenset[str] = frozenset()) -> Outcome:
    values = field_values(turn, personal)
    return Outcome(turn.name, _ending(turn, values), {field: mark(value) for field, value in values.items()})


def mark(value: str) -> int:
    return crc32(value.encode(errors="replace")) & 0xFFFF


FIGURES = frozenset({None, *map(mark, ("", "none", "0", "9"))})
"""The marks of a missing value, a sum, a date or an id."""


def field_values(turn: Turn, personal: frozenset[str] = frozenset()) -> dict[str, str]:
    """The arguments and the result's fields as plain words, without the parts that differ for every customer."""
    arguments = [str(value).lower() for value in turn.args.values() if len(str(value)) > 2]
    found = {field: _plain_value(value, arguments) for field, value in islice(_leaves(turn.result), MAX_FIELDS)}
    found |= {ARGUMENT + str(name): _plain_value(value, []) for name, value in islice(turn.args.items(), MAX_FIELDS)}
    return {
        field: value
        for field, value in found.items()
        if (not field or _FIELD.fullmatch(field)) and personal.isdisjoint(field.casefold().split("."))
    }


def _ending(turn: Turn, values: Mapping[str, str]) -> Ending:
    """Logs often mark a failure only inside the result, with a word such as "declined" that no argument brought."""
    given = {value for field, value in values.items() if field.startswith(ARGUMENT)}
    if not turn.ok or any(
        _FAILURE.search(value) for field, value in values.items() if "." not in field and value not in given
    ):
        return "failed"
    return "empty" if turn.result in ({}, []) else "ok"


def _leaves(value: Any, path: str = "", depth: int = 0) -> Iterator[tuple[str, Any]]:
    if isinstance(value, Mapping):
        for key, item in value.items() if depth < MAX_DEPTH else ():
            yield from _leaves(item, f"{path}.{key}" if path else str(key), depth + 1)
    elif isinstance(value, list | tuple):
        if value and depth < MAX_DEPTH:
            yield from _leaves(value[0], path, depth + 1)
        elif path:
            yield path, ""
    elif path or value is not None:
        yield path, value


def _plain_value(value: Any, arguments: list[str]) -> str:
    text = str(value)[:MAX_CHARACTERS].lower()
    if text[:1].isdigit() and number(text) == 0:
        return "0"
    for argument in arguments if " " in text else ():
        text = text.replace(argument, " ")
    return re.sub(r"[a-z]*\d[a-z\d]*(?: \d+)*", "9", plain(text))
