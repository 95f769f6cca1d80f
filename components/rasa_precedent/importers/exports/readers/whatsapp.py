"""WhatsApp's "Export chat" text, from Android or an iPhone."""

import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from rasa_precedent.importers.exports.export_words import phrase
from rasa_precedent.importers.exports.message import ImportOptions, Message, stable_id
from rasa_precedent.importers.exports.senders import by_flag
from rasa_precedent.importers.files import LONGEST_MESSAGE, text_lines, too_long

_TIME = r"\d{1,4}[./-]\d\d?[./-]\d{1,4}\.?,? +(?:[^\W\d]{1,4}\.? ?)?\d\d?[:.]\d\d(?:[:.]\d\d)?(?: ?[APap]\.? ?[Mm]\.?)?"
_START = re.compile(rf"\s*(?:\[({_TIME})\] *|({_TIME}) +[-–] +)(?:([^:：\n]{{1,80}})(?::(?: |$)|：))?")
# An iPhone puts this mark before whatever WhatsApp wrote itself.
_APP_MARK = "\u200e"
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200f\u202a\u202c\u2068\u2069")) | dict.fromkeys(
    map(ord, "\u202f\xa0"), " "
)
_PLACEHOLDER = re.compile(rf"(?:<[^<>@\n]{{1,200}}>|{phrase('attachment').pattern})(?:\n|$)", re.IGNORECASE)
_NOT_SAID = re.compile(rf"(?:{phrase('edited').pattern})$|<[^<>:\n]{{1,20}}: [^<>\n]{{1,200}}>$", re.IGNORECASE)
_KNOWN_BY = 1000  # messages


def recognises(head: str) -> bool:
    """The first message may be under a title, but not under a table's header."""
    lines = head.splitlines()[:5]
    at = next((at for at, line in enumerate(lines) if _start(line)), None)
    return at is not None and not any('"' in line or "\t" in line for line in lines[:at])


def _start(line: str) -> re.Match[str] | None:
    return _START.match(line.translate(_INVISIBLE).lstrip(_APP_MARK))


def read(path: Path, encoding: str | None, options: ImportOptions) -> Iterator[Message]:
    # An iPhone calls every file `_chat`, so a chat is known by how it starts. A later export of it starts so too.
    openings: dict[str, str] = {}
    for start, _, _ in islice(_messages(path, encoding), _KNOWN_BY):
        if start[3] and len(openings) < 2:
            openings.setdefault(start[3], start[1] or start[2])
    conversation = stable_id("whatsapp", *openings, *openings.values())
    for position, (start, lines, where) in enumerate(_messages(path, encoding)):
        name, text = (start[3] or "").strip(f" ~{_APP_MARK}"), "".join(lines)
        is_notice = not name or text.startswith(_APP_MARK)
        text = _NOT_SAID.sub("", text.replace(_APP_MARK, "").strip())
        if placeholder := _PLACEHOLDER.match(text):
            is_notice, text = False, text[placeholder.end() :]
        sender = "system" if is_notice else by_flag(options, name) or "unknown"
        yield Message(conversation, sender, text, start[1] or start[2], where, name, position=position, author=name)


def _messages(path: Path, encoding: str | None) -> Iterator[tuple[re.Match[str], list[str], str]]:
    current, size = None, 0
    for number, line in enumerate(text_lines(path, encoding, LONGEST_MESSAGE), 1):
        if start := _start(line):
            if current:
                yield current
            current, size = (start, [start.string[start.end() :]], f"{path}, line {number}"), 0
        elif current:
            current[1].append(line)
            if (size := size + len(line)) > LONGEST_MESSAGE:
                raise too_long(current[2])
    if current:
        yield current
