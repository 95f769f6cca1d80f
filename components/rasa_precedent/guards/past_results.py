"""The results of one kind of call in a seller's history, and which of their fields decide what is said of them."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import combinations
from statistics import fmean

from rasa_precedent.guards.call_outcomes import ARGUMENT, FIGURES, Outcome

MAX_CATEGORIES = 12
CHANCE = 0.01
SAMPLE = 50
TELLING, PLAINLY_TELLING = 0.03, 0.15
"""How much more alike replies must be where a field is equal than where it differs, by the share of their words."""
ENOUGH_PAIRS, FEW_FIELDS = 3, 2


class PastResults:
    def __init__(self) -> None:
        self.outcomes: list[Outcome] = []
        self.replies: list[tuple[Outcome, str]] = []
        """What was said straight after an outcome."""

    @cached_property
    def _spreads(self) -> dict[str, Counter[int | None]]:
        fields = {field for outcome in self.outcomes for field in outcome.fields}
        return {field: Counter(outcome.fields.get(field) for outcome in self.outcomes) for field in fields}

    @cached_property
    def states(self) -> frozenset[str]:
        """The fields that say how things stand: those with few values, where the wording of replies goes by the value.

        With too few replies to show otherwise, every field with few values is one.
        """
        sample = [(outcome.fields, set(text.split())) for outcome, text in self.replies[-SAMPLE:]]
        pairs = [
            (a, b, len(ours & theirs) / (len(ours | theirs) or 1)) for (a, ours), (b, theirs) in combinations(sample, 2)
        ]
        gains: dict[str, float] = {}
        untold = set()
        for field, spread in self._spreads.items():
            if not field.startswith(ARGUMENT) and len(spread) <= MAX_CATEGORIES:
                equal, other = (
                    [alike for a, b, alike in pairs if (a.get(field) == b.get(field)) == same] for same in (True, False)
                )
                if min(len(equal), len(other)) >= ENOUGH_PAIRS:
                    gains[field] = fmean(equal) - fmean(other)
                elif len(spread) == 1 or len(self.outcomes) < MAX_CATEGORIES or len(other) < ENOUGH_PAIRS:
                    untold.add(field)
        best = max(gains.values(), default=0)
        # Agents who word each reply anew hide the state, so a field is let off only on good evidence.
        if best < PLAINLY_TELLING and (len(sample) < SAMPLE or len(gains) <= FEW_FIELDS):
            return frozenset({*untold, *gains})
        least = max(TELLING, best / 2)
        return frozenset({*untold, *(field for field, gain in gains.items() if gain >= least)})

    @cached_property
    def worded_states(self) -> frozenset[str]:
        """Those that are more than a sum or a date."""
        return frozenset(field for field in self.states if self._spreads[field].keys() - FIGURES)

    def deciding(
        self, outcomes: Sequence[Outcome], *, quoted: Collection[str], echoed: Collection[str]
    ) -> dict[str, frozenset[int | None]]:
        """The fields that a clause depends on, each with the values that it has been said for in those outcomes.

        A field that the clause has `quoted` in a slot is filled in afresh. One that it `echoed` stands in its words.
        """
        found: dict[str, frozenset[int | None]] = {}
        for field, spread in self._spreads.items():
            allowed = {outcome.fields.get(field) for outcome in outcomes}
            if field.lower() in quoted or (len(spread) > 1 and allowed == spread.keys()):
                continue
            share = sum(spread[value] for value in allowed) / len(self.outcomes)
            tied = (
                len(spread) <= MAX_CATEGORIES and len(allowed) <= 3 and share ** (len(outcomes) - len(allowed)) < CHANCE
            )
            if tied or field in self.states or (field in echoed and not field.startswith(ARGUMENT)):
                # A backend may leave out a field that never varied.
                found[field] = frozenset(allowed | ({None} if len(spread) == 1 else set()))
        return found

    def is_familiar(self, outcome: Outcome) -> bool:
        """False for a result that has none of the usual fields and has others, as the report of an error has."""
        own, usual = (
            {field for field in fields if not field.startswith(ARGUMENT)} for fields in (outcome.fields, self._spreads)
        )
        return not own or not usual or not own.isdisjoint(usual)

    def is_usual(self, outcome: Outcome) -> bool:
        """Whether a call ended as it most often does, rather than, say, as "pending"."""
        return self.is_familiar(outcome) and all(
            self._spreads[field].most_common(1)[0][0] == outcome.fields[field]
            for field in self.states & outcome.fields.keys()
        )

    def state_values(self) -> set[int | None]:
        return {value for field in self.states for value in self._spreads[field]}
