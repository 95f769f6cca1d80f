"""A trained model. Every interface asks it for the next step."""

import threading
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from rasa_precedent.core.decision import Call, Decision, Reply
from rasa_precedent.core.dialogue import Dialogue, Turn, ids_by_seller
from rasa_precedent.core.prompt import Prompt
from rasa_precedent.core.request import Signature
from rasa_precedent.engine import cues
from rasa_precedent.engine.archive import open_model, save_model
from rasa_precedent.engine.conversation_settings import ConversationSettings
from rasa_precedent.engine.deliberation import Constraints, Deliberation
from rasa_precedent.engine.parts import Parts
from rasa_precedent.engine.protection import protect
from rasa_precedent.engine.tracking import Tracker
from rasa_precedent.engine.updates import Updates
from rasa_precedent.guards.limits import TooLarge
from rasa_precedent.models.threads import one_thread
from rasa_precedent.store.database import Database

LARGE_SELLER, REHEARSED = 5000, 4
"""How many replies make a seller large, and how many of its questions are rehearsed."""


class Assistant(Parts):
    """A trained model. Make one with `train` or `Assistant.load`; it is safe to share between threads."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self._tracker = Tracker(self.featurizer, self.privacy)
        self._updates: Updates | None = None
        self._lock = threading.RLock()

    @classmethod
    def load(cls, model: Path | str) -> "Assistant":
        """From the archive that `rasa train` wrote, or the folder that `save` did."""
        return open_model(Path(model), cls)

    def save(self, folder: Path | str) -> None:
        save_model(self, Path(folder))

    @property
    def sellers(self) -> list[str]:
        return self.selector.sellers

    @property
    def signatures(self) -> Mapping[str, Signature]:
        return self.featurizer.signatures

    def decide(
        self,
        dialogue: Dialogue,
        *,
        suggest: bool = True,
        must_act: bool = False,
        without: Collection[str] = (),
        settings: ConversationSettings | None = None,
        signed_in: bool = False,
    ) -> Decision:
        """The next step. `must_act` rules out listening, and `without` rules out those calls.

        `settings` are the completed ones of a conversation that does not go by the model's own.
        """
        constraints = Constraints(settings or self.completed, must_act, without, signed_in)
        with self._lock, one_thread():
            whole = self.deliberate(dialogue, constraints)
            if not dialogue.turns or dialogue.turns[-1].role != "customer" or dialogue.turns[-1].act:
                return whole.decide(suggest=suggest)

            def only(text: str) -> Deliberation:
                turn = replace(dialogue.turns[-1], text=text)
                return self.deliberate(dialogue.before(len(dialogue.turns) - 1).followed_by(turn), constraints)

            def is_request(text: str) -> bool:
                own = only(text)
                return own.message.is_request or bool(own.plan.asked_for and cues.identifiers(whole.message.text))

            asides, rest = whole.answering.split(is_request) or ((), None)
            return replace((only(rest) if rest else whole).decide(suggest=suggest), asides=asides)

    def is_sure_of(self, dialogue: Dialogue) -> bool:
        """Whether the latest message has a sure answer, or plainly asks for a call."""
        with self._lock, one_thread():
            message = self.deliberate(dialogue).message
            return bool(message.answer) or message.is_request

    def suggest(self, dialogue: Dialogue, keep: Callable[[str], bool] | None = None) -> tuple[Reply, ...]:
        """Suggestions from among all the seller's templates that `keep` accepts."""
        with self._lock, one_thread():
            deliberation = self.deliberate(dialogue)
            replies = deliberation.replies_among(keep) if keep else deliberation.replies
            return replies.suggestions(replies.best)

    def arguments(self, dialogue: Dialogue, name: str) -> Call:
        """That call as it would be made now."""
        with self._lock, one_thread():
            return self.deliberate(dialogue).plan.request(name).call if name in self.signatures else Call(name)

    def prompt(self, dialogue: Dialogue) -> Prompt:
        """What the generator would be given for the next reply."""
        with self._lock, one_thread():
            return self.deliberate(dialogue).prompt

    def deliberate(
        self, dialogue: Dialogue, constraints: Constraints | None = None, *, leave_out: str | None = None
    ) -> Deliberation:
        """One step, open to questions. It takes no lock. `leave_out` is a dialogue that may not be quoted."""
        self.guards.limits.check(dialogue)
        self.refresh()
        dialogue = self.reader.focused(self.with_seller(dialogue))
        return Deliberation(
            self, dialogue, self._tracker.track(dialogue), constraints or Constraints(self.completed), leave_out
        )

    def add(self, dialogues: Iterable[Dialogue]) -> None:
        """Makes dialogues quotable at once, in memory. One with an id that its seller has replaces the earlier one."""
        latest = {(d.seller, d.id): d for d in map(self.with_seller, dialogues) if d.turns}
        scrubbed = [self.privacy.scrub(dialogue) for dialogue in latest.values()]
        if not scrubbed:
            return
        with self._lock:
            for seller, ids in ids_by_seller(latest).items():
                self.forget(ids, seller)
            self.guards.learn(scrubbed)
            self.selector.add(zip(scrubbed, self.featurizer.trace(scrubbed, self.privacy), strict=True))
            self.note_calls(own.dialogue for own in scrubbed)
            protect(self)

    def forget(self, ids: Iterable[str], seller: str | None = None) -> None:
        """Stops quoting those dialogues of one seller, or of every seller that has such an id."""
        with self._lock:
            ids = set(ids)
            self.guards.forget(ids, seller)
            self.selector.forget(ids, seller)
            protect(self)

    def follow(self, database: Database) -> None:
        """From now on each step first applies what has changed in the store."""
        self._updates = Updates(database)
        self.refresh()

    def warm_up(self) -> None:
        """Rehearses a few steps, so that no customer waits while a large seller's indexes are built on first use."""
        for seller in self.sellers:
            past = self.selector.precedents(seller)
            if seller == self.default_seller or len(past) >= LARGE_SELLER:
                for precedent in past[:: len(past) // REHEARSED + 1]:
                    with suppress(TooLarge):
                        self.decide(Dialogue("", (Turn("customer", precedent.question),), seller))

    def refresh(self) -> None:
        with self._lock:
            if self._updates and self._updates.apply(self):
                protect(self)

    def with_seller(self, dialogue: Dialogue) -> Dialogue:
        return dialogue if dialogue.seller else replace(dialogue, seller=self.default_seller)

    def note_calls(self, dialogues: Iterable[Dialogue]) -> None:
        for dialogue in dialogues:
            known = self.seller_calls.setdefault(dialogue.seller or "", [])
            known += sorted({turn.name for turn in dialogue.turns if turn.role == "api"}.difference(known))
