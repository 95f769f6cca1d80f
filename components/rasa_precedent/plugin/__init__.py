"""The only code that imports Rasa."""

import sys

from rasa_precedent.core.errors import PrecedentError

# uv ignores the upper bound of `requires-python`, and Rasa would then fail with errors that do not say why.
if sys.version_info[:2] != (3, 10):
    raise PrecedentError(
        f"Rasa 3.6 needs Python 3.10, and this is {sys.version_info[0]}.{sys.version_info[1]}. "
        "Make an environment with `uv venv --python 3.10`, and install rasa-precedent there."
    )
