"""What one clause of a message wants: one of the shop's calls, something that it has no call for, or no deed at all.

It is kernel ridge regression, as for kinds, so a clause that is unlike every example scores low for everything.
The shop's chats say only that some clause before a call asked for it. Which one is worked out from the other chats.
"""

import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np
from safetensors.numpy import load_file, save_file

from rasa_precedent.core.call_schema import has_id_form
from rasa_precedent.models.belief.typos import Typos
from rasa_precedent.models.request.kinds import TERMS, CustomerWords, KindClassifier, ridge_inverse
from rasa_precedent.text.sentence_vectors.encoder import SentenceEncoder
from rasa_precedent.text.tokens import SLOT, TOKEN, stem, words
from rasa_precedent.text.values import find_values

UNSERVED, ASKS, KEEPS = "⟦unserved⟧", "⟦asks⟧", "⟦keeps⟧"
STANCES = (UNSERVED, ASKS, KEEPS)
"""A request that the shop has no call for, a question about a deed, and a wish that something be left alone."""
ROUNDS = 4
SHOPS_OWN = 0.6
"""The score from which a clause asks for a call, though it is labelled as asking for none."""
MISSED = 0.03
"""The share of a call's uses that may show less evidence than it needs."""
MOST_NEEDED = 0.3


class Episode(NamedTuple):
    """The clauses that led to a call, or to none."""

    clauses: tuple[str, ...]
    call: str | None


def generalised(clause: str) -> str:
    """A clause with the kinds of its values in their place. Empty where it has no words besides."""
    for one in reversed(find_values(clause)):
        if one.kind in ("email", "money", "link", "phone"):
            clause = f"{clause[: one.start]}⟦{one.kind}⟧{clause[one.end :]}"
    clause = TOKEN.sub(lambda token: "⟦id⟧" if len(token[0]) > 3 and has_id_form(token[0]) else token[0], clause)
    clause = SLOT.sub(lambda slot: "" if "email" in slot[1] else f"⟦{re.split('[:@|=]', slot[1])[0]}⟧", clause)
    clause = " ".join(clause.replace("#", "").replace("’", "'").lower().split()).strip(" ,.!?;:-，。！？")
    return clause if any(map(str.isalpha, SLOT.sub("", clause))) else ""


def _read(clause: str, vector: np.ndarray) -> CustomerWords:
    """How a clause begins and ends tells a question from a request, so those are terms too."""
    own = ["^", *map(stem, words(clause.replace("'", ""))), "$"]
    terms = (*own[1:-1], *map(" ".join, pairwise(own)))
    return CustomerWords(vector, frozenset(crc32(term.encode()) % TERMS for term in terms))


class WishModel:
    """`needed` is, for each call, the score that nearly all of its uses in the chats had in some clause."""

    def __init__(
        self,
        classifier: KindClassifier,
        sentences: SentenceEncoder,
        needed: Mapping[str, float],
        spellings: Sequence[str],
    ) -> None:
        self._classifier, self._sentences, self._spellings = classifier, sentences, spellings
        self._typos = Typos(spellings)
        self.needed = needed
        self.scores: Callable[[str], Mapping[str, float]] = lru_cache(maxsize=2048)(self._scores)

    def _scores(self, clause: str) -> Mapping[str, float]:
        """For each call and each stance, from about 0 to about 1."""
        text = self._typos.text(generalised(clause))
        scores = self._classifier.scores(_read(text, self._sentences.vector(text))).tolist() if text else []
        return dict(zip((*self.needed, *STANCES), scores, strict=False))

    @classmethod
    def fit(
        cls, episodes: Sequence[Episode], labelled: Mapping[str, str | None], sentences: SentenceEncoder
    ) -> "WishModel":
        """`labelled` gives clauses their call, their stance or None. All clauses are `generalised`."""
        calls = sorted({episode.call for episode in episodes if episode.call})
        columns = {name: column for column, name in enumerate((*calls, *STANCES))}
        own = dict.fromkeys(clause for episode in episodes for clause in episode.clauses)
        texts = [*own, *(text for text in labelled if text not in own)]
        rows = {text: row for row, text in enumerate(texts)}
        classifier, kernel = KindClassifier.of(list(map(_read, texts, sentences.encode(texts))))
        bags = [([rows[text] for text in one.clauses], columns.get(one.call or "")) for one in episodes]

        targets, given = np.zeros((2, len(texts), len(columns)), np.float32)
        for text, label in labelled.items():
            if label in columns:
                given[rows[text], columns[label]] = 1
        shop = np.arange(len(own))
        weights, left_out = _solver(kernel, shop)(targets := _shared_out(bags, np.ones_like(targets), first=True))
        # What the shop's chats show a call for is neither unserved nor a mere question, whatever most shops do.
        is_shops = (kernel @ weights).max(1) > SHOPS_OWN
        is_shops[shop] = targets[shop].max(1) > SHOPS_OWN
        kept = np.flatnonzero(~(is_shops & (given[:, columns[UNSERVED]] > 0)) | (np.arange(len(texts)) < len(own)))
        solve = _solver(kernel, kept)
        for _ in range(ROUNDS):
            targets = _shared_out(bags, left_out)
            targets[len(own) :] = given[len(own) :]
            weights, left_out = solve(targets)
        # The shop's other clauses may well be questions or leave things alone, so they show nothing here.
        sure = [row for row in kept if texts[row] in labelled or targets[row].max() > SHOPS_OWN]
        weights[:, -2:] = _solver(kernel, np.array(sure))(given[:, -2:])[0]
        classifier.arrays["weights"] = weights
        needed = {
            name: _needed(left_out[:, columns[name]], (b for b, c in bags if c == columns[name])) for name in calls
        }
        spellings = sorted({word for text, label in labelled.items() if label in calls for word in words(text)})
        return cls(classifier, sentences, needed, spellings)

    def save(self, folder: Path) -> None:
        save_file(self._classifier.arrays, folder / "wishes.safetensors")
        tables = {"needed": self.needed, "spellings": self._spellings}
        (folder / "wishes.json").write_text(json.dumps(tables, ensure_ascii=False), "utf-8")

    @classmethod
    def load(cls, folder: Path, sentences: SentenceEncoder) -> "WishModel":
        tables = json.loads((folder / "wishes.json").read_text("utf-8"))
        return cls(KindClassifier(load_file(folder / "wishes.safetensors")), sentences, **tables)


def _solver(kernel: np.ndarray, rows: np.ndarray) -> Callable[[np.ndarray], tuple[np.ndarray, np.ndarray]]:
    """From targets to weights on just those examples, and to what each would score if it were left out."""
    inverse = ridge_inverse(kernel[np.ix_(rows, rows)])

    def solve(targets: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        weights, left_out = np.zeros((2, *targets.shape), np.float32)
        weights[rows] = inverse @ targets[rows]
        left_out[rows] = targets[rows] - weights[rows] / np.diag(inverse)[:, None]
        return weights, left_out

    return solve


def _shared_out(bags: Sequence[tuple[list[int], int | None]], scores: np.ndarray, *, first: bool = False) -> np.ndarray:
    """Each clause's targets. A call goes to the clauses before it that score best for it, and at first to all alike."""
    targets, uses = np.zeros_like(scores), np.zeros(len(scores), np.float32)
    for rows, column in bags:
        uses[rows] += 1
        if column is None and not first:
            # Customers also leave before their request is carried out.
            targets[rows, : -len(STANCES)] += scores[rows, : -len(STANCES)] > SHOPS_OWN
        elif column is not None and rows:
            own = scores[rows, column].clip(0.01)
            targets[rows, column] += len(rows) ** -0.5 if first else (own / own.max()) ** 4
    return targets / uses.clip(1)[:, None]


def _needed(scores: np.ndarray, bags: Iterable[list[int]]) -> float:
    evidence = [scores[rows].max(initial=0) for rows in bags]
    return float(np.clip(np.quantile(evidence, MISSED), 0, MOST_NEEDED))
