"""Which kind of request a dialogue is, from the customer's messages: kernel ridge regression on meaning and words."""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from zlib import crc32

import numpy as np
from scipy import linalg, sparse
from scipy.special import log_softmax

from rasa_precedent.core.vectors import softmax, unit
from rasa_precedent.text.tokens import SLOT, words

TERMS = 1 << 18
MOST_EXAMPLES = 3000
RIDGE = 0.3
FADING = 0.85
"""What a message counts beside the one before it: the matter is stated first, and details follow."""
SHARPNESS = (4.0, 6.0, 8.0, 10.0, 12.0, 15.0, 20.0)


@dataclass(frozen=True, eq=False)
class CustomerWords:
    """A customer's de-identified messages, pooled."""

    meaning: np.ndarray = field(default_factory=lambda: np.zeros(1, np.float32))
    terms: frozenset[int] = frozenset()
    messages: int = 0

    def after(self, text: str, sentence: np.ndarray) -> "CustomerWords":
        plain = SLOT.sub("", text)
        own = words(plain)
        terms = {crc32(term.encode()) % TERMS for term in (*own, *map(" ".join, pairwise(own)))}
        weight = min(len(plain.encode()), 80) ** 2 * FADING**self.messages
        return CustomerWords(self.meaning + weight * sentence.astype(np.float32), self.terms | terms, self.messages + 1)


class KindClassifier:
    """All of it is in `arrays`."""

    def __init__(self, arrays: dict[str, np.ndarray]) -> None:
        self.arrays = arrays
        self._examples = arrays["examples"].astype(np.float32)
        rows, columns = arrays["terms"]
        self._rarity = np.log((1 + len(self._examples)) / (1 + np.bincount(columns, minlength=TERMS))) + 1
        weights = self._rarity[columns]
        weights /= np.sqrt(np.bincount(rows, weights**2))[rows]
        self._terms = sparse.csr_matrix((weights, (columns, rows)), (TERMS, len(self._examples)), np.float32)

    @classmethod
    def fit(cls, said: Sequence[CustomerWords], kinds: Sequence[int], count: int) -> "KindClassifier":
        # Rare kinds keep all their examples.
        counters: dict[int, Iterator[int]] = defaultdict(itertools.count)
        ranks = [next(counters[kind]) for kind in kinds]
        chosen = np.argsort(ranks, kind="stable")[:MOST_EXAMPLES]
        model, kernel = cls.of([said[number] for number in chosen])
        inverse = ridge_inverse(kernel)
        right = np.array(kinds)[chosen]
        targets = np.eye(count, dtype=np.float32)[right]
        weights = inverse @ targets
        left_out = targets - weights / np.diag(inverse)[:, None]
        sharpness = max(SHARPNESS, key=lambda s: log_softmax(s * left_out, 1)[np.arange(len(right)), right].mean())
        model.arrays["weights"] = np.ascontiguousarray(sharpness * weights, np.float32)
        return model

    @classmethod
    def of(cls, said: Sequence[CustomerWords]) -> tuple["KindClassifier", np.ndarray]:
        """One with those examples and no weights yet, and how alike they are to each other."""
        meanings = unit(np.array([own.meaning for own in said]))
        terms = [(row, term) for row, own in enumerate(said) for term in sorted(own.terms) or [0]]
        centre = meanings.mean(0)
        examples = unit(meanings - centre).astype(np.float16)
        model = cls({"centre": centre, "examples": examples, "terms": np.array(terms, np.int32).T.copy()})
        return model, _kernel(model._examples @ model._examples.T, (model._terms.T @ model._terms).toarray())

    def scores(self, said: CustomerWords) -> np.ndarray:
        weights = self.arrays["weights"]
        if not said.terms:
            return np.zeros(weights.shape[1])
        terms = list(said.terms)
        shared = self._terms[terms].T @ unit(self._rarity[terms])
        return _kernel(self._examples @ unit(unit(said.meaning) - self.arrays["centre"]), shared) @ weights

    def chances(self, said: CustomerWords) -> np.ndarray:
        return softmax(self.scores(said))


def ridge_inverse(kernel: np.ndarray) -> np.ndarray:
    return linalg.inv(kernel + RIDGE * np.eye(len(kernel), dtype=np.float32))


def _kernel(cosines: np.ndarray, shared: np.ndarray) -> np.ndarray:
    return (np.exp(2 * (cosines - 1)) + shared) / 2
