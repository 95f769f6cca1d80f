"""What each call does, by the call schema and by what agents have said straight after it. Its name says nothing."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from rasa_precedent.core.call_schema import CallSchema
from rasa_precedent.guards.claim_examples import ANY, CHECK
from rasa_precedent.guards.claim_reader import ClaimReader
from rasa_precedent.guards.dialogue_records import DialogueRecord
from rasa_precedent.text.content_words import content_words

SAMPLE = 60
"""How many of a call's latest uses are read."""
NOW_AND_THEN, MOSTLY = 0.2, 0.75


@dataclass
class _Reports:
    """What followed one call where it succeeded."""

    uses: int = 0
    done: int = 0
    """After how many of them something was said to be done."""
    acts: Counter[str] = field(default_factory=Counter)
    words: set[str] = field(default_factory=set)


class KnownCalls:
    """The schema takes a call that the settings do not list for a deed.

    That is safe for running it, but would let a look-up back "all done". So here only a `listed` call's `deed` counts,
    and any other is a look-up unless agents mostly go on to say that something was done. Sellers share a backend, so
    the `history` is that of them all.
    """

    def __init__(self, reader: ClaimReader, history: Callable[[], Iterable[DialogueRecord]]) -> None:
        self.reader = reader
        reader.is_lookup = self.is_listed_lookup
        self._history = history
        self.follow_schema({}, ())

    def follow_schema(self, schema: Mapping[str, CallSchema], listed: Collection[str]) -> None:
        self._deeds = {name: call.deed for name, call in schema.items() if name in listed}
        self._subjects = {name: tuple(call.subject or ()) for name, call in schema.items()}

    def read_again(self) -> None:
        """After a change to the history."""
        vars(self).pop("_reports", None)

    def is_listed_lookup(self, name: str) -> bool:
        return not self._deeds.get(name, True)

    def is_lookup(self, name: str) -> bool:
        if name in self._deeds:
            return not self._deeds[name]
        return 2 * self._reports[name].done < self._reports[name].uses

    def subject(self, name: str) -> tuple[str, ...]:
        """The arguments that name what it acts on, if they are known."""
        return self._subjects.get(name, ())

    def does(self, name: str, act: str) -> bool:
        """A call that runs at once, such as one that sends a link, still does what is nearly always said of it."""
        if act in (CHECK, ANY):
            return act == CHECK or not self.is_lookup(name)
        reports = self._reports[name]
        if self.is_lookup(name):
            return reports.acts[act] >= max(2, MOSTLY * reports.uses)
        return reports.acts[act] >= max(1, NOW_AND_THEN * reports.done)

    def familiarity(self, name: str, text: str) -> int:
        """How many of a text's words have been said in reports of that call."""
        return len(self._reports[name].words.intersection(content_words(text)))

    @cached_property
    def _reports(self) -> Mapping[str, _Reports]:
        found: dict[str, _Reports] = defaultdict(_Reports)
        for record in reversed([record for record in self._history() if record.calls]):
            after: dict[int, list[str]] = defaultdict(list)
            for said in record.replies:
                if said.direct and said.call is not None and record.calls[said.call].ending != "failed":
                    after[said.call].append(said.template)
            for number, templates in after.items():
                if (reports := found[record.calls[number].name]).uses < SAMPLE:
                    claims = [claim for template in templates for claim in self.reader.claims(template)]
                    acts = {claim.act for claim in claims if claim.kind in ("done", "unread")} - {CHECK}
                    reports.uses += 1
                    reports.done += bool(acts)
                    reports.acts.update(acts)
                    reports.words.update(content_words(" ".join(templates)) if acts else ())
        return found
