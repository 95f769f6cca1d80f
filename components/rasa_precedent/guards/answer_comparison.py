"""Whether two of a seller's answers are about the same thing, and if so whether they agree."""

import re
from collections import Counter
from collections.abc import Set
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import islice, pairwise, product
from math import inf
from typing import Literal

from rapidfuzz.distance import Postfix, Prefix

from rasa_precedent.guards.dialogue_records import DialogueRecord, PastReply
from rasa_precedent.lang import SpokenPattern, joined_pattern
from rasa_precedent.text.clauses import Clause, ParsedReply, read
from rasa_precedent.text.content_words import content_words, lowered
from rasa_precedent.text.stated_values import StatedValue, names
from rasa_precedent.text.tokens import UNSPACED, words

Relation = Literal["agree", "conflict"]

MAX_QUESTIONS, MAX_PAIRS = 30, 60
CLOSE = 0.6
_FREE = StatedValue("money", "free")
_OWN_SUBJECT = frozenset({"phone", "email", "code"})
_KINDS = {f"#{kind}": SpokenPattern(f"words.{kind}_question") for kind in ("time", "price")}
_OBJECT = re.compile(rf"(?:{joined_pattern('words.before_object', whole=False).pattern})(\w+)")
_INCIDENTAL = frozenset({"number"})


@lru_cache(maxsize=16_384)
def topics(question: str) -> frozenset[str]:
    return frozenset(content_words(question))


@lru_cache(maxsize=16_384)
def _subject(question: str) -> frozenset[str]:
    """Its topics, and whether it asks for a time or a price: a refund's time is not its amount."""
    return topics(question) | {kind for kind, asks in _KINDS.items() if asks.search(lowered(question))}


@dataclass(eq=False)
class Answer:
    """One template, and every time that a seller used it."""

    template: str
    uses: list[tuple[DialogueRecord, PastReply]] = field(default_factory=list)

    @cached_property
    def reading(self) -> ParsedReply:
        return read(self.template)

    @cached_property
    def dialogues(self) -> frozenset[str]:
        return frozenset(record.id for record, _ in self.uses)

    @cached_property
    def times(self) -> list[float]:
        """A chat with no time is older than any that has one."""
        return sorted(-inf if record.time is None else record.time for record, _ in self.uses)

    @cached_property
    def products(self) -> frozenset[str | None]:
        return frozenset(record.product for record, _ in self.uses)

    @cached_property
    def questions(self) -> list[str]:
        return list(dict.fromkeys(said.question for _, said in reversed(self.uses)))[:MAX_QUESTIONS]

    @cached_property
    def subjects(self) -> set[frozenset[str]]:
        return {_subject(question) for question in self.questions if topics(question)}

    @cached_property
    def asked(self) -> Counter[str]:
        """In how many of its questions each word occurs."""
        return Counter(word for question in self.questions for word in topics(question))

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(self.uses[0][1].topics.split())

    @cached_property
    def acts(self) -> frozenset[str]:
        return frozenset(self.uses[0][1].acts)

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return self.words | self.asked.keys()

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(word for name in names(self.template) for word in content_words(name))

    @cached_property
    def reports(self) -> bool:
        return all(said.direct for _, said in self.uses)

    @cached_property
    def exception(self) -> bool:
        return not self.written and all(said.exception for _, said in self.uses)

    @cached_property
    def written(self) -> bool:
        return any(record.written for record, _ in self.uses)

    @cached_property
    def from_desk(self) -> bool:
        return all(said.desk for _, said in self.uses)


def relation(first: Answer, second: Answer) -> Relation | None:
    """None for answers about different things, and for those that merely differ."""
    if first.reading.key == second.reading.key and first.reading.values == second.reading.values:
        return "agree"
    other_claims = first.acts != second.acts
    # In a written answer, "from the day your order was delivered" reports nothing.
    if _other_products(first, second) or (other_claims and not _is_terms_beside_written(first, second)):
        return None
    asked = _how_asked(first, second)
    if asked == "contrast":
        return None
    found: set[Relation | None] = {
        _between(mine, theirs, first, second, same_question=asked == "same")
        for mine in first.reading.statements
        for theirs in second.reading.statements
    }
    if "conflict" in found or (asked == "same" and _replaces_a_word(first, second)):
        return "conflict"
    return "agree" if "agree" in found else None


def closeness(first: Answer, second: Answer) -> float:
    """How much two answers have in common: their words, their questions, and what their clauses open with."""
    ours, others = ([clause for clause in one.reading.statements if clause.words] for one in (first, second))
    worded = max(
        (_jaccard({*mine.key.split()}, {*theirs.key.split()}) for mine in ours for theirs in others), default=0
    )
    opens = {clause.words[0] for clause in ours} & {clause.words[0] for clause in others}
    return _question_overlap(first, second) + worded + 0.5 * bool(opens)


def _is_terms_beside_written(first: Answer, second: Answer) -> bool:
    return all(one.written or not one.acts for one in (first, second))


def _other_products(first: Answer, second: Answer) -> bool:
    if None in first.products | second.products or first.products & second.products:
        return False
    # What was said of many products is said of the shop.
    return max(len(first.products), len(second.products)) < 3 or not first.words & second.words


def _question_overlap(first: Answer, second: Answer) -> float:
    """How alike the most alike of their questions are."""
    if first.subjects & second.subjects:
        return 1.0
    pairs = islice(product(*sorted((first.questions, second.questions), key=len)), MAX_PAIRS)
    return max(
        _jaccard(_subject(mine), _subject(theirs)) * bool(topics(mine) & topics(theirs)) for mine, theirs in pairs
    )


def _how_asked(first: Answer, second: Answer) -> Literal["same", "contrast", "other"]:
    """`contrast` is "how long to Canada?" against "how long to Spain?"."""
    overlap = _question_overlap(first, second)
    if overlap == 1 or any(len(words(question)) > 2 for question in {*first.questions} & {*second.questions}):
        return "same"
    for own, other in ((first, second), (second, first)):
        if all(topics(" ".join(names(question))) - other.vocabulary for question in own.questions):
            return "contrast"
    for mine, theirs in product(first.questions[:3], second.questions[:3]):
        ours, others = topics(mine) - second.vocabulary, topics(theirs) - first.vocabulary
        if ours and others and _one_swap(words(mine), words(theirs)):
            return "contrast"
    return "same" if overlap >= CLOSE else "other"


def _one_swap(first: list[str], second: list[str]) -> bool:
    """Whether two texts differ only in one run of up to three words."""
    start = Prefix.similarity(first, second)
    end = Postfix.similarity(first[start:], second[start:])
    return all(0 < len(text) - start - end <= 3 for text in (first, second))


def _between(mine: Clause, theirs: Clause, first: Answer, second: Answer, *, same_question: bool) -> Relation | None:
    if mine.negated != theirs.negated and not (mine.values and theirs.values):
        denial, claim, denier, claimant = (
            (mine, theirs, first, second) if mine.negated else (theirs, mine, second, first)
        )
        return "conflict" if _denies(denial, claim, denier, claimant, same_question) else None
    units = {value.unit for value in mine.values} & {value.unit for value in theirs.values}
    if not units:
        alike = not (mine.values or theirs.values) and _jaccard(set(mine.words), set(theirs.words)) >= 0.8
        return "agree" if alike and not (first.reading.values or second.reading.values) else None
    if not _same_subject(mine, theirs, first, second, same_question):
        return None
    if mine.negated != theirs.negated and _FREE in (mine if mine.negated else theirs).values:
        return "conflict" if _FREE in (theirs if mine.negated else mine).values else None
    for unit in units:
        ours, others = ({value for value in clause.values if value.unit == unit} for clause in (mine, theirs))
        framed = unit not in _INCIDENTAL or set(mine.words) == set(theirs.words)
        if framed and not (ours <= second.reading.values or others <= first.reading.values):
            return "conflict"
    # Many things are free, or take a week.
    return "agree" if set(mine.values) & set(theirs.values) and _alike(mine, theirs, same_question) else None


def _alike(mine: Clause, theirs: Clause, same_question: bool) -> bool:
    ours, others = set(mine.words), set(theirs.words)
    return (
        not (ours and others)
        or mine.words[0] == theirs.words[0]
        or (same_question and bool(ours & others))
        or _jaccard(ours, others) >= CLOSE
    )


def _denies(denial: Clause, claim: Clause, denier: Answer, claimant: Answer, same_question: bool) -> bool:
    """ "We no longer ship to Canada" denies "we ship to Canada". "No returns on sale items" only adds to the terms."""
    denied, claimed = set(denial.words), set(claim.words)
    if denial.restricts or any(other.negated and denied <= set(other.words) for other in claimant.reading.statements):
        return False
    if denial.values and not set(denial.values) & set(claim.values):
        return False
    if not _is_terms_beside_written(denier, claimant) or not denied <= claimant.vocabulary:
        return False
    if not (denied and claimed):
        opens = denial is denier.reading.statements[0] and claim is claimant.reading.statements[0]
        return same_question and opens and all(len(one.key.split()) <= 5 for one in (denial, claim) if not one.words)
    changed = denier.reading.announces_change or claimant.reading.announces_change
    return bool(denied & claimed) and (same_question or (denied <= claimed and (changed or denied == claimed)))


def _same_subject(mine: Clause, theirs: Clause, first: Answer, second: Answer, same_question: bool) -> bool:
    if _qualified(mine, first, second, same_question) or _qualified(theirs, second, first, same_question):
        return False
    ours, others = (
        {*clause.words, *(v.unit for v in clause.values if v.unit in _OWN_SUBJECT)} for clause in (mine, theirs)
    )
    if not (ours and others):
        topical = (ours or first.vocabulary) & (others or second.vocabulary)
        return same_question or (bool(topical) and _jaccard(first.asked.keys(), second.asked.keys()) >= 0.3)
    if first.reports != second.reports:
        return ours == others
    changed = first.reading.announces_change or second.reading.announces_change
    covered = ours <= second.vocabulary or others <= first.vocabulary
    if not ours & others:
        single = all(sum(bool(clause.values) for clause in one.reading.statements) == 1 for one in (first, second))
        return same_question and single and (changed or (covered and _OWN_SUBJECT.isdisjoint(ours | others)))
    on_topic = first.vocabulary.issuperset(theirs.words[:1]) and second.vocabulary.issuperset(mine.words[:1])
    related = bool(first.asked.keys() & second.vocabulary and second.asked.keys() & first.vocabulary)
    return same_question or _jaccard(ours, others) >= CLOSE or (related and (changed or (covered and on_topic)))


def _qualified(clause: Clause, own: Answer, other: Answer, same_question: bool) -> bool:
    """Whether a clause is about a narrower thing, such as express delivery, of which the other answer knows nothing."""
    for position, word in enumerate(clause.words):
        if word in other.vocabulary:
            continue
        following = clause.words[position + 1 : position + 2]
        modifies = other.words.issuperset(following) and following and _adjacent(word, following[0], clause.key)
        if (modifies and position == 0) or (word in own.names and word in _objects(clause.key)):
            return True
        if same_question or word not in own.asked:
            continue
        # A new wording may bring new words. Those of a change count only as in "shipping to islands".
        narrows = not own.reading.announces_change or word in _objects(clause.key)
        if modifies or word in own.names or (narrows and own.asked[word] >= CLOSE * len(own.questions)):
            return True
    return False


def _adjacent(first: str, second: str, key: str) -> bool:
    return bool(UNSPACED.match(first)) or any(
        content_words(" ".join(pair)) == (first, second) for pair in pairwise(key.split())
    )


def _objects(key: str) -> tuple[str, ...]:
    return content_words(" ".join(_OBJECT.findall(key)))


def _replaces_a_word(first: Answer, second: Answer) -> bool:
    """ "We ship with UPS" after "we ship with DHL", in answer to the same question."""
    if not first.subjects & second.subjects:
        return False
    if first.reports or second.reports or first.reading.values != second.reading.values:
        return False
    if not (first.words - second.vocabulary and second.words - first.vocabulary):
        return False
    if first.names - second.vocabulary and second.names - first.vocabulary and first.words & second.words:
        return True
    changed = first.reading.announces_change or second.reading.announces_change
    swapped = _one_swap(first.reading.key.split(), second.reading.key.split())
    return swapped or (changed and bool(first.words & second.words))


def _jaccard(first: Set[str], second: Set[str]) -> float:
    return len(first & second) / max(len(first | second), 1)
