"""Lets a training encode each distinct sentence once, whichever stage asks, and the next training only new ones."""

import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from hashlib import blake2b
from pathlib import Path

import numpy as np
from safetensors import SafetensorError  # type: ignore[attr-defined]
from safetensors.numpy import load_file, save_file

MOST_REMEMBERED = 200_000
_Vectors = dict[int, np.ndarray]
"""By the digest of a text, so that the file holds no text."""
_known: ContextVar[dict[str, _Vectors] | None] = ContextVar("known", default=None)
"""For each model."""


@contextmanager
def remembering(file: Path | None) -> Iterator[None]:
    """`file` keeps the vectors for the next time."""
    known: dict[str, _Vectors] = defaultdict(dict)
    with suppress(OSError, SafetensorError):
        arrays = load_file(file) if file else {}
        for model in (name for name in arrays if not name.endswith(".texts")):
            known[model] = dict(zip(arrays[f"{model}.texts"].tolist(), arrays[model], strict=True))
    sizes, token = {model: len(own) for model, own in known.items()}, _known.set(known)
    try:
        yield
    finally:
        _known.reset(token)
    if file and any(len(own) > sizes.get(model, 0) for model, own in known.items()):
        arrays = {model: np.array(list(own.values())) for model, own in known.items()}
        arrays |= {f"{model}.texts": np.array(list(own), np.uint64) for model, own in known.items()}
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=".") as scratch:
            save_file(arrays, Path(scratch, file.name))
            Path(scratch, file.name).replace(file)


def remembered(model: str, texts: Sequence[str], encode: Callable[[Sequence[str]], np.ndarray]) -> np.ndarray:
    """What `encode` gives. Inside `remembering` it is asked only for the texts that `model` has not yet read."""
    if (every := _known.get()) is None:
        return encode(texts)
    known = every[model]
    keys = [int.from_bytes(blake2b(text.encode(errors="replace"), digest_size=8).digest(), "big") for text in texts]
    unread = {key: text for key, text in zip(keys, texts, strict=True) if key not in known}
    new = dict(zip(unread, encode(list(unread.values())).astype(np.float16), strict=True)) if unread else {}
    if len(known) + len(new) <= MOST_REMEMBERED:
        known |= new
    return np.array([new[key] if key in new else known[key] for key in keys], np.float32)
