"""Whether two steps are the same."""

from collections.abc import Mapping
from typing import Any

from rasa_precedent.text.tokens import words
from rasa_precedent.text.values import canonical

Json = Mapping[str, Any]


def same_step(gold: Json, step: Json) -> bool:
    """Exact match, with case and punctuation aside."""
    if gold["role"] != step["role"]:
        return False
    if gold["role"] == "api":
        ours, theirs = ({name: canonical(value) for name, value in s.get("args", {}).items()} for s in (step, gold))
        return step["name"] == gold["name"] and ours == theirs
    return words(step.get("text", "")) == words(gold.get("text", ""))
