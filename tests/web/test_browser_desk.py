"""An agent at the keyboard."""

import pytest
from playwright.sync_api import Page, expect

from tests.support.desk import PERSON, PageCustomer, Shop
from tests.support.pages import HeldRequests, Open, link, until, write


def waiting(shop: Shop, about: str) -> PageCustomer:
    customer = shop.customer()
    customer.say(f"{PERSON} about my {about}")
    return customer


def is_open(desk: Page, about: str) -> None:
    expect(desk.locator(".bubble").first).to_contain_text(about)


def replies(customer: PageCustomer) -> list[str]:
    return [message["text"] for message in customer.view()["messages"] if message["role"] == "agent"]


@pytest.fixture
def customer(shop: Shop) -> PageCustomer:
    shop.agent()
    return waiting(shop, "lamp")


@pytest.fixture
def desk(shop: Shop, customer: PageCustomer, open_page: Open) -> Page:
    page = open_page(link(shop, "agent"))
    page.get_by_role("button", name="my lamp").click()
    is_open(page, "lamp")
    return page


def answer(desk: Page, text: str = "Let me look.") -> None:
    write(desk, text)
    expect(desk.locator(".message.agent:not(.pending) .bubble")).to_have_text(text)
    expect(desk.get_by_role("heading", name="Yours")).to_be_visible()


def test_after_a_reply_j_goes_to_those_who_wait_and_then_down_the_list(shop: Shop, desk: Page) -> None:
    waiting(shop, "rug"), waiting(shop, "vase")
    answer(desk)
    desk.keyboard.press("Escape")
    for key, about in [("j", "rug"), ("j", "vase"), ("j", "lamp"), ("k", "vase")]:
        desk.keyboard.press(key)
        is_open(desk, about)


def test_after_giving_back_keys_are_shortcuts(shop: Shop, customer: PageCustomer, desk: Page) -> None:
    waiting(shop, "rug")
    answer(desk)
    desk.keyboard.press("Alt+g")
    desk.keyboard.type("j\n")
    is_open(desk, "rug")
    until(desk, lambda: customer.view()["status"] == "bot")
    assert replies(customer) == ["Let me look."]


def test_replies_written_while_one_is_sending_follow_it_in_order(customer: PageCustomer, desk: Page) -> None:
    slow = HeldRequests(desk, "/reply")
    write(desk, "One.", "Two.", "Three.")
    expect(desk.locator(".pending .bubble")).to_have_text(["One.", "Two.", "Three."])
    slow.release()
    expect(desk.locator(".pending")).to_have_count(0)
    assert replies(customer) == ["One.", "Two.", "Three."]


def test_replies_that_fail_come_back_to_the_box(customer: PageCustomer, desk: Page) -> None:
    slow = HeldRequests(desk, "/reply")
    write(desk, "One.", "Two.")
    desk.keyboard.type("Thr")
    slow.wait()
    slow.held.pop().abort()
    expect(desk.get_by_role("textbox", name="Your")).to_have_value("One.\nTwo.\nThr")
    expect(desk.locator("#notice")).to_contain_text("cannot be reached")
    assert replies(customer) == []


def test_a_draft_outlives_a_visit_to_review_and_not_signing_out(shop: Shop, desk: Page) -> None:
    desk.get_by_role("textbox", name="Your").fill("I am sorry about")
    desk.get_by_role("link", name="Review").click()
    desk.get_by_role("link", name="Desk").click()
    is_open(desk, "lamp")
    expect(desk.get_by_role("textbox", name="Your")).to_have_value("I am sorry about")

    desk.keyboard.press("Alt+t")
    expect(desk.get_by_role("heading", name="Yours")).to_be_visible()
    with desk.expect_event("load"):
        desk.get_by_role("button", name="Sign out").click()
    expect(desk.get_by_label("Agent key")).to_be_visible()
    assert "sorry" not in desk.evaluate("JSON.stringify(sessionStorage)")
    assert [row["state"] for row in shop.agent().queue()] == ["waiting"]


def test_finishing_needs_the_last_message_seen_and_answered_or_waved_off(customer: PageCustomer, desk: Page) -> None:
    answer(desk)
    polls = HeldRequests(desk, "revision=")
    polls.wait()
    customer.say("also I was charged twice")
    desk.keyboard.press("Alt+f")
    expect(desk.locator("#notice")).to_contain_text("just written again")
    polls.release()

    expect(desk.get_by_role("button", name="Unanswered")).to_be_visible()
    expect(desk.locator(".bubble").last).to_have_text("also I was charged twice")
    desk.keyboard.press("Alt+f")
    expect(desk.get_by_role("dialog")).to_contain_text("also I was charged twice")
    desk.keyboard.press("Enter")
    assert customer.view()["status"] == "agent"
    desk.keyboard.press("Alt+f")
    desk.get_by_role("button", name="It needs no answer").click()
    expect(desk.get_by_text("All quiet")).to_be_visible()
