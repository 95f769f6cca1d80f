"""Whether the customer has asked for a deed."""

from collections.abc import Sequence

from rasa_precedent.core.dialogue import Turn
from rasa_precedent.engine import cues
from rasa_precedent.text.sentences import split_sentences


def accepted_offer(turns: Sequence[Turn], position: int) -> list[str]:
    """The agent's question, where that message of the customer's says yes to it."""
    before = turns[position - 1] if position else None
    if not (before and before.role == "agent" and cues.agrees(turns[position].text)):
        return []
    return [sentence for sentence in split_sentences(before.text) if sentence.endswith(("?", "？"))][-1:]
