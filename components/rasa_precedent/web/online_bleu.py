"""Online-BLEU (the hybrid paper, Table 4): the BLEU of suggestions against what agents made of them."""

from collections.abc import Sequence

from sacrebleu.metrics import BLEU

from rasa_precedent.text.tokens import TOKEN

_ORDERS = 4


def overlap(suggestion: str, sent: str) -> list[int]:
    """The two lengths, then the matches and the total for each order of n-gram. They hold no text."""
    hypothesis, reference = (" ".join(TOKEN.findall(text.lower())) for text in (suggestion, sent))
    score = BLEU(tokenize="none", smooth_method="none", force=True).corpus_score([hypothesis], [[reference]])
    return [score.sys_len, score.ref_len, *score.counts, *score.totals]


def score(overlaps: Sequence[Sequence[int]]) -> float | None:
    """Corpus BLEU from 0 to 100; None where there is nothing to score."""
    if not overlaps:
        return None
    suggested, sent, *ngrams = (sum(column) for column in zip(*overlaps, strict=True))
    return BLEU.compute_bleu(ngrams[:_ORDERS], ngrams[_ORDERS:], suggested, sent, "exp", effective_order=True).score
