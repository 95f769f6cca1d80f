import gzip
import json
import zipfile

import pytest

from rasa_precedent.importers.exports import sheets
from rasa_precedent.importers.files import LONGEST_MESSAGE
from tests.support.exports import imported, refusal, saved


def chats(folder, *said):
    rows = [f"{number},{line.format(number)}" for number in range(30) for line in said]
    return saved(folder, "chats.csv", "\n".join(["chat,from,text", *rows]))


def test_the_summary_shows_a_dialogue_with_its_roles_and_no_doubt_about_a_good_file(tmp_path, caplog):
    imported(chats(tmp_path, "Buyer no {},Red\u202e?", "Maya,Yes."), "--agent", "Maya")
    assert "A sample, 0:\n   customer  Red ?\n      agent  Yes." in caplog.text
    assert "Check:" not in caplog.text


def test_sides_that_are_the_wrong_way_round_are_flagged(tmp_path, caplog):
    imported(chats(tmp_path, "Buyer no {},Red?", "Maya,Yes."), "--customer", "Maya")
    assert 'Check: "Maya" is the customer in 30 of 30 dialogues' in caplog.text
    assert "Check: an agent writes first in 30 of 30 dialogues" in caplog.text


def test_a_line_in_every_dialogue_is_flagged(tmp_path, caplog):
    imported(chats(tmp_path, "customer,Red?", "agent,We have your message and will answer soon."))
    assert 'ends in "We have your message and will answer soon." in 30 of 30' in caplog.text


HUGE = "x" * (LONGEST_MESSAGE + 200_000)
ROW = {"chat": 1, "role": "customer"}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("line.csv", lambda: f"chat,role,text\n1,customer,{HUGE}"),
        ("cell.csv", lambda: 'chat,role,text\n1,customer,"{}"'.format(HUGE.replace("x" * 1000, "x" * 999 + "\n"))),
        ("small.json", lambda: json.dumps([ROW | {"text": HUGE}])),
        ("streamed.json", lambda: json.dumps([ROW | {"text": HUGE * 3}])[:-3]),
        ("quotes.json", lambda: json.dumps([ROW | {"text": '"' * len(HUGE) * 2}])[:-3]),
        ("chat.txt", lambda: "19/04/2024, 14:00 - Ada: hi\n" + ("x" * 999 + "\n") * 4200),
        ("one.eml", lambda: f"From: ada@example.com\nSubject: hi\n\n{HUGE}"),
    ],
)
def test_a_huge_message_is_refused_with_the_limit(tmp_path, name, content):
    path = saved(tmp_path, f"{name}.gz", gzip.compress(content().encode(), 1))
    assert "longer than the limit of 4,000,000 characters" in refusal(path)


def test_a_workbook_that_unpacks_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(sheets, "_LARGEST_WORKBOOK", 10**6)
    with zipfile.ZipFile(tmp_path / "chats.xlsx", "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/sharedStrings.xml", HUGE)
    assert "unpacks to more than the limit of 1 MB" in refusal(tmp_path / "chats.xlsx")


def test_the_sample_hides_contacts_and_ids(tmp_path, caplog):
    imported(
        chats(tmp_path, "Buyer no {},2 mugs on QX-48213 for ada@example.com", "Maya,Ring 555 010 2200"),
        "--agent",
        "Maya",
    )
    assert "   customer  2 mugs on *** for ***\n      agent  Ring ***" in caplog.text
