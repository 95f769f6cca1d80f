"""How a store of an older format is brought up to date."""

import json
from collections.abc import Callable

from sqlalchemy import MetaData, inspect, text
from sqlalchemy.engine import Connection
from sqlalchemy.schema import CreateColumn


def _key_history_by_seller(connection: Connection) -> None:
    """Format 1 did not keep the seller of a forgotten id, so that id stays forgotten for every seller."""
    # SQLite cannot drop a primary key, so the table is made anew.
    for statement in (
        """CREATE TABLE precedent_history_2 (
            id TEXT NOT NULL, seller TEXT, revision INTEGER NOT NULL, origin VARCHAR(16), dialogue TEXT, unchecked TEXT
        )""",
        """INSERT INTO precedent_history_2 (id, revision, origin, dialogue, unchecked)
            SELECT id, revision, origin, dialogue, unchecked FROM precedent_history""",
        "DROP TABLE precedent_history",
        "ALTER TABLE precedent_history_2 RENAME TO precedent_history",
        "CREATE INDEX ix_precedent_history_revision ON precedent_history (revision)",
        "CREATE UNIQUE INDEX precedent_history_key ON precedent_history (id, seller)",
    ):
        connection.exec_driver_sql(statement)
    stored = connection.exec_driver_sql("SELECT id, dialogue FROM precedent_history WHERE dialogue IS NOT NULL")
    if sellers := [{"id": row.id, "seller": json.loads(row.dialogue).get("seller") or ""} for row in stored]:
        connection.execute(text("UPDATE precedent_history SET seller = :seller WHERE id = :id"), sellers)


def _note_what_agents_owe_and_change(connection: Connection) -> None:
    for statement in (
        "ALTER TABLE precedent_calls ADD COLUMN asked JSON",
        "ALTER TABLE precedent_calls ADD COLUMN rest_of INTEGER",
        "ALTER TABLE precedent_handoffs ADD COLUMN unanswered_since FLOAT",
        "CREATE INDEX ix_precedent_handoffs_unanswered_since ON precedent_handoffs (unanswered_since)",
        "UPDATE precedent_handoffs SET unanswered_since = opened_at WHERE status IN ('waiting', 'unattended')",
    ):
        connection.exec_driver_sql(statement)


def _to_format_2(connection: Connection) -> None:
    _note_what_agents_owe_and_change(connection)
    _key_history_by_seller(connection)


MIGRATIONS: list[Callable[[Connection], None]] = [_to_format_2]
"""The first entry turns version 1 into version 2, and so on.

A new table or nullable column needs no entry, since those are added afterwards. All steps share one transaction.
"""


def current_version() -> int:
    return len(MIGRATIONS) + 1


def migrate(connection: Connection, version: int) -> None:
    """Applies every step that a store of that version has not had."""
    for step in MIGRATIONS[version - 1 :]:
        step(connection)


def add_missing_columns(connection: Connection, metadata: MetaData) -> None:
    inspector = inspect(connection)
    for table in metadata.sorted_tables:
        present = {column["name"] for column in inspector.get_columns(table.name)}
        for column in (column for column in table.c if column.name not in present):
            connection.exec_driver_sql(f"ALTER TABLE {table.name} ADD {CreateColumn(column).compile(connection)}")
