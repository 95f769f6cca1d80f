import pytest

from rasa_precedent.core.decision import Reply
from rasa_precedent.core.dialogue import Turn
from rasa_precedent.guards import holds
from rasa_precedent.guards.limits import Limits, TooLarge
from rasa_precedent.store.reviews import Review
from tests.support.guarding import Guarded, api, chat


@pytest.mark.parametrize(
    ("reply", "sellers", "shareable"),
    [
        ("Hello! How can I help you today?", 2, True),
        ("Could you give me your order number?", 2, True),
        ("您好，请问有什么可以帮您？", 2, True),
        ("Hello! How can I help you today?", 1, False),
        ("Returns are free.", 3, False),
        ("We ship worldwide.", 3, False),
        ("Yes, we do.", 3, False),
        ("Sorry, we can't.", 3, False),
        ("Sorry, sale items are final.", 3, False),
        ("Sorry we're closed at weekends.", 3, False),
        ("Of course!", 3, False),
        ("Would you like 10% off?", 3, False),
        ("Thanks for shopping at Fernwood!", 3, False),
        ("支持七天无理由退货。", 3, False),
    ],
)
def test_only_common_replies_without_terms_can_be_borrowed(reply, sellers, shareable):
    guarded = Guarded(chat("a question", reply, seller=f"seller-{number % sellers}") for number in range(6))
    precedent = guarded.precedents[0]
    assert guarded.guards.shareable(precedent) == shareable
    screen = guarded.screen(chat("a question", seller="new"), [precedent])
    for borrowed in (screen.check(reply, precedent), screen.check(reply, None)):
        assert (borrowed and (borrowed.text, borrowed.source)) == ((reply, None) if shareable else None)


class TestHandoff:
    ASK, POSTAGE = "What is your order number?", "Shipping is $5."

    @pytest.fixture(scope="class")
    def guards(self):
        checks = chat("where is 70001", "One moment.", api("find_order", order_id="70001"), "It has shipped.")
        return Guarded([checks, chat("refund 70001", api("refund_order", order_id="70001"), "Done.")]).guards

    def test_a_request_for_a_person_counts_until_it_is_answered(self, guards):
        burst = chat("get me a human", Turn("customer", "now"))
        assert guards.handoff(burst, "reply", None) == "person"
        assert guards.handoff(chat("get me a human", "Nobody is in.", "ok, shipping?"), "reply", None) is None

    def test_a_failed_call(self, guards):
        assert guards.handoff(chat("refund", api("refund_order", ok=False)), "reply", None) == "failed_call"
        refused = api("refund_order", result={"status": "refused", "reason": "Too late."}, ok=False)
        assert guards.handoff(chat("refund", refused), "reply", None) is None

    @pytest.mark.parametrize(
        ("turns", "reply", "repeating"),
        [
            (("cancel my order", ASK, "I don't have it"), ASK, True),
            (("cancel my order", ASK, "I said cancel my order!"), ASK, True),
            (("how much is shipping", POSTAGE, "that's not what I asked"), POSTAGE, True),
            (("how much is shipping", POSTAGE, "???"), POSTAGE, True),
            (("运费多少", "运费8元。", "我问的是运费多少"), "运费8元。", True),
            (("how much is shipping", POSTAGE), POSTAGE, True),
            (("cancel", ASK, "blue", ASK, "green", ASK, "red"), ASK, True),
            (("hi", "Hello!", "hi", "Hello!", "hi"), "Hello!", True),
            (("how much is shipping", POSTAGE, "and to Alaska?"), POSTAGE, False),
            (("how much is shipping", POSTAGE, "can you repeat that?"), POSTAGE, False),
            (("cancel my order", ASK, "it's 482"), ASK, False),
            (("thanks", "You're welcome!", "thanks"), "You're welcome!", False),
            (
                ("in paris instead", "sure is there anything else to update", "for four instead"),
                "sure is there anything else to update",
                False,
            ),
            (("where is it", "It has shipped.", "and now?", api("find_order")), "It has shipped.", False),
        ],
    )
    def test_repeating(self, guards, turns, reply, repeating):
        assert guards.handoff(chat(*turns), "reply", Reply(reply, reply)) == ("repeating" if repeating else None)

    @pytest.mark.parametrize(
        ("turns", "broken"),
        [
            (("where is it", "One moment."), True),
            (("where is it", "One moment.", Turn("agent", "Anything else?")), True),
            (("where is it", "Let me check. " + ASK, "48213", "Thanks."), True),
            (("refund it", "I'll refund you now.", api("find_order"), "Thanks for waiting."), True),
            (("where is it", "One moment.", Turn("agent", ASK)), False),
            (("book a table", "i'm on it", Turn("agent", "where should it be")), False),
            (("where is it", "One moment.", api("find_order"), "It has shipped."), False),
            (("refund it", "I'll refund you. " + ASK, "never mind", "No problem."), False),
            (("where is it", "One moment.", "shipping?", POSTAGE), False),
            ((Turn("agent", "Hello."), Turn("agent", "One moment.", by="desk"), Turn("agent", POSTAGE)), False),
        ],
    )
    def test_waiting_must_not_break_a_promise(self, guards, turns, broken):
        assert guards.handoff(chat(*turns), "listen", None) == ("promise" if broken else None)


class TestReviews:
    RUDE, LONGER = "Read the website yourself.", "Hello! Read the website yourself. Anything else?"
    POSTAGE = "Shipping is $5."

    @pytest.fixture
    def guarded(self):
        replies = (self.RUDE, self.LONGER, self.POSTAGE, "No.", "No problem at all.", "I've refunded you.")
        return Guarded(chat("a question", reply, seller=seller) for reply in replies for seller in ("shop", "other"))

    def test_a_block_covers_longer_and_generated_texts_of_that_seller_only(self, guarded):
        guarded.guards.follow_reviews([Review("shop", "read the website yourself", "blocked")])
        assert not {self.RUDE, self.LONGER} & guarded.shown(chat("?")).keys()
        for text in (self.RUDE, "Hello! Read the website yourself.", "Read website yourself."):
            assert guarded.generated(chat("?"), text) is None
        assert self.RUDE in guarded.sendable(chat("?", seller="other"))
        guarded.guards.follow_reviews([])
        assert self.RUDE in guarded.sendable(chat("?"))

    def test_blocking_a_short_reply_does_not_block_its_word(self, guarded):
        guarded.guards.follow_reviews([Review("shop", "No.", "blocked")])
        assert guarded.sendable(chat("?")) & {"No.", "No problem at all."} == {"No problem at all."}

    def test_a_rewording_replaces_the_reply_and_counts_as_approved(self, guarded):
        guarded.guards.follow_reviews([Review("shop", self.POSTAGE, "reworded", "Postage is a flat $6.")])
        reply = guarded.generated(chat("?"), self.POSTAGE)
        assert (reply.text, reply.approved) == ("Postage is a flat $6.", True)
        assert guarded.generated(chat("?"), "Hello! Shipping is $5.") is None
        assert not guarded.generated(chat("?"), self.RUDE).approved

    def test_neither_approval_nor_rewording_licenses_a_claim(self, guarded):
        guarded.guards.follow_reviews(
            [Review("shop", "I've refunded you.", "approved"), Review("shop", "No.", "reworded", "I've cancelled it.")]
        )
        shown = guarded.shown(chat("?"))
        assert shown["I've refunded you."] == shown["I've cancelled it."] == holds.CLAIM


@pytest.mark.parametrize(
    ("turns", "message"),
    [
        (["hi", "hello", "x" * 21], "turn 3 has 21 characters, and the limit is 20.*limits.message_characters"),
        (["hi", api("find", "x" * 200)], "turn 2 has .* limits.call_characters"),
        (["hi"] * 7, "it has 7 turns, and the limit is 6"),
        (["x" * 20] * 6, "it has 120 characters, and the limit is 110"),
    ],
)
def test_limits_say_what_is_too_large(turns, message):
    limits = Limits(message_characters=20, call_characters=100, dialogue_turns=6, dialogue_characters=110)
    limits.check(chat("x" * 20, api("find", "x" * 30)))
    with pytest.raises(TooLarge, match=message):
        limits.check(chat(*turns))
