"""From transcripts, through the inferred schema, to what the ledger holds back."""

import time

import pytest

from rasa_precedent.calls import CallContext
from rasa_precedent.core.call_rule import DAY, CallRule
from rasa_precedent.core.decision import Call
from rasa_precedent.store.ledger import Duplicate, Ledger, new_ticket
from tests.support.orders import api, dialogues, refunds, rules


@pytest.fixture
def runs(database):
    """Whether a deed gets past the ledger. If so it ends with that status."""
    ledger = Ledger(database)

    def attempt(rule, chat="c-1", customer=None, status="ok", later=0, **args):
        context = CallContext("tienda", new_ticket(), chat, customer)
        try:
            entry = ledger.issue(Call("f", args), rule, context, now=time.time() + later)
        except Duplicate:
            return False
        if status != "pending":
            ledger.finish(entry.ticket, status)
        return True

    return attempt


@pytest.mark.parametrize("name", ["order_id", "order_num", "orderid", "pedido"])
def test_a_refund_is_known_by_its_order_whatever_the_argument_is_called(runs, name):
    rule = rules(refunds(name))["reembolsar"]
    assert runs(rule, **{name: "48213"}, importe=59)
    assert not runs(rule, "c-2", **{name: "48213"}, importe=59)
    assert runs(rule, **{name: "48214"}, importe=59)


def test_another_amount_or_an_optional_id_makes_no_new_refund(runs):
    rule = rules(refunds("order_id"))["reembolsar"]
    assert runs(rule, order_id=1, importe=59)
    assert not runs(rule, order_id=1, importe=58)
    assert not runs(rule, "c-2", order_id=1, importe=59, account_id="AC-1234")
    assert runs(rule, order_id=10, importe=59)


def test_an_id_that_only_one_of_two_deeds_gives_does_not_tell_them_apart(runs):
    rule = CallRule(subject=["order", "item"])
    assert runs(rule, order="1", item="a") and runs(rule, order="1", item="b")
    assert not runs(rule, "c-2", order="1")


def test_a_deed_with_no_id_is_compared_within_its_customer_or_conversation(runs):
    rule = rules(dialogues(lambda draw: [api("f", importe=f"{draw.randrange(9, 99)}.50")]))["f"]
    assert runs(rule, importe="50") and runs(rule, "c-2", importe="50")
    assert not runs(rule, importe="49")
    assert runs(rule, "c-3", "ada", importe="50")
    assert not runs(rule, "c-4", "ada", importe="50")


@pytest.mark.parametrize("status", ["ok", "pending"])
@pytest.mark.parametrize("more", [{}, {"precio": "12.50"}], ids=["booking", "purchase"])
def test_a_second_booking_or_purchase_in_a_conversation_is_a_new_deed(runs, status, more):
    def turns(draw):
        return [api("f", cosa=draw.choice(["mesa", "sala"]), n=draw.randint(1, 6), dia="2026-03-14", **more)]

    rule, first = rules(dialogues(turns))["f"], {"cosa": "mesa", "n": 2, "dia": "2026-03-14", **more}
    assert runs(rule, status=status, **first) and runs(rule, "c-2", **first)
    assert not runs(rule, **{**first, "n": "2.0"})
    assert runs(rule, **{**first, "cosa": "sala"})


def test_a_booking_whose_outcome_is_unknown_holds_back_the_next(runs):
    rule = CallRule(subject=[], moves_money=False)
    assert runs(rule, status="unknown", time="19:00")
    assert not runs(rule, time="19:30")


def test_money_moves_again_after_ninety_days(runs):
    rule = CallRule(subject="order")
    assert [runs(rule, order="1", later=days * DAY) for days in (0, 89, 91)] == [True, False, True]


def test_earlier_lines_count_once_the_subject_is_corrected(runs):
    assert runs(CallRule(subject=[]), pedido="abc", importe=59)
    assert not runs(CallRule(subject="pedido"), "c-2", pedido="ABC", importe=58)


def test_a_call_with_no_schema_goes_by_the_form_of_its_values(runs):
    assert runs(CallRule(), pedido="48213", importe="590")
    assert not runs(CallRule(), "c-2", pedido="48213", importe="580")


@pytest.mark.parametrize("rule", [{"mode": "auto", "moves_money": True}, {"deed": False}])
def test_a_call_that_is_no_deed_is_never_held_back(runs, rule):
    assert all(runs(CallRule(subject="order", **rule), order="1") for _ in range(2))
