"""The personal values in a call's arguments and result."""

import re
from collections.abc import Iterator
from functools import lru_cache

from rasa_precedent.lang import joined_words
from rasa_precedent.privacy.call_tables import Cell
from rasa_precedent.privacy.language_data import cues
from rasa_precedent.privacy.lexicon import lexicon
from rasa_precedent.privacy.names import name_rules
from rasa_precedent.privacy.spans import Found
from rasa_precedent.text.tokens import UNSPACED, words


def is_placeholder(text: str) -> bool:
    """Whether a header or a field holds a word for "nobody" or "nothing"."""
    return text.strip().lower() in joined_words("labels.no_value")


def whole_value(cell: Cell) -> Found | None:
    """The whole cell as a value, where its kind says that it is personal and the value agrees."""
    kind, label = cell.kind
    text, key = cell.text, cell.text.lower()
    if not kind or cell.is_flag or is_placeholder(text):
        return None
    has_digit = any(map(str.isdigit, text))
    if kind == "email" and "@" not in text:
        return Found(0, len(text), "id", key) if is_unusual(key) else None
    if kind == "amount":
        return Found(0, len(text), kind, cell.number) if cell.number else None
    if kind in ("phone", "card"):
        digits = re.sub(r"\D", "", text)
        return Found(0, len(text), kind, digits[-10:] if kind == "phone" else digits) if len(digits) > 3 else None
    if kind == "id" and label not in ("username", "password") and not has_digit and not is_unusual(key):
        return None
    if kind == "name" and (has_digit or "@" in text):
        return None if text.isdigit() else Found(0, len(text), "id", key, "username")
    return Found(0, len(text), kind, key, label)


def is_persons_name(text: str) -> bool:
    known = lexicon()
    first, *rest = text.split()
    return (
        known.is_name(first) and len(rest) < 3 and all(word in known.family or not known.is_word(word) for word in rest)
    )


@lru_cache(4096)
def is_unusual(text: str) -> bool:
    """Whether a value has more in it than dictionary words and small numbers."""
    return any(_is_unusual_word(word) for word in words(text))


def _is_unusual_word(word: str) -> bool:
    if UNSPACED.match(word) or len(word) < 3:
        return False
    return bool(re.search(r"\d{4}|[a-z]\d", word)) or (word.isalpha() and not lexicon().is_word(word))


def name_parts(key: str) -> Iterator[str]:
    """The words by which a name may come up again."""
    if UNSPACED.search(key):
        yield key
        yield from rules.short_forms(key) if (rules := name_rules(key)) else ()
    else:
        parts = re.findall(r"[^\W\d_]+(?:['-][^\W\d_]+)*", key)
        yield from (part for part in parts if len(part) > 1 and part not in cues.titles)
