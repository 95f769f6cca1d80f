import json
import re

import pytest
from click.testing import CliRunner

from rasa_precedent.cli import main
from rasa_precedent.engine.model_files import newest
from rasa_precedent.evaluation.evaluation import Model, held_back
from rasa_precedent.importers.jsonl import read_transcripts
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


def test_a_mistyped_figure_is_refused_before_any_work():
    result = CliRunner().invoke(main, ["evaluate", "--min", "blue=5"])
    assert result.exit_code == 2
    assert 'Did you mean "bleu"?' in result.stderr
