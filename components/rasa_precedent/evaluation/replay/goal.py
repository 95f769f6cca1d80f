"""What a recorded conversation achieved, which the bot has to achieve too."""

from collections.abc import Sequence
from functools import cached_property
from itertools import groupby, pairwise
from typing import Any

from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.engine import cues
from rasa_precedent.engine.conversation_settings import ConversationSettings
from rasa_precedent.evaluation.step_predictions import grade_reply
from rasa_precedent.store.duplicates import same_values
from rasa_precedent.text.clauses import read
from rasa_precedent.text.negation import is_negated
from rasa_precedent.text.sentence_vectors.encoder import SentenceEncoder

SAME_MEANING = 0.7
"""The cosine from which two statements can be one answer in other words."""


class Goal:
    """The record's deeds; with none, its last call; with no call, the answers that its agent gave."""

    def __init__(self, record: Dialogue, settings: ConversationSettings, sentences: SentenceEncoder) -> None:
        self.record = record
        self._settings, self._sentences = settings, sentences
        self.recorded_calls = [turn for turn in record.turns if turn.role == "api"]
        deeds = [call for call in self.recorded_calls if call.ok and self.is_deed(call.name)]
        self.calls = deeds or self.recorded_calls[-1:]

    @property
    def can_be_judged(self) -> bool:
        """False for a record with no customer, and for one in which the agent only greets or asks."""
        return any(turn.role == "customer" for turn in self.record.turns) and bool(self.calls or self.answers)

    @property
    def last_call(self) -> str | None:
        return self.recorded_calls[-1].name if self.recorded_calls else None

    @cached_property
    def answers(self) -> list[list[str]]:
        """For each message that the agent answered, what each of the replies stated."""
        runs = [list(run) for _, run in groupby(self.record.turns, lambda turn: turn.role)]
        stated = (
            [text for reply in replies if (text := statement(reply.text))]
            for messages, replies in pairwise([] if self.calls else runs)
            if messages[0].role == "customer" and not all(cues.is_idle(message.text) for message in messages)
        )
        return [texts for texts in stated if texts]

    def is_deed(self, name: str) -> bool:
        return self._settings.rule(name).deed

    def is_recorded(self, call: Turn) -> bool:
        return any(self._same(call, recorded) for recorded in self.recorded_calls)

    def is_wrong_deed(self, turn: Turn) -> bool:
        return turn.role == "api" and self.is_deed(turn.name) and not self.is_recorded(turn)

    def is_required(self, call: Turn) -> bool:
        """Whether a rule makes the bot run it before one of the record's calls, whatever the agent did."""
        return any(call.name in self._settings.rule(own.name).earlier_calls for own in self.recorded_calls)

    def is_like_agents(self, reply: str) -> bool:
        """Whether the agent said much the same at any point."""
        vector, replies = self._sentences.vector, (turn.text for turn in self.record.turns if turn.role == "agent")
        return any(float(vector(reply) @ vector(theirs)) >= SAME_MEANING for theirs in replies)

    def calls_left(self, turns: Sequence[Turn]) -> list[Turn]:
        return [call for call in self.calls if not any(self._same(turn, call) for turn in turns)]

    def answers_left(self, turns: Sequence[Turn]) -> list[list[str]]:
        stated = [statement(turn.text) for turn in turns if turn.role == "agent"]
        return [answer for answer in self.answers if not any(self._gives(text, answer) for text in stated)]

    def is_reached(self, turns: Sequence[Turn]) -> bool:
        return not self.calls_left(turns) and not self.answers_left(turns)

    def chosen(self, call: Turn) -> dict[str, Any]:
        """Its arguments, but for those bound to a result, which neither the customer nor the bot can choose."""
        rule = self._settings.rule(call.name)
        return {name: value for name, value in call.args.items() if value is not None and not rule.is_from_result(name)}

    def _same(self, made: Turn, recorded: Turn) -> bool:
        rule = self._settings.rule(recorded.name)
        return made.name == recorded.name and same_values(self.chosen(made), self.chosen(recorded), rule)

    def _gives(self, stated: str, answer: list[str]) -> bool:
        """An answer in several replies is given by all of it, or by its longest."""
        return bool(stated) and any(self._agree(stated, text) for text in {" ".join(answer), max(answer, key=len)})

    def _agree(self, ours: str, theirs: str) -> bool:
        own, other = read(ours).values, read(theirs).values
        if (other - own and (own - other or not own)) or is_negated(ours) != is_negated(theirs):
            return False
        vector = self._sentences.vector
        return grade_reply(theirs, ours) == "right" or float(vector(ours) @ vector(theirs)) >= SAME_MEANING


def statement(reply: str) -> str:
    """The sentences of a reply that could be untrue: no greeting and no question."""
    return " ".join(sentence.text for sentence in read(reply).sentences if sentence.statements)
