"""Ranks replies by how far the neighbours agree with them."""

from collections.abc import Callable, Hashable, Sequence
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import NamedTuple
from zlib import crc32

import numpy as np
from rapidfuzz.distance import Indel
from rapidfuzz.process import cdist

from rasa_precedent.core.precedent import Neighbour, Precedent
from rasa_precedent.text.tokens import TOKEN, words

GRAM_SLOTS = 1 << 16
LONGEST_GRAM = 4
SUPPORT = 1.0
"""What the vote for a reply's answer counts for. Agreement alone prefers the blandest reply."""
TEMPER = 0.6
"""The power of the votes when wordings are compared. Fitted votes are too sharp to find a typical wording by."""
RECALL = 0.45
"""What a missing word costs, beside a needless one. The higher, the longer the replies that win."""
SHORTLIST = 24
"""How many candidates, the best by their n-grams, are ranked by word order as well."""


@lru_cache(maxsize=50_000)
def word_string(text: str) -> str:
    """A text with one character for each word, so that comparing strings compares words."""
    return "".join(chr(0x10000 + crc32(word.encode()) % 0xF0000) for word in words(text) or text.split())


def overlap(first: str, second: str) -> float:
    """ROUGE-L."""
    return Indel.normalized_similarity(word_string(first), word_string(second))


@lru_cache(maxsize=50_000)
def _grams(text: str) -> np.ndarray:
    """The hashes of a text's distinct runs of one to four tokens."""
    tokens = TOKEN.findall(text.lower()) or [""]
    runs = (tokens[at : at + size] for size in range(1, LONGEST_GRAM + 1) for at in range(len(tokens) - size + 1))
    return np.fromiter({crc32(" ".join(run).encode()) % GRAM_SLOTS for run in runs}, np.int32)


class Candidate(NamedTuple):
    precedent: Precedent
    weight: float
    """The share of the vote for this very wording."""
    agreement: float
    """From 0 to 1: how much of its wording it can be expected to share with the right reply."""
    answer: Hashable
    """Equal for the wordings of one answer."""
    support: float
    """The share of the vote for its answer."""


class Ranking:
    """The distinct replies among some neighbours: by the vote for their answer, and by how far the rest agree."""

    def __init__(
        self, neighbours: Sequence[Neighbour], answer_of: Callable[[Precedent], Hashable] = attrgetter("template")
    ) -> None:
        precedents: dict[str, Precedent] = {}
        votes: dict[str, float] = {}
        for precedent, weight, _ in neighbours:
            template = precedent.template
            precedents.setdefault(template, precedent)
            votes[template] = votes.get(template, 0.0) + weight
        self.candidates: list[Candidate] = []
        if votes:
            weights = np.fromiter(votes.values(), float)
            weights /= max(weights.sum(), 1e-12)
            answers, numbers = list(map(answer_of, precedents.values())), dict[Hashable, int]()
            groups = np.array([numbers.setdefault(answer, len(numbers)) for answer in answers])
            tempered = weights**TEMPER / max((weights**TEMPER).sum(), 1e-12)
            shares, support = agreement(list(votes), tempered), np.bincount(groups, weights)[groups]
            found = list(
                map(Candidate, precedents.values(), weights.tolist(), shares.tolist(), answers, support.tolist())
            )
            self.candidates = [found[number] for number in _ranked(list(votes), tempered, shares + SUPPORT * support)]

    @cached_property
    def overlaps(self) -> np.ndarray:
        """ROUGE-L between each two candidates."""
        texts = [word_string(candidate.precedent.template) for candidate in self.candidates]
        return cdist(texts, texts, scorer=Indel.normalized_similarity, dtype=np.float32)


def _ranked(templates: list[str], weights: np.ndarray, scores: np.ndarray) -> list[int]:
    """The best by their scores are told apart by their expected ROUGE-L too."""
    shortlist, rest = np.split(np.argsort(-scores, kind="stable"), [SHORTLIST])
    texts = list(map(word_string, templates))
    overlaps = cdist([texts[number] for number in shortlist], texts, scorer=Indel.normalized_similarity)
    return [*shortlist[np.argsort(-scores[shortlist] - overlaps @ weights, kind="stable")].tolist(), *rest.tolist()]


def agreement(templates: list[str], weights: np.ndarray, recall: float = RECALL) -> np.ndarray:
    """Each template's expected F-measure over n-grams, in time linear in the number of templates."""
    hashes = list(map(_grams, templates))
    sizes, grams = np.array(list(map(len, hashes))), np.concatenate(hashes)
    owners = np.repeat(np.arange(len(templates)), sizes)
    chance = np.bincount(grams, weights[owners])[grams]
    return np.bincount(owners, chance) / ((1 - recall) * sizes + recall * sizes @ weights)
