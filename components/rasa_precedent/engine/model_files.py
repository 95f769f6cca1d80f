"""Finding a model without loading one."""

from pathlib import Path

from rasa_precedent.core.errors import PrecedentError


def newest(models: Path = Path("models")) -> Path:
    archives = list(models.glob("*.tar.gz"))
    if not archives:
        raise PrecedentError(f"There is no model in {models}/. Run `rasa train` in the bot's folder, or give --model.")
    return max(archives, key=lambda path: path.stat().st_mtime)
