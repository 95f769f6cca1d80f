"""Running a call that the ledger has a ticket for."""

import asyncio
import json
import logging
import time
import traceback
from collections.abc import Callable
from decimal import Decimal
from typing import Any, TypeVar

from pydantic.json import pydantic_encoder

from rasa_precedent.calls.backends import Backends
from rasa_precedent.calls.functions import Failure, Refusal
from rasa_precedent.core.receipt import Receipt, Status
from rasa_precedent.store.database import Database, StoreError
from rasa_precedent.store.entry import Entry
from rasa_precedent.store.ledger import Ledger

logger = logging.getLogger(__name__)

_POLL_SECONDS = 0.05
_STORE_RETRY_SECONDS = 0.5
_CLAIM_SECONDS = 20
LATE_SECONDS = 300
"""How long an answer is still recorded after the call's own time limit."""

T = TypeVar("T")


class Runner:
    """The only code that reaches a backend. Each ticket works once, whoever presents it and however often."""

    def __init__(self, backends: Backends, database: Database) -> None:
        self.backends = backends
        self.ledger = Ledger(database)
        self._attempts: set[asyncio.Task[Entry]] = set()

    async def run(self, ticket: str, conversation_id: str | None = None) -> Receipt:
        """Runs the ticket's call. A used ticket gives that call's receipt, and a strange one a failure."""
        entry = await _patiently(lambda: self.ledger.claim(ticket, conversation_id), _CLAIM_SECONDS)
        if not entry:
            known = await asyncio.to_thread(self.ledger.get, ticket)
            if known and conversation_id in (None, known.conversation_id):
                return (await self._outcome(known)).receipt
            logger.warning("A ticket is not in the ledger at %s. Does Rasa use the same store?", self.ledger.database)
            return Receipt("", status="failed")
        attempt = asyncio.create_task(self._attempt(entry))
        self._attempts.add(attempt)
        attempt.add_done_callback(self._attempts.discard)
        await asyncio.wait([attempt], timeout=entry.rule.timeout)
        if attempt.done():
            return attempt.result().receipt
        reason = f"The backend did not answer within {entry.rule.timeout:g} s."
        try:
            return (await asyncio.to_thread(self.ledger.finish, ticket, "unknown", reason=reason)).receipt
        except StoreError:
            return Receipt(entry.name, entry.args, "unknown")

    async def _outcome(self, entry: Entry) -> Entry:
        """Waits for a call that someone else is running. The ledger settles it by its deadline at the latest."""
        while entry.stage == "running":
            await asyncio.sleep(_POLL_SECONDS)
            entry = await asyncio.to_thread(self.ledger.numbered, entry.id)
        return entry

    async def _attempt(self, entry: Entry) -> Entry:
        try:
            running = self.backends.run(entry.name, entry.args, entry.context, url=entry.rule.url)
            result = await asyncio.wait_for(running, entry.rule.timeout + LATE_SECONDS)
            result = json.loads(json.dumps(result, default=_plain), parse_constant=str)
        except Refusal as refusal:
            return await self._finish(entry, "refused", reason=str(refusal))
        except Failure as failure:
            return await self._finish(entry, "failed", reason=str(failure))
        except Exception as error:
            # The message may hold a customer's details, so it goes to the ledger and only the place to the log.
            place = "".join(traceback.format_tb(error.__traceback__))
            logger.error("Call %s, %s, raised %s:\n%s", entry.id, entry.name, type(error).__name__, place)
            # The backend may have moved money before it broke.
            status: Status = "failed" if entry.rule.mode == "auto" else "unknown"
            return await self._finish(entry, status, reason=f"{type(error).__name__}: {error}")
        return await self._finish(entry, "ok", result=result)

    async def _finish(self, entry: Entry, status: Status, *, result: Any = None, reason: str = "") -> Entry:
        """Outlasts a restart of the store, since this is the only copy of the backend's answer."""
        return await _patiently(
            lambda: self.ledger.finish(entry.ticket, status, result=result, reason=reason), LATE_SECONDS
        )


async def _patiently(write: Callable[[], T], seconds: float) -> T:
    """Waits that long for a store that is down."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            return await asyncio.to_thread(write)
        except StoreError:
            if time.monotonic() > deadline:
                raise
            await asyncio.sleep(_STORE_RETRY_SECONDS)


def _plain(value: Any) -> Any:
    """Decimals keep their digits, so that a reply quotes 59.00 and not 59.0."""
    try:
        return str(value) if isinstance(value, Decimal) else pydantic_encoder(value)
    except TypeError:
        return str(value)
