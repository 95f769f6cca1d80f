"""`NearestNeighbourSelector`: replays what this seller's agents said in the nearest belief states."""

import json
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import fields
from operator import attrgetter, itemgetter
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import Field
from safetensors.numpy import load_file, save_file

from rasa_precedent.belief.state import Trace
from rasa_precedent.options import Options
from rasa_precedent.privacy import Scrubbed
from rasa_precedent.selection.agreement import Ballot
from rasa_precedent.selection.diversity import Show, absorbing_walk, coverage
from rasa_precedent.selection.precedent import Neighbour, Precedent
from rasa_precedent.selection.queries import Query, past_replies
from rasa_precedent.selection.shelf import Shelf
from rasa_precedent.selection.tuning import Vote, fit_vote
from rasa_precedent.vectors import softmax, top, unit

REPLY_SHARE = 0.4
"""How much a precedent is found by its reply, beside the belief state that led to it."""
SAME_PRODUCT, NEWEST, BORROWED = 0.04, 0.01, 0.05
"""What a precedent gains or loses beside its similarity."""


class SelectorSettings(Options):
    neighbours: int = Field(200, gt=0, le=1000)
    suggestions: int = Field(5, gt=0, le=20)
    diversity: Literal["walk", "coverage"] = "coverage"
    question_weight: float | None = Field(None, ge=0, le=1)
    temperature: float | None = Field(None, gt=0)
    borrow_below: int = Field(20, ge=0)


class NearestNeighbourSelector:
    """An exact index of belief states and the replies that followed them, one shelf for each seller."""

    Settings = SelectorSettings

    def __init__(self, settings: SelectorSettings) -> None:
        self.settings = settings
        self.shareable: Callable[[Precedent], bool] = lambda precedent: False
        self._shelves: dict[str, Shelf] = {}
        self._shared: Shelf | None = None
        self._vote = Vote()

    @property
    def sellers(self) -> list[str]:
        return list(self._shelves)

    @property
    def shelves(self) -> Mapping[str, Shelf]:
        return self._shelves

    def precedents(self, seller: str) -> Sequence[Precedent]:
        return self._shelves[seller].precedents if seller in self._shelves else ()

    def dialogues(self, seller: str) -> int:
        return len(self._shelves[seller].by_dialogue) if seller in self._shelves else 0

    def add(self, dialogues: Iterable[tuple[Scrubbed, Trace]]) -> None:
        arrivals: dict[str, _Arrivals] = defaultdict(_Arrivals)
        for scrubbed, trace in dialogues:
            for precedent, query in past_replies(scrubbed, trace):
                arrivals[precedent.seller].add(precedent, query, trace.replies[precedent.position])
        for seller, new in arrivals.items():
            old = self._shelves.get(seller)
            self._shelves[seller] = Shelf.joined([old, new.shelf()]) if old else new.shelf()
        self._shared = None

    def forget(self, ids: Collection[str]) -> None:
        for seller, shelf in list(self._shelves.items()):
            if any(dialogue in shelf.by_dialogue for dialogue in ids):
                self._shelves[seller] = shelf.where(lambda precedent: precedent.dialogue not in ids)
                self._shared = None
                if not self._shelves[seller].precedents:
                    del self._shelves[seller]

    def _shelves_for(self, seller: str) -> list[Shelf]:
        """The seller's own and, while it has little history, the replies that it may borrow."""
        shelves = [self._shelves[seller]] if seller in self._shelves else []
        if self._shelves and self.dialogues(seller) < self.settings.borrow_below:
            if self._shared is None:
                self._shared = Shelf.joined([shelf.where(self.shareable) for shelf in self._shelves.values()])
            if self._shared.precedents:
                shelves.append(self._shared)
        return shelves

    def tune(self, held_back: Iterable[tuple[Scrubbed, Trace]]) -> None:
        """Fits the settings that were left open, on indexed dialogues that the network was not trained on."""
        cases = [(query, past.template) for own in held_back for past, query in past_replies(*own)]
        self._vote = fit_vote(self._search, cases)._replace(
            **self.settings.dict(include=set(Vote._fields), exclude_none=True)
        )

    def search(self, query: Query, keep: Callable[[str], bool] | None = None) -> list[Neighbour]:
        """The nearest precedents, best first; with `keep`, among the templates that it accepts."""
        return self._search(query, self._vote, keep)

    def _search(self, query: Query, vote: Vote, keep: Callable[[str], bool] | None = None) -> list[Neighbour]:
        # The network knows little of a seller with few dialogues, so there the question counts for more.
        settings, count = self.settings, self.dialogues(query.seller)
        share = max(vote.question_weight, 0.75 * 40 / (40 + max(count - 10, 0)))
        found: list[tuple[float, float, Precedent]] = []
        for shelf in self._shelves_for(query.seller):
            likeness = (shelf.questions @ query.question.vector)[shelf.question_rows]
            scores = (1 - share) * (shelf.states @ query.state) + share * likeness + NEWEST * shelf.recency
            scores[(shelf.answers == 0) != (query.question.answered == 0)] -= share / 5
            scores[shelf.by_product.get(query.product or "", [])] += SAME_PRODUCT
            scores[shelf.by_dialogue.get(query.without or "", [])] = -np.inf
            if shelf is self._shared:
                scores -= BORROWED
            if query.until is not None:
                scores[shelf.times > query.until] = -np.inf
            if keep:
                verdicts = {template: keep(template) for template in {p.template for p in shelf.precedents}}
                scores[[not verdicts[precedent.template] for precedent in shelf.precedents]] = -np.inf
            best = top(scores, settings.neighbours)
            best = best[scores[best] > -np.inf]
            precedents = map(shelf.precedents.__getitem__, best.tolist())
            found += zip(scores[best].tolist(), likeness[best].tolist(), precedents, strict=True)
        if not found:
            return []
        found.sort(key=itemgetter(0), reverse=True)
        kept, likenesses, nearest = zip(*found[: settings.neighbours], strict=True)
        weights = softmax(np.array(kept) / vote.temperature).tolist()
        return list(map(Neighbour._make, zip(nearest, weights, likenesses, strict=True)))

    def familiarity(self, seller: str, sentence: np.ndarray) -> float:
        """The cosine between a message and the most similar question that the seller can answer.

        A seller with few questions gets an allowance, since even a fair question is seldom near one of those.
        """
        shelves = self._shelves_for(seller)
        if not shelves:
            return 0.0
        allowance = np.clip(0.06 * np.log10(500 / len(shelves[0].questions)), 0, 0.1)
        return float(max((shelf.questions @ sentence).max() for shelf in shelves) + allowance)

    def rank(self, neighbours: Sequence[Neighbour]) -> Ballot:
        return Ballot(neighbours, self._vote.recall)

    def diversify(self, ballot: Ballot, first: int | None, show: Show, count: int) -> None:
        """Offers candidates to `show` until it has taken `count` more. `first` is already shown."""
        if ballot.candidates:
            (absorbing_walk if self.settings.diversity == "walk" else coverage)(ballot, first, show, count)

    def save(self, folder: Path) -> None:
        row = attrgetter(*(field.name for field in fields(Precedent)))
        arrays, tables = {"vote": np.array(self._vote)}, []
        for number, shelf in enumerate(self._shelves.values()):
            arrays[f"{number}.states"] = shelf.states.astype(np.float16)
            arrays[f"{number}.questions"] = shelf.questions.astype(np.float16)
            arrays[f"{number}.question_rows"] = shelf.question_rows
            tables.append(list(map(row, shelf.precedents)))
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
            states, questions = (arrays[f"{number}.{name}"].astype(np.float32) for name in ("states", "questions"))
            self._shelves[precedents[0].seller] = Shelf(
                precedents, states, questions, arrays[f"{number}.question_rows"]
            )


class _Arrivals:
    """One seller's new precedents, on their way to a shelf."""

    def __init__(self) -> None:
        self._precedents: list[Precedent] = []
        self._states: list[np.ndarray] = []
        self._questions: list[np.ndarray] = []
        self._rows: dict[str, int] = {}

    def add(self, precedent: Precedent, query: Query, reply: np.ndarray) -> None:
        self._precedents.append(precedent)
        self._states.append(query.state + REPLY_SHARE * reply)
        if precedent.question not in self._rows:
            self._rows[precedent.question] = len(self._rows)
            self._questions.append(query.question.vector.astype(np.float16))

    def shelf(self) -> Shelf:
        # Rounded as in the archive, so that a loaded model decides exactly as the trained one did.
        states = unit(np.stack(self._states)).astype(np.float16).astype(np.float32)
        rows = np.array([self._rows[precedent.question] for precedent in self._precedents])
        return Shelf(tuple(self._precedents), states, np.stack(self._questions).astype(np.float32), rows)
