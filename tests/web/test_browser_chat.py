"""The customer's page keeps what was typed and the conversation, and speaks the seller's language."""

import re
import time

from playwright.sync_api import Page, expect

from rasa_precedent.lang import get_language, languages
from rasa_precedent.store.chats import Chats
from rasa_precedent.web.links import page_link
from tests.support.desk import LARGE_REFUND, PERSON, SHIPPING, Shop
from tests.support.pages import HeldRequests, Open, link, until, write


def welcomed(page: Page) -> Page:
    expect(page.locator("#welcome")).to_be_visible()
    return page


def answered_once(page: Page) -> None:
    expect(page.locator(".message.bot").first).to_contain_text("days")
    expect(page.locator(".message.customer .bubble")).to_have_text([SHIPPING])
    expect(page.locator("#unsent")).to_be_hidden()


def test_text_in_the_box_outlives_a_reload_and_a_closed_tab(shop: Shop, open_page: Open) -> None:
    address = link(shop, "customer")
    chat = welcomed(open_page(address))
    chat.get_by_role("textbox").fill(SHIPPING)
    chat.reload()
    expect(chat.get_by_role("textbox")).to_have_value(SHIPPING)
    chat.close()
    chat = welcomed(open_page(address, beside=chat))
    chat.get_by_role("textbox").press("Enter")
    answered_once(chat)
    chat.reload()
    expect(chat.get_by_role("textbox")).to_have_value("")


def test_a_message_goes_by_itself_when_the_network_returns(shop: Shop, open_page: Open) -> None:
    chat = welcomed(open_page(link(shop, "customer")))
    chat.context.set_offline(True)
    write(chat, SHIPPING)
    expect(chat.get_by_text("Not sent.")).to_be_visible()
    chat.context.set_offline(False)
    answered_once(chat)


def test_an_unsent_message_outlives_a_closed_tab(shop: Shop, open_page: Open) -> None:
    address = link(shop, "customer")
    chat = welcomed(open_page(address))
    chat.context.set_offline(True)
    write(chat, SHIPPING)
    expect(chat.get_by_text("Not sent.")).to_be_visible()
    chat.close()
    chat.context.set_offline(False)
    answered_once(open_page(address, beside=chat))


def test_a_message_leaves_with_a_customer_who_follows_a_link_at_once(shop: Shop, open_page: Open) -> None:
    agent, chat = shop.agent(), welcomed(open_page(link(shop, "customer")))
    chat.clock.install()
    chat.clock.pause_at("2100-01-01")
    write(chat, PERSON)
    until(chat, lambda: chat.evaluate("Object.keys(localStorage).some((name) => name.startsWith('precedent-chat'))"))
    chat.goto("about:blank")
    until(chat, lambda: [row["reason"] for row in agent.queue()] == ["person"])


def test_a_hanging_connection_is_said_and_can_be_tried_again(shop: Shop, open_page: Open) -> None:
    chat = welcomed(open_page(link(shop, "customer")))
    hanging = HeldRequests(chat, "/chat", "shipping")
    write(chat, SHIPPING)
    expect(chat.get_by_text("taking longer than usual")).to_be_visible(timeout=20_000)
    hanging.holding = False
    chat.get_by_role("button", name="Send again").click()
    answered_once(chat)


def test_two_tabs_share_one_conversation(shop: Shop, open_page: Open) -> None:
    address = link(shop, "customer")
    first = welcomed(open_page(address))
    second = welcomed(open_page(address, beside=first))
    write(first, SHIPPING)
    answered_once(first)
    write(second, "thanks")
    for tab in (first, second):
        expect(tab.locator(".message.customer:not(.pending) .bubble")).to_have_text([SHIPPING, "thanks"])
    assert Chats(shop.database).automated("fernwood", 0)[1] == 1

    second.get_by_role("button", name="Start a new chat").click()
    welcomed(first)


def test_a_new_chat_is_asked_about_while_a_refund_or_an_agent_is_awaited(shop: Shop, open_page: Open) -> None:
    shop.agent()
    chat = welcomed(open_page(link(shop, "customer"), width=390))
    write(chat, LARGE_REFUND)
    chat.get_by_role("button", name="Yes, go ahead").click()
    expect(chat.locator(".message.bot")).to_have_count(2)
    chat.get_by_role("button", name="Start a new chat").click()
    expect(chat.get_by_role("dialog")).to_contain_text("Your request is still open")
    chat.keyboard.press("Enter")
    expect(chat.locator(".message.bot")).to_have_count(2)

    chat.get_by_role("button", name="Start a new chat").click()
    chat.get_by_role("button", name="Leave it").click()
    write(welcomed(chat), PERSON)
    expect(chat.locator("#status")).to_have_text("Waiting for a person")
    chat.get_by_role("button", name="Start a new chat").click()
    expect(chat.get_by_role("dialog")).to_contain_text("you will not see their reply")


def test_an_expired_signed_in_chat_says_so_and_goes_on_as_a_guests(shop: Shop, open_page: Open) -> None:
    token = shop.agent().post("/conversations", customer="ada@example.com").json()["conversation"]
    chat = welcomed(open_page(f"{link(shop, 'customer')}&conversation={token}"))
    chat.get_by_role("textbox").fill(SHIPPING)
    Chats(shop.database).expire(time.time() + 1)
    chat.reload()
    expect(chat.get_by_text("This chat has expired")).to_be_visible()
    expect(chat.get_by_text("Connecting")).to_be_hidden()
    chat.get_by_role("button", name="Go on as a guest").click()
    welcomed(chat).get_by_role("textbox").press("Enter")
    answered_once(chat)


def test_a_wrong_key_tells_a_shopper_only_that_the_chat_is_unavailable(shop: Shop, open_page: Open) -> None:
    chat = open_page(page_link(shop.base_url, "customer", "customer_wrong"))
    expect(chat.get_by_text("not available right now")).to_be_visible()
    assert "key" not in chat.locator("body").inner_text() and "precedent keys" not in chat.content()


def test_a_chinese_shops_labels_and_errors_are_chinese(shop: Shop, open_page: Open) -> None:
    chat = welcomed(open_page(link(shop, "customer", "qingzhu"), width=390))
    expect(chat.locator("html")).to_have_attribute("lang", "zh")
    labels = chat.locator("main [aria-label]").evaluate_all("(all) => all.map((one) => one.ariaLabel + one.title)")
    first_screen = [chat.title(), chat.locator("#text").get_attribute("placeholder"), chat.inner_text("body"), *labels]
    chat.context.set_offline(True)
    chat.get_by_role("textbox").fill("多久发货？")
    chat.keyboard.press("Enter")
    expect(chat.get_by_text("未发送")).to_be_visible()
    assert set(re.findall("[A-Za-z]+", " ".join([*first_screen, chat.inner_text("body")]))) == {"Q", "Qingzhu"}


def test_every_language_that_has_the_pages_words_has_them_all() -> None:
    english = set(get_language("en").data("page"))
    assert [one.code for one in languages() if set(one.data("page")) not in (english, set())] == []


LINKS = {
    "See fernwood.example/returns.": [("fernwood.example/returns", "https://fernwood.example/returns")],
    "详见qingzhu.example/size。": [("qingzhu.example/size", "https://qingzhu.example/size")],
    "[shop](https://a.example/b?c=1&d=(2)), www.a.example!": [
        ("https://a.example/b?c=1&d=(2)", "https://a.example/b?c=1&d=(2)"),
        ("www.a.example", "https://www.a.example"),
    ],
    "Write to help@fernwood.example.": [("help@fernwood.example", "mailto:help@fernwood.example")],
    "javascript:alert(1) javascript://a.example/%0aalert(1) data:text/html,hi": [],
    "https://fernwood.example@other.example/ bücher.example/a and/or $4.95/kg": [],
}


def test_links_in_replies_can_be_clicked_and_lead_only_where_they_say(shop: Shop, open_page: Open) -> None:
    agent, chat = shop.agent(), welcomed(open_page(link(shop, "customer")))
    write(chat, f"{PERSON} about https://mine.example/a")
    expect(chat.locator("#status")).to_have_text("Waiting for a person")
    path = agent.waiting()
    for text in LINKS:
        agent.do(path, "reply", text=text)
    expect(chat.locator(".message.agent .bubble")).to_have_text(list(LINKS))
    links = chat.locator("main a").evaluate_all(
        "(all) => all.map((a) => [a.textContent, a.getAttribute('href'), a.target, a.rel])"
    )
    assert links == [[*one, "_blank", "noopener noreferrer"] for wanted in LINKS.values() for one in wanted]
