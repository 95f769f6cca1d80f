"""What people and backends call a value: "order no.", `trackingNumber`."""

import re
from functools import lru_cache

from rasa_precedent.lang import get_language
from rasa_precedent.privacy.language_data import cue, shortcut, source

IDENTIFYING = frozenset({"tracking", "order", "booking", "username", "account", "case", "password", "document", "zip"})
"""Labels of ids that belong to one customer."""

_LABELS = (
    *("tracking", "order", "booking", "username", "account", "case", "password", "document"),
    *("flight", "seat", "zip", "phone", "card", "code", "model"),
)
_NUMBERED = ("tracking", "order", "booking", "account")
_FLAGS = re.IGNORECASE | re.ASCII


def _any(patterns: dict[str, str]) -> str:
    return "(?:" + "|".join(f"(?P<{label}>{pattern})" for label, pattern in patterns.items()) + ")"


_WORDS, _NUMBER = {label: source(f"labels.{label}") for label in _LABELS}, source("labels.number")
_LINK = f"(?:,? ?{source('labels.verb')})?{source('labels.marks')}{{0,4}}"
_LABEL = f"{_any(_WORDS)}(?P<explicit>(?: ?{_NUMBER}){{1,2}})?(?P<link>{_LINK})"
LABELLED = re.compile(rf"\b{_LABEL}", _FLAGS)
_LABELLED_AT_END = re.compile(rf"(?<![a-z]){_LABEL}\Z", _FLAGS)
_QUESTIONS = {label: source(f"labels.asked.{label}") for label in get_language(None).get("labels.asked")}
_QUESTIONS |= {label: f"{_WORDS[label]} ?{_NUMBER}" for label in _NUMBERED}
_MAY_ASK = re.compile(shortcut("labels.may_ask", "labels.asked", "labels.number"))
_ASKED = re.compile(f"(?<![a-z]){_any(_QUESTIONS)}", _FLAGS)


def label_before(text: str, start: int) -> tuple[str, bool]:
    """The label just before a value, and whether it says outright that an id follows, as "order no." does."""
    match = _LABELLED_AT_END.search(text, max(0, start - 36), start)
    return (label_of(match), bool(match["explicit"]) or "#" in match["link"]) if match else ("", False)


def label_of(match: re.Match[str]) -> str:
    return next(label for label in _LABELS if match[label])


def asked_for(reply: str) -> frozenset[str]:
    """The labels of what a reply may be asking for, and "name" for the customer's name."""
    if not _MAY_ASK.search(reply.lower()):
        return frozenset()
    return frozenset(str(match.lastgroup) for match in _ASKED.finditer(reply))


@lru_cache(4096)
def field_words(field: str) -> tuple[str, ...]:
    """`customer.firstName` as customer, first, name."""
    return tuple(word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^\W\d_a-zA-Z]+", field))


def _field(key: str) -> re.Pattern[str]:
    if key in (*_NUMBERED, "case", "flight"):
        return re.compile(rf"(\b|(?=[^ -~])){_WORDS[key]} ?{source('labels.field_number')}?$")
    return cue(f"labels.fields.{key}", 0)


_FIELDS = [
    (_field("email"), "email", ""),
    (_field("username"), "id", "username"),
    *((_field(label), "name", label) for label in ("customer", "person")),
    (_field("phone"), "phone", ""),
    (_field("zip"), "id", "zip"),
    *((_field(kind), kind, "") for kind in ("address", "card")),
    (_field("password"), "id", "password"),
    (_field("birth"), "date", ""),
    *((_field(label), "id", label) for label in ("document", *_NUMBERED, "case", "flight")),
    *((_field(kind), kind, "") for kind in ("amount", "id")),
]
_KINDS = {"email": "email", "phone": "phone", "money": "amount", "id": "id"}


@lru_cache(4096)
def field_kind(field: str, argument_type: str = "text") -> tuple[str, str]:
    """The kind and label of value that a field holds, or empty ones.

    An argument's type in the schema decides. The name says what a text or a result is, and what sort an id is.
    """
    phrase = " ".join(field_words(field))
    named = next(((kind, label) for pattern, kind, label in _FIELDS if pattern.search(phrase)), ("", ""))
    typed = _KINDS.get(argument_type)
    secret = named[0] == "card" or named[1] == "password"
    return named if not typed or secret or (typed == "id" and named[0] not in ("", "amount")) else (typed, "")
