"""The generator's block of `config.yml`."""

from typing import Any, Literal

from pydantic import Field, root_validator

from rasa_precedent.core.options import Options

MOST_TURNS = 32

PAPER = {
    "embedding_size": 256,
    "hidden_size": 512,
    "heads": 8,
    "layers": 2,
    "dropout": 0.2,
    "vocabulary_size": 3470,
    "batch_size": 32,
    "learning_rate": 1e-4,
}
"""The paper's Table 3."""


class CHGSettings(Options):
    """The defaults suit two cores. `preset: paper` replaces the sizes that are not given."""

    preset: Literal["small", "paper"] = "small"
    embedding_size: int = Field(default=96, ge=8, le=2048)
    hidden_size: int = Field(default=96, ge=8, le=2048)
    heads: int = Field(default=4, ge=1)
    layers: int = Field(default=1, ge=1, le=12)
    dropout: float = Field(default=0.1, ge=0, lt=1)
    vocabulary_size: int = Field(default=3000, ge=1)

    turns: int = Field(default=6, ge=1, le=MOST_TURNS)
    history: Literal["pairs", "dialogues"] = "pairs"
    pairs: int = Field(default=8, ge=1, le=64)
    answers: int = Field(default=2, ge=1, le=8)
    dialogues: int = Field(default=3, ge=1, le=5)

    epochs: int = Field(default=8, ge=1)
    max_steps: int = Field(default=3000, ge=1)
    batch_size: int = Field(default=32, ge=1)
    learning_rate: float = Field(default=4e-3, gt=0)
    disguise: float = Field(default=0.2, ge=0, le=1)
    seed: int = Field(default=0, ge=0, lt=2**32)

    samples: int = Field(default=24, ge=1, le=256)
    beam: int = Field(default=4, ge=1, le=32)
    quotes: int = Field(default=8, ge=0, le=32)

    @root_validator(pre=True)
    def _preset(cls, values: dict[str, Any]) -> dict[str, Any]:
        return {**PAPER, **values} if values.get("preset") == "paper" else values

    @root_validator(skip_on_failure=True)
    def _sizes_fit(cls, values: dict[str, Any]) -> dict[str, Any]:
        if values["hidden_size"] % (2 * values["heads"]):
            raise ValueError(f"hidden_size must be a multiple of twice the heads, {2 * values['heads']}")
        return values
