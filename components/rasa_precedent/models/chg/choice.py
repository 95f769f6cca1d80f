"""When to send the generated reply in place of the retrieved one."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np

from rasa_precedent.text.tokens import words

SURE = 0.8
"""The confidence from which a retrieved reply is always sent."""

FEWEST_CHANGES = 30
_STANDARD_ERRORS = 2.5  # high, because the best of many rules is taken
_QUANTILES = (0.0, 0.25, 0.5, 0.75, 0.9)


class Trial(NamedTuple):
    """A held-back reply, and what retrieval and the generator each offered for it, each as it would be shown."""

    sent: str
    retrieved: str
    confidence: float
    drafted: str
    score: float


@dataclass(frozen=True)
class Choice:
    """Drafts that score `min_score` replace retrieved replies less sure than `max_confidence`. By default none do."""

    max_confidence: float = 0.0
    min_score: float = 1.0

    def wants_draft(self, confidence: float) -> bool:
        """Whether to run the generator at all, given the confidence of the retrieved reply."""
        return confidence < self.max_confidence

    def prefers_draft(self, confidence: float, score: float) -> bool:
        return self.wants_draft(confidence) and score >= self.min_score

    @classmethod
    def fit(cls, trials: Sequence[Trial]) -> "Choice":
        """Of the rules with a gain in ROUGE-L that chance cannot explain, the one that adds the most BLEU, if any."""
        trials = [trial for trial in trials if words(trial.sent)]
        if len(trials) < FEWEST_CHANGES:
            return cls()
        sent = [trial.sent for trial in trials]
        retrieved = _Marks.of([trial.retrieved for trial in trials], sent)
        drafted = _Marks.of([trial.drafted for trial in trials], sent)
        ceilings = np.quantile([trial.confidence for trial in trials], _QUANTILES[1:]).clip(max=SURE)
        floors = np.quantile([trial.score for trial in trials], _QUANTILES)
        best, best_bleu = cls(), _bleu(retrieved.counts)
        for ceiling, floor in product([*ceilings, SURE], floors):
            rule = cls(float(ceiling), float(floor))
            taken = np.array([rule.prefers_draft(trial.confidence, trial.score) for trial in trials])
            gains = (drafted.rouge - retrieved.rouge)[taken]
            if np.count_nonzero(gains) < FEWEST_CHANGES:
                continue
            assured = gains.sum() - _STANDARD_ERRORS * gains.std(ddof=1) * np.sqrt(len(gains))
            bleu = _bleu(np.where(taken[:, None], drafted.counts, retrieved.counts))
            if assured > 0 and bleu > best_bleu:
                best, best_bleu = rule, bleu
        return best


class _Marks(NamedTuple):
    rouge: np.ndarray
    counts: np.ndarray
    """A row a reply: matching n-grams and all n-grams for n = 1 to 4, its length, and that of the one sent."""

    @classmethod
    def of(cls, replies: Sequence[str], sent: Sequence[str]) -> "_Marks":
        from rapidfuzz.distance import Indel
        from sacrebleu import BLEU

        bleu, rouge, counts = BLEU(tokenize="none", effective_order=True), [], []
        for reply, truth in zip(map(words, replies), map(words, sent), strict=True):
            score = bleu.sentence_score(" ".join(reply), [" ".join(truth)])
            counts.append([*score.counts, *score.totals, score.sys_len, score.ref_len])
            rouge.append(Indel.normalized_similarity(reply, truth))
        return cls(np.array(rouge), np.array(counts))


def _bleu(counts: np.ndarray) -> float:
    from sacrebleu import BLEU

    total = counts.sum(axis=0).tolist()
    return BLEU.compute_bleu(total[:4], total[4:8], total[8], total[9], smooth_method="exp").score
