"""The network that says, for one argument and one turn, whether the turn gives it a value, and which.

Each pair of an argument and a turn has one softmax: keep the value so far, or replace it with a span of the turn, one
of its mentions, a supplied value, "absent" or "not given yet". So a later turn corrects an earlier one, and a turn
costs the same however long the dialogue is.
"""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from rasa_precedent.models.descent import dropped
from rasa_precedent.models.onnx_graph import OnnxGraph
from rasa_precedent.models.request.argument_table import ArgumentTable
from rasa_precedent.models.request.value_pairs import (
    ABSENT,
    BUCKETS,
    FIRST_SUPPLIED,
    PENDING,
    Pairs,
    blank_pairs,
    hashed,
)
from rasa_precedent.text.values import name_words

DROPOUT = 0.2
_STEEPEST = 25


class Chances(NamedTuple):
    keep: Tensor  # (pairs,)
    closed: Tensor  # (pairs, values)
    spans: Tensor  # (starts, longest)
    mentions: Tensor  # (mentions,)


class ValueNetwork(nn.Module):
    """It is exported by tracing, so sizes are read as `shape[0]`: `len` would freeze them.

    Sums name their axis from the front, since ONNX Runtime mistakes a negative one where there are no rows.
    """

    names: Tensor
    closed: Tensor
    meanings: Tensor

    def __init__(self, table: ArgumentTable, sentence_size: int, size: int) -> None:
        super().__init__()
        self.longest = table.longest
        profiles, width = table.profiles, max(len(profile.supplied) for profile in table.profiles) + FIRST_SUPPLIED
        # Arguments share what their names share, and values are shared between arguments.
        names = [[(p.call, p.name), p.name.lower(), *name_words(p.name)[-2:], "", ""][:4] for p in profiles]
        self.register_buffer("names", torch.tensor([hashed(*own) for own in names]), persistent=False)
        numbers: dict[object, int] = {None: 0}
        values = [
            [(p.call, p.name, PENDING), (p.call, p.name, ABSENT), *((p.name, key) for key in p.supplied)]
            for p in profiles
        ]
        closed = [
            [numbers.setdefault(value, len(numbers)) for value in [*own, *[None] * width][:width]] for own in values
        ]
        self.register_buffer("closed", torch.tensor(closed), persistent=False)
        self.register_buffer("meanings", torch.zeros(len(numbers), sentence_size))
        self.words, self.queries = nn.Embedding(BUCKETS, size, padding_idx=0), nn.Embedding(BUCKETS // 8, 5 * size)
        self.weights, self.values = nn.Embedding(BUCKETS, 1), nn.Embedding(len(numbers), size + 1)
        for table_, scale in ((self.words, 0.15), (self.queries, 0.04), (self.weights, 0), (self.values, 0.03)):
            table_.weight.data *= scale
        self.near, self.far = nn.Linear(5 * size, size), nn.Linear(5 * size, size)
        self.from_sentence, self.from_asked = nn.Linear(sentence_size, size), nn.Linear(sentence_size, size)
        self.to_context = nn.Linear(9 * size, 3 * size)
        self.from_context = nn.Linear(3 * size, 2 * size)
        self.to_mention = nn.Linear(3 * size, size)
        self.lengths = nn.Embedding(len(profiles), self.longest)
        self.lengths.weight.data[:] = -5 - torch.arange(self.longest) / 3
        self.opening = nn.Parameter(torch.zeros(self.closed.shape))
        self.by_meaning = nn.Parameter(torch.full((len(profiles), 2), 0.3))
        self.when_asked = nn.Parameter(torch.tensor([0.0, -1.0, 0.5]))
        self.sentence_scale = sentence_size**0.5 / 2

    def _drop(self, values: Tensor) -> Tensor:
        return dropped(values, DROPOUT) if self.training else values

    def compiled(self) -> OnnxGraph:
        """It takes the fields of a batch, and gives `Chances`."""
        example = blank_pairs(self.meanings.shape[1])
        varying = dict.fromkeys(Pairs._fields, (0,))
        return OnnxGraph.export(self, example._asdict(), varying, lambda **fields: self(Pairs(**fields)))

    def forward(self, batch: Pairs) -> Chances:
        tokens, context = self._read(batch)
        present, arguments = batch.arguments.unique(return_inverse=True)
        queries = self.queries(self.names[present] % len(self.queries.weight)).sum(1)
        start, end, inside, mention, keep = queries.chunk(5, -1)
        turns = batch.turns

        pair, token, left = batch.starts.unbind(1)
        every = tokens @ torch.cat([start, end, inside]).T  # (tokens, 3 * arguments)
        count, column = present.shape[0], arguments[pair]
        starts, ends, insides = (every.take((3 * token + part) * count + column) for part in range(3))
        ahead = torch.arange(pair.shape[0])[:, None] + torch.arange(self.longest)
        ends, insides = (F.pad(x, (0, self.longest)).take(ahead) for x in (ends, insides))
        spans = starts[:, None] + ends + insides.cumsum(1) / 3 + self.lengths(batch.arguments[pair])
        spans = _exp(spans) * (torch.arange(self.longest) < left[:, None])

        owner, first, last = batch.mentions.unbind(1)
        parts = F.embedding(first, tokens), F.embedding(last, tokens), self.words(batch.features[:, :2]).sum(1)
        fit = (F.gelu(self.to_mention(torch.cat(parts, -1))) * F.embedding(arguments[owner], mention)).sum(1)
        mentions = _exp(fit + 3 * self.weights(batch.features).sum((1, 2)) - 2)

        width = (self.closed[present] > 0).sum(1).max()
        numbers, values = self.closed[:, :width][present].flatten().unique(return_inverse=True)
        cells = turns[:, None] * numbers.shape[0] + values.view(count, -1)[arguments]  # (pairs, values)
        scores = (F.pad(context, (0, 1), value=2.0) @ self.values(numbers).T).take(cells)
        by_meaning = self.by_meaning[batch.arguments]
        for sentences, weight in zip(batch.sentences.unbind(1), by_meaning.unbind(1), strict=True):
            scores = scores + 10 * weight[:, None] * (sentences @ self.meanings[numbers].T).take(cells)
        is_opening = batch.context[turns, 0] == turns
        closed = _exp(torch.where(is_opening[:, None], 3 * self.opening[:, :width][batch.arguments], scores - 6))
        closed = closed * (self.closed[:, :width][batch.arguments] > 0)

        kept = (
            _exp(
                (F.embedding(turns, context) * F.embedding(arguments, keep)).sum(-1) + 3 * self.when_asked[batch.asked]
            )
            * ~is_opening
        )
        total = (kept + closed.sum(1)).scatter_add(0, pair, spans.sum(1)).scatter_add(0, owner, mentions)
        return Chances(kept / total, closed / total[:, None], spans / total[pair][:, None], mentions / total[owner])

    def _read(self, batch: Pairs) -> tuple[Tensor, Tensor]:
        """Each token (tokens, size) and each turn (turns, size), in the light of the turns just before."""
        real = batch.tokens[:, -1:] > 0
        words = self._drop(self.words(batch.tokens).sum(1))
        near = (F.gelu(self.near(_window(words, 1))) + words) * real
        turns, owners = batch.context.shape[0], batch.token_turns[:, None]
        count = torch.zeros(turns, 1).scatter_add(0, owners, real.float())
        pooled = torch.zeros(turns, near.shape[1]).scatter_add(0, owners.expand_as(near), near) / count.sqrt()
        sentence, asked = self._drop(batch.sentences * self.sentence_scale).unbind(1)
        own = torch.cat([pooled.tanh(), self.from_sentence(sentence)], -1)
        parts = own, F.embedding(batch.context, own).flatten(1), self.from_asked(asked)
        for_tokens, context = self.from_context(F.gelu(self.to_context(self._drop(torch.cat(parts, -1))))).chunk(2, -1)
        tokens = F.gelu(self.far(_window(near, 2)) + near + F.embedding(batch.token_turns, for_tokens))
        return self._drop(tokens), context


def _window(tokens: Tensor, step: int) -> Tensor:
    """Each token beside two on either side, `step` apart."""
    padded = F.pad(tokens, (0, 0, 2 * step, 2 * step))
    return torch.cat([padded[shift * step : (shift - 4) * step or None] for shift in range(5)], -1)


def _exp(scores: Tensor) -> Tensor:
    return (_STEEPEST * (scores / _STEEPEST).tanh()).exp()
