"""Asking a model for each step of finished dialogues."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from rasa_precedent.core.decision import Decision
from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.core.progress import progress
from rasa_precedent.engine.matching import Json, same_step
from rasa_precedent.evaluation.metrics import USABLE, rouge, steps
from rasa_precedent.guards.limits import TooLarge

if TYPE_CHECKING:
    from rasa_precedent.engine.assistant import Assistant

Grade = Literal["right", "partly", "wrong"]

PARTLY = 0.35
"""The ROUGE-L from which a reply counts as partly right."""

_FIGURE = re.compile(r"\d+(?:[.,:]\d+)*")


@dataclass(frozen=True)
class PredictedStep:
    """What the agent did at one point, and what the bot would have done."""

    dialogue: Dialogue
    position: int
    gold: Json
    decision: Decision

    @cached_property
    def prediction(self) -> Json:
        return self.decision.to_json(f"{self.dialogue.id}#{self.position}")

    @property
    def acts(self) -> bool:
        return self.decision.kind != "listen"

    @property
    def automated(self) -> bool:
        return self.acts and self.decision.handoff is None

    @cached_property
    def grade(self) -> Grade:
        """A call is right or wrong. A reply in the agent's words is still wrong if it gives another figure."""
        gold, step = self.gold, self.prediction["next"]
        if same_step(gold, step):
            return "right"
        if not gold["role"] == step["role"] == "agent":
            return "wrong"
        ours, theirs = (set(_FIGURE.findall(turn["text"])) for turn in (step, gold))
        likeness = rouge(gold["text"], step["text"])["rouge_l"]
        if likeness < PARTLY or (ours - theirs and theirs - ours):
            return "wrong"
        return "right" if likeness >= USABLE and ours <= theirs else "partly"


def replay(assistant: "Assistant", dialogues: Sequence[Dialogue]) -> list[PredictedStep]:
    """Each step is predicted from what really came before it, so one mistake does not cause the next."""
    return [
        PredictedStep(dialogue, position, gold, _decide(assistant, dialogue.before(position)))
        for dialogue in map(assistant.with_seller, progress(dialogues, "Replaying dialogues"))
        for position, gold in steps(dialogue)
    ]


def _decide(assistant: "Assistant", dialogue: Dialogue) -> Decision:
    try:
        return assistant.decide(dialogue)
    except TooLarge:
        return Decision("reply", 0.0, handoff="too_large")
