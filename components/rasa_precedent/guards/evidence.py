"""The calls of a live conversation, and which order each is about."""

import json
import re
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from rasa_precedent.core.dialogue import Turn
from rasa_precedent.guards.call_outcomes import Outcome, outcome_of
from rasa_precedent.guards.known_calls import KnownCalls
from rasa_precedent.lang import joined_pattern
from rasa_precedent.text.identifiers import CODE
from rasa_precedent.text.tokens import folded
from rasa_precedent.text.values import canonical, find_values

LOOK_BACK = 60
"""How many turns back a call still backs a claim. It keeps the cost of a step the same however long the dialogue."""

_THREE_DIGITS = re.compile(r"(?:\D*\d){3}")
_CALLED_AN_ORDER = joined_pattern("calls.before_order_id", whole=False)


class MadeCall(NamedTuple):
    position: int
    outcome: Outcome
    about: frozenset[str]
    """Its subject, or where that is not known, the arguments that have the form of an id."""
    mentions: frozenset[str]
    """Those, and the ids in its other arguments and its result."""


class IdMention(NamedTuple):
    id: str
    called_an_order: bool


@lru_cache(maxsize=2048)
def ids_in(text: str) -> tuple[IdMention, ...]:
    low = folded(text)
    codes = [code.span() for code in CODE.finditer(low) if _THREE_DIGITS.match(code[0])]
    others = [value for value in find_values(low) if value.kind in ("money", "date", "time", "email")] if codes else []
    taken = {place for other in others for place in range(other.start, other.end)}
    return tuple(
        IdMention(low[start:end], bool(_CALLED_AN_ORDER.search(low[max(0, start - 24) : start])))
        for start, end in codes
        if low[end : end + 1] != "%" and not taken.issuperset(range(start, end))
    )


class Evidence:
    """What has really happened in a conversation. Nothing is worked out until a claim asks for it."""

    def __init__(self, turns: Sequence[Turn], known: KnownCalls) -> None:
        self._known = known
        self._turns = turns[-LOOK_BACK:]

    @cached_property
    def calls(self) -> list[MadeCall]:
        """Latest first."""
        made = [
            MadeCall(position, *self._analysis(turn)) for position, turn in enumerate(self._turns) if turn.role == "api"
        ]
        return made[::-1]

    def about(self, named: Sequence[IdMention]) -> list[MadeCall]:
        """The latest call of each name that concerns the order in question: the one named, else the one last raised."""
        latest: dict[str, MadeCall] = {}
        for call in self.calls:
            if call.outcome.name not in latest and self._concerns(call, named):
                latest[call.outcome.name] = call
        return list(latest.values())

    def spoilt(self, call: MadeCall) -> bool:
        """Whether another change failed in the same run of calls, so that the whole cannot be reported as done."""
        return any(
            other.outcome.ending == "failed"
            and other.outcome.name != call.outcome.name
            and not self._known.is_lookup(other.outcome.name)
            and not _rivals(other.about, call)
            and all(turn.role == "api" for turn in self._turns[slice(*sorted((call.position, other.position)))])
            for other in self.calls
        )

    def _analysis(self, call: Turn) -> tuple[Outcome, frozenset[str], frozenset[str]]:
        return _analysed(call.key, self._known.subject(call.name))

    def _concerns(self, call: MadeCall, named: Sequence[IdMention]) -> bool:
        if not call.about:
            return True
        if any(_is_rival(mention, call) for mention in named):
            return False
        if any(mention.id in call.mentions for mention in named):
            return True
        for turn in reversed(self._turns[call.position + 1 :]):
            raised = ids_in(turn.text) if turn.role == "customer" else ()
            if turn.role == "api":
                raised = tuple(IdMention(value, False) for value in self._analysis(turn)[1])
            if any(mention.id in call.about for mention in raised):
                return True
            if any(_is_rival(mention, call) for mention in raised):
                return False
        return True


def _is_rival(mention: IdMention, call: MadeCall) -> bool:
    """Whether an id stands for another thing of the kind that the call was about."""
    return mention.id not in call.mentions and (mention.called_an_order or _rivals([mention.id], call))


def _rivals(values: Iterable[str], call: MadeCall) -> bool:
    return any(value not in call.mentions and _shape(value) == _shape(own) for value in values for own in call.about)


def _shape(value: str) -> str:
    return re.sub(r"\d", "9", re.sub("[a-z]", "a", value))


@lru_cache(maxsize=1024)
def _analysed(key: str, subject: tuple[str, ...]) -> tuple[Outcome, frozenset[str], frozenset[str]]:
    turn = Turn(**json.loads(key))
    if values := [str(turn.args[name]) for name in subject if turn.args.get(name) is not None]:
        about = {ids_in(value)[0].id if ids_in(value) else canonical(value, "id") for value in values}
    else:
        values = [value for value in map(str, turn.args.values()) if len(value.split()) == 1]
        about = {mention.id for value in values for mention in ids_in(value)}
    return outcome_of(turn), frozenset(about), frozenset({*about, *CODE.findall(folded(key))})
