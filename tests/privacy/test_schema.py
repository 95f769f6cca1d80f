import pytest

from rasa_precedent.core.call_schema import CallSchema
from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.privacy import Privacy
from tests.support.orders import api

SCHEMA = {
    "buscar": CallSchema(deed=False, subject="pedido", args={"pedido": "id", "movil": "phone"}),
    "mirar": CallSchema(deed=False, subject="pedido", args={"pedido": "id"}),
    "anular": CallSchema(subject="pedido", args={"pedido": "id"}),
}
FOUND = api("buscar", {"status": "paid"}, pedido="48213")
STATUS = "It is ⟦result:buscar.status⟧."


def memory(*turns):
    now = Privacy(schema=SCHEMA).memory(Dialogue("d", ()))
    for turn in turns:
        now = now.read(turn)
    return now


def test_an_arguments_type_makes_it_personal_whatever_its_name():
    dialogue = Dialogue("d", (api("buscar", pedido=417, movil=6123), Turn("agent", "Done.")))
    assert Privacy(schema=SCHEMA).scrub(dialogue).personal == {"417", "6123"}
    assert Privacy().scrub(dialogue).personal == set()


def test_a_result_is_not_quoted_once_the_customer_has_turned_to_another_subject():
    assert memory(FOUND).fill(STATUS) == "It is paid."
    assert memory(FOUND, Turn("customer", "and 77120?")).fill(STATUS) is None


@pytest.mark.parametrize(
    ("later", "filled"),
    [(api("mirar", pedido="48213"), "It is paid."), (api("anular", pedido="48213"), None)],
)
def test_only_a_deed_on_the_same_subject_outdates_a_status(later, filled):
    assert memory(FOUND, later).fill(STATUS) == filled


@pytest.mark.parametrize(
    ("text", "masked"),
    [
        ("I paid ₹500 or twenty dollars", "I paid ₹⟦amount⟧ or ⟦amount⟧ dollars"),
        ("write to o'neil@example.com", "write to ⟦email⟧"),
        ("it is IV-2401p or QX-12may", "it is ⟦id⟧ or ⟦id⟧"),
        ("from Dec22-Jan6", "from ⟦date⟧-⟦date⟧"),
        ("ring 784.212.7411x6501", "ring ⟦phone⟧"),
        ("sort it to 37-18-37 tomorrow", "sort it to ⟦id⟧ tomorrow"),
    ],
)
def test_typed_values_are_masked_whole(text, masked):
    assert memory(Turn("customer", text)).masked == masked


def fitted(question, values):
    """On dialogues in which an argument with a meaningless name holds the answer to that question."""
    turns = [(Turn("agent", question), Turn("customer", value), api("f", x=value)) for value in values]
    return Privacy.fit([Dialogue(str(number), own) for number, own in enumerate(turns)])


@pytest.mark.parametrize(
    ("question", "values", "kind"),
    [
        ("What is your order number?", ["48213", "77120"], ("id", "order")),
        ("Wie lautet Ihre Bestellnummer?", ["48213", "77120"], ("id", "order")),
        ("What is your password?", ["sunflower", "hunter2x"], ("id", "password")),
        ("May I have your name?", ["Dana Whitlock", "zorblax quux"], ("name", "customer")),
        ("Where shall I send it?", ["12 Mill Lane, Leeds", "4 Dock Road, Hull"], ("address", "")),
        ("Which colour?", ["green", "purple"], None),
    ],
)
def test_what_a_field_holds_is_learnt_from_its_values(question, values, kind):
    assert fitted(question, values).profile.fields.get("arg:f.x") == kind


def test_a_name_alone_makes_no_field_personal():
    dialogue = Dialogue("d", (api("f", password="green", customer_name="purple"),))
    assert Privacy.fit([dialogue]).scrub(dialogue).personal == set()


def test_a_field_that_held_passwords_is_never_said_back():
    privacy = fitted("What is your password?", ["sunflower", "hunter2x"])
    said_back = Dialogue("d", (api("f", x="marigold"), Turn("agent", "I tried marigold.")))
    assert privacy.scrub(said_back).texts[1] == "I tried ⟦private:id⟧."


@pytest.mark.parametrize(
    ("values", "is_status"),
    [
        (["bezahlt", "versandt"], True),
        (["Request Failed", "Request Confirmed"], True),
        (["Parcelway", "Swiftpost"], False),
        (["Monday", "Friday"], False),
        (["2026-03-01", "2026-03-02"], False),
        ([f"{colour} {thing}" for colour in ("red", "blue", "tan") for thing in ("hat", "mug", "rug", "pen")], False),
    ],
)
@pytest.mark.parametrize("field", ["x", "status"])
def test_a_status_is_told_by_its_values_and_not_by_its_name(field, values, is_status):
    dialogues = [Dialogue(str(n), (api("f", {field: values[n % len(values)]}),)) for n in range(24)]
    assert Privacy.fit(dialogues).profile.statuses[f"result:f.{field}"] == is_status
