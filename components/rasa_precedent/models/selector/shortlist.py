"""The precedents that may answer a query, and the evidence for each."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from rasa_precedent.core.precedent import Precedent
from rasa_precedent.core.vectors import top
from rasa_precedent.models.selector.answer_groups import AnswerGroups
from rasa_precedent.models.selector.graph import Graph
from rasa_precedent.models.selector.queries import Query, ReplyStage
from rasa_precedent.models.selector.seller_index import EVERY_ROW, ID_SLOT, SellerIndex
from rasa_precedent.models.selector.shop_topics import ShopTopics
from rasa_precedent.text.content_words import content_words
from rasa_precedent.text.tokens import UNSPACED

OF_PRECEDENT = (
    "state",
    "question",
    "reply",
    "other_step",
    "topic",
    "product",
    "newness",
    "lateness",
    "written",
    "borrowed",
    "usual",
)
OF_ANSWER = ("regression", "questions", "words", "uses", "same_topic")
SIGNS = (*OF_PRECEDENT, *OF_ANSWER)
"""The evidence for a precedent: its own, and that for the answer of which it is one use."""
STATE, QUESTION, REPLY, REGRESSION, QUESTIONS, WORDS, USES, SAME_TOPIC = map(
    SIGNS.index, (*OF_PRECEDENT[:3], *OF_ANSWER)
)

EXAMPLES, EXAMPLES_EACH, NEAREST = 64, 12, 3
"""How many past questions the regression is over, in all and of one answer, and how many stand for an answer."""
SHARPNESS, RIDGE = 3.0, 0.2
FROM_GRAPH, CROWD = 3, 10
"""How many precedents the graph finds for each that is kept, and how many are looked through for other answers."""


class NearRows(NamedTuple):
    """Some of an index's precedents."""

    precedents: list[Precedent]
    signs: np.ndarray  # (precedents, OF_PRECEDENT)
    answers: np.ndarray  # (precedents,): equal for those with one destination
    questions: np.ndarray  # (precedents, sentence size)
    replies: np.ndarray  # (precedents, sentence size)


@dataclass(frozen=True, eq=False)
class AnswerIndex:
    """An index with its templates grouped into answers."""

    index: SellerIndex
    groups: AnswerGroups
    graph: Graph | None = None
    borrowed: bool = False

    @cached_property
    def template_rows(self) -> np.ndarray:
        return np.array([self.groups.rows[precedent.template] for precedent in self.index.precedents], np.int64)

    @cached_property
    def destinations(self) -> np.ndarray:
        return self.groups.destinations[self.template_rows]

    def questions_by_answer(self) -> list[np.ndarray]:
        """For each answer that came first after several different questions, some of their vectors."""
        index, questions = self.index, defaultdict[int, dict[int, None]](dict)
        for row in np.flatnonzero((index.answers == 0) & ~index.gave_id).tolist():
            questions[self.destinations[row]][index.question_rows[row]] = None
        return [index.questions[list(own)[:EXAMPLES_EACH]] for own in questions.values() if len(own) >= NEAREST]

    @cached_property
    def _usualness(self) -> np.ndarray:
        return np.log(np.bincount(self.destinations)[self.destinations], dtype=np.float32)

    @cached_property
    def _replies(self) -> np.ndarray:
        return self.groups.vectors.astype(np.float32)

    def _reply_likeness(self, question: np.ndarray, rows: slice | np.ndarray) -> np.ndarray:
        if rows is EVERY_ROW:
            return (self._replies @ question)[self.template_rows]
        return self.groups.vectors[self.template_rows[rows]].astype(np.float32) @ question

    def nearest(self, query: Query, weights: np.ndarray, count: int, allowed: np.ndarray | None = None) -> NearRows:
        """The best of the `allowed` precedents by their own evidence, which is cheap to work out for all."""
        index, question = self.index, query.question
        rough = weights[: len(OF_PRECEDENT)].astype(np.float32)
        rough[QUESTION] = max(rough[QUESTION] + weights[QUESTIONS], 1)
        rows: slice | np.ndarray = EVERY_ROW
        if self.graph and allowed is None:
            wanted = rough[STATE] * query.state, rough[QUESTION] * question.vector
            rows = self.graph.shortlist(index, *wanted, FROM_GRAPH * count)
        numbers = index.numbers[rows]
        signs = np.zeros((len(OF_PRECEDENT), len(numbers)), np.float32)
        other_step = (index.answers[rows] == 0) != (question.answered == 0)
        if alone := question.stage == ReplyStage.QUESTION:
            other_step |= index.gave_id[rows] & (ID_SLOT not in question.text)
        own = {
            "state": 0 if alone else index.states[rows] @ query.state,
            "question": index.likeness(question.vector, rows),
            "reply": 0 if question.stage == ReplyStage.CONTINUED else self._reply_likeness(question.vector, rows),
            "other_step": other_step,
            "topic": np.sqrt(index.of_topics(query.topics, rows)) if query.topics else 0,
            "product": index.products[rows] == query.product if query.product else 0,
            "newness": index.recency[rows],
            "lateness": index.lateness[rows] if alone else 0,
            "written": index.written[rows],
            "borrowed": self.borrowed,
            "usual": self._usualness[rows] if alone else 0,
        }
        for row, name in zip(signs, OF_PRECEDENT, strict=True):
            row[:] = own[name]
        scores = rough @ signs
        if query.without in index.by_dialogue:
            scores[np.isin(numbers, index.by_dialogue[query.without])] = -np.inf
        if query.until is not None:
            scores[index.times[rows] > query.until] = -np.inf
        if allowed is not None:
            scores[~allowed] = -np.inf
        best = top(scores, CROWD * count if alone else count)
        if alone:
            # An answer that was given a thousand times must not crowd out one that was given once.
            best = best[_places(self.destinations[numbers[best]]) < EXAMPLES_EACH][:count]
        best = best[scores[best] > -np.inf]
        kept = numbers[best]
        return NearRows(
            list(map(index.precedents.__getitem__, kept.tolist())),
            signs[:, best].T,
            2 * self.destinations[kept] + self.borrowed,
            index.questions[index.question_rows[kept]],
            self.groups.vectors[self.template_rows[kept]],
        )


def without(rows: NearRows, unwanted: Callable[[Precedent], bool]) -> NearRows:
    kept = [number for number, precedent in enumerate(rows.precedents) if not unwanted(precedent)]
    return NearRows([rows.precedents[number] for number in kept], *(values[kept] for values in rows[1:]))


class Shortlist:
    """What one search found, with a row of `signs` for each precedent. `bias` is how high its cosines run."""

    def __init__(self, query: Query, found: Sequence[NearRows], bias: float, topics: ShopTopics | None = None) -> None:
        self.bias = bias
        self.precedents = [precedent for own in found for precedent in own.precedents]
        own_signs, answers, questions, self.replies = (
            np.concatenate(part) for part in list(zip(*found, strict=True))[1:]
        )
        self.answers = np.unique(answers, return_inverse=True)[1]
        self.rows = {precedent.template: row for row, precedent in reversed(list(enumerate(self.precedents)))}
        self.signs = np.pad(own_signs, ((0, 0), (0, len(OF_ANSWER))))
        if self.precedents:
            self.signs[:, USES] = np.log(np.bincount(self.answers))[self.answers]
        if self.precedents and query.question.stage != ReplyStage.CONTINUED:
            self._match(query, questions)
        self.topical = 0.0
        """How plainly the query is on one of the shop's topics."""
        if self.precedents and topics:
            asked = topics.profiles(query.question.vector)
            self.signs[:, SAME_TOPIC], self.topical = topics.profiles(questions, self.replies) @ asked, asked @ asked

    def _match(self, query: Query, questions: np.ndarray) -> None:
        signs, answers, asked = self.signs, self.answers, query.question.vector
        if query.question.stage == ReplyStage.QUESTION and _words(query.question.text):
            # "Thanks" is no example of a question, however near.
            signs[[not _words(past.question) for past in self.precedents], SIGNS.index("other_step")] = 1
        # The seller's own first replies are the examples, as far as they go.
        behind = signs[:, SIGNS.index("other_step")] + signs[:, SIGNS.index("borrowed")]
        order = np.argsort(behind - signs[:, QUESTION], kind="stable")
        places = _places(answers[order])
        nearest = order[places < NEAREST]
        signs[:, QUESTIONS] = (np.bincount(answers[nearest], signs[nearest, QUESTION]) / np.bincount(answers[nearest]))[
            answers
        ]
        late = signs[order, SIGNS.index("other_step")]
        examples = order[(places < EXAMPLES_EACH) & (late <= late.min())][:EXAMPLES]
        # An answer's own text is one more example of what it answers.
        wordings = examples[_places(answers[examples]) == 0]
        vectors = np.concatenate([questions[examples], self.replies[wordings]], dtype=np.float32)
        shares = _kernel_regression(vectors, asked)
        signs[:, REGRESSION] = np.bincount(answers[[*examples, *wordings]], shares, answers.max() + 1)[answers]
        words, shared = _words(query.question.text), [set[str]() for _ in range(answers.max() + 1)]
        for row in examples.tolist() if words else ():
            past = self.precedents[row]
            shared[answers[row]] |= words & _words(past.question) | words & _words(past.template)
        signs[:, WORDS] = np.array(list(map(len, shared)))[answers] / (len(words) + 1)


def _kernel_regression(examples: np.ndarray, query: np.ndarray) -> np.ndarray:
    """Each example's share in a kernel ridge regression at the query. It is solved here, so nothing is trained."""
    kernel = np.exp(SHARPNESS * (examples @ examples.T - 1)) + RIDGE * np.eye(len(examples), dtype=np.float32)
    return np.linalg.solve(kernel, np.exp(SHARPNESS * (examples @ query - 1)))


def _places(labels: np.ndarray) -> np.ndarray:
    """For each label, how many equal ones come before it."""
    order = np.argsort(labels, kind="stable")
    places = np.empty(len(labels), np.int64)
    places[order] = np.arange(len(labels)) - np.searchsorted(labels[order], labels[order])
    return places


@lru_cache(maxsize=50_000)
def _words(text: str) -> frozenset[str]:
    """Its content words; in a script without spaces, their characters."""
    found = content_words(text, generic=True)
    return frozenset(part for word in found for part in (word if UNSPACED.match(word) else [word]))
