"""One object of a JSON export, with what its reader needs to know."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rasa_precedent.importers.exports.import_summary import ImportSummary
from rasa_precedent.importers.exports.message import ImportOptions, local_id


@dataclass(frozen=True)
class ExportRecord:
    value: dict[str, Any]
    where: str
    file: Path
    number: int
    options: ImportOptions
    summary: ImportSummary

    @property
    def fallback_id(self) -> str:
        """For a conversation that has no id."""
        return local_id(f"{self.file.name.partition('.')[0]}-{self.number}", self.file)

    @property
    def file_id(self) -> str:
        """For messages that name no conversation, so that a file of them is one."""
        return local_id(self.file.name.partition(".")[0], self.file)
