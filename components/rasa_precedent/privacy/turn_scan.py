"""Reading one turn: what in it is personal, and what it adds to the state of the conversation."""

import re
from dataclasses import replace
from functools import partial

from rasa_precedent.core.dialogue import Turn
from rasa_precedent.privacy import quotes
from rasa_precedent.privacy.call_tables import MAX_CELLS, CallTable, Cell
from rasa_precedent.privacy.disclosures import IDENTITY_KINDS, Disclosures, PersonalValue, TurnScan, names_in, slot_of
from rasa_precedent.privacy.fields import is_persons_name, name_parts, whole_value
from rasa_precedent.privacy.labels import IDENTIFYING
from rasa_precedent.privacy.language_data import cue, source
from rasa_precedent.privacy.lexicon import VERY_COMMON, lexicon
from rasa_precedent.privacy.patterns import find_values, shape
from rasa_precedent.privacy.spans import Edit, Found, with_slots
from rasa_precedent.privacy.templating import read_reply
from rasa_precedent.text.tokens import folded

_MAX_RECORDS = 8
_MAX_SECRETS = 200
_GIVES_PASSWORD = re.compile(rf"(?<![a-z]){source('labels.password')} ?{source('labels.states')}", re.IGNORECASE)
_PICKS = {place: cue(f"privacy.picks.{place}", 0) for place in ("1", "2", "3", "4", "5", "last")}


def read(state: Disclosures, turn: Turn) -> TurnScan:
    """Reads a turn into the state."""
    if turn.role == "api":
        return _read_call(state, turn)
    return read_reply(state, turn.text) if turn.role == "agent" else _read_message(state, turn.text)


def _read_message(state: Disclosures, text: str) -> TurnScan:
    reading = TurnScan()
    values = find_values(text)
    names = names_in(state, text, values, by_agent=False, name_asked="name" in state.asked)
    for value in values or ([] if names else _bare_answer(state, text)):
        known = state.values.get(value.key)
        sellers = value.key in state.scope.facts or (known and known.source == "seller")
        if sellers and value.kind != "amount" and value.label not in IDENTIFYING:
            continue
        value = _labelled(state, value)
        state.note(value.key, PersonalValue(value.kind, value.label, text[value.start : value.end], "customer"))
        state.latest = {**state.latest, slot_of(value): text[value.start : value.end]}
        state.identified |= value.kind in IDENTITY_KINDS and value.label != "flight"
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
    if state.asked == {"password"} or _GIVES_PASSWORD.search(text):
        said = (word for word in folded(text).split()[:_MAX_SECRETS] for word in (word, word.strip(".,!?\"'")))
        state.secrets = frozenset(word for word in said if len(word) > 3 and not lexicon().is_common(word, VERY_COMMON))
    state.answered = True
    if any(record.offered for record in state.records):
        _follow_choice(state, folded(text))
    return reading


def _bare_answer(state: Disclosures, text: str) -> list[Found]:
    """A username or password sent alone, after the agent asked for it."""
    word = text.strip().rstrip(".")
    label = next((label for label in ("username", "password") if label in state.asked), "")
    if not label or not re.fullmatch(r"[!-~]{4,40}", word) or lexicon().is_word(word.lower().strip("!?,")):
        return []
    return [Found(text.index(word), text.index(word) + len(word), "id", word.lower(), label)]


def _labelled(state: Disclosures, value: Found) -> Found:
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


def _follow_choice(state: Disclosures, lower: str) -> None:
    """Moves to the row that the customer picks, by its place or by a value that no other row has."""
    record = next(record for record in state.records if record.offered)
    rows: dict[tuple[int, int], set[int]] = {}
    for start, end, cell, _, _ in quotes.candidates(lower, [record]):
        if cell.row is not None and end - start > 2:
            rows.setdefault((start, end), set()).add(cell.row)
    picked = [row for found in rows.values() for row in found if len(found) == 1]
    if places := [(match.start(), place) for place, pattern in _PICKS.items() if (match := pattern.search(lower))]:
        _, place = min(places)
        picked += record.offered[-1:] if place == "last" else record.offered[int(place) - 1 : int(place)]
    if picked:
        state.records = tuple(replace(other, focus=picked[-1]) if other is record else other for other in state.records)


def kind_told(state: Disclosures, cell: Cell) -> tuple[str, str]:
    """The kind and label that this conversation has given a cell's value, or empty ones."""
    key = cell.text.lower()
    known = state.values.get(key)
    if (
        known
        and known.source != "seller"
        and known.kind in IDENTITY_KINDS
        and (known.label or key not in state.secrets)
    ):
        return known.kind, known.label
    if cell.is_argument and key in state.secrets and not cue("labels.password").search(key):
        return "id", "password"
    if cell.is_argument and 12 < len(key) < 43 and any(value.kind == "card" for value in find_values(cell.text)):
        return "card", ""
    parts = list(name_parts(key)) if len(key) < 60 and not any(map(str.isdigit, key)) else []
    theirs = [state.names.get(part) == "customer" for part in parts]
    if theirs and theirs[0] and (all(theirs) or is_persons_name(key)):
        return "name", "customer"
    return "", ""


def _read_call(state: Disclosures, turn: Turn) -> TurnScan:
    record, reading = CallTable.of(turn, state.scope, partial(kind_told, state)), TurnScan()
    mentioned = {key for key, value in state.values.items() if value.kind == "id" and value.source == "customer"}
    for index, cell in enumerate(reversed(record.cells)):
        whole = whole_value(cell)
        found = [whole] if whole else [] if cell.number and len(cell.text) < 5 else find_values(cell.text)
        if not whole and cell.number is None and any(map(str.isalpha, cell.text)):
            found += [name for name in names_in(state, cell.text, found, by_agent=True) if _names_someone(name)]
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
    if before := next((other for other in earlier if other.name == record.name), None):
        record = record.continuing(before)
    state.records, state.identified = (record, *earlier), True
    reading.records = [record]
    return reading


def _names_someone(name: Found) -> bool:
    """In a call's own text, a capitalised word is more often a product than a form of address."""
    return name.label in ("person", "self") or (" " in name.key and lexicon().is_name(name.key.split()[0]))


def _note_from_call(state: Disclosures, value: Found, written: str, *, current: bool) -> None:
    if value.kind == "name":
        if value.label == "customer" and written.lower() != state.latest.get("full_name", "").lower():
            state.name_customer(written)
        state.note_name(written, "person")
        return
    known = state.values.get(value.key)
    if known and current and (known.kind, known.label) != (value.kind, value.label):
        state.values = {**state.values, value.key: known._replace(kind=value.kind, label=value.label)}
    state.note(value.key, PersonalValue(value.kind, value.label, written, "call"))
    if current and value.kind != "amount":
        as_typed = known.text if known and known.text.lower() == written.lower() else written
        stale = {slot for slot, text in state.latest.items() if slot.startswith("id") and text.lower() == value.key}
        state.latest = {slot: text for slot, text in state.latest.items() if slot not in stale} | {
            slot_of(value): as_typed
        }
