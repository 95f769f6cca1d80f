"""How often the bot's answers are right, and whether its confidence says so."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from rasa_precedent.evaluation.step_predictions import PredictedStep

BANDS = 5


def answer_figures(steps: Sequence[PredictedStep]) -> dict[str, Any]:
    """Percentages of the questions that had a general answer as their best reply, and bands over every reply."""
    judged = [step for step in steps if step.same_answer is not None]
    asked = [step for step in judged if step.decision.is_answer]
    figures: dict[str, Any] = {"questions": len(asked), "curve": [], "bands": _bands(judged)}
    if asked:
        figures |= _shares([step for step in asked if step.automated], len(asked))
        figures["offered_choice"] = round(100 * np.mean([bool(step.decision.offers) for step in asked]), 1)
        for least in np.linspace(0, 1, 51).round(2).tolist():
            if sent := [step for step in asked if step.decision.confidence >= least]:
                figures["curve"].append({"confidence": least, "steps": len(sent), **_shares(sent, len(asked))})
    return figures


def _shares(sent: Sequence[PredictedStep], questions: int) -> dict[str, float]:
    wrong = sum(not step.same_answer for step in sent)
    return {"sent": round(100 * len(sent) / questions, 1), "wrong": round(100 * wrong / max(len(sent), 1), 1)}


def _bands(steps: Sequence[PredictedStep]) -> list[dict[str, float]]:
    bands: dict[int, list[tuple[float, bool]]] = {}
    for step in steps:
        confidence = step.decision.reply.confidence if step.decision.reply else 0.0
        bands.setdefault(min(int(confidence * BANDS), BANDS - 1), []).append((confidence, bool(step.same_answer)))
    return [
        {"from": band / BANDS, "replies": len(own)}
        | dict(zip(("stated", "right"), (100 * np.mean(own, axis=0)).round(1).tolist(), strict=True))
        for band, own in sorted(bands.items())
    ]
