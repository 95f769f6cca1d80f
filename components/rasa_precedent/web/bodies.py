"""The JSON that the routes take."""

from typing import Any, Literal

from pydantic import BaseModel, Field, StrictBool, root_validator, validator

from rasa_precedent.core.reply_review import Verdict
from rasa_precedent.engine.gaps import MOST_TAUGHT
from rasa_precedent.engine.review_list import State
from rasa_precedent.store.handed_questions import MOST_READ


class Body(BaseModel):
    class Config:
        extra = "forbid"
        anystr_strip_whitespace = True

    @validator("*")
    def _storable(cls, value: Any) -> Any:
        """JSON can spell characters that neither UTF-8 nor PostgreSQL can hold."""
        if isinstance(value, list):
            return [cls._storable(item) for item in value]
        return value.replace("\0", "").encode(errors="replace").decode() if isinstance(value, str) else value


class CustomerMessage(Body):
    text: str | None = None
    conversation: str | None = None
    id: str | None = Field(None, max_length=100)
    on_screen: str | None = None
    product: str | None = Field(None, max_length=200)

    @root_validator(pre=True)
    def _as_rest_spells_it(cls, values: dict[str, Any]) -> dict[str, Any]:
        return {"text" if name == "message" else name: value for name, value in values.items()}


class NewConversation(Body):
    customer: str | None = Field(None, min_length=1, max_length=255)
    product: str | None = Field(None, max_length=200)


class AgentReply(Body):
    text: str = Field(min_length=1)
    shown: list[str] = Field(default_factory=list, max_items=5)
    picked: int | None = Field(None, ge=0)
    seen: int | None = None
    heard: int | None = None

    @validator("picked")
    def _among_those_shown(cls, picked: int | None, values: dict[str, Any]) -> int | None:
        if picked is not None and picked >= len(values.get("shown", ())):
            raise ValueError('must be a position in "shown", from 0')
        return picked


class Finish(Body):
    seen: int | None = None
    heard: int | None = None


class Typed(Body):
    typed: str = ""


class CallName(Body):
    name: str


class CallVerdict(Body):
    approved: StrictBool
    id: int | None = None
    name: str = ""
    args: dict[str, Any] | None = None
    reason: str = ""
    rest_of: int | None = None
    seen: int | None = None
    heard: int | None = None


class CallOutcome(Body):
    id: int
    outcome: Literal["ok", "failed"]


class Mode(Body):
    mode: str


class ReplySearch(Body):
    search: str = Field("", max_length=200)
    verdict: State | None = None
    offset: int = Field(0, ge=0)
    without: list[str] = Field(default_factory=list)
    ids: list[str] | None = None


class ReplyVerdict(Body):
    templates: list[str] = Field(min_items=1, max_items=100)
    verdict: Verdict | None = Field(...)
    rewording: str | None = None


class GapIds(Body):
    ids: list[int] = Field(default_factory=list, max_items=MOST_READ, ge=0, lt=2**31)


class GapAnswer(GapIds):
    answer: str
    questions: list[str] = Field(default_factory=list, max_items=MOST_TAUGHT)
