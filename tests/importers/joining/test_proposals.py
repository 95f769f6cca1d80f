import csv

import pytest

from rasa_precedent import PolicySettings, train
from rasa_precedent.evaluation.conversations.running import run_script
from rasa_precedent.evaluation.conversations.script import Script
from rasa_precedent.importers.jsonl import parse_dialogue, read_transcripts
from tests.support.bots import ROOT
from tests.support.exports import as_zendesk, imported, refusal, saved

DEMO = ROOT / "data/transcripts/fernwood.jsonl"
DECLARATIONS = """
calls:
  refund_order:
    args: [order_id, email]
    result: {refund: amount}
    after:
      - I've refunded $59.00 for order 48213.
      - Your refund of {refund} has been issued.
  cancel_order:
    args: [order_id, email]
    result: [refund]
    after: Order 48213 is cancelled, and $59.00 is on its way back to you.
    not_after: Order 48213 was cancelled on 2024-03-01, and $59.00 went back to you.
  change_address:
    args: [order_id, email, address]
    result: [address]
    after: Order {order_id} will now go to {address}.
"""


def with_reply(folder, reply, customer="refund AB-0042x please, I am ada@example.com"):
    turns = [{"role": "customer", "text": customer}, {"role": "agent", "text": reply}]
    chats = saved(folder, "chats.jsonl", [{"id": "007", "turns": turns}])
    return [chats, "--declare", saved(folder, "calls.yml", DECLARATIONS)]


def calls(dialogue):
    return [turn for turn in dialogue["turns"] if turn["role"] == "api"]


@pytest.mark.parametrize(
    "reply",
    ["No problem! I have now refunded €1,200.50 for you. Anything else?", "A refund of 1,200.50 has been issued"],
)
def test_a_call_is_added_before_a_reply_that_reports_it(tmp_path, reply):
    (dialogue,) = imported(*with_reply(tmp_path, reply))
    args = {"order_id": "AB-0042x", "email": "ada@example.com"}
    assert dialogue["turns"][1] == {
        "role": "api",
        "name": "refund_order",
        "args": args,
        "result": {"refund": "1,200.50"},
    }


@pytest.mark.parametrize(
    "reply",
    [
        "I haven't refunded $59.00 for order AB-0042x.",
        "Once I've refunded $59.00 for order AB-0042x, I will write.",
        "Have I refunded $59.00 for order AB-0042x?",
        "I have charged $59.00 for order AB-0042x.",
        "Refunds take 3 days.",
    ],
)
def test_no_call_is_added_where_none_happened(tmp_path, reply):
    assert not calls(imported(*with_reply(tmp_path, reply))[0])


def test_a_reviewer_accepts_and_mends_a_proposal_in_a_safe_spreadsheet(tmp_path):
    arguments = with_reply(tmp_path, "I've refunded $5 for your order.", '=HYPERLINK("x") refund it')
    assert not calls(imported(*arguments)[0])
    review = tmp_path / "calls.review.csv"
    (row,) = csv.DictReader(review.read_text("utf-8-sig").splitlines())
    assert (row["proposed"], row["why_not"]) == ("no", "no order_id and no email in the chat")
    assert row["customer"] == '\'=HYPERLINK("x") refund it'

    with review.open("w", encoding="cp1252", newline="") as file:
        writer = csv.DictWriter(file, row, delimiter=";")
        writer.writeheader()
        writer.writerow(row | {"accept": "Yes", "arguments": '{"order_id": "1\t2"}', "dialogue": 7})
    for _ in range(2):
        assert calls(imported(*arguments)[0])[0]["args"] == {"order_id": "1\t2"}


def test_a_wrong_declaration_is_named(tmp_path):
    arguments = with_reply(tmp_path, "Hello.")
    saved(tmp_path, "calls.yml", DECLARATIONS.replace("not_after", "notafter"))
    assert 'calls.yml: cancel_order has no setting "notafter". Did you mean "not_after"?' in refusal(*arguments)


def test_the_demos_calls_are_found_again_in_zendesks_form(tmp_path):
    originals = read_transcripts(DEMO)
    tickets = saved(tmp_path, "tickets.jsonl", as_zendesk(originals))
    found = {
        (int(dialogue["id"]), call["name"], call["args"]["order_id"], call["args"]["email"], *call["result"].values())
        for dialogue in imported(tickets, "--declare", saved(tmp_path, "calls.yml", DECLARATIONS))
        for call in calls(dialogue)
    }
    made = {
        (number, turn.name, turn.args["order_id"], turn.args["email"], *turn.result.values())
        for number, dialogue in enumerate(originals, 1)
        for turn in dialogue.turns
        if turn.ok and turn.name in ("refund_order", "cancel_order", "change_address")
    }
    assert len(found & made) >= 0.98 * max(len(found), len(made))


def test_the_demos_chats_without_calls_give_a_bot_that_refunds(tmp_path):
    tickets = saved(tmp_path, "tickets.jsonl", as_zendesk(read_transcripts(DEMO)[:250]))
    records = imported(tickets, "--seller", "fernwood", "--declare", saved(tmp_path, "calls.yml", DECLARATIONS))
    quick = PolicySettings(featurizer={"name": "rasa_precedent.SkipConnectionFeaturizer", "max_steps": 200})
    assistant = train([parse_dialogue(record, "tickets") for record in records], quick)
    refund = {"name": "refund_order", "args": {"order_id": "47102", "email": "ada@example.com"}}
    steps = [
        {"customer": "I want a refund for my order", "no_call": True},
        {"customer": "it is 47102, and my email is ada@example.com", "no_call": True},
        {"customer": "yes", "calls": [refund], "reply": "refunded $96.00"},
    ]
    result = run_script(Script(name="refund", steps=steps), tickets, assistant, ROOT)
    assert not result.problems, result.details
