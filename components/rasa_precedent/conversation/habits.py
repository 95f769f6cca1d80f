"""What a seller's past replies show about it, for the built-in sentences."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from rasa_precedent.core.precedent import Precedent
from rasa_precedent.lang import joined_pattern, language_of
from rasa_precedent.text.tokens import SLOT
from rasa_precedent.text.values import find_values

_REACH = 40
"""How far before an address or a number the words that offer it may stand."""
_QUOTE = re.compile(r"result:([^@|=]+)")
_SAMPLE = 2000


@dataclass(frozen=True)
class Habits:
    language: str
    contact: str | None
    """The e-mail address or phone number at which agents most often said that the seller can be reached."""
    quoted: frozenset[str]
    """The fields of results that agents have passed on to customers, each as `call.field`."""

    @classmethod
    def of(cls, precedents: Sequence[Precedent]) -> "Habits":
        templates = [precedents[index].template for index in range(len(precedents))[-_SAMPLE:]]
        languages = Counter(filter(None, map(language_of, templates[-200:])))
        contacts = Counter(contact for template in templates for contact in _contacts(template))
        slots = {slot for template in templates for slot in SLOT.findall(template)}
        return cls(
            language=max(languages, key=languages.__getitem__, default="en"),
            contact=max(
                (contact for contact in contacts if contacts[contact] > 1), key=contacts.__getitem__, default=None
            ),
            quoted=frozenset(match[1] for match in map(_QUOTE.match, slots) if match),
        )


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
