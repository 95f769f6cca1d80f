"""Chooses each argument: a span of the dialogue, a known value, or nothing."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from rasa_precedent.models.belief.catalogue import Catalogue
from rasa_precedent.models.belief.corpus import LONGEST_VALUE

ABSENT, COPIED, KNOWN = 0, 1, 2
NEVER = -1e4
SIZE = 96


class Sources(NamedTuple):
    """The tokens that can be copied, for each dialogue."""

    features: Tensor  # (dialogues, tokens, token size)
    turns: Tensor  # (dialogues, tokens): the turn that each is in
    reach: Tensor  # (dialogues, tokens)


class Choices(NamedTuple):
    """Log-probabilities for each query, and what `Pointer.lengths` needs."""

    ways: Tensor  # (dialogues, queries, 3)
    starts: Tensor  # (dialogues, queries, tokens)
    values: Tensor  # (dialogues, queries, known values)
    queries: Tensor
    keys: Tensor


class Pointer(nn.Module):
    allowed: Tensor
    call_of: Tensor
    arg_of: Tensor

    def __init__(self, token_size: int, state_size: int, catalogue: Catalogue, dropout: float) -> None:
        super().__init__()
        self.drop = nn.Dropout(dropout)
        slots, values = catalogue.slots, max(len(catalogue.values), 1)
        allowed = torch.full((len(slots), values), NEVER)
        for row, slot in zip(allowed, slots, strict=True):
            row[slot.known] = 0
        self.register_buffer("allowed", allowed, persistent=False)
        self.register_buffer("call_of", torch.tensor([catalogue.calls.index(s.call) for s in slots]), persistent=False)
        self.register_buffer("arg_of", torch.tensor([catalogue.args.index(s.arg) for s in slots]), persistent=False)
        self.calls = nn.Embedding(len(catalogue.calls), SIZE)
        self.args = nn.Embedding(len(catalogue.args), SIZE)
        self.slots = nn.Embedding(len(slots), SIZE)
        self.calls.weight.data *= 0.3
        self.slots.weight.data *= 0.3
        self.from_state = nn.Linear(state_size, 2 * SIZE)
        self.from_token = nn.Linear(token_size, SIZE)
        self.from_turn = nn.Linear(state_size, SIZE, bias=False)
        self.to_start = nn.Linear(SIZE, SIZE + 2)
        self.to_end = nn.Linear(SIZE, 2 * SIZE + LONGEST_VALUE)
        self.summary = nn.Linear(2 * SIZE + 1, 2 * SIZE)
        self.ways = nn.Linear(2 * SIZE, 3)
        self.values = nn.Linear(2 * SIZE, values)

    def forward(self, states: Tensor, sources: Sources, slots: Tensor, positions: Tensor) -> Choices:
        """Asks for `slots` at `positions`, both (dialogues, queries). `states` is (dialogues, turns, state size)."""
        keys = F.gelu(self.from_token(sources.features) + _rows(self.from_turn(self.drop(states)), sources.turns))
        slot = self.calls(self.call_of[slots]) + self.args(self.arg_of[slots]) + self.slots(slots)
        gain, shift = self.from_state(self.drop(_rows(states, positions))).chunk(2, -1)
        queries = F.gelu(slot * (1 + gain) + shift)  # (dialogues, queries, SIZE)

        wanted, slopes = self.to_start(queries).split([SIZE, 2], -1)
        age = (positions.unsqueeze(-1) - sources.turns.unsqueeze(1)).float()  # (dialogues, queries, tokens)
        past = age.clamp(0, 40)
        scores = wanted @ keys.transpose(1, 2) - slopes[..., :1] * past / 4 - slopes[..., 1:] * past.log1p()
        scores = scores.masked_fill((age < 0) | (sources.reach == 0).unsqueeze(1), NEVER)
        starts = scores.log_softmax(-1)

        strength = (scores.logsumexp(-1, keepdim=True) / 8).tanh()
        summary = F.gelu(self.summary(torch.cat([queries, starts.exp() @ keys, strength], -1)))
        summary, allowed = self.drop(summary), self.allowed[slots]
        ways = self.ways(summary) + F.pad(allowed.amax(-1, keepdim=True), (KNOWN, 0))
        return Choices(ways.log_softmax(-1), starts, (self.values(summary) + allowed).log_softmax(-1), queries, keys)

    def lengths(self, choices: Choices, sources: Sources, dialogues: Tensor, queries: Tensor, starts: Tensor) -> Tensor:
        """Log-probabilities of the lengths of the spans that begin at `starts`: (spans, LONGEST_VALUE)."""
        steps = torch.arange(LONGEST_VALUE + 1, device=starts.device)
        ahead = (starts.unsqueeze(-1) + steps).clamp(max=choices.keys.shape[1] - 1)
        rows = dialogues.unsqueeze(-1) * choices.keys.shape[1] + ahead
        keys = F.embedding(rows, choices.keys.flatten(0, 1))  # (spans, LONGEST_VALUE + 1, SIZE)
        last, after, bias = self.to_end(choices.queries[dialogues, queries]).split([SIZE, SIZE, LONGEST_VALUE], -1)
        scores = (keys * last.unsqueeze(1)).sum(-1)[:, :-1] + (keys * after.unsqueeze(1)).sum(-1)[:, 1:] + bias
        beyond = steps[:-1] >= sources.reach[dialogues, starts].unsqueeze(-1)
        return (scores - steps[:-1] / 4).masked_fill(beyond, NEVER).log_softmax(-1)


def _rows(table: Tensor, rows: Tensor) -> Tensor:
    return table.gather(1, rows.unsqueeze(-1).expand(-1, -1, table.shape[-1]))
