"""What came of a call, in a form that can be compared between dialogues and holds no personal value."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any, Literal, NamedTuple
from zlib import crc32

from rasa_precedent.core.dialogue import Turn
from rasa_precedent.guards.acts import acts_mentioned
from rasa_precedent.lang import joined_pattern, joined_words
from rasa_precedent.text.content_words import plain
from rasa_precedent.text.values import name_words, number

Ending = Literal["ok", "empty", "failed"]

ARGUMENT = "args."
MAX_FIELDS, MAX_DEPTH, MAX_CHARACTERS = 40, 3, 200

_STATUSES, _MESSAGES, _REASONS, _FLAGS, _ERRORS = (
    joined_words(f"acts.{kind}_fields") for kind in ("status", "message", "reason", "success", "error")
)
_FAILURE = joined_pattern("acts.failure")
_FIELD = re.compile(r"[^\W\d]+(?:[. -][^\W\d]+)*")


class Outcome(NamedTuple):
    name: str
    ending: Ending
    fields: Mapping[str, int]
    """Sixteen bits of each short value: enough to tell "paid" from "shipped", and too few to give a value away."""
    acts: tuple[str, ...]
    """The acts that the result speaks of."""


def outcome_of(turn: Turn, personal: frozenset[str] = frozenset()) -> Outcome:
    values = field_values(turn, personal)
    results = {field: value for field, value in values.items() if not field.startswith(ARGUMENT)}
    # A key counts only where it holds something: {"refunded": false} reports no refund.
    spoken = " ".join(f"{field} {value}" for field, value in results.items() if value not in ("false", "none", "0", ""))
    fields = {field: mark(value) for field, value in values.items()}
    return Outcome(turn.name, _ending(turn, results), fields, tuple(sorted(acts_mentioned(spoken))))


def mark(value: str) -> int:
    return crc32(value.encode(errors="replace")) & 0xFFFF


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


def is_status(field: str) -> bool:
    return not field.startswith(ARGUMENT) and _last_word(field) in _STATUSES


def is_message(field: str) -> bool:
    return not field.startswith(ARGUMENT) and (not field or _last_word(field) in _MESSAGES | _REASONS)


def _last_word(field: str) -> str:
    return (name_words(field) or [""])[-1]


def _ending(turn: Turn, results: Mapping[str, str]) -> Ending:
    """Logs often mark a failure only inside the result."""
    if not turn.ok:
        return "failed"
    for field, value in results.items():
        if "." in field:
            continue
        if field.lower() in _FLAGS and value == "false":
            return "failed"
        if field.lower() in _ERRORS and value not in ("", "none", "false", "0"):
            return "failed"
        if (is_status(field) or is_message(field)) and _last_word(field) not in _REASONS and _FAILURE.search(value):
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
