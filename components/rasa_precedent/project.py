"""Reading Precedent's settings from a bot's folder, as Rasa would, without importing Rasa."""

import os
import re
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.constructor import DuplicateKeyError, SafeConstructor
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from rasa_precedent.errors import PrecedentError
from rasa_precedent.settings import PolicySettings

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
    block = policy_block(_expand(read_yaml(path), path))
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


class _Constructor(SafeConstructor):
    """Importing Rasa makes every YAML reader expand `${NAME}`. This one still leaves it as written."""


_Constructor.add_constructor("!env_var", _Constructor.construct_yaml_str)


def read_yaml(path: Path, *, as_text: bool = False) -> Any:
    """A YAML 1.2 file, in which `off` and `no` are words. An empty one is an empty mapping.

    With `as_text` every scalar is a string, so that 007 and 59.00 stay as typed.
    """
    reader = YAML(typ="base" if as_text else "safe", pure=True)
    if not as_text:
        reader.Constructor = _Constructor
    try:
        return reader.load(path.read_text(encoding="utf-8-sig")) or {}
    except UnicodeDecodeError:
        raise PrecedentError(f"{path} is not saved as UTF-8, the only encoding that Rasa reads. Save it so.") from None
    except OSError as error:
        raise PrecedentError(f"{path} cannot be read: {error.strerror}.") from None
    except MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise PrecedentError(f"{path}{line}: {_explain(error)}") from None
    except (YAMLError, ValueError) as error:
        raise PrecedentError(f"{path} is not valid YAML: {str(error).splitlines()[0]}.") from None


def _explain(error: MarkedYAMLError) -> str:
    problem = str(error.problem)
    if isinstance(error, DuplicateKeyError):
        return f"{problem.partition(' with value')[0]}. Keep one of the two, or merge them."
    if "'\\t'" in problem:
        return "YAML does not allow tabs. Indent with spaces."
    return f"{problem}. Check the indentation, and put quotes around text that has a colon or a brace."


def _is_ours(block: Mapping[str, Any]) -> bool:
    """A developer's subclass has a name of its own, and is known by its settings."""
    name = str(block.get("name", ""))
    if name.startswith("rasa_precedent."):
        return name.endswith((".HybridPolicy", ".CHGPolicy"))
    return "." in name and "transcripts" in block and not get_close_matches(name, POLICIES, cutoff=0.85)


def _expand(value: Any, path: Path) -> Any:
    """Rasa fills `${NAME}` from the environment."""
    if isinstance(value, dict):
        return {key: _expand(item, path) for key, item in value.items()}
    if isinstance(value, list):
        return [_expand(item, path) for item in value]
    if not isinstance(value, str):
        return value
    try:
        return _VARIABLE.sub(lambda match: os.environ[match[1]], value)
    except KeyError as error:
        raise PrecedentError(f"{path} uses the environment variable {error.args[0]}, which is not set.") from None
