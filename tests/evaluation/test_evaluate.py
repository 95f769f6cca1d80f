import json
import re

import pytest
from click.testing import CliRunner

from rasa_precedent.cli import main
from rasa_precedent.engine.model_files import newest
from rasa_precedent.evaluation.evaluation import Model, held_back
from rasa_precedent.importers.jsonl import read_transcripts
from tests.support import tiny
from tests.support.exports import saved

MARKUP = '<script>alert(1)</script><img src=x onerror="alert(1)"> {{ 7*7 }}'


@pytest.fixture
def evaluate(demo_bot, tmp_path, monkeypatch):
    monkeypatch.chdir(demo_bot)
    return lambda *more: CliRunner().invoke(
        main, ["evaluate", "-o", str(tmp_path), *map(str, more)], catch_exceptions=False
    )


def test_held_back_dialogues_are_not_their_own_neighbours(demo_bot, demo_assistant):
    dialogues = held_back([Model("demo", demo_assistant)], read_transcripts(demo_bot / "data/transcripts"))
    quotable = {p.dialogue for seller in demo_assistant.sellers for p in demo_assistant.selector.precedents(seller)}
    assert sorted(dialogue.id for dialogue in dialogues) == sorted(demo_assistant.held_back)
    assert quotable
    assert not quotable & set(demo_assistant.held_back)


def test_a_model_is_level_with_itself_on_the_held_back_dialogues(evaluate, demo_bot, tmp_path):
    result = evaluate("--first", 10, "--compare", newest(demo_bot / "models"), "--min", "eqm=50", "--json")
    assert result.exit_code == 0, result.output
    figures = json.loads(result.stdout)
    assert figures == json.loads((tmp_path / "evaluation.json").read_text())
    assert figures["dialogues"] == 10
    assert figures["compared"]["metrics"] == figures["metrics"]
    assert figures["compared"]["conversations"]["resolved"] == figures["metrics"]["resolved"] > 50
    assert figures["compared"]["lead"]["resolved"] == [0, 0]
    assert "within chance" in (tmp_path / "evaluation.html").read_text()


def test_a_report_is_written_though_the_gate_fails_and_text_stays_text(evaluate, tmp_path):
    turns = [
        {"role": "customer", "text": MARKUP},
        {"role": "agent", "text": MARKUP},
        {"role": "customer", "text": "how much is shipping?"},
        {"role": "agent", "text": f"Ask me later. {MARKUP}"},
    ]
    result = evaluate(saved(tmp_path, "chats.jsonl", [{"id": "<u>1", "turns": turns}]), "--max", "wrong=10")
    assert result.exit_code == 1
    assert "wrong is 100, above 10" in result.stderr
    page = (tmp_path / "evaluation.html").read_text()
    assert "&lt;script&gt;alert(1)" in page
    assert "{{ 7*7 }}" in page
    assert re.search(r"from dialogue fernwood-\d+, where the customer wrote", page)
    assert not re.search(r'<script|<img|<link|<u>|href="[^#]', page)


def test_the_report_leads_with_conversations_shows_procedures_and_says_when_to_train_again(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tiny.assistant().save("model")
    (tmp_path / "config.yml").write_text("policies: [{name: rasa_precedent.HybridPolicy, min_confidence: 0.77}]")
    cancels = [one.to_json() for one in tiny.dialogues() if any(turn.name == "cancel" for turn in one.turns)][:6]
    cancels[0]["turns"][0]["text"] = "let me talk to a human"
    file = saved(tmp_path, "chats.jsonl", cancels)
    options = ["--model", "model", "--conversations", "4", "--min", "resolved=80", "--max", "wrong_deed=0"]
    result = CliRunner().invoke(main, ["evaluate", str(file), *options], catch_exceptions=False)

    assert result.stdout.startswith("Whole conversations: 4 played, of 6\nresolved              75.00")
    assert "does not pass: resolved is 75, below 80." in result.stderr
    assert "min_confidence is 0.77 there and 0.2 in the model" in result.stderr
    figures = json.loads((tmp_path / "results/evaluation.json").read_text())
    assert figures["conversations"]["topics"]["cancel"]["handed_over"] == 25
    assert {one["steps"][0]["call"] for one in figures["procedures"]} == {"cancel", "quote"}
    assert "human" not in json.dumps(figures)
    page = (tmp_path / "results/evaluation.html").read_text()
    assert page.count("First wrong step") == 1
    assert page.index("Conversations to read") < page.index("<code>quote</code>") < page.index("Coverage against")
    assert "Run `rasa train` for config.yml to take effect" in page
    assert not (tmp_path / ".precedent").exists()


def test_with_no_conversation_played_a_gate_on_them_fails(evaluate):
    result = evaluate("--first", 1, "--conversations", 0, "--max", "wrong_deed=5")
    assert result.stdout.startswith("Single steps: 1 dialogues")
    assert "wrong_deed could not be measured" in result.stderr
    assert "config.yml" not in result.stderr


def test_a_mistyped_figure_is_refused_before_any_work():
    result = CliRunner().invoke(main, ["evaluate", "--min", "blue=5"])
    assert result.exit_code == 2
    assert 'Did you mean "bleu"?' in result.stderr
