"""The network that says, for one argument and one turn, whether the turn gives it a value, and which.

Each pair of an argument and a turn has one softmax: keep the value so far, or replace it with a span of the turn, one
of its mentions, a supplied value, "absent" or "not given yet". So a later turn corrects an earlier one, and a turn
costs the same however long the dialogue is.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from rasa_precedent.core.vectors import unit
from rasa_precedent.models.belief.turn_tokens import Form
from rasa_precedent.models.request.argument_table import ArgumentTable
from rasa_precedent.models.request.mentions import ALIAS, KNOWN, ROW, SPAN, ScannedTurn, ValueMention
from rasa_precedent.text.values import name_words

PENDING, ABSENT, FIRST_SUPPLIED = 0, 1, 2
BUCKETS = 1 << 14
GAP = 4
"""Empty tokens between turns, which keep the convolutions within one."""
CALL_TOKENS = 32
DROPOUT = 0.2
_STEEPEST = 25


@lru_cache(maxsize=1 << 16)
def _hashed(*features: object) -> tuple[int, ...]:
    return tuple(1 + crc32(str(feature).encode()) % (BUCKETS - 1) for feature in features)


(NOBODYS,) = _hashed(("value of", None))


def _token(form: Form, owner: str | None, role: str) -> tuple[int, ...]:
    """All but the last tell the word, and are hidden together."""
    word = form.word
    return _hashed(
        ("word", word), ("head", word[:4]), ("tail", word[-3:]), ("value of", owner), ("shape", form.shape, role)
    )


class Pairs(NamedTuple):
    """Turns, and the candidates of some pairs of an argument and a turn. Arrays when encoded, tensors in a batch."""

    tokens: Tensor  # (tokens, 5)
    token_turns: Tensor  # (tokens,)
    sentences: Tensor  # (turns, 2, sentence size): its own, and all that the customer has said
    context: Tensor  # (turns, 3): the turn before, the agent's latest, and the latest call
    arguments: Tensor  # (pairs,)
    turns: Tensor  # (pairs,)
    asked: Tensor  # (pairs,): whether the turn answers no built-in question, one for this argument, or another
    starts: Tensor  # (starts, 3): the pair, a token, and how many tokens its turn has left
    mentions: Tensor  # (mentions, 3): the pair, and its first and last token
    features: Tensor  # (mentions, 5): the first two say what it is, the rest how that suits the argument
    from_row: Tensor  # (mentions,)


class Chances(NamedTuple):
    keep: Tensor  # (pairs,)
    closed: Tensor  # (pairs, values)
    spans: Tensor  # (starts, longest)
    mentions: Tensor  # (mentions,)


def encode_pairs(
    table: ArgumentTable,
    turns: Sequence[ScannedTurn],
    arguments: Sequence[int],
    first: int = 0,
    own: frozenset[tuple[int, str]] = frozenset(),
) -> tuple[Pairs, list[ValueMention]]:
    """Each of `arguments` with each turn from `first` on. The table's counts include the `own` uses of the dialogue."""
    found = [table.mentions(turn) for turn in turns]
    tokens: list[tuple[int, ...]] = []
    offsets, owners, context, latest = [], [], [], {"agent": 0, "api": 0}
    for number, turn in enumerate(turns):
        forms = turn.tokens.forms
        forms = [*forms[: len(turn.words) or CALL_TOKENS][: len(forms) - 1], forms[-1]]
        offsets.append(len(tokens))
        known = {
            at: table.owners.get(one.key)
            for one in found[number]
            if one.source == KNOWN
            for at in range(one.first, one.last + 1)
        }
        tokens += [*(_token(form, known.get(at), turn.role) for at, form in enumerate(forms)), *[(0,) * 5] * GAP]
        owners += [number] * (len(forms) + GAP)
        context.append((max(number - 1, 0), latest["agent"], latest["api"]))
        latest[turn.role] = number
    pairs: list[tuple[int, int, int]] = []
    starts, places, features, mentions = [], [], [], []
    for argument in arguments:
        profile = table.profiles[argument]
        sources = set(profile.sources)
        for number, turn in enumerate(turns[first:], first):
            offset, size = offsets[number], len(turn.words)
            if SPAN in sources:
                starts += [(len(pairs), offset + token, size - token) for token in range(size)]
            for mention in found[number]:
                source, detail, count = mention.source, mention.detail, 0
                if source not in sources:
                    continue
                if mention.key in profile.known:
                    count = profile.known[mention.key][1] - ((argument, mention.key) in own)
                if count < 2 and source in (KNOWN, ALIAS):
                    continue
                kind, _, name = source.partition(":")
                ends = (mention.first, mention.last) if mention.first >= 0 else (size, size)
                places.append((len(pairs), offset + ends[0], offset + ends[1]))
                usual, role = min(count.bit_length(), 5) * (count > 1), turn.role
                features.append(
                    _hashed(
                        (kind, detail),
                        (kind, name == profile.name, role),
                        (argument, source, detail, role),
                        (kind, usual),
                        (argument, usual > 0),
                    )
                )
                mentions.append(mention)
            asked = turns[number - 1].asks if number else ""
            pairs.append((argument, number, 0 if not asked else 1 if asked == profile.name else 2))
    columns = np.array(pairs, np.int32).reshape(-1, 3)
    arrays = (
        np.array(tokens, np.int32),
        np.array(owners, np.int32),
        np.array([(turn.sentence, unit(turn.asked)) for turn in turns], np.float16),
        np.array(context, np.int32),
        columns[:, 0],
        columns[:, 1],
        columns[:, 2],
        np.array(starts, np.int32).reshape(-1, 3),
        np.array(places, np.int32).reshape(-1, 3),
        np.array(features, np.int32).reshape(-1, 5),
        np.array([mention.source.startswith(ROW) for mention in mentions], bool),
    )
    return Pairs(*arrays), mentions  # type: ignore[arg-type]


def batch_pairs(parts: Sequence[Pairs]) -> Pairs:
    moved, tokens, turns, pairs = [], 0, 0, 0
    for part in parts:
        moved.append(
            part._replace(
                token_turns=part.token_turns + turns,
                context=part.context + turns,
                turns=part.turns + turns,
                starts=part.starts + np.array([pairs, tokens, 0]),
                mentions=part.mentions + np.array([pairs, tokens, tokens]),
            )
        )
        tokens, turns, pairs = tokens + len(part.tokens), turns + len(part.context), pairs + len(part.turns)
    joined = (torch.from_numpy(np.concatenate(column)) for column in zip(*moved, strict=True))
    return Pairs(*(column.float() if column.is_floating_point() else column.long() for column in joined))


class ValueNetwork(nn.Module):
    names: Tensor
    closed: Tensor
    meanings: Tensor

    def __init__(self, table: ArgumentTable, sentence_size: int, size: int) -> None:
        super().__init__()
        self.longest = table.longest
        profiles, width = table.profiles, max(len(profile.supplied) for profile in table.profiles) + FIRST_SUPPLIED
        # Arguments share what their names share, and values are shared between arguments.
        names = [[(p.call, p.name), p.name.lower(), *name_words(p.name)[-2:], "", ""][:4] for p in profiles]
        self.register_buffer("names", torch.tensor([_hashed(*own) for own in names]), persistent=False)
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
        return values * ((torch.rand_like(values) >= DROPOUT) / (1 - DROPOUT)) if self.training else values

    def forward(self, batch: Pairs) -> Chances:
        tokens, context = self._read(batch)
        present, arguments = batch.arguments.unique(return_inverse=True)
        queries = self.queries(self.names[present] % len(self.queries.weight)).sum(1)
        start, end, inside, mention, keep = queries.chunk(5, -1)
        turns = batch.turns

        pair, token, left = batch.starts.T
        every = tokens @ torch.cat([start, end, inside]).T  # (tokens, 3 * arguments)
        starts, ends, insides = (every.take((3 * token + part) * len(present) + arguments[pair]) for part in range(3))
        ends, insides = (F.pad(x, (0, self.longest)).unfold(0, self.longest, 1)[:-1] for x in (ends, insides))
        spans = starts[:, None] + ends + insides.cumsum(1) / 3 + self.lengths(batch.arguments[pair])
        spans = _exp(spans) * (torch.arange(self.longest) < left[:, None])

        owner, first, last = batch.mentions.T
        parts = F.embedding(first, tokens), F.embedding(last, tokens), self.words(batch.features[:, :2]).sum(1)
        fit = (F.gelu(self.to_mention(torch.cat(parts, -1))) * F.embedding(arguments[owner], mention)).sum(-1)
        mentions = _exp(fit + 3 * self.weights(batch.features).sum((1, 2)) - 2)

        width = int((self.closed[present] > 0).sum(1).max())
        numbers, values = self.closed[present, :width].unique(return_inverse=True)
        cells = turns[:, None] * len(numbers) + values[arguments]  # (pairs, values)
        scores = (F.pad(context, (0, 1), value=2.0) @ self.values(numbers).T).take(cells)
        for sentences, weight in zip(batch.sentences.unbind(1), self.by_meaning[batch.arguments].T, strict=True):
            scores = scores + 10 * weight[:, None] * (sentences @ self.meanings[numbers].T).take(cells)
        is_opening = batch.context[turns, 0] == turns
        closed = _exp(torch.where(is_opening[:, None], 3 * self.opening[batch.arguments, :width], scores - 6))
        closed = closed * (self.closed[batch.arguments, :width] > 0)

        kept = (
            _exp(
                (F.embedding(turns, context) * F.embedding(arguments, keep)).sum(-1) + 3 * self.when_asked[batch.asked]
            )
            * ~is_opening
        )
        total = (kept + closed.sum(1)).index_add(0, pair, spans.sum(1)).index_add(0, owner, mentions)
        return Chances(kept / total, closed / total[:, None], spans / total[pair, None], mentions / total[owner])

    def _read(self, batch: Pairs) -> tuple[Tensor, Tensor]:
        """Each token (tokens, size) and each turn (turns, size), in the light of the turns just before."""
        real = batch.tokens[:, -1:] > 0
        words = self._drop(self.words(batch.tokens).sum(1))
        near = (F.gelu(self.near(_window(words, 1))) + words) * real
        count = torch.zeros(len(batch.context), 1).index_add(0, batch.token_turns, real.float())
        pooled = torch.zeros(len(count), near.shape[1]).index_add(0, batch.token_turns, near) / count.sqrt()
        sentence, asked = self._drop(batch.sentences * self.sentence_scale).unbind(1)
        own = torch.cat([pooled.tanh(), self.from_sentence(sentence)], -1)
        parts = own, F.embedding(batch.context, own).flatten(1), self.from_asked(asked)
        for_tokens, context = self.from_context(F.gelu(self.to_context(self._drop(torch.cat(parts, -1))))).chunk(2, -1)
        tokens = F.gelu(self.far(_window(near, 2)) + near + F.embedding(batch.token_turns, for_tokens))
        return self._drop(tokens), context


def _window(tokens: Tensor, step: int) -> Tensor:
    """Each token beside two on either side, `step` apart."""
    padded = F.pad(tokens, (0, 0, 2 * step, 2 * step))
    return torch.cat([padded[shift * step :][: len(tokens)] for shift in range(5)], -1)


def _exp(scores: Tensor) -> Tensor:
    return (_STEEPEST * (scores / _STEEPEST).tanh()).exp()
