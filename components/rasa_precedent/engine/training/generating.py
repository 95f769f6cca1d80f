"""Whether a hybrid model gets a generator, and when its drafts are sent."""

import logging
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from rasa_precedent.engine.assistant import Assistant
from rasa_precedent.engine.training.examples import reply_positions
from rasa_precedent.guards.limits import TooLarge
from rasa_precedent.models.chg.choice import FEWEST_CHANGES, SURE, Choice, Trial
from rasa_precedent.models.selector.agreement import word_string
from rasa_precedent.models.threads import one_thread
from rasa_precedent.privacy import Scrubbed

logger = logging.getLogger(__name__)

LEAST_NEW = 0.25
"""The share of replies in new words below which retrieval leaves a generator too little to gain."""
MOST_TRIALS = 500


def leave_out_if_needless(assistant: Assistant, dialogues: Sequence[Scrubbed], held_back: Collection[str]) -> None:
    """Before the generator is trained. The share of wordings that were used once is the chance of a new one."""
    if assistant.generator is None or assistant.settings.always_generate:
        return
    uses = Counter(
        (own.dialogue.seller, word_string(own.texts[position]))
        for own in dialogues
        for position in reply_positions(own)
    )
    new = sum(count == 1 for count in uses.values()) / max(uses.total(), 1)
    held = sum(len(reply_positions(own)) for own in dialogues if own.dialogue.id in held_back)
    if new < LEAST_NEW:
        _leave_out(assistant, f"{1 - new:.0%} of the replies repeat another word for word, so retrieval has them")
    elif held * new < FEWEST_CHANGES:
        _leave_out(assistant, "there are too few dialogues to show that it writes better replies than retrieval finds")


@one_thread()
def fit_choice(assistant: Assistant, held_back: Sequence[Scrubbed]) -> None:
    """After the generator is trained and the rest is calibrated."""
    if assistant.generator is None or assistant.settings.always_generate:
        return
    choice = Choice.fit(list(islice(_trials(assistant, held_back), MOST_TRIALS)))
    assistant.calibration = replace(assistant.calibration, choice=choice)
    if choice == Choice():
        _leave_out(assistant, "on held-back dialogues it wrote no better replies than retrieval found")


def _trials(assistant: Assistant, held_back: Sequence[Scrubbed]) -> Iterator[Trial]:
    for own in held_back:
        with suppress(TooLarge):
            for position, turn in enumerate(own.dialogue.turns):
                if turn.role == "agent" and turn.by != "bot":
                    step = assistant.deliberate(own.dialogue.before(position), leave_out=own.dialogue.id)
                    decision = step.decide(suggest=False)
                    old = step.drafting.retrieved(decision)
                    if old and old.confidence < SURE and not step.message.answer:
                        # Where no draft would be used, the trial counts for neither.
                        new, score = step.drafting.best(decision) or (old, 0.0)
                        yield Trial(turn.text, old.text, old.confidence, new.text, score)


def _leave_out(assistant: Assistant, reason: str) -> None:
    assistant.generator = None
    logger.info("The model has no generator: %s. CHGPolicy always trains one.", reason)
