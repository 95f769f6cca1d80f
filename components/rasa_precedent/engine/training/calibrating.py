"""Plays the held-back dialogues to a new model, to learn how far it can be trusted."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from rasa_precedent.core.dialogue import Turn
from rasa_precedent.core.progress import progress
from rasa_precedent.engine.assistant import Assistant
from rasa_precedent.engine.calibration import Calibration, CallConfidence, CallEvidence
from rasa_precedent.engine.deliberation import Deliberation
from rasa_precedent.engine.matching import same_step
from rasa_precedent.guards.limits import TooLarge
from rasa_precedent.models.threads import one_thread
from rasa_precedent.privacy import Scrubbed

SOON = 3
"""A call counts as right if it is among so many that came next."""
WORTH_A_CASE = 0.1
FEWEST_REQUESTS, REQUESTS_MISSED, SURELY_REQUEST = 20, 0.02, 0.6
"""The bar for a request is set to miss few of those held back. It is capped, as they may be worded like the rest."""


@one_thread()
def calibrate(assistant: Assistant, held_back: Sequence[Scrubbed]) -> Calibration:
    """`assistant` is not yet calibrated, so its confidences are raw scores."""
    assistant.calibration = Calibration(by_procedure=_procedures_share(assistant, held_back))
    calls: list[tuple[str, CallEvidence, bool, float]] = []
    requests: list[float] = []
    for scrubbed in progress(held_back, "Calibrating"):
        dialogue = scrubbed.dialogue
        cases: list[tuple[str, CallEvidence, bool]] = []
        with suppress(TooLarge):
            for position, turn in enumerate(dialogue.turns):
                if turn.role == "customer" and (not position or dialogue.turns[position - 1].role == "customer"):
                    continue
                step = assistant.deliberate(dialogue.before(position), leave_out=dialogue.id)
                cases += _call_cases(step, dialogue.turns[position:])
                if step.message.is_new_matter and not step.answering.is_answer(scrubbed.texts[position]):
                    requests.append(step.answering.chance_of_request)
        # The steps of one dialogue that lead to one call are a single piece of evidence.
        counts = Counter(name for name, _, _ in cases)
        calls += [(*case, 1 / counts[case[0]]) for case in cases]

    fitted = replace(assistant.calibration, calls=CallConfidence.fit(calls))
    if len(requests) < FEWEST_REQUESTS:
        return fitted
    return replace(fitted, least_request=min(float(np.quantile(requests, REQUESTS_MISSED)), SURELY_REQUEST))


def _procedures_share(assistant: Assistant, held_back: Sequence[Scrubbed]) -> float:
    """The mix of the procedures and the network that best foresees which call is made, just before it is."""
    pairs = [(0.9, 0.1), (0.1, 0.9)]
    for dialogue in (own.dialogue for own in held_back):
        with suppress(TooLarge):
            for position, turn in enumerate(dialogue.turns):
                if turn.role == "api":
                    belief = assistant.deliberate(dialogue.before(position)).belief
                    pairs.append((belief.coming.get(turn.name, 0.0), belief.outlook.next_call.get(turn.name, 0.0)))
    return max(
        np.linspace(0.1, 0.9, 9).tolist(), key=lambda share: np.log(np.dot(pairs, (1 - share, share)) + 1e-3).sum()
    )


def _call_cases(step: Deliberation, rest: Sequence[Turn]) -> Iterator[tuple[str, CallEvidence, bool]]:
    """The calls that the bot might make now, and whether agents did. What the customer changes later is no error."""
    coming = [(at, turn) for at, turn in enumerate(rest) if turn.role == "api"][:SOON]
    for option in step.plan.options[:2]:
        request, evidence = option.request, option.evidence
        if request.missing or max(evidence.due * evidence.choice, evidence.next / 2) < WORTH_A_CASE:
            continue
        made = {"role": "api", "name": request.name, "args": request.call.args}
        right = any(same_step(turn.to_json(), made) for _, turn in coming)
        at, later = next(((at, turn) for at, turn in coming if turn.name == request.name), (0, None))
        changed = later and len(later.args) > 1 and any(turn.role == "customer" for turn in rest[:at])
        if right or not changed:
            yield request.name, evidence, right
