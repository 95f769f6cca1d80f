import random
import time
from dataclasses import replace

import pytest
from sqlalchemy import JSON, String, select

from rasa_precedent.calls import CallContext
from rasa_precedent.calls.agent_calls import AgentCalls
from rasa_precedent.core.call_rule import DAY, CallRule
from rasa_precedent.core.decision import Call
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.privacy import Privacy
from rasa_precedent.store import duplicates
from rasa_precedent.store.chats import Chats
from rasa_precedent.store.data_subject import DataSubject
from rasa_precedent.store.database import metadata
from rasa_precedent.store.erasure import Erasure
from rasa_precedent.store.feedback import Feedback, SentReply
from rasa_precedent.store.handed_questions import HandedQuestions
from rasa_precedent.store.handoffs import Handoffs
from rasa_precedent.store.history import History
from rasa_precedent.store.ledger import Duplicate, Ledger, lookup, new_ticket
from rasa_precedent.store.outbox import Outbox
from rasa_precedent.store.picks import Pick, Picks
from tests.support.guarding import api, chat

ADA, BOB = "ada@example.com", "bob@example.com"
RULES = {
    "refund": CallRule(subject="order", args={"order": "id", "email": "email", "amount": "money"}),
    "voucher": CallRule(subject=[], args={"amount": "money", "for": "text"}),
    "move": CallRule(subject="order", moves_money=False, args={"order": "id", "address": "text"}),
    "find": CallRule(mode="auto", subject="order", args={"order": "id"}),
}
REFUND = Call("refund", {"order": "AB-48213", "email": ADA, "amount": "59.00"})

IMPERSONAL = {
    "precedent_calls": "ticket seller language name rule subject stage status cause agent",
    "precedent_changes": "",
    "precedent_chats": "id seller",
    "precedent_counters": "name",  # A route, or the digest of an address that is deleted after its minute.
    "precedent_feedback": "seller dialogue origin overlap",
    "precedent_handed_questions": "seller",
    "precedent_picks": "seller answer",
    "precedent_handoffs": "seller reason status agent",
    "precedent_history": "id seller",
    "precedent_keys": "digest seller role name",
    "precedent_leases": "name holder",
    "precedent_modes": "seller mode",
    "precedent_past_reviews": "seller reply template verdict wording",
    "precedent_presence": "seller agent",
    "precedent_reviews": "seller reply template verdict wording",  # Templates. See tests/cli/test_erase.py.
    "precedent_schema": "",
}
"""The columns of text that hold nothing of a customer. An agent's name is the shop's own data."""


def make(database, call=REFUND, *, conversation=None, customer=None, status="ok", rule=None, **options):
    ledger, context = Ledger(database), CallContext("shop", new_ticket(), conversation or new_ticket(), customer)
    entry = ledger.issue(call, rule or RULES[call.name], context, **options)
    if status == "pending":
        return entry
    ledger.claim(entry.ticket) or ledger.write_off(entry.ticket)
    return ledger.finish(entry.ticket, status, result={"name": "Ada Lovelace"})


def erase(database, *values, rules=RULES):
    erasure = Erasure(database, rules)
    erasure.erase(erasure.conversations_of(DataSubject(values)))


def fill(database, email, order):
    """One customer in every column that can hold a customer. Returns their desk dialogue's id."""
    record, _ = Chats(database).open("shop", customer=email, product=f"lamp for {email}")
    HandedQuestions(database).note("shop", record.conversation_id, f"is {email} on your list?", time.time())
    Picks(database).note("shop", Pick(record.conversation_id, f"is {email} on it?", "answer"), time.time())
    Chats(database).advance(record, preview=f"it is {email}", dismissed=f"refund {email}", unlearnt=True)
    name, desk_id, ledger = record.conversation_id, f"desk-{record.id}-2", Ledger(database)
    call = Call("refund", {"order": order, "email": f"old.{email}", "amount": "70"})
    entry = make(database, call, conversation=name, customer=email, status="pending", approval_seconds=60)
    ledger.approve(entry.id, "Sam", args={"email": email, "amount": "59.00"})
    ledger.claim(entry.ticket)
    ledger.finish(entry.ticket, "ok", result={"to": email}, reason=f"sent to {email}")
    Handoffs(database).open(name, "shop", "person")
    Outbox(database).hold(name, {"text": f"We wrote to {email}."})
    Feedback(database).record(SentReply("shop", desk_id, [f"Is it {order}?"], 0, f"Done, {order}.", "edited", [1]))
    dialogue = replace(chat(f"my knee hurts, {email}", f"Get well, {email}."), id=desk_id)
    History(database).add([dialogue], Privacy.fit([dialogue]), origin="desk", unchecked={desk_id: [1]})
    return desk_id


def cells(database):
    with database.read() as connection:
        return {
            (table.name, column.name): {str(value) for value in connection.scalars(select(column))} - {"None"}
            for table in metadata.sorted_tables
            for column in table.c
            if isinstance(column.type, String | JSON)
        }


def test_every_column_of_text_is_erased_or_declared_impersonal(database):
    """For a new table or column: erase it in store/erasure.py and plant it in `fill`, or list it in IMPERSONAL."""
    desk_id = fill(database, ADA, "AB-48213")
    before = cells(database)

    History(database).forget([desk_id])
    erase(database, ADA)

    after = cells(database)
    declared = {(table, column) for table, columns in IMPERSONAL.items() for column in columns.split()}
    erased = {place for place, values in before.items() if values and not values & after[place]}
    assert set(before) - declared - erased == {("precedent_call_lookup", "key")}
    assert {table.name for table in metadata.sorted_tables} == {*IMPERSONAL, *(table for table, _ in before)}
    assert declared <= set(before)
    context = CallContext("shop", "", "")
    assert after["precedent_call_lookup", "key"] == set(duplicates.search_keys(REFUND, RULES["refund"], context))
    assert not [place for place, values in after.items() if any(ADA in one or "AB-48213" in one for one in values)]


def test_other_customers_and_the_figures_stay_as_they_were(database):
    fill(database, f"x.{ADA}", "AB-50001")
    Ledger(database).earlier(REFUND, RULES["refund"], CallContext("shop", "", ""), time.time())
    others = cells(database)
    fill(database, ADA, "AB-48213")
    figures = Chats(database).automated("shop", 0), Handoffs(database).counts("shop")

    erase(database, ADA.upper())

    after = cells(database)
    assert [place for place, values in others.items() if not values <= after[place]] == []
    assert (Chats(database).automated("shop", 0), Handoffs(database).counts("shop")) == figures
    assert len(Handoffs(database).queue()) == len(Handoffs(database).unanswered("shop")) == 1
    assert len(Chats(database).unlearnt()) == len(Ledger(database).untold()) == 1
    line = Ledger(database).entries()[1]
    assert (line.args["amount"], line.args["email"], line.asked) == ("59.00", None, {"amount": "70"})


@pytest.mark.parametrize("made_under", [RULES["refund"], CallRule()], ids=["schema", "format 1"])
def test_an_erased_refund_blocks_its_duplicate_and_no_other(database, made_under):
    line = make(database, rule=made_under)
    erase(database, ADA)

    with pytest.raises(Duplicate) as duplicate:
        make(database, Call("refund", {"order": "#ab-48213 ", "email": BOB, "amount": "5"}))
    assert not duplicates.same_proof(REFUND.args, duplicate.value.earlier.args, RULES["refund"])
    assert duplicate.value.earlier.args["amount"] == "59.00"
    make(database, Call("refund", {**REFUND.args, "order": "AB-482130"}))
    with pytest.raises(PrecedentError, match="have been erased"):
        AgentCalls(Ledger(database), RULES.get).pay_rest(line.id, "Sam", {"amount": "1"})


def test_erasing_changes_no_verdict_on_a_duplicate(database):
    draw, ledger = random.Random(3), Ledger(database)

    def request():
        order, amount = draw.choice(["A-1001", "a-1001", "A-1010", "A-11"]), draw.choice(["5", "5.00", "9"])
        args = {
            "refund": {"order": order, "email": draw.choice([ADA, BOB]), "amount": amount},
            "voucher": {"amount": amount, "for": draw.choice(["Delay", "delay", "damage"])},
            "move": {"order": order, "address": draw.choice(["1 Elm Rd", "1 elm rd", "2 Oak Rd"])},
            "find": {"order": order},
        }
        who = {"conversation": draw.choice(["c1", "c2", "c3"]), "customer": draw.choice([None, "7", "8"])}
        return Call(*draw.choice(list(args.items()))), who

    def verdict(call, who):
        context = CallContext("shop", "", who["conversation"], who["customer"])
        earlier = ledger.earlier(call, RULES[call.name], context, time.time())
        return earlier and earlier.id

    for call, who in (request() for _ in range(16)):
        if not verdict(call, who):
            make(database, call, status=draw.choice(["ok", "ok", "ok", "failed"]), **who)
    probes = [request() for _ in range(120)]
    before = [verdict(*probe) for probe in probes]

    erase(database, "c1", "c2", "c3")

    assert {entry.result for entry in ledger.entries()} == {None}
    assert [verdict(*probe) for probe in probes] == before
    assert {ledger.numbered(id).name for id in before if id} == {"refund", "voucher", "move"} and None in before


def test_a_digest_is_kept_only_while_it_blocks_something(database, monkeypatch):
    line, now = make(database), time.time()
    erase(database, ADA)
    monkeypatch.setattr(time, "time", lambda: now + 100 * DAY)

    Erasure(database, {"refund": RULES["refund"].copy(update={"once_for": 365 * DAY})}).erase([])
    assert Ledger(database).get(line.ticket).args["order"].startswith("erased:")
    Erasure(database, RULES).erase([])
    Erasure(database, RULES).erase(["another"])

    assert Ledger(database).get(line.ticket).args == {"order": None, "email": None, "amount": "59.00"}
    with database.read() as connection:
        assert connection.execute(select(lookup)).all() == []


@pytest.mark.parametrize(
    ("options", "mend"),
    [({"status": "unknown"}, "calls settle 1"), ({"status": "pending", "approval_seconds": 60}, "calls reject 1")],
)
def test_a_call_that_is_open_keeps_its_values(database, options, mend):
    make(database, **options)
    with pytest.raises(PrecedentError, match=mend):
        erase(database, ADA)
    assert Erasure(database, RULES).quiet(time.time() + 1) == set()
    assert Ledger(database).entries()[0].args == REFUND.args


def test_a_conversation_is_quiet_only_if_all_of_it_is(database):
    long_ago = time.time() - 10 * DAY
    for name in ("quiet", "back"):
        Handoffs(database).open(name, "shop", "person", now=long_ago)
    Chats(database).note("back", "shop")
    erasure = Erasure(database, RULES)

    assert erasure.quiet(long_ago + DAY) == {"quiet"}
    erasure.erase({"quiet"})
    assert erasure.quiet(long_ago + DAY) == set()


@pytest.mark.parametrize(
    ("value", "text", "found"),
    [
        (ADA, "it's <ADA@Example.com>.", True),
        (ADA, "我的邮箱是ａｄａ@example.com谢谢", True),
        (ADA, f"https://shop.example/orders?mail={ADA}&page=2", True),
        (ADA, f"nevada@example.com, x.{ADA} or {ADA}.au", False),
        ("+44 7700 900123", "ring 07700 900123 please", True),
        ("07700900123", "whatsapp:+447700900123", True),
        ("#c-10442", "I am customer C-10442.", True),
        ("10442", "order 104420, for 10442.50", False),
        ("42", "42", False),
    ],
)
def test_a_customer_is_found_by_a_whole_value_however_it_is_written(database, value, text, found):
    dialogue, subject = chat(text, "Thanks.", api("find", {"rows": [{"note": "fine"}]})), DataSubject([value])
    History(database).add([dialogue], Privacy.fit([dialogue]))
    assert subject.is_in_dialogue(dialogue) == subject.is_in({"result": [{"note": text}]}) == found
    assert History(database).about(subject) == [("shop", dialogue.id)] * found
    assert History(database).about(DataSubject([value], exact=True)) == []


def test_a_short_id_finds_only_the_customer_who_signed_in_with_it(database):
    theirs, other = chat("hello", "Hi."), chat("I am 42", "Hi.")
    History(database).add([theirs], Privacy.fit([theirs]), customer="42")
    History(database).add([other], Privacy.fit([other]))
    assert History(database).about(DataSubject(["42"])) == [("shop", theirs.id)]
