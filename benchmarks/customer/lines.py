"""The ways in which a simulated customer reaches the bot."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx

from actions import calls
from benchmarks.customer.player import Line, Message
from benchmarks.customer.scoring import Connect
from rasa_precedent.calls.backends import Backends
from rasa_precedent.conversation.chat import Chat
from rasa_precedent.engine.assistant import Assistant
from rasa_precedent.engine.project import read_settings
from rasa_precedent.plugin.servers import Servers, free_port
from rasa_precedent.store.database import Database
from rasa_precedent.store.keys import Keys


def in_process(assistant: Assistant, database: Database) -> Connect:
    backends = Backends({name: getattr(calls, name) for name in assistant.signatures})

    def connect(seller: str) -> Line:
        chat = Chat(assistant, assistant.settings, backends, database, seller=seller)
        return lambda text: [Message(said.text, bool(said.buttons)) for said in chat.say(text)]

    return connect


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
