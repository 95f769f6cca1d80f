"""An argument's type and its closed set of values, from the values that the transcripts give it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from decimal import Decimal
from functools import lru_cache
from typing import Any, NamedTuple

from rasa_precedent.core.call_schema import ArgumentType, has_id_form
from rasa_precedent.privacy import is_personal
from rasa_precedent.privacy.patterns import may_have_sum, phone_types
from rasa_precedent.text.values import canonical, find_values, number, parse

MOST = 0.7
LARGEST_COUNT = 20
_NEARLY_ALL = 0.9
_SOME = 0.25
_SEVERAL = 3
_BEST_RATING = 5
_LARGEST_SET = 60
_PLAIN_NUMBER = re.compile(r"-?\d[\d,]*(\.\d+)?")
_CENTS = re.compile(r"-?[\d.,]*\d[.,]\d\d")
_CODE = re.compile(r"[A-Z\d]{5,12}|(?=\D*\d)[\w.-]{5,64}", re.ASCII)


class Sample(NamedTuple):
    """One value of an argument or of a result's field."""

    value: Any
    dialogue: int
    sums: frozenset[Decimal]
    """The sums that the dialogue's messages name with a currency."""

    @property
    def text(self) -> str:
        return str(self.value).strip()

    @property
    def is_named_as_sum(self) -> bool:
        """A backend may count in cents."""
        amount = number(self.value) if _PLAIN_NUMBER.fullmatch(self.text) or _CENTS.fullmatch(self.text) else None
        return amount is not None and not self.sums.isdisjoint((amount, amount / 100))


def sums_in(text: str) -> set[Decimal]:
    if not may_have_sum(text):
        return set()
    return {Decimal(str(found.value)) for found in find_values(text) if found.kind == "money"}


def share(marks: Iterable[Any]) -> float:
    counts = Counter(map(bool, marks))
    return counts[True] / (counts.total() or 1)


def distinctness(samples: Sequence[Sample]) -> float:
    """1 where no two dialogues have the same value, and near 0 where all have."""
    uses = {(canonical(sample.value), sample.dialogue) for sample in samples}
    return len({value for value, _ in uses}) / (len(uses) or 1)


def is_count(samples: Sequence[Sample]) -> bool:
    return share(sample.text.isdecimal() and float(sample.text) <= LARGEST_COUNT for sample in samples) >= _NEARLY_ALL


def is_surely_id(samples: Sequence[Sample]) -> bool:
    """False for whole numbers that are short or of many lengths, which could as well be sums."""
    lengths = Counter(len(sample.text) for sample in samples)
    length, times = lengths.most_common(1)[0] if samples else (0, 0)
    plain = share(re.fullmatch(r"[1-9]\d{0,5}", sample.text) for sample in samples) >= _NEARLY_ALL
    return not plain or (length >= 5 and times >= _NEARLY_ALL * len(samples))


def infer_type(samples: Sequence[Sample]) -> ArgumentType:
    if not samples:
        return "text"
    forms = Counter(_form(sample.text) for sample in samples)
    form, times = forms.most_common(1)[0]
    if forms["whole"] + forms["number"] + forms["money"] >= _NEARLY_ALL * len(samples):
        return _numeric_type(samples, forms)
    if form in ("boolean", "email", "phone", "date", "time") and times >= MOST * len(samples):
        return form  # type: ignore[return-value]
    codes = distinctness(samples) >= MOST and share(_CODE.fullmatch(sample.text) for sample in samples) >= MOST
    return "id" if codes or share(has_id_form(sample.value) for sample in samples) >= MOST else "text"


def closed_set(samples: Sequence[Sample]) -> list[str] | None:
    """The values of a text argument, where the transcripts keep to a few and none of them is somebody's own."""
    spellings: dict[str, list[Sample]] = defaultdict(list)
    for sample in samples:
        spellings[canonical(sample.value)].append(sample)
    usual = [own for own in spellings.values() if len({sample.dialogue for sample in own}) >= _SEVERAL]
    if not 1 < len(usual) <= _LARGEST_SET or sum(map(len, usual)) < _NEARLY_ALL * len(samples):
        return None
    values = sorted((Counter(sample.text for sample in own).most_common(1)[0][0] for own in usual), key=str.casefold)
    nested = any(isinstance(sample.value, dict | list) for sample in samples)
    return None if nested or any(map(is_personal, values)) else values


def _numeric_type(samples: Sequence[Sample], forms: Counter[str]) -> ArgumentType:
    named = share(sample.is_named_as_sum for sample in samples)
    if forms["money"] >= _SOME * len(samples) or named >= (MOST if is_count(samples) else _SOME):
        return "money"
    if forms["whole"] < _NEARLY_ALL * len(samples):
        # A rating has two decimals too, and stays small.
        small = all((number(sample.value) or 0) <= _BEST_RATING for sample in samples)
        return "money" if not small and share(_CENTS.fullmatch(s.text) for s in samples) >= MOST else "number"
    # Sums and sizes tend to be round, and counts to recur. Ids do neither.
    if len(samples) > 4 and share(sample.text.endswith(("0", "99")) for sample in samples) >= 0.5:
        return "number"
    long = share(len(sample.text) > 2 for sample in samples) >= MOST
    return "id" if long or (distinctness(samples) >= _NEARLY_ALL and not is_count(samples)) else "number"


@lru_cache(4096)
def _form(text: str) -> str:
    if text.lower() in ("true", "false"):
        return "boolean"
    if text.isdecimal():
        return "whole"
    if _PLAIN_NUMBER.fullmatch(text):
        return "number"
    whole = [value.kind for value in find_values(text) if value.end - value.start == len(text)]
    if whole == ["phone"]:
        # Many an order's id has a phone number's layout.
        return "phone" if text[0] in "+(" or phone_types(text) else "text"
    if whole and whole[0] in ("email", "money", "date", "time"):
        return whole[0]
    return "date" if parse(text, "date") and not has_id_form(text) else "text"
