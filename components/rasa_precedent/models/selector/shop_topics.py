"""What a shop's large sellers are asked about, as a map on which two wordings of one question lie together.

A seller with one chat on a matter has no second wording to learn from, and borrows the map. It holds no text.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rasa_precedent.core.vectors import unit

MOST_TOPICS = 300
SHRINKAGE = 3.0
NO_TOPIC, TEMPERATURE = 0.3, 0.06


@dataclass(frozen=True)
class ShopTopics:
    mean: np.ndarray
    whitening: np.ndarray
    """It shrinks what varies among the questions of one answer: the turn of phrase."""
    centres: np.ndarray

    @classmethod
    def of(cls, questions: Sequence[np.ndarray]) -> "ShopTopics | None":
        """From the sentence vectors of each answer's questions."""
        if len(questions := sorted(questions, key=len)[-MOST_TOPICS:]) < 2:
            return None
        means = np.array([own.mean(axis=0) for own in questions])
        scatter = np.concatenate([own - mean for own, mean in zip(questions, means, strict=True)])
        spreads, directions = np.linalg.eigh(scatter.T @ scatter)
        whitening = np.ascontiguousarray(directions / np.sqrt(spreads.clip(0) + SHRINKAGE * spreads.mean() + 1e-6))
        return cls(means.mean(axis=0), whitening, unit((means - means.mean(axis=0)) @ whitening))

    def profiles(self, *vectors: np.ndarray) -> np.ndarray:
        """Of texts taken together. The product of two is near 1 on one topic, and near 0 where either is on none."""
        gists = unit(np.sum([unit((own - self.mean) @ self.whitening) for own in vectors], axis=0))
        odds = np.exp((gists @ self.centres.T - NO_TOPIC) / TEMPERATURE)
        return np.sqrt(odds / (1 + odds.sum(axis=-1, keepdims=True)))
