"""The card of a call pays what the agent means."""

import pytest
from playwright.sync_api import Locator, Page, expect

from rasa_precedent.store.ledger import Ledger
from tests.support.desk import PERSON, PageCustomer, Shop
from tests.support.pages import HeldRequests, Open, link

WAITING = [("refund_order", "pending", "349.00")]


@pytest.fixture
def customer(shop: Shop) -> PageCustomer:
    return shop.customer().ask_for_large_refund()


@pytest.fixture
def desk(shop: Shop, customer: PageCustomer, open_page: Open) -> Page:
    page = open_page(link(shop, "agent"))
    page.get_by_role("button", name="Call to approve").click()
    expect(amount(page)).to_have_value("349.00")
    return page


def card(desk: Page) -> Locator:
    return desk.get_by_role("form", name="Refund order")


def amount(desk: Page) -> Locator:
    return card(desk).get_by_label("Amount")


def approve(desk: Page) -> None:
    card(desk).get_by_role("button", name="Approve").click()


def test_a_corrected_amount_is_kept_paid_and_told_and_the_rest_can_follow(
    shop: Shop, customer: PageCustomer, desk: Page
) -> None:
    shop.customer().say(PERSON)
    amount(desk).fill("100")
    desk.get_by_role("button", name="Asked for a person").click()
    expect(card(desk)).to_be_hidden()
    desk.get_by_role("button", name="Call to approve").click()
    expect(amount(desk)).to_have_value("100")
    desk.reload()
    card(desk).get_by_role("button", name="Approve as corrected").click()
    expect(desk.locator(".receipt").last).to_contain_text("Refund order")
    assert "from $349.00 to $100.00" in customer.last_heard()

    desk.get_by_label("Make a call").select_option("refund_order")
    expect(amount(desk)).to_have_value("249.00")
    card(desk).get_by_role("button", name="further payment").click()
    expect(card(desk).locator("input:invalid")).to_have_count(1)
    card(desk).get_by_label("on top of the 100.00 already paid").check()
    card(desk).get_by_role("button", name="further payment").click()
    expect(desk.locator(".bubble").last).to_contain_text("249.00")
    assert shop.deeds() == [("refund_order", "ok", "100.00"), ("refund_order", "ok", "249.00")]
    first, rest = Ledger(shop.database).entries()[-2:]
    assert rest.rest_of == first.id


def test_a_bad_correction_is_an_error_on_the_card_and_the_call_goes_on_waiting(
    shop: Shop, customer: PageCustomer, desk: Page
) -> None:
    heard = customer.view()["messages"]
    for typed, error in {" ": "is empty", "3000": "349.00 at most", "300,00,0x": "plain number"}.items():
        amount(desk).fill(typed)
        approve(desk)
        expect(card(desk).get_by_role("alert")).to_contain_text(error)
        expect(amount(desk)).to_have_value(typed)
        expect(amount(desk)).to_be_focused()

    amount(desk).fill("10")
    card(desk).get_by_label("Order id").fill("47102")
    card(desk).get_by_label("Email").fill("ben@example.com")
    approve(desk)
    expect(card(desk).get_by_role("alert")).to_contain_text("needs a successful find_order")
    assert shop.deeds() == WAITING and customer.view()["messages"] == heard


def test_enter_in_the_reason_rejects_and_the_customer_reads_it(shop: Shop, customer: PageCustomer, desk: Page) -> None:
    card(desk).get_by_label("Reason to reject").fill("The coat has been worn.")
    desk.keyboard.press("Enter")
    expect(card(desk)).to_be_hidden()
    assert shop.deeds() == [("refund_order", "refused", "349.00")]
    assert customer.last_heard().endswith("The coat has been worn.")


def test_the_loser_of_a_race_reads_why_until_they_dismiss_it(shop: Shop, desk: Page) -> None:
    slow = HeldRequests(desk, "/calls")
    amount(desk).fill("100")
    approve(desk)
    slow.wait()
    rival = shop.agent(name="Billing")
    rival.do(rival.waiting(), "calls", id=Ledger(shop.database).waiting()[0].id, approved=True)
    slow.release()

    expect(card(desk)).to_be_hidden()
    desk.reload()
    expect(desk.locator("#notice")).to_contain_text("Billing has already approved this call")
    assert shop.deeds() == [("refund_order", "ok", "349.00")]
    desk.get_by_role("button", name="Dismiss").click()
    expect(desk.locator("#notice")).to_be_hidden()


def test_a_call_with_no_answer_stays_in_the_queue_until_the_agent_records_its_outcome(
    shop: Shop, host, customer: PageCustomer, desk: Page
) -> None:
    host.functions["refund_order"] = lambda: 1 / 0
    approve(desk)
    expect(desk.locator(".receipt").last).to_contain_text("No answer")
    expect(desk.get_by_role("button", name="Call to check")).to_be_visible()
    card(desk).get_by_role("button", name="It did not").click()
    expect(desk.get_by_role("button", name="Call to check")).to_be_hidden()
    assert shop.deeds() == [("refund_order", "failed", "349.00")] and "could not" in customer.last_heard()
