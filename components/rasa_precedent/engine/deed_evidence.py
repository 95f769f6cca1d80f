"""Whether the customer has asked for a deed. The network knows what usually comes next, which is not the same."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from rasa_precedent.core.dialogue import Turn
from rasa_precedent.engine import cues
from rasa_precedent.engine.message_clauses import clauses
from rasa_precedent.engine.message_reader import CLEAR, PLAIN, MessageReader
from rasa_precedent.engine.subjects import own_ids
from rasa_precedent.guards.stalls import asks_for_details
from rasa_precedent.models.request.clause_intents import ASKS, KEEPS, LEAST_NEEDED, STANCES, UNSERVED, support
from rasa_precedent.text.negation import is_negated
from rasa_precedent.text.sentences import split_sentences
from rasa_precedent.text.values import find_values

MOST_TURNS = 40
UNCONTESTED = 0.5
"""A request with less support than this yields to a clause that wants the matter left alone."""
BARE = 5
"""A message of so few words may only give details."""


def accepted_offer(turns: Sequence[Turn], position: int) -> list[str]:
    """The agent's question, where that message of the customer's says yes to it."""
    before = turns[position - 1] if position else None
    text = turns[position].text
    # "Shall I book a table?" is also taken up by "12:30".
    gives_detail = cues.is_fragment(text) and bool(find_values(text)) and not own_ids(text)
    if not (before and before.role == "agent" and (cues.agrees(text) or gives_detail)):
        return []
    return [sentence for sentence in split_sentences(before.text) if sentence.endswith(("?", "？"))][-1:]


class DeedEvidence:
    def __init__(self, reader: MessageReader, turns: Sequence[Turn]) -> None:
        self.reader, self._turns = reader, turns[-MOST_TURNS:]
        self._spoken = [at for at, turn in enumerate(self._turns) if turn.role == "customer" and turn.text]
        last = self._spoken[-1] if self._spoken else 0
        self._start = max((at + 1 for at in range(last) if self._turns[at].role != "customer"), default=0)
        """Where the customer's latest messages begin."""

    def allows(self, deed: str) -> bool:
        """Whether it has been asked for since the last deed, and the latest message does not want something else."""
        needed = self.reader.needed(deed)
        if (needed or self.reader.has_subject(deed)) and self.named:
            return deed in self.named or (self._asks(self._latest, deed) and not self.reader.has_subject(deed))
        if self._asks(self._latest, deed):
            return True
        tried = False
        for at in reversed(range(self._start)):
            turn = self._turns[at]
            tried |= turn.role == "api" or turn.act == "dropped"
            is_done = turn.role == "api" and turn.ok and turn.name in self.reader.deeds
            if turn.name == deed or (turn.role == "customer" and self._asked_earlier(at, deed)):
                return self._goes_on(deed, tried=tried, done=is_done)
            if is_done:
                break
            if turn.role == "customer" and not tried and self.reader.has_subject(deed) and self._names_deed(at):
                return False
        return not needed and not self.objects

    def _asked_earlier(self, position: int, deed: str) -> bool:
        """Where the chats show little of how a deed is asked for, a plain statement that leans to it will do."""
        said, text = self._said(position), self._turns[position].text
        if self._asks(said, deed):
            return True
        if self.reader.needed(deed) > LEAST_NEEDED or cues.asks(text) or is_negated(text):
            return False
        others = self.reader.deeds
        return any(
            scores.get(deed, 0.0) >= max(LEAST_NEEDED, *(scores.get(other, 0.0) for other in others))
            for scores in map(self.reader.scores, said)
        )

    def _names_deed(self, position: int) -> bool:
        return bool(self._named(self._said(position)))

    def _goes_on(self, deed: str, *, tried: bool, done: bool) -> bool:
        """Whether an earlier request still holds. One that has had its turn returns by a correction, or "this too"."""
        if not (self.reader.needed(deed) and self.reader.has_subject(deed)):
            return not (tried and self.objects)
        text = " ".join(self._latest)
        repeats = cues.repeats(text) or cues.length(text) <= BARE + 2 * cues.adds(text) or cues.means_another(text)
        repeats &= self.intents <= {deed} or cues.is_fragment(text)
        return not (self.is_unserved or (tried and self.objects) or (done and not repeats))

    def _asks(self, said: Sequence[str], deed: str) -> bool:
        """Faint evidence counts only in a clause that is about no other call."""
        own = [clause for clause in said if self.reader.intent(clause)[0] in (deed, None, *STANCES)]
        least = max(self.reader.needed(deed), LEAST_NEEDED)
        return self._score(said, deed) >= CLEAR or self._score(own if least > LEAST_NEEDED else said, deed) >= least

    def turns_from(self, name: str, *, waits: bool) -> bool:
        """Whether the latest messages want another deed than that call, or, once it no longer `waits`, no deed."""
        return bool(self.named and name not in self.named) or (not waits and self.objects and not self.named)

    def names_another(self, text: str, deed: str) -> bool:
        """Whether a text is more about some other call than about that deed."""
        scores = [self.reader.scores(clause) for clause in clauses(text)]
        best = {name: max(own[name] for own in scores if name in own) for one in scores for name in one}
        return any(score > max(best.get(deed, 0.0), CLEAR) for name, score in best.items() if name not in STANCES)

    def sums_meant(self, text: str, deed: str) -> set[Any]:
        """Of several sums in a message, those of the clause that asks for the deed most plainly."""
        sums = {own: {one.value for one in find_values(own) if one.kind == "money"} for own in clauses(text)}
        if len(set().union(*sums.values())) < 2:
            return set()
        return sums[max(filter(sums.get, sums), key=lambda own: self._score([own], deed))]

    def asks_for(self, name: str, clause: str) -> bool:
        """A look-up also serves a deed, and a question about one."""
        intent = self.reader.intent(clause)[0]
        return intent == name or (name not in self.reader.deeds and intent in (ASKS, *self.reader.deeds))

    @cached_property
    def named(self) -> set[str]:
        """The deeds that the latest messages plainly ask for."""
        return self._named(self._latest)

    @cached_property
    def standing(self) -> tuple[set[str], str]:
        """The deeds plainly asked for, where only their details have been talked of since, and the customer's words."""
        named, said = self.named, " ".join(self._latest)
        for at in reversed(range(0 if self.objects else self._start)):
            turn = self._turns[at]
            if named or not (turn.role == "customer" or turn.act == "ask" or asks_for_details(turn.text)):
                break
            if turn.role == "customer":
                named, said = self._named(self._said(at)), f"{turn.text} {said}"
        return named, said

    def _named(self, said: Sequence[str]) -> set[str]:
        return {deed for deed in self.reader.deeds if self._score(said, deed) >= PLAIN}

    @cached_property
    def intents(self) -> set[str]:
        """The calls and the stances of the latest messages' clauses."""
        return {intent for intent, _ in map(self.reader.intent, self._latest) if intent}

    @property
    def objects(self) -> bool:
        return not self.intents.isdisjoint(STANCES)

    @property
    def is_unserved(self) -> bool:
        """Whether the latest messages ask for something that the shop has no call for, and for nothing else."""
        strongest = max(map(self.reader.intent, self._latest), key=lambda pair: pair[1], default=(None, 0.0))
        return strongest[0] == UNSERVED and not self.named

    @cached_property
    def _latest(self) -> list[str]:
        return [clause for at in self._spoken if at >= self._start for clause in self._said(at)]

    def _said(self, position: int) -> list[str]:
        text, offers = self._turns[position].text, accepted_offer(self._turns, position)
        # A detail can take up the offer of a call. After any other question it is only an answer.
        taken = (offer for offer in offers if cues.agrees(text) or self.reader.intent(offer)[0] not in STANCES)
        return [*taken, *clauses(text)]

    def _score(self, said: Sequence[str], name: str) -> float:
        supports = [support(self.reader.scores(clause), name) for clause in said]
        best = max(supports, default=0.0)
        return 0.0 if 0 < best < UNCONTESTED and self._takes_back(said, supports.index(best), name) else best

    def _takes_back(self, said: Sequence[str], request: int, name: str) -> bool:
        """Whether a later clause, or the one with the id, plainly wants the matter left alone.

        One may keep an order and still want a sum back.
        """
        others = (self.reader.intent(own) for at, own in enumerate(said) if at > request or own_ids(own))
        if not any(intent == KEEPS and score >= PLAIN for intent, score in others):
            return False
        text = " ".join(said)
        has_sum = cues.wants_part(text) or any(one.kind == "money" for one in find_values(text))
        return not ((has_sum and self.reader.has_subject(name)) or cues.means_another(text) or len(own_ids(text)) > 1)
