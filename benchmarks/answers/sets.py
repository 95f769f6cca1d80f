"""The model-written shops and questions in `wording/`."""

from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

WORDING = Path(__file__).with_name("wording")


def read_set(name: str) -> Any:
    return YAML(typ="safe").load(WORDING / f"{name}.yml")
