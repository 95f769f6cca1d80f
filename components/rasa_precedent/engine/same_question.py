"""How near two questions must be to be the same one, fitted to a model's sentence encoder."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import squareform

from rasa_precedent.lang import detect_language, get_language
from rasa_precedent.text.sentence_vectors.encoder import SentenceEncoder

_BY_CHANCE = 0.97


class Cutoffs(NamedTuple):
    same: float
    """The cosine that best tells two wordings of one question from two questions."""
    related: float
    """The cosine that a search word seldom has with a question on another matter."""


@lru_cache(maxsize=4)
def cutoffs(sentences: SentenceEncoder, language: str) -> Cutoffs:
    sets = get_language(language).get("paraphrases.questions") or get_language("en").get("paraphrases.questions")
    pairs = [(number, text) for number, ways in enumerate(sets.values()) for text in ways.split(" | ")]
    labels, vectors = np.array([number for number, _ in pairs]), sentences.encode([text for _, text in pairs])
    rows, columns = np.triu_indices(len(pairs), 1)
    cosines = (vectors @ vectors.T)[rows, columns]
    order = np.argsort(-cosines)
    same = (labels[rows] == labels[columns])[order]
    f_measure = 2 * same.cumsum() / (np.arange(1, len(same) + 1) + same.sum())
    unrelated = (sentences.encode(list(sets)) @ vectors.T)[np.arange(len(sets))[:, None] != labels]
    return Cutoffs(float(cosines[order[f_measure.argmax()]]), float(np.quantile(unrelated, _BY_CHANCE)))


def group_questions(sentences: SentenceEncoder, questions: Sequence[str]) -> list[list[int]]:
    """The positions of the questions that ask the same: the largest group first, and in each the most typical."""
    times = Counter(questions)
    if len(times) < 2:
        return [list(range(len(questions)))] if questions else []
    rows, vectors = {text: row for row, text in enumerate(times)}, sentences.encode(list(times))
    least = cutoffs(sentences, detect_language(" ".join(questions[:50])).code).same
    distances = squareform((1 - vectors @ vectors.T).clip(0), checks=False)
    labels = fcluster(linkage(distances, "average"), 1 - least, "distance")
    groups: dict[int, list[int]] = {}
    for position, question in enumerate(questions):
        groups.setdefault(labels[rows[question]], []).append(position)

    def typical_first(group: list[int]) -> list[int]:
        own = vectors[[rows[questions[position]] for position in group]]
        return [group[place] for place in np.argsort(-(own @ own.sum(0)).round(4), kind="stable")]

    return sorted(map(typical_first, groups.values()), key=lambda group: -len(group))
