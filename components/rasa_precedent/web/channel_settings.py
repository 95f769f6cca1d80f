"""The channel's block of `credentials.yml`."""

from typing import Any

from pydantic import Field, validator

from rasa_precedent.core.options import Options

_ORIGIN = r"^(\*|https?://(\*\.)?[A-Za-z0-9.-]+(:\d+)?)$"


class ChannelSettings(Options):
    request_bytes: int = Field(1_000_000, ge=1_000)
    conversation_requests_per_minute: int = Field(60, ge=1)
    """Messages in one conversation."""
    address_requests_per_minute: int = Field(600, ge=1)
    """With a customer key, which is public, from one IP address."""
    key_requests_per_minute: int = Field(1200, ge=1)
    """With one agent's or monitor's key."""
    embed_origins: list[str] = Field(default_factory=lambda: ["*"], regex=_ORIGIN)
    """The sites that may show the chat page in a frame."""
    keep_days: float = Field(30, gt=0)
    """How long after its last message a conversation can be continued."""

    @validator("embed_origins", pre=True)
    def _one_or_many(cls, value: Any) -> Any:
        return [str(origin).rstrip("/") for origin in (value if isinstance(value, list) else [value])]
