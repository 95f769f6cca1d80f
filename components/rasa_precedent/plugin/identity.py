"""Whose conversation it is. Never taken from anything that a customer can type or send."""

import os
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from typing import Any

from rasa_precedent.plugin.domain_names import RECORD

_ARRIVED: ContextVar[float | None] = ContextVar("arrived", default=None)


class _Seal(dict[str, Any]):
    """On REST and socket.io the client sets a message's metadata, but no JSON decodes to this type."""


@dataclass(frozen=True)
class Identity:
    """What a channel has authenticated: `UserMessage(..., metadata=Identity("fernwood").metadata())`."""

    seller: str | None = None
    customer: str | None = None
    product: str | None = None
    sealed: bool = False
    """Whether a channel in this process vouches for it. Such a conversation ignores all other messages."""

    def metadata(self) -> dict[str, Any]:
        fields = {"seller": self.seller, "customer": self.customer, "product": self.product}
        return {RECORD: _Seal(fields, received_at=time.time())}

    def after(self, metadata: Any, *, trust_metadata: bool) -> "Identity | None":
        """The identity once a message with this metadata has come; None where the message is not its own.

        Channels share trackers, so plain REST could otherwise continue an authenticated conversation.
        """
        if seal := _seal(metadata):
            return Identity(seal["seller"], seal["customer"], seal["product"], sealed=True)
        if self.sealed:
            return None
        if not (trust_metadata and isinstance(metadata, Mapping)):
            return self
        given = {name: _label(metadata[name]) for name in ("seller", "customer", "product") if name in metadata}
        return replace(self if given.get("seller", self.seller) == self.seller else Identity(), **given)

    def continues(self, earlier: "Identity") -> bool:
        """Whether what was said so far is still this customer's, with this seller. Signing in keeps it."""
        same_side = (self.seller, self.sealed) == (earlier.seller, earlier.sealed)
        return same_side and earlier.customer in (None, self.customer)


def pinned_seller() -> str | None:
    """The seller that this server has for conversations that name none."""
    return os.environ.get("PRECEDENT_SELLER") or None


def sealed(metadata: Mapping[str, Any] | None) -> dict[str, Any]:
    """For a channel that knows no more than who is writing. The seal of a developer's subclass stays."""
    return {**(metadata or {}), **({} if _seal(metadata) else Identity().metadata())}


@contextmanager
def arrived(when: float) -> Iterator[None]:
    """Says when the message that is handled in this block reached the server."""
    token = _ARRIVED.set(when)
    try:
        yield
    finally:
        _ARRIVED.reset(token)


def received_at(metadata: Any) -> float | None:
    """When the message reached the server, before it waited for the conversation's lock."""
    seal = _seal(metadata)
    times = (_ARRIVED.get(), seal["received_at"] if seal else None)
    return min((when for when in times if when is not None), default=None)


def on_screen(metadata: Any) -> str | None:
    """The confirmation that was showing while the message was typed, where the channel can tell."""
    seal = _seal(metadata)
    return seal.get("on_screen") if seal else None


def _seal(metadata: Any) -> _Seal | None:
    seal = metadata.get(RECORD) if isinstance(metadata, Mapping) else None
    return seal if isinstance(seal, _Seal) else None


def _label(value: Any) -> Any:
    return (str(value).strip() or None) if isinstance(value, str | int) else None
