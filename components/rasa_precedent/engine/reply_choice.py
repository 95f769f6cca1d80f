"""One step's replies: ranked by the selector, passed through the guards."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import replace
from itertools import accumulate

from rasa_precedent.core.decision import Reply
from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.core.prompt import REQUEST_SLOT, Draft
from rasa_precedent.engine.parts import Parts
from rasa_precedent.guards import holds
from rasa_precedent.models.selector.agreement import Candidate, word_string
from rasa_precedent.models.selector.queries import Query
from rasa_precedent.privacy import Memory

STAND_IN = 0.6
"""How near a reply that the bot may send must come to a better one that only an agent may."""


class ReplyChoice:
    """`said` holds the replies just sent. With `keep`, only the templates that it accepts are searched."""

    def __init__(
        self,
        model: Parts,
        dialogue: Dialogue,
        memory: Memory,
        query: Query,
        said: Collection[str] = (),
        keep: Callable[[str], bool] | None = None,
    ) -> None:
        self._selector, self._query, self._keep = model.selector, query, keep
        self._screen = model.guards.screen(dialogue, memory, model.selector.search(query, keep))
        self._said = set(map(word_string, said))
        self._ranking = model.selector.rank(self._screen.neighbours)
        self._checked: dict[int, Reply | None] = {}
        self._number: int | None = None
        self.neighbours = self._screen.neighbours
        self.needs_agent = False
        self.best = self._choose()
        ahead = self._ranking.candidates[: self._number]
        self.blocked = any(self._screen.blocks(candidate.precedent.template) for candidate in ahead)
        """Whether a blocked answer fits better than `best`, which is then no answer to the question."""

    @property
    def chosen(self) -> Candidate | None:
        """Where `best` came from."""
        return None if self._number is None else self._ranking.candidates[self._number]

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
            usual, rest = candidates[self._number], max(1 - favours, 0.01)
            if usual.support / rest >= STAND_IN:
                candidates[self._number] = usual._replace(agreement=usual.support / rest, support=usual.support / rest)
                del self._checked[self._number]
                return self._check(self._number)
        if held is not None:
            weak = self._number is None or candidates[self._number].agreement < STAND_IN * candidates[held].agreement
            self.needs_agent = weak
            self._number = held if self._number is None else self._number
        return None if self._number is None else self._check(self._number)

    def other(self, wanted: Callable[[str], bool], least: float = 0.0) -> Reply | None:
        """The best reply that may be sent and is `wanted`, with at least that share of the best's agreement."""
        needed = least * self.chosen.agreement if self.chosen else 0.0
        for number, candidate in enumerate(self._ranking.candidates):
            if candidate.agreement >= needed and wanted(candidate.precedent.template):
                reply = self._check(number)
                if reply and reply.hold is None:
                    return reply
        return None

    def answers(self, least: float) -> Iterator[tuple[Candidate, Reply]]:
        """The best wording that may be sent of each answer with that share of the vote, best first."""
        seen = set()
        for number, candidate in enumerate(self._ranking.candidates):
            if candidate.support >= least and candidate.answer not in seen:
                reply = self._check(number)
                if reply and reply.hold is None:
                    seen.add(candidate.answer)
                    yield candidate, reply

    def _check(self, number: int) -> Reply | None:
        if number not in self._checked:
            candidate = self._ranking.candidates[number]
            precedent = candidate.precedent
            reply = self._screen.check(precedent.template, precedent)
            if reply and word_string(reply.text) not in self._said:
                # A borrowed reply does not say whose dialogue it came from.
                source = precedent.dialogue if precedent.seller == self._query.seller else None
                hold = reply.hold or (holds.CLAIM if precedent.confirms else None)
                confidence = self._selector.confidence(self._query, candidate, self._keep)
                self._checked[number] = replace(reply, hold=hold, confidence=confidence, source=source)
        return self._checked.setdefault(number, None)

    def drafted(self, draft: Draft, values: Mapping[str, str]) -> Reply | None:
        """A generated reply that the bot may send, or a confirmation with the request's `values` that an agent may.

        It is as sure as the neighbours that it was written from.
        """
        restates = REQUEST_SLOT in draft.template
        reply = self._screen.restated(draft.template, values) if restates else self._screen.check(draft.template, None)
        if reply is None or (reply.hold and not restates) or word_string(reply.text) in self._said:
            return None
        sources = {(near.precedent.seller, near.precedent.dialogue) for near in self.neighbours}
        source = draft.source if (self._query.seller, draft.source) in sources else None
        return replace(reply, confidence=self.best.confidence if self.best else 0.0, source=source)

    def suggestions(self, first: Reply | None, chance: float = 1.0) -> tuple[Reply, ...]:
        """Different replies for an agent to choose from: `first`, and then by confidence.

        `chance` is that the next step is a reply at all.
        """
        shown = {word_string(first.text): first} if first else {}

        def show(number: int) -> bool:
            reply = self._check(number)
            return (
                reply is not None and shown.setdefault(word_string(reply.text), reply) is reply and reply is not first
            )

        taken = self._number if first and self.best and first.text == self.best.text else None
        self._selector.diversify(self._ranking, taken, show, self._selector.settings.suggestions - len(shown))
        replies = sorted(shown.values(), key=lambda reply: (reply is not first, -reply.confidence))
        chances = accumulate((reply.confidence for reply in replies), min)
        return tuple(replace(reply, confidence=chance * own) for reply, own in zip(replies, chances, strict=True))
