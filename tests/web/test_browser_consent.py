"""On a slow or broken network, the customer's page consents only to what the customer saw and still means."""

import pytest
from playwright.sync_api import Page, expect

from tests.support.desk import CANCEL, Shop
from tests.support.pages import HeldRequests, Open, link, write

CANCELLED = [("cancel_order", "ok", None)]


@pytest.fixture
def chat(shop: Shop, open_page: Open) -> Page:
    page = open_page(link(shop, "customer"), width=390)
    expect(page.get_by_text("How can we help?")).to_be_visible()
    return page


def yes(chat: Page):
    return chat.get_by_role("button", name="Yes, go ahead")


def asked_again(chat: Page) -> None:
    expect(chat.locator(".message.bot")).to_have_count(2)
    expect(yes(chat)).to_be_visible()


def tap_yes_offline(chat: Page) -> None:
    write(chat, CANCEL)
    expect(yes(chat)).to_be_visible()
    chat.context.set_offline(True)
    yes(chat).click()
    expect(chat.get_by_text("Not sent.")).to_be_visible()


def test_a_yes_typed_before_a_slow_confirmation_gets_it_again(shop: Shop, chat: Page) -> None:
    slow = HeldRequests(chat, "/chat", "48213")
    write(chat, CANCEL)
    slow.wait()
    write(chat, "yes")
    slow.release()
    asked_again(chat)
    assert shop.deeds() == []

    write(chat, "yes")
    expect(chat.locator(".message.bot")).to_have_count(3)
    assert shop.deeds() == CANCELLED


def test_an_ok_typed_offline_confirms_nothing(shop: Shop, chat: Page) -> None:
    chat.context.set_offline(True)
    write(chat, CANCEL)
    expect(chat.get_by_text("Not sent.")).to_be_visible()
    write(chat, "ok")
    chat.context.set_offline(False)
    asked_again(chat)
    assert shop.deeds() == []


def test_a_confirmation_that_appears_in_mid_word_has_not_been_read(shop: Shop, chat: Page) -> None:
    slow = HeldRequests(chat, "/chat", "48213")
    write(chat, CANCEL)
    slow.wait()
    chat.keyboard.type("o")
    slow.release()
    expect(yes(chat)).to_be_visible()
    chat.keyboard.type("k\n")
    asked_again(chat)
    assert shop.deeds() == []


def test_a_typed_yes_that_is_resent_unasked_gets_the_confirmation_again(shop: Shop, chat: Page) -> None:
    write(chat, CANCEL)
    expect(yes(chat)).to_be_visible()
    chat.context.set_offline(True)
    write(chat, "yes")
    expect(chat.get_by_text("Not sent.")).to_be_visible()
    chat.context.set_offline(False)
    asked_again(chat)
    assert shop.deeds() == []


def test_the_next_message_takes_the_place_of_an_unsent_yes(shop: Shop, chat: Page) -> None:
    tap_yes_offline(chat)
    chat.context.set_offline(False)
    write(chat, "no wait, don't cancel it")
    expect(chat.locator(".message.bot")).to_have_count(2)
    expect(chat.locator(".message.customer .bubble")).to_have_text([CANCEL, "no wait, don't cancel it"])
    assert shop.deeds() == []


def test_a_yes_that_fails_after_the_next_message_was_written_is_dropped_too(shop: Shop, chat: Page) -> None:
    write(chat, CANCEL)
    slow = HeldRequests(chat, "/chat", '"text":"confirm:')
    yes(chat).click()
    slow.wait()
    write(chat, "no wait, don't cancel it")
    slow.held.pop().abort()
    expect(chat.locator(".message.bot")).to_have_count(2)
    assert shop.deeds() == [] and slow.held == []


def test_an_unsent_yes_outlives_a_reload_and_goes_only_by_a_tap(shop: Shop, chat: Page) -> None:
    tap_yes_offline(chat)
    chat.context.set_offline(False)
    chat.reload()
    expect(chat.locator(".message.bot")).to_have_count(1)
    # Two polls later, every timer that could have sent it has run.
    for _ in range(2):
        chat.wait_for_event("response", lambda response: "revision=" in response.url)
    expect(chat.get_by_text("Not sent.")).to_be_visible()
    assert shop.deeds() == []

    chat.get_by_role("button", name="Send again").click()
    expect(chat.locator(".message.bot")).to_have_count(2)
    assert shop.deeds() == CANCELLED


def test_an_unsent_message_can_be_removed(shop: Shop, chat: Page) -> None:
    tap_yes_offline(chat)
    chat.get_by_role("button", name="Remove").click()
    expect(chat.get_by_text("Not sent.")).to_be_hidden()
    chat.context.set_offline(False)
    chat.get_by_role("button", name="No", exact=True).click()
    expect(chat.locator(".message.bot")).to_have_count(2)
    assert shop.deeds() == []
