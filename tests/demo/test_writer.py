import json
from itertools import pairwise
from random import Random

import pytest

from actions.shops import SAMPLES
from demo import stories
from demo.transcripts import FOLDER, histories
from demo.wording import mistype, read_phrases
from rasa_precedent.importers.jsonl import read_transcripts


@pytest.fixture(scope="module")
def dialogues():
    return read_transcripts(FOLDER)


def test_the_committed_transcripts_are_what_the_writer_writes(dialogues):
    written = {dialogue.id: dialogue.turns for history in histories().values() for dialogue in history}
    assert {dialogue.id: dialogue.turns for dialogue in dialogues} == written, "run python -m demo.transcripts"


def test_every_argument_was_given_before_its_call(dialogues):
    for dialogue in dialogues:
        seen = ""
        for turn in dialogue.turns:
            assert all(value in seen for value in turn.args.values()), dialogue.id
            seen += turn.text if turn.role == "customer" else json.dumps(turn.result)


def test_no_choice_or_placeholder_is_left_and_every_customer_is_answered(dialogues):
    for dialogue in dialogues:
        assert not any(set(turn.text) & set("[]{}|") for turn in dialogue.turns), dialogue.id
        assert dialogue.turns[-1].role == "agent"
        assert ("api", "customer") not in pairwise(turn.role for turn in dialogue.turns)


def test_the_sample_orders_and_unseen_values_are_in_no_transcript(dialogues):
    values = {value for dialogue in dialogues for turn in dialogue.turns for value in turn.args.values()}
    orders = {(dialogue.seller, turn.args.get("order_id")) for dialogue in dialogues for turn in dialogue.turns}
    assert not orders & {(sample.seller, sample.order_id) for sample in SAMPLES}
    assert not values & {value for unseen in read_phrases("restaurant")["unseen"].values() for value in unseen}


def test_a_typo_never_touches_a_placeholder():
    for seed in range(200):
        typed = mistype("Send {address} to {email}", Random(seed))
        assert typed.endswith(" {address} to {email}")
        assert not typed.startswith("Send ")


def test_the_committed_stories_are_what_the_writer_writes(tmp_path, monkeypatch):
    monkeypatch.chdir(FOLDER.parents[1])
    stories.write(tmp_path)
    for written in tmp_path.iterdir():
        assert written.read_text() == (stories.FOLDER / written.name).read_text(), "run python -m demo.stories"
