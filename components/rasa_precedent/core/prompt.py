"""What the generator is given, and what it gives back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rasa_precedent.core.dialogue import Role
from rasa_precedent.core.precedent import Neighbour, Precedent


@dataclass(frozen=True)
class Prompt:
    """A dialogue so far, with the seller's history as it bears on it."""

    seller: str
    turns: Sequence[tuple[Role, str]]
    """The latest turns with personal values as slots. An api turn's text is the call's name."""
    neighbours: Sequence[Neighbour]
    """Best first; never from the dialogue itself or its future."""
    product: str | None = None
    topic: str | None = None
    dialogue: str | None = None
    time: float | None = None
    precedents: Sequence[Precedent] = ()
    """The seller's whole history, which is never changed in place. Only `history: dialogues` reads it."""


class TrainingExample(NamedTuple):
    """A prompt and the template of the reply that was sent."""

    prompt: Prompt
    template: str


@dataclass(frozen=True)
class Draft:
    """A generated reply that has yet to pass the guards."""

    template: str
    score: float
    """From 0 to 1: its agreement with the neighbours, marked down where the network finds it unlikely."""
    source: str | None = None
    """The id of the dialogue that it copied most from."""
