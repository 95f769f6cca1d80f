"""The base of every block of settings, and the messages for a block that is wrong."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError, root_validator

from rasa_precedent.core.errors import PrecedentError

OptionsT = TypeVar("OptionsT", bound="Options")


class Options(BaseModel):
    """Typed settings that are checked once, at the edge."""

    class Config:
        extra = "forbid"
        allow_mutation = False

    @root_validator(pre=True)
    def _known_settings(cls, values: dict[str, Any]) -> dict[str, Any]:
        known = {field.alias: field for field in cls.__fields__.values()}
        for name in values:
            if name not in known:
                close = get_close_matches(str(name).lower(), known, n=1)
                mend = f'Did you mean "{close[0]}"?' if close else f"The settings are: {', '.join(known)}."
                raise ValueError(f'has no setting "{name}". {mend}')
        # A key with nothing after it, as YAML has once its entries are commented out, means the default.
        return {name: value for name, value in values.items() if value is not None or known[name].allow_none}

    @classmethod
    def checked(cls: type[OptionsT], block: Mapping[str, Any], owner: str, file: str = "config.yml") -> OptionsT:
        """Reads the block of `file` that belongs to `owner`."""
        try:
            return cls.parse_obj(block)
        except ValidationError as error:
            first = error.errors()[0]
            path = ".".join(str(part) for part in first["loc"] if part != "__root__")
            place = f"{owner}, {path}" if path else owner
            joint = " " if first["msg"].startswith("has no ") else ": "
            raise PrecedentError(f"{file}: {place}{joint}{first['msg'].rstrip('.?')}{_stop(first['msg'])}") from None


def _stop(message: str) -> str:
    return "?" if message.endswith("?") else "."
