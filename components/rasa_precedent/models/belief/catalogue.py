"""The calls that the transcripts show: their names, their arguments and the values that cannot be copied."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from rasa_precedent.models.belief.turn_tokens import as_text

ALMOST_ALWAYS = 0.97
MOST_KNOWN = 200

_NOISE = re.compile(r"(?<=\d)\.0+$|[^\w.]|_|(?<!\d)\.|\.(?!\d)")


def squash(text: str) -> str:
    """A value without its case, spacing and punctuation, so that "7PM" is found for "7 pm"."""
    return _NOISE.sub("", text.casefold())


class Signature(NamedTuple):
    args: tuple[str, ...]
    required: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Use:
    """One argument of one call in the transcripts."""

    dialogue: int
    call: str
    arg: str
    value: Any
    copied: bool
    personal: bool


@dataclass
class Slot:
    """One argument of a call."""

    call: str
    arg: str
    required: bool
    pattern: str
    """What nearly every value holds: an at sign, a digit or anything."""
    typed: bool
    """Whether its values are JSON other than text."""
    known: list[int] = field(default_factory=list)

    def fits(self, text: str) -> bool:
        return bool(re.search(self.pattern, text))

    def value(self, text: str) -> Any:
        """Copied text in the type that the transcripts gave this argument."""
        try:
            return json.loads(text) if self.typed else text
        except ValueError:
            return text


@dataclass
class Catalogue:
    calls: list[str] = field(default_factory=list)
    slots: list[Slot] = field(default_factory=list)
    values: list[Any] = field(default_factory=list)
    """The known values, none of them personal."""

    def __post_init__(self) -> None:
        self.args = list(dict.fromkeys(slot.arg for slot in self.slots))
        self.slots_of: dict[str, list[int]] = {call: [] for call in self.calls}
        for number, slot in enumerate(self.slots):
            self.slots_of[slot.call].append(number)
        self._known = [{squash(as_text(self.values[value])): value for value in slot.known} for slot in self.slots]

    def known(self, slot: int, text: str) -> int | None:
        return self._known[slot].get(squash(text))

    @property
    def signatures(self) -> dict[str, Signature]:
        slots = {call: [self.slots[number] for number in numbers] for call, numbers in self.slots_of.items()}
        return {
            call: Signature(tuple(slot.arg for slot in own), tuple(slot.arg for slot in own if slot.required))
            for call, own in slots.items()
        }

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Catalogue":
        return cls(data["calls"], [Slot(**slot) for slot in data["slots"]], data["values"])

    @classmethod
    def learn(cls, calls: Counter[str], uses: Iterable[Use], previous: "Catalogue") -> "Catalogue":
        """What `previous` numbers keeps its number, so that its weights can be trained further."""
        by_slot: dict[tuple[str, str], list[Use]] = {(slot.call, slot.arg): [] for slot in previous.slots}
        for use in uses:
            by_slot.setdefault((use.call, use.arg), []).append(use)
        values = {as_text(value): value for value in previous.values}
        numbers = {text: number for number, text in enumerate(values)}
        slots = []
        for (call, arg), own in by_slot.items():
            texts = [as_text(use.value) for use in own]
            patterns = (p for p in ("@", r"\d", "") if _nearly_all([bool(re.search(p, text)) for text in texts]))
            slot = Slot(
                call,
                arg,
                required=bool(own) and len(own) >= ALMOST_ALWAYS * calls[call],
                pattern=next(patterns, ""),
                typed=_nearly_all([not isinstance(use.value, str) for use in own]),
            )
            for value in _known_values(own):
                values.setdefault(as_text(value), value)
                slot.known.append(numbers.setdefault(as_text(value), len(numbers)))
            slots.append(slot)
        return cls(list(dict.fromkeys([*previous.calls, *calls])), slots, list(values.values()))


def _nearly_all(marks: Sequence[bool]) -> bool:
    return bool(marks) and sum(marks) >= ALMOST_ALWAYS * len(marks)


def _known_values(uses: Sequence[Use]) -> list[Any]:
    """The values that agents supplied themselves, in several dialogues, and that belong to no customer."""
    spellings: dict[str, list[Use]] = defaultdict(list)
    for use in uses:
        spellings[squash(as_text(use.value))].append(use)
    # An argument that is mostly personal, such as a name, must never be guessed.
    if sum(use.personal for use in uses) * 2 > len(uses):
        return []
    known = []
    for own in sorted(spellings.values(), key=len, reverse=True):
        usual = Counter(as_text(use.value) for use in own).most_common(1)[0][0]
        supplied = any(not use.copied for use in own)
        if supplied and len({use.dialogue for use in own}) > 1 and not any(use.personal for use in own):
            value = next(use.value for use in own if as_text(use.value) == usual)
            known.append(usual if isinstance(value, str) else value)
    return known[:MOST_KNOWN]
