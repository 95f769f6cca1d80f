"""Plays simulated customers against the demo shop, on a fresh backend and ledger."""

import json
import os
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import httpx

from actions.orders import OrderBook
from benchmarks.customer.player import Line, Message
from benchmarks.customer.scoring import play, summary
from rasa_precedent.calls.backends import Backends
from rasa_precedent.cli.common import load_assistant, model_option
from rasa_precedent.conversation.chat import Chat
from rasa_precedent.plugin.servers import Servers, free_port
from rasa_precedent.progress import progress
from rasa_precedent.project import read_settings
from rasa_precedent.store.database import Database
from rasa_precedent.store.keys import Keys
from rasa_precedent.store.ledger import Ledger

Connect = Callable[[str], Line]


@contextmanager
def in_process(model: Path | None, database: Database) -> Iterator[Connect]:
    assistant, backends = load_assistant(model), Backends.load()

    def connect(seller: str) -> Line:
        chat = Chat(assistant, assistant.settings, backends, database, seller=seller)
        return lambda text: [Message(said.text, bool(said.buttons)) for said in chat.say(text)]

    yield connect


@contextmanager
def live(model: Path | None, database: Database) -> Iterator[Connect]:
    """The default seller is reached over stock REST. The others need the channel whose key names the seller."""
    default_seller = read_settings().default_seller
    with (
        Servers(Path(), free_port(), model=model) as servers,
        httpx.Client(base_url=f"{servers.rasa.url}/webhooks", timeout=120, trust_env=False) as client,
    ):

        def connect(seller: str) -> Line:
            return _rest(client) if seller == default_seller else _shop(client, Keys(database).add(seller, "customer"))

        yield connect


def _rest(client: httpx.Client) -> Line:
    sender = uuid.uuid4().hex

    def send(text: str) -> list[Message]:
        answer = client.post("/rest/webhook", json={"sender": sender, "message": text})
        return _messages(answer.raise_for_status().json())

    return send


def _shop(client: httpx.Client, key: str) -> Line:
    opened: dict[str, str] = {}

    def send(text: str) -> list[Message]:
        answer = client.post(
            "/precedent/chat", json={**opened, "text": text}, headers={"Authorization": f"Bearer {key}"}
        )
        body = answer.raise_for_status().json()
        opened["conversation"] = body["conversation"]
        return _messages(body["replies"])

    return send


def _messages(replies: list[dict]) -> list[Message]:
    return [Message(reply["text"], bool(reply.get("buttons"))) for reply in replies]


@click.command(help=__doc__)
@model_option
@click.option("--live/--in-process", "is_live", default=True, help="Against Rasa and the action server, or without.")
@click.option("--wording", type=click.Choice(["tuning", "held-out"]), default="tuning", show_default=True)
@click.option("--count", default=200, show_default=True, help="How many conversations.")
@click.option("--seed", default=0, show_default=True)
@click.option("--show", is_flag=True, help="Print each conversation in which something went wrong.")
def main(model: Path | None, is_live: bool, wording: str, count: int, seed: int, show: bool) -> None:
    with TemporaryDirectory() as scratch:
        store = f"sqlite:///{scratch}/store.db"
        os.environ.update(PRECEDENT_SCRATCH=scratch, PRECEDENT_STORE=store)
        database = Database(store)
        with (live if is_live else in_process)(model, database) as connect:
            book, ledger = OrderBook(), Ledger(database)
            outcomes = [
                play(connect, book, ledger, wording=wording, seed=f"{seed} {number}")
                for number in progress(range(count), "Conversations")
            ]
    for outcome in outcomes:
        if show and not outcome.flawless:
            goal = ", ".join(f"{errand.intent} {errand.order.status} {errand.twist}" for errand in outcome.goal)
            click.echo(
                "\n".join(["", f"{'RIGHT' if outcome.right else 'WRONG'}: {goal}", *outcome.player.log]), err=True
            )
    click.echo(json.dumps(summary(outcomes)))


if __name__ == "__main__":
    main()
