"""`precedent stories` and stock `rasa test`."""

import asyncio
import io
import json
from dataclasses import replace

import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from rasa.core import test as rasa_test
from rasa.shared.core.training_data.story_reader.yaml_story_reader import YAMLStoryReader

from rasa_precedent.cli import main
from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.plugin.story_reading import StoryReading
from rasa_precedent.plugin.story_writing import Story, write_stories
from tests.support.bots import ROOT, copy_bot, run, story_counts

ORDER = {"order_id": "0863009500", "email": "ada@example.com"}
ASK = Turn("customer", "please cancel 0863009500, it's under ada@example.com")
CANCEL = Turn("api", name="cancel_order", args=ORDER, result={"refund": "59.00"})
DONE = Turn("agent", "Order 0863009500 is cancelled, and $59.00 is on its way back to you.")
OWN_WORDS = Turn("agent", "All sorted, that one will not ship.")
CONFIRMATION = Turn("agent", "Please confirm: shall I cancel order 0863009500 (ada@example.com)?")


@pytest.fixture
def outcome(demo_bot, demo_agent, tmp_path, monkeypatch):
    """Writes dialogues as stories, runs them as `rasa test` does, and returns how many passed and how many ran."""
    monkeypatch.chdir(demo_bot)
    monkeypatch.setenv("PRECEDENT_STORE", "sqlite://")

    def run_stories(*dialogues, flags=(), edit=lambda text: text):
        lines = (json.dumps(Dialogue(f"c-{n}", tuple(turns)).to_json()) for n, turns in enumerate(dialogues))
        (tmp_path / "chats.jsonl").write_text("\n".join(lines))
        result = CliRunner().invoke(main, ["stories", str(tmp_path / "chats.jsonl"), "-o", str(tmp_path), *flags])
        assert result.exit_code == 0, result.output
        stories = tmp_path / "test_chats.yml"
        stories.write_text(edit(stories.read_text()))
        (tmp_path / "results").mkdir(exist_ok=True)
        results = str(tmp_path / "results")
        asyncio.run(rasa_test.test(str(stories), demo_agent, out_directory=results, e2e=True, disable_plotting=True))
        return story_counts(tmp_path)

    return run_stories


def test_bare_rasa_test_passes_the_committed_stories_and_leaves_the_store_alone(demo_bot, tmp_path):
    bot = copy_bot(demo_bot, tmp_path / "bot")
    committed = sum(path.read_text().count("\n- story:") for path in (ROOT / "tests/stories").glob("test_*.yml"))

    run("rasa", "test", cwd=bot)

    assert committed and story_counts(bot) == (committed, committed), (
        bot / "results/failed_test_stories.yml"
    ).read_text()
    assert not (bot / ".precedent").exists()


def test_a_call_that_needs_confirmation_gets_its_yes(outcome):
    assert outcome([ASK, CANCEL, DONE]) == (1, 1)


def test_a_live_conversation_keeps_its_own_confirmation(outcome):
    assert outcome([ASK, CONFIRMATION, Turn("customer", "confirm:abcdefghij"), CANCEL, DONE]) == (1, 1)


@pytest.mark.parametrize(
    "wrong",
    [{**ORDER, "order_id": "863009500"}, {"order_id": "0863009500"}, {**ORDER, "reason": "late"}],
    ids=["value", "absent", "extra"],
)
def test_a_wrong_argument_fails(outcome, wrong, caplog):
    assert outcome([ASK, replace(CANCEL, args=wrong)]) == (0, 1)
    assert "the story expects the call" in caplog.text


def test_a_wrong_reply_fails_and_is_not_merged_with_the_right_story(outcome, caplog):
    assert outcome([ASK, CANCEL, DONE], [ASK, CANCEL, replace(DONE, text=DONE.text.replace("59", "95"))]) == (1, 2)
    assert f'and the bot says "{DONE.text}"' in caplog.text


def test_a_call_that_the_story_does_not_check_fails(outcome):
    assert outcome([ASK, CANCEL], edit=lambda text: text.replace("precedent_call:", "precedent_context:")) == (0, 1)


def test_any_wording_still_checks_the_calls(outcome):
    right, wrong = [ASK, CANCEL, OWN_WORDS, OWN_WORDS], [ASK, replace(CANCEL, name="change_address"), OWN_WORDS]
    assert outcome(right, wrong, flags=["--any-wording"]) == (1, 2)


def test_pinning_records_what_the_model_says(outcome, tmp_path):
    assert outcome([ASK, CANCEL, OWN_WORDS, Turn("customer", "thanks"), OWN_WORDS], flags=["--pin"]) == (1, 1)
    pinned = (tmp_path / "test_chats.yml").read_text()
    assert DONE.text in pinned and CONFIRMATION.text in pinned and OWN_WORDS.text not in pinned


def test_an_opening_a_burst_and_a_refusal(outcome):
    refused = replace(CANCEL, ok=False, result={"reason": "It has shipped."})
    assert outcome(
        [Turn("agent", "Hello! How can I help you today?"), Turn("customer", "hi"), ASK, refused, OWN_WORDS]
    ) == (1, 1)


def test_a_file_with_nothing_to_test_is_an_error(demo_bot, tmp_path, monkeypatch):
    monkeypatch.chdir(demo_bot)
    (tmp_path / "chats.jsonl").write_text(json.dumps(Dialogue("c-1", (DONE, ASK)).to_json()))
    result = CliRunner().invoke(main, ["stories", str(tmp_path / "chats.jsonl"), "-o", str(tmp_path / "out")])
    assert result.exit_code == 1 and "nothing to test" in result.output
    assert not list(tmp_path.glob("out/*"))


TRICKY = [
    "[a](b)",
    "[a]{b}",
    "[a][b]",
    "/restart",
    "${HOME}",
    "$X",
    "\\u00e9",
    "0863",
    "true",
    "null",
    ": #'\"\n",
    "😀",
]
texts = st.lists(st.sampled_from(TRICKY) | st.text(max_size=4), max_size=4).map("".join)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(texts, texts, texts)
def test_any_text_survives_rasas_reader(message, reply, value):
    call = Turn("api", name="find", args={"true": value, "no.": "007"}, result=[{"a": None, "b": 1.5}])
    story, out = Story(Dialogue("1", ())), io.StringIO()
    story.message(message)
    story.reply(reply)
    story.call(call)
    write_stories([story], out)

    (step,) = YAMLStoryReader().read_from_string(out.getvalue())
    user, *events = step.events
    slots = {event.key: event.value for event in events if event.type_name == "slot"}
    reading = StoryReading()
    for event in step.events[: len(slots) - 1]:
        reading.read(event)

    assert (user.entities, reading.unclaimed[0].text) == ([], message)
    assert (slots["precedent_reply"], Turn("api", **slots["precedent_call"])) == (reply, call)


@pytest.mark.parametrize("stories", ["wrong", "none"])
def test_the_form_for_ci_fails_on_a_wrong_prediction_and_on_zero_stories(demo_bot, tmp_path, stories):
    bot = copy_bot(demo_bot, tmp_path / "bot")
    (bot / "qa").mkdir()
    if stories == "wrong":
        shop = (bot / "tests/stories/test_shop.yml").read_text()
        (bot / "qa/test_shop.yml").write_text(shop.replace('order_id: "48213"', 'order_id: "48214"'))
    (bot / "results").mkdir()
    (bot / "results/story_report.json").write_text('{"conversation_accuracy": "left by an earlier run"}')
    page = (ROOT / "docs/testing.md").read_text()
    form = page.partition("## In CI")[2].split("```")[1].removeprefix("sh").replace("tests/stories", "qa")

    done = run("sh", "-c", form, cwd=bot, check=False)

    assert done.returncode == 1
    assert (
        "Model predicted a wrong action" if stories == "wrong" else "Evaluating 0 stories"
    ) in done.stdout + done.stderr
