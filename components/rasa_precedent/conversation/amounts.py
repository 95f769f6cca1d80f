"""The sum that a customer asks for, where an amount is bound to a record. The record is its ceiling."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from rasa_precedent.conversation.step import Step
from rasa_precedent.core.request import Call
from rasa_precedent.engine import cues
from rasa_precedent.lang import joined_pattern
from rasa_precedent.text.currencies import currencies_differ
from rasa_precedent.text.tokens import folded
from rasa_precedent.text.values import number, readings

_CENTS = re.compile(r"\d+[.,]\d\d")
_REACH = 40
"""How far before a sum the words that say what it is may stand."""


class NamedSum(NamedTuple):
    value: Decimal
    text: str
    asked: bool
    """False for a price or a payment that is only told of."""


def bound_amount(step: Step, call: Call) -> str | None:
    """The argument that is a sum taken from an earlier call's result."""
    rule = step.settings.rule(call.name)
    bound = (name for name in rule.of_type("money") if rule.is_from_result(name))
    return next((name for name in bound if number(call.args.get(name)) is not None), None)


def wanted_amount(step: Step, call: Call, ceiling: Decimal) -> Decimal | None:
    """By the customer's latest word on it, and else the ceiling. None where they want a part that is not clear."""
    texts = step.request_texts()
    ids = [str(call.args.get(name)) for name in step.settings.rule(call.name).subject or ()]
    is_about = [step.wording.is_named(call.name, text) or any(own in text for own in ids) for text in texts]
    for position, text in reversed(list(enumerate(texts))):
        if cues.is_question(text) and not is_about[position]:
            continue
        # A number alone is a sum only once the request has come up.
        named = list(sums(text, alone=any(is_about[: position + 1]) or not any(is_about)))
        if any(currencies_differ(one.text, step.wording.money(ceiling)) for one in named):
            return None
        others = {one.value for one in named} - {ceiling}
        asked = {one.value for one in named if one.asked} - {ceiling}
        if len(asked) == 1 and min(asked) > 0 and not cues.subtracts(text):
            return min(asked)
        if others or cues.wants_part(text):
            return max(others) if others and min(others) > ceiling else None
        if named or cues.wants_all(text):
            break
    return ceiling


def sums(text: str, *, alone: bool = True) -> Iterator[NamedSum]:
    """Those with a currency or with cents, and a small number where words ask for it, or where it stands alone."""
    low, end = folded(text), 0
    for one in readings(text):
        written, before = text[one.start : one.end], low[max(one.start - _REACH, 0) : one.start].rstrip()
        in_id = any(written != own and written in own and one.kind != "money" for own in cues.identifiers(text))
        if one.start < end or in_id or not isinstance(one.value, Decimal):
            end = max(end, one.end) if one.sure and one.kind not in ("id", "time") else end
            continue
        is_small = len(written) <= 3 and written.isdigit() and _follows(low[one.end :], "cues.after_sum")
        is_bare = is_small and ((alone and cues.length(text) <= 2) or _precedes(before, "cues.before_sum"))
        if one.kind == "money" or _CENTS.fullmatch(written) or is_bare:
            end = one.end
            yield NamedSum(one.value, written, not _precedes(before, "cues.paid"))


def _precedes(text: str, cue: str) -> bool:
    return any(joined_pattern(cue).fullmatch(text, start) for start in range(len(text)))


def _follows(text: str, cue: str) -> bool:
    rest = text.lstrip()
    return not (rest[:1].isalnum() or rest.startswith("%")) or bool(joined_pattern(cue).match(rest))
