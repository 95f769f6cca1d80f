"""The generator: conditional historical generation (CHG)."""

import json
import random
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from safetensors.numpy import load_file, save_file

from rasa_precedent.core.dialogue import Role
from rasa_precedent.core.precedent import Precedent
from rasa_precedent.core.progress import progress
from rasa_precedent.core.prompt import REQUEST_SLOT, Draft, Prompt, TrainingExample
from rasa_precedent.models.chg.copy_vocabulary import CopyVocabulary, call_word
from rasa_precedent.models.chg.decoder import CompiledDecoder, Decoder
from rasa_precedent.models.chg.generator_settings import CHGSettings
from rasa_precedent.models.chg.pairs import Pair, PairHistory, fillable, votes_by_template
from rasa_precedent.models.chg.prompt_batches import Reader
from rasa_precedent.models.chg.ranking import ranked
from rasa_precedent.models.chg.spelling import Speller
from rasa_precedent.models.chg.writing import Writer
from rasa_precedent.models.threads import one_thread
from rasa_precedent.text.tokens import SLOT

if TYPE_CHECKING:
    from rasa_precedent.models.chg.chg_network import CHGNetwork

_MOST_EXAMPLES = 24_000
_MOST_HELD_BACK = 512
_WORTH_THREADS = 256
_NEAREST = 10
_FEWEST_USES = 30
"""A field that few prompts have may be named after somebody's own value."""
_REMEMBERED_TEXTS = 8192
_BY_WORD = ("embeddings", "output_bias")


class _Studied(NamedTuple):
    """What training keeps of an example."""

    turns: Sequence[tuple[Role, str]]
    pairs: list[Pair]
    live: tuple[str, ...]
    reply: str
    nearest: list[Precedent]


class CHGGenerator:
    """Writes replies from the dialogue so far and the seller's own history.

    The weights hold no seller's history. It arrives with each prompt, so a new chat is quoted without retraining.
    """

    Settings = CHGSettings
    decoder: Decoder

    def __init__(self, settings: CHGSettings | None = None) -> None:
        self.settings = settings or CHGSettings()
        self.history = PairHistory(self.settings)
        self.weights: dict[str, np.ndarray] = {}
        """Kept for fine-tuning. Replies are written by the `decoder`, which needs no torch."""
        self._know(CopyVocabulary())

    def _know(self, vocabulary: CopyVocabulary) -> None:
        self.vocabulary, self.reader = vocabulary, Reader(vocabulary, _REMEMBERED_TEXTS)

    def network(self) -> "CHGNetwork":
        """In torch, with the weights if there are any yet."""
        import torch

        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(self.settings.seed)
            network = self._new_network().eval()
        if self.weights:
            network.restore({name: torch.tensor(weight) for name, weight in self.weights.items()})
        return network

    def _new_network(self) -> "CHGNetwork":
        from rasa_precedent.models.chg.chg_network import CHGNetwork

        return CHGNetwork(self.settings, len(self.vocabulary))

    def _compiled(self, network: "CHGNetwork") -> Decoder:
        from rasa_precedent.models.chg.decoder_export import compiled

        return compiled(network)

    def train(
        self,
        examples: Sequence[TrainingExample],
        held_back: Sequence[TrainingExample],
        *,
        previous: "CHGGenerator | None" = None,
    ) -> None:
        """Learns from `examples` until `held_back` stops improving, starting from the weights of `previous`."""
        import torch

        from rasa_precedent.models.chg.chg_training import budget, fit

        most = min(_MOST_EXAMPLES, budget(len(examples), self.settings) * self.settings.batch_size)
        studied, checks = self._study(examples, most), self._study(held_back, _MOST_HELD_BACK)
        old = previous and (previous.vocabulary, previous.weights)
        self._know(_vocabulary(studied, self.settings.vocabulary_size))
        self.weights = {}
        network = self.network()
        # These share their memory with the network's.
        self.weights = {name: weight.numpy() for name, weight in network.state_dict().items()}
        if old:
            self._inherit(*old)
        reader = Reader(self.vocabulary, memory=None)
        taught, held = ([reader.example(*example[:4]) for example in part] for part in (studied, checks))
        threads = one_thread() if self.settings.hidden_size < _WORTH_THREADS else nullcontext()
        with threads, torch.random.fork_rng(devices=[]):
            torch.manual_seed(self.settings.seed)
            if taught:
                fit(network, self.vocabulary, taught, held, self.settings)
        self.weights = {name: weight.numpy() for name, weight in network.state_dict().items()}
        self.decoder = self._compiled(network)

    def _study(self, examples: Sequence[TrainingExample], most: int) -> list[_Studied]:
        """A sample of the examples, less those with no history to read."""
        chosen = sorted(random.Random(self.settings.seed).sample(range(len(examples)), min(most, len(examples))))
        return [
            _Studied(
                prompt.turns[-self.settings.turns :],
                pairs,
                _live(prompt),
                template,
                [near.precedent for near in prompt.neighbours[:_NEAREST]],
            )
            for prompt, template in map(examples.__getitem__, progress(chosen, "Preparing the generator's examples"))
            if (pairs := self.history.pairs(prompt))
        ]

    def _inherit(self, vocabulary: CopyVocabulary, weights: Mapping[str, np.ndarray]) -> None:
        """Takes over every weight that still fits, and the rows of the words that are still in the vocabulary."""
        shared = [word for word in self.vocabulary.words if word in vocabulary.index]
        here, there = ([known.index[word] for word in shared] for known in (self.vocabulary, vocabulary))
        for name, own in self.weights.items():
            if name in _BY_WORD and own.shape[1:] == weights[name].shape[1:]:
                own[here] = weights[name][there]
            elif name in weights and own.shape == weights[name].shape:
                own[...] = weights[name]

    def write(self, prompt: Prompt) -> list[Draft]:
        """Drafts of the next reply, best first; none where the seller has no history."""
        if not (writer := self.writer(prompt)):
            return []
        settings = self.settings
        return ranked(*writer.write(settings.beam, settings.samples), prompt, settings.quotes)

    def writer(self, prompt: Prompt) -> Writer | None:
        """The network, having read the prompt. It may use the neighbours' words, and the slots that can be filled."""
        if not (pairs := self.history.pairs(prompt)):
            return None
        answers = (answer for pair in pairs for answer, vote in zip(pair.answers, pair.votes, strict=True) if vote)
        speller = Speller([*votes_by_template(prompt.neighbours), *answers, *(prompt.values or ())])
        example = self.reader.example(prompt.turns[-self.settings.turns :], pairs, _live(prompt))
        return Writer(
            self.decoder, self.vocabulary, example, speller, lambda word: word[0] != "⟦" or fillable(word, prompt)
        )

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "vocabulary.json").write_text(json.dumps(self.vocabulary.words), encoding="utf-8")
        save_file(self.weights, folder / "chg.safetensors")
        if isinstance(self.decoder, CompiledDecoder):
            self.decoder.save(folder)

    def load(self, folder: Path) -> None:
        """Reads what `save` wrote under the same sizes. A model of format 1 is compiled now."""
        self._know(CopyVocabulary(json.loads((folder / "vocabulary.json").read_text(encoding="utf-8"))))
        self.weights = load_file(folder / "chg.safetensors")
        self.decoder = CompiledDecoder.load(folder) or self._compiled(self.network())


def _live(prompt: Prompt) -> tuple[str, ...]:
    return prompt.message, prompt.request, prompt.fields


def _vocabulary(examples: Sequence[_Studied], size: int) -> CopyVocabulary:
    """Only the history's texts count: unlike a prompt's turns, they were de-identified with hindsight."""
    texts: dict[str, set[str]] = defaultdict(set)
    slots: set[str] = set()
    for example in examples:
        slots.update(call_word(text) for role, text in example.turns if role == "api")
        for precedent in example.nearest:
            texts[precedent.dialogue].update((precedent.question, *precedent.answers))
    live = Counter(word for example in examples for word in " ".join(example.live[1:]).split())
    slots.update(word for word, count in live.items() if count >= _FEWEST_USES)
    slots.update(own[0] for one in examples for own in SLOT.finditer(one.reply) if own[0].startswith(REQUEST_SLOT))
    return CopyVocabulary.fit(texts.values(), slots, size)
