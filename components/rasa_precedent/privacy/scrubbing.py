"""Scrubbing a finished dialogue, in which a later turn may show that an earlier word was personal."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.lang import detect_language
from rasa_precedent.privacy.disclosures import Disclosures, TurnScan
from rasa_precedent.privacy.fields import is_unusual, name_parts
from rasa_precedent.privacy.judge import has_fillable_part
from rasa_precedent.privacy.language_data import cue
from rasa_precedent.privacy.lexicon import lexicon
from rasa_precedent.privacy.quotes import occurrences
from rasa_precedent.privacy.spans import Edit, Found, blanked, with_slots
from rasa_precedent.privacy.templating import template_of
from rasa_precedent.privacy.turn_scan import read
from rasa_precedent.text.tokens import folded

_MAX_SOUGHT = 2_000


@dataclass(frozen=True)
class Scrubbed:
    """A dialogue and what may be kept of it."""

    dialogue: Dialogue
    texts: tuple[str, ...]
    """For each turn: a reply's template, a customer's message with slots, or nothing for a call."""
    usable: tuple[bool, ...]
    """False for a reply of which no part can be made safe for another customer."""
    personal: frozenset[str]
    """Every personal value, casefolded, those in calls included."""
    identity: frozenset[str] = frozenset()
    """The details by which two dialogues are known to be one customer's."""


def read_whole(state: Disclosures, dialogue: Dialogue) -> tuple[list[TurnScan], dict[str, str]]:
    """Each turn's reading, completed with hindsight, and the kind of each personal value as written, in lower case."""
    readings = [read(state, turn) for turn in dialogue.turns]
    if dialogue.written and _is_for_everyone(dialogue, readings):
        return [TurnScan(with_slots(turn.text, [])) for turn in dialogue.turns], {}
    kinds = _personal_values(dialogue, readings, state)
    with_parts = {
        part: "address" for value in kinds if kinds[value] == "address" for part in _address_parts(value)
    } | kinds
    given = (
        cell for reading in readings for record in reading.records[:1] for cell in record.cells if cell.is_argument
    )
    with_parts |= {text: "id" for cell in given if kinds.get(text := folded(cell.text)) == "text" and len(text) < 40}
    sought = [value for value, kind in with_parts.items() if _is_telling(value, kind, state)][:_MAX_SOUGHT]
    sought.sort(key=len, reverse=True)
    for turn, reading in zip(dialogue.turns, readings, strict=True) if sought else ():
        if turn.role != "api":
            _complete(turn, reading, sought, with_parts, state)
    return readings, kinds


def scrub(state: Disclosures, dialogue: Dialogue) -> Scrubbed:
    readings, kinds = read_whole(state, dialogue)
    texts = tuple(reading.masked for reading in readings)
    usable = tuple(
        turn.role != "agent" or _is_usable(turn, text) for turn, text in zip(dialogue.turns, texts, strict=True)
    )
    return Scrubbed(dialogue, texts, usable, frozenset(value.casefold() for value in kinds), state.identity)


def _is_for_everyone(dialogue: Dialogue, readings: list[TurnScan]) -> bool:
    """A written answer's names and numbers are the shop's, unless the row shows that it was copied from a chat."""
    return not dialogue.customer_name and not any(
        "⟦name⟧" in reading.masked if turn.role == "agent" else reading.personal or turn.role == "api"
        for turn, reading in zip(dialogue.turns, readings, strict=True)
    )


def _is_usable(turn: Turn, template: str) -> bool:
    return turn.by != "bot" and has_fillable_part(template)


def _personal_values(dialogue: Dialogue, readings: list[TurnScan], state: Disclosures) -> dict[str, str]:
    profile = state.scope.profile
    kinds = {key: "name" for key, value in state.values.items() if value.kind == "name"}
    kinds |= dict.fromkeys(state.names, "name")
    for turn, reading in zip(dialogue.turns, readings, strict=True):
        for index, value in enumerate(reading.personal):
            text = reading.cells[index] if reading.cells else turn.text
            written = folded(text[value.start : value.end])
            common = written in profile.shared and (
                value.kind in ("amount", "date") or (reading.cells and not value.label)
            )
            if (common and value.kind != "name") or value.key in state.scope.facts:
                continue
            if value.kind == "name":
                kinds.update(dict.fromkeys(name_parts(written), "name"))
            if value.kind != "time":
                kinds[written] = value.kind
            if reading.cells:
                kinds.setdefault(folded(text), "text")
        for cell in reading.records[0].cells if turn.role == "api" else ():
            text = folded(cell.text)
            plain_text = cell.number is None and not cell.is_flag and not cell.kind[0]
            if plain_text and text not in profile.shared and is_unusual(text):
                kinds.setdefault(text, "text")
            elif (
                cell.number
                and len(text) > 1
                and cell.row is None
                and not cell.is_argument
                and text not in profile.shared
            ):
                kinds.setdefault(text, "number")
    kinds.pop("", None)
    return kinds


def _address_parts(address: str) -> Iterator[str]:
    """Its street and its town, which a reply may give without the number."""
    for part in detect_language(address).pattern("addresses.breaks", whole=False).split(address):
        if len(part := part.strip()) > (4 if part.isascii() else 2) and not cue("addresses.region").match(part[-1]):
            yield part


def _is_telling(value: str, kind: str, state: Disclosures) -> bool:
    """Whether a value cannot be mistaken for ordinary words, so that it may be masked wherever it stands."""
    if kind == "name":
        return len(value) > 1 and (lexicon().is_rare_or_name(value) or state.names.get(value) in ("customer", "agent"))
    if kind == "text":
        return False
    return len(value) > (3 if value.isascii() else 2) and not lexicon().is_common(value, 1_000)


def _complete(turn: Turn, reading: TurnScan, sought: list[str], kinds: dict[str, str], state: Disclosures) -> None:
    lower = folded(turn.text)
    if not (present := [value for value in sought if value in lower]):
        return
    edits = reading.edits
    reading.edits = [_as_known_later(edit, lower, state) for edit in edits]
    for value in present:
        kind = kinds[value]
        for start, end in occurrences(value, blanked(lower, (edit[:2] for edit in reading.edits))):
            if kind == "name" and not _stands_as_name(turn.text, start, end, state):
                continue
            kind = {"link": "id", "number": "id"}.get(kind, kind)
            whose = state.names.get(value) if kind == "name" else None
            slot = {"customer": "name", "agent": "agent"}.get(whose or "", f"private:{kind}")
            reading.edits.append(Edit(start, end, slot if turn.role == "agent" else kind))
            reading.personal.append(Found(start, end, kind, value))
    if reading.edits != edits:
        reading.masked = (template_of if turn.role == "agent" else with_slots)(turn.text, reading.edits)


def _as_known_later(edit: Edit, lower: str, state: Disclosures) -> Edit:
    """A name that was taken for a third person's, and turned out to be the customer's."""
    if edit.slot == "private:name" and not cue("names.doctor").match(lower, edit.start):
        whose = {state.names.get(part) for part in name_parts(lower[edit.start : edit.end])}
        return edit._replace(slot="name") if whose == {"customer"} else edit
    return edit


def _stands_as_name(text: str, start: int, end: int, state: Disclosures) -> bool:
    """Not so for the Will of "Will you", nor for the Michael of a brand."""
    word = text[start:end].lower()
    if " ".join(re.findall(r"\w+", text[start : end + 24].lower())[:2]) in state.scope.public and " " not in word:
        return False
    return lexicon().is_rare_or_name(word) or (text[start].isupper() and text[:start].rstrip()[-1:] not in ("", *".!?"))
