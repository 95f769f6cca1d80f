"""Which sentences of a seller's past replies another customer may get. Those in doubt need evidence."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby

from rasa_precedent.core.precedent import WITHHELD, Precedent
from rasa_precedent.core.reply_review import Review
from rasa_precedent.guards.dialogue_records import DialogueRecord, PastReply, ReplyDoubts
from rasa_precedent.guards.stalls import asks_for_details
from rasa_precedent.privacy.judge import Doubt, SentenceJudge, has_private_slot, without_doubts
from rasa_precedent.text.clauses import read
from rasa_precedent.text.content_words import plain

CUSTOMERS = {"doubtful": 2, "offer": 3, "personal": 3}
"""To how many different customers a sentence of each level must have been said."""
UNKNOWN_CUSTOMER = 0.5
"""What a chat counts for against a personal sentence, if stand-ins hide whether it is another customer's."""


def judged(records: Sequence[DialogueRecord], judge: SentenceJudge) -> list[DialogueRecord]:
    """The records with the judge's doubts. A written answer is general as it stands."""
    replies = [(said.template, said.question) for record in records if not record.written for said in record.replies]
    found = iter(judge.doubts(replies))
    done = []
    for record in records:
        own = () if record.written else zip(record.replies, found, strict=False)
        done.append(record._replace(doubts=[_weighed(said, doubts, judge) for said, doubts in own if doubts]))
    return done


def _weighed(said: PastReply, doubts: Sequence[Doubt], judge: SentenceJudge) -> ReplyDoubts:
    """A one-off offer stays, and marks its reply as one, unless the rest is an answer without it."""
    rest = read(text := without_doubts(said.template, doubts))
    bare = not (rest.statements or asks_for_details(text) or judge.about_shop([text])[0])
    readings = [read(said.template[doubt.start : doubt.end]) for doubt in doubts]
    # "Just this once" qualifies the other sentences, and "I'll waive it this once" does not.
    qualified = any(reading.exception and not reading.favour for reading in readings)
    if (bare or qualified) and any(doubt.level == "offer" for doubt in doubts):
        return ReplyDoubts(said.position, [doubt for doubt in doubts if doubt.level != "offer"], False, True)
    elsewhere = said.exception and not any(reading.exception for reading in readings)
    return ReplyDoubts(said.position, doubts, bare, qualified or elsewhere or rest.exception)


class Reuse:
    """One seller's replies without what is one customer's, given the seller's history and reviews as they stand."""

    def __init__(self, records: Sequence[DialogueRecord], reviews: Iterable[Review]) -> None:
        self._records = records
        self._reviews = {plain(review.template): review for review in reviews if review.ended is None}
        self.waiting: set[str] = set()
        """The doubtful sentences that an agent's approval would put back."""
        self._kept: dict[str, dict[int, str]] = defaultdict(dict)
        for record, said, found in self._doubted():
            self._kept[record.id][said.position] = self._keep(said.template, found)

    def kept(self, dialogue: str, position: int, template: str) -> str:
        """What stays of a past reply: nothing, some sentences, or `WITHHELD` while all that it says awaits approval."""
        return self._kept[dialogue].get(position, template) if dialogue in self._kept else template

    @cached_property
    def records(self) -> list[DialogueRecord]:
        """The records as though the rest had never been said."""
        return [
            record._replace(replies=list(self._replies(record))) if record.doubts else record
            for record in self._records
        ]

    def applied(self, precedents: Sequence[Precedent]) -> list[Precedent | None]:
        """What takes the place of each row of the seller's index. The replies to one question are rows in a run."""
        rows: list[Precedent | None] = []
        for (dialogue, _), group in groupby(
            enumerate(precedents), lambda row: (row[1].dialogue, row[0] - row[1].answer)
        ):
            run = [precedent for _, precedent in group]
            if dialogue not in self._kept:
                rows += run
                continue
            texts = [self.kept(dialogue, one.position, one.template) for one in run]
            if WITHHELD in texts and len(texts) - texts.count("") > 1:
                texts = ["" if text == WITHHELD else text for text in texts]
            answers = tuple(filter(None, texts))
            numbers = iter(range(len(answers)))
            for one, text in zip(run, texts, strict=True):
                rows.append(replace(one, answers=answers, answer=next(numbers)) if text else None)
        return rows

    def _doubted(self) -> Iterator[tuple[DialogueRecord, PastReply, ReplyDoubts]]:
        for record in self._records:
            replies = {said.position: said for said in record.replies} if record.doubts else {}
            yield from ((record, replies[found.position], found) for found in record.doubts)

    @cached_property
    def _customers(self) -> dict[str, dict[str, float]]:
        """For each doubted sentence, those who were told it and what each counts for."""
        told: dict[str, dict[str, float]] = defaultdict(dict)
        for record, said, found in self._doubted():
            for doubt in found.doubts:
                weight = 1.0 if record.customer or doubt.level == "doubtful" else UNKNOWN_CUSTOMER
                told[plain(said.template[doubt.start : doubt.end])][record.customer or record.id] = weight
        return told

    def _keep(self, template: str, found: ReplyDoubts) -> str:
        if self._reviews and plain(template) in self._reviews:
            return template
        left, restored, waits = [], False, False
        for doubt in found.doubts:
            sentence = template[doubt.start : doubt.end]
            review = self._reviews.get(key := plain(sentence))
            if has_private_slot(sentence) or (review and review.verdict == "blocked"):
                left.append(doubt)
            elif review or sum(self._customers[key].values()) >= CUSTOMERS[doubt.level]:
                left += [doubt._replace(rest=review.wording, level="general")] if review and review.wording else []
                restored = True
            else:
                left.append(doubt)
                if doubt.level == "doubtful":
                    self.waiting.add(sentence)
                    waits = True
        text = without_doubts(template, left) if restored or not found.bare else ""
        return text or (WITHHELD if waits else "")

    def _replies(self, record: DialogueRecord) -> Iterator[PastReply]:
        """Reads no text again, so that loading a model stays quick."""
        one_offs = {found.position: found.one_off for found in record.doubts}
        for said in record.replies:
            text = self.kept(record.id, said.position, said.template)
            said = said._replace(exception=one_offs.get(said.position, said.exception))
            if text == said.template:
                yield said
            elif text not in ("", WITHHELD):
                key = plain(text)
                statements = [one for one in said.statements if one[0] in key or key in one[0]]
                topics = " ".join(word for word in said.topics.split() if word[:4] in key)
                yield said._replace(template=text, statements=statements, topics=topics)
