"""Noticing that the customer wants a person."""

from functools import lru_cache

from rasa_precedent.lang import SpokenPattern
from rasa_precedent.text.content_words import lowered

_WANTS = SpokenPattern("stalls.wants_person")
_NOT_MEANT = SpokenPattern("stalls.not_meant", whole=False)
_DECLINES = SpokenPattern("stalls.declines_person")
_ENDS = 1_000


@lru_cache(maxsize=1024)
def asks_for_person(text: str) -> bool:
    """True for "can I talk to someone?", and false for "no need for an agent" and "are you human?"."""
    low = lowered(text if len(text) <= 2 * _ENDS else f"{text[:_ENDS]} {text[-_ENDS:]}")
    if _DECLINES.search(low):
        return False
    not_meant = _NOT_MEANT.of(low)
    return any(not not_meant.search(low[max(0, match.start() - 60) : match.start()]) for match in _WANTS.finditer(low))
