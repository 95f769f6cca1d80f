"""The sentence vectors that the network and the index share."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from rasa_precedent.sentences.lexical import lexical_vectors
from rasa_precedent.sentences.pretrained import PretrainedEncoder
from rasa_precedent.text import SLOT
from rasa_precedent.vectors import unit

ENGLISH = "Xenova/all-MiniLM-L6-v2"
LEXICAL_SIZE = 384
LEXICAL_SHARE = 0.35
CHUNK = 50_000


def _latin(text: str) -> bool:
    letters = [letter for letter in text if letter.isalpha()]
    return sum(letter > "\u024f" for letter in letters) * 4 <= len(letters)


class SentenceEncoder:
    """Unit vectors for de-identified texts: meaning from a pretrained model where there is one, and spelling."""

    def __init__(self, pretrained: PretrainedEncoder | None) -> None:
        self._pretrained = pretrained
        self.size = pretrained.size if pretrained else LEXICAL_SIZE
        self.vector = lru_cache(maxsize=4096)(lambda text: self.encode([text])[0])

    @classmethod
    def named(cls, name: str | None) -> "SentenceEncoder":
        return cls(PretrainedEncoder.fetch(ENGLISH if name == "auto" else name) if name else None)

    @classmethod
    def load(cls, folder: Path) -> "SentenceEncoder":
        return cls(PretrainedEncoder.load(folder) if folder.is_dir() else None)

    def save(self, folder: Path) -> None:
        if self._pretrained:
            self._pretrained.save(folder)

    def encode(self, texts: Sequence[str], dtype: type = np.float32) -> np.ndarray:
        """One row a text; zeros for an empty one."""
        vectors: np.ndarray = np.empty((len(texts), self.size), dtype)
        for start in range(0, len(texts), CHUNK):
            plain = [SLOT.sub(lambda slot: slot[1].rpartition(":")[2], text) for text in texts[start : start + CHUNK]]
            chunk = unit(lexical_vectors(plain, self.size))
            rows = [row for row, text in enumerate(plain) if text.strip() and _latin(text)]
            if self._pretrained and rows:
                meanings = unit(self._pretrained.encode([plain[row] for row in rows]))
                chunk[rows] = unit(meanings + LEXICAL_SHARE * chunk[rows])
            vectors[start : start + CHUNK] = chunk
        return vectors
