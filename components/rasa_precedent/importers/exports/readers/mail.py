"""Mail, as an mbox file or one .eml file a message."""

import re
from collections.abc import Iterator
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import getaddresses, parsedate_to_datetime
from pathlib import Path
from typing import cast

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.importers.exports.cleaning import bare_subject
from rasa_precedent.importers.exports.export_words import phrase
from rasa_precedent.importers.exports.markup import body_of
from rasa_precedent.importers.exports.message import ImportOptions, Link, Message, Sender, stable_id
from rasa_precedent.importers.exports.senders import by_flag, unnamed_side
from rasa_precedent.importers.files import LONGEST_RECORD, open_bytes, text_lines, too_long

Headers = dict[str, str]

_SEPARATOR = re.compile(r"From \S+ +[^\n]{0,40}\d\d?:\d\d[^\n]{0,30}$")
_ESCAPED = re.compile(r">+From ")
_HEADER = re.compile(r"[A-Za-z][\w-]*:")
_MESSAGE_ID = re.compile(r"<[^<>\s]+>")
_REPLY = re.compile(rf"(?:{phrase('reply_prefix').pattern}) ?[:：]", re.IGNORECASE)
_FORWARD = re.compile(rf"(?:{phrase('forward_prefix').pattern}) ?[:：]", re.IGNORECASE)
_GMAIL_LABELS: dict[str, Sender] = {"spam": "deleted", "trash": "deleted", "draft": "failed", "drafts": "failed"}
_LONGEST_HEADER = 5000


def recognises(head: str) -> bool:
    names = {line.partition(":")[0].lower() for line in head.partition("\n\n")[0].split("\n") if _HEADER.match(line)}
    is_mail = "received" in names or ("from" in names and bool(names & {"subject", "message-id"}))
    return bool(_SEPARATOR.match(head.partition("\n")[0]) or (_HEADER.match(head) and is_mail))


def read(path: Path, encoding: str | None, options: ImportOptions) -> Iterator[Message]:
    for content, where in _mails(path):
        mail = cast(EmailMessage, message_from_bytes(content, policy=policy.default))
        # Read as plain text, since the parser of each kind of header fails on some that real senders write.
        headers = {
            name.lower(): str(policy.default.header_factory("x", " ".join(value[:_LONGEST_HEADER].split())))
            for name, value in reversed(list(mail.raw_items()))
        }
        if "from" not in headers:
            raise PrecedentError(
                f'{where}: this mail has no "From" header, so its sender is unknown. Mend or remove it.'
            )
        yield from _message(headers, _body(mail, encoding), where, options)


def _mails(path: Path) -> Iterator[tuple[bytes, str]]:
    """Each part of a mail names its own encoding, so the bytes pass unchanged unless an editor has marked the file."""
    with open_bytes(path) as stream:
        start = stream.read(4)
    marked = b"\0" in start or start[:2] in (b"\xff\xfe", b"\xfe\xff", b"\xef\xbb")
    lines: list[bytes] = []
    size, where = 0, str(path)
    for number, line in enumerate(text_lines(path, None if marked else "latin-1", LONGEST_RECORD), 1):
        if _SEPARATOR.match(line):
            if lines:
                yield b"".join(lines), where
            lines, size, where = [], 0, f"{path}, line {number}"
        elif lines or line.strip():
            lines.append(line[bool(_ESCAPED.match(line)) :].encode("utf-8" if marked else "latin-1"))
            if (size := size + len(line)) > LONGEST_RECORD:
                raise too_long(where, "a mail with its attachments", LONGEST_RECORD)
    if lines:
        yield b"".join(lines), where


def _body(mail: EmailMessage, encoding: str | None) -> str:
    def text(kind: str) -> str | None:
        if (part := mail.get_body([kind])) is None:
            return None
        content = cast(bytes, part.get_payload(decode=True) or b"")
        try:
            decoded = content.decode(part.get_content_charset() or "utf-8")
        except (LookupError, UnicodeError):
            decoded = content.decode(encoding or "utf-8", "replace")
        decoded = decoded.replace("\r\n", "\n")
        if str(part.get_param("format")).lower() == "flowed":  # a space at a line's end means that it goes on
            return re.sub(r"(?<!\n--) \n(?=[^>\n])", "" if part.get_param("delsp") == "yes" else " ", decoded)
        return decoded

    return body_of(text("html"), (text("plain") or "").strip()) or ""


def _people(headers: Headers, *names: str) -> list[tuple[str, str]]:
    listed = getaddresses([headers.get(name, "") for name in names])
    return [(name, address.casefold()) for name, address in listed if "@" in address]


def _message(headers: Headers, text: str, where: str, options: ImportOptions) -> Iterator[Message]:
    def is_agent(person: tuple[str, str]) -> bool:
        return by_flag(options, *person) == "agent"

    author = next(iter(_people(headers, "from")), ("", headers["from"]))
    outsiders = [person[1] for person in _people(headers, "to", "cc") if not is_agent(person)]
    inward = not outsiders and "to" in headers
    # A contact form sends from its own address, and has the customer's in Reply-To.
    if (inward or not is_agent(author)) and (behind := _people(headers, "reply-to")) and not is_agent(behind[0]):
        author = behind[0]
    side = _side(author, headers, options)
    subject = headers.get("subject", "")
    sender = _left_out(author[1], headers) or (
        "note" if side == "agent" and (inward or _FORWARD.match(subject)) else side
    )
    customer = {"customer": author[1], "agent": next(iter(outsiders), "")}.get(side, "")
    earlier = _MESSAGE_ID.findall(f"{headers.get('references', '')} {headers.get('in-reply-to', '')}")
    own = _MESSAGE_ID.search(headers.get("message-id", ""))
    key = own[0] if own else stable_id("mail", author[1], headers.get("date"), text)
    # Where a mail program wrote no links, a reply finds the first mail by its subject and its customer.
    topic = f"{bare_subject(subject).casefold()} {customer}"
    parent = earlier[0] if earlier else topic if _REPLY.match(subject) else None
    if not parent:
        yield Message(topic, "unknown", link=Link(key))
    header = {"id": stable_id("mail", key), "subject": subject}
    link = Link(parent, customer or None)
    yield Message(key, sender, text, _time(headers), where, author[0], header, author=author[1], id=key, link=link)


def _side(author: tuple[str, str], headers: Headers, options: ImportOptions) -> Sender:
    if sender := by_flag(options, *author):
        return sender
    if "x-gmail-labels" in headers and not (options.agents or options.customers):
        return "agent" if "sent" in _labels(headers) else "customer"
    # A colleague at an agent's domain who writes to someone else than the shop is copied-in staff.
    domain = author[1].rpartition("@")[2]
    to_shop = any(by_flag(options, *person) == "agent" for person in _people(headers, "to"))
    if not to_shop and "to" in headers and any(flag.casefold().endswith(f"@{domain}") for flag in options.agents):
        return "agent"
    return unnamed_side(options) or "unknown"


def _labels(headers: Headers) -> list[str]:
    return [label.strip() for label in headers.get("x-gmail-labels", "").lower().split(",")]


def _left_out(address: str, headers: Headers) -> Sender | None:
    if labelled := next(filter(None, map(_GMAIL_LABELS.get, _labels(headers))), None):
        return labelled
    if address.startswith(("mailer-daemon@", "postmaster@")) or "multipart/report" in headers.get("content-type", ""):
        return "system"
    precedence = headers.get("precedence", "").lower()
    submitted = headers.get("auto-submitted", "no").lower()
    is_auto_reply = submitted.startswith("auto-replied") or headers.keys() & {"x-autoreply", "x-autorespond"}
    is_form = address in headers.get("reply-to", "").casefold()
    if is_auto_reply or precedence == "auto_reply" or (submitted != "no" and not is_form):
        return "bot"
    # A shared inbox that is a mailing list adds List-Unsubscribe to all that it passes on.
    is_bulk = precedence in ("bulk", "junk") or ("list-unsubscribe" in headers and precedence != "list")
    return "campaign" if is_bulk else None


def _time(headers: Headers) -> str | None:
    try:
        return parsedate_to_datetime(headers["date"]).isoformat()
    except (KeyError, ValueError, TypeError, OverflowError):
        return headers.get("date")
