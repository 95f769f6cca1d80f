"""Fits how the neighbours vote to the kind of shop."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from rasa_precedent.selection.agreement import RECALL, Ballot, overlap, spelt
from rasa_precedent.selection.precedent import Neighbour
from rasa_precedent.selection.queries import Query

MOST_CASES = 300
SCRIPTED = 0.6
TOLERANCE = 0.04
RECALLS = (0.4, 0.5, 0.6, 0.7)


class Vote(NamedTuple):
    question_weight: float = 0.15
    temperature: float = 0.075
    recall: float = RECALL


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
    if masses(Vote()).mean() < SCRIPTED:
        return Vote(recall=_fit_recall([(search(query, Vote()), sent) for query, sent in cases]))
    votes = [Vote(weight, 0.04) for weight in (0.5, 0.3, 0.15)]
    fits = [np.log(masses(vote) + 0.02).mean() for vote in votes]
    return next(vote for vote, fit in zip(votes, fits, strict=True) if fit >= max(fits) - TOLERANCE)


def _fit_recall(found: Sequence[tuple[Sequence[Neighbour], str]]) -> float:
    """The least that makes replies about as long as the agents' own: what all neighbours agree on is short."""
    wanted = 0.95 * sum(len(spelt(sent)) for neighbours, sent in found if neighbours)

    def length(recall: float) -> int:
        winners = (Ballot(neighbours, recall).candidates[0] for neighbours, _ in found if neighbours)
        return sum(len(spelt(winner.precedent.template)) for winner in winners)

    return next((recall for recall in RECALLS if length(recall) >= wanted), RECALLS[-1])
