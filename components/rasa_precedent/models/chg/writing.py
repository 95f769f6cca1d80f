"""Writing the drafts for one prompt."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from rasa_precedent.core.prompt import Draft
from rasa_precedent.models.chg.chg_network import TINY, CHGNetwork
from rasa_precedent.models.chg.copy_vocabulary import END, LONGEST, SPECIAL, START, CopyVocabulary, mark, tokenize
from rasa_precedent.models.chg.prompt_batches import START_MARK, Batch, Example, ReplyBatch
from rasa_precedent.models.chg.search import beam_search
from rasa_precedent.models.chg.spelling import Speller
from rasa_precedent.models.selector.agreement import agreement

FLUENCY = 0.15
"""The power of a draft's fluency in its score."""
BROKEN = 0.02
"""A draft that goes on, or stops, with a word less likely than this is a bad splice or cut short."""


class CopyTrace(NamedTuple):
    """How the network accounts for a reply. Its words end with `<end>`."""

    chances: np.ndarray
    """(words,): the probability of each word."""
    copied: np.ndarray
    """(words, pairs, answers): the share of each word's probability that comes from copying each answer."""

    @property
    def fluency(self) -> float:
        """The geometric mean of the words' probabilities."""
        return float(np.exp(np.log(self.chances).mean()))


class Writer:
    """The network at work on one prompt. `votes` holds the replies whose words it may use, best first."""

    def __init__(self, network: CHGNetwork, vocabulary: CopyVocabulary, example: Example, votes: Mapping[str, float]):
        self.network, self.vocabulary, self.pairs, self.votes = network, vocabulary, example.pairs, votes
        self.longest = min(LONGEST, 8 + max(len(answer.ids) for answers in example.answers for answer in answers))
        self.batch = Batch.of([example])
        self.encoded = network.encode(self.batch, self._states())

    def _states(self) -> Tensor:
        """The utterance layer's output, computed only for texts that it has not read before."""
        if unread := [utterance for utterance in self.batch.utterances if utterance.states is None]:
            ids = torch.from_numpy(np.concatenate([utterance.ids for utterance in unread]))
            lengths = [len(utterance.ids) for utterance in unread]
            states = self.network.utterance_layer(self.network.embeddings, ids, lengths)
            for utterance, own in zip(unread, states.split(lengths), strict=True):
                utterance.states = own.clone()
        return torch.cat([utterance.states for utterance in self.batch.utterances if utterance.states is not None])

    def search(self, width: int) -> list[str]:
        """Replies by beam search over equation 8, likeliest first."""
        speller = Speller(self.votes)
        allowed = [SPECIAL[END], *speller.words]
        ids = torch.tensor([self.vocabulary.id(word) for word in allowed])
        marks = torch.tensor([mark(word) for word in allowed])
        known = (ids >= len(SPECIAL)) | (ids == END)
        # Words of the history that may not be used go to a spare column.
        column = {word: position for position, word in enumerate(marks.tolist())}
        columns = torch.tensor([column.get(word, len(allowed)) for word in self.batch.word_marks[0].tolist()])
        progress = None

        def next_word(seen: ReplyBatch) -> Tensor:
            nonlocal progress
            step, progress = self.network.decode(self.encoded, seen, progress)
            generated = self.network.generate(step.state[:, 0])[:, ids].exp() * known
            copied = torch.zeros(len(generated), len(allowed) + 1).index_add_(1, columns, step.copying[:, 0])
            return (torch.lerp(copied[:, :-1], generated, step.gate) + TINY).log()

        def advance(parents: Tensor, chosen: Tensor) -> Tensor:
            nonlocal progress
            progress = progress and progress.follow(parents)
            return next_word(ReplyBatch(ids[chosen].unsqueeze(1), marks[chosen].unsqueeze(1)))

        first = next_word(ReplyBatch(torch.tensor([[START]]), torch.tensor([[START_MARK]])))
        found = beam_search(first, advance, end=0, width=width, longest=self.longest)
        return [speller.write([allowed[position] for position in reply]) for reply in found]

    def traces(self, templates: Sequence[str]) -> list[CopyTrace]:
        """Scores given replies in one pass."""
        utterances = [self.vocabulary.encode(token.word for token in tokenize(text)) for text in templates]
        replies = ReplyBatch.of(utterances)
        step, _ = self.network.decode(self.encoded, replies.shifted())
        generating, copying = self.network.chances(step, self.batch, replies)
        chances = generating + copying.sum(dim=-1) + TINY  # (replies, steps)
        shape = self.batch.answers.shape[1:]
        copied = torch.zeros(*chances.shape, shape.numel()).index_add_(2, self.batch.word_answers[0], copying)
        shares = (copied / chances.unsqueeze(-1)).unflatten(2, shape).numpy()
        return [
            CopyTrace(chances[row, : len(reply.ids)].numpy(), shares[row, : len(reply.ids)])
            for row, reply in enumerate(utterances)
        ]

    def drafts(self, width: int, quotes: int) -> list[Draft]:
        """What beam search finds, and the answers that the network attends to most, copied whole; best first."""
        selection = self.encoded.selection
        attention = (selection.by_question.unsqueeze(-1) + selection.by_answer)[0].tolist()
        answers = [
            (weight, answer)
            for pair, weights in zip(self.pairs, attention, strict=True)
            for answer, weight in zip(pair.answers, weights, strict=False)
            if answer in self.votes
        ]
        whole = [answer for _, answer in sorted(answers, key=lambda item: -item[0])]
        quoted = list(dict.fromkeys([next(iter(self.votes)), *whole]))[:quotes]
        by_words: dict[tuple[str, ...], str] = {}
        for template in [*quoted, *self.search(width)]:
            by_words.setdefault(tuple(token.word for token in tokenize(template)), template)
        if not (templates := list(by_words.values())):
            return []
        # The drafts stand for election beside the neighbours' replies, but cast no vote.
        votes = np.array([0.0] * len(templates) + list(self.votes.values()))
        agreements = agreement([*templates, *self.votes], votes).clip(max=1).tolist()
        drafts = []
        for template, trace, agreed in zip(templates, self.traces(templates), agreements, strict=False):
            if template in self.votes or trace.chances[1:].min() >= BROKEN:
                source = self.pairs[trace.copied[:-1].sum(axis=(0, 2)).argmax()].dialogue
                drafts.append(Draft(template, agreed * trace.fluency**FLUENCY, source))
        return sorted(drafts, key=lambda draft: -draft.score)
