"""Whose a value in a reply is, where the words around it tell."""

import re
import unicodedata
from typing import Literal

from rasa_precedent.privacy.labels import IDENTIFYING
from rasa_precedent.privacy.language_data import cue
from rasa_precedent.privacy.patterns import is_service_line, without_sign
from rasa_precedent.privacy.spans import Found
from rasa_precedent.text.sentences import sentence_spans

Owner = Literal["customer", "seller", None]
_TOKEN_IN_LINK = re.compile(r"[/=](?=[\w-]*\d)[\w-]{5,}")


def _has(key: str, text: str) -> bool:
    return bool(cue(f"ownership.{key}").search(text))


def sentence_around(text: str, start: int, end: int) -> tuple[str, str]:
    """What comes before and after a place within its sentence, up to a few lines of each."""
    before, rest = text[max(0, start - 160) : start], text[start : end + 160]
    spans, size = sentence_spans(before + rest), end - start
    first = max((first for first, _ in spans if first <= len(before)), default=0)
    last = min((last for _, last in spans if last >= len(before) + size), default=len(before + rest))
    return before[first:], rest[size : last - len(before)]


def owner_by_form(text: str, value: Found, *, identified: bool, echoed: bool) -> Owner:
    """Whose a value in a reply is, or None where the form does not tell.

    `identified`: the customer has said who they are, or a call was made. `echoed`: the customer or a call had it first.
    """
    if value.kind == "link":
        if not _TOKEN_IN_LINK.search(value.key):
            return "seller"
        return "customer" if _has("personal_link", value.key) else None
    before, after = sentence_around(text, value.start, value.end)
    if value.kind in ("email", "phone", "address", "card"):
        if _has("yours", before):
            return "customer"
        service = value.kind == "phone" and is_service_line(text[value.start : value.end])
        if not echoed and (service or _has("ours", before) or cue("ownership.role_address").match(value.key)):
            return "seller"
        return "customer" if value.kind == "card" and value.key.isdigit() else None
    if value.kind == "id":
        return _owner_of_id(value, before, after)
    if value.kind in ("date", "time"):
        sentence = before + text[value.start : value.end] + after
        if _has("regular", sentence) or (not identified and _has("hours", sentence) and not _has("one_case", sentence)):
            return "seller" if value.kind == "time" and not echoed else None
        return "customer" if _has("progress", before + after) else None
    if value.kind == "amount":
        before = without_sign(before).rstrip() + " "
        if _has("owed", before) and (identified or _has("you", before)):
            return "customer"
        if (identified and cue("ownership.due").match(after)) or (echoed and _has("charged", before + after)):
            return "customer"
        if identified and _has("paid_back", before) and _has("you", before + after) and not _has("postage", after):
            return "customer"
        if not echoed and _has("terms", before) and not _has("you", before + after):
            return "seller"
    return None


def _owner_of_id(value: Found, before: str, after: str) -> Owner:
    if value.label == "username" and value.key.startswith("@"):
        return None
    if _has("example", before):
        return None
    if value.label in IDENTIFYING - {"zip"} or value.label == "card" or _has("looked_up", before):
        return "customer"
    if value.label in ("flight", "seat") and (_has("progress", before + after) or _has("you", before + after)):
        return "customer"
    return None


def confirms(text: str, value: Found) -> bool:
    """Whether a reply only says a customer's date or time back to them, so that it is as true of any other."""
    before, after = sentence_around(text, value.start, value.end)
    asks = unicodedata.normalize("NFKC", after).endswith("?") or _has("confirms", before)
    return asks and not _has("regular", before + after)
