"""Exporting the network to ONNX."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from rasa_precedent.models.chg.chg_network import CHGNetwork, Encoded, Progress, Selection
from rasa_precedent.models.chg.copy_vocabulary import CopyVocabulary
from rasa_precedent.models.chg.decoder import ENCODED, CompiledDecoder
from rasa_precedent.models.chg.layers import AttentionKeys
from rasa_precedent.models.chg.pairs import Pair
from rasa_precedent.models.chg.prompt_batches import LIVE, Batch, Reader, ReplyBatch
from rasa_precedent.models.onnx_graph import OnnxGraph


def compiled(network: CHGNetwork) -> CompiledDecoder:
    pairs = [Pair("", question, ("a b", "c"), (0.2, 0.1)) for question in "def"]
    example = Reader(CopyVocabulary(), None).example([("customer", "g")] * 4, pairs, ["h"] * len(LIVE))
    batch = Batch.of([example])

    def read(ids: Tensor) -> Tensor:
        return network.utterance_layer.gru(network.embeddings[ids].unsqueeze(1))[0][:, 0]

    def encode(states: Tensor, **arrays: Tensor) -> tuple[Tensor, ...]:
        context, visible, selection, word_states, word_priors, _ = network.encode(Batch([], **arrays), states)
        return *selection[:2], _stacked(context), visible, selection.summary, word_states, word_priors

    def step(ids: Tensor, marks: Tensor, keys: Tensor, runs: Tensor, **given: Tensor) -> tuple[Tensor, ...]:
        context, visible, summary, *words = map(given.__getitem__, ENCODED)
        encoded = Encoded(_unstacked(context), visible, Selection(summary, summary, summary), *words)
        seen = ReplyBatch(ids.unsqueeze(1), marks.unsqueeze(1))
        taken, progress = network.decode(encoded, seen, Progress(_unstacked(keys), runs))
        return *network.mixed(taken), _stacked(progress.keys), progress.runs

    reader = OnnxGraph.export(network, {"ids": batch.ids}, {"ids": [0]}, read)
    prompt = {"states": reader(ids=batch.ids)[0], **batch.arrays}
    varying = {name: range(array.ndim > 1, array.ndim) for name, array in batch.arrays.items()}
    encoder = OnnxGraph.export(network, prompt, {"states": [0], **varying}, encode)

    inner = dict(zip(ENCODED, [*encoder(**prompt)[2:], batch.marks_before], strict=True))
    words, keys, runs = batch.ids[:2], inner["context"][:, :, :, :3], np.zeros_like(inner["word_priors"])
    so_far = {"ids": words, "marks": words, "keys": keys.repeat(2, axis=0), "runs": runs.repeat(2, axis=0)}
    axes = {"ids": [0], "marks": [0], "keys": [0, 3], "runs": [0, 1], "context": [3], "visible": [3]}
    axes |= {name: [1] for name in ("word_states", "word_priors", "marks_before")}
    return CompiledDecoder(reader, encoder, OnnxGraph.export(network, so_far | inner, axes, step))


def _stacked(layers: Sequence[AttentionKeys]) -> Tensor:
    """(batch, 2 * layers, heads, length, size)"""
    return torch.stack([part for keys in layers for part in keys], dim=1)


def _unstacked(stacked: Tensor) -> list[AttentionKeys]:
    parts = stacked.unbind(dim=1)
    return list(map(AttentionKeys, parts[::2], parts[1::2]))
