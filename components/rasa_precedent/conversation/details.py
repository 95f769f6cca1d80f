"""Finding the values of arguments in a message by their form: corrections, answers and further orders."""

import re
import unicodedata
from collections.abc import Mapping
from decimal import Decimal
from itertools import pairwise
from typing import Any

from rapidfuzz.fuzz import ratio

from rasa_precedent.text.tokens import TOKEN
from rasa_precedent.text.values import canonical, name_words, number

_RETYPED = 75
"""How alike two texts must be, out of 100, for one to be a correction of the other."""

_AMOUNT_WORDS = frozenset({"amount", "total", "sum", "price", "refund", "credit", "cents", "fee", "金额"})
_ID_WORDS = frozenset({"id", "order", "number", "no", "ref", "reference", "booking", "invoice", "account", "订单号"})

_SUM = re.compile(
    r"(?:[$€£¥]|\b(?:usd|eur|gbp|rmb))\s?(\d[\d,.]{0,15})"
    r"|(?<![\d,.])(\d[\d,.]{0,15})\s?(?:[$€£元块]|(?:dollars?|bucks|euros?|pounds?|quid|yuan|usd|eur|gbp|rmb)\b)",
    re.IGNORECASE,
)


def sums(text: str) -> list[Decimal]:
    """The sums of money that a message names."""
    found = (number(before or after) for before, after in _SUM.findall(unicodedata.normalize("NFKC", text)))
    return [value for value in found if value is not None]


def values(text: str) -> list[str]:
    """The ids and e-mail addresses in a message, as written."""
    tokens = TOKEN.findall(_SUM.sub(" ", text))
    return list(dict.fromkeys(token for token in tokens if _is_email(token) or _is_id(token)))


def is_amount(argument: str) -> bool:
    parts = name_words(argument)
    return bool(parts) and parts[-1] in _AMOUNT_WORDS


def is_identifier(argument: str) -> bool:
    parts = name_words(argument)
    return bool(parts) and parts[-1] in _ID_WORDS and "phone" not in parts


def wants_email(argument: str) -> bool:
    return bool(re.search(r"(mail|mail address|邮箱)$", " ".join(name_words(argument))))


def is_free_text(argument: str, value: Any = None) -> bool:
    """Whether only the model can tell where such a value starts and ends, as with a postal address."""
    formal = wants_email(argument) or is_identifier(argument) or is_amount(argument)
    return not formal and values(str(value)) != [str(value)]


def fits(argument: str, value: Any) -> bool:
    """False for a value that the model has plainly taken from the wrong place."""
    return value is not None and (not wants_email(argument) or not isinstance(value, str) or "@" in value)


def answer(argument: str, text: str) -> str | None:
    """The only value in a message that has the form that the argument's name calls for."""
    if is_amount(argument):
        found = [str(value) for value in sums(text) or filter(None, [number(text)])]
    elif wants_email(argument):
        found = [value for value in values(text) if _is_email(value)]
    else:
        found = [value for value in values(text) if _is_id(value) and is_identifier(argument)]
    return found[0] if len(found) == 1 else None


def corrections(args: Mapping[str, Any], text: str) -> dict[str, Any]:
    """New values for a call's arguments. A value goes to the argument whose form it has, or else to an id."""
    # A postcode inside an address is not another order number.
    taken = {canonical(part) for value in args.values() for part in (value, *values(str(value)))}
    fresh = [value for value in values(text) if canonical(value) not in taken]
    changes: dict[str, Any] = {}
    for strict in (True, False):
        for name in sorted(args.keys() - changes.keys(), key=lambda name: (not is_identifier(name), name)):
            if is_amount(name):
                found = [str(value) for value in sums(text) if value != number(args[name])]
            elif strict:
                found = [value for value in fresh if _alike(value, str(args[name]))]
            else:
                found = [value for value in fresh if is_identifier(name) and _is_id(value) and len(value) > 3]
            if found := [value for value in found if value not in changes.values()]:
                changes[name] = found[0]
    return changes


def retyped(value: str, text: str) -> str | None:
    """The end of a message, where it is free text such as an address typed again with a small change."""
    text = text.strip(" \n.!。！")[-2 * len(value) - 20 :]
    starts = (match.start() for match in TOKEN.finditer(text))
    best = max((text[start:] for start in starts), key=lambda tail: (ratio(tail, value), len(tail)), default="")
    # The part that was changed may be the first, which matches nothing and so adds no likeness.
    first, old_first = TOKEN.findall(text[: len(text) - len(best)])[-1:], TOKEN.findall(value)[:1]
    if first and old_first and first[0][0].isdigit() and old_first[0][0].isdigit() and not best[:1].isdigit():
        best = text[text.rfind(first[0], 0, len(text) - len(best)) :]
    return best if ratio(best, value) >= _RETYPED and canonical(best) not in canonical(value) else None


def listed_with(value: str, text: str) -> list[str]:
    """The other ids of a list such as "48213, 48214 and 48215"."""
    joint = r"(?:,|，|、|&|\+|和|跟|与|还有|以及|\band\b|\balso\b|\border\b|订单|#|\s)+"
    ids = [other for other in values(text) if _is_id(other) and len(other) > 3]
    if value not in ids:
        return []
    gaps = [text[text.find(left) + len(left) : text.find(right)] for left, right in pairwise(ids)]
    joined = all(len(gap) < 30 and re.fullmatch(joint, gap, re.IGNORECASE) for gap in gaps)
    return [other for other in ids if other != value] if joined else []


def _is_email(token: str) -> bool:
    return "@" in token and len(token) > 1


def _is_id(token: str) -> bool:
    if re.fullmatch(r"(19|20)\d\d-\d\d-\d\d", token):
        return False
    return (
        len(token) >= 3 and any(map(str.isdigit, token)) and not re.search(r"[.,:/@]|^\d+(st|nd|rd|th|[ap]m)$", token)
    )


def _alike(value: str, other: str) -> bool:
    if _is_email(value) or _is_email(other):
        return _is_email(value) and _is_email(other)
    other = other.lstrip("#")
    close = abs(len(value) - len(other)) <= 2 and (len(value) >= 4 or len(value) == len(other))
    return close and _is_id(other) and value.isdigit() == other.isdigit()
