"""Beam search. With one beam it is greedy."""

import math
from collections.abc import Callable, Sequence

import torch
from torch import Tensor

_LOOP = 3

Advance = Callable[[Tensor, Tensor], Tensor]
"""From the row that each beam continues and its newest word, the log-probabilities of the next: (beams, words)."""


def beam_search(first: Tensor, advance: Advance, *, end: int, width: int, longest: int) -> list[tuple[int, ...]]:
    """Finished replies, by mean log-probability. None is empty, and none says the same three words twice.

    `first` holds the log-probabilities of the first word: (1, words).
    """
    beams: list[tuple[int, ...]] = [()]
    totals, scores = torch.zeros(1), first
    finished: dict[tuple[int, ...], float] = {}
    wanted, best_total = 2 * width - 1, -math.inf
    for _ in range(longest + 1):
        best = (totals.unsqueeze(1) + scores).flatten().topk(min(3 * width + _LOOP, scores.numel()))
        kept: list[tuple[int, int, float]] = []
        for total, index in zip(best.values.tolist(), best.indices.tolist(), strict=True):
            parent, word = divmod(index, scores.shape[1])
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
        parents, words, totals = map(torch.tensor, zip(*kept, strict=True))
        scores = advance(parents, words)
    return sorted(finished, key=lambda reply: -finished[reply])[:wanted]


def _loops(words: Sequence[int], word: int) -> bool:
    if word not in words:
        return False
    tail = (*words[1 - _LOOP :], word)
    return any(tuple(words[start : start + _LOOP]) == tail for start in range(len(words) - _LOOP + 1))
