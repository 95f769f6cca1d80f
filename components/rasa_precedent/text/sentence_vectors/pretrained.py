"""A pretrained sentence encoder, run by ONNX Runtime."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from zlib import crc32

import numpy as np
from tokenizers import Tokenizer

from rasa_precedent.core.cores import cores
from rasa_precedent.core.onnx_session import OnnxSession
from rasa_precedent.core.progress import progress
from rasa_precedent.text.sentence_vectors.remembering import remembered

GRAPH, TOKENIZER, SPELLING = "encoder.onnx", "tokenizer.json", "spelling"
MAX_PIECES = 96
BATCH_PIECES = 384


class PretrainedEncoder:
    """Mean-pooled vectors from an int8 Transformer. It outlives the folder that it was loaded from."""

    def __init__(self, graph: bytes, tokenizer: str, *, spelling: float | None = None) -> None:
        self.spelling = spelling
        """How much spelling is best mixed into its vectors, where that is not the usual share."""
        self._tokenizer_json = tokenizer.encode()
        self._tokenizer = Tokenizer.from_str(tokenizer)
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_PIECES)
        self._name = f"{crc32(graph):x}-{crc32(self._tokenizer_json):x}"
        self._session = OnnxSession(graph)
        self.size = self._encode(["size"]).shape[1]

    @classmethod
    def load(cls, folder: Path) -> "PretrainedEncoder":
        return cls(
            (folder / GRAPH).read_bytes(),
            (folder / TOKENIZER).read_text("utf-8"),
            spelling=float((folder / SPELLING).read_text()) if (folder / SPELLING).exists() else None,
        )

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._session.save(folder / GRAPH)
        (folder / TOKENIZER).write_bytes(self._tokenizer_json)
        if self.spelling is not None:
            (folder / SPELLING).write_text(str(self.spelling))

    def encode(self, texts: Sequence[str]) -> np.ndarray:
        """One row a text, not normalised."""
        return remembered(self._name, texts, self._encode)

    def _encode(self, texts: Sequence[str]) -> np.ndarray:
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
        with ThreadPoolExecutor(cores()) as pool:
            results = pool.map(lambda rows: self._run([pieces[row] for row in rows]), batches)
            for rows, result in zip(progress(batches, "Reading sentences"), results, strict=True):
                vectors[rows] = result
        return vectors

    def _run(self, pieces: list[list[int]]) -> np.ndarray:
        ids = np.array(pieces, np.int64)
        return self._session(pieces=ids, positions=np.indices(ids.shape, np.int64)[1])[0]
