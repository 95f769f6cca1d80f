"""Which script a text is written in."""

import unicodedata
from collections import Counter
from functools import cache

LATIN = "LATIN"


@cache
def script(letter: str) -> str:
    return unicodedata.name(letter, "?").partition(" ")[0]


def main_script(text: str) -> str:
    """Latin, unless a fair part of the letters are in another script: ids and brand names are Latin in any language."""
    if text.isascii():
        return LATIN
    counts = Counter(script(letter) for letter in text if letter.isalpha())
    latin = counts.pop(LATIN, 0)
    return counts.most_common(1)[0][0] if sum(counts.values()) * 4 > latin else LATIN
