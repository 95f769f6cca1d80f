"""One object of a JSON export, with what its reader needs to know."""

from dataclasses import dataclass
from typing import Any

from rasa_precedent.transcripts.exports.message import ImportOptions
from rasa_precedent.transcripts.exports.tally import Tally


@dataclass(frozen=True)
class Record:
    value: dict[str, Any]
    where: str
    fallback_id: str
    """The dialogue's id where the export gives none."""
    options: ImportOptions
    tally: Tally
