"""An approximate index for an index that is too large to scan at every step."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import cast

import numpy as np
from safetensors.numpy import load_file, save_file
from usearch.index import Index

from rasa_precedent.core.progress import progress
from rasa_precedent.models.selector.seller_index import SellerIndex

QUESTION_SIZE = 64
QUESTION_SCALE = 0.6
"""The length of a precedent's question beside its belief state's, which decides who is linked to whom."""
SAMPLE, BATCH = 20_000, 10_000


@dataclass(frozen=True, eq=False)
class Graph:
    """usearch's graph over the first precedents of an index. It only draws up a shortlist, which is scored exactly."""

    index: Index
    axes: np.ndarray  # (sentence size, QUESTION_SIZE): the main directions of the questions
    rows: np.ndarray  # for each key its row in the index, or -1 once it is forgotten
    covered: int
    """The rows from here on were added later, and are on every shortlist."""

    @classmethod
    def of(cls, seller_index: SellerIndex) -> "Graph":
        sample, count = (
            seller_index.questions[:: len(seller_index.questions) // SAMPLE + 1],
            len(seller_index.precedents),
        )
        axes = np.ascontiguousarray(np.linalg.eigh(sample.T @ sample)[1][:, -QUESTION_SIZE:])
        index = Index(ndim=seller_index.states.shape[1] + axes.shape[1], metric="cos", dtype="i8", expansion_add=64)
        for rows in progress(np.array_split(np.arange(count), count // BATCH + 1), "Indexing"):
            questions = QUESTION_SCALE * seller_index.questions[seller_index.question_rows[rows]] @ axes
            # With more threads the graph would differ from run to run.
            index.add(rows, np.hstack([seller_index.states[rows], questions]), threads=1)
        return cls(index, axes, np.arange(count), count)

    def shortlist(self, seller_index: SellerIndex, state: np.ndarray, question: np.ndarray, count: int) -> np.ndarray:
        """The rows likely to have the largest sum of their products with the two vectors."""
        wanted = np.concatenate([state, question @ self.axes / QUESTION_SCALE])
        found = self.rows[self.index.search(wanted, count, threads=1).keys]
        return np.concatenate([found[found >= 0], np.arange(self.covered, len(seller_index.precedents))])

    def where(self, kept: np.ndarray) -> "Graph":
        """For the index with only the rows that are true in `kept`."""
        moved = np.append(np.where(kept, kept.cumsum() - 1, -1), -1)
        return replace(self, rows=moved[self.rows], covered=int(kept[: self.covered].sum()))

    def save(self, path: Path) -> None:
        index = np.frombuffer(cast(bytes, self.index.save()), np.uint8)
        save_file({"index": index, "axes": self.axes, "rows": self.rows, "covered": np.array([self.covered])}, path)

    @classmethod
    def load(cls, path: Path) -> "Graph":
        arrays = load_file(path)
        index = cast(Index, Index.restore(arrays["index"].tobytes()))
        return cls(index, arrays["axes"], arrays["rows"], int(arrays["covered"][0]))
