"""Orders replies so that each adds something to those before it.

A reply that the guards stop takes nothing away from the replies like it.
"""

from collections.abc import Callable

import numpy as np

from rasa_precedent.models.selector.agreement import Ranking

Show = Callable[[int], bool]
"""Offers a candidate, and says whether it was shown."""

FOLLOW = 0.5
"""How often the walk follows an edge and does not jump by the neighbours' vote."""


def absorbing_walk(ranking: Ranking, first: int | None, show: Show, count: int) -> None:
    """GRASSHOPPER (Zhu et al., 2007): each reply shown absorbs the walk, and the most visited of the rest is next."""
    prior = np.array([candidate.weight for candidate in ranking.candidates]) + 1e-9
    edges = ranking.overlaps**4 * prior
    steps = FOLLOW * edges / edges.sum(axis=1, keepdims=True) + (1 - FOLLOW) * prior / prior.sum()
    walking = np.ones(len(prior), bool)
    untried = walking.copy()
    if first is not None:
        walking[first] = untried[first] = False
    while count and untried.any():
        rows = np.flatnonzero(walking)
        visits = np.zeros(len(prior))
        # The leak keeps the system solvable before anything absorbs.
        visits[rows] = np.linalg.solve(np.eye(len(rows)) - 0.999 * steps[np.ix_(rows, rows)].T, prior[rows])
        best = _offer(visits, untried, show)
        if best is not None:
            walking[best], count = False, count - 1


def coverage(ranking: Ranking, first: int | None, show: Show, count: int) -> None:
    """Each next reply is the one that could stand in for most of the vote that none so far can."""
    weights = np.array([candidate.weight for candidate in ranking.candidates])
    serves = 1 / (1 + np.exp((0.68 - ranking.overlaps) / 0.1))
    untried, served = np.ones(len(weights), bool), np.zeros(len(weights))
    if first is not None:
        untried[first], served = False, serves[first]
    while count and untried.any():
        best = _offer(np.maximum(serves - served, 0) @ weights, untried, show)
        if best is not None:
            served, count = np.maximum(served, serves[best]), count - 1


def _offer(scores: np.ndarray, untried: np.ndarray, show: Show) -> int | None:
    for number in np.argsort(-scores, kind="stable").tolist():
        if untried[number]:
            untried[number] = False
            if show(number):
                return number
    return None
