"""Dialogues and their turns."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, Literal, TypeVar

_Seller = TypeVar("_Seller", bound=str | None)
Role = Literal["customer", "agent", "api"]
Act = Literal["ask", "confirm", "yes", "no", "dropped"]
"""The bot asks for an argument or for consent to a call, the customer answers the latter, or the request is let go."""

UNNAMED_SELLER = "default"
"""The seller of dialogues that name none, where config.yml names none either."""


@dataclass(frozen=True, slots=True)
class Turn:
    """A message from the customer or the agent, or a call with its result."""

    role: Role
    text: str = ""
    name: str = ""
    args: Mapping[str, Any] = field(default_factory=dict)
    result: Any = None
    ok: bool = True
    by: Literal["bot", "desk"] | None = None
    """Who sent a reply that came through the desk. The bot's own are context, and never precedents."""
    act: Act | None = None
    """Its part in the bot's own protocol, which models read where it has no text.

    An `ask` or a `confirm` has the call's `name`, and its `args` as they stood, with None for the one asked for.
    """
    _key: str = field(default="", init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        # JSON can carry half of an emoji, which no tokenizer or database accepts.
        if not self.text.isascii():
            object.__setattr__(self, "text", self.text.encode(errors="replace").decode())

    @property
    def asks(self) -> str:
        """The argument that an `ask` is for."""
        return next((name for name, value in self.args.items() if value is None), "") if self.act == "ask" else ""

    @property
    def key(self) -> str:
        """Equal for turns with equal content, and cheap to hash again."""
        if not self._key:
            marks = {name: value for name in ("by", "act", "name", "args") if (value := getattr(self, name))}
            content = self.to_json() | marks
            object.__setattr__(self, "_key", json.dumps(content, ensure_ascii=False, default=str))
        return self._key

    def to_json(self) -> dict[str, Any]:
        if self.role != "api":
            return {"role": self.role, "text": self.text}
        call: dict[str, Any] = {"role": "api", "name": self.name, "args": dict(self.args)}
        if self.result is not None:
            call["result"] = self.result
        if not self.ok:
            call["ok"] = False
        return call


@dataclass(frozen=True)
class Dialogue:
    """A finished chat, or a live one so far. `started_at` always has a time zone."""

    id: str
    turns: tuple[Turn, ...]
    seller: str | None = None
    product: str | None = None
    topic: str | None = None
    started_at: datetime | None = None
    customer_name: str | None = None
    agent_name: str | None = None
    stamp: str | None = None
    """Names this version of a dialogue from the store, so that a model knows whether it has it already."""
    written: bool = False
    """Whether it is one of the shop's written answers: a question and its approved answer."""
    variant: bool = False
    """Whether it was made from the dialogue with this id, to train on what a live bot sees."""

    def followed_by(self, *turns: Turn) -> "Dialogue":
        return replace(self, turns=self.turns + turns)

    def before(self, position: int) -> "Dialogue":
        """The dialogue as a live bot would have known it before that turn."""
        return Dialogue(self.id, self.turns[:position], self.seller, self.product, started_at=self.started_at)

    def to_json(self) -> dict[str, Any]:
        header = {
            "id": self.id,
            "seller": self.seller,
            "product": self.product,
            "topic": self.topic,
            "started_at": self.started_at and self.started_at.isoformat(),
            "customer_name": self.customer_name,
            "agent_name": self.agent_name,
            "written": self.written or None,
        }
        known = {name: value for name, value in header.items() if value is not None}
        return {**known, "turns": [turn.to_json() for turn in self.turns]}


def ids_by_seller(keys: Iterable[tuple[_Seller, str]]) -> dict[_Seller, list[str]]:
    """Groups pairs of a seller and an id. An id names a dialogue only among its own seller's."""
    groups = defaultdict(list)
    for seller, dialogue_id in keys:
        groups[seller].append(dialogue_id)
    return dict(groups)
