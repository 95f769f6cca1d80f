"""The words of exports, from every language's `importing.yml`."""

import re
import unicodedata
from functools import cache
from typing import Any

from rasa_precedent.lang import joined_pattern, joined_words, languages

_UNITS = re.compile(r"\(.*\)|\[.*\]|\b(?:utc|gmt)\b")


def folded(name: str) -> str:
    """`Conversation ID`, `conversationId` and `conversation_id` are one name."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", _UNITS.sub("", name[:200].casefold()))))


def phrase(name: str) -> re.Pattern[str]:
    return joined_pattern(f"importing.{name}", whole=False, flags=re.IGNORECASE)


def word_set(name: str) -> frozenset[str]:
    return joined_words(f"importing.{name}")


@cache
def word_lists(name: str) -> dict[str, list[str]]:
    """An entry that has a text of words under each key. The words keep their order, and English comes first."""
    lists: dict[str, list[str]] = {}
    for language in languages():
        for key, words in language.get(f"importing.{name}", {}).items():
            lists.setdefault(key, []).extend(map(folded, words.split()))
    return lists


_TRUTHS = dict.fromkeys(word_set("yes"), True) | dict.fromkeys(word_set("no"), False)


def truth(value: Any) -> bool | None:
    """A yes or a no, however it is spelled; None for anything else."""
    return value if value is None or isinstance(value, bool) else _TRUTHS.get(str(value).strip().casefold())
