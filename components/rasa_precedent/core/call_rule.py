"""One entry under `calls:` in `config.yml`."""

from typing import Any, Literal

from pydantic import AnyHttpUrl, Field, root_validator, validator

from rasa_precedent.core.call_schema import CallSchema

Mode = Literal["auto", "confirm", "approve", "off"]

CUSTOMER = "customer"
CUSTOMER_IF_SIGNED_IN = "customer_if_signed_in"
DAY = 24 * 3600.0


class CallRule(CallSchema):
    """When a call may run, and with what. It holds only what `config.yml` says until it is `completed`."""

    mode: Mode = "confirm"
    requires: list[str] = Field(default_factory=list)
    """Calls that must have succeeded in this conversation, for the same subject and the same shared arguments."""
    bind: dict[str, str] = Field(default_factory=dict)
    """Arguments that the customer cannot choose: each is `customer`, `customer_if_signed_in` or `call.field`."""
    limit: dict[str, float] = Field(default_factory=dict)
    """For an argument, the value above which an agent must approve."""
    # Below the 60 s for which Rasa locks a conversation.
    timeout: float = Field(default=20, gt=0, le=55)
    url: AnyHttpUrl | None = None
    once_per: list[str] | None = None
    """The arguments that make two calls the same. By default, its subject."""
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

    @root_validator(skip_on_failure=True)
    def _auto_is_no_deed(cls, values: dict[str, Any]) -> dict[str, Any]:
        deed = values["deed"] and values["mode"] != "auto"
        return {**values, "deed": deed, "moves_money": deed and values["moves_money"]}

    def completed(self, inferred: CallSchema) -> "CallRule":
        """The rule with all that it leaves out taken from `inferred`."""
        own, known = self.dict(exclude_unset=True), inferred.dict()
        args = {name: known["args"].get(name, {}) | entry for name, entry in own.get("args", {}).items()}
        merged = known | own | {"args": known["args"] | args}
        # Where nothing says how an earlier call is tied to a deed, it must have the subject under the same names.
        same = {name: name for name in merged["subject"] or () if self.deed and not self.is_from_result(name)}
        ties = known["match"] | self.match
        merged["match"] = {call: ties.get(call, same) for call in self.earlier_calls}
        return CallRule.parse_obj(merged)

    def is_from_result(self, argument: str) -> bool:
        return "." in self.bind.get(argument, "")

    @property
    def earlier_calls(self) -> list[str]:
        """The calls that are required, or that an argument is bound to."""
        sources = [source.partition(".")[0] for source in self.bind.values() if "." in source]
        return list(dict.fromkeys([*self.requires, *sources]))
