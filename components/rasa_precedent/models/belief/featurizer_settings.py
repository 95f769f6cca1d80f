"""The featurizer's block of `config.yml`."""

from typing import Literal

from pydantic import Field

from rasa_precedent.core.options import Options


class FeaturizerSettings(Options):
    state: Literal["decoder", "encoder"] = "decoder"
    pretrained: str | None = "auto"
    embedding_size: int = Field(64, gt=0)
    word_size: int = Field(64, gt=0)
    turn_size: int = Field(192, gt=0)
    belief_size: int = Field(96, gt=0)
    dropout: float = Field(0.3, ge=0, lt=1)
    learning_rate: float = Field(0.003, gt=0)
    batch_turns: int = Field(384, gt=0)
    epochs: int = Field(24, gt=0)
    max_steps: int = Field(3000, gt=0)
    patience: int = Field(3, gt=0)
    seed: int = 0
    device: Literal["auto", "cpu", "cuda"] = "auto"
