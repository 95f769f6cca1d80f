"""Training the value network. The labels are free: each call says what was wanted, and the mentions say since when."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from rasa_precedent.core.progress import progress
from rasa_precedent.models.belief.featurizer_settings import FeaturizerSettings
from rasa_precedent.models.descent import Optimiser
from rasa_precedent.models.onnx_graph import OnnxGraph
from rasa_precedent.models.request.argument_table import ArgumentTable, ScannedDialogue
from rasa_precedent.models.request.mentions import KNOWN
from rasa_precedent.models.request.value_forms import as_text
from rasa_precedent.models.request.value_network import ValueNetwork
from rasa_precedent.models.request.value_pairs import (
    ABSENT,
    BUCKETS,
    FIRST_SUPPLIED,
    NOBODYS,
    PENDING,
    Pairs,
    batch_pairs,
    encode_pairs,
)
from rasa_precedent.models.threads import one_thread
from rasa_precedent.text.values import name_words

BATCH = 12
EPOCHS, FEWEST_STEPS, MOST_STEPS = 6, 300, 2600
LEARNING_RATE = 0.004
HIDDEN_WORDS, HIDDEN_VALUES, LOOK_ALIKE = 0.1, 0.3, 0.2
EARLY = 0.7
"""What the turns before a call count, beside the moment of the call."""
FLOOR = 1e-4


class _Target(NamedTuple):
    """One argument of one call."""

    first_pair: int
    position: int
    early_from: int
    closed: int
    """The closed value that is right, or -1."""
    told_first: int
    told_last: int
    """The first and the last turn in which the customer or a result gave it; -1 where none did."""
    by_agent: int
    """Whether an agent wrote it."""


class _Example(NamedTuple):
    pairs: Pairs
    targets: np.ndarray
    spans: np.ndarray  # (spans, 4): the target, the turn, the start and the length less one
    mentions: np.ndarray  # (mentions, 3): the target, the turn and the mention
    agents: np.ndarray  # (turns,)
    known: np.ndarray  # (mentions,): whether it was found as a known value


@one_thread()
def fit_values(
    table: ArgumentTable,
    dialogues: Sequence[ScannedDialogue],
    encode: Callable[[list[str]], np.ndarray],
    settings: FeaturizerSettings,
) -> OnnxGraph:
    torch.manual_seed(settings.seed)
    network = ValueNetwork(table, len(dialogues[0].turns[0].sentence), settings.embedding_size)
    for profile, numbers in zip(table.profiles, network.closed, strict=True):
        if texts := [" ".join(name_words(as_text(profile.known[key][0]))) for key in profile.supplied]:
            network.meanings[numbers[FIRST_SUPPLIED:][: len(texts)]] = torch.from_numpy(encode(texts)).float()
    random = np.random.default_rng(settings.seed)
    chosen = random.permutation(len(dialogues))[: MOST_STEPS * BATCH]
    examples = list(filter(None, (_example(table, dialogues[number]) for number in progress(chosen, "Finding values"))))
    steps = min(max(EPOCHS * len(examples) // BATCH, FEWEST_STEPS), MOST_STEPS, settings.max_steps)
    order = np.concatenate([random.permutation(len(examples)) for _ in range(steps * BATCH // len(examples) + 1)])
    optimiser = Optimiser(network, weight_decay=0.03)
    network.train()
    for step in progress(range(steps), "Training the value tracker"):
        loss = _loss(network, [examples[number] for number in order[step * BATCH :][:BATCH]], random)
        optimiser.descend(loss, LEARNING_RATE * min((step + 1) / 30, 1.5 * (1 - step / steps), 1))
    # Half precision loses nothing that counts, and halves the archive.
    return network.half().float().compiled()


def _example(table: ArgumentTable, own: ScannedDialogue) -> _Example | None:
    calls = [
        (at, turn) for at, turn in enumerate(own.dialogue.turns) if turn.role == "api" and table.of_call.get(turn.name)
    ]
    if not calls:
        return None
    turns = own.turns[: calls[-1][0] + 1]
    arguments = list(dict.fromkeys(number for _, turn in calls for number in table.of_call[turn.name]))
    uses = [
        (at, number, turn.args.get(table.profiles[number].name))
        for at, turn in calls
        for number in table.of_call[turn.name]
    ]
    keys = [(at, number, None if value is None else table.profiles[number].key(value)) for at, number, value in uses]
    pairs, mentions = encode_pairs(table, turns, arguments, own=frozenset((n, key) for _, n, key in keys if key))
    starts = np.asarray(pairs.starts)[:, 0]
    targets: list[_Target] = []
    spans, found, seen = [], [], set()
    for position, argument, key in keys:
        first_pair, supplied = arguments.index(argument) * len(turns), table.profiles[argument].supplied
        places = np.asarray(pairs.mentions)[:, 0] - first_pair
        right = [n for n in np.flatnonzero((places >= 0) & (places <= position)) if mentions[n].key == key]
        found += [(len(targets), places[n], n) for n in right]
        given = [(places[n], bool(pairs.from_row[n])) for n in right]
        for at, turn in enumerate(turns[: position + 1] if key else ()):
            for first, last in turn.spans_of(key or ""):
                start = np.searchsorted(starts, first_pair + at) + first
                if last - first < table.longest and start < len(starts) and starts[start] == first_pair + at:
                    spans.append((len(targets), at, start, last - first))
                    given.append((at, False))
        told = [at for at, from_row in given if from_row or turns[at].role != "agent"] or [-1]
        closed = ABSENT if key is None else FIRST_SUPPLIED + supplied.index(key) if key in supplied else -1
        early_from = position if argument in seen else 1
        seen.add(argument)
        targets.append(_Target(first_pair, position, early_from, closed, min(told), max(told), bool(given)))
    return _Example(
        pairs,
        np.array(targets, np.int64),
        np.array(spans, np.int64).reshape(-1, 4),
        np.array(found, np.int64).reshape(-1, 3),
        np.array([turn.role == "agent" for turn in turns]),
        np.array([mention.source == KNOWN for mention in mentions], bool),
    )


def _loss(network: ValueNetwork, examples: list[_Example], random: np.random.Generator) -> Tensor:
    batch = Pairs(*map(torch.from_numpy, batch_pairs([example.pairs for example in examples])))
    sizes = [(len(e.targets), len(e.pairs.turns), len(e.pairs.starts), len(e.pairs.mentions)) for e in examples]
    shifted = [
        (
            e.targets + np.eye(len(_Target._fields), dtype=int)[0] * pair,
            e.spans + np.array([target, 0, start, 0]),
            e.mentions + np.array([target, 0, mention]),
        )
        for e, (target, pair, start, mention) in zip(examples, np.cumsum(sizes, 0) - sizes, strict=True)
    ]
    targets, spans, mentions = (torch.from_numpy(np.concatenate(part)).T for part in zip(*shifted, strict=True))
    first_pair, position, early_from, closed, told_first, told_last, by_agent = targets[:, :, None]
    _hide_words(batch, spans, random)
    chances = network(batch)

    time = torch.arange(int(position.max()) + 1)
    pairs = first_pair + time.minimum(position)  # (targets, turns)
    agent = torch.from_numpy(np.concatenate([e.agents for e in examples]))[batch.turns[pairs]]
    nothing = torch.zeros(pairs.shape)
    # Some values must be found as spans though they are known, so that unknown ones are found too.
    unknown = torch.rand(len(pairs))[mentions[0]] < HIDDEN_VALUES
    hidden = unknown & torch.from_numpy(np.concatenate([e.known for e in examples]))[mentions[2]]
    by_mention = chances.mentions[mentions[2]]
    right = nothing.index_put((mentions[0], mentions[1]), by_mention * ~hidden, accumulate=True)
    right = right.index_put((spans[0], spans[1]), chances.spans[spans[2], spans[3]], accumulate=True)
    right = right + chances.closed[pairs, closed.clamp(min=0)] * ((closed >= 0) & (time >= told_first))
    rest = 1 - nothing.index_put((mentions[0], mentions[1]), by_mention * hidden, accumulate=True).clamp(max=0.9999)
    keep, pending, right = chances.keep[pairs] / rest, chances.closed[pairs, PENDING] / rest, right / rest
    rows = torch.zeros(len(chances.keep)).index_add(0, batch.mentions[:, 0], chances.mentions * batch.from_row)[pairs]
    right_row = nothing.index_put((mentions[0], mentions[1]), by_mention * batch.from_row[mentions[2]], accumulate=True)

    early = (time >= early_from) & (time < position)
    weights = (time == position) + EARLY * early / early.sum(1, keepdim=True).clamp(min=1)
    unexplained = (closed < 0) & (told_first < 0)
    # Once as the dialogue went, and once as the live bot would read it, which takes no value from its own words.
    views = (
        (keep, right, pending, unexplained & (by_agent == 0)),
        (torch.where(agent, 1 - rows, keep), torch.where(agent, right_row, right), pending * ~agent, unexplained),
    )
    total = torch.zeros(())
    for (kept, given, waiting, never), share in zip(views, (0.3, 0.7), strict=True):
        chance = _carried(given, kept) + _carried(waiting, kept) * (
            (time < told_last) | never | (unexplained & (time < position))
        )
        total = total - share * ((chance + FLOOR).log() * weights).sum() / len(pairs)
    return total


def _carried(given: Tensor, keep: Tensor) -> Tensor:
    """For each turn, the chance that the value was given then or before, and kept since."""
    kept = keep.clamp(min=1e-8).log().cumsum(1)
    return ((given.clamp(min=1e-12).log() - kept).logcumsumexp(1) + kept).exp()


def _hide_words(batch: Pairs, spans: Tensor, random: np.random.Generator) -> None:
    """Gives some words, and above all values' words, a strange spelling, so that unseen ones work."""
    hidden = torch.rand(len(batch.tokens)) < HIDDEN_WORDS
    chosen = spans[:, torch.rand(spans.shape[1]) < HIDDEN_VALUES]
    for start, length in zip(batch.starts[chosen[2], 1].tolist(), chosen[3].tolist(), strict=True):
        hidden[start : start + length + 1] = True
    # The sentence's vector would give a hidden value away.
    turns = batch.token_turns[batch.starts[chosen[2], 1]].unique()
    batch.sentences[turns, 0] = batch.sentences[
        torch.from_numpy(random.integers(len(batch.sentences), size=len(turns))), 0
    ]
    hidden &= batch.tokens[:, 0] > 0
    batch.tokens[hidden, 3] = NOBODYS
    strange = torch.from_numpy(random.integers(1, BUCKETS, (int(hidden.sum()), 3)))
    # A new name may begin or end like a common word, as "Reading" does.
    words = batch.tokens[batch.tokens[:, 0] > 0, :3]
    common = words.gather(0, torch.from_numpy(random.integers(len(words), size=strange.shape)))
    batch.tokens[hidden, :3] = torch.where(torch.rand(strange.shape) < LOOK_ALIKE, common, strange).to(words.dtype)
