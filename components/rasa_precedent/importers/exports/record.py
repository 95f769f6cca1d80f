"""One object of a JSON export, with what its reader needs to know."""

from dataclasses import dataclass
from typing import Any

from rasa_precedent.importers.exports.message import ImportOptions
from rasa_precedent.importers.exports.tally import Tally


@dataclass(frozen=True)
class ExportRecord:
    value: dict[str, Any]
    where: str
    fallback_id: str
    """The dialogue's id where the export gives none."""
    options: ImportOptions
    tally: Tally
