"""What every reader takes and yields."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import timezone, tzinfo
from pathlib import Path
from typing import Any, Literal, NamedTuple

from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.importers.jsonl import decode_json

Sender = Literal["customer", "agent", "api", "bot", "note", "system", "nobody"]

_TRUE = frozenset({"true", "t", "yes", "y", "1", "1.0", "x", "wahr", "vrai", "ja", "oui", "sí", "si", "是"})
_FALSE = frozenset({"false", "f", "no", "n", "0", "0.0", "falsch", "faux", "nein", "non", "否"})


@dataclass(frozen=True)
class ImportOptions:
    """The flags of `precedent import`. Each is needed only where a file leaves the matter open."""

    seller: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    agents: tuple[str, ...] = ()
    customers: tuple[str, ...] = ()
    ignored: tuple[str, ...] = ()
    keep_bots: bool = False
    encoding: str | None = None
    sheet: str | None = None
    day_first: bool | None = None
    newest_first: bool | None = None
    zone: tzinfo = timezone.utc
    call_log: Path | None = None
    declarations: Path | None = None
    review: Path | None = None

    @property
    def review_file(self) -> Path | None:
        return self.review or (self.declarations and self.declarations.with_suffix(".review.csv"))

    @property
    def side_files(self) -> set[Path]:
        """The inputs that hold no chats, as absolute paths."""
        return {path.resolve() for path in (self.call_log, self.declarations, self.review_file) if path}


class Message(NamedTuple):
    """One row or event of an export."""

    conversation: str
    sender: Sender
    text: str = ""
    time: Any = None
    """As the export wrote it."""
    where: str = ""
    name: str | None = None
    header: Mapping[str, Any] | None = None
    """What it says of the whole dialogue. An `id` here stands in for `conversation` in the output."""
    call: Turn | None = None
    position: float | None = None
    key: str | None = None
    """Its own id, where conversations are only links from a reply to its `parent`."""
    parent: str | None = None


def messages_of(dialogue: Dialogue, conversation: str, where: str) -> Iterator[Message]:
    """A dialogue that is whole already."""
    header = {name: value for name, value in dialogue.to_json().items() if name != "turns"}
    for position, turn in enumerate(dialogue.turns or [Turn("customer")]):
        call = turn if turn.role == "api" else None
        yield Message(conversation, turn.role, turn.text, None, where, header=None if position else header, call=call)


def truth(value: Any) -> bool | None:
    """A yes or a no, however it is spelled; None for anything else."""
    word = str(value).strip().casefold()
    return True if word in _TRUE else False if word in _FALSE else None


def text_of(value: Any) -> str:
    """A cell or a JSON value as text. Spreadsheets hold the id 3348917502 as a float."""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return "" if value is None else str(value).strip()


def decoded(value: Any) -> Any:
    """The object or list that a string holds as JSON; anything else as it is."""
    if isinstance(value, str) and value.lstrip().startswith(("{", "[")):
        try:
            return decode_json(value)
        except (ValueError, RecursionError):
            pass
    return value


def dig(record: Any, *keys: str) -> Any:
    """A nested value, or None where any level is missing."""
    for key in keys:
        record = record.get(key) if isinstance(record, dict) else None
    return record
