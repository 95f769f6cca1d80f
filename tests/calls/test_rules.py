import pytest

from rasa_precedent.calls import Receipt
from rasa_precedent.calls.inference import CallSurvey
from rasa_precedent.calls.rules import earlier_arguments, unmet, with_results
from rasa_precedent.core.call_schema import CallSchema
from rasa_precedent.core.decision import Call
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.engine.training.schema_check import check_schema
from tests.support.orders import api, dialogues, refunds, rules, settings

BOUND = {"requires": "buscar", "bind": {"importe": "buscar.total"}}
REFUND = Call("reembolsar", {"order_id": "222"})


def found(total, **args):
    return Receipt("buscar", args, result={"total": total})


def by_email(draw):
    email, order = f"buyer{draw.randrange(999)}@example.com", str(draw.randrange(10_000, 99_999))
    return [api("buscar", {"total": 5}, email=email), api("reembolsar", order_id=order, email=email, importe="5.50")]


def check(transcripts, **calls):
    own = settings(**calls)
    check_schema(own, CallSurvey(transcripts).schema(own.calls))


def test_another_orders_look_up_neither_satisfies_requires_nor_binds_its_amount():
    rule = rules(refunds("order_id", looked_up="id"), reembolsar=BOUND)["reembolsar"]
    assert unmet(REFUND, rule, [found(900, id="111")]) == "buscar"
    assert earlier_arguments("buscar", REFUND, rule) == {"id": "222"}

    receipts = [found(59, id="#222"), found(900, id="111")]
    assert unmet(REFUND, rule, receipts) is None
    assert with_results(REFUND, rule, receipts).args["importe"] == 59


def test_a_look_up_that_names_no_order_vouches_for_none():
    rule = rules(refunds("order_id"), reembolsar=BOUND)["reembolsar"]
    assert unmet(REFUND, rule, [found(900, email="ada@example.com")]) == "buscar"


def test_the_subject_may_be_in_the_look_ups_result():
    def turns(draw):
        look_up, refund = by_email(draw)
        return [api("buscar", {"total": 5, "last": {"n": refund.args["order_id"]}}, **look_up.args), refund]

    check(dialogues(turns), reembolsar=BOUND)
    rule = rules(dialogues(turns), reembolsar=BOUND)["reembolsar"]
    receipts = [Receipt("buscar", {}, result={"last": {"n": number}}) for number in (111, 222)]
    assert [unmet(REFUND, rule, [receipt]) for receipt in receipts] == ["buscar", None]


@pytest.mark.parametrize("rule", [{"requires": "buscar"}, {"bind": {"importe": "buscar.total"}}])
def test_training_stops_at_a_rule_that_cannot_be_tied_to_the_subject(rule):
    with pytest.raises(PrecedentError, match=r"same order_id.*`match: \{buscar: \{order_id: FIELD\}\}`"):
        check(dialogues(by_email), reembolsar=rule)


@pytest.mark.parametrize(("pairs", "lacking"), [({}, None), ({"order_id": "numero"}, "buscar")])
def test_a_declared_match_lets_training_go_on_and_is_kept_to(pairs, lacking):
    declared = {**BOUND, "match": {"buscar": pairs}}
    check(dialogues(by_email), reembolsar=declared)
    assert unmet(REFUND, rules(dialogues(by_email), reembolsar=declared)["reembolsar"], [found(5)]) == lacking


def test_a_deed_with_no_id_needs_only_the_shared_arguments_to_agree():
    transcripts = dialogues(lambda draw: [api("buscar", who="x"), api("reembolsar", who="x", importe="5.50")])
    check(transcripts, reembolsar=BOUND)
    rule = rules(transcripts, reembolsar=BOUND)["reembolsar"]
    assert [unmet(Call("reembolsar", {"who": who}), rule, [found(5, who="x")]) for who in "xy"] == [None, "buscar"]


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ({"subject": ["pedido", "importe"]}, "subject has the sum importe"),
        ({"subject": "order"}, 'has no argument "order". It has: pedido, importe'),
        ({"match": {"buscar": {}}}, "Add it to `requires`"),
    ],
)
def test_a_schema_that_would_protect_nothing_is_refused(rule, message):
    with pytest.raises(PrecedentError, match=message):
        check(refunds(), reembolsar=rule)


def test_a_match_that_nothing_gives_fails_safe():
    rule = settings(reembolsar=BOUND).completed({"reembolsar": CallSchema(subject="order_id")}).rule("reembolsar")
    assert unmet(REFUND, rule, [found(900, id="111")]) == "buscar"
