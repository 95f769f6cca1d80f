"""The policy's settings for living inside a Rasa bot."""

from typing import Any

from pydantic import Field, validator

from rasa_precedent.options import Options

PRIORITY = 5
"""One above RulePolicy's, which would otherwise give the messages that we exist for to its fallback rule."""


class HostSettings(Options):
    priority: int = Field(PRIORITY, ge=PRIORITY)
    intents: list[str] = Field(default_factory=list)
    """The host bot's intents that Precedent answers, besides what would have gone to the fallback."""
    trust_metadata: bool = False
    """Whether a gateway sets `seller`, `customer` and `product` in each message's metadata, and clients cannot."""

    @validator("intents", pre=True)
    def _one_or_many_intents(cls, value: Any) -> Any:
        return [value] if isinstance(value, str) else value
