"""One entry under `calls:` in `config.yml`."""

from typing import Any, Literal

from pydantic import AnyHttpUrl, Field, validator

from rasa_precedent.core.options import Options

Mode = Literal["auto", "confirm", "approve", "off"]

CUSTOMER = "customer"
CUSTOMER_IF_SIGNED_IN = "customer_if_signed_in"
DAY = 24 * 3600.0


class CallRule(Options):
    """When a call may run, and with what."""

    mode: Mode = "confirm"
    requires: list[str] = Field(default_factory=list)
    """Calls that must have succeeded in this conversation, with the same values for the arguments that they share."""
    bind: dict[str, str] = Field(default_factory=dict)
    """Arguments that the customer cannot choose: each is `customer`, `customer_if_signed_in` or `call.field`."""
    limit: dict[str, float] = Field(default_factory=dict)
    """For an argument, the value above which an agent must approve."""
    # Below the 60 s for which Rasa locks a conversation.
    timeout: float = Field(default=20, gt=0, le=55)
    url: AnyHttpUrl | None = None
    once_per: list[str] | None = None
    """The arguments that make two calls the same. By default, those that name the order."""
    once_for: float | None = Field(default=None, ge=0)
    """Seconds for which a success blocks the same call. By default 90 days where money moves, and else one."""
    describe: dict[str, str] = Field(default_factory=dict)
    """For each language, the call in plain words."""
    show: list[str] | None = None
    """The result's fields that a built-in sentence may show. By default, those that past replies quote."""

    @validator("mode", pre=True)
    def _mode(cls, value: Any) -> Any:
        value = "off" if value is False else value  # YAML 1.1 reads a bare `off` as false.
        if value not in ("auto", "confirm", "approve", "off"):
            raise ValueError(f'"{value}" is not a mode. Use auto, confirm, approve or off')
        return value

    @validator("requires", "once_per", "show", pre=True)
    def _one_or_many(cls, value: Any) -> Any:
        return [value] if isinstance(value, str) else value

    @validator("describe", pre=True)
    def _any_language(cls, value: Any) -> Any:
        return {"*": value} if isinstance(value, str) else value

    @validator("bind", each_item=True)
    def _source(cls, source: str) -> str:
        if source not in (CUSTOMER, CUSTOMER_IF_SIGNED_IN) and not all(source.partition(".")):
            raise ValueError(
                f'"{source}" is not a source. Use {CUSTOMER}, {CUSTOMER_IF_SIGNED_IN}, '
                "or a call and a field of its result, such as find_order.total"
            )
        return source

    @property
    def earlier_calls(self) -> list[str]:
        """The calls that are required, or that an argument is bound to."""
        sources = [source.partition(".")[0] for source in self.bind.values() if "." in source]
        return list(dict.fromkeys([*self.requires, *sources]))
