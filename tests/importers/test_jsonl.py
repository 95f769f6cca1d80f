import gzip
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.importers.babi import read_babi
from rasa_precedent.importers.jsonl import parse_dialogue, read_dialogues, read_transcripts, write_dialogues
from tests.support.exports import saved

TURNS = [{"role": "customer", "text": "héllo"}, {"role": "agent", "text": "Hi."}]
LINE = json.dumps({"id": "1", "turns": TURNS}, ensure_ascii=False)
DIALOGUE = Dialogue("1", (Turn("customer", "héllo"), Turn("agent", "Hi.")))


@pytest.mark.parametrize(
    "content",
    [
        f"\ufeff{LINE}\r\n\r\n  \r\n",
        LINE.encode("utf-16"),
        gzip.compress(LINE.encode()),
        LINE.replace('"1"', "1"),
        LINE.replace("customer", "Customer "),
        LINE.replace('"text"', '"mood": 3, "text"').replace('"id"', '"channel": "web", "seller": null, "id"'),
        LINE.replace("}]", '}, {"role": "customer", "text": null}]'),
        f"{LINE}\n\ufeff{LINE}",
    ],
)
def test_the_way_a_file_was_saved_makes_no_difference(tmp_path, content):
    assert read_transcripts(saved(tmp_path, "chats.jsonl", content)) == [DIALOGUE]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (LINE[:30], "not valid JSON"),
        ("[1]", "must be an object"),
        ('{"turns": []}', 'no "id"'),
        ('{"id": 2}', 'needs "turns"'),
        (LINE.replace("agent", "robot"), 'turn 2: the role "robot"'),
        (LINE.replace("text", "content"), 'turn 1: the customer\'s turn has no "text"'),
        ('{"id": 2, "turns": [{"role": "api", "args": {}}]}', 'needs a "name"'),
        ('{"id": 2, "turns": [{"role": "api", "name": "f", "args": [1]}]}', '"args" must be an object'),
        ('{"id": 2, "turns": [{"role": "api", "name": "f", "ok": "false"}]}', '"ok" must be true or false'),
        ('{"id": 2, "started_at": "3/4/24", "turns": []}', "ISO 8601"),
        (LINE.replace("Hi.", "Bye."), "already belongs to another dialogue"),
        ("[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: value[:30],
)
def test_a_broken_line_is_named(tmp_path, line, message):
    with pytest.raises(PrecedentError, match=r"chats\.jsonl, line 2") as error:
        read_transcripts(saved(tmp_path, "chats.jsonl", f"{LINE}\n{line}"))
    assert message in str(error.value)


def test_files_that_cannot_be_read_are_named(tmp_path):
    with pytest.raises(PrecedentError, match="no such file or folder"):
        read_transcripts(tmp_path / "missing")
    with pytest.raises(PrecedentError, match=r"holds no \.jsonl"):
        read_transcripts(tmp_path)
    with pytest.raises(PrecedentError, match="gzip file is damaged"):
        read_transcripts(saved(tmp_path, "cut.jsonl.gz", gzip.compress(LINE.encode())[:-12]))
    with pytest.raises(PrecedentError, match="line 1: the text is not UTF-8"):
        read_transcripts(saved(tmp_path, "old.jsonl", LINE.encode("cp1252")))


def test_unfinished_dialogues_are_kept_for_prediction_and_counted_for_training(tmp_path, caplog):
    records = [{"id": "1", "turns": TURNS}, {"id": "2", "turns": TURNS[:1]}, {"id": "3", "turns": []}]
    path = saved(tmp_path, "chats.jsonl", records)
    assert [dialogue.id for dialogue in read_dialogues(path)] == ["1", "2", "3"]
    assert read_transcripts(tmp_path) == [DIALOGUE]
    assert caplog.messages == ["Skipped 2 of 3 dialogues: 1 one-sided, 1 empty."]


def test_half_an_emoji_can_be_written_again(tmp_path):
    (dialogue,) = read_transcripts(saved(tmp_path, "chats.jsonl", LINE.replace("Hi.", r"\ud83d\ude00 \ud83d")))
    assert dialogue.turns[1].text == "😀 \ufffd"


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.builds(Turn, st.sampled_from(["customer", "agent"]), st.text()), max_size=4))
def test_what_is_written_is_read_back(turns):
    out = io.StringIO()
    write_dialogues([Dialogue("1", tuple(turns))], out)
    assert parse_dialogue(json.loads(out.getvalue()), "here").turns == tuple(turns)


def test_babi_calls_and_their_results(tmp_path):
    text = (
        "1 hi\thello\n2 <SILENCE>\tapi_call thai rome two cheap\n3 lotus R_phone 555\n4 <SILENCE>\ttry lotus\n\n1 a\tb"
    )
    first, second = read_babi(saved(tmp_path, "task.txt", text))
    args = {"cuisine": "thai", "location": "rome", "party_size": "two", "price": "cheap"}
    assert first.turns[2:] == (
        Turn("api", name="find_restaurant", args=args, result={"lotus": {"phone": "555"}}),
        Turn("agent", "try lotus"),
    )
    assert second.id == "task-1"


@pytest.mark.parametrize(
    ("official", "converted"), [("task1-API-calls-tst-OOV", "task1-test-oov"), ("task2-API-refine-dev", "task2-dev")]
)
def test_official_babi_files_equal_their_transcripts(corpora, official, converted):
    dialogues = list(read_babi(corpora / f"babi/dialog-babi-{official}.txt"))
    assert dialogues == read_transcripts(corpora / f"babi/{converted}.jsonl.gz")


def test_a_written_answer_stays_one():
    record = {"id": "a", "written": True, "turns": [{"role": "customer", "text": "Gift wrap?"}]}
    assert parse_dialogue(record, "here").to_json() == record
    with pytest.raises(PrecedentError, match='"written" must be true or false'):
        parse_dialogue(record | {"written": "no"}, "here")
