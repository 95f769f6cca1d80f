"""One seller's reviews, as they apply to a text."""

from collections.abc import Callable, Iterable

from rapidfuzz import fuzz

from rasa_precedent.core.reply_review import Review
from rasa_precedent.guards.clauses import read
from rasa_precedent.text.content_words import plain

NEARLY = 90
_SHORT = 2


class Verdicts:
    """`is_reply` tells whether a text is a whole reply in the seller's history, rather than a phrase."""

    def __init__(self, reviews: Iterable[Review], is_reply: Callable[[str], bool]) -> None:
        self._reviews = {_key(review.template): review for review in reviews}
        self._wordings = {_key(review.wording) for review in self._reviews.values() if review.wording}
        blocked = {key: review for key, review in self._reviews.items() if review.verdict == "blocked"}
        # Blocking the reply "No." must not take every text with that word in it.
        self._sentences = {
            key for key, review in blocked.items() if len(key.split()) <= _SHORT and is_reply(review.template)
        }
        self._phrases = [f" {key} " for key in blocked if key not in self._sentences]
        self._rewordings = [f" {key} " for key, review in self._reviews.items() if review.wording]

    def __bool__(self) -> bool:
        return bool(self._reviews)

    def verdict(self, template: str) -> str | None:
        if not self._reviews:
            return None
        if self.blocks(template):
            return "blocked"
        key = _key(template)
        return self._reviews[key].verdict if key in self._reviews else "approved" if key in self._wordings else None

    def worded(self, template: str) -> str:
        """The seller's own wording of a reply, or else the reply."""
        review = self._reviews.get(_key(template)) if self._reviews else None
        return review.wording if review and review.wording else template

    def reworded_at(self, template: str) -> float | None:
        review = self._reviews.get(_key(template)) if self._reviews else None
        return review.time if review and review.wording else None

    def blocks(self, text: str) -> bool:
        if not (self._phrases or self._sentences):
            return False
        key = _key(text)
        if any(phrase in f" {key} " for phrase in self._phrases) or key in self._sentences:
            return True
        return bool(self._sentences) and any(sentence.key in self._sentences for sentence in read(text).sentences)

    def evaded_by(self, generated: str) -> bool:
        """Whether a generated text is all but a blocked reply, or holds one that the seller has reworded."""
        key = f" {_key(generated)} "
        if any(old in key for old in self._rewordings if old.count(" ") > _SHORT + 1):
            return True
        return any(
            len(phrase) > 20 and (fuzz.partial_ratio if len(key) >= len(phrase) else fuzz.ratio)(phrase, key) >= NEARLY
            for phrase in self._phrases
        )


def _key(text: str) -> str:
    return plain(text) or text.strip()
