"""Reading the values of arguments as people write them."""

import re
import unicodedata
from collections.abc import Mapping
from decimal import Decimal
from typing import Any

_NUMBER = re.compile(r"[^\d.,-]{0,4}(-?\d[\d.,]*)[^\d.,-]{0,12}")
_THOUSANDS = re.compile(r"-?\d{1,3}(,\d{3})+(\.\d+)?|-?\d+(\.\d+)?")
_DECIMAL_COMMA = re.compile(r"-?(\d{1,3}(\.\d{3})+|\d+),\d{1,2}")
_SCALED = re.compile(r"\d\s*(k|m|bn|grand|hundred|thousand|million)\b|[百千万亿]", re.IGNORECASE)


def name_words(name: str) -> list[str]:
    """`orderId`, `order_id` and `order-id` all give "order" and "id"."""
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


def number(value: Any) -> Decimal | None:
    """`59`, `"$1,200.50"`, `"59,90 €"` and `"59元"` as numbers. None for anything that is not plainly one."""
    text = unicodedata.normalize("NFKC", str(value)).strip()
    match = _NUMBER.fullmatch(text)
    if not match or _SCALED.search(text):
        return None
    digits = match[1].rstrip(".,")
    if _THOUSANDS.fullmatch(digits):
        return Decimal(digits.replace(",", ""))
    if _DECIMAL_COMMA.fullmatch(digits):
        return Decimal(digits.replace(".", "").replace(",", "."))
    return None


def canonical(value: Any) -> str:
    """Equal for values that differ only in case, width, spacing or a leading `#`."""
    return "".join(unicodedata.normalize("NFKC", str(value)).casefold().split()).lstrip("#")


def agree(one: Mapping[str, Any], other: Mapping[str, Any]) -> bool:
    """Whether two calls have the same values for the arguments that they share."""
    return all(canonical(one[name]) == canonical(other[name]) for name in one.keys() & other.keys())
