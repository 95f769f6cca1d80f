"""Which of a seller's replies are wordings of one answer."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Indel

from rasa_precedent.core.vectors import top
from rasa_precedent.text.content_words import content_words, lowered, plain
from rasa_precedent.text.identifiers import addresses
from rasa_precedent.text.negation import is_negated
from rasa_precedent.text.stated_values import names, split_values

SAME_MEANING, SAME_MATTER = 0.8, 0.62
"""The cosine from which two replies say the same thing: in general, and where they state the same values."""
SAME_FRAME = 0.7
"""From this share of words in common, one word in place of another is a contrast: "open" and "closed"."""
COMPARED = 6
MOST_LEADERS = 5000
"""Beyond this many answers, a rarer reply may join one but starts none that others join, so time stays linear."""
BLOCK = 512
SIGNATURE = 0.8
"""A link in this share of a seller's replies tells none from another."""


class Facts(NamedTuple):
    """What makes two replies different answers, however alike they sound."""

    values: frozenset[str]
    names: frozenset[str]
    negated: bool


@lru_cache(maxsize=16_384)
def facts_of(template: str) -> Facts:
    values, frame = split_values(template)
    stated = frozenset(f"{value.unit} {value.amount}" for value in values)
    return Facts(stated, frozenset(name.lower() for name in names(template)), is_negated(frame))


def contradicts(one: str, other: str) -> bool:
    """Whether one denies what the other says, or has another value, name or word in the same place."""
    ours, theirs = facts_of(one), facts_of(other)
    if ours.negated != theirs.negated or _swaps(ours.values, theirs.values):
        return True
    own, others = plain(one).split(), plain(other).split()
    if _swaps(ours.names.difference(others), theirs.names.difference(own)):
        return True
    same_frame = Indel.normalized_similarity(own, others) >= SAME_FRAME
    return same_frame and _swaps(frozenset(content_words(one)), frozenset(content_words(other)))


def says_the_same(offered: str, sent: str, cosine: float) -> bool:
    """Whether a reply would have done in place of another: near in meaning, with its values and no others."""
    return (
        cosine >= SAME_MATTER and facts_of(offered).values == facts_of(sent).values and not contradicts(offered, sent)
    )


def _swaps(one: frozenset[str], other: frozenset[str]) -> bool:
    return bool(one - other and other - one)


def _is_wording(one: str, other: str, cosine: float) -> bool:
    return (cosine >= SAME_MEANING or bool(facts_of(one).values)) and says_the_same(one, other, cosine)


def links_of(template: str) -> frozenset[str]:
    return frozenset(str(found.value) for found in addresses(lowered(template)) if found.kind == "link")


class AnswerGroups:
    """A seller's distinct templates, each with its sentence vector and its answer. An update makes a new one.

    `leaders` has, for each template, the row of its answer's first wording. That is the answer's number.
    """

    def __init__(self, templates: Sequence[str], vectors: np.ndarray, leaders: np.ndarray) -> None:
        self.templates, self.vectors, self.leaders = templates, vectors, leaders
        self.rows = {template: row for row, template in enumerate(templates)}

    @classmethod
    def empty(cls, size: int) -> "AnswerGroups":
        return cls((), np.zeros((0, size), np.float16), np.zeros(0, np.int64))

    def leader(self, template: str) -> str:
        """The wording that stands for the answer. A template that the seller has not used stands for itself."""
        return self.templates[self.leaders[self.rows[template]]] if template in self.rows else template

    def wordings(self, template: str) -> Sequence[str]:
        """Every template of that answer."""
        return self.by_leader.get(self.leader(template), [template])

    @cached_property
    def by_leader(self) -> dict[str, list[str]]:
        groups: dict[str, list[str]] = {}
        for template, leader in zip(self.templates, self.leaders.tolist(), strict=True):
            groups.setdefault(self.templates[leader], []).append(template)
        return groups

    @cached_property
    def _links(self) -> list[frozenset[str]]:
        return list(map(links_of, self.templates))

    @cached_property
    def _signature(self) -> set[str]:
        uses = Counter(link for own in self._links for link in own)
        return {link for link, count in uses.items() if count >= SIGNATURE * len(self.templates)}

    @cached_property
    def destinations(self) -> np.ndarray:
        """As `leaders`, but replies that send the customer to the same page share a number, whatever else they say."""
        first: dict[frozenset[str], int] = {}
        pairs = zip((own - self._signature for own in self._links), self.leaders.tolist(), strict=True)
        return np.array([first.setdefault(own, leader) if own else leader for own, leader in pairs], np.int64)

    def would_do(self, offered: str, sent: str, cosine: float) -> bool:
        """Whether one of the seller's replies is right where an agent sent the other, which may be a new one."""
        if offered in self.rows and sent in self.rows:
            same = self.destinations[self.rows[offered]] == self.destinations[self.rows[sent]]
        else:
            same = bool(links := links_of(sent) - self._signature) and links == links_of(offered) - self._signature
        return bool(same) or says_the_same(offered, sent, cosine)

    def updated(self, uses: Counter[str], encode: Callable[[list[str]], np.ndarray]) -> "AnswerGroups":
        """For just those templates. One that it has already keeps its fellow wordings."""
        kept = [row for row, template in enumerate(self.templates) if template in uses]
        new = [template for template, _ in uses.most_common() if template not in self.rows]
        templates = [*map(self.templates.__getitem__, kept), *new]
        vectors = np.concatenate([self.vectors[kept], *([encode(new).astype(np.float16)] if new else [])])
        first: dict[int, int] = {}
        leaders = [first.setdefault(leader, row) for row, leader in enumerate(self.leaders[kept].tolist())]
        _group(templates, vectors, leaders)
        return AnswerGroups(templates, vectors, np.array(leaders, np.int64))


def _group(templates: Sequence[str], vectors: np.ndarray, leaders: list[int]) -> None:
    """Extends `leaders`: each further template joins the nearest answer of which it is a wording, or starts one."""
    heads = list(dict.fromkeys(leaders))[:MOST_LEADERS]
    for start in range(len(leaders), len(templates), BLOCK):
        rows = np.arange(start, min(start + BLOCK, len(templates)))
        others = np.array([*heads, *rows])
        cosines = vectors[rows].astype(np.float32) @ vectors[others].astype(np.float32).T
        leads = others < start
        for place, (row, own) in enumerate(zip(rows.tolist(), cosines, strict=True), len(heads)):
            near = np.flatnonzero(leads & (own >= SAME_MATTER))
            nearest = near[top(own[near], COMPARED)] if len(near) else near
            fits = (others[at] for at in nearest if _is_wording(templates[row], templates[others[at]], own[at]))
            leaders.append(int(next(fits, row)))
            if leaders[-1] == row and len(heads) < MOST_LEADERS:
                heads.append(row)
                leads[place] = True
