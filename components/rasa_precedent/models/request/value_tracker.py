"""Keeps each argument's value, its source turn and how sure it is, through a live dialogue."""

import json
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from heapq import nlargest
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from rasa_precedent.core.request import ArgumentValue, Request
from rasa_precedent.models.belief.featurizer_settings import FeaturizerSettings
from rasa_precedent.models.onnx_graph import OnnxGraph
from rasa_precedent.models.request.argument_table import ArgumentProfile, ArgumentTable, ScannedDialogue
from rasa_precedent.models.request.mentions import ROW, ScannedTurn
from rasa_precedent.models.request.value_pairs import batch_pairs, encode_pairs

_PENDING, _ABSENT = "?", "-"
KEPT = 10
GIVEN, SUPPLIED = 0.15, 0.3
"""The chance from which an argument counts as known, where somebody wrote it and where nobody did."""


class ValueChance(NamedTuple):
    chance: float
    value: Any = None
    source: int | None = None


Values = dict[str, ValueChance]
"""One argument's likeliest values, by key."""


@dataclass(eq=False)
class ValueState:
    """The turns so far, newest first. A call's values are worked out when first asked for, and then carried on."""

    turn: ScannedTurn
    earlier: "ValueState | None" = None
    position: int = -1
    context: tuple[ScannedTurn, ...] = ()
    """The opening, and the agent's latest turn and the latest call before this one."""
    values: dict[str, list[Values]] = field(default_factory=dict)

    def after(self, turn: ScannedTurn) -> "ValueState":
        context = {own.role: own for own in (*self.context, self.turn) if own.role != "customer"}
        return ValueState(turn, self, self.position + 1, tuple(context.values()))


class ValueTracker:
    def __init__(self, table: ArgumentTable, network: OnnxGraph | None) -> None:
        self.table, self._network = table, network

    @classmethod
    def fit(
        cls,
        table: ArgumentTable,
        dialogues: Sequence[ScannedDialogue],
        encode: Callable[[list[str]], np.ndarray],
        settings: FeaturizerSettings,
    ) -> "ValueTracker":
        from rasa_precedent.models.request.value_training import fit_values  # It loads torch.

        return cls(table, fit_values(table, dialogues, encode, settings) if table.profiles else None)

    def request(self, state: ValueState, name: str, hints: Mapping[str, Mapping[str, float]] | None = None) -> Request:
        """That call as it stands. `hints` say, by argument and key, how likely the kind of request makes a value."""
        profiles = [self.table.profiles[number] for number in self.table.of_call.get(name, ())]
        values = {profile.name: own for profile, own in zip(profiles, self.values(state, name), strict=True)}
        options = {p.name: _options(values[p.name], p, (hints or {}).get(p.name, {})) for p in profiles}
        taken: dict[object, str] = {}
        arguments, missing, expected, certainties = {}, [], [], [1.0]
        for profile in sorted(profiles, key=lambda own: -options[own.name][0][1].chance):
            pending, absent = (values[profile.name].get(key, ValueChance(0.0)).chance for key in (_PENDING, _ABSENT))
            # A value is that of one argument: the place to go from, or the place to go to.
            key, best = next(
                pair
                for pair in options[profile.name]
                if taken.get(_claim(*pair), profile.name) in (profile.name, *profile.twins)
            )
            least = 0.01 if profile.by_agents else SUPPLIED if best.source is None else GIVEN
            if best.chance >= (least if profile.required else max(absent + pending / 2, least)):
                taken[_claim(key, best)] = profile.name
                arguments[profile.name] = ArgumentValue(
                    profile.value(key, best.value), min(best.chance, 1.0), best.source
                )
            elif profile.required:
                missing.append(profile.name)
            elif pending > 0.5:
                expected.append(profile.name)
            certainties.append(best.chance if profile.required or profile.name in arguments else absent)
        in_order = {profile.name: arguments[profile.name] for profile in profiles if profile.name in arguments}
        chosen = tuple(profile.name for profile in profiles if profile.by_agents)
        return Request(name, in_order, tuple(missing), tuple(expected), min(certainties), chosen)

    def values(self, state: ValueState, name: str) -> list[Values]:
        """The candidates of each of the call's arguments."""
        arguments = self.table.of_call.get(name, [])
        unread: list[ValueState] = []
        link: ValueState | None = state
        while arguments and link and name not in link.values:
            unread.insert(0, link)
            link = link.earlier
        values: list[Values] = link.values.get(name, []) if link else [{} for _ in arguments]
        for own, given in zip(unread, self.given(unread, arguments), strict=True):
            values = own.values[name] = [_updated(before, *now) for before, now in zip(values, given, strict=True)]
        return values

    def given(self, states: Sequence[ValueState], arguments: Sequence[int]) -> list[list[tuple[float, Values]]]:
        """For each of those consecutive turns and each argument: the chance of keeping its value, and new ones."""
        if not (states and self._network):
            return []
        earlier = states[0].earlier
        before = [*earlier.context, earlier.turn] if earlier else []
        turns = [*before, *(state.turn for state in states)]
        pairs, mentions = encode_pairs(self.table, turns, arguments, len(before))
        keep, closed, spans, chances = self._network(**batch_pairs([pairs])._asdict())
        found: dict[int, list[tuple[str, Any, float, bool]]] = defaultdict(list)
        for number in np.flatnonzero(chances > 1e-5).tolist():
            mention = mentions[number]
            found[int(pairs.mentions[number, 0])].append(
                (mention.key, mention.value, float(chances[number]), mention.source.startswith(ROW))
            )
        for start, length in np.argwhere(spans > 1e-3).tolist():
            pair, _, left = pairs.starts[start].tolist()
            turn = turns[pairs.turns[pair]]
            text = turn.tokens.copy(len(turn.words) - left, length + 1)
            found[pair].append(
                (self.table.profiles[pairs.arguments[pair]].key(text), text, float(spans[start, length]), False)
            )
        return [
            [
                _of_turn(self.table.profiles[argument], state, float(keep[pair]), closed[pair], found[pair])
                for argument, pair in zip(arguments, range(number, len(keep), len(states)), strict=True)
            ]
            for number, state in enumerate(states)
        ]

    def save(self, folder: Path) -> None:
        (folder / "arguments.json").write_text(json.dumps(self.table.to_json(), ensure_ascii=False), "utf-8")
        if self._network:
            self._network.save(folder / "values.onnx")

    @classmethod
    def load(cls, folder: Path, sentence_size: int, size: int) -> "ValueTracker":
        table = ArgumentTable.from_json(json.loads((folder / "arguments.json").read_text("utf-8")))
        if (weights := folder / "values.safetensors").is_file():
            from safetensors.torch import load_file

            from rasa_precedent.models.request.value_network import ValueNetwork

            network = ValueNetwork(table, sentence_size, size)
            network.load_state_dict(load_file(weights))
            return cls(table, network.compiled())
        return cls(table, OnnxGraph.load(folder / "values.onnx") if table.profiles else None)


def _of_turn(
    profile: ArgumentProfile,
    state: ValueState,
    keep: float,
    closed: np.ndarray,
    found: list[tuple[str, Any, float, bool]],
) -> tuple[float, Values]:
    values: Values = {}
    if state.turn.by_bot:
        # The bot's own words only repeat what it believed. A row that it offers is news.
        found = [one for one in found if one[3]]
        keep = max(1 - sum(one[2] for one in found), 0)
    else:
        keys = [_PENDING, _ABSENT, *profile.supplied]
        values = {key: ValueChance(chance) for key, chance in zip(keys, closed.tolist(), strict=False) if chance > 1e-4}
    for key, value, chance, _ in sorted(found, key=lambda one: one[2]):
        if key:
            source = state.position if state.position >= 0 else None
            values[key] = ValueChance(chance + values.get(key, ValueChance(0.0)).chance, value, source)
    return keep, values


def _updated(before: Values, keep: float, given: Values) -> Values:
    values = {key: old._replace(chance=old.chance * keep) for key, old in before.items()}
    for key, new in given.items():
        old = values.get(key, ValueChance(0.0))
        values[key] = (new if new.chance >= old.chance else old)._replace(chance=old.chance + new.chance)
    return dict(nlargest(KEPT, values.items(), key=lambda pair: pair[1].chance))


def _claim(key: str, value: ValueChance) -> object:
    """What an argument takes for itself. Two numbers may well be equal, and so may what nobody wrote."""
    return object() if value.source is None else (key, value.source) if key.isdigit() else key


def _options(values: Values, profile: ArgumentProfile, by_kind: Mapping[str, float]) -> list[tuple[str, ValueChance]]:
    """The values, likeliest first. What agents supply themselves depends on the kind of request, so that has a say."""
    real = {key: one for key, one in values.items() if key not in (_PENDING, _ABSENT)}
    supplied = {key: one.chance for key, one in real.items() if one.source is None and key in by_kind}
    if total := sum(supplied.values()):
        weights = {key: (supplied.get(key, 0) / total + 0.02) ** 0.5 * by_kind.get(key, 0) for key in profile.supplied}
        scale = total / (sum(weights.values()) or 1)
        for key, weight in weights.items():
            old = real.get(key, ValueChance(0.0))
            real[key] = old._replace(chance=old.chance - supplied.get(key, 0) + weight * scale)
    return [*sorted(real.items(), key=lambda pair: -pair[1].chance), ("", ValueChance(0.0))]
