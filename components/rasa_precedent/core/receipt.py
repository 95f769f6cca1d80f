"""What became of a call."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from rasa_precedent.core.dialogue import Turn

Status = Literal["ok", "refused", "failed", "unknown", "pending"]


@dataclass(frozen=True)
class Receipt:
    """`refused` and `failed` mean that nothing changed. `unknown` means that something may have."""

    name: str
    args: Mapping[str, Any] = field(default_factory=dict)
    status: Status = "ok"
    result: Any = None
    reason: str = ""
    """For a refusal, the backend's own words, which the customer reads."""

    def to_turn(self) -> Turn:
        if self.status == "ok":
            return Turn("api", name=self.name, args=self.args, result=self.result)
        return Turn(
            "api", name=self.name, args=self.args, result={"status": self.status, "reason": self.reason}, ok=False
        )

    @classmethod
    def from_turn(cls, turn: Turn) -> "Receipt":
        if turn.ok:
            return cls(turn.name, turn.args, result=turn.result)
        result = turn.result if isinstance(turn.result, Mapping) else {}
        reason = str(result.get("reason") or result.get("error") or "")
        default: Status = "refused" if reason else "failed"
        status = result["status"] if result.get("status") in ("refused", "failed", "unknown") else default
        return cls(turn.name, turn.args, status, reason=reason)

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, record: Mapping[str, Any]) -> "Receipt":
        return cls(**{name: record[name] for name in cls.__dataclass_fields__ if name in record})
