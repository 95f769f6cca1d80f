"""Whether the seller's nearest answers have anything to do with a message."""

from collections.abc import Sequence

import numpy as np

from rasa_precedent.core.precedent import Neighbour
from rasa_precedent.text.content_words import content_words
from rasa_precedent.text.sentence_vectors.encoder import SentenceEncoder

NEAREST, ANSWERS = 30, 6
MEANING, WORDS, USUAL = 0.4, 0.2, 0.3
MOST = 0.12
"""The furthest that the answers can move a message's familiarity, either way."""


def relevance(message: str, vector: np.ndarray, neighbours: Sequence[Neighbour], sentences: SentenceEncoder) -> float:
    """What to add to a message's familiarity: "is it pure cotton?" may be new as a question, yet near an answer."""
    nearest = [neighbour.precedent for neighbour in neighbours[:NEAREST]]
    templates = list(dict.fromkeys(neighbour.precedent.template for neighbour in neighbours))[:ANSWERS]
    meaning = max((float(sentences.vector(template) @ vector) for template in templates), default=0.0)
    asked = set(content_words(message))
    known = {word for past in nearest for word in content_words(f"{past.question} {past.template}")}
    shared = len(asked & known) / (len(asked) + 1)
    return float(np.clip(MEANING * (meaning - USUAL) + WORDS * (shared - 0.2), -MOST, MOST))
