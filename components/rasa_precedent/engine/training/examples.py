"""The generator's training examples, made one at a time."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from rasa_precedent.core.belief import Traces
from rasa_precedent.core.dialogue import Dialogue, Role, Turn
from rasa_precedent.core.precedent import Precedent
from rasa_precedent.core.prompt import REQUEST_SLOT, Prompt, TrainingExample
from rasa_precedent.core.request import Request
from rasa_precedent.engine.live_values import restated, with_conversation
from rasa_precedent.engine.tracking import RECENT_TURNS, masked
from rasa_precedent.engine.training.confirmations import with_confirmations
from rasa_precedent.guards.limits import TooLarge
from rasa_precedent.models.selector.queries import Query, past_replies
from rasa_precedent.privacy import Memory, Scrubbed

if TYPE_CHECKING:
    from rasa_precedent.engine.assistant import Assistant


def reply_positions(own: Scrubbed) -> list[int]:
    """Where a dialogue has a reply that can be learned from."""
    turns = enumerate(own.dialogue.turns)
    return [at for at, turn in turns if turn.role == "agent" and own.usable[at] and own.texts[at].strip()]


class _Replay(NamedTuple):
    dialogue: Dialogue
    """With no confirmation marked, as a live one has none of an agent's."""
    turns: list[tuple[Role, str]]
    memories: list[Memory]
    """Before each turn."""
    replies: dict[int, tuple[Precedent, Query]]


class TrainingExamples(Sequence[TrainingExample]):
    """An example for each usable reply of the dialogues with those `numbers`. None sees itself or its future.

    The dialogues are as `with_confirmations` marks them. A confirmation is learned with slots for the request.
    """

    def __init__(
        self, assistant: "Assistant", dialogues: Sequence[Scrubbed], traces: Traces, numbers: Sequence[int]
    ) -> None:
        self._assistant, self._traces = assistant, traces
        self._dialogues = {number: _with_whole_confirmations(dialogues[number]) for number in numbers}
        self._places = [(number, at) for number, own in self._dialogues.items() for at in reply_positions(own)]
        self._replay = lru_cache(maxsize=16)(self._replayed)

    @classmethod
    def of(cls, assistant: "Assistant", dialogues: Sequence[Dialogue]) -> "TrainingExamples":
        """For any dialogues, whether the assistant has seen them or not."""
        scrubbed = with_confirmations([assistant.privacy.scrub(assistant.with_seller(own)) for own in dialogues])
        return cls(assistant, scrubbed, assistant.featurizer.trace(scrubbed, assistant.privacy), range(len(scrubbed)))

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return [self[number] for number in range(len(self))[index]]
        number, position = self._places[index]
        dialogue, turns, memories, replies = self._replay(number)
        past, query = replies[position]
        selector, recent = self._assistant.selector, turns[:position][-RECENT_TURNS:]
        history = selector.precedents(past.seller)
        prompt = Prompt(
            past.seller, recent, selector.search(query), past.product, past.topic, past.dialogue, past.time, history
        )
        so_far = dialogue.before(position)
        request = self._request(so_far)
        prompt = with_conversation(prompt, so_far, memories[position], request)
        if past.confirms and request and prompt.values:
            template = restated(dialogue.turns[position].text, request, prompt.values, so_far)
            if REQUEST_SLOT in template:
                return TrainingExample(prompt, template)
        return TrainingExample(prompt, past.template)

    def _request(self, so_far: Dialogue) -> Request | None:
        with suppress(TooLarge):
            if self._assistant.seller_calls.get(so_far.seller or ""):
                option = self._assistant.deliberate(so_far).plan.best
                return option.request if option else None
        return None

    def _replayed(self, number: int) -> _Replay:
        own = self._dialogues[number]
        plain = tuple(replace(turn, act=None, name="") if _confirms(turn) else turn for turn in own.dialogue.turns)
        turns, memories = [], [self._assistant.privacy.memory(own.dialogue)]
        for turn in plain:
            memories.append(memories[-1].read(turn))
            turns.append(masked(turn, memories[-1]))
        replies = {pair[0].position: pair for pair in past_replies(own, self._traces[number])}
        return _Replay(replace(own.dialogue, turns=plain), turns, memories, replies)


def _confirms(turn: Turn) -> bool:
    return turn.act == "confirm" and turn.by != "bot"


def _with_whole_confirmations(own: Scrubbed) -> Scrubbed:
    """One that is too personal to be quoted can still be learned from, since no value of it is a known word."""
    whole = [_confirms(turn) and not usable for turn, usable in zip(own.dialogue.turns, own.usable, strict=True)]
    texts = (
        turn.text if taken else text for turn, text, taken in zip(own.dialogue.turns, own.texts, whole, strict=True)
    )
    return replace(own, texts=tuple(texts), usable=tuple(map(max, own.usable, whole)))
