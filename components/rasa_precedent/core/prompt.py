"""What the generator is given, and what it gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rasa_precedent.core.dialogue import Role
from rasa_precedent.core.precedent import Neighbour, Precedent

REQUEST_SLOT = "⟦request:"
"""How the slot of a request's argument begins, as in `⟦request:time|12h⟧`. Only a generated reply has one."""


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
    request: str = ""
    """The call in view, as slots: its name, the arguments that are missing, and those that are known."""
    fields: str = ""
    """The slots of the latest call's result."""
    values: Mapping[str, str] | None = None
    """The slots that can be filled now, of those above and the neighbours', with their text. None stands for all."""

    @property
    def message(self) -> str:
        """The customer's latest."""
        return next((text for role, text in reversed(self.turns) if role == "customer"), "")


class TrainingExample(NamedTuple):
    """A prompt and the template of the reply that was sent."""

    prompt: Prompt
    template: str


@dataclass(frozen=True)
class Draft:
    """A generated reply that has yet to pass the guards."""

    template: str
    score: float
    """From 0 to 1: how much of its wording it can be expected to share with the right reply."""
    source: str | None = None
    """The id of the dialogue whose reply is most like it."""
