"""Plays the held-back dialogues to a new model, to learn how far it can be trusted."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from rasa_precedent.core.progress import progress
from rasa_precedent.engine.assistant import Assistant
from rasa_precedent.engine.calibration import Calibration, Curve
from rasa_precedent.engine.matching import same_step
from rasa_precedent.guards.limits import TooLarge
from rasa_precedent.models.chg.choice import SURE, Choice, Trial
from rasa_precedent.models.selector.agreement import overlap
from rasa_precedent.models.threads import one_thread
from rasa_precedent.privacy import Scrubbed

MOST_TRIALS = 600
SAME_WORDS, SAME_MEANING = 0.5, 0.6
"""A reply counts as right from this ROUGE-L, or this cosine, with the one that was sent."""


@one_thread()
def calibrate(assistant: Assistant, held_back: Sequence[Scrubbed]) -> Calibration:
    """`assistant` is not yet calibrated, so its confidences are raw scores."""
    calls: list[tuple[float, bool]] = []
    offered: list[tuple[float, str, str]] = []
    trials: list[Trial] = []
    choosing = assistant.generator is not None and not assistant.settings.always_generate
    for scrubbed in progress(held_back, "Calibrating"):
        dialogue = scrubbed.dialogue
        with suppress(TooLarge):
            for position, turn in enumerate(dialogue.turns):
                unanswered = turn.role == "customer" and (
                    not position or dialogue.turns[position - 1].role == "customer"
                )
                if unanswered:
                    continue
                step = assistant.deliberate(dialogue.before(position), leave_out=dialogue.id)
                if (decision := step.call(step.odds()[1])) and decision.call:
                    calls.append((decision.confidence, same_step(turn.to_json(), decision.to_json("")["next"])))
                if turn.role != "agent" or not scrubbed.usable[position] or (reply := step.replies.best) is None:
                    continue
                sent, agreement = scrubbed.texts[position], step.replies.agreement
                offered.append((agreement, reply.template, sent))
                if choosing and len(trials) < MOST_TRIALS and agreement < SURE and (written := step.draft()):
                    trials.append(Trial(sent, reply.template, agreement, written[0]))

    curve = Curve.fit([(score, _same_reply(assistant, reply, sent)) for score, reply, sent in offered])
    choice = Choice.fit([trial._replace(confidence=curve(trial.confidence)) for trial in trials])
    return replace(assistant.calibration, reply=curve, call=Curve.fit(calls), choice=choice)


def _same_reply(assistant: Assistant, reply: str, sent: str) -> bool:
    vector = assistant.sentences.vector
    return overlap(reply, sent) >= SAME_WORDS or float(vector(reply) @ vector(sent)) >= SAME_MEANING
