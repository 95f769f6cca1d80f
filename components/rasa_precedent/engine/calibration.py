"""Turns raw scores into the chance of being right, as seen on held-back dialogues."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import exp, log
from typing import Any

import numpy as np

from rasa_precedent.models.chg.choice import Choice

PRIOR_POINTS = (0.1, 0.3, 0.7, 0.9)
PRIOR_WEIGHT = 3.0


def _logit(score: float) -> float:
    score = min(max(score, 1e-3), 1 - 1e-3)
    return log(score / (1 - score))


@dataclass(frozen=True)
class Curve:
    """Platt scaling. With few examples it stays near the raw score."""

    slope: float = 1.0
    shift: float = 0.0

    def __call__(self, score: float) -> float:
        return 1 / (1 + exp(-self.slope * _logit(score) - self.shift))

    @classmethod
    def fit(cls, examples: Sequence[tuple[float, bool]]) -> "Curve":
        from sklearn.linear_model import LogisticRegression

        rows = [(score, right, 1.0) for score, right in examples]
        rows += [(p, right, PRIOR_WEIGHT * (p if right else 1 - p)) for p in PRIOR_POINTS for right in (True, False)]
        scores, rights, weights = zip(*rows, strict=True)
        model = LogisticRegression(C=100).fit(np.array([[_logit(score)] for score in scores]), rights, weights)
        return cls(max(float(model.coef_[0, 0]), 0.05), float(model.intercept_[0]))


@dataclass(frozen=True)
class Calibration:
    reply: Curve = Curve()
    call: Curve = Curve()
    choice: Choice = field(default_factory=Choice)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Calibration":
        return cls(Curve(**data["reply"]), Curve(**data["call"]), Choice(**data["choice"]))
