"""Copied into a bot's actions. How an order's number starts decides how its refund goes wrong."""

import functools
import time
from pathlib import Path

from rasa_precedent.calls.functions import REGISTERED

from . import calls

SLOW, CRASHING, HANGING = "9001", "9002", "9003"
ATTEMPTS = Path(".precedent/attempts.txt")


@functools.wraps(calls.refund_order)
def refund_order(order_id, **arguments):
    with ATTEMPTS.open("a") as attempts:
        attempts.write(f"{order_id}\n")
    if order_id.startswith(CRASHING):
        raise RuntimeError("The payment provider is on fire.")
    time.sleep({SLOW: 2, HANGING: 600}.get(order_id[:4], 0))
    return calls.refund_order(order_id=order_id, **arguments)


REGISTERED["refund_order"] = refund_order
