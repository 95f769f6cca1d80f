"""The hybrid paper's Models 6-10: the single nearest neighbour, each over another vector for the dialogue so far."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from scipy import sparse
from sklearn.decomposition import TruncatedSVD
from sklearn.feature_extraction.text import CountVectorizer

from benchmarks.peers.replay import Replay
from rasa_precedent.core.vectors import unit
from rasa_precedent.engine.assistant import Assistant
from rasa_precedent.engine.matching import Json
from rasa_precedent.models.belief.corpus import Corpus
from rasa_precedent.text.sentence_vectors.encoder import SentenceEncoder
from rasa_precedent.text.tokens import words

WORD_SIZE = 100
MOST_WORDS = 8000
DISCOUNT = 0.5


def closest(replay: Replay, states: np.ndarray) -> list[Json]:
    states = unit(states)
    return replay.predict(lambda indexed: lambda asked, past=states[indexed].T: states[asked] @ past)


def word_states(replay: Replay) -> np.ndarray:
    """Model 6. Word vectors are learned from the past turns, by factorising which words share a turn (PPMI)."""
    counter = CountVectorizer(analyzer=words, max_features=MOST_WORDS, dtype=np.float32)
    counts = counter.fit(replay.texts[: replay.past_turns]).transform(replay.texts)
    present = counts[: replay.past_turns].sign()
    pairs = sparse.coo_matrix(present.T @ present)
    totals = np.asarray(pairs.sum(axis=1)).ravel()
    pairs.data = np.maximum(np.log(pairs.data * totals.sum() / (totals[pairs.row] * totals[pairs.col])), 0)
    vectors = TruncatedSVD(min(WORD_SIZE, len(totals) - 1), random_state=0).fit_transform(pairs.tocsr())
    return replay.history(np.ones_like) @ (counts @ unit(vectors))


def sentence_vectors(replay: Replay) -> np.ndarray:
    """For each turn, from the pretrained encoder that Precedent uses."""
    rows = {text: row for row, text in enumerate(dict.fromkeys(replay.texts))}
    return SentenceEncoder.named("auto", list(rows)).encode(list(rows))[[rows[text] for text in replay.texts]]


def sentence_states(replay: Replay, sentences: np.ndarray, discount: float = 1.0) -> np.ndarray:
    """Model 7, or with a discount Model 8."""
    return replay.history(lambda ages: discount**ages) @ sentences


@dataclass
class BeliefStates:
    """Those of a trained model, before each step."""

    replay: Replay
    model: Path

    @cached_property
    def _assistant(self) -> Assistant:
        return Assistant.load(self.model)

    @cached_property
    def _corpus(self) -> Corpus:
        privacy = self._assistant.privacy
        return Corpus.read(list(map(privacy.scrub, self.replay.dialogues)), privacy, self._assistant.sentences)

    def of(self, state: str) -> np.ndarray:
        """Model 9 takes the "encoder" state, and Model 10 the "decoder" one. One network has both."""
        featurizer = self._assistant.featurizer
        featurizer.settings = featurizer.settings.copy(update={"state": state})
        return featurizer.trace_corpus(self._corpus).states[self.replay.next_turns]
