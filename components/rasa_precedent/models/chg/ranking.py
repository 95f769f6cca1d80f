"""Ranking drafts by how much of the right reply each can be expected to share: minimum Bayes risk."""

from collections.abc import Mapping, Sequence
from itertools import islice

import numpy as np
from rapidfuzz.distance import Indel
from rapidfuzz.process import cdist

from rasa_precedent.core.prompt import Draft, Prompt
from rasa_precedent.models.chg.pairs import fillable, fitting, votes_by_template
from rasa_precedent.models.selector.agreement import TEMPER, agreement, word_string
from rasa_precedent.text.tokens import SLOT

NETWORKS_SHARE = 0.5
"""The weight of the network's samples, beside the neighbours' replies, as evidence of the right reply."""
RECALL = 0.6
"""What a missing word costs, beside a needless one. At this, drafts are about as long as agents' replies."""
_MOST_VOTERS = 50


def ranked(written: Sequence[str], samples: Mapping[str, float], prompt: Prompt, quotes: int) -> list[Draft]:
    """What the network has `written`, and the best few of the neighbours' replies, quoted whole."""
    neighbours = fitting(prompt)
    votes = dict(islice(votes_by_template(neighbours).items(), _MOST_VOTERS))
    if not (votes or samples):
        return []
    templates = list(dict.fromkeys([*votes, *written, *samples]))
    voted = np.array([votes.get(template, 0.0) for template in templates]) ** TEMPER
    drawn = np.array([samples.get(template, 0.0) for template in templates])
    weights = (1 - NETWORKS_SHARE) * voted / max(voted.sum(), 1e-12) + NETWORKS_SHARE * drawn
    # Two slots may stand for one value, and one slot for several words.
    values = prompt.values or {}
    texts = [SLOT.sub(lambda slot: values.get(slot[0], slot[0]), template) for template in templates]
    scores = dict(
        zip(templates, agreement(texts, weights / max(weights.sum(), 1e-12), RECALL).clip(max=1).tolist(), strict=True)
    )

    sources = {near.precedent.template: near.precedent for near in reversed(neighbours)}
    whole = [own for own in votes if fillable(own, prompt) and not sources[own].confirms]
    # The reply with the most votes always stands, as it may be the one right answer.
    quoted = list(dict.fromkeys([*whole[:1], *sorted(whole, key=scores.__getitem__, reverse=True)]))[:quotes]
    drafts = {word_string(template): template for template in (*written[::-1], *quoted[::-1])}.values()
    ordered = sorted(drafts, key=scores.__getitem__, reverse=True)
    overlaps = cdist(*(list(map(word_string, part)) for part in (ordered, votes)), scorer=Indel.normalized_similarity)
    nearest = (sources[templates[row.argmax()]].dialogue if votes else None for row in overlaps)
    return [Draft(template, scores[template], source) for template, source in zip(ordered, nearest, strict=True)]
