"""All that the guards know of one seller. Each index is built when it is first needed, and again after a change."""

from collections.abc import Sequence
from functools import cached_property

from rasa_precedent.core.reply_review import Review
from rasa_precedent.guards.answer_comparison import Answer
from rasa_precedent.guards.claims import Claims
from rasa_precedent.guards.dialogue_records import DialogueRecord
from rasa_precedent.guards.known_calls import KnownCalls
from rasa_precedent.guards.terms import Terms
from rasa_precedent.guards.verdicts import Verdicts
from rasa_precedent.text.content_words import plain

LATEST = 100


class Seller:
    def __init__(
        self, name: str, records: Sequence[DialogueRecord], reviews: Sequence[Review], calls: KnownCalls
    ) -> None:
        self.name = name
        self.records = records
        self.calls = calls
        self._reviews = reviews

    @cached_property
    def claims(self) -> Claims:
        return Claims(self.records, self.calls)

    @cached_property
    def terms(self) -> Terms:
        return Terms(self.records, lambda template: self.verdicts.verdict(template))

    @cached_property
    def verdicts(self) -> Verdicts:
        return Verdicts(self._reviews, self.terms.answers.__contains__)

    def successor(self, template: str) -> Answer | None:
        """The newer answer that has replaced a reply, unless the seller has reworded that reply since."""
        newer = self.terms.standing(template).successor
        reworded = newer and self.verdicts.reworded_at(template)
        return None if newer and reworded and reworded >= newer.times[-1] else newer

    @cached_property
    def latest_added(self) -> list[str]:
        """The ids of its newest dialogues from the store, oldest first."""
        stored = sorted((record for record in self.records if record.stamp), key=lambda record: record.time or 0.0)
        return [record.id for record in stored[-LATEST:]]

    @cached_property
    def keys(self) -> frozenset[str]:
        """Its replies, case and punctuation aside."""
        return frozenset(map(plain, self.terms.answers))
