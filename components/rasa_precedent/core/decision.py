"""What the assistant decides at one step."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from rasa_precedent.core.request import Call, Request

__all__ = ["Call", "Decision", "Offer", "Reply", "StepKind"]

StepKind = Literal["listen", "reply", "call"]


@dataclass(frozen=True)
class Reply:
    """A reply that has passed the guards, filled in for this conversation."""

    text: str
    template: str
    confidence: float = 0.0
    source: str | None = None
    """The id of the dialogue that it came from, or that a generated reply leant on most."""
    generated: bool = False
    hold: str | None = None
    """Why only a human agent may send it; None where the bot may."""
    approved: bool = False
    """Whether the seller has reviewed and approved it."""
    promise: bool = False
    """Whether it commits the bot to a call or a handoff."""
    claims: bool = False
    """Whether it says that something was done, stands so or will be done."""
    asks: tuple[str, ...] = ()
    """The arguments of the request that it asks for."""
    built_in: str | None = None
    """The name of the built-in sentence, where the seller has no words of its own for this."""


class Offer(NamedTuple):
    """An answer that the customer may pick, by a question that it answers."""

    question: str
    reply: Reply | None
    """None for a request."""


@dataclass(frozen=True)
class Decision:
    """The best next step, however unsure, before any confirmation."""

    kind: StepKind
    confidence: float
    reply: Reply | None = None
    call: Call | None = None
    suggestions: tuple[Reply, ...] = ()
    handoff: str | None = None
    """Why the bot should hand over instead of taking the step; None where it should take it."""
    call_odds: Mapping[str, float] = field(default_factory=dict)
    """The probability that each call is the next step."""
    request: Request | None = None
    """The call that the dialogue is heading for, whatever the step."""
    is_answer: bool = False
    """Whether the reply is a general answer to a question, and so is held to `wrong_answers`."""
    offers: tuple[Offer, ...] = ()
    """Where the bot is unsure, the answers that it lets the customer choose among before it hands over."""
    asides: tuple[Reply, ...] = ()
    """The answers to other questions in the same message, which go out before the step."""

    def to_json(self, dialogue_id: str) -> dict[str, Any]:
        """The line that `precedent predict` prints."""
        step: dict[str, Any] = {"role": "listen"}
        if self.call:
            step = {"role": "api", "name": self.call.name, "args": dict(self.call.args)}
        elif self.reply:
            step = {"role": "agent", "text": self.reply.text}
        more = {"choices": [offer.question for offer in self.offers], "also": [reply.text for reply in self.asides]}
        return {
            "id": dialogue_id,
            "next": step,
            "suggestions": [suggestion.text for suggestion in self.suggestions],
            "confidence": round(self.confidence, 4),
            "handoff": self.handoff is not None,
            **{name: texts for name, texts in more.items() if texts},
        }
