"""Locks that hold across workers. Rasa's Redis lock reads and then writes, so two workers can both get it."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from sqlalchemy import Column, Float, String, Table, select

from rasa_precedent.store.database import Database, StoreError, metadata

LEASE_SECONDS = 30.0
"""How long a lock outlives a worker that was killed while holding it."""
_POLL_SECONDS = 0.05

leases = Table(
    "precedent_leases",
    metadata,
    Column("name", String(255), primary_key=True),
    Column("holder", String(32), nullable=False),
    Column("expires_at", Float(53), nullable=False),
)


@asynccontextmanager
async def lease(database: Database, name: str) -> AsyncIterator[None]:
    """Waits until nobody else has that name, and keeps it for as long as the block takes."""
    holder = secrets.token_hex(16)
    while not _claim(database, name, holder):
        await asyncio.sleep(_POLL_SECONDS)
    renewal = asyncio.create_task(_renew(database, name, holder))
    try:
        yield
    finally:
        renewal.cancel()
        # A lease that cannot be given back runs out.
        with suppress(StoreError), database.write() as connection:
            connection.execute(leases.delete().where(leases.c.name == name, leases.c.holder == holder))


async def _renew(database: Database, name: str, holder: str) -> None:
    while True:
        await asyncio.sleep(LEASE_SECONDS / 3)
        with suppress(StoreError):
            _claim(database, name, holder)


def _claim(database: Database, name: str, holder: str) -> bool:
    now, named = time.time(), leases.c.name == name
    with database.write() as connection:
        if connection.scalar(select(leases.c.holder).where(named, leases.c.expires_at > now)) not in (None, holder):
            return False
        connection.execute(leases.delete().where(named))
        connection.execute(leases.insert().values(name=name, holder=holder, expires_at=now + LEASE_SECONDS))
        return True
