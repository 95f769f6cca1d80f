"""Fits how the neighbours vote to the kind of shop."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from rasa_precedent.core.precedent import Neighbour
from rasa_precedent.models.selector.agreement import RECALL, Ranking, overlap, word_string
from rasa_precedent.models.selector.queries import Query

MOST_CASES = 600
PARTLY_SET, SET = 0.6, 0.75
"""The share of the vote that goes to the reply that was sent, from which agents count as keeping to set answers."""
TOLERANCE = 0.04
AMPLE, SOFTENING, SOFTEST = 10_000, 0.15, 1.6
HIGHER_RECALLS, LOWER_RECALLS = (0.5, 0.6, 0.7), (0.2, 0.05)
TOO_SHORT, TOO_LONG = 0.95, 1.01


class Vote(NamedTuple):
    question_weight: float = 0.15
    temperature: float = 0.075
    recall: float = RECALL
    softening: float = 0.0
    """How fast the temperature rises as a history gets smaller, and its nearest neighbours less alike."""

    def temperature_among(self, precedents: int) -> float:
        return self.temperature * min(max(AMPLE / precedents, 1) ** self.softening, SOFTEST)


def fit_vote(search: Callable[[Query, Vote], Sequence[Neighbour]], cases: Sequence[tuple[Query, str]]) -> Vote:
    """Where agents write freely, many neighbours should vote. Where they keep to set answers, few should.

    Set answers also hide how badly the network copes with wording that it has never seen, so there the question
    gets the largest weight that the held-back replies allow.
    """
    cases = cases[:: len(cases) // MOST_CASES + 1]

    def masses(vote: Vote) -> np.ndarray:
        """For each case, how much of the vote goes to replies like the one that was sent."""
        found = [(search(query, vote), sent) for query, sent in cases]
        return np.array([sum(n.weight * overlap(n.precedent.template, sent) ** 2 for n in own) for own, sent in found])

    if not cases:
        return Vote()

    def rouge(vote: Vote) -> float:
        found = ((Ranking(search(query, vote)).candidates[:1], sent) for query, sent in cases)
        return sum(overlap(winner.precedent.template, sent) for winners, sent in found for winner in winners)

    mass = masses(Vote()).mean()
    if mass >= SET:
        votes = [Vote(weight, 0.04) for weight in (0.5, 0.3, 0.15)]
        fits = [np.log(masses(vote) + 0.02).mean() for vote in votes]
        return next(vote for vote, fit in zip(votes, fits, strict=True) if fit >= max(fits) - TOLERANCE)
    vote = max(Vote(), Vote(softening=SOFTENING), key=rouge) if mass < PARTLY_SET else Vote(0.3, 0.04)
    return vote._replace(recall=_fit_recall([(search(query, vote), sent) for query, sent in cases]))


def _fit_recall(found: Sequence[tuple[Sequence[Neighbour], str]]) -> float:
    """The one nearest the default that makes replies about as long as the agents' own."""
    wanted = max(sum(len(word_string(sent)) for neighbours, sent in found if neighbours), 1)

    def length(recall: float) -> float:
        winners = (Ranking(neighbours, recall).candidates[0] for neighbours, _ in found if neighbours)
        return sum(len(word_string(winner.precedent.template)) for winner in winners) / wanted

    usual = length(RECALL)
    if usual < TOO_SHORT:
        return next((recall for recall in HIGHER_RECALLS if length(recall) >= TOO_SHORT), HIGHER_RECALLS[-1])
    if usual > TOO_LONG:
        return next((recall for recall in LOWER_RECALLS if length(recall) <= TOO_LONG), LOWER_RECALLS[-1])
    return RECALL
