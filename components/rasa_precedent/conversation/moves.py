"""What the conductor is told about a live conversation, and what it answers."""

import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from rasa_precedent.core.decision import Call, Reply
from rasa_precedent.core.dialogue import Dialogue


@dataclass(frozen=True)
class Situation:
    """A live conversation as it stands."""

    conversation_id: str
    dialogue: Dialogue
    """Every turn of this session as it was really said. A turn keeps its position for the whole session."""
    state: Mapping[str, Any] | None = None
    """The state of the previous move, or None in a new session."""
    customer: str | None = None
    """Who the channel has authenticated. Never anything that the customer typed."""
    now: float = field(default_factory=time.time)
    received_at: float | None = None
    """When the latest message reached the server, where the channel knows."""
    on_screen: str | None = None
    """The confirmation that was showing while the latest message was typed, as the payload of one of its buttons.

    Empty if none was, and None where the channel cannot tell. A typed yes counts for no other confirmation.
    """
    details: Mapping[str, str] = field(default_factory=dict)
    """What the customer has told a host bot, by the name of its slot."""


Silence = Literal["more_expected", "handed_over", "automatic_message"]


class Button(NamedTuple):
    title: str
    payload: str


@dataclass(frozen=True)
class Say:
    """Send one message, add it to the dialogue as one agent turn, and ask for the next move."""

    text: str
    buttons: tuple[Button, ...]
    state: dict[str, Any]
    wording: str | None = None
    """The name of the built-in sentence; None for a reply that was learned."""
    reply: Reply | None = None
    handoff: str | None = None
    """The reason, where this message announces a handoff, whether or not an agent is there."""


@dataclass(frozen=True)
class Run:
    """Give the ticket to a runner, add its receipt to the dialogue if one comes, and ask for the next move."""

    call: Call
    ticket: str
    state: dict[str, Any]


@dataclass(frozen=True)
class Listen:
    """Wait for the customer."""

    state: dict[str, Any]
    silence: Silence | None = None
    """Why the bot has not answered the latest message, where it has not."""


Move = Say | Run | Listen
