"""Finding replies: beam search for the likeliest, and sampling for the rest."""

import math
from collections import Counter
from collections.abc import Callable, Generator, Sequence
from typing import Any

import numpy as np

from rasa_precedent.core.vectors import top

_LOOP = 3
UNLIKELY = 0.02
"""A word this unlikely, beside the likeliest, is a bad splice or cuts a reply short."""
_STRAGGLERS = 0.1
"""The share of samples that are cut short, so that the others need not wait for them."""

Search = Generator[tuple[np.ndarray, np.ndarray], np.ndarray, Any]
"""Yields the row that each reply continues and its newest word, and is sent the next word's probabilities."""


def together(searches: Sequence[Search], advance: Callable[[np.ndarray, np.ndarray], np.ndarray]) -> list[Any]:
    """The results of searches that began from one row, with one call of `advance` for a word of all of them."""
    results, starts = {}, dict.fromkeys(searches, 0)
    sent: dict[Search, Any] = dict.fromkeys(searches)
    while True:
        asked = {}
        for search, chances in sent.items():
            try:
                parents, words = search.send(chances)
                asked[search] = np.stack([parents + starts[search], words])
            except StopIteration as finished:
                results[search] = finished.value
        if not asked:
            return [results[search] for search in searches]
        edges = np.cumsum([0, *(own.shape[1] for own in asked.values())])
        chances = advance(*np.hstack(list(asked.values())))
        starts = dict(zip(asked, edges, strict=False))
        sent = {search: chances[start:end] for search, start, end in zip(asked, edges, edges[1:], strict=False)}


def sample(first: np.ndarray, *, end: int, count: int, longest: int) -> Search:
    """Counts drawn replies. The random numbers are always the same, and replies share a row until they part.

    `first` holds the probabilities of the first word: (1, words).
    """
    random, finished = np.random.default_rng(0), Counter[tuple[int, ...]]()
    replies: list[tuple[int, ...]] = [()]
    rows, chances = np.zeros(count, int), first
    for _ in range(longest + 1):
        likely = np.flatnonzero(chances >= UNLIKELY * chances.max(axis=1, keepdims=True))
        owners, weights = likely // chances.shape[1], chances.flat[likely].astype(float)
        # Row r covers the stretch from r to r + 1, and its draws are evenly spaced within that.
        bounds = np.cumsum(weights / np.bincount(owners, weights)[owners])
        places = np.arange(len(rows)) - np.searchsorted(rows, rows) + random.uniform(0.01, 0.99, len(replies))[rows]
        drawn = likely[np.searchsorted(bounds, rows + places / np.bincount(rows)[rows])]
        ended = drawn % chances.shape[1] == end
        finished.update(replies[row] for row in rows[ended].tolist() if replies[row])
        if (~ended).sum() <= _STRAGGLERS * count:
            finished.update(replies[row] for row in rows[~ended].tolist() if replies[row])
            break
        chosen, rows = np.unique(drawn[~ended], return_inverse=True)
        parents, words = np.divmod(chosen, chances.shape[1])
        replies = [(*replies[parent], word) for parent, word in zip(parents.tolist(), words.tolist(), strict=True)]
        chances = yield parents, words
    return finished


def beam_search(first: np.ndarray, *, end: int, width: int, longest: int, least: float = UNLIKELY) -> Search:
    """Finished replies, by mean log-probability. None is empty, and none says the same three words twice."""
    beams: list[tuple[int, ...]] = [()]
    totals, chances = np.zeros(1), first
    finished: dict[tuple[int, ...], float] = {}
    wanted, best_total = 2 * width - 1, -math.inf
    for _ in range(longest + 1):
        scores, likeliest = (totals[:, None] + np.log(chances)).ravel(), chances.max(axis=1)
        kept: list[tuple[int, int, float]] = []
        for index in top(scores, min(3 * width + _LOOP, len(scores))).tolist():
            (parent, word), total = divmod(index, chances.shape[1]), float(scores[index])
            if chances[parent, word] < least * likeliest[parent]:
                continue
            if word != end and not _loops(beams[parent], word):
                kept.append((parent, word, total))
            elif word == end and beams[parent]:
                finished[beams[parent]] = total / (len(beams[parent]) + 1)
                best_total = max(best_total, total)
            if len(kept) == width:
                break
        # Unlikely short replies must not end the search while a likelier long one is still being written.
        if not kept or len(beams[0]) == longest or (len(finished) >= wanted and kept[0][2] < best_total):
            break
        beams = [(*beams[parent], word) for parent, word, _ in kept]
        parents, words, totals = map(np.array, zip(*kept, strict=True))
        chances = yield parents, words
    return sorted(finished, key=lambda reply: -finished[reply])[:wanted]


def _loops(words: Sequence[int], word: int) -> bool:
    if word not in words:
        return False
    tail = (*words[1 - _LOOP :], word)
    return any(tuple(words[start : start + _LOOP]) == tail for start in range(len(words) - _LOOP + 1))
