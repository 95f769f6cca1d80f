"""Sentence vectors from spelling alone, for any script and with no model."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from zlib import crc32

import numpy as np

from rasa_precedent.text.tokens import UNSPACED, words


@lru_cache(maxsize=16_384)
def _features(word: str) -> tuple[tuple[int, float], ...]:
    """A word's hashed pieces with their weights. Short words are mostly function words, so they count less."""
    if UNSPACED.match(word):
        return ((crc32(word.encode()), 1.0),)
    weight = min(len(word), 6) / 6
    marked = f"<{word}>"
    pieces = [marked[i : i + 4] for i in range(max(len(marked) - 3, 1))]
    share = weight / len(pieces) ** 0.5
    return ((crc32(marked.encode()), weight / 2), *((crc32(piece.encode()), share) for piece in pieces))


def lexical_vectors(texts: Sequence[str], size: int) -> np.ndarray:
    """Signed feature hashing of word pieces, and of character pairs in unspaced scripts. Rows are not normalised."""
    vectors = np.zeros((len(texts), size), np.float32)
    for vector, text in zip(vectors, texts, strict=True):
        units = words(text) or text.split()
        pairs = [a + b for a, b in pairwise(units) if UNSPACED.match(a) and UNSPACED.match(b)]
        features = [feature for unit in dict.fromkeys(units + pairs) for feature in _features(unit)]
        if features:
            hashes, weights = map(np.array, zip(*features, strict=True))
            vector[:] = np.bincount(hashes % size, np.where(hashes >> 31, weights, -weights), size)
    return vectors
