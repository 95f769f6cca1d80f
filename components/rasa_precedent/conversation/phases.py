"""Where a conversation stands, as a closed set of phases, and the one function that leads from each to the next."""

from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, Field

from rasa_precedent.core.request import Call


class PendingCall(BaseModel):
    """A call that the customer seems to want."""

    name: str
    args: dict[str, Any] = Field(default_factory=dict)

    class Config:
        allow_mutation = False

    @staticmethod
    def of(call: Call) -> "PendingCall":
        return PendingCall(name=call.name, args=dict(call.args))

    @property
    def call(self) -> Call:
        return Call(self.name, self.args)


class Idle(BaseModel):
    """Nothing is open."""

    kind: Literal["idle"] = "idle"


class Collecting(PendingCall):
    """The bot has asked for details. `name` is empty while it cannot tell for which call."""

    kind: Literal["collecting"] = "collecting"
    argument: str | None = None
    """The one that was asked for in built-in words."""
    question: str | None = None
    """The template of a learned question."""
    position: int = 0
    tries: int = 0


class Confirming(PendingCall):
    """A call has been put to the customer."""

    kind: Literal["confirming"] = "confirming"
    ticket: str
    button: str
    first_shown: float
    expires: float = 0
    position: int = 0
    """Of the agent turn that last showed it."""
    reminders: int = 0
    after_yes: bool = False
    """Whether it was shown in answer to a yes, a second copy of which may be on its way."""
    after_deed: bool = False
    """Whether that yes was to another call of the same message."""


class Running(PendingCall):
    """A call has its ticket, and its receipt is next."""

    kind: Literal["running"] = "running"
    ticket: str
    position: int
    """Where its receipt belongs in the dialogue."""
    late: bool = False
    """Whether it was asked for before the latest message."""
    goal: PendingCall | None = None
    """The call for whose sake this required one is made."""
    resume: Confirming | Collecting | None = None
    """The question that it interrupts."""


class Preparing(PendingCall):
    """A call whose required one has just succeeded, and which is to be taken further."""

    kind: Literal["preparing"] = "preparing"


class Reporting(PendingCall):
    """A call has succeeded, and nothing has been said about it."""

    kind: Literal["reporting"] = "reporting"
    resume: Confirming | Collecting | None = None


class AwaitingApproval(PendingCall):
    """A confirmed call waits for an agent. The bot answers other messages meanwhile."""

    kind: Literal["awaiting_approval"] = "awaiting_approval"
    ticket: str


class Stopped(PendingCall):
    """A call has just been declined or refused. A correction can bring it back."""

    kind: Literal["stopped"] = "stopped"
    offer: tuple[str, str] | None = None
    """The sum that was asked for and the one on record. Naming the second brings it back too."""


class HandedOver(BaseModel):
    """An agent has the conversation, and the bot is silent."""

    kind: Literal["handed_over"] = "handed_over"


Phase = Idle | Collecting | Confirming | Running | Preparing | Reporting | AwaitingApproval | Stopped | HandedOver


@dataclass(frozen=True)
class Asked:
    """The bot puts a question, or puts it again."""

    question: Collecting | Confirming


@dataclass(frozen=True)
class Started:
    """A call gets its ticket. `consent` says whether it needs the customer's yes."""

    call: Running | AwaitingApproval
    consent: bool


@dataclass(frozen=True)
class Returned:
    ok: bool


@dataclass(frozen=True)
class Told:
    """The customer has heard what was owed to them."""


@dataclass(frozen=True)
class Halted:
    call: Stopped


@dataclass(frozen=True)
class Dropped:
    """Whatever was open is let go."""


@dataclass(frozen=True)
class Transferred:
    """The conversation goes to an agent, or comes back."""

    to_agent: bool


Event = Asked | Started | Returned | Told | Halted | Dropped | Transferred


class IllegalEvent(RuntimeError):
    def __init__(self, phase: Phase, event: Event) -> None:
        super().__init__(f"{type(event).__name__} cannot follow the phase {phase.kind}.")


def open_question(phase: Phase) -> Confirming | Collecting | None:
    """The question that waits for the customer, also while a look-up interrupts it."""
    if isinstance(phase, Running | Reporting):
        return phase.resume
    return phase if isinstance(phase, Confirming | Collecting) else None


def transition(phase: Phase, event: Event) -> Phase:
    """The next phase. A call that needs consent starts only from its own confirmation."""
    match phase, event:
        case Running(), Returned(ok):
            assert isinstance(phase, Running)
            if phase.late or (phase.resume and not ok):
                return phase.resume or Idle()
            if not ok:
                return Stopped(**(phase.goal or PendingCall.of(phase.call)).dict())
            return (
                Preparing(**phase.goal.dict())
                if phase.goal
                else Reporting(name=phase.name, args=phase.args, resume=phase.resume)
            )
        case HandedOver(), Dropped():
            return phase
        case _, Dropped() | Transferred(False):
            return Idle()
        case Running(), _:
            pass
        case _, Transferred(True):
            return HandedOver()
        case _, Started(Running(late=True) as call, _):
            # An agent started it, or the customer confirmed it earlier. The ledger has checked which.
            question = open_question(phase)
            return call.copy(update={"resume": None if getattr(question, "ticket", None) == call.ticket else question})
        case HandedOver(), _:
            pass
        case Confirming(ticket=ticket, name=name), Started(call, _) if (call.ticket, call.name) == (ticket, name):
            return call
        case _, Started(Running() as call, False):
            question = open_question(phase)
            interrupts = isinstance(question, Confirming) or (
                question and question.argument and question.name != call.name
            )
            return call.copy(update={"resume": question if interrupts and not call.goal else None})
        case Reporting(resume=resume), Told():
            return resume or Idle()
        case _, Asked(question):
            return question
        case _, Halted(stopped):
            return stopped
    raise IllegalEvent(phase, event)
