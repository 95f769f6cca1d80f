"""What a message's author wrote this time: no quoted mail, signature, sign-off or handle."""

import re
from collections.abc import Iterator
from functools import lru_cache

import quotequail

from rasa_precedent.importers.exports.chat_transcript import is_chat_transcript
from rasa_precedent.importers.exports.export_words import phrase
from rasa_precedent.importers.exports.import_summary import ImportSummary
from rasa_precedent.importers.exports.markup import plain_text
from rasa_precedent.importers.exports.message import LEFT_OUT, ImportOptions, Message, Sender
from rasa_precedent.importers.exports.senders import by_notice
from rasa_precedent.importers.files import LONGEST_MESSAGE, too_long

_ATTRIBUTION, _TRAIL, _POSTSCRIPT, _DETAIL = map(phrase, ("attribution", "trail", "postscript", "case_detail"))
_DEVICE = rf"(?:{phrase('device').pattern})[.。]?(?: ?[<(]http\S+)?"
_CLOSING, _CASUAL = phrase("closing").pattern, phrase("casual_closing").pattern
_NAME = r"[^\W\d_a-z][\w.'’&-]{0,30}"
_DEVICE_LINE = re.compile(_DEVICE, re.IGNORECASE)
_CLOSING_LINE = re.compile(rf"(?i:{_CLOSING})(?:[,，.!！]?|[,，] ?(?:[Tt]he |[Yy]our )?{_NAME}(?: [\w.&-]+){{0,4}})")
_CASUAL_LINE = re.compile(rf"(?:{_CASUAL})[,，.!！]?", re.IGNORECASE)
_NAME_LINE = re.compile(rf"[-–—~]? ?(?:[Tt]he |[Yy]our )?{_NAME}(?:,? (?:{_NAME}|[|@&/–-]|\(.*\)|at|from|team)){{0,7}}")
_RULE = re.compile(r"[-_=*—]{2,}")
_QUOTE = re.compile(r">(?:[ >]|$)")
_FIELD = re.compile(r"\*?[^\W\d][\w -]{1,12}:")
_DATED = re.compile(r"\d[:/.]\d|\d{4}|\S@\S")
_HEADING_ENDS = (":", "：", ">")
_SEPARATORS = ("---", "____")
_GAP = re.compile(r"\n\n\n+")
# Most messages show none of these, and need no look at each line.
_QUOTE_SIGN = re.compile(r"[>:：]|--|__")
_TRAIL_SIGN = re.compile(rf"\n *(?i:{_TRAIL.pattern})")
_SIGNATURE_SIGN = re.compile(rf"\n *(?:{_RULE.pattern}|(?i:{_DEVICE}|{_CLOSING}|{_CASUAL}))")

# What follows the last sentence on its own line.
_TAILS = re.compile(rf"[.!?。！？]\s*(?:(?i:{_DEVICE})|(?i:{_CLOSING})[,，] ?{_NAME}(?: {_NAME}){{0,3}})$")
_INITIALS = re.compile(
    r"(?:\s\^ ?[A-Za-z]{1,15}|(?<=[.!?)\U0001f300-\U0001faff])\s+(?:[–—~/-] ?|\*)[A-Z][A-Za-z]{1,15})(?: \(?\d/\d\)?)?$"
)
_INITIALS_SIGN = re.compile(r"[\^–—~/*-]")
_HANDLE = r"@\w{1,30}(?![\w@]|[.:]\w)"
_LEADING_HANDLES = re.compile(rf"\.?(?:{_HANDLE}[ ,:]+)+(?=\S)")
_MENTION = re.compile(rf" ?(?<![\w@.])({_HANDLE})")

_PREFIXES = re.compile(rf"(?:(?:{phrase('reply_prefix').pattern}|{phrase('forward_prefix').pattern}) ?[:：]\s*)*", re.I)
_NO_SUBJECT = phrase("no_subject")

_LINES_READ = 1000
_LONGEST_HEADING = 300
_LONGEST_SIGNATURE = 12  # lines


def cleaned(message: Message, options: ImportOptions, summary: ImportSummary) -> tuple[Sender | None, str]:
    """A message's sender and what is kept of it. One that is left out is counted, and has no sender."""
    sender, text = message.sender, message.text
    if len(text) > LONGEST_MESSAGE:
        raise too_long(message.where)
    if message.call:
        return sender, message.call.key
    verbatim = bool(message.header and "verbatim" in message.header)
    if sender == "bot" and options.keep_bots:
        sender = "agent"
    if sender in ("customer", "agent", "unknown", "system", "chat") and not verbatim:
        text = plain_text(text, asides=False)
        if sender == "chat" or is_chat_transcript(text):
            return "chat", text
        text = unquoted(text)
        sender = by_notice(text) or sender
    if sender in LEFT_OUT:
        summary.drop(LEFT_OUT[sender])
    elif sender == "nobody":
        summary.drop("messages with no sender", message.where)
    elif text.strip():
        return sender, text
    elif message.text.strip():
        summary.drop("messages that hold only a quote or an image", message.where)
        return sender, ""
    elif sender != "unknown" or message.author:
        summary.drop("messages with no text")
        return sender, ""
    return None, ""


def unquoted(text: str) -> str:
    if "\n" not in text:
        return "" if text == ">" else text
    if _QUOTE_SIGN.search(text) or _TRAIL_SIGN.search(f"\n{text}"):
        text = "\n".join(_unquoted(text.split("\n", _LINES_READ))).strip()
    return _GAP.sub("\n\n", text)


def unsigned(text: str, *, from_agent: bool, name: str | None = None) -> str:
    """Without a closing and what stands under it, "Sent from my phone" and an agent's initials."""
    if "\n" in text and (_SIGNATURE_SIGN.search(f"\n{text}") or (name and f"\n{name.partition(' ')[0]}" in text)):
        lines = [line for line in text.split("\n") if not _DEVICE_LINE.fullmatch(line)]
        text = "\n".join(_unsigned(lines, from_agent, name)).strip()
    elif _DEVICE_LINE.fullmatch(text):
        return ""
    if tail := _TAILS.search(text, max(0, len(text) - 100)):
        text = text[: tail.start() + 1]
    start = max(0, len(text) - 25)
    if from_agent and _INITIALS_SIGN.search(text, start) and (initials := _INITIALS.search(text, start)):
        # The last item of a list is no sign-off.
        listed = "\n" in initials[0] and f"\n{initials[0].split()[0][0]}" in text[: initials.start()]
        text = text if listed else text[: initials.start()].rstrip()
    return text


def _unquoted(lines: list[str]) -> Iterator[str]:
    """Where quoted lines are marked, an answer may stand between or below them. Where not, the rest is quoted."""
    quoting, at = False, 0
    while at < len(lines):
        line = lines[at].strip()
        if _QUOTE.match(line) or (quoting and line.startswith(">")):
            quoting = True
        elif not line:
            yield ""
        elif _starts_trail(lines[at : at + 6]):
            return
        elif size := _attribution_size(lines[at : at + 2]):
            quoting = next(filter(None, lines[at + size : at + size + 3]), "").lstrip().startswith(">")
            if quoting:
                at += size - 1
            elif _DATED.search(" ".join(lines[at : at + size])):
                return
            else:  # "On the box the courier wrote:"
                yield lines[at]
        else:
            quoting = False
            yield lines[at]
        at += 1


def _starts_trail(lines: list[str]) -> bool:
    first = lines[0].strip()
    if _TRAIL.match("\n".join([first, *lines[1:2]])):
        return True
    if not (first.startswith(_SEPARATORS) or (_FIELD.match(first) and _FIELD.match("".join(lines[1:2])))):
        return False
    found = quotequail.unwrap("\n".join(line[:_LONGEST_HEADING] for line in lines)) or {}
    # "From: London, To: Paris" is no mail.
    is_mail = first.startswith(_SEPARATORS) or ("from" in found and ("subject" in found or "@" in found["from"]))
    return found.get("type") == "forward" and "text_top" not in found and is_mail


def _attribution_size(lines: list[str]) -> int:
    """How many lines a heading such as "On Monday, Ada wrote:" takes here. Mail programs wrap a long one."""
    for size in range(1, len(lines) + 1):
        heading = " ".join(lines[:size]).strip()
        if not heading.endswith(_HEADING_ENDS) or len(heading) > _LONGEST_HEADING:
            continue
        if size == 2 and (not _DATED.search(lines[0]) or _is_usual_heading(lines[1])):
            continue
        if _is_usual_heading(heading) or (size == 1 and _ATTRIBUTION.fullmatch(heading)):
            return size
    return 0


def _is_usual_heading(line: str) -> bool:
    return len(quotequail.quote(line.strip())) > 1


def _unsigned(lines: list[str], from_agent: bool, name: str | None) -> list[str]:
    filled = [(at, line.strip()) for at, line in enumerate(lines) if line.strip()]
    names = (name, name.split()[0]) if name and name.strip() else ()
    for number, (at, line) in enumerate(filled):
        below = [text for _, text in filled[number + 1 : number + 2 + _LONGEST_SIGNATURE]]
        if line == "--" or (number and _CLOSING_LINE.fullmatch(line) and len(below) <= _LONGEST_SIGNATURE):
            end = at
        elif len(below) > _LONGEST_SIGNATURE or not (line in names or _is_casual_closing(line, below)):
            continue
        elif any(map(_is_prose, below)) or (line in names and (not number or (below and not from_agent))):
            continue  # a name above an address is what a customer was asked for
        elif line in names and not from_agent and not filled[number - 1][1].endswith((".", "!", "?")):
            continue
        else:
            end = at if number else at + 1
        wanted = (text for text in lines[end:] if _POSTSCRIPT.match(text) or (not from_agent and _DETAIL.search(text)))
        lines = [*"\n".join(lines[:end]).rstrip().split("\n"), *wanted]
        break
    while len(lines) > 1 and (not lines[-1].strip() or _RULE.fullmatch(lines[-1].strip())):
        lines.pop()
    return lines


def _is_casual_closing(line: str, below: list[str]) -> bool:
    return bool(below and _CASUAL_LINE.fullmatch(line) and _NAME_LINE.fullmatch(below[0]))


def _is_prose(line: str) -> bool:
    return line.endswith(("?", "？", "。")) or (
        line.endswith(".") and len(line.split()) > 5 and not _POSTSCRIPT.match(line)
    )


def leading_handles(text: str) -> list[str]:
    found = _LEADING_HANDLES.match(text) if text.startswith(("@", ".@")) else None
    return _MENTION.findall(found[0].lstrip(".").casefold()) if found else []


def without_handles(text: str, addressed: set[str]) -> str:
    """Without the handles at its start, and without any mention of those whom its side writes to."""
    if leading := _LEADING_HANDLES.match(text):
        text = text[leading.end() :]
    return _MENTION.sub(lambda mention: "" if mention[1].casefold() in addressed else mention[0], text).strip()


@lru_cache(maxsize=256)
def bare_subject(subject: str) -> str:
    """Without `Re:` and `Fwd:`, and empty where the helpdesk made it up."""
    subject = _PREFIXES.sub("", " ".join(plain_text(subject).split()), count=1)
    return "" if _NO_SUBJECT.fullmatch(subject) else subject


def with_subject(subject: str, text: str) -> str:
    """A subject that only repeats the message is left out."""
    subject = bare_subject(subject)
    if subject.casefold().rstrip(".… ") in " ".join(text.casefold().split()):
        return text
    return f"{subject}\n{text}".strip()
