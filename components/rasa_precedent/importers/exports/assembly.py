"""From the messages of one conversation to its dialogues: each once, in order, and on its side."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timezone
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.importers.exports.chat_transcript import chat_turns
from rasa_precedent.importers.exports.cleaning import leading_handles, unsigned, with_subject, without_handles
from rasa_precedent.importers.exports.import_summary import ImportSummary
from rasa_precedent.importers.exports.message import LEFT_OUT, ImportOptions
from rasa_precedent.importers.exports.senders import SenderRoles
from rasa_precedent.importers.exports.times import REAL_TIME
from rasa_precedent.importers.jsonl import LABELS

_SILENCE = 48 * 3600
"""Seconds after an agent's message from which a customer who writes again in a messenger starts a new dialogue."""


class Thread(NamedTuple):
    """A dialogue, with the time of each turn where the export has it."""

    dialogue: Dialogue
    times: list[float | None]
    source: str
    customer: str | None = None
    """The first customer's id, address or name."""


class Origin(NamedTuple):
    """A file that was read."""

    name: str
    newest_first: bool
    endless: bool


@dataclass(slots=True)
class Line:
    """A message as the spool holds it. One that was left out has no sender."""

    conversation: str
    source: int
    sender: str | None
    content: str
    time: float | None
    position: float | None
    name: str | None
    header: str | None
    author: str | None
    identity: str | None

    @property
    def person(self) -> str:
        return self.author or self.name or ""


class Assembler:
    def __init__(
        self, origins: Sequence[Origin], roles: SenderRoles, options: ImportOptions, summary: ImportSummary
    ) -> None:
        self._origins, self._roles, self._options, self._summary = origins, roles, options, summary

    def threads(self, lines: list[Line]) -> Iterator[Thread]:
        origin = self._origins[lines[0].source]
        for own in _by_owner(lines):
            once = _without_copies(own)
            if repeated := sum(bool(line.content) for line in own) - sum(bool(line.content) for line in once):
                self._summary.drop("messages that came twice", times=repeated)
            ordered = _in_order(once, origin.newest_first)
            header = _header(ordered)
            identifier = header.get("id") or lines[0].conversation.partition("\n")[0]
            said = list(self._said(ordered, header, identifier))
            if "verbatim" not in header:
                said = self._tidied(said, header)
            if origin.endless and len({line.person for line in said if line.sender == "customer"}) > 1:
                self._summary.drop("chats with several customers; name every agent with --agent", identifier)
                continue
            for number, visit in enumerate(_visits(said) if origin.endless else [said], 1):
                yield self._thread(identifier if number == 1 else f"{identifier}/{number}", visit, header, origin)

    def unsettled_senders(self, lines: list[Line]) -> list[str]:
        """Who writes in a conversation, in order, if any of them has no side."""
        header = _header(lines)
        said = [line for line in _in_order(lines, self._origins[lines[0].source].newest_first) if line.content]
        sides = (self._roles.side(line.person, header) for line in said if line.sender == "unknown")
        return [line.person for line in said] if "unknown" in sides else []

    def _said(self, lines: list[Line], header: Mapping[str, str], identifier: str) -> Iterator[Line]:
        for line in lines:
            if line.sender == "chat":
                for sender, name, text in chat_turns(line.content, header, self._options, self._summary, identifier):
                    sender = "agent" if sender == "bot" and self._options.keep_bots else sender
                    if sender in LEFT_OUT:
                        self._summary.drop(LEFT_OUT[sender])
                    else:
                        yield replace(line, sender=sender, name=name, author=None, content=text.strip())
            elif line.sender == "unknown":
                side = self._roles.side(line.person, header)
                if side == "customer" and header.get("requester", line.person) != line.person:
                    self._summary.count("Taken for a customer's", "comments by others than the requester", identifier)
                yield replace(line, sender=side) if side != line.sender else line
            elif line.sender:
                yield line

    def _tidied(self, lines: list[Line], header: Mapping[str, str]) -> list[Line]:
        """The cleaning that needs each line's side, or the whole dialogue."""
        for line in lines:
            if line.content and line.sender != "api":
                line.content = unsigned(line.content, from_agent=line.sender == "agent", name=line.name)
                if not line.content:
                    self._summary.drop("messages that hold only a signature")
        # "@ada_99" may be a customer's answer in a chat. It is an address where the opener or an agent uses one.
        if any(leading_handles(line.content) for line in lines if line.sender == "agent" or line is lines[0]):
            for side in ("customer", "agent"):
                own = [line for line in lines if line.sender == side]
                addressed = {handle for line in own for handle in leading_handles(line.content)}
                addressed |= {f"@{line.person.casefold()}" for line in lines if line.sender != side}
                for line in own:
                    line.content = without_handles(line.content, addressed)
        # In an agent's message, a subject would become part of a reply.
        if "subject" in header and lines and lines[0].sender == "customer":
            lines[0].content = with_subject(header["subject"], lines[0].content)
        return lines

    def _thread(self, identifier: str, lines: list[Line], header: Mapping[str, str], origin: Origin) -> Thread:
        lines = [line for line in lines if line.content]
        labels: dict[str, Any] = {}
        for line in reversed(lines):
            if line.name and line.sender != "api" and "@" not in line.name and any(map(str.isalpha, line.name)):
                labels[f"{line.sender}_name"] = line.name
        labels |= {name: header[name] for name in LABELS if name in header}
        labels["seller"] = self._options.seller or labels.get("seller")
        times = [line.time if line.time and line.time > REAL_TIME else None for line in lines]
        if "started_at" in header:
            labels["started_at"] = datetime.fromisoformat(header["started_at"])
        elif times and times[0]:
            labels["started_at"] = datetime.fromtimestamp(times[0], timezone.utc)
        dialogue = Dialogue(identifier, tuple(map(_turn, lines)), written="written" in header, **labels)
        customer = next((line.person for line in lines if line.sender == "customer"), None)
        return Thread(dialogue, times, origin.name, customer)


@lru_cache(maxsize=256)
def _unpacked(header: str | None) -> dict[str, str]:
    return json.loads(header) if header else {}


def _header(lines: list[Line]) -> dict[str, str]:
    """What the earliest line says of the dialogue holds."""
    header: dict[str, str] = {}
    for packed in dict.fromkeys(line.header for line in lines):
        header = _unpacked(packed) | header
    return header


def _turn(line: Line) -> Turn:
    if line.sender == "api":
        return Turn(**json.loads(line.content))
    return Turn("customer" if line.sender == "customer" else "agent", line.content)


def _by_owner(lines: list[Line]) -> list[list[Line]]:
    """Each shop numbers its chats from 1, so one id with two sellers, or two unrelated requesters, is two chats."""
    headers = [_unpacked(packed) for packed in {line.header for line in lines}]
    for key in ("seller", "requester"):
        owners = {header.get(key, "") for header in headers}
        if all(owners) and len(owners) > 1 and (key == "seller" or len(_without_copies(lines)) == len(lines)):
            return [[line for line in lines if _unpacked(line.header)[key] == owner] for owner in sorted(owners)]
    return [lines]


def _without_copies(lines: list[Line]) -> list[Line]:
    """Pages overlap, and a ticket is exported again when it changes. A person who repeats "ok" is no copy."""
    latest = {line.identity or at: line for at, line in enumerate(lines)}
    first: dict[tuple[Any, ...], tuple[int, int]] = {}
    kept, run, time = [], 0, None
    for line in latest.values():
        run, time = run + (line.time != time), line.time
        place = (line.source, run if line.time is not None else 0)
        if first.setdefault((line.sender, line.content, line.time), place) == place or not line.content:
            kept.append(line)
    return kept


def _in_order(lines: list[Line], newest_first: bool) -> list[Line]:
    """By time, then by the export's own numbering. A message with no time stays behind the one before it."""
    if newest_first:
        lines = lines[::-1]
    if all(line.position is not None for line in lines if line.sender):
        lines = sorted(lines, key=lambda line: line.position or 0)
    time = next((line.time for line in lines if line.time is not None), None)
    if time is None:
        return lines
    for line in lines:
        time = line.time = time if line.time is None else line.time
    return sorted(lines, key=attrgetter("time"))


def _visits(lines: list[Line]) -> Iterator[list[Line]]:
    visit: list[Line] = []
    for line in lines:
        answered = visit and (visit[-1].sender, line.sender) == ("agent", "customer")
        if answered and (line.time or 0) - (visit[-1].time or 0) > _SILENCE:
            yield visit
            visit = []
        visit.append(line)
    yield visit
