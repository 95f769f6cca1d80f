import pytest

from rasa_precedent.core.dialogue import Dialogue, Turn
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.engine.conversation_settings import ConversationSettings
from rasa_precedent.engine.training.name_check import check_names

TURNS = (
    Turn("api", name="find_order", args={"order_id": "1"}, result={"total": "5"}),
    Turn("api", name="refund_order", args={"order_id": "1", "amount": "5"}),
)


def check(**block):
    check_names(ConversationSettings.checked(block, "HybridPolicy"), [Dialogue("d", TURNS, "fernwood")])


@pytest.mark.parametrize(
    ("block", "meant"),
    [
        ({"calls": {"refund-order": "off"}}, "refund_order"),
        ({"calls": {"refund_order": {"bind": {"amout": "find_order.total"}}}}, "amount"),
        ({"calls": {"refund_order": {"bind": {"amount": "find_order.totl"}}}}, "total"),
        ({"calls": {"refund_order": {"requires": "find_ordr"}}}, "find_order"),
        ({"sellers": {"Fernwood": "suggest"}}, "fernwood"),
    ],
)
def test_a_misspelt_name_is_refused(block, meant):
    with pytest.raises(PrecedentError, match=f'Did you mean "{meant}"'):
        check(**block)


def test_a_name_that_is_simply_new_is_allowed():
    rule = {"bind": {"account": "customer"}, "requires": "verify_identity"}
    check(calls={"refund_order": rule, "book_table": "auto"}, sellers={"fernwood": None, "fernwood2": "suggest"})
