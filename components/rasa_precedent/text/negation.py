"""Whether a text denies its matter."""

from rasa_precedent.lang import SpokenPattern
from rasa_precedent.text.tokens import folded

_NEGATION = SpokenPattern("grammar.negations")
_NO_NEGATION = SpokenPattern("grammar.not_negations")


def is_negated(text: str) -> bool:
    """True for "we are unable to" and "it isn't", and false for a set phrase such as "no problem"."""
    low = " ".join(folded(text).split())
    negation = _NEGATION.of(low)
    return bool(negation.search(low) and negation.search(_NO_NEGATION.of(low).sub(" ", low)))
