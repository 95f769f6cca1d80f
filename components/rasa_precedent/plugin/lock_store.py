"""A lock store for several workers. Rasa's own reads a queue and then writes it, so two workers can both get in."""

import asyncio
import logging
import math
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from rasa.core import lock_store
from rasa.core.lock import TicketLock
from rasa.utils.endpoints import EndpointConfig
from redis import RedisError

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.plugin.faults import shown_plainly
from rasa_precedent.store.leases import LEASE_SECONDS

logger = logging.getLogger(__name__)

_POLL_SECONDS = 0.05

# Joins the queue or renews a place in it, and says whether that place is the first. Only Redis's clock counts.
_STAND = """
local queue, deadlines, ticket, lifetime = KEYS[1], KEYS[2], ARGV[1], tonumber(ARGV[2])
local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)
if redis.call('ZADD', deadlines, now + lifetime, ticket) == 1 then redis.call('RPUSH', queue, ticket) end
for _, lapsed in ipairs(redis.call('ZRANGEBYSCORE', deadlines, '-inf', now)) do
    redis.call('LREM', queue, 0, lapsed)
    redis.call('ZREM', deadlines, lapsed)
end
redis.call('PEXPIRE', queue, lifetime)
redis.call('PEXPIRE', deadlines, lifetime)
return redis.call('LINDEX', queue, 0) == ticket
"""


class RedisLockStore(lock_store.RedisLockStore):
    """Lets a conversation's messages in one at a time, in the order of their arrival.

    It takes the settings of Rasa's `type: redis`, and `lifetime`: the seconds for which a dead worker keeps its place,
    and for which a message waits while Redis cannot be reached. A living worker keeps its place however long it takes.
    """

    def __init__(self, endpoint_config: EndpointConfig) -> None:
        settings = dict(endpoint_config.kwargs)
        with shown_plainly():
            self.lifetime = _seconds(settings.pop("lifetime", LEASE_SECONDS))
        super().__init__(host=endpoint_config.url or "localhost", **settings)
        self._script = self.red.register_script(_STAND)

    @asynccontextmanager
    async def lock(self, conversation_id: str, *_: float, **__: float) -> AsyncIterator[TicketLock]:
        """Rasa's arguments for how long to hold and how often to ask do not apply."""
        keys = [f"{self.key_prefix}{part}:{conversation_id}" for part in ("queue", "deadlines")]
        ticket = secrets.token_hex(16)
        renewal = None
        try:
            await self._wait(keys, ticket)
            renewal = asyncio.create_task(self._renew(keys, ticket))
            yield TicketLock(conversation_id)
        finally:
            if renewal:
                renewal.cancel()
            # A place that cannot be given up lapses.
            with suppress(RedisError):
                self.red.pipeline().lrem(keys[0], 0, ticket).zrem(keys[1], ticket).execute()

    async def _wait(self, keys: list[str], ticket: str) -> None:
        reached_at = time.monotonic()
        while True:
            try:
                if self._stand(keys, ticket):
                    return
                reached_at = time.monotonic()
            except RedisError as error:
                if time.monotonic() - reached_at > self.lifetime:
                    logger.error("Redis cannot be used (%s). Check `lock_store` in endpoints.yml.", error)
                    raise lock_store.LockError("The lock store cannot be used.") from error
            await asyncio.sleep(_POLL_SECONDS)

    async def _renew(self, keys: list[str], ticket: str) -> None:
        while True:
            await asyncio.sleep(self.lifetime / 10)
            with suppress(RedisError):
                self._stand(keys, ticket)

    def _stand(self, keys: list[str], ticket: str) -> bool:
        return bool(self._script(keys, [ticket, round(self.lifetime * 1000)]))


def _seconds(value: object) -> float:
    with suppress(ValueError):
        if 1 <= (seconds := float(str(value))) < math.inf:
            return seconds
    raise PrecedentError(f'endpoints.yml: lock_store, lifetime: "{value}" is not a number of seconds. Give 1 or more.')
