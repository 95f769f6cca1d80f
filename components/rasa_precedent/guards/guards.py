"""The one place that every reply passes through."""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rasa_precedent.core.call_schema import CallSchema
from rasa_precedent.core.decision import Reply, StepKind
from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.core.precedent import Neighbour, Precedent
from rasa_precedent.core.reply_review import Review
from rasa_precedent.guards.claim_reader import UNREAD, ClaimReader
from rasa_precedent.guards.dialogue_records import DialogueRecord, PastReply, ReplyDoubts, customers_of, record_of
from rasa_precedent.guards.guard_settings import GuardSettings
from rasa_precedent.guards.known_calls import KnownCalls
from rasa_precedent.guards.requests import asks_for_person
from rasa_precedent.guards.reuse import judged
from rasa_precedent.guards.screen import Screen
from rasa_precedent.guards.seller import Seller
from rasa_precedent.guards.stalls import WINDOW, asks_for_details, breaks_promise, repeats
from rasa_precedent.lang import SpokenPattern
from rasa_precedent.privacy.judge import SentenceJudge
from rasa_precedent.text.clauses import read, sounds_like_terms
from rasa_precedent.text.content_words import lowered, plain
from rasa_precedent.text.stated_values import names
from rasa_precedent.text.tokens import SLOT

if TYPE_CHECKING:
    from rasa_precedent.privacy import Memory, Scrubbed

FILE = "guards.json"
SEVERAL = 2
"""How many sellers must have a reply before another may borrow it."""
_AGREES = SpokenPattern("clauses.agrees")
"""In answer to "do you ship abroad?", "of course" states terms."""


class Guards:
    """What the sellers' histories and reviews say about which replies are safe, and when."""

    def __init__(self, settings: GuardSettings) -> None:
        self.limits = settings.limits
        self.wordings: Callable[[str, str], Sequence[str]] = lambda seller, template: (template,)
        """Set by the engine: all of a seller's templates that give the same answer as that one, most used first."""
        self.judge: SentenceJudge | None = None
        """Set by the engine."""
        self.reader = ClaimReader(self._all)
        self._calls = KnownCalls(self.reader, self._all)
        self._records: dict[str, dict[str, DialogueRecord]] = defaultdict(dict)
        self._reviews: dict[str, list[Review]] = {}
        self._sellers: dict[str, Seller] = {}
        self._users: Counter[str] | None = None
        """How many sellers have each reply."""

    def follow_schema(self, schema: Mapping[str, CallSchema], listed: Collection[str]) -> None:
        """`listed` are the calls that the settings name."""
        self._calls.follow_schema(schema, listed)
        self._sellers.clear()

    def learn(self, scrubbed: Sequence["Scrubbed"]) -> None:
        """Takes in more dialogues. One with an id that its seller has replaces the earlier one."""
        told = zip(scrubbed, customers_of(scrubbed), strict=True)
        records = [record_of(one, self._calls.is_listed_lookup, who) for one, who in told]
        self._keep(records)
        self.reader.learn(records)
        records = [record._replace(replies=list(map(self._with_acts, record.replies))) for record in records]
        self._keep(judged(records, self.judge) if self.judge else records)

    def told(self) -> list[tuple[str, str]]:
        """Each template, after the customer to whom it was said."""
        return [(one.customer or one.id, said.template) for one in self._all() for said in one.replies]

    def judge_all(self, judge: SentenceJudge) -> None:
        """Judges all that has been learnt, and from now on all that is."""
        self.judge = judge
        self._keep(judged(self._all(), judge))

    def doubts(self) -> list[Sequence[ReplyDoubts]]:
        return [record.doubts for record in self._all()]

    def take_doubts(self, saved: Sequence[list[Any]]) -> None:
        """From the JSON of what `doubts` gave for the same records."""
        pairs = zip(self._all(), saved, strict=True)
        self._keep(record._replace(doubts=list(map(ReplyDoubts.from_json, rows))) for record, rows in pairs)

    def forget(self, ids: Iterable[str], owner: str | None = None) -> None:
        """Drops all that those dialogues taught: one seller's, or every seller's."""
        ids = set(ids)
        for seller, records in self._records.items():
            for dialogue in records.keys() & ids if owner in (None, seller) else ():
                del records[dialogue]
                self._changed(seller)

    def follow_reviews(self, reviews: Iterable[Review]) -> None:
        """Replaces every seller's reviews."""
        latest: dict[str, list[Review]] = defaultdict(list)
        for review in reviews:
            latest[review.seller].append(review)
        for seller in {*latest, *self._reviews}:
            if latest.get(seller) != self._reviews.get(seller):
                self._sellers.pop(seller, None)
        self._reviews = dict(latest)

    def knows(self, dialogue: Dialogue) -> bool:
        """Whether this very version of a dialogue from the store has been learnt."""
        record = self._records.get(dialogue.seller or "", {}).get(dialogue.id)
        return record is not None and dialogue.stamp is not None and record.stamp == dialogue.stamp

    def dialogues(self) -> list[tuple[str, str]]:
        """The seller and id of each dialogue that has been learnt."""
        return [(seller, dialogue) for seller, records in self._records.items() for dialogue in records]

    def latest_added(self, seller: str) -> Sequence[str]:
        return self._seller(seller).latest_added

    def of(self, seller: str) -> Seller:
        """All that is known of a seller, as it stands. A later change makes a new one."""
        return self._seller(seller)

    def worded(self, seller: str, template: str) -> str:
        """The seller's own wording of a reply, or else the reply."""
        return self._seller(seller).verdicts.worded(template)

    def pending(self, seller: str) -> set[str]:
        """The replies from the desk, and the doubtful sentences, that wait to be approved or given again."""
        return self._seller(seller).pending

    def shareable(self, precedent: Precedent) -> bool:
        """Whether a seller with little history may borrow it: several sellers say it, and it states no terms."""
        if len(self._records) < SEVERAL:
            return False
        if self._users is None:
            self._users = Counter(key for name in self._records for key in self._seller(name).keys)
        if self._users[plain(precedent.template)] < SEVERAL:
            return False
        reading, bare = read(precedent.template), SLOT.sub("", precedent.template)
        if reading.values or reading.favour or reading.exception or names(bare) or sounds_like_terms(bare):
            return False
        if _AGREES.search(lowered(bare)) and not asks_for_details(bare):
            return False
        return all(
            self.reader.claim(sentence.text, surely=True) not in (None, UNREAD.claim)
            for sentence in reading.sentences
            if sentence.statements
        )

    def screen(self, dialogue: Dialogue, memory: "Memory", neighbours: Sequence[Neighbour]) -> Screen:
        return Screen(self._seller(dialogue.seller or ""), dialogue, memory, neighbours, self.shareable)

    def handoff(self, dialogue: Dialogue, kind: StepKind, reply: Reply | None) -> str | None:
        """Why the bot should hand over instead of taking that step."""
        turns = dialogue.turns
        unanswered = takewhile(lambda turn: turn.role == "customer", reversed(turns[-WINDOW:]))
        if any(asks_for_person(turn.text) for turn in unanswered):
            return "person"
        if turns and turns[-1].role == "api" and not turns[-1].ok:
            # A refusal is an answer: the live bot passes on its reason, and carries on.
            result = turns[-1].result
            return None if isinstance(result, dict) and result.get("status") == "refused" else "failed_call"
        if reply and repeats(turns, reply.text):
            return "repeating"
        seller = self._seller(dialogue.seller or "")
        # In a written answer, "we'll look into it" states terms.
        spoken = [turn for turn in turns[-WINDOW:] if not seller.says_in_writing(turn.text)]
        if kind == "listen" and breaks_promise(spoken, seller.claims):
            return "promise"
        return None

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.reader.save(folder)
        (folder / FILE).write_text(json.dumps(self._all(), separators=(",", ":")), "utf-8")

    @classmethod
    def load(cls, folder: Path, settings: GuardSettings) -> "Guards":
        guards = cls(settings)
        guards._keep(map(DialogueRecord.from_json, json.loads((folder / FILE).read_text("utf-8"))))
        guards.reader.load(folder)
        return guards

    def _all(self) -> list[DialogueRecord]:
        return [record for records in self._records.values() for record in records.values()]

    def _with_acts(self, said: PastReply) -> PastReply:
        acts = {claim.act for claim in self.reader.claims(said.template) if claim.kind in ("done", "status")}
        return said._replace(acts=sorted(acts))

    def _keep(self, records: Iterable[DialogueRecord]) -> None:
        for record in records:
            self._records[record.seller].pop(record.id, None)
            self._records[record.seller][record.id] = record
            self._changed(record.seller)

    def _changed(self, seller: str) -> None:
        self._sellers.pop(seller, None)
        self._users = None
        self._calls.read_again()

    def _seller(self, name: str) -> Seller:
        if (seller := self._sellers.get(name)) is None:
            records, reviews = list(self._records.get(name, {}).values()), self._reviews.get(name, ())
            seller = Seller(name, records, reviews, self._calls, partial(self.wordings, name), self.judge)
            if name in self._records or name in self._reviews:
                self._sellers[name] = seller
        return seller
