"""Personal values as typed slots."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from rasa_precedent.text import SLOT
from rasa_precedent.transcripts.dialogue import Dialogue, Turn

_VALUE = re.compile(r"(?P<email>[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+)|(?P<id>\b\d{5,}\b)", re.ASCII)


class Span(NamedTuple):
    start: int
    end: int
    kind: str


@dataclass(frozen=True)
class Scrubbed:
    dialogue: Dialogue
    texts: tuple[str, ...]
    usable: tuple[bool, ...]
    personal: frozenset[str]


@dataclass(frozen=True)
class Memory:
    spans: tuple[Span, ...] = ()
    masked: str = ""
    kinds: Mapping[str, str] = field(default_factory=dict)

    def read(self, turn: Turn) -> "Memory":
        spans = tuple(Span(*m.span(), str(m.lastgroup)) for m in _VALUE.finditer(turn.text))
        kinds = {**self.kinds, **{turn.text[s.start : s.end].casefold(): s.kind for s in spans}}
        return replace(self, spans=spans, masked=_VALUE.sub(lambda m: f"⟦{m.lastgroup}⟧", turn.text), kinds=kinds)

    def kind_of(self, value: str) -> str | None:
        return self.kinds.get(value.casefold())

    def fill(self, template: str) -> str | None:
        values = {kind: value for value, kind in self.kinds.items()}
        if any(slot not in values for slot in SLOT.findall(template)):
            return None
        return SLOT.sub(lambda m: values[m[1]], template)


class Privacy:
    @classmethod
    def fit(cls, dialogues: Sequence[Dialogue]) -> "Privacy":
        return cls()

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)

    @classmethod
    def load(cls, folder: Path) -> "Privacy":
        return cls()

    def memory(self, dialogue: Dialogue) -> Memory:
        return Memory()

    def scrub(self, dialogue: Dialogue) -> Scrubbed:
        memory, texts = Memory(), []
        for turn in dialogue.turns:
            memory = memory.read(turn)
            texts.append(memory.masked)
        return Scrubbed(dialogue, tuple(texts), (True,) * len(texts), frozenset(memory.kinds))

    def pseudonymise(self, dialogue: Dialogue) -> Dialogue:
        return dialogue
