"""SQLite files that several threads and processes share."""

import sqlite3
import time
from pathlib import Path
from typing import Any

from sqlalchemy import create_engine, event
from sqlalchemy.engine import URL, Engine
from sqlalchemy.pool import QueuePool

BUSY_SECONDS = 30


def open_file(url: URL, **options: Any) -> Engine:
    """A new file holds customers' details, so other users of the machine may not read it."""
    file = Path(url.database)
    file.parent.mkdir(parents=True, exist_ok=True)
    if not file.exists():
        file.touch(mode=0o600)
    arguments = {"timeout": BUSY_SECONDS, "check_same_thread": False}
    engine = create_engine(url, poolclass=QueuePool, max_overflow=-1, connect_args=arguments, **options)
    event.listen(engine, "connect", _tune)
    return engine


def scour(engine: Engine) -> None:
    """Writes an SQLite file anew. A page that was split, and the write-ahead log, can hold copies of deleted rows."""
    if engine.name == "sqlite":
        with engine.connect() as connection:
            connection.exec_driver_sql("VACUUM")
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")


def _tune(connection: sqlite3.Connection, _: Any) -> None:
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            break
        except sqlite3.OperationalError as error:
            # Changing the journal mode is the one statement that ignores the busy timeout.
            if "locked" not in str(error) or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
    # Forgotten text must not linger in free pages.
    connection.execute("PRAGMA secure_delete=ON")
