"""Using the pages in a browser, and spoiling its network."""

from collections.abc import Callable

from playwright.sync_api import Page, Route

from rasa_precedent.web.links import page_link
from tests.support.desk import Shop

Open = Callable[..., Page]


def link(shop: Shop, role: str, seller: str = "fernwood", name: str = "") -> str:
    return page_link(shop.base_url, role, shop.key(role, seller, name))


def write(page: Page, *texts: str) -> None:
    for text in texts:
        page.get_by_role("textbox", name="Your").fill(text)
        page.keyboard.press("Enter")


def until(page: Page, condition: Callable[[], object]) -> None:
    """Waits in the browser's own way, since its routes are served only meanwhile."""
    for _ in range(1200):
        if condition():
            return
        page.wait_for_timeout(50)
    raise AssertionError("The condition was never met.")


class HeldRequests:
    """Keeps back a page's requests that have `pattern` in their address and `body` in their body."""

    def __init__(self, page: Page, pattern: str, body: str = "") -> None:
        self.page, self.held, self.holding = page, [], True

        def hold(route: Route) -> None:
            if self.holding and body in (route.request.post_data or ""):
                self.held.append(route)
            else:
                route.fallback()

        page.route(lambda url: pattern in url, hold)

    def wait(self) -> None:
        until(self.page, lambda: self.held)

    def release(self) -> None:
        self.holding = False
        while self.held:
            self.held.pop(0).continue_()
