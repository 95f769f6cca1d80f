"""Keeps up with live dialogues one turn at a time."""

from collections import OrderedDict
from dataclasses import dataclass
from datetime import date

import numpy as np

from rasa_precedent.core.belief import Belief
from rasa_precedent.core.dialogue import Dialogue, Role, Turn
from rasa_precedent.models.protocols import Featurizer
from rasa_precedent.models.selector.queries import CustomerQuestion
from rasa_precedent.privacy import Memory, Privacy

CACHED_TURNS = 4096
RECENT_TURNS = 32


def masked(turn: Turn, memory: Memory) -> tuple[Role, str]:
    """A turn as the generator reads it. `memory` has just read it."""
    return turn.role, turn.name if turn.role == "api" else memory.masked


@dataclass(frozen=True, eq=False)
class Track:
    """All that is known after one turn of a dialogue."""

    belief: Belief
    memory: Memory
    question: CustomerQuestion
    recent: tuple[tuple[Role, str], ...] = ()


class Tracker:
    """Caches tracks by what was said, not by conversation, so that any worker can pick up any dialogue."""

    def __init__(self, featurizer: Featurizer, privacy: Privacy) -> None:
        self._featurizer, self._privacy = featurizer, privacy
        self._tracks: OrderedDict[int, Track] = OrderedDict()

    def track(self, dialogue: Dialogue) -> Track:
        today = dialogue.started_at.date() if dialogue.started_at else date.today()
        keys = [hash((dialogue.seller, dialogue.customer_name, dialogue.agent_name, today))]
        for turn in dialogue.turns:
            keys.append(hash((keys[-1], turn.key)))
        known = next((count for count in range(len(keys) - 1, 0, -1) if keys[count] in self._tracks), 0)
        track = self._keep(keys[known], self._tracks.get(keys[known]) or self._start(dialogue, today))
        for key, turn in zip(keys[known + 1 :], dialogue.turns[known:], strict=True):
            memory = track.memory.read(turn)
            belief = self._featurizer.advance(track.belief, turn, memory)
            recent = (*track.recent[1 - RECENT_TURNS :], masked(turn, memory))
            question = track.question.after(turn, belief.sentence, memory.masked)
            track = self._keep(key, Track(belief, memory, question, recent))
        return track

    def _start(self, dialogue: Dialogue, today: date) -> Track:
        belief = self._featurizer.start(today)
        return Track(belief, self._privacy.memory(dialogue), CustomerQuestion(np.zeros_like(belief.sentence)))

    def _keep(self, key: int, track: Track) -> Track:
        self._tracks[key] = track
        self._tracks.move_to_end(key)
        if len(self._tracks) > CACHED_TURNS:
            self._tracks.popitem(last=False)
        return track
