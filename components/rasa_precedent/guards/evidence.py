"""The calls of a live conversation, and which order each is about."""

import json
import re
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from rasa_precedent.core.dialogue import Turn
from rasa_precedent.guards.acts import is_lookup
from rasa_precedent.guards.call_outcomes import Outcome, outcome_of

LOOK_BACK = 60
"""How many turns back a call still backs a claim. It keeps the cost of a step the same however long the dialogue."""

_ID = re.compile(
    r"(?<![a-z0-9$€£¥￥@_-])(?<!\d[.,:])(?=(?:[a-z-]{0,12}\d){3})[a-z0-9]+(?:-[a-z0-9]+)*(?![a-z0-9@%元_-]|[.,:]\d| 元)"
)
_DATE = re.compile(r"\d{4}-\d\d-\d\d|\d\d?-\d\d?-\d{4}")
_CALLED_AN_ORDER = re.compile(r"(?:order|booking|reservation|订单|单号)[^\d,.!?，。]{0,12}$")


class Made(NamedTuple):
    position: int
    outcome: Outcome
    about: frozenset[str]
    """The ids in its arguments."""
    mentions: frozenset[str]
    """Those, and the ids in its result."""


class IdMention(NamedTuple):
    id: str
    called_an_order: bool


@lru_cache(maxsize=2048)
def ids_in(text: str) -> tuple[IdMention, ...]:
    low = text.lower()
    return tuple(
        IdMention(match[0], bool(_CALLED_AN_ORDER.search(low[max(0, match.start() - 24) : match.start()])))
        for match in _ID.finditer(low)
        if not _DATE.fullmatch(match[0])
    )


class Evidence:
    """What has really happened in a conversation. Nothing is worked out until a claim asks for it."""

    def __init__(self, turns: Sequence[Turn]) -> None:
        self._turns = turns[-LOOK_BACK:]

    @cached_property
    def calls(self) -> list[Made]:
        """Latest first."""
        made = [Made(position, *_analysed(turn.key)) for position, turn in enumerate(self._turns) if turn.role == "api"]
        return made[::-1]

    def about(self, named: Sequence[IdMention]) -> list[Made]:
        """The latest call of each name that concerns the order in question: the one named, else the one last raised."""
        latest: dict[str, Made] = {}
        for call in self.calls:
            if call.outcome.name not in latest and self._concerns(call, named):
                latest[call.outcome.name] = call
        return list(latest.values())

    def spoilt(self, call: Made) -> bool:
        """Whether another change failed in the same run of calls, so that the whole cannot be reported as done."""
        return any(
            other.outcome.ending == "failed"
            and other.outcome.name != call.outcome.name
            and not is_lookup(other.outcome.name)
            and not _rivals(other.about, call)
            and all(turn.role == "api" for turn in self._turns[slice(*sorted((call.position, other.position)))])
            for other in self.calls
        )

    def _concerns(self, call: Made, named: Sequence[IdMention]) -> bool:
        if not call.about:
            return True
        if any(_is_rival(mention, call) for mention in named):
            return False
        if any(mention.id in call.mentions for mention in named):
            return True
        for turn in reversed(self._turns[call.position + 1 :]):
            raised = ids_in(turn.text) if turn.role == "customer" else ()
            if turn.role == "api":
                raised = tuple(IdMention(value, False) for value in _analysed(turn.key)[1])
            if any(mention.id in call.about for mention in raised):
                return True
            if any(_is_rival(mention, call) for mention in raised):
                return False
        return True


def _is_rival(mention: IdMention, call: Made) -> bool:
    """Whether an id stands for another thing of the kind that the call was about."""
    return mention.id not in call.mentions and (mention.called_an_order or _rivals([mention.id], call))


def _rivals(ids: Iterable[str], call: Made) -> bool:
    return any(value not in call.mentions and _shape(value) == _shape(own) for value in ids for own in call.about)


def _shape(value: str) -> str:
    return re.sub(r"\d", "9", re.sub("[a-z]", "a", value))


@lru_cache(maxsize=1024)
def _analysed(key: str) -> tuple[Outcome, frozenset[str], frozenset[str]]:
    turn = Turn(**json.loads(key))
    about = frozenset(
        mention.id for value in turn.args.values() for mention in ids_in(str(value)) if len(str(value).split()) == 1
    )
    return outcome_of(turn), about, frozenset(match[0] for match in _ID.finditer(key.lower()))
