"""Turns and dialogues as arrays."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np

from rasa_precedent.models.belief.corpus import Corpus, EncodedDialogue
from rasa_precedent.models.belief.turn_tokens import ROLES, Form
from rasa_precedent.models.belief.vocabulary import PADDING, Vocabulary, grams

AGENT = ROLES.index("agent")
GROUP_WIDTHS = np.array([10, 20, 36, 72, 144])


class Group(NamedTuple):
    """Turns of about one length, all the agent's or none."""

    by_agent: bool
    forms: Any  # (turns, tokens): rows of Turns.spelling, 0 for padding
    lengths: Any  # (turns,)


class Turns(NamedTuple):
    """Distinct turns, in the order of their groups. Arrays when laid out, tensors in training."""

    spelling: Any  # (forms, 2 + GRAMS): the word, the shape and the grams
    groups: list[Group]
    roles: Any  # (turns,)
    sentences: Any  # (turns, sentence size)


class Layout(NamedTuple):
    """Where a batch's dialogues find their turns and tokens."""

    turns: Turns
    places: np.ndarray  # (dialogues, turns): rows of `turns`
    rows: np.ndarray  # for each row of `turns`, its row in the corpus
    offsets: np.ndarray  # for each row of `turns`, where its tokens begin
    forms: np.ndarray  # for each row of `turns.spelling`, its form in the corpus


def _spelling(forms: Iterable[Form], vocabulary: Vocabulary) -> np.ndarray:
    """A row a form: its word, its shape and its grams."""
    rows = [(vocabulary.number(word) if word else PADDING, shape, *grams(word)) for word, shape in forms]
    return np.array(rows, np.int64)


def single(role: int, forms: Sequence[Form], sentence: np.ndarray, vocabulary: Vocabulary) -> Turns:
    """One live turn."""
    group = Group(role == AGENT, np.arange(1, len(forms) + 1)[None], np.array([len(forms)]))
    return Turns(_spelling([Form("", 0), *forms], vocabulary), [group], np.array([role]), sentence[None])


def padded(rows: Sequence[Sequence[int] | np.ndarray], fill: int = 0) -> np.ndarray:
    table = np.full((len(rows), max(map(len, rows))), fill, np.int64)
    for target, row in zip(table, rows, strict=True):
        target[: len(row)] = row
    return table


def bundles(
    scripts: Sequence[EncodedDialogue], turns: int, random: np.random.Generator | None = None
) -> list[list[EncodedDialogue]]:
    """Dialogues of like length, about `turns` turns a bundle; shuffled where `random` is given."""
    sizes = np.array([len(script.rows) for script in scripts], float)
    if random:
        sizes *= random.uniform(0.8, 1.25, len(sizes))
    found: list[list[EncodedDialogue]] = []
    count = turns
    for number in np.argsort(sizes, kind="stable"):
        if count >= turns:
            found.append([])
            count = 0
        found[-1].append(scripts[number])
        count += len(scripts[number].rows)
    return [found[number] for number in random.permutation(len(found))] if random else found


class Batcher:
    """Lays out dialogues of one corpus."""

    def __init__(self, corpus: Corpus, vocabulary: Vocabulary) -> None:
        self.corpus = corpus
        self.spelling = _spelling(corpus.forms, vocabulary)
        self.roles = np.array(corpus.roles)
        self.lengths = np.array([len(tokens) for tokens in corpus.tokens])
        self._sentence_rows = np.array(corpus.sentence_rows)
        self._groups = np.searchsorted(GROUP_WIDTHS, self.lengths) * 2 + (self.roles == AGENT)

    def lay_out(self, scripts: Sequence[EncodedDialogue]) -> Layout:
        table = padded([script.rows for script in scripts])
        rows, inverse = np.unique(table, return_inverse=True)
        order = np.argsort(self._groups[rows], kind="stable")
        rows, places = rows[order], np.argsort(order)[inverse].reshape(table.shape)
        members = np.split(rows, np.flatnonzero(np.diff(self._groups[rows])) + 1)
        blocks = [padded([self.corpus.tokens[row] for row in own]) for own in members]
        forms = np.unique(np.concatenate([[0], *(block.ravel() for block in blocks)]))
        groups = [
            Group(bool(self.roles[own[0]] == AGENT), np.searchsorted(forms, block), self.lengths[own])
            for own, block in zip(members, blocks, strict=True)
        ]
        widths = np.concatenate([np.full(len(block), block.shape[1]) for block in blocks])
        sentences = self.corpus.sentences[self._sentence_rows[rows]].astype(np.float32)
        turns = Turns(self.spelling[forms], groups, self.roles[rows], sentences)
        return Layout(turns, places, rows, np.cumsum(widths) - widths, forms)
