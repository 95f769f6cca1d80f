"""How a store of an older format is brought up to date."""

from collections.abc import Callable

from sqlalchemy.engine import Connection

MIGRATIONS: list[Callable[[Connection], None]] = []
"""The first entry turns version 1 into version 2, and so on.

A new table needs no entry, since missing tables are created afterwards. All steps share one transaction.
"""


def current_version() -> int:
    return len(MIGRATIONS) + 1


def migrate(connection: Connection, version: int) -> None:
    """Applies every step that a store of that version has not had."""
    for step in MIGRATIONS[version - 1 :]:
        step(connection)
