"""Roles and whole conversations in helpdesks' exports. The samples are model-written."""

import json
import os
from pathlib import Path

import pytest

from tests.support.exports import imported, refusal, saved, script

ASK, ANSWER = "Is the lamp dimmable?", "Yes, with any dimmer."
CHAT = [f"C: {ASK}", f"A: {ANSWER}"]


def at(minute):
    return f"2024-04-09T08:{minute:02}:00Z"


def comments(*said, start=0):
    return [
        {"id": minute + 1, "author_id": author, "body": text, "public": True, "created_at": at(minute), **dict(*more)}
        for minute, (author, text, *more) in enumerate(said, start)
    ]


def ticket(number, *said, **fields):
    return {"id": number, "requester_id": 55, "comments": comments(*said)} | fields


def read(folder, *records, flags=()):
    return script(imported(saved(folder, "export.jsonl", records), *flags))


@pytest.mark.parametrize(
    "fields",
    [
        {"collaborator_ids": [7], "follower_ids": [7]},
        {"email_cc_ids": [7], "assignee_id": 7},
        {"collaborator": [{"id": 7, "role": "agent"}]},
        {"collaborator_ids": [7], "users": [{"id": 7, "role": "admin", "name": "Maya"}]},
        {"requester_id": 7, "assignee_id": 7},
    ],
)
def test_staff_on_a_ticket_are_agents_however_they_got_there(tmp_path, fields):
    assert read(tmp_path, ticket(1, (55, ASK), (7, ANSWER), **fields)) == {"1": CHAT}


def test_whoever_is_copied_in_is_staff_if_they_answer_elsewhere(tmp_path, caplog):
    copied = ticket(1, (55, ASK), (56, "And in blue?"), (7, ANSWER), email_cc_ids=[56, 7])
    other = ticket(2, (60, ASK), (7, ANSWER), requester_id=60)
    assert read(tmp_path, copied, other) == {"1": [CHAT[0], "C: And in blue?", CHAT[1]], "2": CHAT}
    assert "1  comments by others than the requester (1)" in caplog.text


def test_a_ticket_that_an_agent_opened_keeps_its_subject_out_of_the_reply(tmp_path):
    opened = ticket(1, (7, "Which door?"), (55, "The side one."), submitter_id=7, subject="Your delivery")
    assert read(tmp_path, opened) == {"1": ["A: Which door?", "C: The side one."]}


def test_a_subject_alone_is_the_first_message(tmp_path):
    assert read(tmp_path, ticket(1, (55, "Sent from my iPhone"), (7, ANSWER), subject=ASK)) == {"1": CHAT}


@pytest.mark.parametrize(
    "notice",
    [
        (7, "Merged. Ben wrote: 1 Test Lane", {"via": {"channel": "web", "source": {"rel": "merge"}}}),
        (7, 'Request #9 "Lamp" was closed and merged into this request. Last comment:\n\n1 Test Lane'),
        (7, "We got your request.", {"via": {"channel": 8}}),
    ],
)
def test_notices_in_an_agents_name_are_dropped_and_counted(tmp_path, caplog, notice):
    assert read(tmp_path, ticket(1, (55, ASK), notice, (7, ANSWER))) == {"1": CHAT}
    assert "1  system lines" in caplog.text


def test_tickets_comments_and_users_in_files_of_their_own(tmp_path):
    rows = [row | {"ticket_id": 1, "type": "Comment"} for row in comments((55, ASK), (7, ANSWER))]
    saved(tmp_path, "comments.jsonl", rows)
    saved(tmp_path, "tickets.jsonl", [{"id": 1, "requester_id": 55, "subject": "Lamp 12", "email_cc_ids": [7]}])
    saved(tmp_path, "users.json", {"users": [{"id": 7, "name": "Maya", "role": "agent"}]})
    assert script(imported(tmp_path)) == {"1": [f"C: Lamp 12\n{ASK}", CHAT[1]]}


@pytest.mark.parametrize(
    ("chats", "hint"),
    [
        ([[55, 7]], "--agent ID"),
        ([[7, 55]], "--agent ID"),
        ([[55, 7], [55, 8], [55, 9]], "--agent ID"),
        ([[7, 55], [7, 56], [8, 55], [8, 56]], "--agent ID"),
        ([[55, 7, 55], [56, 7], [7, 57], [58, 7]], "--agent 7 ("),
    ],
)
def test_a_hint_never_names_a_customer(tmp_path, chats, hint):
    rows = [
        row | {"ticket_id": number, "type": "Comment"}
        for number, authors in enumerate(chats, 1)
        for row in comments(*((author, "hello") for author in authors))
    ]
    assert f"with {hint}" in refusal(saved(tmp_path, "rows.jsonl", rows[::-1]))


def test_pages_that_name_their_ticket_only_in_a_link_are_joined(tmp_path):
    link = "https://shop.example/api/v2/tickets/31/comments.json?page="
    saved(tmp_path, "b.json", {"comments": comments((55, ASK)), "next_page": f"{link}2"})
    saved(tmp_path, "a.json", {"comments": comments((7, ANSWER), start=1), "previous_page": f"{link}1"})
    assert script(imported(tmp_path, "--agent", 7)) == {"31": CHAT}


@pytest.mark.parametrize("with_ids", [False, True])
def test_the_later_export_of_a_ticket_counts(tmp_path, with_ids):
    early = ticket(1, (55, "Card 4242"), (7, "Ben is rude."))
    late = ticket(1, (55, ASK), (7, "Ben is rude.", {"public": False}), (7, ANSWER), (55, "ok"), (55, "ok"))
    for comment in () if with_ids else early["comments"] + late["comments"]:
        del comment["id"]
    assert read(tmp_path, early, late) == {"1": [*CHAT, "C: ok", "C: ok"]}


def test_two_accounts_tickets_with_one_id_stay_apart(tmp_path):
    saved(tmp_path, "a.json", ticket(1, (55, ASK), (7, ANSWER)))
    saved(tmp_path, "b.json", {"id": 1, "requester_id": 60, "comments": comments((60, "Hi"), (8, "Hello"), start=5)})
    assert sorted(script(imported(tmp_path)).values()) == [["C: Hi", "A: Hello"], CHAT]


TRANSCRIPT = f"""Chat started: 2024-04-09 08:00 AM UTC

(08:00:01 AM) *** Ada joined the chat ***
(08:00:02 AM) Fernwood Bot: How can I help?
(08:00:05 AM) Ada: {ASK}
Size: large
(08:00:09 AM) Ada uploaded: lamp.png
URL: https://files.example/1
(08:00:40 AM) Maya: {ANSWER}"""


@pytest.mark.parametrize("more", [{"public": False, "via": {"channel": "chat"}}, {"author_id": -1}, {}])
def test_a_chat_stored_as_one_comment_is_split(tmp_path, more):
    chat = ticket(1, (55, TRANSCRIPT, more), requester={"id": 55, "name": "Ada"})
    assert read(tmp_path, chat) == {"1": [f"C: {ASK}\nSize: large", CHAT[1]]}


def test_a_transcript_of_names_alone_needs_a_flag(tmp_path):
    chat = ticket(1, (55, TRANSCRIPT))
    assert "do not say who the customer is; give --agent" in refusal(saved(tmp_path, "chat.json", chat))
    assert read(tmp_path, chat, flags=["--agent", "Maya"])["1"][1] == CHAT[1]


def test_a_chat_that_a_customer_pastes_stays_one_message(tmp_path):
    pasted = "You promised this:\n(08:00) Me: Free?\n(08:01) Agent: Yes."
    assert read(tmp_path, ticket(1, (55, pasted), (7, ANSWER))) == {"1": [f"C: {pasted}", CHAT[1]]}


def entry(minute, text, **more):
    return {
        "id": minute,
        "ticket_id": 1,
        "user_id": 7,
        "incoming": False,
        "body": text,
        "created_at": at(minute),
    } | more


FRESHDESK = {"id": 1, "requester_id": 55, "description": f"<div>{ASK}</div>", "description_text": ASK}
FRESHDESK["created_at"] = at(0)
ENTRIES = [entry(1, "VIP", private=True), entry(2, "Depot, look", source=8), entry(3, f"<p>{ANSWER}</p>")]


def gorgias(minute, text, **more):
    return {"id": minute, "ticket_id": 1, "from_agent": True, "body_text": text, "created_datetime": at(minute)} | more


GORGIAS = [
    gorgias(5, f"{ANSWER}\nFernwood", stripped_text=ANSWER),
    gorgias(4, "Lost", failed_datetime=at(4)),
    gorgias(3, "VIP", channel="internal-note"),
    gorgias(2, "Soon!", rule_id=3),
    gorgias(1, ASK, from_agent=False),
]
SUNSHINE = [
    {"id": str(minute), "received": at(minute), "author": author, "content": {"type": "text", "text": text}}
    for minute, (author, text) in enumerate(
        [({"type": "user"}, ASK), ({"type": "business", "subtypes": ["AI"]}, "Hm."), ({"type": "business"}, ANSWER)]
    )
]
CHATWOOT = [
    {"id": minute, "conversation_id": 1, "content": text, "message_type": kind, "created_at": at(minute)} | more
    for minute, (text, kind, more) in enumerate(
        [
            ("Sale!", 1, {"additional_attributes": {"campaign_id": 2}}),
            (ASK, 0, {}),
            ("Lost", 1, {"status": "failed"}),
            ("Oops", 1, {}),
            (ANSWER, 1, {}),
        ]
    )
]
UPDATE = CHATWOOT[3] | {"event": "message_updated", "content_attributes": {"deleted": True}}
EXPORTS = {
    "freshdesk.json": FRESHDESK | {"conversations": ENTRIES},
    "freshdesk-apart.jsonl": [*ENTRIES, FRESHDESK],
    "freshdesk-account.json": [{"helpdesk_ticket": FRESHDESK | {"id": 999, "display_id": 1, "notes": ENTRIES}}],
    "gorgias-list.json": {"object": "list", "data": GORGIAS},
    "gorgias-ticket.json": {"id": 1, "from_agent": False, "requester": {"id": 55}, "messages": GORGIAS},
    "sunshine.json": {"messages": SUNSHINE, "links": {"prev": "https://api.example/conversations/1/messages?page"}},
    "sunshine-webhooks.jsonl": [
        {"events": [{"type": "conversation:message", "payload": {"conversation": {"id": "1"}, "message": message}}]}
        for message in SUNSHINE
    ],
    "sunshine-v1.json": {
        "conversation": {"_id": "1"},
        "messages": [
            {"role": "appUser", "text": ASK, "received": 1.7e9},
            {"role": "appMaker", "text": ANSWER, "received": 1.7e9},
        ],
    },
    "chatwoot.jsonl": [*CHATWOOT, UPDATE],
    "intercom.json": {
        "id": 1,
        "source": {
            "body": "Sale!",
            "subject": "Sale",
            "delivered_as": "campaign_initiated",
            "author": {"type": "admin"},
        },
        "conversation_parts": [
            {"body": ASK, "author": {"type": "user"}},
            {"body": ANSWER, "author": {"type": "admin"}},
        ],
    },
}


@pytest.mark.parametrize("name", EXPORTS)
def test_each_helpdesk_gives_only_what_people_said_to_each_other(tmp_path, name):
    assert script(imported(saved(tmp_path, name, EXPORTS[name]))) == {"1": CHAT}


def test_a_mail_that_an_agent_sent_from_freshdesk_opens_as_the_agents(tmp_path):
    outbound = FRESHDESK | {
        "source": 10,
        "description": "Which door?",
        "conversations": [entry(1, "Side.", incoming=True)],
    }
    assert read(tmp_path, outbound) == {"1": ["A: Which door?", "C: Side."]}


@pytest.mark.parametrize("column", ["author_type", "author"])
def test_intercoms_tables_of_parts_and_of_conversations(tmp_path, column):
    parts = [("note_and_reopen", "admin", "VIP"), ("assignment", "admin", ANSWER), ("close", "admin", "")]
    rows = [
        f"{n}\t1\t{kind}\t{json.dumps({'type': author}) if column == 'author' else author}\t{body}\t{at(n)}"
        for n, (kind, author, body) in enumerate(
            [*parts, ("comment", "user", "Good."), ("comment", "contact", "Bye.")], 1
        )
    ]
    saved(
        tmp_path,
        "parts.tsv",
        "\n".join([f"id\tconversation_id\tpart_type\t{column}\tbody\tcreated_at", *rows, rows[1]]),
    )
    saved(tmp_path, "conversations.csv", f"id,created_at,source_author_type,source_body\n1,{at(0)},lead,<p>{ASK}</p>")
    assert script(imported(tmp_path)) == {"1": [*CHAT, "C: Good.", "C: Bye."]}


ARGS = {"order_id": "007"}
USER, ASSISTANT = {"role": "user", "content": ASK}, {"role": "assistant", "content": ANSWER}
ITEMS = [
    {"type": "message", "role": "user", "content": [{"type": "input_text", "text": ASK}]},
    {"type": "reasoning", "summary": []},
    {"type": "function_call", "id": "fc", "call_id": "c", "name": "find", "arguments": json.dumps(ARGS)},
    {"type": "function_call_output", "call_id": "c", "output": "Error: no such order"},
    {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": ANSWER}]},
]
USE = [{"type": "thinking", "thinking": "Hm."}, {"type": "tool_use", "id": "t", "name": "find", "input": ARGS}]
RESULT = {"type": "tool_result", "tool_use_id": "t", "is_error": True, "content": [{"type": "text", "text": "gone"}]}


@pytest.mark.parametrize(
    "log",
    [
        ITEMS,
        {"input": ITEMS[:4], "output": ITEMS[4:]},
        {"input": ASK, "output": ITEMS[1:]},
        {"object": "list", "data": ITEMS[::-1]},
        {
            "system": "Be kind.",
            "messages": [USER, ASSISTANT | {"content": USE}, USER | {"content": [RESULT]}, ASSISTANT],
        },
    ],
)
def test_tool_calls_in_the_responses_form_and_in_anthropics(tmp_path, log):
    (dialogue,) = imported(saved(tmp_path, "log.json", log))
    assert script([dialogue]) == {"log-1": [CHAT[0], "find()", CHAT[1]]}
    assert (dialogue["turns"][1]["args"], dialogue["turns"][1]["ok"]) == (ARGS, False)


def test_one_list_of_a_models_messages_may_hold_several_conversations(tmp_path):
    messages = [message | {"session_id": name} for message in (USER, ASSISTANT) for name in "ab"]
    assert read(tmp_path, {"messages": messages}) == {"a": CHAT, "b": CHAT}


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("rows.jsonl", [{"chat_id": 1, "role": "user", "text": [{"run": "hi"}]}], '"text" holds JSON lists or objects'),
        ("messages.html", "<!DOCTYPE html><p>hi, you</p>", "no help page"),
        ("messages.xml", "<?xml version='1.0'?><chats/>", "it is XML"),
        ("chats.pdf", "%PDF-1.7", "a PDF"),
    ],
)
def test_a_layout_that_is_not_read_is_refused_with_its_cause(tmp_path, name, content, cause):
    assert cause in refusal(saved(tmp_path, name, content))


SAMPLES = Path(os.environ.get("PRECEDENT_DATA", "missing/data")).parent / "exports"


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="needs the folder exports beside PRECEDENT_DATA")
@pytest.mark.parametrize(
    ("name", "agent", "roles"),
    [
        ("zendesk-mail-trail.json", None, "ca"),
        ("zendesk-chat-transcript.ndjson", None, "ca cac"),
        ("zendesk-cc-agent.json", None, "caca"),
        ("zendesk-merge-notice.json", None, "ca"),
        ("zendesk-comment-rows.jsonl", "20", "ca"),
        ("zendesk-pages", None, "cacaca"),
        ("zendesk-ticket-twice.ndjson", None, "caca"),
        ("sunshine-messages.json", None, "ca"),
        ("chatwoot-failed-campaign.json", None, "ca"),
        ("visibility-agents.csv", None, "ca"),
        ("twitter-layout.csv", None, "ca ca"),
        ("whatsapp.txt", "Example Shop", "ca"),
        ("thread.mbox", "help@shop.example", "ca"),
        ("gorgias-messages-newest-first.json", None, "ca"),
        ("telegram-export.json", "Example Shop", "ca"),
        ("freshdesk-ticket-with-conversations.json", None, "caca"),
    ],
)
def test_samples_kept_outside_the_project(name, agent, roles):
    dialogues = imported(SAMPLES / name, *(["--agent", agent] if agent else []))
    assert ["".join(turn["role"][0] for turn in dialogue["turns"]) for dialogue in dialogues] == roles.split()
