"""What the conductor remembers between moves: small JSON that any worker, with any model, can continue from.

Nothing here is trusted to authorise a call. Rules are checked again at the yes, and outcomes come from the ledger.
"""

from typing import Any

from pydantic import BaseModel, Field

from rasa_precedent.core.decision import Call


class Wish(BaseModel):
    """A call that the customer seems to want."""

    name: str
    args: dict[str, Any] = Field(default_factory=dict)

    @staticmethod
    def of(call: Call) -> "Wish":
        return Wish(name=call.name, args=dict(call.args))

    @property
    def call(self) -> Call:
        return Call(self.name, self.args)

    def changed(self, changes: dict[str, Any]) -> "Wish":
        return Wish(name=self.name, args={**self.args, **changes})


class Confirmation(Wish):
    ticket: str
    button: str
    first_shown: float
    expires: float = 0
    position: int = 0
    """Of the agent turn that last showed it."""
    reminders: int = 0
    after_yes: bool = False
    """Whether it was shown in answer to a yes, a second copy of which may be on its way."""


class Question(Wish):
    argument: str
    tries: int = 0
    wrong: str | None = None
    """The value that the customer has taken back."""


class Running(Wish):
    ticket: str
    position: int
    """Where its receipt belongs in the dialogue."""
    late: bool = False
    """Whether it was asked for before the latest message."""


class State(BaseModel):
    since: float | None = None
    language: str | None = None

    # The bot's present turn.
    heard: int = 0
    """The position after the latest customer message."""
    unread: bool = False
    idle: bool = True
    moves: int = 0
    spoke: bool = False
    finished: bool = False
    """Whether the model has had its say on this message."""
    tried: list[Wish] = Field(default_factory=list)
    left: bool = False
    """Whether this message began by calling a request off."""

    # The assistant's view of the dialogue. See `view.py`.
    start: int = 0
    aside: int | None = None
    hidden: list[int] = Field(default_factory=list)
    skipped: list[int] = Field(default_factory=list)
    inserted: list[tuple[int, dict[str, Any]]] = Field(default_factory=list)
    swaps: list[tuple[int, str, str]] = Field(default_factory=list)

    # The request in hand.
    confirming: Confirmation | None = None
    asking: Question | None = None
    running: Running | None = None
    goal: Wish | None = None
    """The call for whose sake a required one is being made."""
    queue: list[Wish] = Field(default_factory=list)
    """The same call for the other orders that the customer named."""
    owed: Wish | None = None
    """A call that succeeded, while nothing has been said about it."""
    dropped: Wish | None = None
    """A call just refused or declined, which a correction can bring back."""
    offer: tuple[str, str] | None = None
    """The sum that was asked for it and the one on record. Naming the second brings it back too."""
    declined: Wish | None = None
    """The last call that the customer said no to."""
    done: Wish | None = None
    """The last call that changed something."""
    done_at: int = 0
    pressed: str | None = None
    """The button of the last confirmation that got a yes."""
    known: dict[str, Any] = Field(default_factory=dict)
    """The arguments of the last call, for a request that only says "it"."""
    sums_from: int = 0
    """Sums of money named before this position have been dealt with."""
    asked: str | None = None
    """The template of a learned reply that asked for details, until the customer answers."""
    asked_at: int = 0
    prompts: int = 0
    """How many messages in a row were too short to act on."""
    handed_over: bool = False
