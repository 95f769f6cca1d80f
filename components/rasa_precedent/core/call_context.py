"""Who a call is for."""

from dataclasses import dataclass


@dataclass(frozen=True)
class CallContext:
    """What a backend knows about a call apart from its arguments. The customer can set none of it."""

    seller: str
    idempotency_key: str
    conversation_id: str = ""
    customer: str | None = None
    language: str = "en"
