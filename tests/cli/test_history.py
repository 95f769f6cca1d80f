import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

from rasa_precedent.cli import main
from rasa_precedent.engine.project import read_settings
from rasa_precedent.engine.updates import training_set
from rasa_precedent.importers.jsonl import read_transcripts, write_dialogues
from rasa_precedent.store.database import Database
from tests.support.bots import copy_bot
from tests.support.guarding import chat

POSTAGE = "How much is postage?"


@pytest.fixture
def server(demo_bot, demo_assistant, tmp_path, monkeypatch):
    """An assistant that was following the store before the commands ran."""
    monkeypatch.chdir(copy_bot(demo_bot, tmp_path / "bot"))
    demo_assistant.follow(Database(read_settings().store_url))
    return demo_assistant


def precedent(*arguments):
    return CliRunner().invoke(main, ["history", *arguments])


def add(*dialogues):
    with Path("new.jsonl").open("w", encoding="utf-8") as out:
        write_dialogues(dialogues, out)
    result = precedent("add", "new.jsonl")
    assert result.exit_code == 0, result.stderr
    return result.stderr


def offered(server, question, seller="fernwood"):
    return [reply.text for reply in server.decide(chat(question, seller=seller)).suggestions]


def test_new_terms_win_at_once_and_forgetting_them_brings_the_old_back(server):
    old = offered(server, POSTAGE)[0]
    assert not Path(".precedent").exists()
    new = chat(
        "What do you charge for delivery?", "Postage is now $6.50, and free on orders over $90.", seller="fernwood"
    )
    assert "Added 1 dialogue: fernwood (1)." in add(new)
    decision = server.decide(chat(POSTAGE, seller="fernwood"))
    assert (decision.reply.text, decision.handoff) == (new.turns[1].text, None)
    assert old not in offered(server, POSTAGE)
    assert [json.loads(line)["state"] for line in precedent("list", "--json").stdout.splitlines()] == ["added"]

    result = precedent("forget", "--dialogue", new.id)
    assert result.stdout.split() == [new.id]
    assert "Older model archives" in result.stderr
    assert offered(server, POSTAGE)[0] == old


def test_forgetting_a_seller_masks_it_and_leaves_it_out_of_training(server):
    transcripts = read_transcripts("data/transcripts")
    result = precedent("forget", "--seller", "kestrel")
    assert set(result.stdout.split()) == {dialogue.id for dialogue in transcripts if dialogue.seller == "kestrel"}
    assert server.decide(chat(POSTAGE, seller="kestrel")).handoff == "no_history"
    assert "kestrel" not in {one.seller for one in training_set(transcripts, Database(read_settings().store_url))}


def test_forgetting_by_text_finds_added_chats_in_their_source_and_stores_no_text(server):
    dialogue = chat("It's zed.q@example.com, do you sell hammocks?", "Hammocks arrive in May.", seller="fernwood")
    add(dialogue)
    missed = precedent("forget", "--text", "ZED.Q@example.com")
    assert (missed.exit_code, "--source" in missed.stderr) == (1, True)
    arguments = ("forget", "--text", "ZED.Q@example.com", "--source", "new.jsonl")
    assert precedent(*arguments, "--dry-run").stdout.split() == [dialogue.id]
    assert "Hammocks arrive in May." in offered(server, "do you sell hammocks?")
    assert precedent(*arguments).exit_code == 0
    assert "Hammocks arrive in May." not in offered(server, "do you sell hammocks?")
    assert b"zed.q" not in b"".join(file.read_bytes().lower() for file in Path(".precedent").iterdir())


def test_one_sellers_id_neither_replaces_nor_forgets_anothers(server):
    question, answers = "Do you sell hammocks?", {"oak": "Hammocks arrive in May.", "elm": "Hammocks are sold out."}
    for seller, answer in answers.items():
        assert "replaced" not in add(replace(chat(question, answer, seller=seller), id="1"))
    assert {seller: offered(server, question, seller)[0] for seller in answers} == answers

    unsure = precedent("forget", "1")
    assert (unsure.exit_code, "Say whose with --seller: elm, oak." in unsure.stderr) == (1, True)
    assert precedent("forget", "1", "--seller", "oak").exit_code == 0
    assert answers["oak"] not in offered(server, question, "oak")
    assert server.decide(chat(question, seller="elm")).reply.text == answers["elm"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["forget"], "Say what to forget"),
        (["forget", "--text", " "], "at least 2 characters"),
        (["forget", "--seller", "fernwod"], 'Did you mean "fernwood"?'),
        (["forget", "fernwood-1", "nothing-1"], 'no dialogue "nothing-1"'),
        (["add", "config.yml"], "config.yml"),
    ],
)
def test_mistakes_are_explained_and_change_nothing(demo_bot, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(copy_bot(demo_bot, tmp_path / "bot"))
    shutil.rmtree("models")
    result = precedent(*arguments)
    assert (result.exit_code, message in result.stderr) == (1, True), result.stderr
    assert not Path(".precedent").exists()


def test_the_seller_option_is_only_for_chats_that_name_none(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("config.yml").write_text("policies:\n- name: rasa_precedent.HybridPolicy\n")
    Path("new.csv").write_text("chat,role,text,shop\n1,customer,a,oak\n1,agent,b,oak\n2,customer,c,\n2,agent,d,")
    assert precedent("add", "new.csv", "--seller", "elm").exit_code == 0
    assert [json.loads(line)["seller"] for line in precedent("list", "--json").stdout.splitlines()] == ["oak", "elm"]


def test_two_sellers_in_one_file_keep_the_same_id(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("config.yml").write_text("policies:\n- name: rasa_precedent.HybridPolicy\n")
    Path("new.csv").write_text("chat,role,text,shop\n1,customer,a,oak\n1,agent,b,oak\n1,customer,c,elm\n1,agent,d,elm")
    assert precedent("add", "new.csv").exit_code == 0
    assert "1 of them replaced" in add(replace(chat("e", "f", seller="elm"), id="1"))
    rows = map(json.loads, precedent("list", "--json").stdout.splitlines())
    assert [(row["seller"], row["id"], row["turns"]) for row in rows] == [("oak", "1", 2), ("elm", "1", 2)]


def test_a_help_page_is_added_and_a_shortened_section_leaves_nothing_behind(server):
    opening, rest = "We take up hems for $12.", "\n\n".join(["Bring the shoes that you will wear with them. " * 12] * 2)
    for text, parts in ((f"{opening}\n\n{rest}", 2), (opening.replace("12", "15"), 1)):
        Path("faq.md").write_text(f"# Do you do alterations?\n\n{text}\n")
        assert precedent("add", "faq.md").exit_code == 0
        assert offered(server, "do you do alterations?")[0].startswith(text[: len(opening)])
        assert sum(one.dialogue.startswith("answer-") for one in server.selector.precedents("fernwood")) == parts
