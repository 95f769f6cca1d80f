"""A pretrained sentence encoder, run by ONNX Runtime."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from rasa_precedent.errors import PrecedentError
from rasa_precedent.progress import progress

GRAPH = "onnx/model_quantized.onnx"
TOKENIZER = "tokenizer.json"
MAX_PIECES = 96
BATCH_PIECES = 768


class PretrainedEncoder:
    """Mean-pooled vectors from an int8 Transformer. It keeps both files in memory, so it outlives their folder."""

    def __init__(self, graph: bytes, tokenizer: str) -> None:
        self._graph, self._tokenizer_json = graph, tokenizer
        self._tokenizer = Tokenizer.from_str(tokenizer)
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_PIECES)
        options = onnxruntime.SessionOptions()
        # One thread is quickest for one sentence and survives a fork. Batches run side by side instead.
        options.intra_op_num_threads = 1
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
        self._inputs = {item.name for item in self._session.get_inputs()}
        self.size = self.encode(["size"]).shape[1]

    @classmethod
    def fetch(cls, name: str) -> "PretrainedEncoder":
        """From a folder, or else from the Hugging Face hub."""
        if Path(name).is_dir():
            return cls.load(Path(name))
        from huggingface_hub import hf_hub_download, try_to_load_from_cache

        try:
            graph, tokenizer = (
                Path(str(try_to_load_from_cache(name, file) or hf_hub_download(name, file)))
                for file in (GRAPH, TOKENIZER)
            )
            return cls(graph.read_bytes(), tokenizer.read_text("utf-8"))
        except Exception as error:  # The hub's client raises many unrelated types.
            raise PrecedentError(
                f'The sentence encoder "{name}" could not be fetched ({type(error).__name__}). In config.yml, give the '
                f"featurizer `pretrained: null` to do without it, or a folder that holds {GRAPH} and {TOKENIZER}."
            ) from None

    @classmethod
    def load(cls, folder: Path) -> "PretrainedEncoder":
        if not ((folder / GRAPH).is_file() and (folder / TOKENIZER).is_file()):
            raise PrecedentError(f"{folder} is no sentence encoder: it needs {GRAPH} and {TOKENIZER}.")
        return cls((folder / GRAPH).read_bytes(), (folder / TOKENIZER).read_text("utf-8"))

    def save(self, folder: Path) -> None:
        (folder / GRAPH).parent.mkdir(parents=True, exist_ok=True)
        (folder / GRAPH).write_bytes(self._graph)
        (folder / TOKENIZER).write_text(self._tokenizer_json, "utf-8")

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        """One row a text, not normalised."""
        pieces = [self._tokenizer.encode(text).ids for text in texts]
        if len(pieces) == 1:
            return self._run(pieces)
        # Texts of one length need no padding.
        by_length: dict[int, list[int]] = {}
        for row, ids in enumerate(pieces):
            by_length.setdefault(len(ids), []).append(row)
        batches = [
            rows[start : start + BATCH_PIECES // length]
            for length, rows in by_length.items()
            for start in range(0, len(rows), BATCH_PIECES // length)
        ]
        vectors = np.empty((len(texts), self.size), np.float32)
        with ThreadPoolExecutor(int(os.environ.get("OMP_NUM_THREADS") or os.cpu_count() or 1)) as pool:
            results = pool.map(lambda rows: self._run([pieces[row] for row in rows]), batches)
            for rows, result in zip(progress(batches, "Reading sentences"), results, strict=True):
                vectors[rows] = result
        return vectors

    def _run(self, pieces: list[list[int]]) -> np.ndarray:
        ids = np.array(pieces, np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return self._session.run(None, {name: feed[name] for name in self._inputs})[0].mean(axis=1)
