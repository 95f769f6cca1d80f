"""Two ridge regressions that say what a sentence is about: one by its wording, and one by its meaning.

Both are fitted from the sentences in each language's `reuse.yml`. Neither has an intercept, so a sentence unlike all
of those scores zero for every subject, and is not taken to be general.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple
from zlib import crc32

import numpy as np

from rasa_precedent.lang import languages
from rasa_precedent.text.sentence_vectors.encoder import SentenceEncoder
from rasa_precedent.text.tokens import SLOT, TOKEN, folded, words

SUBJECTS = ("shop", "routine", "offer", "personal")
_WORDING_RIDGE, _MEANING_RIDGE = 0.3, 0.2
_PIECE_WEIGHT = 0.5
_SHARPNESS = 2.0
"""The kernel falls to exp(-2) at the mean distance between two examples, whichever the encoder."""
_UNSEEN_RARITY = 3.0
_READS_WELL = (0.80, 0.86)
"""The share of a language's examples that are told right when left out, over which trust in the encoder rises."""
_ONE_IN = 3
"""Of a language that the encoder was not made for, one example in so many is encoded."""
_BATCH = 1024


class LabelledSentences(NamedTuple):
    texts: list[str]
    subjects: np.ndarray  # (texts, subjects), one-hot
    languages: np.ndarray  # (texts,)


@cache
def examples() -> LabelledSentences:
    rows = [
        (text, column, number)
        for number, language in enumerate(languages())
        for column, subject in enumerate(SUBJECTS)
        for text in language.get(f"reuse.{subject}", "").splitlines()
    ]
    texts, columns, numbers = zip(*rows, strict=True)
    return LabelledSentences(list(texts), np.eye(len(SUBJECTS))[list(columns)], np.array(numbers))


def digest(text: str) -> int:
    return crc32(text.encode(errors="replace"))


@lru_cache(1 << 14)
def _token_features(token: str) -> tuple[str, dict[int, float]]:
    """A token with all digits, slots and e-mail addresses made alike, and its features."""
    word = "⟦⟧" if SLOT.fullmatch(token) else re.sub(r"\d+", "0", folded(token))[:40]
    word = "<@>" if "@" in token[1:] else word
    marked = f"<{word}>" if len(word) > 3 else ""
    pieces = (marked[start : start + size] for size in (3, 4, 5) for start in range(len(marked) - size + 1))
    features = {digest(f"#{piece}"): _PIECE_WEIGHT for piece in pieces} | {digest(word): 1.0}
    if re.fullmatch(r"(?=.*\d)(?=.*[A-Z])[A-Z\d-]{4,}", token):
        return "<code>", {digest("<code>"): 1.0, digest(f"<code> {len(re.findall('[A-Z]+', token))}"): 1.0}
    return word, features


def _features(text: str) -> dict[int, float]:
    """Its words, pairs of words and pieces of words, by their digests."""
    tokens = TOKEN.findall(text)
    read = list(map(_token_features, tokens))
    features = {key: weight for _, own in read for key, weight in own.items()}
    features |= {digest(" ".join(pair)): 1.0 for pair in pairwise(["<start>", *(word for word, _ in read), "<end>"])}
    # A name is told from a product by the word before it more than by itself.
    before = [word for (word, _), token in zip(read, tokens[1:], strict=False) if token[0].isupper() and token != "I"]
    return features | {digest(f"{word} <capital>"): 1.0 for word in ([*before, ""] if before else ())}


@dataclass(frozen=True, eq=False)
class WordingScorer:
    """Needs no encoder, so it reads every language that has a folder, and is at hand before any training."""

    keys: np.ndarray  # (features,), sorted
    rarity: np.ndarray  # (features,)
    weights: np.ndarray  # (features, subjects)

    @staticmethod
    @cache
    def fitted() -> "WordingScorer":
        from scipy.sparse import csr_matrix, diags  # A trained model has the weights, and never needs these.
        from scipy.sparse.linalg import lsqr, norm

        rows = list(map(_features, examples().texts))
        keys, columns, counts = np.unique([key for row in rows for key in row], return_inverse=True, return_counts=True)
        rarity = 1 + np.log((len(rows) + 1) / (counts + 1))
        values = np.array([weight for row in rows for weight in row.values()]) * rarity[columns]
        matrix = csr_matrix((values, columns, np.cumsum([0, *map(len, rows)])))
        matrix = diags(1 / norm(matrix, axis=1)) @ matrix
        weights = [lsqr(matrix, own, damp=_WORDING_RIDGE**0.5, atol=1e-4)[0] for own in examples().subjects.T]
        return WordingScorer(keys.astype(np.int64), rarity.astype(np.float32), np.array(weights, np.float32).T.copy())

    def read(self, text: str) -> tuple[np.ndarray, float]:
        """The text's score for each subject, and the share of its words that the examples have."""
        features = _features(text)
        keys, values = np.fromiter(features, np.int64), np.fromiter(features.values(), np.float32)
        rows = np.minimum(np.searchsorted(self.keys, keys), len(self.keys) - 1)
        known = self.keys[rows] == keys
        weighed = values * np.where(known, self.rarity[rows], _UNSEEN_RARITY)
        scores = (weighed * known) @ self.weights[rows] / max(float(np.linalg.norm(weighed)), 1e-6)
        own = {digest(word) for word in words(SLOT.sub(" ", text)) if word.isalpha()}
        return scores, len(own.intersection(keys[known].tolist())) / len(own) if own else 1.0


@dataclass(frozen=True, eq=False)
class MeaningScorer:
    """Kernel regression over one encoder's vectors."""

    vectors: np.ndarray  # (examples, size)
    weights: np.ndarray  # (examples, subjects)
    trust: np.ndarray  # (examples,)
    """From 0 to 1: how well the encoder reads each example's language."""
    sharpness: np.ndarray  # (1,)

    @classmethod
    def fit(cls, encoder: SentenceEncoder) -> "MeaningScorer":
        from scipy.linalg import cholesky, lapack  # A trained model has the weights, and never needs these.

        texts, subjects, spoken = examples()
        read = np.array([bool(encoder.reader(one.get("language.name", ""), one.code)) for one in languages()])
        rows = np.flatnonzero(read[spoken] | (np.arange(len(texts)) % _ONE_IN == 0))
        subjects, spoken = subjects[rows].astype(np.float32), spoken[rows]
        vectors = encoder.encode([texts[row] for row in rows]).astype(np.float16)
        distances = 1 - (exact := vectors.astype(np.float32)) @ exact.T
        sharpness = _SHARPNESS / float(distances.mean())
        kernel = np.exp(-sharpness * distances) + _MEANING_RIDGE * np.eye(len(rows), dtype=np.float32)
        root, _ = lapack.strtri(cholesky(kernel))  # The kernel's inverse is root @ root.T.
        weights = root @ (root.T @ subjects)
        left_out = subjects - weights / np.square(root).sum(axis=1, keepdims=True)
        right = (left_out[:, 2:].sum(axis=1) > 0.5) == subjects[:, 2:].any(axis=1)
        accuracy = np.bincount(spoken, right) / np.maximum(np.bincount(spoken), 1)
        trust = np.interp(accuracy, _READS_WELL, (0.1, 1.0))[spoken]
        return cls(vectors, weights.astype(np.float32), trust.astype(np.float32), np.array([sharpness], np.float32))

    def read(self, vectors: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each vector's score for each subject, and the trust of its nearest example."""
        scores, trust, known = [], [], self.vectors.astype(np.float32).T
        for start in range(0, len(vectors), _BATCH):
            cosines = vectors[start : start + _BATCH] @ known  # (batch, examples)
            scores.append(np.exp(self.sharpness * (cosines - 1)) @ self.weights)
            trust.append(self.trust[cosines.argmax(axis=1)])
        return np.concatenate(scores), np.concatenate(trust)


def arrays_of(prefix: str, arrays: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
    return {name.removeprefix(prefix): array for name, array in arrays.items() if name.startswith(prefix)}
