"""How a played conversation ended, and where it went wrong."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, get_args

from rasa_precedent.core.dialogue import Turn
from rasa_precedent.evaluation.replay.goal import Goal, statement
from rasa_precedent.guards.stalls import asks_for_details
from rasa_precedent.text.values import same

Ending = Literal["resolved", "wrong_deed", "handed_over", "stalled"]
ENDINGS: tuple[Ending, ...] = get_args(Ending)


class PlayedTurn(NamedTuple):
    turn: Turn
    asks: tuple[str, ...] = ()
    """The arguments that a reply asks for."""
    learned: bool = False
    """Whether it is a reply in the seller's words, and not a built-in sentence."""


class Check(NamedTuple):
    """A decision that a threshold could turn into a handoff, before the line at `position`."""

    position: int
    setting: str
    confidence: float


@dataclass(frozen=True)
class Conversation:
    goal: Goal
    lines: Sequence[PlayedTurn]
    handoff: str | None
    checks: Sequence[Check]

    @cached_property
    def turns(self) -> list[Turn]:
        return [line.turn for line in self.lines]

    @cached_property
    def ending(self) -> Ending:
        if self.handoff or any(map(self.goal.is_wrong_deed, self.turns)):
            return self.ending_if_stopped(len(self.turns))
        return "resolved" if self.goal.is_reached(self.turns) else "stalled"

    def ending_if_stopped(self, position: int) -> Ending:
        """How it would have ended with a handoff in place of that line."""
        return "wrong_deed" if any(map(self.goal.is_wrong_deed, self.turns[:position])) else "handed_over"

    @property
    def topic(self) -> str:
        return self.goal.record.topic or self.goal.last_call or "(no call)"

    @cached_property
    def faults(self) -> dict[int, str]:
        """What is wrong with a line, by its position, the first wrong step first. A resolved one has none."""
        if self.ending == "resolved":
            return {}
        faults = {at: fault for at in range(len(self.lines)) if (fault := self._fault(at))}
        if self.handoff:
            faults.setdefault(len(self.lines) - 1, "The conversation goes to a person here.")
        return faults or {self._last_turning(): "From here on, the bot does not get to what the agent did."}

    def _fault(self, position: int) -> str | None:
        goal, (turn, asks, learned) = self.goal, self.lines[position]
        if turn.role == "api":
            return None if goal.is_recorded(turn) else self._call_fault(turn)
        if learned and goal.answers and statement(turn.text) and not self._answers_something(position):
            return "This is not what the agent answered."
        if learned and goal.answers and asks_for_details(turn.text) and not goal.is_like_agents(turn.text):
            return "The agent answered without asking this."
        known = {name for call in goal.recorded_calls for name in call.args}
        if asks and known.isdisjoint(asks):
            return f"It asks for {', '.join(asks)}, which none of the agent's calls took."
        return None

    def _answers_something(self, position: int) -> bool:
        """Whether the bot's turn with that line gave an answer that was still owed."""
        messages = [at for at, turn in enumerate(self.turns) if turn.role == "customer"]
        start, end = max(at for at in messages if at < position), next((at for at in messages if at > position), None)
        return self.goal.answers_left(self.turns[:end]) != self.goal.answers_left(self.turns[:start])

    def _call_fault(self, call: Turn) -> str | None:
        namesakes = [own for own in self.goal.recorded_calls if own.name == call.name]
        if not namesakes:
            return None if self.goal.is_required(call) else "The agent made no such call."
        differences = sorted((list(_differences(call, own)) for own in namesakes), key=len)
        return f"The agent's call had {', '.join(differences[0])}."

    def _last_turning(self) -> int:
        """After the last call, which was right, the first reply that is unlike the agent's. Else the last line."""
        start = max((at for at, turn in enumerate(self.turns) if turn.role == "api"), default=0)
        replies = (at for at in range(start, len(self.lines)) if self.lines[at].learned)
        return next((at for at in replies if not self.goal.is_like_agents(self.turns[at].text)), len(self.lines) - 1)


def _differences(made: Turn, recorded: Turn) -> Iterator[str]:
    for name, value in recorded.args.items():
        if not same(value, made.args.get(name)):
            yield f"{name}={value}"
    yield from (f"no {name}" for name in made.args if name not in recorded.args)
