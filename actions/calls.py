"""The demo's calls. Each is one typed function; Precedent fills in `seller` and `idempotency_key`."""

import zlib
from decimal import Decimal

from rasa_precedent.calls import call

from .orders import OrderBook, Result

_RESTAURANTS = ("Copper Pot", "Olive Branch", "Blue Door", "Old Mill", "Lantern House", "Salt Cellar", "Corner Table")


@call
def find_order(order_id: str, email: str, seller: str) -> Result:
    return OrderBook().describe(seller, order_id, email)


@call
def cancel_order(order_id: str, email: str, seller: str, idempotency_key: str) -> Result:
    return OrderBook().cancel(seller, order_id, email, key=idempotency_key)


@call
def refund_order(order_id: str, email: str, seller: str, idempotency_key: str, amount: Decimal | None = None) -> Result:
    return OrderBook().refund(seller, order_id, email, amount, key=idempotency_key)


@call
def change_address(order_id: str, email: str, address: str, seller: str, idempotency_key: str) -> Result:
    return OrderBook().readdress(seller, order_id, email, address, key=idempotency_key)


@call
def find_restaurant(cuisine: str, location: str, party_size: str, price: str) -> Result:
    """Every town has the same made-up restaurants, and the same search always finds the same one."""
    search = " ".join((cuisine, location, party_size, price)).lower()
    return {"restaurant": _RESTAURANTS[zlib.crc32(search.encode()) % len(_RESTAURANTS)]}
