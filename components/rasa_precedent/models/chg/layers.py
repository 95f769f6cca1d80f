"""The layers that CHG is made of."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, cast

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import PackedSequence

from rasa_precedent.models.descent import dropped

NEVER = -1e4
"""A score that softmax turns into zero, and that is safe in a row of nothing else."""


def rows(table: Tensor, index: Tensor) -> Tensor:
    """`table[index]` with a quicker gradient. Padding (-1) reads row 0."""
    return table.index_select(0, index.clamp(min=0).flatten()).view(*index.shape, table.shape[-1])


class Dropout(nn.Dropout):
    def forward(self, values: Tensor) -> Tensor:
        return dropped(values, self.p) if self.training else values


class UtteranceLayer(nn.Module):
    """A bidirectional GRU over the words of each utterance (CHG, equation 1)."""

    def __init__(self, embedding_size: int, hidden_size: int) -> None:
        super().__init__()
        self.gru = nn.GRU(embedding_size, hidden_size // 2, bidirectional=True)

    def forward(self, embeddings: Tensor, ids: Tensor, lengths: Sequence[int]) -> Tensor:
        """The state of every token of utterances that are laid end to end: (tokens, hidden)."""
        sizes, forwards, backwards = _packing(np.array(lengths))
        if ids.is_cuda:
            forwards = forwards.to(ids.device)
            packed = PackedSequence(rows(embeddings, ids[forwards]), torch.tensor(sizes))
            return rows(self.gru(packed)[0].data, forwards.argsort())
        # On a CPU the gradient of nn.GRU over packed words takes time in tokens x steps, so its equations are
        # unrolled here, with both directions at once and each distinct word projected only once.
        distinct, inverse = ids.unique(return_inverse=True)
        projected = torch.baddbmm(
            self._both("bias_ih").unsqueeze(1), rows(embeddings, distinct).expand(2, -1, -1), self._both("weight_ih").mT
        )
        inputs = rows(projected.flatten(0, 1), torch.stack([inverse[forwards], inverse[backwards] + len(distinct)]))
        weight, bias, size = self._both("weight_hh").mT, self._both("bias_hh").unsqueeze(1), self.gru.hidden_size
        state, states = inputs.new_zeros(2, sizes[0], size), []
        for step in inputs.split(sizes, dim=1):
            state = state[:, : step.shape[1]]
            word_gates, word_new = step.split([2 * size, size], dim=-1)
            state_gates, state_new = torch.baddbmm(bias, state, weight).split([2 * size, size], dim=-1)
            reset, update = (word_gates + state_gates).sigmoid().chunk(2, dim=-1)
            state = torch.lerp(torch.addcmul(word_new, reset, state_new).tanh(), state, update)
            states.append(state)
        order = torch.stack([forwards.argsort(), backwards.argsort() + len(ids)], dim=1)
        return rows(torch.cat(states, dim=1).flatten(0, 1), order).flatten(1)

    def _both(self, name: str) -> Tensor:
        return torch.stack([getattr(self.gru, f"{name}_l0"), getattr(self.gru, f"{name}_l0_reverse")])


def _packing(lengths: np.ndarray) -> tuple[list[int], Tensor, Tensor]:
    """How many utterances are still running at each step, and the tokens that they read in each direction."""
    order = np.argsort(-lengths, kind="stable")
    ends = lengths.cumsum()[order]
    step, utterance = np.nonzero(np.arange(lengths.max())[:, None] < lengths[order])
    forwards, backwards = (ends - lengths[order])[utterance] + step, ends[utterance] - 1 - step
    return np.bincount(step).tolist(), torch.from_numpy(forwards), torch.from_numpy(backwards)


class AttentionKeys(NamedTuple):
    """The keys and values of one attention, each (batch, heads, length, size)."""

    keys: Tensor
    values: Tensor


class TransformerBlock(nn.Module):
    """Attention and a feed-forward layer (CHG, equation 2), with keys that can be kept between decoding steps."""

    def __init__(self, size: int, heads: int, dropout: float) -> None:
        super().__init__()
        self.heads = heads
        self.norm = nn.LayerNorm(size)
        self.query, self.key_value, self.out = nn.Linear(size, size), nn.Linear(size, 2 * size), nn.Linear(size, size)
        self.feed_forward = nn.Sequential(
            nn.LayerNorm(size), nn.Linear(size, 2 * size), nn.ReLU(), nn.Linear(2 * size, size)
        )
        self.dropout = Dropout(dropout)

    def keys(self, memory: Tensor) -> AttentionKeys:
        return AttentionKeys(*map(self._by_head, self.key_value(self.norm(memory)).chunk(2, dim=-1)))

    def forward(self, queries: Tensor, memory: AttentionKeys, visible: Tensor | None) -> Tensor:
        """`queries` is (batch, length, size). A memory with one row serves the whole batch."""
        asked = self._by_head(self.query(self.norm(queries))) * (self.out.in_features / self.heads) ** -0.5
        scores = asked @ memory.keys.transpose(2, 3)
        attended = (scores if visible is None else scores + ~visible * NEVER).softmax(dim=-1) @ memory.values
        queries = queries + self.dropout(self.out(attended.transpose(1, 2).flatten(2)))
        return queries + self.dropout(self.feed_forward(queries))

    def _by_head(self, vectors: Tensor) -> Tensor:
        return vectors.reshape(*vectors.shape[:2], self.heads, self.out.in_features // self.heads).transpose(1, 2)


class Transformer(nn.ModuleList):
    """A stack of blocks."""

    def __init__(self, layers: int, size: int, heads: int, dropout: float) -> None:
        super().__init__(TransformerBlock(size, heads, dropout) for _ in range(layers))

    def __iter__(self) -> Iterator[TransformerBlock]:
        return cast(Iterator[TransformerBlock], super().__iter__())


class AdditiveAttention(nn.Module):
    """log softmax of v·tanh(W key + W' query + b), plus a learned mix of what retrieval knows of each key."""

    def __init__(self, query_size: int, size: int) -> None:
        super().__init__()
        self.key, self.query = nn.Linear(size, size), nn.Linear(query_size, size, bias=False)
        self.v = nn.Linear(size, 1, bias=False)
        self.trust = nn.Parameter(torch.tensor([1.0, 0.0]))

    def forward(self, query: Tensor, keys: Tensor, clues: Tensor, real: Tensor) -> Tensor:
        """`query` (..., size), `keys` (..., n, size), `clues` (..., n, 2) and `real` (..., n) give (..., n)."""
        scores = self.v(torch.tanh(self.key(keys) + self.query(query).unsqueeze(-2))).squeeze(-1)
        return (scores + clues @ self.trust).masked_fill(~real, NEVER).log_softmax(dim=-1)
