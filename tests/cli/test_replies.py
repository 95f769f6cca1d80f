import json
from pathlib import Path
from typing import Any

import pytest
from click.testing import CliRunner, Result

from rasa_precedent.cli import main
from tests.support.bots import copy_bot


@pytest.fixture(autouse=True)
def bot(demo_bot: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(copy_bot(demo_bot, tmp_path / "bot"))


def precedent(*arguments: str, input: str | None = None) -> Result:
    return CliRunner().invoke(main, arguments, input=input)


def listed(*arguments: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in precedent("replies", "list", "--json", *arguments).stdout.splitlines()]


def predicted() -> dict[str, Any]:
    dialogue = {"id": "1", "turns": [{"role": "customer", "text": "how long does shipping take?"}]}
    return json.loads(precedent("predict", "-", input=json.dumps(dialogue)).stdout)


def test_a_reply_is_reworded_by_id_and_a_phrase_is_blocked() -> None:
    usual = predicted()["next"]["text"]
    (reply,) = [reply for reply in listed(*usual.split()) if reply["template"] == usual]
    precedent("replies", "reword", reply["id"], "Parcels travel quickly.")
    assert predicted()["next"]["text"] == "Parcels travel quickly."

    precedent("replies", "undo", reply["id"])
    precedent("replies", "block", "days")
    assert not [text for text in predicted()["suggestions"] if "days" in text]
    assert [(reply["template"], reply["uses"]) for reply in listed("--only", "blocked")] == [("days", 0)]


def test_an_unknown_reply_or_seller_is_refused() -> None:
    assert "precedent replies list" in precedent("replies", "block", "0123456789ab").stderr
    assert "fernwood" in precedent("replies", "list", "--seller", "fernwod").stderr
