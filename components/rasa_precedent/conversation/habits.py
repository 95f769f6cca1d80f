"""What a seller's past replies show about it, for the built-in sentences."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from rasa_precedent.core.precedent import Precedent
from rasa_precedent.engine.wording import PLAIN_SUM
from rasa_precedent.lang import joined_pattern, language_of
from rasa_precedent.text.tokens import SLOT
from rasa_precedent.text.values import find_values

_REACH = 40
"""How far before an address or a number the words that offer it may stand."""
_QUOTE = re.compile(r"result:([^@|=]+)")
_SAMPLE, _PRICED_SAMPLE = 2000, 200
_FIGURE = re.compile(rf"{SLOT.pattern}|\d+(?:[.,]\d+)*")
_ANY_SUM = "97.25"


@dataclass(frozen=True)
class Habits:
    language: str
    contact: str | None
    """The e-mail address or phone number at which agents most often said that the seller can be reached."""
    quoted: frozenset[str]
    """The fields of results that agents have passed on to customers, each as `call.field`."""
    money: str
    """How agents write a sum, such as "${amount}"."""
    priced: frozenset[str]
    """The quoted fields that they write in that way."""

    @classmethod
    def of(cls, precedents: Sequence[Precedent]) -> "Habits":
        templates = [precedents[index].template for index in range(len(precedents))[-_SAMPLE:]]
        languages = Counter(filter(None, map(language_of, templates[-200:])))
        contacts = Counter(contact for template in templates for contact in _contacts(template))
        slots = {slot for template in templates for slot in SLOT.findall(template)}
        sums = [pair for template in list(dict.fromkeys(templates))[-_PRICED_SAMPLE:] for pair in _sums(template)]
        forms = Counter(form for form, _ in sums)
        return cls(
            language=max(languages, key=languages.__getitem__, default="en"),
            contact=max(
                (contact for contact in contacts if contacts[contact] > 1), key=contacts.__getitem__, default=None
            ),
            quoted=_fields(slots),
            money=max(forms, key=forms.__getitem__, default=PLAIN_SUM),
            priced=_fields(slot for _, slot in sums),
        )


def _fields(slots: Iterable[str]) -> frozenset[str]:
    return frozenset(match[1] for match in map(_QUOTE.match, slots) if match)


def _sums(template: str) -> Iterator[tuple[str, str]]:
    """How each sum of a reply is written, and the slot that stands for its figure."""
    for figure in _FIGURE.finditer(template):
        before, after = template[: figure.start()][-4:], template[figure.end() :][:8]
        text = f"{before}{_ANY_SUM}{after}"
        for one in find_values(text):
            if one.kind == "money" and _ANY_SUM in text[one.start : one.end]:
                yield text[one.start : one.end].replace(_ANY_SUM, PLAIN_SUM), figure[1] or ""


def _contacts(template: str) -> list[str]:
    offer = joined_pattern("cues.offers_contact", whole=False)
    if not offer.search(template.lower()):
        return []
    found = (one for one in find_values(template) if one.kind in ("email", "phone"))
    return [
        template[one.start : one.end]
        for one in found
        if offer.search(template[max(one.start - _REACH, 0) : one.start].lower())
    ]
