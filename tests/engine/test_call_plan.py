from types import SimpleNamespace

import numpy as np
import pytest

from rasa_precedent import Turn
from rasa_precedent.core.belief import Belief
from rasa_precedent.core.request import ArgumentValue, Request
from rasa_precedent.engine.call_plan import CallPlan
from rasa_precedent.engine.conversation_settings import ConversationSettings
from rasa_precedent.engine.message_reader import MessageReader
from tests.support.tiny import chat

RULE = {"subject": "order", "args": {"order": "id"}}
SETTINGS = ConversationSettings.checked(
    {"calls": {"cancel_order": RULE, "refund_order": RULE, "find_order": {**RULE, "mode": "auto"}}}, "HybridPolicy"
).completed({})
FOUND = Turn("api", name="find_order", args={"order": "48213"})


def plan(odds, *turns, certainty=0.9):
    known = {"order": ArgumentValue("48213", certainty, 0)}
    featurizer = SimpleNamespace(
        request=lambda belief, name: Request(name, known, certainty=certainty), asked=lambda *_: {}
    )
    belief = Belief(np.zeros(1), np.zeros(1), 0.0, 1 - sum(odds.values()), odds, odds)
    return CallPlan(featurizer, SETTINGS, MessageReader(None, SETTINGS), chat(*turns).turns, belief, odds, (), 0.5)


def best(*args, **options):
    return plan(*args, **options).best


def test_a_customer_who_writes_cancel_is_not_offered_a_refund():
    assert best({"refund_order": 0.7, "cancel_order": 0.2}, "cancel 48213").request.name == "cancel_order"


def test_a_call_that_has_been_made_gives_way_to_the_next_until_it_is_asked_for_again():
    odds = {"find_order": 0.7, "refund_order": 0.2}
    assert best(odds, "money back for 48213", FOUND).request.name == "refund_order"
    assert best(odds, "where is 48213", FOUND, "look again").request.name == "find_order"


def test_a_doubtful_value_is_asked_for_before_a_deed_and_not_before_a_look_up():
    assert best({"cancel_order": 0.9}, "hm", certainty=0.3).request.missing == ("order",)
    assert best({"find_order": 0.9}, "hm", certainty=0.3).request.missing == ()


def test_a_call_that_has_twice_given_the_same_result_is_not_made_a_third_time():
    turns = "where is 48213", FOUND, "look again", FOUND, "and again"
    assert best({"find_order": 0.7, "refund_order": 0.2}, *turns).request.name == "refund_order"


@pytest.mark.parametrize(("text", "again"), [("nice one", False), ("has 48213 left?", False), ("cancel it", True)])
def test_a_declined_deed_comes_back_only_when_it_is_asked_for(text, again):
    confirm = Turn("agent", name="cancel_order", args={"order": "48213"}, act="confirm")
    declined = "stop 48213", confirm, Turn("customer", act="no"), Turn("agent", act="dropped")
    assert bool(best({"cancel_order": 0.9}, *declined, text)) == again


def test_a_deed_that_was_only_refused_is_not_in_view():
    assert best({"cancel_order": 0.9}, "don't cancel 48213") is None


def test_a_new_id_puts_the_earlier_subject_in_doubt():
    assert best({"cancel_order": 0.9}, "where is 48213", FOUND, "59120, cancel it").request.missing == ("order",)
    assert best({"cancel_order": 0.9}, "where is 48213", FOUND, "cancel 59120").request.call.args == {"order": "59120"}
    assert best({"cancel_order": 0.9}, "where is 48213", FOUND, "cancel it").request.missing == ()


@pytest.mark.parametrize(("text", "own"), [("cancel 48213", True), ("cancel my last order", False)])
def test_a_deed_is_the_customers_own_where_they_wrote_its_values(text, own):
    made = plan({"cancel_order": 0.9}, text)
    assert made.is_customers_own(made.best.request) == own


def test_the_only_id_of_a_message_is_taken_where_the_tracker_is_in_doubt():
    assert best({"cancel_order": 0.9}, "cancel 59120", certainty=0.3).request.call.args == {"order": "59120"}
    assert best({"cancel_order": 0.9}, "59120 or 59121", certainty=0.3).request.missing == ("order",)


@pytest.mark.parametrize(("call", "own"), [(FOUND, True), (Turn("api", name="refund_order"), False)])
def test_a_deed_is_still_the_customers_own_after_a_look_up_and_not_after_another_deed(call, own):
    made = plan({"cancel_order": 0.9}, "cancel 48213", call)
    assert made.is_customers_own(made.request("cancel_order")) == own


ACCOUNTS = {"required": False, "values": ["checking", "savings"]}
BANK = ConversationSettings.checked(
    {"calls": {"transfer": {"subject": [], "args": {"amount": "money", "account": ACCOUNTS}}}}, "HybridPolicy"
).completed({})


def transfer(text, **known):
    featurizer = SimpleNamespace(request=lambda belief, name: Request(name, known), asked=lambda *_: {})
    odds = {"transfer": 0.9}
    belief = Belief(np.zeros(1), np.zeros(1), 0.0, 0.1, odds, odds)
    return CallPlan(featurizer, BANK, MessageReader(None, BANK), chat(text).turns, belief, odds, (), 0.5).best.request


@pytest.mark.parametrize(
    ("text", "amount"),
    [
        ("I have $4000 saved. Transfer $250 of it.", "250"),
        ("transfer $4000 or maybe $250", None),
        ("transfer $4000", "4000"),
    ],
)
def test_of_two_sums_a_deed_takes_the_one_in_its_own_clause_or_none(text, amount):
    assert transfer(text, amount=ArgumentValue("4000", 0.9, 0)).call.args.get("amount") == amount


@pytest.mark.parametrize(("text", "missing"), [("transfer $5 to savings", ("account",)), ("transfer $5", ())])
def test_a_default_is_not_assumed_where_the_customer_named_another_choice(text, missing):
    assert transfer(text, amount=ArgumentValue("5", 0.9, 0), account=ArgumentValue("checking", 0.9)).missing == missing
