"""What the customer wants, as it stands after a turn."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple


@dataclass(frozen=True)
class Call:
    """A call as predicted. `missing` names arguments that it always takes and that nobody has given yet."""

    name: str
    args: Mapping[str, Any] = field(default_factory=dict)
    missing: tuple[str, ...] = ()


class ArgumentValue(NamedTuple):
    value: Any
    certainty: float
    source: int | None = None
    """The position of the turn that gave it. None for a value that agents supply unasked."""


class Signature(NamedTuple):
    args: tuple[str, ...]
    required: tuple[str, ...]


@dataclass(frozen=True)
class Request:
    """A call in view, with the arguments that are known."""

    name: str
    arguments: Mapping[str, ArgumentValue] = field(default_factory=dict)
    missing: tuple[str, ...] = ()
    """Arguments that the call needs and that nobody has given."""
    expected: tuple[str, ...] = ()
    """Optional arguments that agents would still ask for."""
    certainty: float = 1.0
    """That of the least certain argument, were the call made now."""
    by_agents: tuple[str, ...] = ()
    """Arguments that agents choose themselves, and that a customer is never asked for."""

    @property
    def call(self) -> Call:
        return Call(self.name, {name: known.value for name, known in self.arguments.items()}, self.missing)
