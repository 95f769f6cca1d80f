"""Where a seller's facts have changed over time, and which answer has won."""

from datetime import datetime, timezone
from typing import Any

from rasa_precedent.guards.answer_comparison import Answer
from rasa_precedent.guards.guards import Guards
from rasa_precedent.guards.seller import Seller

MOST_COMPARED = 3000
"""Of one seller's replies, the most used."""


def conflicts(guards: Guards, sellers: list[str]) -> list[dict[str, Any]]:
    """Each outdated answer with the one that is given in its place, the most used first."""
    found = [conflict for seller in sellers for conflict in _of(guards.of(seller))]
    return sorted(found, key=lambda conflict: -conflict["old"]["times"])


def _of(seller: Seller) -> list[dict[str, Any]]:
    replaced: dict[tuple[str, Answer], list[Answer]] = {}
    for old in sorted(seller.terms.answers.values(), key=lambda answer: -len(answer.uses))[:MOST_COMPARED]:
        if (new := seller.successor(old.template)) and not seller.verdicts.echoed(old.template):
            replaced.setdefault((seller.wordings(old.template)[0], new), []).append(old)
    return [
        {"seller": seller.name, "old": _side(seller, olds), "new": _side(seller, [new])}
        for (_, new), olds in replaced.items()
    ]


def _side(seller: Seller, wordings: list[Answer]) -> dict[str, Any]:
    record = max((record for one in wordings for record, _ in one.uses), key=lambda record: record.time or 0.0)
    time = None if record.written else record.time
    return {
        "text": seller.verdicts.worded(wordings[0].template),
        "times": sum(len(one.uses) for one in wordings),
        "last_given": time and datetime.fromtimestamp(time, timezone.utc).date().isoformat(),
        "dialogue": record.id,
        "written": record.written,
    }
