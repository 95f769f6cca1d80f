"""The search among what the network never saw: a seller with few dialogues, and chats added to a large history.

A vote is no use among six answers. Each is matched against the question directly: by the meaning of its own question
and of the answer itself, by shared words, and by whether both are about one of the usual matters of a shop.
"""

from collections.abc import Collection, Sequence
from functools import cache, partial
from itertools import dropwhile, takewhile
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from rasa_precedent.core.dialogue import Role
from rasa_precedent.core.precedent import Neighbour
from rasa_precedent.core.vectors import softmax
from rasa_precedent.guards.clauses import read
from rasa_precedent.guards.stalls import asks_for_details
from rasa_precedent.lang import detect_language
from rasa_precedent.models.selector.common_topics import CommonTopics
from rasa_precedent.models.selector.queries import Query
from rasa_precedent.models.selector.seller_index import SellerIndex
from rasa_precedent.text.content_words import content_words
from rasa_precedent.text.sentence_vectors.encoder import SentenceEncoder
from rasa_precedent.text.tokens import UNSPACED

QUESTION, ANSWER, WORDS, SAME_MATTER, SAME_PRODUCT = 0.6, 0.4, 0.2, 0.5, 0.1
"""The weight of each sign that a past answer fits."""
MATTER_BY_QUESTION, MATTER_BY_ANSWER = 0.7, 0.45
KNOWN, KNOWN_BY_SPELLING = 0.22, 0.16
"""The score from which the seller has answered such a question, with and without a pretrained encoder."""
LEAD, BORROWABLE, SURELY_BORROWABLE = 0.1, 0.5, 0.8
"""A borrowed reply's question must be that much nearer than the seller's own, and near: more so for a known one."""
TEMPERATURE = 0.02
CLOSE, AHEAD, BEHIND = 0.55, 0.03, 0.1
"""An added chat's cosine must be close. Ahead of all the rest it gets most of the vote, and a little behind, a part."""
MOST, PART = 0.75, 0.2


class Match(NamedTuple):
    neighbours: list[Neighbour]
    """Empty once the best past answer has been given in full."""
    known: bool


class _Answers:
    """The first reply to each question on an index that is about something, ready to be matched."""

    def __init__(self, index: SellerIndex, sentences: SentenceEncoder, matters: CommonTopics) -> None:
        self.matters = matters
        self.rows = [
            row
            for row, precedent in enumerate(index.precedents)
            if precedent.answer == 0 and content_words(precedent.question, generic=True)
        ]
        self.precedents = [index.precedents[row] for row in self.rows]
        texts = [" ".join(precedent.answers) for precedent in self.precedents]
        self.questions = index.questions[index.question_rows[self.rows]]
        questions, answers = matters.gist(self.questions), matters.gist(sentences.encode(texts))
        self._gists = QUESTION * questions + ANSWER * answers
        self._profiles = matters.profile(
            MATTER_BY_QUESTION * matters.closeness(questions) + MATTER_BY_ANSWER * matters.closeness(answers)
        )
        self._words = [_units(f"{past.question} {text}") for past, text in zip(self.precedents, texts, strict=True)]

    def scores(self, asked: str, query: Query) -> np.ndarray:
        gist, words = self.matters.gist(query.question.vector), _units(asked)
        profile = self.matters.profile(self.matters.closeness(gist[None])[0])
        shared = np.array([len(words & own) for own in self._words]) / (len(words) + 1)
        same_product = np.array([past.product == (query.product or "") for past in self.precedents])
        scores = self._gists @ gist + SAME_MATTER * self._profiles @ profile
        scores += WORDS * shared + SAME_PRODUCT * same_product
        return np.where([past.dialogue == query.without for past in self.precedents], -np.inf, scores)


class SmallSellers:
    """Matches questions by the sentence vectors of one model."""

    def __init__(self, sentences: SentenceEncoder) -> None:
        self._sentences = sentences
        self._matters = cache(partial(CommonTopics, sentences))
        self._answers: WeakKeyDictionary[SellerIndex, dict[str, _Answers]] = WeakKeyDictionary()

    def match(
        self, query: Query, recent: Sequence[tuple[Role, str]], index: SellerIndex, ordinary: Sequence[Neighbour]
    ) -> Match | None:
        """The seller's answers to the open question. None leaves small talk and requests to the `ordinary` search."""
        asked = _open_question(recent)
        if not content_words(asked, generic=True):
            return None
        answers = self._answers_on(index, detect_language(asked).code)
        scores = answers.scores(asked, query)
        if not np.isfinite(scores).any():
            return None
        vector, best = query.question.vector, int(scores.argmax())
        likeness = answers.questions @ vector
        known = bool(scores[best] >= (KNOWN if self._sentences.reads(asked) else KNOWN_BY_SPELLING))
        # A question that shops answer with their terms is not met by borrowing a request for details.
        borrowed = max((one.likeness for one in ordinary if one.precedent.seller != query.seller), default=0.0)
        least = SURELY_BORROWABLE if known else BORROWABLE
        if borrowed > max(likeness[best] + LEAD, answers.matters.nearest(vector), least):
            return None
        answered, weights = query.question.answered, softmax(scores / TEMPERATURE)
        if len(answers.precedents[best].answers) <= answered:
            return Match([], known)
        neighbours = [
            Neighbour(
                index.precedents[answers.rows[number] + answered], float(weights[number]), float(likeness[number])
            )
            for number in np.argsort(-scores, kind="stable")
            if np.isfinite(scores[number]) and len(answers.precedents[number].answers) > answered
        ]
        return Match(neighbours, known)

    def with_added(
        self, query: Query, index: SellerIndex, added: Collection[str], ordinary: Sequence[Neighbour]
    ) -> Sequence[Neighbour]:
        """Gives a say to the added chat that best fits the question, which hundreds of older ones would outvote."""
        rows = [row for dialogue in added if dialogue != query.without for row in index.by_dialogue.get(dialogue, ())]
        rows = [row for row in rows if index.answers[row] == query.question.answered]
        if not rows:
            return ordinary
        likeness = index.likeness(query.question.vector)
        # Of two that fit equally, the later.
        row = max(reversed(rows), key=likeness.__getitem__)
        precedent, best = index.precedents[row], float(likeness[row])
        likeness[rows] = -1
        lead = best - float(likeness.max())
        reading = read(precedent.template)
        topical = content_words(precedent.question) and reading.statements and not reading.claims
        other_product = query.product and precedent.product not in (None, query.product)
        if best < CLOSE or lead < -BEHIND or not topical or other_product:
            return ordinary
        share = MOST if lead > AHEAD else PART
        return [Neighbour(precedent, share, best), *(one._replace(weight=one.weight * (1 - share)) for one in ordinary)]

    def _answers_on(self, index: SellerIndex, language: str) -> _Answers:
        by_language = self._answers.setdefault(index, {})
        if language not in by_language:
            by_language[language] = _Answers(index, self._sentences, self._matters(language))
        return by_language[language]


def _open_question(recent: Sequence[tuple[Role, str]]) -> str:
    """The customer's latest messages, unless a call has followed them or they answer the agent's own question."""
    earlier = list(dropwhile(lambda turn: turn[0] == "agent", reversed(recent)))
    asked = [text for _, text in takewhile(lambda turn: turn[0] == "customer", earlier)]
    before = [text for _, text in takewhile(lambda turn: turn[0] == "agent", earlier[len(asked) :])]
    prompted = any(asks_for_details(text) and content_words(text, generic=True) for text in before)
    message = " ".join(reversed(asked))
    return "" if prompted and not read(message).asks else message


def _units(text: str) -> set[str]:
    """Its content words; in a script without spaces, their characters."""
    return {part for word in content_words(text) for part in (word if UNSPACED.match(word) else [word])}
