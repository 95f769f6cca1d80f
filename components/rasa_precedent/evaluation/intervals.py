"""95% intervals, from a bootstrap over whole dialogues, since the steps of one are not independent."""

from collections.abc import Sequence

import numpy as np

_RESAMPLES = 1000


def resampled(counts: Sequence[Sequence[float]]) -> np.ndarray:
    """Percentages, from each dialogue's part and whole. Every model gets the same draws."""
    table, draw = np.array(counts, float).reshape(-1, 2), np.random.default_rng(0)
    sums = np.array([table[draw.integers(len(table), size=len(table))].sum(0) for _ in range(_RESAMPLES)])
    return 100 * sums[:, 0] / np.where(sums[:, 1], sums[:, 1], np.nan)


def interval(samples: np.ndarray) -> list[float]:
    known = samples[~np.isnan(samples)]
    return np.percentile(known, [2.5, 97.5]).round(1).tolist() if len(known) else []
