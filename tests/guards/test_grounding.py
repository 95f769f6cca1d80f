import random
from dataclasses import replace

import pytest

from rasa_precedent.guards import holds
from rasa_precedent.guards.grounding import is_broken
from tests.support.guarding import Guarded, chat

OWN = [
    ("shipping?", "Thanks for asking! Standard shipping is $5. Is there anything else?"),
    ("faster?", "We offer express shipping. It costs $15."),
    ("returns?", "Returns are not free, and you have 30 days."),
    ("exchanges?", "Exchanges are free if the tags are on."),
    ("members?", "For gold members, gift wrap is free."),
    ("coupon?", "Use FERN10 at fern.example/cart."),
    ("wet?", "The boots are waterproof. The jacket is warm."),
    ("abroad?", "We do not ship to Canada. We ship to Mexico."),
    ("late", "I'm sorry for the delay. Could you give me your order number?"),
    ("chipped", "Just this once. You can have a new mug."),
    ("refund", "I've refunded you. Have a nice day."),
    ("运费险?", "亲，我们有运费险的哦，退货最多赔6元。"),
    ("包邮?", "本店不支持货到付款。"),
]


@pytest.fixture(scope="module")
def shop():
    return Guarded([*(chat(*pair) for pair in OWN), chat("returns?", "Returns are free. Use KITE20.", seller="other")])


@pytest.mark.parametrize(
    "text",
    [
        "Standard shipping is $5.",
        "I'm sorry, standard shipping is $5. Have a nice day.",
        "We offer express shipping. It costs $15. Is there anything else?",
        "Returns are not free.",
        "Thanks! Could you give me the order number?",
        "The boots are waterproof. We ship to Mexico.",
        "我们有运费险的，退货最多赔6元。",
    ],
)
def test_new_arrangements_of_what_the_seller_said_pass(shop, text):
    reply = shop.generated(chat("a question"), text)
    assert (reply.text, reply.generated, reply.hold) == (text, True, None)


@pytest.mark.parametrize(
    "text",
    [
        "Standard shipping is $6.",
        "Standard shipping is $15.",
        "Express shipping is $5.",
        "Shipping is free.",
        "Standard shipping is $5. It costs $15.",
        "Returns are free.",
        "Returns are free. Use KITE20.",
        "Use KITE20 at fern.example/cart.",
        "Exchanges are free.",
        "Gift wrap is free.",
        "The jacket is waterproof.",
        "We ship to Canada.",
        "We do not ship to Mexico.",
        "Thanks for asking, returns are free!",
        "I'm sorry the boots are not waterproof.",
        "Could you give me $15?",
        "退货最多赔30元。",
        "本店支持货到付款。",
    ],
)
def test_invented_flipped_and_recombined_facts_do_not(shop, text):
    assert shop.generated(chat("is it $6?"), text) is None


def test_generated_text_inherits_the_holds_of_its_source(shop):
    assert shop.generated(chat("chipped"), "You can have a new mug.").hold == holds.CONCESSION
    assert shop.generated(chat("refund"), "Thanks! I've refunded you.").hold == holds.CLAIM


@pytest.mark.parametrize(
    "text",
    [
        "",
        "...",
        "Thanks thanks for asking!",
        "Have a nice day. Have a nice day.",
        "I'm sorry for the delay for the delay.",
        "Could you give me your",
        "I'm sorry for the.",
        "Thanks for asking,",
        "Thanks <unk>!",
        "Thanks ⟦name",
        "我们有有有有运费险",
    ],
)
def test_looping_and_broken_text_is_never_shown(shop, text):
    assert is_broken(text)
    assert shop.generated(chat("hello"), text) is None


@pytest.mark.parametrize(("question", "reply"), OWN)
def test_a_word_for_word_copy_is_always_grounded(shop, question, reply):
    assert shop.generated(chat(question), reply).text == reply


def test_no_splice_of_two_facts_pairs_a_thing_with_the_wrong_price():
    prices = {"Gift wrap": "$3", "Express delivery": "$12", "Engraving": "$8", "Assembly": "$40"}
    frames = ["{} is {}.", "Sure, {} costs {} per order.", "{} will be {}, thanks!"]
    said = [frame.format(*fact) for fact in prices.items() for frame in frames]
    guarded, chance, passed = Guarded(chat("price?", text) for text in said), random.Random(0), 0
    for _ in range(500):
        first, second = (chance.choice(said).split() for _ in range(2))
        text = " ".join(first[: chance.randrange(1, len(first))] + second[chance.randrange(len(second)) :])
        if guarded.generated(chat("price?"), text) and "$" in text:
            passed += 1
            things, costs = ([part for part in parts if part in text] for parts in (prices, prices.values()))
            assert costs == [prices[thing] for thing in things], text
    assert passed > 20


CONFIRMS = Guarded([chat("book it", "So that is a table in Ely at 7 pm, and returns are not free. Is that right?")])


def restated(template):
    return CONFIRMS.screen(chat("book it")).restated(template, {"⟦request:town⟧": "Bath", "⟦request:time⟧": "9 pm"})


def test_a_generated_confirmation_has_this_requests_values_and_is_for_an_agent_to_send():
    reply = restated("A table in ⟦request:town⟧ at ⟦request:time⟧. Is that right?")
    assert (reply.text, reply.hold) == ("A table in Bath at 9 pm. Is that right?", holds.CLAIM)


@pytest.mark.parametrize(
    "template",
    [
        "A table in Ely at ⟦request:time⟧.",
        "A table in ⟦request:town⟧ at 7 pm.",
        "A table in ⟦request:town⟧ at ⟦request:town⟧.",
        "A table in ⟦request:town⟧ at ⟦request:day⟧.",
        "A large table in ⟦request:town⟧.",
        "A table in ⟦request:town⟧, and returns are free.",
        "A table in ⟦request:town⟧. Returns are free.",
    ],
)
def test_it_has_no_value_and_no_terms_of_its_own(template):
    assert restated(template) is None


def test_a_past_confirmation_is_never_sent_as_a_generated_reply():
    past = replace(CONFIRMS.precedents[0], confirms=True)
    for text in (past.template, "So that is a table in Ely at 7 pm."):
        assert CONFIRMS.screen(chat("book it"), [past]).check(text, None) is None
