"""`SkipConnectionFeaturizer`: from turns to belief states, next steps and arguments."""

import json
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor
from torch.nn import functional as F

from rasa_precedent.core.belief import Belief, Traces
from rasa_precedent.core.decision import Call
from rasa_precedent.core.dialogue import Turn
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.models.belief.arguments import Heard, choose_arguments
from rasa_precedent.models.belief.batches import Batcher, bundles, single
from rasa_precedent.models.belief.catalogue import Catalogue, Signature
from rasa_precedent.models.belief.corpus import Corpus
from rasa_precedent.models.belief.featurizer_settings import FeaturizerSettings
from rasa_precedent.models.belief.network import FIRST_CALL, LISTEN, REPLY, Carry, Sizes, SkipConnectionNetwork
from rasa_precedent.models.belief.pointer import NEVER
from rasa_precedent.models.belief.turn_tokens import ROLES, Form, TurnTokens, opening, read
from rasa_precedent.models.belief.typos import Typos
from rasa_precedent.models.belief.vocabulary import Vocabulary
from rasa_precedent.models.threads import one_thread
from rasa_precedent.privacy import Memory, Privacy, Scrubbed
from rasa_precedent.text.sentence_vectors.encoder import SentenceEncoder

MOST_WORDS = 12_000
MOST_TOPICS = 500


class _Link(NamedTuple):
    """The turns so far, newest first. Belief states share the links that they have in common."""

    heard: Heard
    carry: Carry
    earlier: "_Link | None"


class SkipConnectionFeaturizer:
    """Tracks a dialogue with the skip-connection network (the hybrid paper's Models 4, 9 and 10)."""

    Settings = FeaturizerSettings

    sentences: SentenceEncoder
    _vocabulary: Vocabulary
    _catalogue: Catalogue
    _sizes: Sizes
    _network: SkipConnectionNetwork

    def __init__(self, settings: FeaturizerSettings) -> None:
        self.settings = settings
        # A turn is encoded without its context, and the bot's own replies recur.
        self._encoded = lru_cache(maxsize=2048)(self._encode)

    @property
    def signatures(self) -> Mapping[str, Signature]:
        return self._catalogue.signatures

    def train(
        self,
        dialogues: Sequence[Scrubbed],
        privacy: Privacy,
        *,
        held_back: Collection[str] = (),
        previous: "SkipConnectionFeaturizer | None" = None,
    ) -> Traces:
        """Learns from the dialogues that are not held back, and traces them all."""
        texts = [text for own in dialogues for text in own.texts if text]
        self.sentences = previous.sentences if previous else SentenceEncoder.named(self.settings.pretrained, texts)
        corpus = Corpus.read(dialogues, privacy, self.sentences, to_learn=True)
        self.fit(corpus, held_back, previous)
        return self.trace_corpus(corpus)

    def fit(self, corpus: Corpus, held_back: Collection[str], previous: "SkipConnectionFeaturizer | None") -> None:
        from rasa_precedent.models.belief.fitting import fit
        from rasa_precedent.models.belief.objective import Objective

        calls = [call for script in corpus.scripts for call in script.calls]
        self._catalogue = Catalogue.learn(
            Counter(call.name for call in calls),
            (argument.use for call in calls for argument in call.arguments.values()),
            previous._catalogue if previous else Catalogue(),
        )
        self._vocabulary = Vocabulary([*(previous._vocabulary.words if previous else ()), *corpus.words(MOST_WORDS)])
        counts = Counter(script.topic for script in corpus.scripts if script.topic)
        topics = [topic for topic, _ in counts.most_common(MOST_TOPICS)]
        self._sizes = Sizes(len(self._vocabulary), corpus.sentences.shape[1], len(topics))
        torch.manual_seed(self.settings.seed)
        self._network = SkipConnectionNetwork(self.settings, self._sizes, self._catalogue)
        if previous:
            _take_over(self._network, previous._network)
        device = self._device()
        objective = Objective(Batcher(corpus, self._vocabulary, device), self._catalogue, topics)
        taught = [script for script in corpus.scripts if script.id not in held_back]
        checked = [script for script in corpus.scripts if script.id in held_back]
        with one_thread():
            fit(self._network.to(device), objective, self.settings, taught, checked)
        self._network.cpu()

    def _device(self) -> torch.device:
        if self.settings.device == "cuda" and not torch.cuda.is_available():
            raise PrecedentError('config.yml: the featurizer asks for "cuda", but torch finds no GPU. Use "auto".')
        return torch.device("cuda" if self.settings.device != "cpu" and torch.cuda.is_available() else "cpu")

    def trace(self, dialogues: Sequence[Scrubbed], privacy: Privacy) -> Traces:
        return self.trace_corpus(Corpus.read(dialogues, privacy, self.sentences))

    @one_thread()
    @torch.inference_mode()
    def trace_corpus(self, corpus: Corpus) -> Traces:
        batcher = Batcher(corpus, self._vocabulary, torch.device("cpu"))
        ends = np.cumsum([len(script.rows) - 1 for script in corpus.scripts])
        end_of = {id(script): end for script, end in zip(corpus.scripts, ends, strict=True)}
        size = self.settings.belief_size if self.settings.state == "decoder" else self.settings.turn_size
        states, replies = np.zeros((2, ends[-1], size), np.float16)
        for scripts in bundles(corpus.scripts, 1024):
            layout = batcher.lay_out(scripts)
            vectors = self._network.read(layout.turns)[0]
            beliefs = self._belief_states(self._network.track(vectors[layout.places])[0]).numpy()
            answers = self._network.reply(vectors).numpy()
            for script, own, places in zip(scripts, beliefs, layout.places, strict=True):
                count, end = len(script.rows) - 1, end_of[id(script)]
                states[end - count : end] = own[:count]
                if self.settings.state == "decoder":
                    replies[end - count : end] = answers[places[1 : count + 1]]
        rows = np.concatenate([script.rows[1:] for script in corpus.scripts])
        return Traces(ends, states, replies, np.array(corpus.sentence_rows)[rows], corpus.sentences)

    def _belief_states(self, states: Tensor) -> Tensor:
        return self._network.context(states) if self.settings.state == "decoder" else F.normalize(states, dim=-1)

    def start(self) -> Belief:
        """The belief before the first turn."""
        return self._advance(None, opening())

    def advance(self, belief: Belief, turn: Turn, memory: Memory) -> Belief:
        """The belief one turn on, at a cost that does not depend on the turns before. `memory` has read the turn."""
        reading = read(turn, memory)
        if turn.role == "customer":
            reading.sentence = self._typos.text(reading.sentence)
            reading.forms = [Form(self._typos.word(word), shape) for word, shape in reading.forms]
        return self._advance(belief.inner, reading)

    @cached_property
    def _typos(self) -> Typos:
        return Typos(self._vocabulary.words)

    def _encode(self, role: int, forms: tuple[Form, ...], text: str) -> tuple[Tensor, Tensor]:
        return self._network.read(single(role, forms, self.sentences.vector(text), self._vocabulary))

    @torch.inference_mode()
    def _advance(self, link: _Link | None, reading: TurnTokens) -> Belief:
        sentence = self.sentences.vector(reading.sentence)
        vectors, tokens = self._encoded(reading.role, tuple(reading.forms), reading.sentence)
        states, carry = self._network.track(vectors[None], link.carry if link else None)
        state = states[0, 0]
        scores = self._network.steps(state)
        if ROLES[reading.role] == "customer":
            scores[LISTEN] = NEVER
        odds = scores.softmax(-1).tolist()
        calls = dict(zip(self._catalogue.calls, odds[FIRST_CALL:], strict=True))
        link = _Link(Heard(reading, tokens, state), carry, link)
        return Belief(self._belief_states(state).numpy(), sentence, odds[LISTEN], odds[REPLY], calls, link)

    @torch.inference_mode()
    def arguments(self, belief: Belief, name: str) -> tuple[Call, float]:
        """The call `name` as it would be made now, and the chance that its arguments are right."""
        turns, link = [], belief.inner
        while link:
            turns.append(link.heard)
            link = link.earlier
        return choose_arguments(self._network.pointer, self._catalogue, turns[::-1], name)

    def save(self, folder: Path) -> None:
        self.sentences.save(folder / "sentences")
        save_file(self._network.state_dict(), folder / "network.safetensors")
        tables = {"sizes": asdict(self._sizes), "words": self._vocabulary.words, "calls": self._catalogue.to_json()}
        (folder / "tables.json").write_text(json.dumps(tables, ensure_ascii=False), "utf-8")

    def load(self, folder: Path) -> None:
        tables = json.loads((folder / "tables.json").read_text("utf-8"))
        self.sentences = SentenceEncoder.load(folder / "sentences")
        self._sizes, self._vocabulary = Sizes(**tables["sizes"]), Vocabulary(tables["words"])
        self._catalogue = Catalogue.from_json(tables["calls"])
        self._network = SkipConnectionNetwork(self.settings, self._sizes, self._catalogue).eval()
        self._network.load_state_dict(load_file(folder / "network.safetensors"))


@torch.no_grad()
def _take_over(network: SkipConnectionNetwork, previous: SkipConnectionNetwork) -> None:
    """Starts from trained weights. New words, calls and values come after the old ones, so each table just grows."""
    for weight, old in zip(network.parameters(), previous.parameters(), strict=True):
        shared = tuple(slice(min(sizes)) for sizes in zip(weight.shape, old.shape, strict=True))
        weight[shared] = old[shared]
