"""`precedent keys`."""

from dataclasses import asdict
from datetime import datetime, timezone
from typing import get_args

import click

from rasa_precedent.cli.common import print_records
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.engine.project import read_settings
from rasa_precedent.store.database import Database
from rasa_precedent.store.keys import KeyRole, Keys
from rasa_precedent.web.links import ROLE_PAGES, page_link

_LONGEST = 100


@click.group()
def command() -> None:
    """Manage the keys of the chat page and the agent desk. A key decides the seller."""


@command.command()
@click.option("--seller", help="Whose conversations it opens. [default: default_seller in config.yml]")
@click.option(
    "--role",
    type=click.Choice(get_args(KeyRole)),
    required=True,
    help="agent: the desk and /suggest. customer: the chat page; it may be public. monitor: /metrics.",
)
@click.option("--name", default="", help="Whose key it is. Customers see an agent's name.")
def add(seller: str | None, role: KeyRole, name: str) -> None:
    """Print a new key. Only its hash is stored, so it cannot be shown again."""
    settings = read_settings()
    if role == "monitor":
        if seller:
            raise PrecedentError("A monitor's key reads the metrics of the whole server. Leave out --seller.")
        seller = ""
    elif not (seller := ((settings.default_seller or "") if seller is None else seller).strip()):
        raise PrecedentError("Say whose key it is with --seller, or set default_seller in config.yml.")
    if max(len(seller), len(name)) > _LONGEST:
        raise PrecedentError(f"--seller and --name can have {_LONGEST} characters at most.")
    click.echo(Keys(Database(settings.store_url)).add(seller, role, name.strip()))
    if role in ROLE_PAGES:
        link = page_link("", role, "KEY")
        click.echo(f'To use it, open {link} on the server. Its seller is "{seller}".', err=True)


@command.command("list")
@click.option("--seller", help="Only this seller's keys.")
@click.option("--json", "as_json", is_flag=True, help="A JSON line for each key.")
def list_keys(seller: str | None, as_json: bool) -> None:
    """Show which keys there are."""
    rows = [
        {**asdict(key), "created_at": _date(key.created_at), "revoked_at": _date(key.revoked_at)}
        for key in Keys(Database(read_settings().store_url)).all(seller)
    ]
    print_records(rows, as_json, "There are no keys. Make one with `precedent keys add`.")


@command.command()
@click.argument("key")
def revoke(key: str) -> None:
    """Stop a key at once, in running servers too. KEY is its id from `list`, or the key itself."""
    revoked = Keys(Database(read_settings().store_url)).revoke(key.strip())
    click.echo(f"Revoked {revoked.role} key {revoked.id}.", err=True)


def _date(time: float | None) -> str | None:
    return None if time is None else datetime.fromtimestamp(time, timezone.utc).isoformat(timespec="seconds")
