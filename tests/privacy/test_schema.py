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
