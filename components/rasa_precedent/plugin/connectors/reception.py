"""What happens to a message between a channel and Rasa's processor.

Rasa has no hook there, so the running agent's `handle_message` is replaced. That way the stock names in credentials.yml
get all of this, with or without ShopChannel.
"""

import asyncio
import time
import unicodedata
from contextlib import suppress
from contextvars import ContextVar
from functools import partial
from typing import Any
from zlib import crc32

from rasa.core.agent import Agent
from rasa.core.channels.channel import CollectingOutputChannel, InputChannel, UserMessage
from rasa.core.channels.rest import RestInput
from rasa.shared.core.events import BotUttered, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from sanic import HTTPResponse, Request, Sanic
from sanic.exceptions import SanicException

from rasa_precedent.plugin import domain_names as names
from rasa_precedent.plugin import logs, stepping
from rasa_precedent.plugin.connectors import non_messages
from rasa_precedent.plugin.connectors.connector import Connector, NonMessage
from rasa_precedent.plugin.connectors.delivery import Delivery, has_buttons, is_ours, way_back
from rasa_precedent.plugin.connectors.vendors import connector_named, connector_of
from rasa_precedent.plugin.identity import arrived, sealed
from rasa_precedent.plugin.retention import keep_expiring
from rasa_precedent.plugin.serving import Serving, serving
from rasa_precedent.plugin.tracker_reading import customer_messages
from rasa_precedent.store.database import StoreError
from rasa_precedent.store.outbox import Outbox

_RASA_APPS = ("rasa_core_no_api", "rasa_server")
_WEBHOOK: ContextVar[tuple[Request, Connector] | None] = ContextVar("webhook", default=None)
"""The request that this task serves, where it was posted to a channel."""


def attend() -> bool:
    """Joins the Rasa server of this process, and says whether there is one."""
    serves = False
    for name in _RASA_APPS:
        try:
            app = Sanic.get_app(name)
        except SanicException:
            continue
        serves |= hasattr(app.ctx, "input_channels")
        if hasattr(app.ctx, "input_channels") and _before_request not in app.request_middleware:
            logs.keep_warnings_private()
            app.register_middleware(_before_request, "request")
            for channel in app.ctx.input_channels:
                connector_of(channel).start(app)
    return serves


async def _before_request(request: Request) -> HTTPResponse | None:
    app = request.app
    # Each time, since `PUT /model` replaces the agent.
    if (agent := getattr(app.ctx, "agent", None)) and "handle_message" not in vars(agent):
        agent.handle_message = partial(_handle_message, app, agent)
        agent.predict_next_for_sender_id = partial(stepping.predict, agent)
        agent.execute_action = partial(stepping.execute, agent)
    if agent and not hasattr(app.ctx, "precedent_retention"):
        app.ctx.precedent_retention = asyncio.create_task(keep_expiring(app))
    _WEBHOOK.set(None)
    for channel in app.ctx.input_channels:
        if request.method == "POST" and request.path.rstrip("/") == f"/webhooks/{channel.url_prefix()}/webhook":
            connector = connector_of(channel)
            _WEBHOOK.set((request, connector))
            # A body that is not the vendor's is for the connector to refuse.
            with suppress(AttributeError, TypeError, ValueError):
                return connector.mend(request)
    return None


async def _handle_message(app: Sanic, agent: Agent, message: UserMessage) -> Any:
    live = serving(agent)
    if not live or not live.database or message.output_channel.name() == names.CHANNEL:
        return await Agent.handle_message(agent, message)
    turn = _Turn(app, agent, live, Outbox(live.database), message)
    async with agent.lock_store.lock(message.sender_id):
        return await turn.take()


class _Turn:
    """One message, from its arrival until the bot has answered."""

    def __init__(self, app: Sanic, agent: Agent, live: Serving, outbox: Outbox, message: UserMessage) -> None:
        self._agent, self._live, self._outbox, self._message = agent, live, outbox, message
        self._arrived_at = time.time()
        self._output = message.output_channel
        self._non_message: NonMessage | None = None
        self._has_vendors_id = False
        named = connector_named(app, message.input_channel)
        self._connector = named or Connector(InputChannel())
        if webhook := _WEBHOOK.get():
            request, self._connector = webhook
            self._read(request)
            # A REST client names its own `input_channel`, and could have later messages sent to any phone.
            if named and isinstance(self._connector.channel, RestInput):
                message.input_channel = self._connector.channel.name()
        if self._connector.sealed and not live.settings.trust_metadata:
            message.metadata = sealed(message.metadata)
        if not isinstance(self._output, CollectingOutputChannel):
            message.output_channel = Delivery(self._connector, self._output, outbox)

    def _read(self, request: Request) -> None:
        message = self._message
        self._non_message = self._connector.read(message, request)
        if (delivery_id := self._connector.delivery_id(request)) is not None:
            # One delivery can make two messages, as Telegram's /restart does.
            message.message_id = f"{delivery_id}-{crc32(str(message.text).encode(errors='replace')):08x}"
            self._has_vendors_id = True

    async def take(self) -> Any:
        message, thing, numbered = self._message, self._non_message, not has_buttons(self._output)
        with suppress(StoreError):
            await self._send_held()
        if self._has_vendors_id or thing or numbered:
            tracker = await self._agent.processor.get_tracker(message.sender_id)
            heard = {event.message_id for event in tracker.events if isinstance(event, UserUttered)}
            if self._has_vendors_id and message.message_id in heard:
                return None
            if thing and not non_messages.is_for_host(message, thing, tracker, self._agent.domain):
                return await non_messages.answer(self._agent, self._live, message, thing)
            if numbered:
                message.text = chosen_payload(message.text, tracker, self._arrived_at) or message.text
        with arrived(self._arrived_at):
            return await self._agent.processor.handle_message(message)

    async def _send_held(self) -> None:
        message = self._message
        if not (held := self._outbox.held(message.sender_id)):
            return
        tracker = await self._agent.tracker_store.retrieve_full_tracker(message.sender_id)
        if tracker and not self._live.identity_after(tracker, message.metadata):
            return
        if any(one.message.get("buttons") for one in held):
            # The customer had not seen that question, so this message cannot answer it.
            self._arrived_at = 0.0
        now = UserUttered(input_channel=message.input_channel, metadata=message.metadata)
        said = [*customer_messages(tracker.events if tracker else ()), now]
        async with way_back(self._connector, said, self._outbox, self._output) as delivery:
            await delivery.send_held(message.sender_id, held)


def chosen_payload(text: Any, tracker: DialogueStateTracker, typed_at: float) -> str | None:
    """What a number stands for, where the last thing said before it came was a numbered choice."""
    said = (one for one in reversed(tracker.events) if isinstance(one, BotUttered) and one.timestamp <= typed_at)
    last = next((one for one in said if names.NON_MESSAGE not in one.metadata), None)
    buttons = last.data.get("buttons") if last and is_ours(last.metadata) else None
    typed = unicodedata.normalize("NFKC", str(text)).rstrip(" .)!\u3002\ufe0f\u20e3")
    return next((button["payload"] for number, button in enumerate(buttons or (), 1) if typed == str(number)), None)
