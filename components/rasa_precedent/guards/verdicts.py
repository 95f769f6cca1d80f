"""One seller's reviews, as they apply to a text. A verdict on one wording of an answer covers the others."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property
from math import inf

from rapidfuzz import fuzz

from rasa_precedent.core.reply_review import Review
from rasa_precedent.guards.answer_comparison import Answer, relation
from rasa_precedent.text.clauses import read
from rasa_precedent.text.content_words import plain
from rasa_precedent.text.stated_values import StatedValue

NEARLY = 90
_SHORT = 2

Wordings = Callable[[str], Sequence[str]]
"""Gives all the templates that say the same as one of them."""


class Verdicts:
    """`history` has the seller's replies, by template."""

    def __init__(self, reviews: Iterable[Review], history: Mapping[str, Answer], wordings: Wordings) -> None:
        reviews = sorted(reviews, key=lambda review: review.time)
        self._history, self._wordings = history, wordings
        self._reviews = {_key(review.template): review for review in reviews if review.ended is None}
        self._rewordings = [review for review in reviews if review.wording]
        self._own_words = {_key(review.wording) for review in self._reviews.values() if review.wording}
        self._written = {template for template, answer in history.items() if answer.written}
        blocked = {key: review for key, review in self._reviews.items() if review.verdict == "blocked"}
        # Blocking the reply "No." must not take every text with that word in it.
        self._sentences = {
            key: review for key, review in blocked.items() if len(key.split()) <= _SHORT and review.template in history
        }
        self._phrases = {f" {key} ": review for key, review in blocked.items() if key not in self._sentences}
        self._codes = {code: review for review in blocked.values() for code in _codes(review.template)}
        self._rulings: dict[str, Review | None] = {}
        self._shared = cache(self._of_answer)

    def __bool__(self) -> bool:
        return bool(self._reviews or self._rewordings or self._written)

    def ruling(self, template: str) -> Review | None:
        """The review that decides a reply: its own, that of another wording, or a block on a part of it."""
        if not self:
            return None
        if template not in self._history:
            return self._rule(template)
        if template not in self._rulings:
            self._rulings[template] = self._rule(template)
        return self._rulings[template]

    def verdict(self, template: str) -> str | None:
        ruling = self.ruling(template)
        return ruling.verdict if ruling else None

    def worded(self, template: str) -> str:
        """The seller's own wording of a reply, or else the reply."""
        ruling = self.ruling(template)
        return (ruling and ruling.wording) or template

    def is_written(self, template: str) -> bool:
        """Whether it is a wording of one of the shop's written answers."""
        return template in self._like_written

    def echoed(self, template: str) -> str | None:
        """The reply whose rewording this is, where agents have only ever sent it because it was the rewording."""
        return self._echoes.get(template)

    def overruled(self, template: str) -> Review | None:
        """The rewording of another answer that has changed a value which this reply still gives."""
        answer, values = self._history.get(template), read(template).values
        for review, changed in self._changes if answer else ():
            if answer and changed & values and answer.times[-1] < review.time:
                same = changed & _codes(template) or relation(answer, self._history[review.template]) == "agree"
                if same and template not in self._wordings(review.template):
                    return review
        return None

    def blocks(self, text: str) -> Review | None:
        """The block on a phrase or a sentence of the text."""
        if not (self._phrases or self._sentences):
            return None
        key = f" {_key(text)} "
        if found := next((review for phrase, review in self._phrases.items() if phrase in key), None):
            return found
        keys = (key.strip(), *(sentence.key for sentence in read(text).sentences)) if self._sentences else ()
        return next(filter(None, map(self._sentences.get, keys)), None)

    def evaded_by(self, generated: str) -> bool:
        """Whether a generated text is all but a blocked reply, or holds one that the seller has reworded."""
        key = f" {_key(generated)} "
        reworded = (old for old, review in self._reviews.items() if review.wording)
        if any(f" {old} " in key for old in reworded if len(old.split()) > _SHORT):
            return True
        return any(
            len(phrase) > 20 and (fuzz.partial_ratio if len(key) >= len(phrase) else fuzz.ratio)(phrase, key) >= NEARLY
            for phrase in self._phrases
        )

    def _rule(self, template: str) -> Review | None:
        own = self._reviews.get(_key(template))
        review = own or self._inherited(template)
        if review and review.verdict == "blocked":
            return review
        said = (review and review.wording) or template
        if own or not self._codes or (review and review.verdict == "reworded"):
            return self.blocks(said) or review
        # A paraphrase of a blocked coupon may share nothing with it but the code.
        return self.blocks(said) or next(filter(None, map(self._codes.get, _codes(said))), review)

    def _inherited(self, template: str) -> Review | None:
        shared = self._shared(self._wordings(template)[0]) if template in self._history else None
        if shared and shared.verdict != "approved":
            return shared
        if template in self._written or _key(template) in self._own_words:
            return Review("", template, "approved")
        # Nobody has read this wording, so it is said in the one that was approved.
        return shared and replace(shared, wording=shared.template)

    def _of_answer(self, template: str) -> Review | None:
        """The latest review of any of its wordings. A written answer counts as approved."""
        wordings = self._wordings(template)
        reviews = filter(None, (self._reviews.get(_key(wording)) for wording in wordings)) if self._reviews else ()
        written = (Review("", wording, "approved") for wording in wordings if wording in self._written)
        return max(reviews, key=lambda review: review.time, default=None) or next(written, None)

    @cached_property
    def _like_written(self) -> set[str]:
        return {wording for template in self._written for wording in self._wordings(template)}

    @cached_property
    def _echoes(self) -> dict[str, str]:
        if not self._rewordings:
            return {}
        from_desk = {_key(template): template for template, answer in self._history.items() if answer.from_desk}
        echoes = {}
        for review in (review for review in self._rewordings if review.template in self._history):
            sent = from_desk.get(_key(review.wording or ""))
            for wording in self._wordings(sent) if sent else ():
                answer = self._history.get(wording)
                if answer and answer.from_desk and answer.times[-1] <= (review.ended or inf):
                    echoes[wording] = review.template
        reviewed = {review.template for review in self._rewordings}
        return {one: of for one, of in echoes.items() if one not in reviewed and _key(one) not in self._reviews}

    @cached_property
    def _changes(self) -> list[tuple[Review, frozenset[StatedValue]]]:
        """Each rewording, the latest first, with the values for which it gives others."""
        changes = []
        for review in reversed(self._reviews.values()):
            if review.wording and review.template in self._history:
                old, new = read(review.template).values, read(review.wording).values
                units = {value.unit for value in new - old}
                changes.append((review, frozenset(value for value in old - new if value.unit in units)))
        return [change for change in changes if change[1]]


def _codes(text: str) -> set[StatedValue]:
    return {value for value in read(text).values if value.unit == "code"}


def _key(text: str) -> str:
    return plain(text) or text.strip()
