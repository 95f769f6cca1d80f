import gzip
import json
import sqlite3
from contextlib import closing

import pytest

from rasa_precedent.core.receipt import Receipt
from rasa_precedent.importers.exports import documents
from rasa_precedent.plugin import domain_names as names
from tests.support.exports import imported, refusal, saved, script

CHAT = ["C: where is 48213?", "A: On its way."]
T = 1_710_000_000


def comment(author, text, minute, **more):
    return {
        "author_id": author,
        "plain_body": text,
        "public": True,
        "created_at": f"2024-03-09T16:0{minute}:00Z",
    } | more


COMMENTS = [
    comment(7, "On its way.", 2),
    comment(55, "where is 48213?", 0),
    comment(7, "check the depot", 1, public=False),
    comment(-1, "Ticket merged", 3),
]
TICKET = {"id": 12, "requester_id": 55}
LOG = [
    {"author": {"type": "bot"}, "content": {"text": "Hi!"}, "created_at": "2024-03-09T16:00:00Z"},
    {"author": {"type": "user"}, "content": {"text": "where is 48213?"}, "created_at": "2024-03-09T16:00:00Z"},
    {"author": {"type": "agent"}, "content": {"body": "note"}, "metadata": {"public": False}},
    {"author": {"type": "agent"}, "content": {"body": "<p>On its way.</p>"}, "metadata": {"ip": "192.0.2.1"}},
]


def part(kind, author, body, second):
    return {"part_type": kind, "author": {"type": author}, "body": body, "created_at": T + second}


INTERCOM = {
    "type": "conversation",
    "id": "12",
    "created_at": T,
    "source": {"body": "<p>where is 48213?</p>", "author": {"type": "lead", "name": "Ada"}},
    "conversation_parts": {
        "conversation_parts": [
            part("comment", "bot", "<p>We reply in a day</p>", 1),
            part("note", "admin", "<p>depot?</p>", 2),
            part("assignment", "admin", "<p>On its way.</p>", 3),
            part("close", "admin", None, 4),
        ]
    },
}
CHATWOOT = [
    {"conversation_id": 12, "content": text, "message_type": kind, "created_at": T + second} | more
    for second, (text, kind, more) in enumerate(
        [
            ("where is 48213?", 0, {"sender_type": "Contact"}),
            ("Leave your e-mail", 3, {}),
            ("Assigned to Maya", 2, {}),
            ("One moment", 1, {"sender_type": "AgentBot"}),
            ("depot?", 1, {"sender_type": "User", "private": True}),
            ("On its way.", 1, {"sender_type": "User", "private": False}),
        ]
    )
]
WEBHOOKS = [
    {"event": "conversation_created", "id": 12},
    {"event": "message_created", "conversation": {"id": 12}, "content": "where is 48213?", "message_type": "incoming"},
    {"event": "message_created", "conversation": {"id": 12}, "content": "On its way.", "message_type": "outgoing"},
]
WEBHOOKS[1]["created_at"] = "2024-03-09 16:00:00 UTC"
ROWS = [
    {"author": {"type": "visitor"}, "body": "where is 48213?", "sent_at": T},
    {"author": {"type": "operator"}, "body": "On its way.", "sent_at": T + 1},
]
EXPORTS = {
    "tickets.jsonl": [TICKET | {"comments": COMMENTS}, {"id": 13, "requester_id": 56, "comments": []}],
    "tickets.json": {"tickets": [TICKET | {"comments": COMMENTS}], "next_page": None},
    "ticket.json": {"ticket": TICKET, "comments": COMMENTS},
    "beside.json": {"comments": [c | {"ticket_id": 12} for c in COMMENTS], "tickets": [TICKET, TICKET | {"id": 13}]},
    "users.json": {
        "id": 12,
        "comments": COMMENTS,
        "users": [{"id": 55, "role": "end-user"}, {"id": 7, "role": "admin"}],
    },
    "log.json": {"ticket_id": 12, "events": LOG},
    "intercom.json": INTERCOM,
    "intercom-list.json": {"type": "conversation.list", "conversations": [INTERCOM]},
    "chatwoot.json": {"meta": {}, "payload": CHATWOOT},
    "chatwoot-list.json": {"data": {"payload": [{"id": 12, "messages": CHATWOOT}]}},
    "chatwoot-array.json": CHATWOOT[::-1],
    "webhooks.jsonl": WEBHOOKS,
    "rows.jsonl": [row | {"chat_id": 12} for row in ROWS],
    "nested.json": [{"id": 12, "messages": ROWS}],
}


@pytest.mark.parametrize("streamed", [False, True])
@pytest.mark.parametrize("name", EXPORTS)
def test_each_helpdesk_gives_the_same_dialogue(tmp_path, monkeypatch, name, streamed):
    if streamed and name.endswith(".json"):
        monkeypatch.setattr(documents, "LOADED_WHOLE", 40)
    dialogues = imported(saved(tmp_path, name, EXPORTS[name]))
    assert script(dialogues) == {"12": CHAT}
    assert dialogues[0]["started_at"] == "2024-03-09T16:00:00+00:00"


def test_zendesk_comments_alone_need_the_agents_ids(tmp_path):
    path = saved(tmp_path, "comments.json", {"comments": COMMENTS})
    assert "--agent ID" in refusal(path)
    assert script(imported(path, "--agent", "7")) == {"comments-1": CHAT}


def test_chatwoot_pages_are_one_conversation(tmp_path):
    saved(tmp_path, "README.txt", "Exported in March.")
    saved(tmp_path, "page1.json", {"payload": CHATWOOT[:3]})
    saved(tmp_path, "page2.json", {"payload": [CHATWOOT[0], *CHATWOOT[3:]]})
    assert script(imported(tmp_path)) == {"12": CHAT}


@pytest.mark.parametrize("whole", [40, 10_000])
def test_json_that_was_cut_short_is_refused(tmp_path, monkeypatch, whole):
    monkeypatch.setattr(documents, "LOADED_WHOLE", whole)
    assert "not valid JSON" in refusal(saved(tmp_path, "cut.json", json.dumps([INTERCOM], indent=1)[:-50]))


def tool_call(identifier, name, arguments):
    return {"id": identifier, "type": "function", "function": {"name": name, "arguments": arguments}}


def test_openai_tool_calls_get_their_results(tmp_path, caplog):
    calls = [
        tool_call("a", "find_order", '{"order_id": "007"}'),
        tool_call("b", "refund", "{}"),
        tool_call("c", "f", "{"),
    ]
    messages = [
        {"role": "system", "content": "Be kind."},
        {"role": "user", "content": [{"type": "text", "text": "refund 007"}, {"type": "image_url"}]},
        {"role": "assistant", "content": None, "tool_calls": calls},
        {"role": "tool", "tool_call_id": "b", "content": '{"error": "too late"}'},
        {"role": "tool", "tool_call_id": "a", "content": '{"status": "paid"}'},
        {"role": "assistant", "content": "Sorry."},
    ]
    assert imported(saved(tmp_path, "log.jsonl", [{"messages": messages}])) == [
        {
            "id": "log-1",
            "turns": [
                {"role": "customer", "text": "refund 007"},
                {"role": "api", "name": "find_order", "args": {"order_id": "007"}, "result": {"status": "paid"}},
                {"role": "api", "name": "refund", "args": {}, "result": {"error": "too late"}, "ok": False},
                {"role": "agent", "text": "Sorry."},
            ],
        }
    ]
    assert "1  calls whose arguments are not valid JSON" in caplog.text


EVENTS = [
    {"event": "action", "name": "action_session_start"},
    {"event": "session_started"},
    {"event": "user", "text": "asdf"},
    {"event": "bot", "text": "Sorry?"},
    {"event": "rewind"},
    {"event": "user", "text": "cancel 48213"},
    {"event": "slot", "name": "order_id", "value": "48213"},
    {"event": "action", "name": "utter_wrong"},
    {"event": "bot", "text": "Wrong."},
    {"event": "undo"},
    {"event": "action", "name": "utter_sure"},
    {"event": "bot", "text": "Sure?", "data": {"buttons": [{"title": "Yes", "payload": "/affirm"}]}},
    {"event": "user", "text": "/affirm"},
    {"event": "action", "name": "action_cancel"},
    {"event": "slot", "name": "refund", "value": "59.00"},
    {"event": "bot", "text": "Cancelled."},
    {"event": "action", "name": "action_listen"},
    {"event": "user", "text": "/restart"},
    {"event": "restart"},
    {"event": "user", "text": "a person please"},
    {"event": "bot", "text": "I did not get that."},
    {"event": "agent", "text": "Hello, Maya here."},
]
SESSIONS = {
    "ada": ["C: cancel 48213", "A: Sure?", "C: Yes", "action_cancel()", "A: Cancelled."],
    "ada/2": ["C: a person please", "A: Hello, Maya here."],
}


def test_a_rasa_tracker_is_replayed(tmp_path):
    dialogues = imported(saved(tmp_path, "tracker.json", {"sender_id": "ada", "events": EVENTS}))
    assert script(dialogues) == SESSIONS
    call = dialogues[0]["turns"][3]
    assert (call["args"], call["result"]) == ({"order_id": "48213"}, {"refund": "59.00"})


def test_precedents_own_tracker_has_its_receipts_and_the_desks_replies(tmp_path):
    events = [
        {"event": "user", "text": "cancel 48213"},
        {"event": "bot", "text": "Please confirm."},
        {"event": "action", "name": names.CALL},
        {"event": "slot", "name": names.RECEIPT_SLOT, "value": Receipt("cancel_order", status="failed").to_json()},
        {"event": "user", "text": f"EXTERNAL: {names.WAKE}"},
        {"event": "bot", "text": "Maya here.", "metadata": {names.AGENT: "Maya"}},
    ]
    dialogues = imported(saved(tmp_path, "tracker.json", {"sender_id": "ada", "events": events}))
    assert script(dialogues) == {"ada": ["C: cancel 48213", "cancel_order()", "A: Maya here."]}
    assert dialogues[0]["turns"][1]["ok"] is False


def test_a_rasa_sql_store_as_a_file_and_as_a_url(tmp_path):
    path = tmp_path / "rasa.db"
    with closing(sqlite3.connect(path)) as store, store:
        store.execute("CREATE TABLE events (id INTEGER PRIMARY KEY, sender_id, type_name, timestamp, data)")
        rows = [(event["event"], T + number // 2, json.dumps(event)) for number, event in enumerate(EVENTS)]
        store.executemany("INSERT INTO events VALUES (NULL, 'ada', ?, ?, ?)", rows)
    assert script(imported(path)) == script(imported(f"sqlite:///{path}")) == SESSIONS
    assert script(imported(saved(tmp_path, "rasa.db.gz", gzip.compress(path.read_bytes())))) == SESSIONS


def test_a_store_that_cannot_be_read_is_named_without_its_password():
    error = refusal("nodriver://rasa:hunter2@127.0.0.1/rasa")
    assert "nodriver://127.0.0.1/rasa" in error
    assert "hunter2" not in error


def test_a_store_whose_host_is_missing_is_refused_without_its_password():
    error = refusal("nodriver://rasa:hunter2/rasa")
    assert "not a URL" in error
    assert "hunter2" not in error


def test_transcripts_and_babi_pass_unchanged(tmp_path):
    turns = [{"role": "customer", "text": "<b>hi</b> "}, {"role": "api", "name": "f", "args": {"n": 1}, "ok": False}]
    records = [{"id": name, "seller": "s", "started_at": "2024-03-01T09:00:00+02:00", "turns": turns} for name in "ba"]
    assert imported(saved(tmp_path, "chats.jsonl", records)) == records
    assert script(imported(saved(tmp_path, "task.txt", "1 hi\thello\n"))) == {"task-0": ["C: hi", "A: hello"]}
