"""The database behind everything that changes after training."""

from pathlib import Path

from sqlalchemy import MetaData, create_engine
from sqlalchemy.engine import make_url

metadata = MetaData()
"""Each module of this package declares its own tables here."""


class Database:
    """SQLite by default, or any SQLAlchemy URL."""

    def __init__(self, url: str) -> None:
        address = make_url(url)
        if address.get_backend_name() == "sqlite" and address.database:
            Path(address.database).parent.mkdir(parents=True, exist_ok=True)
        self.engine = create_engine(address, future=True, pool_pre_ping=True)
        metadata.create_all(self.engine)
