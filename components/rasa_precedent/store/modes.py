"""A seller's mode as it was last set at the desk. It takes the place of the one in `config.yml`."""

from collections.abc import Callable

from sqlalchemy import Column, String, Table, bindparam, select

from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.core.seller_mode import SELLER_MODES
from rasa_precedent.store.database import Database, metadata

modes = Table(
    "precedent_modes",
    metadata,
    Column("seller", String(255), primary_key=True),
    Column("mode", String(16), nullable=False),
)

_MODE = select(modes.c.mode).where(modes.c.seller == bindparam("seller"))


class Modes:
    def __init__(self, database: Database, configured: Callable[[str], str]) -> None:
        """`configured` gives a seller's mode in `config.yml`."""
        self.database = database
        self.configured = configured

    def get(self, seller: str) -> str:
        if self.database.exists:
            with self.database.read() as connection:
                if mode := connection.scalar(_MODE, {"seller": seller}):
                    return mode
        return self.configured(seller)

    def set(self, seller: str, mode: str) -> None:
        """Choosing the mode of `config.yml` follows that file again."""
        if mode not in SELLER_MODES:
            raise PrecedentError(f'"{mode}" is not a mode. The modes are: {", ".join(SELLER_MODES)}.')
        with self.database.write() as connection:
            connection.execute(modes.delete().where(modes.c.seller == seller))
            if mode != self.configured(seller):
                connection.execute(modes.insert().values(seller=seller, mode=mode))
