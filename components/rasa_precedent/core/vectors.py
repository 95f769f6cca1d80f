"""Small helpers for arrays of vectors."""

import numpy as np


def unit(vectors: np.ndarray) -> np.ndarray:
    """Each vector at length 1; a zero vector stays zero."""
    vectors = np.asarray(vectors, np.float32)
    return vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-9)


def softmax(scores: np.ndarray) -> np.ndarray:
    weights = np.exp(scores - scores.max())
    return weights / weights.sum()


def top(scores: np.ndarray, count: int) -> np.ndarray:
    """The positions of the highest scores, best first."""
    best = np.argpartition(scores, -count)[-count:] if len(scores) > count else np.arange(len(scores))
    return best[np.argsort(-scores[best], kind="stable")]
