"""A small order system in SQLite."""

import json
import os
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import astuple, dataclass
from datetime import date, timedelta
from decimal import Decimal
from pathlib import Path

from rasa_precedent.calls import Refusal

from .shops import REFUSALS, SAMPLES, SHOPS, Sample, Shop

Result = dict[str, str]

_SCHEMA = (
    """CREATE TABLE orders (
        seller TEXT, order_id TEXT COLLATE NOCASE, email TEXT COLLATE NOCASE, item TEXT, status TEXT, since TEXT,
        paid INTEGER, refunded INTEGER CHECK (refunded <= paid), address TEXT, PRIMARY KEY (seller, order_id))""",
    "CREATE TABLE changes (seller TEXT, key TEXT, order_id TEXT, result TEXT, PRIMARY KEY (seller, key))",
)
_SAVE = "INSERT OR REPLACE INTO orders VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"


@dataclass
class Order:
    """Money is in cents. `since` is the day on which it reached its status."""

    seller: str
    order_id: str
    email: str
    item: str
    status: str
    since: str
    paid: int
    refunded: int = 0
    address: str = ""

    @property
    def shop(self) -> Shop:
        return SHOPS[self.seller]


class OrderBook:
    """Every seller's orders. A new file starts with the sample orders. Only throw-away books are not `durable`."""

    def __init__(self, path: Path | None = None, today: date | None = None, *, durable: bool = True) -> None:
        self.durable = durable
        self.path = path or Path(os.environ.get("PRECEDENT_SCRATCH") or ".precedent") / "shop.db"
        self.today = today or date.today()

    def add(self, sample: Sample) -> None:
        with self._transaction() as database:
            database.execute(_SAVE, self._row(sample))

    def get(self, seller: str, order_id: str, email: str) -> Order:
        with self._transaction() as database:
            return _find(database, seller, order_id, email)

    def describe(self, seller: str, order_id: str, email: str) -> Result:
        order = self.get(seller, order_id, email)
        shop = order.shop
        result = {"status": order.status, "refundable": _money(order.paid - order.refunded)}
        if order.status == "paid":
            result["ships_by"] = (self.today + timedelta(shop.dispatch_days)).isoformat()
        elif order.status == "shipped":
            result["carrier"] = shop.carrier
            result["tracking"] = f"{shop.tracking_prefix}{zlib.crc32(order.order_id.encode()):010}"
        else:
            result[f"{order.status}_on"] = order.since
        if order.refunded:
            result["refunded"] = _money(order.refunded)
        return result

    def cancel(self, seller: str, order_id: str, email: str, *, key: str) -> Result:
        def change(order: Order) -> Result:
            if order.status != "paid":
                raise _refusal(seller, order.status)
            return self._pay_back(order, order.paid - order.refunded, closed_as="cancelled")

        return self._once(seller, order_id, email, key, change)

    def refund(self, seller: str, order_id: str, email: str, amount: Decimal | None = None, *, key: str) -> Result:
        """Without an amount, all that is left. An order that is refunded in full before it ships is never sent."""

        def change(order: Order) -> Result:
            if order.status in ("cancelled", "refunded"):
                raise _refusal(seller, order.status)
            if order.status == "shipped":
                raise _refusal(seller, "in_transit")
            days = order.shop.return_days
            if order.status == "delivered" and (self.today - date.fromisoformat(order.since)).days > days:
                raise _refusal(seller, "too_late", days=days)
            left = order.paid - order.refunded
            cents = Decimal(left) if amount is None else amount * 100
            if not cents.is_finite() or cents <= 0 or cents != cents.to_integral_value():
                raise _refusal(seller, "bad_amount")
            if cents > left:
                raise _refusal(seller, "too_much")
            return self._pay_back(order, int(cents), closed_as="refunded")

        return self._once(seller, order_id, email, key, change)

    def readdress(self, seller: str, order_id: str, email: str, address: str, *, key: str) -> Result:
        def change(order: Order) -> Result:
            if order.status != "paid":
                raise _refusal(seller, order.status)
            if "@" in address or not (any(map(str.isdigit, address)) and any(map(str.isalpha, address))):
                raise _refusal(seller, "bad_address")
            order.address = address.strip()
            return {"address": order.address}

        return self._once(seller, order_id, email, key, change)

    def _pay_back(self, order: Order, cents: int, *, closed_as: str) -> Result:
        order.refunded += cents
        if order.refunded == order.paid:
            order.status, order.since = closed_as, self.today.isoformat()
        return {"refund": _money(cents)}

    def _once(self, seller: str, order_id: str, email: str, key: str, change: Callable[[Order], Result]) -> Result:
        """Applies a change, or repeats its result where the idempotency key has been seen."""
        with self._transaction() as database:
            order = _find(database, seller, order_id, email)
            seen = database.execute("SELECT result FROM changes WHERE seller = ? AND key = ?", (seller, key)).fetchone()
            if seen:
                return json.loads(seen[0])
            result = change(order)
            database.execute(_SAVE, astuple(order))
            database.execute(
                "INSERT INTO changes VALUES (?, ?, ?, ?)", (seller, key, order.order_id, json.dumps(result))
            )
            return result

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(self.path, timeout=15)) as database, database:
            database.execute(f"PRAGMA synchronous = {'FULL' if self.durable else 'OFF'}")
            # The write lock is taken before reading, so that two refunds cannot both see the money as unpaid.
            database.execute("BEGIN IMMEDIATE")
            if not database.execute("SELECT 1 FROM sqlite_master").fetchone():
                for statement in _SCHEMA:
                    database.execute(statement)
                database.executemany(_SAVE, map(self._row, SAMPLES))
            yield database

    def _row(self, sample: Sample) -> tuple[object, ...]:
        seller, order_id, email, item, status, days_ago = sample
        paid = SHOPS[seller].prices[item]
        refunded = paid if status in ("cancelled", "refunded") else 0
        since = (self.today - timedelta(days_ago)).isoformat()
        return astuple(Order(seller, order_id, email, item, status, since, paid, refunded))


def _find(database: sqlite3.Connection, seller: str, order_id: str, email: str) -> Order:
    row = database.execute(
        "SELECT * FROM orders WHERE seller = ? AND order_id = ? AND email = ?",
        (seller, order_id.strip().removeprefix("#"), email.strip()),
    ).fetchone()
    if row is None:
        # The same words for another person's order as for none, so that order numbers cannot be probed.
        raise _refusal(seller, "not_found")
    return Order(*row)


def _refusal(seller: str, reason: str, **values: object) -> Refusal:
    language = SHOPS[seller].language if seller in SHOPS else "en"
    return Refusal(REFUSALS[language][reason].format(**values))


def _money(cents: int) -> str:
    return f"{Decimal(cents) / 100:.2f}"
