import random

import pytest

from rasa_precedent.text.postal import postal_addresses


def found(text):
    return [text[start:end] for start, end in postal_addresses(text)]


@pytest.mark.parametrize(
    ("before", "address", "after"),
    [
        ("send 70412 to ", "63 Cedar Way, Tampa, FL 33602", ". And cancel 70413."),
        ("it should go to ", "92 Willow Bend, Ogden", " please"),
        ("Order: 70412\nNew address: ", "318 Walnut Street, Newark, DE 19711", "\nEmail: kim@example.com"),
        ("ship it here instead:\n", "Flat 4B, 27 St. John's Wood Road\nLondon\nNW8 8QX", "\nKim"),
        ("reroute it to ", "Lindenstraße 24, 10969 Berlin", ". Regards, Kim"),
        ("redirect 70412 to ", "47102 Desert View Road, Indio, CA 92201", "?"),
        ("Order 7041, ", "12 Elm Street, Newcastle upon Tyne", ", Thanks"),
        ("use ", "12 Elm St", ". Someone will be home"),
        ("use ", "12 Elm Street", "\nCancel 70413"),
        ("把70412的地址换成", "成都市武侯区科华北路62号", "吧，谢谢"),
        ("请寄到", "南京市鼓楼区湖南路117号3栋502室", "。mei@example.com"),
    ],
)
def test_an_address_is_found_whole_and_alone(before, address, after):
    assert found(before + address + after) == [address]


@pytest.mark.parametrize(
    "text",
    [
        "cancel order 4821 Blue Coat",
        "Name: Kim Lee, 70412",
        "send it to Kim Lee, 70412",
        "a table at 7 PM, March 3rd, San Jose",
        "transfer it to 2 Accounts",
        "订单70412是在上海市买的",
    ],
)
def test_other_capitals_and_numbers_are_no_address(text):
    assert found(text) == []


def test_any_text_gives_spans_in_order_and_apart():
    draw = random.Random(0)
    parts = [
        "to",
        "12",
        "Elm",
        "St.",
        "Road,",
        "\n",
        "of",
        "70412",
        "Flat",
        "NY",
        "is:",
        "寄到",
        "上海市",
        "路5号",
        "²",
    ]
    for _ in range(2000):
        text = draw.choice(" ,").join(draw.choices(parts, k=draw.randrange(12)))
        edges = [edge for span in postal_addresses(text) for edge in span]
        assert edges == sorted(edges) and all(0 <= edge <= len(text) for edge in edges), text
