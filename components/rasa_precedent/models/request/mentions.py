"""Every value that a turn may be giving: typed readings, known values, and the fields of calls and of their rows."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from decimal import Decimal
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.models.belief.turn_tokens import TurnTokens
from rasa_precedent.models.request.value_forms import as_text, key_of, squash, typed_key
from rasa_precedent.text.typed_value import TypedValue
from rasa_precedent.text.values import readings

KNOWN, ALIAS, SPAN, ROW = "known", "alias", "span", "row:"
MOST_TOKENS = 2000
LONGEST_SPAN = 40
LONGEST_KNOWN = 8
_LEADING_ZERO = re.compile(r"0\d")
"""Such digits are a code, which would lose its zeros as a number."""
MOST_ROWS, MOST_FIELDS = 30, 40

Row = dict[str, tuple[str, Any]]
"""Each field's key and value."""


class ValueMention(NamedTuple):
    key: str
    value: Any
    source: str
    """A kind of typed value, `known`, `alias`, or `arg:`, `cell:` or `row:` with a field's name."""
    detail: str = ""
    first: int = -1
    last: int = -1
    """Its tokens, where it is written in the turn."""


@dataclass(frozen=True, eq=False)
class ScannedTurn:
    """A turn as the value tracker reads it, and what it needs of the turns before."""

    role: str
    tokens: TurnTokens
    sentence: np.ndarray
    asked: np.ndarray
    """The sum of the customer's sentence vectors so far."""
    today: date | None
    mentions: list[ValueMention] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    """Those of the latest result that had any."""
    by_bot: bool = False
    asks: str = ""
    """The argument that it asks for in built-in words."""

    @cached_property
    def words(self) -> list[str]:
        return squashed(self.tokens)

    def spans_of(self, key: str) -> Iterator[tuple[int, int]]:
        return spans_in(self.words, key)


def squashed(tokens: TurnTokens) -> list[str]:
    """Each token of a message without its case and punctuation. A call and a built-in sentence have none."""
    places = tokens.places[:-1][:MOST_TOKENS] if tokens.sentence else []
    return [squash(tokens.text[start:end]) for start, end in places]


def spans_in(words: list[str], key: str) -> Iterator[tuple[int, int]]:
    """The first and last token of each place where a value is written out."""
    if key and key in "".join(words):
        for first, word in enumerate(words):
            if word and key.startswith(word):
                yield from ((first, last) for last, text in _runs(words, first, LONGEST_SPAN) if text == key)


def _runs(words: list[str], first: int, most: int) -> Iterator[tuple[int, str]]:
    text = ""
    for last, word in enumerate(words[first : first + most], first):
        text += word
        if word:
            yield last, text


def scan_opening(tokens: TurnTokens, sentence: np.ndarray, today: date | None) -> ScannedTurn:
    mentions = [ValueMention(typed_key(today), today, "today")] if today else []
    return ScannedTurn("start", tokens, sentence, np.zeros(len(sentence), np.float16), today, mentions)


def scan(before: ScannedTurn, turn: Turn, tokens: TurnTokens, sentence: np.ndarray) -> ScannedTurn:
    asked = (before.asked + sentence * min(len(turn.text), 80) / 80) if turn.role == "customer" else before.asked
    scanned = ScannedTurn(turn.role, tokens, sentence, asked.astype(np.float16, copy=False), before.today, [])
    if turn.role == "api":
        rows = list(_rows(turn.result))[:MOST_ROWS] if turn.ok else []
        given = [ValueMention(*cell, f"arg:{name}", turn.name) for name, cell in _row(turn.args).items()]
        # The next page, or the next item of a list.
        counters = [one for one in given if one.key.isdigit() and len(one.key) < 3]
        given += [
            ValueMention(str(int(m.key) + 1), Decimal(m.key) + 1, f"after {m.source}", turn.name) for m in counters
        ]
        size = "only" if len(rows) == 1 else "first"
        given += [ValueMention(*cell, f"cell:{name}", size) for row in rows[:1] for name, cell in row.items()]
        return replace(scanned, mentions=given, rows=rows or before.rows)
    starts, ends = zip(*tokens.places[: len(scanned.words)], strict=True) if scanned.words else ((), ())
    found = readings(turn.text[: ends[-1]], before.today) if ends else ()
    wholes = [one for one in found if one.kind in ("date", "time") and one.sure]
    for one in found:
        # "10th" is no date of its own in "May 10th", nor "10" a time in "quarter past 10".
        is_part = any(_is_inside(one, whole) for whole in wholes)
        is_code = one.kind == "number" and _LEADING_ZERO.match(turn.text, one.start)
        if one.kind in ("date", "time", "number", "money") and not (is_part or is_code):
            first, last = bisect_right(ends, one.start), bisect_left(starts, one.end) - 1
            scanned.mentions.append(ValueMention(typed_key(one.value), one.value, one.kind, one.how, first, last))
    scanned.mentions.extend(_picked(scanned, before.rows))
    return replace(scanned, rows=before.rows, by_bot=turn.by == "bot", asks=turn.asks)


def _is_inside(part: TypedValue, whole: TypedValue) -> bool:
    is_shorter = part.end - part.start < whole.end - whole.start
    return part.kind == whole.kind and is_shorter and whole.start <= part.start and part.end <= whole.end


def scan_all(dialogue: Dialogue, tokens: Sequence[TurnTokens], sentences: Sequence[np.ndarray]) -> list[ScannedTurn]:
    """A finished dialogue, from the opening on."""
    turns = [scan_opening(tokens[0], sentences[0], dialogue.started_at and dialogue.started_at.date())]
    for turn, own, sentence in zip(dialogue.turns, tokens[1:], sentences[1:], strict=True):
        turns.append(scan(turns[-1], turn, own, sentence))
    return turns


def phrases(turn: ScannedTurn, most: int = LONGEST_KNOWN) -> Iterator[tuple[str, int, int]]:
    """Each short run of tokens, squashed, with its first and last token."""
    for first, word in enumerate(turn.words):
        if word:
            yield from ((text, first, last) for last, text in _runs(turn.words, first, most))


def _row(fields: Mapping[str, Any]) -> Row:
    plain = [(str(name), value) for name, value in fields.items() if isinstance(value, str | int | float)]
    return {name: (key_of(as_text(value)), value) for name, value in plain[:MOST_FIELDS]}


def _rows(result: Any) -> Iterator[Row]:
    """The objects of a list, with the fields of the object around it, or else the result's own fields."""
    if isinstance(result, list):
        yield from (row for item in result[:MOST_ROWS] for row in _rows(item))
    elif isinstance(result, Mapping):
        own = _row(result)
        inner = [row for value in result.values() for row in _rows(value)]
        yield from [{**own, **row} for row in inner] or filter(None, [own])


def _picked(turn: ScannedTurn, rows: list[Row]) -> list[ValueMention]:
    """The fields of the row that a message is about. A value tells less, the more rows have it."""
    if not rows:
        return []
    typed = {mention.key for mention in turn.mentions}
    shared = Counter((name, key) for row in rows for name, (key, _) in row.items())
    said = {key for _, key in shared if key in typed or (len(key) > 3 and any(turn.spans_of(key)))}
    scores = [
        sum(min(len(key), 12) / 12 / shared[name, key] ** 2 for name, (key, _) in row.items() if key in said)
        for row in rows
    ]
    best = max(range(len(rows)), key=scores.__getitem__)
    if scores[best] < 0.06:
        return []
    lead = scores[best] - max(scores[:best] + scores[best + 1 :], default=0)
    clarity = int(np.searchsorted([0.01, 0.1, 0.3, 0.7], lead))
    return [
        ValueMention(key, value, ROW + name, f"{clarity} {key in said}") for name, (key, value) in rows[best].items()
    ]
