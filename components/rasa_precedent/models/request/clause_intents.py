"""What one clause of a message wants: one of the shop's calls, something that it has no call for, or no deed at all.

It is kernel ridge regression, as for kinds, so a clause that is unlike every example scores low for everything.
The shop's chats say only that some clause before a call asked for it. Which one is worked out from the other chats.
"""

import json
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import chain, pairwise
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np
from safetensors.numpy import load_file, save_file

from rasa_precedent.core.call_schema import has_id_form
from rasa_precedent.lang import detect_language, get_language
from rasa_precedent.models.belief.typos import Typos
from rasa_precedent.models.request.kinds import TERMS, CustomerWords, KindClassifier, ridge_inverse
from rasa_precedent.text.negation import is_negated
from rasa_precedent.text.phrases import CURRENCY
from rasa_precedent.text.sentence_vectors.encoder import SentenceEncoder
from rasa_precedent.text.tokens import SLOT, TOKEN, stem, words
from rasa_precedent.text.values import find_values

UNSERVED, ASKS, KEEPS = "⟦unserved⟧", "⟦asks⟧", "⟦keeps⟧"
STANCES = (UNSERVED, ASKS, KEEPS)
"""A request that the shop has no call for, a question about a deed, and a request to leave something alone."""
ROUNDS = 3
SHARPNESS = {True: 4.0, False: 0.5}
"""How far a call goes to its best clause alone. One with no subject is asked for bit by bit, as its details come."""
SHOPS_OWN = 0.6
"""The score from which a clause asks for a call, though it is labelled as asking for none."""
SAME_REQUEST = 0.15
"""The mean score from which a group of shipped requests is taken for one of the shop's calls."""
MOST_USES, ALIKE = 0.55, 0.35
"""A few uses give low scores, so it is taken for one too where that share of them have a clause so near the group."""
AGAINST = 0.7
ROOT = 5
"""So many first letters join the forms of a word that a stemmer keeps apart."""
MISSED = 0.1
"""The share of a call's uses that may show less evidence than it needs. Most of those go on from another request."""
MOST_NEEDED = {True: 0.15, False: 0.1}
"""For a deed that an id completes, and for one whose other details the customer has to give, which is evidence too."""
LEAST_NEEDED, IMPLIED = 0.1, 0.15
"""Where this share of a call's uses has less than the least, agents also make it unasked, and it needs no evidence."""


_SUM = re.compile(rf"⟦amount[^⟧]*⟧|(?<={CURRENCY})⟦[^⟧]*⟧")


class Episode(NamedTuple):
    """The clauses that led to a call, or to none."""

    clauses: tuple[str, ...]
    call: str | None


Bag = tuple[list[int], int | None]
"""An episode as the rows of its clauses and the column of its call."""


def generalised(clause: str) -> str:
    """A clause with the kinds of its values in their place. Empty where it has no words besides."""
    clause = _SUM.sub("20", clause)
    for one in reversed(find_values(clause)):
        if one.kind in ("email", "money", "link", "phone"):
            clause = f"{clause[: one.start]}⟦{one.kind}⟧{clause[one.end :]}"
    clause = TOKEN.sub(lambda token: "⟦id⟧" if len(token[0]) > 3 and has_id_form(token[0]) else token[0], clause)
    clause = SLOT.sub(lambda slot: "" if "email" in slot[1] else f"⟦{re.split('[:@|=]', slot[1])[0]}⟧", clause)
    clause = " ".join(clause.replace("#", "").replace("’", "'").lower().split()).strip(" ,.!?;:-，。！？")
    if not any(map(str.isalpha, SLOT.sub("", clause))):
        return ""
    for language in dict.fromkeys((detect_language(clause), get_language(None))):
        clause = language.pattern("intents.references").sub(language.get("intents.stand_in", ""), clause)
    return clause


def support(scores: Mapping[str, float], name: str) -> float:
    """The evidence that a clause asks for a call. What makes it a question or another request counts against it."""
    return scores.get(name, 0.0) - AGAINST * max(0.0, *(scores.get(stance, 0.0) for stance in STANCES))


def _read(clause: str, vector: np.ndarray) -> CustomerWords:
    """How a clause begins and ends tells a question from a request, so those are terms too."""
    own = ["^", *map(stem, words(clause.replace("'", ""))), "$"]
    roots = (word[:ROOT] + "-" for word in own if len(word) > ROOT)
    terms = (*own[1:-1], *roots, *map(" ".join, pairwise(own)))
    return CustomerWords(vector, frozenset(crc32(term.encode()) % TERMS for term in terms))


class IntentModel:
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

    def scores(self, clause: str) -> Mapping[str, float]:
        """For a de-identified clause: each call and each stance, from about 0 to about 1."""
        text = self._typos.text(generalised(clause))
        scores = self._classifier.scores(_read(text, self._sentences.vector(text))).tolist() if text else []
        return dict(zip((*self.needed, *STANCES), scores, strict=False))

    @classmethod
    def fit(
        cls,
        episodes: Sequence[Episode],
        labelled: Mapping[str, str | None],
        retold: Mapping[str, str | None],
        requests: Sequence[Sequence[str]],
        with_subject: Collection[str],
        sentences: SentenceEncoder,
    ) -> "IntentModel":
        """`labelled` gives clauses their call, their stance or None. Each of `requests` is ways to ask for one thing.

        `retold` gives a stance to clauses that were made of the shop's own. All clauses are `generalised`.
        """
        calls = sorted({episode.call for episode in episodes if episode.call})
        columns = {name: column for column, name in enumerate((*calls, *STANCES))}
        own = dict.fromkeys(clause for episode in episodes for clause in episode.clauses)
        texts = list(dict.fromkeys(chain(own, labelled, retold, *requests)))
        rows = {text: row for row, text in enumerate(texts)}
        classifier, kernel = KindClassifier.of(list(map(_read, texts, sentences.encode(texts))))
        bags = [([rows[text] for text in one.clauses], columns.get(one.call or "")) for one in episodes]

        sharpness = [SHARPNESS[name in with_subject] for name in calls]
        solve, blank = _solver(kernel, range(len(own))), np.zeros((len(texts), len(columns)), np.float32)
        weights, left_out = solve(_shared_out(bags, blank, None))
        weights, left_out = solve(_shared_out(bags, left_out, sharpness))
        by_shop, labels = kernel @ weights, {rows[text]: label for text, label in labelled.items()}
        groups = [[rows[text] for text in group] for group in requests]
        rivals = [row for row, label in labels.items() if label == UNSERVED]
        for group, shares in zip(groups, _shares(kernel, bags, [*groups, rivals], len(calls)), strict=False):
            means = by_shop[group].mean(0)
            if shares.max() > MOST_USES or means.max() > max(SAME_REQUEST, means.sum() / 2):
                labels |= dict.fromkeys(group, calls[(shares if shares.max() > MOST_USES else means).argmax()])
            elif means.sum() < 2 * SAME_REQUEST:
                labels |= dict.fromkeys(group, UNSERVED)
        # What the shop's chats show calls for is served, whatever most shops do.
        labels = {row: label for row, label in labels.items() if label != UNSERVED or by_shop[row].sum() < SHOPS_OWN}
        labels |= {rows[text]: label for text, label in retold.items()}
        given = np.array([[labels.get(row) == name for name in columns] for row in range(len(texts))], np.float32)
        shipped = [row for row in labels if row >= len(own) or labels[row] in calls]

        solve = _solver(kernel, sorted({*range(len(own)), *labels}))
        for _ in range(ROUNDS):
            targets = _shared_out(bags, left_out, sharpness)
            targets[shipped] = given[shipped]
            weights, left_out = solve(targets)
        # The shop's other clauses may well be questions or leave things alone, so they show nothing about those two.
        details = {row for bag, column in bags if column is not None for row in bag if not is_negated(texts[row])}
        sure = {*labels, *details, *np.flatnonzero(targets.max(1) > SHOPS_OWN).tolist()}
        weights[:, -2:] = _solver(kernel, sorted(sure))(given[:, -2:])[0]
        classifier.arrays["weights"] = weights
        needed = {name: _needed(left_out, bags, columns[name], MOST_NEEDED[name in with_subject]) for name in calls}
        spellings = sorted({word for text in chain(labelled, *requests) for word in words(text)})
        return cls(classifier, sentences, needed, spellings)

    def save(self, folder: Path) -> None:
        save_file(self._classifier.arrays, folder / "intents.safetensors")
        tables = {"needed": self.needed, "spellings": self._spellings}
        (folder / "intents.json").write_text(json.dumps(tables, ensure_ascii=False), "utf-8")

    @classmethod
    def load(cls, folder: Path, sentences: SentenceEncoder) -> "IntentModel":
        tables = json.loads((folder / "intents.json").read_text("utf-8"))
        return cls(KindClassifier(load_file(folder / "intents.safetensors")), sentences, **tables)


def _solver(kernel: np.ndarray, chosen: Sequence[int]) -> Callable[[np.ndarray], tuple[np.ndarray, np.ndarray]]:
    """From targets to weights on just those examples, and to what each would score if it were left out."""
    rows = np.array(chosen)
    inverse = ridge_inverse(kernel[np.ix_(rows, rows)])

    def solve(targets: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        weights, left_out = np.zeros((2, *targets.shape), np.float32)
        weights[rows] = inverse @ targets[rows]
        left_out[rows] = targets[rows] - weights[rows] / np.diag(inverse)[:, None]
        return weights, left_out

    return solve


def _shares(kernel: np.ndarray, bags: Sequence[Bag], groups: Sequence[Sequence[int]], calls: int) -> np.ndarray:
    """For each group of clauses and each call, the share of its uses that were asked for most like that group."""
    nearest = np.array([kernel[:, group].max(1, initial=0) for group in groups])  # (groups, clauses)
    votes, uses = np.zeros((len(groups), calls)), np.full(calls, 1e-9)
    for rows, column in bags:
        if rows and column is not None:
            likeness = nearest[:, rows].max(1)
            votes[likeness.argmax(), column] += likeness.max() >= ALIKE
            uses[column] += 1
    return votes / uses


def _shared_out(bags: Sequence[Bag], scores: np.ndarray, sharpness: Sequence[float] | None) -> np.ndarray:
    """Each clause's targets. A call goes to the clauses before it that score best for it, and at first to all alike."""
    targets, uses = np.zeros_like(scores), np.zeros(len(scores), np.float32)
    for rows, column in bags:
        uses[rows] += 1
        if column is None and sharpness:
            # Customers also leave before their request is carried out.
            targets[rows, : -len(STANCES)] += scores[rows, : -len(STANCES)] > SHOPS_OWN
        elif column is not None and rows:
            own = scores[rows, column].clip(0.01)
            targets[rows, column] += (own / own.max()) ** sharpness[column] if sharpness else len(rows) ** -0.5
    return targets / uses.clip(1)[:, None]


def _needed(scores: np.ndarray, bags: Sequence[Bag], column: int, most: float) -> float:
    evidence = [scores[rows, column].max(initial=0) for rows, own in bags if own == column]
    if np.quantile(evidence, IMPLIED) < LEAST_NEEDED:
        return 0.0
    return float(np.clip(np.quantile(evidence, MISSED), LEAST_NEEDED, most))
