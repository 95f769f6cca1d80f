import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rasa_precedent.guards.grounding import is_broken
from rasa_precedent.guards.requests import asks_for_person
from rasa_precedent.text.clauses import read
from rasa_precedent.text.stated_values import split_values
from tests.support.guarding import READER


def lines(text):
    return [line.strip() for line in text.strip().splitlines()]


CLAIMS = lines("""
    I've refunded you.
    I’ve gone ahead and cancelled that for you!
    i refunded it
    We have issued a full refund to your card.
    Done!
    All sorted, the money is on its way back to you.
    You're all set.
    Refund issued.
    Just refunded you!
    You should see the money back shortly.
    Your order will be cancelled today.
    Your refund is complete.
    Cancelled. Anything else?
    That's been taken care of.
    Good news: your refund has been approved.
    I'm happy to say your order was dispatched this morning.
    Sorry for the wait, your refund is in progress.
    Your parcel is out for delivery.
    Order ⟦id:order⟧ is cancelled.
    Your order hasn't shipped yet.
    Your order shipped yesterday.
    It shipped this morning.
    A replacement is on its way.
    I was able to cancel it.
    I've refunded you is there anything else I can do?
    If you check your inbox, I've sent you the label.
    I can see your payment failed.
    We're showing a departure time of 8:40.
    Your address has now been updated.
    I've put the money back on your card.
    Your subscription is no longer active.
    The cancellation went through.
    已为您办理退款，请注意查收。
    亲，已经帮您取消了哦
    您的订单已发货
    退款成功
    地址给您改好了
    您的退款正在处理中
    包裹在路上了
    已经帮您催促快递了，还有其他问题吗？
""")
PROMISES = lines("""
    One moment while I check.
    Let me look into that for you.
    i'm on it
    Just a sec!
    Bear with me.
    Checking now...
    I'll refund you right away.
    I'm going to cancel that order.
    I'll get that sorted for you.
    We'll pass your comments to the team.
    Someone will get back to you tomorrow.
    Send me the order number and I'll take a look.
    Please hold while I pull up your account.
    I'll check with the warehouse when they open.
    请稍等，我帮您查一下
    亲，这边马上为您处理
    我去核实一下
    稍后会有专员联系您
""")
NEITHER = lines("""
    We refund $6 of return postage.
    We'll refund the postage.
    You will be refunded within 5 days.
    Once it reaches us, we'll refund you in full.
    If your order has shipped, it can't be cancelled.
    Orders are shipped within 2 days.
    Your order is shipped by DHL within two days.
    All parcels are tracked and insured.
    Every order is sent in recycled packaging.
    Your card is charged when the order ships.
    Refunds are issued to the original card.
    Gift cards accepted.
    The price is set by the maker.
    The jacket is made of wool.
    Delivery is booked online.
    Has your order been delivered?
    Have I answered your question?
    I'm sorry to hear your parcel was delivered late.
    I understand your order is delayed.
    I can refund that for you.
    I'll need your order number.
    Let me know if you need anything else.
    We've changed our returns policy.
    We've extended the return window to 60 days.
    We have moved to 12 Mill Lane.
    Hold on to your receipt.
    It only takes a minute to sign up.
    Print the label and you're all set.
    Your invoice is attached to the confirmation e-mail.
    The warranty is extended to three years for members.
    我们有运费险的哦，退货最多赔6元。
    已发货的订单不能取消。
    如果已经签收，可以申请退货。
    付款后48小时内发货。
    收到退货后我们会给您退款。
    请问订单已经发货了吗？
    运费已调整为8元。
    现在可以查看尺码表。
    本店已为所有商品购买运费险。
    亲，我们给您赠送了运费险哦
""")


def kinds(text):
    return {claim.kind for claim in READER.claims(text)}


@pytest.mark.parametrize("text", CLAIMS)
def test_claims_and_statuses_are_recognised(text):
    assert kinds(text) & {"done", "status"}


@pytest.mark.parametrize("text", PROMISES)
def test_promises_are_recognised(text):
    assert kinds(text) == {"promise"}


@pytest.mark.parametrize("text", NEITHER)
def test_terms_questions_and_sympathy_claim_nothing(text):
    assert READER.claims(text) == []


@pytest.mark.parametrize(
    ("text", "acts"),
    [
        ("I've cancelled the order and refunded $59.", {"cancel", "refund"}),
        ("I've issued your refund.", {"refund"}),
        ("I've sent you a link.", {"send"}),
        ("已为您退款", {"refund"}),
    ],
)
def test_a_claim_names_its_act(text, acts):
    assert {act for claim in READER.claims(text) for act in (claim.act, claim.also) if act} == acts


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("Postage is $4.95", [("money", "4.95")]),
        ("free on orders over $75.00", [("threshold", "75"), ("threshold", "free")]),
        ("takes 3 to 5 working days", [("period", "3-5 day")]),
        ("within thirty days", [("period", "30 day")]),
        ("use FERN10 for 10% off", [("code", "fern10"), ("percent", "10")]),
        ("the code is WELCOME", [("code", "welcome")]),
        ("see https://www.fern.example/sizes.", [("link", "fern.example/sizes")]),
        ("call 1-800-555-0142", [("phone", "18005550142")]),
        ("now 60 days instead of 30 days", [("period", "60 day")]),
        ("七天内退货赔6元", [("period", "7 day"), ("money", "6")]),
        ("feel free to ask", []),
    ],
)
def test_values_are_read_with_their_units(text, values):
    assert list(split_values(text)[0]) == values


@pytest.mark.parametrize(
    "text",
    lines("""
    Can I talk to a human?
    I want to speak with someone
    agent
    HUMAN PLEASE!!
    real person
    get me a manager
    Is there a real person there?
    put me through to customer service
    I'd like a live agent
    I don't want to talk to a bot
    this is useless, transfer me to a representative
    I don't want a refund, I want a human
    Could someone from your team call me?
    can an actual person help me
    转人工
    我要人工客服
    叫你们经理来
    有真人吗
    """),
)
def test_requests_for_a_person(text):
    assert asks_for_person(text)


@pytest.mark.parametrize(
    "text",
    lines("""
    a table for one person
    I need a table for a person in a wheelchair
    Are you human?
    I don't need to speak to an agent
    no need for a human, just cancel it
    My travel agent booked it
    I was talking to someone about this yesterday
    Does a person need to sign for it?
    Is it safe for human consumption?
    what is your customer service phone number
    不用转人工
    这是人工缝制的吗
    有人工费吗
    """),
)
def test_mentions_of_people_are_not_requests(text):
    assert not asks_for_person(text)


_PIECES = [
    "I've ",
    "refunded",
    "⟦name⟧",
    "⟦",
    "$",
    "5",
    " ",
    "\n",
    "，",
    "已",
    "?",
    ".",
    "-",
    "@",
    "free",
    "if ",
    "🙂",
    "{x}",
]


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.one_of(st.text(max_size=60), st.lists(st.sampled_from(_PIECES), max_size=25).map("".join)))
def test_any_text_can_be_read(text):
    reading = read(text)
    assert all(clause.states for clause in reading.statements)
    assert asks_for_person(text) in (True, False)
    assert is_broken(text) or reading.key or "⟦" in text
