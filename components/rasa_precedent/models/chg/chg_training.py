"""Training the network."""

import math
from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import replace

import numpy as np
import torch
from torch import nn

from rasa_precedent.core.progress import progress
from rasa_precedent.models.chg.copy_vocabulary import SPECIAL, CopyVocabulary, shape
from rasa_precedent.models.chg.generator_settings import CHGSettings
from rasa_precedent.models.chg.prompt_batches import Batch, Example, ReplyBatch

_FEWEST_STEPS = 60
_CHECKS = 10
_PATIENCE = 3
_LEAST_GAIN = 0.003
_CLIP = 1.0
_POOL = 16


def budget(examples: int, settings: CHGSettings) -> int:
    """The number of steps: it grows with the data, up to `max_steps`."""
    return min(settings.max_steps, max(_FEWEST_STEPS, settings.epochs * math.ceil(examples / settings.batch_size)))


def fit(
    network: nn.Module,
    vocabulary: CopyVocabulary,
    examples: Sequence[Example],
    held_back: Sequence[Example],
    settings: CHGSettings,
) -> None:
    """Trains in place, on a GPU if there is one, and keeps the weights that did best on `held_back`.

    The network maps a `Batch` and its `ReplyBatch` to each word's log-likelihood.
    """
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    network.to(device).train()
    steps = budget(len(examples), settings)
    optimizer = torch.optim.AdamW(network.parameters(), settings.learning_rate, betas=(0.9, 0.98), fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / (steps / 20), 1 - step / steps)
    )
    checks = list(_Batches(held_back, vocabulary, settings).epoch())
    best_loss, best_weights, misses = math.inf, None, 0
    with progress(range(1, steps + 1), "Training the generator") as bar:
        for step, (batch, replies) in zip(bar, _Batches(examples, vocabulary, settings), strict=False):
            optimizer.zero_grad()
            # A batch holds replies of like length, so a mean over words would give short replies too much weight.
            loss = -network(batch.to(device), replies.to(device)).sum() / (16 * settings.batch_size)
            loss.backward()
            nn.utils.clip_grad_norm_(network.parameters(), _CLIP)
            optimizer.step()
            schedule.step()
            if not checks or (steps - step) % max(steps // _CHECKS, _FEWEST_STEPS // 2):
                continue
            checked = _loss(network, checks, device)
            bar.set_postfix(loss=f"{checked:.3f}", refresh=False)
            misses = 0 if checked < best_loss - _LEAST_GAIN else misses + 1
            if checked < best_loss:
                best_loss, best_weights = checked, deepcopy(network.state_dict())
            if misses == _PATIENCE:
                break
    if best_weights:
        network.load_state_dict(best_weights)
    network.cpu().eval()


@torch.no_grad()
def _loss(network: nn.Module, checks: Sequence[tuple[Batch, ReplyBatch]], device: torch.device) -> float:
    network.eval()
    likelihoods = torch.cat([network(batch.to(device), replies.to(device)) for batch, replies in checks])
    network.train()
    return -likelihoods.mean().item()


class _Batches:
    """Shuffled batches of replies of like length, some of them in disguise."""

    def __init__(self, examples: Sequence[Example], vocabulary: CopyVocabulary, settings: CHGSettings) -> None:
        self.examples, self.settings = examples, settings
        self.shapes = np.array([shape(word) for word in vocabulary.words])
        self.random = np.random.default_rng(settings.seed)

    def __iter__(self) -> Iterator[tuple[Batch, ReplyBatch]]:
        while True:
            yield from self.epoch()

    def epoch(self) -> Iterator[tuple[Batch, ReplyBatch]]:
        size, order = self.settings.batch_size, self.random.permutation(len(self.examples))
        groups = []
        for start in range(0, len(order), _POOL * size):
            pool = [self.examples[index] for index in order[start : start + _POOL * size]]
            pool.sort(key=lambda example: len(example.reply.ids) if example.reply else 0)
            groups += [pool[first : first + size] for first in range(0, len(pool), size)]
        for index in self.random.permutation(len(groups)):
            batch = Batch.of(groups[index])
            replies = ReplyBatch.of([example.reply for example in groups[index] if example.reply])
            if self.random.random() < self.settings.disguise:
                disguise = self._disguise()
                batch, replies = replace(batch, ids=disguise[batch.ids]), replace(replies, ids=disguise[replies.ids])
            yield batch, replies

    def _disguise(self) -> np.ndarray:
        """New ids under which the batch reads like a seller whom training never saw.

        Some words become unknown, and some trade places, alike in the dialogue, the history and the reply. The
        network can then get them right only by copying.
        """
        ids = np.arange(len(self.shapes))
        chosen = ids[(ids >= len(SPECIAL)) & (self.random.random(len(ids)) < self.random.random())]
        hidden = self.random.random(len(chosen)) < self.random.random() ** 0.5
        ids[chosen[hidden]] = self.shapes[chosen[hidden]]
        ids[chosen[~hidden]] = self.random.permutation(chosen[~hidden])
        return np.append(ids, -1)  # the last entry keeps padding as it is
