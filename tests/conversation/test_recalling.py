import pytest

from rasa_precedent.conversation.recalling import detail_for


@pytest.mark.parametrize(
    ("argument", "kind", "details", "value"),
    [
        ("order_id", "id", {"orderId": "48213", "order_note": "77777"}, "48213"),
        ("order_id", "id", {"order_number": "48213", "zip_code": "60614"}, "48213"),
        ("order_id", "id", {"zip_code": "60614"}, None),
        ("order_id", "id", {"order_reason": "too small"}, None),
        ("order_id", "id", {"order_a": "48213", "order_b": "48214"}, None),
        ("email", "email", {"subscriber": "ada@example.com", "name": "Ada"}, "ada@example.com"),
        ("email", "email", {"own": "ada@example.com", "friend": "bo@example.com"}, None),
        ("address", "text", {"address": "5 Elm Street"}, "5 Elm Street"),
        ("address", "text", {"name": "Ada"}, None),
    ],
)
def test_a_hosts_slot_serves_an_argument_only_where_it_can_mean_nothing_else(argument, kind, details, value):
    assert detail_for(argument, kind, details) == value
