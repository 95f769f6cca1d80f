"""The generator: conditional historical generation (CHG)."""

import json
import random
from collections import defaultdict
from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import NamedTuple

import torch
from safetensors.torch import load_file, save_file

from rasa_precedent.core.dialogue import Role
from rasa_precedent.core.precedent import Precedent
from rasa_precedent.core.prompt import Draft, Prompt, TrainingExample
from rasa_precedent.models.chg.chg_network import CHGNetwork
from rasa_precedent.models.chg.chg_training import budget, fit
from rasa_precedent.models.chg.copy_vocabulary import CopyVocabulary
from rasa_precedent.models.chg.generator_settings import CHGSettings
from rasa_precedent.models.chg.pairs import Pair, PairHistory, votes_by_template
from rasa_precedent.models.chg.prompt_batches import Reader
from rasa_precedent.models.chg.writing import Writer
from rasa_precedent.models.threads import one_thread

_MOST_EXAMPLES = 40_000
_MOST_HELD_BACK = 512
_WORTH_THREADS = 256
_NEAREST = 10
_REMEMBERED_TEXTS = 8192
_BY_WORD = ("embeddings", "output_bias")


class _Studied(NamedTuple):
    """What training keeps of an example."""

    turns: Sequence[tuple[Role, str]]
    pairs: list[Pair]
    reply: str
    nearest: list[Precedent]


class CHGGenerator:
    """Writes replies from the dialogue so far and the seller's own history.

    The weights hold no seller's history. It arrives with each prompt, so a new chat is quoted without retraining.
    """

    Settings = CHGSettings
    Network: type[CHGNetwork] = CHGNetwork

    def __init__(self, settings: CHGSettings | None = None) -> None:
        self.settings = settings or CHGSettings()
        self.history = PairHistory(self.settings)
        self._reset(CopyVocabulary())

    def _reset(self, vocabulary: CopyVocabulary) -> None:
        self.vocabulary = vocabulary
        self.reader = Reader(vocabulary, _REMEMBERED_TEXTS)
        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(self.settings.seed)
            self.network = self.Network(self.settings, len(vocabulary)).eval()

    def train(
        self,
        examples: Sequence[TrainingExample],
        held_back: Sequence[TrainingExample],
        *,
        previous: "CHGGenerator | None" = None,
    ) -> None:
        """Learns from `examples` until `held_back` stops improving, starting from the weights of `previous`."""
        most = min(_MOST_EXAMPLES, budget(len(examples), self.settings) * self.settings.batch_size)
        studied, checks = self._study(examples, most), self._study(held_back, _MOST_HELD_BACK)
        old = previous and (previous.vocabulary, previous.network.state_dict())
        self._reset(_vocabulary(studied, self.settings.vocabulary_size))
        if old:
            self._inherit(*old)
        if not studied:
            return
        reader = Reader(self.vocabulary, memory=None)
        taught, held = (
            [reader.example(example.turns, example.pairs, example.reply) for example in part]
            for part in (studied, checks)
        )
        threads = one_thread() if self.settings.hidden_size < _WORTH_THREADS else nullcontext()
        with threads, torch.random.fork_rng(devices=[]):
            torch.manual_seed(self.settings.seed)
            fit(self.network, self.vocabulary, taught, held, self.settings)

    def _study(self, examples: Sequence[TrainingExample], most: int) -> list[_Studied]:
        """A sample of the examples, less those with no history to read."""
        chosen = sorted(random.Random(self.settings.seed).sample(range(len(examples)), min(most, len(examples))))
        return [
            _Studied(
                prompt.turns[-self.settings.turns :],
                pairs,
                template,
                [near.precedent for near in prompt.neighbours[:_NEAREST]],
            )
            for prompt, template in map(examples.__getitem__, chosen)
            if (pairs := self.history.pairs(prompt))
        ]

    def _inherit(self, vocabulary: CopyVocabulary, weights: dict[str, torch.Tensor]) -> None:
        """Takes over every weight that still fits, and the rows of the words that are still in the vocabulary."""
        shared = [word for word in self.vocabulary.words if word in vocabulary.index]
        here, there = ([known.index[word] for word in shared] for known in (self.vocabulary, vocabulary))
        for name, own in self.network.state_dict().items():
            if name in _BY_WORD and own.shape[1:] == weights[name].shape[1:]:
                own[here] = weights[name][there]
            elif name in weights and own.shape == weights[name].shape:
                own.copy_(weights[name])

    @torch.inference_mode()
    def write(self, prompt: Prompt) -> list[Draft]:
        """Drafts of the next reply, best first; none where the seller has no history."""
        writer = self.writer(prompt)
        return writer.drafts(self.settings.beam, self.settings.quotes) if writer else []

    def writer(self, prompt: Prompt) -> Writer | None:
        """The network, having read the prompt. Call it under `torch.inference_mode`."""
        if not (pairs := self.history.pairs(prompt)):
            return None
        votes = votes_by_template(prompt.neighbours)
        for pair in pairs:
            votes |= {
                answer: votes.get(answer, 0.0) for answer, vote in zip(pair.answers, pair.votes, strict=True) if vote
            }
        example = self.reader.example(prompt.turns[-self.settings.turns :], pairs)
        return Writer(self.network, self.vocabulary, example, votes)

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "vocabulary.json").write_text(json.dumps(self.vocabulary.words), encoding="utf-8")
        save_file({name: own.clone() for name, own in self.network.state_dict().items()}, folder / "chg.safetensors")

    def load(self, folder: Path) -> None:
        """Reads what `save` wrote under the same sizes."""
        self._reset(CopyVocabulary(json.loads((folder / "vocabulary.json").read_text(encoding="utf-8"))))
        self.network.load_state_dict(load_file(folder / "chg.safetensors"))


def _vocabulary(examples: Sequence[_Studied], size: int) -> CopyVocabulary:
    """Only the history's texts count: unlike a prompt's turns, they were de-identified with hindsight."""
    texts: dict[str, set[str]] = defaultdict(set)
    for example in examples:
        for precedent in example.nearest:
            texts[precedent.dialogue].update((precedent.question, *precedent.answers))
    calls = {text for example in examples for role, text in example.turns if role == "api"}
    return CopyVocabulary.fit(texts.values(), calls, size)
