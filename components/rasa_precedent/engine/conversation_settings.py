"""The policy's settings for live conversations."""

from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter
from typing import Any, Literal, TypeVar

from pydantic import AnyHttpUrl, Field, validator

from rasa_precedent.core.call_rule import DAY, CallRule
from rasa_precedent.core.call_schema import CallSchema
from rasa_precedent.core.options import Options
from rasa_precedent.core.seller_mode import SellerMode
from rasa_precedent.engine.built_in import check_wording

SettingsT = TypeVar("SettingsT", bound="ConversationSettings")


class SellerSettings(Options):
    mode: SellerMode = "auto"
    """Answer when confident, leave every answer to an agent, or send approved replies only."""
    language: str | None = None
    """The language of built-in sentences. By default, the customer's."""
    contact: str | None = None
    """Where to turn when no agent is there. By default, the address or number that past replies give most."""
    currency: str | None = None
    """How built-in sentences write a sum, such as "{amount} kr". By default, as past replies do."""
    wording: dict[str, str] = Field(default_factory=dict)

    _wording = validator("wording", allow_reuse=True)(check_wording)

    @validator("currency")
    def _has_amount(cls, currency: str | None) -> str | None:
        if currency is not None and "{amount}" not in currency:
            raise ValueError('must show where the figure goes, as "£{amount}" and "{amount} kr" do')
        return currency


class HandoffSettings(Options):
    agents: Literal["auto", "always", "never"] = "auto"
    """Whether an agent is there. With `auto`, one is if a webhook is set or the seller's desk is open."""
    webhook: AnyHttpUrl | None = None
    timeout: float = Field(default=1800, gt=0)
    """Seconds without a word from an agent after which the bot answers again."""


class ConversationSettings(Options):
    calls: dict[str, CallRule] = Field(default_factory=dict)
    sellers: dict[str, SellerSettings] = Field(default_factory=dict)
    wording: dict[str, dict[str, str]] = Field(default_factory=dict)
    """For each language, built-in sentences in the developer's own words."""
    handoff: HandoffSettings = HandoffSettings()
    confirmation_timeout: float = Field(default=600, gt=0)
    approval_timeout: float = Field(default=DAY, gt=0)

    @validator("calls", "sellers", pre=True)
    def _short_form(cls, block: Any) -> Any:
        if not isinstance(block, dict):
            return block
        return {
            name: {"mode": entry} if isinstance(entry, str | bool) else entry or {} for name, entry in block.items()
        }

    @validator("calls")
    def _no_circle(cls, calls: dict[str, CallRule]) -> dict[str, CallRule]:
        try:
            TopologicalSorter({name: rule.earlier_calls for name, rule in calls.items()}).prepare()
        except CycleError as error:
            raise ValueError(f"these calls require each other: {', '.join(error.args[1])}. Remove one") from None
        return calls

    @validator("wording")
    def _each_language(cls, wording: dict[str, dict[str, str]]) -> dict[str, dict[str, str]]:
        return {language: check_wording(sentences) for language, sentences in wording.items()}

    def rule(self, call: str) -> CallRule:
        """A call that is not listed needs the customer's confirmation."""
        return self.calls.get(call, _DEFAULT_RULE)

    def completed(self: SettingsT, inferred: Mapping[str, CallSchema]) -> SettingsT:
        """These settings with a rule for every call, whose schema is the inferred one wherever they are silent."""
        schemas = dict.fromkeys(self.calls, CallSchema()) | dict(inferred)
        calls = {name: self.rule(name).completed(schema) for name, schema in schemas.items()}
        return self.copy(update={"calls": calls})

    def seller(self, name: str | None) -> SellerSettings:
        return self.sellers.get(name or "", _DEFAULT_SELLER)

    def seller_mode(self, name: str) -> SellerMode:
        return self.seller(name).mode


_DEFAULT_RULE = CallRule()
_DEFAULT_SELLER = SellerSettings()
