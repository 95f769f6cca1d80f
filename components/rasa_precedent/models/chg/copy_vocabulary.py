"""Words as the network reads them, and the few that it may write without copying."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from rasa_precedent.text.tokens import SLOT, TOKEN, UNSPACED

SPECIAL = ("<start>", "<end>", "<word>", "<character>", "<number>", "<code>", "<slot>")
START, END, UNKNOWN_WORD, UNKNOWN_CHARACTER, NUMBER, CODE, UNKNOWN_SLOT = range(len(SPECIAL))
LONGEST = 160
"""The most tokens that are read of one text."""

_FEWEST_DIALOGUES = 3
# A link with no scheme, or a code with hyphens, is also one word, so that half of one is never copied.
_BARE_LINK = (
    r"(?:[A-Za-z0-9-]{1,63}\.){1,6}[a-z]{2,24}(?![A-Za-z0-9@._+-]{0,64}@)(?:/[A-Za-z0-9./?=&%#_~+:-]*[A-Za-z0-9/])?"
)
_WORD = re.compile(
    rf"{_BARE_LINK}(?![A-Za-z0-9]) | [A-Z]{{2,24}}(?:-[A-Z0-9]{{1,24}})+(?![A-Za-z0-9]) | {TOKEN.pattern}", re.VERBOSE
)


class Token(NamedTuple):
    """A word, with its spelling and the space before it in the text that it came from."""

    word: str
    spelling: str
    gap: str


@lru_cache(maxsize=8192)
def tokenize(text: str) -> tuple[Token, ...]:
    """Plain words are put in lower case. Codes, links and slots are not: SAVE10 and save10 differ."""
    tokens: list[Token] = []
    end = 0
    for match in _WORD.finditer(text):
        spelling = match[0]
        word = spelling.lower() if shape(spelling) == UNKNOWN_WORD else spelling
        tokens.append(Token(word, spelling, text[end : match.start()]))
        end = match.end()
        if len(tokens) == LONGEST:
            break
    return tuple(tokens)


@lru_cache(maxsize=65536)
def shape(word: str) -> int:
    """What the network sees in place of a word that it does not know."""
    if SLOT.fullmatch(word):
        return UNKNOWN_SLOT
    if any(character.isnumeric() for character in word):
        return CODE if word.isascii() and any(character.isalpha() for character in word) else NUMBER
    if UNSPACED.match(word):
        return UNKNOWN_CHARACTER
    if len(word) > 1 and (word.isupper() or "." in word):
        return CODE
    return UNKNOWN_WORD


def call_word(name: str) -> str:
    """The single word that stands for an api turn."""
    return f"⟦call:{name}⟧"


def mark(word: str) -> int:
    """Tells words apart whether or not they are in the vocabulary. It holds within one process only."""
    return hash(word)


@dataclass(eq=False, slots=True)
class Utterance:
    """A text ready for the network. Both arrays have a last entry for `<end>`."""

    ids: np.ndarray
    marks: np.ndarray
    states: np.ndarray | None = None
    """The utterance layer's output, kept once training is over."""


class CopyVocabulary:
    """Common words. Numbers, codes, links and rare words are left out, so that they can only be copied."""

    def __init__(self, words: Sequence[str] = SPECIAL) -> None:
        self.words = list(words)
        self.index = {word: position for position, word in enumerate(words)}

    def __len__(self) -> int:
        return len(self.words)

    @classmethod
    def fit(cls, dialogues: Iterable[Iterable[str]], slots: Iterable[str], size: int) -> "CopyVocabulary":
        """From the de-identified texts of each dialogue, and the words for calls, arguments and fields."""
        counts = Counter(
            word for texts in dialogues for word in {token.word for text in texts for token in tokenize(text)}
        )
        common = [
            word for word, count in counts.items() if count >= _FEWEST_DIALOGUES and shape(word) not in (NUMBER, CODE)
        ]
        common.sort(key=lambda word: (-counts[word], word))
        return cls(list(dict.fromkeys([*SPECIAL, *sorted(slots), *common[:size]])))

    def id(self, word: str) -> int:
        return self.index[word] if word in self.index else shape(word)

    def encode(self, words: Iterable[str]) -> Utterance:
        ended = [*words, SPECIAL[END]]
        return Utterance(
            np.array([self.id(word) for word in ended], dtype=np.int64),
            np.array([mark(word) for word in ended], dtype=np.int64),
        )
