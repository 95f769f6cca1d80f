"""Turning a reply into a template."""

import re

from rasa_precedent.privacy import ownership, quotes
from rasa_precedent.privacy.call_tables import SECRETS, Cell
from rasa_precedent.privacy.disclosures import SPAN_KINDS, Disclosures, PersonalValue, TurnScan, names_in, slot_of
from rasa_precedent.privacy.fields import name_parts
from rasa_precedent.privacy.labels import IDENTIFYING, asked_for
from rasa_precedent.privacy.language_data import INDEFINITE, cue, source
from rasa_precedent.privacy.lexicon import lexicon
from rasa_precedent.privacy.name_removal import without_address, without_agent
from rasa_precedent.privacy.patterns import find_values
from rasa_precedent.privacy.spans import Edit, Found, with_slots
from rasa_precedent.text.tokens import UNSPACED, folded

_CLOSES_CLAUSE = re.compile(r" ?(?:[.,;!?]|\Z)")
_OF_ANOTHER = cue("names.of_another")
_OPENS_REPLY = re.compile(rf"(?:@\w+ ){{0,4}}{source('names.opens_reply')}?", re.IGNORECASE)


def read_reply(state: Disclosures, text: str) -> TurnScan:
    reading = TurnScan(records=state.live_records())
    values = find_values(text)
    names = names_in(state, text, values, by_agent=True)
    if reading.records:
        reading.candidates = quotes.candidates(folded(text), reading.records)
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
    for plain, before_vowel, _ in INDEFINITE:
        template = template.replace(f" {before_vowel} ⟦result:", f" {plain} ⟦result:")
    return without_agent(template) if "⟦agent⟧" in template or "⟦signature⟧" in template else template


def _quote(state: Disclosures, text: str, reading: TurnScan, values: list[Found], names: list[Found]) -> None:
    """Adds slots for what the reply takes from calls, but not for a part of a longer value, nor the customer's own."""
    own = [name for name in names if name.label in ("greeted", "addressed") and name.key in state.names]
    own += [value for value in values if _typed_slot(state, text, value) not in ("", "id", "id:seat")]

    def stands(start: int, end: int, cell: Cell) -> bool:
        if cell.kind == ("name", "customer") or (cell.is_argument and cell.kind in SECRETS):
            return False
        if any(value.start <= start and end <= value.end for value in own):
            return False
        cut = (value for value in values + names if value.start < end and start < value.end)
        return all(start <= value.start and value.end <= end for value in cut)

    standing = [candidate for candidate in reading.candidates if stands(candidate.start, candidate.end, candidate.cell)]
    reading.quotes = [
        quote._replace(pinned=False)
        if any(quote.start <= value.start < quote.end for value in values + names)
        else quote
        for quote in quotes.choose(text, standing, reading.candidates, state.scope.profile)
    ]  # A pin would keep the value in the template.
    reading.edits, spoken = quotes.with_rows(text, reading.quotes, standing, reading.records)
    moved = {id(reading.records[age]): reading.records[age].after_offering(rows) for age, rows in spoken.items()}
    if moved:
        state.records = tuple(moved.get(id(record), record) for record in state.records)


def _typed_slot(state: Disclosures, text: str, value: Found) -> str:
    """The slot that would be filled with this very value, for the kinds that may be said back to a customer."""
    known = state.values.get(value.key)
    if not known or known.source not in ("customer", "call") or known.kind not in ("id", "email", "phone", "address"):
        return ""
    slot = slot_of(value._replace(kind=known.kind, label=known.label))
    current = state.latest.get(slot, "").lower() in (known.text.lower(), text[value.start : value.end].lower())
    if not current or known.label == "password":
        return ""
    return f"id:{value.label}" if slot == "id" and value.label in IDENTIFYING else slot


def _value_slot(state: Disclosures, text: str, value: Found, reading: TurnScan) -> str:
    """The slot for a value in a reply, or nothing if it is the seller's."""
    if value.key.startswith("@") and _OPENS_REPLY.fullmatch(text, 0, value.start):
        return "name"
    known = state.values.get(value.key)
    echoed = bool(known and known.source in ("customer", "call"))
    owner = ownership.owner_of(text, value, state.scope.wording(), echoed=echoed)
    if _holds_personal(state, value):
        owner = "customer"
    elif owner is None and known and known.source == "seller":
        owner = "seller"
    if owner != "customer":
        volunteered = owner == "seller" or not (owner or state.identified or known)
        reading.said.append((value, "volunteered" if volunteered else "echoed" if echoed else "given"))
        theirs = echoed and known is not None and known.label in IDENTIFYING
        if volunteered or (value.key in state.scope.facts and not theirs):
            state.note(value.key, PersonalValue(value.kind, value.label, text[value.start : value.end], "seller"))
            return ""
    state.note(value.key, PersonalValue(value.kind, value.label, text[value.start : value.end], "agent"))
    if slot := _typed_slot(state, text, value):
        return slot
    said_last = echoed and state.latest.get(value.kind, "").lower() == text[value.start : value.end].lower()
    if value.kind in ("date", "time") and said_last and ownership.confirms(text, value, state.scope.wording()):
        return value.kind
    return f"private:{SPAN_KINDS.get(value.kind, value.kind)}"


def _holds_personal(state: Disclosures, value: Found) -> bool:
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


def _name_slot(state: Disclosures, text: str, name: Found) -> str:
    if name.label == "signature":
        return name.label
    written = text[name.start : name.end]
    parts = list(name_parts(name.key))
    frame = f"{text[max(0, name.start - 24) : name.start]}⟦name⟧{text[name.end : name.end + 24]}."
    whose = next((state.names[part] for part in parts if part in state.names), None)
    if whose is None and UNSPACED.match(written) and state.latest.get("full_name", " ")[0] == written[0]:
        whose = "customer"
    if (name.label == "self" and whose != "customer") or (whose == "agent" and name.label != "greeted"):
        state.note_name(written, "agent")
        return "agent"
    if whose == "customer" and not cue("names.doctor").match(name.key):
        whole = name.key == state.latest.get("full_name", "").lower() and (len(parts) > 1 or UNSPACED.match(written))
        return "full_name" if whole and without_address(frame) is None else "name"
    if name.label == "greeted" or (name.label == "addressed" and whose is None):
        if whose != "agent" and "name" not in state.latest and re.search(r"\w", written):
            state.name_customer(written)
        state.note_name(written, "customer")
        return "name"
    if (
        name.label == "maybe"
        and not (len(parts) > 1 and parts[0] in lexicon().given and not lexicon().is_common(parts[-1], 300))
        and not whose
        and ownership.leaning(text, name, state.scope.wording()) > ownership.SURELY_SHOP
    ):
        return ""
    state.note_name(written, "person")
    closes = _CLOSES_CLAUSE.match(text, name.end) and not _OF_ANOTHER.search(
        text, max(0, name.start - 200), name.end + 200
    )
    likely = (
        name.label == "addressed"
        or cue("names.plain_title").match(name.key)
        or (not whose and name.key in lexicon().given)
    )
    return "name" if likely and closes and without_address(frame) else "private:name"
