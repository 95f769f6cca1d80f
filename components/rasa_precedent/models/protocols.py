"""What a featurizer, a selector and a generator must do. A component of your own implements one of these."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from rasa_precedent.core.belief import Belief, Trace, Traces
from rasa_precedent.core.dialogue import Turn
from rasa_precedent.core.precedent import Neighbour, Precedent
from rasa_precedent.core.procedure import Procedure
from rasa_precedent.core.prompt import Draft, Prompt, TrainingExample
from rasa_precedent.core.request import Request, Signature
from rasa_precedent.models.selector.agreement import Candidate, Ranking
from rasa_precedent.models.selector.answer_groups import AnswerGroups
from rasa_precedent.models.selector.diversity import Show
from rasa_precedent.models.selector.queries import Query
from rasa_precedent.models.selector.seller_index import SellerIndex
from rasa_precedent.privacy import Memory, Privacy, Scrubbed
from rasa_precedent.text.sentence_vectors.encoder import SentenceEncoder


class Trainable(Protocol):
    """Its class has `Settings`, a subclass of `Options`, and is called with an instance of that."""

    settings: Any

    def save(self, folder: Path) -> None:
        """Writes what was learned into a folder that exists, with no pickle."""

    def load(self, folder: Path) -> None:
        """Reads all of it at once, since Rasa then deletes the folder."""


class Featurizer(Trainable, Protocol):
    """Turns a dialogue into belief states, and predicts the next step and the arguments of calls."""

    sentences: SentenceEncoder

    @property
    def signatures(self) -> Mapping[str, Signature]:
        """The calls that it can predict."""

    @property
    def procedures(self) -> list[Procedure]:
        """The order of calls that it has learned for each kind of request."""

    def train(
        self, dialogues: Sequence[Scrubbed], privacy: Privacy, *, held_back: Collection[str], previous: Any
    ) -> Traces:
        """Learns from all but the held-back dialogues, from `previous` on if given. Traces all but the variants."""

    def trace(self, dialogues: Sequence[Scrubbed], privacy: Privacy) -> Traces:
        """The belief state before each turn of finished dialogues."""

    def start(self, today: date | None = None) -> Belief:
        """The belief before the first turn. Relative dates count from `today`."""

    def advance(self, belief: Belief, turn: Turn, memory: Memory) -> Belief:
        """The belief one turn on. `memory` has read the turn."""

    def request(self, belief: Belief, name: str) -> Request:
        """The call `name` as it stands: each argument with its value, its source and how sure it is."""

    def asked(self, template: str, name: str) -> Mapping[str, float]:
        """For each argument of the call `name`, the chance that a reply asks for it."""


class Selector(Trainable, Protocol):
    """Keeps each seller's past replies, and finds and ranks those that fit a belief state."""

    shareable: Callable[[Precedent], bool]
    """Set by the engine: whether a seller with little history may borrow a reply."""
    puts_off: Callable[[Precedent], bool]
    """Set by the engine: whether a reply neither answers its question nor leads to a call."""
    sentences: SentenceEncoder
    """Set by the engine: the featurizer's."""

    @property
    def sellers(self) -> list[str]: ...

    @property
    def indexes(self) -> Mapping[str, SellerIndex]: ...

    def precedents(self, seller: str) -> Sequence[Precedent]: ...

    def answers(self, seller: str) -> AnswerGroups:
        """The seller's templates, grouped into answers."""

    def dialogues(self, seller: str) -> int:
        """How many of the seller's dialogues it holds."""

    def add(self, dialogues: Iterable[tuple[Scrubbed, Trace]]) -> None: ...

    def forget(self, ids: Collection[str], owner: str | None = None) -> None: ...

    def revise(self, seller: str, rows: Sequence[Precedent | None]) -> None:
        """Puts each of `rows` in the place of that one of the seller's `precedents`. None removes it."""

    def tune(self, dialogues: Iterable[tuple[Scrubbed, Trace]], held_back: Collection[str]) -> None:
        """Fits itself on dialogues that it holds. The featurizer was not trained on those that were held back."""

    def search(self, query: Query, keep: Callable[[str], bool] | None = None) -> list[Neighbour]:
        """The nearest precedents, best first; with `keep`, among the templates that it accepts."""

    def confidence(self, query: Query, candidate: Candidate, keep: Callable[[str], bool] | None = None) -> float:
        """The chance that a candidate from that search is right."""

    def chance_of(self, query: Query, kind: Callable[[str], bool]) -> float:
        """The chance that the right reply is one of those that `kind` accepts, whichever it is."""

    def least_confidence(self, seller: str, wrong: float) -> float:
        """The confidence from which that share of the seller's answers to questions can be expected to be wrong."""

    def knows_context(self) -> bool:
        """Whether its confidence has been fitted on messages in the middle of a dialogue too."""

    def familiarity(self, seller: str, sentence: np.ndarray) -> float:
        """The cosine between a message and the most similar question that the seller can answer."""

    def rank(self, neighbours: Sequence[Neighbour]) -> Ranking: ...

    def diversify(self, ranking: Ranking, first: int | None, show: Show, count: int) -> None:
        """Offers candidates to `show` until it has taken `count` more. `first` is already shown."""


class Generator(Trainable, Protocol):
    """Writes replies from a dialogue and the seller's history."""

    def train(
        self, examples: Sequence[TrainingExample], held_back: Sequence[TrainingExample], /, *, previous: Any
    ) -> None: ...

    def write(self, prompt: Prompt) -> list[Draft]:
        """Drafts, best first. Each has yet to pass the guards."""
