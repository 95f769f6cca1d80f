"""The stage after the featurizer: the guards, the privacy judge, the intents and the selector's index."""

from collections.abc import Sequence
from pathlib import Path

from rasa_precedent.core.belief import Traces
from rasa_precedent.engine.archive import save_part
from rasa_precedent.engine.assistant import Assistant
from rasa_precedent.engine.protection import protect, reusable
from rasa_precedent.privacy import Scrubbed
from rasa_precedent.privacy.judge import SentenceJudge

MOST_TUNED_ON = 1000


def fit_index(assistant: Assistant, scrubbed: Sequence[Scrubbed], marked: Sequence[Scrubbed], traces: Traces) -> None:
    """`marked` are the same dialogues as `with_confirmations` gives them."""
    assistant.guards.learn(scrubbed)
    assistant.privacy.judge = SentenceJudge.fit(assistant.sentences, assistant.guards.told())
    assistant.guards.judge_all(assistant.privacy.judge)
    _add(assistant, marked, traces)
    every, held_back = len(marked) // MOST_TUNED_ON + 1, set(assistant.held_back)
    numbers = [number for number, own in enumerate(marked) if number % every == 0 or own.dialogue.id in held_back]
    tuned_on = reusable(assistant, [marked[number] for number in numbers])
    assistant.selector.tune(zip(tuned_on, map(traces.__getitem__, numbers), strict=True), held_back)


def extend_index(assistant: Assistant, scrubbed: Sequence[Scrubbed], marked: Sequence[Scrubbed]) -> None:
    """Takes in a few more dialogues, and fits nothing again."""
    if scrubbed:
        assistant.guards.learn(scrubbed)
        _add(assistant, marked, assistant.featurizer.trace(marked, assistant.privacy))


def _add(assistant: Assistant, marked: Sequence[Scrubbed], traces: Traces) -> None:
    assistant.selector.add(zip(marked, traces, strict=True))
    protect(assistant)
    assistant.note_calls(own.dialogue for own in marked)


def save_index(assistant: Assistant, folder: Path) -> None:
    for name in ("privacy", "selector", "guards", "intents"):
        if part := getattr(assistant, name):
            save_part(part, folder / name)
