"""The generator's training examples, made one at a time."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from rasa_precedent.core.belief import Traces
from rasa_precedent.core.dialogue import Dialogue, Role
from rasa_precedent.core.precedent import Precedent
from rasa_precedent.core.prompt import Prompt, TrainingExample
from rasa_precedent.engine.tracking import RECENT_TURNS, masked
from rasa_precedent.models.selector.queries import Query, past_replies
from rasa_precedent.privacy import Scrubbed

if TYPE_CHECKING:
    from rasa_precedent.engine.assistant import Assistant


def reply_positions(own: Scrubbed) -> list[int]:
    """Where a dialogue has a reply that can be learned from."""
    turns = enumerate(own.dialogue.turns)
    return [at for at, turn in turns if turn.role == "agent" and own.usable[at] and own.texts[at].strip()]


class TrainingExamples(Sequence[TrainingExample]):
    """An example for each usable reply of the dialogues with those `numbers`. None sees itself or its future."""

    def __init__(
        self, assistant: "Assistant", dialogues: Sequence[Scrubbed], traces: Traces, numbers: Sequence[int]
    ) -> None:
        self._assistant, self._dialogues, self._traces = assistant, dialogues, traces
        self._places = [(number, position) for number in numbers for position in reply_positions(dialogues[number])]
        self._replay = lru_cache(maxsize=2048)(self._replayed)

    @classmethod
    def of(cls, assistant: "Assistant", dialogues: Sequence[Dialogue]) -> "TrainingExamples":
        """For any dialogues, whether the assistant has seen them or not."""
        scrubbed = [assistant.privacy.scrub(assistant.with_seller(dialogue)) for dialogue in dialogues]
        return cls(assistant, scrubbed, assistant.featurizer.trace(scrubbed, assistant.privacy), range(len(scrubbed)))

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [self[number] for number in range(len(self))[index]]
        number, position = self._places[index]
        turns, replies = self._replay(number)
        past, query = replies[position]
        selector, recent = self._assistant.selector, turns[:position][-RECENT_TURNS:]
        history = selector.precedents(past.seller)
        prompt = Prompt(
            past.seller, recent, selector.search(query), past.product, past.topic, past.dialogue, past.time, history
        )
        return TrainingExample(prompt, past.template)

    def _replayed(self, number: int) -> tuple[list[tuple[Role, str]], dict[int, tuple[Precedent, Query]]]:
        scrubbed = self._dialogues[number]
        turns, memory = [], self._assistant.privacy.memory(scrubbed.dialogue)
        for turn in scrubbed.dialogue.turns:
            memory = memory.read(turn)
            turns.append(masked(turn, memory))
        return turns, {pair[0].position: pair for pair in past_replies(scrubbed, self._traces[number])}
