"""All that a bot's folder and its databases hold of some customer, and what erasing it leaves."""

import shutil
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from rasa_precedent.cli.common import load_assistant
from rasa_precedent.core.dialogue import UNNAMED_SELLER, ids_by_seller
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.core.reply_review import Review
from rasa_precedent.engine.project import read_settings
from rasa_precedent.importers.importing import import_dialogues
from rasa_precedent.importers.jsonl import read_dialogues, transcript_files
from rasa_precedent.plugin.tracker_rows import is_sql, open_rows, tracker_settings
from rasa_precedent.plugin.training_cache import cached_folders
from rasa_precedent.store.data_subject import DataSubject
from rasa_precedent.store.database import Database
from rasa_precedent.store.erasure import Erasure
from rasa_precedent.store.feedback import Feedback
from rasa_precedent.store.history import History
from rasa_precedent.store.reviews import Reviews, reply_id


class Holdings:
    """Found by `find_customer` or `find_quiet`, and untouched until `erase`."""

    def __init__(self, endpoints: Path, model: Path | None) -> None:
        self._settings = settings = read_settings()
        self.archives = [model] if model else sorted(Path("models").glob("*.tar.gz"))
        self._assistant = assistant = load_assistant(model) if self.archives else None
        self._default = assistant.default_seller if assistant else settings.default_seller or UNNAMED_SELLER
        self.database = Database(settings.store_url)
        self.history = History(self.database, self._default)
        self.erasure = Erasure(self.database, settings.completed(assistant.inferred_schema if assistant else {}).calls)
        tracker_store = tracker_settings(endpoints)
        self.trackers = open_rows(tracker_store) if is_sql(tracker_store) else None
        self.other_tracker_store = None if is_sql(tracker_store) else tracker_store.get("type")

        self.conversations: set[str] = set()
        self.tracked: set[str] = set()
        """Those of the conversations that the tracker store has."""
        self.dialogues: set[tuple[str, str]] = set()
        """The seller and id of each that can still be quoted."""
        self.files: dict[Path, list[str]] = defaultdict(list)
        """The user's own files that have such dialogues, and their ids."""
        self.reviews: list[Review] = []
        self.blocks: list[Review] = []
        self.unread_transcripts = [path for path in settings.transcripts if not path.exists()]

    def find_customer(self, subject: DataSubject, seller: str | None, sources: Sequence[Path]) -> None:
        stored = self.erasure.conversations_of(subject)
        tracked = self.trackers.conversations_of(subject, stored) if self.trackers else {}
        sellers = {**tracked, **self.erasure.sellers({*stored, *tracked})}
        self.conversations = {name for name, own in sellers.items() if seller in (None, own or self._default)}
        self.conversations |= stored if seller is None else set()
        self.tracked = self.conversations & tracked.keys()

        entries = self.history.entries()
        at_desk = self.erasure.desk_dialogues(self.conversations)
        found = {(one.seller or self._default, one.id) for one in entries if one.id in at_desk}
        found.update(self.history.about(subject))
        for file, owner, key in self._in_files(subject, sources):
            # A source that names no seller may have been added for any, with `history add --seller`.
            owners = {owner} if owner else {one.seller or self._default for one in entries if one.id == key}
            found.update((own, key) for own in owners)
            if seller is None or seller in owners:
                self.files[file].append(key)
        forgotten = {(one.seller, one.id) for one in entries if one.dialogue is None}
        self.dialogues = {
            (own, key)
            for own, key in found
            if seller in (None, own) and forgotten.isdisjoint({(own, key), (None, key)})
        }
        self._find_reviews(subject, seller)

    def find_quiet(self, since: float) -> None:
        self.tracked = self.trackers.quiet(since) if self.trackers else set()
        self.conversations = self.erasure.quiet(since)

    def check_seller(self, seller: str) -> None:
        if self._assistant and seller not in (known := {*self._assistant.sellers, *self._settings.sellers}):
            raise PrecedentError(f'There is no seller "{seller}". The sellers are: {", ".join(sorted(known)[:20])}.')

    @cached_property
    def caches(self) -> list[Path]:
        return cached_folders() if self.dialogues or self.files else []

    def erase(self) -> None:
        """Each step comes before the one that removes the way to find it, so that a second run finishes the first."""
        for review in self.reviews:
            Reviews(self.database).erase(review)
        Feedback(self.database).forget({key for _, key in self.dialogues})
        for owner, ids in ids_by_seller(self.dialogues).items():
            self.history.forget(ids, owner)
        self.erasure.erase(self.conversations)
        self.database.scour()
        if self.trackers:
            self.trackers.delete(self.tracked)
            self.trackers.scour()
        for folder in self.caches:
            try:
                shutil.rmtree(folder)
            except OSError as error:
                raise PrecedentError(f"{folder} cannot be deleted: {error.strerror}. All else is erased.") from None

    def _in_files(self, subject: DataSubject, sources: Sequence[Path]) -> Iterator[tuple[Path, str | None, str]]:
        present = [path for path in self._settings.transcripts if path.exists()]
        for file in transcript_files(present):
            for dialogue in filter(subject.is_in_dialogue, read_dialogues(file)):
                yield file, dialogue.seller or self._default, dialogue.id
        for file in sources:
            for dialogue in filter(subject.is_in_dialogue, import_dialogues([file], ids_by_seller=True)):
                yield file, dialogue.seller, dialogue.id

    def _find_reviews(self, subject: DataSubject, seller: str | None) -> None:
        """Those that name the customer, or are of a reply that nobody else was given. A block has to stay."""
        for review in Reviews(self.database).all(ended=True):
            if seller in (None, review.seller) and (
                subject.is_in(review.template, review.wording)
                or (review.seller, reply_id(review.template)) in self._own_replies
            ):
                (self.blocks if review.verdict == "blocked" and not review.ended else self.reviews).append(review)

    @cached_property
    def _own_replies(self) -> set[tuple[str, str]]:
        theirs: set[tuple[str, str]] = set()
        others: set[tuple[str, str]] = set()
        for seller in {owner for owner, _ in self.dialogues}:
            for precedent in self._assistant.selector.precedents(seller) if self._assistant else ():
                among = theirs if (seller, precedent.dialogue) in self.dialogues else others
                among.add((seller, reply_id(precedent.template)))
        return theirs - others
