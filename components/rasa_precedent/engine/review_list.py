"""A seller's replies for review: each once, grouped by meaning, and ordered by use."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

import numpy as np

from rasa_precedent.core.reply_review import Review, Verdict
from rasa_precedent.store.reviews import Reviews, reply_id

if TYPE_CHECKING:
    from rasa_precedent.engine.assistant import Assistant
    from rasa_precedent.text.sentence_vectors.encoder import SentenceEncoder

SAME_MEANING = 0.75
"""The least cosine between a reply and the most used one of its group."""
_MOST_LEADERS = 5000
"""Beyond this many groups, rarer replies still join one but start none that others join, so time stays linear."""
_MOST_KEPT = 100_000
_embedded: "WeakKeyDictionary[SentenceEncoder, dict[str, np.ndarray]]" = WeakKeyDictionary()
"""The vectors of replies that have been listed, for as long as their model is loaded."""


@dataclass(frozen=True)
class Listed:
    id: str
    template: str
    uses: int
    verdict: Verdict | None
    rewording: str | None
    pending: bool
    """Whether it is an answer from the desk that changes the seller's terms, and waits for approval."""


class ReviewList:
    """Building one is quick. `group` embeds the replies that are new to it, and can run on another thread."""

    def __init__(self, assistant: "Assistant", reviews: Reviews, seller: str) -> None:
        self._sentences = assistant.sentences
        templates = Counter(precedent.template for precedent in assistant.selector.precedents(seller))
        self.replies = _listed(templates, reviews.of(seller), assistant.guards.pending(seller))
        """By id, most used first."""

    def group(self, search: str = "", verdict: str | None = None) -> list[list[Listed]]:
        """The replies that have every word of `search` and that verdict, or are "unreviewed" or "pending"."""
        wanted = search.casefold().split()
        found = [reply for reply in self.replies.values() if _has(reply, wanted) and verdict in _states(reply)]
        groups: dict[int, list[Listed]] = {}
        for reply, leader in zip(found, _leaders(self._sentences, [reply.template for reply in found]), strict=True):
            groups.setdefault(leader, []).append(reply)
        return sorted(groups.values(), key=lambda group: -sum(reply.uses for reply in group))


def _listed(templates: Counter[str], reviews: Mapping[str, Review], pending: Collection[str]) -> dict[str, Listed]:
    """Spellings that differ only in case or punctuation are one reply. A blocked phrase is listed with no uses."""
    uses: Counter[str] = Counter()
    spelling: dict[str, str] = {}
    for template, count in [*templates.most_common(), *((review.template, 0) for review in reviews.values())]:
        name = reply_id(template)
        spelling.setdefault(name, template)
        uses[name] += count
    waiting = {reply_id(template) for template in pending}
    listed = {}
    for name, count in uses.most_common():
        review = reviews.get(name)
        verdict, rewording = (review.verdict, review.wording) if review else (None, None)
        listed[name] = Listed(name, spelling[name], count, verdict, rewording, name in waiting and not review)
    return listed


def _has(reply: Listed, wanted: Sequence[str]) -> bool:
    text = f"{reply.template} {reply.rewording or ''}".casefold()
    return all(word in text or word == reply.id for word in wanted)


def _states(reply: Listed) -> tuple[str | None, ...]:
    return None, reply.verdict or "unreviewed", "pending" if reply.pending else None


def _leaders(sentences: "SentenceEncoder", templates: Sequence[str]) -> list[int]:
    """For each reply in order of use, the position of the nearest earlier one that leads a group, or its own."""
    leaders: list[int] = []
    positions: list[int] = []
    centres = np.empty((min(len(templates), _MOST_LEADERS), sentences.size), np.float32)
    for position, vector in enumerate(_vectors(sentences, templates)):
        cosines = centres[: len(positions)] @ vector
        if positions and cosines.max() >= SAME_MEANING:
            leaders.append(positions[cosines.argmax()])
            continue
        leaders.append(position)
        if len(positions) < _MOST_LEADERS:
            centres[len(positions)] = vector
            positions.append(position)
    return leaders


def _vectors(sentences: "SentenceEncoder", templates: Sequence[str]) -> list[np.ndarray]:
    known = _embedded.get(sentences, {})
    known = {} if len(known) > _MOST_KEPT else known
    new = [template for template in templates if template not in known]
    known = _embedded[sentences] = known | dict(zip(new, sentences.encode(new), strict=True))
    return [known[template] for template in templates]
