"""The figures of one model: overall, by confidence, by seller and by call."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from rasa_precedent.evaluation.answer_figures import answer_figures
from rasa_precedent.evaluation.gates import MEANINGS
from rasa_precedent.evaluation.intervals import interval, resampled
from rasa_precedent.evaluation.metrics import score
from rasa_precedent.evaluation.step_predictions import PredictedStep

Share = Callable[[PredictedStep], bool]

_SHARES: dict[str, tuple[Share, Share]] = {
    "automated": (lambda step: step.automated, lambda step: step.acts),
    "wrong": (lambda step: step.automated and step.grade != "right", lambda step: step.automated),
}


def summarise(steps: Sequence[PredictedStep]) -> dict[str, Any]:
    """Plain JSON, which holds no text of any dialogue."""
    sellers: dict[str, list[PredictedStep]] = defaultdict(list)
    for step in steps:
        sellers[step.dialogue.seller or ""].append(step)
    return {
        **_counts(steps),
        "metrics": _metrics(steps),
        "intervals": {name: bounds for name in _SHARES if (bounds := interval(_resampled(steps, name)))},
        "grades": dict(Counter(step.grade for step in steps if step.automated)),
        "handoffs": dict(Counter(step.handoff for step in steps if step.acts and not step.automated).most_common()),
        "coverage": _coverage(steps),
        "answers": answer_figures(steps),
        "sellers": {name: {**_counts(own), "metrics": _metrics(own)} for name, own in sorted(sellers.items())},
        "calls": _calls(steps),
    }


def difference(steps: Sequence[PredictedStep], others: Sequence[PredictedStep]) -> dict[str, list[float]]:
    """The 95% interval of one model's lead over another on the same steps."""
    leads = {name: interval(_resampled(steps, name) - _resampled(others, name)) for name in _SHARES}
    return {name: bounds for name, bounds in leads.items() if bounds}


def _percent(part: float, whole: float) -> float | None:
    return round(100 * part / whole, 2) if whole else None


def _counts(steps: Sequence[PredictedStep]) -> dict[str, int]:
    roles = Counter(step.gold["role"] for step in steps)
    dialogues = len({step.dialogue.id for step in steps})
    return {"dialogues": dialogues, "replies": roles["agent"], "api_calls": roles["api"]}


def _metrics(steps: Sequence[PredictedStep]) -> dict[str, float]:
    figures: dict[str, float | None] = {**score([(step.gold, step.prediction) for step in steps])}
    for name, (part, whole) in _SHARES.items():
        figures[name] = _percent(sum(map(part, steps)), sum(map(whole, steps)))
    dialogues = {step.dialogue.id for step in steps}
    handed_over = {step.dialogue.id for step in steps if step.handoff}
    figures["dialogues_automated"] = _percent(len(dialogues - handed_over), len(dialogues))
    return {name: figure for name in MEANINGS if (figure := figures.get(name)) is not None}


def _resampled(steps: Sequence[PredictedStep], name: str) -> np.ndarray:
    part, whole = _SHARES[name]
    dialogues: dict[str, list[PredictedStep]] = defaultdict(list)
    for step in steps:
        dialogues[step.dialogue.id].append(step)
    return resampled([(sum(map(part, own)), sum(map(whole, own))) for own in dialogues.values()])


def _coverage(steps: Sequence[PredictedStep]) -> list[dict[str, Any]]:
    """The steps from each confidence up, of those that have no other reason for a handoff."""
    acting = [step for step in steps if step.acts]
    allowed = [step for step in acting if step.handoff in (None, "unsure")]
    points = []
    for threshold in np.linspace(0, 1, 101).round(2).tolist():
        if grades := Counter(step.grade for step in allowed if step.decision.confidence >= threshold):
            points.append(
                {
                    "min_confidence": threshold,
                    "steps": grades.total(),
                    "automated": _percent(grades.total(), len(acting)),
                    "right": _percent(grades["right"], grades.total()),
                    "at_least_partly": _percent(grades["right"] + grades["partly"], grades.total()),
                }
            )
    return points


def _calls(steps: Sequence[PredictedStep]) -> dict[str, dict[str, Any]]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for step in steps:
        made, predicted = step.gold.get("name"), step.prediction["next"].get("name")
        if made:
            counts[made].update(made=1, named=int(made == predicted), exact=int(step.grade == "right"))
        if predicted:
            counts[predicted].update(predicted=1, unasked=int(step.automated and made != predicted))
    return {
        name: {
            "made": count["made"],
            "predicted": count["predicted"],
            "precision": _percent(count["named"], count["predicted"]),
            "recall": _percent(count["named"], count["made"]),
            "eqm": _percent(count["exact"], count["made"]),
            "unasked": count["unasked"],
        }
        for name, count in sorted(counts.items(), key=lambda item: (-item[1]["made"], item[0]))
    }
