"""Rasa's agent, trackers and channels, as the chat page and the desk use them."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import replace
from typing import Any, cast

from rasa.core.agent import Agent
from rasa.core.channels.channel import InputChannel, OutputChannel, UserMessage
from rasa.core.tracker_store import TrackerStore
from rasa.shared.core.events import ActionExecuted, BotUttered, Event, Restarted, SessionStarted, UserUttered
from sanic import Sanic

from rasa_precedent.core.dialogue import Turn
from rasa_precedent.plugin import domain_names as names
from rasa_precedent.plugin import serving
from rasa_precedent.plugin.connectors.connector import Connector
from rasa_precedent.plugin.connectors.delivery import way_back
from rasa_precedent.plugin.connectors.vendors import connector_named
from rasa_precedent.plugin.identity import Identity
from rasa_precedent.plugin.tracker_reading import TrackerReading, customer_messages
from rasa_precedent.plugin.tracker_store import unwrapped
from rasa_precedent.store.chats import ChatRecord
from rasa_precedent.store.outbox import Outbox
from rasa_precedent.web.host import Bot, IncomingMessage, ShownMessage, Transcript


class _Page(OutputChannel):
    """The page reads its messages from the tracker, so there is nothing to send."""

    @classmethod
    def name(cls) -> str:
        return names.CHANNEL

    async def send_response(self, recipient_id: str, message: dict[str, Any]) -> None:
        return


class RasaHost:
    """Looks the agent up at each use, because a new model may replace it at any time."""

    def __init__(self, app: Sanic, on_new_message: Callable[[UserMessage], Awaitable[Any]]) -> None:
        self._app = app
        self._on_new_message = on_new_message

    @property
    def _agent(self) -> Agent:
        return getattr(self._app.ctx, "agent", None)

    @property
    def trackers(self) -> TrackerStore:
        return unwrapped(self._agent.tracker_store)

    def bot(self) -> Bot | None:
        return cast(Bot | None, serving.serving(self._agent))

    async def check(self) -> None:
        await self.trackers.retrieve(names.CHANNEL)
        self._agent.lock_store.get_lock(names.CHANNEL)

    async def read(self, chat: ChatRecord) -> Transcript:
        events = await self._events(chat)
        live = serving.serving(self._agent)
        assert live
        messages, reading, session = _read(events)
        situation = live.situation(chat.conversation_id, reading)
        if situation.dialogue.seller != chat.seller:
            # Nothing has been said yet, or a trusted client has moved this id to another seller.
            messages, situation = [], live.situation(chat.conversation_id, TrackerReading(Identity(chat.seller)))
        if chat.token_digest or not (said := customer_messages(events)):
            return Transcript(messages, situation, session)
        held = {one.message.get("timestamp") for one in self._outbox.held(chat.conversation_id)}
        messages = [replace(one, held=one.role != "customer" and one.time in held) for one in messages]
        channel = said[-1].input_channel
        return Transcript(messages, situation, session, channel and str(channel)[:40], self._connector(said).pushes)

    async def hear(self, chat: ChatRecord, message: IncomingMessage) -> None:
        metadata = Identity(chat.seller, chat.customer, chat.product).metadata()
        # A yes that waited behind another message must not count for a question that was asked meanwhile.
        metadata[names.RECORD].update(received_at=message.received_at, on_screen=message.on_screen)
        await self._on_new_message(
            UserMessage(
                message.text,
                _Page(),
                chat.conversation_id,
                input_channel=names.CHANNEL,
                message_id=message.id,
                metadata=metadata,
            )
        )

    async def say(self, chat: ChatRecord, text: str, name: str) -> None:
        async with await self._output(chat) as output:
            await serving.say_as_agent(self._agent, chat.conversation_id, text, name, output)

    async def wake(self, chat: ChatRecord) -> None:
        async with await self._output(chat) as output:
            await serving.wake(self._agent, chat.conversation_id, output)

    async def _output(self, chat: ChatRecord) -> AbstractAsyncContextManager[OutputChannel]:
        """The way to a customer who has not just written. What cannot be sent is kept for their next turn."""
        if chat.token_digest:
            return nullcontext(_Page())
        # The turn that says where the customer is may not have been saved yet.
        async with self._agent.lock_store.lock(chat.conversation_id):
            said = customer_messages(await self._events(chat))
        return way_back(self._connector(said), said, self._outbox)

    async def _events(self, chat: ChatRecord) -> Iterable[Event]:
        tracker = await self._agent.tracker_store.retrieve_full_tracker(chat.conversation_id)
        return tracker.events if tracker else ()

    def _connector(self, said: Sequence[UserUttered]) -> Connector:
        return connector_named(self._app, said[-1].input_channel if said else None) or Connector(InputChannel())

    @property
    def _outbox(self) -> Outbox:
        bot = self.bot()
        assert bot
        return Outbox(bot.database)


def _read(events: Iterable[Event]) -> tuple[list[ShownMessage], TrackerReading, int]:
    """What was said and done in every session, the last one as the policy reads it, and how many there were."""
    messages: list[ShownMessage] = []
    reading, sessions = TrackerReading(), 0
    for event in events:
        identity, known = reading.identity, len(reading.turns)
        reading.read(event)
        if isinstance(event, UserUttered) and reading.unclaimed:
            messages.append(ShownMessage("customer", reading.unclaimed[0], event.timestamp, id=event.message_id))
        elif isinstance(event, BotUttered):
            messages += _noted(event) + _sent(event)
        elif isinstance(event, Restarted | SessionStarted):
            sessions += 1
        elif isinstance(event, ActionExecuted) and reading.record.get("ignored"):
            messages.pop()
        elif not reading.identity.continues(identity):
            messages = [message for message in messages[-1:] if message.role == "customer"]
        elif len(reading.turns) > known and reading.turns[-1].role == "api":
            messages.append(ShownMessage("api", reading.turns[-1], event.timestamp))
    return messages, reading, sessions


def _noted(event: BotUttered) -> list[ShownMessage]:
    """The edit or attachment that this answers."""
    thing = event.metadata.get(names.NON_MESSAGE)
    if not (thing and thing["shown"]):
        return []
    return [ShownMessage("customer", Turn("customer", f"[{thing['kind']}] {thing['shown']}"), event.timestamp)]


def _sent(event: BotUttered) -> list[ShownMessage]:
    """A host bot's picture is given by its address, since the pages load nothing from other sites."""
    text = "\n".join(str(part) for part in (event.text, event.data.get("image")) if part)
    buttons = [
        {"title": str(button["title"]), "payload": str(button.get("payload") or button["title"])}
        for button in event.data.get("buttons") or event.data.get("quick_replies") or ()
        if button.get("title")
    ]
    name = event.metadata.get(names.AGENT)
    message = ShownMessage("agent" if name else "bot", Turn("agent", text), event.timestamp, name=name, buttons=buttons)
    return [message] if text or buttons else []
