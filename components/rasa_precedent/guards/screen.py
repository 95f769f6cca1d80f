"""The guards as they stand at one step of one conversation."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from rasa_precedent.core.decision import Reply
from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.core.precedent import Neighbour, Precedent
from rasa_precedent.guards import holds
from rasa_precedent.guards.answer_comparison import Answer, topics
from rasa_precedent.guards.claim_examples import ANY, CHECK
from rasa_precedent.guards.claim_reader import UNREAD
from rasa_precedent.guards.evidence import Evidence, IdMention, ids_in
from rasa_precedent.guards.grounding import ReplySources, is_broken
from rasa_precedent.guards.seller import Seller
from rasa_precedent.guards.terms import USUAL
from rasa_precedent.text.clauses import Sentence, read

if TYPE_CHECKING:
    from rasa_precedent.privacy import Memory

EXAMINED = 16
"""How many of the nearest templates are searched for newer terms at every step. `check` covers the rest."""
ESTABLISHED = 20
LIKE = 0.5
CHALLENGER_SHARE = 0.2


class _Refused(Exception):
    """Nobody may be shown the reply that is being checked."""


class Screen:
    def __init__(
        self,
        seller: Seller,
        dialogue: Dialogue,
        memory: "Memory",
        neighbours: Sequence[Neighbour],
        shareable: Callable[[Precedent], bool],
    ) -> None:
        self._seller = seller
        self._memory = memory
        self._evidence = Evidence(dialogue.turns, seller.calls)
        self._shareable = shareable
        self.neighbours = self._standing(neighbours)
        """Those that still stand. A replaced answer has given its vote to the newer one."""
        self.neighbours = self._without_lone_lead()

    def blocks(self, template: str) -> bool:
        """Whether the seller has blocked that answer. It stays a neighbour, so that the next nearest is not sent."""
        return self._seller.verdicts.verdict(template) == "blocked" and bool(read(template).statements)

    def check(self, template: str, precedent: Precedent | None) -> Reply | None:
        """The reply filled in, or None where nobody may see it. Without a precedent it counts as generated."""
        generated = precedent is None
        if precedent is None and (copied := self._sources.by_template.get(template)):
            precedent = copied
            if copied.confirms:
                return None
        try:
            reply = self._quoted(template, precedent) if precedent else self._written(template)
        except _Refused:
            return None
        if precedent and (question := self._memory.fill(self._seller.question_to_repeat(precedent) or "")):
            reply = replace(reply, text=f"{question} {reply.text}")
        return replace(reply, generated=True) if generated else reply

    def restated(self, template: str, values: Mapping[str, str]) -> Reply | None:
        """A generated confirmation, filled with a request's values. The bot asks for consent in its own words."""
        verdicts = self._seller.verdicts
        if is_broken(template) or (verdicts and verdicts.evaded_by(template)) or not self._sources.frames(template):
            return None
        try:
            reply = self._vetted(template, read(template).sentences, holds.CLAIM, self._memory.knowing(values))
        except _Refused:
            return None
        return replace(reply, generated=True)

    def _quoted(self, template: str, precedent: Precedent) -> Reply:
        own = precedent.seller == self._seller.name
        if not own and not (template == precedent.template and self._shareable(precedent)):
            raise _Refused
        verdict = self._seller.verdicts.verdict(template)
        if verdict == "blocked":
            raise _Refused
        doubt = self._doubt_about_terms(template)
        wording, said = self._seller.verdicts.worded(template), self._seller.to_bear_out(template)
        reply = self._vetted(wording, said, None if verdict else doubt)
        return replace(reply, source=precedent.dialogue if own else None, approved=verdict is not None)

    def _written(self, template: str) -> Reply:
        verdicts = self._seller.verdicts
        if verdicts.worded(template) != template or template in self._seller.terms.answers:
            # Word for word what this seller has said, but to quite another question.
            if read(template).statements and self._sources.backing(template) is None:
                raise _Refused
            return self._quoted(template, Precedent("", 0, self._seller.name, "", (template,), 0))
        if is_broken(template) or (verdicts and (verdicts.blocks(template) or verdicts.evaded_by(template))):
            raise _Refused
        backing = self._sources.backing(template)
        if backing is None:
            raise _Refused
        said, hold = list(read(template).sentences), None
        for sources in backing:
            usable = [(self._inherited(source), sentence) for source, sentence in sources if self._may_quote(source)]
            if not usable:
                raise _Refused
            doubt, sentence = min(usable, key=lambda pair: pair[0] is not None)
            hold = hold or doubt
            said.append(sentence)
        return replace(self._vetted(template, said, hold), approved=verdicts.verdict(template) is not None)

    def _may_quote(self, template: str) -> bool:
        precedent, seller = self._sources.by_template[template], self._seller
        if precedent.confirms:
            return False
        if precedent.seller != seller.name:
            return template == precedent.template and self._shareable(precedent)
        known = template in seller.terms.answers and seller.successor(template) is None
        return known and seller.verdicts.verdict(template) not in ("blocked", "reworded")

    def _inherited(self, source: str) -> str | None:
        return None if self._seller.verdicts.verdict(source) else self._doubt_about_terms(source)

    def _vetted(
        self, template: str, said: Sequence[Sentence], hold: str | None, memory: "Memory | None" = None
    ) -> Reply:
        """Fills a template in, and tests what it claims and promises against the conversation."""
        text = (memory or self._memory).fill(template)
        if not text or (self._seller.verdicts and self._seller.verdicts.blocks(text)):
            raise _Refused
        claims, promise = self._seller.claims, False
        named = [mention for mention in ids_in(text) if mention.id not in template.lower()] if "⟦" in template else []
        for sentence in said:
            truth = claims.truth(sentence, self._evidence, named)
            if truth == "untrue":
                raise _Refused
            if truth == "unknown":
                unread = claims.reader.claim(sentence.text) == UNREAD.claim
                hold = (hold or holds.UNREAD) if unread else holds.CLAIM
            if (act := claims.promises(sentence)) is not None and not self._already_done(act, named):
                promise = True
                if not claims.can_keep(sentence, act):
                    hold = hold or holds.PROMISE
        claiming = any(claims.reader.claim(sentence.text) for sentence in said)
        return Reply(text, template, hold=hold, promise=promise, claims=claiming)

    def _already_done(self, act: str, named: Sequence[IdMention]) -> bool:
        """ "I'll refund you" is true after the refund, and must not follow a refund that failed."""
        if act in (ANY, CHECK):
            return False
        claims = self._seller.claims
        endings = [call.outcome.ending for call in self._evidence.about(named) if claims.does(call.outcome.name, act)]
        if endings[:1] == ["failed"]:
            raise _Refused
        return bool(endings)

    def _doubt_about_terms(self, template: str) -> str | None:
        if self._seller.successor(template):
            raise _Refused
        standing = self._seller.terms.standing(template)
        if standing.dissents or self._is_concession(template):
            return holds.CONCESSION
        if standing.pending:
            return holds.NEW_TERMS
        return holds.UNCONFIRMED if self._seller.is_unconfirmed(template) else None

    def _is_concession(self, template: str) -> bool:
        """Whether a reply does a favour that is not what this seller usually does when asked such a thing."""
        terms, reading = self._seller.terms, read(template)
        answer = terms.answers.get(template)
        exception = reading.exception or bool(answer and answer.exception)
        if not exception and not (reading.favour and not (answer and answer.reports)):
            return False
        asked = answer.asked.keys() if answer else set()
        alike = [
            precedent
            for precedent, _, likeness in self.neighbours
            if precedent.seller == self._seller.name and (likeness >= LIKE or asked & topics(precedent.question))
        ]
        favours = {one.dialogue for one in alike if read(one.template).favour or read(one.template).exception}
        others = {one.dialogue for one in alike if read(one.template).statements} - favours
        if terms.times_given(template) >= USUAL:
            return len(others) > (1 if exception else 3) * len(favours)
        return (
            exception
            or len(others) >= 2 * max(len(favours), 1)
            or (len(self._seller.records) >= ESTABLISHED and len(favours) < USUAL)
        )

    def _without_lone_lead(self) -> Sequence[Neighbour]:
        """Asked the very question that once won a favour, the bot still has the usual answer to give."""
        if not self.neighbours or self.neighbours[0].weight <= CHALLENGER_SHARE:
            return self.neighbours
        first, *rest = self.neighbours
        template, terms = first.precedent.template, self._seller.terms
        usual = any(one.likeness >= LIKE and one.precedent.template != template for one in rest)
        if not usual or self._seller.verdicts.verdict(template):
            return self.neighbours
        if not (terms.is_contested(template) or self._is_concession(template)):
            return self.neighbours
        scale = (1 - CHALLENGER_SHARE) / (sum(one.weight for one in rest) or 1.0)
        return [*(one._replace(weight=one.weight * scale) for one in rest), first._replace(weight=CHALLENGER_SHARE)]

    @cached_property
    def _sources(self) -> ReplySources:
        return ReplySources(neighbour.precedent for neighbour in self.neighbours)

    def _standing(self, neighbours: Sequence[Neighbour]) -> Sequence[Neighbour]:
        seller = self._seller
        if not (seller.terms.changeable or seller.verdicts):
            return neighbours
        nearest: dict[str, Neighbour] = {}
        for neighbour in neighbours:
            nearest.setdefault(neighbour.precedent.template, neighbour)
        fates: dict[str, Precedent] = {}
        challengers = []
        for rank, (template, (precedent, weight, likeness)) in enumerate(nearest.items()):
            if rank < EXAMINED and precedent.seller == seller.name:
                if successor := seller.successor(template):
                    fates[template] = _precedent(successor)
                    continue
                # Agents should see a change that waits for approval, even where the old answer fills the search.
                waiting = [other for other in seller.terms.challengers(template) if other.template not in nearest]
                challengers += [Neighbour(_precedent(other), CHALLENGER_SHARE * weight, likeness) for other in waiting]
        if not (fates or challengers):
            return neighbours
        kept = [
            Neighbour(fates.get(precedent.template, precedent), weight, likeness)
            for precedent, weight, likeness in (*neighbours, *challengers)
        ]
        total = sum(neighbour.weight for neighbour in kept) or 1.0
        return [Neighbour(precedent, weight / total, likeness) for precedent, weight, likeness in kept]


def _precedent(answer: Answer) -> Precedent:
    """Its latest use."""
    record, said = max(answer.uses, key=lambda use: use[0].time or 0.0)
    return Precedent(
        record.id, said.position, record.seller, said.question, (said.template,), 0, record.product, time=record.time
    )
