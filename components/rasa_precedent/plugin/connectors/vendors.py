"""The habits of Rasa's own connectors, and the limits of the vendors behind them."""

import html
import inspect
import json
import re
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, contextmanager, nullcontext
from contextvars import ContextVar
from typing import Any

from rasa.core.channels import facebook
from rasa.core.channels.channel import InputChannel, OutputChannel, UserMessage
from rasa.core.channels.facebook import FacebookInput, MessengerBot
from rasa.core.channels.slack import SlackInput
from rasa.core.channels.socketio import SocketIOInput, SocketIOOutput
from rasa.core.channels.telegram import TelegramInput, TelegramOutput
from rasa.core.channels.twilio import TwilioInput, TwilioOutput
from rasa.core.channels.twilio_voice import TwilioVoiceInput
from sanic import HTTPResponse, Request, Sanic
from socketio.asyncio_pubsub_manager import AsyncPubSubManager

from rasa_precedent.plugin.connectors.connector import Connector, NonMessage, Undelivered

_SLACK_LINK = re.compile(r"<(?:mailto:|tel:|(?=https?://))([^<>|]+)(?:\|([^<>]+))?>")
_SLACK_ESCAPE = re.compile("&(?:amp|lt|gt);")
_TELEGRAM_MEDIA = ("photo", "video", "video_note", "voice", "audio", "sticker", "document", "contact", "location")
_MESSENGER_EVENT: ContextVar[Mapping[str, Any]] = ContextVar("messenger_event")
"""The one of a webhook's events that this task is handling."""


class Slack(Connector):
    characters, characters_beside_buttons, title_characters = 4000, 3000, 75
    sealed = True

    def read(self, message: UserMessage, request: Request) -> None:
        """Slack turns an e-mail address into `<mailto:ada@example.com|ada@example.com>`, which Rasa leaves so."""
        plain = _SLACK_LINK.sub(lambda link: link[2] or link[1], message.text)
        message.text = _SLACK_ESCAPE.sub(lambda entity: html.unescape(entity[0]), plain)

    def delivery_id(self, request: Request) -> Any:
        """A mention in the shared channel comes twice, as a message and as a mention."""
        return request.json["event"].get("ts") if request.content_type == "application/json" else None

    def escape(self, text: str) -> str:
        """Otherwise `<!channel>` in a reply would call everyone."""
        return html.escape(text, quote=False)

    @asynccontextmanager
    async def output(self, said: Sequence[Mapping[str, Any]]) -> AsyncIterator[OutputChannel | None]:
        """Given no place, Rasa posts to the shared channel. What began in private stays there."""
        places = [place for place in said if place.get("out_channel")]
        place = ([place for place in places if place["out_channel"].startswith("D")] or places or [{}])[-1]
        thread = place.get("thread_id") if self.channel.use_threads else None
        yield self.channel.get_output_channel(place["out_channel"], thread) if place else None


class Telegram(Connector):
    characters = characters_beside_buttons = 4096
    sealed = True

    def start(self, app: Sanic) -> None:
        """Rasa sets the webhook in an event loop that it then closes, and its client's session is tied to that loop.

        Every message would fail. A session that is detached counts as closed, and the client opens another.
        """
        for route in app.router.routes:
            if route.name.endswith("telegram_webhook.message"):
                client = inspect.getclosurevars(route.handler).nonlocals.get("out_channel")
                if isinstance(client, TelegramOutput) and client.session:
                    client.session.detach()

    def mend(self, request: Request) -> HTTPResponse | None:
        """Rasa drops a picture with its caption, and fails on other news, such as that the bot was blocked."""
        update = request.parsed_json = json.loads(request.json) if isinstance(request.json, str) else request.json
        if not any(kind in update for kind in ("message", "edited_message", "callback_query")):
            return HTTPResponse("success")
        message = update.get("message", {})
        if _medium(message) not in (None, "location"):
            message.setdefault("text", message.get("caption", ""))
        return None

    def read(self, message: UserMessage, request: Request) -> NonMessage | None:
        if "edited_message" in request.json:
            return NonMessage("edit", message.text or "")
        sent = request.json.get("message", {})
        if (medium := _medium(sent)) and not sent.get("text"):
            return NonMessage("attachment", message.text or medium)
        return NonMessage("start") if str(message.text).partition(" ")[0] == "/start" else None

    def delivery_id(self, request: Request) -> Any:
        return request.json.get("update_id")

    @asynccontextmanager
    async def output(self, said: Sequence[Mapping[str, Any]]) -> AsyncIterator[OutputChannel | None]:
        """`get_output_channel` would set the webhook again, in an event loop of its own, which fails in a server."""
        client = TelegramOutput(self.channel.access_token)
        try:
            yield client
        finally:
            await client.session.close()


class Twilio(Connector):
    characters = characters_beside_buttons = 1600
    sealed = True

    def mend(self, request: Request) -> None:
        """Rasa fails on a picture without words."""
        request.form.setdefault("Body", [""])

    def read(self, message: UserMessage, request: Request) -> NonMessage | None:
        if request.form.get("Latitude"):
            return NonMessage("attachment", message.text)
        address = request.form.get("MediaUrl0")
        return NonMessage("attachment", address) if address and not message.text else None

    def delivery_id(self, request: Request) -> Any:
        return request.form.get("MessageSid")

    async def send(self, output: OutputChannel, recipient: str, message: dict[str, Any]) -> None:
        with _checked(output.http_client.request_hooks) if isinstance(output, TwilioOutput) else nullcontext():
            await output.send_response(recipient, message)


class TwilioVoice(Connector):
    """A caller has the same conversation as when texting from that number."""

    sealed = True


class _EveryEvent(facebook.Messenger):
    async def handle(self, payload: dict[str, Any], metadata: dict[str, Any] | None) -> None:
        for entry in payload["entry"]:
            for event in entry.get("messaging", ()):
                _MESSENGER_EVENT.set(event)
                await super().handle({"entry": [{"messaging": [event]}]}, metadata)


class Messenger(Connector):
    characters, characters_beside_buttons, title_characters = 2000, 640, 20
    sealed = True

    def start(self, app: Sanic) -> None:
        """One webhook can hold several customers' messages, of which Rasa reads only the first."""
        facebook.Messenger = _EveryEvent

    def read(self, message: UserMessage, request: Request) -> NonMessage | None:
        """Rasa passes on an attachment's address as the text."""
        sent = _MESSENGER_EVENT.get({}).get("message", {})
        return NonMessage("attachment", message.text) if "attachments" in sent and "text" not in sent else None

    def delivery_id(self, request: Request) -> Any:
        event = _MESSENGER_EVENT.get({})
        return (event.get("message") or event.get("postback", {})).get("mid")

    async def send(self, output: OutputChannel, recipient: str, message: dict[str, Any]) -> None:
        with _checked(output.messenger_client.session.hooks) if isinstance(output, MessengerBot) else nullcontext():
            await output.send_response(recipient, message)


class SocketIO(Connector):
    async def send(self, output: OutputChannel, recipient: str, message: dict[str, Any]) -> None:
        """A message to a room that nobody is in is lost without a word."""
        manager = output.sio.manager if isinstance(output, SocketIOOutput) else None
        if manager and not isinstance(manager, AsyncPubSubManager) and not manager.rooms.get("/", {}).get(recipient):
            raise Undelivered("the customer is not connected to this worker")
        await output.send_response(recipient, message)


_KNOWN: dict[type[InputChannel], type[Connector]] = {
    SlackInput: Slack,
    TelegramInput: Telegram,
    TwilioInput: Twilio,
    TwilioVoiceInput: TwilioVoice,
    FacebookInput: Messenger,
    SocketIOInput: SocketIO,
}


def connector_of(channel: InputChannel) -> Connector:
    """A developer's subclass of a stock channel is treated as that channel."""
    return next((kind for stock, kind in _KNOWN.items() if isinstance(channel, stock)), Connector)(channel)


def connector_named(app: Sanic, name: str | None) -> Connector | None:
    return next((connector_of(channel) for channel in app.ctx.input_channels if channel.name() == name), None)


def _medium(message: Mapping[str, Any]) -> str | None:
    return next((medium for medium in _TELEGRAM_MEDIA if medium in message), None)


@contextmanager
def _checked(hooks: dict[str, list[Any]]) -> Iterator[None]:
    """Makes a client of `requests` raise on a rejection, which these connectors would swallow."""

    def check(response: Any, **_: Any) -> None:
        if not response.ok:
            raise Undelivered(f"status {response.status_code}")

    hooks["response"].append(check)
    try:
        yield
    finally:
        hooks["response"].remove(check)
