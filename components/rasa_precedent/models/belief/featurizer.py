"""`SkipConnectionFeaturizer`: from turns to belief states, next steps and requests."""

import json
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import asdict
from datetime import date
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from safetensors.numpy import load_file, save_file

from rasa_precedent.core.belief import Belief, Traces
from rasa_precedent.core.cores import side_by_side
from rasa_precedent.core.dialogue import Turn
from rasa_precedent.core.procedure import Outlook, Procedure
from rasa_precedent.core.request import Request, Signature
from rasa_precedent.core.vectors import softmax, unit
from rasa_precedent.models.belief.batches import Batcher, bundles, single
from rasa_precedent.models.belief.compiled_network import (
    FIRST_CALL,
    LISTEN,
    NEVER,
    REPLY,
    CompiledNetwork,
    Sizes,
    Tracked,
    TurnVectors,
)
from rasa_precedent.models.belief.corpus import Corpus
from rasa_precedent.models.belief.featurizer_settings import FeaturizerSettings
from rasa_precedent.models.belief.turn_tokens import ROLES, Form, TurnTokens, opening, read
from rasa_precedent.models.belief.typos import Typos
from rasa_precedent.models.belief.vocabulary import Vocabulary
from rasa_precedent.models.request.argument_table import ScannedDialogue
from rasa_precedent.models.request.mentions import scan_all
from rasa_precedent.models.request.request_models import RequestModels, RequestState
from rasa_precedent.models.threads import one_thread
from rasa_precedent.privacy import Memory, Privacy, Scrubbed
from rasa_precedent.text.sentence_vectors.encoder import SentenceEncoder

if TYPE_CHECKING:
    from rasa_precedent.models.belief.format_1_pointer import Catalogue, Pointer

MOST_WORDS = 12_000
MOST_TOPICS = 500


class Heard(NamedTuple):
    """A turn that the network has read."""

    reading: TurnTokens
    tokens: np.ndarray  # (tokens, token size)
    state: np.ndarray  # (state size,)


class _Inner(NamedTuple):
    """What a belief goes on from."""

    tracked: Tracked
    request: RequestState | None
    heard: tuple[Heard, ...]
    """For a model of format 1, every turn so far."""


class SkipConnectionFeaturizer:
    """Tracks a dialogue with the skip-connection network (the hybrid paper's Models 4, 9 and 10).

    Only training, and a model of format 1, load torch.
    """

    Settings = FeaturizerSettings

    sentences: SentenceEncoder
    _vocabulary: Vocabulary
    _calls: list[str]
    _request: RequestModels | None = None
    _pointer: "tuple[Pointer, Catalogue] | None" = None
    _sizes: Sizes
    _network: CompiledNetwork
    _weights: dict[str, np.ndarray]
    """What further training starts from."""

    def __init__(self, settings: FeaturizerSettings) -> None:
        self.settings = settings
        # A turn is encoded without its context, and the bot's own replies recur.
        self._encoded = lru_cache(maxsize=2048)(self._encode)

    @cached_property
    def signatures(self) -> Mapping[str, Signature]:
        if self._pointer:
            return self._pointer[1].signatures
        known = self._request.values.table.signatures if self._request else {}
        return {name: known.get(name, Signature((), ())) for name in self._calls}

    @property
    def procedures(self) -> list[Procedure]:
        return self._request.procedures.described() if self._request else []

    def train(
        self,
        dialogues: Sequence[Scrubbed],
        privacy: Privacy,
        *,
        held_back: Collection[str] = (),
        previous: "SkipConnectionFeaturizer | None" = None,
    ) -> Traces:
        """Learns from the dialogues that are not held back, and traces all but the variants."""
        texts = [text for own in dialogues for text in own.texts if text]
        self.sentences = previous.sentences if previous else SentenceEncoder.named(self.settings.pretrained, texts)
        corpus = Corpus.read(dialogues, privacy, self.sentences, to_learn=True)
        self._fit(corpus, dialogues, held_back, previous)
        corpus.scripts = [
            script for script, own in zip(corpus.scripts, dialogues, strict=True) if not own.dialogue.variant
        ]
        return self.trace_corpus(corpus)

    def _fit(
        self,
        corpus: Corpus,
        dialogues: Sequence[Scrubbed],
        held_back: Collection[str],
        previous: "SkipConnectionFeaturizer | None",
    ) -> None:
        import torch

        from rasa_precedent.models.belief import fitting
        from rasa_precedent.models.belief.network import SkipConnectionNetwork
        from rasa_precedent.models.belief.objective import Objective

        # What `previous` numbers keeps its number, so that its weights can be trained further.
        names = [name for script in corpus.scripts for _, name in script.calls]
        self._calls = list(dict.fromkeys([*(previous._calls if previous else ()), *names]))
        self._vocabulary = Vocabulary([*(previous._vocabulary.words if previous else ()), *corpus.words(MOST_WORDS)])
        counts = Counter(script.topic for script in corpus.scripts if script.topic)
        topics = [topic for topic, _ in counts.most_common(MOST_TOPICS)]
        self._sizes = Sizes(len(self._vocabulary), corpus.sentences.shape[1], len(topics))
        torch.manual_seed(self.settings.seed)
        network = SkipConnectionNetwork(self.settings, self._sizes, len(self._calls))
        if previous:
            network.take_over(previous._weights)
        device = fitting.device_for(self.settings)
        objective = Objective(Batcher(corpus, self._vocabulary), self._calls, topics, device)
        taught = [script for script in corpus.scripts if script.id not in held_back]
        checked = [script for script in corpus.scripts if script.id in held_back]
        with one_thread():
            side_by_side(
                lambda: fitting.fit(network.to(device), objective, self.settings, taught, checked),
                lambda: self._fit_request(corpus, dialogues, held_back),
            )
        self._weights = {name: weight.numpy() for name, weight in network.cpu().state_dict().items()}
        self._network = network.compiled()

    def _fit_request(self, corpus: Corpus, dialogues: Sequence[Scrubbed], held_back: Collection[str]) -> None:
        scanned = []
        for number, tokens in corpus.kept.items():
            own = dialogues[number]
            if own.dialogue.id not in held_back:
                sentences = [corpus.sentences[corpus.sentence_rows[row]] for row in corpus.scripts[number].rows]
                scanned.append(ScannedDialogue(own.dialogue, scan_all(own.dialogue, tokens, sentences), own.personal))
        if scanned:
            self._request = RequestModels.fit(scanned, self.sentences, self.settings)

    def trace(self, dialogues: Sequence[Scrubbed], privacy: Privacy) -> Traces:
        return self.trace_corpus(Corpus.read(dialogues, privacy, self.sentences))

    def trace_corpus(self, corpus: Corpus) -> Traces:
        batcher = Batcher(corpus, self._vocabulary)
        ends = np.cumsum([len(script.rows) - 1 for script in corpus.scripts])
        end_of = {id(script): end for script, end in zip(corpus.scripts, ends, strict=True)}
        size = self.settings.belief_size if self.settings.state == "decoder" else self.settings.turn_size
        states, replies = np.zeros((2, ends[-1], size), np.float16)
        for scripts in bundles(corpus.scripts, 1024):
            layout = batcher.lay_out(scripts)
            vectors, answers, _ = self._network.read(layout.turns)
            tracked, beliefs = None, np.empty((*layout.places.shape, size), np.float16)
            for position, places in enumerate(layout.places.T):
                tracked = self._network.track(vectors[places], tracked)
                beliefs[:, position] = self._belief_states(tracked)
            for script, own, places in zip(scripts, beliefs, layout.places, strict=True):
                count, end = len(script.rows) - 1, end_of[id(script)]
                states[end - count : end] = own[:count]
                if self.settings.state == "decoder":
                    replies[end - count : end] = answers[places[1 : count + 1]]
        rows = np.concatenate([script.rows[1:] for script in corpus.scripts])
        return Traces(ends, states, replies, np.array(corpus.sentence_rows)[rows], corpus.sentences)

    def _belief_states(self, tracked: Tracked) -> np.ndarray:
        return tracked.contexts if self.settings.state == "decoder" else unit(tracked.states)

    def start(self, today: date | None = None) -> Belief:
        """The belief before the first turn. Relative dates count from `today`."""
        reading = opening()
        request = self._request.start(reading, self.sentences.vector(""), today) if self._request else None
        return self._advance(None, reading, request)

    def advance(self, belief: Belief, turn: Turn, memory: Memory) -> Belief:
        """The belief one turn on, at a cost that does not depend on the turns before. `memory` has read the turn."""
        if turn.act and self._pointer:
            # A model of format 1 has never seen the bot's protocol.
            return belief if turn.role == "customer" or turn.act != "dropped" else self.start()
        reading = read(turn, memory)
        if turn.role == "customer":
            reading.sentence = self._typos.text(reading.sentence)
            reading.forms = [Form(self._typos.word(word), shape) for word, shape in reading.forms]
        sentence = self.sentences.vector(reading.sentence)
        request = self._request.advance(belief.inner.request, turn, reading, sentence) if self._request else None
        return self._advance(belief.inner, reading, request)

    @cached_property
    def _typos(self) -> Typos:
        return Typos(self._vocabulary.words)

    def _encode(self, role: int, forms: tuple[Form, ...], text: str) -> TurnVectors:
        return self._network.read(single(role, forms, self.sentences.vector(text), self._vocabulary))

    def _advance(self, before: _Inner | None, reading: TurnTokens, request: RequestState | None) -> Belief:
        vectors, _, tokens = self._encoded(reading.role, tuple(reading.forms), reading.sentence)
        tracked = self._network.track(vectors, before.tracked if before else None)
        if ROLES[reading.role] == "customer":
            tracked.steps[0, LISTEN] = NEVER
        odds, coming = softmax(tracked.steps[0]).tolist(), softmax(tracked.coming[0]).tolist()
        heard = (*(before.heard if before else ()), Heard(reading, tokens, tracked.states[0])) if self._pointer else ()
        return Belief(
            self._belief_states(tracked)[0],
            self.sentences.vector(reading.sentence),
            odds[LISTEN],
            odds[REPLY],
            dict(zip(self._calls, odds[FIRST_CALL:], strict=True)),
            dict(zip(self._calls, coming[1:], strict=True)),
            request.outlook if request else Outlook(),
            _Inner(tracked, request, heard),
        )

    def request(self, belief: Belief, name: str) -> Request:
        """The call `name` as it stands: each argument with its value, its source and how sure it is."""
        if self._pointer:
            from rasa_precedent.models.belief.format_1_pointer import choose_arguments

            return choose_arguments(*self._pointer, belief.inner.heard, name)
        return self._request.request(belief.inner.request, name) if self._request else Request(name)

    def asked(self, template: str, name: str) -> Mapping[str, float]:
        """For each argument of the call `name`, the chance that a reply asks for it."""
        return self._request.asked.of(template, name) if self._request else {}

    def save(self, folder: Path) -> None:
        self.sentences.save(folder / "sentences")
        self._network.save(folder)
        tables = {"sizes": asdict(self._sizes), "words": self._vocabulary.words, "names": self._calls}
        if self._pointer:
            tables["calls"] = asdict(self._pointer[1])
        if self._request:
            self._request.save(folder / "request")
        save_file(self._weights, folder / "network.safetensors")
        (folder / "tables.json").write_text(json.dumps(tables, ensure_ascii=False), "utf-8")

    def load(self, folder: Path) -> None:
        tables = json.loads((folder / "tables.json").read_text("utf-8"))
        self._weights = load_file(folder / "network.safetensors")
        self.sentences = SentenceEncoder.load(folder / "sentences")
        self._sizes, self._vocabulary = Sizes(**tables["sizes"]), Vocabulary(tables["words"])
        self._calls = tables["calls"]["calls"] if "calls" in tables else tables["names"]
        if "calls" in tables:
            from rasa_precedent.models.belief.format_1_pointer import Catalogue, load_pointer

            catalogue = Catalogue.from_json(tables["calls"])
            self._pointer = load_pointer(self._weights, catalogue), catalogue
        if (folder / "request").is_dir():
            self._request = RequestModels.load(folder / "request", self._sizes.sentence, self.settings.embedding_size)
        self._network = CompiledNetwork.load(folder) or self._converted()

    def _converted(self) -> CompiledNetwork:
        from rasa_precedent.models.belief.network import SkipConnectionNetwork

        return SkipConnectionNetwork(self.settings, self._sizes, len(self._calls)).take_over(self._weights).compiled()
