"""`NearestNeighbourSelector`: replays what this seller's agents said in the nearest belief states."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import asdict, fields, replace
from functools import lru_cache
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
from rasa_precedent.models.selector.agreement import Candidate, Ranking
from rasa_precedent.models.selector.answer_groups import AnswerGroups
from rasa_precedent.models.selector.diversity import Show, absorbing_walk, coverage
from rasa_precedent.models.selector.graph import Graph
from rasa_precedent.models.selector.queries import Query, ReplyStage, past_replies
from rasa_precedent.models.selector.ranker import HALF_TRUSTED, Ranker, cues_for, telling_chats, weighted
from rasa_precedent.models.selector.ranker_fitting import Case, fit_ranker
from rasa_precedent.models.selector.seller_index import IndexBuilder, SellerIndex
from rasa_precedent.models.selector.shop_topics import ShopTopics
from rasa_precedent.models.selector.shortlist import QUESTION, STATE, AnswerIndex, Shortlist, without
from rasa_precedent.privacy import Scrubbed
from rasa_precedent.text.sentence_vectors.encoder import SentenceEncoder

REPLY_SHARE = 0.4
"""How much a precedent is found by its reply, beside the belief state that led to it."""
MOST_SCANNED = 50_000
"""From this many precedents on, an index gets a graph."""
SURELY_FAMILIAR = 0.75
FEWEST_CASES, JUDGES = 50, 3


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
        self.puts_off: Callable[[Precedent], bool] = lambda precedent: False
        self.sentences = SentenceEncoder({})
        self.ranker = Ranker()
        self._topics: ShopTopics | None = None
        self._sellers: dict[str, AnswerIndex] = {}
        self._shared: AnswerIndex | None = None
        self._shortlist = lru_cache(maxsize=8)(self._shortlisted)

    @property
    def sellers(self) -> list[str]:
        return list(self._sellers)

    @property
    def indexes(self) -> Mapping[str, SellerIndex]:
        return {seller: own.index for seller, own in self._sellers.items()}

    def precedents(self, seller: str) -> Sequence[Precedent]:
        return self._sellers[seller].index.precedents if seller in self._sellers else ()

    def answers(self, seller: str) -> AnswerGroups:
        return self._sellers[seller].groups if seller in self._sellers else AnswerGroups.empty(self.sentences.size)

    def dialogues(self, seller: str) -> int:
        return len(self._sellers[seller].index.by_dialogue) if seller in self._sellers else 0

    def add(self, dialogues: Iterable[tuple[Scrubbed, Trace]]) -> None:
        arrivals: dict[str, IndexBuilder] = defaultdict(IndexBuilder)
        read: dict[str, np.ndarray] = {}
        for scrubbed, trace in dialogues:
            for precedent, query in past_replies(scrubbed, trace):
                state = unit(query.state + REPLY_SHARE * trace.replies[precedent.position])
                arrivals[precedent.seller].add(precedent, state, query.question.vector)
                read[precedent.template] = trace.sentences[precedent.position].astype(np.float16)
        for seller in list(arrivals):
            old, new = self._sellers.get(seller), arrivals.pop(seller).index()
            index, graph = (SellerIndex.joined([old.index, new]), old.graph) if old else (new, None)
            if len(index.precedents) - (graph.covered if graph else 0) >= MOST_SCANNED:
                graph = Graph.of(index)
            self._keep(seller, index, graph, read)

    def forget(self, ids: Collection[str], owner: str | None = None) -> None:
        for seller, own in list(self._sellers.items()):
            if owner in (None, seller) and any(dialogue in own.index.by_dialogue for dialogue in ids):
                self.revise(seller, [None if row.dialogue in ids else row for row in own.index.precedents])

    def revise(self, seller: str, rows: Sequence[Precedent | None]) -> None:
        own, kept = self._sellers[seller], np.array([row is not None for row in rows])
        # A graph of mostly forgotten precedents would find few of the rest.
        usable = own.graph and 2 * kept[: own.graph.covered].sum() >= len(own.graph.rows)
        index = replace(own.index.where(kept), precedents=tuple(filter(None, rows)))
        self._keep(seller, index, own.graph.where(kept) if own.graph and usable else None, {})

    def _keep(self, seller: str, index: SellerIndex, graph: Graph | None, read: Mapping[str, np.ndarray]) -> None:
        self._sellers[seller] = AnswerIndex(index, self._grouped(index, self.answers(seller), read), graph)
        if not index.precedents:
            del self._sellers[seller]
        self._shared = None
        self._shortlist.cache_clear()

    def _grouped(self, index: SellerIndex, before: AnswerGroups, read: Mapping[str, np.ndarray]) -> AnswerGroups:
        """`read` has the vectors that need not be worked out again."""

        def encode(templates: list[str]) -> np.ndarray:
            unread = [template for template in templates if template not in read]
            vectors = {**read, **dict(zip(unread, self.sentences.encode(unread), strict=True))}
            return np.array([vectors[template] for template in templates])

        return before.updated(Counter(precedent.template for precedent in index.precedents), encode)

    def _sources(self, seller: str) -> list[AnswerIndex]:
        """The seller's own and, while it has little history, the replies that it may borrow."""
        sources = [self._sellers[seller]] if seller in self._sellers else []
        if not self._sellers or self.dialogues(seller) >= self.settings.borrow_below:
            return sources
        if self._shared is None:
            indexes = (own.index.where(own.index.marks(self.shareable)) for own in self._sellers.values())
            index = SellerIndex.joined(list(indexes))
            groups = self._grouped(index, AnswerGroups.empty(self.sentences.size), {})
            self._shared = AnswerIndex(index, groups, borrowed=True)
        return [*sources, self._shared] if self._shared.index.precedents else sources

    def tune(self, dialogues: Iterable[tuple[Scrubbed, Trace]], held_back: Collection[str]) -> None:
        """Fits the ranker on indexed dialogues. A belief state is fair evidence only in those that were held back."""
        cases = []
        for past, query in (pair for own in dialogues for pair in past_replies(*own)):
            source = self._sellers.get(past.seller)
            fair = query.question.stage == ReplyStage.QUESTION or past.dialogue in held_back
            # Written answers, and a handful of chats, are picked to differ from one another.
            if source and fair and not past.written and source.index.chats >= HALF_TRUSTED:
                rows = source.index.by_dialogue.get(past.dialogue, ())
                rows = [row for row in rows if source.index.precedents[row].position == past.position]
                cases += [Case(query, source, row, self.sentences.bias(query.question.text)) for row in rows]
        self.ranker = fit_ranker(cases, self.settings.neighbours, self.rank, self.puts_off)
        self._map_topics()
        self._shortlist.cache_clear()

    def _map_topics(self) -> None:
        large = (own for own in self._sellers.values() if own.index.chats >= HALF_TRUSTED)
        self._topics = ShopTopics.of([questions for own in large for questions in own.questions_by_answer()])

    def search(self, query: Query, keep: Callable[[str], bool] | None = None) -> list[Neighbour]:
        """The nearest precedents, best first; with `keep`, among the templates that it accepts."""
        shortlist = self._shortlist(query, keep)
        return weighted(shortlist, self._weights(query)) if shortlist else []

    def confidence(self, query: Query, candidate: Candidate, keep: Callable[[str], bool] | None = None) -> float:
        """The chance that a candidate from that search is right."""
        if not (shortlist := self._shortlist(query, keep)) or not shortlist.precedents:
            return 0.0
        # An answer that has taken the place of an outdated one has that one's evidence.
        votes = softmax(shortlist.signs @ self._weights(query))
        best = int(votes.argmax())
        own = shortlist.rows.get(candidate.precedent.template, best)
        row = best if candidate.support > 0.5 and shortlist.answers[own] != shortlist.answers[best] else own
        return self._chance(query, cues_for(shortlist, votes, [row], candidate.support, candidate.agreement))

    def chance_of(self, query: Query, kind: Callable[[str], bool]) -> float:
        """The chance that the right reply is one of those that `kind` accepts, whichever it is.

        What may be borrowed has no answers to tell it from, so a large seller judges for one with little history.
        That counts for less, as it is another shop.
        """
        own, least = self._chance_of(query, kind), self.settings.borrow_below
        largest = sorted((name for name in self._sellers if self._chats(name) >= least), key=self._chats)[-JUDGES:]
        if self.dialogues(query.seller) >= least or not largest:
            return own
        judge = max(largest, key=lambda name: self.familiarity(name, query.question.vector))
        return max(own, self._chance_of(replace(query, seller=judge), kind) ** 2)

    def _chance_of(self, query: Query, kind: Callable[[str], bool]) -> float:
        if not (shortlist := self._shortlist(query, None)) or not shortlist.precedents:
            return 0.0
        votes = softmax(shortlist.signs @ self._weights(query))
        rows = [row for row in top(votes, len(votes)).tolist() if kind(shortlist.precedents[row].template)]
        share = float(votes[rows].sum())
        return self._chance(query, cues_for(shortlist, votes, rows, share, share)) if rows else 0.0

    def _chance(self, query: Query, cues: np.ndarray) -> float:
        return self.ranker.chance(query.question.stage, self._telling(query.seller, query.question.stage), cues)

    def least_confidence(self, seller: str, wrong: float) -> float:
        return self.ranker.least_confidence(wrong, self._telling(seller, ReplyStage.QUESTION))

    def knows_context(self) -> bool:
        return bool(self.ranker.cases[ReplyStage.CONTEXT] >= FEWEST_CASES)

    def _shortlisted(self, query: Query, keep: Callable[[str], bool] | None) -> Shortlist | None:
        found = []
        for source in (own for own in self._sources(query.seller) if query.borrowing or not own.borrowed):
            allowed = np.array(list(map(keep, source.groups.templates)), bool)[source.template_rows] if keep else None
            rows = source.nearest(query, self._weights(query), self.settings.neighbours, allowed)
            found.append(without(rows, self.puts_off) if query.for_answer else rows)
        borrows = not query.borrowing and self._chats(query.seller) < self.settings.borrow_below
        bias = self.sentences.bias(query.question.text)
        return Shortlist(query, found, bias, self._topics if borrows else None) if found else None

    def _weights(self, query: Query) -> np.ndarray:
        """The fitted ones, but for what the settings say."""
        stage, given = query.question.stage, self.settings
        weights = self.ranker.weights(stage, self._telling(query.seller, stage))
        both = weights[STATE] + weights[QUESTION]
        if stage != ReplyStage.QUESTION and both > 0:
            if given.question_weight is not None:
                weights[[STATE, QUESTION]] = both * (1 - given.question_weight), both * given.question_weight
            if given.temperature:
                weights /= both * given.temperature
        return weights

    def _chats(self, seller: str) -> int:
        return self._sellers[seller].index.chats if seller in self._sellers else 0

    def _telling(self, seller: str, stage: ReplyStage) -> float:
        return telling_chats(self._sellers[seller].index, stage) if seller in self._sellers else 0

    def familiarity(self, seller: str, sentence: np.ndarray) -> float:
        """The cosine between a message and the most similar question that the seller can answer.

        A seller with few questions gets an allowance, since even a fair question is seldom near one of those.
        """
        sources = self._sources(seller)
        if not sources:
            return 0.0
        own, graph = sources[0].index, sources[0].graph
        if graph:
            rows = graph.shortlist(own, np.zeros_like(own.states[0]), sentence, self.settings.neighbours)
            # The graph may miss the nearest question, so only a near one saves the scan.
            if (nearest := float(own.likeness(sentence, rows).max(initial=0))) >= SURELY_FAMILIAR:
                return nearest
        allowance = np.clip(0.06 * np.log10(500 / len(own.questions)), 0, 0.1)
        return float(max((source.index.questions @ sentence).max() for source in sources) + allowance)

    def rank(self, neighbours: Sequence[Neighbour]) -> Ranking:
        return Ranking(neighbours, self._answer_of)

    def _answer_of(self, precedent: Precedent) -> Hashable:
        groups = self.answers(precedent.seller)
        row = groups.rows.get(precedent.template)
        return precedent.template if row is None else groups.templates[groups.destinations[row]]

    def diversify(self, ranking: Ranking, first: int | None, show: Show, count: int) -> None:
        """Offers candidates to `show` until it has taken `count` more. `first` is already shown."""
        if ranking.candidates:
            (absorbing_walk if self.settings.diversity == "walk" else coverage)(ranking, first, show, count)

    def save(self, folder: Path) -> None:
        row = attrgetter(*(field.name for field in fields(Precedent)))
        arrays, tables = {f"ranker.{name}": values for name, values in asdict(self.ranker).items()}, []
        for number, own in enumerate(self._sellers.values()):
            if own.graph:
                own.graph.save(folder / f"{number}.graph.safetensors")
            arrays[f"{number}.states"] = own.index.states.astype(np.float16)
            arrays[f"{number}.questions"] = own.index.questions.astype(np.float16)
            arrays[f"{number}.question_rows"] = own.index.question_rows
            arrays[f"{number}.first_uses"] = np.unique(own.template_rows, return_index=True)[1]
            arrays[f"{number}.replies"], arrays[f"{number}.leaders"] = own.groups.vectors, own.groups.leaders
            tables.append(list(map(row, own.index.precedents)))
        save_file(arrays, folder / "index.safetensors")
        (folder / "precedents.json").write_text(json.dumps(tables, ensure_ascii=False), "utf-8")

    def load(self, folder: Path) -> None:
        """A model of format 1 has no ranker and no answers. It gets the starting weights, and is grouped now."""
        arrays = load_file(folder / "index.safetensors")
        self.ranker = Ranker(**{name[7:]: values for name, values in arrays.items() if name.startswith("ranker.")})
        for number, rows in enumerate(json.loads((folder / "precedents.json").read_text("utf-8"))):
            precedents = tuple(
                Precedent(dialogue, position, seller, question, tuple(answers), *rest)
                for dialogue, position, seller, question, answers, *rest in rows
            )
            states, questions = (arrays.pop(f"{number}.{name}").astype(np.float32) for name in ("states", "questions"))
            index = SellerIndex(precedents, states, questions, arrays[f"{number}.question_rows"])
            seller, path = precedents[0].seller, folder / f"{number}.graph.safetensors"
            graph = Graph.load(path) if path.exists() else None
            if f"{number}.leaders" in arrays:
                templates = [precedents[use].template for use in arrays[f"{number}.first_uses"]]
                groups = AnswerGroups(templates, arrays[f"{number}.replies"], arrays[f"{number}.leaders"])
                self._sellers[seller] = AnswerIndex(index, groups, graph)
            else:
                self._keep(seller, index, graph, {})
        self._map_topics()
