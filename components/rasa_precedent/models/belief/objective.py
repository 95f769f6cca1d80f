"""What the network is trained to do."""

from collections.abc import Sequence
from functools import cache, partial

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from rasa_precedent.models.belief.batches import Batcher, Group, Layout, Turns, padded
from rasa_precedent.models.belief.compiled_network import FIRST_CALL, LISTEN, NEVER, REPLY
from rasa_precedent.models.belief.corpus import EncodedDialogue
from rasa_precedent.models.belief.network import SkipConnectionNetwork
from rasa_precedent.models.belief.turn_tokens import ROLES
from rasa_precedent.models.belief.vocabulary import UNKNOWN

IGNORED = -100
CUSTOMER = ROLES.index("customer")
HIDDEN_VALUES, HIDDEN_WORDS = 0.3, 0.1
SHARPNESS = 12
WRITTEN_WORDS = 512


class Objective:
    """The losses of a batch: the next step, the reply, and where the dialogue is heading."""

    def __init__(self, batcher: Batcher, calls: list[str], topics: list[str], device: torch.device) -> None:
        self._batcher, self._tensor = batcher, partial(torch.as_tensor, device=device)
        self._calls = {name: number for number, name in enumerate(calls)}
        self._topics = {topic: number for number, topic in enumerate(topics, 1)}
        self._labels = cache(self._label)

    def losses(
        self, network: SkipConnectionNetwork, scripts: Sequence[EncodedDialogue], random: np.random.Generator
    ) -> dict[str, Tensor]:
        tensor = self._tensor
        layout = self._batcher.lay_out(scripts)
        if network.training:
            self._hide(layout, scripts, random)
        spelling, groups, roles, sentences = layout.turns
        groups = [Group(by_agent, tensor(forms), tensor(lengths)) for by_agent, forms, lengths in groups]
        vectors, tokens = network.read(Turns(tensor(spelling), groups, tensor(roles), tensor(sentences)))
        states = network.track(F.embedding(tensor(layout.places), vectors))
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
        return losses

    def _label(self, script: EncodedDialogue) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """After each turn: the next step, the next call however far off, and the topic."""
        roles = self._batcher.roles[script.rows]
        steps = np.append(np.where(roles[1:] == CUSTOMER, LISTEN, REPLY), LISTEN)
        coming = np.zeros(len(steps), np.int64)
        for position, name in reversed(script.calls):
            steps[position] = FIRST_CALL + self._calls[name]
            coming[: position + 1] = 1 + self._calls[name]
        steps[(roles == CUSTOMER) & (steps == LISTEN)] = IGNORED
        steps[script.built_in] = IGNORED
        topics = np.full(len(steps), self._topics.get(script.topic or "", IGNORED))
        topics[np.cumsum(roles == CUSTOMER) == 0] = IGNORED
        return steps, coming, topics

    def _hide(self, layout: Layout, scripts: Sequence[EncodedDialogue], random: np.random.Generator) -> None:
        """Turns some words, and above all arguments' words, into unknown ones, so that unseen values work."""
        values = [script.value_forms for script in scripts]
        in_value = np.isin(layout.forms, np.concatenate([[-1], *values]))
        chosen = random.random(len(layout.forms)) < np.where(in_value, HIDDEN_VALUES, HIDDEN_WORDS)
        # Forms without a shape are marks, not words.
        rows = np.flatnonzero(chosen & (self._batcher.spelling[layout.forms, 1] > 0))
        layout.turns.spelling[rows, 0] = UNKNOWN
        # A hidden word keeps its spelling, as a typo nearly does. A hidden value takes another word's.
        renamed = rows[in_value[rows]]
        strangers = self._batcher.spelling[random.integers(len(self._batcher.spelling), size=len(renamed)), 2:]
        layout.turns.spelling[renamed, 2:] = strangers
        hidden, corpus = set(layout.forms[renamed].tolist()), self._batcher.corpus
        # Or the sentence vector would give the value away.
        for place, row in enumerate(layout.rows.tolist()):
            if row in corpus.disguises and not hidden.isdisjoint(corpus.tokens[row].tolist()):
                layout.turns.sentences[place] = corpus.sentences[corpus.disguises[row]]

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
        batcher, tensor = self._batcher, self._tensor
        words = [batcher.spelling[batcher.corpus.tokens[row], 0] for row in layout.rows[replies]]
        reply = np.repeat(np.arange(len(words)), [len(own) for own in words])
        place = np.concatenate([np.arange(len(own)) for own in words])
        sample = random.permutation(len(reply))[:WRITTEN_WORDS]
        reply, place = reply[sample], place[sample]
        candidates, right = np.unique(np.concatenate(words)[sample], return_inverse=True)
        before = tensor(layout.offsets[replies[reply]] + np.maximum(place - 1, 0))
        decoded = F.embedding(before, tokens[:, : network.decoder.hidden_size]) * tensor(place > 0)[:, None]
        scores = network.next_words(decoded, context[tensor(reply)], tensor(candidates))
        return F.cross_entropy(scores, tensor(right))


def _cross_entropy(scores: Tensor, labels: Tensor) -> Tensor:
    total = F.cross_entropy(scores.flatten(0, 1), labels.flatten(), ignore_index=IGNORED, reduction="sum")
    return total / (labels != IGNORED).sum().clamp(min=1)
