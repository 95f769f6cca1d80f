import random

import pytest

from rasa_precedent.text.tokens import TOKEN


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("cancel AB-0042x, it's ada.l@example.com.", ["cancel", "AB-0042x", ",", "it's", "ada.l@example.com", "."]),
        ("#0071 for $59.00", ["#", "0071", "for", "$", "59.00"]),
        ("订单48213邮箱mei@example.com的", ["订", "单", "48213", "邮", "箱", "mei@example.com", "的"]),
        ("see https://x.example/a?b=1.", ["see", "https://x.example/a?b=1", "."]),
        ("Hi ⟦name⟧!", ["Hi", "⟦name⟧", "!"]),
    ],
)
def test_ids_addresses_and_links_stay_whole(text, tokens):
    assert TOKEN.findall(text) == tokens


def test_tokens_lose_nothing_but_spaces():
    draw = random.Random(0)
    for _ in range(500):
        text = "".join(draw.choices("ab19 .-_@'/:$\n订é🙂", k=draw.randrange(30)))
        assert "".join(TOKEN.findall(text)) == "".join(text.split())
