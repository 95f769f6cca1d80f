"""One step, from a dialogue to a decision. Every interface calls this."""

import threading
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from heapq import nlargest
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING

from rasa_precedent.belief.catalogue import Signature
from rasa_precedent.belief.featurizer import SkipConnectionFeaturizer
from rasa_precedent.calibration import Calibration
from rasa_precedent.decision import Call, Decision, Reply
from rasa_precedent.generation.lesson import Draft, Prompt
from rasa_precedent.guards.guards import Guards
from rasa_precedent.privacy import Privacy
from rasa_precedent.replying import Replies
from rasa_precedent.selection import relevance
from rasa_precedent.selection.newcomers import Match, Newcomers
from rasa_precedent.selection.precedent import Neighbour
from rasa_precedent.selection.queries import Query
from rasa_precedent.selection.selector import NearestNeighbourSelector
from rasa_precedent.settings import PolicySettings
from rasa_precedent.text import words
from rasa_precedent.tracking import Track, Tracker
from rasa_precedent.transcripts.dialogue import Dialogue

if TYPE_CHECKING:
    from rasa_precedent.generation.generator import CHGGenerator
    from rasa_precedent.store.database import Database
    from rasa_precedent.updates import Updates

SURE_OF_CALL = 0.95
SHORT_ANSWER = 5


@dataclass(eq=False)
class Assistant:
    """A trained model. Make one with `train` or `Assistant.load`; it is safe to share between threads."""

    settings: PolicySettings
    default_seller: str
    privacy: Privacy
    featurizer: SkipConnectionFeaturizer
    selector: NearestNeighbourSelector
    guards: Guards
    generator: "CHGGenerator | None" = None
    calibration: Calibration = field(default_factory=Calibration)
    held_back: Sequence[str] = ()
    """The ids of the dialogues that the networks were not trained on."""
    seller_calls: dict[str, list[str]] = field(default_factory=dict)
    """The calls that each seller's history shows."""

    def __post_init__(self) -> None:
        self.sentences = self.featurizer.sentences
        self.selector.shareable = self.guards.shareable
        self._tracker = Tracker(self.featurizer, self.privacy)
        self._newcomers = Newcomers(self.sentences.vector)
        self._updates: Updates | None = None
        self._lock = threading.RLock()

    @classmethod
    def load(cls, model: Path | str) -> "Assistant":
        """From the archive that `rasa train` wrote, or the folder that `save` did."""
        from rasa_precedent.archive import open_model

        return open_model(Path(model))

    def save(self, folder: Path | str) -> None:
        from rasa_precedent.archive import save_model

        save_model(self, Path(folder))

    @property
    def sellers(self) -> list[str]:
        return self.selector.sellers

    @property
    def signatures(self) -> Mapping[str, Signature]:
        return self.featurizer.signatures

    def decide(
        self, dialogue: Dialogue, *, suggest: bool = True, must_act: bool = False, without: Collection[str] = ()
    ) -> Decision:
        """The next step. `must_act` rules out listening, and `without` rules out those calls."""
        with self._lock:
            dialogue, track = self._follow(dialogue)
            listen, odds = self._odds(dialogue, track, must_act, without)
            match = self._match(dialogue, track)
            if match and match.known and not self.seller_calls.get(dialogue.seller or ""):
                # The seller's own chat on the matter shows what to do better than a network that never saw it.
                listen, odds = float(not (match.neighbours or must_act)), {}
            replies = None
            decision = self._call(track, odds) or (Decision("listen", listen) if listen > 0.5 else None)
            if decision is None:
                replies = self._replies(dialogue, track)
                decision = self._reply(dialogue, track, replies)
            suggestions: tuple[Reply, ...] = ()
            if suggest:
                replies = replies or self._replies(dialogue, track)
                suggestions = replies.suggestions(decision.reply or self._best(dialogue, track, replies))
            handoff = self._handoff(dialogue, track, decision, match)
            return replace(decision, suggestions=suggestions, handoff=handoff, call_odds=odds)

    def suggest(self, dialogue: Dialogue, keep: Callable[[str], bool] | None = None) -> tuple[Reply, ...]:
        """Suggestions from among all the seller's templates that `keep` accepts."""
        with self._lock:
            replies = self._replies(*self._follow(dialogue), keep)
            return replies.suggestions(replies.best)

    def arguments(self, dialogue: Dialogue, name: str) -> Call:
        """That call as it would be made now."""
        with self._lock:
            if name not in self.signatures:
                return Call(name)
            return self.featurizer.arguments(self._follow(dialogue)[1].belief, name)[0]

    def prompt(self, dialogue: Dialogue) -> Prompt:
        """What the generator would be given for the next reply."""
        with self._lock:
            dialogue, track = self._follow(dialogue)
            return self._prompt(dialogue, track, self._replies(dialogue, track))

    def likely_call(self, dialogue: Dialogue) -> Decision | None:
        """The call that `decide` would choose, if it would choose one."""
        dialogue, track = self._follow(dialogue)
        return self._call(track, self._odds(dialogue, track)[1])

    def rehearse(self, dialogue: Dialogue) -> tuple[Replies, Callable[[], tuple[Draft, Reply] | None]]:
        """The retrieved replies for a held-back dialogue, and a way to have the generator try too."""
        dialogue, track = self._follow(dialogue)
        replies = self._replies(dialogue, track, without=dialogue.id)
        return replies, lambda: self._draft(dialogue, track, replies)

    def add(self, dialogues: Iterable[Dialogue]) -> None:
        """Makes dialogues quotable at once, in memory. One with a known id replaces the earlier one."""
        scrubbed = list({d.id: self.privacy.scrub(self.with_seller(d)) for d in dialogues if d.turns}.values())
        if not scrubbed:
            return
        with self._lock:
            self.forget([own.dialogue.id for own in scrubbed])
            self.guards.learn(scrubbed)
            self.selector.add(zip(scrubbed, self.featurizer.trace(scrubbed, self.privacy), strict=True))
            self.note_calls(own.dialogue for own in scrubbed)

    def forget(self, ids: Iterable[str]) -> None:
        with self._lock:
            ids = set(ids)
            self.guards.forget(ids)
            self.selector.forget(ids)

    def follow(self, database: "Database") -> None:
        """From now on each step first applies what has changed in the store."""
        from rasa_precedent.updates import Updates

        self._updates = Updates(database)
        self.refresh()

    def refresh(self) -> None:
        with self._lock:
            if self._updates:
                self._updates.apply(self)

    def with_seller(self, dialogue: Dialogue) -> Dialogue:
        return dialogue if dialogue.seller else replace(dialogue, seller=self.default_seller)

    def note_calls(self, dialogues: Iterable[Dialogue]) -> None:
        for dialogue in dialogues:
            known = self.seller_calls.setdefault(dialogue.seller or "", [])
            known += sorted({turn.name for turn in dialogue.turns if turn.role == "api"}.difference(known))

    def _follow(self, dialogue: Dialogue) -> tuple[Dialogue, Track]:
        self.guards.limits.check(dialogue)
        self.refresh()
        dialogue = self.with_seller(dialogue)
        return dialogue, self._tracker.track(dialogue)

    def _established(self, seller: str) -> bool:
        return self.selector.dialogues(seller) >= self.selector.settings.borrow_below

    def _odds(
        self, dialogue: Dialogue, track: Track, must_act: bool = False, without: Collection[str] = ()
    ) -> tuple[float, dict[str, float]]:
        """The chance of listening and of each call. A seller with a history makes only the calls that it shows."""
        seller, belief = dialogue.seller or "", track.belief
        names = self.seller_calls.get(seller, ()) if self._established(seller) else belief.calls
        calls = {name: belief.calls[name] for name in names if name in belief.calls and name not in without}
        listen = 0.0 if must_act else belief.listen
        total = max(listen + belief.reply + sum(calls.values()), 1e-12)
        return listen / total, {name: chance / total for name, chance in calls.items()}

    def _call(self, track: Track, odds: dict[str, float]) -> Decision | None:
        if sum(odds.values()) <= self.settings.call_threshold:
            return None
        name = max(odds, key=odds.__getitem__)
        call, certainty = self.featurizer.arguments(track.belief, name)
        if call.missing and odds[name] < SURE_OF_CALL:
            # An agent would ask for what is missing, and the selector knows how this seller's agents ask.
            return None
        return Decision("call", self.calibration.call(odds[name] * certainty), call=call)

    def _replies(
        self, dialogue: Dialogue, track: Track, keep: Callable[[str], bool] | None = None, without: str | None = None
    ) -> Replies:
        seller = dialogue.seller or ""
        query = Query(seller, track.belief.vector, track.question, dialogue.product, without)
        match = None if keep else self._match(dialogue, track, without)
        neighbours: Sequence[Neighbour] = (match and match.neighbours) or self.selector.search(query, keep)
        if not (match or keep) and (added := self.guards.latest_added(seller)) and seller in self.selector.shelves:
            neighbours = self._newcomers.with_added(query, self.selector.shelves[seller], added, neighbours)
        screen = self.guards.screen(dialogue, track.memory, neighbours)
        said = [turn.text for turn in takewhile(lambda turn: turn.role == "agent", reversed(dialogue.turns))]
        return Replies(self.selector, screen, seller, self.calibration.reply, said)

    def _match(self, dialogue: Dialogue, track: Track, without: str | None = None) -> Match | None:
        """For a seller with little history, its own answers to the open question."""
        if self._established(dialogue.seller or ""):
            return None
        query = Query(dialogue.seller or "", track.belief.vector, track.question, dialogue.product, without)
        return self._newcomers.match(query, track.recent, self.selector.shelves, self.selector.search(query))

    def _reply(self, dialogue: Dialogue, track: Track, replies: Replies) -> Decision:
        reply = self._best(dialogue, track, replies)
        if reply is None:
            reason = "no_reply" if self._established(dialogue.seller or "") else "no_history"
            return Decision("reply", 0.0, handoff=reason)
        return Decision("reply", reply.confidence, reply, handoff="needs_agent" if replies.needs_agent else None)

    def _best(self, dialogue: Dialogue, track: Track, replies: Replies) -> Reply | None:
        """The retrieved reply or the generated one."""
        retrieved, choice, always = replies.best, self.calibration.choice, self.settings.always_generate
        if retrieved is None or not (always or choice.wants_draft(retrieved.confidence)):
            return retrieved
        draft, generated = self._draft(dialogue, track, replies) or (None, None)
        return generated if draft and (always or choice.prefers_draft(retrieved.confidence, draft)) else retrieved

    def _draft(self, dialogue: Dialogue, track: Track, replies: Replies) -> tuple[Draft, Reply] | None:
        for draft in self.generator.write(self._prompt(dialogue, track, replies)) if self.generator else ():
            if reply := replies.drafted(draft):
                return draft, reply
        return None

    def _prompt(self, dialogue: Dialogue, track: Track, replies: Replies) -> Prompt:
        seller = dialogue.seller or ""
        history = self.selector.precedents(seller)
        return Prompt(seller, track.recent, replies.neighbours, dialogue.product, dialogue.topic, precedents=history)

    def _handoff(self, dialogue: Dialogue, track: Track, decision: Decision, match: Match | None) -> str | None:
        if reason := self.guards.handoff(dialogue, decision.kind, decision.reply):
            return reason
        if decision.kind == "listen":
            return None
        unknown = not match.known if match and decision.kind == "reply" else self._off_topic(dialogue, track)
        if unknown:
            return "off_topic" if self._established(dialogue.seller or "") else "no_history"
        return decision.handoff or ("unsure" if decision.confidence < self.settings.min_confidence else None)

    def _off_topic(self, dialogue: Dialogue, track: Track) -> bool:
        """Whether the message just received is unlike all that this seller was ever asked."""
        if not dialogue.turns or dialogue.turns[-1].role != "customer":
            return False
        if any(span.kind != "name" for span in track.memory.spans):
            return False
        message, vector = track.memory.masked, track.question.vector
        familiarity = self.selector.familiarity(dialogue.seller or "", vector) - self.sentences.bias(message)
        margin = familiarity - self.settings.min_familiarity
        if abs(margin) < relevance.MOST:
            neighbours = self.selector.search(Query(dialogue.seller or "", track.belief.vector, track.question))
            margin += relevance.relevance(message, vector, neighbours, self.sentences)
        return margin < 0 and not self._gives_argument(dialogue, track)

    def _gives_argument(self, dialogue: Dialogue, track: Track) -> bool:
        """Whether the message is a short answer with a value for a likely call, which no transcript need have held."""
        message = dialogue.turns[-1].text
        if len(dialogue.turns) < 2 or dialogue.turns[-2].role != "agent" or len(words(message)) > SHORT_ANSWER:
            return False
        odds = self._odds(dialogue, track)[1]
        calls = (self.featurizer.arguments(track.belief, name)[0] for name in nlargest(2, odds, key=odds.__getitem__))
        return any(str(value) in message for call in calls for value in call.args.values())
