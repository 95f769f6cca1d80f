"""A value's key, which is the same however it is written, and the form in which a backend wants it."""

import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date, datetime, time
from decimal import Decimal
from functools import lru_cache
from typing import Any

from rasa_precedent.text.values import readings

_NOISE = re.compile(r"(?<=\d)\.0+$|[^\w.]|_|(?<!\d)\.|\.(?!\d)")
_LONG_AGO = date(1000, 1, 1)


def as_text(value: Any) -> str:
    return value.strip() if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)


def squash(text: str) -> str:
    """A value without its case, spacing and punctuation."""
    return _NOISE.sub("", text.casefold())


def typed_key(value: Any) -> str:
    if isinstance(value, Decimal):
        return f"{value.normalize():f}"
    return f"@{value.isoformat()}" if isinstance(value, date | time) else squash(value)


@lru_cache(maxsize=1 << 15)
def key_of(text: str, date_form: str = "") -> str:
    """For a whole argument or field. "19:00" and "7 pm" have one key, and "007" and "7" have two."""
    if len(text) > 24 or (text.isdigit() and text.isascii()):
        return squash(text)
    with suppress(ValueError):
        if date_form:
            return typed_key(datetime.strptime(text, date_form).date())
    whole = [found for found in readings(text, _LONG_AGO) if found.end - found.start == len(text)]
    for kind in ("number", "money", "time", "date"):
        # A date that counts from today, such as "Friday", is a word to the backend.
        values = [one.value for one in whole if one.kind == kind and getattr(one.value, "year", 9999) > 1100]
        if values:
            return typed_key(values[0])
    return squash(text)


def _twelve_hours(value: time, joint: str, minutes: bool) -> str:
    shown = f":{value.minute:02}" if minutes or value.minute else ""
    return f"{value.hour % 12 or 12}{shown}{joint}{'am' if value.hour < 12 else 'pm'}"


_WRITERS: dict[type, dict[str, Callable[[Any], str]]] = {
    date: {
        layout: lambda value, layout=layout: value.strftime(layout)  # type: ignore[misc]
        for layout in ("%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%Y/%m/%d", "%d-%m-%Y", "%m-%d-%Y", "%B %d, %Y")
    },
    time: {
        "24": lambda value: value.strftime("%H:%M"),
        "24 with seconds": lambda value: value.strftime("%H:%M:%S"),
        "12": lambda value: _twelve_hours(value, " ", False),
        "12 joined": lambda value: _twelve_hours(value, "", False),
        "12 with minutes": lambda value: _twelve_hours(value, " ", True),
    },
    Decimal: {"plain": typed_key, "cents": lambda value: f"{value:.2f}", "tenths": lambda value: f"{value:.1f}"},
}


def learn_forms(texts: Iterable[str]) -> list[str]:
    """For dates, times and numbers in turn, the name of the form that writes most of those values as they are."""
    found = [(text.casefold(), one.value) for text in texts for one in readings(text, _LONG_AGO)]
    return [
        max(writers, key=lambda name: sum(writers[name](v).casefold() == t for t, v in found if isinstance(v, kind)))
        for kind, writers in _WRITERS.items()
    ]


def written(value: Any, forms: list[str]) -> str:
    """A value that was read from a message, as the backend writes it. A form never rounds a number."""
    for (kind, writers), form in zip(_WRITERS.items(), forms, strict=True):
        if isinstance(value, kind):
            text = writers[form](value)
            return typed_key(value) if isinstance(value, Decimal) and Decimal(text) != value else text
    return " ".join(as_text(value).split())
