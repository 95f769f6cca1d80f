"""The widget on a shop's own site, which is another origin."""

import threading
from collections.abc import Callable, Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.sync_api import Page, expect

from rasa_precedent.web.links import PREFIX
from tests.support.desk import PERSON, Shop
from tests.support.pages import Open, until

Visit = Callable[[str], Page]


@pytest.fixture
def visit(shop: Shop, open_page: Open, tmp_path: Path) -> Iterator[Visit]:
    """Opens, on a phone, a site that embeds the chat with a key, and whose link leads to another such page."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()

        def visit(key: str) -> Page:
            script = f'<script src="{shop.base_url}{PREFIX}/static/embed.js" data-key="{key}" data-product="lamp">'
            for name in ("index", "next"):
                page = f'<!doctype html><title>Shop</title><a href="next.html">Next</a>{script}</script>'
                (tmp_path / f"{name}.html").write_text(page)
            return open_page(f"http://127.0.0.1:{site.server_port}/", width=390)

        yield visit
        site.shutdown()


def ask_for_person(page: Page) -> None:
    page.get_by_role("button", name="Chat with us").click()
    page.frame_locator("iframe").get_by_role("textbox").fill(PERSON)
    page.frame_locator("iframe").get_by_role("button", name="Send", exact=True).click()


def test_a_reply_is_announced_after_a_page_change_until_it_is_read(shop: Shop, visit: Visit) -> None:
    agent, page = shop.agent(), visit(shop.key("customer"))
    ask_for_person(page)
    chat = page.frame_locator("iframe")
    expect(chat.locator("#status")).to_have_text("Waiting for a person")
    chat.get_by_role("button", name="Close the chat").click()
    page.get_by_role("link").click()
    expect(page.get_by_role("button")).to_have_text("Chat with us")

    assert agent.do(agent.waiting(), "reply", text="Hello!")["product"] == "lamp"
    expect(page.get_by_role("button", name="new reply")).to_be_visible()
    page.reload()
    page.get_by_role("button", name="new reply").click()
    expect(chat.locator(".message.agent .bubble")).to_be_visible()
    chat.get_by_role("button", name="Close the chat").click()
    expect(page.get_by_role("button")).to_have_text("Chat with us")


def test_a_message_that_a_page_change_cut_off_goes_with_the_widget_closed(shop: Shop, visit: Visit) -> None:
    agent, page = shop.agent(), visit(shop.key("customer"))
    expect(page.get_by_role("button")).to_have_text("Chat with us")
    page.context.set_offline(True)
    ask_for_person(page)
    expect(page.frame_locator("iframe").get_by_text("Not sent.")).to_be_visible()
    site = page.url
    page.goto("about:blank")
    page.context.set_offline(False)
    page.goto(site)
    until(page, lambda: [row["reason"] for row in agent.queue()] == ["person"])
    expect(page.locator("iframe")).to_be_hidden()


def test_a_shopper_with_no_chat_loads_no_frame_and_reads_the_sellers_language(shop: Shop, visit: Visit) -> None:
    page = visit(shop.key("customer", "qingzhu"))
    expect(page.get_by_role("button")).to_have_text("联系客服")
    page.get_by_role("link").click()
    expect(page.get_by_role("button")).to_have_text("联系客服")
    expect(page.locator("iframe")).to_have_count(0)


def is_a_closable_note(page: Page) -> None:
    page.get_by_role("button", name="Chat with us").click()
    expect(page.get_by_role("status")).to_contain_text("not available right now")
    expect(page.locator("iframe")).to_be_hidden()
    page.get_by_role("button", name="Close the chat").click()
    expect(page.get_by_role("status")).to_be_hidden()


@pytest.mark.parametrize("key", ["customer_wrong", ""])
def test_a_wrong_key_is_a_note_that_can_be_closed(visit: Visit, key: str) -> None:
    is_a_closable_note(visit(key))


def test_a_server_that_is_down_is_a_note_until_it_is_back(shop: Shop, visit: Visit) -> None:
    page = visit(shop.key("customer"))
    expect(page.get_by_role("button")).to_have_text("Chat with us")
    page.get_by_role("link").click()
    page.wait_for_load_state()
    page.route(f"{shop.base_url}/**", lambda route: route.abort("connectionrefused"))
    is_a_closable_note(page)

    page.unroute_all()
    page.get_by_role("button", name="Chat with us").click()
    expect(page.frame_locator("iframe").get_by_text("How can we help?")).to_be_visible()
