"""`precedent handoffs`."""

import click

from rasa_precedent.cli.common import print_records
from rasa_precedent.core.errors import PrecedentError
from rasa_precedent.engine.project import read_settings
from rasa_precedent.store.database import Database
from rasa_precedent.store.handoffs import Handoffs


@click.group(invoke_without_command=True)
@click.option("--json", "as_json", is_flag=True, help="A JSON line for each handoff.")
@click.option("--seller", help="Only this seller's handoffs.")
@click.option("--all", "everything", is_flag=True, help="Those that were released or have expired too.")
@click.pass_context
def command(ctx: click.Context, as_json: bool, seller: str | None, everything: bool) -> None:
    """List the conversations that want an agent or have one, oldest first."""
    if not ctx.invoked_subcommand:
        handoffs = _handoffs().all(seller) if everything else _handoffs().queue(seller)
        print_records([handoff.to_json() for handoff in handoffs], as_json, "No conversation waits for an agent.")


@command.command()
@click.argument("conversation")
def release(conversation: str) -> None:
    """Give a conversation back to the bot. CONVERSATION is its conversation_id in the list, or the handoff's id."""
    handoffs = _handoffs()
    queue = handoffs.queue()
    found = [handoff for handoff in queue if handoff.conversation_id == conversation]
    found += [handoff for handoff in queue if str(handoff.id) == conversation]
    if not found or not handoffs.release(found[0].conversation_id):
        raise PrecedentError(f'"{conversation}" has no open handoff. `precedent handoffs` lists those that do.')
    click.echo(f"Handoff {found[0].id} is released, and the bot answers the next message.", err=True)


def _handoffs() -> Handoffs:
    return Handoffs(Database(read_settings().store_url))
