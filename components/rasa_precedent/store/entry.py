"""One line of the ledger."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timezone
from typing import Any, Literal

from rasa_precedent.core.call_context import CallContext
from rasa_precedent.core.call_rule import CallRule
from rasa_precedent.core.decision import Call
from rasa_precedent.core.receipt import Receipt, Status

Stage = Literal["waiting", "ready", "running", "settled"]
Cause = Literal["", "rejected", "withdrawn", "expired", "not_started", "by_agent"]


@dataclass(frozen=True)
class Entry:
    """A call and what became of it. Its ticket is also the idempotency key that the backend gets."""

    id: int
    ticket: str
    conversation_id: str
    seller: str
    customer: str | None
    language: str
    name: str
    args: Mapping[str, Any]
    rule: CallRule
    """As it was when the call was made, so that a runner needs nothing but the ticket."""
    stage: Stage
    status: Status
    result: Any
    reason: str
    cause: Cause
    """Why it was settled, where that was not the backend's answer."""
    agent: str | None
    untold: bool
    """Whether the customer has yet to hear the outcome."""
    created_at: float
    deadline: float
    """When its present stage runs out."""
    asked: Mapping[str, Any] | None = None
    """For each argument that an agent corrected, the value that the customer had confirmed."""
    rest_of: int | None = None
    """The id of the payment to which an agent knowingly added this one."""

    @property
    def call(self) -> Call:
        return Call(self.name, self.args)

    @property
    def context(self) -> CallContext:
        return CallContext(self.seller, self.ticket, self.conversation_id, self.customer, self.language)

    @property
    def receipt(self) -> Receipt:
        return Receipt(self.name, self.args, self.status, self.result, self.reason if self.status == "refused" else "")

    def to_json(self) -> dict[str, Any]:
        shown = ("id", "name", "args", "status", "result", "reason", "cause", "seller", "conversation_id", "agent")
        return {
            **{name: getattr(self, name) for name in shown},
            "asked": self.asked,
            "rest_of": self.rest_of,
            "awaits_approval": self.stage == "waiting",
            "idempotency_key": self.ticket,
            "created_at": datetime.fromtimestamp(self.created_at, timezone.utc).isoformat(timespec="seconds"),
        }
