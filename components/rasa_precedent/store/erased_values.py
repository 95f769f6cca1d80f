"""What stands in the store where a value has been erased and must still be compared."""

import hashlib
import secrets
from typing import Any

from rasa_precedent.text.values import canonical

ERASED = "erased:"


def is_erased(value: Any) -> bool:
    return isinstance(value, str) and value.startswith(ERASED)


def erased_name() -> str:
    """For a conversation, so that its rows still count as one in the figures."""
    return ERASED + secrets.token_hex(8)


def erased_value(value: Any, kind: str = "text") -> str:
    """A digest that is equal for all spellings of the value. It keeps the kind, since the schema may change."""
    digest = hashlib.sha256(canonical(value, kind).encode(errors="replace")).hexdigest()
    return f"{ERASED}{kind}:{digest[:24]}"


def stands_for(erased: Any, value: Any) -> bool:
    """Whether `erased` is the digest of that value."""
    return is_erased(erased) and erased == erased_value(value, erased.split(":")[1])
