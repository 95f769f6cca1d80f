"""What every reader takes and yields."""

import hashlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import timezone, tzinfo
from pathlib import Path
from typing import Any, Literal, NamedTuple
from unicodedata import normalize

from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.importers.jsonl import decode_json

Sender = Literal[
    "customer", "agent", "api", "unknown", "chat", "bot", "note", "system", "campaign", "failed", "deleted", "nobody"
]
"""An `unknown` sender gets its side once every file is read, and a `chat` is a whole transcript in one text."""

LEFT_OUT = {
    "note": "private notes",
    "system": "system lines",
    "bot": "bots' messages",
    "campaign": "campaign messages",
    "failed": "messages that were never delivered",
    "deleted": "deleted messages and spam",
}


@dataclass(frozen=True)
class ImportOptions:
    """The flags of `precedent import`. Each is needed only where a file leaves the matter open."""

    seller: str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    agents: tuple[str, ...] = ()
    customers: tuple[str, ...] = ()
    ignored: tuple[str, ...] = ()
    public: tuple[str, ...] = ()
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


class Link(NamedTuple):
    """Where conversations are only links from a reply to its parent, a message's `conversation` is its own key."""

    parent: str | None
    customer: str | None = None
    """Who wrote it or whom it is for. One thread has a conversation for each customer."""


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
    """What it says of the whole dialogue: its labels, its `subject`, and what `SenderRoles` reads. An `id` here
    stands in for `conversation` in the output, and `verbatim` says that the text is clean already."""
    call: Turn | None = None
    position: float | None = None
    author: str | None = None
    """The sender's id or address, where that is not the name."""
    id: Any = None
    """Of two copies with one id, the later counts."""
    link: Link | None = None


class Export(NamedTuple):
    format: str
    messages: Iterator[Message]
    scope: str | None = None
    """A conversation may go on in another file of the same scope."""
    endless: bool = False
    """Whether a conversation is all that one customer ever wrote, as in a messenger."""


def local_id(name: str, place: object) -> str:
    """A conversation's id where the export gives none. It joins no other file's, and the output shows only `name`."""
    return f"{name}\n{place}"


def stable_id(kind: str, *marks: object) -> str:
    """An id that is the same in every import, and shows nothing of the marks that it is made from."""
    return f"{kind}-{hashlib.sha256(ascii(marks).encode()).hexdigest()[:12]}"


def written_id(seller: str | None, question: str) -> str:
    """It follows the question, so that an answer that is edited and added again replaces the old one."""
    return stable_id("answer", seller or "", normalize("NFC", question))


def messages_of(dialogue: Dialogue, conversation: str, where: str) -> Iterator[Message]:
    """A dialogue that is whole already."""
    header = {name: value for name, value in dialogue.to_json().items() if name != "turns"} | {"verbatim": True}
    for position, turn in enumerate(dialogue.turns or [Turn("customer")]):
        call = turn if turn.role == "api" else None
        yield Message(conversation, turn.role, turn.text, None, where, None, header, call, position)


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
