"""What people call a value: "order no.", "your PIN"."""

import re
from functools import lru_cache

from rasa_precedent.lang import get_language
from rasa_precedent.privacy.language_data import shortcut, source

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
