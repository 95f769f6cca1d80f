"""The arguments of a model of format 1, which has a pointer in its network in place of a value tracker."""

import json
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from rasa_precedent.core.request import ArgumentValue, Request, Signature
from rasa_precedent.models.belief.compiled_network import NEVER
from rasa_precedent.models.belief.featurizer import Heard
from rasa_precedent.models.request.value_forms import as_text, squash

ABSENT, COPIED, KNOWN = 0, 1, 2
SIZE, LONGEST_VALUE = 96, 32
STARTS, LENGTHS, VALUES = 8, 3, 5


@dataclass
class Slot:
    """One argument of a call."""

    call: str
    arg: str
    required: bool
    pattern: str
    """What nearly every value holds: an at sign, a digit or anything."""
    typed: bool
    """Whether its values are JSON other than text."""
    known: list[int] = field(default_factory=list)

    def fits(self, text: str) -> bool:
        return bool(re.search(self.pattern, text))

    def value(self, text: str) -> Any:
        """Copied text in the type that the transcripts gave this argument."""
        try:
            return json.loads(text) if self.typed else text
        except ValueError:
            return text


@dataclass
class Catalogue:
    calls: list[str] = field(default_factory=list)
    slots: list[Slot] = field(default_factory=list)
    values: list[Any] = field(default_factory=list)
    """The known values, none of them personal."""

    def __post_init__(self) -> None:
        self.args = list(dict.fromkeys(slot.arg for slot in self.slots))
        self.slots_of: dict[str, list[int]] = {call: [] for call in self.calls}
        for number, slot in enumerate(self.slots):
            self.slots_of[slot.call].append(number)
        self._known = [{squash(as_text(self.values[value])): value for value in slot.known} for slot in self.slots]

    def known(self, slot: int, text: str) -> int | None:
        return self._known[slot].get(squash(text))

    @property
    def signatures(self) -> dict[str, Signature]:
        slots = {call: [self.slots[number] for number in numbers] for call, numbers in self.slots_of.items()}
        return {
            call: Signature(tuple(slot.arg for slot in own), tuple(slot.arg for slot in own if slot.required))
            for call, own in slots.items()
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Catalogue":
        return cls(data["calls"], [Slot(**slot) for slot in data["slots"]], data["values"])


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

    def __init__(self, token_size: int, state_size: int, catalogue: Catalogue) -> None:
        super().__init__()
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
        keys = F.gelu(self.from_token(sources.features) + _rows(self.from_turn(states), sources.turns))
        slot = self.calls(self.call_of[slots]) + self.args(self.arg_of[slots]) + self.slots(slots)
        gain, shift = self.from_state(_rows(states, positions)).chunk(2, -1)
        queries = F.gelu(slot * (1 + gain) + shift)  # (dialogues, queries, SIZE)

        wanted, slopes = self.to_start(queries).split([SIZE, 2], -1)
        age = (positions.unsqueeze(-1) - sources.turns.unsqueeze(1)).float()  # (dialogues, queries, tokens)
        past = age.clamp(0, 40)
        scores = wanted @ keys.transpose(1, 2) - slopes[..., :1] * past / 4 - slopes[..., 1:] * past.log1p()
        scores = scores.masked_fill((age < 0) | (sources.reach == 0).unsqueeze(1), NEVER)
        starts = scores.log_softmax(-1)

        strength = (scores.logsumexp(-1, keepdim=True) / 8).tanh()
        summary = F.gelu(self.summary(torch.cat([queries, starts.exp() @ keys, strength], -1)))
        allowed = self.allowed[slots]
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


def load_pointer(weights: Mapping[str, np.ndarray], catalogue: Catalogue) -> Pointer:
    own = {name.removeprefix("pointer."): weight for name, weight in weights.items() if name.startswith("pointer.")}
    pointer = Pointer(own["from_token.weight"].shape[1], own["from_state.weight"].shape[1], catalogue)
    pointer.load_state_dict({name: torch.tensor(weight) for name, weight in own.items()})
    return pointer


@torch.inference_mode()
def choose_arguments(pointer: Pointer, catalogue: Catalogue, turns: Sequence[Heard], name: str) -> Request:
    """The likeliest value of each argument."""
    slots = catalogue.slots_of[name]
    if not slots:
        return Request(name)
    places = [(number, start) for number, turn in enumerate(turns) for start in range(len(turn.tokens))]
    sources = Sources(
        torch.tensor(np.concatenate([turn.tokens for turn in turns]))[None],
        torch.tensor([[number for number, _ in places]]),
        torch.tensor([[reach for turn in turns for reach in turn.reading.reach]]),
    )
    states = torch.tensor(np.stack([turn.state for turn in turns]))[None]
    choices = pointer(states, sources, torch.tensor([slots]), torch.full((1, len(slots)), len(turns) - 1))
    start_odds, starts = choices.starts[0].exp().topk(min(STARTS, len(places)))
    columns = torch.arange(len(slots)).repeat_interleave(starts.shape[1])
    lengths = pointer.lengths(choices, sources, torch.zeros_like(columns), columns, starts.flatten())
    length_odds, sizes = lengths.exp().view(*starts.shape, -1).topk(LENGTHS)
    span_odds = (start_odds.unsqueeze(-1) * length_odds).tolist()
    value_odds, values = choices.values[0].exp().topk(min(VALUES, choices.values.shape[-1]))

    args, missing, certainty = {}, [], 1.0
    for column, number in enumerate(slots):
        slot, ways = catalogue.slots[number], choices.ways[0, column].exp().tolist()
        options: list[tuple[float, Any]] = [
            (ways[KNOWN] * odds, catalogue.values[value])
            for odds, value in zip(value_odds[column].tolist(), values[column].tolist(), strict=True)
            if value in slot.known
        ]
        for place, own_odds, own in zip(
            starts[column].tolist(), span_odds[column], sizes[column].tolist(), strict=True
        ):
            turn, start = places[place]
            for odds, size in zip(own_odds, own, strict=True):
                reading = turns[turn].reading
                if size < reading.reach[start] and slot.fits(text := reading.copy(start, size + 1)):
                    known = catalogue.known(number, text)
                    options.append(
                        (ways[COPIED] * odds, slot.value(text) if known is None else catalogue.values[known])
                    )
        odds, value = _likeliest(options)
        if odds > ways[ABSENT] * (0.2 if slot.required else 1):
            args[slot.arg] = ArgumentValue(value, odds)
        elif slot.required:
            missing.append(slot.arg)
        certainty *= odds if slot.arg in args else ways[ABSENT]
    return Request(name, args, tuple(missing), certainty=certainty)


def _likeliest(options: list[tuple[float, Any]]) -> tuple[float, Any]:
    """Adds up the mentions of one value, and gives it as its likeliest mention writes it."""
    totals: dict[str, float] = defaultdict(float)
    spellings: dict[str, Any] = {}
    for odds, value in sorted(options, key=lambda option: -option[0]):
        key = squash(as_text(value))
        totals[key] += odds
        spellings.setdefault(key, value)
    best = max(totals, key=totals.__getitem__, default=None)
    return (0.0, None) if best is None else (totals[best], spellings[best])
