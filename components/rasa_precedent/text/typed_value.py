"""One reading of a part of a text."""

from datetime import date, time
from decimal import Decimal
from typing import Literal, NamedTuple, get_args

Kind = Literal["email", "link", "money", "date", "time", "phone", "id", "number"]
KINDS: tuple[Kind, ...] = get_args(Kind)
"""Of two readings of the same words, the kind that comes first here is the better."""

Value = Decimal | date | time | str


class TypedValue(NamedTuple):
    kind: Kind
    start: int
    end: int
    value: Value
    """A `Decimal` for money and numbers, a `date`, a `time`, and otherwise text."""
    how: str
    """The rule that read it, such as "bare_hour_pm". It is the same in every language, and models learn from it."""
    sure: bool = True
    """False where the words more often mean something else, as with "7" for a time."""
