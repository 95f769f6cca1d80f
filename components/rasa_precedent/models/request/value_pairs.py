"""What the value network reads: turns, and the candidates of each pair of an argument and a turn."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np

from rasa_precedent.core.vectors import unit
from rasa_precedent.models.belief.turn_tokens import Form
from rasa_precedent.models.request.argument_table import ArgumentTable
from rasa_precedent.models.request.mentions import ALIAS, KNOWN, ROW, SPAN, ScannedTurn, ValueMention

PENDING, ABSENT, FIRST_SUPPLIED = 0, 1, 2
BUCKETS = 1 << 14
GAP = 4
"""Empty tokens between turns, which keep the convolutions within one."""
CALL_TOKENS = 32


@lru_cache(maxsize=1 << 16)
def hashed(*features: object) -> tuple[int, ...]:
    return tuple(1 + crc32(str(feature).encode()) % (BUCKETS - 1) for feature in features)


(NOBODYS,) = hashed(("value of", None))


def _token(form: Form, owner: str | None, role: str) -> tuple[int, ...]:
    """All but the last tell the word, and are hidden together."""
    word = form.word
    return hashed(
        ("word", word), ("head", word[:4]), ("tail", word[-3:]), ("value of", owner), ("shape", form.shape, role)
    )


class Pairs(NamedTuple):
    """Turns, and the candidates of some pairs of an argument and a turn. Arrays when encoded, tensors in training."""

    tokens: Any  # (tokens, 5)
    token_turns: Any  # (tokens,)
    sentences: Any  # (turns, 2, sentence size): its own, and all that the customer has said
    context: Any  # (turns, 3): the turn before, the agent's latest, and the latest call
    arguments: Any  # (pairs,)
    turns: Any  # (pairs,)
    asked: Any  # (pairs,): whether the turn answers no built-in question, one for this argument, or another
    starts: Any  # (starts, 3): the pair, a token, and how many tokens its turn has left
    mentions: Any  # (mentions, 3): the pair, and its first and last token
    features: Any  # (mentions, 5): the first two say what it is, the rest how that suits the argument
    from_row: Any  # (mentions,)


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
                    hashed(
                        (kind, detail),
                        (kind, name == profile.name, role),
                        (argument, source, detail, role),
                        (kind, usual),
                        (argument, _trait(mention, turn, usual > 0)),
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
    return Pairs(*arrays), mentions


def _trait(mention: ValueMention, turn: ScannedTurn, is_usual: bool) -> object:
    """What decides between the readings of one phrase: "12:45" has two hours, and "May 5th" lies ahead or behind."""
    if mention.source == "time":
        return mention.value.hour
    is_past = turn.today and mention.source == "date" and isinstance(mention.value, date) and mention.value < turn.today
    return "past" if is_past else is_usual


def blank_pairs(sentence_size: int) -> Pairs:
    """A batch that has only the right types and widths."""
    one, three, five = (np.zeros((2, *width), np.int64) for width in ((), (3,), (5,)))
    return Pairs(five, one, np.zeros((2, 2, sentence_size), np.float32), three, one, one, one, three, three, five, one)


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
    joined = map(np.concatenate, zip(*moved, strict=True))
    return Pairs(*(column.astype(np.float32 if column.dtype.kind == "f" else np.int64) for column in joined))
