"""Rasa's agent, trackers and channels, as the chat page and the desk use them."""

from collections.abc import Awaitable, Callable, Iterable
from typing import Any, cast

from rasa.core.agent import Agent
from rasa.core.channels.channel import CollectingOutputChannel, OutputChannel, UserMessage
from rasa.shared.core.events import ActionExecuted, BotUttered, Event, Restarted, SessionStarted, UserUttered
from sanic import Sanic

from rasa_precedent.core.dialogue import Turn
from rasa_precedent.plugin import domain_names as names
from rasa_precedent.plugin import serving
from rasa_precedent.plugin.identity import Identity
from rasa_precedent.plugin.tracker_reading import TrackerReading
from rasa_precedent.store.chats import ChatRecord
from rasa_precedent.store.outbox import Outbox
from rasa_precedent.web.host import Bot, IncomingMessage, ShownMessage, Transcript

NAME = "precedent"


class _Page(OutputChannel):
    """The page reads its messages from the tracker, so there is nothing to send."""

    @classmethod
    def name(cls) -> str:
        return NAME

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

    def bot(self) -> Bot | None:
        return cast(Bot | None, serving.serving(self._agent))

    async def check(self) -> None:
        # Rasa's wrapper would hide a store that is down behind one in memory.
        trackers = getattr(self._agent.tracker_store, "_tracker_store", self._agent.tracker_store)
        await trackers.retrieve(NAME)
        self._agent.lock_store.get_lock(NAME)

    async def read(self, chat: ChatRecord) -> Transcript:
        tracker = await self._agent.tracker_store.retrieve_full_tracker(chat.conversation_id)
        live = serving.serving(self._agent)
        assert live
        messages, reading, session = _read(tracker.events if tracker else ())
        situation = live.situation(chat.conversation_id, reading)
        if situation.dialogue.seller != chat.seller:
            # Nothing has been said yet, or a trusted client has moved this id to another seller.
            messages, situation = [], live.situation(chat.conversation_id, TrackerReading(Identity(chat.seller)))
        channel = tracker.get_latest_input_channel() if tracker and not chat.token_digest else None
        return Transcript(messages, situation, session, channel and str(channel)[:40])

    async def hear(self, chat: ChatRecord, message: IncomingMessage) -> None:
        metadata = Identity(chat.seller, chat.customer, chat.product).metadata()
        # A yes that waited behind another message must not count for a question that was asked meanwhile.
        metadata[names.RECORD].update(received_at=message.received_at, on_screen=message.on_screen)
        await self._on_new_message(
            UserMessage(
                message.text,
                _Page(),
                chat.conversation_id,
                input_channel=NAME,
                message_id=message.id,
                metadata=metadata,
            )
        )

    async def say(self, chat: ChatRecord, text: str, name: str) -> None:
        await serving.say_as_agent(self._agent, chat.conversation_id, text, name)
        output = await self._output(chat)
        await output.send_response(chat.conversation_id, {"text": text})
        self._hold(chat, output)

    async def wake(self, chat: ChatRecord) -> None:
        output = await self._output(chat)
        await serving.wake(self._agent, chat.conversation_id, output)
        self._hold(chat, output)

    async def _output(self, chat: ChatRecord) -> OutputChannel:
        """The way to a customer who has not just written: their channel's own, or else one that only collects."""
        if chat.token_digest:
            return _Page()
        used = (await self.read(chat)).channel
        channels = (channel for channel in self._app.ctx.input_channels if channel.name() == used)
        return next((channel.get_output_channel() for channel in channels), None) or CollectingOutputChannel()

    def _hold(self, chat: ChatRecord, output: OutputChannel) -> None:
        if isinstance(output, CollectingOutputChannel) and (bot := self.bot()):
            Outbox(bot.database).hold(chat.conversation_id, output.messages)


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
            messages += _sent(event)
        elif isinstance(event, Restarted | SessionStarted):
            sessions += 1
        elif isinstance(event, ActionExecuted) and reading.record.get("ignored"):
            messages.pop()
        elif not reading.identity.continues(identity):
            messages = [message for message in messages[-1:] if message.role == "customer"]
        elif len(reading.turns) > known and reading.turns[-1].role == "api":
            messages.append(ShownMessage("api", reading.turns[-1], event.timestamp))
    return messages, reading, sessions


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
