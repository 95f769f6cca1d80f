"""Finding a customer by an e-mail address, a phone number or an id, in text and in its digests."""

import hashlib
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from rasa_precedent.core.dialogue import Dialogue
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.text.identifiers import CODE, phones
from rasa_precedent.text.tokens import EMAIL, LETTER, folded
from rasa_precedent.text.values import canonical

SHORTEST = 5
"""A shorter value is too common to mark a text as anybody's."""
_LONGEST = 254
_EMAIL = re.compile(rf"(?<!{LETTER}){EMAIL}")


class DataSubject:
    """The customer to erase. With `exact`, only an id that a channel gave counts, and nothing that was said."""

    def __init__(self, values: Iterable[str], *, exact: bool = False) -> None:
        values = list(values)
        if not values or not all(map(canonical, values)):
            raise PrecedentError("Say whom to erase: an e-mail address, a phone number or an id.")
        self._ids = {canonical(value, "id") for value in values}
        self._sought = set() if exact else self._ids | {canonical(value, "phone") for value in values}

    def has_id(self, *ids: Any) -> bool:
        """Whether one of these ids, of signed-in customers or of conversations, is theirs."""
        return any(id and (canonical(id, "id") in self._ids or self.is_in(id)) for id in ids)

    def is_in(self, *contents: Any) -> bool:
        """Whether one of these texts, or pieces of JSON, has one of their values."""
        return bool(self._sought) and not self._sought.isdisjoint(_values(contents))

    def is_in_dialogue(self, dialogue: Dialogue) -> bool:
        return self.is_in(dialogue.id, *_contents(dialogue))

    def is_among(self, digests: str, dialogue_id: str) -> bool:
        """For what `value_digests` made of a dialogue."""
        wanted = {*self._sought, *map(_signed_in, self._ids)}
        return any(_digest(value, dialogue_id) in digests for value in wanted)


def value_digests(dialogue: Dialogue, customer: str | None = None) -> str:
    """What finds a dialogue once its values are stand-ins. No two dialogues have the same digest for a value."""
    values = {*_values([customer, *_contents(dialogue)]), *([_signed_in(customer)] if customer else [])}
    return " ".join(sorted(_digest(value, dialogue.id) for value in values))


def _contents(dialogue: Dialogue) -> list[Any]:
    return [dialogue.customer_name, *([turn.text, turn.args, turn.result] for turn in dialogue.turns)]


def _values(content: Any) -> Iterator[str]:
    if isinstance(content, Mapping):
        yield from _values([*filter(_EMAIL.search, map(str, content)), *content.values()])
    elif isinstance(content, list | tuple):
        for part in content:
            yield from _values(part)
    elif isinstance(content, str | int) and not isinstance(content, bool):
        yield from (value for value in _in_text(folded(str(content))) if len(value) >= SHORTEST)


def _in_text(text: str) -> Iterator[str]:
    """The whole text counts too, as where an argument is a user name."""
    whole = [text] if len(text) <= _LONGEST else []
    addresses = _EMAIL.findall(text) if "@" in text else []
    yield from (canonical(value, "id") for value in (*whole, *addresses, *CODE.findall(text)))
    yield from (canonical(phone.value, "phone") for phone in phones(text))


def _signed_in(customer: str) -> str:
    return f"customer {canonical(customer, 'id')}"


def _digest(value: str, dialogue_id: str) -> str:
    return hashlib.blake2b(f"{dialogue_id}\0{value}".encode(errors="replace"), digest_size=6).hexdigest()
