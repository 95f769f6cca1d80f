"""What is worth reading after an evaluation: the worst mistakes, and the questions that have no good answer."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from itertools import takewhile
from typing import TYPE_CHECKING, NamedTuple

from rasa_precedent.core.precedent import Precedent
from rasa_precedent.engine.same_question import group_questions
from rasa_precedent.evaluation.metrics import rouge
from rasa_precedent.evaluation.step_predictions import PARTLY, PredictedStep
from rasa_precedent.text.tokens import SLOT, words

if TYPE_CHECKING:
    from rasa_precedent.engine.assistant import Assistant

_SHOWN = 20
_MOST_CLUSTERED = 3000


class Mistake(NamedTuple):
    step: PredictedStep
    times: int
    """How often the bot made this mistake."""
    source: Precedent | None


class Gap(NamedTuple):
    """Questions of one meaning, de-identified."""

    seller: str
    times: int
    questions: list[str]
    answer: str
    """What an agent said to the first of them."""
    dialogue: str


def worst_mistakes(assistant: "Assistant", steps: Sequence[PredictedStep]) -> list[Mistake]:
    """Wrong steps that would have reached the customer, the most confident first. Calls lead, with up to half."""
    groups: dict[tuple[object, ...], list[PredictedStep]] = defaultdict(list)
    wrong = (step for step in steps if step.automated and step.grade == "wrong" and step.gold["role"] != "listen")
    for step in sorted(wrong, key=lambda step: -step.decision.confidence):
        call, reply = step.decision.call, step.decision.reply
        groups[step.dialogue.seller, call and call.name, reply and reply.template, step.gold.get("name")].append(step)
    calls = [group for group in groups.values() if group[0].decision.call]
    replies = [group for group in groups.values() if not group[0].decision.call]
    chosen = (calls[: max(_SHOWN // 2, _SHOWN - len(replies))] + replies)[:_SHOWN]
    return [Mistake(group[0], len(group), _source(assistant, group[0])) for group in chosen]


def _source(assistant: "Assistant", step: PredictedStep) -> Precedent | None:
    if not (reply := step.decision.reply):
        return None
    own = [p for p in assistant.selector.precedents(step.dialogue.seller or "") if p.dialogue == reply.source]
    source = max(own, key=lambda precedent: rouge(precedent.template, reply.template)["rouge_l"], default=None)
    return source and replace(source, question=assistant.privacy.general_parts([source.question])[0])


def unanswered(assistant: "Assistant", steps: Sequence[PredictedStep]) -> list[Gap]:
    """Questions that were handed over, or for which no suggestion was even partly right, the most common first."""
    sellers: dict[str, list[PredictedStep]] = defaultdict(list)
    for step in filter(_lacks_answer, steps):
        sellers[step.dialogue.seller or ""].append(step)
    gaps = [gap for seller, own in sellers.items() for gap in _cluster(assistant, seller, own[:_MOST_CLUSTERED])]
    repeated = sum(gap.times > 1 for gap in gaps)
    return sorted(gaps, key=lambda gap: -gap.times)[: min(_SHOWN, max(repeated, _SHOWN // 2))]


def _lacks_answer(step: PredictedStep) -> bool:
    if step.gold["role"] != "agent" or step.dialogue.turns[step.position - 1].role != "customer":
        return False
    if step.decision.handoff in ("unsure", "off_topic", "no_reply", "no_history"):
        return True
    return all(rouge(step.gold["text"], reply.text)["rouge_l"] < PARTLY for reply in step.decision.suggestions)


def _question(assistant: "Assistant", step: PredictedStep) -> str:
    turns = step.dialogue.turns[: step.position]
    start = len(turns) - len(list(takewhile(lambda turn: turn.role == "customer", reversed(turns))))
    memory = reduce(lambda memory, turn: memory.read(turn), turns[:start], assistant.privacy.memory(step.dialogue))
    masked = []
    for turn in turns[start:]:
        memory = memory.read(turn)
        masked.append(memory.masked)
    return " ".join(masked)


def _cluster(assistant: "Assistant", seller: str, steps: list[PredictedStep]) -> list[Gap]:
    asked = [(step, _question(assistant, step)) for step in steps if step.decision.handoff != "too_large"]
    # "Yes", "thanks" or a bare order number is an answer to the agent, and no question.
    asked = [(step, question) for step, question in asked if _asks_something(question)]
    gaps = []
    for group in group_questions(assistant.sentences, [question for _, question in asked])[:_SHOWN]:
        step, wordings = asked[group[0]][0], list(dict.fromkeys(asked[member][1] for member in group))
        gaps.append(Gap(seller, len(group), wordings[:3], step.gold["text"], step.dialogue.id))
    return gaps


def _asks_something(question: str) -> bool:
    said = words(SLOT.sub(" ", question))
    return len(said) >= 6 or (len(said) >= 2 and question.rstrip().endswith(("?", "？")))
