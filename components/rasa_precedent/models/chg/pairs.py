"""A seller's history as question-and-answer pairs (CHG, section 3.2)."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from rasa_precedent.core.precedent import Neighbour, Precedent
from rasa_precedent.core.prompt import Prompt
from rasa_precedent.models.chg.generator_settings import CHGSettings
from rasa_precedent.text.tokens import SLOT

_MOST_PAIRS = 48
_MOST_ANSWERS = 4


class Pair(NamedTuple):
    """A customer's question in a past dialogue, and the seller's answers to it."""

    dialogue: str
    question: str
    answers: tuple[str, ...]
    votes: tuple[float, ...]
    """For each answer, the share of the neighbours' vote that went to its wording."""
    likeness: float = 0.0


@lru_cache(maxsize=50_000)
def slots_of(template: str) -> frozenset[str]:
    return frozenset(match[0] for match in SLOT.finditer(template))


def fillable(template: str, prompt: Prompt) -> bool:
    return prompt.values is None or prompt.values.keys() >= slots_of(template)


def fitting(prompt: Prompt) -> Sequence[Neighbour]:
    """The neighbours whose replies could be sent here or, where there are none, all that can lend their words."""
    return [near for near in prompt.neighbours if fillable(near.precedent.template, prompt)] or prompt.neighbours


def votes_by_template(neighbours: Sequence[Neighbour]) -> dict[str, float]:
    """Each wording's share of the vote, largest first."""
    total = sum(neighbour.weight for neighbour in neighbours)
    votes: dict[str, float] = defaultdict(float)
    for neighbour in neighbours:
        votes[neighbour.precedent.template] += neighbour.weight / total if total else 1 / len(neighbours)
    return dict(sorted(votes.items(), key=lambda item: -item[1]))


def nearest_pairs(neighbours: Sequence[Neighbour], most_pairs: int, most_answers: int) -> list[Pair]:
    """The pairs behind the wordings with the most votes. A repeated wording does not take a second place."""
    votes = votes_by_template(neighbours)
    pairs: list[Pair] = []
    taken: set[str] = set()
    for precedent, _, likeness in sorted(neighbours, key=lambda found: -votes[found.precedent.template]):
        if precedent.template in taken:
            continue
        first = max(0, min(precedent.answer, len(precedent.answers) - most_answers))
        answers = precedent.answers[first : first + most_answers]
        shares = tuple(0.0 if answer in taken else votes.get(answer, 0.0) for answer in answers)
        pairs.append(Pair(precedent.dialogue, precedent.question, answers, shares, float(likeness)))
        taken.update(answers)
        if len(pairs) == most_pairs:
            break
    return pairs


class PairHistory:
    """Picks the pairs that the network reads for a prompt."""

    def __init__(self, settings: CHGSettings) -> None:
        self.settings = settings
        self._indexes: dict[str, _SellerIndex] = {}

    def pairs(self, prompt: Prompt) -> list[Pair]:
        if self.settings.history == "dialogues" and (whole := self._whole_dialogues(prompt)):
            return whole
        return nearest_pairs(fitting(prompt), self.settings.pairs, self.settings.answers)

    def _whole_dialogues(self, prompt: Prompt) -> list[Pair]:
        """The paper's way: every pair of the latest dialogues with the same seller, product and topic."""
        index = self._indexes.get(prompt.seller)
        if index is None or index.precedents is not prompt.precedents:
            index = self._indexes[prompt.seller] = _SellerIndex(prompt.precedents)
        # A live dialogue has no topic, so it takes that of its nearest neighbour.
        topic = prompt.topic or next((neighbour.precedent.topic for neighbour in prompt.neighbours), None)
        found = index.latest(prompt, topic, self.settings.dialogues)
        runs = dict.fromkeys(
            (precedent.dialogue, precedent.question, precedent.answers[:_MOST_ANSWERS])
            for dialogue in found
            for precedent in dialogue
        )
        kept = list(runs)[:_MOST_PAIRS]
        return [Pair(*run, votes=(1 / len(kept) / len(run[2]),) * len(run[2])) for run in kept]


class _SellerIndex:
    """One seller's dialogues by product and topic, latest first. None stands for any product or topic."""

    def __init__(self, precedents: Sequence[Precedent]) -> None:
        self.precedents = precedents
        dialogues: dict[str, list[Precedent]] = defaultdict(list)
        for precedent in precedents:
            dialogues[precedent.dialogue].append(precedent)
        self._rows: dict[tuple[str | None, str | None], list[list[Precedent]]] = defaultdict(list)
        for dialogue in sorted(dialogues.values(), key=lambda found: found[0].time or 0.0)[::-1]:
            for key in _widening(dialogue[0].product, dialogue[0].topic):
                self._rows[key].append(dialogue)

    def latest(self, prompt: Prompt, topic: str | None, count: int) -> list[list[Precedent]]:
        for key in _widening(prompt.product, topic):
            earlier = (dialogue for dialogue in self._rows.get(key, ()) if _precedes(dialogue[0], prompt))
            if found := list(islice(earlier, count)):
                return found
        return []


def _widening(product: str | None, topic: str | None) -> list[tuple[str | None, str | None]]:
    return list(dict.fromkeys([(product, topic), (None, topic), (product, None), (None, None)]))


def _precedes(precedent: Precedent, prompt: Prompt) -> bool:
    if precedent.dialogue == prompt.dialogue:
        return False
    return precedent.time is None or prompt.time is None or precedent.time <= prompt.time
