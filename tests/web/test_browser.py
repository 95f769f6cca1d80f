"""The pages together, in real Chromium."""

from playwright.sync_api import expect

from rasa_precedent.plugin.servers import Servers
from rasa_precedent.store.feedback import Feedback
from rasa_precedent.store.keys import Keys
from rasa_precedent.store.ledger import Ledger
from rasa_precedent.web.links import PREFIX
from tests.support.desk import Shop
from tests.support.pages import Open, link, write
from tests.support.shop import Shop as Backend

MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>'


def test_a_handoff_an_edited_suggestion_a_refund_and_what_the_bot_learns(
    live_shop: Shop, live_bot: Servers, open_page: Open
) -> None:
    desk = open_page(link(live_shop, "agent"))
    expect(desk.locator("#who")).to_contain_text("Fernwood")
    assert "#" not in desk.url

    chat, question = open_page(link(live_shop, "customer"), width=390), "my throw is pilling, I want to talk to a human"
    write(chat, question)
    expect(chat.locator("#status")).to_have_text("Waiting for a person")
    desk.get_by_role("button", name="throw is pilling").click()
    expect(desk.locator(".bubble").first).to_have_text(question)
    addition = " A fabric comb lifts the pills off."
    answer = desk.locator(".suggestion .words").first.inner_text() + addition
    desk.keyboard.press("1")
    desk.keyboard.type(addition)
    desk.keyboard.press("Enter")
    expect(chat.locator(".message.agent .bubble")).to_have_text(answer)
    chat.reload()
    expect(chat.locator(".message.agent .bubble")).to_have_text(answer)
    assert Feedback(live_shop.database).replies("fernwood")[-1].origin == "edited"

    order = Backend(live_bot.folder).new_order()
    write(chat, f"thanks, and I want a refund for order {order}, my email is ada@example.com")
    for name in ("Find order", "Refund order"):
        card = desk.get_by_role("form", name=name)
        expect(card.get_by_label("Order id")).to_have_value(order)
        card.get_by_role("button", name="Approve").click()
        expect(desk.locator(".receipt").last).to_contain_text(name)
    entries = [entry for entry in Ledger(live_shop.database).entries() if entry.args.get("order_id") == order]
    assert [(entry.name, entry.status) for entry in entries] == [("find_order", "ok"), ("refund_order", "ok")]
    expect(chat.locator(".bubble").last).to_have_text(desk.locator(".bubble").last.inner_text())
    desk.keyboard.press("Alt+f")
    expect(desk.get_by_text("No conversation is open")).to_be_visible()

    # Until the page hears that the agent has left, it asks before leaving the chat.
    expect(chat.locator("#status")).to_have_class("muted bot")
    chat.get_by_role("button", name="Start a new chat").click()
    write(chat, "there is pilling on my throw, can I talk to a human?")
    desk.get_by_role("button", name="pilling on my throw").click()
    expect(desk.locator("#suggestions")).to_contain_text(answer)


def test_a_burst_is_one_message_and_markup_stays_text(shop: Shop, open_page: Open) -> None:
    agent, chat = shop.agent(), open_page(link(shop, "customer"))
    expect(chat.get_by_text("How can we help?")).to_be_visible()
    chat.clock.install()
    chat.clock.pause_at("2100-01-01")
    write(chat, MARKUP, "I want to talk to a human")
    chat.clock.resume()
    expect(chat.locator("#status")).to_have_text("Waiting for a person")
    assert [message["role"] for message in agent.open(agent.waiting())["messages"]] == ["customer", "bot"]

    desk = open_page(link(shop, "agent"))
    desk.get_by_role("button", name="onerror").click()
    expect(desk.locator(".bubble").first).to_have_text(MARKUP)
    desk.get_by_role("textbox", name="Your").fill("return within")
    expect(desk.locator("#suggestions-title")).to_have_text("Matching what you typed")
    write(desk, MARKUP)
    expect(chat.locator(".message.agent .bubble")).to_have_text(MARKUP)
    assert chat.locator("main img, main b").count() + desk.locator("main img, main b").count() == 0


def test_signing_in_reviewing_and_a_revoked_key(shop: Shop, open_page: Open) -> None:
    key, page = shop.key("agent"), open_page(f"{shop.base_url}{PREFIX}/review")
    page.get_by_label("Agent key").fill(key)
    page.keyboard.press("Enter")
    page.get_by_role("searchbox").fill("zebra")
    expect(page.get_by_text("No answer matches")).to_be_visible()
    page.get_by_role("searchbox").fill("standard delivery")
    reply = page.locator(".reply").first
    reply.get_by_role("button", name="Reword").click()
    reply.get_by_role("textbox").fill("Shipping is quick.")
    reply.get_by_role("button", name="Save").click()
    expect(reply).to_contain_text("Shipping is quick.Reworded")

    page.get_by_role("link", name="Figures").click()
    expect(page.get_by_text("Nothing to count yet")).to_be_visible()
    Keys(shop.database).revoke(key)
    page.get_by_role("link", name="Desk").click()
    expect(page.get_by_text("has been revoked").last).to_be_visible()
