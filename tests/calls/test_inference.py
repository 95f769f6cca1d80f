from pathlib import Path

import pytest

from rasa_precedent.calls.hints import read_hints
from rasa_precedent.calls.inference import CallSurvey
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.engine.project import read_settings
from rasa_precedent.importers.jsonl import read_transcripts
from tests.support.orders import api, dialogues, refunds, rules, settings

ROOT = Path(__file__).parents[2]


def order(draw):
    return str(draw.randrange(10_000, 99_999))


def only(turns, **calls):
    return rules(dialogues(turns), **calls)["f"]


@pytest.mark.parametrize(
    ("value", "kind"),
    [
        (order, "id"),
        (lambda draw: draw.randrange(10**9, 10**10), "id"),
        (lambda draw: f"QX-{draw.randrange(1000, 9999)}z", "id"),
        (lambda draw: "".join(draw.choices("BCDFGHJKLM", k=6)), "id"),
        (lambda draw: draw.randint(1, 6), "number"),
        (lambda draw: draw.randrange(1, 90) * 100, "number"),
        (lambda draw: f"{draw.randint(35, 49) / 10:.2f}", "number"),
        (lambda draw: f"{draw.randint(5, 300)}.{draw.choice(['00', '50', '95'])}", "money"),
        (lambda draw: f"₹{draw.randint(5, 300)}", "money"),
        (lambda draw: f"{draw.randint(5, 300)},90 €", "money"),
        (lambda draw: f"2026-03-{draw.randint(10, 28)}", "date"),
        (lambda draw: f"{draw.randint(10, 22)}:30", "time"),
        (lambda draw: f"{draw.randint(1, 11)} pm", "time"),
        (lambda draw: f"buyer{draw.randrange(999)}@example.com", "email"),
        (lambda draw: f"+44 20 7946 0{draw.randrange(100, 999)}", "phone"),
        (lambda draw: draw.random() < 0.5, "boolean"),
        (lambda draw: f"{draw.randrange(1, 300)} Mill Lane, Ely", "text"),
    ],
)
@pytest.mark.parametrize("name", ["order_id", "amount"])
def test_a_type_comes_from_the_values_whatever_the_name(name, value, kind):
    rule = only(lambda draw: [api("f", **{name: value(draw)})])
    assert (rule.type_of(name), rule.subject) == (kind, [name] if kind == "id" else [])


def test_a_number_that_the_messages_name_as_a_sum_is_money_even_in_cents():
    def turns(draw):
        cents = draw.randrange(10_000, 99_999)
        return [api("f", a=order(draw), b=cents), f"Son {cents / 100:.2f} €."]

    rule = only(turns)
    assert (rule.type_of("b"), rule.subject, rule.moves_money) == ("money", ["a"], True)


def test_a_number_that_may_be_a_sum_is_never_part_of_the_subject():
    rule = only(lambda draw: [api("f", importe=draw.randrange(101, 999), pedido=order(draw))])
    assert (rule.subject, rule.moves_money) == (["pedido"], True)


def test_orders_that_are_numbered_from_one_are_ids():
    numbers = iter(range(1, 99))
    rule = only(lambda draw: [api("f", order_id=next(numbers), importe=draw.choice([59, 34, 12]))])
    assert (rule.subject, rule.moves_money) == (["order_id"], True)


def test_an_id_that_many_customers_share_is_no_subject():
    rule = only(lambda draw: [api("f", sku=draw.choice(["SK-1001", "SK-1002", "SK-1003"]))])
    assert (rule.type_of("sku"), rule.subject) == ("id", [])


@pytest.mark.parametrize(
    ("more", "moves_money"),
    [
        (lambda draw: {}, True),
        (lambda draw: {"motivo": draw.choice(["roto", "tarde"])}, True),
        (lambda draw: {"calle": f"Calle Mayor {draw.randrange(1, 99)}, Soria"}, False),
        (lambda draw: {"dia": f"2026-03-{draw.randint(10, 28)}"}, False),
        (lambda draw: {"unidades": draw.randint(1, 4)}, False),
    ],
)
def test_a_deed_on_a_subject_moves_money_unless_it_plainly_sets_a_detail(more, moves_money):
    assert only(lambda draw: [api("f", pedido=order(draw), **more(draw)), "Hecho."]).moves_money == moves_money


def test_a_deed_that_agents_often_repeated_for_its_subject_moves_no_money():
    def turns(draw):
        flight = order(draw)
        return [api("f", vuelo=flight, paso="mirar"), api("f", vuelo=flight, paso="reservar")]

    assert not only(turns).moves_money


def test_a_sum_in_the_result_shows_that_money_moves():
    assert only(lambda draw: [api("f", {"precio": 40}, plato="paella"), "Son 40 €."]).moves_money
    assert not only(lambda draw: [api("f", {"mesa": 40}, plato="paella"), "Su mesa es la 40."]).moves_money


def test_a_closed_set_has_neither_rare_nor_personal_values():
    def turns(draw):
        return [
            api(
                "f",
                size=draw.choice(["small", "Small", "large"]) if draw.random() < 0.96 else "odd",
                who=draw.choice(["Susan", "Michael"]),
                where=draw.choice(["12 Mill Lane, Ely", "3 High Street, Bath"]),
                note=f"note {draw.random()}",
            )
        ]

    values = {name: argument.values for name, argument in only(turns).args.items()}
    assert [value.lower() for value in values.pop("size")] == ["large", "small"]
    assert values == {"who": None, "where": None, "note": None}


def test_the_settings_win_and_what_they_leave_out_follows_them():
    rule = rules(refunds(), reembolsar={"args": {"pedido": "text", "account_id": "id"}, "moves_money": False})
    rule = rule["reembolsar"]
    assert (rule.subject, rule.moves_money, rule.required) == (["account_id"], False, list(rule.args))
    assert rule.type_of("importe") == "money"


def test_a_call_in_auto_is_no_deed_until_its_mode_changes_back():
    inferred = CallSurvey(refunds()).schema()
    written = settings(reembolsar={"mode": "confirm", "moves_money": True, "args": {"importe": "optional money"}})
    for mode, deed in (("auto", False), ("confirm", True)):
        block = {**written.dict(exclude_unset=True)["calls"]["reembolsar"], "mode": mode}
        rule = settings(reembolsar=block).completed(inferred).rule("reembolsar")
        assert (rule.deed, rule.moves_money, rule.required) == (deed, deed, ["pedido"])


def test_a_type_that_does_not_exist_is_named():
    with pytest.raises(PrecedentError, match=r'calls.f.args.a.type: "sum" is not a type. Use one of money, '):
        settings(f={"args": {"a": "sum"}})


ACTIONS = """
import missing_library

class Speed(str, enum.Enum):
    SLOW = "slow"
    FAST = "fast"

@calls.call(name="f")
async def other(context: CallContext, seller: str, pedido: str, b_c: "Decimal | None", speed: Optional[Speed] = None,
                *, box: Literal["s", "l"] = "s", account: UUID | None = None, **rest): ...

def helper(x: Decimal): ...
"""


def test_type_hints_are_read_without_importing_the_actions(tmp_path):
    (tmp_path / "actions").mkdir()
    (tmp_path / "actions/calls.py").write_text(ACTIONS)
    (tmp_path / "actions/broken.py").write_text("def (")
    hints = read_hints(tmp_path)
    assert (list(hints), hints["f"].args["box"].values) == (["f"], ["s", "l"])

    def turns(draw):
        return [api("f", pedido=order(draw), account=order(draw), speed="slow", **{"b-c": order(draw)})]

    rule = rules(dialogues(turns), hints)["f"]
    assert (rule.subject, rule.type_of("b-c"), rule.args["speed"].values) == (["pedido"], "money", ["slow", "fast"])


def test_the_demo_declares_what_its_transcripts_show():
    inferred = CallSurvey(read_transcripts(ROOT / "data/transcripts")).schema(hints=read_hints(ROOT))
    for name, rule in read_settings(ROOT).calls.items():
        found = inferred[name]
        assert {key: found.type_of(key) for key in found.required} == {key: rule.type_of(key) for key in rule.args}
        assert (found.subject, found.moves_money and rule.deed) == (rule.subject or [], rule.moves_money)
