"""Turns a BERT, MPNet or XLM-R sentence encoder from the hub into a small int8 ONNX graph.

The graph is written out by hand because ONNX Runtime's fused operators are then certain to be used, and because
current releases of transformers cannot be installed beside Rasa's pins.
"""

import json
import logging
import unicodedata
from collections.abc import Collection
from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper
from safetensors.numpy import load_file

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.text.sentence_vectors.pretrained import MAX_PIECES
from rasa_precedent.text.sentence_vectors.scripts import script

logger = logging.getLogger(__name__)

FILES = ("config.json", "tokenizer.json", "model.safetensors")
COMMON_PIECES = 8000
BLOCK = 128
FUSED = "com.microsoft"
WORDS, PLACES, TYPES = (f"embeddings.{kind}_embeddings.weight" for kind in ("word", "position", "token_type"))
DISTANCES = "distances"
MPNET_NAMES = {
    "attn.q.": "self.query.",
    "attn.k.": "self.key.",
    "attn.v.": "self.value.",
    "attn.o.": "output.dense.",
    "attention.LayerNorm": "attention.output.LayerNorm",
}


def compile_encoder(name: str, scripts: Collection[str]) -> tuple[bytes, str]:
    """The graph and the tokenizer, for texts in those scripts. `name` is a folder or a model on the hub."""
    config_file, tokenizer_file, weights_file = (_fetch(name, file) for file in FILES)
    config, tokenizer = (json.loads(file.read_text("utf-8")) for file in (config_file, tokenizer_file))
    if config.get("model_type") not in ("bert", "mpnet", "xlm-roberta"):
        raise PrecedentError(
            f'config.yml: the sentence encoder "{name}" is a {config.get("model_type")} model. Give the featurizer\'s '
            "`pretrained` a BERT, MPNet or XLM-R model, such as sentence-transformers/all-MiniLM-L12-v2."
        )
    weights = {key.removeprefix("bert."): value for key, value in load_file(weights_file).items()}
    if config["model_type"] == "mpnet":
        weights = _as_bert(weights)
    if config["model_type"] != "bert":
        weights[PLACES] = weights[PLACES][2:]  # These count positions from after their padding's.
    if tokenizer["model"]["type"] == "Unigram":
        weights[WORDS] = weights[WORDS][_prune(tokenizer, scripts)]
    return _graph(config, weights).SerializeToString(), json.dumps(tokenizer, ensure_ascii=False)


def _fetch(name: str, file: str) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    try:
        if Path(name).is_dir():
            return (Path(name) / file).resolve(strict=True)
        cached = try_to_load_from_cache(name, file)
        if isinstance(cached, str):
            return Path(cached)
        if file == FILES[0]:
            logger.info('Downloading the sentence encoder "%s". This happens once.', name)
        for client in ("httpx", "httpx2"):  # The hub's client logs each request.
            logging.getLogger(client).setLevel(logging.WARNING)
        return Path(hf_hub_download(name, file))
    except Exception as error:  # The hub's client raises many unrelated types.
        raise PrecedentError(
            f'The {file} of the sentence encoder "{name}" could not be fetched ({type(error).__name__}). In '
            f"config.yml, give the featurizer `pretrained: null` to do without it, or a folder with {', '.join(FILES)}."
        ) from None


def _prune(tokenizer: dict[str, Any], scripts: Collection[str]) -> list[int]:
    """Drops the rarer word pieces of other scripts, which are most of a multilingual model. Gives the rows kept."""
    pieces = tokenizer["model"]["vocab"]
    kept = [
        number
        for number, (piece, _) in enumerate(pieces)
        if number < COMMON_PIECES
        or len(piece) == 1
        or unicodedata.category(piece[-1])[0] not in "LM"
        or script(piece[-1]) in scripts
    ]
    tokenizer["model"]["vocab"] = [pieces[number] for number in kept]
    tokenizer["added_tokens"] = [token for token in tokenizer["added_tokens"] if token["id"] < COMMON_PIECES]
    return kept


def _as_bert(weights: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
    """MPNet is BERT with other names, no token types, and a bias on attention by the distance between two pieces."""
    for old, new in MPNET_NAMES.items():
        weights = {key.replace(old, new): value for key, value in weights.items()}
    offsets = np.subtract.outer(*[np.arange(MAX_PIECES)] * 2)
    distances = np.abs(offsets)
    # Sixteen buckets each way: eight exact distances, and eight that widen up to 128.
    buckets = np.where(distances < 8, distances, 8 + 2 * np.log2(np.maximum(distances, 8) / 8)).astype(int).clip(max=15)
    by_distance = weights["encoder.relative_attention_bias.weight"][buckets + 16 * (offsets < 0)]
    return weights | {
        TYPES: np.zeros_like(weights[PLACES][:1]),
        DISTANCES: by_distance.transpose(2, 0, 1)[None],
    }


def _by_column(matrix: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Quantised, and each column's scale. Seven-bit weights cannot overflow on processors without VNNI."""
    scales = np.abs(matrix).max(axis=0) / 64 + 1e-12
    return np.round(matrix / scales).astype(np.int8), scales


def _graph(config: dict[str, Any], weights: dict[str, np.ndarray]) -> Any:
    """From `pieces` (texts, length), with no padding, to each text's mean hidden state."""
    nodes: list[Any] = []
    constants: list[Any] = []

    def node(operator: str, *inputs: str | np.ndarray, **attributes: Any) -> str:
        names = []
        for value in inputs:
            if isinstance(value, np.ndarray):
                typed = value.astype(np.float32) if value.dtype.kind == "f" else value
                constants.append(numpy_helper.from_array(typed, f"constant{len(constants)}"))
            names.append(constants[-1].name if isinstance(value, np.ndarray) else value)
        nodes.append(helper.make_node(operator, names, [f"node{len(nodes)}"], f"step{len(nodes)}", **attributes))
        return nodes[-1].output[0]

    def normalised(layer: str, values: str, skipped: str, *bias: np.ndarray) -> str:
        scale, shift = weights[f"{layer}.LayerNorm.weight"], weights[f"{layer}.LayerNorm.bias"]
        epsilon = config["layer_norm_eps"]
        return node("SkipLayerNormalization", values, skipped, scale, shift, *bias, domain=FUSED, epsilon=epsilon)

    def times(values: str, matrix: np.ndarray) -> str:
        return node("DynamicQuantizeMatMul", values, *_by_column(matrix.T), domain=FUSED)

    def in_blocks(values: str, matrix: np.ndarray) -> str:
        """Quantised a few columns at a time: MPNet has some huge values, which would drown the rest of their row."""
        blocks = matrix.reshape(len(matrix), -1, BLOCK)
        scales = np.abs(blocks).max(axis=2) / 127 + 1e-12
        packed = (np.round(blocks / scales[..., None]) + 128).astype(np.uint8)
        shape = {"N": matrix.shape[0], "K": matrix.shape[1], "block_size": BLOCK}
        return node("MatMulNBits", values, packed, scales.ravel(), domain=FUSED, bits=8, accuracy_level=4, **shape)

    def residual(layer: str, values: str, skipped: str) -> str:
        matrix = weights[f"{layer}.dense.weight"]
        product = in_blocks(values, matrix) if DISTANCES in weights else times(values, matrix)
        return normalised(layer, product, skipped, weights[f"{layer}.dense.bias"])

    low, step = weights[WORDS].min(), np.ptp(weights[WORDS]) / 255
    zero = np.array(np.round(-low / step), np.uint8)
    rows = node("Gather", (np.round(weights[WORDS] / step) + zero).clip(0, 255).astype(np.uint8), "pieces")
    places = node("Gather", weights[PLACES][:MAX_PIECES] + weights[TYPES][0], "positions")
    hidden = normalised("embeddings", node("DequantizeLinear", rows, np.array(step), zero), places)
    heads, by_distance = config["num_attention_heads"], ""
    if DISTANCES in weights:
        first = node("ReduceMax", "positions", axes=[0], keepdims=0)
        by_distance = node("Gather", node("Gather", weights[DISTANCES], first, axis=2), first, axis=3)

    def attention(layer: str, values: str) -> str:
        matrices, biases = (
            [weights[f"{layer}.attention.self.{part}.{kind}"] for part in ("query", "key", "value")]
            for kind in ("weight", "bias")
        )
        if not by_distance:
            (packed, scales), bias = _by_column(np.concatenate(matrices).T), np.concatenate(biases)
            small, scale, offset = (f"{values}.{part}" for part in ("bytes", "scale", "zero"))
            nodes.append(helper.make_node("DynamicQuantizeLinear", [values], [small, scale, offset]))
            return node("QAttention", small, packed, bias, scale, scales, "", offset, domain=FUSED, num_heads=heads)
        # The quantised form of Attention takes no bias by distance.
        products = [times(values, matrix) for matrix in matrices]
        return node(
            "MultiHeadAttention", *products, np.concatenate(biases), "", by_distance, domain=FUSED, num_heads=heads
        )

    for layer in (f"encoder.layer.{number}" for number in range(config["num_hidden_layers"])):
        hidden = residual(f"{layer}.attention.output", attention(layer, hidden), hidden)
        wide = times(hidden, weights[f"{layer}.intermediate.dense.weight"])
        wide = node("BiasGelu", wide, weights[f"{layer}.intermediate.dense.bias"], domain=FUSED)
        hidden = residual(f"{layer}.output", wide, hidden)
    mean = node("ReduceMean", hidden, axes=[1], keepdims=0)
    inputs = [helper.make_tensor_value_info(name, TensorProto.INT64, [None, None]) for name in ("pieces", "positions")]
    output = helper.make_tensor_value_info(mean, TensorProto.FLOAT, [None, config["hidden_size"]])
    operators = [helper.make_opsetid("", 17), helper.make_opsetid(FUSED, 1)]
    return helper.make_model(
        helper.make_graph(nodes, "encoder", inputs, [output], constants), opset_imports=operators, ir_version=8
    )
