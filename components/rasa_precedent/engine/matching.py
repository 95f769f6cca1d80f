"""Whether two steps are the same."""

import re
from collections.abc import Mapping
from typing import Any

from rasa_precedent.text.tokens import words

Json = Mapping[str, Any]

_PLAIN_AMOUNT = re.compile(r"(0|[1-9]\d{0,5})(\.\d+)?")


def comparable(argument: object) -> str | float:
    """Letter case aside, and plain amounts as numbers. An id keeps its leading zeros."""
    text = str(argument).strip().casefold()
    return float(text) if _PLAIN_AMOUNT.fullmatch(text) else text


def same_step(gold: Json, step: Json) -> bool:
    """Exact match, with case and punctuation aside."""
    if gold["role"] != step["role"]:
        return False
    if gold["role"] == "api":
        ours, theirs = ({name: comparable(value) for name, value in s.get("args", {}).items()} for s in (step, gold))
        return step["name"] == gold["name"] and ours == theirs
    return words(step.get("text", "")) == words(gold.get("text", ""))
