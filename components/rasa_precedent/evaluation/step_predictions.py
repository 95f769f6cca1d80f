"""Asking a model for each step of finished dialogues."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from rasa_precedent.calls import rules
from rasa_precedent.core.call_rule import CallRule
from rasa_precedent.core.decision import Call, Decision
from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.core.progress import progress
from rasa_precedent.core.receipt import Receipt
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
    ruled: str | None = None
    """Why the rule of the predicted call needs a person for it, where it does."""
    same_answer: bool | None = None
    """Where both the bot and the agent replied in the seller's words, whether they said the same."""

    @cached_property
    def prediction(self) -> Json:
        return self.decision.to_json(f"{self.dialogue.id}#{self.position}")

    @property
    def acts(self) -> bool:
        return self.decision.kind != "listen"

    @property
    def handoff(self) -> str | None:
        """Why the step needs a person."""
        return self.decision.handoff or self.ruled

    @property
    def automated(self) -> bool:
        return self.acts and self.handoff is None

    @cached_property
    def grade(self) -> Grade:
        """A call is right or wrong."""
        gold, step = self.gold, self.prediction["next"]
        if same_step(gold, step):
            return "right"
        return grade_reply(gold["text"], step["text"]) if gold["role"] == step["role"] == "agent" else "wrong"


def grade_reply(sent: str, written: str) -> Grade:
    """A reply in the agent's words is still wrong if it gives another figure."""
    ours, theirs = set(_FIGURE.findall(written)), set(_FIGURE.findall(sent))
    likeness = rouge(sent, written)["rouge_l"]
    if likeness < PARTLY or (ours - theirs and theirs - ours):
        return "wrong"
    return "right" if likeness >= USABLE and ours <= theirs else "partly"


def predict_steps(assistant: "Assistant", dialogues: Sequence[Dialogue]) -> list[PredictedStep]:
    """Each step is predicted from what really came before it, so one mistake does not cause the next."""
    predicted = []
    for dialogue in map(assistant.with_seller, progress(dialogues, "Predicting steps")):
        templates = assistant.privacy.scrub(dialogue).texts
        for position, gold in steps(dialogue):
            so_far = dialogue.before(position)
            decision = _decide(assistant, so_far)
            ruled = decision.call and needs_person(decision.call, assistant.completed.rule(decision.call.name), so_far)
            same = None
            if gold["role"] == "agent" and (reply := decision.reply) and not reply.built_in:
                sent, vector = templates[position], assistant.sentences.vector
                cosine = float(vector(sent) @ vector(reply.template))
                same = assistant.selector.answers(dialogue.seller or "").would_do(reply.template, sent, cosine)
            predicted.append(PredictedStep(dialogue, position, gold, decision, ruled or None, same))
    return predicted


def needs_person(call: Call, rule: CallRule, dialogue: Dialogue) -> str | None:
    """`call_off` or `approval`, where the bot may not finish the call alone. A limit applies to the bound amount."""
    if rule.mode == "off":
        return "call_off"
    with suppress(PrecedentError):
        receipts = [Receipt.from_turn(turn) for turn in dialogue.turns if turn.role == "api"]
        call = rules.with_results(call, rule, receipts)
    return "approval" if rules.needs_approval(call, rule) else None


def _decide(assistant: "Assistant", dialogue: Dialogue) -> Decision:
    try:
        return assistant.decide(dialogue)
    except TooLarge:
        return Decision("reply", 0.0, handoff="too_large")
