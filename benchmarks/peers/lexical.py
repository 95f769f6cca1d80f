"""The peers that match words: BM25, and TF-IDF with a vote."""

import json
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain

import numpy as np
from rapidfuzz.distance import Indel
from rapidfuzz.process import cdist
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.preprocessing import normalize

from benchmarks.peers.replay import NEIGHBOURS, Replay, Search, wording
from rasa_precedent.core.dialogue import Turn
from rasa_precedent.core.vectors import top
from rasa_precedent.engine.matching import Json
from rasa_precedent.models.selector.agreement import word_string
from rasa_precedent.text.tokens import words

LATEST = (1.0, 0.6, 0.4)
"""The weights of the last three turns."""
CONTEXT_WEIGHT, CONTEXT_TURNS = 0.6, 10
SHARPNESS = 2


def bm25(replay: Replay) -> list[Json]:
    """The dialogue so far is the query, and each past step's dialogue so far a document: the paper's Lucene row."""
    import bm25s

    tokens = [words(text) or [""] for text in replay.texts]

    def document(number: int) -> list[str]:
        end = replay.next_turns[number]
        return list(chain.from_iterable(tokens[end - replay.positions[number] : end]))

    def index(indexed: np.ndarray) -> Search:
        retriever = bm25s.BM25(method="lucene")
        retriever.index(list(map(document, indexed)), show_progress=False)
        # Its own search adds up one query at a time with `np.add.at`, which is slow in the numpy that Rasa pins.
        table = retriever.scores
        weights = sparse.csr_matrix((table["data"], table["indices"], table["indptr"])).T.tocsr()
        vocabulary = {word: column for word, column in retriever.vocab_dict.items() if column < weights.shape[1]}
        counter = CountVectorizer(analyzer=document, vocabulary=vocabulary, dtype=np.float32)
        return _product(weights, counter.transform)

    return replay.predict(index)


class BestSimple:
    """TF-IDF over the last three turns and the recent context; the step that agrees most with the neighbours wins."""

    def __init__(self, replay: Replay) -> None:
        self._replay = replay
        self._tfidf = TfidfVectorizer(
            tokenizer=words, token_pattern=None, ngram_range=(1, 2), min_df=2, dtype=np.float32
        ).fit(map(_marked, replay.turns[: replay.past_turns]))
        self._features = self._of(replay.turns, replay.history)
        self._sellers = {replay.points[indexed[0]].so_far.seller: indexed for indexed, _ in replay.by_seller()}
        self._by_term = {seller: self._features[rows].T.tocsr() for seller, rows in self._sellers.items()}

    def predict(self) -> list[Json]:
        return self._replay.predict(lambda rows: _product(self._features[rows], self._features.__getitem__), _vote)

    def step(self, turns: Sequence[Turn], seller: str | None) -> Json:
        """The next step of a live conversation with a seller of the test dialogues."""
        ages = np.arange(len(turns))[::-1]
        query = self._of(turns, lambda weight: sparse.csr_matrix(weight(ages), dtype=np.float32))
        scores = (query @ self._by_term[seller]).toarray()[0]
        best = top(scores, NEIGHBOURS)
        return _vote([self._replay.points[number].gold for number in self._sellers[seller][best]], scores[best])[0]

    def _of(self, turns: Sequence[Turn], history: Callable[..., sparse.csr_matrix]) -> sparse.csr_matrix:
        terms = self._tfidf.transform(map(_marked, turns))
        blocks = [weight * history(lambda ages, age=age: ages == age) @ terms for age, weight in enumerate(LATEST)]
        context = CONTEXT_WEIGHT * normalize(history(lambda ages: ages < CONTEXT_TURNS) @ terms)
        return normalize(sparse.hstack([*blocks, context], format="csr"))


def best_simple(replay: Replay) -> list[Json]:
    return BestSimple(replay).predict()


def _marked(turn: Turn) -> str:
    return f"⟦{turn.role}⟧ {wording(turn)}"


def _product(documents: sparse.csr_matrix, queries: Search) -> Search:
    by_term = documents.T.tocsr()

    def search(asked: np.ndarray) -> np.ndarray:
        batch = queries(asked)
        terms = np.unique(batch.indices)
        return np.ascontiguousarray((by_term[terms].T @ batch[:, terms].T.toarray()).T)

    return search


def _vote(steps: Sequence[Json], scores: np.ndarray) -> tuple[Json, list[str]]:
    """Listening needs a majority. Calls agree by name, and replies by their words."""
    weights = (scores / max(scores.max(), 1e-9)) ** SHARPNESS
    listening, names, calls, replies = 0.0, Counter[str](), Counter[str](), Counter[str]()
    for step, weight in zip(steps, weights.tolist(), strict=True):
        if step["role"] == "api":
            names[step["name"]] += weight
            calls[json.dumps({**step, "result": None})] += weight
        elif step["role"] == "agent":
            replies[step["text"]] += weight
        else:
            listening += weight
    texts, spellings = list(replies), list(map(word_string, replies))
    agreement = cdist(spellings, spellings, scorer=Indel.normalized_similarity) @ np.array(list(replies.values()))
    ranked = [texts[number] for number in np.argsort(-agreement, kind="stable")]
    if 2 * listening >= weights.sum():
        return {"role": "listen"}, ranked
    if not names or max(names.values()) <= agreement.max(initial=0):
        return {"role": "agent", "text": ranked[0]}, ranked
    name = max(names, key=names.__getitem__)
    return next(call for text, _ in calls.most_common() if (call := json.loads(text))["name"] == name), ranked
