import asyncio
import shutil
import time
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner
from rasa.core.tracker_store import SQLTrackerStore as StockTrackerStore
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_precedent import Assistant
from rasa_precedent.calls import CallContext
from rasa_precedent.cli import main
from rasa_precedent.core.call_rule import DAY, CallRule
from rasa_precedent.core.decision import Call
from rasa_precedent.engine.project import read_settings
from rasa_precedent.engine.updates import training_set
from rasa_precedent.importers.jsonl import write_dialogues
from rasa_precedent.plugin.tracker_store import SQLTrackerStore
from rasa_precedent.store.database import Database
from rasa_precedent.store.ledger import Ledger
from rasa_precedent.store.reviews import Reviews
from tests.support import tiny
from tests.support.bots import ROOT
from tests.support.guarding import chat
from tests.support.postgres import dump, restore

ADA = "ada@example.com"
WRAPPING = "We wrap any lamp in recycled paper."


@pytest.fixture
def bot(tmp_path, monkeypatch):
    """The tiny shop, whose model is of format 1."""
    monkeypatch.chdir(tmp_path)
    for folder in ("models", "data/transcripts", ".rasa/cache/precedent/a", ".rasa/cache/ours", ".rasa/cache/diet"):
        Path(folder).mkdir(parents=True)
    Path(".rasa/cache/ours/precedent.json").write_text("{}")
    shutil.copy(ROOT / "tests/formats/model-1.tar.gz", "models")
    Path("config.yml").write_text("policies:\n- name: rasa_precedent.HybridPolicy\n")
    write("data/transcripts/chats.jsonl", *tiny.dialogues())


def write(file, *dialogues):
    with Path(file).open("w", encoding="utf-8") as out:
        write_dialogues(dialogues, out)


def precedent(*arguments, **options):
    return CliRunner().invoke(main, arguments, **options)


def store():
    return Database(read_settings().store_url)


def trackers(kind=SQLTrackerStore, **settings):
    return kind(Domain.empty(), **(settings or {"db": ".precedent/conversations.db"}))


def say(store, sender, text, *, days_ago=0, **identity):
    events = [SlotSet("precedent_identity", identity)] * bool(identity) + [UserUttered(text)]
    for event in events:
        event.timestamp = time.time() - days_ago * DAY
    tracker = DialogueStateTracker.from_events(sender, [])
    tracker.events.extend(events)
    asyncio.run(store.save(tracker))


def senders(store):
    return sorted(asyncio.run(store.keys()))


def refund(conversation, **options):
    call, ledger = Call("cancel", {"order": "48213", "email": ADA}), Ledger(store())
    entry = ledger.issue(call, CallRule(), CallContext("alder", "ticket", conversation), **options)
    if ledger.claim(entry.ticket):
        ledger.finish(entry.ticket, "ok", result={"name": "Lovelace"})


@pytest.mark.parametrize("kind", ["sqlite", "postgresql", "stock"])
def test_nothing_of_the_customer_is_left_in_either_database(bot, kind, request, monkeypatch):
    if kind == "postgresql":
        restore(url := request.getfixturevalue("postgres_url"))
        monkeypatch.setenv("PRECEDENT_STORE", url)
        Path("endpoints.yml").write_text(
            "tracker_store:\n  type: rasa_precedent.SQLTrackerStore\n  url: ${PRECEDENT_STORE}"
        )
        kept = trackers(host=url)
    elif kind == "stock":
        Path("endpoints.yml").write_text("tracker_store: {type: SQL}")
        kept = trackers(StockTrackerStore, db="rasa.db")
    else:
        kept = trackers()
    for number in range(30):
        say(kept, f"other-{number:02}", f"I am x.{ADA}.au")
        say(kept, f"hers-{number:02}", f"My knee hurts. Write to <{ADA.title()}>")
    say(kept, "signed-in", "my knee again", seller="alder", customer="42")
    say(kept, "by-its-call", "the knee brace, please")
    refund("by-its-call")

    result = precedent("erase", ADA, "42", "--yes")

    assert result.exit_code == 0, result.output
    assert "32 conversations" in result.stdout and "a digest of what it acted on" in result.stdout
    assert senders(kept) == [f"other-{number:02}" for number in range(30)]
    files = [file.read_bytes() for file in Path().rglob("*.db*")]
    left = dump(url) if kind == "postgresql" else b"".join(files).decode(errors="replace")
    assert "other-07" in left
    assert [word for word in ("knee", "Lovelace", f'"{ADA}', "hers-", "by-its-call", '"48213') if word in left] == []


def test_a_running_bot_stops_quoting_an_added_chat_that_is_found_without_its_file(bot):
    server = Assistant.load("models")
    server.follow(store())
    write("new.jsonl", chat(f"do you gift wrap lamps? I'm {ADA}", WRAPPING, seller="cedar"))
    precedent("history", "add", "new.jsonl")
    Path("new.jsonl").unlink()
    for template in (WRAPPING, "Any time."):
        Reviews(store()).approve("cedar", template)
    Reviews(store()).block("cedar", ADA)
    asked = chat("do you gift wrap lamps?", seller="cedar")
    assert server.decide(asked).reply.text == WRAPPING

    result = precedent("erase", ADA, "--yes")

    assert WRAPPING not in [reply.text for reply in server.decide(asked).suggestions]
    assert [review.template for review in Reviews(store()).all()] == ["Any time.", ADA]
    assert "1 review" in result.stdout and "1 block" in result.stdout


def test_a_transcript_is_left_out_of_training_and_what_remains_is_named(bot):
    theirs = next(one for one in tiny.dialogues() if "@" in one.turns[0].text)
    email = theirs.turns[1].args["email"]

    result = precedent("erase", email, "--yes")

    assert len(kept := training_set(tiny.dialogues(), store())) == 159 and theirs not in kept
    assert [path.name for path in Path(".rasa/cache").iterdir()] == ["diet"]
    left = result.stdout.partition("Left for you:")[2]
    assert f"data/transcripts/chats.jsonl still has, word for word: {theirs.id}." in left
    assert "rasa train" in left and "models/model-1.tar.gz" in left


def test_it_asks_first_and_a_dry_run_changes_nothing(bot):
    say(kept := trackers(), "hers", ADA)
    assert "Would erase:\n- 1 conversation" in precedent("erase", ADA, "--dry-run").stdout
    assert precedent("erase", ADA, input="n\n").exit_code == precedent("erase", ADA, input="").exit_code == 1
    assert senders(kept) == ["hers"]
    assert precedent("erase", ADA, input="y\n").exit_code == 0
    assert "keeps nothing under those values" in precedent("erase", ADA).stderr


def test_it_can_keep_to_one_seller_and_to_ids(bot):
    say(kept := trackers(), "at-alder", "hello", seller="alder", customer="10442")
    say(kept, "at-birch", "hello", seller="birch", customer="10442")
    say(kept, "an-order", "where is 10442?", seller="alder")
    precedent("erase", "10442", "--exact", "--seller", "alder", "--yes")
    assert senders(kept) == ["an-order", "at-birch"]


def test_nothing_is_erased_while_a_call_waits(bot):
    say(kept := trackers(), "hers", ADA)
    refund("hers", approval_seconds=60)
    assert "precedent calls reject 1" in precedent("erase", ADA, "--yes").stderr
    assert senders(kept) == ["hers"]


def test_old_conversations_can_be_erased_by_their_age(bot):
    say(kept := trackers(), "old", "hello", days_ago=10)
    say(kept, "new", "hello", days_ago=2)
    refund("old", now=time.time() - 10 * DAY)
    assert precedent("erase", "--older-than", "5", "--yes").exit_code == 0
    assert senders(kept) == ["new"] and Ledger(store()).entries()[0].args["email"] is None


def test_a_tracker_store_that_cannot_be_searched_is_named(bot):
    Path("endpoints.yml").write_text("tracker_store: {type: mongod}")
    refund("hers")
    assert 'the type "mongod" cannot be searched. These are among them: hers.' in precedent("erase", ADA, "-y").stdout


def test_a_chat_that_an_earlier_release_added_is_found_in_its_source(bot):
    Path(".precedent").mkdir()
    shutil.copy(ROOT / "tests/formats/store-1.db", ".precedent/store.db")
    assert "An earlier release added 1 dialogue" in precedent("erase", ADA, "--yes").stdout
    write("old.jsonl", replace(chat(f"postage? {ADA}", "It is $6."), id="added", seller=None))
    assert "trained on: added." in precedent("erase", ADA, "--source", "old.jsonl", "--yes").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "Say whom to erase"),
        ((" ",), "Say whom to erase"),
        ((ADA, "--older-than", "3"), "Give it alone"),
        ((ADA, "--seller", "aldr"), "The sellers are: alder, birch"),
    ],
)
def test_bad_input_is_explained(bot, arguments, cause):
    result = precedent("erase", *arguments)
    assert result.exit_code == 1 and cause in result.stderr


def test_a_turn_that_ends_after_the_erasure_does_not_bring_the_conversation_back(bot):
    say(kept := trackers(), "hers", ADA)
    tracker = asyncio.run(kept.retrieve("hers"))
    precedent("erase", ADA, "--yes")
    tracker.update(UserUttered("hello?"))
    asyncio.run(kept.save(tracker))
    assert senders(kept) == []
