"""Cutting a long message into parts that a channel accepts."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable
from itertools import accumulate

# The best place first: the end of a line, of a sentence, of a clause, of a word.
_BREAKS = [
    re.compile(pattern) for pattern in (r"\n", r"[.!?]\s|[\u3002\uff01\uff1f]", r"[,;:]\s|[\uff0c\uff1b\u3001]", r"\s")
]
_JOINER = "\u200d"


def units(text: str) -> int:
    """Its length as the vendors count it, in UTF-16, where an emoji is two."""
    return len(text.encode("utf-16-le", errors="replace")) // 2


def split(text: str, limit: int, size: Callable[[str], int] = units) -> list[str]:
    """Parts of at most that size, and none blank. A paragraph starts a new part, as it does on Rasa's channels."""
    parts = []
    for paragraph in re.split(r"\n\s*\n", text):
        while paragraph := paragraph.strip():
            fitting = bisect_right(list(accumulate(map(size, paragraph[:limit]))), limit)
            end = _cut(paragraph, max(fitting, 1))
            parts.append(paragraph[:end].rstrip())
            paragraph = paragraph[end:]
    return parts


def _cut(text: str, most: int) -> int:
    if most == len(text):
        return most
    for pattern in _BREAKS:
        # Only to keep a word whole is a short part worth it.
        start = 0 if pattern is _BREAKS[-1] else most // 2
        if ends := [match.end() for match in pattern.finditer(text, start, most)]:
            return ends[-1]
    return next((end for end in range(most, 0, -1) if not _joined(text[end - 1], text[end])), most)


def _joined(before: str, after: str) -> bool:
    """Whether two characters show as one: a letter and its accent, or the pieces of an emoji."""
    return _JOINER in (before, after) or unicodedata.category(after) in ("Mn", "Mc", "Me", "Sk")
