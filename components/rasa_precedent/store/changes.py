"""A counter that rises with every change to the history or the reviews, so that servers can follow cheaply."""

from sqlalchemy import Column, Integer, Table, select
from sqlalchemy.engine import Connection

from rasa_precedent.store.database import Database, metadata

changes = Table("precedent_changes", metadata, Column("revision", Integer, nullable=False))

_LATEST = f"SELECT revision FROM {changes.name}"


def next_revision(connection: Connection) -> int:
    """The number of the change that this write transaction makes."""
    last = connection.scalar(select(changes.c.revision))
    if last is None:
        connection.execute(changes.insert().values(revision=1))
        return 1
    connection.execute(changes.update().values(revision=last + 1))
    return int(last) + 1


def latest_revision(database: Database) -> int:
    """Zero until the first change. It does not create the store."""
    if not database.exists:
        return 0
    with database.read() as connection:
        return connection.exec_driver_sql(_LATEST).scalar() or 0
