"""Which currency a sum is in."""

from rasa_precedent.lang import joined_patterns
from rasa_precedent.text.tokens import folded

_CURRENCIES = joined_patterns("cues.currencies", whole=False)


def currencies_differ(one: str, other: str) -> bool:
    """True for "$59" and "59 euros". A sum that names no currency may be in any."""
    first, second = ({sign for sign, words in _CURRENCIES.items() if words.search(folded(t))} for t in (one, other))
    return bool(first and second) and first.isdisjoint(second)
