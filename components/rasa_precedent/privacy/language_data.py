"""The words and patterns of every language, as privacy reads them."""

import re
from functools import cache

from rasa_precedent.lang import get_language, joined_pattern, joined_words, languages

INDEFINITE = [tuple(entry) for language in languages() if (entry := language.get("privacy.indefinite"))]
"""An article, its form before a vowel, and the vowels."""


@cache
def cue(name: str, flags: int = re.IGNORECASE, *, at_end: bool = False) -> re.Pattern[str]:
    """An entry such as "ownership.yours". With `at_end` nothing but spaces may follow it."""
    return re.compile(source(name) + (r"\s*\Z" if at_end else ""), flags)


def source(name: str) -> str:
    return f"(?:{joined_pattern(name, whole=False).pattern})"


def shortcut(name: str, *to: str) -> str:
    """An entry that a text must match to be worth the slower ones that it leads `to`.

    Every text does if some language has one of those and no shortcut, so that leaving it out hides nothing.
    """
    lacking = any(language.get(slow) and not language.get(name) for language in languages() for slow in to)
    return "" if lacking else source(name)


class _NameCues:
    """Each set of words in `names.yml`, as an attribute."""

    def __getattr__(self, key: str) -> frozenset[str]:
        if get_language(None).get(f"names.{key}") is None:
            raise AttributeError(key)
        setattr(self, key, joined_words(f"names.{key}"))
        return getattr(self, key)


cues = _NameCues()
