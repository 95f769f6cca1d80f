"""The database behind everything that changes after training."""

import os
import pkgutil
import threading
import weakref
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from importlib import import_module
from pathlib import Path
from typing import Any

from sqlalchemy import Column, Integer, MetaData, Table, create_engine, select
from sqlalchemy.engine import URL, Connection, Engine, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError
from sqlalchemy.pool import StaticPool

from rasa_precedent import store
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.store import migrations
from rasa_precedent.store.sqlite_files import open_file, scour

metadata = MetaData()
"""Each module of this package declares its own tables here."""

schema = Table("precedent_schema", metadata, Column("version", Integer, nullable=False))

_ADVISORY_LOCK = 0x70726563
_MEND = "Check `store` in config.yml, or PRECEDENT_STORE."
_open: "weakref.WeakSet[Database]" = weakref.WeakSet()


class StoreError(PrecedentError):
    """The store cannot be reached, read or written."""


class Database:
    """SQLite or PostgreSQL, by an SQLAlchemy URL. Safe to share between threads and across a fork.

    Nothing is opened or created until it is first used.
    """

    def __init__(self, url: str) -> None:
        self._url = _parse(url)
        self._sqlite = self._url.get_backend_name() == "sqlite"
        self._file = Path(self._url.database) if self._sqlite and self._url.database else None
        self._engine: Engine | None = None
        self._lock = threading.RLock()
        _open.add(self)

    def __str__(self) -> str:
        """Where the store is, without its password or options."""
        return str(self._file or self._url.set(query={}).render_as_string(hide_password=True))

    @property
    def exists(self) -> bool:
        """False for a store on disk that nothing has written to yet. Readers ask, so as not to create it."""
        return self._engine is not None or self._file is None or self._file.exists()

    @property
    def engine(self) -> Engine:
        if self._engine is None:
            with self._lock, self._explained():
                if self._engine is None:
                    engine = self._create_engine()
                    try:
                        self._prepare(engine)
                    except BaseException:
                        engine.dispose()
                        raise
                    self._engine = engine
        return self._engine

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """A connection for queries. It never waits for a writer."""
        with self._explained(), self._turn(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction that no other writer overlaps, in any process, so it can check and then change.

        Do not nest it. An IntegrityError is the caller's to handle; any other fault is a StoreError.
        """
        with self._explained(), self._turn(), self.engine.begin() as connection:
            if self._sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                connection.execute(select(schema).with_for_update())
            yield connection

    def purge(self) -> None:
        """Empties SQLite's write-ahead log, which would go on holding deleted text."""
        if self._file and self.exists:
            with self.read() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def scour(self) -> None:
        """Like `purge`, and leaves no stray copy in the file itself. Writers wait meanwhile."""
        if self._file and self.exists:
            with self._explained():
                scour(self.engine)

    def close(self) -> None:
        """Closes idle connections. Using the store again opens new ones."""
        if self._engine is not None and not self._in_memory:
            self._engine.dispose()

    @property
    def _in_memory(self) -> bool:
        return self._sqlite and self._file is None

    def _turn(self) -> AbstractContextManager[Any]:
        """A store in memory is a single connection, which threads take in turn."""
        return self._lock if self._in_memory else nullcontext()

    def _create_engine(self) -> Engine:
        options: dict[str, Any] = {"future": True, "hide_parameters": True}
        if self._file:
            return open_file(self._url, **options)
        if self._sqlite:
            return create_engine(self._url, poolclass=StaticPool, connect_args={"check_same_thread": False}, **options)
        if self._url.get_driver_name() == "psycopg2" and "connect_timeout" not in self._url.query:
            options["connect_args"] = {"connect_timeout": 10}
        return create_engine(self._url, pool_pre_ping=True, **options)

    def _prepare(self, engine: Engine) -> None:
        """Migrates the store and creates missing tables, one process at a time."""
        for module in pkgutil.iter_modules(store.__path__, f"{store.__name__}."):
            import_module(module.name)
        with engine.begin() as connection:
            if self._sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")
            schema.create(connection, checkfirst=True)
            found, current = connection.scalar(select(schema.c.version)), migrations.current_version()
            if found is None:
                connection.execute(schema.insert().values(version=current))
            elif found > current:
                raise StoreError(
                    f"{self}: the store has format {found}, and this version of Precedent reads up to {current}. "
                    "Upgrade rasa-precedent."
                )
            elif found < current:
                migrations.migrate(connection, found)
                connection.execute(schema.update().values(version=current))
            metadata.create_all(connection)
            migrations.add_missing_columns(connection, metadata)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except IntegrityError:
            raise
        except DBAPIError as error:
            reason = str(error.orig).strip().partition("\n")[0]
            if self._url.password:
                reason = reason.replace(str(self._url.password), "***")
            raise StoreError(f"{self}: the store cannot be used ({reason}). {_MEND}") from None
        except (ArgumentError, ImportError, OSError) as error:
            if self._engine is not None:
                raise
            raise StoreError(f"{self}: the store cannot be opened ({error}). {_MEND}") from None


def _parse(url: str) -> URL:
    try:
        address = make_url(url)
    except (ArgumentError, ValueError):
        raise StoreError(
            f"The store's address is not a URL such as sqlite:///.precedent/store.db or postgresql://host/name. {_MEND}"
        ) from None
    if address.drivername == "postgres":
        return address.set(drivername="postgresql")
    if address.get_backend_name() == "sqlite":
        on_disk = address.database not in (None, "", ":memory:")
        # Resolved now, because the working directory may change before the first use.
        return address.set(database=str(Path(address.database).absolute()) if on_disk else "")
    if address.get_backend_name() != "postgresql":
        raise StoreError(f"The store can be SQLite or PostgreSQL, and not {address.get_backend_name()}. {_MEND}")
    return address


def _before_fork() -> None:
    """A child must not inherit a connection: SQLite's locks and a server's socket both belong to one process."""
    for database in list(_open):
        database.close()


def _after_fork() -> None:
    for database in list(_open):
        database._lock = threading.RLock()
        if database._engine is not None and not database._in_memory:
            database._engine.dispose(close=False)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_before_fork, after_in_child=_after_fork)
