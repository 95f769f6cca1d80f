"""Prompts as arrays."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from rasa_precedent.core.dialogue import Role
from rasa_precedent.models.chg.copy_vocabulary import (
    SPECIAL,
    START,
    CopyVocabulary,
    Utterance,
    call_word,
    mark,
    tokenize,
)
from rasa_precedent.models.chg.pairs import Pair

ROLES: tuple[Role, ...] = ("customer", "agent", "api")
START_MARK = mark(SPECIAL[START])
LIVE = ("message", "request", "result")
"""The parts of the live conversation that are read word by word, and can be copied from."""

Array = Any
"""Of NumPy, or of torch in a batch that was moved `to` a device."""

_LONGEST_CONTEXT = 40


class Example(NamedTuple):
    """One prompt, encoded. Equal texts share one `Utterance`."""

    turns: list[Utterance]
    """Latest first."""
    roles: list[int]
    questions: list[Utterance]
    answers: list[list[Utterance]]
    pairs: Sequence[Pair]
    said: list[list[bool]]
    """Whether the agent has already given each answer in these turns."""
    live: list[Utterance]
    reply: Utterance | None = None


class Reader:
    """Encodes prompts, and remembers the texts that it has met."""

    def __init__(self, vocabulary: CopyVocabulary, memory: int | None) -> None:
        self.vocabulary = vocabulary
        self._utterance = lru_cache(maxsize=memory)(self._encode)

    def _encode(self, text: str, longest: int | None) -> Utterance:
        return self.vocabulary.encode(token.word for token in tokenize(text)[:longest])

    def example(
        self, turns: Sequence[tuple[Role, str]], pairs: Sequence[Pair], live: Sequence[str], reply: str | None = None
    ) -> Example:
        latest = list(reversed(turns)) or [("customer", "")]
        said = {text for role, text in turns if role == "agent"}
        return Example(
            [self._utterance(call_word(text) if role == "api" else text, _LONGEST_CONTEXT) for role, text in latest],
            [ROLES.index(role) for role, _ in latest],
            [self._utterance(pair.question, _LONGEST_CONTEXT) for pair in pairs],
            [[self._utterance(answer, None) for answer in pair.answers] for pair in pairs],
            pairs,
            [[answer in said for answer in pair.answers] for pair in pairs],
            [self._utterance(text, _LONGEST_CONTEXT) for text in live],
            None if reply is None else self._utterance(reply, None),
        )


@dataclass(frozen=True)
class ReplyBatch:
    """Replies for teacher forcing, each (batch, steps). Padding has the id -1."""

    ids: Array
    marks: Array

    @classmethod
    def of(cls, replies: Sequence[Utterance]) -> "ReplyBatch":
        return cls(_padded([reply.ids for reply in replies]), _padded([reply.marks for reply in replies]))

    def shifted(self) -> "ReplyBatch":
        """What the decoder has seen before each step. For tensors."""
        ids, marks = (part.roll(1, dims=1) for part in (self.ids.clamp(min=0), self.marks))
        ids[:, 0], marks[:, 0] = START, START_MARK
        return ReplyBatch(ids, marks)

    def to(self, device: Any = "cpu") -> "ReplyBatch":
        return ReplyBatch(_tensor(self.ids, device), _tensor(self.marks, device))


@dataclass(frozen=True)
class Batch:
    """Examples whose distinct utterances are laid end to end. The other fields point into those; -1 is padding."""

    utterances: list[Utterance]
    lengths: Array  # (utterances,)
    ids: Array  # (tokens,)
    owners: Array  # (tokens,) the utterance of each token
    turns: Array  # (batch, turns) latest first
    roles: Array  # (batch, turns)
    questions: Array  # (batch, pairs)
    likeness: Array  # (batch, pairs)
    answers: Array  # (batch, pairs, answers)
    votes: Array  # (batch, pairs, answers)
    said: Array  # (batch, pairs, answers)
    live: Array  # (batch, live words) their tokens
    live_kinds: Array  # (batch, live words) their places in LIVE
    words: Array  # (batch, words) the token of each word that can be copied
    word_answers: Array  # (batch, words) its answer, counted through (pairs, answers) and then LIVE
    word_marks: Array  # (batch, words)
    marks_before: Array  # (batch, words) the mark of the word before it, or of <start>

    @property
    def arrays(self) -> dict[str, Array]:
        return {field.name: getattr(self, field.name) for field in fields(self)[1:]}

    def to(self, device: Any = "cpu") -> "Batch":
        return replace(self, **{name: _tensor(array, device) for name, array in self.arrays.items()})

    @classmethod
    def of(cls, examples: Sequence[Example]) -> "Batch":
        places: dict[Utterance, int] = {}

        def place(utterances: Sequence[Utterance]) -> list[int]:
            return [places.setdefault(utterance, len(places)) for utterance in utterances]

        turns = _padded([place(example.turns) for example in examples])
        questions = _padded([place(example.questions) for example in examples])
        live = _padded([place(example.live) for example in examples])
        shape = (*questions.shape, max(len(answers) for example in examples for answers in example.answers))
        answers, votes, said = np.full(shape, -1), np.zeros(shape, np.float32), np.zeros(shape, np.float32)
        likeness = np.zeros(shape[:2], np.float32)
        for row, example in enumerate(examples):
            for column, pair in enumerate(example.pairs):
                cells = row, column, slice(len(pair.answers))
                answers[cells], votes[cells] = place(example.answers[column]), pair.votes
                said[cells], likeness[row, column] = example.said[column], pair.likeness

        lengths = np.array([len(utterance.ids) for utterance in places])
        starts = lengths.cumsum() - lengths
        marks = np.concatenate([utterance.marks for utterance in places])
        before = np.roll(marks, 1)
        before[starts] = START_MARK

        def words_of(sources: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
            """For each row of utterances: their tokens, and the column of each token's utterance."""
            tokens, columns = [], []
            for row in sources:
                counts = np.where(row >= 0, lengths[row], 0)
                columns.append(np.repeat(np.arange(len(row)), counts))
                tokens.append(np.repeat(starts[row] - (counts.cumsum() - counts), counts) + np.arange(counts.sum()))
            return _padded(tokens), _padded(columns).clip(min=0)

        words, word_answers = words_of(np.hstack([answers.reshape(len(examples), -1), live]))
        live_words, live_kinds = words_of(live)
        return cls(
            utterances=list(places),
            lengths=lengths,
            ids=np.concatenate([utterance.ids for utterance in places]),
            owners=np.repeat(np.arange(len(places)), lengths),
            turns=turns,
            roles=_padded([example.roles for example in examples]),
            questions=questions,
            likeness=likeness,
            answers=answers,
            votes=votes,
            said=said,
            live=live_words,
            live_kinds=live_kinds,
            words=words,
            word_answers=word_answers,
            word_marks=marks[words],
            marks_before=before[words],
        )


def _tensor(array: np.ndarray, device: Any) -> Array:
    import torch

    return torch.from_numpy(array).to(device)


def _padded(rows: Sequence[Sequence[int] | np.ndarray]) -> np.ndarray:
    table = np.full((len(rows), max(map(len, rows))), -1, dtype=np.int64)
    for line, row in zip(table, rows, strict=True):
        line[: len(row)] = row
    return table
