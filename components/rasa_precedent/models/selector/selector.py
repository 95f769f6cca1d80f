"""`NearestNeighbourSelector`: replays what this seller's agents said in the nearest belief states."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import fields, replace
from operator import attrgetter
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import Field
from safetensors.numpy import load_file, save_file

from rasa_precedent.core.belief import Trace
from rasa_precedent.core.options import Options
from rasa_precedent.core.precedent import Neighbour, Precedent
from rasa_precedent.core.vectors import softmax, top, unit
from rasa_precedent.models.selector.agreement import Ranking
from rasa_precedent.models.selector.answer_groups import AnswerGroups
from rasa_precedent.models.selector.diversity import Show, absorbing_walk, coverage
from rasa_precedent.models.selector.graph import Graph
from rasa_precedent.models.selector.queries import Query, past_replies
from rasa_precedent.models.selector.seller_index import EVERY_ROW, IndexBuilder, SellerIndex
from rasa_precedent.models.selector.tuning import Vote, fit_vote
from rasa_precedent.privacy import Scrubbed
from rasa_precedent.text.sentence_vectors.encoder import SentenceEncoder

REPLY_SHARE = 0.4
"""How much a precedent is found by its reply, beside the belief state that led to it."""
SAME_TOPIC, SAME_PRODUCT, NEWEST, BORROWED = 0.15, 0.04, 0.01, 0.05
"""What a precedent gains or loses beside its similarity."""
AFTER_ANSWER = 1 / 3
"""What is left of the question's weight once the seller's side has taken a step on it."""
MOST_SCANNED = 50_000
"""From this many precedents on, an index gets a graph."""
SHORTLIST = 3
"""How many precedents the graph finds for each that votes."""
SURELY_FAMILIAR = 0.75


class SelectorSettings(Options):
    neighbours: int = Field(200, gt=0, le=1000)
    suggestions: int = Field(5, gt=0, le=20)
    diversity: Literal["walk", "coverage"] = "coverage"
    question_weight: float | None = Field(None, ge=0, le=1)
    temperature: float | None = Field(None, gt=0)
    borrow_below: int = Field(20, ge=0)


class NearestNeighbourSelector:
    """An index of belief states and the replies that followed them, one index for each seller."""

    Settings = SelectorSettings

    def __init__(self, settings: SelectorSettings) -> None:
        self.settings = settings
        self.shareable: Callable[[Precedent], bool] = lambda precedent: False
        self._indexes: dict[str, SellerIndex] = {}
        self._graphs: dict[str, Graph] = {}
        self._shared: SellerIndex | None = None
        self._vote = Vote()
        self.sentences = SentenceEncoder({})
        self._answers: dict[str, AnswerGroups] = {}
        self._grouped: dict[str, SellerIndex] = {}
        """The index that each seller's answers were last brought up to."""

    @property
    def sellers(self) -> list[str]:
        return list(self._indexes)

    @property
    def indexes(self) -> Mapping[str, SellerIndex]:
        return self._indexes

    def precedents(self, seller: str) -> Sequence[Precedent]:
        return self._indexes[seller].precedents if seller in self._indexes else ()

    def dialogues(self, seller: str) -> int:
        return len(self._indexes[seller].by_dialogue) if seller in self._indexes else 0

    def answers(self, seller: str, read: Mapping[str, np.ndarray] | None = None) -> AnswerGroups:
        """The seller's templates, grouped into answers. `read` has vectors that need not be worked out again."""
        index, empty = self._indexes.get(seller), AnswerGroups.empty(self.sentences.size)
        if index is None:
            return empty

        def encode(templates: list[str]) -> np.ndarray:
            known = read or {}
            unread = [template for template in templates if template not in known]
            vectors = {**known, **dict(zip(unread, self.sentences.encode(unread), strict=True))}
            return np.array([vectors[template] for template in templates])

        if self._grouped.get(seller) is not index:
            uses = Counter(precedent.template for precedent in index.precedents)
            self._answers[seller], self._grouped[seller] = self._answers.get(seller, empty).updated(uses, encode), index
        return self._answers[seller]

    def add(self, dialogues: Iterable[tuple[Scrubbed, Trace]]) -> None:
        arrivals: dict[str, IndexBuilder] = defaultdict(IndexBuilder)
        read: dict[str, np.ndarray] = {}
        for scrubbed, trace in dialogues:
            for precedent, query in past_replies(scrubbed, trace):
                state = unit(query.state + REPLY_SHARE * trace.replies[precedent.position])
                arrivals[precedent.seller].add(precedent, state, query.question.vector)
                read[precedent.template] = trace.sentences[precedent.position].astype(np.float16)
        for seller in list(arrivals):
            old, new = self._indexes.get(seller), arrivals.pop(seller).index()
            index = self._indexes[seller] = SellerIndex.joined([old, new]) if old else new
            covered = self._graphs[seller].covered if seller in self._graphs else 0
            if len(index.precedents) - covered >= MOST_SCANNED:
                self._graphs[seller] = Graph.of(index)
            self.answers(seller, read)
        self._shared = None

    def forget(self, ids: Collection[str], owner: str | None = None) -> None:
        for seller, index in list(self._indexes.items()):
            if owner in (None, seller) and any(dialogue in index.by_dialogue for dialogue in ids):
                self.revise(seller, [None if row.dialogue in ids else row for row in index.precedents])

    def revise(self, seller: str, rows: Sequence[Precedent | None]) -> None:
        kept = np.array([row is not None for row in rows])
        graph, self._shared = self._graphs.pop(seller, None), None
        if not kept.any():
            for kept_for in (self._indexes, self._answers, self._grouped):
                kept_for.pop(seller, None)
            return
        self._indexes[seller] = replace(self._indexes[seller].where(kept), precedents=tuple(filter(None, rows)))
        # A graph of mostly forgotten precedents would find few of the rest.
        if graph and 2 * kept[: graph.covered].sum() >= len(graph.rows):
            self._graphs[seller] = graph.where(kept)

    def _indexes_for(self, seller: str) -> list[SellerIndex]:
        """The seller's own and, while it has little history, the replies that it may borrow."""
        indexes = [self._indexes[seller]] if seller in self._indexes else []
        if self._indexes and self.dialogues(seller) < self.settings.borrow_below:
            if self._shared is None:
                self._shared = SellerIndex.joined(
                    [own.where(own.marks(self.shareable)) for own in self._indexes.values()]
                )
            if self._shared.precedents:
                indexes.append(self._shared)
        return indexes

    def tune(self, held_back: Iterable[tuple[Scrubbed, Trace]]) -> None:
        """Fits the settings that were left open, on indexed dialogues that the network was not trained on."""
        cases = [(query, past.template) for own in held_back for past, query in past_replies(*own)]
        given = self.settings.dict(include=set(Vote._fields), exclude_none=True)
        self._vote = fit_vote(self._search, cases)._replace(**given)
        if "temperature" in given:
            self._vote = self._vote._replace(softening=0.0)

    def search(self, query: Query, keep: Callable[[str], bool] | None = None) -> list[Neighbour]:
        """The nearest precedents, best first; with `keep`, among the templates that it accepts."""
        return self._search(query, self._vote, keep)

    def _search(self, query: Query, vote: Vote, keep: Callable[[str], bool] | None = None) -> list[Neighbour]:
        # The network knows little of a seller with few dialogues, so there the question counts for more.
        weight = vote.question_weight * (1 if query.question.parts else AFTER_ANSWER)
        share = max(weight, 0.75 * 40 / (40 + max(self.dialogues(query.seller) - 10, 0)))
        indexes = self._indexes_for(query.seller)
        found = [self._nearest(index, query, share, keep) for index in indexes]
        precedents = [precedent for own, _, _ in found for precedent in own]
        if not precedents:
            return []
        scores, likeness = np.concatenate([own[1] for own in found]), np.concatenate([own[2] for own in found])
        best = top(scores, self.settings.neighbours)
        weights = softmax(scores[best] / vote.temperature_among(sum(len(index.precedents) for index in indexes)))
        nearest = map(precedents.__getitem__, best.tolist())
        return list(map(Neighbour._make, zip(nearest, weights.tolist(), likeness[best].tolist(), strict=True)))

    def _nearest(
        self, index: SellerIndex, query: Query, share: float, keep: Callable[[str], bool] | None
    ) -> tuple[list[Precedent], np.ndarray, np.ndarray]:
        """One index's best precedents, their scores and their questions' likeness."""
        state, question, count = (1 - share) * query.state, query.question.vector, self.settings.neighbours
        graph = None if keep or index is self._shared else self._graphs.get(query.seller)
        rows = graph.shortlist(index, state, share * question, SHORTLIST * count) if graph else EVERY_ROW
        numbers, likeness = index.numbers[rows], index.likeness(question, rows)
        scores = index.states[rows] @ state + share * likeness + NEWEST * index.recency[rows]
        scores -= share / 5 * ((index.answers[rows] == 0) != (query.question.answered == 0))
        if query.topics:
            scores += SAME_TOPIC * np.sqrt(index.of_topics(query.topics, rows))
        if query.product:
            scores += SAME_PRODUCT * (index.products[rows] == query.product)
        if query.without in index.by_dialogue:
            scores[np.isin(numbers, index.by_dialogue[query.without])] = -np.inf
        if index is self._shared:
            scores -= BORROWED
        if query.until is not None:
            scores[index.times[rows] > query.until] = -np.inf
        if keep:
            verdicts = {template: keep(template) for template in {p.template for p in index.precedents}}
            scores[[not verdicts[precedent.template] for precedent in index.precedents]] = -np.inf
        best = top(scores, count)
        best = best[scores[best] > -np.inf]
        return list(map(index.precedents.__getitem__, numbers[best].tolist())), scores[best], likeness[best]

    def familiarity(self, seller: str, sentence: np.ndarray) -> float:
        """The cosine between a message and the most similar question that the seller can answer.

        A seller with few questions gets an allowance, since even a fair question is seldom near one of those.
        """
        indexes = self._indexes_for(seller)
        if not indexes:
            return 0.0
        own = indexes[0]
        if graph := self._graphs.get(seller):
            rows = graph.shortlist(own, np.zeros_like(own.states[0]), sentence, self.settings.neighbours)
            # The graph may miss the nearest question, so only a near one saves the scan.
            if (nearest := float(own.likeness(sentence, rows).max(initial=0))) >= SURELY_FAMILIAR:
                return nearest
        allowance = np.clip(0.06 * np.log10(500 / len(own.questions)), 0, 0.1)
        return float(max((index.questions @ sentence).max() for index in indexes) + allowance)

    def rank(self, neighbours: Sequence[Neighbour]) -> Ranking:
        return Ranking(neighbours, self._vote.recall)

    def diversify(self, ranking: Ranking, first: int | None, show: Show, count: int) -> None:
        """Offers candidates to `show` until it has taken `count` more. `first` is already shown."""
        if ranking.candidates:
            (absorbing_walk if self.settings.diversity == "walk" else coverage)(ranking, first, show, count)

    def save(self, folder: Path) -> None:
        row = attrgetter(*(field.name for field in fields(Precedent)))
        arrays, tables = {"vote": np.array(self._vote)}, []
        for number, (seller, index) in enumerate(self._indexes.items()):
            if seller in self._graphs:
                self._graphs[seller].save(folder / f"{number}.graph.safetensors")
            arrays[f"{number}.states"] = index.states.astype(np.float16)
            arrays[f"{number}.questions"] = index.questions.astype(np.float16)
            arrays[f"{number}.question_rows"] = index.question_rows
            tables.append(list(map(row, index.precedents)))
        save_file(arrays, folder / "index.safetensors")
        (folder / "precedents.json").write_text(json.dumps(tables, ensure_ascii=False), "utf-8")

    def load(self, folder: Path) -> None:
        arrays = load_file(folder / "index.safetensors")
        self._vote = Vote(*arrays["vote"].tolist())
        for number, rows in enumerate(json.loads((folder / "precedents.json").read_text("utf-8"))):
            precedents = tuple(
                Precedent(dialogue, position, seller, question, tuple(answers), *rest)
                for dialogue, position, seller, question, answers, *rest in rows
            )
            states, questions = (arrays.pop(f"{number}.{name}").astype(np.float32) for name in ("states", "questions"))
            seller, graph = precedents[0].seller, folder / f"{number}.graph.safetensors"
            self._indexes[seller] = SellerIndex(precedents, states, questions, arrays[f"{number}.question_rows"])
            if graph.exists():
                self._graphs[seller] = Graph.load(graph)
