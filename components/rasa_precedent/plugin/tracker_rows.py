"""The table of Rasa's SQL tracker stores, read without loading Rasa. Rasa itself never deletes from it."""

import json
import os
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from sqlalchemy import Column, Float, MetaData, Table, Text, create_engine, func, inspect, select
from sqlalchemy.engine import URL, Connection, Engine, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.core.yaml_files import read_yaml
from rasa_precedent.engine.project import with_variables
from rasa_precedent.plugin.domain_names import IDENTITY_SLOT
from rasa_precedent.store.data_subject import DataSubject
from rasa_precedent.store.sqlite_files import open_file, scour

DEFAULT_TRACKER_STORE = {"type": "rasa_precedent.SQLTrackerStore", "db": ".precedent/conversations.db"}
"""What `precedent run` uses where endpoints.yml names none."""

_SAID = ("text", "data", "value", "metadata")
"""The fields of an event that can hold what somebody wrote, or what a call returned."""
_BATCH = 500

_events = Table("events", MetaData(), Column("sender_id", Text), Column("timestamp", Float), Column("data", Text))


class TrackerRows:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def __str__(self) -> str:
        url = self._engine.url
        return url.database if url.get_backend_name() == "sqlite" else repr(url.set(query={}))

    def conversations_of(self, subject: DataSubject, known: Collection[str]) -> dict[str, str | None]:
        """Those that have one of the customer's values, or are among the `known`, each with the seller it names."""
        found, sellers, seen = set(), {}, set()
        with self._connection() as connection:
            rows = connection.execution_options(stream_results=True).execute(select(_events))
            for sender, _, data in rows:
                event = json.loads(data or "{}")
                identity = (event.get("value") if event.get("name") == IDENTITY_SLOT else None) or {}
                if identity.get("seller"):
                    sellers[sender] = identity["seller"]
                if sender not in found and (
                    (sender not in seen and (sender in known or subject.has_id(sender)))
                    or subject.has_id(identity.get("customer"))
                    or subject.is_in(*map(event.get, _SAID))
                ):
                    found.add(sender)
                seen.add(sender)
        return {sender: sellers.get(sender) for sender in found}

    def quiet(self, since: float) -> set[str]:
        query = select(_events.c.sender_id).group_by(_events.c.sender_id).having(func.max(_events.c.timestamp) < since)
        with self._connection() as connection:
            return set(connection.scalars(query))

    def delete(self, conversations: Collection[str]) -> None:
        names = sorted(conversations)
        for start in range(0, len(names), _BATCH):
            with self._connection() as connection:
                connection.execute(_events.delete().where(_events.c.sender_id.in_(names[start : start + _BATCH])))

    def scour(self) -> None:
        scour(self._engine)

    def has_table(self) -> bool:
        with self._connection() as connection:
            return inspect(connection).has_table(_events.name, self._schema)

    @property
    def _schema(self) -> str | None:
        return os.environ.get("POSTGRESQL_SCHEMA") if self._engine.name == "postgresql" else None

    @contextmanager
    def _connection(self) -> Iterator[Connection]:
        try:
            with self._engine.execution_options(schema_translate_map={None: self._schema}).begin() as connection:
                yield connection
        except DBAPIError as error:
            reason = str(error.orig).strip().partition("\n")[0]
            raise PrecedentError(
                f"{self}: the tracker store cannot be used ({reason}). Check `tracker_store` in endpoints.yml."
            ) from None


def tracker_settings(endpoints: Path) -> dict[str, Any]:
    content = read_yaml(endpoints) if endpoints.exists() else {}
    block = content.get("tracker_store") or DEFAULT_TRACKER_STORE if isinstance(content, dict) else None
    if not isinstance(block, dict):
        raise PrecedentError(f"{endpoints}: `tracker_store` must be a mapping of settings, such as `type: SQL`.")
    return with_variables(block, endpoints)


def is_sql(settings: Mapping[str, Any]) -> bool:
    kind = str(settings.get("type"))
    return kind.lower() == "sql" or kind.endswith("SQLTrackerStore")


def open_rows(settings: Mapping[str, Any]) -> TrackerRows | None:
    """None where Rasa has kept nothing there yet."""
    try:
        url = _url(settings)
        if url.get_backend_name() != "sqlite":
            rows = TrackerRows(create_engine(url, hide_parameters=True))
        elif url.database and Path(url.database).is_file():
            rows = TrackerRows(open_file(url, hide_parameters=True))
        else:
            return None
    except (ArgumentError, ImportError, ValueError):
        raise PrecedentError("endpoints.yml: `tracker_store` names no database that can be opened.") from None
    return rows if rows.has_table() else None


def _url(settings: Mapping[str, Any]) -> URL:
    """As Rasa's `SQLTrackerStore.get_db_url` reads them."""
    host = str(settings.get("url") or "")
    if "://" in host:
        return make_url(host)
    place = urlsplit(f"//{host}")
    password = settings.get("password")
    return URL.create(
        settings.get("dialect", "sqlite"),
        settings.get("username"),
        None if password is None else str(password),
        place.hostname,
        place.port or settings.get("port"),
        settings.get("db", "rasa.db"),
        settings.get("query") or {},
    )
