"""Places in a text, and the slots that stand for them."""

from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

BRACKETS = {"lb": "⟦", "rb": "⟧"}
"""Slots for the slot brackets themselves, so that a text which has them arrives unchanged."""

_ESCAPES = str.maketrans({bracket: f"⟦{name}⟧" for name, bracket in BRACKETS.items()})


class Span(NamedTuple):
    """A personal value in a text. The kinds are name, email, phone, address, card, id, amount and date."""

    start: int
    end: int
    kind: str


class Found(NamedTuple):
    """A value that may be personal. `key` is equal for its spellings; `label` says what the text calls it."""

    start: int
    end: int
    kind: str
    key: str
    label: str = ""


class Edit(NamedTuple):
    """A stretch of text and the name of the slot that takes its place."""

    start: int
    end: int
    slot: str


def escape(text: str) -> str:
    return text.translate(_ESCAPES) if "⟦" in text or "⟧" in text else text


def rewritten(text: str, changes: Mapping[tuple[int, int], str], rest: Callable[[str], str] = str) -> str:
    """The text with those places changed, and `rest` applied to what lies between. Places may overlap."""
    parts: list[str] = []
    position = 0
    for (start, end), new in sorted(changes.items()):
        if end > position:
            parts += rest(text[position:start]), new
            position = end
    return "".join(parts) + rest(text[position:])


def with_slots(text: str, edits: Iterable[Edit]) -> str:
    return rewritten(text, {(start, end): f"⟦{slot}⟧" for start, end, slot in edits}, escape)


def blanked(text: str, places: Iterable[tuple[int, int]]) -> str:
    """The text with those places overwritten by a character that no pattern takes for a word or a value."""
    parts: list[str] = []
    done = 0
    for start, end in sorted(places):
        if end > done:
            parts += text[done:start], "\0" * (end - max(start, done))
            done = end
    return "".join(parts) + text[done:]
