"""The baselines and ablations of the CHG paper's Tables 4 and 6.

Each is trained and searched by the generator's own code, so only the network and what it reads differ.
"""

import gzip
import json
import pickle
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from rasa_precedent.core.prompt import Prompt, TrainingExample
from rasa_precedent.evaluation.metrics import score
from rasa_precedent.models.chg.chg_network import CHGNetwork, DecoderStep, Progress
from rasa_precedent.models.chg.copy_vocabulary import LONGEST, SPECIAL
from rasa_precedent.models.chg.decoder import Decoder, Encoding, NextWord
from rasa_precedent.models.chg.generator import CHGGenerator
from rasa_precedent.models.chg.generator_settings import CHGSettings
from rasa_precedent.models.chg.layers import NEVER, AttentionKeys, rows
from rasa_precedent.models.chg.pairs import Pair, PairHistory
from rasa_precedent.models.chg.prompt_batches import ROLES, Batch, ReplyBatch
from rasa_precedent.models.chg.spelling import Speller
from rasa_precedent.text.tokens import SLOT, words

COLUMNS = {
    "rouge_1": "ROUGE-1",
    "rouge_2": "ROUGE-2",
    "rouge_l": "ROUGE-L",
    "bleu": "BLEU",
    "distinct_1": "Distinct-1",
    "distinct_2": "Distinct-2",
}


@dataclass(frozen=True)
class TorchDecoder:
    """Any of these networks as it was trained, with no export."""

    network: CHGNetwork

    @torch.inference_mode()
    def encode(self, batch: Batch) -> Encoding:
        batch = batch.to()
        return Encoding(np.empty(0), np.empty(0), self.network.encode(batch, self.network.read(batch)))

    @torch.inference_mode()
    def step(self, encoding: Encoding, ids: np.ndarray, marks: np.ndarray, progress: Sequence[np.ndarray]) -> NextWord:
        kept = list(map(torch.from_numpy, progress))
        before = Progress(list(map(AttentionKeys, kept[1::2], kept[2::2])), kept[0]) if kept else None
        taken, (keys, runs) = self.network.decode(encoding.inner, ReplyBatch(ids[:, None], marks[:, None]).to(), before)
        generating, copying = self.network.mixed(taken)
        return NextWord(generating.numpy(), copying.numpy(), [part.numpy() for part in (runs, *chain(*keys))])


class TorchGenerator(CHGGenerator):
    kind = CHGNetwork

    def _new_network(self) -> CHGNetwork:
        return self.kind(self.settings, len(self.vocabulary))

    def _compiled(self, network: CHGNetwork) -> Decoder:
        return TorchDecoder(network)


class NoGate(CHGNetwork):
    """Generating and copying always count the same."""

    def gate(self, evidence: Tensor) -> Tensor:
        return evidence.new_full(evidence.shape[:-1], 0.5)


class NoCopy(CHGNetwork):
    """The history reaches the reply only through oC and oS."""

    def decode(self, encoded: Any, seen: ReplyBatch, progress: Progress | None = None) -> tuple[DecoderStep, Progress]:
        state, keys = self.states(encoded, seen.ids, progress.keys if progress else [])
        nothing = state.new_zeros(*state.shape[:2], 1 if self.training else encoded[-1].shape[1])
        return DecoderStep(state, nothing, state.new_ones(state.shape[:2])), Progress(keys, nothing[:, 0])

    def states(self, encoded: Any, ids: Tensor, past: list[AttentionKeys]) -> tuple[Tensor, list[AttentionKeys]]:
        response, keys = self.respond(ids, past)
        return self.attend(response, encoded[0], encoded[1]), keys

    def forward(self, batch: Batch, replies: ReplyBatch) -> Tensor:
        state, _ = self.states(self.encode(batch, self.read(batch)), replies.shifted().ids, [])
        real = replies.ids >= 0
        return self.generate(state[real]).gather(1, replies.ids[real].unsqueeze(1)).squeeze(1)


class ReCoSa(NoCopy):
    """Self-attention over the utterances, and attention from the response to them."""

    def __init__(self, settings: CHGSettings, vocabulary_size: int) -> None:
        super().__init__(settings, vocabulary_size)
        longest = settings.turns + settings.pairs * (1 + settings.answers)
        self.turn_positions = nn.Parameter(torch.randn(longest, settings.hidden_size) * 0.3)

    def context(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The turns, latest first, and their roles. The history stands before the dialogue, nearest pair last."""
        past = torch.cat([batch.answers.flip(-1), batch.questions.unsqueeze(-1)], dim=-1)
        speakers = torch.full_like(past, ROLES.index("agent"))
        speakers[..., -1] = ROLES.index("customer")
        turns = torch.cat([batch.turns, past.flatten(1)], dim=1)
        roles = torch.cat([batch.roles, speakers.flatten(1)], dim=1).masked_fill(turns < 0, -1)
        order = (turns < 0).int().argsort(dim=1, stable=True)
        return turns.gather(1, order), roles.gather(1, order)

    def encode(self, batch: Batch, states: Tensor) -> Any:
        turns, roles = self.context(batch)
        context = self.dialogue(rows(self.utterances(batch, states), turns), roles)
        return [block.keys(context) for block in self.decoder], (turns >= 0)[:, None, None], batch.words


class HRED(ReCoSa):
    """A GRU over the utterances, whose last state starts a GRU decoder and feeds its every step."""

    def __init__(self, settings: CHGSettings, vocabulary_size: int) -> None:
        super().__init__(settings, vocabulary_size)
        size = settings.hidden_size
        self.context_gru = nn.GRU(size, size, batch_first=True)
        self.decoder_gru = nn.GRU(settings.embedding_size + size, size, batch_first=True)

    def encode(self, batch: Batch, states: Tensor) -> Any:
        turns, roles = self.context(batch)
        inputs = (rows(self.utterances(batch, states), turns) + rows(self.roles, roles)) * (turns >= 0).unsqueeze(-1)
        return self.context_gru(inputs.flip(1))[0][:, -1:], batch.words

    def states(self, encoded: Any, ids: Tensor, past: list[AttentionKeys]) -> tuple[Tensor, list[AttentionKeys]]:
        summary = encoded[0].expand(*ids.shape, -1)
        start = past[0].keys if past else summary[:, 0]
        inputs = torch.cat([self.dropout(rows(self.embeddings, ids)), summary], dim=-1)
        output, last = self.decoder_gru(inputs, start.unsqueeze(0).contiguous())
        return self.decoder_norm(self.dropout(output)), [AttentionKeys(last[0], last[0])]


class Seq2Seq(HRED):
    """The dialogue as one run of words, and a GRU decoder that attends to them."""

    def __init__(self, settings: CHGSettings, vocabulary_size: int) -> None:
        super().__init__(settings, vocabulary_size)
        self.combine = nn.Linear(2 * settings.hidden_size, settings.hidden_size)

    def read(self, batch: Batch) -> Tensor:
        return batch.ids

    def encode(self, batch: Batch, states: Tensor) -> Any:
        utterances = batch.ids.split(batch.lengths.tolist())
        runs = [
            torch.cat([utterances[turn] for turn in reversed(turns) if turn >= 0])[-LONGEST:]
            for turns in batch.turns.tolist()
        ]
        lengths = [len(run) for run in runs]
        read = self.utterance_layer(self.embeddings, torch.cat(runs), lengths).split(lengths)
        padding = pad_sequence(runs, batch_first=True, padding_value=-1) < 0
        last = torch.stack([run[-1:] for run in read])
        return last, pad_sequence(list(read), batch_first=True), padding, batch.words

    def states(self, encoded: Any, ids: Tensor, past: list[AttentionKeys]) -> tuple[Tensor, list[AttentionKeys]]:
        _, words, padding, _ = encoded
        output, keys = super().states(encoded, ids, past)
        scores = (self.copy_query(output) @ words.mT).masked_fill(padding.unsqueeze(1), NEVER)
        return self.decoder_norm(self.combine(torch.cat([output, scores.softmax(dim=-1) @ words], dim=-1))), keys


class NoHistory(PairHistory):
    """One empty pair, the same for every prompt."""

    def pairs(self, prompt: Prompt) -> list[Pair]:
        return [Pair("", "", ("",), (0.0,))]


class NoRoles(PairHistory):
    """Every utterance, the customer's too, is matched with the question by itself and can be copied."""

    def pairs(self, prompt: Prompt) -> list[Pair]:
        return [
            Pair(pair.dialogue, text, (text,), (sum(pair.votes) / (1 + len(pair.answers)),), pair.likeness)
            for pair in super().pairs(prompt)
            for text in (pair.question, *pair.answers)
            if text
        ]


def halved(prompt: Prompt) -> Prompt:
    """The prompt of a seller who has only half of these dialogues."""
    kept = [found for found in prompt.neighbours if zlib.crc32(found.precedent.dialogue.encode()) % 2]
    return replace(prompt, neighbours=kept)


@dataclass(frozen=True)
class Model:
    """One row of a table."""

    network: type[CHGNetwork] = CHGNetwork
    history: type[PairHistory] = PairHistory
    view: Callable[[Prompt], Prompt] = replace
    settings: dict[str, Any] = field(default_factory=dict)

    def train(
        self, examples: Sequence[TrainingExample], held_back: Sequence[TrainingExample], **settings: Any
    ) -> CHGGenerator:
        if issubclass(self.network, NoCopy):
            settings["disguise"] = 0.0  # it teaches copying, and would only confuse a model that cannot copy
        generator = TorchGenerator(CHGSettings(**settings | self.settings))
        generator.kind = self.network
        generator.history = self.history(generator.settings)
        generator.train(
            *([TrainingExample(self.view(prompt), sent) for prompt, sent in part] for part in (examples, held_back))
        )
        return generator

    def likeliest(self, generator: CHGGenerator, prompt: Prompt) -> str:
        """The best reply of plain beam search. Without history, every word of the vocabulary may be used."""
        writer = generator.writer(self.view(prompt))
        if writer and self.history is NoHistory:
            writer.speller, writer.longest = Speller(generator.vocabulary.words[len(SPECIAL) :]), 60
        return next(iter(writer.write(generator.settings.beam, 1)[0]), "") if writer else ""


MODELS = {
    "Seq2Seq with attention": Model(Seq2Seq, NoHistory),
    "HRED": Model(HRED, NoHistory),
    "ReCoSa": Model(ReCoSa, NoHistory),
    "HRED with history": Model(HRED),
    "ReCoSa with history": Model(ReCoSa),
    "CHG, half the history": Model(view=halved),
    "CHG, whole dialogues": Model(settings={"history": "dialogues"}),
    "CHG, no speaker roles": Model(history=NoRoles),
    "CHG, no request or result": Model(view=lambda prompt: replace(prompt, request="", fields="")),
    "CHG, no gate": Model(NoGate),
    "CHG, no copy": Model(NoCopy),
    "CHG": Model(),
}


def scores(written: Sequence[str], sent: Sequence[str]) -> list[float]:
    """The figures under `COLUMNS`, as `precedent evaluate` computes them. A slot counts as one word."""

    def turn(template: str) -> dict[str, str]:
        return {"role": "agent", "text": SLOT.sub(lambda slot: "".join(words(slot[1])), template)}

    figures = score(
        [(turn(truth), {"id": "", "next": turn(reply)}) for reply, truth in zip(written, sent, strict=True)]
    )
    return [figures[name] for name in COLUMNS]


def measure(examples: Path, steps: int, name: str) -> Path:
    """Trains one model, unless that was done before. Gives the file that has its figures, by the label of their row."""
    kept = examples.with_name(f"{examples.name.partition('.')[0]}-{steps}-{'-'.join(words(name))}.json")
    if not kept.exists():
        taught, held_back, test = pickle.loads(gzip.decompress(examples.read_bytes()))
        model = MODELS[name]
        generator = model.train(taught, held_back, max_steps=steps, epochs=steps)
        written = {name: [model.likeliest(generator, example.prompt) for example in test]}
        if name == "CHG":
            drafts = (generator.write(example.prompt) for example in test)
            written["CHG, as served"] = [found[0].template if found else "" for found in drafts]
        sent = [example.template for example in test]
        kept.write_text(json.dumps({label: scores(own, sent) for label, own in written.items()}), "utf-8")
    return kept
