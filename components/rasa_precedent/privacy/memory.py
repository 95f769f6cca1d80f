"""What a live conversation has told, and templates filled from it."""

from collections.abc import Mapping
from copy import copy
from functools import lru_cache

from rasa_precedent.core.dialogue import Turn
from rasa_precedent.lang import detect_language
from rasa_precedent.privacy import quotes
from rasa_precedent.privacy.disclosures import Disclosures, PersonalValue, TurnScan
from rasa_precedent.privacy.language_data import INDEFINITE
from rasa_precedent.privacy.name_removal import without_address
from rasa_precedent.privacy.patterns import find_values
from rasa_precedent.privacy.spans import BRACKETS, Span
from rasa_precedent.privacy.turn_scan import read
from rasa_precedent.text.tokens import SLOT

_NEVER_SAID_BACK = frozenset({"amount", "card", "number", "link", "id:password", "id:document"})


@lru_cache(1 << 16)
def _parts(template: str) -> tuple[str, ...]:
    """Text and slots in turn, beginning and ending with text."""
    return tuple(SLOT.split(template))


class Memory:
    """A conversation up to some turn. It never changes: `read` gives the memory one turn later."""

    def __init__(self, state: Disclosures, reading: TurnScan | None = None) -> None:
        self._state = state
        self._slots: dict[str, str | None] = dict(BRACKETS)
        self.spans: tuple[Span, ...] = reading.spans() if reading else ()
        """The personal values in the last turn's text."""
        self.masked: str = reading.masked if reading else ""
        """That text with slots. For a reply this is its template."""

    def read(self, turn: Turn) -> "Memory":
        state = copy(self._state)
        return Memory(state, read(state, turn))

    def kind_of(self, value: str) -> str | None:
        """The kind of a personal value that came up in this conversation, or None."""
        if value.strip().lower() in self._state.names:
            return "name"
        known = self._known(value)
        return known.kind if known and known.source != "seller" and known.kind not in ("time", "number") else None

    def is_secret(self, value: str) -> bool:
        """Whether it came up as a card, a password or the like."""
        known = self._known(value)
        return bool(known and (known.kind == "card" or f"{known.kind}:{known.label}" in _NEVER_SAID_BACK))

    def _known(self, value: str) -> PersonalValue | None:
        text, values = value.strip().lower(), self._state.values
        if text not in values and len(text) < 40 and not text.isalpha():
            whole = [found for found in find_values(text) if found.end - found.start >= len(text) - 1]
            return values.get(whole[0].key) if whole else None
        return values.get(text)

    def result_fields(self) -> list[str]:
        """The names of the slots that quote the latest call's result, for the row in view."""
        cells = (cell for record in self._state.current_records()[:1] for cell in record.by_place.values())
        return list(dict.fromkeys(cell.field for cell in cells if not cell.is_argument))

    def knowing(self, values: Mapping[str, str]) -> "Memory":
        """One that fills those slots too."""
        more = Memory(self._state)
        more._slots |= {slot[1:-1]: value for slot, value in values.items() if value}
        return more

    def value(self, slot: str) -> str | None:
        """What a slot, brackets included, stands for here."""
        name = slot[1:-1]
        if name not in self._slots:
            self._slots[name] = self._value(name)
        return self._slots[name]

    def fill(self, template: str) -> str | None:
        """The reply for this conversation, or None if it needs a value that is not known here."""
        if "⟦" not in template:
            return template or None
        if "name" not in self._state.latest and "⟦name⟧" in template:
            shorter = without_address(template)
            return shorter and self.fill(shorter)
        parts = list(_parts(template))
        for index in range(1, len(parts), 2):
            slot = parts[index]
            value = self.value(f"⟦{slot}⟧")
            if value is None:
                return None
            if ":" in slot and not slot.startswith("id:"):
                value = quotes.fitted(value, parts[index - 1] or ("" if index == 1 else "…"), parts[index + 1])
                value = detect_language(template).figure(value) if "." in value else value
                for plain, before_vowel, vowels in INDEFINITE:
                    if parts[index - 1].endswith(f" {plain} ") and value[0] in vowels:
                        parts[index - 1] = f"{parts[index - 1].removesuffix(f'{plain} ')}{before_vowel} "
            parts[index] = value
        return "".join(parts)

    def _value(self, slot: str) -> str | None:
        latest = self._state.latest
        if slot in _NEVER_SAID_BACK:
            return None
        if slot in ("id:order", "id:booking") and not any(name.startswith("id:") for name in latest):
            return latest.get("id")
        return latest.get(slot) or quotes.quoted(slot, self._state.current_records())
