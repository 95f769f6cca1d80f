"""Reading one turn: what in it is personal, and what it adds to the memory of the conversation."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from rasa_precedent.privacy import ownership, quotes
from rasa_precedent.privacy.chinese import HAN, find_chinese_names
from rasa_precedent.privacy.fields import by_field_name, is_placeholder, name_parts
from rasa_precedent.privacy.labels import IDENTIFYING, asked_for
from rasa_precedent.privacy.lexicon import lexicon
from rasa_precedent.privacy.names import TITLES, Setting, find_names
from rasa_precedent.privacy.patterns import find_values, shape
from rasa_precedent.privacy.profile import Profile
from rasa_precedent.privacy.quotes import Candidate, Quote
from rasa_precedent.privacy.records import MAX_CELLS, Record
from rasa_precedent.privacy.spans import Edit, Found, Span, blanked, with_slots
from rasa_precedent.privacy.wording import without_address, without_agent
from rasa_precedent.transcripts.dialogue import Dialogue, Turn

_MAX_VALUES = 400
_MAX_RECORDS = 8
_ORDINALS = re.compile(r"\b(first|second|third|fourth|fifth|last) (?:one|option|of)\b|第([一二三四五])[个家款]")
_CHANGES_NOTHING = re.compile(r"find|get|check|track|look|search|list|status|show|fetch|query|verify|valid", re.I)
_SPAN_KINDS = {"link": "id", "number": "id", "time": "date"}


class Value(NamedTuple):
    """A value that came up, and who had it first. The seller's own are kept too, so that they are known again."""

    kind: str
    label: str
    text: str
    source: Literal["customer", "call", "agent", "seller"]


class Scope(NamedTuple):
    """What holds for a whole conversation."""

    profile: Profile
    facts: frozenset[str] | set[str]
    public: frozenset[str] | set[str]


@dataclass
class State:
    """What a conversation has told so far. Reading a turn changes a copy, and replaces the containers that it alters."""

    scope: Scope
    values: Mapping[str, Value] = field(default_factory=dict)
    latest: Mapping[str, str] = field(default_factory=dict)
    """What each typed slot is filled with now."""
    names: Mapping[str, str] = field(default_factory=dict)
    """Each word of a name, and whose it is: the customer's, the agent's or another person's."""
    records: tuple[Record, ...] = ()
    asked: frozenset[str] = frozenset()
    identified: bool = False
    answered: bool = False

    def note(self, key: str, value: Value) -> None:
        if key not in self.values:
            kept = (
                self.values if len(self.values) < _MAX_VALUES else dict(list(self.values.items())[_MAX_VALUES // 2 :])
            )
            self.values = {**kept, key: value}

    def note_name(self, written: str, whose: str) -> None:
        parts = [part for part in name_parts(written.lower()) if self.names.get(part) in (None, "person", "maybe")]
        if parts and len(self.names) < _MAX_VALUES:
            self.names = {**self.names, **dict.fromkeys(parts, whose)}
        self.note(written.lower(), Value("name", whose, written, "customer"))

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
        titled = parts[0].lower().strip(".") in TITLES
        whole = " ".join(parts)
        self.latest = {**self.latest, "name": whole if titled else parts[0]}
        if len(parts) > 1 + titled or HAN.match(written):
            self.latest = {**self.latest, "full_name": whole}

    def live_records(self) -> list[Record]:
        """The latest call of each name, latest first, but none that was about another order than the current one."""
        live: dict[str, Record] = {}
        for record in self.records:
            if all(self.latest.get(f"id:{label}", key).lower() == key for label, key in record.subject.items()):
                live.setdefault(record.name, record)
        return list(live.values())


@dataclass
class Reading:
    """What one turn holds."""

    masked: str = ""
    edits: list[Edit] = field(default_factory=list)
    personal: list[Found] = field(default_factory=list)
    """Its personal values. For a call, their places are within the cells that `cells` names, one for each."""
    cells: list[str] = field(default_factory=list)
    said: list[tuple[Found, str]] = field(default_factory=list)
    """A reply's values that may be the seller's: volunteered, given to a known customer, or echoed."""
    candidates: list[Candidate] = field(default_factory=list)
    quotes: list[Quote] = field(default_factory=list)
    records: list[Record] = field(default_factory=list)

    def spans(self) -> tuple[Span, ...]:
        found = [] if self.cells else sorted(self.personal)
        return tuple(Span(value.start, value.end, _SPAN_KINDS.get(value.kind, value.kind)) for value in found)


def opening(profile: Profile, dialogue: Dialogue) -> State:
    """The state before the first turn."""
    own = {word for name in (dialogue.seller, dialogue.product) for word in re.split(r"[\W_]+", (name or "").lower())}
    state = State(Scope(profile, profile.facts.get(dialogue.seller or "", frozenset()), _Both(profile.public, own)))
    if dialogue.customer_name and dialogue.customer_name.strip() and not is_placeholder(dialogue.customer_name):
        state.name_customer(dialogue.customer_name.strip())
    agent = (dialogue.agent_name or "").lower()
    for part in name_parts(agent.removeprefix("客服")):
        if part not in own and (part in lexicon().given or not lexicon().is_common(part, 1_000)):
            state.note_name(part, "agent")
    return state


class _Both(NamedTuple):
    first: set[str]
    second: set[str]

    def __contains__(self, phrase: object) -> bool:
        return phrase in self.first or phrase in self.second


def read(state: State, turn: Turn) -> Reading:
    """Reads a turn into the state."""
    if turn.role == "api":
        return _read_call(state, turn)
    return _read_reply(state, turn.text) if turn.role == "agent" else _read_message(state, turn.text)


def _names_in(state: State, text: str, values: list[Found], *, by_agent: bool, name_asked: bool = False) -> list[Found]:
    setting = Setting(by_agent, state.names, state.scope.public, name_asked)
    rest = blanked(text, (value[:2] for value in values)) if values else text
    names = find_names(rest, setting)
    return names + find_chinese_names(rest, setting) if HAN.search(rest) else names


def _slot(value: Found) -> str:
    return f"id:{value.label}" if value.kind == "id" and value.label else value.kind


def _read_message(state: State, text: str) -> Reading:
    reading = Reading()
    values = find_values(text)
    names = _names_in(state, text, values, by_agent=False, name_asked="name" in state.asked)
    for value in values or ([] if names else _bare_answer(state, text)):
        known = state.values.get(value.key)
        sellers = value.key in state.scope.facts or (known and known.source == "seller")
        if sellers and value.kind != "amount" and value.label not in IDENTIFYING:
            continue
        value = _labelled(state, value)
        state.note(value.key, Value(value.kind, value.label, text[value.start : value.end], "customer"))
        state.latest = {**state.latest, _slot(value): text[value.start : value.end]}
        state.identified |= value.kind in ("email", "phone", "address", "card", "id") and value.label != "flight"
        if value.kind not in ("time", "number") and (value.kind != "link" or re.search(r"[\d?]", value.key)):
            reading.personal.append(value)
    for name in names:
        if name.label == "self" and state.names.get(name.key) != "agent":
            state.name_customer(text[name.start : name.end])
            state.identified, state.asked = True, state.asked - {"name"}
        else:
            state.note_name(text[name.start : name.end], "person")
    reading.personal += names
    reading.edits = [Edit(*span) for span in reading.spans()]
    reading.masked = with_slots(text, reading.edits)
    state.answered = True
    if any(record.offered for record in state.records):
        _follow_choice(state, quotes.folded(text))
    return reading


def _bare_answer(state: State, text: str) -> list[Found]:
    """A username or password sent alone, after the agent asked for it."""
    word = text.strip().rstrip(".")
    label = next((label for label in ("username", "password") if label in state.asked), "")
    if not label or not re.fullmatch(r"[!-~]{4,40}", word) or lexicon().is_word(word.lower().strip("!?,")):
        return []
    return [Found(text.index(word), text.index(word) + len(word), "id", word.lower(), label)]


def _labelled(state: State, value: Found) -> Found:
    """A bare id or number, with the label that it had before, that was asked for, or that its shape usually has."""
    known, asked = state.values.get(value.key), state.asked - {"name"}
    if value.kind == "phone" and "-" not in value.key and len(value.key) < 10 and asked and "phone" not in asked:
        return value
    if value.label or value.kind not in ("id", "number"):
        return value
    if known and known.kind == "id" and known.label:
        return value._replace(kind="id", label=known.label)
    usual = state.scope.profile.labels
    if len(asked) == 1 and (value.kind == "id" or value.key.isdigit()):
        return value._replace(kind="id", label=next(iter(asked)))
    if value.kind == "number":
        return value._replace(kind="id") if len(value.key) == 4 and value.key.isdigit() else value
    return value._replace(label=usual.get(shape(value.key), usual.get("", "")))


def _follow_choice(state: State, lower: str) -> None:
    """Moves to the row that the customer picks, by its place or by a value that no other row has."""
    record = next(record for record in state.records if record.offered)
    rows: dict[tuple[int, int], set[int]] = {}
    for start, end, cell, _, _ in quotes.candidates(lower, [record]):
        if cell.row is not None and end - start > 2:
            rows.setdefault((start, end), set()).add(cell.row)
    picked = [row for found in rows.values() for row in found if len(found) == 1]
    if ordinal := _ORDINALS.search(lower):
        place = (
            "一二三四五".find(ordinal[2])
            if ordinal[2]
            else ("first", "second", "third", "fourth", "fifth", "last").index(ordinal[1])
        )
        picked += record.offered[-1:] if place == 5 else record.offered[place : place + 1]
    if picked:
        state.records = tuple(replace(other, focus=picked[-1]) if other is record else other for other in state.records)


def _read_call(state: State, turn: Turn) -> Reading:
    record, reading = Record.of(turn), Reading()
    mentioned = {key for key, value in state.values.items() if value.kind == "id" and value.source == "customer"}
    for index, cell in enumerate(reversed(record.cells)):
        whole = by_field_name(cell)
        found = [whole] if whole else [] if cell.number and len(cell.text) < 5 else find_values(cell.text)
        if not whole and cell.number is None:
            found += [name for name in _names_in(state, cell.text, found, by_agent=True) if _names_someone(name)]
        for value in found:
            if value.kind in ("time", "number") or (value.kind == "link" and not re.search(r"\d", value.key)):
                continue
            reading.personal.append(value)
            reading.cells.append(cell.text)
            if index < MAX_CELLS:
                _note_from_call(
                    state, value, cell.text[value.start : value.end], current=cell.is_argument and bool(whole)
                )
        if cell.row is not None and cell.text.lower() in mentioned and not cell.is_argument and record.focus is None:
            record = replace(record, focus=cell.row)
    earlier = state.records[: _MAX_RECORDS - 1]
    if record.ok and record.subject and not _CHANGES_NOTHING.search(record.name):
        earlier = tuple(_without_status(other) if other.subject == record.subject else other for other in earlier)
    state.records, state.identified = (record, *earlier), True
    reading.records = [record]
    return reading


def _names_someone(name: Found) -> bool:
    """In a call's own text, a capitalised word is more often a product than a form of address."""
    return name.label in ("person", "self") or (" " in name.key and lexicon().is_name(name.key.split()[0]))


def _without_status(record: Record) -> Record:
    """An earlier look at something that a later call has changed."""
    return replace(record, by_place={place: cell for place, cell in record.by_place.items() if not cell.is_status})


def _note_from_call(state: State, value: Found, written: str, *, current: bool) -> None:
    if value.kind == "name":
        if value.label == "customer" and written.lower() != state.latest.get("full_name", "").lower():
            state.name_customer(written)
        state.note_name(written, "person")
        return
    known = state.values.get(value.key)
    if known and current and (known.kind, known.label) != (value.kind, value.label):
        state.values = {**state.values, value.key: known._replace(kind=value.kind, label=value.label)}
    state.note(value.key, Value(value.kind, value.label, written, "call"))
    if current and value.kind != "amount":
        as_typed = known.text if known and known.text.lower() == written.lower() else written
        stale = {slot for slot, text in state.latest.items() if slot.startswith("id") and text.lower() == value.key}
        state.latest = {slot: text for slot, text in state.latest.items() if slot not in stale} | {
            _slot(value): as_typed
        }


def _read_reply(state: State, text: str) -> Reading:
    reading = Reading(records=state.live_records())
    values = find_values(text)
    names = _names_in(state, text, values, by_agent=True)
    if reading.records:
        reading.candidates = quotes.candidates(quotes.folded(text), reading.records)
        _quote(state, text, reading, values, names)
    taken = {place for edit in reading.edits for place in range(edit.start, edit.end)}
    for value in values + names:
        if taken.isdisjoint(range(value.start, value.end)):
            slot = _name_slot(state, text, value) if value.kind == "name" else _value_slot(state, text, value, reading)
            if slot:
                reading.edits.append(Edit(value.start, value.end, slot))
                reading.personal.append(value)
        elif value.kind not in ("time", "number") and value.key in state.values:
            reading.personal.append(value)
    reading.masked = template_of(text, reading.edits)
    state.asked = asked_for(text) | (frozenset() if state.answered else state.asked)
    state.answered = False
    return reading


def template_of(text: str, edits: list[Edit]) -> str:
    template = with_slots(text, edits)
    return without_agent(template) if "⟦agent⟧" in template else template


def _quote(state: State, text: str, reading: Reading, values: list[Found], names: list[Found]) -> None:
    """Adds slots for what the reply takes from calls, but not for a part of a longer value, nor the customer's own."""
    own = [name for name in names if state.names.get(next(name_parts(name.key), "")) == "customer"]
    own += [value for value in values if _typed_slot(state, text, value)]

    def stands(start: int, end: int) -> bool:
        if any(value.start <= start and end <= value.end for value in own):
            return False
        cut = (value for value in values + names if value.start < end and start < value.end)
        return all(start <= value.start and value.end <= end for value in cut)

    standing = [candidate for candidate in reading.candidates if stands(candidate.start, candidate.end)]
    reading.quotes = quotes.choose(text, standing, reading.candidates, state.scope.profile)
    reading.edits, spoken = quotes.with_rows(text, reading.quotes, standing, reading.records)
    moved = {id(reading.records[age]): reading.records[age].after_offering(rows) for age, rows in spoken.items()}
    if moved:
        state.records = tuple(moved.get(id(record), record) for record in state.records)


def _typed_slot(state: State, text: str, value: Found) -> str:
    """The slot that would be filled with this very value, for the kinds that may be said back to a customer."""
    known = state.values.get(value.key)
    if not known or known.source not in ("customer", "call") or known.kind not in ("id", "email", "phone", "address"):
        return ""
    slot = _slot(value._replace(kind=known.kind, label=known.label))
    current = state.latest.get(slot, "").lower() in (known.text.lower(), text[value.start : value.end].lower())
    if not current or known.label == "password":
        return ""
    return f"id:{value.label}" if slot == "id" and value.label in IDENTIFYING else slot


def _value_slot(state: State, text: str, value: Found, reading: Reading) -> str:
    """The slot for a value in a reply, or nothing if it is the seller's."""
    known = state.values.get(value.key)
    echoed = bool(known and known.source in ("customer", "call"))
    owner = ownership.owner_by_form(text, value, identified=state.identified, echoed=echoed)
    if _holds_personal(state, value):
        owner = "customer"
    elif owner is None and known and known.source != "customer" and known.source != "call":
        owner = "seller" if known.source == "seller" else None
    if owner != "customer":
        volunteered = owner == "seller" or not (state.identified or known)
        reading.said.append((value, "volunteered" if volunteered else "echoed" if echoed else "given"))
        theirs = echoed and known is not None and known.label in IDENTIFYING
        if volunteered or (value.key in state.scope.facts and not theirs):
            state.note(value.key, Value(value.kind, value.label, text[value.start : value.end], "seller"))
            return ""
    state.note(value.key, Value(value.kind, value.label, text[value.start : value.end], "agent"))
    if slot := _typed_slot(state, text, value):
        return slot
    said_last = echoed and state.latest.get(value.kind, "").lower() == text[value.start : value.end].lower()
    if value.kind in ("date", "time") and said_last and ownership.confirms(text, value):
        return value.kind
    return f"private:{_SPAN_KINDS.get(value.kind, value.kind)}"


def _holds_personal(state: State, value: Found) -> bool:
    """Whether a link, an address or a code is made from the customer's name or from one of their values."""
    if value.kind not in ("link", "email", "id"):
        return False
    own = value.key.partition("@")[0] if value.kind == "email" else value.key
    if any(len(part) > 3 and whose == "customer" and part in own for part, whose in state.names.items()):
        return True
    return value.kind == "link" and any(
        len(key) > 3 and known.kind in ("id", "email", "phone") and known.source != "seller" and key in own
        for key, known in state.values.items()
    )


def _name_slot(state: State, text: str, name: Found) -> str:
    written = text[name.start : name.end]
    parts = list(name_parts(name.key))
    whose = next((state.names[part] for part in parts if part in state.names), None)
    if whose is None and HAN.match(written) and state.latest.get("full_name", " ")[0] == written[0]:
        whose = "customer"
    if name.label == "self" and whose != "customer" or (whose == "agent" and name.label != "greeted"):
        state.note_name(written, "agent")
        return "agent"
    if whose == "customer":
        whole = name.key == state.latest.get("full_name", "").lower() and (len(parts) > 1 or HAN.match(written))
        frame = f"{text[max(0, name.start - 24) : name.start]}⟦name⟧{text[name.end : name.end + 24]}."
        return "full_name" if whole and without_address(frame) is None else "name"
    if name.label == "greeted" or (name.label == "addressed" and whose is None):
        if "name" not in state.latest and re.search(r"\w", written):
            state.name_customer(written)
        state.note_name(written, "customer")
        return "name"
    state.note_name(written, "person")
    return "private:name"
