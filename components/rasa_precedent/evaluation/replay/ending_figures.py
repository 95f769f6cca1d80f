"""The figures of played conversations: overall, by topic and by seller."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from rasa_precedent.evaluation.intervals import interval, resampled
from rasa_precedent.evaluation.replay.judging import ENDINGS, Conversation, Ending


def shares(endings: Sequence[Ending]) -> dict[str, float]:
    """The percentage of each ending. With no conversation there is none."""
    return {name: round(100 * endings.count(name) / len(endings), 2) for name in ENDINGS if endings}


def summarise_endings(played: Sequence[Conversation]) -> dict[str, Any]:
    """Plain JSON, which holds no text of any dialogue."""
    return {
        **_counted(played),
        "intervals": {name: interval(_resampled(played, name)) for name in ENDINGS if played},
        "handoffs": dict(Counter(own.handoff for own in played if own.ending == "handed_over").most_common()),
        "topics": _grouped(played, lambda own: own.topic),
        "sellers": _grouped(played, lambda own: own.goal.record.seller or ""),
    }


def ending_difference(played: Sequence[Conversation], others: Sequence[Conversation]) -> dict[str, list[float]]:
    """The 95% interval of one model's lead over another on the same records."""
    return {name: interval(_resampled(played, name) - _resampled(others, name)) for name in ENDINGS if played}


def _counted(played: Sequence[Conversation]) -> dict[str, Any]:
    return {"played": len(played), **shares([own.ending for own in played])}


def _grouped(played: Sequence[Conversation], key: Callable[[Conversation], str]) -> dict[str, dict[str, Any]]:
    groups = defaultdict(list)
    for own in played:
        groups[key(own)].append(own)
    return {name: _counted(groups[name]) for name in sorted(groups, key=lambda name: (-len(groups[name]), name))}


def _resampled(played: Sequence[Conversation], ending: Ending) -> np.ndarray:
    return resampled([(own.ending == ending, 1) for own in played])
