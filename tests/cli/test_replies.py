import json
from pathlib import Path
from typing import Any

import pytest
from click.testing import CliRunner, Result

from rasa_precedent.cli import main
from rasa_precedent.engine.project import read_settings
from rasa_precedent.store.database import Database
from rasa_precedent.store.handed_questions import HandedQuestions
from tests.support.bots import copy_bot


@pytest.fixture(autouse=True)
def bot(demo_bot: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(copy_bot(demo_bot, tmp_path / "bot"))


def precedent(*arguments: str, input: str | None = None) -> Result:
    return CliRunner().invoke(main, arguments, input=input)


def listed(*arguments: str) -> list[dict[str, Any]]:
    return [json.loads(line) for line in precedent("replies", "list", "--json", *arguments).stdout.splitlines()]


def predicted(question: str = "how long does shipping take?") -> dict[str, Any]:
    dialogue = {"id": "1", "turns": [{"role": "customer", "text": question}]}
    return json.loads(precedent("predict", "-", input=json.dumps(dialogue)).stdout)


def test_a_reply_is_reworded_by_id_and_a_phrase_is_blocked() -> None:
    usual = predicted()["next"]["text"]
    (reply,) = [reply for reply in listed(*usual.split()) if reply["template"] == usual]
    precedent("replies", "reword", reply["id"], "Parcels travel quickly.")
    assert predicted()["next"]["text"] == "Parcels travel quickly."

    precedent("replies", "undo", reply["id"])
    precedent("replies", "block", "days")
    assert not [text for text in predicted()["suggestions"] if "days" in text]
    *answers, phrase = listed("--only", "blocked")
    assert (phrase["template"], phrase["uses"]) == ("days", 0)
    assert usual in [reply["template"] for reply in answers] and {reply["blocked_by"] for reply in answers} == {"days"}
    assert "Left blocked" in precedent("replies", "approve", reply["id"]).stderr


def test_a_gap_is_listed_answered_and_given_to_the_next_customer() -> None:
    handed = HandedQuestions(Database(read_settings().store_url))
    for number, question in enumerate(
        ["do you sell \x1b[2Jshoes?", "do you do alterations?", "any alterations service?"]
    ):
        handed.note("fernwood", f"chat-{number}", question, 0)
    lines = precedent("gaps").stdout.splitlines()
    assert [line.split()[:2] for line in lines[::2]] == [["2", "2x"], ["1", "1x"]] and "\x1b" not in lines[2]
    assert "next customer" in precedent("gaps", "answer", "2", "We take up hems for $12.").stderr
    assert predicted("do you offer alterations?")["next"]["text"] == "We take up hems for $12."
    assert "There is no group 2" in precedent("gaps", "dismiss", "1", "2").stderr
    precedent("gaps", "dismiss", "1")
    assert handed.of("fernwood") == []


def test_an_unknown_reply_or_seller_is_refused() -> None:
    assert "precedent replies list" in precedent("replies", "block", "0123456789ab").stderr
    assert "fernwood" in precedent("replies", "list", "--seller", "fernwod").stderr
