"""What `rasa train` keeps of ours between runs, found without loading Rasa."""

import os
from pathlib import Path

from rasa_precedent.engine.archive import MANIFEST


def networks_folder() -> Path:
    return Path(os.environ.get("RASA_CACHE_DIRECTORY", ".rasa/cache")) / "precedent"


def cached_folders() -> list[Path]:
    """The networks, and Rasa's own copies of our trained components. Rasa trains again what it finds missing."""
    networks = networks_folder()
    models = {manifest.parent for manifest in networks.parent.glob(f"*/{MANIFEST}")}
    return sorted(folder for folder in {networks, *models} if folder.is_dir())
