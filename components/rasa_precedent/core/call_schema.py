"""What a call is: whether it is a deed, whether it moves money, what it acts on, and its arguments."""

import re
from typing import Any, Literal, get_args

from pydantic import Field, validator

from rasa_precedent.core.options import Options

ArgumentType = Literal["money", "number", "date", "time", "email", "phone", "id", "boolean", "text"]

_ID_FORM = re.compile(
    r"#?(?=(?:\D*\d){2})(?!\d\d[a-z]+$)(?:[A-Za-z\d][\w/-]{2,63}|[A-Z\d]{1,8}(?: [A-Z\d]{2,12}){1,5})", re.ASCII
)


def has_id_form(value: Any) -> bool:
    """Whether a value could be an id, going by its characters alone."""
    return bool(_ID_FORM.fullmatch(str(value).strip()))


class ArgumentSchema(Options):
    """One argument of a call."""

    type: ArgumentType = "text"
    required: bool = True
    values: list[str] | None = None
    """Its closed set of values, none of them personal. A backend may well take more than the transcripts show."""

    @validator("type", pre=True)
    def _type(cls, value: Any) -> Any:
        if value not in get_args(ArgumentType):
            raise ValueError(f'"{value}" is not a type. Use one of {", ".join(get_args(ArgumentType))}')
        return value


class CallSchema(Options):
    """The defaults are those of a call about which nothing is known, and so are the safe ones."""

    deed: bool = True
    """Whether it changes something."""
    moves_money: bool = True
    subject: list[str] | None = None
    """The arguments that name what it acts on. Empty where it has no id, and None where that is not known."""
    args: dict[str, ArgumentSchema] = Field(default_factory=dict)
    match: dict[str, dict[str, str]] = Field(default_factory=dict)
    """For an earlier call, the argument or result field of it that must equal each argument of the subject."""

    @validator("subject", pre=True)
    def _one_or_many_subjects(cls, value: Any) -> Any:
        return [value] if isinstance(value, str) else value

    @validator("args", pre=True)
    def _short_forms(cls, block: Any) -> Any:
        return {name: _long_form(entry) for name, entry in block.items()} if isinstance(block, dict) else block

    @property
    def required(self) -> list[str]:
        return [name for name, argument in self.args.items() if argument.required]

    def type_of(self, name: str) -> ArgumentType:
        """An argument that the schema does not have is text."""
        return self.args[name].type if name in self.args else "text"

    def of_type(self, *types: ArgumentType) -> list[str]:
        return [name for name, argument in self.args.items() if argument.type in types]


def _long_form(entry: Any) -> Any:
    """`id`, `optional id` and `[small, large]` as blocks."""
    if isinstance(entry, str):
        return {"type": entry.removeprefix("optional "), "required": not entry.startswith("optional ")}
    if isinstance(entry, list):
        return {"type": "text", "required": True, "values": entry}
    return entry or {}
