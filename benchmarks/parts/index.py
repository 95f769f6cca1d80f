"""Three ways to find the nearest belief states: an exact product, the paper's ball tree, and usearch's graph."""

import time
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
from sklearn.neighbors import BallTree

from benchmarks.harness.bench import Bench
from benchmarks.harness.tables import Table
from rasa_precedent.core.vectors import top, unit

SIZES = (10_000, 100_000, 1_000_000)
DIMENSIONS, LATENT, CLUSTERS = 96, 24, 300
NEIGHBOURS, QUERIES = 100, 50

Search = Callable[[np.ndarray], np.ndarray]


def states(count: int) -> np.ndarray:
    """Clusters near a subspace, as a network's states are. Uniform noise would be unfair to any index."""
    draw = np.random.default_rng(0)
    normal = partial(draw.standard_normal, dtype=np.float32)
    centres, basis = normal((CLUSTERS, LATENT)), normal((LATENT, DIMENSIONS))
    latent = centres[draw.integers(CLUSTERS, size=count)] + 0.6 * normal((count, LATENT))
    return unit(latent @ basis + normal((count, DIMENSIONS)))


def exact(vectors: np.ndarray) -> Search:
    return lambda query: top(vectors @ query, NEIGHBOURS)


def ball_tree(vectors: np.ndarray) -> Search:
    tree = BallTree(vectors)
    return lambda query: tree.query(query[None], NEIGHBOURS, return_distance=False)[0]


def graph(vectors: np.ndarray) -> Search:
    from usearch.index import Index

    index = Index(ndim=DIMENSIONS, metric="ip", dtype="f32")
    index.add(np.arange(len(vectors)), vectors, threads=1)
    return lambda query: index.search(query, NEIGHBOURS, threads=1).keys


INDEXES = {"Exact product": exact, "Ball tree": ball_tree, "usearch": graph}


def compare(size: int) -> list[dict[str, object]]:
    queries, vectors = np.split(states(QUERIES + size), [QUERIES])
    truths, rows = list(map(exact(vectors), queries)), []
    for name, build in INDEXES.items():
        began = time.process_time()
        search = build(vectors)
        built = time.process_time()
        found = list(map(search, queries))
        searched = time.process_time()
        recall = np.mean([np.isin(truth, own).mean() for truth, own in zip(truths, found, strict=True)])
        figures = {
            "Building, CPU-s": built - began,
            "A search, CPU-ms": f"{1000 * (searched - built) / QUERIES:.2f}",
            f"Of the nearest {NEIGHBOURS} found, %": 100 * float(recall),
        }
        rows.append({"States": size, "Index": name, **figures})
    return rows


def run(bench: Bench) -> Iterator[Table]:
    rows = [row for size in bench.sizes or SIZES for row in bench.kept(f"index-{size}", partial(compare, size))]
    yield Table(
        "index", rows, f"Synthetic clustered states of {DIMENSIONS} dimensions; the mean of {QUERIES} searches."
    )
