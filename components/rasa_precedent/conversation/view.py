"""The dialogue as the assistant sees it.

Transcripts hold no confirmations, refusals or abandoned requests, and a network that is shown them is far from
anything it was trained on. So the view leaves out:

- `hidden`: built-in sentences, and bare answers to them;
- `skipped`: side questions that have been dealt with, and what was said about a value since corrected;
- everything before `start`, where a request was given up, or before `aside`, while a side question is answered.

`swaps` put a corrected value where the wrong one was typed. `inserted` turns go before the turn at their position.
"""

import re
from dataclasses import replace

from rasa_precedent.conversation.state import State
from rasa_precedent.core.dialogue import Dialogue, Turn


def assistant_view(dialogue: Dialogue, state: State) -> Dialogue:
    start = state.start if state.aside is None else state.aside
    inserted = [(position, Turn(**turn)) for position, turn in state.inserted if position > start]
    return _view(dialogue, start, {*state.hidden, *state.skipped}, inserted, state.swaps)


def agent_view(dialogue: Dialogue, state: State) -> Dialogue:
    """For suggestions to an agent, who may be answering just what the bot passed over."""
    inserted = [(position, Turn(**turn)) for position, turn in state.inserted if turn["role"] == "api"]
    return _view(dialogue, 0, set(state.hidden), inserted, [])


def _view(
    dialogue: Dialogue,
    start: int,
    left_out: set[int],
    inserted: list[tuple[int, Turn]],
    swaps: list[tuple[int, str, str]],
) -> Dialogue:
    if not (start or left_out or inserted or swaps):
        return dialogue
    turns = list(dialogue.turns)
    for before, old, new in swaps:
        for position in range(start, min(before, len(turns))):
            turns[position] = _swapped(turns[position], old, new)
    placed = [(position, turn) for position, turn in enumerate(turns[start:], start) if position not in left_out]
    return replace(dialogue, turns=tuple(turn for _, turn in sorted(inserted + placed, key=lambda pair: pair[0])))


def _swapped(turn: Turn, old: str, new: str) -> Turn:
    if old not in turn.text:
        return turn
    return replace(turn, text=re.sub(rf"(?<![A-Za-z0-9]){re.escape(old)}(?![A-Za-z0-9])", lambda _: new, turn.text))
