"""The fitted ranker: which precedent fits, and the chance that its answer is right.

Both are linear in their evidence. The weights start from those of `starting_weights.yml`, and a shop's own dialogues
move them. The move counts for less where a seller has few dialogues, as it was fitted mostly on larger ones.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

import numpy as np
from ruamel.yaml import YAML

from rasa_precedent.core.precedent import Neighbour
from rasa_precedent.core.vectors import softmax
from rasa_precedent.models.selector.answer_groups import SAME_MATTER
from rasa_precedent.models.selector.queries import ReplyStage
from rasa_precedent.models.selector.seller_index import SellerIndex
from rasa_precedent.models.selector.shortlist import (
    QUESTION,
    QUESTIONS,
    REGRESSION,
    REPLY,
    SAME_TOPIC,
    SIGNS,
    WORDS,
    Shortlist,
)

CUES = (
    "always",
    "vote",
    "agreement",
    "meaning",
    "regression",
    "questions",
    "rival",
    "reply",
    "words",
    "borrowed",
    "bias",
    "same_topic",
    "other_topic",
)
"""The evidence that an answer is right."""
STARTING_WEIGHTS = Path(__file__).with_name("starting_weights.yml")
UNTRIED = 1.6
"""With no questions to go by, the least sure answer that is sent is taken to be so much worse than the average."""
HALF_TRUSTED = 20
"""The number of chats at which a seller gets half of the fitted move."""
WRITTEN_TO_HALVE = 5
"""The number of written answers that halves what a seller's chats say about questions."""


@cache
def starting_weights() -> tuple[np.ndarray, np.ndarray]:
    """For ranking (stages, SIGNS), and for confidence (stages, CUES)."""
    tables = YAML(typ="safe").load(STARTING_WEIGHTS)
    return np.array([tables["ranking"][name] for name in SIGNS]).T, np.array(
        [tables["confidence"][name] for name in CUES]
    ).T


def trust(chats: float) -> float:
    return chats / (chats + HALF_TRUSTED)


def telling_chats(index: SellerIndex, stage: ReplyStage) -> float:
    """What a seller's chats count for. In fitting a written answer is never the right one, so it would only lose."""
    written = len(index.by_dialogue) - index.chats if stage == ReplyStage.QUESTION else 0
    return index.chats / (1 + written / WRITTEN_TO_HALVE)


@dataclass(frozen=True)
class Ranker:
    """How far a shop's weights are from the starting ones, a row a stage."""

    ranking: np.ndarray = field(default_factory=lambda: np.zeros((len(ReplyStage), len(SIGNS))))
    confidence: np.ndarray = field(default_factory=lambda: np.zeros((len(ReplyStage), len(CUES))))
    cases: np.ndarray = field(default_factory=lambda: np.zeros(len(ReplyStage)))
    """How many replies each stage was fitted on."""
    spread: np.ndarray = field(default_factory=lambda: np.zeros((0, 2)))
    """The confidence of each question that it was tried on, and the question's weight."""

    def weights(self, stage: ReplyStage, chats: float) -> np.ndarray:
        return starting_weights()[0][stage] + trust(chats) * self.ranking[stage]

    def chance(self, stage: ReplyStage, chats: float, cues: np.ndarray) -> float:
        score = (starting_weights()[1][stage] + trust(chats) * self.confidence[stage]) @ cues
        return float(1 / (1 + np.exp(-score)))

    def least_confidence(self, wrong: float, chats: float) -> float:
        """The threshold at which that share of the answers that are sent can be expected to be wrong."""
        chances, rates = self._error_curve
        tried = trust(chats) * trust(len(chances))
        return tried * float(chances[rates <= wrong].min(initial=1)) + (1 - tried) * max(1 - UNTRIED * wrong, 0)

    @cached_property
    def _error_curve(self) -> tuple[np.ndarray, np.ndarray]:
        chances, weights = self.spread[np.argsort(-self.spread[:, 0])].T
        chances, weights = chances[weights > 0], weights[weights > 0]
        return chances, np.cumsum(weights * (1 - chances)) / np.cumsum(weights)


def weighted(shortlist: Shortlist, weights: np.ndarray) -> list[Neighbour]:
    """Best first."""
    if not shortlist.precedents:
        return []
    votes = softmax(shortlist.signs @ weights)
    order = np.argsort(-votes, kind="stable")
    nearest = map(shortlist.precedents.__getitem__, order.tolist())
    return list(map(Neighbour, nearest, votes[order].tolist(), shortlist.signs[order, QUESTION].tolist()))


def cues_for(
    shortlist: Shortlist, votes: np.ndarray, rows: Sequence[int], support: float, agreement: float
) -> np.ndarray:
    """For the answers in those rows of a shortlist, taken as one. They have that `support` and that `agreement`."""
    answers, firsts = np.unique(shortlist.answers[rows], return_index=True)
    signs = shortlist.signs[rows][firsts]
    cosines = shortlist.replies.astype(np.float32) @ shortlist.replies[rows[0]].astype(np.float32)
    values = {
        "always": 1,
        "vote": _log_odds(support),
        "agreement": _log_odds(agreement),
        "meaning": _log_odds(max(float(votes @ (cosines >= SAME_MATTER)), support)),
        "regression": signs[:, REGRESSION].sum(),
        "questions": signs[:, QUESTIONS].max() or signs[:, QUESTION].max(),
        "rival": shortlist.signs[~np.isin(shortlist.answers, answers), QUESTIONS].max(initial=0),
        "reply": signs[:, REPLY].max(),
        "words": signs[:, WORDS].max(),
        "borrowed": signs[:, SIGNS.index("borrowed")].min(),
        "bias": max(shortlist.bias, 0),
        "same_topic": signs[:, SAME_TOPIC].max(),
        "other_topic": max(shortlist.topical - signs[:, SAME_TOPIC].max(), 0),
    }
    return np.array([values[name] for name in CUES])


def _log_odds(share: float) -> float:
    share = min(max(share, 0.01), 0.99)
    return float(np.log(share / (1 - share)))
