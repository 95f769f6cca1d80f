"""Reading the YAML files that people write."""

from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.constructor import DuplicateKeyError, SafeConstructor
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from rasa_precedent.core.errors import PrecedentError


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
