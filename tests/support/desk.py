"""The channel's routes on a real Sanic server, over the real conductor, ledger and demo backend, without Rasa."""

import asyncio
import socket
import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import httpx
from sanic import Sanic

from actions import calls
from rasa_precedent.calls.backends import Backends
from rasa_precedent.conversation.chat import Chat as Session
from rasa_precedent.conversation.conductor import Conductor
from rasa_precedent.conversation.moves import Listen, Run
from rasa_precedent.core.dialogue import Turn
from rasa_precedent.engine.assistant import Assistant
from rasa_precedent.store.chats import ChatRecord
from rasa_precedent.store.database import Database
from rasa_precedent.store.keys import Keys
from rasa_precedent.store.ledger import Ledger
from rasa_precedent.web.channel_settings import ChannelSettings
from rasa_precedent.web.host import IncomingMessage, ShownMessage, Transcript
from rasa_precedent.web.links import PREFIX
from rasa_precedent.web.routes import build_blueprint

CANCEL = "please cancel order 48213, it's under ada@example.com"
LARGE_REFUND = "I want a refund for order 46880, my email is ada@example.com"
PERSON = "I want to talk to a human"
SHIPPING = "how long does shipping take?"


class MemoryHost:
    """Keeps conversations in a dict where Rasa has trackers. It is its own `Bot`."""

    def __init__(self, assistant: Assistant, database: Database) -> None:
        assistant.follow(database)
        self.assistant, self.settings, self.database = assistant, assistant.settings, database
        self.conductor = Conductor(assistant, self.settings, database)
        self.loaded = True
        self.functions = {name: getattr(calls, name) for name in ("find_order", "cancel_order", "refund_order")}
        self._sessions: dict[str, Session] = {}
        self._messages: dict[str, list[ShownMessage]] = defaultdict(list)

    def bot(self) -> "MemoryHost | None":
        return self if self.loaded else None

    async def check(self) -> None:
        return

    async def read(self, chat: ChatRecord) -> Transcript:
        return Transcript(list(self._messages[chat.id]), self._session(chat).situation)

    async def hear(self, chat: ChatRecord, message: IncomingMessage) -> None:
        self._add(chat, "customer", Turn("customer", message.text), id=message.id)
        await self._answer(chat, received_at=message.received_at, on_screen=message.on_screen)

    async def say(self, chat: ChatRecord, text: str, name: str) -> None:
        self._add(chat, "agent", Turn("agent", text), name=name)

    async def wake(self, chat: ChatRecord) -> None:
        await self._answer(chat)

    async def _answer(self, chat: ChatRecord, **arrival: Any) -> None:
        session = self._session(chat)
        while True:
            move = self.conductor.next(replace(session.situation, **arrival))
            session.state = move.state
            if isinstance(move, Listen):
                return
            if isinstance(move, Run):
                self._add(chat, "api", (await session.runner.run(move.ticket, session.id)).to_turn())
            else:
                self._add(chat, "bot", Turn("agent", move.text), buttons=[one._asdict() for one in move.buttons])

    def _session(self, chat: ChatRecord) -> Session:
        if chat.id not in self._sessions:
            names = {"seller": chat.seller, "customer": chat.customer, "conversation_id": chat.conversation_id}
            backends = Backends(self.functions)
            self._sessions[chat.id] = Session(self.assistant, self.settings, backends, self.database, **names)
        return self._sessions[chat.id]

    def _add(self, chat: ChatRecord, role: Any, turn: Turn, **details: Any) -> None:
        session = self._session(chat)
        session.dialogue = session.dialogue.followed_by(turn)
        self._messages[chat.id].append(ShownMessage(role, turn, time.time(), **details))


@contextmanager
def serve(host: MemoryHost, **settings: Any) -> Iterator[str]:
    """One worker, on a thread. Gives its address."""
    listener = socket.create_server(("127.0.0.1", 0))
    Sanic.test_mode = True  # Otherwise a process can start only one app.
    app = Sanic(f"desk-{listener.getsockname()[1]}", configure_logging=False)
    app.config.update(ACCESS_LOG=False, MOTD=False)
    app.blueprint(build_blueprint(lambda _: host, ChannelSettings.parse_obj(settings)), url_prefix=PREFIX)
    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()

    async def start() -> Any:
        server = await app.create_server(sock=listener, return_asyncio_server=True)
        await server.startup()
        await server.before_start()
        return server

    async def stop() -> None:
        await server.before_stop()
        await server.close()
        for connection in list(server.connections):
            connection.close()

    server = asyncio.run_coroutine_threadsafe(start(), loop).result()
    try:
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
    finally:
        asyncio.run_coroutine_threadsafe(stop(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()


class Shop:
    """A running channel, and the people who use it."""

    def __init__(self, url: str, database: Database) -> None:
        self.base_url, self.database = url, database
        self.http = httpx.Client(base_url=url + PREFIX, timeout=120, trust_env=False)

    def key(self, role: Any, seller: str = "fernwood", name: str = "") -> str:
        return Keys(self.database).add(seller, role, name)

    def deeds(self) -> list[tuple[str, str, Any]]:
        """The name, status and amount of every call but look-ups."""
        entries = [entry for entry in Ledger(self.database).entries() if entry.rule.deed]
        return [(entry.name, entry.status, entry.args.get("amount")) for entry in entries]

    def customer(self, seller: str = "fernwood") -> "PageCustomer":
        return PageCustomer(self.http, self.key("customer", seller))

    def agent(self, seller: str = "fernwood", name: str = "") -> "Agent":
        """An agent who has the desk open."""
        agent = Agent(self.http, self.key("agent", seller, name))
        agent.queue()
        return agent


class Caller:
    def __init__(self, http: httpx.Client, key: str) -> None:
        self.http, self.key = http, key
        self.headers = {"Authorization": f"Bearer {key}"}

    def get(self, path: str, **query: Any) -> httpx.Response:
        return self.http.get(path, params=query, headers=self.headers)

    def post(self, path: str, **body: Any) -> httpx.Response:
        return self.http.post(path, json=body, headers=self.headers)


class PageCustomer(Caller):
    token: str | None = None

    def say(self, text: str, **body: Any) -> dict[str, Any]:
        view = self.post("/chat", text=text, conversation=self.token, **body).raise_for_status().json()
        self.token = self.headers["Precedent-Conversation"] = view["conversation"]
        return view

    def ask_for_large_refund(self) -> "PageCustomer":
        """One of 349.00, which waits for an agent."""
        self.say(LARGE_REFUND)
        self.say("yes")
        return self

    def last_heard(self) -> str:
        return self.view()["messages"][-1]["text"]

    def view(self) -> dict[str, Any]:
        return self.get("/chat").raise_for_status().json()


class Agent(Caller):
    def queue(self) -> list[dict[str, Any]]:
        return self.get("/desk/queue").raise_for_status().json()["conversations"]

    def waiting(self) -> str:
        """The path of the conversation that was last handed over."""
        return f"/desk/conversations/{[row for row in self.queue() if row['state'] == 'waiting'][-1]['id']}"

    def open(self, path: str) -> dict[str, Any]:
        return self.get(path).raise_for_status().json()

    def do(self, path: str, action: str, **body: Any) -> dict[str, Any]:
        response = self.post(f"{path}/{action}", **body)
        assert response.status_code == 200, response.text
        return response.json()
