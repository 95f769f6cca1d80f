"""The demo shop's backend and ledger, seen from outside its servers."""

import itertools
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from actions.orders import Order, OrderBook
from actions.shops import Sample
from rasa_precedent.store.database import Database
from rasa_precedent.store.ledger import Ledger
from tests.support.bots import Customer

SELLER, EMAIL = "fernwood", "ada@example.com"
WORKING, SLOW, CRASHING, HANGING = "9000", "9001", "9002", "9003"
"""How an order's number starts, for `faults.py`."""

_numbers = itertools.count(10)


class Shop:
    def __init__(self, bot: Path) -> None:
        self.bot = bot
        self.book = OrderBook(bot / ".precedent/shop.db")
        self.ledger = Ledger(Database(f"sqlite:///{bot}/.precedent/store.db"))

    def new_order(
        self, kind: str = WORKING, status: str = "delivered", days_ago: int = 2, email: str = EMAIL, item: str = ""
    ) -> str:
        """An order for $59.00, unless it is for another item."""
        order_id = f"{kind}{next(_numbers)}"
        self.book.add(Sample(SELLER, order_id, email, item or self.order("48213").item, status, days_ago))
        return order_id

    def order(self, order_id: str, email: str = EMAIL) -> Order:
        return self.book.get(SELLER, order_id, email)

    def statuses(self, order_id: str, call: str = "refund_order") -> list[str]:
        entries = self.ledger.entries()
        return [entry.status for entry in entries if entry.name == call and entry.args["order_id"] == order_id]

    def attempts(self, order_id: str) -> int:
        """How often the backend was asked for this refund, whatever it then made of it."""
        log = self.bot / ".precedent/attempts.txt"
        return log.read_text().split().count(order_id) if log.exists() else 0


def ask_for_refund(customer: Customer, order_id: str) -> list[dict]:
    """Returns the buttons of the confirmation."""
    *_, question = customer.send(f"I would like a refund for order {order_id}, my email is {EMAIL}")
    assert question["text"] == f"Please confirm: shall I refund $59.00 for order {order_id} ({EMAIL})?"
    return question["buttons"]


def age(bot: Path, conversation_id: str) -> None:
    """Moves a conversation back by a day, so that its session has expired."""
    with closing(sqlite3.connect(bot / ".precedent/conversations.db")) as trackers, trackers:
        trackers.execute(
            "UPDATE events SET timestamp = timestamp - 86400, data = json_set(data, '$.timestamp', timestamp - 86400)"
            " WHERE sender_id = ?",
            [conversation_id],
        )


def wait_until(condition: Callable[[], object], seconds: float = 60) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
