"""What a seller's past replies show about it, for the built-in sentences."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from rasa_precedent.conversation.wording import language_of
from rasa_precedent.core.precedent import Precedent
from rasa_precedent.text.tokens import SLOT

_CONTACT = re.compile(
    r"(?:e-?mail|write|contact|reach|call|ring|phone|联系|致电|拨打|电话|热线|邮件)[^.!?。]{0,40}?"
    r"([\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|\+?\d[\d ()-]{7,18}\d)",
    re.IGNORECASE | re.ASCII,
)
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
        contacts = Counter(contact for template in templates for contact in _CONTACT.findall(template))
        slots = {slot for template in templates for slot in SLOT.findall(template)}
        return cls(
            language=max(languages, key=languages.__getitem__, default="en"),
            contact=max(
                (contact for contact in contacts if contacts[contact] > 1), key=contacts.__getitem__, default=None
            ),
            quoted=frozenset(match[1] for match in map(_QUOTE.match, slots) if match),
        )
