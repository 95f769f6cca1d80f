"""Turning words back into text, with the case and spacing that the seller gave them."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple
from unicodedata import category

from rasa_precedent.models.chg.copy_vocabulary import Token, tokenize
from rasa_precedent.text.tokens import UNSPACED

_STOPS = ("", ".", "!", "?")
_FULL_WIDTH = "，。！？、；：（）「」“”"

_After = dict[tuple[str, str], tuple[Sequence[Token], int]]


class _Spellings(NamedTuple):
    """How one reply first writes each word: after a given word, at the start of a sentence, and inside one."""

    after: _After
    openers: dict[str, Token]
    inner: dict[str, Token]


@lru_cache(maxsize=8192)
def _spellings(reply: str) -> _Spellings:
    found, tokens, before = _Spellings({}, {}, {}), tokenize(reply), ""
    for position, token in enumerate(tokens):
        found.after.setdefault((before, token.word), (tokens, position))
        if before in _STOPS:
            found.openers.setdefault(token.word, token._replace(gap=" "))
        else:
            found.inner.setdefault(token.word, token)
        before = token.word
    return found


class Speller:
    """Knows how each word is written in some of a seller's replies. Earlier replies take precedence."""

    def __init__(self, replies: Iterable[str]) -> None:
        self._after: _After = {}
        openers: dict[str, Token] = {}
        inner: dict[str, Token] = {}
        for own in map(_spellings, reversed(list(replies))):
            self._after |= own.after
            openers |= own.openers
            inner |= own.inner
        self._alone = openers | inner

    @property
    def words(self) -> list[str]:
        return list(self._alone)

    def write(self, words: Sequence[str]) -> str:
        """A run of words that comes from one reply reads exactly as it does there."""
        text, before = "", ""
        rest: Sequence[Token] = ()
        for word in words:
            if not (rest and rest[0].word == word):
                tokens, position = self._after.get((before, word), ((), 0))
                rest = tokens[position:] or [self._out_of_place(text, before, word)]
            text += rest[0].gap + rest[0].spelling
            rest, before = rest[1:], word
        return text.strip()

    def _out_of_place(self, text: str, before: str, word: str) -> Token:
        _, spelling, gap = self._alone[word]
        if before in _STOPS and word.isalpha():
            spelling = spelling[0].upper() + spelling[1:]
        if any(UNSPACED.match(edge) or edge in _FULL_WIDTH for edge in text[-1:] + word[0]):
            return Token(word, spelling, "")
        if text and category(text[-1]) == "Sc" and not word.isalpha():
            return Token(word, spelling, "")
        return Token(word, spelling, " " if gap or word[0].isalnum() else "")
