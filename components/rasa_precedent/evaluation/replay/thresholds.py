"""Choosing `min_confidence` and `min_deed_confidence` on played conversations.

Playing every pair of values would take a hundred passes. A higher value cuts a conversation short at the first
decision below it, which the one pass shows. A lower one changes only those that were handed over as unsure, so those
are played once more with no threshold. That gives estimates, and the best pair is then played to check it.
"""

from collections.abc import Mapping, Sequence
from itertools import product
from math import hypot
from typing import Any

from rasa_precedent.evaluation.replay.ending_figures import shares
from rasa_precedent.evaluation.replay.judging import Conversation, Ending
from rasa_precedent.evaluation.replay.playing import Replay

SETTINGS = {"min_confidence": "unsure", "min_deed_confidence": "unsure_deed"}
"""Each threshold, and the reason of the handoffs that it causes."""
WORTH: dict[Ending, int] = {"resolved": 1, "handed_over": 0, "stalled": -1, "wrong_deed": -3}
_VALUES = [tenths / 10 for tenths in range(10)]
_STANDARD_ERRORS = 1.645

Thresholds = Mapping[str, float]


def recommend(replay: Replay, played: Sequence[Conversation]) -> dict[str, Any]:
    """The model's thresholds, the recommended ones with their measured endings, and estimates for other values."""
    present = {name: getattr(replay.assistant.settings, name) for name in SETTINGS}
    stopped = [own.goal for own in played if own.handoff in SETTINGS.values()]
    freed = {own.goal: own for own in replay.play(stopped, dict.fromkeys(SETTINGS, 0.0))}

    def estimate(thresholds: Thresholds) -> list[Ending]:
        return [_estimate(own, freed.get(own.goal), present, thresholds) for own in played]

    def merit(thresholds: Thresholds) -> tuple[int, float]:
        change = sum(abs(thresholds[name] - present[name]) for name in SETTINGS)
        return sum(WORTH[ending] for ending in estimate(thresholds)), -change

    values = {name: sorted({*_VALUES, present[name]}) for name in SETTINGS}
    best = max((dict(zip(SETTINGS, pair, strict=True)) for pair in product(*values.values())), key=merit)
    recommended, endings = present, [own.ending for own in played]
    if _is_better(estimate(best), endings):
        checked = [own.ending for own in replay.play([own.goal for own in played], best)]
        if _is_better(checked, endings):
            recommended, endings = best, checked
    return {
        "present": present,
        "recommended": recommended,
        "recommended_gives": shares(endings),
        "estimates": {
            name: [{"value": value, **shares(estimate({**present, name: value}))} for value in values[name]]
            for name in SETTINGS
        },
    }


def _estimate(played: Conversation, freed: Conversation | None, present: Thresholds, wanted: Thresholds) -> Ending:
    """`freed` is the same record with no threshold, for one that was handed over as unsure."""
    if freed and any(wanted[name] < present[name] and played.handoff == reason for name, reason in SETTINGS.items()):
        course, checks = freed, freed.checks
    else:
        # A decision below the present threshold that did not end the conversation would not end it then either.
        course, checks = played, [check for check in played.checks if check.confidence >= present[check.setting]]
    stop = next((check for check in checks if check.confidence < wanted[check.setting]), None)
    return course.ending_if_stopped(stop.position) if stop else course.ending


def _is_better(endings: Sequence[Ending], others: Sequence[Ending]) -> bool:
    """Whether the gain on the same conversations is beyond chance, by a one-sided test at 95%."""
    gains = [WORTH[ours] - WORTH[theirs] for ours, theirs in zip(endings, others, strict=True)]
    return sum(gains) > _STANDARD_ERRORS * hypot(*gains)
