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

PIPELINE_ROLES = {
    "rasa_precedent.SkipConnectionFeaturizer": "featurizer",
    "rasa_precedent.NearestNeighbourSelector": "selector",
}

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
    """Precedent's entry among the `policies` of a whole configuration, with what its `pipeline` entries say."""
    blocks, parts = _entries(config, "policies"), pipeline_blocks(config)
    ours = list(filter(is_our_policy, blocks))
    if len(ours) > 1:
        raise PrecedentError(f"config.yml: `policies` has {len(ours)} of Precedent's policies. Keep one of them.")
    if ours or parts:
        return joined_block({"policy": ours[0], **parts} if ours else parts)
    for block in blocks:
        name = str(block.get("name"))
        if close := get_close_matches(name, POLICIES, 1, 0.75) or [
            full for full in POLICIES if full.endswith(f".{name}")
        ]:
            raise PrecedentError(f'config.yml: there is no policy "{name}". Did you mean "{close[0]}"?')
    raise PrecedentError(f"config.yml: Precedent's policy is missing. Add `- name: {POLICIES[0]}` under `policies:`.")


def pipeline_blocks(config: Any) -> dict[str, Mapping[str, Any]]:
    """Precedent's entries in the `pipeline`, by their role."""
    named = ((PIPELINE_ROLES.get(str(block.get("name"))), block) for block in _entries(config, "pipeline"))
    return {role: block for role, block in named if role}


def joined_block(blocks: Mapping[str, Mapping[str, Any]]) -> dict[str, Any]:
    """One policy's block from those of the "policy", the "featurizer" and the "selector", whichever there are.

    A pipeline's entry takes its component's own settings, and any of the policy's.
    """
    parts = {role: block for role, block in blocks.items() if role != "policy"}
    joined = dict(blocks.get("policy") or {"name": next(iter(parts.values()))["name"]})
    shared = {field.alias for field in PolicySettings.__fields__.values()}
    for block in parts.values():
        _add(joined, {key: value for key, value in block.items() if key in shared})
    for role, block in parts.items():
        nested = getattr(PolicySettings.checked({role: joined.get(role)}, str(block["name"])), role)
        joined[role] = {"name": nested.name, **nested.settings}
        _add(joined[role], {key: value for key, value in block.items() if key not in {*shared, "name", "alias"}})
    return joined


def policy_settings(block: Mapping[str, Any], policy: str) -> PolicySettings:
    """Checks the block of the named policy. CHGPolicy is HybridPolicy with a generator that writes every reply."""
    values = {key: value for key, value in block.items() if key != "name"}
    policy = policy.rpartition(".")[2]
    if policy.endswith("CHGPolicy"):
        values |= {"always_generate": True, "generator": values.get("generator") or "rasa_precedent.CHGGenerator"}
    return PolicySettings.checked(values, policy)


def _entries(config: Any, section: str) -> list[Mapping[str, Any]]:
    entries = config.get(section) if isinstance(config, Mapping) else None
    return [entry for entry in entries if isinstance(entry, Mapping)] if isinstance(entries, list) else []


def _add(settings: dict[str, Any], more: Mapping[str, Any]) -> None:
    for key, value in more.items():
        if settings.setdefault(key, value) != value:
            raise PrecedentError(
                f"config.yml: Precedent's entries give `{key}` two values, and they share one model. Set it once."
            )


def is_our_policy(block: Mapping[str, Any]) -> bool:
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
