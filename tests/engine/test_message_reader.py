"""How a message falls into requests. With no intent model a clause wants the call that it names."""

import random

import pytest

from rasa_precedent import Turn
from rasa_precedent.core.request import ArgumentValue
from rasa_precedent.engine.conversation_settings import ConversationSettings
from rasa_precedent.engine.deed_evidence import DeedEvidence
from rasa_precedent.engine.message_clauses import clauses
from rasa_precedent.engine.message_reader import MessageReader
from rasa_precedent.engine.subjects import by_form, is_one_of_two

POLICY = {"subject": "policy_id", "args": {"policy_id": "id"}}
CALLS = {
    "renew_policy": POLICY,
    "suspend_policy": POLICY,
    "pay_person": {"subject": [], "args": {"amount": "money", "account": ["savings", "checking"]}},
}
SETTINGS = ConversationSettings.checked({"calls": CALLS}, "HybridPolicy").completed({})
READER = MessageReader(None, SETTINGS)


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("renew 70412 and suspend 70413", ["renew 70412", "suspend 70413"]),
        ("renew 70412 suspend 70413", ["renew 70412", "suspend 70413"]),
        ("renew 70412, same for 70413", ["renew 70412", "renew same for 70413"]),
        (
            "kim@example.com here. renew 70412, then suspend 70413",
            ["kim@example.com here. renew 70412", "suspend 70413, kim@example.com"],
        ),
        ("pay $50 to Kim and $70 to Lee", ["pay $50 to Kim", "pay $70 to Lee"]),
        ("don't renew 70412, just renew 70413", ["just renew 70413"]),
        ("70412 is on its way, so please renew 70413", ["please renew 70413"]),
        ("renew the car, 70412, and suspend the van, 70413", ["renew the car, 70412", "suspend the van, 70413"]),
        ("renew 70412. I'd also like to suspend 70413", ["renew 70412.", "I'd also like to suspend 70413"]),
        ("it ran out so renew 70412 and suspend 70413", ["it ran out so renew 70412", "suspend 70413"]),
        ("pay $50 to Kim\npay $70 to Lee", ["pay $50 to Kim", "pay $70 to Lee"]),
        ("renew 70412 and 70413", None),
        ("renew 70412 and suspend it", None),
        ("don't renew 70412, suspend it", None),
        ("renew 70412 and my account is 88213", None),
        ("I have paid $50 and $70", None),
    ],
)
def test_each_request_has_its_own_values(text, parts):
    assert [part.text for part in READER.parts(text)] == (parts or [text])


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("send it to 12 Elm Street, Bray instead of 4 Oak Road, Cork.", "send it to 12 Elm Street, Bray."),
        ("Instead of 4 Oak Road, please use 12 Elm Street", "please use 12 Elm Street"),
        ("use 12 Elm Street (not 4 Oak Road, Cork)", "use 12 Elm Street"),
        ("change it from 4 Oak Road to 12 Elm Street", "change it to 12 Elm Street"),
        ("70413 rather than 70412 kim@example.com", "70413, kim@example.com"),
        ("from savings, not checking", "from savings"),
        ("寄到文三路5号，不是世纪大道100号", "寄到文三路5号"),
        ("Thanks.\n\n> please renew 70412", "Thanks."),
        ("not 70412", "not 70412"),
        ("pay $50 to Kim's, sorry, I mean Lee's savings", "pay $50 to Lee's savings"),
        ("pay $50, no wait, $60 to Kim", "pay $60 to Kim"),
        ("pay Kim, sorry I am late", "pay Kim, sorry I am late"),
        ("not happy, 70412 is late", "not happy, 70412 is late"),
        ("a bus from Leeds to York", "a bus from Leeds to York"),
    ],
)
def test_what_is_only_rejected_or_quoted_is_not_read(text, meant):
    assert READER.focus(text) == meant


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        ("70412 is the old one. Please renew 70413", "70413"),
        ("zip 70412, policy 70413, please renew", "70413"),
        ("renew 70412, sorry I mean 70413", "70413"),
        ("renew 70413 and 70412", "70413"),
        ("please renew, my phone ends with 1234 and my zip is 70412", None),
        ("renew the one on ticket 70412", "70412"),
        ("renew 70412 or 70413", None),
        ("I have 70412 and 70413, renew one of them", None),
    ],
)
def test_an_id_belongs_to_its_clause_and_label_whatever_the_tracker_took(text, subject):
    turns = [Turn("customer", text)]
    asks = lambda clause: DeedEvidence(READER, turns).asks_for("renew_policy", clause)  # noqa: E731
    known = by_form(
        "renew_policy", {"policy_id": ArgumentValue("70412", 0.99, 0)}, SETTINGS.rule("renew_policy"), turns, asks
    )
    assert (known["policy_id"].value if known else None) == subject


@pytest.mark.parametrize(
    ("text", "open_"), [("pay either Kim or Lee", True), ("pay Lee or Kim", True), ("pay Kim or I'm in trouble", False)]
)
def test_one_side_of_a_choice_is_in_doubt(text, open_):
    assert is_one_of_two("Kim", text) == open_


def test_any_text_is_read_and_no_id_is_made_up():
    rng = random.Random(0)
    bits = [
        "renew",
        "suspend",
        "pay",
        "70412",
        "70413",
        "$5",
        "$7",
        "and",
        "not",
        "instead of",
        ",",
        ".",
        "\n",
        "(",
        ">",
    ]
    bits += ["same for", "don't", "it", "kim@example.com", "，", "不是", "?", "but", "to"]
    for _ in range(600):
        text = " ".join(rng.choices(bits, k=rng.randint(0, 12)))
        assert "".join(clauses(text)) == text
        assert all(own in text for part in READER.parts(text) for own in ("70412", "70413") if own in part.text), text
