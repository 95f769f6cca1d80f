"""What the conductor remembers between moves: small JSON that any worker, with any model, can continue from.

Nothing here is trusted to authorise a call. Rules are checked again at the yes, and outcomes come from the ledger.
"""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from rasa_precedent.conversation.phases import Idle, PendingCall, Phase


class Labels(BaseModel):
    """What some turns of the dialogue were, by their position. See `view.py`."""

    protocol: list[tuple[int, dict[str, Any]]] = Field(default_factory=list)
    notices: list[int] = Field(default_factory=list)
    passed_on: list[int] = Field(default_factory=list)
    receipts: list[tuple[int, dict[str, Any]]] = Field(default_factory=list)
    recalled: list[tuple[int, str, str, str]] = Field(default_factory=list)
    """Each with a call, its argument, and the value that a host bot had for it."""
    start: int = 0
    """Where the assistant begins to read a conversation that has outgrown its limits."""


class BotTurn(BaseModel):
    """The bot's moves on one message."""

    woken: bool = True
    """Whether there is no message, and only news to tell."""
    unread: bool = False
    moves: int = 0
    spoke: bool = False
    finished: bool = False
    """Whether the model has had its say on this message."""
    tried: list[PendingCall] = Field(default_factory=list)
    called_off: str | None = None
    """The call that this message began by calling off."""


class QueuedRequest(PendingCall):
    """With `words`, its part of a message, the arguments are read when its turn comes."""

    words: str = ""


class WithdrawalQuestion(BaseModel):
    """The bot has asked whether to withdraw the waiting call with that ticket."""

    ticket: str
    button: str
    position: int


class OfferedAnswer(BaseModel):
    button: str
    question: str
    template: str | None = None
    """None for a request, which the assistant takes up from its question."""


class OpenChoice(BaseModel):
    """The bot has offered some answers to the message at `asked`."""

    answers: list[OfferedAnswer]
    question: str | None = None
    """That message, de-identified."""
    asked: int


class State(BaseModel):
    phase: Phase = Field(default_factory=Idle, discriminator="kind")
    turn: BotTurn | None = None
    """None while the bot listens."""
    labels: Labels = Field(default_factory=Labels)
    since: float | None = None
    language: str | None = None
    heard: int = 0
    """The position after the latest customer message."""
    queue: list[QueuedRequest] = Field(default_factory=list)
    """Further calls that the customer has asked for, each of which gets its own confirmation."""
    done: PendingCall | None = None
    """The last deed."""
    done_at: int = 0
    pressed: str | None = None
    """The button of the last confirmation that got a yes."""
    sums_from: int = 0
    """Sums of money named before this position have been dealt with."""
    taken_up: tuple[int, str] | None = None
    """Where the latest queued request had its turn, and its words."""
    withdrawing: WithdrawalQuestion | None = None
    choice: OpenChoice | None = None

    @classmethod
    def of(cls, stored: Mapping[str, Any] | None) -> "State":
        """One that cannot be read counts as a new session's, in which nothing is open."""
        try:
            return cls.parse_obj(stored if stored and "phase" in stored else _from_format_1(stored or {}))
        except ValidationError:
            return cls()

    def to_json(self) -> dict[str, Any]:
        return {**self.dict(exclude_defaults=True), "phase": self.phase.dict(exclude_none=True)}


def _from_format_1(old: Mapping[str, Any]) -> dict[str, Any]:
    """The state of release 0.2, which had a field for each phase."""
    kinds = {"running": "running", "owed": "reporting", "confirming": "confirming", "asking": "collecting"}
    phase = next(({**old[name], "kind": kind} for name, kind in kinds.items() if old.get(name)), {"kind": "idle"})
    return {
        **old,
        "phase": {"kind": "handed_over"} if old.get("handed_over") and not old.get("running") else phase,
        "turn": None if old.get("idle", True) else {**old, "woken": False},
        "labels": {
            "notices": old.get("hidden", []),
            "passed_on": old.get("skipped", []),
            "receipts": [(position, turn) for position, turn in old.get("inserted", ()) if turn["role"] == "api"],
            "start": old.get("start", 0),
        },
    }
