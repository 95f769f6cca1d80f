"""A turn as the network reads it: de-identified tokens that remember how they were written."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from rasa_precedent.core.dialogue import Turn
from rasa_precedent.lang import joined_words
from rasa_precedent.models.request.value_forms import as_text
from rasa_precedent.privacy import Memory
from rasa_precedent.text.tokens import TOKEN, UNSPACED

ROLES = ("start", "customer", "agent", "api")
CALL_TOKENS = 128
FIELD_TOKENS = 20
SHAPES = 64

_POSSESSIVE = re.compile(r"([A-Z][a-z]+)['’]s")
_PARTS = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\W_A-Za-z]+")


class Form(NamedTuple):
    """All that the network learns of a token."""

    word: str
    shape: int


@dataclass
class TurnTokens:
    """The tokens of one turn. `text` is as written and is only copied from; `sentence` is de-identified."""

    role: int
    text: str = ""
    sentence: str = ""
    forms: list[Form] = field(default_factory=list)
    places: list[tuple[int, int]] = field(default_factory=list)
    reach: list[int] = field(default_factory=list)
    """How many tokens a value that starts at each token may take in; 0 where none can start."""

    def copy(self, start: int, length: int) -> str:
        return self.text[self.places[start][0] : self.places[start + length - 1][1]]

    def mark(self, word: str) -> None:
        self.forms.append(Form(word, 0))
        self.places.append((0, 0))
        self.reach.append(0)

    def write(self, text: str, spans: list[tuple[int, int, str]], most: int | None = None) -> None:
        """Appends a text whose personal values lie in `spans`."""
        offset, tokens = len(self.text), list(islice(_token_places(text), most))
        self.text += text
        waiting, inside = sorted(spans, reverse=True), False
        for count, (start, end) in enumerate(tokens):
            while waiting and waiting[-1][1] <= start:
                waiting.pop()
                inside = False
            form = _form(text[start:end])
            if waiting and waiting[-1][0] < end:
                form = Form(f"⟦{waiting[-1][2]}{'+' if inside else ''}⟧", form.shape)
                inside = True
            self.forms.append(form)
            self.places.append((offset + start, offset + end))
            self.reach.append(len(tokens) - count)


def _token_places(text: str) -> Iterator[tuple[int, int]]:
    """A name is a token without its possessive ending, so that "Maria's account" gives "Maria"."""
    for token in TOKEN.finditer(text):
        start, end = token.span()
        owner = _POSSESSIVE.fullmatch(token[0])
        if owner and owner[1].lower() not in joined_words("words.function"):
            yield from ((start, end - 2), (end - 2, end))
        else:
            yield start, end


@lru_cache(maxsize=8192)
def _form(token: str) -> Form:
    size = min(len(token), 12)
    if "@" in token and size > 1:
        shape = 1
    elif "://" in token:
        shape = 2
    elif token.isdigit():
        shape = 10 + size
    elif any(map(str.isdigit, token)):
        shape = (3 if not any(map(str.isalpha, token)) else 25 + size) + ("-" in token) * 15 * (size > 3)
    elif UNSPACED.match(token):
        shape = 4
    elif token[0].isalpha():
        shape = 5 if token.islower() else 6 if token.istitle() else 7
    else:
        shape = 8
    return Form(token.lower().replace("’", "'"), shape)


def opening() -> TurnTokens:
    """What the network reads before the first turn."""
    reading = TurnTokens(ROLES.index("start"))
    reading.mark("⟦start⟧")
    return reading


def read(turn: Turn, memory: Memory) -> TurnTokens:
    """`memory` has just read the turn."""
    reading = TurnTokens(ROLES.index(turn.role))
    if turn.act and not turn.text:
        reading.mark(f"⟦{turn.act}⟧")
        reading.mark(f"⟦call {turn.name}⟧" if turn.act == "confirm" else f"⟦{turn.act} {turn.asks}⟧")
        return reading
    if turn.role != "api":
        reading.sentence = memory.masked
        reading.write(turn.text, [(span.start, span.end, span.kind) for span in memory.spans])
        reading.mark("⟦end⟧")
        return reading
    for key, value in (*_fields("", turn.args), ("", "⟦result⟧"), *_fields("", turn.result)):
        if len(reading.forms) >= CALL_TOKENS:
            break
        if key:
            reading.mark(f"⟦{' '.join(_PARTS.findall(key)).lower()}:⟧")
        if value.startswith("⟦"):
            reading.mark(value)
        else:
            kind = memory.kind_of(value)
            reading.write(value, [(0, len(value), kind)] if kind else [], FIELD_TOKENS)
    # Last, so that the final state holds them however long the result is.
    reading.mark("⟦ok⟧" if turn.ok else "⟦refused⟧")
    reading.mark(f"⟦call {turn.name}⟧")
    return reading


def _fields(key: str, value: Any) -> Iterator[tuple[str, str]]:
    """The leaves of a JSON value, each under its nearest key."""
    if isinstance(value, dict):
        # Short fields first, so that a long list cannot push them out.
        for name, item in sorted(value.items(), key=lambda pair: isinstance(pair[1], list | dict)):
            yield from _fields(str(name), item)
    elif isinstance(value, list):
        yield key, f"⟦{min(len(value), 3)} rows⟧"
        for item in value[:CALL_TOKENS]:
            yield from _fields(key, item)
    elif value is not None:
        yield key, as_text(value)
