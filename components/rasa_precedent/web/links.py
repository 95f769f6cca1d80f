"""Links to the pages that work as soon as they are opened."""

from rasa_precedent.store.database import Database
from rasa_precedent.store.keys import KeyRole, Keys

PREFIX = "/webhooks/precedent"
ROLE_PAGES: dict[KeyRole, tuple[str, str]] = {"customer": ("Customer's chat", "/"), "agent": ("Agent desk", "/desk")}


def page_link(base_url: str, role: KeyRole, secret: str) -> str:
    """The key goes in the fragment, which browsers send to no server and so to no log."""
    return f"{base_url.rstrip('/')}{PREFIX}{ROLE_PAGES[role][1]}#key={secret}"


def ready_links(database: Database, base_url: str, seller: str) -> dict[str, str]:
    """The chat page and the desk by their labels, each with a new key for that seller."""
    keys = Keys(database)
    return {label: page_link(base_url, role, keys.add(seller, role)) for role, (label, _) in ROLE_PAGES.items()}
