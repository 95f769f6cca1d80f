"""The account of what an import kept and dropped."""

import re
from collections import Counter

from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.text.tokens import EMAIL, UNSPACED, printable

_EXAMPLES = 3
_FILES_NAMED = 10
_SAMPLE_TURNS, _SAMPLE_WIDTH = 8, 100
_VALUE = rf"{EMAIL}|https?://[!-~]+|[a-z-]*(?:\d[a-z ./-]??){{2,}}\d[a-z\d]*"


class ImportSummary:
    """Counts by reason, with the first few places of those that deserve a look, and one dialogue to show."""

    def __init__(self) -> None:
        self.sources: list[str] = []
        self.dialogues = 0
        self.turns: Counter[str] = Counter()
        self.counts: dict[str, Counter[str]] = {}
        self.notes: dict[str, None] = {}
        self.doubts: list[str] = []
        self.sample: Dialogue | None = None
        self._places: dict[str, list[str]] = {}

    def keep(self, dialogue: Dialogue) -> None:
        self.dialogues += 1
        if self.sample is None or len(self.sample.turns) < min(len(dialogue.turns), _SAMPLE_TURNS // 2):
            self.sample = dialogue
        self.turns.update([turn.role for turn in dialogue.turns])

    def count(self, heading: str, reason: str, where: str | None = None, *, times: int = 1) -> None:
        if heading not in self.counts:
            self.counts[heading] = Counter()
        self.counts[heading][reason] += times
        if where and len(places := self._places.setdefault(reason, [])) < _EXAMPLES:
            places.append(where)

    def drop(self, reason: str, where: str | None = None, *, times: int = 1) -> None:
        self.count("Dropped", reason, where, times=times)

    def note(self, text: str) -> None:
        self.notes[text] = None

    def __str__(self) -> str:
        lines = [f"Read {source}." for source in self.sources[:_FILES_NAMED]]
        if len(self.sources) > _FILES_NAMED:
            lines.append(f"Read {len(self.sources) - _FILES_NAMED:,} more files.")
        lines += self.notes
        lines += ["Kept:", f"{self.dialogues:>11,}  dialogues"]
        kinds = {"customer": "customer turns", "agent": "agent turns", "api": "calls"}
        lines += [f"{self.turns[role]:>11,}  {kind}" for role, kind in kinds.items()]
        for heading, counts in self.counts.items():
            lines.append(f"{heading}:")
            for reason, count in counts.most_common():
                places = "; ".join(self._places.get(reason, ())) + ("; ..." if count > _EXAMPLES else "")
                lines.append(f"{count:>11,}  {reason}" + (f" ({places})" if reason in self._places else ""))
        if self.sample:
            lines += _shown(self.sample)
        return "\n".join(lines + [f"Check: {printable(doubt)}" for doubt in self.doubts])


def _masked(text: str, dialogue: Dialogue) -> str:
    """Without e-mail addresses, links, anything with three digits, and the names that the export gives."""
    names = re.findall(r"\w{2,}", f"{dialogue.customer_name or ''} {dialogue.agent_name or ''}")
    named = (name if UNSPACED.match(name) else rf"\b{name}\b" for name in names)
    return re.sub("|".join([_VALUE, *named]), "***", text[: 4 * _SAMPLE_WIDTH], flags=re.IGNORECASE)


def _shown(dialogue: Dialogue) -> list[str]:
    lines = [f"A sample, {printable(dialogue.id)}:"]
    for turn in dialogue.turns[:_SAMPLE_TURNS]:
        role, text = (
            ("call", f"{turn.name}({', '.join(turn.args)})")
            if turn.role == "api"
            else (turn.role, _masked(turn.text, dialogue))
        )
        lines.append(f"{role:>11}  {printable(text[:_SAMPLE_WIDTH])}{'...' * (len(text) > _SAMPLE_WIDTH)}")
    return lines + [f"{'':>11}  ..."] * (len(dialogue.turns) > _SAMPLE_TURNS)
