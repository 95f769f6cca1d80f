"""Typed values as people write them (money, numbers, dates, times, addresses and ids), and their one equality."""

import re
import unicodedata
from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from typing import Any

from rasa_precedent.lang import joined_pattern
from rasa_precedent.text.dates import numeric_dates
from rasa_precedent.text.identifiers import addresses, ids, phones
from rasa_precedent.text.numerals import FIGURE, figure_value
from rasa_precedent.text.phrases import read_phrases
from rasa_precedent.text.tokens import folded
from rasa_precedent.text.typed_value import KINDS, TypedValue, Value

_DIGIT = re.compile(r"\d")
_ISO_TIME_MARK = re.compile(r"(?<=\0)t(?=\d)")
_NUMBER = re.compile(rf"[^\d.,-]{{0,4}}(-?)({FIGURE})[.,]*[^\d.,-]{{0,12}}")
_PLAIN_FIGURE = re.compile(rf"-?(?!0\d)(?:{FIGURE})")
_ID_SHAPED = re.compile(r"#?[\w-]+", re.ASCII)
_LONGEST_AMOUNT = 32
_PHONE_DIGITS = 10
"""How many digits of a phone number count, from the end, since its country code is often left out."""


def name_words(name: str) -> list[str]:
    """`orderId`, `order_id` and `order-id` all give "order" and "id"."""
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


def readings(text: str, today: date | None = None) -> list[TypedValue]:
    """Every plausible reading, by where it starts, longest first. "7" is a number, an id, 7:00 and 19:00.

    Dates count from `today`, by default the machine's.
    """
    today = today or date.today()
    low = folded(text)
    found = addresses(low)
    low = _blanked(low, found)
    if _DIGIT.search(low):
        dates = numeric_dates(low, today)
        if dates:
            low = _ISO_TIME_MARK.sub(" ", _blanked(low, [value for value in dates if value.sure]))
        found += dates + phones(low) + ids(low, text)
    found += read_phrases(low, today)
    return sorted(dict.fromkeys(found), key=lambda value: (value.start, -value.end, KINDS.index(value.kind)))


def _blanked(text: str, values: list[TypedValue]) -> str:
    """The digits in an address or a whole date have no reading of their own."""
    characters = list(text) if values else []
    for value in values:
        characters[value.start : value.end] = "\0" * (value.end - value.start)
    return "".join(characters) or text


def find_values(text: str, today: date | None = None) -> list[TypedValue]:
    """The best reading of each value in a text, in order. No two overlap."""
    best: list[TypedValue] = []
    for value in readings(text, today):
        if value.sure and (not best or value.start >= best[-1].end):
            best.append(value)
    return best


def parse(value: Any, kind: str, today: date | None = None) -> Value | None:
    """A whole argument as a value of that kind, such as "7 pm" as a time. None if it is not one."""
    text = "" if value is None else unicodedata.normalize("NFKC", str(value)).strip()
    if kind == "id":
        return text.lstrip("#") or None
    kinds = ("money", "number") if kind in ("money", "number") else (kind,)
    if "number" in kinds and text.startswith("-") and not text.startswith("--"):
        size = parse(text[1:], kind)
        return size.copy_negate() if isinstance(size, Decimal) else None
    whole = (found for found in readings(text, today) if found.end - found.start == len(text) and found.kind in kinds)
    return next((found.value for found in whole), None)


def number(value: Any) -> Decimal | None:
    """`59`, `"$1,200.50"`, `"59,90 €"` and `"59 each"` as numbers. None for anything that is not plainly one."""
    text = unicodedata.normalize("NFKC", str(value)).strip()
    match = _NUMBER.fullmatch(text)
    if not match or joined_pattern("values.scaled").match(text[match.end(2) :].lstrip().lower()):
        return None
    return figure_value(match[2]).copy_negate() if match[1] else figure_value(match[2])


def canonical(value: Any, kind: str | None = None) -> str:
    """Equal for two ways to write one value. Case, width, spacing and a leading `#` never count.

    Without a kind, figures and sums of money go by their size (59, "59.00" and "$59"), and "007" stays as it is.
    An id or an e-mail address is otherwise left as it is.
    """
    text = unicodedata.normalize("NFKC", str(value)).strip()
    parsed: Value | None = None
    if kind in ("money", "number"):
        parsed = number(text) if (whole := parse(text, kind)) is None else whole
    elif kind in ("date", "time", "phone"):
        parsed = parse(text, kind)
    elif kind is None and _PLAIN_FIGURE.fullmatch(text):
        parsed = number(text)
    elif kind is None and _is_sum(text):
        parsed = parse(text, "money")
    if isinstance(parsed, Decimal):
        return f"{parsed:f}".rstrip("0").rstrip(".") if "." in f"{parsed:f}" else f"{parsed:f}"
    if parsed is not None:
        return str(parsed).lstrip("+")[-_PHONE_DIGITS:] if kind == "phone" else str(parsed)
    return "".join(text.casefold().split()).lstrip("#")


def _is_sum(text: str) -> bool:
    """True for "$59" and "59 dollars", but not for "RS59", which may be an id."""
    if len(text) > _LONGEST_AMOUNT or _ID_SHAPED.fullmatch(text) or not _DIGIT.search(text):
        return False
    return not text[0].isalpha() and any(value.kind == "money" for value in readings(text))


def same(one: Any, other: Any, kind: str | None = None) -> bool:
    return canonical(one, kind) == canonical(other, kind)


def agree(one: Mapping[str, Any], other: Mapping[str, Any]) -> bool:
    """Whether two calls have the same values for the arguments that they share."""
    return all(same(one[name], other[name]) for name in one.keys() & other.keys())
