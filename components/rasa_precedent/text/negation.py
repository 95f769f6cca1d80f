"""Whether a text denies its matter."""

from rasa_precedent.lang import joined_pattern
from rasa_precedent.text.tokens import folded


def is_negated(text: str) -> bool:
    """True for "we are unable to" and "it isn't", and false for a set phrase such as "no problem"."""
    low = " ".join(folded(text).split())
    negation = joined_pattern("grammar.negations")
    return bool(negation.search(low) and negation.search(joined_pattern("grammar.not_negations").sub(" ", low)))
