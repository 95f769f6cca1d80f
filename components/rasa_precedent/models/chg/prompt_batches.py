"""Prompts as tensors."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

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
    reply: Utterance | None = None


class Reader:
    """Encodes prompts, and remembers the texts that it has met."""

    def __init__(self, vocabulary: CopyVocabulary, memory: int | None) -> None:
        self.vocabulary = vocabulary
        self._utterance = lru_cache(maxsize=memory)(self._encode)

    def _encode(self, text: str, longest: int | None) -> Utterance:
        return self.vocabulary.encode(token.word for token in tokenize(text)[:longest])

    def example(self, turns: Sequence[tuple[Role, str]], pairs: Sequence[Pair], reply: str | None = None) -> Example:
        latest = list(reversed(turns)) or [("customer", "")]
        said = {text for role, text in turns if role == "agent"}
        return Example(
            [self._utterance(call_word(text) if role == "api" else text, _LONGEST_CONTEXT) for role, text in latest],
            [ROLES.index(role) for role, _ in latest],
            [self._utterance(pair.question, _LONGEST_CONTEXT) for pair in pairs],
            [[self._utterance(answer, None) for answer in pair.answers] for pair in pairs],
            pairs,
            [[answer in said for answer in pair.answers] for pair in pairs],
            None if reply is None else self._utterance(reply, None),
        )


@dataclass(frozen=True)
class ReplyBatch:
    """Replies for teacher forcing, each (batch, steps). Padding has the id -1."""

    ids: Tensor
    marks: Tensor

    @classmethod
    def of(cls, replies: Sequence[Utterance]) -> "ReplyBatch":
        return cls(_padded([reply.ids for reply in replies]), _padded([reply.marks for reply in replies]))

    def shifted(self) -> "ReplyBatch":
        """What the decoder has seen before each step."""
        start = torch.ones_like(self.ids[:, :1])
        return ReplyBatch(
            torch.cat([start * START, self.ids[:, :-1].clamp(min=0)], dim=1),
            torch.cat([start * START_MARK, self.marks[:, :-1]], dim=1),
        )

    def to(self, device: torch.device) -> "ReplyBatch":
        return ReplyBatch(self.ids.to(device), self.marks.to(device))


@dataclass(frozen=True)
class Batch:
    """Examples whose distinct utterances are laid end to end. The other fields point into those; -1 is padding."""

    utterances: list[Utterance]
    ids: Tensor  # (tokens,)
    owners: Tensor  # (tokens,) the utterance of each token
    turns: Tensor  # (batch, turns) latest first
    roles: Tensor  # (batch, turns)
    questions: Tensor  # (batch, pairs)
    likeness: Tensor  # (batch, pairs)
    answers: Tensor  # (batch, pairs, answers)
    votes: Tensor  # (batch, pairs, answers)
    said: Tensor  # (batch, pairs, answers)
    words: Tensor  # (batch, words) the token of each word that can be copied
    word_answers: Tensor  # (batch, words) its answer, counted through (pairs, answers)
    word_marks: Tensor  # (batch, words)
    marks_before: Tensor  # (batch, words) the mark of the word before it, or of <start>

    @property
    def lengths(self) -> list[int]:
        return [len(utterance.ids) for utterance in self.utterances]

    def to(self, device: torch.device) -> "Batch":
        return replace(self, **{field.name: getattr(self, field.name).to(device) for field in fields(self)[1:]})

    @classmethod
    def of(cls, examples: Sequence[Example]) -> "Batch":
        places: dict[Utterance, int] = {}

        def place(utterances: Sequence[Utterance]) -> list[int]:
            return [places.setdefault(utterance, len(places)) for utterance in utterances]

        turns = _padded([place(example.turns) for example in examples])
        questions = _padded([place(example.questions) for example in examples])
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
        word_answers, words = [], []
        for flat in answers.reshape(len(examples), -1):
            counts = np.where(flat >= 0, lengths[flat], 0)
            word_answers.append(np.repeat(np.arange(len(flat)), counts))
            words.append(np.repeat(starts[flat] - (counts.cumsum() - counts), counts) + np.arange(counts.sum()))
        tokens = _padded(words)
        return cls(
            utterances=list(places),
            ids=torch.from_numpy(np.concatenate([utterance.ids for utterance in places])),
            owners=torch.from_numpy(np.repeat(np.arange(len(places)), lengths)),
            turns=turns,
            roles=_padded([example.roles for example in examples]),
            questions=questions,
            likeness=torch.from_numpy(likeness),
            answers=torch.from_numpy(answers),
            votes=torch.from_numpy(votes),
            said=torch.from_numpy(said),
            words=tokens,
            word_answers=_padded(word_answers).clamp(min=0),
            word_marks=torch.from_numpy(marks)[tokens],
            marks_before=torch.from_numpy(before)[tokens],
        )


def _padded(rows: Sequence[Sequence[int] | np.ndarray]) -> Tensor:
    table = np.full((len(rows), max(map(len, rows))), -1, dtype=np.int64)
    for line, row in zip(table, rows, strict=True):
        line[: len(row)] = row
    return torch.from_numpy(table)
