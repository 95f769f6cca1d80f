"""Reads a call's arguments off the pointer."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from rasa_precedent.core.decision import Call
from rasa_precedent.models.belief.catalogue import Catalogue, squash
from rasa_precedent.models.belief.pointer import ABSENT, COPIED, KNOWN, Pointer, Sources
from rasa_precedent.models.belief.turn_tokens import TurnTokens, as_text

STARTS, LENGTHS, VALUES = 8, 3, 5


class Heard(NamedTuple):
    """A turn that the network has read."""

    reading: TurnTokens
    tokens: Tensor  # (tokens, token size)
    state: Tensor  # (state size,)


def choose_arguments(pointer: Pointer, catalogue: Catalogue, turns: Sequence[Heard], name: str) -> tuple[Call, float]:
    """The likeliest value of each argument, and the chance that all are right."""
    slots = catalogue.slots_of[name]
    if not slots:
        return Call(name), 1.0
    places = [(number, start) for number, turn in enumerate(turns) for start in range(len(turn.tokens))]
    sources = Sources(
        torch.cat([turn.tokens for turn in turns])[None],
        torch.tensor([[number for number, _ in places]]),
        torch.tensor([[reach for turn in turns for reach in turn.reading.reach]]),
    )
    states = torch.stack([turn.state for turn in turns])[None]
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
            args[slot.arg] = value
        elif slot.required:
            missing.append(slot.arg)
        certainty *= odds if slot.arg in args else ways[ABSENT]
    return Call(name, args, tuple(missing)), certainty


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
