"""Finds where agents put a call to the customer in their own words, before they made it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.models.request.value_forms import as_text, key_of, squash, typed_key
from rasa_precedent.privacy import Scrubbed
from rasa_precedent.text.tokens import words
from rasa_precedent.text.values import readings

HABITUAL = 0.6
"""The share of a call's uses before which agents must have restated it, for that to count as their confirmation."""
FEWEST_OPENINGS, TELLING = 10, 0.8
BARE_YES = 4
"""The most words of an answer that only agrees."""


def with_confirmations(dialogues: Sequence[Scrubbed]) -> list[Scrubbed]:
    """The dialogues with the agents' own confirmations marked as such."""
    found = [_restatements(own.dialogue) for own in dialogues]
    uses = Counter(turn.name for own in dialogues for turn in own.dialogue.turns if turn.role == "api")
    restated = Counter(name for own in found for name, _ in set(own.values()))
    habitual = [
        {at: name for at, (name, _) in places.items() if restated[name] >= HABITUAL * uses[name]} for places in found
    ]
    openings = _openings([own.dialogue for own in dialogues], habitual)
    marked = []
    for own, places in zip(dialogues, habitual, strict=True):
        turns, coming = list(own.dialogue.turns), ""
        for at, turn in reversed(list(enumerate(turns))):
            coming = turn.name if turn.role == "api" else coming
            if at in places or (turn.role == "agent" and _opening(turn) in openings):
                turns[at] = replace(turn, act="confirm", name=places.get(at, coming))
        marked.append(replace(own, dialogue=replace(own.dialogue, turns=tuple(turns))))
    return marked


def _opening(turn: Turn) -> tuple[str, ...]:
    return tuple(words(turn.text[:40])[:2])


def _openings(dialogues: Sequence[Dialogue], places: Sequence[Mapping[int, str]]) -> set[tuple[str, ...]]:
    """How confirmations begin and other replies do not. It finds those that the customer turned down."""
    every = Counter(_opening(turn) for dialogue in dialogues for turn in dialogue.turns if turn.role == "agent")
    own = Counter(_opening(dialogue.turns[at]) for dialogue, ats in zip(dialogues, places, strict=True) for at in ats)
    return {opening for opening, count in own.items() if count >= max(FEWEST_OPENINGS, TELLING * every[opening])}


def gives(dialogue: Dialogue, turn: Turn, call: Turn) -> list[str]:
    """The arguments whose values a message holds."""
    today = dialogue.started_at and dialogue.started_at.date()
    typed, text = {typed_key(one.value) for one in readings(turn.text, today)}, squash(turn.text)
    keys = {name: key_of(as_text(value)) for name, value in call.args.items()}
    return [name for name, key in keys.items() if key in typed or (len(key) > 2 and key in text)]


def _restatements(dialogue: Dialogue) -> dict[int, tuple[str, int]]:
    """The replies that put a call to the customer just before it was made, each with the call's name and position."""
    turns = dialogue.turns
    found: dict[int, tuple[str, int]] = {}
    for position, call in enumerate(turns):
        chain, at = [], position - 2
        while (
            call.args and at > 0 and [turn.role for turn in turns[at - 1 : at + 2]] == ["customer", "agent", "customer"]
        ):
            if not (shown := gives(dialogue, turns[at], call)):
                break
            chain.append((at, len(shown)))
            at -= 2
        # The first puts most of the call, and those after it what the customer corrected.
        while chain and chain[-1][1] < max(len(call.args) / 2.5, min(len(call.args), 2)):
            chain.pop()
        found |= {at: (call.name, position) for at, _ in chain}
        if not chain and _is_bare_check(dialogue, position):
            found[position - 2] = call.name, position
    return found


def _is_bare_check(dialogue: Dialogue, position: int) -> bool:
    """Whether a call came straight after "shall I?" and a word or two, with all its arguments given before that."""
    turns, call = dialogue.turns, dialogue.turns[position]
    if not call.args or position < 3 or [turn.role for turn in turns[position - 2 : position]] != ["agent", "customer"]:
        return False
    question, answer = turns[position - 2 : position]
    if not question.text.endswith(("?", "？")) or len(words(answer.text)) > BARE_YES or gives(dialogue, answer, call):
        return False
    earlier = (turn for turn in turns[: position - 2] if turn.role == "customer")
    return {name for turn in earlier for name in gives(dialogue, turn, call)} == call.args.keys()
