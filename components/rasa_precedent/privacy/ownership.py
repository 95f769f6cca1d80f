"""Whose a value in a reply is, where its form or its sentence tells."""

import re
import unicodedata
from typing import Literal

from rasa_precedent.privacy.judge import CLAUSE_BREAK
from rasa_precedent.privacy.labels import IDENTIFYING
from rasa_precedent.privacy.language_data import cue
from rasa_precedent.privacy.patterns import is_service_line
from rasa_precedent.privacy.scorers import WordingScorer
from rasa_precedent.privacy.spans import Found
from rasa_precedent.text.sentences import sentence_spans

Owner = Literal["customer", "likely customer", "seller", None]
"""A likely customer's value is the seller's all the same if other customers were given it."""
SURELY_SHOP, SHOP, CUSTOMER = 0.4, 0.2, -0.1
"""Leanings of a sentence. A name, a code or a contact needs the first to be the seller's, and a figure the second."""
_TOKEN_IN_LINK = re.compile(r"[/=](?=[\w-]*\d)[\w-]{5,}")


def sentence_around(text: str, start: int, end: int) -> str:
    """The sentence that a place is in, up to a few lines of it either way."""
    offset = max(0, start - 160)
    spans = sentence_spans(near := text[offset : end + 160])
    first = max((first for first, _ in spans if first <= start - offset), default=0)
    return near[first : min((last for _, last in spans if last >= end - offset), default=len(near))]


def leaning(text: str, value: Found, wording: WordingScorer, *, by_clause: bool = False) -> float:
    """How much more a value's sentence, or its clause, is about the shop than about one customer."""
    around, written = sentence_around(text, value.start, value.end), text[value.start : value.end]
    clauses = (clause for clause in CLAUSE_BREAK.split(around) if by_clause and written in clause)
    (shop, _, offer, personal), _ = wording.read(next(clauses, around))
    return float(shop - offer - personal)


def owner_of(text: str, value: Found, wording: WordingScorer, *, echoed: bool) -> Owner:
    """Whose a value in a reply is, or None where nothing tells. `echoed`: the customer or a call had it first."""
    if value.kind == "link":
        if not _TOKEN_IN_LINK.search(value.key):
            return "seller"
        return "customer" if cue("ownership.personal_link").search(value.key) else None
    lean, figure = leaning(text, value, wording), value.kind in ("amount", "date", "time", "number")
    if figure:
        # The judge may keep a price without the good wishes that follow it.
        lean = max(lean, leaning(text, value, wording, by_clause=True) - SHOP)
    if (value.kind == "card" and value.key.isdigit()) or value.label == "card":
        return "customer"
    if value.label in IDENTIFYING - {"zip"} and not value.key.startswith("@"):
        return None if lean > SURELY_SHOP else "customer"
    service = value.kind == "phone" and is_service_line(text[value.start : value.end])
    if service or cue("ownership.role_address").match(value.key):
        lean += SURELY_SHOP - 2 * CUSTOMER
    if lean < CUSTOMER:
        return "likely customer"
    return "seller" if lean > (SHOP if figure else SURELY_SHOP) and not echoed else None


def confirms(text: str, value: Found, wording: WordingScorer) -> bool:
    """Whether a reply only says a customer's date or time back to them, so that it is as true of any other."""
    sentence = unicodedata.normalize("NFKC", sentence_around(text, value.start, value.end))
    asks = sentence.endswith("?") or cue("ownership.confirms").search(sentence)
    return bool(asks) and leaning(text, value, wording) < SURELY_SHOP
