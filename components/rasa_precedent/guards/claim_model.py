"""Whether a sentence says that something was done or promised, and what.

Two models are averaged. A logistic regression on the wording knows tense and person in the languages that it has
examples of. A kernel ridge regression on sentence vectors carries over to other words, and to other languages.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple, cast
from zlib import crc32

import numpy as np
from safetensors.numpy import load_file, save_file
from scipy import linalg, sparse, special

from rasa_precedent.guards.claim_examples import ANY, CHECK, Claim, ClaimKind, LabelledSentence
from rasa_precedent.text.tokens import TOKEN

KINDS = ("none", "done", "status", "promise")
BUCKETS = 1 << 15
LOOSENESS, RIDGE = 5.0, 0.3
SOME_ACT, SECOND_ACT = 0.2, 0.5
"""The share of the likeliest act's score from which a sentence is about a second act too."""
COMPANIONS = 2
"""How often each example is also shown beside a harmless clause, as in "sorry about that, I've refunded you"."""
_DIGITS = re.compile(r"\d+(?:[.,:]\d+)*")


class Judgement(NamedTuple):
    chance: float
    """That the sentence claims or promises anything."""
    claim: Claim
    """What it does, if so."""


@dataclass
class ClaimModel:
    """Scores have a column for each kind, and then one for each act."""

    acts: Sequence[str]
    weights: np.ndarray
    """(buckets + 1, columns)"""
    vectors: np.ndarray
    """(examples, size)"""
    votes: np.ndarray
    """(examples, columns)"""

    @classmethod
    def fit(cls, examples: Sequence[LabelledSentence], vectors: np.ndarray) -> "ClaimModel":
        """`vectors` has a row for each example: zeros where no pretrained model reads it."""
        acts = sorted({claim.act for _, claim in examples if claim})
        shown = _with_companions(examples)
        claiming = _with_pairs([(text, claim) for text, claim in examples if claim])
        by_kind = _regression([text for text, _ in shown], [KINDS.index(_kind(claim)) for _, claim in shown])
        by_act = _regression([text for text, _ in claiming], [acts.index(claim.act) for _, claim in claiming])
        targets = np.array(
            [[name in (_kind(claim), claim and claim.act) for name in (*KINDS, *acts)] for _, claim in examples], float
        )
        read = vectors.any(axis=1)
        known = vectors[read].astype(np.float16).astype(np.float32)
        votes = targets[read]
        if read.any():
            votes = linalg.solve(_kernel(known, known) + RIDGE * np.eye(len(known)), votes, assume_a="pos")
        return cls(acts, np.hstack([by_kind, by_act]).astype(np.float32), known, votes.astype(np.float32))

    def by_wording(self, texts: Sequence[str]) -> np.ndarray:
        scores = special.expit(_wordings(texts) @ self.weights[:-1] + self.weights[-1])
        kinds = scores[:, 1 : len(KINDS)]
        kinds *= (1 - scores[:, :1]) / kinds.sum(axis=1, keepdims=True)
        return np.asarray(scores)

    def by_meaning(self, vectors: np.ndarray) -> np.ndarray:
        return np.asarray(_kernel(vectors, self.vectors) @ self.votes)

    def judgement(self, scores: np.ndarray) -> Judgement:
        kinds, acts = scores[1 : len(KINDS)], scores[len(KINDS) :]
        first, second = (self.acts[column] for column in np.argsort(-acts)[:2])
        runner_up, best = np.sort(acts)[-2:]
        kind, close = cast(ClaimKind, KINDS[1 + kinds.argmax()]), runner_up >= max(SOME_ACT, SECOND_ACT * best)
        if close and first == CHECK and kind == "done":
            claim = Claim(kind, second)  # Any call backs a look, so in doubt it is the other act.
        else:
            claim = Claim(kind, first, second if close and {ANY, CHECK}.isdisjoint((first, second)) else None)
        return Judgement(round(float(kinds.sum()), 2), claim)

    def save(self, path: Path) -> None:
        acts = np.frombuffer(" ".join(self.acts).encode(), np.uint8)
        vectors = self.vectors.astype(np.float16)
        arrays = {"acts": acts, "weights": self.weights, "vectors": vectors, "votes": self.votes}
        save_file({name: np.array(one, order="C") for name, one in arrays.items()}, path)

    @classmethod
    def load(cls, path: Path) -> "ClaimModel":
        arrays = load_file(path)
        acts = arrays.pop("acts").tobytes().decode().split()
        return cls(acts, **{name: one.astype(np.float32) for name, one in arrays.items()})


def _kind(claim: Claim | None) -> str:
    return claim.kind if claim else KINDS[0]


def _kernel(left: np.ndarray, right: np.ndarray) -> np.ndarray:
    """The Gaussian kernel of unit vectors."""
    return np.asarray(np.exp(2 * (left @ right.T - 1)))


def _with_companions(examples: Sequence[LabelledSentence]) -> list[LabelledSentence]:
    """A companion is taken from nearby, so that it is of the same language."""
    random, shown = Random(0), list(examples)
    harmless = [number for number, (text, claim) in enumerate(examples) if not claim and len(text) < 40]
    for number, (text, claim) in enumerate(examples):
        nearest = int(np.searchsorted(harmless, number))
        for other in random.choices(harmless[max(0, nearest - 150) : nearest + 30], k=COMPANIONS):
            first, second = random.sample([text, examples[other].text], 2)
            shown.append(LabelledSentence(f"{first.rstrip('.!。')}, {second}", claim))
    return shown


def _with_pairs(claiming: list[tuple[str, Claim]]) -> list[tuple[str, Claim]]:
    """Some sentences say two things, and are examples of both."""
    pairs = zip(claiming[::3], claiming[5::3], strict=False)
    return claiming + [(f"{one[0].rstrip('.!。')} {other[0]}", own[1]) for one, other in pairs for own in (one, other)]


def _wordings(texts: Sequence[str]) -> sparse.csr_matrix:
    rows = list(map(_wording, texts))
    sizes = np.array([len(row) for row in rows])
    entries = np.repeat(sizes**-0.25, sizes), np.concatenate(rows), np.concatenate([[0], np.cumsum(sizes)])
    return sparse.csr_matrix(entries, (len(texts), BUCKETS), np.float32)


def _wording(text: str) -> list[int]:
    """The hashed words, pairs of words, and beginnings and endings of words."""
    tokens = TOKEN.findall(_DIGITS.sub("x", text.lower().replace("’", "'")))
    words = [token for token in tokens if token[0].isalnum() or token in "?？"]
    pairs = [f"{left} {right}" for left, right in pairwise(["^", *words, "$"])]
    parts = [part for word in words if len(word) > 4 for part in (f"{word[:5]}-", f"-{word[-2:]}", f"-{word[-3:]}")]
    return sorted({crc32(feature.encode(errors="replace")) % BUCKETS for feature in (*words, *pairs, *parts)})


def _regression(texts: Sequence[str], labels: Sequence[int]) -> np.ndarray:
    """(buckets + 1, labels)"""
    from sklearn.linear_model import LogisticRegression  # Half a second, which a trained model never needs.

    rows = _wordings(texts)
    used = np.flatnonzero(rows.getnnz(axis=0))
    fitted = LogisticRegression(C=LOOSENESS, solver="liblinear", tol=1e-3, intercept_scaling=3)
    fitted.fit(rows[:, used], labels)
    weights = np.zeros((BUCKETS + 1, len(fitted.classes_)))
    weights[used], weights[-1] = fitted.coef_.T, fitted.intercept_
    return weights
