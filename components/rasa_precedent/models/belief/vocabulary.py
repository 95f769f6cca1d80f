"""Words as numbers."""

from collections.abc import Iterable
from functools import lru_cache
from zlib import crc32

PADDING, UNKNOWN = 0, 1
GRAM_BUCKETS = 4096
GRAMS = 10


class Vocabulary:
    def __init__(self, words: Iterable[str]) -> None:
        self.words = list(dict.fromkeys(words))
        self._numbers = {word: number for number, word in enumerate(self.words, UNKNOWN + 1)}

    def __len__(self) -> int:
        return len(self.words) + UNKNOWN + 1

    def number(self, word: str) -> int:
        return self._numbers.get(word, UNKNOWN)


@lru_cache(maxsize=8192)
def grams(word: str) -> tuple[int, ...]:
    """A word's hashed letter triples, padded: they let a misspelt word resemble the right one."""
    has_subwords = word.isalpha() or (len(word) <= 6 and not word.startswith("⟦"))
    marked = f"<{word}>" if has_subwords else ""
    found = [1 + crc32(marked[i : i + 3].encode()) % (GRAM_BUCKETS - 1) for i in range(len(marked) - 2)]
    return (*found, *[PADDING] * GRAMS)[:GRAMS]
