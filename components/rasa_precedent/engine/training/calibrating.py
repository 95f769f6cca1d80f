"""Plays the held-back dialogues to a new model, to learn how far it can be trusted."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from rasa_precedent.core.progress import progress
from rasa_precedent.engine.assistant import Assistant
from rasa_precedent.engine.calibration import Calibration, CallConfidence, CallEvidence, Curve
from rasa_precedent.engine.deliberation import Deliberation
from rasa_precedent.engine.matching import same_step
from rasa_precedent.guards.limits import TooLarge
from rasa_precedent.models.chg.choice import SURE, Choice, Trial
from rasa_precedent.models.selector.agreement import overlap
from rasa_precedent.models.threads import one_thread
from rasa_precedent.privacy import Scrubbed

MOST_TRIALS = 600
SOON = 3
"""A call counts as right if it is among so many that came next."""
WORTH_A_CASE = 0.1
SAME_WORDS, SAME_MEANING = 0.5, 0.6
"""A reply counts as right from this ROUGE-L, or this cosine, with the one that was sent."""


@one_thread()
def calibrate(assistant: Assistant, held_back: Sequence[Scrubbed]) -> Calibration:
    """`assistant` is not yet calibrated, so its confidences are raw scores."""
    calls: list[tuple[str, CallEvidence, bool, float]] = []
    offered: list[tuple[float, bool]] = []
    trials: list[Trial] = []
    choosing = assistant.generator is not None and not assistant.settings.always_generate
    for scrubbed in progress(held_back, "Calibrating"):
        dialogue, cases = scrubbed.dialogue, []
        with suppress(TooLarge):
            for position, turn in enumerate(dialogue.turns):
                if turn.role == "customer" and (not position or dialogue.turns[position - 1].role == "customer"):
                    continue
                step = assistant.deliberate(dialogue.before(position), leave_out=dialogue.id)
                coming = [later.to_json() for later in dialogue.turns[position:] if later.role == "api"][:SOON]
                for option in step.plan.options[:2]:
                    request, evidence = option.request, option.evidence
                    if not request.missing and max(evidence.due * evidence.choice, evidence.next / 2) > WORTH_A_CASE:
                        made = {"role": "api", "name": request.name, "args": request.call.args}
                        cases.append((request.name, evidence, any(same_step(call, made) for call in coming)))
                if turn.role != "agent" or not scrubbed.usable[position] or (reply := step.replies.best) is None:
                    continue
                sent, agreement = scrubbed.texts[position], step.replies.agreement
                offered.append(
                    (agreement, _same_act(step, reply.template, sent) or _same_reply(assistant, reply.template, sent))
                )
                if choosing and len(trials) < MOST_TRIALS and agreement < SURE and (written := step.draft()):
                    trials.append(Trial(sent, reply.template, agreement, written[0]))
        # The steps of one dialogue that lead to one call are a single piece of evidence.
        counts = Counter(name for name, _, _ in cases)
        calls += [(*case, 1 / counts[case[0]]) for case in cases]

    curve = Curve.fit(offered)
    choice = Choice.fit([trial._replace(confidence=curve(trial.confidence)) for trial in trials])
    return Calibration(curve, CallConfidence.fit(calls), choice)


def _same_act(step: Deliberation, reply: str, sent: str) -> bool:
    """Whether both ask for the same argument, in whatever words."""
    return not set(step.asks(reply)).isdisjoint(step.asks(sent))


def _same_reply(assistant: Assistant, reply: str, sent: str) -> bool:
    vector = assistant.sentences.vector
    return overlap(reply, sent) >= SAME_WORDS or float(vector(reply) @ vector(sent)) >= SAME_MEANING
