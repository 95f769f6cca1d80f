"""A developer's account of a call: its arguments, and what agents say after making it."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from pydantic import Field, validator

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.core.options import Options
from rasa_precedent.core.yaml_files import read_yaml
from rasa_precedent.text.tokens import TOKEN

_FIGURE = r"\d+(?:[,.]\d{3})*(?:[.,]\d\d?)?"
_NOT_ID = re.compile(r"[\d]+[.,:].*|.*[@/].*|\d{4}-\d\d-\d\d")
_PATTERNS = {
    "email": re.compile(r"[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+", re.ASCII),
    "amount": re.compile(
        rf"(?<=[$€£¥₹]){_FIGURE}|(?<![\d.,-])(?:{_FIGURE}(?= ?(?:[$€£元]|(?:USD|EUR|GBP|dollars|euros|pounds)\b))"
        r"|\d+(?:,\d{3})*\.\d\d(?!\d|\.\d))"
    ),
    "date": re.compile(r"\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{2,4}"),
    "phone": re.compile(r"\+?\(?\d[\d ().-]{6,20}\d"),
    "number": re.compile(r"(?<![\d.,])\d{1,3}(?![\d]|[.,]\d)"),
}
KINDS = (*_PATTERNS, "id", "text")
_KIND_BY_NAME = {
    "email": "mail",
    "phone": "phone|mobile",
    "id": "(?:^|_)(?:id|number|no|ref|reference|code|tracking|order|sku)$",
    "date": "date|_(?:on|by|at)$",
    "amount": "amount|price|total|refund|fee|cost",
    "number": "quantity|count|size",
}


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
        if self.kind == "id":
            tokens = TOKEN.findall(_PATTERNS["amount"].sub(" ", text))
            return [t for t in tokens if len(t) >= 4 and sum(map(str.isdigit, t)) >= 3 and not _NOT_ID.fullmatch(t)]
        return _PATTERNS[self.kind].findall(text) if self.kind in _PATTERNS else []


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
    return max(runs, key=len).strip(" .,。") or None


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
        value = next((kind for kind, hint in _KIND_BY_NAME.items() if re.search(hint, name.lower())), "text")
    return {"kind": value} if isinstance(value, str) else {"values": value} if isinstance(value, list) else value


def read_declarations(path: Path) -> dict[str, Declaration]:
    content = read_yaml(path, as_text=True)
    calls = content.get("calls") if isinstance(content, dict) else None
    if not calls or not isinstance(calls, dict) or not all(isinstance(block, dict) for block in calls.values()):
        raise PrecedentError(f'{path}: under "calls", each call\'s name needs its "args" and its "after" sentences.')
    return {name: Declaration.checked(block, name, file=str(path)) for name, block in calls.items()}
