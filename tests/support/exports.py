"""Small exports, written for a test and imported through the command."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from click.testing import CliRunner

from rasa_precedent.cli import main
from rasa_precedent.core.dialogue import Dialogue


def saved(folder: Path, name: str, content: Any) -> Path:
    """Bytes and text as they are, a list as JSON Lines under a .jsonl name, and anything else as JSON."""
    if not isinstance(content, str | bytes):
        content = "\n".join(map(json.dumps, content)) if name.endswith(".jsonl") else json.dumps(content, indent=1)
    path = folder / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def imported(*arguments: object) -> list[dict[str, Any]]:
    result = CliRunner().invoke(main, ["import", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return [json.loads(line) for line in result.stdout.split("\n") if line]


def refusal(*arguments: object) -> str:
    result = CliRunner().invoke(main, ["import", *map(str, arguments)], catch_exceptions=False)
    assert result.exit_code != 0
    assert not result.stdout
    return result.stderr


def script(dialogues: Sequence[dict[str, Any]]) -> dict[str, list[str]]:
    """Each dialogue's turns by id, as `C: text`, `A: text` and `name()`."""
    return {
        dialogue["id"]: [
            f"{turn['name']}()" if turn["role"] == "api" else f"{turn['role'][0].upper()}: {turn['text']}"
            for turn in dialogue["turns"]
        ]
        for dialogue in dialogues
    }


def as_zendesk(dialogues: Iterable[Dialogue]) -> list[dict[str, Any]]:
    """Tickets with their comments, which have no calls."""
    return [
        {
            "id": number,
            "requester_id": 1000 + number,
            "comments": [
                {
                    "author_id": 1000 + number if turn.role == "customer" else 7,
                    "plain_body": turn.text,
                    "public": True,
                    "created_at": f"2026-03-{1 + number % 28:02}T09:{position:02}:00Z",
                }
                for position, turn in enumerate(dialogue.turns)
                if turn.role != "api"
            ],
        }
        for number, dialogue in enumerate(dialogues, 1)
    ]
