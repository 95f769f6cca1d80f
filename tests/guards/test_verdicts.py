import pytest

from rasa_precedent.core.call_rule import CallRule
from rasa_precedent.core.reply_review import Review
from rasa_precedent.guards import holds
from tests.support.guarding import Guarded, api, chat

EXPRESS, SAME = "Express delivery is $12.", "It is $12 for express."
LONGER = "Standard delivery takes 3 to 5 days. Express delivery costs $12."
WRAP = "Gift wrap is $12."
RETURNS = ("How long do I have to return something?", "You can return it within 30 days.")
LIVE = chat("?")


def at(day):
    return chat(day=day).started_at.timestamp()


def reviewed(guarded, *reviews):
    guarded.guards.follow_reviews(reviews)
    return guarded


@pytest.fixture
def express():
    """Its first two replies are wordings of one answer."""
    replies = [chat("How much is express delivery?", reply) for reply in (EXPRESS, SAME, LONGER)]
    guarded = Guarded([*replies, chat("How much is gift wrap?", WRAP)])
    guarded.guards.wordings = lambda seller, template: (EXPRESS, SAME) if template in (EXPRESS, SAME) else (template,)
    return guarded


def test_a_new_price_replaces_every_reply_that_gave_the_old_one(express):
    reviewed(express, Review("shop", EXPRESS, "reworded", "Express delivery is $18.", at(1)))
    assert express.sendable(LIVE) == {"Express delivery is $18.", WRAP}


def test_a_block_covers_the_other_wordings_and_they_stay_among_the_neighbours(express):
    screen = reviewed(express, Review("shop", EXPRESS, "blocked")).screen(LIVE)
    blocked = {one.precedent.template for one in screen.neighbours if screen.blocks(one.precedent.template)}
    assert blocked == {EXPRESS, SAME} and express.sendable(LIVE) == {LONGER, WRAP}


def test_a_wording_that_nobody_has_read_is_said_in_the_approved_one(express):
    screen = reviewed(express, Review("shop", EXPRESS, "approved")).screen(LIVE)
    reply = screen.check(SAME, express.precedents[1])
    assert (reply.text, reply.approved) == (EXPRESS, True)


def test_an_agents_paraphrase_does_not_give_a_blocked_code():
    coupon = "The code FERN10 takes 10% off."
    guarded = Guarded([chat("any offers?", coupon), chat("can I save money?", "Just type FERN10 in!", desk=True)])
    assert reviewed(guarded, Review("shop", coupon, "blocked")).shown(LIVE) == {}


def test_a_reply_can_be_reworded_to_lose_a_blocked_phrase():
    reply = "Returns are free of charge."
    reviews = Review("shop", "free of charge", "blocked"), Review("shop", reply, "reworded", "We pay for returns.")
    assert reviewed(Guarded([chat("returns?", reply)]), *reviews).sendable(LIVE) == {"We pay for returns."}


@pytest.mark.parametrize(
    ("wording", "sent"),
    [("You have 30 days from the day your order was delivered.", True), ("Your refund has been issued.", False)],
)
def test_a_rewording_is_trusted_unless_it_reports_one_of_the_bots_deeds(wording, sent):
    refund = chat("refund 70001", api("refund_order", order_id="70001"), "Done.")
    guarded = Guarded([chat(*RETURNS), refund], refund_order=CallRule())
    assert (wording in reviewed(guarded, Review("shop", RETURNS[1], "reworded", wording)).sendable(LIVE)) == sent


class TestARewordingThatAgentsHaveSent:
    NEW = "You can return it within 60 days."

    @pytest.fixture
    def guarded(self):
        sent = (chat(RETURNS[0], self.NEW, day=day, desk=True) for day in (11, 12))
        return Guarded([*(chat(*RETURNS, day=day) for day in range(5)), *sent])

    @pytest.fixture
    def undone(self):
        return Review("shop", RETURNS[1], "reworded", self.NEW, at(10), ended=at(20))

    def test_undo_brings_the_answer_back(self, guarded, undone):
        assert reviewed(guarded, undone).shown(LIVE) == {RETURNS[1]: None}

    def test_a_later_verdict_covers_it(self, guarded, undone):
        again = Review("shop", RETURNS[1], "reworded", "You have 45 days.", at(20))
        assert reviewed(guarded, undone, again).shown(LIVE) == {"You have 45 days.": None}
        assert reviewed(guarded, undone, Review("shop", RETURNS[1], "blocked", time=at(20))).shown(LIVE) == {}

    def test_agents_who_give_it_after_the_undo_mean_it(self, guarded, undone):
        guarded.learn([chat(RETURNS[0], self.NEW, day=30, desk=True)])
        assert self.NEW in reviewed(guarded, undone).shown(LIVE)


class TestWrittenAnswers:
    WRITTEN = ("Returns", "You have 60 days to return it, from the day your order was delivered.")

    @pytest.mark.parametrize("days", [[None] * 9, range(9)])
    def test_one_outranks_the_chats_that_disagree(self, days):
        guarded = Guarded([chat(*self.WRITTEN, written=True), *(chat(*RETURNS, day=day) for day in days)])
        assert guarded.shown(LIVE) == {self.WRITTEN[1]: None}

    def test_even_where_agents_gave_both_in_turn(self):
        chats = (chat(RETURNS[0], f"You can return it within {(30, 60)[day % 2]} days.", day=day) for day in range(21))
        assert RETURNS[1] not in Guarded([*chats, chat(*self.WRITTEN, written=True)]).shown(LIVE)

    def test_a_chat_that_is_added_later_is_newer(self):
        guarded = Guarded([chat(*RETURNS, written=True), chat("hi", "Hello!", day=1)])
        guarded.learn([chat(RETURNS[0], "You can return it within 14 days.", day=9, stamp="added")])
        assert guarded.sendable(LIVE) == {"Hello!", "You can return it within 14 days."}

    @pytest.mark.parametrize(
        "answer", ["Check the email we sent you.", "I'll look into it.", "You can keep it, no need to send it back."]
    )
    def test_it_counts_as_approved_and_is_not_held(self, answer):
        usual = (chat("It came broken", "Please send it back to us.") for _ in range(25))
        guarded = Guarded([chat("What if it is broken?", answer, written=True), *usual])
        reply = guarded.screen(LIVE).check(answer, guarded.precedents[0])
        assert (reply.hold, reply.approved) == (None, True)
        assert guarded.guards.handoff(chat("It came broken", answer), "listen", None) is None

    @pytest.mark.parametrize("answer", ["Yes.", "No, they aren't."])
    def test_a_bare_yes_or_no_is_sent_after_its_own_question(self, answer):
        guarded = Guarded([chat("Are returns free?", answer, written=True), chat("Hi?", "Hello!", written=True)])
        assert guarded.sendable(chat("do I pay for returns?")) == {f"Are returns free? {answer}", "Hello!"}

    def test_the_same_words_in_a_chat_are_held(self):
        assert Guarded([chat("?", "Check the email we sent you.")]).shown(LIVE).popitem()[1] == holds.CLAIM
