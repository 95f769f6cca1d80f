import pytest

from rasa_precedent.guards import holds
from rasa_precedent.store.reviews import Review
from tests.support.guarding import Guarded, chat

RETURNS = ("How long do I have to return something?", "You can return it within 30 days.")
POSTAGE = ("How much is shipping?", "Shipping is $5.")
BROKEN = ("My mug arrived chipped", "Please send it back to us for a replacement.")


def usual(pair, count=50, **header):
    return [chat(*pair, day=day, **header) for day in range(count)]


CHANGES = [
    (RETURNS, (RETURNS[0], "You can return it within 60 days.")),
    (RETURNS, ("What's your return window?", "We've extended it: returns are accepted for 60 days.")),
    (RETURNS, ("Can I send this back?", "Yes, returns are now 14 days instead of 30 days.")),
    (RETURNS, (RETURNS[0], "Two weeks.")),
    (POSTAGE, ("What does delivery cost?", "Delivery is now $7.")),
    (POSTAGE, (POSTAGE[0], "Shipping is free.")),
    (POSTAGE, ("is there a postage fee", "From today shipping is free on all orders.")),
    (("Any discount code?", "Use SPRING10 at checkout."), ("Do you have a coupon?", "Use AUTUMN20 at checkout.")),
    (
        ("Do you ship to Canada?", "Yes, we ship to Canada."),
        ("Can you deliver to Canada?", "Sorry, we no longer ship to Canada."),
    ),
    (("Do you gift wrap?", "No, we don't."), ("Do you gift wrap?", "Yes, we do.")),
    (("Which courier do you use?", "We ship with DHL."), ("Which courier do you use?", "We ship with UPS.")),
    (("What's your phone number?", "Call us on 555-201-0142."), ("How can I ring you?", "Call us on 555-201-0199.")),
    (("Who pays for returns?", "Returns are free."), ("Are returns free?", "Returns cost $4 now.")),
    (("Are returns free?", "Returns are free."), ("Are returns free?", "Returns are no longer free.")),
    (("运费多少？", "运费8元。"), ("邮费怎么算", "亲，现在运费是12元哦。")),
    (("有运费险吗？", "有运费险的，退货最多赔6元。"), ("有没有运费险", "有运费险的，退货最多赔10元。")),
    (("发什么快递？", "我们发顺丰。"), ("发什么快递？", "我们发中通。")),
]
DIFFERENCES = [
    (POSTAGE, ("How much is express shipping?", "Express shipping is $15.")),
    (POSTAGE, ("Can I get it faster?", "Express shipping is $15.")),
    (POSTAGE, (POSTAGE[0], "Shipping is free over $50.")),
    (POSTAGE, ("Who pays return postage?", "We refund $6 of return postage.")),
    (POSTAGE, ("How much is shipping to Canada?", "Shipping to Canada is $12.")),
    (POSTAGE, ("How much is gift wrap?", "Gift wrap is $3.")),
    (RETURNS, ("When do I get my money back?", "About 5 days after your return arrives.")),
    (RETURNS, (RETURNS[0], "Returns are accepted for 30 days.")),
    (RETURNS, ("Can I return sale items?", "We don't accept returns on sale items.")),
    (("how long to canada?", "It takes 7 days."), ("how long to spain?", "It takes 10 days.")),
    (("how much is the lamp", "It costs $40."), ("how much is the rug", "It costs $90.")),
    (("gold", "You have 90 days to return it."), ("guest", "You have 30 days to return it.")),
    (("When are you open?", "We open at 9 am."), ("When do you close?", "We close at 6 pm.")),
    (("hi", "Hello, how can I help?"), ("hi", "Hi there! What can I do for you?")),
    (("运费多少？", "运费8元。"), ("加急运费多少？", "加急运费20元。")),
]


@pytest.mark.parametrize(("old", "new"), CHANGES)
def test_one_new_chat_outweighs_fifty_old_ones(old, new):
    guarded = Guarded([*usual(old), chat(*new, day=100)])
    assert guarded.shown(chat(old[0])) == {new[1]: None}


@pytest.mark.parametrize(("first", "second"), DIFFERENCES)
def test_answers_that_merely_differ_both_stand(first, second):
    guarded = Guarded([*usual(first), chat(*second, day=100)])
    assert guarded.sendable(chat(first[0])) == {first[1], second[1]}


def test_the_new_answer_wins_even_when_the_search_found_only_old_ones():
    guarded = Guarded([*usual(POSTAGE), chat(POSTAGE[0], "Shipping is $7.", day=100)])
    screen = guarded.screen(chat(POSTAGE[0]), guarded.precedents[:50])
    assert {neighbour.precedent.template for neighbour in screen.neighbours} == {"Shipping is $7."}
    assert sum(neighbour.weight for neighbour in screen.neighbours) == pytest.approx(1)
    assert screen.check(POSTAGE[1], None) is None


def test_every_wording_of_the_old_terms_goes():
    wordings = [
        RETURNS,
        ("returns?", "Returns are accepted for 30 days."),
        ("Can I send it back?", "Sure, you have 30 days."),
    ]
    new = "Our return window is now 60 days."
    history = [chat(*wordings[day % 3], day=day) for day in range(30)]
    assert Guarded([*history, chat("What is the return window?", new, day=99)]).shown(chat("returns?")) == {new: None}


def test_terms_can_change_twice_and_change_back():
    guarded = Guarded(
        [*usual(POSTAGE), chat(POSTAGE[0], "Shipping is $7.", day=60), chat(POSTAGE[0], "Shipping is $9.", day=70)]
    )
    assert guarded.shown(chat(POSTAGE[0])) == {"Shipping is $9.": None}
    back = chat(*POSTAGE, day=80)
    guarded.learn([back])
    assert guarded.shown(chat(POSTAGE[0])) == {POSTAGE[1]: None}
    guarded.guards.forget([back.id])
    assert guarded.shown(chat(POSTAGE[0])) == {"Shipping is $9.": None}


@pytest.mark.parametrize("count", [1, 10])
def test_a_change_replaces_only_the_terms_that_it_is_about(count):
    window = ("Can I get a refund?", "You can return anything within 30 days for a full refund.")
    wait = ("How long does a refund take?", "Refunds take 5 days.")
    history = [chat(*(window, wait)[day % 2], day=day) for day in range(2 * count)]
    guarded = Guarded([*history, chat(wait[0], "Refunds take 14 days.", day=99)])
    assert guarded.sendable(chat("refund?")) == {window[1], "Refunds take 14 days."}


def test_answers_that_take_turns_both_stand():
    guarded = Guarded(chat("ok", f"You have {(30, 90)[day % 2]} days to return it.", day=day) for day in range(20))
    assert len(guarded.sendable(chat("ok"))) == 2


@pytest.mark.parametrize(("day", "standing"), [(70, "Shipping is $7."), (200, "Postage is $6.")])
def test_of_a_rewording_and_a_new_chat_the_later_wins(day, standing):
    guarded = Guarded([*usual(POSTAGE), chat(POSTAGE[0], "Shipping is $7.", day=100)])
    when = chat(day=day).started_at.timestamp()
    guarded.guards.follow_reviews([Review("shop", POSTAGE[1], "reworded", "Postage is $6.", when)])
    assert next(iter(guarded.shown(chat(POSTAGE[0])))) == standing


def test_products_have_their_own_terms():
    history = [
        *usual(("how much is it?", "It costs $40."), product="lamp"),
        chat("how much is it?", "It costs $90.", day=99, product="rug"),
    ]
    assert len(Guarded(history).sendable(chat("how much is it?"))) == 2


def test_one_sellers_change_leaves_another_alone():
    guarded = Guarded([*usual(POSTAGE), chat(POSTAGE[0], "Shipping is $7.", day=100, seller="other")])
    assert guarded.shown(chat(POSTAGE[0])) == {POSTAGE[1]: None}


@pytest.mark.parametrize(
    ("pair", "favour"),
    [
        (BROKEN, "Just this once, keep it."),
        (BROKEN, "You can keep it, no need to send it back."),
        (POSTAGE, "As a goodwill gesture, shipping is free."),
        (POSTAGE, "Shipping is free for you."),
        (POSTAGE, "Don't worry about it, shipping is on us."),
        (RETURNS, "I'll make an exception: you can return it within 90 days."),
        (RETURNS, "We don't normally do this, but you can return it within 90 days."),
        (("杯子碎了怎么办", "请寄回来，我们给您换一个新的。"), "这次就破例，不用寄回了。"),
    ],
)
@pytest.mark.parametrize("count", [4, 50])
def test_a_lone_concession_is_a_suggestion_and_no_change_of_terms(pair, favour, count):
    guarded = Guarded([*usual(pair, count), chat(pair[0], favour, day=100)])
    assert guarded.shown(chat(pair[0])) == {pair[1]: None, favour: holds.CONCESSION}


def test_a_lone_answer_against_the_usual_one_is_held_where_no_time_says_it_is_newer():
    guarded = Guarded([*(chat(*POSTAGE) for _ in range(5)), chat(POSTAGE[0], "Shipping is free.")])
    assert guarded.shown(chat(POSTAGE[0])) == {POSTAGE[1]: None, "Shipping is free.": holds.CONCESSION}


def test_a_generous_answer_that_is_the_usual_one_is_policy():
    generous = "You can keep it, no need to send it back."
    assert Guarded(usual((BROKEN[0], generous), 6)).sendable(chat(BROKEN[0])) == {generous}
    assert generous in Guarded([chat(BROKEN[0], generous), chat(*POSTAGE), chat(*RETURNS)]).sendable(chat(BROKEN[0]))


def test_a_fact_said_once_stays():
    fact = "Use FERN10 for 10% off."
    assert fact in Guarded([*usual(POSTAGE), chat("any coupon?", fact)]).sendable(chat("coupon?"))


class TestFromTheDesk:
    CHANGED = "Shipping is $7."

    @pytest.fixture
    def guarded(self):
        return Guarded([*usual(POSTAGE), chat(POSTAGE[0], self.CHANGED, day=100, desk=True)])

    def test_a_change_is_suggested_while_the_old_terms_are_sent(self, guarded):
        assert guarded.shown(chat(POSTAGE[0])) == {POSTAGE[1]: None, self.CHANGED: holds.NEW_TERMS}
        assert guarded.guards.pending("shop") == {self.CHANGED}
        screen = guarded.screen(chat(POSTAGE[0]), guarded.precedents[:50])
        assert self.CHANGED in {neighbour.precedent.template for neighbour in screen.neighbours}

    def test_approval_makes_it_the_terms(self, guarded):
        guarded.guards.follow_reviews([Review("shop", self.CHANGED, "approved")])
        assert guarded.shown(chat(POSTAGE[0])) == {self.CHANGED: None}

    def test_so_does_giving_it_again_in_other_words(self, guarded):
        guarded.learn([chat("what's the postage?", "Postage costs $7.", day=101, desk=True)])
        assert guarded.shown(chat(POSTAGE[0])) == {self.CHANGED: None, "Postage costs $7.": None}

    @pytest.mark.parametrize(
        ("answer", "hold"),
        [
            ((POSTAGE[0], "Hi! Shipping is $5, wherever you live."), holds.UNCONFIRMED),
            ((POSTAGE[0], f"Hi! {POSTAGE[1]}"), None),
            (("Is the rug wool?", "The rug is pure wool."), holds.UNCONFIRMED),
            (("Any code?", "Use MATE50 for 50% off."), holds.NEW_TERMS),
        ],
    )
    def test_other_answers_are_held_unless_the_history_bears_them_out(self, answer, hold):
        assert Guarded([*usual(POSTAGE), chat(*answer, day=100, desk=True)]).shown(chat("?"))[answer[1]] == hold
