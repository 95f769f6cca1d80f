"""Transcripts as JSON Lines."""

import json
import logging
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime, timezone
from pathlib import Path
from typing import Any, TextIO

from dateutil.parser import isoparse

from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.importers.files import LONGEST_RECORD, text_lines

logger = logging.getLogger(__name__)

LABELS = ("seller", "product", "topic", "customer_name", "agent_name")
"""The optional fields of a dialogue that are plain text."""
_SUFFIXES = (".jsonl", ".jsonl.gz")
_IMPORT = "If this is an export or a spreadsheet, convert it with `precedent import`."


def parse_dialogue(record: Any, where: str) -> Dialogue:
    """One decoded line as a dialogue. `where` starts any error message."""
    if not isinstance(record, dict):
        raise PrecedentError(f'{where}: a dialogue must be an object with "id" and "turns". {_IMPORT}')
    if not isinstance(record.get("turns"), list):
        raise PrecedentError(f'{where}: the dialogue needs "turns", a list. {_IMPORT}')
    identifier = _label(record, "id", where)
    if identifier is None:
        raise PrecedentError(f'{where}: the dialogue has no "id". Give each dialogue an id of its own.')
    turns = []
    for number, turn in enumerate(record["turns"], 1):
        try:
            turns.append(_turn(turn))
        except ValueError as error:
            raise PrecedentError(f"{where}, turn {number}: {error}") from None
    header: dict[str, Any] = {name: _label(record, name, where) for name in LABELS if name in record}
    if (written := record.get("written")) not in (None, True, False):
        raise PrecedentError(f'{where}: "written" must be true or false, without quotes.')
    started = _started_at(record.get("started_at"), where)
    return Dialogue(identifier, tuple(turns), started_at=started, written=bool(written), **header)


def _label(record: dict[str, Any], name: str, where: str) -> str | None:
    value = record.get(name)
    if isinstance(value, bool | list | dict):
        raise PrecedentError(f'{where}: "{name}" must be text or a number.')
    return None if value is None else str(value).strip() or None


def _started_at(value: Any, where: str) -> datetime | None:
    if value is None or value == "":
        return None
    try:
        moment = isoparse(value.strip())
    except (AttributeError, ValueError, OverflowError):
        raise PrecedentError(
            f'{where}: "started_at" is {json.dumps(value, default=str)[:40]}, which is not an ISO 8601 time. '
            'Write it like "2024-03-01T09:30:00Z".'
        ) from None
    return moment if moment.tzinfo else moment.replace(tzinfo=timezone.utc)


def _turn(turn: Any) -> Turn:
    if not isinstance(turn, dict) or not isinstance(turn.get("role"), str):
        raise ValueError('a turn must be an object with a "role", such as {"role": "customer", "text": "hello"}.')
    role = turn["role"].strip().lower()
    if role == "api":
        return _call(turn)
    if role not in ("customer", "agent"):
        raise ValueError(f'the role "{turn["role"][:40]}" is unknown. Use "customer", "agent" or "api".')
    if "text" not in turn:
        raise ValueError(f'the {role}\'s turn has no "text". Put the message under that key.')
    text = turn["text"]
    if not isinstance(text, str):
        if isinstance(text, bool | list | dict):
            raise ValueError('"text" must be a string.')
        text = "" if text is None else str(text)
    return Turn("customer" if role == "customer" else "agent", text)


def _call(turn: dict[str, Any]) -> Turn:
    name, args, ok = turn.get("name"), turn.get("args"), turn.get("ok")
    if not isinstance(name, str) or not name.strip():
        raise ValueError('an api turn needs a "name", such as "cancel_order".')
    if not isinstance(args, dict | None):
        raise ValueError('"args" must be an object, such as {"order_id": "48213"}.')
    if ok not in (None, True, False):
        raise ValueError('"ok" must be true or false, without quotes.')
    return Turn("api", name=name.strip(), args=args or {}, result=turn.get("result"), ok=ok is None or bool(ok))


def decode_json(text: str) -> Any:
    """Half an emoji, which a message that was cut short may end in, becomes U+FFFD."""
    value = json.loads(text, strict=False)
    if "\\ud" in text or "\\uD" in text:
        mended = json.dumps(value, ensure_ascii=False).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return json.loads(mended)
    return value


def decode_line(line: str, where: str) -> Any:
    """One line of JSON Lines."""
    try:
        return decode_json(line)
    except json.JSONDecodeError as error:
        raise PrecedentError(
            f"{where}: this is not valid JSON ({error.msg.removesuffix(' at')} at column {error.pos + 1}). "
            "Each line must hold one whole JSON object: mend the line or remove it."
        ) from None
    except (RecursionError, ValueError):
        raise PrecedentError(f"{where}: the JSON is nested too deeply, or a number is too long. Remove it.") from None


def transcript_files(paths: Iterable[Path]) -> list[Path]:
    """The given files, and the transcript files in the given folders, in a fixed order."""
    files: list[Path] = []
    for path in paths:
        if not path.exists():
            raise PrecedentError(f"{path}: there is no such file or folder. Check the path to the transcripts.")
        found = [file for file in files_under(path) if file == path or file.name.lower().endswith(_SUFFIXES)]
        if not found:
            raise PrecedentError(
                f"{path}: the folder holds no .jsonl or .jsonl.gz file. "
                f"Add some with `precedent import EXPORT -o {path / 'chats.jsonl'}`."
            )
        files += found
    return list(dict.fromkeys(files))


def files_under(path: Path) -> list[Path]:
    """The path itself, or a folder's files without the hidden ones that editors and archives leave behind."""
    if not path.is_dir():
        return [path]
    files = (file for file in sorted(path.rglob("*")) if file.is_file())
    return [file for file in files if not any(part.startswith((".", "~$")) for part in file.relative_to(path).parts)]


def json_lines(path: Path, encoding: str | None = None) -> Iterator[tuple[Any, str]]:
    """Each line that is not blank, decoded, with its place for messages."""
    name = str(path)
    for number, line in enumerate(text_lines(path, encoding, LONGEST_RECORD), 1):
        # Files that were joined with `cat` have a byte order mark in the middle.
        if line := line.lstrip("\ufeff").strip():
            where = f"{name}, line {number}"
            if number == 1 and (line in ("[", "{") or line[0] not in "[{"):
                raise PrecedentError(f"{where}: this is not JSON Lines, with one dialogue a line. {_IMPORT}")
            yield decode_line(line, where), where


def read_dialogues(path: Path) -> Iterator[Dialogue]:
    """Every dialogue of one file, unfinished ones included."""
    return (parse_dialogue(record, where) for record, where in json_lines(path))


def without_blanks(dialogue: Dialogue) -> Dialogue:
    """The dialogue without messages that have no text, such as a bare attachment."""
    turns = tuple(turn for turn in dialogue.turns if turn.role == "api" or turn.text.strip())
    return dialogue if len(turns) == len(dialogue.turns) else replace(dialogue, turns=turns)


def flaw(dialogue: Dialogue) -> str | None:
    """Why nothing can be learned from a dialogue; None where both sides take part."""
    return ("empty", "one-sided", None)[len({turn.role == "customer" for turn in dialogue.turns})]


def read_transcripts(*paths: Path | str) -> list[Dialogue]:
    """The dialogues to learn from in files and folders: those in which both sides take part."""
    kept: dict[str, Dialogue] = {}
    places: dict[str, str] = {}
    skipped: Counter[str] = Counter()
    for file in transcript_files(map(Path, paths)):
        for record, where in json_lines(file):
            dialogue = without_blanks(parse_dialogue(record, where))
            if reason := flaw(dialogue):
                skipped[reason] += 1
            elif dialogue.id not in kept:
                kept[dialogue.id], places[dialogue.id] = dialogue, where
            elif dialogue == kept[dialogue.id]:
                skipped["repeated"] += 1
            else:
                raise PrecedentError(
                    f'{where}: the id "{dialogue.id}" already belongs to another dialogue ({places[dialogue.id]}). '
                    "Remove one of them, or give it an id of its own."
                )
    if skipped:
        counts = ", ".join(f"{count:,} {reason}" for reason, count in skipped.items())
        logger.warning(f"Skipped {skipped.total():,} of {skipped.total() + len(kept):,} dialogues: {counts}.")
    return list(kept.values())


def write_dialogues(dialogues: Iterable[Dialogue], out: TextIO) -> None:
    """One line a dialogue."""
    out.writelines(json.dumps(dialogue.to_json(), ensure_ascii=False, default=str) + "\n" for dialogue in dialogues)
