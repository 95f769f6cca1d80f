"""A customer who knows only what one record holds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from rasa_precedent.conversation.moves import Button
from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.core.request import Call
from rasa_precedent.evaluation.replay.goal import Goal
from rasa_precedent.evaluation.replay.judging import PlayedTurn
from rasa_precedent.guards.stalls import asks_for_details
from rasa_precedent.lang import get_language, language_of
from rasa_precedent.text.clauses import read
from rasa_precedent.text.sentence_vectors.encoder import SentenceEncoder
from rasa_precedent.text.tokens import words
from rasa_precedent.text.values import same

SAME_QUESTION, LIKE_QUESTION = 0.65, 0.5
"""Cosines between the bot's question and the agent's."""
PATIENCE = 2
"""How often the customer gives one message or one value."""


@dataclass
class _Message:
    """The customer's turns in a row, as one."""

    text: str
    cues: list[str]
    """What the agent had asked just before."""
    sent: int = 0


class RecordedCustomer:
    """Answers questions from the record, and otherwise says the next thing that they said there."""

    def __init__(self, goal: Goal, sentences: SentenceEncoder) -> None:
        self._goal, self._sentences = goal, sentences
        self._messages = _messages(goal.record)
        self._given: Counter[str] = Counter()
        self._has_shrugged = False
        spoken = language_of(" ".join(message.text for message in self._messages)[:500])
        self._language = get_language(spoken)

    def go_on(self) -> str | None:
        """The first message not yet sent, or None when the record has run out."""
        return self._send(self._unsent[0]) if self._unsent else None

    def answer(self, replies: Sequence[str], last: PlayedTurn, turns: Sequence[Turn]) -> str | None:
        """`last` is the last line of the bot's `replies`, and `turns` is the conversation so far."""
        is_asked = any(map(asks_for_details, replies))
        likeness, message = self._answer_to(_cues(replies), PATIENCE if is_asked else 1)
        values = {
            name: value for name in last.asks if self._given[name] < PATIENCE and (value := self._value(name, turns))
        }
        if last.learned:
            # What a learned question asks for is a guess, which must not draw out what the customer never said.
            values = {name: value for name, value in values.items() if self._has_yet_to_say(value, turns)}
        if message and not message.sent and likeness >= SAME_QUESTION:
            return self._send(message)
        if values:
            return self._give(values)
        if message and likeness >= LIKE_QUESTION:
            return self._send(message)
        if self._unsent and not self._has_shrugged and is_asked:
            self._has_shrugged = True
            return self._phrase("evasions")[0]
        return self.go_on()

    def confirm(self, shown: Call, buttons: Sequence[Button], turns: Sequence[Turn]) -> str:
        """Presses yes, unless it is their own call and lacks something that they have not had the chance to say.

        Real customers overlook mistakes, so one who caught them would hide the bot's wrong deeds.
        """
        yes, no = buttons
        for wanted in (call for call in self._goal.calls_left(turns)[:1] if call.name == shown.name):
            values = {name: value for name, value in self._goal.chosen(wanted).items() if not isinstance(value, bool)}
            off = [value for name, value in values.items() if not same(value, shown.args.get(name))]
            untold = [text for text in map(self._typed, off) if not _has_said(turns, text)]
            if untold and len(off) < len(values):
                return ", ".join([no.title, *untold])
        return yes.payload

    def _value(self, argument: str, turns: Sequence[Turn]) -> str | None:
        """As the call that they are after has it, or else the record's latest call with that argument."""
        calls = [*self._goal.calls_left(turns), *reversed(self._goal.recorded_calls)]
        return next((self._typed(call.args[argument]) for call in calls if call.args.get(argument) is not None), None)

    def _has_yet_to_say(self, value: str, turns: Sequence[Turn]) -> bool:
        return _has_said(self._goal.record.turns, value) and not _has_said(turns, value)

    @property
    def _unsent(self) -> list[_Message]:
        return [message for message in self._messages if not message.sent]

    def _answer_to(self, cues: Sequence[str], most_times: int) -> tuple[float, _Message | None]:
        """The message that followed the agent's most similar question. One already sent has to fit better."""
        vector = self._sentences.vector
        fits = [
            (float(vector(ours) @ vector(theirs)) - self._sentences.bias(ours) - 0.2 * message.sent, message)
            for message in self._messages
            if message.sent < most_times
            for theirs in message.cues
            for ours in cues
        ]
        return max(fits, key=lambda fit: fit[0], default=(0.0, None))

    def _give(self, values: dict[str, str]) -> str:
        """In the customer's own words, where a message not yet sent has them all."""
        self._given.update(values.keys())
        for message in self._unsent:
            if all(_mentions(message.text, value) for value in values.values()):
                return self._send(message)
        return ", ".join(values.values())

    def _send(self, message: _Message) -> str:
        message.sent += 1
        return message.text

    def _typed(self, value: Any) -> str:
        if isinstance(value, list):
            return ", ".join(map(self._typed, value))
        text = str(value)
        return self._phrase(text.lower()) if text.lower() in ("true", "false") else text

    def _phrase(self, name: str) -> Any:
        return self._language.get(f"variants.{name}") or get_language(None).get(f"variants.{name}")


def _messages(record: Dialogue) -> list[_Message]:
    messages = []
    replies: list[str] = []
    for role, run in groupby((turn for turn in record.turns if turn.role != "api"), lambda turn: turn.role):
        texts = [turn.text for turn in run]
        if role == "customer":
            messages.append(_Message(" ".join(texts), _cues(replies)))
        replies = texts
    return messages


def _cues(replies: Sequence[str]) -> list[str]:
    """What a customer responds to: the questions, and with none the closing sentence."""
    sentences = [sentence for reply in replies for sentence in read(reply).sentences]
    questions = [sentence for sentence in sentences if any(clause.asks for clause in sentence.clauses)]
    return [sentence.text for sentence in questions or sentences[-1:]]


def _has_said(turns: Sequence[Turn], value: str) -> bool:
    return any(turn.role == "customer" and _mentions(turn.text, value) for turn in turns)


def _mentions(text: str, value: str) -> bool:
    said, wanted = words(text), words(value)
    return any(said[at : at + len(wanted)] == wanted for at in range(len(said)))
