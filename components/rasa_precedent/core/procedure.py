"""What past chats show of the order of calls."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Outlook:
    """Where a live dialogue is heading, by the procedures."""

    next_call: Mapping[str, float] = field(default_factory=dict)
    """For each call, the chance that it is the next one made. The rest is the chance that none is."""
    ahead: Mapping[str, float] = field(default_factory=dict)
    """For each call, the chance that it is still to come."""
    kinds: Mapping[str, float] = field(default_factory=dict)
    """The chance of each kind of request: a topic, or else the last call of such dialogues."""


@dataclass(frozen=True)
class ProcedureStep:
    call: str | None
    """None where the dialogues made no further call."""
    dialogues: int
    when: tuple[str, ...] = ()
    """The outcomes of the call before that lead here, such as `status=shipped`."""
    then: tuple["ProcedureStep", ...] = ()


@dataclass(frozen=True)
class Procedure:
    kind: str
    dialogues: int
    steps: tuple[ProcedureStep, ...]
    """The usual first calls, each with what follows it."""
