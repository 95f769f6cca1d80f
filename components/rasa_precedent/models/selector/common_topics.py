"""The matters that most shops are asked about, as a map on which two wordings of one question lie together."""

import numpy as np

from rasa_precedent.core.vectors import unit
from rasa_precedent.lang import get_language
from rasa_precedent.text.sentence_vectors.encoder import SentenceEncoder

SHRINKAGE = 3.0
CENTRE, NEAREST = 0.6, 0.4
"""How much a text belongs to a matter by its wordings as a whole, and by the one most like it."""
NO_MATTER, TEMPERATURE = 0.3, 0.05


class CommonTopics:
    """Those of a language's `topics.yml`, or the English ones if it has none."""

    def __init__(self, sentences: SentenceEncoder, language: str) -> None:
        topics = get_language(language).data("topics") or get_language(None).data("topics")
        texts = [wordings.split(" | ") for wordings in topics.values()]
        self._starts = np.cumsum([0, *map(len, texts[:-1])])
        self._vectors = sentences.encode([text for own in texts for text in own])
        groups = np.split(self._vectors, self._starts[1:])
        scatter = np.concatenate([group - group.mean(axis=0) for group in groups])
        spreads, directions = np.linalg.eigh(scatter.T @ scatter)
        self._mean = self._vectors.mean(axis=0)
        self._whitening = directions / np.sqrt(spreads + SHRINKAGE * spreads.mean())
        self._gists = self.gist(self._vectors)
        self._centres = unit(np.add.reduceat(self._gists, self._starts))

    def gist(self, vectors: np.ndarray) -> np.ndarray:
        """Sentence vectors with less of what varies within a matter: the turn of phrase. It suits any matter."""
        return unit((vectors - self._mean) @ self._whitening)

    def closeness(self, gists: np.ndarray) -> np.ndarray:
        """(texts, matters), from gists."""
        nearest = np.maximum.reduceat(gists @ self._gists.T, self._starts, axis=1)
        return CENTRE * gists @ self._centres.T + NEAREST * nearest

    @staticmethod
    def profile(closeness: np.ndarray) -> np.ndarray:
        """The product of two profiles is near 1 for texts on one matter, and near 0 where either is on none."""
        odds = np.exp((closeness - NO_MATTER) / TEMPERATURE)
        return np.sqrt(odds / (1 + odds.sum(axis=-1, keepdims=True)))

    def nearest(self, vector: np.ndarray) -> float:
        """The cosine between a message and the wording most like it."""
        return float((self._vectors @ vector).max())
