"""Splitting text into tokens, in any script, so that ids, addresses and links stay whole."""

import re
import threading
from functools import cache, lru_cache
from typing import Any

from rasa_precedent.lang import Language, languages

_UNSPACED = r"\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff"
LETTER = rf"(?:[^\W_{_UNSPACED}]|[\u0300-\u036f\u0900-\u0963\u0966-\u0dff])"

UNSPACED = re.compile(f"[{_UNSPACED}]")
"""A character of a script that is written without spaces. Each is a token of its own."""

SLOT = re.compile(r"⟦([^⟦⟧]*)⟧")
"""A typed placeholder in a template, such as `⟦name⟧`."""

EMAIL = rf"{LETTER}(?:{LETTER}|[._+'%-]){{0,63}}@{LETTER}+(?:[.-]{LETTER}+)+"

TOKEN = re.compile(
    rf"""⟦[^⟦⟧]{{0,200}}⟧
    | https?://[A-Za-z0-9./?=&%#_~+:@-]*[A-Za-z0-9/]
    | {EMAIL}
    | \d+(?:[.,:]\d+)+(?!{LETTER})
    | (?=(?:{LETTER}|[_-]){{0,24}}\d){LETTER}+(?:[_-]{LETTER}+)*
    | {LETTER}+(?:['’_]{LETTER}+)*
    | \S""",
    re.VERBOSE,
)

_WORD = re.compile(rf"⟦[^⟦⟧]*⟧|[{_UNSPACED}]|{LETTER}+")

_HAN = re.compile(r"[\u3400-\u9fff]+")
_STEMMING = threading.Lock()
_NARROW = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F) if chr(code) not in "，；！？"}
_FOLDED = _NARROW | str.maketrans("’\u3000\u00a0\u202fİ", "'   i")
_UNFOLDED = re.compile(f"[{''.join(map(chr, _FOLDED))}]")


def folded(text: str) -> str:
    """In lower case and with plain forms of wide characters, character for character, so that offsets hold."""
    return (text.translate(_FOLDED) if not text.isascii() and _UNFOLDED.search(text) else text).lower()


def words(text: str) -> list[str]:
    """The words and slots of a text in lower case, without punctuation: the units of word overlap."""
    return _WORD.findall(text.lower())


def dictionary_words(text: str) -> list[str]:
    """As `words`, but Chinese characters that make one word stay together."""
    if not UNSPACED.search(text):
        return words(text)
    import rjieba  # Its dictionary takes a tenth of a second, which most bots never need.

    return [word for piece in rjieba.cut(text) for word in ([piece] if _HAN.fullmatch(piece) else words(piece))]


@lru_cache(maxsize=8192)
def stem(word: str, language: Language | None = None) -> str:
    """By the `stemmer` of that language, or of the first one that has all the letters of the word."""
    for own, letter, stemmer in _stemmers():
        if language in (None, own) and not any(map(str.isalpha, letter.sub("", word))):
            with _STEMMING:
                return str(stemmer.stemWord(word))
    return word


@cache
def _stemmers() -> list[tuple[Language, re.Pattern[str], Any]]:
    import snowballstemmer  # It loads every language's stemmer, which an import of chats never needs.

    return [
        (language, language.pattern("language.letter", whole=False), snowballstemmer.stemmer(name))
        for language in languages()
        if (name := language.get("language.stemmer"))
    ]


def printable(value: object) -> str:
    """A value as one line that is safe on a terminal: control characters become spaces."""
    return "".join(char if char.isprintable() else " " for char in ("" if value is None else str(value)))
