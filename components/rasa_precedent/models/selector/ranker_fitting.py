"""Fits the ranker to a shop, by asking its own past questions with their own dialogues left out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from rasa_precedent.core.precedent import Neighbour, Precedent
from rasa_precedent.core.vectors import softmax, top
from rasa_precedent.models.selector.agreement import Ranking, overlap
from rasa_precedent.models.selector.queries import Query, ReplyStage
from rasa_precedent.models.selector.ranker import (
    CUES,
    Ranker,
    cues_for,
    starting_weights,
    telling_chats,
    trust,
    weighted,
)
from rasa_precedent.models.selector.shortlist import SIGNS, AnswerIndex, Shortlist, without
from rasa_precedent.text.content_words import content_words
from rasa_precedent.text.tokens import words

MOST_CASES = 500
"""For each stage."""
SAME_WORDING, MOST_VARIATIONS = 0.7, 100
"""Most cases are tried without the past questions that share so many of their words, as customers find new ones."""
UNANSWERABLE = 0.35
"""The least share of questions that is taken to have no answer in the history."""
FLOOR = 0.02
"""What a reply in other words is worth, so that a case with no right candidate does not rule the fit."""
STIFFNESS = 20.0
"""How firmly the weights are held to the starting ones."""
LOOSE = {"reply": 0.25, "usual": 0.5}
"""The evidence whose worth differs most from shop to shop, and the share of the charge for moving its weight."""

FREE, FIRM = (0.3, 1.0), 6.0
"""How a move of the confidence is charged for: its shift and its scale, and each cue's weight."""
WITH_HISTORY = 2.5
"""What the likeness to past questions adds to the starting confidence. The starting shops have too few to show it."""

Rank = Callable[[list[Neighbour]], Ranking]


class Case(NamedTuple):
    """A past reply, by its row in its seller's index, and the query that it answered."""

    query: Query
    source: AnswerIndex
    row: int
    bias: float


class Attempt(NamedTuple):
    """One search, and which of its precedents were right."""

    shortlist: Shortlist
    right: np.ndarray
    worth: np.ndarray
    """1 where right, and for the rest a little for the words that they share with the right reply."""
    weight: float
    trust: float
    left_out: bool = False
    """Whether the right answer was taken out of the history for it."""


def fit_ranker(cases: Sequence[Case], count: int, rank: Rank, puts_off: Callable[[Precedent], bool]) -> Ranker:
    """`count` is the length of a shortlist."""
    ranker = Ranker()
    for stage in ReplyStage:
        own = [case for case in cases if case.query.question.stage == stage]
        # A question that an agent put off says nothing of which answer is right.
        unwanted = puts_off if stage == ReplyStage.QUESTION else lambda precedent: False
        own = [case for case in own if not unwanted(case.source.index.precedents[case.row])]
        own = [own[number * len(own) // MOST_CASES] for number in range(MOST_CASES)] if len(own) > MOST_CASES else own
        attempts = [
            one for number, case in enumerate(own) for one in _attempts(case, count, unwanted, reworded=number % 4 > 0)
        ]
        if attempts := _reweighted([attempt for attempt in attempts if attempt.shortlist.precedents]):
            ranker.cases[stage] = len(own)
            ranker.ranking[stage], ranker.confidence[stage], chances = fit_stage(
                attempts, stage, rank, WITH_HISTORY * (stage == ReplyStage.QUESTION)
            )
            if stage == ReplyStage.QUESTION:
                ranker = replace(ranker, spread=np.column_stack([chances, [attempt.weight for attempt in attempts]]))
    return ranker


def _attempts(case: Case, count: int, unwanted: Callable[[Precedent], bool], *, reworded: bool) -> Iterator[Attempt]:
    """The case as it is and, for a question, with its whole answer left out. Both together count once."""
    query, source = replace(case.query, until=None), case.source
    stage, sent = query.question.stage, source.index.precedents[case.row].template
    is_question = stage != ReplyStage.CONTINUED and bool(content_words(query.question.text))
    allowed = _in_other_words(query, source) if reworded and is_question else None
    others = source.destinations != source.destinations[case.row]
    vector = source.groups.vectors[source.template_rows[case.row]].astype(np.float32)

    def attempt(among: np.ndarray | None) -> Attempt:
        shortlist = Shortlist(
            query, [without(source.nearest(query, starting_weights()[0][stage], count, among), unwanted)], case.bias
        )
        groups, cosines = source.groups, shortlist.replies.astype(np.float32) @ vector
        worth = {
            template: 1.0 if groups.would_do(template, sent, cosines[row]) else _partly(template, sent)
            for template, row in shortlist.rows.items()
        }
        worths = np.array([worth[precedent.template] for precedent in shortlist.precedents])
        return Attempt(shortlist, worths == 1, worths, 1.0, trust(telling_chats(source.index, stage)))

    yield (whole := attempt(allowed))
    if is_question and stage == ReplyStage.QUESTION and whole.right.any():
        yield attempt(others if allowed is None else others & allowed)._replace(left_out=True)


def _reweighted(attempts: Sequence[Attempt]) -> list[Attempt]:
    """Answers are left out only as far as the history's own unanswerable questions fall short of their share."""
    answerable = sum(one.left_out for one in attempts)
    cases = len(attempts) - answerable
    share = max(1 - (1 - UNANSWERABLE) * cases / max(answerable, 1), 0)
    return (
        [one._replace(weight=share if one.left_out else 1 - share * bool(one.right.any())) for one in attempts]
        if answerable
        else list(attempts)
    )


def _in_other_words(query: Query, source: AnswerIndex) -> np.ndarray:
    """For each precedent, whether its question is more than a variation of the query's wording."""
    index, asked = source.index, set(words(query.question.text))
    others = np.ones(len(index.precedents), bool)
    for row in top(index.likeness(query.question.vector), MOST_VARIATIONS).tolist():
        own = set(words(index.precedents[row].question))
        others[row] = len(asked & own) < SAME_WORDING * min(len(asked), len(own))
    return others


def _partly(template: str, sent: str) -> float:
    shared = overlap(template, sent)
    return shared**2 if shared < 0.5 else 0.0


def fit_stage(
    attempts: Sequence[Attempt], stage: ReplyStage, rank: Rank, lean: float = 0.0
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The move of the ranking's weights, that of the confidence's, and the confidence of each attempt after both."""
    ranking, confidence = (weights[stage] for weights in starting_weights())
    move = _fit_ranking([one for one in attempts if one.right.any() or stage != ReplyStage.QUESTION], ranking)
    rows, rights = [], []
    for attempt in attempts:
        weights = ranking + attempt.trust * move
        best, votes = (
            rank(weighted(attempt.shortlist, weights)).candidates[0],
            softmax(attempt.shortlist.signs @ weights),
        )
        row = attempt.shortlist.rows[best.precedent.template]
        rows.append(cues_for(attempt.shortlist, votes, [row], best.support, best.agreement))
        rights.append(attempt.right[row])
    return move, *_fit_confidence(attempts, np.array(rows), np.array(rights), confidence, lean)


def _fit_ranking(attempts: Sequence[Attempt], weights: np.ndarray) -> np.ndarray:
    """The move that gives most of the vote to replies like the one that was sent."""
    if not attempts:
        return np.zeros_like(weights)
    signs = np.concatenate([one.shortlist.signs - one.shortlist.signs.mean(axis=0) for one in attempts], dtype=float)
    owners = np.repeat(np.arange(len(attempts)), [len(one.worth) for one in attempts])
    worth = np.concatenate([one.worth for one in attempts]) + FLOOR
    counts = np.array([one.weight for one in attempts])
    start, moved = signs @ weights, signs * np.array([one.trust for one in attempts])[owners, None]

    def loss(move: np.ndarray) -> tuple[float, np.ndarray]:
        votes = np.exp((start + moved @ move).clip(-300, 300))
        total, right = np.bincount(owners, votes), np.bincount(owners, votes * worth)
        errors = votes * ((counts / total)[owners] - worth * (counts / right)[owners])
        return np.log(total / right) @ counts, errors @ moved

    return _minimum(loss, np.array([LOOSE.get(name, 1) for name in SIGNS]) * np.maximum(signs.std(axis=0), 0.1))


def _fit_confidence(
    attempts: Sequence[Attempt], cues: np.ndarray, right: np.ndarray, weights: np.ndarray, lean: float
) -> tuple[np.ndarray, np.ndarray]:
    """Logistic regression on whether each attempt's best answer was right."""
    counts = np.array([one.weight for one in attempts])
    centre, trusts = np.average(cues, axis=0, weights=counts), np.array([one.trust for one in attempts])
    first = lean * (np.array(CUES) == "questions")
    start = cues @ weights + trusts * ((cues - centre) @ first)
    # The starting score's own scale and shift are nearly free. How it weighs one cue against another is not.
    columns = np.column_stack([np.ones(len(cues)), (cues - centre) @ (weights + first), cues - centre])
    moved = columns * trusts[:, None]

    def chances(move: np.ndarray) -> np.ndarray:
        return 1 / (1 + np.exp(-start - moved @ move))

    def loss(move: np.ndarray) -> tuple[float, np.ndarray]:
        scores = start + moved @ move
        return (np.logaddexp(0, scores) - right * scores) @ counts, (counts * (chances(move) - right)) @ moved

    fitted = _minimum(loss, np.array([*FREE, *np.maximum(FIRM * cues.std(axis=0), 0.1)]))
    move = first + fitted[1] * (weights + first) + fitted[2:]
    move[CUES.index("always")] += fitted[0] - move @ centre
    return move, chances(fitted)


def _minimum(loss: Callable[[np.ndarray], tuple[float, np.ndarray]], scales: np.ndarray) -> np.ndarray:
    """Of the loss and a penalty on the move, which is measured against how much each piece of evidence varies."""
    from scipy.optimize import minimize

    def penalised(scaled: np.ndarray) -> tuple[float, np.ndarray]:
        value, gradient = loss(scaled / scales)
        return value + STIFFNESS * scaled @ scaled / 2, gradient / scales + STIFFNESS * scaled

    return minimize(penalised, np.zeros(len(scales)), jac=True, method="L-BFGS-B", options={"ftol": 1e-5}).x / scales
