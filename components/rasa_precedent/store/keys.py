"""The keys of the chat page, the desk and the metrics. Only their hashes are kept."""

import hashlib
import secrets
import time
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import Column, Float, Integer, String, Table, Text, select

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.store.database import Database, metadata
from rasa_precedent.store.handoffs import presence

KeyRole = Literal["agent", "customer", "monitor"]

keys = Table(
    "precedent_keys",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("digest", String(64), nullable=False, unique=True),
    Column("seller", Text, nullable=False),
    Column("role", String(16), nullable=False),
    Column("name", Text, nullable=False),
    Column("created_at", Float(53), nullable=False),
    Column("revoked_at", Float(53)),
)
_PUBLIC = [column for column in keys.c if column.name != "digest"]


def digest(secret: str) -> str:
    """A plain hash is enough, because every secret here is 256 random bits and not a password."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


@dataclass(frozen=True)
class Key:
    """What a key allows. A monitor's key reads the metrics of the whole server, and has no seller."""

    id: int
    seller: str
    role: KeyRole
    name: str
    created_at: float
    revoked_at: float | None

    @property
    def mark(self) -> str:
        """What stands between an agent's name and their seat, wherever the store names an agent with this key."""
        return f" #{self.id}."


class Keys:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, seller: str, role: KeyRole, name: str = "") -> str:
        """Returns the new key, which cannot be read again."""
        secret = f"{role}_{secrets.token_urlsafe(32)}"
        with self._database.write() as connection:
            connection.execute(
                keys.insert().values(digest=digest(secret), seller=seller, role=role, name=name, created_at=time.time())
            )
        return secret

    def find(self, secret: str) -> Key | None:
        """None for a key that is unknown or revoked."""
        query = select(*_PUBLIC).where(keys.c.digest == digest(secret), keys.c.revoked_at.is_(None))
        with self._database.read() as connection:
            row = connection.execute(query).first()
        return Key(**row._mapping) if row else None

    def all(self, seller: str | None = None) -> list[Key]:
        if not self._database.exists:
            return []
        query = select(*_PUBLIC).order_by(keys.c.id)
        if seller is not None:
            query = query.where(keys.c.seller == seller)
        with self._database.read() as connection:
            return [Key(**row._mapping) for row in connection.execute(query)]

    def revoke(self, id_or_secret: str) -> Key:
        """Takes effect with the key's next request, on every worker. Its agents' conversations are free at once."""
        is_id = id_or_secret.isdecimal() and len(id_or_secret) < 10
        named = keys.c.id == int(id_or_secret) if is_id else keys.c.digest == digest(id_or_secret)
        with self._database.write() as connection:
            connection.execute(keys.update().where(named, keys.c.revoked_at.is_(None)).values(revoked_at=time.time()))
            row = connection.execute(select(*_PUBLIC).where(named)).first()
            if row is None:
                raise PrecedentError("There is no such key. Give the key itself, or its id from `precedent keys list`.")
            key = Key(**row._mapping)
            connection.execute(presence.delete().where(presence.c.agent.contains(key.mark)))
        return key
