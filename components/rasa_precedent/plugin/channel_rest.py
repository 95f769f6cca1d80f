"""What ShopChannel does for the stock REST channel, through middleware on the server that they share."""

import json
import time
from contextlib import suppress
from contextvars import ContextVar

from sanic import Request
from sanic.response import BaseHTTPResponse

from rasa_precedent.store.database import Database, StoreError
from rasa_precedent.store.outbox import Outbox

_PATH = "/webhooks/rest/webhook"

ARRIVED: ContextVar[float | None] = ContextVar("arrived", default=None)
"""When the REST message that this task handles reached the server, before it waited for the conversation's lock."""


async def note_arrival(request: Request) -> None:
    ARRIVED.set(time.time() if _is_message(request) else None)


def deliver_held(request: Request, response: BaseHTTPResponse, database: Database) -> None:
    """Stock REST cannot be written to, so what an agent has said goes before the next answer."""
    if _is_message(request) and response.status == 200 and response.body:
        with suppress(StoreError):
            if held := Outbox(database).take(str(request.json.get("sender"))):
                response.body = json.dumps(held + json.loads(response.body)).encode()


def _is_message(request: Request) -> bool:
    return request.method == "POST" and request.path.rstrip("/") == _PATH
