"""Transcripts as JSON Lines."""

import gzip
import json
from collections.abc import Iterable, Iterator
from datetime import timezone
from pathlib import Path
from typing import Any

from dateutil.parser import isoparse

from rasa_precedent.transcripts.dialogue import Dialogue, Turn


def parse_dialogue(record: Any, where: str) -> Dialogue:
    """One decoded line as a dialogue. `where` starts any error message."""
    header = {name: record.get(name) for name in ("seller", "product", "topic", "customer_name", "agent_name")}
    started = isoparse(record["started_at"]) if record.get("started_at") else None
    if started and not started.tzinfo:
        started = started.replace(tzinfo=timezone.utc)
    return Dialogue(str(record["id"]), tuple(Turn(**turn) for turn in record["turns"]), started_at=started, **header)


def transcript_files(paths: Iterable[Path]) -> list[Path]:
    """The given files, and the transcript files in the given folders, in a fixed order."""
    return [file for path in paths for file in (sorted(path.rglob("*.jsonl*")) if path.is_dir() else [path])]


def read_dialogues(path: Path) -> Iterator[Dialogue]:
    """Every dialogue of one file, unfinished ones included."""
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig") as lines:
        for number, line in enumerate(lines, 1):
            yield parse_dialogue(json.loads(line), f"{path}, line {number}")


def read_transcripts(*paths: Path | str) -> list[Dialogue]:
    """The dialogues to learn from in files and folders: those in which both sides take part."""
    dialogues = (dialogue for file in transcript_files(map(Path, paths)) for dialogue in read_dialogues(file))
    return [dialogue for dialogue in dialogues if len({turn.role == "customer" for turn in dialogue.turns}) == 2]
