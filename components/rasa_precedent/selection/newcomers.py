"""The search among what the network never saw: a seller with few dialogues, and chats added to a large history.

A vote is no use among six answers. Each is matched against the question directly: by the meaning of its own question
and of the answer itself, by shared words, and by whether other sellers' customers use the two questions for one thing.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from itertools import dropwhile, takewhile
from typing import NamedTuple

import numpy as np

from rasa_precedent.guards.clauses import read
from rasa_precedent.guards.stalls import asks_for_details
from rasa_precedent.guards.vocabulary import content_words
from rasa_precedent.selection.precedent import Neighbour
from rasa_precedent.selection.queries import Query
from rasa_precedent.selection.shelf import Shelf
from rasa_precedent.transcripts.dialogue import Role
from rasa_precedent.vectors import softmax

QUESTION, ANSWER, WORDS, USAGE, SAME_PRODUCT = 0.6, 0.4, 0.4, 0.2, 0.1
"""The weight of each sign that a past answer fits."""
KNOWN, STANDS_OUT, SURE = 0.29, 0.19, 0.5
"""The seller has answered such a question if the best score is fair and well above its others, or is high."""
NEAR, LEAD = 0.4, 0.2
"""The cosine from which two questions are related, and how far a borrowed reply's must be ahead of the best score."""
TEMPERATURE = 0.02
USUAL = 3
CLOSE, AHEAD, BEHIND = 0.55, 0.03, 0.1
"""An added chat's cosine must be close. Ahead of all the rest it gets most of the vote, and a little behind, a part."""
MOST, PART = 0.75, 0.2


class Match(NamedTuple):
    neighbours: list[Neighbour]
    """Empty once the best past answer has been given in full."""
    known: bool


class Newcomers:
    """`encode` gives a text's sentence vector."""

    def __init__(self, encode: Callable[[str], np.ndarray]) -> None:
        self._encode = encode
        self._usage: _Usage | None = None

    def match(
        self,
        query: Query,
        recent: Sequence[tuple[Role, str]],
        shelves: Mapping[str, Shelf],
        ordinary: Sequence[Neighbour],
    ) -> Match | None:
        """The seller's answers to the open question. None leaves small talk and requests to the `ordinary` search."""
        shelf, asked = shelves.get(query.seller), _open_question(recent)
        if shelf is None or not content_words(asked, generic=True):
            return None
        rows = [
            row
            for row, precedent in enumerate(shelf.precedents)
            if precedent.answer == 0 and precedent.dialogue != query.without
            if content_words(precedent.question, generic=True)
        ]
        if not rows:
            return None
        vector, questions = query.question.vector, shelf.questions[shelf.question_rows[rows]]
        likeness, usage = questions @ vector, self._usage_among(shelves)
        scores = QUESTION * likeness + USAGE * usage.likeness(vector, questions)
        for number, row in enumerate(rows):
            precedent = shelf.precedents[row]
            answer = " ".join(precedent.answers)
            scores[number] += ANSWER * float(self._encode(answer) @ vector)
            scores[number] += WORDS * _shared_words(asked, f"{precedent.question} {answer}")
            scores[number] += SAME_PRODUCT * (query.product is not None and precedent.product == query.product)
        best, *others = sorted(scores.tolist(), reverse=True)
        known = best >= min(SURE, max(KNOWN, float(np.median(others or [0])) + STANDS_OUT))
        # A question that other sellers answer with their terms is not met by borrowing their request for details.
        borrowed = max((one.likeness for one in ordinary if one.precedent.seller != query.seller), default=0.0)
        if borrowed > max(best + LEAD, usage.nearest(vector), 2 * NEAR if known else SURE):
            return None
        answered, weights = query.question.answered, softmax(scores / TEMPERATURE)
        going_on = [number for number in np.argsort(-scores) if len(shelf.precedents[rows[number]].answers) > answered]
        if going_on[:1] != [scores.argmax()]:
            going_on = []
        neighbours = [
            Neighbour(shelf.precedents[rows[number] + answered], float(weights[number]), float(likeness[number]))
            for number in going_on
        ]
        return Match(neighbours, known)

    def with_added(
        self, query: Query, shelf: Shelf, added: Collection[str], ordinary: Sequence[Neighbour]
    ) -> Sequence[Neighbour]:
        """Gives a say to the added chat that best fits the question, which hundreds of older ones would outvote."""
        rows = [row for dialogue in added if dialogue != query.without for row in shelf.by_dialogue.get(dialogue, ())]
        rows = [row for row in rows if shelf.answers[row] == query.question.answered]
        if not rows:
            return ordinary
        likeness = (shelf.questions @ query.question.vector)[shelf.question_rows]
        # Of two that fit equally, the later.
        row = max(reversed(rows), key=likeness.__getitem__)
        precedent, best = shelf.precedents[row], float(likeness[row])
        likeness[rows] = -1
        lead = best - float(likeness.max())
        reading = read(precedent.template)
        topical = content_words(precedent.question) and reading.statements and not reading.claims
        other_product = query.product and precedent.product not in (None, query.product)
        if best < CLOSE or lead < -BEHIND or not topical or other_product:
            return ordinary
        share = MOST if lead > AHEAD else PART
        return [Neighbour(precedent, share, best), *(one._replace(weight=one.weight * (1 - share)) for one in ordinary)]

    def _usage_among(self, shelves: Mapping[str, Shelf]) -> "_Usage":
        if self._usage is None or self._usage.shelves != list(shelves.values()):
            self._usage = _Usage(list(shelves.values()))
        return self._usage


class _Usage:
    """The questions that led to each usual answer of any seller. Only their vectors are used, and no text."""

    def __init__(self, shelves: list[Shelf]) -> None:
        self.shelves = shelves
        groups = []
        for shelf in shelves:
            rows: dict[str, set[int]] = defaultdict(set)
            for precedent, row in zip(shelf.precedents, shelf.question_rows.tolist(), strict=True):
                if precedent.answer == 0:
                    rows[precedent.template].add(row)
            groups += [
                shelf.questions[sorted(asked)[:50]]
                for template, asked in rows.items()
                if len(asked) >= USUAL and read(template).statements and not read(template).claims
            ]
        self._starts = np.cumsum([0, *map(len, groups[:-1])])
        self._questions = np.concatenate(groups) if groups else None

    def nearest(self, vector: np.ndarray) -> float:
        return 0.0 if self._questions is None else float((self._questions @ vector).max())

    def likeness(self, vector: np.ndarray, questions: np.ndarray) -> np.ndarray:
        """From 0 to 1 for each of the questions: how far it is near the same usual answers as the vector is."""
        if self._questions is None:
            return np.zeros(len(questions))
        cosines = self._questions @ np.vstack([vector, questions]).T  # (their questions, 1 + ours)
        profiles = np.maximum(np.maximum.reduceat(cosines, self._starts) - NEAR, 0).T ** 2  # (1 + ours, answers)
        lengths = np.linalg.norm(profiles, axis=1)
        return profiles[1:] @ profiles[0] / (lengths[1:] * lengths[0] + 0.01)


def _open_question(recent: Sequence[tuple[Role, str]]) -> str:
    """The customer's latest messages, unless a call has followed them or they answer the agent's own question."""
    earlier = list(dropwhile(lambda turn: turn[0] == "agent", reversed(recent)))
    asked = [text for _, text in takewhile(lambda turn: turn[0] == "customer", earlier)]
    before = [text for _, text in takewhile(lambda turn: turn[0] == "agent", earlier[len(asked) :])]
    prompted = any(asks_for_details(text) and content_words(text, generic=True) for text in before)
    message = " ".join(reversed(asked))
    return "" if prompted and not read(message).asks else message


def _shared_words(question: str, text: str) -> float:
    ours, theirs = (
        {part for word in content_words(one) for part in ([word] if word.isascii() else word)}
        for one in (question, text)
    )
    return len(ours & theirs) / (len(ours) + 1)
