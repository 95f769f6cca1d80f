"""`precedent calls`."""

import asyncio
import getpass
from typing import Any, Literal, get_args

import click

from rasa_precedent.calls.agent_calls import AgentCalls
from rasa_precedent.calls.backends import Backends
from rasa_precedent.calls.runner import Runner
from rasa_precedent.cli.common import print_records
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.core.receipt import Status
from rasa_precedent.engine.project import read_settings
from rasa_precedent.store.database import Database
from rasa_precedent.store.entry import Entry
from rasa_precedent.store.ledger import Ledger

_agent_option = click.option("--agent", default=getpass.getuser, help="Who decides. [default: your login name]")
_set_option = click.option("--set", "changes", multiple=True, metavar="NAME=VALUE", help="Correct an argument first.")


@click.group(invoke_without_command=True)
@click.option("--json", "as_json", is_flag=True, help="A JSON line for each call.")
@click.option("--seller", help="Only this seller's calls.")
@click.option("--conversation", help="Only this conversation's calls.")
@click.option("--status", type=click.Choice(get_args(Status)), help="Only calls with this status.")
@click.pass_context
def command(
    ctx: click.Context, as_json: bool, seller: str | None, conversation: str | None, status: str | None
) -> None:
    """Show the ledger, oldest call first, and settle calls that wait for an agent."""
    if ctx.invoked_subcommand:
        return
    entries = _ledger().entries(seller=seller, conversation_id=conversation, status=status)
    print_records([entry.to_json() if as_json else _row(entry) for entry in entries], as_json, "There are no calls.")


@command.command()
@click.argument("id", type=int)
@_set_option
@_agent_option
def approve(id: int, changes: tuple[str, ...], agent: str) -> None:
    """Approve a waiting call and run it, with the backends in this folder's actions/. The customer is told."""
    ledger, corrections = _ledger(), _corrections(changes)
    backends = _backends(ledger.awaiting(id))
    _run(AgentCalls(ledger, read_settings().rule).approve(id, agent, corrections), backends, ledger)


@command.command("pay-rest")
@click.argument("id", type=int)
@_set_option
@_agent_option
def pay_rest(id: int, changes: tuple[str, ...], agent: str) -> None:
    """After a payment that was too low, pay what is left, or a part of it, as a new call. The customer is told."""
    ledger, corrections = _ledger(), _corrections(changes)
    backends = _backends(ledger.numbered(id))
    _run(AgentCalls(ledger, read_settings().rule).pay_rest(id, agent, corrections), backends, ledger)


@command.command()
@click.argument("id", type=int)
@click.option("--reason", default="", help="What the customer is told.")
@_agent_option
def reject(id: int, reason: str, agent: str) -> None:
    """Reject a waiting call. The customer is told."""
    entry = _ledger().reject(id, agent, reason)
    click.echo(f"Call {id}, {entry.name}, was rejected.", err=True)


@command.command()
@click.argument("id", type=int)
@click.argument("outcome", type=click.Choice(["ok", "failed"]))
@_agent_option
def settle(id: int, outcome: Literal["ok", "failed"], agent: str) -> None:
    """Record what became of an unknown call, once you have looked it up in your backend by its idempotency key.

    Until then the same call on the same order is held back. After `failed`, the customer can ask for it again.
    """
    entry = _ledger().settle(id, outcome, agent)
    click.echo(f"Call {id}, {entry.name}, is now {outcome}.", err=True)


def _corrections(changes: tuple[str, ...]) -> dict[str, str]:
    if wrong := [change for change in changes if "=" not in change]:
        raise PrecedentError(f'--set {wrong[0]} has no "=". Write it as NAME=VALUE, such as --set amount=20.00.')
    return dict(change.split("=", 1) for change in changes)


def _backends(entry: Entry) -> Backends:
    backends = Backends({}) if entry.rule.url else Backends.load()
    if not entry.rule.url and entry.name not in backends.functions:
        raise PrecedentError(f"actions/ has no function for {entry.name}, so nothing has changed. Add one with @call.")
    return backends


def _run(entry: Entry, backends: Backends, ledger: Ledger) -> None:
    asyncio.run(Runner(backends, ledger.database).run(entry.ticket))
    entry = ledger.numbered(entry.id)
    if entry.status != "ok":
        raise PrecedentError(f"Call {entry.id} was approved, but its status is {entry.status}. {entry.reason}".strip())
    click.echo(f"Call {entry.id}, {entry.name}, was approved and has succeeded.", err=True)


def _row(entry: Entry) -> dict[str, Any]:
    note = "waits for an agent" if entry.stage == "waiting" else entry.cause.replace("_", " ")
    asked = [f"{name} was {value}" for name, value in (entry.asked or {}).items()]
    rest_of = f"rest of call {entry.rest_of}" if entry.rest_of else ""
    return {
        "id": entry.id,
        "time": entry.to_json()["created_at"],
        "seller": entry.seller,
        "name": entry.name,
        "args": " ".join(f"{name}={value}" for name, value in entry.args.items()),
        "status": entry.status,
        "note": ": ".join(filter(None, [rest_of, *asked, note, entry.reason])),
    }


def _ledger() -> Ledger:
    return Ledger(Database(read_settings().store_url))
