"""Turns raw scores into the chance of being right, as seen on held-back dialogues."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import exp, log
from typing import Any, NamedTuple

import numpy as np

from rasa_precedent.models.chg.choice import Choice


def _logit(score: float) -> float:
    score = min(max(score, 1e-3), 1 - 1e-3)
    return log(score / (1 - score))


class CallEvidence(NamedTuple):
    """What speaks for a call, each as a chance."""

    due: float
    """That some call is the next step."""
    choice: float
    """That it is this one, if so."""
    next: float
    """That it is the next call made, however far off."""
    ahead: float
    """That it is made at all."""
    arguments: float
    """That its least certain argument is right."""


@dataclass(frozen=True)
class CallConfidence:
    """The chance that agents would have made a call with just these arguments, at this step or soon after."""

    weights: Sequence[float] = (0.2, 0.2, 0.2, 0.2, 0.6)
    shift: float = -0.8
    by_call: dict[str, float] = field(default_factory=dict)

    def __call__(self, name: str, evidence: CallEvidence) -> float:
        score = sum(weight * _logit(chance) for weight, chance in zip(self.weights, evidence, strict=True))
        return 1 / (1 + exp(-score - self.shift - self.by_call.get(name, 0.0)))

    @classmethod
    def fit(cls, cases: Sequence[tuple[str, CallEvidence, bool, float]]) -> "CallConfidence":
        """From each case's call, evidence, rightness and weight. With few cases it stays near the defaults."""
        from scipy.optimize import minimize

        if not cases:
            return cls()
        names, evidence, right, weights = zip(*cases, strict=True)
        calls = sorted(set(names))
        rows = np.array(
            [
                [*map(_logit, own), 1, *(name == call for call in calls)]
                for name, own in zip(names, evidence, strict=True)
            ]
        )
        prior = np.array([*cls.weights, cls.shift, *[0.0] * len(calls)])
        stiffness = np.array([*[20.0] * len(cls.weights), 1.0, *[2.0] * len(calls)])

        def loss(values: np.ndarray) -> tuple[float, np.ndarray]:
            scores, away = rows @ values, values - prior
            errors = weights * (1 / (1 + np.exp(-scores)) - right)
            return (
                np.logaddexp(0, scores) - right * scores
            ) @ weights + stiffness @ away**2 / 2, errors @ rows + stiffness * away

        fitted = minimize(loss, prior, jac=True).x.tolist()
        size = len(cls.weights)
        return cls(fitted[:size], fitted[size], dict(zip(calls, fitted[size + 1 :], strict=True)))


@dataclass(frozen=True)
class Calibration:
    calls: CallConfidence = CallConfidence()
    choice: Choice = field(default_factory=Choice)
    by_procedure: float = 0.5
    """The procedures' share, beside the network's, in which call comes next."""
    least_request: float = 0.5
    """How like the past requests a new matter must be, for the bot to take it for one."""

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Calibration":
        """A model of format 1 has no confidence of this kind for calls, and gets the default."""
        return cls(
            CallConfidence(**data.get("calls", {})),
            Choice(**data["choice"]),
            data.get("by_procedure", 0.0),
            data.get("least_request", cls.least_request),
        )
