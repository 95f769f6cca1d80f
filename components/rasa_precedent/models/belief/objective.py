"""What the network is trained to do."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from rasa_precedent.models.belief.batches import Batcher, Layout, padded
from rasa_precedent.models.belief.catalogue import Catalogue
from rasa_precedent.models.belief.corpus import Argument, EncodedDialogue, Mention
from rasa_precedent.models.belief.network import FIRST_CALL, LISTEN, REPLY, SkipConnectionNetwork
from rasa_precedent.models.belief.pointer import ABSENT, COPIED, KNOWN, NEVER, Sources
from rasa_precedent.models.belief.turn_tokens import ROLES, as_text
from rasa_precedent.models.belief.vocabulary import UNKNOWN

IGNORED = -100
CUSTOMER = ROLES.index("customer")
HIDDEN_VALUES, HIDDEN_WORDS = 0.3, 0.1
SHARPNESS = 12
FLOOR = 1e-4
"""Caps the loss of an argument that an agent mistyped."""
WRITTEN_WORDS = 512
MENTIONS = 5


class ArgumentQuery(NamedTuple):
    """One argument to choose, and the ways of getting it right."""

    slot: int
    position: int
    present: bool
    mentions: tuple[Mention, ...] = ()
    known: int | None = None


class Objective:
    """The losses of a batch: the next step, its arguments, the reply, and where the dialogue is heading."""

    def __init__(self, batcher: Batcher, catalogue: Catalogue, topics: list[str]) -> None:
        self._batcher, self._catalogue = batcher, catalogue
        self._calls = {name: number for number, name in enumerate(catalogue.calls)}
        self._topics = {topic: number for number, topic in enumerate(topics, 1)}

    def losses(
        self, network: SkipConnectionNetwork, scripts: Sequence[EncodedDialogue], random: np.random.Generator
    ) -> dict[str, Tensor]:
        tensor = self._batcher.tensor
        layout = self._batcher.lay_out(scripts)
        hidden = self._hide(layout, scripts, random) if network.training else set()
        vectors, tokens = network.read(layout.turns)
        states = network.track(F.embedding(tensor(layout.places), vectors))[0]
        states = network.drop(states, 0.5)

        steps, coming, topics = (padded(rows, IGNORED) for rows in zip(*map(self._labels, scripts), strict=True))
        scores = network.steps(states)
        # A customer's message is always answered, so listening competes only after the seller's own steps.
        after_customer = tensor(self._batcher.roles[layout.rows[layout.places]] == CUSTOMER)
        scores[..., LISTEN] += NEVER * after_customer
        losses = {
            "step": _cross_entropy(scores, tensor(steps)),
            "coming": _cross_entropy(network.coming(states), tensor(coming)),
            "topic": _cross_entropy(network.topics(states), tensor(topics)),
        }
        dialogues, positions = np.nonzero(steps == REPLY)
        if len(dialogues):
            context = network.context(states[tensor(dialogues), tensor(positions)])
            replies = layout.places[dialogues, positions + 1]
            distinct, right = np.unique(replies, return_inverse=True)
            scores = SHARPNESS * context @ network.reply(vectors[tensor(distinct)]).T
            losses["reply"] = F.cross_entropy(scores, tensor(right))
            losses["words"] = self._writing(network, layout, tokens, context, replies, random)
        queries = [self._queries(script, hidden, random) for script in scripts]
        if any(queries):
            losses["arguments"] = self._arguments(network, layout, tokens, states, scripts, queries)
        return losses

    def _labels(self, script: EncodedDialogue) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """After each turn: the next step, the next call however far off, and the topic."""
        roles = self._batcher.roles[script.rows]
        steps = np.append(np.where(roles[1:] == CUSTOMER, LISTEN, REPLY), LISTEN)
        coming = np.zeros(len(steps), np.int64)
        for call in reversed(script.calls):
            steps[call.position] = FIRST_CALL + self._calls[call.name]
            coming[: call.position + 1] = 1 + self._calls[call.name]
        steps[(roles == CUSTOMER) & (steps == LISTEN)] = IGNORED
        topics = np.full(len(steps), self._topics.get(script.topic or "", IGNORED))
        topics[np.cumsum(roles == CUSTOMER) == 0] = IGNORED
        return steps, coming, topics

    def _forms(self, script: EncodedDialogue, mention: Mention) -> np.ndarray:
        return self._batcher.corpus.tokens[script.rows[mention.turn]][0, mention.start :][: mention.length]

    def _hide(self, layout: Layout, scripts: Sequence[EncodedDialogue], random: np.random.Generator) -> set[int]:
        """Turns some words, and above all arguments' words, into unknown ones, so that unseen values work."""
        values = [
            self._forms(script, mention)
            for script in scripts
            for call in script.calls
            for argument in call.arguments.values()
            if not argument.use.personal
            for mention in argument.exact
        ]
        in_value = np.isin(layout.forms, np.concatenate([[-1], *values]))
        chosen = random.random(len(layout.forms)) < np.where(in_value, HIDDEN_VALUES, HIDDEN_WORDS)
        # Forms without a shape are marks, not words.
        rows = np.flatnonzero(chosen & (self._batcher.spelling[layout.forms, 1] > 0))
        layout.turns.words[self._batcher.tensor(rows)] = UNKNOWN
        # A hidden word keeps its spelling, as a typo nearly does. A hidden value takes another word's.
        renamed = rows[in_value[rows]]
        strangers = self._batcher.spelling[random.integers(len(self._batcher.spelling), size=len(renamed)), 2:]
        layout.turns.grams[self._batcher.tensor(renamed)] = self._batcher.tensor(strangers)
        hidden, corpus = set(layout.forms[renamed].tolist()), self._batcher.corpus
        # Or the sentence vector would give the value away.
        for place, row in enumerate(layout.rows.tolist()):
            if row in corpus.disguises and not hidden.isdisjoint(corpus.tokens[row][0].tolist()):
                layout.turns.sentences[place] = self._batcher.tensor(corpus.sentences[corpus.disguises[row]])
        return hidden

    def _writing(
        self,
        network: SkipConnectionNetwork,
        layout: Layout,
        tokens: Tensor,
        context: Tensor,
        replies: np.ndarray,
        random: np.random.Generator,
    ) -> Tensor:
        """The decoder's loss on a sample of the replies' words, with a softmax over that sample."""
        batcher = self._batcher
        words = [batcher.spelling[batcher.corpus.tokens[row][0], 0] for row in layout.rows[replies]]
        reply = np.repeat(np.arange(len(words)), [len(own) for own in words])
        place = np.concatenate([np.arange(len(own)) for own in words])
        sample = random.permutation(len(reply))[:WRITTEN_WORDS]
        reply, place = reply[sample], place[sample]
        candidates, right = np.unique(np.concatenate(words)[sample], return_inverse=True)
        before = batcher.tensor(layout.offsets[replies[reply]] + np.maximum(place - 1, 0))
        decoded = F.embedding(before, tokens)[:, : network.decoder.hidden_size] * batcher.tensor(place > 0)[:, None]
        scores = network.next_words(decoded, context[batcher.tensor(reply)], batcher.tensor(candidates))
        return F.cross_entropy(scores, batcher.tensor(right))

    def _queries(self, script: EncodedDialogue, hidden: set[int], random: np.random.Generator) -> list[ArgumentQuery]:
        queries = []
        for call in script.calls:
            for slot in self._catalogue.slots_of[call.name]:
                argument = call.arguments.get(self._catalogue.slots[slot].arg)
                if argument is None:
                    queries.append(ArgumentQuery(slot, call.position, present=False))
                    continue
                query = self._query(script, slot, call.position, argument, hidden)
                queries.append(query)
                if call is script.calls[0] and query.mentions and not self._catalogue.slots[slot].known:
                    queries += _asked_early(query, random)
        return queries

    def _query(
        self, script: EncodedDialogue, slot: int, position: int, argument: Argument, hidden: set[int]
    ) -> ArgumentQuery:
        known = self._catalogue.known(slot, as_text(argument.use.value))
        mentions = argument.mentions if known is not None else argument.exact or argument.mentions
        if argument.exact and hidden.issuperset(self._forms(script, argument.exact[0]).tolist()):
            known = None
        return ArgumentQuery(slot, position, True, mentions, known)

    def _arguments(
        self,
        network: SkipConnectionNetwork,
        layout: Layout,
        tokens: Tensor,
        states: Tensor,
        scripts: Sequence[EncodedDialogue],
        queries: list[list[ArgumentQuery]],
    ) -> Tensor:
        """Minus the log of the chance of each argument's value, summed over every way of getting it."""
        batcher, tensor = self._batcher, self._batcher.tensor
        asking = [number for number, own in enumerate(queries) if own]
        addresses, turns, reach, spans = [], [], [], []
        flat: list[tuple[int, int, bool, int]] = []
        for dialogue, number in enumerate(asking):
            count = max(query.position for query in queries[number]) + 1
            rows, places = scripts[number].rows[:count], layout.places[number, :count]
            lengths = batcher.lengths[rows]
            firsts = np.cumsum(lengths) - lengths
            addresses.append(np.arange(lengths.sum()) + np.repeat(layout.offsets[places] - firsts, lengths))
            turns.append(np.repeat(np.arange(count), lengths))
            reach.append(np.concatenate([batcher.corpus.tokens[row][1] for row in rows]))
            for column, query in enumerate(queries[number]):
                spans += [(len(flat), firsts[m.turn] + m.start, m.length - 1) for m in query.mentions[-MENTIONS:]]
                flat.append((dialogue, column, query.present, -1 if query.known is None else query.known))
        features = network.drop(F.embedding(tensor(padded(addresses)), tokens), 0.3)
        sources = Sources(features, tensor(padded(turns)), tensor(padded(reach)))
        slots = tensor(padded([[query.slot for query in queries[number]] for number in asking]))
        positions = tensor(padded([[query.position for query in queries[number]] for number in asking]))
        choices = network.pointer(states[tensor(asking)], sources, slots, positions)

        dialogues, columns, present, known = tensor(np.array(flat, np.int64)).T
        ways = choices.ways[dialogues, columns].exp()
        by_value = choices.values[dialogues, columns, known].exp() * (known >= 0)
        by_copy, copyable = torch.zeros_like(by_value), torch.zeros_like(known, dtype=torch.bool)
        if spans:
            owners, starts, sizes = tensor(np.array(spans, np.int64)).T
            where = (dialogues[owners], columns[owners], starts)
            lengths_odds = network.pointer.lengths(choices, sources, *where).gather(1, sizes[:, None])[:, 0]
            by_copy = by_copy.index_add(0, owners, (choices.starts[where] + lengths_odds).exp())
            copyable[owners] = True
        chance = ways[:, COPIED] * by_copy + ways[:, KNOWN] * by_value
        # A value that can be neither copied nor known teaches only that the argument is there.
        chance = torch.where(copyable | (known >= 0), chance, 1 - ways[:, ABSENT])
        chance = torch.where(present > 0, chance, ways[:, ABSENT])
        # The pointer also steers the choice of known values, so it keeps learning where those would do.
        steering = torch.where(copyable & (known >= 0), by_copy, 1)
        return -((chance + FLOOR).log() + 0.3 * (steering + FLOOR).log()).mean()


def _asked_early(query: ArgumentQuery, random: np.random.Generator) -> Iterator[ArgumentQuery]:
    """The same argument before its call, which logs never show: absent until it is given, and then at hand."""
    first = min(mention.turn for mention in query.mentions)
    if first > 1:
        yield ArgumentQuery(query.slot, int(random.integers(1, first)), present=False)
    if first < query.position:
        position = int(random.integers(first, query.position))
        yield query._replace(position=position, mentions=tuple(m for m in query.mentions if m.turn <= position))


def _cross_entropy(scores: Tensor, labels: Tensor) -> Tensor:
    total = F.cross_entropy(scores.flatten(0, 1), labels.flatten(), ignore_index=IGNORED, reduction="sum")
    return total / (labels != IGNORED).sum().clamp(min=1)
