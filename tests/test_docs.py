"""The manual's Python runs as it is printed, and so does a selector that was written for release 0.2."""

import ast
import asyncio
import inspect
import re
import shutil
import sys
from dataclasses import replace
from pathlib import Path
from textwrap import dedent
from types import SimpleNamespace
from unittest.mock import AsyncMock, Mock

import pytest
from rasa.core.channels import UserMessage

from rasa_precedent import Assistant, train
from rasa_precedent.calls.functions import REGISTERED
from rasa_precedent.engine.model_files import newest
from rasa_precedent.importers.jsonl import write_dialogues
from rasa_precedent.models.belief.featurizer_settings import FeaturizerSettings
from rasa_precedent.plugin.identity import Identity
from tests.support import tiny
from tests.support.bots import ROOT

SNIPPETS = {
    f"{page.name} {number}": dedent(block)
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
    for number, block in enumerate(re.findall(r"(?ms)^ *```python\n(.*?)^ *```", page.read_text()), 1)
}
RELEASED_SELECTOR = """
from rasa_precedent import NearestNeighbourSelector


class CalmSelector(NearestNeighbourSelector):
    def rank(self, neighbours):
        return super().rank([one for one in neighbours if "!" not in one.precedent.template])
"""


def having(text):
    (snippet,) = (snippet for snippet in SNIPPETS.values() if text in snippet)
    return snippet


SELECTORS = {RELEASED_SELECTOR.strip(): "released", having("class CalmSelector").partition("\n")[2].strip(): "today"}


def execute(snippet, **names):
    code = compile(snippet, "<manual>", "exec", flags=ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
    if inspect.iscoroutine(running := eval(code, names)):
        asyncio.run(running)
    return names


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PRECEDENT_SCRATCH", str(tmp_path))
    monkeypatch.setattr(sys, "path", [*sys.path])


@pytest.mark.parametrize("name", [name for name, code in SNIPPETS.items() if not re.search(r"\.load\(|await ", code)])
def test_a_snippet_that_needs_no_model_runs(name):
    before = dict(REGISTERED)
    REGISTERED.clear()
    try:
        assert set(execute(SNIPPETS[name])) > {"__builtins__"}
    finally:
        REGISTERED.clear()
        REGISTERED.update(before)


def test_the_others_each_have_a_test_below():
    others = {code for code in SNIPPETS.values() if re.search(r"\.load\(|await ", code)}
    assert others == set(map(having, ("read_transcripts(", "Chat(", "on_new_message")))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", re.sub(r"(?s)```.*?```", "", page.read_text()))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_file_and_a_heading():
    broken = []
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        for path, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", page.read_text()):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []


def test_training_and_deciding(monkeypatch, capsys):
    for setting, value in {"pretrained": None, "max_steps": 60, "turn_size": 64}.items():
        monkeypatch.setattr(FeaturizerSettings.__fields__[setting], "default", value)
    Path("data/transcripts").mkdir(parents=True)
    with Path("data/transcripts/chats.jsonl").open("w") as out:
        write_dialogues((replace(one, seller="fernwood") for one in tiny.dialogues(80) if one.seller == "alder"), out)
    execute(having("read_transcripts("))
    assert capsys.readouterr().out.startswith(f"reply {tiny.POSTAGE['alder']} d")


def test_a_chat_without_rasa(demo_bot, capsys):
    shutil.copytree(demo_bot / "actions", "actions")
    Path("models").mkdir()
    Path("models/shop.tar.gz").symlink_to(newest(demo_bot / "models"))
    chat = execute(having("Chat("))["chat"]
    assert "48213" in capsys.readouterr().out
    assert ("cancel_order", "ok") in [(entry.name, entry.status) for entry in chat.runner.ledger.entries()]


def test_a_channel_of_ones_own():
    given = {"account": SimpleNamespace(email="ada@example.com"), "on_new_message": AsyncMock()}
    execute(having("on_new_message"), UserMessage=UserMessage, text="hi", output_channel=Mock(), sender_id="a", **given)
    (message,) = given["on_new_message"].await_args.args
    assert Identity().after(message.metadata, trust_metadata=False).customer == "ada@example.com"


@pytest.mark.parametrize("source", SELECTORS, ids=SELECTORS.get)
def test_a_selector_of_ones_own_is_trained_saved_and_obeyed(source, monkeypatch):
    Path("calm.py").write_text(source)
    monkeypatch.syspath_prepend(Path.cwd())
    monkeypatch.delitem(sys.modules, "calm", raising=False)
    loud, calm = "Postage is free!", "We charge nothing for postage."
    answers = [loud] * 24 + [calm] * 8
    chats = [replace(tiny.chat("how much is postage", tiny.agent(one)), id=str(n)) for n, one in enumerate(answers)]
    chats += [one for one in tiny.dialogues(60) if "postage" not in one.turns[0].text]

    train(chats, tiny.settings(60, selector="calm.CalmSelector")).save("model")

    decision = Assistant.load("model").decide(tiny.chat("how much is postage"))
    assert decision.reply.text == calm
    assert loud not in [reply.text for reply in decision.suggestions]
