"""What a conversation has told so far, and what one turn holds."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import takewhile
from operator import is_not
from typing import Literal, NamedTuple

from rasa_precedent.core.call_schema import CallSchema
from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.lang import language_of
from rasa_precedent.lang.name_rules import NameContext
from rasa_precedent.privacy.call_tables import CallTable
from rasa_precedent.privacy.fields import is_placeholder, name_parts
from rasa_precedent.privacy.judge import general_words
from rasa_precedent.privacy.language_data import cue, cues
from rasa_precedent.privacy.lexicon import lexicon
from rasa_precedent.privacy.names import find_names
from rasa_precedent.privacy.profile import Profile, Scope
from rasa_precedent.privacy.quotes import Quote, QuoteCandidate
from rasa_precedent.privacy.scorers import WordingScorer
from rasa_precedent.privacy.spans import Edit, Found, Span, blanked
from rasa_precedent.text.tokens import UNSPACED

_MAX_VALUES = 400
_LONGEST_SHORT_TITLE = 4
IDENTITY_KINDS = ("email", "phone", "address", "card", "id")
SPAN_KINDS = {"link": "id", "number": "id", "time": "date"}


class PersonalValue(NamedTuple):
    """A value that came up, and who had it first. The seller's own are kept too, so that they are known again."""

    kind: str
    label: str
    text: str
    source: Literal["customer", "call", "agent", "seller"]


@dataclass
class Disclosures:
    """What a conversation has told so far. Its containers are replaced, never changed, so a shallow copy is safe."""

    scope: Scope
    values: Mapping[str, PersonalValue] = field(default_factory=dict)
    latest: Mapping[str, str] = field(default_factory=dict)
    """What each typed slot is filled with now."""
    names: Mapping[str, str] = field(default_factory=dict)
    """Each word of a name, and whose it is: the customer's, the agent's or another person's."""
    records: tuple[CallTable, ...] = ()
    asked: frozenset[str] = frozenset()
    secrets: frozenset[str] = frozenset()
    """The words of the messages that gave or were asked for a password."""
    identified: bool = False
    answered: bool = False

    @property
    def identity(self) -> frozenset[str]:
        """The customer's names, and the details that they gave."""
        return frozenset(
            key
            for key, value in self.values.items()
            if (value.kind == "name" and value.label == "customer")
            or (value.source == "customer" and value.kind in IDENTITY_KINDS and value.label != "flight")
        ) | {self.latest.get("full_name", "").lower()} - {""}

    def note(self, key: str, value: PersonalValue) -> None:
        if key not in self.values:
            kept = (
                self.values if len(self.values) < _MAX_VALUES else dict(list(self.values.items())[_MAX_VALUES // 2 :])
            )
            self.values = {**kept, key: value}

    def note_name(self, written: str, whose: str) -> None:
        parts = [part for part in name_parts(written.lower()) if self.names.get(part) in (None, "person", "maybe")]
        if parts and len(self.names) < _MAX_VALUES:
            self.names = {**self.names, **dict.fromkeys(parts, whose)}
        self.note(written.lower(), PersonalValue("name", whose, written, "customer"))

    def name_customer(self, written: str) -> None:
        self.note_name(written, "customer")
        parts = written.split()
        if not all(part.replace("-", "").replace("'", "").replace("’", "").strip(".").isalpha() for part in parts):
            return
        parts = [part.title() if part.islower() or part.isupper() else part for part in parts]
        if len(written) == 1 or (
            len(parts) == 1 and parts[0].lower() in self.latest.get("full_name", "").lower().split()
        ):
            return
        titled = parts[0].lower().strip(".") in cues.titles
        whole = " ".join(parts)
        self.latest = {**self.latest, "name": whole if titled else parts[0]}
        if len(parts) > 1 + titled or UNSPACED.match(written):
            self.latest = {**self.latest, "full_name": whole}

    def live_records(self) -> list[CallTable]:
        """The latest call of each name, latest first, but none that was about another order than the current one."""
        live: dict[str, CallTable] = {}
        for record in self.records:
            if all(self.latest.get(slot, key).lower() == key for slot, key in record.subject.items()):
                live.setdefault(record.name, record)
        return list(live.values())

    def current_records(self) -> list[CallTable]:
        """The live ones, each without its status if a later deed has changed what it was about.

        Only filling reads this, so that a call's mode changes no template, and retrains nothing.
        """
        current = []
        for record in self.live_records():
            later = takewhile(partial(is_not, record), self.records)
            ids = set(record.subject.values())
            stale = ids and any(other.is_deed and other.ok and set(other.subject.values()) == ids for other in later)
            current.append(record.without_status() if stale else record)
        return current


@dataclass
class TurnScan:
    """What one turn holds."""

    masked: str = ""
    edits: list[Edit] = field(default_factory=list)
    personal: list[Found] = field(default_factory=list)
    """Its personal values. For a call, their places are within the cells that `cells` names, one for each."""
    cells: list[str] = field(default_factory=list)
    said: list[tuple[Found, str]] = field(default_factory=list)
    """A reply's values that may be the seller's: volunteered, given to a known customer, or echoed."""
    candidates: list[QuoteCandidate] = field(default_factory=list)
    quotes: list[Quote] = field(default_factory=list)
    records: list[CallTable] = field(default_factory=list)

    def spans(self) -> tuple[Span, ...]:
        found = [] if self.cells else sorted(self.personal)
        return tuple(Span(value.start, value.end, SPAN_KINDS.get(value.kind, value.kind)) for value in found)


def opening(
    profile: Profile, schema: Mapping[str, CallSchema], dialogue: Dialogue, wording: WordingScorer | None = None
) -> Disclosures:
    """The state before the first turn."""
    own = {word for name in (dialogue.seller, dialogue.product) for word in re.split(r"[\W_]+", (name or "").lower())}
    facts, public = profile.facts.get(dialogue.seller or "", set()), _Both(profile.public, own)
    state = Disclosures(Scope(profile, schema, facts, public, lambda: wording or WordingScorer.fitted()))
    if dialogue.customer_name and dialogue.customer_name.strip() and not is_placeholder(dialogue.customer_name):
        state.name_customer(dialogue.customer_name.strip())
    agent = (dialogue.agent_name or "").lower()
    role = cue("names.header_role").match(agent)
    for part in name_parts(agent[role.end() :] if role else agent):
        if part not in own and (part in lexicon().given or not lexicon().is_common(part, 1_000)):
            state.note_name(part, "agent")
    return state


@dataclass(frozen=True)
class _Both:
    first: set[str]
    second: set[str]

    def __contains__(self, phrase: object) -> bool:
        return phrase in self.first or phrase in self.second


def names_in(
    state: Disclosures, text: str, values: list[Found], *, by_agent: bool, name_asked: bool = False
) -> list[Found]:
    rest = blanked(text, (value[:2] for value in values)) if values else text
    names = find_names(rest, NameContext(by_agent, state.names, state.scope.public, name_asked))
    if names and language_of(rest) not in (None, "en"):
        return [name for name in names if _is_name_abroad(name, state)]
    return names


def _is_name_abroad(name: Found, state: Disclosures) -> bool:
    """The dictionary is English, so in another language a word's absence from it is no sign of a name."""
    first, *others = name.key.split() or [""]
    if UNSPACED.search(first) or name.label in ("self", "greeted", "signature") or first in state.names:
        return True
    if first.rstrip(".") in cues.titles:
        return bool(others) and not (first.endswith(".") and len(first) > _LONGEST_SHORT_TITLE)
    return first in lexicon().given and first not in general_words()


def slot_of(value: Found) -> str:
    return f"id:{value.label}" if value.kind == "id" and value.label else value.kind
