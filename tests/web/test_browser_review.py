"""The review page in real Chromium. What it shows is what customers get."""

import pytest
from playwright.sync_api import Locator, Page, expect

from rasa_precedent.store.reviews import Reviews
from rasa_precedent.web.links import PREFIX
from tests.support.desk import PERSON, Shop
from tests.support.pages import HeldRequests, Open

RETURNS = "how long do I have to return something?"


@pytest.fixture
def page(shop: Shop, open_page: Open) -> Page:
    page = open_page(f"{shop.base_url}{PREFIX}/review#key={shop.key('agent')}")
    expect(page.locator(".group")).to_have_count(30)
    return page


def row(page: Page, words: str) -> Locator:
    return page.locator(".group", has=page.locator(".wording", has_text=words)).first


def press(within: Locator | Page, name: str) -> None:
    within.get_by_role("button", name=name, exact=True).click()


def reword(answer: Locator, text: str, button: str = "Reword") -> None:
    press(answer, button)
    answer.page.get_by_label("New wording").fill(text)
    press(answer.page, "Save")
    expect(answer.locator(".wording").first).to_contain_text(text)


def heard(shop: Shop, question: str) -> str:
    return shop.customer().say(question)["replies"][0]["text"]


def test_reword_block_and_undo_step_by_step(shop: Shop, page: Page) -> None:
    usual, returns = heard(shop, RETURNS), row(page, "anything unworn")
    wording = "You have 30 days from the day your order was delivered."
    reword(returns, wording)
    expect(returns.locator(".note")).to_have_count(0)
    assert heard(shop, RETURNS) == wording

    press(returns, "Block")
    expect(returns.locator(".tag")).to_have_text("Blocked")
    assert "needs a person" in heard(shop, RETURNS)
    returns.get_by_role("button", name="Undo").dblclick()
    expect(returns.locator(".tag")).to_have_text("Reworded")
    assert heard(shop, RETURNS) == wording
    press(returns, "Undo")
    expect(returns.locator(".tag")).to_have_count(0)
    assert heard(shop, RETURNS) == usual


def test_a_rewording_that_a_guard_would_stop_says_so_on_save(page: Page) -> None:
    returns = row(page, "anything unworn")
    reword(returns, "Your refund has been issued.")
    expect(returns.locator(".note")).to_contain_text("only after a call")
    expect(page.locator("#toast")).to_contain_text("read the note")


def test_a_double_click_approves_once(shop: Shop, page: Page) -> None:
    coupon = row(page, "FERN10")
    held = HeldRequests(page, "desk/replies", '"approved"')
    coupon.get_by_role("button", name="Approve").dblclick()
    held.wait()
    assert len(held.held) == 1
    held.release()
    expect(coupon.locator(".tag")).to_have_text("Approved")
    # On a fast network the second click comes after the answer.
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    press(row(page, "anything unworn"), "Approve")
    expect(page.locator(".tag.good")).to_have_count(2)
    assert [review.verdict for review in Reviews(shop.database).all()] == ["approved"] * 2


def test_blocking_a_phrase_shows_on_the_longer_answers_that_were_approved(shop: Shop, page: Page) -> None:
    press(row(page, "FERN10"), "Approve")
    expect(row(page, "FERN10").locator(".tag")).to_have_text("Approved")
    press(page, "Block a phrase")
    page.get_by_label("Phrase", exact=True).fill("10% off")
    press(page, "Block this phrase")
    expect(page.locator(".group")).to_have_count(2)
    expect(row(page, "FERN10")).to_contain_text("BlockedBecause this is blocked: 10% off")
    assert "FERN10" not in heard(shop, "any offers?")

    press(page.locator(".group").last, "Undo")
    expect(page.locator(".group")).to_have_count(1)
    expect(row(page, "FERN10").locator(".tag")).to_have_text("Approved")
    assert "FERN10" in heard(shop, "any offers?")


def test_show_more_skips_nothing_after_some_are_approved(shop: Shop, page: Page) -> None:
    total = shop.agent().post("/desk/replies/search", verdict="unreviewed").json()["total"]
    page.get_by_label("Show", exact=True).select_option("unreviewed")
    expect(page.locator("#count")).to_have_text(f"{total} answers")
    for number in range(3):
        press(page.locator(".group").nth(number), "Approve")
        expect(page.locator(".tag.good")).to_have_count(number + 1)
    for shown in range(30, total, 30):
        press(page, "Show more")
        expect(page.locator(".group")).to_have_count(min(shown + 30, total))
    expect(page.locator("#more")).to_be_hidden()
    assert len(set(page.locator(".said .wording").all_inner_texts())) > 30


def test_search_by_meaning_shows_a_question(page: Page) -> None:
    page.get_by_role("searchbox").fill("coupon")
    expect(page.locator("#more")).to_be_hidden()
    expect(row(page, "FERN10").locator(".asked")).not_to_be_empty()


def test_a_gap_becomes_a_written_answer_that_can_be_edited(shop: Shop, page: Page) -> None:
    markup = "do you do <b>alterations</b> on dresses?"
    for question in ("do you do alterations?", "is there an alterations service?", markup):
        customer = shop.customer()
        customer.say(question)
        customer.say(PERSON)
    page.get_by_role("tab", name="Handed-over questions").click()
    gap = page.locator(".gap").first
    gap.get_by_label(markup).uncheck()
    gap.get_by_label("Answer", exact=True).fill("We take up hems for $12.")
    press(gap, "Save answer")
    expect(page.locator("#toast")).to_contain_text("The next customer")
    expect(page.locator(".gap label")).to_have_text([markup])
    assert heard(shop, "do you offer alterations?") == "We take up hems for $12."
    press(gap, "Dismiss")
    expect(page.get_by_text("No open questions")).to_be_visible()

    press(page, "Answer another question")
    page.get_by_label("Question", exact=True).fill("Is your wool mulesing-free?")
    page.get_by_label("Answer", exact=True).fill("Yes, all of it is certified.")
    press(page, "Save answer")
    expect(page.locator(".gap")).to_have_count(0)

    page.get_by_role("tab", name="Answers").click()
    page.get_by_label("Show", exact=True).select_option("written")
    expect(page.locator(".group")).to_have_count(2)
    reword(row(page, "hems for $12"), "We take up hems for $15.", "Edit")
    assert heard(shop, "do you offer alterations?") == "We take up hems for $15."
