"""Reading Precedent's settings from a bot's folder, as Rasa would, without importing Rasa."""

import os
import re
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.core.yaml_files import read_yaml
from rasa_precedent.engine.settings import PolicySettings

POLICIES = ("rasa_precedent.HybridPolicy", "rasa_precedent.CHGPolicy")

_VARIABLE = re.compile(r"\$\{(\w+)\}")
_SQLITE = "sqlite:///"


def read_settings(bot_folder: Path = Path()) -> PolicySettings:
    """The settings in the folder's `config.yml`, with its relative paths leading into that folder."""
    path = bot_folder / "config.yml"
    if not path.is_file():
        raise PrecedentError(
            f"There is no config.yml in {bot_folder.resolve()}. "
            "Run this in the bot's folder, or make a bot with `precedent init DIR`."
        )
    block = policy_block(with_variables(read_yaml(path), path))
    settings = policy_settings(block, block["name"])
    store = settings.store
    if store.startswith(_SQLITE) and ":memory:" not in store:
        store = f"{_SQLITE}{bot_folder / store.removeprefix(_SQLITE)}"
    return settings.copy(update={"store": store, "transcripts": [bot_folder / part for part in settings.transcripts]})


def policy_block(config: Any) -> dict[str, Any]:
    """Precedent's entry among the `policies` of a whole configuration."""
    policies = config.get("policies") if isinstance(config, Mapping) else None
    blocks = [block for block in policies if isinstance(block, Mapping)] if isinstance(policies, list) else []
    ours = [block for block in blocks if _is_ours(block)]
    if len(ours) == 1:
        return dict(ours[0])
    if ours:
        raise PrecedentError(f"config.yml: `policies` has {len(ours)} of Precedent's policies. Keep one of them.")
    for block in blocks:
        name = str(block.get("name"))
        if close := get_close_matches(name, POLICIES, 1, 0.75) or [
            full for full in POLICIES if full.endswith(f".{name}")
        ]:
            raise PrecedentError(f'config.yml: there is no policy "{name}". Did you mean "{close[0]}"?')
    raise PrecedentError(f"config.yml: Precedent's policy is missing. Add `- name: {POLICIES[0]}` under `policies:`.")


def policy_settings(block: Mapping[str, Any], policy: str) -> PolicySettings:
    """Checks the block of the named policy. CHGPolicy is HybridPolicy with a generator that writes every reply."""
    values = {key: value for key, value in block.items() if key != "name"}
    policy = policy.rpartition(".")[2]
    if policy.endswith("CHGPolicy"):
        values |= {"always_generate": True, "generator": values.get("generator") or "rasa_precedent.CHGGenerator"}
    return PolicySettings.checked(values, policy)


def _is_ours(block: Mapping[str, Any]) -> bool:
    """A developer's subclass has a name of its own, and is known by its settings."""
    name = str(block.get("name", ""))
    if name.startswith("rasa_precedent."):
        return name.endswith((".HybridPolicy", ".CHGPolicy"))
    return "." in name and "transcripts" in block and not get_close_matches(name, POLICIES, cutoff=0.85)


def with_variables(value: Any, path: Path) -> Any:
    """Rasa fills `${NAME}` from the environment."""
    if isinstance(value, dict):
        return {key: with_variables(item, path) for key, item in value.items()}
    if isinstance(value, list):
        return [with_variables(item, path) for item in value]
    if not isinstance(value, str):
        return value
    try:
        return _VARIABLE.sub(lambda match: os.environ[match[1]], value)
    except KeyError as error:
        raise PrecedentError(f"{path} uses the environment variable {error.args[0]}, which is not set.") from None
