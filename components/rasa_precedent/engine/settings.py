"""The policy's block of `config.yml`."""

import os
from importlib import import_module
from pathlib import Path
from typing import Any

from pydantic import Field, validator

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.core.options import Options
from rasa_precedent.engine.conversation_settings import ConversationSettings
from rasa_precedent.guards.guard_settings import GuardSettings

PRIORITY = 5
"""One above RulePolicy's, which would otherwise give the messages that we exist for to its fallback rule."""


class HostSettings(Options):
    """For living inside a Rasa bot."""

    priority: int = Field(PRIORITY, ge=PRIORITY)
    intents: list[str] = Field(default_factory=list)
    """The host bot's intents that Precedent answers, besides what would have gone to the fallback."""
    intent_examples: dict[str, list[str]] = Field(default_factory=dict)
    """The host bot's examples of each intent. The importer fills it in."""
    trust_metadata: bool = False
    """Whether a gateway sets `seller`, `customer` and `product` in each message's metadata, and clients cannot."""

    @validator("intents", pre=True)
    def _one_or_many_intents(cls, value: Any) -> Any:
        return [value] if isinstance(value, str) else value


class Component(Options):
    """A component's block: its class, and the settings that the class checks for itself."""

    name: str
    settings: dict[str, Any] = Field(default_factory=dict)

    def build(self) -> Any:
        module, _, attribute = self.name.rpartition(".")
        try:
            component = getattr(import_module(module or "rasa_precedent"), attribute)
        except (ImportError, AttributeError) as error:
            raise PrecedentError(
                f'config.yml: the component "{self.name}" cannot be loaded ({error}). '
                "Give its full name, such as rasa_precedent.NearestNeighbourSelector."
            ) from None
        return component(component.Settings.checked(self.settings, attribute))


class PolicySettings(ConversationSettings, GuardSettings, HostSettings):
    """Everything under `rasa_precedent.HybridPolicy` or `rasa_precedent.CHGPolicy`."""

    transcripts: list[Path] = Field(default_factory=lambda: [Path("data/transcripts")])
    default_seller: str | None = None
    featurizer: Component = Component(name="rasa_precedent.SkipConnectionFeaturizer")
    selector: Component = Component(name="rasa_precedent.NearestNeighbourSelector")
    generator: Component | None = None
    always_generate: bool = False
    """What makes the policy a CHGPolicy."""
    min_confidence: float = Field(0.2, ge=0, le=1)
    wrong_answers: float = Field(0.15, gt=0, le=1)
    min_deed_confidence: float = Field(0.85, ge=0, le=1)
    min_familiarity: float = Field(0.45, ge=0, le=1)
    call_threshold: float = Field(0.45, ge=0, le=1)
    store: str = "sqlite:///.precedent/store.db"

    @validator("transcripts", pre=True)
    def _one_or_many(cls, value: Any) -> Any:
        return [value] if isinstance(value, str | Path) else value

    @validator("featurizer", "selector", "generator", pre=True)
    def _component(cls, value: Any) -> Any:
        if isinstance(value, list) and len(value) == 1:
            value = value[0]
        if isinstance(value, str):
            return {"name": value}
        if isinstance(value, dict) and "settings" not in value:
            if "name" not in value:
                raise ValueError('needs a "name", the class of the component')
            return {"name": value["name"], "settings": {key: item for key, item in value.items() if key != "name"}}
        return value

    @property
    def store_url(self) -> str:
        """`PRECEDENT_STORE` wins, so that a password can stay out of `config.yml` and the model."""
        return os.environ.get("PRECEDENT_STORE") or self.store
