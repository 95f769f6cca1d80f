"""Ranks replies by how far the neighbours agree with them."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple
from zlib import crc32

import numpy as np
from rapidfuzz.distance import Indel
from rapidfuzz.process import cdist

from rasa_precedent.core.precedent import Neighbour, Precedent
from rasa_precedent.text.tokens import TOKEN, words

GRAM_SLOTS = 1 << 16
ORDER_WEIGHTS = (0.25, 0.25, 0.25, 0.25)
RECALL = 0.4
"""What a missing word costs, beside a needless one. The higher, the longer the replies that win."""
SHORTLIST = 24
"""How many candidates, the best by their n-grams, are ranked by word order and by their own vote as well."""


@lru_cache(maxsize=50_000)
def word_string(text: str) -> str:
    """A text with one character for each word, so that comparing strings compares words."""
    return "".join(chr(0x10000 + crc32(word.encode()) % 0xF0000) for word in words(text) or text.split())


def overlap(first: str, second: str) -> float:
    """ROUGE-L."""
    return Indel.normalized_similarity(word_string(first), word_string(second))


@lru_cache(maxsize=50_000)
def _grams(text: str) -> tuple[np.ndarray, np.ndarray]:
    """The hashes of a text's distinct runs of one to four tokens, and the weight of each."""
    tokens = TOKEN.findall(text.lower()) or [""]
    found = {
        crc32(" ".join(tokens[start : start + size]).encode()) % GRAM_SLOTS: weight
        for size, weight in enumerate(ORDER_WEIGHTS, 1)
        for start in range(len(tokens) - size + 1)
    }
    return np.fromiter(found, np.int32), np.fromiter(found.values(), np.float32)


class Candidate(NamedTuple):
    precedent: Precedent
    weight: float
    """The share of the vote for this very reply."""
    agreement: float
    """From 0 to 1: how much of its wording it can be expected to share with the right reply."""


class Ranking:
    """The distinct replies among some neighbours, the one that they agree with most first."""

    def __init__(self, neighbours: Sequence[Neighbour], recall: float = RECALL) -> None:
        precedents: dict[str, Precedent] = {}
        votes: dict[str, float] = {}
        for precedent, weight, _ in neighbours:
            template = precedent.template
            precedents.setdefault(template, precedent)
            votes[template] = votes.get(template, 0.0) + weight
        self.candidates: list[Candidate] = []
        if len(votes) == 1:
            self.candidates = [Candidate(neighbours[0].precedent, 1.0, 1.0)]
        elif votes:
            weights = np.fromiter(votes.values(), float)
            weights /= max(weights.sum(), 1e-12)
            shares = agreement(list(votes), weights, recall)
            found = list(map(Candidate, precedents.values(), weights.tolist(), shares.tolist()))
            self.candidates = [found[number] for number in _ranked(list(votes), weights, shares)]

    @cached_property
    def overlaps(self) -> np.ndarray:
        """ROUGE-L between each two candidates."""
        texts = [word_string(candidate.precedent.template) for candidate in self.candidates]
        return cdist(texts, texts, scorer=Indel.normalized_similarity, dtype=np.float32)


def _ranked(templates: list[str], weights: np.ndarray, shares: np.ndarray) -> list[int]:
    """Expected ROUGE-L alone prefers the blandest wording, and a reply's own vote makes up for that."""
    shortlist, rest = np.split(np.argsort(-shares, kind="stable"), [SHORTLIST])
    texts = list(map(word_string, templates))
    overlaps = cdist([texts[number] for number in shortlist], texts, scorer=Indel.normalized_similarity)
    scores = shares[shortlist] + overlaps @ weights + weights[shortlist]
    return [*shortlist[np.argsort(-scores, kind="stable")].tolist(), *rest.tolist()]


def agreement(templates: list[str], weights: np.ndarray, recall: float = RECALL) -> np.ndarray:
    """Each template's expected F-measure over n-grams, in time linear in the number of templates."""
    hashes, worths = zip(*map(_grams, templates), strict=True)
    owners = np.repeat(np.arange(len(templates)), list(map(len, hashes)))
    grams, worth = np.concatenate(hashes), np.concatenate(worths)
    chance = np.bincount(grams, weights[owners])[grams]
    sizes = np.bincount(owners, worth)
    return np.bincount(owners, chance * worth) / ((1 - recall) * sizes + recall * sizes @ weights)
