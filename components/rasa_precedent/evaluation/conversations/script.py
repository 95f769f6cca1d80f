"""The YAML files of conversation tests."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, root_validator, validator

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.core.options import Options
from rasa_precedent.core.yaml_files import read_yaml
from rasa_precedent.importers.jsonl import files_under

_RASA_KEYS = frozenset({"stories", "rules", "nlu", "responses"})


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


class ExpectedReply(Options):
    contains: list[str] = Field(default_factory=list)
    not_contains: list[str] = Field(default_factory=list)
    equals: str | None = None
    matches: re.Pattern | None = None

    _lists = validator("contains", "not_contains", pre=True, allow_reuse=True)(_listed)

    @validator("contains", "not_contains", each_item=True)
    def _not_empty(cls, text: str) -> str:
        if not text.strip():
            raise ValueError("the text to look for is empty")
        return text


class ExpectedCall(Options):
    name: str
    args: dict[str, Any] = Field(default_factory=dict)
    result: Any = None
    status: Literal["ok", "refused", "failed", "unknown", "pending"] = "ok"

    @classmethod
    def validate(cls, value: Any) -> "ExpectedCall":
        return super().validate({"name": value} if isinstance(value, str) else value)


class ScriptStep(Options):
    """A customer's message or an agent's decision, and what must follow."""

    customer: str | None = None
    agent: Literal["approve", "reject"] | None = None
    at_once: bool = False
    """Whether it was sent before the customer saw the answer to their last message."""
    reply: ExpectedReply | None = None
    call: ExpectedCall | None = None
    calls: list[ExpectedCall] | None = None
    no_call: bool | list[str] | None = None
    confirms: ExpectedCall | bool | None = None
    """The call that is put to the customer, or whether any is."""
    handoff: bool | None = None

    @validator("reply", pre=True)
    def _short_reply(cls, value: Any) -> Any:
        return {"contains": value} if isinstance(value, str | list) else value

    @validator("no_call", pre=True)
    def _one_or_many(cls, value: Any) -> Any:
        return value if str(value).lower() in ("true", "false", "yes", "no") else _listed(value)

    @validator("confirms", pre=True)
    def _call_or_any(cls, value: Any) -> Any:
        return {"true": True, "yes": True, "false": False, "no": False}.get(str(value).lower(), value)

    @root_validator(skip_on_failure=True)
    def _one_speaker(cls, values: dict[str, Any]) -> dict[str, Any]:
        if (values["customer"] is None) == (values["agent"] is None):
            raise ValueError('a step starts with "customer" or "agent", and the checks are further keys of that step')
        return values

    @property
    def checks_something(self) -> bool:
        return bool(self.__fields_set__ - {"customer", "agent", "at_once"})


class Script(Options):
    name: str
    seller: str | None = None
    customer: str | None = None
    """The id that the channel would have authenticated."""
    agents: bool | None = None
    """Whether a human agent is there to take a handoff."""
    steps: list[ScriptStep] = Field(min_items=1)

    @validator("steps")
    def _can_fail(cls, steps: list[ScriptStep]) -> list[ScriptStep]:
        if not any(step.checks_something for step in steps):
            raise ValueError("no step checks anything. Add reply, call, calls, no_call, confirms or handoff")
        return steps


def read_scripts(paths: Iterable[Path]) -> Iterator[tuple[Path, Script]]:
    """The tests in files and folders. Rasa's own test stories may lie among them."""
    for path in paths:
        for file in files_under(path) if path.exists() else ():
            if file != path and file.suffix.lower() not in (".yml", ".yaml"):
                continue
            content = read_yaml(file, as_text=True)
            if not content or (file != path and isinstance(content, dict) and _RASA_KEYS & content.keys()):
                continue
            listed = content.get("conversations") if isinstance(content, dict) else None
            if listed is None or not isinstance(listed or [], list):
                raise PrecedentError(f'{file}: tests go in a list under "conversations".')
            for number, block in enumerate(listed, 1):
                if not isinstance(block, dict):
                    raise PrecedentError(f'{file}: conversation {number} needs a "name" and "steps".')
                name = f'"{block["name"]}"' if "name" in block else f"conversation {number}"
                yield file, Script.checked(block, name, file=str(file))
