"""One step's replies: ranked by the selector, passed through the guards."""

from collections.abc import Callable, Collection
from dataclasses import replace

from rasa_precedent.core.decision import Reply
from rasa_precedent.core.prompt import Draft
from rasa_precedent.guards import holds
from rasa_precedent.guards.guards import Screen
from rasa_precedent.models.protocols import Selector
from rasa_precedent.models.selector.agreement import word_string

STAND_IN = 0.6
"""How near a reply that the bot may send must come to a better one that only an agent may."""


class ReplyChoice:
    """`calibrate` turns a candidate's agreement into its confidence. `said` holds the replies just sent."""

    def __init__(
        self,
        selector: Selector,
        screen: Screen,
        seller: str,
        calibrate: Callable[[float], float],
        said: Collection[str],
    ) -> None:
        self._selector, self._screen, self._seller, self._calibrate = selector, screen, seller, calibrate
        self._said = set(map(word_string, said))
        self._ranking = selector.rank(screen.neighbours)
        self._checked: dict[int, Reply | None] = {}
        self._number: int | None = None
        self.neighbours = screen.neighbours
        self.agreement = 0.0
        self.needs_agent = False
        self.best = self._choose()
        ahead = self._ranking.candidates[: self._number]
        self.blocked = any(screen.blocks(candidate.precedent.template) for candidate in ahead)
        """Whether a blocked answer fits better than `best`, which is then no answer to the question."""

    def _choose(self) -> Reply | None:
        """The best reply that the bot may send or, failing that, the best that an agent may."""
        candidates, held, favours = self._ranking.candidates, None, 0.0
        for number in range(len(candidates)):
            reply = self._check(number)
            if reply and reply.hold is None:
                self._number = number
                break
            if reply and held is None:
                held = number
            if reply and reply.hold == holds.CONCESSION:
                favours += candidates[number].weight
        if favours and self._number is not None:
            # One favour is not the seller's policy, so the usual answer is judged by the rest of the vote.
            self.agreement = min(candidates[self._number].agreement / max(1 - favours, 0.01), 1.0)
            if self.agreement >= STAND_IN and (usual := self._check(self._number)):
                self._checked[self._number] = replace(usual, confidence=self._calibrate(self.agreement))
                return self._checked[self._number]
        if held is not None:
            weak = self._number is None or candidates[self._number].agreement < STAND_IN * candidates[held].agreement
            self.needs_agent = weak
            self._number = held if self._number is None else self._number
        if self._number is None:
            return None
        self.agreement = candidates[self._number].agreement
        return self._check(self._number)

    def other(self, wanted: Callable[[str], bool], least: float = 0.0) -> Reply | None:
        """The best reply that may be sent and is `wanted`, with at least that share of the best's agreement."""
        for number, (precedent, _, agreement) in enumerate(self._ranking.candidates):
            if agreement >= least * self.agreement and wanted(precedent.template):
                reply = self._check(number)
                if reply and reply.hold is None:
                    return reply
        return None

    def _check(self, number: int) -> Reply | None:
        if number not in self._checked:
            precedent, _, agreement = self._ranking.candidates[number]
            reply = self._screen.check(precedent.template, precedent)
            if reply and word_string(reply.text) not in self._said:
                # A borrowed reply does not say whose dialogue it came from.
                source = precedent.dialogue if precedent.seller == self._seller else None
                hold = reply.hold or (holds.CLAIM if precedent.confirms else None)
                self._checked[number] = replace(reply, hold=hold, confidence=self._calibrate(agreement), source=source)
        return self._checked.setdefault(number, None)

    def drafted(self, draft: Draft) -> Reply | None:
        """A generated reply, where the bot may send it. It is as sure as the neighbours that it was written from."""
        reply = self._screen.check(draft.template, None)
        if reply is None or reply.hold or word_string(reply.text) in self._said:
            return None
        own = any(n.precedent.dialogue == draft.source and n.precedent.seller == self._seller for n in self.neighbours)
        return replace(reply, confidence=self._calibrate(self.agreement), source=draft.source if own else None)

    def suggestions(self, first: Reply | None) -> tuple[Reply, ...]:
        """Different replies for an agent to choose from, beginning with `first`."""
        shown = {word_string(first.text): first} if first else {}

        def show(number: int) -> bool:
            reply = self._check(number)
            return (
                reply is not None and shown.setdefault(word_string(reply.text), reply) is reply and reply is not first
            )

        taken = self._number if first is self.best else None
        self._selector.diversify(self._ranking, taken, show, self._selector.settings.suggestions - len(shown))
        return tuple(shown.values())
