"""All that the guards know of one seller. Each index is built when it is first needed, and again after a change."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from itertools import filterfalse
from math import inf

from rasa_precedent.core.precedent import Precedent
from rasa_precedent.core.reply_review import Review
from rasa_precedent.guards.answer_comparison import Answer
from rasa_precedent.guards.claim_examples import CHECK
from rasa_precedent.guards.claim_reader import UNREAD
from rasa_precedent.guards.claims import Claims
from rasa_precedent.guards.dialogue_records import DialogueRecord
from rasa_precedent.guards.known_calls import KnownCalls
from rasa_precedent.guards.reuse import Reuse
from rasa_precedent.guards.stalls import asks_for_details
from rasa_precedent.guards.terms import Terms
from rasa_precedent.guards.verdicts import Verdicts, Wordings
from rasa_precedent.privacy.judge import SentenceJudge
from rasa_precedent.text.clauses import Sentence, read
from rasa_precedent.text.content_words import plain, unaddressed
from rasa_precedent.text.tokens import SLOT

LATEST = 100
COMPARED = 4
"""How many wordings of an answer are searched for newer terms, beside the one in hand."""


@lru_cache(maxsize=16_384)
def slots_of(template: str) -> frozenset[str]:
    """What it takes from a conversation, apart from the customer's name."""
    return frozenset(SLOT.findall(unaddressed(template)))


class Seller:
    def __init__(
        self,
        name: str,
        records: Sequence[DialogueRecord],
        reviews: Sequence[Review],
        calls: KnownCalls,
        wordings: Wordings,
        judge: SentenceJudge | None = None,
    ) -> None:
        self.name = name
        self.records = records
        self.calls = calls
        self._wordings = wordings
        self._alike: dict[tuple[str, frozenset[str]], Sequence[str]] = {}
        self._reviews = reviews
        self._about_shop = cache(lambda sentence: not judge or judge.about_shop([sentence])[0])

    @cached_property
    def reuse(self) -> Reuse:
        return Reuse(self.records, self._reviews)

    @cached_property
    def claims(self) -> Claims:
        return Claims(self.records, self.calls)

    @cached_property
    def terms(self) -> Terms:
        return Terms(self.reuse.records, self._speaks_for_shop)

    @cached_property
    def verdicts(self) -> Verdicts:
        return Verdicts(self._reviews, self.terms.answers, self.wordings)

    def wordings(self, template: str) -> Sequence[str]:
        """Those of its answer that one text can stand for. A report of one call cannot be filled in after another."""
        every, slots = self._wordings(template), slots_of(template)
        if len(every) == 1 or not slots_of(every[0]):
            return every
        if (every[0], slots) not in self._alike:
            self._alike[every[0], slots] = [wording for wording in every if slots_of(wording) == slots]
        return self._alike[every[0], slots]

    def successor(self, template: str) -> Answer | None:
        """The answer that is given in a reply's place: the latest word on the matter, be it a chat or a rewording."""
        passed = [template]
        while (newer := self._newer(passed[-1])) and newer not in passed:
            passed.append(newer)
        return self.terms.answers[passed[-1]] if passed[1:] else None

    @property
    def pending(self) -> set[str]:
        from_desk = (template for template, answer in self.terms.answers.items() if answer.from_desk)
        return {*filter(self.is_pending, from_desk), *self.reuse.waiting}

    def is_pending(self, template: str) -> bool:
        return self.terms.standing(template).pending or self.is_unconfirmed(template)

    def is_unconfirmed(self, template: str) -> bool:
        """Whether a reply is from the desk, is not reviewed, and says something that no other conversation does."""
        answer = self.terms.answers.get(template)
        if not (answer and answer.from_desk) or self.verdicts.verdict(template):
            return False
        statements, again = read(template).statements, self.terms.times_given(template) > 1
        # That agents keep a promise, or a customer waiting, does not show that the bot can.
        steps = (one for one in read(template).sentences if one.statements and not self._about_shop(one.text))
        if not statements or any(steps):
            return not (again and not statements and asks_for_details(template))
        # Another wording bears out the gist of a reply, and not whatever was added to it.
        gist = [clause for clause in statements if clause.values or len(statements) == 1] if again else []
        return any(clause not in gist and self._stated[clause.key] < 2 for clause in statements)

    @cached_property
    def _stated(self) -> Counter[str]:
        """In how many dialogues each statement was made."""
        dialogues = ({key for said in record.replies for key, _ in said.statements} for record in self.records)
        return Counter(key for keys in dialogues for key in keys)

    def to_bear_out(self, template: str) -> list[Sentence]:
        """What a reply says that the conversation may have to back. The seller's own text is mostly trusted."""
        wording, written = self.verdicts.worded(template), self.verdicts.is_written(template)
        reader, reviewed = self.calls.reader, self.verdicts.verdict(template) is not None

        def in_doubt(sentence: Sentence) -> bool:
            claim = reader.claim(sentence.text, surely=written)
            if claim is None or claim.kind == "unread":
                return False
            return (claim.kind != "status" and not written) or (claim.kind != "promise" and self._has_deed(claim.act))

        def vouched_for(sentence: Sentence) -> bool:
            return written or (
                reviewed and reader.claim(sentence.text) == UNREAD.claim and not self.claims.reports(sentence)
            )

        own = filter(in_doubt, read(wording).sentences) if written or wording != template else ()
        return list(dict.fromkeys((*filterfalse(vouched_for, read(template).sentences), *own)))

    def question_to_repeat(self, precedent: Precedent) -> str | None:
        """ "Yes." answers "Are returns free?", and would mean the opposite after "do I pay for returns?"."""
        answer = self.terms.answers.get(precedent.template)
        if not (answer and answer.written and precedent.question.endswith(("?", "？"))):
            return None
        reading = read(self.verdicts.worded(precedent.template))
        bare = not (reading.values or any(clause.words for one in reading.sentences for clause in one.clauses))
        own = any(record.written and record.id == precedent.dialogue for record, _ in answer.uses)
        return precedent.question if bare and own and reading.statements else None

    def claims_in(self, template: str) -> bool:
        """Whether a reply claims or promises something. A written answer states terms."""
        claims = self.calls.reader.claims(template)
        return any(claim.kind != "unread" for claim in claims) and not self.verdicts.is_written(template)

    def says_in_writing(self, text: str) -> bool:
        return text in self._writings

    @cached_property
    def _writings(self) -> frozenset[str]:
        return frozenset(self.verdicts.worded(text) for text, answer in self.terms.answers.items() if answer.written)

    def _has_deed(self, act: str) -> bool:
        return act != CHECK and not all(map(self.calls.is_lookup, self.claims.doers(act)))

    def _speaks_for_shop(self, template: str) -> str | None:
        """An echo of a rewording is no evidence of the seller's terms, so undoing that rewording undoes it too."""
        return "blocked" if self.verdicts.echoed(template) else self.verdicts.verdict(template)

    def _newer(self, template: str) -> str | None:
        verdicts, answers = self.verdicts, self.terms.answers
        if template not in answers or not (verdicts or self.terms.changeable):
            return None
        if original := verdicts.echoed(template):
            return original
        ruling = verdicts.ruling(template)
        reworded = ruling.time if ruling and ruling.verdict == "reworded" else None
        if reworded is None and (change := verdicts.overruled(template)):
            return change.template
        wordings = self.wordings(template)
        for wording in (template, *wordings[:COMPARED]):
            newer = self.terms.standing(wording).successor
            since = max(answers[template].times[-1], reworded or -inf)
            if newer and newer.times[-1] > since and (wording == template or newer.template not in wordings):
                return newer.template
        return None

    @cached_property
    def latest_added(self) -> list[str]:
        """The ids of its newest dialogues from the store, oldest first."""
        stored = sorted((record for record in self.records if record.stamp), key=lambda record: record.time or 0.0)
        return [record.id for record in stored[-LATEST:]]

    @cached_property
    def keys(self) -> frozenset[str]:
        """Its replies, case and punctuation aside."""
        return frozenset(map(plain, self.terms.answers))
