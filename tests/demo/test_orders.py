from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from decimal import Decimal

import pytest

from actions import calls
from actions.orders import OrderBook
from actions.shops import SHOPS, Sample
from rasa_precedent.calls import Refusal

ADA = ("fernwood", "48213", "ada@example.com")
TODAY = date(2026, 5, 4)


@pytest.fixture
def book(tmp_path):
    return OrderBook(tmp_path / "shop.db", TODAY)


def test_a_new_database_has_the_paid_unshipped_order(book):
    assert book.describe(*ADA) == {"status": "paid", "refundable": "59.00", "ships_by": "2026-05-05"}


@pytest.mark.parametrize(("first", "status"), [("cancel", "cancelled"), ("refund", "refunded")])
@pytest.mark.parametrize("second", ["cancel", "refund"])
def test_money_goes_back_once(book, first, status, second):
    assert getattr(book, first)(*ADA, key="a") == {"refund": "59.00"}
    with pytest.raises(Refusal, match=f"already been {status}"):
        getattr(book, second)(*ADA, key="b")
    assert (book.get(*ADA).status, book.get(*ADA).refunded) == (status, 5900)


def test_a_repeated_key_repeats_the_result_and_nothing_else(book):
    assert [book.refund(*ADA, Decimal(20), key="a") for _ in range(2)] == [{"refund": "20.00"}] * 2
    assert book.describe(*ADA)["refundable"] == "39.00"


def test_cancelling_after_a_part_refund_pays_only_the_rest(book):
    book.refund(*ADA, Decimal("9.50"), key="a")
    assert book.cancel(*ADA, key="b") == {"refund": "49.50"}


def test_simultaneous_refunds_never_exceed_what_was_paid(book):
    with ThreadPoolExecutor(8) as pool:
        attempts = [pool.submit(book.refund, *ADA, Decimal(25), key=str(key)) for key in range(8)]
    assert sum(attempt.exception() is None for attempt in attempts) == 2
    assert book.get(*ADA).refunded == 5000


@pytest.mark.parametrize("amount", ["59.01", "500", "0", "-5", "0.001", "NaN"])
def test_a_wrong_amount_is_refused(book, amount):
    with pytest.raises(Refusal):
        book.refund(*ADA, Decimal(amount), key="a")
    assert book.get(*ADA).refunded == 0


@pytest.mark.parametrize(
    "order",
    [
        ("fernwood", "48213", "ben@example.org"),
        ("kestrel", "48213", "ada@example.com"),
        ("unknown", "48213", "ada@example.com"),
        ("fernwood", "' OR 1 --", "ada@example.com"),
    ],
)
def test_the_order_must_be_this_sellers_and_this_customers(book, order):
    with pytest.raises(Refusal, match="no order"):
        book.cancel(*order, key="a")


def test_letter_case_and_a_leading_hash_do_not_matter(book):
    assert book.get("fernwood", "#ab-0042X", "Ben@Example.org").order_id == "AB-0042x"


def test_a_shipped_order_cannot_be_changed(book):
    shipped = ("fernwood", "47950", "ada@example.com")
    with pytest.raises(Refusal, match="already shipped"):
        book.cancel(*shipped, key="a")
    with pytest.raises(Refusal, match="already shipped"):
        book.readdress(*shipped, "9 Mill Lane", key="b")
    with pytest.raises(Refusal, match="on its way"):
        book.refund(*shipped, key="c")


@pytest.mark.parametrize(("seller", "days"), [("fernwood", 30), ("kestrel", 60), ("qingzhu", 7)])
def test_each_seller_has_its_own_return_window(book, seller, days):
    order = (seller, "1", "ada@example.com")
    book.add(Sample(*order, next(iter(SHOPS[seller].prices)), "delivered", days))
    with pytest.raises(Refusal, match=str(days)):
        OrderBook(book.path, TODAY + timedelta(1)).refund(*order, key="a")
    book.refund(*order, key="b")
    assert book.get(*order).status == "refunded"


def test_an_address_change_is_kept_and_needs_a_real_address(book):
    with pytest.raises(Refusal, match="house number"):
        book.readdress(*ADA, "somewhere else", key="a")
    book.readdress(*ADA, "9 Mill Lane, Leeds", key="b")
    assert book.get(*ADA).address == "9 Mill Lane, Leeds"


def test_the_calls_keep_their_database_in_the_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PRECEDENT_SCRATCH", str(tmp_path))
    calls.cancel_order("48213", "ada@example.com", seller="fernwood", idempotency_key="a")
    assert OrderBook(tmp_path / "shop.db").get(*ADA).status == "cancelled"
