"""A developer's account of a call: its arguments, and what agents say after making it."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from pydantic import Field, validator

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.core.options import Options
from rasa_precedent.core.yaml_files import read_yaml
from rasa_precedent.importers.exports.export_words import phrase
from rasa_precedent.text.numerals import FIGURE, figure_value
from rasa_precedent.text.tokens import TOKEN
from rasa_precedent.text.values import find_values, readings

KINDS = ("email", "amount", "date", "phone", "number", "id", "text")
_BY_NAME = ("email", "phone", "id", "date", "amount", "number")
_CENTS = re.compile(r".*\d[.,]\d\d")


class DeclaredValue(Options):
    """How to find an argument, or a field of the result, in what was said."""

    kind: str = "text"
    pattern: re.Pattern | None = None
    values: list[str] = Field(default_factory=list)

    @validator("kind")
    def _known(cls, kind: str) -> str:
        if kind not in KINDS:
            raise ValueError(f'"{kind}" is no kind of value. Use one of {", ".join(KINDS)}, a list, or a pattern')
        return kind

    @property
    def is_free_text(self) -> bool:
        return self.kind == "text" and not self.pattern and not self.values

    def find(self, text: str) -> list[str]:
        """Every value of this kind in a text, in order."""
        if self.pattern:
            return [match[match.lastindex or 0] for match in self.pattern.finditer(text)]
        if self.values:
            choices = "|".join(map(re.escape, sorted(self.values, key=len, reverse=True)))
            return re.findall(rf"(?<![A-Za-z0-9])(?:{choices})(?![A-Za-z0-9])", text, re.IGNORECASE)
        return [] if self.kind == "text" else list(_as_written(self.kind, text))


def _as_written(kind: str, text: str) -> Iterator[str]:
    best = find_values(text)
    # A run of digits may be an id or a phone number, which the declaration settles.
    for value in readings(text) if kind in ("id", "phone") else best:
        written = text[value.start : value.end]
        if kind == "amount":
            if value.kind == "money" or (value.kind == "number" and _CENTS.fullmatch(written)):
                figure = re.search(FIGURE, written)
                yield figure[0] if figure and figure_value(figure[0]) == value.value else str(value.value)
        elif value.kind != kind:
            continue
        elif kind == "id":
            is_other = any(v.kind in ("money", "date", "time") and v.start <= value.start < v.end for v in best)
            if not is_other and len(written) >= 4 and sum(map(str.isdigit, written)) >= 3:
                yield written
        elif kind != "number" or (written.isdigit() and len(written) <= 3):
            yield written


def echoed(reply: str, said: Sequence[str], taken: Sequence[str], examples: Sequence[str]) -> str | None:
    """The longest run of words that a reply repeats from the customer: how free text such as an address is found."""
    wording = {word for example in examples for word in TOKEN.findall(example.casefold()) if word.isalpha()}
    for value in taken:
        reply = reply.replace(value, "\0")
    ours = list(TOKEN.finditer(reply))
    matcher = SequenceMatcher(b=[token[0].casefold() for token in ours], autojunk=False)
    runs = [""]
    for text in said:
        matcher.set_seq1(TOKEN.findall(text.casefold()))
        _, start, size = matcher.find_longest_match()
        while size and ours[start][0].casefold() in wording:
            start, size = start + 1, size - 1
        runs.append(reply[ours[start].start() : ours[start + size - 1].end()] if size else "")
    return max(runs, key=len).strip(" .,\u3002") or None


class Declaration(Options):
    args: dict[str, DeclaredValue] = Field(default_factory=dict)
    result: dict[str, DeclaredValue] = Field(default_factory=dict)
    after: list[str] = Field(min_items=1)
    refused: list[str] = Field(default_factory=list)
    not_after: list[str] = Field(default_factory=list)
    repeatable: bool = False

    @validator("args", "result", pre=True)
    def _short_forms(cls, values: Any) -> Any:
        values = dict.fromkeys(map(str, values)) if isinstance(values, list) else values
        return {name: _spelled_out(str(name), v) for name, v in values.items()} if isinstance(values, dict) else values

    @validator("after", "refused", "not_after", pre=True)
    def _one_or_many(cls, value: Any) -> Any:
        return [value] if isinstance(value, str) else value


def _spelled_out(name: str, value: Any) -> Any:
    if not value:
        value = next((kind for kind in _BY_NAME if phrase(f"kind_by_name.{kind}").search(name)), "text")
    return {"kind": value} if isinstance(value, str) else {"values": value} if isinstance(value, list) else value


def read_declarations(path: Path) -> dict[str, Declaration]:
    content = read_yaml(path, as_text=True)
    calls = content.get("calls") if isinstance(content, dict) else None
    if not calls or not isinstance(calls, dict) or not all(isinstance(block, dict) for block in calls.values()):
        raise PrecedentError(f'{path}: under "calls", each call\'s name needs its "args" and its "after" sentences.')
    return {name: Declaration.checked(block, name, file=str(path)) for name, block in calls.items()}
