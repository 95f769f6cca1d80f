import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner, Result

from rasa_precedent import Assistant
from rasa_precedent.cli import main
from rasa_precedent.engine.project import read_settings
from rasa_precedent.engine.settings import Component
from rasa_precedent.models.chg.generator import CHGGenerator
from rasa_precedent.store.database import Database
from rasa_precedent.store.reviews import Reviews
from tests.support import generating, tiny
from tests.support.bots import copy_bot

QUESTION = {"role": "customer", "text": "how long does shipping take?"}


@pytest.fixture(autouse=True)
def bot(demo_bot: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(copy_bot(demo_bot, tmp_path / "bot"))


def explain(*arguments: str, dialogues: tuple[list[dict[str, str]], ...] = ()) -> Result:
    lines = "\n".join(json.dumps({"id": f"c{number}", "turns": turns}) for number, turns in enumerate(dialogues))
    return CliRunner().invoke(main, ["explain", *arguments], input=lines)


def saved_with(generator: CHGGenerator | None) -> None:
    assistant = Assistant.load("models")
    assistant.generator = generator
    assistant.settings = assistant.settings.copy(
        update={"generator": Component(name="CHGGenerator", settings=generating.SIZES)}
    )
    assistant.save("other")


def test_a_model_whose_generator_was_left_out_says_so_and_explains_the_retrieved_reply() -> None:
    saved_with(None)
    result = explain("--model", "other", "--say", QUESTION["text"], "--generated", "--json")
    assert "Training left the generator out" in result.stderr
    assert json.loads(result.stdout)["reply"] and not json.loads(result.stdout)["generated"]


def test_a_generated_reply_is_traced_to_the_sellers_own_dialogues_and_drawn() -> None:
    saved_with(generating.generator())
    asked = ("--model", "other", "--say", QUESTION["text"], "--seller", "kestrel")
    result = explain(*asked, "--generated", "--json", "--figure", "why.svg")
    record = json.loads(result.stdout)
    answers = {answer["label"]: answer for pair in record["pairs"] for answer in pair["answers"]}
    copied = [word for word in record["words"] if word["source"]]
    assert record["generated"]
    assert all(pair["dialogue"].startswith("kestrel") for pair in record["pairs"])
    assert sum(answer["weight"] for answer in answers.values()) == pytest.approx(1)
    assert copied
    assert all(word["text"].lower() in answers[word["source"]]["text"].lower() for word in copied)
    assert QUESTION["text"] in "".join(ElementTree.parse("why.svg").getroot().itertext()).replace("\n", "")


def test_each_dialogue_of_a_file_is_explained_at_the_customers_last_message() -> None:
    answered = [QUESTION, {"role": "agent", "text": "A few days. Is there anything else I can help with?"}]
    result = explain("-", "--figure", "why.html", dialogues=([QUESTION], answered))
    assert "c0, turn 2, seller fernwood" in result.stdout
    assert "c1, turn 2, seller fernwood" in result.stdout
    assert "copied from S" in result.stdout
    assert Path("why.html").read_text("utf-8").count("<svg") == 2


def drawn() -> str:
    return " ".join("".join(ElementTree.parse("why.svg").getroot().itertext()).split())


def test_the_figure_shows_a_handoff_and_explains_its_symbols() -> None:
    result = explain("--say", "I want to talk to a human", "--figure", "why.svg")
    assert "would hand over here (person)" in result.stdout
    assert "would hand over here (person)" in drawn()
    assert "αC is the weight of a past question" in drawn()


def test_a_reworded_reply_is_traced_to_the_answer_that_it_replaces() -> None:
    before = json.loads(explain("--say", QUESTION["text"], "--json").stdout)
    original = "".join(word["gap"] + word["text"] for word in before["words"])
    Reviews(Database(read_settings().store_url)).reword("fernwood", original, f"Good question! {original}")
    after = json.loads(explain("--say", QUESTION["text"], "--json", "--figure", "why.svg").stdout)
    assert (before["rewording"], after["rewording"]) == (None, f"Good question! {original}")
    assert before["request"] is None
    assert after["words"] == before["words"]
    assert "Reworded by the seller, who has the bot say this instead Good question!" in drawn()


def test_the_request_shows_each_value_with_its_turn_and_what_is_missing() -> None:
    tiny.assistant().save("tiny")
    turns = [tiny.customer("please cancel 48213"), tiny.agent("Which e-mail address?"), tiny.customer("b@example.com")]
    arguments, dialogue = ("-", "--model", "tiny", "--seller", "alder"), [turn.to_json() for turn in turns]
    text = explain(*arguments, "--turn", "2", dialogues=(dialogue,)).stdout
    assert re.search(r"Request:  cancel\n +order  48213  \(turn 1, certainty [\d.]+\)\n +email  missing\n", text)
    assert re.search(r"Next:     ask for \w+\n(.*\n)?Reply: .*e-mail address", text)
    record = json.loads(explain(*arguments, "--json", "--figure", "why.svg", dialogues=(dialogue,)).stdout)
    assert {name: known["turn"] for name, known in record["request"]["arguments"].items()} == {"order": 1, "email": 3}
    assert record["next"] == {"role": "api", "name": "cancel", "args": {"order": "48213", "email": "b@example.com"}}
    assert "call cancel" in drawn()
    assert "48213" not in drawn()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((), "Give either a FILE"),
        (("-", "--figure", "why.png"), "must end in .html or .svg"),
        (("-", "--figure", "why.svg"), "Use --id or .html"),
        (("-", "--id", "c9"), 'no dialogue with the id "c9"'),
        (("-", "--turn", "5"), 'dialogue "c0": --turn can be at most 2'),
    ],
)
def test_a_mistake_is_named(arguments: tuple[str, ...], message: str) -> None:
    result = explain(*arguments, dialogues=([QUESTION], [QUESTION]))
    assert result.exit_code != 0
    assert message in result.output
