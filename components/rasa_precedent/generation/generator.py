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

from rasa_precedent.generation.batches import Reader
from rasa_precedent.generation.fitting import budget, fit
from rasa_precedent.generation.history import History, Pair, votes_by_template
from rasa_precedent.generation.lesson import Draft, Lesson, Prompt
from rasa_precedent.generation.network import CHGNetwork
from rasa_precedent.generation.settings import CHGSettings
from rasa_precedent.generation.vocabulary import Vocabulary
from rasa_precedent.generation.writing import Writer
from rasa_precedent.selection.precedent import Precedent
from rasa_precedent.threads import one_thread
from rasa_precedent.transcripts.dialogue import Role

_MOST_LESSONS = 40_000
_MOST_HELD_BACK = 512
_WORTH_THREADS = 256
_NEAREST = 10
_REMEMBERED_TEXTS = 8192
_BY_WORD = ("embeddings", "output_bias")


class _Studied(NamedTuple):
    """What training keeps of a lesson."""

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
        self.history = History(self.settings)
        self._reset(Vocabulary())

    def _reset(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary
        self.reader = Reader(vocabulary, _REMEMBERED_TEXTS)
        with torch.random.fork_rng(devices=[]):
            torch.manual_seed(self.settings.seed)
            self.network = self.Network(self.settings, len(vocabulary)).eval()

    def train(
        self, lessons: Sequence[Lesson], held_back: Sequence[Lesson], *, previous: "CHGGenerator | None" = None
    ) -> None:
        """Learns from `lessons` until `held_back` stops improving, starting from the weights of `previous`."""
        most = min(_MOST_LESSONS, budget(len(lessons), self.settings) * self.settings.batch_size)
        studied, checks = self._study(lessons, most), self._study(held_back, _MOST_HELD_BACK)
        old = previous and (previous.vocabulary, previous.network.state_dict())
        self._reset(_vocabulary(studied, self.settings.vocabulary_size))
        if old:
            self._inherit(*old)
        if not studied:
            return
        reader = Reader(self.vocabulary, memory=None)
        examples, held = (
            [reader.example(lesson.turns, lesson.pairs, lesson.reply) for lesson in part] for part in (studied, checks)
        )
        threads = one_thread() if self.settings.hidden_size < _WORTH_THREADS else nullcontext()
        with threads, torch.random.fork_rng(devices=[]):
            torch.manual_seed(self.settings.seed)
            fit(self.network, self.vocabulary, examples, held, self.settings)

    def _study(self, lessons: Sequence[Lesson], most: int) -> list[_Studied]:
        """A sample of the lessons, less those with no history to read."""
        chosen = sorted(random.Random(self.settings.seed).sample(range(len(lessons)), min(most, len(lessons))))
        return [
            _Studied(
                prompt.turns[-self.settings.turns :],
                pairs,
                template,
                [near.precedent for near in prompt.neighbours[:_NEAREST]],
            )
            for prompt, template in map(lessons.__getitem__, chosen)
            if (pairs := self.history.pairs(prompt))
        ]

    def _inherit(self, vocabulary: Vocabulary, weights: dict[str, torch.Tensor]) -> None:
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
        self._reset(Vocabulary(json.loads((folder / "vocabulary.json").read_text(encoding="utf-8"))))
        self.network.load_state_dict(load_file(folder / "chg.safetensors"))


def _vocabulary(lessons: Sequence[_Studied], size: int) -> Vocabulary:
    """Only the history's texts count: unlike a prompt's turns, they were de-identified with hindsight."""
    texts: dict[str, set[str]] = defaultdict(set)
    for lesson in lessons:
        for precedent in lesson.nearest:
            texts[precedent.dialogue].update((precedent.question, *precedent.answers))
    calls = {text for lesson in lessons for role, text in lesson.turns if role == "api"}
    return Vocabulary.fit(texts.values(), calls, size)
